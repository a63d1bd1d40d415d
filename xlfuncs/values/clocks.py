"""Time controls: as words, as people type a clock, and in the code that PGN and TRF have."""

import re

from xlfuncs.errors import InputError
from xlfuncs.rating.rules import TimeControl
from xlfuncs.values import cells

SPEEDS = {speed.value: speed for speed in TimeControl} | {"classical": TimeControl.STANDARD}


def speed(cell: object) -> TimeControl | None:
    """The kind of chess in a cell that has its name, or a clock. 0 is a blank."""
    typed = cells.plain(cells.optional_text(cell) or "")
    if not typed:
        return None
    named = SPEEDS.get(typed) or time_control(coded_clock(typed) or "")
    if not named:
        raise InputError(
            f"{cells.shown(cell)} is not standard, rapid, blitz or a clock such as 15+10"
        )
    return named


def speed_named_in(title: str) -> TimeControl | None:
    """Rapid or blitz, if a title such as "Club Blitz" says so."""
    named = re.search("rapid|blitz", title.lower())
    return TimeControl(named[0]) if named else None


# A clock as people type it.

#: Such as 90+30, 40/90+30, or "90 min + 30 sec per move".
_PERIOD = re.compile(
    r"(?P<moves>\d{1,3}/)?(?P<time>\d{1,5})(?P<minutes>minutes|mins?|m|')?"
    r"(?:\+(?P<increment>\d{1,3})(?:seconds|secs?|s|''|\")?(?:(?:per|a|/)move)?)?"
)
#: A time with no unit is in seconds from here on: the fastest chess that FIDE rates has 3 minutes.
_SECONDS_FROM = 180


def coded_clock(typed: str) -> str | None:
    """The clock in seconds, such as 40/5400+30:1800+30; None if the text cannot be read so."""
    parts = re.split("[:,]|then", typed.casefold().replace(" ", "").replace(",then", ","))
    periods = [period for part in parts if (period := _PERIOD.fullmatch(part))]
    # Only the last period can be for all the moves that are left. So 1:30 is not two periods.
    if len(periods) < len(parts) or not all(period["moves"] for period in periods[:-1]):
        return None
    first = periods[0]
    is_in_minutes = first["minutes"] or int(first["time"]) < _SECONDS_FROM
    return ":".join(_coded_period(period, 60 if is_in_minutes else 1) for period in periods)


def _coded_period(period: re.Match[str], seconds_per_unit: int) -> str:
    increment = f"+{period['increment']}" if period["increment"] else ""
    return f"{period['moves'] or ''}{int(period['time']) * seconds_per_unit}{increment}"


# A clock in the code, which is in seconds, such as 40/5400+30:1800+30.

_CODED_PERIOD = re.compile(r"(?:\d{1,9}/)?(?P<base>\d{1,9})(?:\+(?P<increment>\d{1,9}))?")
_STANDARD_FROM, _BLITZ_UP_TO = 60 * 60, 10 * 60


def time_control(typed: str) -> TimeControl | None:
    """The kind of chess, by the time for 60 moves (Laws of Chess, A.1 and B.1), if it is clear."""
    parts = typed.split(":")
    periods = [period for part in parts if (period := _CODED_PERIOD.fullmatch(part))]
    if len(periods) < len(parts):
        return None
    base = sum(int(period["base"]) for period in periods)
    increment = int(periods[0]["increment"] or 0)
    if base < 180 and increment >= 5:
        return None  # Such as 90+30, by someone who meant minutes.
    seconds = base + 60 * increment
    if seconds >= _STANDARD_FROM:
        return TimeControl.STANDARD
    return TimeControl.RAPID if seconds > _BLITZ_UP_TO else TimeControl.BLITZ
