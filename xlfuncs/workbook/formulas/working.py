"""The hidden sheets that hold the working, and the address of every name in it.

They read the typed sheets by position, so that sorting, inserting and moving rows there changes
nothing here. Helper cells beside the typed ones would silently skip an inserted row.
"""

from collections.abc import Iterator, Mapping, Sequence

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_col_to_name, xl_range_abs
from xlsxwriter.worksheet import Worksheet

from xlfuncs.readers.workbook.sheets import FORMAT_LABEL, FORMAT_SHEET, FORMAT_VERSION
from xlfuncs.workbook.formulas import entries, rating
from xlfuncs.workbook.formulas.notation import (
    AddinTable,
    Formula,
    HiddenTable,
    addressed,
    written_out,
)

RULES = (*entries.RULES, *rating.RULES)

#: Single cells stand one below the other, under the format's version.
_CELLS = FORMAT_SHEET
#: Tables stand side by side, under one row of headings.
_TABLES = f"{_CELLS}_tables"
#: So do the add-in's answers. Ordinary cells read them, so that each is asked for only once.
_ADDIN = f"{_CELLS}_addin"


class Working:
    def __init__(
        self,
        tables: Sequence[HiddenTable],
        calls: Sequence[AddinTable],
        places: Mapping[str, str],
        rescue: str,
    ) -> None:
        """`places` are the addresses of what formulas name on the visible sheets.

        `rescue` says how to get what was typed into a new workbook, if this one is damaged.
        """
        self.rescue = rescue
        self.tables = {table.name: table for table in tables}
        self.calls = calls
        self._addresses = dict(places)
        self._defined_names: dict[str, str] = {}
        self._cell_rows: dict[str, int] = {}
        self._columns: dict[str, int] = {}
        for table in tables:
            self._place(table)
        for table in tables:
            self._place_links(table)
        left = 0
        for call in calls:
            cells = xl_range_abs(1, left, call.rows, left + call.columns - 1)
            self._name(f"addin.{call.name}", f"{_ADDIN}!{cells}")
            left += call.columns

    def _place(self, table: HiddenTable) -> None:
        names = [formula.name for formula in table.formulas]
        if not table.rows:
            for name in names:
                row = self._cell_rows[f"{table.name}.{name}"] = len(self._cell_rows) + 1
                self._name(f"{table.name}.{name}", f"{_CELLS}!$B${row + 1}")
            return
        for name in ["i", *table.data, *names]:
            column = self._columns[f"{table.name}.{name}"] = len(self._columns)
            letter = xl_col_to_name(column)
            self._name(f"{table.name}.{name}", f"{_TABLES}!${letter}$2:${letter}${table.rows + 1}")

    def _place_links(self, table: HiddenTable) -> None:
        """Name the part of each linked column that lies between the table's first and last rows."""
        for name, link in table.links.items():
            first, last = link.row_for(1), link.row_for(table.rows)
            for formula in self.tables[link.table].formulas:
                column = self._columns[f"{link.table}.{formula.name}"]
                cells = xl_range_abs(first, column, last, column)
                self._name(f"{table.name}.{name}.{formula.name}", f"{_TABLES}!{cells}")

    def _name(self, name: str, address: str) -> None:
        if name in self._addresses:
            raise ValueError(f"two formulas are called {name}")
        self._addresses[name] = address

    def formula(self, text: str, table: str = "event") -> str:
        """A formula as a single cell holds it. Plain names in it are those of `table`."""

        def address_of(name: str) -> str:
            return self._addresses[name if "." in name else f"{table}.{name}"]

        return "=" + addressed(written_out(text, RULES), address_of)

    def part_of(self, name: str, first: int, rows: int) -> list[str | int]:
        """So many rows of a hidden column, from its row `first`, as a chart takes a range."""
        column = self._columns[name]
        return [_TABLES, first, column, first + rows - 1, column]

    def defined_name(self, name: str) -> str:
        """A name of the workbook's for this one of ours, for a list or a conditional format.

        If those point straight at another sheet, Excel saves them in a form that openpyxl drops.
        """
        defined = f"{_CELLS}_{name.replace('.', '_')}"
        self._defined_names[defined] = self.formula(f"[{name}]")
        return defined

    def filled_down(self, text: str, table: str) -> Iterator[str]:
        """A formula as it stands for each row of `table`."""
        rows, links = self.tables[table].rows, self.tables[table].links

        def address_of(name: str) -> str:
            link, _, column = name.rpartition(".")
            if link and link not in links:
                return self._addresses[name]
            letter = xl_col_to_name(
                self._columns[f"{links[link].table if link else table}.{column}"]
            )
            return f"{_TABLES}!{letter}{{{link or 'own'}}}"

        pattern = "=" + addressed(written_out(text, RULES), address_of)
        for row in range(1, rows + 1):
            linked = {name: link.row_for(row) + 1 for name, link in links.items()}
            yield pattern.format(own=row + 1, **linked)

    def write(self, book: Workbook) -> None:
        cells = _hidden(book, _CELLS)
        cells.write_row(0, 0, [FORMAT_LABEL, FORMAT_VERSION])
        tables = _hidden(book, _TABLES)
        for table in self.tables.values():
            if table.rows:
                self._write_table(tables, table)
            else:
                for formula in table.formulas:
                    self._write_cell(cells, table.name, formula)
        # The two other sheets call the add-in, which cannot connect a protected sheet's formulas.
        tables.protect()
        self._write_calls(_hidden(book, _ADDIN))
        for name, address in self._defined_names.items():
            book.define_name(name, address)

    def _write_cell(self, sheet: Worksheet, table: str, formula: Formula) -> None:
        name = f"{table}.{formula.name}"
        sheet.write_string(self._cell_rows[name], 0, name)
        _write_unsolved(sheet, self._cell_rows[name], 1, self.formula(formula.text, table))

    def _write_table(self, sheet: Worksheet, table: HiddenTable) -> None:
        def headed(name: str) -> int:
            column = self._columns[f"{table.name}.{name}"]
            sheet.write_string(0, column, f"{table.name}.{name}")
            return column

        for name, values in {"i": range(1, table.rows + 1), **table.data}.items():
            column = headed(name)
            for row, value in enumerate(values, 1):
                write = sheet.write_string if isinstance(value, str) else sheet.write_number
                write(row, column, value)
        for formula in table.formulas:
            column = headed(formula.name)
            for row, text in enumerate(self.filled_down(formula.text, table.name), 1):
                _write_unsolved(sheet, row, column, text)

    def _write_calls(self, sheet: Worksheet) -> None:
        for call in self.calls:
            cells = self._addresses[f"addin.{call.name}"].partition("!")[2].replace("$", "")
            sheet.write_array_formula(cells, f"{{{self.formula(call.text)}}}", None, "")


def _hidden(book: Workbook, name: str) -> Worksheet:
    sheet = book.add_worksheet(name)
    sheet.hide()
    return sheet


def _write_unsolved(sheet: Worksheet, row: int, column: int, formula: str) -> None:
    # Calc trusts a stored result, and XlsxWriter's default one is 0.
    sheet.write_formula(row, column, formula.replace(f"{sheet.name}!", ""), None, "")
