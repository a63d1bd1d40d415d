"""A script: an .xls or .ods workbook on standard input, its sheets pickled on standard output.

calamine ends its whole process when a file asks for too much memory, so it gets one of its own.
"""

import pickle
import sys
from contextlib import suppress
from io import BytesIO
from typing import Any

_MEMORY = 2**30


def sheets_in(content: bytes, most_cells: int) -> dict[str, list[Any]] | str | None:
    """The rows by sheet, or else the cause as text, or None for too many cells."""
    try:
        from python_calamine import CalamineWorkbook

        book = CalamineWorkbook.from_filelike(BytesIO(content))
        rows_by_title = {}
        for title in book.sheet_names:
            sheet = book.get_sheet_by_name(title)
            bottom, right = sheet.end or (0, 0)
            most_cells -= (bottom + 1) * (right + 1)
            if most_cells < 0:
                return None
            rows_by_title[title] = sheet.to_python(skip_empty_area=False)
    except BaseException as error:  # A panic in calamine is no Exception.
        return str(error)
    return rows_by_title


if __name__ == "__main__":
    with suppress(ImportError, ValueError, OSError):  # Windows has no such cap.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    sys.stdout.buffer.write(pickle.dumps(sheets_in(sys.stdin.buffer.read(), int(sys.argv[1]))))
