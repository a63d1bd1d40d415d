"""A table as columns that know their look, and as text for a terminal, as CSV and as JSON."""

import csv
import json
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date, datetime
from io import StringIO
from typing import Any

from xlfuncs import look
from xlfuncs.figures.standings import COLUMNS
from xlfuncs.figures.tables import FieldCells, FigureRow, Table, as_cells, by_column, kind_of

#: What a club's members look for comes first. A phone has the rest in small print under it.
STANDINGS_AT_A_GLANCE = (
    "rank",
    "name",
    "points",
    "title",
    "fed",
    "rating",
    "tiebreaks",
    "games",
    "avg_opp",
    "performance",
    "change",
    "new_rating",
)
_FORMAT_BY_DECIMALS = {1: "0.0", 2: look.DECIMALS, 3: "0.000"}
_DECIMALS_BY_FORMAT = {text: decimals for decimals, text in _FORMAT_BY_DECIMALS.items()}


@dataclass(frozen=True)
class ShownColumn:
    """One column of a table, with its look."""

    field: str
    heading: str
    cells: Sequence[object]
    look: look.Column

    @property
    def is_empty(self) -> bool:
        return all(cell is None for cell in self.cells)

    @property
    def texts(self) -> list[str]:
        """The cells as a workbook would show them."""
        return [_text(cell, self.look) for cell in self.cells]


def looks_of(kind: type[FigureRow]) -> dict[str, look.Column]:
    """The look of each field of these rows. One with none, as a tie-break, is one of figures."""
    return {**look.STANDINGS, **kind.looks}


def columns_of(table: Table[Any]) -> list[ShownColumn]:
    """The table's columns, in the order of its fields."""
    looks = {**looks_of(kind_of(table)), **table.looks}
    return [_shown(column, looks.get(column.field)) for column in by_column(table)]


def columns_under(header: Sequence[object], rows: Sequence[Sequence[object]]) -> list[ShownColumn]:
    """The columns of plain rows. One that is headed as in the standings looks as it does there."""
    field_of = {heading: field for field, heading in COLUMNS.items()}
    columns = []
    for index, heading in enumerate(map(str, header)):
        field = field_of.get(heading, heading)
        cells = FieldCells(field, heading, [row[index] for row in rows])
        columns.append(_shown(cells, look.STANDINGS.get(field)))
    return columns


def _shown(column: FieldCells, usual: look.Column | None) -> ShownColumn:
    """The column in its usual look, or in one that suits its cells if it has none."""
    field, heading, cells = column
    has_floats = any(isinstance(cell, float) for cell in cells)
    texts = [cell for cell in cells if isinstance(cell, str)]
    if any(isinstance(cell, datetime) for cell in cells):
        usual = look.Column(17, f"{look.DATE} hh:mm")
    elif usual is None and any(isinstance(cell, date) for cell in cells):
        usual = look.DAY
    elif (
        usual is None
        and (texts or any(isinstance(cell, bool) for cell in cells))
        and not has_floats
    ):
        usual = look.words(look.fitting([heading, *texts], 4))
    elif usual is None:
        usual = _look_of_figures(heading, cells)
    elif usual.number_format == look.WHOLE and has_floats:
        # What is whole by FIDE's method has decimals by the logistic one.
        usual = replace(usual, number_format=look.DECIMALS)
    return ShownColumn(field, heading, cells, usual)


def with_fields(columns: Sequence[ShownColumn], fields: Sequence[str]) -> list[ShownColumn]:
    """The columns of these fields, in this order."""
    return [column for field in fields for column in columns if column.field == field]


def _look_of_figures(heading: str, cells: Sequence[object]) -> look.Column:
    """The look that gives all these figures the same decimals: as few as they need, up to three."""
    width = look.fitting([heading], 7)
    floats = [cell for cell in cells if isinstance(cell, float)]
    if not floats:
        return look.Column(width)
    for decimals in (1, 2):
        if all(round(figure, decimals) == figure for figure in floats):
            return look.Column(width, _FORMAT_BY_DECIMALS[decimals])
    return look.Column(width, _FORMAT_BY_DECIMALS[3])


def _text(cell: object, column: look.Column) -> str:
    if cell is None:
        return ""
    sign = "+" if column.is_signed and cell else ""
    if isinstance(cell, int):
        return f"{cell:{sign}}"
    if not isinstance(cell, float):
        return str(cell)
    if column.number_format == look.POINTS:
        return f"{cell:.2f}".removesuffix("0")
    decimals = _DECIMALS_BY_FORMAT.get(column.number_format, 2)
    return f"{column.currency}{cell:{sign}.{decimals}f}"


# A table as text for a terminal, as CSV and as JSON.

_LEFT_OUT_IF_EMPTY = ("title", "fed", "note")


def as_text(table: Table[Any]) -> str:
    """The table in aligned columns. The note is long, so it comes last."""
    columns = [
        column
        for column in columns_of(table)
        if not (column.is_empty and column.field in _LEFT_OUT_IF_EMPTY)
    ]
    columns.sort(key=lambda column: column.field == "note")
    rows = zip(*(_aligned(column) for column in columns), strict=True)
    return "".join("  ".join(row).rstrip() + "\n" for row in rows)


def _aligned(column: ShownColumn) -> list[str]:
    """The heading and the cells at one width, with words to the left and figures to the right."""
    texts = [column.heading, *column.texts]
    width = max(_width(text) for text in texts)
    aligned = []
    for text in texts:
        gap = " " * (width - _width(text))
        aligned.append(text + gap if column.look.has_words else gap + text)
    return aligned


def _width(text: str) -> int:
    """How many cells of a terminal the text takes."""
    if text.isascii():
        return len(text)
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    accents = sum(unicodedata.combining(letter) > 0 for letter in text)
    return len(text) + wide - accents


def as_csv(table: Table[Any]) -> str:
    return csv_of(as_cells(table))


def csv_of(rows: Sequence[Sequence[object]], separator: str = ",") -> str:
    """Rows of cells as CSV that is safe to open in a spreadsheet."""
    text = StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator="\n")
    for row in rows:
        writer.writerow([_inert(cell) for cell in row])
    return text.getvalue()


def _inert(cell: object) -> object:
    """The cell, with an apostrophe in front if a spreadsheet would run it as a formula."""
    if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")):
        return f"'{cell}"
    return cell


def as_json(table: Table[Any]) -> str:
    # A field that is named for one of Python's own words, such as `from_`, ends in an underscore.
    rows = [{key.rstrip("_"): value for key, value in asdict(row).items()} for row in table]
    return json.dumps(rows, ensure_ascii=False, indent=2, default=str) + "\n"


FORMATS: dict[str, Callable[[Table[Any]], str]] = {
    "text": as_text,
    "csv": as_csv,
    "json": as_json,
}
