"""The prize table in a text file or a workbook."""

from collections.abc import Sequence

from xlfuncs.parser.prize_table import PRIZE_TABLE, read_prizes
from xlfuncs.readers import splitting
from xlfuncs.readers.input_file import InputFile
from xlfuncs.readers.workbook import reader as workbook
from xlfuncs.readers.workbook.opening import sheets_of
from xlfuncs.readers.workbook.prize_sheet import prizes_on, prizes_sheet_in
from xlfuncs.tournament.prizes import Prize


def prizes_in_file(file: InputFile) -> Sequence[Prize]:
    """The prizes in a file. In a workbook they are on the sheet Prizes, or else on the first."""
    if not workbook.recognises(file):
        rows = splitting.rows_of(file.short_lines, file.name, _known_headings)
        return read_prizes(rows, file.name)
    book = sheets_of(file)
    return prizes_on(book, prizes_sheet_in(book) or book.titles[0])


def _known_headings(row: Sequence[str]) -> int:
    return len(PRIZE_TABLE.columns(row))
