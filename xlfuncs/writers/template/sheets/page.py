"""One visible sheet, and the parts that several of them have."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time

from xlsxwriter.format import Format
from xlsxwriter.utility import xl_col_to_name

from xlfuncs import look
from xlfuncs.values.cells import is_date_or_time
from xlfuncs.writers.template.formulas.event.status import NO_ERRORS
from xlfuncs.writers.template.formulas.working import Working
from xlfuncs.writers.template.layout import InputSheet
from xlfuncs.writers.template.styles import Styles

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
