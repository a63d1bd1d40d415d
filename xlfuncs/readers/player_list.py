"""A plain list of players, with no games."""

import re
from collections.abc import Sequence

from xlfuncs.errors import Place
from xlfuncs.parser import accounting
from xlfuncs.parser.clubs.tables import CLUB_GAMES, CLUB_PLAYERS
from xlfuncs.parser.table import Table, find_table
from xlfuncs.values import cells, headings, ratings
from xlfuncs.values.cells import Rows

_POINTS = frozenset(headings.keys(headings.POINTS))
_OF_GAMES = {"round", "white", "black", "result", "winner"}
#: A cell of a grid or a crosstable, such as 1, ½ or 12w0.
_RESULT = re.compile(r"(\d{1,3}[wbs])?([01½=+\-]|0?[.,]5)|[wdl] ?\d{1,3}")


def table_in(rows: Rows, where: Place) -> Table | None:
    """The list of players in these rows, with a header or without, if they are one."""
    table = find_table(rows, CLUB_PLAYERS, where)
    if table is None:
        return _without_header(rows, where)
    return None if shows_play(table) else table


def shows_play(table: Table) -> bool:
    """Whether a table of names has points or results, which a list of players would lose."""
    header = table.rows[table.header]
    if CLUB_GAMES.columns(header).keys() & _OF_GAMES or not _POINTS.isdisjoint(
        map(headings.key, header)
    ):
        return True
    unknown = [
        column
        for column in range(len(header))
        if column not in table.columns.values()
        and not accounting.is_harmless(table.heading(column))
    ]
    body = list(table.body())
    with_results = [
        column
        for column in unknown
        if (filled := [row.cell(column) for row in body if not cells.is_blank(row.cell(column))])
        and 2 * sum(bool(_RESULT.fullmatch(cells.plain(str(cell)))) for cell in filled)
        >= len(filled)
    ]
    return len(with_results) > 1 or accounting.holds_results([row.cells for row in body])


def fit(row: Sequence[object]) -> int:
    """How well a row does as the first of a list of players."""
    return len(CLUB_PLAYERS.columns(row)) or _is_name_and_rating(row)


def _is_name_and_rating(row: Sequence[object]) -> bool:
    filled = [cell for cell in row if not cells.is_blank(cell)]
    if len(filled) != 2:
        return False
    rating = cells.plain(cells.shown(ratings.without_marks(filled[1])).strip('"'))
    return bool(re.fullmatch(r"[1-3]?\d{3}", rating)) or rating in ratings.UNRATED_WORDS


def _without_header(rows: Rows, where: Place) -> Table | None:
    rated = [
        row
        for row in rows
        if not all(map(cells.is_blank, row[1:])) and not accounting.is_summary(row[0])
    ]
    is_list = len(rated) > 1 and all(map(_is_name_and_rating, rated))
    return Table(where, rows, -1, {"name": 0, "rating": 1}) if is_list else None
