"""A script: an .xls or .ods workbook on standard input, its sheets pickled on standard output.

A small file can ask for any amount of memory, and calamine then ends its whole process. So the
libraries get one of their own.
"""

import pickle
import sys
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BytesIO, StringIO
from typing import Any

_MEMORY = 2**30
#: Calc gives a cell that shows an error this empty value, which calamine would take for the cell.
_VALUE_OF_AN_ERROR = b' office:string-value="" calcext:value-type="error"'

#: A sheet's title, its number of cells, and its rows, which are not made until they are needed.
Sheet = tuple[str, int, Iterable[Any]]


def sheets_in(content: bytes, most_cells: int) -> dict[str, list[Any]] | str | None:
    """The rows by sheet, or else the cause as text, or None for too many cells."""
    rows_by_title = {}
    try:
        for title, size, rows in (_of_ods if content.startswith(b"PK") else _of_xls)(content):
            most_cells -= size
            if most_cells < 0:
                return None
            rows_by_title[title] = list(rows)
    except BaseException as error:  # A panic in calamine is no Exception.
        return str(error)
    return rows_by_title


def _of_ods(content: bytes) -> Iterator[Sheet]:
    from python_calamine import CalamineWorkbook

    with_errors = BytesIO()
    with zipfile.ZipFile(BytesIO(content)) as saved, zipfile.ZipFile(with_errors, "w") as copy:
        for name in ("mimetype", "META-INF/manifest.xml", "content.xml"):
            copy.writestr(name, saved.read(name).replace(_VALUE_OF_AN_ERROR, b""))
    with_errors.seek(0)
    book = CalamineWorkbook.from_filelike(with_errors)

    def rows(sheet: Any) -> Iterator[Any]:
        yield from sheet.to_python(skip_empty_area=False)

    for title in book.sheet_names:
        sheet = book.get_sheet_by_name(title)
        bottom, right = sheet.end or (0, 0)
        yield title, (bottom + 1) * (right + 1), rows(sheet)


def _of_xls(content: bytes) -> Iterator[Sheet]:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=content, logfile=StringIO(), ragged_rows=True, ignore_workbook_corruption=True
    )

    def value(cell: Any) -> object:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[cell.value]
        if cell.ctype == xlrd.XL_CELL_DATE:
            with suppress(OverflowError):
                moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
                return moment.time() if cell.value < 1 else moment
        return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value

    for sheet in book.sheets():
        rows = ([value(cell) for cell in row] for row in sheet.get_rows())
        yield sheet.name, sheet.nrows * sheet.ncols, rows


if __name__ == "__main__":
    with suppress(ImportError, ValueError, OSError):  # Windows has no such cap.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    sys.stdout.buffer.write(pickle.dumps(sheets_in(sys.stdin.buffer.read(), int(sys.argv[1]))))
