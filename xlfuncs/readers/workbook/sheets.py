"""A workbook's sheets as rows of values, whatever library reads them."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from xlfuncs.errors import InputError, Place
from xlfuncs.readers.own_headings import OwnHeadings

SheetRows = list[list[object]]


class UnsolvedFormula:
    """What stands in a formula's cell, until it is known whether the cell is input."""

    def __str__(self) -> str:
        return "a formula with no stored result"


class Sheets:
    """A workbook's sheets, each of which is loaded when it is first needed."""

    def __init__(
        self,
        file: str,
        titles: Sequence[str],
        typed: Callable[[str], SheetRows],
        stored: Callable[[str], SheetRows] | None = None,
    ) -> None:
        """`typed` loads a sheet by its title, and `stored` loads it with its formulas' results."""
        self.name = file or "The workbook"
        self.titles = titles
        self.own_headings = OwnHeadings()
        self.rows = cache(lambda title: self._with_own_headings(typed(title)))
        self._stored = cache(stored) if stored else self.rows
        self._file = file

    def _with_own_headings(self, rows: SheetRows) -> SheetRows:
        return [list(row) for row in self.own_headings.in_rows(rows)]

    def place(self, title: str) -> Place:
        return Place.of_file(self._file).on_sheet(title)

    def with_results(self, title: str) -> SheetRows:
        """A sheet's rows, with each formula's result where one is stored."""
        return [
            [self._result(title, row, column) for column in range(len(cells))]
            for row, cells in enumerate(self.rows(title))
        ]

    def _result(self, title: str, row: int, column: int) -> object:
        cell = self.rows(title)[row][column]
        return self._stored(title)[row][column] if isinstance(cell, UnsolvedFormula) else cell

    def holds_formula(self, title: str, row: int, column: int) -> bool:
        """Whether a cell holds a formula. Text that only begins like one is put in its place."""
        cells = self.rows(title)[row]
        if not isinstance(cells[column], UnsolvedFormula):
            return False
        result = self._result(title, row, column)
        if isinstance(result, str) and result.startswith("="):
            cells[column] = result
            return False
        return True

    def solve(self, title: str, row: int, columns: Iterable[int]) -> None:
        """Put the stored result in place of each formula among these input cells."""
        cells = self.rows(title)[row]
        for column in columns:
            if column < len(cells) and isinstance(cells[column], UnsolvedFormula):
                cells[column] = self._result(title, row, column)
                if isinstance(cells[column], UnsolvedFormula):
                    raise InputError(
                        f"the formula in {_letters(column)}{row + 1} has no stored result. Type "
                        "its value, or open and save the workbook in a spreadsheet and read "
                        "that file"
                    ).at(self.place(title).at_row(row + 1))


def _letters(column: int) -> str:
    """A column's letters, from its index: A, B and so on, then AA."""
    before, last = divmod(column, 26)
    return (_letters(before - 1) if before else "") + chr(ord("A") + last)
