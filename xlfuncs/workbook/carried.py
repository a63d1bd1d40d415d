"""What a user typed besides the event, which goes from the old file into a new workbook."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from xlfuncs.errors import Place
from xlfuncs.parser.table import FoundTable, TableKind, find_table
from xlfuncs.tournament.model import OwnCells, Tournament, source_of
from xlfuncs.values import cells, headings
from xlfuncs.values.fields import Field
from xlfuncs.values.words import some_of
from xlfuncs.workbook.layout import InputSheet

#: So many of the things that are left behind are named.
_MOST_NAMED = 30


class Carried:
    """Hands out what was typed, and keeps count of what it cannot."""

    def __init__(self, event: Tournament) -> None:
        self._source = source_of(event)
        self.own = self._source.own
        self._left_behind = list(self.own.left_behind)

    def rows(
        self, title: str, kind: TableKind, room: int, figures: Iterable[str] = ()
    ) -> list[dict[str, object]] | None:
        """The typed cells of a small sheet's table, by field. None if there was no such table.

        `figures` are the headings of its columns that are worked out.
        """
        table = find_table(self.own.sheets.get(title, []), kind, Place(f"sheet {title}"))
        if table is None:
            if title in self.own.sheets:
                self._left_behind.append(f'the sheet "{title}"')
            return None
        self._leave_own_columns(title, table, figures)
        typed = [
            {
                name: self._value(row[column], table.place(index))
                for name, column in table.columns.items()
                if column < len(row)
            }
            for index, row in enumerate(table.rows)
            if index > table.header
        ]
        while typed and all(cell is None for cell in typed[-1].values()):
            typed.pop()
        if len(typed) > room:
            self._left_behind.append(f"the rows of {title} after the first {room}")
        return typed[:room]

    def _leave_own_columns(self, title: str, table: FoundTable, figures: Iterable[str]) -> None:
        known = headings.keys(tuple(figures))
        for column in range(len(table.rows[table.header])):
            heading = table.heading(column)
            if (
                heading
                and column not in table.columns.values()
                and headings.key(heading) not in known
            ):
                self._left_behind.append(f'the column "{heading}" on {title}')

    def inputs(self, title: str, under: str, labels: Mapping[str, str]) -> dict[str, object] | None:
        """What stands beside these labels, by name, in the block that is headed `under`."""
        rows = self.own.sheets.get(title, [])
        corners = ((top, row.index(under)) for top, row in enumerate(rows) if under in row)
        top, left = next(corners, (None, 0))
        if top is None:
            return None
        typed: dict[str, object] = {}
        for number, row in enumerate(rows[top + 1 :], top + 2):
            label, cell = cells.at(row, left), cells.at(row, left + 1)
            for name in labels.keys() - typed.keys():
                if _without_hint(label) == _without_hint(labels[name]):
                    typed[name] = self._value(cell, f"sheet {title}, row {number}")
        return typed

    def _value(self, cell: object, place: str) -> object:
        if cells.is_typed(cell):
            return cell
        if not cells.is_blank(cell):
            self._left_behind.append(f"the formula on {place}")
        return None

    def notes(self) -> list[str]:
        """What the new workbook lacks, and where it still is."""
        old = self._source.file or "the old workbook"
        things = list(dict.fromkeys(self._left_behind))
        notes = []
        if things:
            notes.append(f"Not carried over, and still in {old}: {some_of(things, _MOST_NAMED)}.")
        if self.own.is_from_a_workbook:
            notes.append(f"Colours, comments and anything typed outside the tables stay in {old}.")
        return notes


def _without_hint(label: object) -> str:
    """A label such as "K (may stay empty)" as every format of the workbook has it."""
    return str(label).partition(" (")[0]


def kind_of(layout: InputSheet) -> TableKind:
    """A small sheet's table as it is looked for: by the headings of its typed columns."""
    fields = {name: Field(layout.headings[name], cells.text) for name in layout.typed}
    return TableKind(fields, (layout.anchor,))


def with_own_columns(
    layout: InputSheet, rows: Sequence[OwnCells]
) -> tuple[InputSheet, list[OwnCells]]:
    """The sheet with the user's own columns at its right, and their cells by field.

    A heading that the sheet has already is marked as the user's own.
    """
    labels = dict(layout.headings)
    field_of = {}
    for heading in dict.fromkeys(heading for row in rows for heading in row):
        label = heading
        while cells.bare(label) in map(cells.bare, labels.values()):
            label += headings.OWN
        field_of[heading] = f"own {label}"
        labels[field_of[heading]] = label
    wider = replace(layout, headings=labels, typed=(*layout.typed, *field_of.values()))
    return wider, [{field_of[heading]: cell for heading, cell in row.items()} for row in rows]
