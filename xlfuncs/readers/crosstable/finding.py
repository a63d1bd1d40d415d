"""Finding crosstables among rows that also hold titles and notes.

The rows are gone through from the top. A header opens a table, and each row under it that looks
like a player's joins it. Other rows are remarks, and those above a header are that table's
preamble. A long table repeats its header on each printed page, so a table with the same header as
the one before is joined to it, unless its numbers start at 1 again.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from xlfuncs import limits
from xlfuncs.errors import InputError, Place
from xlfuncs.parser import accounting
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.rules import read_first_day
from xlfuncs.readers.crosstable import notation
from xlfuncs.readers.crosstable.header import Header, header_in, with_numbered_opponents
from xlfuncs.tournament.settings import System
from xlfuncs.values import cells, headings
from xlfuncs.values.cells import Rows

# What the lines above a crosstable say of its event.

#: Lines above the table that are not the event's name.
_NO_TITLE = re.compile(
    r"chess-results|swiss.?manager|https?:|^sep=|update|aktualis|actualiza|atualiza|mise à jour"
    r"|cross.?table|tabelle|cuadro|quadro|tabla|tabela|grille|tableau|ranking|^\W*$|^#",
    re.IGNORECASE,
)
_DAY = r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}"
#: Chess-Results has "Date : 2025/03/15 to 2025/03/16", and Vega "Rome - 15/03/2025, 16/03/2025".
_DATE_LINES = (
    re.compile(
        rf"^(?:{'|'.join(headings.DATE)})s?[ :]+(?P<first>{_DAY})(?:\D+(?P<last>{_DAY}))?",
        re.IGNORECASE,
    ),
    re.compile(rf"(?:^|- )(?P<first>{_DAY}) ?(?:[-,–]|to) ?(?P<last>{_DAY})$"),
)
_SPEED = re.compile(
    r"(?:time control|bedenkzeit|ritmo \w+ \w+|cadence) \((rapid|blitz)", re.IGNORECASE
)
_SYSTEMS = {
    System.SWISS: re.compile(
        r"swiss.system|\bswiss$|schweizer.system|suizo|suisse|zwitsers", re.IGNORECASE
    ),
    System.ROUND_ROBIN: re.compile(
        r"round.?robin|all.play.all|rundenturnier|vollrund", re.IGNORECASE
    ),
}


@dataclass(frozen=True)
class Preamble:
    title: str = ""
    #: The event's first and last day, as they are written, and where.
    first_day: str = ""
    last_day: str = ""
    place_of_days: str = ""
    time_control: str | None = None
    #: A word in a title is only a hint of it.
    system: System | None = None

    def with_row(self, row: Sequence[object], place: str) -> "Preamble":
        """This, with what one more row says."""
        filled = [cell for cell in row if not cells.is_blank(cell)]
        line = " ".join(map(_text, filled))
        if days := next(filter(None, (pattern.search(line) for pattern in _DATE_LINES)), None):
            first_day, last_day = days["first"], days["last"] or ""
            return replace(self, first_day=first_day, last_day=last_day, place_of_days=place)
        if speed := _SPEED.match(line):
            return replace(self, time_control=speed[1].lower())
        texts = [cell for cell in filled if isinstance(cell, str)]
        may_be_title = len(texts) == 1 and not _NO_TITLE.search(cells.tidy(texts[0]))
        named = (system for system, words in _SYSTEMS.items() if words.search(line))
        return replace(
            self,
            title=self.title or (cells.tidy(texts[0]) if may_be_title else ""),
            system=next(named, self.system),
        )


def _text(cell: object) -> str:
    return cells.tidy(cell) if isinstance(cell, str) else cells.shown(cell)


def read_preamble(draft: Draft, preamble: Preamble) -> None:
    """Add the event's name, date and time control to the draft."""
    draft.settings |= {"event": preamble.title, "time_control": preamble.time_control}
    if preamble.first_day:
        read_first_day(draft, preamble.first_day, preamble.place_of_days, preamble.last_day)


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
    preamble: Preamble
    header: Header
    #: Whether the columns were headed by the players' names or letters.
    is_headed_by_names: bool
    rows: list[PlayerRow] = field(default_factory=list)
    #: The rows that have a name and more, but are no player's.
    passed_over: list[PlayerRow] = field(default_factory=list)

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
        else:
            tables.append(part)
        limits.check(len(tables[-1].rows), limits.PLAYERS, "players", part.place)
    return tables or parts[-1:]


def _parts(sheet: PlacedRows) -> Iterator[Crosstable]:
    """Each header, with the players' rows under it."""
    part, preamble = None, Preamble()
    for index, row in enumerate(sheet.rows):
        if part is None and index > _FIRST_HEADER_WITHIN:
            return
        if not row:
            continue
        place = sheet.place(index)
        header = header_in(row)
        player = _player_row(part, PlayerRow(place, row)) if part and not header else None
        if part and player:
            part.rows.append(player)
            limits.check(len(part.rows), limits.PLAYERS, "players", place)
            # The sections of an event share its date, but not its title.
            preamble = replace(preamble, title="", system=None)
        elif table := _table_at(sheet, index, header, preamble):
            if part:
                yield part
            part = table
            preamble = replace(preamble, title="")
        else:
            preamble = preamble.with_row(row, place)
            if part and _holds_data(part, PlayerRow(place, row)):
                part.passed_over.append(PlayerRow(place, row))
    if part:
        yield part


def _table_at(
    sheet: PlacedRows, index: int, header: Header | None, preamble: Preamble
) -> Crosstable | None:
    """The table that this row heads, as yet with no players."""
    is_headed_by_names = header is None
    if header is None and index < _NAMED_GRID_WITHIN:
        header = header_in(with_numbered_opponents(sheet.rows, index) or ())
    if header is None:
        return None
    limits.check(len(header.results), limits.ROUNDS, "rounds", sheet.place(index))
    return Crosstable(sheet.place(index), preamble, header, is_headed_by_names)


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
    has_results = (
        is_of_a_grid or any(map(notation.is_game, filled)) or any(map(notation.is_bye, filled))
    )
    if table.is_headed_by_names and len(table.rows) < len(table.header.results):
        return row if has_name else None
    if accounting.is_summary(row[table.header.fields["name"]]) and not has_number:
        return None
    return row if sum((has_number, has_name, has_results)) >= 2 else None
