"""One player's games in a PGN file, as their own log."""

from collections.abc import Sequence
from typing import NamedTuple

from xlfuncs.club.own_rating import LoggedGame, OwnLog
from xlfuncs.errors import InputError, Kind, Place, located
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.own_log import player_named
from xlfuncs.rating.rules import RATED_AT_ONCE, TimeControl
from xlfuncs.readers.pgn import grouping
from xlfuncs.readers.pgn.reader import SIDES, is_unplayed, names_in, result_of, without_repeats
from xlfuncs.readers.pgn.tags import PgnGame, day_of, note_unclear_days
from xlfuncs.values import clocks, names, ratings
from xlfuncs.values.words import counted


def log_of(games: Sequence[PgnGame], name: str | None, file: Place) -> OwnLog:
    pairs = names_in(games)
    me = player_named(name, [player for pair in pairs for player in pair], file)
    side_in = {
        id(game): side
        for game, pair in zip(games, pairs, strict=True)
        for side, player in zip(SIDES, pair, strict=True)
        if names.key_in_any_order(player) == me
    }
    draft = Draft(file)
    own_games = without_repeats(draft, [game for game in games if id(game) in side_in])
    note_unclear_days(draft, own_games)
    events = [
        _as_rated([_logged(game, side_in[id(game)], title) for game in of_the_event], title)
        for title, of_the_event in grouping.by_event(own_games).items()
    ]
    logged = _with_current_ratings(events)
    if unsaid := [game for game in own_games if _speed(game) is None]:
        text = f"a game that names no time control is standard ({counted(len(unsaid), 'case')})."
        draft.note(Kind.ASSUMED, text, unsaid[0].place)
    return OwnLog(logged, notes=draft.notes)


class _RatedEvent(NamedTuple):
    #: The month in which it began, whose list gives its ratings.
    first_month: str
    games: list[LoggedGame]


def _as_rated(games: list[LoggedGame], title: str) -> _RatedEvent:
    """FIDE rates an event in the month in which it ends, unless it is a long one."""
    games.sort(key=lambda game: game.day)
    first, last = games[0], games[-1]
    if title == grouping.UNNAMED:
        return _RatedEvent("", games)
    if (last.day - first.day).days < RATED_AT_ONCE:
        games = [game._replace(day=last.day) for game in games]
    return _RatedEvent(first.month, games)


def _with_current_ratings(events: Sequence[_RatedEvent]) -> list[LoggedGame]:
    """The games, without an own rating that is an earlier month's, unless it is the first."""
    games, has_a_rating = [], set()
    listed = [(game, event.first_month) for event in events for game in event.games]
    for game, first_month in sorted(listed, key=lambda pair: pair[0].day):
        is_stale = first_month not in ("", game.month) and game.speed in has_a_rating
        games.append(game._replace(rating=None) if is_stale else game)
        if game.rating:
            has_a_rating.add(game.speed)
    return games


def _logged(game: PgnGame, side: str, event: str) -> LoggedGame:
    day = day_of(game)
    if day is None:
        raise InputError("the game needs a Date with its month, such as 2026.03.15", game.place)
    with located(game.place):
        outcomes = dict(zip(SIDES, result_of(game).outcomes, strict=False))
        rating_of = {}
        for either in SIDES:
            with located(f"{either.title()}Elo"):
                rating_of[either] = ratings.whole_rating(game[f"{either}elo"])
    own_rating = rating_of.pop(side)
    (opponent,) = rating_of.values()
    outcome = None if is_unplayed(game) else outcomes.get(side)
    speed = _speed(game) or TimeControl.STANDARD
    return LoggedGame(game.place, day, speed, own_rating, opponent, outcome, event)


def _speed(game: PgnGame) -> TimeControl | None:
    """By the clock, which a player may have typed in minutes, or else by the event's name."""
    coded = game["timecontrol"]
    by_the_clock = clocks.time_control(coded) or clocks.time_control(
        clocks.coded_clock(coded) or ""
    )
    return by_the_clock or clocks.speed_named_in(f"{game['eventtype']} {game['event']}")
