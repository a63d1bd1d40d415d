"""A file that is to be read: its bytes, its lines if it is text, and what its user says of it."""

import codecs
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import IO

from xlfuncs import limits
from xlfuncs.errors import InputError, Kind, Place, option
from xlfuncs.parser.table import FoundTable
from xlfuncs.values import cells, headings
from xlfuncs.values.cells import Rows

_FORMATS = "xlfuncs reads its own workbook, a list of games or players, a crosstable, TRF and PGN"
#: The line under the title, which stays when a report is saved in another format; and a page's tag.
_IN_OUR_REPORTS = re.compile(
    r"\d players? · (.* · (FIDE\S+ tables|logistic method)|\d+ events?\b)"
    r'|<meta name="generator" content="xlfuncs">'
)


def unknown_format(name: str, why: str) -> InputError:
    return InputError(f"{why}. {_FORMATS}", name, Kind.FILE)


def team_event(place: str) -> InputError:
    cause = "this is a table of teams, which has no single games. Give match cards, TRF or PGN"
    return InputError(cause, place, Kind.FILE)


def too_many_cells(place: str) -> InputError:
    return InputError(
        "there are more cells than the header has. Put quotation marks around a name or "
        "a number that holds a comma",
        place,
        Kind.FILE,
    )


def check_widths(table: FoundTable) -> None:
    """A cell too many means that a comma has split a value, and moved the rest along."""
    width = len(table.rows[table.header] if table.header >= 0 else table.columns)
    for index in range(table.header + 1, len(table.rows)):
        if not all(map(cells.is_blank, table.rows[index][width:])):
            raise too_many_cells(table.place(index))


def is_our_report(lines: Iterable[str]) -> bool:
    """Whether these are the first lines of a report, a series or a page that we have written."""
    return any(map(_IN_OUR_REPORTS.search, lines))


def our_report(name: str) -> InputError:
    return InputError(
        "this is a report that xlfuncs wrote. It leaves out K, Born and the settings, so "
        "its figures would come out differently. Read the workbook or file that it was made from",
        name,
        Kind.FILE,
    )


# A file's own headings, which the user names with `--columns "White=Home,Black=Visitor"`.

#: A saved page has many rows above its table.
_WITHIN = 2000


class OwnHeadings:
    """Puts our labels in place of the file's headings, before any table is looked for."""

    def __init__(self, given: object = None) -> None:
        """`given` is text as the flag takes it, or a mapping from our labels to the headings."""
        #: Each heading as the user typed it, and our label for it, by the heading's key.
        self._named: dict[str, tuple[str, str]] = {}
        self._seen: set[str] = set()
        for label, heading in _pairs(given):
            self._named[headings.key(heading)] = heading, _our_label(label)

    def in_row(self, row: Sequence[object]) -> Sequence[object]:
        """The row with our labels. A column that had such a label already gives way."""
        keys = [headings.key(cell) for cell in row] if self._named else []
        label_at = {at: self._named[key][1] for at, key in enumerate(keys) if key in self._named}
        if not label_at:
            return row
        self._seen.update(keys)
        taken = set(map(headings.key, label_at.values()))
        return [
            label_at.get(at) or (f"{cell} (not read)" if keys[at] in taken else cell)
            for at, cell in enumerate(row)
        ]

    def in_rows(self, rows: Rows) -> Rows:
        """The rows with our labels in the one that has most of the headings, and in its repeats."""
        if not self._named:
            return rows

        def count(row: Sequence[object]) -> tuple[int, int]:
            keys = [key for key in map(headings.key, row) if key]
            return len(self._named.keys() & keys), min(len(keys), 2)

        header = max(rows[:_WITHIN], key=count, default=())
        return [self.in_row(row) if row == header else row for row in rows]

    def check_all_seen(self, place: str) -> None:
        for key, (heading, _) in self._named.items():
            if key not in self._seen:
                raise InputError(f'{option("columns")}: no column is headed "{heading}"', place)


def column_labels() -> list[str]:
    """What a user may say that a column holds."""
    from xlfuncs.readers.club.tables import CLUB_GAMES, CLUB_PLAYERS

    fields = {**CLUB_GAMES.fields, **CLUB_PLAYERS.fields}
    return [*(field.label for field in fields.values()), "Points"]


def _our_label(typed: str) -> str:
    labels = {headings.key(label): label for label in column_labels()}
    if headings.key(typed) not in labels:
        raise InputError(
            f'"{typed}" is not one of: {", ".join(labels.values())}', option("columns")
        )
    return labels[headings.key(typed)]


def _pairs(given: object) -> list[tuple[str, str]]:
    if given is None:
        return []
    if isinstance(given, Mapping):
        return [(str(label), str(heading)) for label, heading in given.items()]
    # A heading may hold a comma, so only one before the next "=" parts two pairs.
    parts = [part.partition("=") for part in re.split(r"[,;](?=[^,;=]*=)", str(given))]
    if not all(headings.key(label) and headings.key(heading) for label, _, heading in parts):
        raise InputError(
            f"write each column as ours=yours, as in {option('columns', 'White=Home,Black=Away')}"
        )
    return [(label.strip(), heading.strip()) for label, _, heading in parts]


# The file itself.

PathOrStream = str | os.PathLike[str] | IO[bytes]

#: The first that fits is taken. The library's own choice garbles one in a hundred lists of names
#: in UTF-8. One that a saved page states comes after that, since the page may have been saved anew.
_UNICODE = ("utf_8", "utf_16", "utf_32")
_CODE_PAGES = ("cp1252", "latin_1")
#: These come last, and the library tells them apart.
_UNMARKED = ("utf_16_le", "utf_16_be")
#: The library's measure of mess. Names and signs stay below this, and misread UTF-16 does not.
_MOST_MESS = 3
#: What stands around text that is copied from a chat or a Markdown page.
_FENCE = re.compile(r" *(```|~~~)[`~]*\w* *")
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
        return ["" if _FENCE.fullmatch(line) else line for line in _LINE_END.split(text)]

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
