# Made from the declarations by `python -m tools.build`. Do not edit.

from collections.abc import Iterable
from datetime import date
from typing import Any, Literal, Protocol, TypeAlias, overload

from xlfuncs.club.own_rating import RatedMonth as RatedMonth
from xlfuncs.club.rating_list import HistoryRow as HistoryRow
from xlfuncs.club.rating_list import ListedPlayer as ListedPlayer
from xlfuncs.club.rating_list import rating_history as rating_history
from xlfuncs.club.rating_list import rating_list as rating_list
from xlfuncs.club.series import SeriesRow as SeriesRow
from xlfuncs.club.series import series as series
from xlfuncs.errors import InputError as InputError
from xlfuncs.errors import ReadingWarning as ReadingWarning
from xlfuncs.figures.crosstable import crosstable as crosstable
from xlfuncs.figures.games import GameFigure as GameFigure
from xlfuncs.figures.games import game_figures as game_figures
from xlfuncs.figures.league import TeamStanding as TeamStanding
from xlfuncs.figures.norms import Norm as Norm
from xlfuncs.figures.norms import norms as norms
from xlfuncs.figures.prizes import PrizeWinner as PrizeWinner
from xlfuncs.figures.standings import Standing as Standing
from xlfuncs.figures.standings import standings as standings
from xlfuncs.figures.tables import Table as Table
from xlfuncs.figures.teams import TeamTotal as TeamTotal
from xlfuncs.figures.teams import team_standings as team_standings
from xlfuncs.figures.us_chess import UsChessRating as UsChessRating
from xlfuncs.figures.us_chess import us_chess_ratings as us_chess_ratings
from xlfuncs.functions.events import prizes as prizes
from xlfuncs.functions.events import round_robin as round_robin
from xlfuncs.pairing.swiss import Pairing as Pairing
from xlfuncs.pairing.swiss import swiss_pairings as swiss_pairings
from xlfuncs.rating.rules import Word
from xlfuncs.readers.own_log import monthly_rating as monthly_rating
from xlfuncs.readers.reading import read_events as read_events
from xlfuncs.readers.reading import read_tournament as read_tournament
from xlfuncs.saving import write_report as write_report
from xlfuncs.saving import write_table as write_table
from xlfuncs.saving import write_workbook as write_workbook
from xlfuncs.tournament.entries import Game as Game
from xlfuncs.tournament.entries import Player as Player
from xlfuncs.tournament.model import Tournament as Tournament

class _Cell(Protocol):
    """An openpyxl cell."""

    @property
    def value(self) -> object: ...

class _Number(Protocol):
    """One number, of Python or of numpy. An array has no hash."""

    def __float__(self) -> float: ...
    def __hash__(self) -> int: ...

class _Array(Protocol):
    """A Series, or a numpy array."""

    def __len__(self) -> int: ...
    def tolist(self) -> Any: ...

_Value: TypeAlias = _Number | str | date | _Cell | None
_Values: TypeAlias = _Value | Iterable[_Value | Iterable[_Value]]

__version__: str
__all__ = [
    "Game",
    "GameFigure",
    "HistoryRow",
    "InputError",
    "ListedPlayer",
    "Norm",
    "Pairing",
    "Player",
    "PrizeWinner",
    "RatedMonth",
    "ReadingWarning",
    "SeriesRow",
    "Standing",
    "Table",
    "TeamStanding",
    "TeamTotal",
    "Tournament",
    "UsChessRating",
    "crosstable",
    "expected_score",
    "first_rating",
    "game_figures",
    "games_average",
    "games_delta",
    "games_performance",
    "k_factor",
    "monthly_rating",
    "norms",
    "performance_level",
    "performance_range",
    "performance_rating",
    "prizes",
    "rating_delta",
    "rating_gap",
    "rating_history",
    "rating_list",
    "rating_score",
    "read_events",
    "read_tournament",
    "remaining_score",
    "required_score",
    "round_robin",
    "series",
    "standings",
    "swiss_pairings",
    "target_chance",
    "team_standings",
    "title_norm",
    "title_score",
    "us_chess_delta",
    "us_chess_ratings",
    "write_report",
    "write_table",
    "write_workbook",
]

