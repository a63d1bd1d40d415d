"""Finding a table, by its header row, in rows of cells."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from xlfuncs.errors import ImpossibleNumber, InputError, Place
from xlfuncs.values import cells, headings
from xlfuncs.values.cells import Rows
from xlfuncs.values.fields import Field

#: Titles and settings may stand above a header, but not this many rows of them.
HEADER_WITHIN = 100

#: The cells of one row that are not blank, by field.
Record = dict[str, object]


@dataclass(frozen=True)
class TableKind:
    """A kind of table: the columns that it may have, and those by which it is known."""

    fields: Mapping[str, Field]
    essential: tuple[str, ...]
    #: The columns of which any will do in place of an essential one.
    alternatives: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    #: For a field of White's and one of Black's, the headings that may stand over both alike.
    side_by_side: Mapping[tuple[str, str], tuple[str, ...]] = field(default_factory=dict)
    #: The fields whose columns also serve as another's, if that has none.
    stand_ins: Mapping[str, str] = field(default_factory=dict)

    def lacking(self, columns: Container[str]) -> list[str]:
        """The essential columns that are not among these."""
        return [
            name
            for name in self.essential
            if not any(other in columns for other in (name, *self.alternatives.get(name, ())))
        ]

    def columns(self, row: Sequence[object]) -> dict[str, list[int]]:
        """Where each field stands in a header row, under the best of its headings."""
        keys = [headings.key(cell) if isinstance(cell, str) else "" for cell in row]
        columns = {}
        present = set(keys)
        for name, known in self._keys.items():
            if not present.isdisjoint(known):
                best = next(key for key in known if key in present)
                columns[name] = [column for column, key in enumerate(keys) if key == best]
        for name, other in self.stand_ins.items():
            if name in columns:
                columns.setdefault(other, columns[name])
        for (white, black), shared in self._shared_keys.items():
            twice = next((key for key in shared if keys.count(key) == 2), None)
            if twice and white not in columns and black not in columns:
                pair = [column for column, key in enumerate(keys) if key == twice]
                columns = {name: at for name, at in columns.items() if at != pair}
                black_comes_first = columns.get("black", [0]) < columns.get("white", [0])
                first, second = (black, white) if black_comes_first else (white, black)
                columns |= {first: pair[:1], second: pair[1:]}
        return columns

    @cached_property
    def _keys(self) -> dict[str, tuple[str, ...]]:
        return {
            name: headings.keys((field.label,), field.synonyms)
            for name, field in self.fields.items()
        }

    @cached_property
    def _shared_keys(self) -> dict[tuple[str, str], tuple[str, ...]]:
        return {sides: headings.keys(shared) for sides, shared in self.side_by_side.items()}

    def likeliest_header(self, rows: Rows) -> Sequence[object]:
        """The row with the most of this table's headings, or else the first of the widest."""

        def likeness(row: Sequence[object]) -> tuple[int, int]:
            return len(self.columns(row)), sum(not cells.is_blank(cell) for cell in row)

        return max(rows[:HEADER_WITHIN], key=likeness, default=())

    def why_not_found(self, rows: Rows) -> str:
        """What is wrong with rows in which no such table was found."""
        lacking = self.labels(self.lacking(self.columns(self.likeliest_header(rows))))
        wanted = ", ".join(self.labels(self.essential))
        if len(lacking) == len(self.essential):
            return f"there is no header row with the columns {wanted}"
        return f"the header row has no column {' or '.join(lacking)}. It needs {wanted}"

    def labels(self, names: Sequence[str]) -> list[str]:
        return [self.fields[name].label for name in names]


@dataclass
class TableRow:
    """A row under a header that holds anything at all."""

    place: Place
    cells: Sequence[object]
    #: Those that are not blank.
    filled: list[object]
    record: Record
    #: The cells of the user's own columns, by heading.
    own: dict[str, object] = field(default_factory=dict)

    def cell(self, column: int) -> object:
        return cells.at(self.cells, column)


@dataclass(frozen=True)
class FoundTable:
    """A header and the rows under it."""

    #: The file, the sheet or the range that it stands in.
    where: Place
    rows: Rows
    #: The index of the header row, or -1 if there is none.
    header: int
    columns: Mapping[str, int]
    #: The title of its sheet, in a workbook.
    title: str = ""

    def place(self, index: int) -> Place:
        return self.where.at_row(index + 1)

    def heading(self, column: int) -> str:
        """The text over a column; empty if there is none."""
        header = self.rows[self.header] if self.header >= 0 else ()
        cell = cells.at(header, column)
        return "" if cell is None else cells.tidy(str(cell))

    def body(self) -> Iterator[TableRow]:
        """The rows under the header, but for empty ones and repeated headers."""
        header = self._row(self.header).record if self.header >= 0 else None
        for index in range(self.header + 1, len(self.rows)):
            if not self.rows[index]:
                continue
            row = self._row(index)
            if float in map(type, row.filled) and any(map(cells.is_nan, row.record.values())):
                # To a script's Player it is a blank, but from a spreadsheet it is an error.
                raise ImpossibleNumber("nan is not a finite number").at(row.place)
            if row.filled and row.record != header:
                yield row

    def _row(self, index: int) -> TableRow:
        row = self.rows[index]
        filled = {column: cell for column, cell in enumerate(row) if not cells.is_blank(cell)}
        record = {name: filled[column] for name, column in self.columns.items() if column in filled}
        return TableRow(self.place(index), row, list(filled.values()), record)


def find_table(rows: Rows, kind: TableKind, where: Place, title: str = "") -> FoundTable | None:
    """The first table of this kind, if there is one."""
    for index, row in enumerate(rows[:HEADER_WITHIN]):
        columns = kind.columns(row)
        if kind.lacking(columns):
            continue
        table = FoundTable(where, rows, index, {name: at[0] for name, at in columns.items()}, title)
        for name, headed_so in columns.items():
            if len(headed_so) > 1:
                twice = f"two columns are headed {kind.fields[name].label}. Rename one"
                raise InputError(twice).at(table.place(index))
        return table
    return None
