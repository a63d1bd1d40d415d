"""Checks on a zipped workbook, before a library unpacks it."""

import zipfile
from io import BytesIO
from typing import IO

from xlfuncs import limits
from xlfuncs.errors import InputError, Kind
from xlfuncs.readers.input_file import InputFile
from xlfuncs.readers.refusals import unknown_format

#: Enough of a part to hold its prologue, and a sheet's size tag.
_START = 8192


def check(file: InputFile, *, is_read_whole: bool) -> None:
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
