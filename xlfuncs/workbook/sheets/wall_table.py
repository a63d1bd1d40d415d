"""A table for the wall: a note, a header, and rows that are ruled only while they are in use."""

from collections.abc import Sequence
from dataclasses import dataclass

from xlsxwriter.utility import quote_sheetname, xl_col_to_name, xl_range_abs, xl_rowcol_to_cell

from xlfuncs import look
from xlfuncs.workbook.formulas.notation import Formula, quoted
from xlfuncs.workbook.formulas.status import FIX_THE_ERROR, unless_damaged
from xlfuncs.workbook.layout import WALL_HEADER_ROW
from xlfuncs.workbook.page import Page

#: What fits on an upright page at 11 points, and on one on its side.
PAGE_ROWS, WIDE_PAGE_ROWS = 44, 27
#: The columns between a table and its printed margin, which leave room for a remark beside it.
_BESIDE = 5
_NARROW = 0.2
#: Text that cannot be seen, and is wider than a narrow column.
_BLANKS = " " * 8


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
    note: str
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

    def write(self, page: Page) -> None:
        sheet, styles, top = page.sheet, page.styles, WALL_HEADER_ROW
        first, last = self._letter(1), self._letter(len(self.columns))
        printed = self.printed_columns or len(self.columns)
        note = unless_damaged(self.note)
        page.formula(f"{first}2:{self._letter(printed)}2", note, styles.wall_note, self.stored_note)
        tells_of_error = f'LEFT(${first}$2,{len(FIX_THE_ERROR)})="{FIX_THE_ERROR}"'
        styles.when(sheet, f"{first}2", tells_of_error, styles.alarm)
        self._write_columns(page)
        bottom = top + page.working.tables[self.rows_of].rows
        is_in_use = f'{first}${top}<>""' if self.is_boxed else "TRUE"
        styles.when(sheet, f"{first}{top}:{last}{top}", is_in_use, styles.heading_in_use)
        is_used = f'AND({is_in_use},${self._letter(2)}{top + 1}<>"")'
        lines = styles.boxed if self.is_boxed else styles.ruled
        styles.when(sheet, f"{first}{top + 1}:{last}{bottom}", is_used, lines)
        sheet.set_row(1, 60)
        sheet.set_row(top - 1, 20)
        sheet.freeze_panes(top, 0)
        sheet.set_margins(0.25, 0.25, 0.5, 0.5)
        sheet.set_footer("")
        self._print_the_pages_in_use(page, printed, bottom)

    def _print_the_pages_in_use(self, page: Page, printed: int, bottom: int) -> None:
        """Print every row, and in Calc no page after the last that is used.

        Calc leaves out an empty page, but a formula that shows nothing is not empty. So after the
        first page the print area is only a narrow, empty margin, and the table is printed as the
        columns that are repeated beside it. Blanks spill into the margin in each row that is used,
        which makes its page count. Excel prints the spare pages too. Its own cure, a print area
        that is a formula, turns into a fixed one in Page Setup, and would leave late entries off.
        """
        sheet, right = page.sheet, self.left + printed - 1
        first_page = min(bottom, WALL_HEADER_ROW + self.page_rows)
        areas = [xl_range_abs(0, self.left, first_page - 1, right)]
        sheet.repeat_rows(WALL_HEADER_ROW - 1)
        if first_page < bottom:
            blanks = self.left + len(self.columns) + _BESIDE
            # A margin of one column would always fit, so Calc would not shrink a wide table.
            page.widths([_NARROW] * 3, blanks)
            for row in range(first_page, bottom):
                formula = f'=IF({self._letter(2)}{row + 1}="","","{_BLANKS}")'
                sheet.write_formula(row, blanks, formula, None, "")
            areas.append(xl_range_abs(first_page, blanks + 1, bottom - 1, blanks + 2))
            sheet.repeat_columns(self.left, right)
        sheet.print_area_range = ",".join(f"{quote_sheetname(sheet.name)}!{area}" for area in areas)

    def _letter(self, number: int) -> str:
        """The letter of the table's first, second ... column."""
        return str(xl_col_to_name(self.left + number - 1))

    def _write_columns(self, page: Page) -> None:
        styles, top = page.styles, WALL_HEADER_ROW
        page.widths([column.look.width for column in self.columns], self.left)
        for index, column in enumerate(self.columns, self.left):
            header = styles.plain(look.words(0, column.look.align), bold=True, shrink=True)
            corner = xl_rowcol_to_cell(top - 1, index)
            page.formula(corner, column.heading, header, column.stored_heading)
            is_bold = column.formula.name == "points"
            style = styles.plain(column.look, shrink=True, bold=is_bold, font_size=self.font_size)
            text = column.formula.text
            page.fill_down((top + 1, index), text, self.rows_of, style, column.stored)
