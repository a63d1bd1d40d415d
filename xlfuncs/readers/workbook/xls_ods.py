"""An .xls workbook through xlrd, or an .ods workbook through calamine."""

import os
import pickle
import subprocess
import sys
from importlib.util import find_spec

from xlfuncs import limits
from xlfuncs.errors import InputError, Kind
from xlfuncs.readers.input_file import InputFile, unknown_format
from xlfuncs.readers.workbook import xls_ods_process
from xlfuncs.readers.workbook.sheets import SheetRows, Sheets
from xlfuncs.readers.workbook.xlsx import check_archive

_MARKS_OF_A_PASSWORD = ("EncryptedPackage".encode("utf-16-le"), b"manifest:encryption-data")


def saved(file: InputFile) -> Sheets:
    """The sheets in a file. They hold no formulas, only their results."""
    is_ods = file.data.startswith(b"PK")
    if find_spec("python_calamine" if is_ods else "xlrd") is None:
        cause = ".xls and .ods need xlrd and python-calamine. Save it as .xlsx"
        raise InputError(cause, file.name, Kind.FILE)
    limits.check(len(file.data), limits.WHOLE_FILE_BYTES, "MB in an .xls or .ods file", file.name)
    if is_ods:
        check_archive(file, is_read_whole=True)
    by_title = _rows_by_title(file)

    def rows(title: str) -> SheetRows:
        return [[None if cell == "" else cell for cell in row] for row in by_title[title]]

    return Sheets(file.name, list(by_title), rows)


def _rows_by_title(file: InputFile) -> dict[str, SheetRows]:
    answer = _from_the_process(file.data)
    if answer is None:
        raise InputError(
            f"it is damaged, or past the limit of {limits.CELLS:,} cells", file.name, Kind.FILE
        )
    if not isinstance(answer, str):
        return answer
    if "encrypted" in answer.lower() or any(mark in file.data for mark in _MARKS_OF_A_PASSWORD):
        raise InputError("the workbook has a password. Save a copy without", file.name, Kind.FILE)
    raise unknown_format(file.name, f"this is not a whole .xls or .ods workbook ({answer})")


def _from_the_process(content: bytes) -> dict[str, SheetRows] | str | None:
    if sys.platform == "emscripten":  # A browser has no processes. Its page starts Python anew.
        return xls_ods_process.sheets_in(content, limits.CELLS)
    command = [sys.executable, xls_ods_process.__file__, str(limits.CELLS)]
    same_libraries = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    done = subprocess.run(command, input=content, capture_output=True, env=same_libraries)
    return None if done.returncode else pickle.loads(done.stdout)
