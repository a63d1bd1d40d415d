"""The titles that norms lead to, and the score that each asks for."""

import math
from collections.abc import Sequence
from fractions import Fraction

from xlfuncs.rating import performance
from xlfuncs.rating.exact import Exact, half_up
from xlfuncs.rating.rules import Method, Word

#: An unrated opponent counts as this (1.4.6).
UNRATED = 1400
LOWEST_SHARE = Fraction(35, 100)


class Title(Word):
    """From the highest down."""

    GM = "GM"
    IM = "IM"
    WGM = "WGM"
    WIM = "WIM"

    @property
    def performance(self) -> int:
        return _PERFORMANCES[self]

    @property
    def lowest_average(self) -> int:
        """1.4.8"""
        return self.performance - 220

    @property
    def floor(self) -> int:
        """1.4.6"""
        return self.performance - 400

    @property
    def and_higher(self) -> tuple["Title", ...]:
        order = tuple(Title)
        return order[: order.index(self) + 1]


_PERFORMANCES = {**dict(performance.LEVELS), "WGM": 2400, "WIM": 2250}
#: CM and WCM do not count (1.4.5).
TITLED = frozenset((*Title, "FM", "WFM"))


def average(title: Title, ratings: Sequence[Exact], meetings: int = 1) -> int:
    """With the lowest opponent raised to the floor, in each of their `meetings` (1.4.6, 1.4.7)."""
    lowest = min(ratings)
    raised = max(0, title.floor - lowest) * min(meetings, ratings.count(lowest))
    return half_up(sum(ratings) + raised, len(ratings))


def lowest_score(games: int) -> Fraction:
    """35%, up to the next half point (1.4.8)."""
    return Fraction(math.ceil(2 * games * LOWEST_SHARE), 2)


def title_score(title: Title, opposition: int, games: int) -> Fraction | None:
    """The lowest score for a title performance; None if the average is too low for any."""
    needed = performance.required_score(title.performance, opposition, games, Method.FIDE)
    if needed is None or opposition < title.lowest_average:
        return None
    return max(Fraction(needed), lowest_score(games))
