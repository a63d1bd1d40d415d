"""Functions of a player's totals. In a spreadsheet they take ranges too, cell by cell."""

from typing import Annotated

from xlfuncs.functions import arguments
from xlfuncs.functions.arguments import (
    NO_GAMES,
    Average,
    ByMethod,
    Games,
    K,
    Rating,
    Score,
    Target,
    check_score,
)
from xlfuncs.functions.calling.declaration import Argument, declare
from xlfuncs.rating import change, performance
from xlfuncs.rating.k import fide_k
from xlfuncs.rating.performance import level
from xlfuncs.rating.rules import Method, rules_on
from xlfuncs.rating.tables import MAX_DP, Exact, Figure
from xlfuncs.values import cells, numbers, ratings, words

MAX_AGE = 130


def _performance(cell: object) -> Exact | None:
    """A performance, which may lie a whole gap beyond any rating. 0 is a blank."""
    if isinstance(cell, str) and numbers.WITH_THOUSANDS.fullmatch(cells.tidy(cell)):
        return ratings.rating(cell)
    return numbers.between(cell, ratings.MIN_RATING - MAX_DP, ratings.MAX_RATING + MAX_DP) or None


def _some_games(cell: object) -> int | None:
    """A number of games, where 0 is a blank."""
    return arguments.games(cell) or None


def _age(cell: object) -> int | None:
    """An age in years. 0 is a blank."""
    return numbers.as_whole(numbers.between(cell, 0, MAX_AGE)) or None


def _expected(rating: Exact, avg_opponent: Exact, games: int, method: Method) -> Figure:
    """The points expected from so many games, as if every opponent had the average rating."""
    [percent] = change.expectations(rating, [avg_opponent], method, rules_on())
    return change.points(games * (percent or 0))


@declare("PERFRATING", (1700, 4, 5), 1940, no_answer=NO_GAMES)
def performance_rating(
    avg_opponent: Average, score: Score, games: Games, method: ByMethod = Method.FIDE
) -> float | None:
    """The performance rating: the opponents' average plus the rating gap for the score."""
    check_score(score, games)
    return performance.performance(avg_opponent, score, games, method) if games else None


@declare(
    "REQUIREDSCORE",
    (2450, 2350, 9),
    6,
    no_answer="the target is more than 800 above the average, or there are no games",
)
def required_score(
    target: Target,
    avg_opponent: Average,
    games: Games,
    method: ByMethod = Method.FIDE,
    exact: Annotated[
        bool, Argument("TRUE for the unrounded score. Left out: half points", words.yes_or_no)
    ] = False,
) -> float | None:
    """The lowest score, in half points, whose performance rating reaches the target."""
    score = performance.required_score(target, avg_opponent, games, method, exact=exact)
    return float(score) if games and score is not None else None


@declare("RATINGDELTA", (1800, 1820, 5.5, 9), 25.4, no_answer=NO_GAMES)
def rating_delta(
    rating: Rating,
    avg_opponent: Average,
    score: Score,
    games: Games,
    k: K = None,
    method: ByMethod = Method.FIDE,
) -> float | None:
    """The rating change, unrounded, estimated from the opponents' average.

    GAMESDELTA gives FIDE's own figure, game by game.
    """
    check_score(score, games)
    expected = _expected(rating, avg_opponent, games, method)
    return float((k or fide_k(rating)) * (score - expected)) if games else None


@declare("EXPECTEDSCORE", (1800, 1820, 9), 4.23)
def expected_score(
    rating: Rating,
    avg_opponent: Average,
    games: Annotated[int, Argument("The number of games. Left out, or 0: one", _some_games)] = 1,
    method: ByMethod = Method.FIDE,
) -> float:
    """The points that a player is expected to score, as RATINGDELTA counts them."""
    return float(_expected(rating, avg_opponent, games, method))


@declare("RATINGGAP", (0.8,), 240)
def rating_gap(
    fraction: Annotated[
        Exact,
        Argument("The score divided by the games, 0 to 1", arguments.fraction, zero_counts=True),
    ],
    method: ByMethod = Method.FIDE,
) -> float:
    """The rating gap (FIDE's dp) for a score fraction, from -800 to 800."""
    return performance.gap(fraction, 1, method)


@declare("PERFLEVEL", (2475,), "IM")
def performance_level(
    performance: Annotated[Exact, Argument("A performance rating", _performance)],
) -> str:
    """The level of a performance: GM from 2600, IM 2450, FM 2300, CM 2200, else blank.

    A level is not a norm.
    """
    return level(performance)


@declare("KFACTOR", (1900, 60, 17), 40)
def k_factor(
    rating: Rating,
    rated_games: Annotated[
        int | None,
        Argument("All rated games completed so far. Left out: 30 or more", arguments.rated_games),
    ] = None,
    age: Annotated[
        int | None,
        Argument("The age reached in that calendar year. Left out: an adult", _age),
    ] = None,
    peak: Annotated[
        Exact, Argument("The highest rating ever published. Left out: the rating", ratings.rating)
    ] = 0,
    period_games: Annotated[
        int, Argument("The games in this rating period: K × games is at most 700", arguments.games)
    ] = 0,
) -> int:
    """FIDE's K factor for a player."""
    return fide_k(max(rating, peak), age=age, rated_games=rated_games, period_games=period_games)
