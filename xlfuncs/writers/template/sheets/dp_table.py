"""The sheet with FIDE's two tables, which the workbook's own formulas look up."""

from xlfuncs import look
from xlfuncs.rating import logistic
from xlfuncs.rating.tables import BAND_STARTS, DP
from xlfuncs.writers.template.layout import DP_COLUMNS, DP_HEADER_ROW, DP_SHEET
from xlfuncs.writers.template.styles import Styles


def write(styles: Styles) -> None:
    sheet = styles.sheet(DP_SHEET)
    sheet.write_string("A1", "FIDE's tables", styles.title)
    about = (
        "From the FIDE Handbook, B.02, with the logistic curve beside them (in the second table, "
        "for the middle of each band). The other sheets look figures up here, so it is locked."
    )
    sheet.merge_range("A2:I2", about, styles.remark)
    sheet.set_row(1, 30)
    sheet.write_string(DP_HEADER_ROW - 2, 0, "8.1.1  Score to rating gap", styles.section)
    sheet.write_string(DP_HEADER_ROW - 2, 4, "8.1.2  Rating gap to expected score", styles.section)

    gaps = [(percent, dp, logistic.gap(percent, 100)) for percent, dp in enumerate(DP)]
    ends = [*(start - 1 for start in BAND_STARTS[1:]), None]
    bands = [
        (
            start,
            end,
            50 + above_half,
            50 - above_half,
            100 * logistic.expectation((start + (end or start)) // 2),
        )
        for above_half, (start, end) in enumerate(zip(BAND_STARTS, ends, strict=True))
    ]
    for first, rows in ((0, gaps), (DP_COLUMNS.index("Gap from"), bands)):
        for index, values in enumerate(zip(*rows, strict=True), first):
            heading = DP_COLUMNS[index]
            number_format = look.DECIMALS if heading.startswith("Logistic") else look.WHOLE
            column = look.Column(look.fitting([heading], 10), number_format)
            sheet.set_column(index, index, column.width)
            sheet.write_string(
                DP_HEADER_ROW - 1, index, heading, styles.header(column, typed=False)
            )
            sheet.write_column(DP_HEADER_ROW, index, values, styles.computed(column))
    sheet.freeze_panes(DP_HEADER_ROW, 0)
    sheet.repeat_rows(DP_HEADER_ROW - 1)
    sheet.protect()
