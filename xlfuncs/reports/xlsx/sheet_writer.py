"""A report sheet that is written from top to bottom, in the shared look."""

import math
from collections.abc import Container, Sequence
from io import BytesIO
from itertools import groupby
from typing import Any, Literal, cast

from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.styles.cell_style import StyleArray
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.page import PageMargins
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from xlfuncs import look, output
from xlfuncs.errors import Kind
from xlfuncs.reports.columns import ShownColumn

# Putting a value into an openpyxl cell: as what it is, and in the shared look.

#: What a cell is for, which decides its font, fill and border.
Role = Literal["title", "remark", "warning", "header", "band", "body", "total", "gain", "loss"]

#: For text that runs on over the cells beside it.
RUNNING_TEXT = look.words(0)
_FONTS: dict[Role, dict[str, Any]] = {
    "title": {"size": 16, "bold": True, "color": look.INK},
    "remark": {"color": look.MUTED},
    "warning": {"bold": True, "color": look.BAD},
    "header": {"bold": True, "color": "FFFFFF"},
    "band": {"bold": True, "color": look.INK},
    "total": {"bold": True},
    "gain": {"color": look.GOOD},
    "loss": {"color": look.BAD},
}
_FILLS: dict[Role, str] = {"header": look.INK, "band": look.FIGURE}
_RULED: tuple[Role, ...] = ("body", "total", "gain", "loss")


def put_value(cell: Cell, value: Any) -> None:
    """Put a value into a cell. Text stays text."""
    cell.value = value
    if isinstance(value, str):
        # Or openpyxl makes a formula of "=1+1", and an error of "#N/A".
        cell.data_type = "s"


class CellStyles:
    """Our styles in one workbook. Each is added when it is first used."""

    def __init__(self, book: Workbook) -> None:
        self._book = book
        #: What a cell holds of each style. To copy that is far quicker than to look a name up.
        self._in_a_cell: dict[str, StyleArray] = {}

    def apply(self, cell: Any, role: Role, column: look.Column, *, wraps: bool = False) -> None:
        """Style a cell that has its value. In the body, a signed figure is coloured by its sign."""
        if role == "body":
            role = _role_in_body(cell.value, column)
        name = _style_name(role, column, wraps)
        if name not in self._in_a_cell:
            if name not in self._book.named_styles:
                self._book.add_named_style(_new_style(name, role, column, wraps))
            cell.style = name
            self._in_a_cell[name] = cell._style
        cell._style = StyleArray(self._in_a_cell[name])


def _style_name(role: Role, column: look.Column, wraps: bool) -> str:
    name = f"xlfuncs {role} {column.align} {column.number_format}"
    return f"{name} wrapped" if wraps else name


def _role_in_body(value: object, column: look.Column) -> Role:
    if column.is_signed and isinstance(value, int | float) and value:
        return "gain" if value > 0 else "loss"
    return "body"


def _new_style(name: str, role: Role, column: look.Column, wraps: bool) -> NamedStyle:
    style = NamedStyle(name, number_format=column.number_format, hidden=True)
    font: dict[str, Any] = {"name": look.FONT, "size": 11} | _FONTS.get(role, {})
    style.font = Font(**font)
    indent = 1 if column.align == "left" and column is not RUNNING_TEXT else 0
    style.alignment = Alignment(column.align, "center", wrap_text=wraps, indent=indent)
    if role in _FILLS:
        style.fill = PatternFill("solid", _FILLS[role])
    if role in _RULED:
        style.border = Border(bottom=Side("thin", look.RULE))
    return style


_LINE_HEIGHT = 15
_HEADER_HEIGHT = 20


def empty_book() -> Workbook:
    """A workbook with no sheets."""
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "xlfuncs"
    return book


def content_of(book: Workbook) -> bytes:
    """A workbook's file."""
    content = BytesIO()
    # openpyxl writes each sheet to a temporary file first.
    with output.explained("the temporary folder", Kind.OUTPUT):
        book.save(content)
    return content.getvalue()


def remove_sheet(book: Workbook, title: str) -> int | None:
    """Remove the sheet of that title, in any letter case, and give its index if there was one."""
    for index, name in enumerate(book.sheetnames):
        if name.casefold() == title.casefold():
            del book[name]
            return index
    return None


