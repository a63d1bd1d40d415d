"""A file that is to be read: its bytes, and its lines if it is text."""

import codecs
import os
import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import IO

from xlfuncs import limits
from xlfuncs.errors import InputError, Kind, Place
from xlfuncs.readers.own_headings import OwnHeadings
from xlfuncs.readers.refusals import unknown_format
from xlfuncs.values.cells import Rows

PathOrStream = str | os.PathLike[str] | IO[bytes]

#: The first that fits is taken. The library's own choice garbles one in a hundred lists of names
#: in UTF-8. One that a saved page states comes after that, since the page may have been saved anew.
_UNICODE = ("utf_8", "utf_16", "utf_32")
_CODE_PAGES = ("cp1252", "latin_1")
#: These come last, and the library tells them apart.
_UNMARKED = ("utf_16_le", "utf_16_be")
#: The library's measure of mess. Names and signs stay below this, and misread UTF-16 does not.
_MOST_MESS = 3
#: Some programs write two returns before each line feed.
_LINE_END = re.compile(r"\r{0,2}\n|\r")
_END_OF_DOS_FILE = "\x1a"


@dataclass(frozen=True)
class InputFile:
    name: Place
    data: bytes
    #: What the user says of it.
    encoding: str | None = None
    own_headings: OwnHeadings = field(default_factory=OwnHeadings)

    @classmethod
    def of(
        cls,
        source: PathOrStream,
        encoding: str | None = None,
        own_headings: OwnHeadings | None = None,
    ) -> "InputFile":
        """The file at a path, or the one that a stream holds from where it stands."""
        if isinstance(source, str | os.PathLike):
            name = Place.of_file(str(Path(source)))
            try:
                with Path(source).open("rb") as stream:
                    data = stream.read(limits.FILE_BYTES + 1)
            except FileNotFoundError:
                raise InputError("there is no such file", name, Kind.FILE) from None
            except OSError as error:
                raise InputError(f"cannot be read: {error.strerror}", name, Kind.FILE) from None
        else:
            name = Place.of_file(str(getattr(source, "name", "The stream")))
            data = source.read(limits.FILE_BYTES + 1)
        if not isinstance(data, bytes):
            raise InputError(
                'this stream gives text. Open it in binary mode, "rb"', name, Kind.FILE
            )
        limits.check(len(data), limits.FILE_BYTES, "MB in a file", name)
        return cls(name, data, encoding, own_headings or OwnHeadings())

    def with_own_headings(self, rows: Rows) -> Rows:
        """The rows, with our labels in place of the headings that the user has named."""
        return self.own_headings.in_rows(rows)

    def _text(self) -> str:
        # LibreOffice's Python does not have the library.
        from charset_normalizer import from_bytes, utils

        stated = self.encoding or utils.any_specified_encoding(self.data)
        tried = [utils.iana_name(_codec(stated), strict=False)] if stated else []
        if not self.encoding:
            tried = [*_UNICODE, *tried, *_CODE_PAGES, *_UNMARKED]
        fitting = from_bytes(self.data, cp_isolation=tried, threshold=_MOST_MESS)
        rank = {name: len(tried) if name in _UNMARKED else tried.index(name) for name in tried}
        first = min(fitting, key=lambda match: rank[match.encoding], default=None)
        if first is None and self.encoding:
            raise InputError(
                f"this is not text in the encoding {self.encoding}", self.name, Kind.FILE
            )
        if first is None or "\0" in str(first):
            raise unknown_format(self.name, "this is not a text file")
        return str(first)

    @cached_property
    def lines(self) -> list[str]:
        """The lines of the text, however long. A saved page may be all on one."""
        text = self._text().replace("\ufeff", "").rstrip(_END_OF_DOS_FILE)
        if not text.strip():
            raise InputError("the file is empty", self.name, Kind.FILE)
        limits.check(max(text.count("\r"), text.count("\n")), limits.LINES, "lines", self.name)
        return _LINE_END.split(text)

    @cached_property
    def short_lines(self) -> list[str]:
        """The lines of the text, in a format whose lines have a limit."""
        longest = max(self.lines, key=len)
        place = self.name.at_row(self.lines.index(longest) + 1)
        limits.check(len(longest), limits.LINE_LENGTH, "characters in a line", place)
        return self.lines


def _codec(name: str) -> str:
    try:
        return codecs.lookup(name).name.removesuffix("-sig")
    except (LookupError, ValueError):
        raise InputError(
            f'the encoding "{name}" is not known. Usual ones are utf-8, cp1250, cp1251 and cp1252'
        ) from None
