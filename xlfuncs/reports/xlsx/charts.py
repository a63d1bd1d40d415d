"""The chart of performance against rating, and what all our charts share."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from openpyxl.chart import Reference, ScatterChart
from openpyxl.chart.axis import ChartLines
from openpyxl.chart.label import DataLabelList
from openpyxl.chart.marker import Marker
from openpyxl.chart.series import Series
from openpyxl.chart.series_factory import SeriesFactory
from openpyxl.chart.shapes import GraphicalProperties
from openpyxl.chart.text import RichText
from openpyxl.drawing.line import LineProperties
from openpyxl.drawing.text import CharacterProperties, Paragraph, ParagraphProperties
from openpyxl.worksheet.worksheet import Worksheet

from xlfuncs import look
from xlfuncs.reports.contents import Report, short_names
from xlfuncs.reports.xlsx.sheet_writer import SheetWriter
from xlfuncs.reports.xlsx.sheets import name_look, write_title


def scatter_chart(x_title: str, y_title: str) -> ScatterChart:
    """An empty chart with two titled axes and no legend."""
    chart = ScatterChart(scatterStyle="lineMarker", varyColors=False)
    chart.legend = None
    chart.roundedCorners = False
    chart.x_axis.title = x_title
    chart.y_axis.title = y_title
    for axis in (chart.x_axis, chart.y_axis):
        # openpyxl's defaults hide the axes in Excel, and lay their titles over the numbers.
        axis.delete = False
        if axis.title:
            axis.title.overlay = False
        axis.crosses = "min"
        axis.number_format = look.WHOLE
        faint = GraphicalProperties(ln=LineProperties(solidFill=look.RULE))
        axis.majorGridlines = ChartLines(faint)
    chart.x_axis.axPos = "b"
    return chart


def series_from(sheet: Worksheet, rows: range, x_column: int, y_column: int, title: str) -> Series:
    """A series with a point for each of these rows. Rows and columns are counted from 1."""
    x_cells = Reference(sheet, min_col=x_column, min_row=rows[0], max_row=rows[-1])
    y_cells = Reference(sheet, min_col=y_column, min_row=rows[0], max_row=rows[-1])
    series: Series = SeriesFactory(y_cells, x_cells, title=title)
    series.smooth = False
    return series


def hundreds_around(ratings: Sequence[float]) -> tuple[int, int]:
    """The round numbers just below and just above these ratings, for the ends of an axis."""
    below = 100 * math.ceil(min(ratings) / 100) - 100
    above = 100 * math.floor(max(ratings) / 100) + 100
    return below, above


# The chart of performance against rating, above the figures that it is drawn from.

_ROWS_UNDER_CHART = 25
#: Only the title and the chart are printed, and the chart ends within this column.
_LAST_PRINTED_COLUMN = "G"
#: With more players than this, their names would cover each other.
_MOST_NAMED = 16
_RATING_COLUMN = 2
_PERFORMANCE_COLUMN = 3
_DIAGONAL_COLUMN = 6


class _Dot(NamedTuple):
    """One player in the chart, with the figures of their row in the table under it."""

    label: str
    name: str
    rating: int
    performance: float
    difference: float


def chart_sheet(writer: SheetWriter, report: Report) -> None:
    writer.set_columns(
        [
            name_look(row.name for row in report.standings),
            look.Column(13),
            look.Column(13),
            look.Column(13, look.SIGNED_WHOLE),
            look.Column(8),
            look.Column(22),
        ]
    )
    write_title(writer, report, "performance against rating")
    labels = short_names(report.event.players)
    dots = [
        _Dot(labels[row.no], row.name, row.rating, row.performance, row.performance - row.rating)
        for row in report.standings
        if row.rating and row.performance is not None
    ]
    if not dots:
        writer.text("No rated player has a performance yet, so there is no chart.", "remark")
        return
    dots.sort(key=lambda dot: -dot.difference)

    writer.text("A player above the line did better than their rating.", "remark")
    corner = f"A{writer.row + 2}"
    writer.skip(_ROWS_UNDER_CHART)
    writer.sheet.print_area = f"A1:{_LAST_PRINTED_COLUMN}{writer.row + 1}"
    writer.sheet.page_setup.fitToHeight = 1
    writer.header(["Name", "Rating", "Performance", "Difference"], stays=False)
    first_row = writer.row + 1
    for dot in dots:
        writer.cells([dot.name, dot.rating, dot.performance, dot.difference])
    rating_ends = hundreds_around([dot.rating for dot in dots])
    _write_diagonal(writer.sheet, first_row, rating_ends)
    writer.sheet.add_chart(_chart(writer.sheet, first_row, dots, rating_ends), corner)


def _write_diagonal(sheet: Worksheet, first_row: int, ends: tuple[int, int]) -> None:
    """Write the two points of the line on which performance equals rating, beside the table."""
    heading = sheet.cell(first_row - 1, _DIAGONAL_COLUMN, "Ends of the line")
    heading.style = sheet.cell(first_row - 1, _RATING_COLUMN).style
    for row, end in enumerate(ends, first_row):
        sheet.cell(row, _DIAGONAL_COLUMN, end)


def _chart(
    sheet: Worksheet, first_row: int, dots: Sequence[_Dot], rating_ends: tuple[int, int]
) -> ScatterChart:
    chart = scatter_chart("Rating", "Performance")
    chart.width, chart.height = 17, 12
    if len(dots) <= _MOST_NAMED:
        chart.series = [_named_dot(sheet, row, dot) for row, dot in enumerate(dots, first_row)]
    else:
        chart.series = [_dots(sheet, range(first_row, first_row + len(dots)), "Players")]
    chart.series.append(_diagonal(sheet, first_row))

    lowest, highest = rating_ends
    chart.x_axis.scaling.min, chart.x_axis.scaling.max = lowest, highest
    # The diagonal's ends are round already, so they need no room around them.
    heights = [lowest + 1, highest - 1, *(dot.performance for dot in dots)]
    chart.y_axis.scaling.min, chart.y_axis.scaling.max = hundreds_around(heights)
    return chart


def _dots(sheet: Worksheet, rows: range, title: str) -> Series:
    series = series_from(sheet, rows, _RATING_COLUMN, _PERFORMANCE_COLUMN, title)
    ink = GraphicalProperties(solidFill=look.INK, ln=LineProperties(solidFill=look.INK))
    series.marker = Marker("circle", 7, ink)
    series.spPr = GraphicalProperties(solidFill=look.INK, ln=LineProperties(noFill=True))
    return series


def _named_dot(sheet: Worksheet, row: int, dot: _Dot) -> Series:
    """A series of one player, since a point can show its series' name and no other text."""
    series = _dots(sheet, range(row, row + 1), dot.label)
    small = ParagraphProperties(defRPr=CharacterProperties(sz=800, solidFill=look.MUTED))
    series.dLbls = DataLabelList(
        txPr=RichText(p=[Paragraph(pPr=small)]),
        dLblPos="b" if dot.difference < 0 else "t",
        showSerName=True,
        showVal=False,
        showCatName=False,
        showLegendKey=False,
        showPercent=False,
    )
    return series


def _diagonal(sheet: Worksheet, first_row: int) -> Series:
    rows = range(first_row, first_row + 2)
    title = "Performance equals rating"
    series = series_from(sheet, rows, _DIAGONAL_COLUMN, _DIAGONAL_COLUMN, title)
    series.marker = Marker("none")
    dashes = LineProperties(solidFill=look.MUTED, w=12700, prstDash="dash")
    series.spPr = GraphicalProperties(ln=dashes)
    return series
