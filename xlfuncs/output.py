"""The one way in which a file is written: whole or not at all, and never over anyone's work.

Each file of ours carries a seal, which names its kind and holds a checksum of the rest. A file is
replaced only if it is of the same kind and its seal still fits.
"""

import os
import re
import shutil
import stat
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from html import escape, unescape
from io import BytesIO, TextIOBase
from pathlib import Path
from typing import IO, NamedTuple
from uuid import uuid4
from zipfile import BadZipFile, ZipFile, ZipInfo

from xlfuncs.errors import InputError, Kind, Note, Place, switch

#: The kinds of output that are looked for before they are made.
WORKBOOK, REPORT = "tournament workbook", "report"

_ZIP = b"PK\x03\x04"
#: In a zip the seal is a part that no other refers to, which programs ignore (ECMA-376, 9.1.4).
_SEAL_PART = "xlfuncs.xml"
#: In a text it is a remark on the last line.
_SEAL = re.compile(rb"[^\n]*Written by xlfuncs: (?P<kind>.+), checksum (?P<checksum>\w{8})\W*")
_LONGEST_SEAL = 200
#: No file of ours is larger, so a larger one need not be read.
_LARGEST = 2**30


class Output(NamedTuple):
    """A file that is ready to be saved."""

    #: What it is, in words, such as "report".
    kind: str
    content: bytes
    #: For whoever asked for the file. They are not in it.
    notes: Sequence[Note] = ()


def sealed(kind: str, content: bytes, notes: Sequence[Note] = ()) -> Output:
    """A zip, a web page or a TRF file, with its seal."""
    seal = f"Written by xlfuncs: {escape(kind)}, checksum {_checksum(content)}"
    if not content.startswith(_ZIP):
        remark = f"<!-- {seal} -->\n" if content.startswith(b"<") else f"### {seal}\r\n"
        return Output(kind, content + remark.encode(), notes)
    stream = BytesIO(content)
    with ZipFile(stream, "a") as archive:
        archive.writestr(ZipInfo(_SEAL_PART), f"<seal/><!-- {seal} -->")
    return Output(kind, stream.getvalue(), notes)


def _checksum(content: bytes) -> str:
    """The checksum of a text, or of a zip's parts but for the seal."""
    if content.startswith(_ZIP):
        parts = ZipFile(BytesIO(content)).infolist()
        listed = [(part.filename, part.CRC) for part in parts if part.filename != _SEAL_PART]
        content = repr(listed).encode()
    return f"{zlib.crc32(content):08x}"


def _unchanged_kind(content: bytes) -> str | None:
    """The kind of a file of ours that nobody has changed; None for any other file."""
    if content.startswith(_ZIP):
        try:
            with ZipFile(BytesIO(content)).open(_SEAL_PART) as part:
                remark = part.read(_LONGEST_SEAL)
        except (BadZipFile, KeyError, RuntimeError, ValueError, zlib.error):
            return None
    else:
        remark = b"".join(content.splitlines(keepends=True)[-1:])
        content = content.removesuffix(remark)
    seal = _SEAL.fullmatch(remark[-_LONGEST_SEAL:])
    if seal is None or seal["checksum"].decode() != _checksum(content):
        return None
    return unescape(seal["kind"].decode(errors="replace"))


def save(output: Output, target: str | os.PathLike[str] | IO[bytes], force: bool = False) -> None:
    """Write a file to a binary stream, or to a path at which nothing would be lost."""
    if isinstance(target, str | os.PathLike):
        check_replaceable(Path(target), output.kind, force)
        write_whole(Path(target), output.content)
    elif isinstance(target, TextIOBase) or not hasattr(target, "write"):
        raise InputError('give a path, or a stream that is open in binary mode, "wb"')
    else:
        target.write(output.content)


def check_replaceable(path: Path, kind: str, force: bool) -> None:
    """Raise if a file of this kind would take the place of anything but an earlier one."""
    with explained(path):
        cause = None if force or not path.exists() else _why_it_stays(path, kind)
    if cause:
        raise InputError(
            f"{path} already exists, and {cause}. Choose another name, or replace it with "
            f"{switch('force')}",
            kind=Kind.FILE_IN_THE_WAY,
        )


def _why_it_stays(path: Path, kind: str) -> str | None:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise InputError(f"{path}: cannot be written: it is not a file")
    if not status.st_mode & stat.S_IWUSR or not os.access(path, os.W_OK):
        return "is read-only"
    found = _unchanged_kind(path.read_bytes()) if status.st_size <= _LARGEST else None
    if found is None:
        return "may hold work that would be lost: it is not as xlfuncs wrote it"
    return None if found == kind else f"would be lost: it is our {found}, and no earlier {kind}"


def suffix_of(path: Path, *allowed: str) -> str:
    """The ending of an output's name, which must be one of these."""
    suffix = path.suffix.lower()
    suffix = ".html" if suffix == ".htm" else suffix
    if suffix not in allowed:
        raise InputError(f"{path}: the name must end in {' or '.join(allowed)}")
    return suffix


@contextmanager
def explained(place: Path | str, kind: Kind = Kind.FILE) -> Iterator[None]:
    """Turn the system's refusal to write into a message for the user."""
    try:
        yield
    except OSError as error:
        hint = ". If it is open in Excel, close it" if isinstance(error, PermissionError) else ""
        cause = f"cannot be written: {error.strerror or error}{hint}"
        raise InputError(cause, Place.of_file(str(place)), kind) from None


def write_whole(path: Path, content: bytes) -> None:
    """Write beside `path`, then swap, so that a failure leaves an earlier file as it was."""
    target = Path(os.path.realpath(path))
    with explained(path):
        if not target.parent.is_dir():
            raise InputError(f"{path}: there is no folder {path.parent}")
    temporary = target.with_name(f".{uuid4().hex}.tmp")
    try:
        with explained(path):
            with temporary.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.is_file():
                # Windows replaces no file that is read-only.
                if not os.access(target, os.W_OK):
                    target.chmod(target.stat().st_mode | stat.S_IWUSR)
                shutil.copymode(target, temporary)
            temporary.replace(target)
    finally:
        with suppress(OSError):
            temporary.unlink(missing_ok=True)
