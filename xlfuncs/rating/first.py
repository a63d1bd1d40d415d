"""A newcomer's first rating (7.1.4, 8.2)."""

from collections.abc import Sequence
from datetime import date

from xlfuncs.rating.exact import Exact, half_up
from xlfuncs.rating.performance import gap
from xlfuncs.rating.rules import Method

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
    """The same, however low."""
    if len(opponents) < MIN_GAMES or score == 0:
        return None
    ratings = [*opponents, *IMAGINARY_OPPONENTS]
    rating = half_up(sum(ratings), len(ratings)) + int(gap(score + 1, len(ratings), Method.FIDE))
    return min(rating, HIGHEST_FIRST)
