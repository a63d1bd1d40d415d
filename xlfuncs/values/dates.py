"""Dates, from cells and from text in the usual spellings."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache

from xlfuncs.errors import ImpossibleNumber, InputError
from xlfuncs.values import cells, numbers

#: Outside these, a number is no date: most often it is a year, or a rating in the wrong place.
EARLIEST, LATEST = date(1920, 1, 1), date(2199, 12, 31)
FIRST_BIRTH_YEAR = 1900

_EPOCH = date(1899, 12, 30)
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_CLOCK = r"(?:[ t]\d{1,2}:\d\d.*)?"
_YEAR_FIRST = re.compile(
    r"(?P<year>\d{4})[-/.] ?(?P<month>\d{1,2})[-/.] ?(?P<day>\d{1,2})\.?" + _CLOCK
)
_YEAR_LAST = re.compile(
    r"(?P<first>\d{1,2})(?P<mark>[-/.]) ?(?P<second>\d{1,2})[-/.] ?(?P<year>\d{4})" + _CLOCK
)
_DAY_MONTH = re.compile(r"(?P<day>\d{1,2})\w*[-. ]+(?P<month>[a-z]{3,})[-., ]+(?P<year>\d{4})")
_MONTH_DAY = re.compile(r"(?P<month>[a-z]{3,})[. ]+(?P<day>\d{1,2})\w*[, ]+(?P<year>\d{4})")
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]? ")
_SHORT_YEAR = re.compile(
    r"(?P<start>\d{1,2}[-/.]\d{1,2}[-/.]|\d{1,2}\w*[- ][a-z]{3,}[-., ]+|[a-z]{3,} \d{1,2}, )"
    r"(?P<year>[0-6]\d)"
)
_THREE_PAIRS = re.compile(r"[0-6]\d[-/.]\d\d[-/.]\d\d")
_YEAR_ONLY = re.compile(r"(?P<year>\d{4})[-/.](00|\?\?)[-/.](00|\?\?)")


def serial(when: date) -> int:
    """A date as a spreadsheet counts it."""
    return (when - _EPOCH).days


def readings(typed: str) -> list[date]:
    """The dates that a text can mean. Of two, the first has the day in front."""
    existing = []
    for year, month, day_of_month in _years_months_and_days(_plain(typed)):
        with suppress(ValueError):
            existing.append(date(int(year), int(month), int(day_of_month)))
    return list(dict.fromkeys(existing))


def _years_months_and_days(typed: str) -> list[tuple[str, str | int, str]]:
    if match := _YEAR_FIRST.fullmatch(typed):
        return [(match["year"], match["month"], match["day"])]
    if match := _YEAR_LAST.fullmatch(typed):
        day_first = (match["year"], match["second"], match["first"])
        month_first = (match["year"], match["first"], match["second"])
        # Nobody writes month.day.year.
        return [day_first] if match["mark"] == "." else [day_first, month_first]
    match = _DAY_MONTH.fullmatch(typed) or _MONTH_DAY.fullmatch(typed)
    if match and match["month"][:3] in MONTHS:
        return [(match["year"], MONTHS.index(match["month"][:3]) + 1, match["day"])]
    return []


def _with_full_year(typed: str) -> str:
    """The text with its century: a spreadsheet saves a game's day as 13/01/26 or 13-Jan-26."""
    short = _SHORT_YEAR.fullmatch(_plain(typed))
    return f"{short['start']}20{short['year']}" if short else _plain(typed)


def _plain(typed: str) -> str:
    return _WEEKDAY.sub("", cells.plain(typed))


def year_first_readings(column: Iterable[object]) -> dict[str, date]:
    """Each date of a column such as 26/01/13, 26/02/03, if it seems to have the year in front.

    A column's dates lie close together, so the reading that spans less time is the likelier.
    """
    texts = {cell for cell in column if isinstance(cell, str)}
    if not all(_THREE_PAIRS.fullmatch(cells.plain(typed)) for typed in texts):
        return {}
    year_first = {typed: days[0] for typed in texts if (days := readings(f"20{typed.strip()}"))}
    if not texts or len(year_first) < len(texts):
        return {}
    year_last = [days[0] for typed in texts if (days := readings(_with_full_year(typed)))]
    if len(year_last) < len(texts):
        return year_first
    span = max(year_first.values()) - min(year_first.values())
    return year_first if 2 * span < max(year_last) - min(year_last) else {}


def looks_like_a_date(typed: str) -> bool:
    return bool(readings(_with_full_year(typed)))


def day_comes_first(column: Iterable[object]) -> bool | None:
    """Whether a column's dates put the day before the month; None if they do not tell."""
    orders = set()
    for typed in {cell for cell in column if isinstance(cell, str)}:
        if match := _YEAR_LAST.fullmatch(_with_full_year(typed)):
            first, second = int(match["first"]), int(match["second"])
            if max(first, second) > 12:
                orders.add(first > second)
    return orders.pop() if len(orders) == 1 else None


def day(cell: object, day_first: bool | None = None) -> date | None:
    """The day in a cell that holds a date, a spreadsheet's serial number, or text. 0 is a blank."""
    if isinstance(cell, date):
        found = _without_time(cell)
    elif cells.is_blank(cell) or cells.is_zero(cell):
        return None
    elif isinstance(cell, str) and not cell.strip().isdecimal():
        cells.refuse_error(cell)
        found = _one_reading(cell, day_first)
    else:
        count = int(numbers.number(cell) or 0)
        found = _EPOCH + timedelta(count) if 0 < count <= serial(LATEST) else date.min
    if not EARLIEST <= found <= LATEST:
        raise ImpossibleNumber(
            f"{cells.shown(cell)} is not a date from {EARLIEST.year} to {LATEST.year}: "
            "write it as YYYY-MM-DD"
        )
    return found


def _without_time(when: date) -> date:
    return date(when.year, when.month, when.day)


@lru_cache(cells.REPEATED_TEXTS)
def _one_reading(typed: str, day_first: bool | None) -> date:
    days = readings(_with_full_year(typed))
    if not days:
        raise InputError(f"{cells.shown(typed)} is not a date: write it as YYYY-MM-DD")
    if len(days) > 1 and day_first is None:
        raise InputError(f"{cells.shown(typed)} may be {days[0]} or {days[1]}: write it that way")
    return days[0] if day_first else days[-1]


def birth(cell: object) -> date | int | None:
    """A date of birth, or the year where that is all that is sure."""
    if isinstance(cell, str):
        if only_year := _YEAR_ONLY.fullmatch(cells.plain(cell)):
            cell = int(only_year["year"])
        elif days := readings(cell):
            cell = days[0] if len(days) == 1 else days[0].year
    if isinstance(cell, date):
        born = _without_time(cell)
        if born >= EARLIEST:
            return day(born)
        # A year that is typed into a cell formatted as a date shows as a day in 1905.
        cell = serial(born) if _is_year(serial(born)) else born.year
    cells.refuse_error(cell)
    try:
        value = numbers.as_whole(numbers.number(cell))
        return value if value and _is_year(value) else day(value)
    except InputError as error:
        raise type(error)(f"{cells.shown(cell)} is neither a year nor a date") from None


def _is_year(value: int) -> bool:
    return FIRST_BIRTH_YEAR <= value <= LATEST.year
