"""Functions of one player's games: a list of opponents' ratings beside a list of results."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Annotated, NamedTuple

from xlfuncs.errors import InputError
from xlfuncs.functions.arguments import ByMethod
from xlfuncs.functions.calling.declaration import Argument, Blank, Shape, declare
from xlfuncs.functions.calling.ranges import check_lengths
from xlfuncs.rating import change, first, performance
from xlfuncs.rating.k import fide_k
from xlfuncs.rating.rules import Method, Rules, TimeControl, Word, rules_on
from xlfuncs.rating.tables import Exact, Figure
from xlfuncs.values import cells, dates, ratings, words
from xlfuncs.values.results import own_score

NO_GAME_COUNTS = "no game counts: each needs a rated opponent and a result over the board"
_OPPONENTS = [1650, 1720, 1810, 1590, 1730]
_RESULTS = [1, 1, 0.5, 1, 0.5]

#: A rating or a score for each game, with None where the game has none.
PerGame = Sequence[Exact | None]


class _CountedGame(NamedTuple):
    opponent: Exact
    score: Exact
    k: Exact


class Measure(Word):
    """The ways to a performance that need each opponent's rating."""

    PERFECT = "perfect"
    LINEAR = "linear"


def is_bye(cell: object) -> bool:
    """Whether the word "bye" stands in place of an opponent."""
    return isinstance(cell, str) and cells.plain(cell) == "bye"


def _opponent(cell: object) -> Exact | None:
    """An opponent's rating: 0 for a bye or an unrated player, and None for a blank."""
    return 0 if is_bye(cell) else _rating_in_a_game(cell)


def _rating_in_a_game(cell: object) -> Exact | None:
    """A player's rating in a game: 0 if they had none then, and None for a blank."""
    return None if cells.is_blank(cell) else ratings.listed_rating(cell) or 0


Opponents = Annotated[
    PerGame,
    Argument(
        'The opponents\' ratings. Blank, 0, "-" or "unrated" leaves a game out',
        _opponent,
        Shape.LIST,
    ),
]
_RESULTS_HELP = "The results: 1, ½ or 0 (or W, D, L). A blank, + or - (forfeit) or bye is left out"
Results = Annotated[PerGame, Argument(_RESULTS_HELP, own_score, Shape.LIST)]
ByMeasure = Annotated[
    Method | Measure,
    Argument(
        '"fide" (the default), "logistic", "perfect" (the rating at which the score is the '
        'expected one) or "linear" (the rule of 400)',
        words.one_of(*Method, *Measure),
    ),
]


def performance_of(opponents: Sequence[Exact], score: Exact, method: Method | Measure) -> float:
    """The performance of a score against these ratings, by any of the four ways."""
    if isinstance(method, Method):
        average = performance.average(opponents, method)
        return performance.performance(average, score, len(opponents), method)
    if method is Measure.PERFECT:
        return performance.perfect_performance(opponents, score)
    return float(performance.linear_performance(opponents, score))


def counted_games(opponents: PerGame, results: PerGame) -> tuple[list[Exact], list[Exact]]:
    """The opponents and scores of the games that were played against a rated opponent."""
    check_lengths(opponents=len(opponents), results=len(results))
    pairs = zip(opponents, results, strict=True)
    games = [(rating, score) for rating, score in pairs if rating and score is not None]
    return [rating for rating, _ in games], [score for _, score in games]


@declare("GAMESPERF", (_OPPONENTS, _RESULTS), 1940, no_answer=NO_GAME_COUNTS)
def games_performance(
    opponents: Opponents, results: Results, method: ByMeasure = Method.FIDE
) -> float | None:
    """The performance rating over a list of games."""
    rated, scores = counted_games(opponents, results)
    return performance_of(rated, sum(scores), method) if rated else None


