"""The arguments that several functions share."""

import re
from fractions import Fraction
from typing import Annotated

from xlfuncs.errors import ImpossibleNumber
from xlfuncs.functions.calling.declaration import Argument
from xlfuncs.rating.rules import Method
from xlfuncs.rating.tables import Exact
from xlfuncs.values import cells, numbers, ratings, words

MAX_GAMES = 1000
NO_GAMES = "there are no games"
_PERCENTAGE = re.compile("(?P<number>.+)%")

games = numbers.whole(0, MAX_GAMES)
#: The games of a whole career.
MAX_RATED_GAMES = 100_000
rated_games = numbers.whole(0, MAX_RATED_GAMES)


def score(cell: object) -> Exact | None:
    """The points in a cell."""
    return numbers.between(cell, 0, MAX_GAMES)


def fraction(cell: object) -> Exact | None:
    """A number from 0 to 1, which may be typed as a percentage."""
    if isinstance(cell, str) and (typed := _PERCENTAGE.fullmatch(cell.strip())):
        cell = Fraction(numbers.number(typed["number"].strip()) or 0, 100)
    return numbers.between(cell, 0, 1)


def check_score(score: Exact, games: int) -> None:
    """Refuse more points than there were games."""
    numerator, denominator = score.as_integer_ratio()
    if numerator > games * denominator:
        raise ImpossibleNumber(f"score: {cells.shown(score)} points cannot come from {games} games")


Average = Annotated[Exact, Argument("The opponents' average rating", ratings.rating)]
Score = Annotated[
    Exact, Argument("The points scored: 1 for a win, ½ for a draw", score, zero_counts=True)
]
Games = Annotated[int, Argument("The number of games, without byes and forfeits", games)]
Target = Annotated[Exact, Argument("The performance rating to reach", ratings.rating)]
Rating = Annotated[Exact, Argument("The player's own rating", ratings.rating)]
K = Annotated[
    Exact | None,
    Argument("The K factor, 1 to 100. Left out: 20, or 10 from a rating of 2400", ratings.k),
]
ByMethod = Annotated[
    Method,
    Argument(
        '"fide" for FIDE\'s tables (the default), or "logistic" as in most online calculators',
        words.one_of(*Method),
    ),
]
