"""What any cell may hold: a blank, text, a date or an error. And how a message quotes it."""

import math
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, time, timedelta
from decimal import Decimal
from functools import lru_cache
from numbers import Real
from typing import Any

from xlfuncs.errors import ErrorInCell, ImpossibleNumber, InputError

Rows = Sequence[Sequence[object]]

#: Excel's errors, by the numbers that they cross COM as.
ERRORS = {
    -2146826288: "#NULL!",
    -2146826281: "#DIV/0!",
    -2146826273: "#VALUE!",
    -2146826265: "#REF!",
    -2146826259: "#NAME?",
    -2146826252: "#NUM!",
    -2146826246: "#N/A",
    -2146826245: "#GETTING_DATA",
    -2146826243: "#SPILL!",
    -2146826242: "#CONNECT!",
    -2146826241: "#BLOCKED!",
    -2146826240: "#UNKNOWN!",
    -2146826239: "#FIELD!",
    -2146826238: "#CALC!",
}
_ERROR_TEXTS = frozenset(ERRORS.values())

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff\ufffe\uffff\ud800-\udfff]")
_SPACES = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
_DASHES = str.maketrans("‐‑‒–—−", "------")
_LONGEST_QUOTE = 60
#: A long file repeats its names, numbers and days. What this many of them mean is remembered.
REPEATED_TEXTS = 4096


@lru_cache(REPEATED_TEXTS)
def tidy(words: str) -> str:
    """The text with single spaces, and nothing that cannot be seen."""
    if words.isascii() and words.isprintable():
        return " ".join(words.split())
    return _SPACES.sub(" ", _INVISIBLE.sub("", unicodedata.normalize("NFC", words))).strip()


@lru_cache(REPEATED_TEXTS)
def plain(words: str) -> str:
    """The text as it is compared with the words that we know: tidy, lower case, one dash."""
    return tidy(words).casefold().translate(_DASHES)


def bare(words: str) -> str:
    """A label's letters and digits, so that `FIDE ID`, `fide_id` and `FideID` are the same."""
    return "".join(letter for letter in words.casefold() if letter.isalnum())


def at(row: Sequence[object], column: int) -> object:
    """The cell in this column, which is blank if the row ends before it."""
    return row[column] if column < len(row) else None


def is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not tidy(cell))


def is_typed(cell: object) -> bool:
    """Whether a cell holds a value that a workbook can: no blank, and no formula."""
    if isinstance(cell, float | Decimal):
        return _is_finite(cell)
    return isinstance(cell, str | Real | date | time | timedelta) and not is_blank(cell)


def is_zero(cell: object) -> bool:
    """Whether this is the number 0, which is how Calc passes an empty cell."""
    return isinstance(cell, int | float) and not isinstance(cell, bool) and cell == 0


def is_date_or_time(cell: object) -> bool:
    return isinstance(cell, (date, time, timedelta))


def refuse_error(cell: object) -> None:
    """Raise if the cell shows an error."""
    code = ERRORS.get(cell) if isinstance(cell, int) else cell
    if isinstance(code, str) and code in _ERROR_TEXTS:
        raise ErrorInCell(f"the cell shows the error {code}", code)


def shown(cell: object) -> str:
    """A value as a message quotes it."""
    if isinstance(cell, str):
        words = tidy(cell)
        if len(words) > _LONGEST_QUOTE:
            words = words[: _LONGEST_QUOTE - 3] + "..."
        return f'"{words}"'
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, date):
        return f"{cell.year:04}-{cell.month:02}-{cell.day:02}"
    if isinstance(cell, int | Real | Decimal):
        try:
            return f"{float(cell):.15g}"
        except (OverflowError, ValueError):
            return "this number"
    if hasattr(cell, "__len__"):  # A list or a DataFrame, which may be huge.
        return f"this {type(cell).__name__}"
    return str(cell)[:_LONGEST_QUOTE]


def text(cell: object) -> str | None:
    """The cell as tidy text, or None for a blank."""
    if cell is None:
        return None
    refuse_error(cell)
    if isinstance(cell, str):
        return tidy(cell) or None
    if isinstance(cell, float | Decimal) and not _is_finite(cell):
        raise ImpossibleNumber(f"{cell} is not a finite number")
    return shown(cell)


def optional_text(cell: object) -> str | None:
    """The cell as tidy text, or None for a blank or the number 0."""
    return None if is_zero(cell) else text(cell)


def _is_finite(number: float | Decimal) -> bool:
    return number.is_finite() if isinstance(number, Decimal) else math.isfinite(number)


def from_script(given: Any) -> Any:
    """What a script gave, as a spreadsheet would have it: a value, a list, or rows.

    An openpyxl cell is its value, and a DataFrame is rows under a header. What pandas and numpy
    have for a missing value is a blank.
    """
    if given is None or isinstance(given, (str, int, bytes)) or type(given) is date:
        return given
    if hasattr(given, "data_type") and hasattr(given, "value"):
        return _in_openpyxl_cell(given)
    if hasattr(given, "itertuples"):
        frame = given.reset_index() if any(given.index.names) else given
        return from_script([frame.columns, *frame.itertuples(index=False)])
    if isinstance(given, Iterable) and not isinstance(given, (Mapping, set)):
        return [from_script(item) for item in given]
    is_missing = type(given).__name__ in ("NAType", "NaTType") or is_nan(given)
    return None if is_missing else given


def _in_openpyxl_cell(cell: Any) -> object:
    if cell.data_type == "f":
        raise InputError(
            f"{cell.coordinate} holds a formula. For its result, load with data_only=True"
        )
    return cell.value


def is_nan(cell: object) -> bool:
    if isinstance(cell, Decimal):
        return cell.is_nan()
    return isinstance(cell, (float, Real)) and cell != cell
