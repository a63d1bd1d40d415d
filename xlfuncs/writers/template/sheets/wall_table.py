"""A table for the wall: a note, a header, and rows that are ruled only while they are in use."""

from collections.abc import Sequence
from dataclasses import dataclass

from xlsxwriter.utility import xl_col_to_name, xl_rowcol_to_cell

from xlfuncs import look
from xlfuncs.writers.template.formulas.event.status import FIX_THE_ERROR
from xlfuncs.writers.template.formulas.notation import Formula, quoted
from xlfuncs.writers.template.layout import WALL_HEADER_ROW
from xlfuncs.writers.template.sheets.page import Page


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
    #: The hidden table that has a row for each of its rows.
    rows_of: str
    columns: Sequence[WallColumn]
    #: The formula of the line under the title.
    note: str
    printed_rows: int
    #: None for all of them.
    printed_columns: int | None = None
    stored_note: str = ""
    #: The first column, from 0.
    left: int = 0

    def write(self, page: Page) -> None:
        sheet, styles, top = page.sheet, page.styles, WALL_HEADER_ROW
        first, last = self._letter(1), self._letter(len(self.columns))
        last_printed = self._letter(self.printed_columns or len(self.columns))
        page.formula(f"{first}2:{last_printed}2", self.note, styles.wall_note, self.stored_note)
        tells_of_error = f'LEFT(${first}$2,{len(FIX_THE_ERROR)})="{FIX_THE_ERROR}"'
        styles.when(sheet, f"{first}2", tells_of_error, styles.alarm)
        self._write_columns(page)
        bottom = top + page.working.tables[self.rows_of].rows
        has_heading = f'{first}${top}<>""'
        styles.when(sheet, f"{first}{top}:{last}{top}", has_heading, styles.heading_in_use)
        is_used = f'AND({has_heading},${self._letter(2)}{top + 1}<>"")'
        styles.when(sheet, f"{first}{top + 1}:{last}{bottom}", is_used, styles.boxed)
        sheet.set_row(1, 45)
        sheet.set_row(top - 1, 20)
        sheet.freeze_panes(top, 0)
        sheet.repeat_rows(top - 1)
        sheet.set_margins(0.3, 0.3, 0.5, 0.5)
        sheet.set_footer("")
        sheet.print_area(f"{first}1:{last_printed}{top + self.printed_rows}")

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
            style = styles.plain(column.look, shrink=True, bold=column.formula.name == "points")
            text = column.formula.text
            page.fill_down((top + 1, index), text, self.rows_of, style, column.stored)