@overload
def expected_score(
    rating: _Value,
    avg_opponent: _Value,
    games: _Value = ...,
    method: Literal["fide", "logistic"] | Word | _Cell | None = ...,
) -> float | None:
    """The points that a player is expected to score, as RATINGDELTA counts them.

    In a spreadsheet it is EXPECTEDSCORE. It gives None if a needed value is blank. For a
    Series or an array in place of a value, it gives one of those.

    Arguments:
        rating: The player's own rating
        avg_opponent: The opponents' average rating
        games: The number of games. Left out, or 0: one
        method: "fide" for FIDE's tables (the default), or "logistic" as in most online
            calculators

    Example:
        expected_score(1800, 1820, 9) gives 4.23
    """

@overload
def expected_score(
    rating: _Array | _Value,
    avg_opponent: _Array | _Value,
    games: _Array | _Value = ...,
    method: _Array | Literal["fide", "logistic"] | Word | _Cell | None = ...,
) -> Any:
    """The points that a player is expected to score, as RATINGDELTA counts them.

    In a spreadsheet it is EXPECTEDSCORE. It gives None if a needed value is blank. For a
    Series or an array in place of a value, it gives one of those.

    Arguments:
        rating: The player's own rating
        avg_opponent: The opponents' average rating
        games: The number of games. Left out, or 0: one
        method: "fide" for FIDE's tables (the default), or "logistic" as in most online
            calculators

    Example:
        expected_score(1800, 1820, 9) gives 4.23
    """

def first_rating(
    opponents: _Values,
    results: _Values,
) -> int | None:
    """A newcomer's first FIDE rating.

    In a spreadsheet it is FIRSTRATING. It gives None if a needed value is blank. It also
    gives None for #N/A: FIDE asks for 5 games against rated opponents, half a point, and a
    rating of 1400.

    Arguments:
        opponents: The opponents' ratings. Blank, 0, "-" or "unrated" leaves a game out
        results: The results: 1, ½ or 0 (or W, D, L). A blank, + or - (forfeit) or bye is
            left out

    Example:
        first_rating([1650, 1720, 1810, 1590, 1730], [1, 1, 0.5, 1, 0.5]) gives 1887
    """

def games_average(
    opponents: _Values,
    results: _Values = ...,
) -> int | None:
    """The opponents' average rating over the games that count, rounded as FIDE does.

    In a spreadsheet it is GAMESAVERAGE. It gives None if a needed value is blank. It also
    gives None for #N/A: no game counts: each needs a rated opponent and a result over the
    board.

    Arguments:
        opponents: The opponents' ratings. Blank, 0, "-" or "unrated" leaves a game out
        results: The results: 1, ½ or 0 (or W, D, L). A blank, + or - (forfeit) or bye is
            left out. Left out: every game counts

    Example:
        games_average([1650, 1720, 1810, 1590, 1730]) gives 1700
    """

def games_delta(
    rating: _Values,
    opponents: _Values,
    results: _Values,
    k: _Values = ...,
    method: Literal["fide", "logistic"] | Word | _Cell | None = ...,
    as_of: _Value = ...,
    time_control: Literal["standard", "rapid", "blitz"] | Word | _Cell | None = ...,
) -> float | None:
    """The rating change, game by game as FIDE works it out, before the final rounding.

    In a spreadsheet it is GAMESDELTA. It gives None if a needed value is blank. It also
    gives None for #N/A: no game counts: each needs a rated opponent and a result over the
    board.

    Arguments:
        rating: The player's own rating, or a list with one for each game, the oldest first
        opponents: The opponents' ratings. Blank, 0, "-" or "unrated" leaves a game out
        results: The results: 1, ½ or 0 (or W, D, L). A blank, + or - (forfeit) or bye is
            left out
        k: The K factor, or a list with one for each game. Left out: 20, or 10 once the
            rating has reached 2400
        method: "fide" for FIDE's tables (the default), or "logistic" as in most online
            calculators
        as_of: A date: the rules then in force are used. Left out: the latest
        time_control: "standard" (the default), "rapid" or "blitz"

    Example:
        games_delta(1800, [1650, 1720, 1810, 1590, 1730], [1, 1, 0.5, 1, 0.5]) gives 16.6
    """

