"""The workbooks that span a season: a rating list, and a series."""

import textwrap
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from openpyxl import Workbook
from openpyxl.chart import ScatterChart
from openpyxl.chart.legend import Legend
from openpyxl.chart.marker import Marker
from openpyxl.chart.shapes import GraphicalProperties
from openpyxl.drawing.line import LineProperties
from openpyxl.styles import Alignment
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from xlfuncs import look
from xlfuncs.club.rating_list import HistoryRow, Replayed, history_rows
from xlfuncs.club.replay import RatingHistory, charted, time_span
from xlfuncs.club.series import SeriesTable
from xlfuncs.figures.tables import headings
from xlfuncs.reports import explanations
from xlfuncs.reports.columns import ShownColumn, columns_of, looks_of
from xlfuncs.reports.html.season import CURVE_COLOURS
from xlfuncs.reports.xlsx import sheets
from xlfuncs.reports.xlsx.charts import hundreds_around, scatter_chart, series_from
from xlfuncs.reports.xlsx.report_sheets import OF_A_LIST, OF_A_SERIES, ReportSheets
from xlfuncs.reports.xlsx.sheet_writer import SheetWriter
from xlfuncs.tournament.entries import PLAYER_FIELDS
from xlfuncs.values import dates
from xlfuncs.values.names import key
from xlfuncs.values.words import counted

_NOT_TO_HAND_OUT = "The secretary's copy. Hand out a print or the web page, and not this file."
_NEXT_SEASON = {
    "k": look.Column(5),
    "title": look.words(6),
    "fed": look.words(6),
    "sex": look.words(5),
    "born": look.Column(11.5),
    "fide_id": look.Column(12),
    "prior_games": look.Column(12),
    "prior_results": look.words(44),
}
_HISTORY_COLUMN = {
    heading: number for number, heading in enumerate(headings(HistoryRow).values(), 1)
}


class _Curve(NamedTuple):
    """A player of the chart, and the row at which their history ends."""

    history: RatingHistory
    last_row: int

    @property
    def rows(self) -> range:
        """The rows with a rating. A newcomer's games without one come before them."""
        return range(self.last_row + 1 - len(self.history.curve), self.last_row + 1)


def add_list(season: Replayed, book: Workbook, prefix: str, force: bool) -> None:
    """Add the rating list's sheets."""
    own_sheets = ReportSheets(book, prefix, OF_A_LIST, force)
    table = season.table
    facts = season.facts
    names = sheets.name_look(row.name for row in table)
    ratings = _new_sheet(own_sheets, "Ratings", "Rating list", facts)
    ratings.text(_NOT_TO_HAND_OUT, "warning")
    public = sheets.with_looks(columns_of(table), {"name": names})
    ratings.table([*public, *_for_next_season(season)])
    ratings.sheet.print_area = f"A1:{get_column_letter(len(public))}{ratings.row}"

    history = _new_sheet(own_sheets, "History", "Rating list: history", facts, landscape=True)
    looks = {**looks_of(HistoryRow), "name": names, "opponent": names}
    history.set_columns([looks[field] for field in headings(HistoryRow)])
    history.header(list(_HISTORY_COLUMN))
    in_chart = charted(season.histories)
    curves = []
    for player in season.histories:
        for row in history_rows(player):
            history.cells(list(vars(row).values()), "body" if row.period else "total")
        if player in in_chart:
            curves.append(_Curve(player, history.row))

    chart = _new_sheet(own_sheets, "Chart", "Rating list: chart", facts, landscape=True)
    _write_chart(chart, history.sheet, curves)

    notes = _new_sheet(own_sheets, "Notes", "Rating list: notes", facts)
    sheets.write_notes(notes, explanations.of_a_list(season.settings))
    own_sheets.finish()


def _for_next_season(season: Replayed) -> list[ShownColumn]:
    """The columns that the next season needs besides the list's. Namesakes need a No."""
    columns = [
        ShownColumn(
            field,
            PLAYER_FIELDS[field].label,
            [_typed(member[field]) for member in season.next_season],
            column,
        )
        for field, column in _NEXT_SEASON.items()
    ]
    rows = season.table
    if len({key(row.name) for row in rows}) < len(rows):
        columns.append(ShownColumn("no", "No", range(1, len(rows) + 1), look.Column(5)))
    return columns


def _typed(value: object) -> object:
    """Born may be a year or a date, so a date goes in as text."""
    return value.isoformat() if isinstance(value, date) else value


def _new_sheet(
    own_sheets: ReportSheets, subject: str, title: str, facts: str, *, landscape: bool = False
) -> SheetWriter:
    writer = own_sheets.new(subject, landscape=landscape)
    writer.text(title, "title")
    writer.text(facts, "remark")
    return writer


def _write_chart(writer: SheetWriter, history: Worksheet, curves: Sequence[_Curve]) -> None:
    writer.set_columns([look.words(130)])
    if not curves:
        writer.text("No rated player has a game yet, so there is no chart.", "remark")
        return
    writer.text(f"The {counted(len(curves), 'highest-rated player')} with games.", "remark")
    span = time_span([curve.history for curve in curves])
    chart = _chart(history, curves, "Date" if span else "Period")
    if span:
        first_day, last_day = span
        chart.x_axis.scaling.min = dates.serial(first_day) - 1
        chart.x_axis.scaling.max = dates.serial(last_day) + 1
        chart.x_axis.number_format = look.DATE
    writer.sheet.add_chart(chart, f"A{writer.row + 2}")
    writer.sheet.page_setup.fitToHeight = 1


def _chart(history: Worksheet, curves: Sequence[_Curve], x_heading: str) -> ScatterChart:
    chart = scatter_chart(x_heading, "Rating")
    chart.width, chart.height = 24, 13
    chart.legend = Legend(legendPos="r", overlay=False)
    x_column, y_column = _HISTORY_COLUMN[x_heading], _HISTORY_COLUMN["Rating"]
    for curve, colour in zip(curves, CURVE_COLOURS, strict=False):
        series = series_from(history, curve.rows, x_column, y_column, curve.history.name)
        pen = LineProperties(solidFill=colour, w=22000)
        series.marker = Marker("circle", 4, GraphicalProperties(solidFill=colour, ln=pen))
        series.spPr = GraphicalProperties(ln=pen)
        chart.series.append(series)
    ratings = [point.rating for curve in curves for point in curve.history.curve]
    chart.y_axis.scaling.min, chart.y_axis.scaling.max = hundreds_around(ratings)
    return chart


# A series as a workbook: the table and the notes.

_LINE_HEIGHT = 16
_MOST_EVENTS_UPRIGHT = 4


def add_series(series: SeriesTable, book: Workbook, prefix: str, force: bool) -> None:
    """Add the series' sheets."""
    own_sheets = ReportSheets(book, prefix, OF_A_SERIES, force)
    table = series.table
    names = sheets.name_look(row.name for row in table)
    columns = sheets.with_looks(columns_of(table), {"name": names})
    is_wide = len(series.events) > _MOST_EVENTS_UPRIGHT
    writer = _new_sheet(own_sheets, "Series", "Series", series.facts, landscape=is_wide)
    if dropped := series.settings.in_words().get("Best"):
        writer.text(dropped, "remark")
    writer.table(columns)
    _wrap_header(writer.sheet, writer.row - len(table), columns)

    notes = _new_sheet(own_sheets, "Notes", "Series: notes", series.facts)
    sheets.write_notes(notes, series.settings.in_words())
    own_sheets.finish()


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
