"""What the report's charts share: their axes, and series that are drawn from a sheet's cells."""

import math
from collections.abc import Sequence

from openpyxl.chart import Reference, ScatterChart
from openpyxl.chart.axis import ChartLines
from openpyxl.chart.series import Series
from openpyxl.chart.series_factory import SeriesFactory
from openpyxl.chart.shapes import GraphicalProperties
from openpyxl.drawing.line import LineProperties
from openpyxl.worksheet.worksheet import Worksheet

from xlfuncs import look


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
