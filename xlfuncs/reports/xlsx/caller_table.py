"""One of our tables in a script's own worksheet, where nothing around it may change."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from datetime import datetime, time
from typing import Any, cast

from openpyxl.cell import Cell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.worksheet.worksheet import Worksheet

from xlfuncs import look
from xlfuncs.errors import InputError, located
from xlfuncs.figures.tables import FigureRow, Table, as_table, kind_of
from xlfuncs.reports.columns import ShownColumn, columns_of, columns_under
from xlfuncs.reports.xlsx.sheet_writer import CellStyles, Role, lines_needed, mend_links, put_value
from xlfuncs.values import cells
from xlfuncs.values.words import some_of

_LAST_ROW = 1_048_576
_LAST_COLUMN = 16_384


def write(
    sheet: Worksheet, table: Iterable[object], at: str, names: Iterable[str] | None, styled: bool
) -> str:
    """Write the table, and give its range. All is checked before any cell changes."""
    if not isinstance(sheet, Worksheet) or sheet.parent is None:
        raise InputError("sheet: give a worksheet of an openpyxl Workbook in its normal mode")
    with located("table"):
        columns = _columns(table)
    if names is not None:
        with located("columns"):
            columns = _picked(columns, names)
    with located("at"):
        area = _area(sheet, at, columns)

    mend_links(sheet.parent)
    styles = CellStyles(sheet.parent)
    for number, column in enumerate(columns, area.min_col):
        for row, value in enumerate([column.heading, *column.cells], area.min_row):
            cell = cast(Cell, sheet.cell(row, number))
            # A word such as a norm's status becomes plain text.
            put_value(cell, str(value) if isinstance(value, str) else value)
            if styled:
                role: Role = "header" if row == area.min_row else "body"
                styles.apply(cell, role, column.look, wraps=lines_needed(value, column.look) > 1)
        if styled:
            _widen(sheet, number, column.look)
    return area.coord if ":" in area.coord else f"{area.coord}:{area.coord}"


def _columns(table: Any) -> list[ShownColumn]:
    """The columns of typed rows, of plain rows under a header, or of a DataFrame."""
    if isinstance(table, Table) and kind_of(table) is not list:
        return columns_of(table)
    if hasattr(table, "to_frame"):  # A Series, such as a sum by name.
        table = table.to_frame()
    rows = cells.from_script(table) if hasattr(table, "itertuples") else table
    rows = list(rows) if isinstance(rows, Iterable) and not isinstance(rows, str) else [rows]
    kinds = {type(row) for row in rows}
    if not rows:
        return []
    if len(kinds) == 1 and all(issubclass(kind, FigureRow) for kind in kinds):
        return columns_of(as_table(rows))
    if kinds <= {list, tuple} and {len(row) for row in rows} == {len(rows[0])} != {0}:
        header, *body = rows
        return columns_under(header, [list(map(_for_a_cell, row, header)) for row in body])
    raise InputError(
        "give what standings, crosstable or the like gives, some of its rows, or a DataFrame. "
        "Plain rows need a header, and must all be of its length"
    )


def _for_a_cell(value: Any, heading: object) -> object:
    """The value as Python's own, which a cell can hold."""
    value = cells.from_script(value)
    value = value.item() if hasattr(value, "item") else value
    if isinstance(value, datetime):
        value = (
            value.date() if value.time() == time() else datetime.combine(value.date(), value.time())
        )
    if isinstance(value, str):
        return ILLEGAL_CHARACTERS_RE.sub("", value)
    if value is not None and not cells.is_typed(value):
        cure = (
            " For a column for each tie-break, use to_pandas()" if isinstance(value, dict) else ""
        )
        raise InputError(
            f"column {cells.shown(heading)} has {cells.shown(value)}, which no cell can hold.{cure}"
        )
    return value


def _picked(columns: Sequence[ShownColumn], names: Iterable[str]) -> list[ShownColumn]:
    """The columns that these headings or fields name, in that order. "tiebreaks" is all of them.

    A mapping gives each its new heading. With no table, the names are only headings.
    """
    renamed = names if isinstance(names, Mapping) else {}
    picked = []
    for name in names.split(",") if isinstance(names, str) else names:
        own = _named(str(name), columns) if columns else columns_under([name], [])
        if name in renamed and len(own) > 1:
            raise InputError(f"{cells.shown(name)} is several columns. Rename each by its heading")
        picked += [
            replace(column, heading=str(renamed.get(name, column.heading))) for column in own
        ]
    if not picked:
        raise InputError("name one column at least, or leave this out for all of them")
    return picked


def _named(name: str, columns: Sequence[ShownColumn]) -> list[ShownColumn]:
    named = [column for column in columns if cells.plain(column.heading) == cells.plain(name)]
    named = named or [column for column in columns if cells.bare(column.field) == cells.bare(name)]
    if not named:
        known = some_of([column.heading for column in columns], separator=", ")
        raise InputError(f"the table has no column {cells.shown(name)}. It has: {known}")
    return named


def _area(sheet: Worksheet, at: str, columns: Sequence[ShownColumn]) -> CellRange:
    """The cells that the table will take."""
    try:
        corner = CellRange(at)
    except (TypeError, ValueError):
        corner = None
    if corner is None or corner.title or ":" in at:
        raise InputError(f"{cells.shown(at)} is not a cell such as B2")
    if not columns:
        return corner
    last_row = corner.min_row + len(columns[0].cells)
    last_column = corner.min_col + len(columns) - 1
    if last_row > _LAST_ROW or last_column > _LAST_COLUMN:
        raise InputError(f"from {at} the table would run over the edge of the sheet")
    area = CellRange(
        min_col=corner.min_col, min_row=corner.min_row, max_col=last_column, max_row=last_row
    )
    for merged in sheet.merged_cells.ranges:
        if not area.isdisjoint(merged):
            raise InputError(f"the table needs {area.coord}, but {merged.coord} is merged")
    return area


def _widen(sheet: Worksheet, number: int, column: look.Column) -> None:
    """Give a column the width that it needs, unless it has been made wider."""
    letter = get_column_letter(number)
    _part_columns(sheet, number)
    is_set = letter in sheet.column_dimensions
    dimensions = sheet.column_dimensions[letter]
    dimensions.width = max(dimensions.width, column.width) if is_set else column.width


def _part_columns(sheet: Worksheet, number: int) -> None:
    """Give a column settings of its own, if it shares them with its neighbours.

    Excel saves neighbours that are alike as one run, which openpyxl files under the first of them.
    Setting the width of another would write two runs that overlap.
    """
    for run in list(sheet.column_dimensions.values()):
        first, last = run.min or 0, run.max or 0
        if first < last and first <= number <= last:
            for start, end in ((first, number - 1), (number, number), (number + 1, last)):
                if start <= end:
                    part = copy(run)
                    part.index = get_column_letter(start)
                    part.min, part.max = start, end
                    sheet.column_dimensions[part.index] = part
