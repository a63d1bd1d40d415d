"""Elo's logistic curve, which most online calculators use in place of FIDE's tables."""

import math

from xlfuncs.rating.tables import MAX_DP, Figure

#: The lead at which the odds are ten to one.
SCALE = 400


def expectation(lead: Figure) -> float:
    """The expected score, 0 to 1, of a player who is `lead` points above the opponent."""
    return 1 / (1 + math.pow(10, -lead / SCALE))


def gap(score: Figure, games: int) -> float:
    """The lead at which `score` is the expected score, held within the table's limits."""
    won = float(score)
    lost = float(games - score)
    if won <= 0:
        return float(-MAX_DP)
    if lost <= 0:
        return float(MAX_DP)
    return float(max(-MAX_DP, min(MAX_DP, SCALE * math.log10(won / lost))))
