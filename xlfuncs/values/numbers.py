"""Numbers, read exactly. Each reader gives None for a blank, and refuses nonsense."""

import math
import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from numbers import Integral, Real

from xlfuncs.errors import ImpossibleNumber, InputError
from xlfuncs.rating.tables import Exact
from xlfuncs.values import cells
from xlfuncs.values.cells import shown

#: A four-digit number with a separator after its first digit, such as 1,850.
WITH_THOUSANDS = re.compile(r"[1-9][.,' ]\d{3}")

_DIGITS = re.compile("[0-9]{1,20}")
_DECIMAL = re.compile(r"[+-]?(\d{1,20}([.,]\d{0,20})?|[.,]\d{1,20})([eE][+-]?\d{1,2})?")
_AND_A_HALF = re.compile(r"(?P<sign>-?)(?:(?P<whole>\d{1,9})(?: ?½| 1/2)|½|1/2)")


def number(cell: object) -> Exact | None:
    """The number in a cell, exactly: 0.575 is 23/40, and 1799.9999999999 is 1800."""
    if cell is None or (type(cell) is int and cell not in cells.ERRORS):
        return cell
    cells.refuse_error(cell)
    if cells.is_blank(cell):
        return None
    if isinstance(cell, str):
        return _spelled_number(cells.plain(cell))
    if cells.is_date_or_time(cell):
        raise InputError(
            f"{shown(cell)} is a date or a time, not a number. A spreadsheet turns entries "
            "such as 1/2 into dates: type 0.5 or ½"
        )
    if isinstance(cell, bool) or not isinstance(cell, (int, float, Real, Decimal)):
        raise InputError(f"{shown(cell)} is not a number")
    if isinstance(cell, float) and cell.is_integer():
        return number(int(cell))  # As a whole number, it may be one of Excel's errors.
    if isinstance(cell, (int, Integral)):
        return int(cell)
    try:
        return _without_noise(cell if isinstance(cell, Fraction) else Fraction(float(cell)))
    except (OverflowError, ValueError):
        raise ImpossibleNumber(f"{cell} is not a finite number") from None


@lru_cache(cells.REPEATED_TEXTS)
def _spelled_number(typed: str) -> Exact:
    if _DIGITS.fullmatch(typed):
        return int(typed)
    if half := _AND_A_HALF.fullmatch(typed):
        size = int(half["whole"] or 0) + Fraction(1, 2)
        return -size if half["sign"] else size
    if not _DECIMAL.fullmatch(typed):
        raise InputError(f"{shown(typed)} is not a number")
    if "," in typed and WITH_THOUSANDS.fullmatch(typed):
        raise InputError(f"the comma in {shown(typed)} may mark thousands or decimals: drop it")
    return _without_noise(Fraction(Decimal(typed.replace(",", "."))))


def _without_noise(value: Fraction) -> Exact:
    """The short decimal that a float stands for, if there is one within its noise."""
    if value.denominator > 10_000:
        near = Fraction(math.floor(value * 10_000 + Fraction(1, 2)), 10_000)
        if abs(value - near) * 10**8 < 1:
            value = near
    return value.numerator if value.denominator == 1 else value


def between(cell: object, low: int, high: int) -> Exact | None:
    """The number in a cell, which must be from `low` to `high`."""
    value = number(cell)
    if value is not None and not low <= value <= high:
        raise ImpossibleNumber(f"{shown(value)} is not from {low} to {high}")
    return value


def as_whole(value: Exact | None) -> int | None:
    """The value, which must be a whole number or None."""
    if value is not None and not isinstance(value, int):
        raise ImpossibleNumber(f"{shown(value)} is not a whole number")
    return value


def whole(low: int, high: int) -> Callable[[object], int | None]:
    """A reader of whole numbers from `low` to `high`."""

    def read(cell: object) -> int | None:
        if type(cell) is int and low <= cell <= high:
            return cell
        return as_whole(between(cell, low, high))

    return read


def points(low: int, high: int) -> Callable[[object], float | None]:
    """A reader of points from `low` to `high`, with two decimals at most."""

    def read(cell: object) -> float | None:
        value = between(cell, low, high)
        if value is not None and (100 * value).denominator != 1:
            raise ImpossibleNumber(f"{shown(value)} has more than two decimals")
        return None if value is None else float(value)

    return read


def hundredths(points: float) -> int:
    """Points that were read with two decimals at most, as a whole number."""
    return round(100 * points)
