"""The prize table on a workbook's sheet, where the list of winners may stand beside it."""

from collections.abc import Sequence

from xlfuncs.parser.prize_table import read_prizes
from xlfuncs.parser.table import HEADER_WITHIN
from xlfuncs.readers.workbook.sheets import Sheets
from xlfuncs.tournament.prizes import Prize
from xlfuncs.values import cells
from xlfuncs.values.cells import Rows


def prizes_sheet_in(book: Sheets) -> str | None:
    """The title of the sheet Prizes, if there is one."""
    return next((title for title in book.titles if cells.bare(title) == "prizes"), None)


def prizes_on(book: Sheets, title: str) -> tuple[Prize, ...]:
    """The prizes in the block of columns that has the heading Prize."""
    rows = book.rows(title)
    if block := _block(rows):
        header, columns = block
        for index in range(header + 1, len(rows)):
            book.solve(title, index, columns)
        rows = [row[columns.start : columns.stop] for row in rows]
    return read_prizes(rows, book.place(title))


def prize_block(book: Sheets, title: str) -> Rows:
    """The prize table as it was typed, from its header down, whether or not it can be read."""
    rows = book.rows(title)
    header, columns = _block(rows) or (len(rows), range(0))
    return [row[columns.start : columns.stop] for row in rows[header:]]


def _block(rows: Rows) -> tuple[int, range] | None:
    """The header's index, and the table's columns."""
    for header, headings in enumerate(rows[:HEADER_WITHIN]):
        if columns := _block_around_prize(headings):
            return header, columns
    return None


def _block_around_prize(headings: Sequence[object]) -> range | None:
    """The columns between the blank headings on either side of Prize, if the row has it."""
    words = ["" if cells.is_blank(heading) else cells.bare(str(heading)) for heading in headings]
    if "prize" not in words:
        return None
    start = stop = words.index("prize")
    while start > 0 and words[start - 1]:
        start -= 1
    while stop < len(words) and words[stop]:
        stop += 1
    return range(start, stop) if stop - start > 1 else None
