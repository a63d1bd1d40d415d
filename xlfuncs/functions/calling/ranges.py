"""Ranges as hosts pass them, and the empty cells at the end of a whole column or a whole row."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from xlfuncs.errors import InputError
from xlfuncs.values.cells import Rows

Grid = list[list[object]]

#: A range with no more rows or columns than this is not worth trimming.
LONG = 2000
#: So many empty rows or columns stay, so that a range never shrinks to a single one.
_SPARE = 2


class RangeSize(NamedTuple):
    """How many rows and columns a range has."""

    height: int
    width: int

    @property
    def cells(self) -> int:
        return self.height * self.width


ONE_CELL = RangeSize(1, 1)


def _is_range(given: object) -> bool:
    return isinstance(given, Iterable) and not isinstance(given, str | bytes | Mapping | set)


def rows_in(given: Any) -> Rows:
    """The rows of a single value, a flat list (one row) or a list of rows. It copies no row."""
    if not _is_range(given):
        return [[given]]
    items = list(given)
    if items and set(map(type, items)) <= {list, tuple}:
        return items
    if items and all(_is_range(item) for item in items):
        return [list(row) for row in items]
    return [items]


def as_grid(given: object) -> Grid:
    """A single value, a flat list or a list of rows, as a list of lists."""
    return [list(row) for row in rows_in(given)]


def cells_in(given: object) -> list[object]:
    """The cells of a range, row after row."""
    return [cell for row in rows_in(given) for cell in row]


def size_of(rows: Rows) -> RangeSize:
    """The size of a range, which must be a rectangle."""
    widths = set(map(len, rows))
    if len(widths) > 1:
        raise InputError("the rows of a range differ in length")
    return RangeSize(len(rows), widths.pop())


def check_lengths(**lengths: int) -> None:
    """Refuse lists that do not pair up. Each keyword names a list."""
    if len(set(lengths.values())) > 1:
        listed = " and ".join(f"{length} {name}" for name, length in lengths.items())
        raise InputError(f"there are {listed}. Give lists of the same length")


def trimmed(ranges: Sequence[Rows]) -> list[Rows]:
    """The ranges without most of the empty rows below them and the empty columns beside them.

    A whole column has a million rows. Every long side is cut to one length, so that ranges which
    paired up still do. Others may come to pair up by chance, so check their sizes first.
    """
    used = [_rows_used(rows) for rows in ranges if len(rows) > LONG]
    used += [_cells_used(row) for rows in ranges if len(rows[0]) > LONG for row in rows]
    kept = max(used, default=0) + _SPARE
    shortened = [rows[:kept] if len(rows) > LONG else rows for rows in ranges]
    return [[row[:kept] for row in rows] if len(rows[0]) > LONG else rows for rows in shortened]


def padded(rows: Grid, size: RangeSize) -> Grid:
    """The answers for trimmed ranges, at full size. All empty cells have the same answer."""
    if missing_columns := size.width - len(rows[0]):
        rows = [row + [row[-1]] * missing_columns for row in rows]
    return rows + [rows[-1]] * (size.height - len(rows))


def _rows_used(rows: Rows) -> int:
    """How many rows there are before the empty ones at the end."""
    used = len(rows)
    last_row = rows[-1]
    if _cells_used(last_row) == 0:
        while used and rows[used - 1] == last_row:
            used -= 1
    return used


def _cells_used(row: Sequence[object]) -> int:
    """How many cells a row has before the empty ones at its end."""
    used = len(row)
    while used and row[used - 1] in (None, ""):
        used -= 1
    return used
