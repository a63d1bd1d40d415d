"""The names in a club's games: split over two cells, or with points or a rating after them."""

import re
from collections.abc import Iterator, Mapping, Sequence

from xlfuncs.errors import Kind
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.table import Table, TableRow
from xlfuncs.values import cells, names, results

_SIDES = ("white", "black")
_WITH_BRACKETS = re.compile(
    r"(?P<name>.+?) ?[(\[](?:(?P<rating>\d{3,4})|\d\d?(?:[.,][05]|½)?|½)[)\]]"
)


def _named_sides(rows: Sequence[TableRow]) -> Iterator[tuple[TableRow, str, str]]:
    """Each row, with each side that has a name, and that name."""
    for row in rows:
        for side in _SIDES:
            if isinstance(cell := row.record.get(side), str):
                yield row, side, cells.tidy(cell)


def names_in(rows: Sequence[TableRow]) -> set[str]:
    """The keys of the names that play."""
    return {names.key(name) for _, _, name in _named_sides(rows)}


def join_split_cells(draft: Draft, table: Table, rows: Sequence[TableRow]) -> set[int]:
    """Join the cells under a merged heading, and give the columns that were joined on.

    A name may be a first name and a surname, and a result may be "1", "-" and "0".
    """
    joined = set()
    if all(_has_surnames(table, rows, side) for side in _SIDES):
        joined = {_join(table, rows, side, 1) for side in _SIDES}
        draft.note(
            Kind.ASSUMED,
            "White and Black are taken as merged over two columns, a first name and a surname.",
            table.place(table.header),
        )
    column = table.columns.get("result")
    if column is not None and not table.heading(column + 1) and not table.heading(column + 2):
        middles = [row.cell(column + 1) for row in rows if not cells.is_blank(row.cell(column + 1))]
        if middles and all(cells.plain(str(cell)) in ("-", ":") for cell in middles):
            joined |= {_join(table, rows, "result", 1), _join(table, rows, "result", 2)}
    return joined


def _has_surnames(table: Table, rows: Sequence[TableRow], side: str) -> bool:
    """Whether this side mostly has one word, with more words in an unheaded column beside it."""
    column = table.columns[side] + 1
    if table.heading(column):
        return False
    split = [
        row
        for row in rows
        if len(str(row.record.get(side, "")).split()) == 1
        and isinstance(surname := row.cell(column), str)
        and any(letter.isalpha() for letter in surname)
    ]
    return 2 * len(split) > len(rows)


def _join(table: Table, rows: Sequence[TableRow], field: str, further: int) -> int:
    column = table.columns[field] + further
    for row in rows:
        if field in row.record and not cells.is_blank(row.cell(column)):
            row.record[field] = f"{cells.text(row.record[field])} {cells.text(row.cell(column))}"
    return column


def drop_brackets(draft: Draft, rows: Sequence[TableRow]) -> None:
    """Take "(1.5)" or "(1850)" off the names, where most have such a thing.

    Where only a few have it, or the player list has it too, it tells two namesakes apart.
    """
    listed = {names.key(placed.player.name) for placed in draft.players}
    sides = list(_named_sides(rows))
    marked = [
        (row, side, match)
        for row, side, name in sides
        if (match := _WITH_BRACKETS.fullmatch(name)) and names.key(name) not in listed
    ]
    if not marked or 4 * len(marked) < 3 * sum(not results.is_nobody(name) for *_, name in sides):
        return
    for row, side, match in marked:
        row.record[side] = match["name"]
        if match["rating"]:
            row.record.setdefault(f"{side}_rating", match["rating"])


def use_listed_names(rows: Sequence[TableRow], aliases: Mapping[str, str]) -> None:
    """Name each player as the list does, where the games say it another way."""
    if aliases:
        for row, side, name in _named_sides(rows):
            row.record[side] = aliases.get(names.key_in_any_order(name), name)
