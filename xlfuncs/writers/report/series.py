"""A series as a workbook: the table and the notes."""

import textwrap
from collections.abc import Sequence

from openpyxl.styles import Alignment
from openpyxl.worksheet.worksheet import Worksheet

from xlfuncs.club.series import SeriesTable
from xlfuncs.writers.columns import ShownColumn, columns_of
from xlfuncs.writers.report import sheets
from xlfuncs.writers.report.sheet_writer import SheetWriter, content_of, empty_book

_LINE_HEIGHT = 16
_MOST_EVENTS_UPRIGHT = 4


def content(series: SeriesTable) -> bytes:
    """The file of a workbook that holds only the series' sheets."""
    table = series.table
    names = sheets.name_look(row.name for row in table)
    columns = sheets.with_looks(columns_of(table), {"name": names})
    book = empty_book()
    is_wide = len(series.events) > _MOST_EVENTS_UPRIGHT
    writer = SheetWriter(book, "Report Series", landscape=is_wide)
    writer.text("Series", "title")
    writer.text(series.facts, "remark")
    if dropped := series.settings.in_words().get("Best"):
        writer.text(dropped, "remark")
    writer.table(columns)
    _wrap_header(writer.sheet, writer.row - len(table), columns)

    notes = SheetWriter(book, "Report Notes")
    notes.text("Series: notes", "title")
    notes.text(series.facts, "remark")
    sheets.write_notes(notes, series.settings.in_words())
    return content_of(book)


def _wrap_header(sheet: Worksheet, row: int, columns: Sequence[ShownColumn]) -> None:
    """Let the events' names run over several lines, so that a long series still fits a page."""
    most_lines = 1
    for cell, column in zip(sheet[row], columns, strict=True):
        if column.field == "results":
            cell.alignment = Alignment("right", "center", wrap_text=True)
            lines = textwrap.wrap(column.heading, int(column.look.width) - 1)
            most_lines = max(most_lines, len(lines))
    if most_lines > 1:
        sheet.row_dimensions[row].height = _LINE_HEIGHT * most_lines
