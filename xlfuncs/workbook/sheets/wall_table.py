"""A table for the wall: a note, a header, and rows that are ruled only while they are in use."""

from collections.abc import Sequence
from dataclasses import dataclass

from xlsxwriter.utility import xl_col_to_name, xl_rowcol_to_cell

from xlfuncs import look
from xlfuncs.workbook.formulas.notation import Formula, quoted
from xlfuncs.workbook.formulas.status import FIX_THE_ERROR, unless_damaged
from xlfuncs.workbook.layout import WALL_HEADER_ROW
from xlfuncs.workbook.page import Page

#: What fits on an upright page at 11 points, and on one on its side.
PAGE_ROWS, WIDE_PAGE_ROWS = 44, 27


@dataclass(frozen=True)
class WallColumn:
    #: A formula, in our notation. It is blank for a column that is not in use.
    heading: str
    formula: Formula
    look: look.Column
    stored_heading: str = ""
    stored: Sequence[object] = ()


def always(
    heading: str, formula: Formula, column: look.Column, stored: Sequence[object] = ()
) -> WallColumn:
    """A column that is always in use."""
    return WallColumn(quoted(heading), formula, column, heading, stored)


@dataclass(frozen=True)
class WallTable:
    """Its sheet must be protected. The second column has something in each row that is used."""

    #: The hidden table that has a row for each of its rows.
    rows_of: str
    columns: Sequence[WallColumn]
    #: The formula of the line under the title.
    note: str = ""
    stored_note: str = ""
    #: None for all of them.
    printed_columns: int | None = None
    #: The first column, from 0.
    left: int = 0
    font_size: int = 11
    #: How many rows the first page has.
    page_rows: int = PAGE_ROWS
    #: Whether there are lines between the columns too.
    is_boxed: bool = True
    #: The row of its header.
    top: int = WALL_HEADER_ROW

    def write(self, page: Page) -> None:
        """The note and the table, as all that a sheet has under its title."""
        sheet, styles, first = page.sheet, page.styles, self._letter(1)
        note = unless_damaged(self.note, page.working.rescue)
        cells = f"{first}2:{self._letter(self.printed_columns or len(self.columns))}2"
        page.formula(cells, note, styles.wall_note, self.stored_note)
        tells_of_error = f'LEFT(${first}$2,{len(FIX_THE_ERROR)})="{FIX_THE_ERROR}"'
        styles.when(sheet, f"{first}2", tells_of_error, styles.alarm)
        sheet.set_row(1, 60)
        sheet.freeze_panes(self.top, 0)
        self.write_at_the_foot(page)

    def write_at_the_foot(self, page: Page) -> None:
        """The table alone, as the last thing on its sheet."""
        sheet, styles, top = page.sheet, page.styles, self.top
        first, last = self._letter(1), self._letter(len(self.columns))
        self._write_columns(page)
        bottom = top + page.working.tables[self.rows_of].rows
        is_in_use = f'{first}${top}<>""' if self.is_boxed else "TRUE"
        styles.when(sheet, f"{first}{top}:{last}{top}", is_in_use, styles.heading_in_use)
        is_used = f'AND({is_in_use},${self._letter(2)}{top + 1}<>"")'
        lines = styles.boxed if self.is_boxed else styles.ruled
        styles.when(sheet, f"{first}{top + 1}:{last}{bottom}", is_used, lines)
        sheet.set_row(top - 1, 20)
        sheet.set_margins(0.25, 0.25, 0.5, 0.5)
        sheet.set_footer("")
        page.print_the_pages_in_use(
            range(self.left, self.left + (self.printed_columns or len(self.columns))),
            range(top, bottom + 1),
            self.page_rows,
            self.left + len(self.columns),
            f'{self._letter(2)}{{row}}=""',
        )

    def _letter(self, number: int) -> str:
        """The letter of the table's first, second ... column."""
        return str(xl_col_to_name(self.left + number - 1))

    def _write_columns(self, page: Page) -> None:
        styles, top = page.styles, self.top
        page.widths([column.look.width for column in self.columns], self.left)
        for index, column in enumerate(self.columns, self.left):
            header = styles.plain(look.words(0, column.look.align), bold=True, shrink=True)
            corner = xl_rowcol_to_cell(top - 1, index)
            page.formula(corner, column.heading, header, column.stored_heading)
            is_bold = column.formula.name == "points"
            style = styles.plain(column.look, shrink=True, bold=is_bold, font_size=self.font_size)
            text = column.formula.text
            page.fill_down((top + 1, index), text, self.rows_of, style, column.stored)
