"""Finding some players in FIDE's rating list, in one pass and with little memory."""

import codecs
import html
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from operator import itemgetter
from pathlib import Path
from string import ascii_letters
from typing import IO, Protocol, TypeVar

from xlfuncs import limits
from xlfuncs.errors import InputError, located
from xlfuncs.rating.rules import TimeControl
from xlfuncs.values.names import unaccented

_LOWER_CASE = bytes(range(256)).lower()
_NO_LETTERS = bytes(set(range(128)) - set(f"{ascii_letters}\n".encode()))
#: FIDE has both Muller and Mueller for Müller.
_WRITTEN_OUT = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa", "æ": "ae", "œ": "oe", "đ": "dj"}
)


def letters_of(lines: str) -> list[bytes]:
    """The bare letters of each line. It takes many names at once, since the list has millions."""
    plain = unaccented(lines).encode("ascii", "ignore")
    return plain.translate(_LOWER_CASE, _NO_LETTERS).split(b"\n")


def spellings(name: str) -> set[bytes]:
    """The letters that a name may have in the list. With no comma, the surname may be anywhere."""
    words = re.split(r"[ ,]+", name.casefold())
    starts = [0] if "," in name else range(len(words))
    orders = "\n".join("".join(words[start:] + words[:start]) for start in starts)
    return {*letters_of(orders), *letters_of(orders.translate(_WRITTEN_OUT))} - {b""}


# The two layouts of FIDE's list, text and XML. Each has a record for each player.

#: What XML calls each field, by its heading in the text.
_FIELDS = {
    "ID Number": "fideid",
    "Name": "name",
    "Fed": "country",
    "Sex": "sex",
    "Tit": "title",
    "WTit": "w_title",
    "SRtng": "rating",
    "SK": "k",
    "K": "k",
    "RRtng": "rapid_rating",
    "Rk": "rapid_k",
    "RK": "rapid_k",
    "BRtng": "blitz_rating",
    "BK": "blitz_k",
    "B-day": "birthday",
}
#: A list for one time control heads its ratings with the month, such as NOV26.
_MONTH = re.compile(r"\b[A-Za-z]{3}\d\d\b")
_ELEMENT = re.compile(r"<(\w+)>([^<]*)</")
_ID = re.compile(r"<fideid>\s*(\d+)")
_NAME = re.compile(r"<name>([^<\n]*)")


class ListLayout(Protocol):
    """How a list is cut into records, and those into fields."""

    encoding: str
    #: What follows each record.
    separator: str
    #: Whether it has all three time controls.
    is_combined: bool
    #: The month as the list has it, such as NOV26, if it has.
    month: str
    #: The width up to which an ID is followed by spaces.
    id_width: int

    def ids(self, records: Sequence[str]) -> list[str]:
        """Each record's FIDE ID, with those spaces."""

    def names(self, records: Sequence[str]) -> str:
        """Each record's name, on a line of its own."""

    def fields(self, record: str) -> dict[str, str]:
        """A record's fields, by their names in XML."""

    def is_end(self, rest: str) -> bool:
        """Whether a whole list has this after its last separator."""


def layout_of(start: bytes) -> ListLayout | None:
    """The layout of a list that starts so, or None if it is no list."""
    text = start.decode("latin-1").removeprefix("ï»¿")
    header = text.partition("\n")[0].rstrip("\r")
    if re.match(r"ID Number +Name +Fed +Sex\b", header):
        return TextLayout(header)
    return XmlLayout(text) if "<playerslist" in text else None


class TextLayout:
    """A line for each player, with each field under the start of its heading."""

    encoding = "latin-1"
    separator = "\n"

    def __init__(self, header: str) -> None:
        self.is_combined = "RRtng" in header
        self.month = month[0] if (month := _MONTH.search(header)) else ""
        self._width = len(header)
        headings = list(re.finditer(r"ID Number|\S+", header))
        ends = [heading.start() for heading in headings[1:]] + [self._width]
        self._spans = {
            "rating" if heading[0] == self.month else _FIELDS.get(heading[0], heading[0]): slice(
                heading.start(), end
            )
            for heading, end in zip(headings, ends, strict=True)
        }
        self.id_width = self._spans["name"].start

    def ids(self, records: Sequence[str]) -> list[str]:
        return list(map(itemgetter(self._spans["fideid"]), records))

    def names(self, records: Sequence[str]) -> str:
        return "\n".join(map(itemgetter(self._spans["name"]), records))

    def fields(self, record: str) -> dict[str, str]:
        # Many arbiters' and trainers' titles overflow their column, and push the rest along.
        if other_titles := self._spans.get("OTit"):
            overflow = max(0, len(record.rstrip("\r")) - self._width)
            record = record[: other_titles.start] + record[other_titles.start + overflow :]
        return {name: record[span].strip() for name, span in self._spans.items()}

    def is_end(self, rest: str) -> bool:
        # The last line may lack its line end, and the spaces after the year of birth.
        return not rest.strip("\r\x1a ") or len(rest) >= self._width - len("  Flag")


