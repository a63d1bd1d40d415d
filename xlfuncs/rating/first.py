"""A newcomer's first rating (7.1.4, 8.2)."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction

from xlfuncs.rating.performance import average, performance
from xlfuncs.rating.rules import Method
from xlfuncs.rating.tables import Exact

#: First ratings were worked out in other ways before this day.
IN_FORCE_FROM = date(2024, 3, 1)
MIN_GAMES = 5
#: Every newcomer is given a draw against each of these.
IMAGINARY_OPPONENTS = (1800, 1800)
LOWEST_PUBLISHED = 1400
HIGHEST_FIRST = 2200


def first_rating(opponents: Sequence[Exact], score: Exact) -> int | None:
    """The rating that FIDE would publish after these games, if any."""
    rating = unpublished(opponents, score)
    return rating if rating and rating >= LOWEST_PUBLISHED else None


def unpublished(opponents: Sequence[Exact], score: Exact) -> int | None:
    """The first rating that these games work out to, even if it is too low to be published."""
    if len(opponents) < MIN_GAMES or score == 0:
        return None
    ratings = [*opponents, *IMAGINARY_OPPONENTS]
    imaginary_score = Fraction(len(IMAGINARY_OPPONENTS), 2)
    rating = performance(
        average(ratings, Method.FIDE), score + imaginary_score, len(ratings), Method.FIDE
    )
    return min(int(rating), HIGHEST_FIRST)
