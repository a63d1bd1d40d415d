"""Typed rows with notes: what the standings, the norms and the rating list come as."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields, make_dataclass
from functools import cache
from typing import Any, ClassVar, NamedTuple, TypeVar

from xlfuncs import look
from xlfuncs.errors import InputError, Note
from xlfuncs.tournament.model import Tournament, source_of
from xlfuncs.tournament.sections import sections_of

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


def by_section(
    event: Tournament, table_of: Callable[[Tournament], NotedRows[Row]]
) -> NotedRows[Row]:
    """An event's table, or else those of its sections, one under the other."""
    sections = sections_of(event)
    if len(sections) == 1:
        return table_of(event)
    tables: dict[str, NotedRows[Any]] = {}
    for section in sections:
        name = source_of(section).section
        try:
            tables[name] = table_of(section)
        except InputError as error:
            error.asks = {**error.asks, "pick": source_of(section).all_sections}
            raise error.at(f"section {name}") from None
    first: Any = next(iter(tables.values()))
    kind = _with_a_section(first._kind)
    rows = [kind(**vars(row), section=name) for name, table in tables.items() for row in table]
    keys = dict.fromkeys(key for table in tables.values() for key in table._keys)
    notes = notes_by_section({name: table.notes for name, table in tables.items()})
    whole = NotedRows(kind, rows, notes, list(keys))
    whole.looks = first.looks
    return whole


@cache
def _with_a_section(kind: type) -> Any:
    """A class of rows with one more field."""
    return make_dataclass(kind.__name__, [("section", str)], bases=(kind,), frozen=True)


def section_of(row: FigureRow) -> str:
    """The name of a row's section. It is empty in an event that is one field."""
    return getattr(row, "section", "")


def notes_by_section(notes: Mapping[str, Sequence[Note]]) -> list[Note]:
    """What holds for every section once, and each other note under its section's name."""
    first, *others = notes.values()
    shared = [note for note in first if all(note in own for own in others)]
    of_one = (
        Note(note.kind, note.text, note.place or name, note.asks)
        for name, own in notes.items()
        for note in own
        if note not in shared
    )
    return shared + list(dict.fromkeys(of_one))
