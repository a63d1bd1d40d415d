"""A saved web page with a crosstable on it."""

import email
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from html.parser import HTMLParser

from xlfuncs import limits
from xlfuncs.errors import Place
from xlfuncs.readers import splitting
from xlfuncs.readers.choice import EventInFile
from xlfuncs.readers.crosstable import reader as crosstable
from xlfuncs.readers.crosstable.finding import PlacedRows, numbered
from xlfuncs.readers.crosstable.header import Header, header_in
from xlfuncs.readers.input_file import InputFile, is_our_report, our_report
from xlfuncs.values import cells, headings

# The headings, table rows and preformatted text in a page's markup.

_HEADINGS = ("h1", "h2", "h3")
_MINOR_HEADINGS = ("h4", "h5", "h6", "caption")
_WIDEST_CELL = 50
#: A row of a site's menu has at most this many cells.
_WIDEST_MENU = 3
#: Vega packs several things into one cell, and tells them apart by their class.
_PARTS = {
    "res": "result",
    "cw": "w",
    "cb": "b",
    "cf": "f",
    "sort-num": "SNo",
    "idn": "Rank",
    "rating": "Rating",
    **dict.fromkeys(("title", "title2", "notitle", "notitle2"), "Title"),
}
_FLAG = re.compile(r"flags?/([a-z]{3})\.\w+$", re.IGNORECASE)


@dataclass
class PageCell:
    text: str = ""
    #: The text of each part that is known by its class, and a flag's federation as Fed.
    parts: dict[str, str] = field(default_factory=dict)


@dataclass
class PageRow:
    line: int
    #: The number of its table, and of the one that this stands in. 0 is none.
    table: int
    outer_table: int
    cells: list[PageCell] = field(default_factory=list)


@dataclass
class _OpenTable:
    number: int
    row: PageRow | None = None
    #: The cell that text goes into.
    cell: PageCell | None = None


class Markup(HTMLParser):
    """A page's rows in order. Those of a table within a table follow the row that holds it."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.rows: list[PageRow] = []
        self.preformatted = ""
        self._open = [_OpenTable(0)]
        self._tables = 0
        #: The tag of the open part of a cell, and the part's name.
        self._part: tuple[str, str] | None = None
        self._is_in_code = False
        self._is_in_pre = False
        self._has_heading = False
        # The parser asserts on some malformed sections, and these hold no cells.
        self.feed(text.replace("<![", "<!"))
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        self._is_in_code = tag in ("script", "style")
        self._is_in_pre |= tag == "pre"
        if tag in _HEADINGS:
            self._drop_menus()
        if tag == "table":
            self._tables += 1
            self._open.append(_OpenTable(self._tables))
        elif tag in _HEADINGS or (tag in _MINOR_HEADINGS and not self._open[-1].cell):
            self._start_row()
            self._start_cell(1)
        elif tag == "tr":
            self._start_row()
        elif tag in ("td", "th"):
            span = re.fullmatch("[1-9][0-9]?", attributes.get("colspan", ""))
            self._start_cell(min(int(span[0]), _WIDEST_CELL) if span else 1)
        elif tag == "br":
            self.handle_data("\n")
        elif cell := self._open[-1].cell:
            self._start_part(cell, tag, attributes)

    def handle_endtag(self, tag: str) -> None:
        self._is_in_code = False
        self._is_in_pre &= tag != "pre"
        if self._part and self._part[0] == tag:
            self._part = None
        if tag == "table" and len(self._open) > 1:
            self._open.pop()
        elif tag in ("td", "th", "tr", *_HEADINGS, *_MINOR_HEADINGS):
            self._open[-1].cell = None
        if tag == "tr":
            self._open[-1].row = None

    def handle_data(self, data: str) -> None:
        cell = self._open[-1].cell
        if self._is_in_pre:
            self.preformatted += data
        elif cell and self._part:
            cell.parts[self._part[1]] = cell.parts.get(self._part[1], "") + data
        elif cell and not self._is_in_code:
            cell.text += data

    def _drop_menus(self) -> None:
        """The site's menus come before the first heading, and must not be taken for the title."""
        if not self._has_heading:
            self.rows = [row for row in self.rows if len(row.cells) > _WIDEST_MENU]
        self._has_heading = True

    def _start_row(self) -> PageRow:
        table = self._open[-1]
        outer_table = self._open[-2].number if table.number else 0
        table.row = PageRow(self.getpos()[0], table.number, outer_table)
        table.cell = None
        self.rows.append(table.row)
        return table.row

    def _start_cell(self, width: int) -> None:
        table = self._open[-1]
        row = table.row or self._start_row()
        table.cell = PageCell()
        row.cells += [table.cell, *(PageCell() for _ in range(width - 1))]
        self._part = None

    def _start_part(self, cell: PageCell, tag: str, attributes: dict[str, str]) -> None:
        classes = attributes.get("class", "").split()
        if tag == "img" and (flag := _FLAG.search(attributes.get("src", ""))):
            cell.parts["Fed"] = flag[1].upper()
        elif name := next((_PARTS[word] for word in classes if word in _PARTS), None):
            self._part = tag, name
            cell.parts.setdefault(name, "")
            if "female" in classes:
                cell.parts["Sex"] = "w"


