"""Lines of text as rows of cells: split at a separator, or cut where columns are aligned."""

import csv
import re
from collections.abc import Callable, Sequence

from xlfuncs import limits
from xlfuncs.errors import InputError
from xlfuncs.parser.table import HEADER_WITHIN

_SEPARATORS = ",;\t|"
#: The apostrophe by which a CSV file, such as ours, keeps text from being run as a formula.
_GUARD = re.compile(r"^'(?=[=+@-])")
_NUMBERED_LINE = re.compile(r"\s*\d+\.? ")
#: In French tables, "R 1" is one heading, and "+ 12B" is one cell.
_SPACE_IN_A_HEADING = re.compile(r"(?<=\bR) (?=\d)")
_SPACE_AFTER_A_SIGN = re.compile(r"(?<= [+=<>-]) {1,3}(?=\d+[BN]\b)")
#: A rank and a starting number may come before the titles.
_NUMBER_COLUMNS = 2

#: How good a header a row of cells is.
Fit = Callable[[Sequence[str]], int]


def rows_of(lines: Sequence[str], name: str, fit: Fit = len) -> list[list[str]]:
    """One row for each line, split at the separator that gives the best header row.

    `csv.Sniffer` cannot choose it: it fails on files with titles above the table.
    """

    def best_fit(separator: str) -> tuple[int, int]:
        rows = [line.split(separator) for line in lines[:HEADER_WITHIN]]
        known = max(fit([cell.strip('" ') for cell in row]) for row in rows)
        # A grid that is headed by names may have no heading that we know.
        return known, 0 if known else sum(map(len, rows))

    separator = max(_SEPARATORS, key=best_fit)
    limits.check(sum(line.count(separator) for line in lines), limits.CELLS, "cells", name)
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)
    rows: list[list[str]] = []
    try:
        for row in reader:
            rows.append([_GUARD.sub("", cell) if "'" in cell else cell for cell in row])
            spans_lines = reader.line_num > len(rows)
            if spans_lines and any(cell.count(separator) > 2 for cell in row):
                raise InputError(f"{name}, line {len(rows)}: a quotation mark is not closed")
            # A quoted cell may hold line ends. With an empty row for each, a row is still a line.
            rows += [[] for _ in range(reader.line_num - len(rows))]
    except csv.Error as error:
        raise InputError(f"{name}, line {len(rows) + 1}: not readable as CSV: {error}") from None
    return rows


def aligned_rows(
    lines: Sequence[str], is_header: Callable[[Sequence[str]], object]
) -> list[list[str]]:
    """The rows of a table that is laid out with spaces. Any other line is a row of one cell.

    The table is the header and the numbered lines under it. A column starts wherever all of those
    have a space and then one of them has not. But names may share a space by chance, so a column
    counts only if a heading stands over it.
    """
    lines = [line.expandtabs() for line in lines]
    tops = (index for index, line in enumerate(lines[:HEADER_WITHIN]) if is_header(line.split()))
    top = next(tops, None)
    if top is None:
        return []
    numbered = {index for index in range(top + 1, len(lines)) if _NUMBERED_LINE.match(lines[index])}
    starts = _column_starts(lines[top], [lines[index] for index in numbered])
    spans = list(zip([0, *starts[1:]], [*starts[1:], None], strict=True))
    return [
        [line[start:end] for start, end in spans] if index == top or index in numbered else [line]
        for index, line in enumerate(lines)
    ]


def _column_starts(header: str, body: Sequence[str]) -> list[int]:
    if _SPACE_IN_A_HEADING.search(header):
        header = _SPACE_IN_A_HEADING.sub("_", header)
        body = [_SPACE_AFTER_A_SIGN.sub(lambda gap: "_" * len(gap[0]), line) for line in body]
    filled = {at for line in (header, *body) for at, sign in enumerate(line) if not sign.isspace()}
    candidates = sorted(at for at in filled if at - 1 not in filled)
    starts: list[int] = []
    follows_numbers = False
    for start, end in zip(candidates, [*candidates[1:], None], strict=True):
        # Titles have no heading either, but they follow the leading columns of numbers.
        may_be_titles = follows_numbers and len(starts) <= _NUMBER_COLUMNS
        if header[start:end].strip() or may_be_titles:
            starts.append(start)
        follows_numbers = not any(re.search(r"[^\d\s.]", line[start:end]) for line in body)
    return starts
