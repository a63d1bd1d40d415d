"""Finding crosstables among rows that also hold titles and notes.

The rows are gone through from the top. A header opens a table, and each row under it that looks
like a player's joins it. Other rows are remarks, and those above a header are that table's
preamble. A long table repeats its header on each printed page, so a table with the same header as
the one before is joined to it, unless its numbers start at 1 again.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from xlfuncs import limits
from xlfuncs.errors import InputError, Place
from xlfuncs.parser import accounting
from xlfuncs.readers.crosstable import notation
from xlfuncs.readers.crosstable.header import Header, header_in, with_numbered_opponents
from xlfuncs.readers.crosstable.preamble import Preamble, Remark, preambles
from xlfuncs.values import cells
from xlfuncs.values.cells import Rows

#: A saved page has many rows of menus and links above its table.
_FIRST_HEADER_WITHIN = 2000
#: A grid that is headed by names is looked for in so many rows.
_NAMED_GRID_WITHIN = 200
_NUMBER_OR_RANK = re.compile(r"=? ?(?P<number>[1-9][0-9]{0,4})(?:[.,]0?| ?=| ?- ?[0-9]+\.?)?")


@dataclass(frozen=True)
class PlacedRows:
    """The rows of a sheet, a text or a page."""

    rows: Rows
    #: Gives the place of the row with this index, for a message.
    place: Callable[[int], Place]
    title: str = ""


def numbered(rows: Rows, where: Place, title: str = "") -> PlacedRows:
    """Rows whose places are their numbers in a file or a sheet."""
    return PlacedRows(rows, lambda index: where.at_row(index + 1), title)


@dataclass
class PlayerRow:
    place: Place
    cells: Sequence[object]
    #: The squeezed text for each round, or for each opponent in a grid.
    results: Sequence[str] = ()

    def __getitem__(self, column: int) -> object:
        return cells.at(self.cells, column)

    def number(self, column: int) -> int | None:
        """The number in a cell such as 7, "7." or, for a shared rank, "=7" and "7-9"."""
        cell = self[column]
        typed = cell if isinstance(cell, str) else cells.shown(cell)
        match = _NUMBER_OR_RANK.fullmatch(cells.plain(typed))
        return int(match["number"]) if match else None


@dataclass
class Crosstable:
    #: The header's place.
    place: Place
    #: The rows between this table and the one before.
    above: Sequence[Remark]
    header: Header
    #: Whether the columns were headed by the players' names or letters.
    is_headed_by_names: bool
    rows: list[PlayerRow] = field(default_factory=list)
    #: The rows that have a name and more, but are no player's.
    passed_over: list[PlayerRow] = field(default_factory=list)
    #: Where a table of another kind starts under it.
    next_table: str = ""
    preamble: Preamble = field(default_factory=Preamble)

    def own_number(self, row: PlayerRow) -> int | None:
        return row.number(self.header.numbers[0]) if self.header.numbers else None


def crosstables_in(sheet: PlacedRows) -> list[Crosstable]:
    """The tables that have players. If none has, the last header stands for an empty one."""
    parts = list(_parts(sheet))
    tables: list[Crosstable] = []
    for part in parts:
        if not part.rows:
            continue
        if tables and part.header == tables[-1].header and part.own_number(part.rows[0]) != 1:
            tables[-1].rows += part.rows
            tables[-1].passed_over += part.passed_over
            tables[-1].next_table = part.next_table
        else:
            tables.append(part)
        limits.check(len(tables[-1].rows), limits.PLAYERS, "players", part.place)
    for table, preamble in zip(tables, preambles([table.above for table in tables]), strict=True):
        table.preamble = preamble
    return tables or parts[-1:]


def _parts(sheet: PlacedRows) -> Iterator[Crosstable]:
    """Each header, with the players' rows under it."""
    part = None
    remarks: list[Remark] = []
    for index, row in enumerate(sheet.rows):
        if part is None and index > _FIRST_HEADER_WITHIN:
            return
        if all(map(cells.is_blank, row)):
            continue
        place = sheet.place(index)
        header = header_in(row)
        if part and remarks and not header:
            _end_if_numbered_anew(part, PlayerRow(place, row), remarks[-1])
        open_part = part if part and not part.next_table else None
        if open_part and not header and (player := _player_row(open_part, PlayerRow(place, row))):
            open_part.rows.append(player)
            limits.check(len(open_part.rows), limits.PLAYERS, "players", place)
            remarks = []
        elif table := _table_at(sheet, index, header, list(remarks)):
            if part:
                yield part
            part = table
        else:
            remarks.append(Remark.of(row, place))
            if open_part and _holds_data(open_part, PlayerRow(place, row)):
                open_part.passed_over.append(PlayerRow(place, row))
    if part:
        yield part


def _end_if_numbered_anew(table: Crosstable, row: PlayerRow, above: Remark) -> None:
    """After a heading, a number that comes again shows another table, such as the pairings."""
    number = table.own_number(row)
    if number and len(table.rows) > 1 and not table.next_table:
        taken = {table.own_number(earlier) for earlier in table.rows}
        if number in taken and number != table.own_number(table.rows[-1]):
            table.next_table = above.place
            table.passed_over = [other for other in table.passed_over if other.place != above.place]


def _table_at(
    sheet: PlacedRows, index: int, header: Header | None, above: Sequence[Remark]
) -> Crosstable | None:
    """The table that this row heads, as yet with no players."""
    is_headed_by_names = header is None
    if header is None and index < _NAMED_GRID_WITHIN:
        header = header_in(with_numbered_opponents(sheet.rows, index) or ())
    if header is None:
        return None
    limits.check(len(header.results), limits.ROUNDS, "rounds", sheet.place(index))
    return Crosstable(sheet.place(index), above, header, is_headed_by_names)


def _holds_data(table: Crosstable, row: PlayerRow) -> bool:
    name = row[table.header.fields["name"]]
    is_wide = len(row.cells) > table.header.results[0].start
    filled = sum(not cells.is_blank(cell) for cell in row.cells)
    return is_wide and filled > 1 and not cells.is_blank(name) and not accounting.is_summary(name)


def _player_row(table: Crosstable, row: PlayerRow) -> PlayerRow | None:
    """The row with its results, if it has at least two of a number, a name and a result."""
    has_number = table.own_number(row) is not None
    has_name = not cells.is_blank(row[table.header.fields["name"]])
    try:
        row.results = [notation.squeezed(row[at] for at in span) for span in table.header.results]
    except InputError as error:
        if has_number:
            raise error.at(row.place) from None
        return None
    filled = [typed for typed in row.results if typed]
    is_of_a_grid = bool(filled) and all(map(notation.is_grid_cell, filled))
    has_games = any(map(notation.is_game, filled))
    has_results = is_of_a_grid or has_games or any(map(notation.is_bye, filled))
    if table.is_headed_by_names and len(table.rows) < len(table.header.results):
        return row if has_name else None
    if accounting.is_summary(row[table.header.fields["name"]]) and not (has_number or has_games):
        return None
    return row if sum((has_number, has_name, has_results)) >= 2 else None
