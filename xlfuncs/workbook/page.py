"""One visible sheet, and the parts that several of them have."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time

from xlsxwriter.format import Format
from xlsxwriter.utility import quote_sheetname, xl_col_to_name, xl_range, xl_range_abs

from xlfuncs import look
from xlfuncs.values.cells import is_date_or_time
from xlfuncs.workbook.formulas.entries import WARNING
from xlfuncs.workbook.formulas.status import NO_ERRORS, unless_damaged
from xlfuncs.workbook.formulas.working import Working
from xlfuncs.workbook.layout import InputSheet
from xlfuncs.workbook.styles import Styles

#: What one row holds, by field: typed values, and the results to store with formulas.
Row = Mapping[str, object]

_FROZEN = "The formulas on this sheet were replaced by values. Press Undo."
#: What a protected sheet still allows, besides typing in its yellow cells.
_ALLOWED = {"format_cells": True, "format_columns": True, "format_rows": True}
#: The columns between a table and its printed margin, which leave room for a remark beside it.
_BESIDE = 5
_NARROW = 0.2
#: Text that cannot be seen, and is wider than a narrow column.
_BLANKS = " " * 8


def text(width: float, align: str = "left") -> look.Column:
    """A column formatted as Text, so that 1-0 does not become a date, nor a name a formula."""
    return look.Column(width, look.TEXT, align)


def number(width: float, align: str = "right") -> look.Column:
    """A column for typed numbers, which shows them as they were typed."""
    return look.words(width, align)


class Page:
    """A formula's stored result is what a preview shows. With none, it is worked out on opening."""

    def __init__(
        self, styles: Styles, working: Working, name: str, *, landscape: bool = False
    ) -> None:
        self.styles, self.working = styles, working
        self.sheet = styles.sheet(name, landscape=landscape)
        self._is_protected = False

    def protect(self, **allowed: bool) -> None:
        """Refuse all changes but those in the yellow cells. There is no password."""
        self.sheet.protect("", _ALLOWED | allowed)
        self._is_protected = True

    def _refuse_typing(self, cells: str) -> None:
        """Guard formulas on a sheet that must stay free to sort and to insert into."""
        if not self._is_protected:
            options = {
                **{"validate": "length", "criteria": "<", "value": 0},
                "error_title": "Not for typing",
                "error_message": "This cell works itself out. Type in the yellow cells.",
            }
            self.sheet.data_validation(cells, options)

    def widths(self, widths: Sequence[float], first: int = 0) -> None:
        for index, width in enumerate(widths, first):
            self.sheet.set_column(index, index, width)

    def formula(self, cells: str, formula: str, style: Format, stored: object = "") -> None:
        """Write a formula, in our notation, into one cell or a range that is merged for it."""
        if ":" in cells:
            self.sheet.merge_range(cells, "", style)
        corner = cells.partition(":")[0]
        self.sheet.write_formula(corner, self.working.formula(formula), style, _stored(stored))
        self._refuse_typing(cells)

    def title(self, event: str | None, subject: str, cell: str = "A1") -> None:
        """The event's name and the sheet's subject, or else the sheet's name."""
        name = self.sheet.name
        formula = f'IF([event_entry]="", "{name}", [event_entry] & ": {subject}")'
        self.formula(cell, formula, self.styles.title, f"{event}: {subject}" if event else name)

    def hint(self, cells: str, sentences: str) -> None:
        self.sheet.merge_range(cells, sentences, self.styles.remark)

    def status(self, cells: str) -> None:
        """It starts in a column that the working does not read, or it would depend on itself.

        It is red unless it says that all is well, and so also if it shows an error value.
        """
        styles, corner = self.styles, cells.partition(":")[0]
        style = styles.of(
            font_color=look.BAD, bg_color=look.BAD_FILL, text_wrap=True, indent=1, align="left"
        )
        self.formula(
            cells, unless_damaged("[status] & [opened]", self.working.rescue), style, NO_ERRORS
        )
        fixed = f"${corner[0]}${corner[1:]}"
        frozen = styles.overlay(num_format=f';;;"{_FROZEN}"')
        styles.when(self.sheet, cells, f"NOT(_xlfn.ISFORMULA({fixed}))", frozen)
        is_sound = f'LEFT({fixed},{len(NO_ERRORS)})="{NO_ERRORS}"'
        has_warning = f'AND({is_sound},ISNUMBER(FIND(" warning",{fixed})))'
        styles.when(self.sheet, cells, has_warning, styles.care)
        styles.when(self.sheet, cells, is_sound, styles.good)

    def typed(
        self, row: int, index: int, value: object, column: look.Column, *, is_ruled: bool = True
    ) -> None:
        """A cell to type in. The row counts from 1, and the column from 0."""
        if is_date_or_time(value):
            column = replace(column, number_format=_date_format(value))
        is_text = isinstance(value, str) and value != ""
        if is_text and not str(value)[0].isalpha() and column.number_format == look.GENERAL:
            column = replace(column, number_format=look.TEXT)
        # `write` would make formulas and links of a user's text.
        write = self.sheet.write_string if is_text else self.sheet.write
        style = self.styles.typed(column, is_ruled=is_ruled)
        write(row - 1, index, str(value) if is_text else value, style)

    def cursor(self, row: int, index: int) -> None:
        """Where the sheet opens. The place is as in `typed`."""
        self.sheet.set_selection(row - 1, index, row - 1, index)

    def choices(self, cells: str, source: str | list[str]) -> None:
        """A list to pick from: words, or a name in the working. Any other entry may be kept.

        The question must be on. Without it, Calc throws away what is not in the list, unsaid.
        """
        options = {
            "validate": "list",
            "source": f"={self.working.defined_name(source)}"
            if isinstance(source, str)
            else source,
            "error_type": "information",
            "error_title": "Not in the list",
            "error_message": "OK keeps what you typed. If it is wrong, the sheet will say so.",
        }
        self.sheet.data_validation(cells, options)

    def fill_down(
        self,
        corner: tuple[int, int],
        formula: str,
        table: str,
        style: Format,
        stored: Sequence[object] = (),
    ) -> None:
        """A column with a cell for each row of a hidden table. The corner is as in `typed`."""
        top, index = corner
        for row, cell in enumerate(self.working.filled_down(formula, table)):
            value = stored[row] if row < len(stored) else ""
            self.sheet.write_formula(top - 1 + row, index, cell, style, _stored(value))
        self._refuse_typing(xl_range(top - 1, index, top - 1 + row, index))

    def input_table(
        self,
        layout: InputSheet,
        columns: Mapping[str, look.Column],
        rows: Sequence[Row],
        *,
        is_ruled: bool = True,
    ) -> None:
        """An Excel table, which gives a row that is inserted its formulas."""
        sheet, styles, top = self.sheet, self.styles, layout.header_row
        height = self.working.tables[layout.table].rows
        described = {
            field: self._described(layout, field, columns[field], is_ruled)
            for field in layout.headings
        }
        options = {
            "name": f"{layout.key}Table",
            "style": None,
            "autofilter": False,
            "columns": list(described.values()),
        }
        sheet.add_table(top - 1, 0, top + height - 1, len(described) - 1, options)
        self.widths([columns[field].width for field in layout.headings])
        padded = [*rows, *[{}] * (height - len(rows))]
        for index, (field, column) in enumerate(described.items()):
            styles.mark_figures(sheet, field, layout.letter(field), top + 1, top + height)
            for row, values in enumerate(padded, top + 1):
                if field in layout.typed:
                    self.typed(row, index, values.get(field), columns[field], is_ruled=is_ruled)
                else:
                    stored = _stored(values.get(field))
                    sheet.write_formula(row - 1, index, column["formula"], column["format"], stored)
        for field in layout.computed:
            self._refuse_typing(layout.cells(field, height))
        if "check" in layout.headings:
            self._mark_rows(layout)
        sheet.set_row(top - 2, 6)
        sheet.set_row(top - 1, 20)
        sheet.repeat_rows(top - 1)

    def print_the_pages_in_use(
        self, columns: range, rows: range, page_rows: int, end: int, is_spare: str
    ) -> None:
        """Print every row, and in Calc no page after the last that is used.

        Calc leaves out an empty page, but a formula that shows nothing is not empty. So after the
        first page the print area is only a narrow, empty margin, and the table is printed as the
        columns that are repeated beside it. Blanks spill into the margin in each row that is used,
        which makes its page count. Excel prints the spare pages too. Its own cure, a print area
        that is a formula, turns into a fixed one in Page Setup, and would leave late entries off.

        `rows` start with the header's, `end` is the first column past the table, and `is_spare`
        the condition that `{row}` is not used.
        """
        sheet, bottom = self.sheet, rows[-1]
        first_page = min(bottom, rows[0] + page_rows)
        areas = [xl_range_abs(0, columns[0], first_page - 1, columns[-1])]
        sheet.repeat_rows(rows[0] - 1)
        if first_page < bottom:
            blanks = end + _BESIDE
            # A margin of one column would always fit, so Calc would not shrink a wide table.
            self.widths([_NARROW] * 3, blanks)
            # Only text spills. Calc measures a cell once, so a spare row's 0 must be as wide.
            unseen = self.styles.of(num_format=f'"{_BLANKS}"', font_color=look.PAPER)
            for row in range(first_page, bottom):
                formula = f'=IF({is_spare.format(row=row + 1)},0,"{_BLANKS}")'
                sheet.write_formula(row, blanks, formula, unseen, "")
            areas.append(xl_range_abs(first_page, blanks + 1, bottom - 1, blanks + 2))
            sheet.repeat_columns(columns[0], columns[-1])
        sheet.print_area_range = ",".join(f"{quote_sheetname(sheet.name)}!{area}" for area in areas)

    def body(self, layout: InputSheet) -> str:
        """The cells under a table's headings."""
        top, last = layout.header_row, xl_col_to_name(len(layout.headings) - 1)
        return f"A{top + 1}:{last}{top + self.working.tables[layout.table].rows}"

    def is_spare(self, layout: InputSheet) -> str:
        """The condition that a row is far below those in use."""
        return f"ROW()>{self.working.defined_name(f'event.{layout.table}_last_shown')}"

    def _mark_rows(self, layout: InputSheet) -> None:
        """Colour the rows with a fault. The spare ones look blank, and so print no empty grid."""
        sheet, styles, cells = self.sheet, self.styles, self.body(layout)
        check = f"${layout.letter('check')}{layout.header_row + 1}"
        styles.when(sheet, cells, f'LEFT({check},{len(WARNING)})="{WARNING}"', styles.care)
        styles.when(sheet, cells, f'{check}<>""', styles.alarm)
        blank = styles.overlay(bg_color=look.PAPER, border=1, border_color=look.PAPER)
        styles.when(sheet, cells, self.is_spare(layout), blank)

    def _described(
        self, layout: InputSheet, field: str, column: look.Column, is_ruled: bool
    ) -> dict[str, object]:
        """A column as XlsxWriter's tables take it."""
        styles, is_typed = self.styles, field in layout.typed
        header = {
            "header": layout.headings[field],
            "header_format": styles.header(column, typed=is_typed),
        }
        if is_typed:
            return {**header, "format": styles.typed(column, is_ruled=is_ruled)}
        place = f"ROW()-ROW(${layout.letter(layout.anchor)}${layout.header_row})"
        formula = f"""
            IF({place}>{self.working.tables[layout.table].rows}, "",
            INDEX([{layout.table}.{field}], {place}))"""
        style = styles.computed if is_ruled else styles.plain
        shown = style(column, bold=field == "points")
        return {**header, "format": shown, "formula": self.working.formula(formula)}


def _date_format(value: object) -> str:
    if not isinstance(value, date):
        return "[h]:mm"
    has_time = isinstance(value, datetime) and value.time() != time()
    return f"{look.DATE} hh:mm" if has_time else look.DATE


def _stored(value: object) -> object:
    return "" if value is None else value
