"""The lines of a text file, whatever its encoding and line ends."""

import codecs
from collections.abc import Sequence
from pathlib import Path

from xlfuncs import limits
from xlfuncs.errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_FORMATS = "xlfuncs reads its own workbook, a list of games or players, a crosstable, TRF and PGN"
TOO_MANY_CELLS = (
    "there are more cells than the header has. Put quotation marks around a name or a number that "
    "holds a comma"
)


def file_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
    limits.check(len(data), limits.FILE_BYTES, "MB in a file", str(path))
    return data


def lines(data: bytes, name: str) -> list[str]:
    decoded = _decoded(data, name).replace("\ufeff", "").rstrip("\x1a")
    if "\0" in decoded:
        raise InputError(f"{name}: this is not a text file. {_FORMATS}")
    if not decoded.strip():
        raise InputError(f"{name}: the file is empty")
    limits.check(max(map(decoded.count, "\r\n")), limits.LINES, "lines", name)
    # Some programs write two returns before each line feed.
    ended = decoded.replace("\r\r\n", "\n").replace("\r\n", "\n")
    return ended.replace("\r", "\n").split("\n")


def check_line_lengths(lines: Sequence[str], name: str) -> None:
    longest = max(lines, key=len)
    place = f"{name}, line {lines.index(longest) + 1}"
    limits.check(len(longest), limits.LINE_LENGTH, "letters in a line", place)


def _decoded(data: bytes, name: str) -> str:
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    if not marked and data[:8].count(0) >= 3:
        marked = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(marked or "utf-8")
    except UnicodeDecodeError as error:
        if marked:
            raise InputError(f"{name}: the text is damaged at byte {error.start}") from None
        return data.decode("cp1252", errors="replace")


def unknown_format(name: str, why: str) -> InputError:
    return InputError(f"{name}: {why}. {_FORMATS}")


def team_event(place: str) -> InputError:
    return InputError(f"{place}: this is a team event. Only individual events are read")
