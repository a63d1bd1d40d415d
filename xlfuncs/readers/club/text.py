"""Text with a table in it: a list of games or of players, or a crosstable."""

import re
from collections.abc import Sequence

from xlfuncs.errors import Place
from xlfuncs.parser import accounting
from xlfuncs.parser.match_cards import TEAMS
from xlfuncs.parser.table import HEADER_WITHIN, FoundTable, find_table
from xlfuncs.readers import splitting
from xlfuncs.readers.choice import EventInFile
from xlfuncs.readers.club.tables import CLUB_GAMES, CLUB_PLAYERS, club_event, teams_event
from xlfuncs.readers.crosstable import header
from xlfuncs.readers.crosstable import reader as crosstable
from xlfuncs.readers.crosstable.finding import numbered
from xlfuncs.readers.input_file import (
    InputFile,
    check_widths,
    is_our_report,
    our_report,
    unknown_format,
)
from xlfuncs.values import cells, headings, ratings
from xlfuncs.values.cells import Rows

_POINTS = frozenset(headings.keys(headings.POINTS))
_OF_GAMES = {"round", "white", "black", "result", "winner"}
#: A cell of a grid or a crosstable, such as 1, ½ or 12w0.
_RESULT = re.compile(r"(\d{1,3}[wbs])?([01½=+\-]|0?[.,]5)|[wdl] ?\d{1,3}")


def player_list_in(rows: Rows, where: Place) -> FoundTable | None:
    """The list of players in these rows, with a header or without, if they are one."""
    table = find_table(rows, CLUB_PLAYERS, where)
    if table is None:
        return _without_header(rows, where)
    return None if shows_play(table) else table


def team_list_in(rows: Rows, where: Place) -> FoundTable | None:
    """The list of teams in these rows, if they are one."""
    table = find_table(rows, TEAMS, where)
    if table is None or shows_play(table) or "name" in CLUB_PLAYERS.columns(rows[table.header]):
        return None
    is_ranked = not set(headings.keys(headings.RANK)).isdisjoint(
        map(headings.key, rows[table.header])
    )
    return None if is_ranked else table


def shows_play(table: FoundTable) -> bool:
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


def _fit_as_a_list(row: Sequence[object]) -> int:
    """How well a row does as the first of a list of players."""
    return len(CLUB_PLAYERS.columns(row)) or _is_name_and_rating(row)


def _is_name_and_rating(row: Sequence[object]) -> bool:
    filled = [cell for cell in row if not cells.is_blank(cell)]
    if len(filled) != 2:
        return False
    rating = cells.plain(cells.shown(ratings.without_marks(filled[1])).strip('"'))
    return bool(re.fullmatch(r"[1-3]?\d{3}", rating)) or rating in ratings.UNRATED_WORDS


def _without_header(rows: Rows, where: Place) -> FoundTable | None:
    rated = [
        row
        for row in rows
        if not all(map(cells.is_blank, row[1:])) and not accounting.is_summary(row[0])
    ]
    is_list = len(rated) > 1 and all(map(_is_name_and_rating, rated))
    return FoundTable(where, rows, -1, {"name": 0, "rating": 1}) if is_list else None


def recognises(file: InputFile) -> bool:
    return bool(file.short_lines)


def events(file: InputFile) -> list[EventInFile]:
    if is_our_report(file.short_lines[:HEADER_WITHIN]):
        raise our_report(file.name)

    def fit(row: Sequence[str]) -> int:
        """How many headings of one kind of table a row has."""
        own = file.own_headings.in_row(row)
        return max(len(CLUB_GAMES.columns(own)), header.fit(own), _fit_as_a_list(own))

    rows = file.with_own_headings(splitting.rows_of(file.short_lines, file.name, fit))
    if games := find_table(rows, CLUB_GAMES, file.name):
        check_widths(games)
        return [club_event(None, [games])]
    if separated := crosstable.events([numbered(rows, file.name)]):
        return separated
    aligned_rows = splitting.aligned_rows(
        file.short_lines, lambda row: header.header_in(file.own_headings.in_row(row))
    )
    if aligned := crosstable.events([numbered(file.with_own_headings(aligned_rows), file.name)]):
        return aligned
    if players := player_list_in(rows, file.name):
        check_widths(players)
        return [club_event(players, [])]
    if teams := team_list_in(rows, file.name):
        return [teams_event(teams)]
    crosstable.refuse_lookalikes([numbered(rows, file.name)])
    cause, asks = accounting.table_not_found(CLUB_GAMES, rows)
    raise unknown_format(file.name, cause).asking(asks)