_MARKUP = re.compile(r"<(?:!doctype html|html|table|body|pre)\b", re.IGNORECASE)
#: What may stand in a cell beside a player's name, in the order of the columns that it gets.
_BESIDE_A_NAME = ("SNo", "Rank", "Title", "Sex", "Rating", "Fed")
#: A page says within so many characters which program wrote it.
_HEAD = 10_000
_FORFEIT_SIGNS = {"0": "-", "½": "=", "": "?"}


def recognises(file: InputFile) -> bool:
    first_line = next(line for line in file.lines if line.strip())
    is_markup = first_line.lstrip().startswith("<") and any(map(_MARKUP.search, file.lines))
    return is_markup or _is_archive(file)


def events(file: InputFile) -> list[EventInFile]:
    markup = _markup(file)
    if is_our_report([markup[:_HEAD]]):
        raise our_report(file.name)
    page = Markup(markup)
    lines = page.preformatted.splitlines()
    aligned = file.with_own_headings(splitting.aligned_rows(lines, header_in))
    if in_text := crosstable.events([numbered(aligned, file.name.within("plain text"))]):
        return in_text
    rows = _without_pop_ups(page.rows)
    line_numbers = [row.line for row in rows]

    def place(index: int) -> Place:
        """Where a row stands. A whole table may be on one line."""
        line = line_numbers[index]
        before = index - bisect_left(line_numbers, line)
        on_line = file.name.at_row(line)
        return on_line.within(f"row {before + 1} on it") if before else on_line

    placed = PlacedRows(file.with_own_headings(_texts(rows)), place)
    return crosstable.required_events(placed, file.name)


def _is_archive(file: InputFile) -> bool:
    """Whether this is what a browser saves as "a single file"."""
    start = (line.lower() for line in file.lines[:20])
    return any(line.startswith("content-type: multipart/related") for line in start)


def _markup(file: InputFile) -> str:
    limits.check(len(file.data), limits.WHOLE_FILE_BYTES, "MB in a saved page", file.name)
    if not _is_archive(file):
        return "\n".join(file.lines)
    lines = []
    for part in email.message_from_bytes(file.data).walk():
        page = part.get_payload(decode=True)
        if part.get_content_subtype() == "html" and isinstance(page, bytes) and page.strip():
            encoding = file.encoding or part.get_content_charset()
            lines += replace(file, data=page, encoding=encoding).lines
    return "\n".join(lines)


def _without_pop_ups(rows: Sequence[PageRow]) -> list[PageRow]:
    """The rows, but for the tables within a crosstable, which repeat each player's games."""
    crosstables: set[int] = set()
    kept = []
    for row in rows:
        if row.outer_table not in crosstables:
            kept.append(row)
            if row.table and header_in([_text(cell) for cell in row.cells]):
                crosstables.add(row.table)
    return kept


def _texts(rows: Sequence[PageRow]) -> list[list[str]]:
    """The rows as text. Under a header, what stands beside the names gets columns of its own."""
    texts = [[_text(cell) for cell in row.cells] for row in rows]
    headers: dict[int, Header] = {}
    indexes: dict[int, list[int]] = defaultdict(list)
    for index, row in enumerate(rows):
        if row.table and row.table not in headers and (header := header_in(texts[index])):
            headers[row.table] = header
        if row.table in headers:
            indexes[row.table].append(index)
    for table, header in headers.items():
        top, *body = indexes[table]
        column = header.fields["name"]
        beside = {
            index: rows[index].cells[column].parts
            for index in body
            if column < len(rows[index].cells)
            and not cells.is_blank(rows[index].cells[column].text)
        }
        added = [
            heading
            for heading in _BESIDE_A_NAME
            if headings.key(heading) not in header.keys
            and any(heading in parts for parts in beside.values())
        ]
        for index in (top, *body):
            parts = beside.get(index, {})
            is_header = texts[index] == [_text(cell) for cell in rows[top].cells]
            texts[index][:0] = added if is_header else [_part(parts, name) for name in added]
    return texts


def _part(parts: dict[str, str], name: str) -> str:
    return cells.tidy(parts.get(name, "")).strip("-")


def _text(cell: PageCell) -> str:
    """A cell's text. Vega's result and opponent become one word, such as 12w1, or +f12."""
    if "result" not in cell.parts:
        shown = (text for name, text in cell.parts.items() if name != "Sex")
        return " ".join(shown) if cells.is_blank(cell.text) else cell.text
    result = cells.tidy(cell.parts["result"])
    letter = next((letter for letter in "wbf" if letter in cell.parts), "")
    opponent = cells.tidy(cell.parts.get(letter, ""))
    if not opponent.isdecimal():
        return result + cell.text
    if letter == "f":
        return f"{_FORFEIT_SIGNS.get(result, '+')}f{opponent}"
    return f"{opponent} {letter} {result}"
