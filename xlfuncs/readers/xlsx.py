"""An .xlsx workbook, through openpyxl."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from typing import Any

import openpyxl

from xlfuncs.readers.book import Book, Formula, Rows
from xlfuncs.readers.text import unknown_format


def opened(book: openpyxl.Workbook) -> Book:
    return Book("", _titles(book), lambda title: _rows(book[title], _typed, "The workbook"))


def saved(data: bytes, name: str) -> Book:
    @cache
    def load(data_only: bool) -> openpyxl.Workbook:
        with _guarded(name):
            return openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=data_only)

    return Book(
        name,
        _titles(load(False)),
        lambda title: _rows(load(False)[title], _typed, name),
        lambda title: _rows(load(True)[title], _stored, name),
    )


def _titles(book: openpyxl.Workbook) -> list[str]:
    return [sheet.title for sheet in book.worksheets]


def _rows(sheet: Any, value: Callable[[Any], object], name: str) -> Rows:
    if hasattr(sheet, "reset_dimensions"):
        sheet.reset_dimensions()  # A wrong size tag would cut the sheet short.
    with _guarded(name):
        return [list(map(value, row)) for row in sheet.iter_rows()]


def _typed(cell: Any) -> object:
    return Formula() if cell.data_type == "f" else cell.value


def _stored(cell: Any) -> object:
    """A stored empty text is a blank. No value at all was never worked out."""
    return Formula() if cell.value is None and cell.data_type == "n" else cell.value


@contextmanager
def _guarded(name: str) -> Iterator[None]:
    with warnings.catch_warnings():
        # They are about features that openpyxl would drop on saving.
        warnings.filterwarnings("ignore", module="openpyxl")
        try:
            yield
        except Exception as error:  # openpyxl lets through what its zip and XML parsers raise.
            raise unknown_format(name, f"this is not a whole .xlsx workbook ({error})") from None
