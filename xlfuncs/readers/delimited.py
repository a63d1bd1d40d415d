"""Text with a table in it: a list of games or of players, or a crosstable."""

from collections.abc import Sequence

from xlfuncs.parser import accounting
from xlfuncs.parser.clubs.tables import CLUB_GAMES
from xlfuncs.parser.table import HEADER_WITHIN, Table, find_table
from xlfuncs.readers import player_list, splitting
from xlfuncs.readers.choice import EventInFile
from xlfuncs.readers.club_events import club_event
from xlfuncs.readers.crosstable import header
from xlfuncs.readers.crosstable import reader as crosstable
from xlfuncs.readers.crosstable.finding import numbered
from xlfuncs.readers.input_file import InputFile
from xlfuncs.readers.refusals import is_our_report, our_report, too_many_cells, unknown_format
from xlfuncs.values import cells


def recognises(file: InputFile) -> bool:
    return bool(file.short_lines)


def events(file: InputFile) -> list[EventInFile]:
    if is_our_report(file.short_lines[:HEADER_WITHIN]):
        raise our_report(file.name)

    def fit(row: Sequence[str]) -> int:
        """How many headings of one kind of table a row has."""
        own = file.own_headings.in_row(row)
        return max(len(CLUB_GAMES.columns(own)), header.fit(own), player_list.fit(own))

    rows = file.with_own_headings(splitting.rows_of(file.short_lines, file.name, fit))
    if games := find_table(rows, CLUB_GAMES, file.name):
        _check_widths(games)
        return [club_event(None, [games])]
    if separated := crosstable.events([numbered(rows, file.name)]):
        return separated
    aligned_rows = splitting.aligned_rows(
        file.short_lines, lambda row: header.header_in(file.own_headings.in_row(row))
    )
    if aligned := crosstable.events([numbered(file.with_own_headings(aligned_rows), file.name)]):
        return aligned
    if players := player_list.table_in(rows, file.name):
        _check_widths(players)
        return [club_event(players, [])]
    crosstable.refuse_lookalikes([numbered(rows, file.name)])
    raise unknown_format(file.name, accounting.table_not_found(CLUB_GAMES, rows))


def _check_widths(table: Table) -> None:
    """A cell too many means that a comma has split a value, and moved the rest along."""
    width = len(table.rows[table.header] if table.header >= 0 else table.columns)
    for index in range(table.header + 1, len(table.rows)):
        if not all(map(cells.is_blank, table.rows[index][width:])):
            raise too_many_cells(table.place(index))
