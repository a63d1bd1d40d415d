"""Functions for an event under way: the score still needed, its chance, and what a score proves."""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated

from xlfuncs.errors import ImpossibleNumber
from xlfuncs.functions import arguments, lists
from xlfuncs.functions.arguments import Average, Games, Rating, Score, Target
from xlfuncs.functions.calling.declaration import Argument, Blank, Shape, declare
from xlfuncs.functions.calling.ranges import check_lengths
from xlfuncs.functions.lists import ByMeasure, Opponents
from xlfuncs.rating import change, planning
from xlfuncs.rating.k import fide_k
from xlfuncs.rating.performance import possible_scores
from xlfuncs.rating.rules import Method, rules_on
from xlfuncs.rating.tables import Exact
from xlfuncs.values import ratings
from xlfuncs.values.results import SCORES, Outcome, own_outcome


def _confidence(cell: object) -> Exact | None:
    """A confidence between 0 and 1. 0 is a blank."""
    confidence = arguments.fraction(cell)
    # The interval is worked out in floats, in which a number very near 1 is 1.
    if confidence and float(1 + confidence) == 2:
        raise ImpossibleNumber("a confidence must be below 1")
    return confidence or None


@declare(
    "REMAININGSCORE",
    (1900, [1650, 1720, 1810, 1590, 1730], [1, 1, 0.5, "", ""]),
    1.5,
    no_answer="the target is out of reach, even with a win in every game to come",
    blank_lists=True,
)
def remaining_score(
    target: Target,
    opponents: Opponents,
    results: Annotated[
        Sequence[Outcome | None],
        Argument("The results: 1, ½ or 0. A blank is a game to come", own_outcome, Shape.LIST),
    ],
    games_left: Annotated[
        int, Argument("More games to come, whose opponents are not known yet", arguments.games)
    ] = 0,
    avg_left: Annotated[
        Exact | None,
        Argument("Their average rating. Left out: that of the listed opponents", ratings.rating),
    ] = None,
    method: ByMeasure = Method.FIDE,
) -> float | None:
    """The points still needed for a target performance. 0 if it is already secured."""
    check_lengths(opponents=len(opponents), results=len(results))
    games = [
        (rating, outcome)
        for rating, outcome in zip(opponents, results, strict=True)
        if rating and (outcome is None or outcome in SCORES)
    ]
    all_opponents = [rating for rating, _ in games]
    if not all_opponents and not (games_left and avg_left):
        if any(opponents) or any(results):
            return None
        raise Blank
    if games_left:
        average_left = avg_left or Fraction(sum(all_opponents), len(all_opponents))
        all_opponents += [average_left] * games_left
    scores = [SCORES[outcome] for _, outcome in games if outcome]

    def reaches_target(more: Fraction) -> bool:
        return lists.performance_of(all_opponents, sum(scores) + more, method) >= target

    candidates = possible_scores(len(all_opponents) - len(scores))
    fewest = bisect_left(candidates, True, key=reaches_target)
    return float(candidates[fewest]) if fewest < len(candidates) else None


@declare(
    "RATINGSCORE",
    (2400, 2380, [2380] * 5),
    3.5,
    no_answer="the target is out of reach, even with a win in every game, or no opponent is rated",
)
def rating_score(
    target: Annotated[Exact, Argument("The rating to reach, or to keep", ratings.rating)],
    rating: Rating,
    opponents: Opponents,
    k: arguments.K = None,
) -> float | None:
    """The lowest score against these opponents that ends on the target rating or above."""
    expected = _expected(rating, opponents)
    score = change.score_for_rating(target, rating, k or fide_k(rating), expected)
    return float(score) if expected and score is not None else None


def _expected(rating: Exact, opponents: lists.PerGame) -> list[change.Percent]:
    """The expected score in percent against each rated opponent, by the latest rules."""
    rated = [opponent for opponent in opponents if opponent]
    if len(rated) > arguments.MAX_GAMES:
        raise ImpossibleNumber(f"opponents: there are more than {arguments.MAX_GAMES:,} games")
    percents = change.expectations(rating, rated, Method.FIDE, rules_on())
    return [percent for percent in percents if percent is not None]


@declare("TARGETCHANCE", (1800, [1800, 1800], 1.5), 0.3325, no_answer="no opponent is rated")
def target_chance(
    rating: Rating,
    opponents: Opponents,
    points: Annotated[
        Exact, Argument("The points to reach in these games", arguments.score, zero_counts=True)
    ],
    draw_rate: Annotated[
        Exact | float,
        Argument("The share of draws between equal players. Left out: 0.3", arguments.fraction),
    ] = planning.DRAW_RATE,
) -> float | None:
    """The chance, from 0 to 1, of at least so many points against these opponents."""
    expected = [percent / 100 for percent in _expected(rating, opponents)]
    return planning.chance_of(points, expected, float(draw_rate)) if expected else None


@declare("PERFRANGE", (1700, 4, 5), [[1611.65665276, 2269.9913403]], no_answer=arguments.NO_GAMES)
def performance_range(
    avg_opponent: Average,
    score: Score,
    games: Games,
    confidence: Annotated[
        Exact | float, Argument("How sure to be, between 0 and 1. Left out: 0.95", _confidence)
    ] = planning.CONFIDENCE,
) -> tuple[float, float] | None:
    """The lowest and the highest playing strength that a score is in keeping with."""
    arguments.check_score(score, games)
    if not games:
        return None
    return planning.performance_range(avg_opponent, score, games, float(confidence))
