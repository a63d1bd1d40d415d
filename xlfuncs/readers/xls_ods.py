"""An .xls or .ods workbook, through calamine."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from xlfuncs.errors import InputError
from xlfuncs.readers.book import Book, Rows
from xlfuncs.readers.text import unknown_format

_LOCKED = ("EncryptedPackage".encode("utf-16-le"), b"manifest:encryption-data")


def saved(data: bytes, name: str) -> Book:
    try:
        from python_calamine import CalamineWorkbook
    except ImportError:
        raise InputError(f"{name}: .xls and .ods need python-calamine. Save it as .xlsx") from None
    with _guarded(data, name):
        book = CalamineWorkbook.from_filelike(BytesIO(data))

    def rows(title: str) -> Rows:
        with _guarded(data, name):
            values = book.get_sheet_by_name(title).to_python(skip_empty_area=False)
        return [[None if cell == "" else cell for cell in row] for row in values]

    return Book(name, book.sheet_names, rows)


@contextmanager
def _guarded(data: bytes, name: str) -> Iterator[None]:
    try:
        yield
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in calamine is no Exception.
        if "password" in str(error).lower() or any(mark in data for mark in _LOCKED):
            raise InputError(f"{name}: the workbook has a password. Save a copy without") from None
        raise unknown_format(name, f"this is not a whole .xls or .ods workbook ({error})") from None
