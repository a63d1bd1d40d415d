"""The parts of a workbook whose one table comes from the add-in, as a league's does."""

from collections.abc import Mapping, Sequence

from xlsxwriter.utility import xl_col_to_name

from xlfuncs import look
from xlfuncs.values.cells import at
from xlfuncs.workbook.formulas.notation import Formula, HiddenTable
from xlfuncs.workbook.formulas.status import with_the_page
from xlfuncs.workbook.formulas.wall import ADDIN_TEST
from xlfuncs.workbook.page import Page

#: The row of the headings of the add-in's table.
TOP = 3


# fmt: off
def cells_of_a_list(what: str, games: str, action: str) -> HiddenTable:
    """The working of the add-in's `list`, which is a `what`. The browser app has it as `action`."""
    return HiddenTable("event", f"What concerns the whole {what}.", [
        *ADDIN_TEST,
        Formula("corner", "The first heading, or a sentence about an error.",
            "addin_text([addin.list], 1, 1)"),
        Formula("has_rows", "Whether it has rows. A header alone is repeated down the range.",
            'AND([corner]="Rank", addin_text([addin.list], 2, 1)<>"Rank")'),
        Formula("note", f"Why there is no {what}, or why it is not complete.", f"""
            IF([corner]="Rank",
                IF(COUNTA([{games}.columns], [Players.columns])
                    > COUNTA([{games}.all], [Players.all]),
                    "{games} or players run past the rows that are read, and are not counted. "
                    & "Insert rows among the others.", ""),
            IF([corner]<>"", [corner],
            IF([has_addin],
                "There is no {what}. If a cell on {games} or Players shows an error, fix it. "
                & "Otherwise press Ctrl+Alt+F9 in Excel, or Ctrl+Shift+F9 in LibreOffice.",
            "The {what} here needs the add-in. {with_the_page(action)}")))"""),
    ])


def _cell(row: str, number: int) -> str:
    return f'IF([event.has_rows], addin_value([addin.list], {row}, {number}), "")'
# fmt: on


def addin_list(
    page: Page,
    title: str,
    columns: Mapping[str, look.Column],
    stored: Sequence[Sequence[object]],
    further: int = 0,
) -> None:
    """The sheet with the add-in's table: these columns, and `further` that the add-in heads.

    `stored` is the table under its header row, as a preview is to show it.
    """
    sheet, styles, height = page.sheet, page.styles, page.working.tables["list"].rows
    looks = [*columns.values(), *[look.TIEBREAK] * further]
    headings = [field.replace("_", " ").capitalize() for field in columns]
    last = xl_col_to_name(len(columns) - 1)
    page.protect()
    page.widths([column.width for column in looks])
    sheet.write_string("A1", title, styles.title)
    # With nothing stored, the note would be worked out on opening, above the stored list.
    page.formula(f"A2:{last}2", "[note]", styles.wall_note, " ")
    sheet.set_row(1, 32)
    for index, column in enumerate(looks):
        heading, *cells = (at(row, index) for row in stored)
        if index < len(columns):
            sheet.write_string(TOP - 1, index, headings[index], styles.header(column, typed=False))
        else:
            corner, style = f"{xl_col_to_name(index)}{TOP}", styles.plain(column, bold=True)
            page.formula(corner, _cell("1", index + 1), style, heading)
        page.fill_down(
            (TOP + 1, index), _cell("[i]+1", index + 1), "list", styles.plain(column), cells
        )
    for index, field in enumerate(columns):
        styles.mark_figures(sheet, field, xl_col_to_name(index), TOP + 1, TOP + height)
    styles.when(sheet, f"A{TOP + 1}:{last}{TOP + height}", f'$B{TOP + 1}<>""', styles.ruled)
    sheet.set_row(TOP - 1, 20)
    sheet.freeze_panes(TOP, 2)
    sheet.repeat_rows(TOP - 1)


def typed_table(
    page: Page, top: int, columns: Mapping[str, look.Column], rows: Sequence[Sequence[object]]
) -> None:
    """A header with these rows under it. Whole columns are yellow, so no empty page is printed."""
    sheet, styles = page.sheet, page.styles
    for above in range(top - 1):
        sheet.set_row(above, None, styles.of())
    for index, (heading, column) in enumerate(columns.items()):
        sheet.set_column(index, index, column.width, styles.typed(column))
        sheet.write_string(top - 1, index, heading, styles.header(column))
        for number, row in enumerate(rows, top + 1):
            page.typed(number, index, at(row, index), column)
    sheet.set_row(top - 1, 20)
    sheet.repeat_rows(top - 1)
