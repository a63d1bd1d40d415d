"""The titles that norms lead to, and the score that each asks for."""

from collections.abc import Sequence
from fractions import Fraction

from xlfuncs.rating import performance
from xlfuncs.rating.rules import Method, Word
from xlfuncs.rating.tables import Exact, half_up

#: An unrated opponent counts as this (1.4.6).
UNRATED = 1400
LOWEST_SHARE = Fraction(35, 100)


class Title(Word):
    """The titles that have norms, from the highest down."""

    GM = "GM"
    IM = "IM"
    WGM = "WGM"
    WIM = "WIM"

    @property
    def performance(self) -> int:
        """The performance that a norm takes (1.4.8)."""
        return _PERFORMANCES[self]

    @property
    def lowest_average(self) -> int:
        """The lowest average of opponents with which there can be a norm (1.4.8)."""
        return self.performance - 220

    @property
    def floor(self) -> int:
        """The rating to which the lowest opponent is raised (1.4.6)."""
        return self.performance - 400

    @property
    def and_higher(self) -> tuple["Title", ...]:
        """This title and those above it."""
        order = tuple(Title)
        return order[: order.index(self) + 1]


_PERFORMANCES = {**performance.LEVELS, "WGM": 2400, "WIM": 2250}
#: The titles that make an opponent titled. CM and WCM do not (1.4.5).
TITLED = frozenset((*Title, "FM", "WFM"))


def average(title: Title, ratings: Sequence[Exact], meetings: int = 1) -> int:
    """The average, with the lowest opponent raised to the floor in each meeting (1.4.6, 1.4.7)."""
    lowest = min(ratings)
    raised_by = max(0, title.floor - lowest) * min(meetings, ratings.count(lowest))
    return half_up(sum(ratings) + raised_by, len(ratings))


def lowest_score(games: int) -> Fraction:
    """The lowest score of any norm: 35%, up to the next half point (1.4.8)."""
    return performance.up_to_half_point(games * LOWEST_SHARE)


def title_score(title: Title, opposition: int, games: int) -> Fraction | None:
    """The lowest score for a title performance; None if the average is too low for any."""
    needed = performance.required_score(title.performance, opposition, games, Method.FIDE)
    if needed is None or opposition < title.lowest_average:
        return None
    return max(Fraction(needed), lowest_score(games))
