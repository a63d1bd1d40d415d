"""A player's own games from a file: our workbook, any such log, or their games in a PGN file."""

import os
from typing import TYPE_CHECKING, Any

from xlfuncs.club.own_rating import OwnLog, RatedMonth, rated_months
from xlfuncs.errors import InputError, Place, warn_a_script
from xlfuncs.figures.tables import Table
from xlfuncs.functions.calling.ranges import as_grid
from xlfuncs.parser import accounting
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.event_tables import setting_rows_in
from xlfuncs.parser.own_log import FIGURES, OWN_LOG, log_table_in, my_settings, read_log
from xlfuncs.readers import splitting
from xlfuncs.readers.input_file import InputFile, check_widths
from xlfuncs.readers.pgn import own_games
from xlfuncs.readers.pgn import reader as pgn
from xlfuncs.readers.workbook import typed_sheets
from xlfuncs.readers.workbook.sheets import (
    FORMAT_SHEET,
    Sheets,
    UnsolvedFormula,
    format_version,
    is_workbook,
    sheets_in_memory,
    sheets_of,
)
from xlfuncs.values import cells

if TYPE_CHECKING:
    from collections.abc import Iterable

    from xlfuncs.readers.reading import Readable

#: The sheets of our workbook that only show figures or help.
_SHOWN = ("start", "my rating", "insights")


def monthly_rating(
    log: "Readable | Iterable[Iterable[object]]",
    born: object = None,
    rated_games: object = None,
    peak: object = None,
    *,
    name: object = None,
    encoding: str | None = None,
) -> Table[RatedMonth]:
    """A player's ratings month by month, from a log with Date, Opponent, Result and Rating.

    The log is rows under a header, a DataFrame, a workbook or a file. `born`, `rated_games` and
    `peak` are what K goes by, and the last two are for standard games before the log. In a PGN
    file, or a log with a column Player, `name` says whose games count.
    """
    given = {"born": born, "rated_games": rated_games, "peak": peak}
    read = _log_in(log, cells.text(name), encoding)
    warn_a_script(read.notes)
    return rated_months(read, given)


def _log_in(source: Any, name: str | None, encoding: str | None) -> OwnLog:
    if sheets := sheets_in_memory(source):
        return _on_sheets(sheets, name)
    if not isinstance(source, str | os.PathLike) and not hasattr(source, "read"):
        return read_log(log_table_in(as_grid(cells.from_script(source)), Place("Log")), name)
    file = InputFile.of(source, encoding)
    if is_workbook(file):
        return _on_sheets(sheets_of(file), name)
    if pgn.recognises(file):
        return own_games.log_of(pgn.games_of(file), name, file.name)
    rows = splitting.rows_of(file.short_lines, file.name, lambda row: len(OWN_LOG.columns(row)))
    table = log_table_in(rows, file.name)
    check_widths(table)
    return read_log(table, name)


def _on_sheets(book: Sheets, name: str | None) -> OwnLog:
    """The games on every sheet that has a log, as where each year has one."""
    if FORMAT_SHEET in book.titles:
        format_version(book)
    shown = typed_sheets.titled(book, *_SHOWN) if FORMAT_SHEET in book.titles else []
    inputs = [title for title in book.titles if typed_sheets.may_be_input(book, title)]
    tables = typed_sheets.tables_on(book, inputs, OWN_LOG)
    if not tables:
        likeliest = (typed_sheets.titled(book, "my games") or book.titles)[0]
        raise InputError(OWN_LOG.why_not_found(book.rows(likeliest)), book.place(likeliest))
    log, draft = OwnLog(), Draft()
    for table in tables:
        typed_sheets.solve(draft, book, table, FIGURES)
        for row in book.rows(table.title):  # What else is worked out is no part of the log.
            row[:] = [None if isinstance(cell, UnsolvedFormula) else cell for cell in row]
        part = read_log(table, name)
        log.games += part.games
        log.settings |= part.settings
        log.notes += part.notes
    of_settings = typed_sheets.titled(book, "me", "settings")
    for title in of_settings:
        for index in range(len(book.rows(title))):
            book.solve(title, index, [1])
        log.settings |= my_settings(setting_rows_in(book.rows(title), book.place(title)))
    read = [*shown, *of_settings, *(table.title for table in tables)]
    unread = [title for title in inputs if title not in read and any(map(any, book.rows(title)))]
    accounting.note_unread_sheets(draft, book.name, unread)
    log.notes += draft.notes
    return log