class XmlLayout:
    """An element for each player. An XML parser would take minutes over two million of them."""

    encoding = "utf-8"
    separator = "</player>"
    month = ""
    id_width = 0

    def __init__(self, start: str) -> None:
        self.is_combined = "<rapid_rating" in start

    def ids(self, records: Sequence[str]) -> list[str]:
        return [match[1] if match else "" for match in map(_ID.search, records)]

    def names(self, records: Sequence[str]) -> str:
        written = (match[1] if match else "" for match in map(_NAME.search, records))
        return "\n".join(html.unescape(name).replace("\n", " ") for name in written)

    def fields(self, record: str) -> dict[str, str]:
        return {name: html.unescape(text).strip() for name, text in _ELEMENT.findall(record)}

    def is_end(self, rest: str) -> bool:
        return "</playerslist>" in rest


# The search.

#: A player's fields, by their names in FIDE's XML.
Listed = Mapping[str, str]
Key = TypeVar("Key", str, bytes)

#: So many bytes are looked through at a time.
_BATCH = 2**16
_START_BYTES = 2000
#: Of the players with one name, no more than these are kept.
MOST_NAMESAKES = 6
_CUT_SHORT = "the list is cut short or damaged. Download it again"


@dataclass
class ListExtract:
    """The players of a list that were looked for, and what kind of list it is."""

    is_combined: bool
    #: The time control in the file's name. A list for one time control has it nowhere else.
    speed_named: TimeControl | None
    month: str
    by_id: dict[str, Listed] = field(default_factory=dict)
    by_letters: dict[bytes, list[Listed]] = field(default_factory=lambda: defaultdict(list))


def search(path: Path, ids: Set[str], spellings: Set[bytes]) -> ListExtract:
    """The players in the list who have one of these FIDE IDs, or these letters in their name."""
    with located(str(path)), _opened(path) as (name, stream):
        layout = layout_of(stream.read(_START_BYTES))
        if layout is None:
            raise InputError(
                "this is not FIDE's rating list. Download that from ratings.fide.com, as TXT or XML"
            )
        stream.seek(0)
        speed = re.search("standard|rapid|blitz", f"{name} {path.name}".lower())
        extract = ListExtract(
            layout.is_combined, TimeControl(speed[0]) if speed else None, layout.month
        )
        padded_ids = {fide_id.ljust(layout.id_width) for fide_id in ids}
        for records in _batches(stream, layout):
            _pick(extract, layout, records, padded_ids, spellings)
    return extract


def _pick(
    extract: ListExtract,
    layout: ListLayout,
    records: list[str],
    ids: Set[str],
    spellings: Set[bytes],
) -> None:
    """Add the records that are wanted to the extract."""
    if ids:
        for fide_id, record in _with_keys(ids, layout.ids(records), records):
            extract.by_id[fide_id.rstrip()] = layout.fields(record)
    if spellings:
        for letters, record in _with_keys(spellings, letters_of(layout.names(records)), records):
            if len(extract.by_letters[letters]) < MOST_NAMESAKES:
                extract.by_letters[letters].append(layout.fields(record))


def _with_keys(wanted: Set[Key], keys: list[Key], records: list[str]) -> list[tuple[Key, str]]:
    """The records whose keys are wanted. Most batches have none, which a set tells at once."""
    if wanted.isdisjoint(keys):
        return []
    return [(key, record) for key, record in zip(keys, records, strict=True) if key in wanted]


@contextmanager
def _opened(path: Path) -> Iterator[tuple[str, IO[bytes]]]:
    """The list's own name, and its bytes, whether or not it is zipped."""
    try:
        with path.open("rb") as file:
            is_zipped = file.read(2) == b"PK"
            file.seek(0)
            if not is_zipped:
                yield path.name, file
                return
            with zipfile.ZipFile(file) as archive:
                member = max(archive.infolist(), key=lambda info: info.file_size, default=None)
                if member is None:
                    raise InputError(_CUT_SHORT)
                with archive.open(member) as unpacked:
                    yield Path(member.filename).name, unpacked
    except FileNotFoundError:
        raise InputError("there is no such file") from None
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror or error}") from None
    # The last two are an unknown way of packing, or a password; and a name that is no text.
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError):
        raise InputError(_CUT_SHORT) from None


def _batches(stream: IO[bytes], layout: ListLayout) -> Iterator[list[str]]:
    """The list's records, some hundred at a time. A name is unique only in a whole list."""
    rest, size = "", 0
    for batch in codecs.iterdecode(
        iter(partial(stream.read, _BATCH), b""), layout.encoding, "replace"
    ):
        size += len(batch)
        limits.check(size, limits.FIDE_LIST_BYTES, "MB in FIDE's list")
        records = (rest + batch).split(layout.separator)
        rest = records.pop()
        if len(rest) > _BATCH:
            raise InputError(_CUT_SHORT)
        if records:
            yield records
    if not layout.is_end(rest):
        raise InputError(_CUT_SHORT)
    yield [rest]
