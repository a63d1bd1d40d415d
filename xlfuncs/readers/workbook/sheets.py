"""A workbook's sheets as rows of values, whatever library reads them."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

from xlfuncs.errors import InputError, Kind, Place
from xlfuncs.readers.input_file import InputFile, OwnHeadings
from xlfuncs.values import cells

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


# How a workbook of ours records the version of its format.

FORMAT_VERSION = 3
#: A hidden sheet holds the label and the version side by side. Every program keeps cells.
FORMAT_SHEET = "xlfuncs"
FORMAT_LABEL = "Format version"


def format_version(book: Sheets) -> float:
    """The version. One from a later release is refused, since its cells may mean something else."""
    stated = (cells.at(row, 1) for row in book.rows(FORMAT_SHEET) if FORMAT_LABEL in row[:1])
    version = next((cell for cell in stated if isinstance(cell, int | float)), FORMAT_VERSION)
    if version > FORMAT_VERSION:
        raise InputError(
            f"this workbook has format version {version:g}, and this xlfuncs reads up "
            f"to {FORMAT_VERSION}. Install a newer xlfuncs",
            book.name,
            Kind.FILE,
        )
    return version


# A workbook as sheets, through the library that reads its kind. openpyxl loads only then.

_ZIP, _OLD_OR_LOCKED_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_IN_EVERY_ODS = b"META-INF/manifest.xml"


def is_workbook(file: InputFile) -> bool:
    return file.data.startswith((_ZIP, _OLD_OR_LOCKED_EXCEL))


def sheets_of(file: InputFile) -> Sheets:
    """The sheets of an .xlsx, .xls or .ods file."""
    if file.data.startswith(_ZIP) and _IN_EVERY_ODS not in file.data:
        from xlfuncs.readers.workbook.xlsx import saved
    else:
        from xlfuncs.readers.workbook.xls_ods import saved
    return saved(file)


# The sheets of what a script has in memory: an openpyxl Workbook or worksheet, or a DataFrame.


def sheets_in_memory(source: Any) -> Sheets | None:
    """The source's sheets, or None if it is none of these things."""
    if isinstance(source, Sheets):
        return source
    if _is_a(source, "pandas", "DataFrame"):
        return Sheets("", ["DataFrame"], lambda _: cells.from_script(source))
    is_worksheet = _is_a(getattr(source, "parent", None), "openpyxl", "Workbook")
    if not is_worksheet and not _is_a(source, "openpyxl", "Workbook"):
        return None
    from xlfuncs.readers.workbook import xlsx  # It imports openpyxl.

    return xlsx.opened(source.parent, only=source.title) if is_worksheet else xlsx.opened(source)


def sheets_of_frames(games: object, players: object) -> Sheets:
    frames = {"Games": games, "Players": players}
    if not all(_is_a(frame, "pandas", "DataFrame") for frame in frames.values()):
        raise InputError("players: it is a DataFrame, and goes with a DataFrame of games")
    return Sheets("", list(frames), lambda title: cells.from_script(frames[title]))


def _is_a(source: object, library: str, kind: str) -> bool:
    # Whoever has such a thing has imported its library. Nobody else should need that.
    return library in sys.modules and isinstance(source, getattr(sys.modules[library], kind))