def games_performance(
    opponents: _Values,
    results: _Values,
    method: Literal["fide", "logistic", "perfect", "linear"] | Word | _Cell | None = ...,
) -> float | None:
    """The performance rating over a list of games.

    In a spreadsheet it is GAMESPERF. It gives None if a needed value is blank. It also
    gives None for #N/A: no game counts: each needs a rated opponent and a result over the
    board.

    Arguments:
        opponents: The opponents' ratings. Blank, 0, "-" or "unrated" leaves a game out
        results: The results: 1, ½ or 0 (or W, D, L). A blank, + or - (forfeit) or bye is
            left out
        method: "fide" (the default), "logistic", "perfect" (the rating at which the score
            is the expected one) or "linear" (the rule of 400)

    Example:
        games_performance([1650, 1720, 1810, 1590, 1730], [1, 1, 0.5, 1, 0.5]) gives 1940
    """

@overload
def k_factor(
    rating: _Value,
    rated_games: _Value = ...,
    age: _Value = ...,
    peak: _Value = ...,
    period_games: _Value = ...,
) -> int | None:
    """FIDE's K factor for a player.

    In a spreadsheet it is KFACTOR. It gives None if a needed value is blank. For a Series
    or an array in place of a value, it gives one of those.

    Arguments:
        rating: The player's own rating
        rated_games: All rated games completed so far. Left out: 30 or more
        age: The age reached in that calendar year. Left out: an adult
        peak: The highest rating ever published. Left out: the rating
        period_games: The games in this rating period: K × games is at most 700

    Example:
        k_factor(1900, 60, 17) gives 40
    """

@overload
def k_factor(
    rating: _Array | _Value,
    rated_games: _Array | _Value = ...,
    age: _Array | _Value = ...,
    peak: _Array | _Value = ...,
    period_games: _Array | _Value = ...,
) -> Any:
    """FIDE's K factor for a player.

    In a spreadsheet it is KFACTOR. It gives None if a needed value is blank. For a Series
    or an array in place of a value, it gives one of those.

    Arguments:
        rating: The player's own rating
        rated_games: All rated games completed so far. Left out: 30 or more
        age: The age reached in that calendar year. Left out: an adult
        peak: The highest rating ever published. Left out: the rating
        period_games: The games in this rating period: K × games is at most 700

    Example:
        k_factor(1900, 60, 17) gives 40
    """

@overload
def performance_level(
    performance: _Value,
) -> str | None:
    """The level of a performance: GM from 2600, IM 2450, FM 2300, CM 2200, else blank. A level
    is not a norm.

    In a spreadsheet it is PERFLEVEL. It gives None if a needed value is blank. For a Series
    or an array in place of a value, it gives one of those.

    Arguments:
        performance: A performance rating

    Example:
        performance_level(2475) gives 'IM'
    """

@overload
def performance_level(
    performance: _Array | _Value,
) -> Any:
    """The level of a performance: GM from 2600, IM 2450, FM 2300, CM 2200, else blank. A level
    is not a norm.

    In a spreadsheet it is PERFLEVEL. It gives None if a needed value is blank. For a Series
    or an array in place of a value, it gives one of those.

    Arguments:
        performance: A performance rating

    Example:
        performance_level(2475) gives 'IM'
    """

def performance_range(
    avg_opponent: _Value,
    score: _Value,
    games: _Value,
    confidence: _Value = ...,
) -> tuple[float, float] | None:
    """The lowest and the highest playing strength that a score is in keeping with.

    In a spreadsheet it is PERFRANGE. It gives None if a needed value is blank. It also
    gives None for #N/A: there are no games.

    Arguments:
        avg_opponent: The opponents' average rating
        score: The points scored: 1 for a win, ½ for a draw
        games: The number of games, without byes and forfeits
        confidence: How sure to be, between 0 and 1. Left out: 0.95

    Example:
        performance_range(1700, 4, 5)
    """

