"""A new workbook's file, and the shared look as XlsxWriter's formats."""

from collections.abc import Callable
from io import BytesIO

from xlsxwriter import Workbook, __version__
from xlsxwriter.format import Format
from xlsxwriter.worksheet import CellFormulaTuple, Worksheet

from xlfuncs import look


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
        self.alarm = self.overlay(font_color=look.BAD, bg_color=look.BAD_FILL)
        self.care = self.overlay(font_color=look.CARE, bg_color=look.CARE_FILL)
        self.good = self.overlay(font_color=look.GOOD, bg_color=look.GOOD_FILL)
        self.heading_in_use = self.overlay(font_color=look.PAPER, bg_color=look.INK)
        self.boxed = self.overlay(border=1, border_color=look.RULE)
        self.ruled = self.overlay(bottom=1, bottom_color=look.RULE)

    def of(self, **properties: object) -> Format:
        key = tuple(sorted(properties.items()))
        if key not in self._made:
            self._made[key] = self.overlay(
                **{"font_name": look.FONT, "valign": "vcenter", **properties}
            )
        return self._made[key]

    def overlay(self, **properties: object) -> Format:
        """A style of only these properties, as a conditional format needs."""
        marked = {
            name: f"#{value}" if name.endswith("color") else value
            for name, value in properties.items()
        }
        return self._book.add_format(marked)

    def plain(self, column: look.Column, **properties: object) -> Format:
        indent = int(column.align == "left")
        return self.of(
            num_format=column.number_format, align=column.align, indent=indent, **properties
        )

    def header(self, column: look.Column, *, typed: bool = True) -> Format:
        fill = look.INK if typed else look.HEADER_OF_FIGURES
        heading = look.words(0, column.align)
        return self.plain(heading, bold=True, font_color=look.PAPER, bg_color=fill)

    def typed(self, column: look.Column, *, is_ruled: bool = True) -> Format:
        return self.plain(
            column, bg_color=look.INPUT, border=int(is_ruled), border_color=look.RULE, locked=False
        )

    def computed(self, column: look.Column, **properties: object) -> Format:
        return self.plain(column, bottom=1, bottom_color=look.RULE, **properties)

    def answer(self, number_format: str) -> Format:
        return self.computed(look.Column(0, number_format), bold=True, bg_color=look.FIGURE)

    def when(self, sheet: Worksheet, cells: str, condition: str, style: Format) -> None:
        """Give the cells this style while the condition holds. The first that holds is used."""
        rule = {"type": "formula", "criteria": f"={condition}", "format": style}
        rule["stop_if_true"] = True
        sheet.conditional_format(cells, rule)

    def mark_figures(
        self, sheet: Worksheet, field: str, letter: str, first: int, last: int
    ) -> None:
        """Colour gains and losses, and show the decimals that the logistic method gives."""
        cells, top = f"{letter}{first}:{letter}{last}", f"N({letter}{first})"
        if field == "change":
            for sign, colour in ((">", look.GOOD), ("<", look.BAD)):
                self.when(sheet, cells, f"{top}{sign}0", self.overlay(font_color=colour))
        elif field in look.SOMETIMES_WHOLE:
            self.when(sheet, cells, f"{top}<>INT({top})", self.overlay(num_format=look.DECIMALS))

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
