"""Putting a value into an openpyxl cell: as what it is, and in the shared look."""

from typing import Any, Literal

from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side

from xlfuncs import look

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
        self._names = set(book.named_styles)

    def apply(self, cell: Cell, role: Role, column: look.Column, *, wraps: bool = False) -> None:
        """Style a cell that has its value. In the body, a signed figure is coloured by its sign."""
        if role == "body":
            role = _role_in_body(cell.value, column)
        name = _style_name(role, column, wraps)
        if name not in self._names:
            self._book.add_named_style(_new_style(name, role, column, wraps))
            self._names.add(name)
        cell.style = name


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
