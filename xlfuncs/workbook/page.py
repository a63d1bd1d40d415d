"""The shared look as XlsxWriter's formats, and the parts that several sheets have."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time
from io import BytesIO

from xlsxwriter import Workbook, __version__
from xlsxwriter.format import Format
from xlsxwriter.utility import xl_col_to_name
from xlsxwriter.worksheet import CellFormulaTuple, Worksheet

from xlfuncs import look
from xlfuncs.values.cells import is_date_or_time
from xlfuncs.workbook.formulas.status import NO_ERRORS
from xlfuncs.workbook.formulas.working import Working
from xlfuncs.workbook.layout import InputSheet


class OurWorksheet(Worksheet):  # type: ignore[misc]
    """A sheet that stores a formula as it is given.

    XlsxWriter looks through each one for functions that need a prefix. Ours have none, and that
    search would take more than half the time of writing.
    """

    def _write_formula(
        self, row: int, col: int, formula: str, cell_format: Format | None = None, value: object = 0
    ) -> int:
        self._check_dimensions(row, col)
        self.table[row][col] = CellFormulaTuple(formula.removeprefix("="), cell_format, value)
        return 0


def written(fill: Callable[[Workbook], None], kind: type[Workbook] = Workbook) -> bytes:
    """The file of a new workbook, to which `fill` has added the sheets."""
    content = BytesIO()
    with kind(content, {"in_memory": True}) as book:
        book.set_properties(
            {"author": "xlfuncs", "comments": f"Written by XlsxWriter {__version__}"}
        )
        book.worksheet_class = OurWorksheet
        book.set_size(2400, 1400)
        fill(book)
    return content.getvalue()


class Styles:
    def __init__(self, book: Workbook) -> None:
        self._book = book
        self._made: dict[tuple[object, ...], Format] = {}
        self.title = self.of(bold=True, font_size=16, font_color=look.INK)
        self.section = self.of(bold=True, font_color=look.INK)
        self.label = self.of(indent=1, align="left")
        self.hint = self.of(font_color=look.MUTED, font_size=10, indent=1, align="left")
        self.remark = self.of(font_color=look.MUTED, font_size=10, text_wrap=True)
        self.paragraph = self.of(font_color=look.MUTED, font_size=10, text_wrap=True, valign="top")
        self.wall_note = self.of(font_color=look.MUTED, text_wrap=True, valign="top")
        self.formula_text = self.plain(look.Column(0, look.TEXT, "left"), font_color=look.MUTED)
        self.complaint = self.of(bold=True, font_color=look.BAD, indent=1, align="left")
        self.notice = self.of(bold=True, font_color=look.BAD, text_wrap=True)
        self.status = self.of(
            font_color=look.GOOD, bg_color=look.GOOD_FILL, text_wrap=True, indent=1, align="left"
        )
        self.alarm = book.add_format(
            {"font_color": f"#{look.BAD}", "bg_color": f"#{look.BAD_FILL}"}
        )
        self.care = book.add_format(
            {"font_color": f"#{look.CARE}", "bg_color": f"#{look.CARE_FILL}"}
        )
        self.heading_in_use = book.add_format({"font_color": "#FFFFFF", "bg_color": f"#{look.INK}"})
        self.boxed = book.add_format({"border": 1, "border_color": f"#{look.RULE}"})
        self.ruled = book.add_format({"bottom": 1, "bottom_color": f"#{look.RULE}"})

    def of(self, **properties: object) -> Format:
        key = tuple(sorted(properties.items()))
        if key not in self._made:
            marked = {
                name: f"#{value}" if name.endswith("color") else value
                for name, value in properties.items()
            }
            self._made[key] = self._book.add_format(
                {"font_name": look.FONT, "valign": "vcenter", **marked}
            )
        return self._made[key]

    def plain(self, column: look.Column, **properties: object) -> Format:
        indent = int(column.align == "left")
        return self.of(
            num_format=column.number_format, align=column.align, indent=indent, **properties
        )

    def header(self, column: look.Column, *, typed: bool = True) -> Format:
        fill = look.INK if typed else look.HEADER_OF_FIGURES
        heading = look.words(0, column.align)
        return self.plain(heading, bold=True, font_color="FFFFFF", bg_color=fill)

    def typed(self, column: look.Column, **properties: object) -> Format:
        return self.plain(
            column, bg_color=look.INPUT, border=1, border_color=look.RULE, **properties
        )

    def computed(self, column: look.Column, **properties: object) -> Format:
        return self.plain(column, bottom=1, bottom_color=look.RULE, **properties)

    def answer(self, number_format: str) -> Format:
        return self.computed(look.Column(0, number_format), bold=True, bg_color=look.FIGURE)

    def when(self, sheet: Worksheet, cells: str, condition: str, style: Format) -> None:
        """Give the cells this style while the condition holds. An earlier condition comes first."""
        rule = {"type": "formula", "criteria": f"={condition}", "format": style}
        sheet.conditional_format(cells, rule)

    def mark_figures(
        self, sheet: Worksheet, field: str, letter: str, first: int, last: int
    ) -> None:
        """Colour gains and losses, and show the decimals that the logistic method gives."""
        cells, top = f"{letter}{first}:{letter}{last}", f"N({letter}{first})"
        if field == "change":
            for sign, colour in ((">", look.GOOD), ("<", look.BAD)):
                style = self._book.add_format({"font_color": f"#{colour}"})
                self.when(sheet, cells, f"{top}{sign}0", style)
        elif field in look.SOMETIMES_WHOLE:
            style = self._book.add_format({"num_format": look.DECIMALS})
            self.when(sheet, cells, f"{top}<>INT({top})", style)

    def sheet(self, name: str, *, landscape: bool = False) -> Worksheet:
        """A new sheet that prints one page wide."""
        sheet = self._book.add_worksheet(name)
        sheet.hide_gridlines(2)
        sheet.set_paper(look.A4)
        sheet.fit_to_pages(1, 0)
        sheet.set_margins(0.5, 0.5, 0.6, 0.7)
        sheet.set_footer("&CPage &P of &N")
        sheet.set_row(0, 26)
        if landscape:
            sheet.set_landscape()
        return sheet


# One visible sheet, and the parts that several of them have.

#: What one row holds, by field: typed values, and the results to store with formulas.
Row = Mapping[str, object]

_PAST = "Past the formulas: not counted"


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

    def widths(self, widths: Sequence[float], first: int = 0) -> None:
        for index, width in enumerate(widths, first):
            self.sheet.set_column(index, index, width)

    def formula(self, cells: str, formula: str, style: Format, stored: object = "") -> None:
        """Write a formula, in our notation, into one cell or a range that is merged for it."""
        if ":" in cells:
            self.sheet.merge_range(cells, "", style)
        corner = cells.partition(":")[0]
        self.sheet.write_formula(corner, self.working.formula(formula), style, _stored(stored))

    def title(self, event: str | None, subject: str, cell: str = "A1") -> None:
        """The event's name and the sheet's subject, or else the sheet's name."""
        name = self.sheet.name
        formula = f'IF([event_entry]="", "{name}", [event_entry] & ": {subject}")'
        self.formula(cell, formula, self.styles.title, f"{event}: {subject}" if event else name)

    def hint(self, cells: str, sentences: str) -> None:
        self.sheet.merge_range(cells, sentences, self.styles.remark)

    def status(self, cells: str) -> None:
        """It starts in a column that the working does not read, or it would depend on itself."""
        self.formula(cells, "[status]", self.styles.status)
        corner = cells.partition(":")[0]
        fixed = f"${corner[0]}${corner[1:]}"
        has_errors = f'LEFT({fixed},{len(NO_ERRORS)})<>"{NO_ERRORS}"'
        self.styles.when(self.sheet, cells, has_errors, self.styles.alarm)
        self.styles.when(self.sheet, cells, f'ISNUMBER(FIND(" warning",{fixed}))', self.styles.care)

    def typed(self, row: int, index: int, value: object, column: look.Column) -> None:
        """A cell to type in. The row counts from 1, and the column from 0."""
        if is_date_or_time(value):
            column = replace(column, number_format=_date_format(value))
        if isinstance(value, str) and value:
            if not value[0].isalpha() and column.number_format == look.GENERAL:
                column = replace(column, number_format=look.TEXT)
            # Never `write`, which makes formulas and links of a user's text.
            self.sheet.write_string(row - 1, index, str(value), self.styles.typed(column))
        else:
            self.sheet.write(row - 1, index, value, self.styles.typed(column))

    def choices(self, cells: str, source: str | list[str]) -> None:
        """A list to pick from: words, or a name in the working. Any other entry may be kept.

        The question must be on. Without it, Calc throws away what is not in the list, unsaid.
        """
        options = {
            "validate": "list",
            "source": self.working.formula(source) if isinstance(source, str) else source,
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

    def input_table(
        self, layout: InputSheet, columns: Mapping[str, look.Column], rows: Sequence[Row]
    ) -> None:
        """An Excel table, which gives a row that is inserted its formulas."""
        sheet, styles, top = self.sheet, self.styles, layout.header_row
        height = self.working.tables[layout.table].rows
        described = {
            field: self._described(layout, field, columns[field]) for field in layout.headings
        }
        options = {
            "name": f"{layout.name}Table",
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
                    self.typed(row, index, values.get(field), columns[field])
                else:
                    stored = _stored(values.get(field))
                    sheet.write_formula(row - 1, index, column["formula"], column["format"], stored)
        if "check" in layout.headings:
            cells = f"A{top + 1}:{xl_col_to_name(len(described) - 1)}{top + height}"
            check = f"${layout.letter('check')}{top + 1}"
            styles.when(sheet, cells, f'LEFT({check},7)="Warning"', styles.care)
            styles.when(sheet, cells, f'{check}<>""', styles.alarm)
        sheet.set_row(top - 2, 6)
        sheet.set_row(top - 1, 20)
        sheet.repeat_rows(top - 1)

    def _described(self, layout: InputSheet, field: str, column: look.Column) -> dict[str, object]:
        """A column as XlsxWriter's tables take it."""
        styles, is_typed = self.styles, field in layout.typed
        header = {
            "header": layout.headings[field],
            "header_format": styles.header(column, typed=is_typed),
        }
        if is_typed:
            return {**header, "format": styles.typed(column)}
        anchor = layout.letter(layout.anchor)
        place = f"ROW()-ROW(${anchor}${layout.header_row})"
        past = f'IF(INDEX(${anchor}:${anchor},ROW())="", "", "{_PAST}")'
        beyond = past if field == "check" else '""'
        formula = f"""
            IF({place}>{self.working.tables[layout.table].rows}, {beyond},
            INDEX([{layout.table}.{field}], {place}))"""
        style = styles.computed(column, bold=field == "points")
        return {**header, "format": style, "formula": self.working.formula(formula)}


def _date_format(value: object) -> str:
    if not isinstance(value, date):
        return "[h]:mm"
    has_time = isinstance(value, datetime) and value.time() != time()
    return f"{look.DATE} hh:mm" if has_time else look.DATE


def _stored(value: object) -> object:
    return "" if value is None else value
