"""Typed rows with notes: what the standings, the norms and the rating list come as."""

import reprlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass, make_dataclass
from functools import cache
from html import escape
from typing import Any, ClassVar, NamedTuple, SupportsIndex, TypeVar, cast, get_type_hints, overload

from xlfuncs import frames, look
from xlfuncs.errors import InputError, Note
from xlfuncs.tournament.model import Tournament, source_of
from xlfuncs.tournament.sections import sections_of
from xlfuncs.values.words import counted, some_of

Row = TypeVar("Row")

#: The metadata of a row's field that is a dictionary, with a column for each of its keys.
A_COLUMN_FOR_EACH_KEY = {"has_a_column_for_each_key": True}
_ROWS_IN_A_REPR, _ROWS_IN_A_NOTEBOOK, _COLUMNS_IN_A_NOTEBOOK = 10, 60, 40
_SHORT = reprlib.Repr()
_SHORT.maxlist, _SHORT.maxstring, _SHORT.maxother = 20, 100, 600


class FigureRow:
    """A row of one of our tables, which is a dataclass."""

    #: How its fields look, where that is not as in the standings.
    looks: ClassVar[Mapping[str, look.Column]] = {}


class Table(list[Row]):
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
        #: Whether each row has a section, besides the fields of its kind.
        self._is_by_section = False
        self._keys = keys
        #: The season that a rating list or a series was worked out from, for its report.
        self._working: object = None

    def to_pandas(self) -> Any:
        """The table as a DataFrame, with a column for each field and each tie-break.

        Whole numbers stay whole where some are missing. The notes are in its `attrs`.
        """
        kind = kind_of(self)
        named = headings(kind) if is_dataclass(kind) else {}
        types = get_type_hints(kind)
        columns: dict[str, frames.TypedCells] = {}
        for field, heading, cells in by_column(self):
            if field in named:
                columns[field] = [getattr(row, field) for row in self], types[field]
            else:
                columns[heading] = cells, None
        return frames.frame_of(columns, self.notes)

    @overload
    def __getitem__(self, index: SupportsIndex) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> "Table[Row]": ...
    def __getitem__(self, index: SupportsIndex | slice) -> Any:
        """A slice of typed rows is a table too."""
        if not isinstance(index, slice) or not is_dataclass(self._kind):
            return super().__getitem__(index)
        part = Table(self._kind, super().__getitem__(index), self.notes, self._keys)
        part.looks, part._is_by_section = self.looks, self._is_by_section
        return part

    def __repr__(self) -> str:
        rows = [_SHORT.repr(row) for row in self[:_ROWS_IN_A_REPR]]
        if len(self) > len(rows):
            rows.append(f"... and {counted(len(self) - len(rows), 'more row')}")
        return "[" + ",\n ".join(rows) + "]"

    def _repr_html_(self) -> str:
        """What a notebook shows: the first rows, and the first notes."""
        columns = by_column(self)[:_COLUMNS_IN_A_NOTEBOOK]
        rows = zip(*(column.cells[:_ROWS_IN_A_NOTEBOOK] for column in columns), strict=True)
        head = "".join(f"<th>{escape(column.heading)}</th>" for column in columns)
        body = "".join(f"<tr>{''.join(map(_in_html, row))}</tr>" for row in rows)
        count = len(columns[0].cells)
        lines = (
            [f"The first {_ROWS_IN_A_NOTEBOOK} of {count} rows."]
            if count > _ROWS_IN_A_NOTEBOOK
            else []
        )
        lines += [some_of(self.notes, _ROWS_IN_A_REPR, " ")] if self.notes else []
        under = "".join(f"<p>{escape(line)}</p>" for line in lines)
        return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>{under}"


def _in_html(cell: object) -> str:
    text = "" if cell is None else f"{cell:.10g}" if isinstance(cell, float) else str(cell)
    return f"<td>{escape(text)}</td>"


def plain_table(rows: Iterable[list[object]], notes: Iterable[Note] = ()) -> Table[list[object]]:
    """A table whose rows are lists of cells, with the header first."""
    return Table(list, rows, notes)


class FieldCells(NamedTuple):
    """One column of typed rows, and the field that it comes from."""

    field: str
    heading: str
    cells: list[object]


def as_table(rows: Sequence[Any]) -> Table[Any]:
    """Some of a table's rows as a table again, such as a slice. There must be one at least."""
    kind = type(rows[0])
    keys: dict[str, None] = {}
    for field in fields(kind):
        if field.metadata == A_COLUMN_FOR_EACH_KEY:
            keys = dict.fromkeys(key for row in rows for key in getattr(row, field.name))
    return Table(kind, rows, [], list(keys))


def kind_of(table: Table[Row]) -> type[Row]:
    """The class of a table's rows, which is known even if it has none."""
    kind: type = table._kind
    return _with_a_section(kind) if table._is_by_section else kind


def working_of(table: Table[Any]) -> object:
    return table._working


def worked_from(working: object, table: Table[Row]) -> Table[Row]:
    """The table, which now knows the season that it comes from."""
    table._working = working
    return table


def headings(kind: Any) -> dict[str, str]:
    """The headings of a class of rows, by field. A dictionary has none: its keys are headings."""
    return {
        field.name: field.name.title().replace("_", "")
        for field in fields(kind)
        if field.metadata != A_COLUMN_FOR_EACH_KEY
    }


def by_column(table: Table[Row]) -> list[FieldCells]:
    """The table's columns, in the order of its fields."""
    kind: Any = kind_of(table)
    if not is_dataclass(kind):
        cells_by_column = zip(*cast(list[list[object]], table), strict=True)
        return [FieldCells(str(top), str(top), cells) for top, *cells in cells_by_column]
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


def as_cells(table: Table[Row]) -> list[list[object]]:
    """The table as rows of cells, under its header row."""
    columns = [[column.heading, *column.cells] for column in by_column(table)]
    return [list(row) for row in zip(*columns, strict=True)]


def _cell(value: object) -> object:
    """A field's value as a cell, where a flag is yes or blank."""
    if isinstance(value, bool):
        return "yes" if value else None
    return value


def by_section(event: Tournament, table_of: Callable[[Tournament], Table[Row]]) -> Table[Row]:
    """An event's table, or else those of its sections, one under the other."""
    sections = sections_of(event)
    if len(sections) == 1:
        return table_of(event)
    tables: dict[str, Table[Any]] = {}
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
    whole = Table(first._kind, rows, notes, list(keys))
    whole.looks, whole._is_by_section = first.looks, True
    return whole


@cache
def _with_a_section(kind: type) -> Any:
    """A class of rows with one more field. pickle cannot import it, and so makes it anew."""
    pickled = {"__reduce__": lambda row: (_row_in_a_section, (kind, vars(row)))}
    section = [("section", str)]
    return make_dataclass(kind.__name__, section, bases=(kind,), namespace=pickled, frozen=True)


def _row_in_a_section(kind: type, values: Mapping[str, object]) -> object:
    return _with_a_section(kind)(**values)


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
