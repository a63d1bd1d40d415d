"""A saved web page with a crosstable on it."""

import email
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from xlfuncs import limits
from xlfuncs.errors import Place
from xlfuncs.readers import splitting
from xlfuncs.readers.choice import EventInFile
from xlfuncs.readers.crosstable import reader as crosstable
from xlfuncs.readers.crosstable.finding import PlacedRows, numbered
from xlfuncs.readers.crosstable.header import Header, header_in
from xlfuncs.readers.crosstable.markup import Markup, PageCell, PageRow
from xlfuncs.readers.input_file import InputFile
from xlfuncs.readers.refusals import is_our_report, our_report
from xlfuncs.values import cells, headings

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