class SheetWriter:
    """Writes a new sheet, which stands where any earlier one of that title stood."""

    def __init__(self, book: Workbook, title: str, *, landscape: bool = False) -> None:
        self.sheet: Worksheet = book.create_sheet(title, remove_sheet(book, title))
        #: The number of the last row that was written.
        self.row = 0
        self._styles = CellStyles(book)
        self._columns: Sequence[look.Column] = ()
        self._hidden_columns: set[int] = set()
        self.sheet.sheet_view.showGridLines = False
        _set_up_printing(self.sheet, landscape)

    def set_columns(self, columns: Sequence[look.Column]) -> None:
        """Give the columns their widths, and the looks of the cells to come."""
        self._columns = columns
        for number, column in enumerate(columns, 1):
            self.sheet.column_dimensions[get_column_letter(number)].width = column.width

    def text(self, text: str, role: Role) -> None:
        """Write a row of running text. A band is shaded across all the columns."""
        self.row += 1
        self._put(1, text, role, RUNNING_TEXT)
        if role == "band":
            for number in range(2, len(self._columns) + 1):
                self._put(number, None, role, RUNNING_TEXT)

    def skip(self, rows: int = 1) -> None:
        """Leave rows empty."""
        self.row += rows

    def header(self, headings: Sequence[object], *, stays: bool = True) -> None:
        """Write a header after an empty row. One that stays is frozen, and printed on each page."""
        self.skip()
        self.cells(headings, "header")
        self.sheet.row_dimensions[self.row].height = _HEADER_HEIGHT
        if stays:
            self.sheet.freeze_panes = f"A{self.row + 1}"
            self.sheet.print_title_rows = f"{self.row}:{self.row}"

    def table(self, columns: Sequence[ShownColumn], hidden: Container[str] = ()) -> None:
        """Write these columns under their headings. Those of `hidden` fields are folded away."""
        self.set_columns([column.look for column in columns])
        for number, column in enumerate(columns, 1):
            if column.field in hidden:
                self._hide(number)
        self.header([column.heading for column in columns])
        for row in zip(*(column.cells for column in columns), strict=True):
            self.cells(row)

    def rule_off_runs(self, keys: Sequence[object]) -> None:
        """Draw a strong line under each run of equal keys. There is a key for each last row."""
        strong = Border(bottom=Side("medium", look.INK))
        row = self.row - len(keys)
        for _, run in groupby(keys):
            row += len(list(run))
            for number in range(1, len(self._columns) + 1):
                self.sheet.cell(row, number).border = strong

    def cells(self, values: Sequence[object], role: Role = "body") -> None:
        """Write a row, as high as its wrapped text needs."""
        self.row += 1
        most_lines = 1
        for number, (value, column) in enumerate(zip(values, self._columns, strict=False), 1):
            lines = lines_needed(value, column)
            if number not in self._hidden_columns:
                most_lines = max(most_lines, lines)
            self._put(number, value, role, column, wraps=lines > 1)
        if most_lines > 1:
            self.sheet.row_dimensions[self.row].height = _LINE_HEIGHT * most_lines

    def _hide(self, number: int) -> None:
        """Hide a column as a closed group, so that a + above the sheet brings it back."""
        self._hidden_columns.add(number)
        dimensions = self.sheet.column_dimensions[get_column_letter(number)]
        dimensions.hidden = True
        dimensions.outlineLevel = 1
        self.sheet.column_dimensions[get_column_letter(number + 1)].collapsed = True

    def _put(
        self, number: int, value: object, role: Role, column: look.Column, *, wraps: bool = False
    ) -> None:
        cell = cast(Cell, self.sheet.cell(self.row, number))
        put_value(cell, value)
        self._styles.apply(cell, role, column, wraps=wraps)


def _set_up_printing(sheet: Worksheet, landscape: bool) -> None:
    """Make the sheet print one page wide, with page numbers."""
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.fitToHeight = 0
    sheet.page_setup.paperSize = look.A4
    sheet.page_setup.orientation = "landscape" if landscape else "portrait"
    sheet.page_margins = PageMargins(left=0.5, right=0.5, top=0.6, bottom=0.7, footer=0.35)
    if sheet.oddFooter is not None:
        sheet.oddFooter.center.text = "Page &P of &N"


def lines_needed(value: object, column: look.Column) -> int:
    """How many lines a value takes in its column, where only text to the left wraps."""
    if isinstance(value, str) and column.align == "left":
        return math.ceil(len(value) / column.width)
    return 1


# Keeping a workbook's links to other files whole when openpyxl saves it.


def mend_links(book: Workbook) -> None:
    """Point each link of a loaded workbook at the one address that openpyxl has kept for it.

    Excel 365 saves a link, such as the one to our add-in, with two addresses: a relative and an
    absolute one. openpyxl keeps whichever stands first in the file. If the link names the other,
    Excel has to repair the workbook that openpyxl saves.
    """
    for link in book._external_links:  # type: ignore[attr-defined]
        if link.externalBook is not None:
            link.externalBook.id = link.file_link.Id