@overload
def performance_rating(
    avg_opponent: _Value,
    score: _Value,
    games: _Value,
    method: Literal["fide", "logistic"] | Word | _Cell | None = ...,
) -> float | None:
    """The performance rating: the opponents' average plus the rating gap for the score.

    In a spreadsheet it is PERFRATING. It gives None if a needed value is blank. For a
    Series or an array in place of a value, it gives one of those. It also gives None for
    #N/A: there are no games.

    Arguments:
        avg_opponent: The opponents' average rating
        score: The points scored: 1 for a win, ½ for a draw
        games: The number of games, without byes and forfeits
        method: "fide" for FIDE's tables (the default), or "logistic" as in most online
            calculators

    Example:
        performance_rating(1700, 4, 5) gives 1940
    """

@overload
def performance_rating(
    avg_opponent: _Array | _Value,
    score: _Array | _Value,
    games: _Array | _Value,
    method: _Array | Literal["fide", "logistic"] | Word | _Cell | None = ...,
) -> Any:
    """The performance rating: the opponents' average plus the rating gap for the score.

    In a spreadsheet it is PERFRATING. It gives None if a needed value is blank. For a
    Series or an array in place of a value, it gives one of those. It also gives None for
    #N/A: there are no games.

    Arguments:
        avg_opponent: The opponents' average rating
        score: The points scored: 1 for a win, ½ for a draw
        games: The number of games, without byes and forfeits
        method: "fide" for FIDE's tables (the default), or "logistic" as in most online
            calculators

    Example:
        performance_rating(1700, 4, 5) gives 1940
    """

@overload
def rating_delta(
    rating: _Value,
    avg_opponent: _Value,
    score: _Value,
    games: _Value,
    k: _Value = ...,
    method: Literal["fide", "logistic"] | Word | _Cell | None = ...,
) -> float | None:
    """The rating change, unrounded, estimated from the opponents' average. GAMESDELTA gives
    FIDE's own figure, game by game.

    In a spreadsheet it is RATINGDELTA. It gives None if a needed value is blank. For a
    Series or an array in place of a value, it gives one of those. It also gives None for
    #N/A: there are no games.

    Arguments:
        rating: The player's own rating
        avg_opponent: The opponents' average rating
        score: The points scored: 1 for a win, ½ for a draw
        games: The number of games, without byes and forfeits
        k: The K factor, 1 to 100. Left out: 20, or 10 from a rating of 2400
        method: "fide" for FIDE's tables (the default), or "logistic" as in most online
            calculators

    Example:
        rating_delta(1800, 1820, 5.5, 9) gives 25.4
    """

@overload
def rating_delta(
    rating: _Array | _Value,
    avg_opponent: _Array | _Value,
    score: _Array | _Value,
    games: _Array | _Value,
    k: _Array | _Value = ...,
    method: _Array | Literal["fide", "logistic"] | Word | _Cell | None = ...,
) -> Any:
    """The rating change, unrounded, estimated from the opponents' average. GAMESDELTA gives
    FIDE's own figure, game by game.

    In a spreadsheet it is RATINGDELTA. It gives None if a needed value is blank. For a
    Series or an array in place of a value, it gives one of those. It also gives None for
    #N/A: there are no games.

    Arguments:
        rating: The player's own rating
        avg_opponent: The opponents' average rating
        score: The points scored: 1 for a win, ½ for a draw
        games: The number of games, without byes and forfeits
        k: The K factor, 1 to 100. Left out: 20, or 10 from a rating of 2400
        method: "fide" for FIDE's tables (the default), or "logistic" as in most online
            calculators

    Example:
        rating_delta(1800, 1820, 5.5, 9) gives 25.4
    """

@overload
def rating_gap(
    fraction: _Value,
    method: Literal["fide", "logistic"] | Word | _Cell | None = ...,
) -> float | None:
    """The rating gap (FIDE's dp) for a score fraction, from -800 to 800.

    In a spreadsheet it is RATINGGAP. It gives None if a needed value is blank. For a Series
    or an array in place of a value, it gives one of those.

    Arguments:
        fraction: The score divided by the games, 0 to 1
        method: "fide" for FIDE's tables (the default), or "logistic" as in most online
            calculators

    Example:
        rating_gap(0.8) gives 240
    """

