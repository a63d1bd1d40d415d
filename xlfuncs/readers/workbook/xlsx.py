"""An .xlsx workbook, through openpyxl."""

import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from typing import IO, Any

import openpyxl
from openpyxl.worksheet.formula import ArrayFormula, DataTableFormula

from xlfuncs import limits
from xlfuncs.errors import InputError, Kind
from xlfuncs.readers.input_file import InputFile, unknown_format
from xlfuncs.readers.workbook.sheets import SheetRows, Sheets, UnsolvedFormula

# Checks on a zipped workbook, before a library unpacks it.

#: Enough of a part to hold its prologue, and a sheet's size tag.
_START = 8192


def check_archive(file: InputFile, *, is_read_whole: bool) -> None:
    """Refuse an archive that is damaged, or would take too much memory or time to unpack."""
    try:
        with zipfile.ZipFile(BytesIO(file.data)) as archive:
            parts = archive.infolist()
            size = sum(part.file_size for part in parts)
            limits.check(size, limits.UNPACKED_BYTES, "MB unpacked", file.name)
            for part in parts:
                with archive.open(part) as stream:
                    _check_part(part, stream, file.name, is_read_whole)
    except InputError:
        raise
    except Exception as error:  # zipfile lets through what its decompressors raise.
        kind = ".ods" if is_read_whole else ".xlsx"
        raise unknown_format(file.name, f"this is not a whole {kind} workbook ({error})") from None


def _check_part(part: zipfile.ZipInfo, stream: IO[bytes], name: str, is_read_whole: bool) -> None:
    start = stream.read(_START).replace(b"\0", b"")
    if part.filename.endswith((".xml", ".rels")) and b"<!ENTITY" in start:
        raise InputError("its XML defines entities, which no spreadsheet writes", name, Kind.FILE)
    # openpyxl passes over a sheet with a size tag until it is asked for, and Excel's calcChain.
    is_sized_sheet = part.filename.startswith("xl/worksheets/") and b"dimension " in start
    may_stay_unread = is_sized_sheet or part.filename == "xl/calcChain.xml"
    if is_read_whole or not may_stay_unread:
        check_part_size(part.file_size, name)
    # Python stops at the size that a part claims, and finds it false. calamine may not.
    while is_read_whole and stream.read(2**20):
        pass


def check_part_size(size: int, place: str) -> None:
    limits.check(size, limits.PART_BYTES, "MB unpacked in one sheet or other part", place)


_FORMULA = UnsolvedFormula()


def opened(book: openpyxl.Workbook, only: str = "") -> Sheets:
    """The sheets of a workbook that a script has open, or `only` the one with that title."""

    def typed(title: str) -> SheetRows:
        filled = [cell for cell in _existing_cells(book[title]) if cell.value is not None]
        rows: SheetRows = [[] for _ in range(max((cell.row for cell in filled), default=0))]
        for cell in filled:
            row = rows[cell.row - 1]
            row += [None] * (cell.column - len(row))
            row[cell.column - 1] = _FORMULA if cell.data_type == "f" else cell.value
        return rows

    if book.write_only:
        raise InputError("a write-only Workbook cannot be read")
    return Sheets("", [only] if only else _titles(book), typed)


def _existing_cells(sheet: Any) -> Any:
    """Asking a normal sheet for its rows would create every cell up to the last styled one."""
    is_read_only = not hasattr(sheet, "_cells")
    if is_read_only:
        sheet.reset_dimensions()
        return (cell for row in sheet.iter_rows() for cell in row)
    return sheet._cells.values()


def saved(file: InputFile) -> Sheets:
    """The sheets in a file. openpyxl gives formulas or their results, so it may be opened twice."""

    @cache
    def book(data_only: bool) -> Any:
        with _guarded(file.name):
            return openpyxl.load_workbook(BytesIO(file.data), read_only=True, data_only=data_only)

    def sheet_of(title: str, data_only: bool) -> Any:
        sheet = book(data_only)[title]
        part = book(data_only)._archive.getinfo(sheet._worksheet_path)
        check_part_size(part.file_size, f"{file.name}, sheet {title}")
        sheet.reset_dimensions()  # A wrong size tag would cut the sheet short.
        return sheet

    @cache
    def typed(title: str) -> SheetRows:
        with _guarded(file.name):
            rows = sheet_of(title, data_only=False).iter_rows(values_only=True)
            filled = _filled_part(rows, f"{file.name}, sheet {title}")
        return [[_typed(value) for value in row] for row in filled]

    def stored(title: str) -> SheetRows:
        widths = [len(row) for row in typed(title)]
        with _guarded(file.name):
            rows = sheet_of(title, data_only=True).iter_rows(max_row=len(widths))
            return [
                [_stored(cell) for cell in row[:width]]
                for row, width in zip(rows, widths, strict=True)
            ]

    check_archive(file, is_read_whole=False)
    return Sheets(file.name, _titles(book(False)), typed, stored)


def _titles(book: openpyxl.Workbook) -> list[str]:
    return [sheet.title for sheet in book.worksheets]


def _filled_part(rows: Iterable[Sequence[object]], place: str) -> list[Sequence[object]]:
    """A sheet's rows without the empty cells and rows at their ends, which may have a style."""
    kept: list[Sequence[object]] = []
    cells = styled_cells = 0
    for number, row in enumerate(rows, 1):
        width = _width(row)
        cells += width
        styled_cells += len(row)
        limits.check(number, limits.LINES, "rows", place)
        limits.check(cells, limits.CELLS, "cells", place)
        limits.check(styled_cells, limits.STYLED_CELLS, "cells, counting empty ones", place)
        if width:
            kept += [()] * (number - 1 - len(kept))
            kept.append(row[:width])
    return kept


def _width(row: Sequence[object]) -> int:
    """How far a row is filled. A colour in the last column makes it 16,384 cells long."""
    width, still_to_find = 0, len(row) - row.count(None)
    while still_to_find:
        if row[width] is not None:
            still_to_find -= 1
        width += 1
    return width


def _typed(value: object) -> object:
    """Text that starts with = looks like a formula here. Its stored result is that text."""
    if isinstance(value, str):
        return _FORMULA if value.startswith("=") else value
    return _FORMULA if isinstance(value, (ArrayFormula, DataTableFormula)) else value


def _stored(cell: Any) -> object:
    """A stored empty text is a blank. No value at all was never worked out."""
    return _FORMULA if cell.value is None and cell.data_type == "n" else cell.value


@contextmanager
def _guarded(name: str) -> Iterator[None]:
    """Silence openpyxl's warnings, and turn its failures into a refusal."""
    with warnings.catch_warnings():
        # They are about features that openpyxl would drop on saving.
        warnings.filterwarnings("ignore", module="openpyxl")
        try:
            yield
        except InputError:
            raise
        except Exception as error:  # openpyxl lets through what its zip and XML parsers raise.
            raise unknown_format(name, f"this is not a whole .xlsx workbook ({error})") from None
