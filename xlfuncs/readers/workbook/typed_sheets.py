"""Finding what was typed on a workbook's sheets: tables, settings and prizes."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress

from xlfuncs.errors import InputError, Kind
from xlfuncs.parser import accounting
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.event_tables import SettingRow, setting_labelled
from xlfuncs.parser.prize_table import PRIZE_TABLE, read_prizes
from xlfuncs.parser.table import HEADER_WITHIN, FoundTable, TableKind, find_table
from xlfuncs.readers import splitting
from xlfuncs.readers.input_file import InputFile, is_our_report
from xlfuncs.readers.workbook.sheets import FORMAT_SHEET, Sheets, is_workbook, sheets_of
from xlfuncs.tournament.prizes import PrizeTable
from xlfuncs.tournament.settings import SETTINGS, USUAL_SETTINGS
from xlfuncs.values import cells, headings, names
from xlfuncs.values.cells import Rows

# The prize table on a workbook's sheet, where the list of winners may stand beside it.


def prizes_sheet_in(book: Sheets) -> str | None:
    """The title of the sheet Prizes, if there is one."""
    return next((title for title in book.titles if cells.bare(title) == "prizes"), None)


def prizes_on(book: Sheets, title: str) -> PrizeTable:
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
    for header, row in enumerate(rows[:HEADER_WITHIN]):
        if columns := _block_around_prize(row):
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


#: How the titles begin of the sheets that are worked out, by us or by a club.
_WORKED_OUT = ("calculator", "totals", "standings", "planner", "dp table", "report", "xlfuncs")
#: The sheets of our workbook that hold nothing of an event, but are typed into.
_FOR_PLAYERS = ("Calculator", "Totals")
#: The sheets that we have written. The others that are not read are the user's own.
_OURS = re.compile(
    r"calculator|totals|standings|dp table|xlfuncs.*|report (ratings|history|chart|notes)"
)
_MISTYPED = 0.8


def may_be_input(book: Sheets, title: str) -> bool:
    return not title.casefold().startswith(_WORKED_OUT) and not is_of_a_report(book, title)


def is_of_a_report(book: Sheets, title: str) -> bool:
    return is_our_report(str(row[0]) for row in book.rows(title)[:2] if row)


def titled(book: Sheets, *titles: str) -> list[str]:
    """The sheets that have one of these titles, in any letter case."""
    return [title for title in book.titles if title.strip().casefold() in titles]


def tables_on(book: Sheets, titles: Sequence[str], kind: TableKind) -> list[FoundTable]:
    """The table of this kind on each of these sheets that has one."""
    tables = (find_table(book.rows(title), kind, book.place(title), title) for title in titles)
    return [table for table in tables if table]


def only_table(book: Sheets, tables: Sequence[FoundTable], usual_title: str) -> FoundTable | None:
    if len(tables) > 1:
        raise InputError(
            f"the sheets {' and '.join(table.title for table in tables)} hold the same kind of "
            f"table. Name the one to use {usual_title}, and no other"
        ).at(book.name)
    return tables[0] if tables else None


def refuse_broken_table(book: Sheets, titles: Sequence[str], kind: TableKind) -> None:
    """Refuse a sheet that is titled for a table, and has only some of its headings."""
    for title in titles:
        if any(kind.columns(row) for row in book.rows(title)):
            cause, asks = accounting.table_not_found(kind, book.rows(title))
            raise InputError(cause, book.place(title)).asking(asks)


def solve(draft: Draft, book: Sheets, table: FoundTable, figures: Collection[str] = ()) -> None:
    """Give the columns that are read their formulas' results, and empty the computed ones.

    `figures` are the headings of the columns that our own workbook works out.
    """
    rows = book.rows(table.title)
    body = range(table.header + 1, len(rows))
    for index in body:
        book.solve(table.title, index, table.columns.values())
    for column in set(range(max(map(len, rows)))).difference(table.columns.values()):
        heading = table.heading(column)
        indexes = [index for index in body if column < len(rows[index])]
        if headings.key(heading) in headings.keys(tuple(figures)):
            for index in indexes:
                rows[index][column] = None
            continue
        formulas = [index for index in indexes if book.holds_formula(table.title, index, column)]
        if formulas:
            draft.own.left_behind.append(f'the formulas under "{heading}" on {table.title}')
        if accounting.is_harmless(heading):
            for index in formulas:
                rows[index][column] = None


def setting_rows(
    draft: Draft, book: Sheets, title: str, end: int | None = None
) -> list[SettingRow]:
    """Each label with the cell beside it, down to row `end`, unless the user overrides it."""
    pairs = []
    for index, row in enumerate(book.rows(title)[:end]):
        column = next((column for column, cell in enumerate(row) if cell is not None), len(row))
        if column + 1 >= len(row) or not isinstance(row[column], str):
            continue
        field = setting_labelled(row[column])
        if field and field.name in draft.overrides:
            continue
        if field and field.name in SETTINGS:
            book.solve(title, index, [column + 1])
        else:
            with suppress(InputError):  # The label decides what becomes of this row.
                book.solve(title, index, [column + 1])
        pairs.append(SettingRow(book.place(title).at_row(index + 1), row[column], row[column + 1]))
    return pairs


def settings_above(draft: Draft, book: Sheets, players: FoundTable) -> list[SettingRow]:
    """The settings above a player list. Titles and remarks there are harmless.

    A mistyped label counts too, and is then refused: its value would otherwise be lost.
    """

    def is_mistyped(label: object) -> bool:
        return any(
            names.are_alike(str(label).casefold(), name, _MISTYPED) for name in USUAL_SETTINGS
        )

    rows = setting_rows(draft, book, players.title, players.header)
    return [row for row in rows if setting_labelled(row.label) or is_mistyped(row.label)]


def read_prizes_and_account(draft: Draft, book: Sheets, read: Collection[str]) -> None:
    """Add the prizes, and then name the sheets that hold data and are not among those `read`."""
    prizes = prizes_sheet_in(book)
    if prizes:
        try:
            draft.prizes = prizes_on(book, prizes)
        except InputError as error:
            sequel = "No prizes are shared out until that is fixed."
            draft.notes += [error.as_note(Kind.PRIZE_TABLE, sequel)]
        if typed_prizes := prize_block(book, prizes):
            draft.own.sheets["Prizes"] = typed_prizes
        else:
            draft.own.left_behind.append(f'the sheet "{prizes}"')
    if FORMAT_SHEET in book.titles:
        draft.own.sheets |= {
            title: book.rows(title) for title in _FOR_PLAYERS if title in book.titles
        }
    draft.own.is_from_a_workbook = True
    others = [title for title in book.titles if title not in (*read, prizes)]
    with_data = [
        title
        for title in others
        if may_be_input(book, title)
        and any(not cells.is_blank(cell) for row in book.rows(title) for cell in row)
    ]
    accounting.note_unread_sheets(draft, book.name, with_data)
    draft.own.left_behind += [
        f'the sheet "{title}"'
        for title in others
        if title in with_data or not (may_be_input(book, title) or _is_ours(book, title))
    ]


def _is_ours(book: Sheets, title: str) -> bool:
    is_our_file = FORMAT_SHEET in book.titles or "Report Ratings" in book.titles
    return is_our_file and bool(_OURS.fullmatch(title.casefold()))


# The prize table in a text file or a workbook.


def prizes_in_file(file: InputFile) -> PrizeTable:
    """The prizes in a file. In a workbook they are on the sheet Prizes, or else on the first."""
    if not is_workbook(file):
        rows = splitting.rows_of(file.short_lines, file.name, _known_headings)
        return read_prizes(rows, file.name)
    book = sheets_of(file)
    return prizes_on(book, prizes_sheet_in(book) or book.titles[0])


def _known_headings(row: Sequence[str]) -> int:
    return len(PRIZE_TABLE.columns(row))
