"""One month of a long event, since FIDE rates an event of over 30 days month by month."""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from xlfuncs.errors import InputError, Kind, Note, advice, option
from xlfuncs.rating.rules import RATED_AT_ONCE
from xlfuncs.tournament import schedule
from xlfuncs.tournament.entries import Game
from xlfuncs.tournament.model import Tournament, source_of
from xlfuncs.tournament.settings import System
from xlfuncs.trf.event import last_day
from xlfuncs.values import cells
from xlfuncs.values.fields import changed
from xlfuncs.values.results import Result
from xlfuncs.values.words import some_of

WHOLE_EVENT = "all"
_MONTH = re.compile(r"(?P<year>\d{4})[-/.](?P<month>0?[1-9]|1[0-2])")


def months_to_choose(event: Tournament) -> list[str]:
    """The months in which a long event was played, and "all". A short event has no choice."""
    first, last = event.date, last_day(event)
    if not first or not last or _month_of(first) == _month_of(last):
        return []
    is_long = (last - first).days >= RATED_AT_ONCE
    return [*_months_played(event), WHOLE_EVENT] if is_long else []


def part_to_rate(event: Tournament, month: object) -> Tournament:
    """The event with only the games of that month, in rounds from 1; or all of it."""
    typed = _month_of(month) if isinstance(month, date) else cells.plain(cells.text(month) or "")
    if not typed and (choices := months_to_choose(event)):
        example = choices[-2] if len(choices) > 1 else _month_of(event.date or date.min)
        cure = advice(
            f"Give {option('month', example)} for one month's games, or "
            f"{option('month', WHOLE_EVENT)} if none has been rated",
            in_browser="Choose the month, or all if no game has been rated",
        )
        raise _refusal(f"an event of over 30 days is rated month by month. {cure}")
    if typed in ("", WHOLE_EVENT):
        return event
    if not (spelled := _MONTH.fullmatch(typed)):
        raise _refusal(f"{cells.shown(month)} is not a month such as 2026-10, or {WHOLE_EVENT}")
    return _in_month(event, f"{spelled['year']}-{spelled['month']:0>2}")


def _in_month(event: Tournament, month: str) -> Tournament:
    dated = _with_days(event)
    if undated := [game for game in dated if game.result.is_finished_game and not game.date]:
        rounds = some_of(sorted({str(game.round) for game in undated}, key=int), 9)
        raise _refusal(
            f"type a Date beside the games, to tell their months. No date: round {rounds}"
        )
    if month not in _months_played(event):
        played = ", ".join(_months_played(event)) or "none"
        raise _refusal(f"no game was played in {month}. The months with games: {played}")
    games = [game for game in dated if game.date and _month_of(game.date) == month]
    open_games = schedule.open_games(changed(event, games=tuple(dated)))
    open_games = [game for game in open_games if game in games]
    if pending := [game for game in open_games if game.result is Result.PENDING]:
        raise _refusal(f"first type the result of {schedule.named(pending, event)}")
    notes = []
    if open_games:
        text = (
            f"Postponed, and left out: {schedule.named(open_games, event)}. With its result, type "
            "the Date on which it was played."
        )
        notes.append(Note(Kind.OUTPUT, text))
    return _as_an_event(event, [game for game in games if not game.result.is_open], notes)


def _as_an_event(event: Tournament, games: list[Game], notes: Iterable[Note]) -> Tournament:
    """These games as an event of their own, in which no Swiss pairing can be checked."""
    rounds = sorted({game.round for game in games if game.result.is_finished_game})
    games = [
        changed(game, round=rounds.index(game.round) + 1) for game in games if game.round in rounds
    ]
    days = [game.date for game in games if game.date]
    is_round_robin = schedule.system_of(event) is System.ROUND_ROBIN
    return changed(
        event,
        players=tuple(changed(player, extra_points=0) for player in event.players),
        games=tuple(games),
        rounds=len(rounds),
        date=min(days),
        end_date=max(days),
        system=System.ROUND_ROBIN if is_round_robin else None,
        notes=(*event.notes, *notes),
        _source=replace(source_of(event), order=None, counts_leavers=True),
    )


def _with_days(event: Tournament) -> list[Game]:
    """The games, where one with no date has that of its round's first game."""
    days = schedule.round_days(event)
    return [changed(game, date=game.date or days.get(game.round)) for game in event.games]


def _months_played(event: Tournament) -> list[str]:
    played = (game for game in _with_days(event) if game.result.is_finished_game)
    return sorted({_month_of(game.date) for game in played if game.date})


def _month_of(day: date) -> str:
    return f"{day:%Y-%m}"


def _refusal(cause: str) -> InputError:
    return InputError(cause, kind=Kind.OUTPUT).asking({"month": ()})