@overload
def rating_gap(
    fraction: _Array | _Value,
    method: _Array | Literal["fide", "logistic"] | Word | _Cell | None = ...,
) -> Any:
    """The rating gap (FIDE's dp) for a score fraction, from -800 to 800.

    In a spreadsheet it is RATINGGAP. It gives None if a needed value is blank. For a Series
    or an array in place of a value, it gives one of those.

    Arguments:
        fraction: The score divided by the games, 0 to 1
        method: "fide" for FIDE's tables (the default), or "logistic" as in most online
            calculators

    Example:
        rating_gap(0.8) gives 240
    """

def rating_score(
    target: _Value,
    rating: _Value,
    opponents: _Values,
    k: _Value = ...,
) -> float | None:
    """The lowest score against these opponents that ends on the target rating or above.

    In a spreadsheet it is RATINGSCORE. It gives None if a needed value is blank. It also
    gives None for #N/A: the target is out of reach, even with a win in every game, or no
    opponent is rated.

    Arguments:
        target: The rating to reach, or to keep
        rating: The player's own rating
        opponents: The opponents' ratings. Blank, 0, "-" or "unrated" leaves a game out
        k: The K factor, 1 to 100. Left out: 20, or 10 from a rating of 2400

    Example:
        rating_score(2400, 2380, [2380, 2380, 2380, 2380, 2380]) gives 3.5
    """

def remaining_score(
    target: _Value,
    opponents: _Values,
    results: _Values,
    games_left: _Value = ...,
    avg_left: _Value = ...,
    method: Literal["fide", "logistic", "perfect", "linear"] | Word | _Cell | None = ...,
) -> float | None:
    """The points still needed for a target performance. 0 if it is already secured.

    In a spreadsheet it is REMAININGSCORE. It gives None if a needed value is blank. It also
    gives None for #N/A: the target is out of reach, even with a win in every game to come.

    Arguments:
        target: The performance rating to reach
        opponents: The opponents' ratings. Blank, 0, "-" or "unrated" leaves a game out
        results: The results: 1, ½ or 0. A blank is a game to come
        games_left: More games to come, whose opponents are not known yet
        avg_left: Their average rating. Left out: that of the listed opponents
        method: "fide" (the default), "logistic", "perfect" (the rating at which the score
            is the expected one) or "linear" (the rule of 400)

    Example:
        remaining_score(1900, [1650, 1720, 1810, 1590, 1730], [1, 1, 0.5, '', '']) gives 1.5
    """

@overload
def required_score(
    target: _Value,
    avg_opponent: _Value,
    games: _Value,
    method: Literal["fide", "logistic"] | Word | _Cell | None = ...,
    exact: _Value = ...,
) -> float | None:
    """The lowest score, in half points, whose performance rating reaches the target.

    In a spreadsheet it is REQUIREDSCORE. It gives None if a needed value is blank. For a
    Series or an array in place of a value, it gives one of those. It also gives None for
    #N/A: the target is more than 800 above the average, or there are no games.

    Arguments:
        target: The performance rating to reach
        avg_opponent: The opponents' average rating
        games: The number of games, without byes and forfeits
        method: "fide" for FIDE's tables (the default), or "logistic" as in most online
            calculators
        exact: TRUE for the unrounded score. Left out: half points

    Example:
        required_score(2450, 2350, 9) gives 6
    """

@overload
def required_score(
    target: _Array | _Value,
    avg_opponent: _Array | _Value,
    games: _Array | _Value,
    method: _Array | Literal["fide", "logistic"] | Word | _Cell | None = ...,
    exact: _Array | _Value = ...,
) -> Any:
    """The lowest score, in half points, whose performance rating reaches the target.

    In a spreadsheet it is REQUIREDSCORE. It gives None if a needed value is blank. For a
    Series or an array in place of a value, it gives one of those. It also gives None for
    #N/A: the target is more than 800 above the average, or there are no games.

    Arguments:
        target: The performance rating to reach
        avg_opponent: The opponents' average rating
        games: The number of games, without byes and forfeits
        method: "fide" for FIDE's tables (the default), or "logistic" as in most online
            calculators
        exact: TRUE for the unrounded score. Left out: half points

    Example:
        required_score(2450, 2350, 9) gives 6
    """