@declare("GAMESDELTA", (1800, _OPPONENTS, _RESULTS), 16.6, no_answer=NO_GAME_COUNTS)
def games_delta(
    rating: Annotated[
        Exact | PerGame,
        Argument(
            "The player's own rating, or a list with one for each game, the oldest first",
            _rating_in_a_game,
            Shape.LIST,
            takes_one_for_all=True,
        ),
    ],
    opponents: Opponents,
    results: Results,
    k: Annotated[
        Exact | PerGame | None,
        Argument(
            "The K factor, or a list with one for each game. Left out: 20, or 10 once the rating "
            "has reached 2400",
            ratings.k,
            Shape.LIST,
            takes_one_for_all=True,
        ),
    ] = None,
    method: ByMethod = Method.FIDE,
    as_of: Annotated[
        date | None,
        Argument("A date: the rules then in force are used. Left out: the latest", dates.day),
    ] = None,
    time_control: Annotated[
        TimeControl,
        Argument('"standard" (the default), "rapid" or "blitz"', words.one_of(*TimeControl)),
    ] = TimeControl.STANDARD,
) -> float | None:
    """The rating change, game by game as FIDE works it out, before the final rounding."""
    if not rating:
        raise Blank  # A single rating of 0 is a blank.
    own_ratings = rating if isinstance(rating, Sequence) else [rating] * len(opponents)
    factors = k if isinstance(k, Sequence) else [k] * len(opponents)
    rules = rules_on(as_of, time_control)
    rated_changes = [
        figure
        for own, games in _games_by_own_rating(own_ratings, opponents, results, factors).items()
        for figure in _changes_at(own, games, method, rules)
        if figure is not None
    ]
    return float(sum(rated_changes)) if rated_changes else None


def _games_by_own_rating(
    own_ratings: PerGame, opponents: PerGame, results: PerGame, factors: PerGame
) -> dict[Exact, list[_CountedGame]]:
    """Each game that is rated, under the player's rating in it.

    FIDE's K goes by the highest rating so far. A row with no opponent may be someone else's.
    """
    check_lengths(opponents=len(opponents), results=len(results))
    check_lengths(ratings=len(own_ratings), opponents=len(opponents))
    check_lengths(factors=len(factors), opponents=len(opponents))
    games = defaultdict(list)
    peak: Exact = 0
    listed = zip(own_ratings, opponents, results, factors, strict=True)
    for number, (own, opponent, score, k) in enumerate(listed, 1):
        if own and opponent is not None:
            peak = max(peak, own)
        if not opponent or score is None:
            continue
        if own is None:
            raise InputError(f'rating, item {number}: give the rating in this game, or "unrated"')
        if own:
            games[own].append(_CountedGame(opponent, score, k or fide_k(peak)))
    return games


def _changes_at(
    rating: Exact, games: Sequence[_CountedGame], method: Method, rules: Rules
) -> Iterator[Figure | None]:
    """The change at each K from the games at one rating, which count as one event."""
    expected = change.expectations(rating, [game.opponent for game in games], method, rules)
    by_k = defaultdict(list)
    for game, percent in zip(games, expected, strict=True):
        by_k[game.k].append((100 * game.score, percent))
    return (change.total_change(k, scores) for k, scores in by_k.items())


@declare("GAMESAVERAGE", (_OPPONENTS,), 1700, no_answer=NO_GAME_COUNTS)
def games_average(
    opponents: Opponents,
    results: Annotated[
        PerGame | None,
        Argument(f"{_RESULTS_HELP}. Left out: every game counts", own_score, Shape.LIST),
    ] = None,
) -> int | None:
    """The opponents' average rating over the games that count, rounded as FIDE does."""
    if results is None:
        results = [1] * len(opponents)  # Any score makes a game count.
    rated, _ = counted_games(opponents, results)
    return int(performance.average(rated, Method.FIDE)) if rated else None


@declare(
    "FIRSTRATING",
    (_OPPONENTS, _RESULTS),
    1887,
    no_answer="FIDE asks for 5 games against rated opponents, half a point, and a rating of 1400",
)
def first_rating(opponents: Opponents, results: Results) -> int | None:
    """A newcomer's first FIDE rating."""
    rated, scores = counted_games(opponents, results)
    return first.first_rating(rated, sum(scores))
