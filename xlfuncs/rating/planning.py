"""Looking ahead: the chance of a score, and how much a score proves."""

import math
from collections.abc import Iterable
from statistics import NormalDist

from xlfuncs.rating import logistic
from xlfuncs.rating.tables import Exact, Figure

#: The share of draws between equal players.
DRAW_RATE = 0.3
CONFIDENCE = 0.95


def chance_of(points: Exact, expectations: Iterable[Figure], draw_rate: float) -> float:
    """The chance of at least `points` from games with these expected scores, each 0 to 1.

    It keeps the chance of every total so far, counted in half points, and adds a game at a time.
    """
    chances = [1.0]
    for expected in map(float, expectations):
        # Draws are commonest between equals, and vanish where one player is sure to win.
        draw = draw_rate * 2 * min(expected, 1 - expected)
        win = expected - draw / 2
        loss = 1 - expected - draw / 2
        after_game = [0.0] * (len(chances) + 2)
        for halves, chance in enumerate(chances):
            after_game[halves] += chance * loss
            after_game[halves + 1] += chance * draw
            after_game[halves + 2] += chance * win
        chances = after_game
    return _steady(math.fsum(chances[math.ceil(2 * points) :]))


def performance_range(
    opposition: Exact, score: Exact, games: int, confidence: float
) -> tuple[float, float]:
    """The lowest and the highest strength that fit a score, by Wilson's interval."""
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    middle = score + z * z / 2
    spread = z * math.sqrt(score * (games - score) / games + z * z / 4)

    def strength(bound: float) -> float:
        score_at_bound = games * bound / (games + z * z)
        return _steady(opposition + logistic.gap(score_at_bound, games))

    return strength(middle - spread), strength(middle + spread)


def _steady(value: float) -> float:
    """A float without its last bits, which differ between machines and can take a chance past 1."""
    return float(f"{value:.12g}")
