"""Typed rows with notes: what the standings, the norms and the rating list come as."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from typing import Any, ClassVar, NamedTuple, TypeVar

from xlfuncs import look
from xlfuncs.errors import Note

Row = TypeVar("Row", bound="FigureRow")

#: The metadata of a row's field that is a dictionary, with a column for each of its keys.
A_COLUMN_FOR_EACH_KEY = {"has_a_column_for_each_key": True}


class FigureRow:
    """A row of one of our tables, which is a dataclass."""

    #: How its fields look, where that is not as in the standings.
    looks: ClassVar[Mapping[str, look.Column]] = {}


class NotedRows(list[Row]):
    """A list of rows, whose `notes` hold the warnings about the rows and their source."""

    def __init__(
        self, kind: type[Row], rows: Iterable[Row], notes: Iterable[Note], keys: Sequence[str] = ()
    ) -> None:
        """`keys` are those of the rows' dictionary, such as the codes of the tie-breaks."""
        super().__init__(rows)
        self.notes = list(notes)
        #: How its fields look, where that is not as in any table of such rows.
        self.looks: Mapping[str, look.Column] = {}
        self._kind = kind
        self._keys = keys


class FieldCells(NamedTuple):
    """One column of typed rows, and the field that it comes from."""

    field: str
    heading: str
    cells: list[object]


def as_noted_rows(rows: Sequence[Any]) -> NotedRows[Any]:
    """Some of a table's rows as a table again, such as a slice. There must be one at least."""
    kind = type(rows[0])
    keys: dict[str, None] = {}
    for field in fields(kind):
        if field.metadata == A_COLUMN_FOR_EACH_KEY:
            keys = dict.fromkeys(key for row in rows for key in getattr(row, field.name))
    return NotedRows(kind, rows, [], list(keys))


def kind_of(table: NotedRows[Row]) -> type[Row]:
    """The class of a table's rows, which is known even if it has none."""
    return table._kind


def headings(kind: Any) -> dict[str, str]:
    """The headings of a class of rows, by field. A dictionary has none: its keys are headings."""
    return {
        field.name: field.name.title().replace("_", "")
        for field in fields(kind)
        if field.metadata != A_COLUMN_FOR_EACH_KEY
    }


def by_column(table: NotedRows[Row]) -> list[FieldCells]:
    """The table's columns, in the order of its fields."""
    kind: Any = table._kind
    heading_of = headings(kind)
    columns = []
    for field in fields(kind):
        values = [getattr(row, field.name) for row in table]
        if field.name in heading_of:
            cells = [_cell(value) for value in values]
            columns.append(FieldCells(field.name, heading_of[field.name], cells))
        else:
            for key in table._keys:
                columns.append(FieldCells(field.name, key, [value.get(key) for value in values]))
    return columns


def as_cells(table: NotedRows[Row]) -> list[list[object]]:
    """The table as rows of cells, under its header row."""
    columns = [[column.heading, *column.cells] for column in by_column(table)]
    return [list(row) for row in zip(*columns, strict=True)]


def _cell(value: object) -> object:
    """A field's value as a cell, where a flag is yes or blank."""
    if isinstance(value, bool):
        return "yes" if value else None
    return value
