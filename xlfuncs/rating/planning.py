"""Looking ahead: the chance of a score, and how much a score proves."""

import math
from collections.abc import Iterable
from statistics import NormalDist

from xlfuncs.rating import logistic
from xlfuncs.rating.exact import Exact, Figure

#: The share of draws between equal players.
DRAW_RATE = 0.3
CONFIDENCE = 0.95


def chance_of(points: Exact, expectations: Iterable[Figure], draw_rate: float) -> float:
    """The chance of at least `points`, summed over every way that the games can go."""
    by_halves = [1.0]
    for expected in map(float, expectations):
        draw = draw_rate * 2 * min(expected, 1 - expected)
        win, loss = expected - draw / 2, 1 - expected - draw / 2
        before = zip([*by_halves, 0, 0], [0, *by_halves, 0], [0, 0, *by_halves], strict=True)
        by_halves = [same * loss + half * draw + whole * win for same, half, whole in before]
    return _steady(math.fsum(by_halves[math.ceil(2 * points) :]))


def performance_range(
    opposition: Exact, score: Exact, games: int, confidence: float
) -> tuple[float, float]:
    """Wilson's interval for the score, through the logistic gap."""
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    middle = score + z * z / 2
    spread = z * math.sqrt(score * (games - score) / games + z * z / 4)
    low, high = (games * (middle + each) / (games + z * z) for each in (-spread, spread))
    return _steady(opposition + logistic.gap(low, games)), _steady(
        opposition + logistic.gap(high, games)
    )


def _steady(value: float) -> float:
    """Without the last bits, which differ between machines, and can take a chance past 1."""
    return float(f"{value:.12g}")
