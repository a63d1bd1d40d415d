"""When the games of a PGN file were played."""

import calendar
import re
from collections.abc import Sequence
from datetime import date

from xlfuncs.errors import InputError, Kind
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.rules import days_meant
from xlfuncs.readers.pgn.tags import PgnGame
from xlfuncs.tournament.source import MadeUp
from xlfuncs.values import cells, dates

_MONTH_ONLY = re.compile(r"(?P<year>\d{4})[-./](?P<month>0[1-9]|1[0-2])(?:[-./](?:\?\??|00))?")
_YEAR_ONLY = re.compile(r"\d{4}[-./?0]*")


def day_in(typed: str) -> date | None:
    """The day in a tag, if it can be read. Of 2026.03.??, it is the last in March."""
    if month := _MONTH_ONLY.fullmatch(typed):
        _, last = calendar.monthrange(int(month["year"]), int(month["month"]))
        typed = f"{month['year']}-{month['month']}-{last}"
    try:
        return None if _YEAR_ONLY.fullmatch(typed) else dates.day(typed)
    except InputError:
        return None


def day_of(game: PgnGame) -> date | None:
    return day_in(game["date"]) or day_in(game["utcdate"])


def time_of(game: PgnGame) -> tuple[date, str]:
    """What puts games in order of time. Sites export the newest first. Undated ones come last."""
    if game["utctime"] and (day := day_in(game["utcdate"])):
        return day, game["utctime"]
    return day_of(game) or date.max, ""


def settle_day_first(games: Sequence[PgnGame]) -> None:
    """Spell out each date such as 04/08/2026, if the others show whether the day comes first."""
    typed = {game["date"] for game in games}
    settled = {text: days_meant(text, typed) for text in typed if len(dates.readings(text)) > 1}
    for game in games:
        if len(readings := settled.get(game["date"], [])) == 1:
            game.tags["date"] = str(readings[0])


def note_unclear_days(draft: Draft, games: Sequence[PgnGame]) -> None:
    """Name the first game that has only a month, and the first whose date cannot be read."""
    with_month = [game for game in games if _MONTH_ONLY.fullmatch(game["date"])]
    if with_month and (day := day_of(with_month[0])):
        draft.note(
            Kind.DATES,
            f"a date with no day is taken as the month's last, here {day}.",
            with_month[0].place,
        )
    unread = [
        game
        for game in games
        if game["date"] and not day_of(game) and not _YEAR_ONLY.fullmatch(game["date"])
    ]
    if any(dates.readings(game["date"]) for game in unread):
        draft.made_up.add(MadeUp.GAME_DATES)
    if unread:
        draft.note(
            Kind.DATES,
            f"{cells.shown(unread[0]['date'])} is not a clear date, such as "
            f"2026.03.14. Dates left out: {len(unread)}.",
            unread[0].place,
        )
