"""Tournament and Games: the sheets that a club types into."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from xlfuncs import look
from xlfuncs.figures.standings import Standings
from xlfuncs.tournament.model import Tournament, source_of
from xlfuncs.tournament.players import MAX_NO
from xlfuncs.tournament.source import OwnCells
from xlfuncs.values import cells
from xlfuncs.writers.template.carried import with_own_columns
from xlfuncs.writers.template.layout import GAMES, TOURNAMENT, InputSheet, Size
from xlfuncs.writers.template.sheets.page import Page, Row, number, text

_PLAYER_COLUMNS = {
    **look.STANDINGS,
    "no": number(5, "center"),
    "rating": number(7.5),
    "performance": look.Column(12.5),
    "k": number(4.5),
    "title": text(6.5),
    "fed": text(6),
    "sex": text(4.5, "center"),
    "born": number(10.5),
    "fide_id": look.Column(10.5),
    "withdrawn": text(11, "center"),
    "extra_points": number(11.5),
    "check": look.words(42),
    "place": look.Column(7, align="center"),
    "k_used": look.Column(7.5),
    "prior_results": text(24),
}
#: For a column of players that is not described above.
_OTHER_COLUMN = number(11)
_WIDEST_OWN = 40


def tournament(page: Page, event: Tournament, table: Standings, size: Size) -> None:
    columns = dict.fromkeys(TOURNAMENT.headings, _OTHER_COLUMN) | _PLAYER_COLUMNS
    columns["name"] = text(_name_width(event))
    own = [source_of(event).own.of_player(player) for player in event.players]
    _table(page, TOURNAMENT, columns, _player_rows(event, table, size), own)
    page.title(event.event, "players")
    page.hint("A2:C2", "Type each player's Name and Rating. Leave Rating empty if there is none.")
    page.status(f"D2:{TOURNAMENT.letter('withdrawn')}2")
    page.sheet.set_row(1, 32)
    page.sheet.freeze_panes(TOURNAMENT.header_row, TOURNAMENT.index("points"))
    # The details are left off the page, for larger print. A faulty row and the status still show.
    last_row = TOURNAMENT.header_row + size.players
    page.sheet.print_area(f"A1:{TOURNAMENT.letter('withdrawn')}{last_row}")


def games(page: Page, event: Tournament, size: Size) -> None:
    # As text, a player's number would be completed while it is typed: 1 would become 12.
    player = look.words(_name_width(event))
    columns = {
        "round": number(7, "center"),
        "white": player,
        "black": player,
        "result": text(11, "center"),
        "date": look.Column(11.5, look.DATE, "center"),
        "rated": text(7, "center"),
        "check": look.words(56),
    }
    rows = [
        {**vars(game), "result": game.result.value, "rated": None if game.rated else "no"}
        for game in event.games
    ]
    _table(page, GAMES, columns, rows, [source_of(event).own.of_game(game) for game in event.games])
    page.title(event.event, "games")
    page.hint(
        "A2:F2",
        "Type each game once, with names or the players' numbers. A result is 1-0, draw or 0-1, "
        "and a forfeit is 1F-0F. For a bye, leave Black empty and type bye as the result. Leave "
        "Result empty until the game is played. Date and Rated may stay empty.",
    )
    page.status("G2")
    page.sheet.set_row(1, 48)
    for field in ("white", "black"):
        page.choices(GAMES.cells(field, size.games), "[names.choice]")
    page.choices(GAMES.cells("result", size.games), "[results.choice]")
    page.sheet.freeze_panes(GAMES.header_row, 0)
    page.sheet.print_area(f"A1:{GAMES.letter('rated')}{GAMES.header_row + size.games}")


def _table(
    page: Page,
    layout: InputSheet,
    columns: Mapping[str, look.Column],
    rows: Sequence[Row],
    own_cells: Sequence[OwnCells],
) -> None:
    """The sheet's table. The user's own columns are part of it, so that they sort with its rows."""
    layout, own_rows = with_own_columns(layout, own_cells)
    own_columns = {
        field: number(min(_WIDEST_OWN, _width_of(field, heading, own_rows)), "left")
        for field, heading in layout.headings.items()
        if field not in columns
    }
    whole_rows = [{**row, **own} for row, own in zip(rows, own_rows, strict=False)]
    whole_rows += map(dict, rows[len(own_rows) :])
    page.input_table(layout, {**columns, **own_columns}, whole_rows)


def _width_of(field: str, heading: str, rows: Sequence[OwnCells]) -> float:
    return look.fitting([heading, *(cells.shown(row.get(field, "")) for row in rows)], 8)


def _name_width(event: Tournament) -> float:
    return look.fitting([player.name for player in event.players], 24)


def _player_rows(event: Tournament, table: Standings, size: Size) -> list[Row]:
    """The players with their figures, and then the next free numbers."""
    figures = {row.no: row for row in table}
    rows: list[Row] = [
        {
            **asdict(figures[player.no]),
            **vars(player),
            "withdrawn": "yes" if player.withdrawn else None,
            "extra_points": player.extra_points or None,
            "k_used": figures[player.no].k,
        }
        for player in event.players
    ]
    last = max((player.no or 0 for player in event.players), default=0)
    free = range(last + 1, min(last + size.players - len(rows), MAX_NO) + 1)
    return [*rows, *({"no": no} for no in free)]