def target_chance(
    rating: _Value,
    opponents: _Values,
    points: _Value,
    draw_rate: _Value = ...,
) -> float | None:
    """The chance, from 0 to 1, of at least so many points against these opponents.

    In a spreadsheet it is TARGETCHANCE. It gives None if a needed value is blank. It also
    gives None for #N/A: no opponent is rated.

    Arguments:
        rating: The player's own rating
        opponents: The opponents' ratings. Blank, 0, "-" or "unrated" leaves a game out
        points: The points to reach in these games
        draw_rate: The share of draws between equal players. Left out: 0.3

    Example:
        target_chance(1800, [1800, 1800], 1.5) gives 0.3325
    """

def title_norm(
    title: _Value,
    federation: _Value,
    opponents: _Values,
    titles: _Values,
    federations: _Values,
    results: _Values,
    event_type: _Value = ...,
    fields: _Value = ...,
) -> list[list[object]] | None:
    """Whether games make a norm: each requirement, with what is needed and what was found.
    Only the arbiter can certify a norm.

    In a spreadsheet it is TITLENORM. It gives None if a needed value is blank.

    Arguments:
        title: "GM", "IM", "WGM" or "WIM"
        federation: The player's federation
        opponents: The opponents' ratings. 0, "-" or "unrated" counts as 1400
        titles: The opponents' titles
        federations: The opponents' federations
        results: The results, in the order of the rounds: 1, ½, 0, + or - (forfeit), or bye.
            A blank is a game to come
        event_type: "swiss" (the default), "round-robin", "double round-robin", "team" or
            "cup". Add " exempt" where the federation tests are waived
        fields: TRUE for three more columns, for formulas to read: a fixed Key for each row,
            and the norm's Need and LastRound

    Example:
        title_norm('IM', 'ENG', [1950, 2310, 2420, 2380, 2460, 2510, 2400, 2400, 2400],
            ['-', 'FM', 'IM', 'FM', 'IM', 'GM', 'IM', 'FM', 'WGM'], ['ENG', 'ENG', 'ESP',
            'FRA', 'ENG', 'IND', 'GER', 'ENG', 'POL'], [1, 1, 0.5, 0.5, 0.5, 0, 1, 0.5,
            0.5])
    """

def title_score(
    title: _Value,
    opponents: _Values,
) -> float | None:
    """The lowest score for a title performance over all these games. It allows for the rating
    floor, the lowest average and the 35% rule.

    In a spreadsheet it is TITLESCORE. It gives None if a needed value is blank. It also
    gives None for #N/A: the opponents' average is too low for the title.

    Arguments:
        title: "GM", "IM", "WGM" or "WIM"
        opponents: The opponents' ratings. 0, "-" or "unrated" counts as 1400

    Example:
        title_score('IM', [1950, 2310, 2420, 2380, 2460, 2510, 2400, 2400, 2400]) gives 5.5
    """

def us_chess_delta(
    rating: _Value,
    opponents: _Values,
    results: _Values,
    rated_games: _Value = ...,
    floor: _Value = ...,
    match: _Value = ...,
    as_of: _Value = ...,
) -> float | None:
    """An estimate of one player's US Chess rating change in one event, unrounded.
    USCHESSRATINGS rates a whole section, as US Chess does.

    In a spreadsheet it is USCHESSDELTA. It gives None if a needed value is blank. It also
    gives None for #N/A: no game counts: each needs a rated opponent and a result over the
    board.

    Arguments:
        rating: The player's own rating
        opponents: The opponents' ratings. Blank, 0, "-" or "unrated" leaves a game out
        results: The results: 1, ½ or 0 (or W, D, L). A blank, + or - (forfeit) or bye is
            left out
        rated_games: The rated games before this event. Left out, or 0: many
        floor: The player's rating floor. Left out: 100
        match: TRUE for a match, which earns no bonus
        as_of: The event's last day, which picks the rules. Left out: the latest

    Example:
        us_chess_delta(1589, [1379, 1248, 1474, 1497, 1322], [1, 1, 1, 1, 1]) gives
            64.154086
    """
