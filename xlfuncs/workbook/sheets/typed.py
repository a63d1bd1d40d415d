"""Tournament and Games: the sheets that a club types into."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict

from xlfuncs import look
from xlfuncs.figures.standings import Standings, standings
from xlfuncs.tiebreaks.codes import NONE, TiebreakList
from xlfuncs.tournament.entries import MAX_NO
from xlfuncs.tournament.model import OwnCells, Tournament, roster_of, source_of
from xlfuncs.values import cells
from xlfuncs.values.fields import changed
from xlfuncs.values.results import Result
from xlfuncs.workbook.carried import with_own_columns
from xlfuncs.workbook.layout import FIRST_VIEW, GAMES, TOURNAMENT, InputSheet, Size
from xlfuncs.workbook.page import Page, Row, number, text

_PLAYER_COLUMNS = {
    **look.STANDINGS,
    "no": number(5, "center"),
    "rating": number(7.5),
    "performance": look.Column(12.5),
    "k": number(4.5),
    "title": text(6.5),
    "fed": text(6),
    "sex": text(4.5, "center"),
    "born": number(10),
    **dict.fromkeys(("club", "team", "apart"), text(18)),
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
_MORE_COLUMNS = "For K, Title, Team and more,\npress the + above."
#: So many players are fitted on a page.
_PAGE_ROWS = 72
#: So many rows show above the cursor as a sheet opens.
_ROWS_IN_VIEW = 14


def tournament(page: Page, event: Tournament, table: Standings, size: Size) -> None:
    sheet, top = page.sheet, TOURNAMENT.header_row
    columns = dict.fromkeys(TOURNAMENT.headings, _OTHER_COLUMN) | _PLAYER_COLUMNS
    columns["name"] = text(_name_width(event))
    rows = _player_rows(event, table, size)
    # The numbers that are filled in ahead go with their spare rows.
    unseen = page.styles.overlay(
        num_format=";;;", bg_color=look.PAPER, border=1, border_color=look.PAPER
    )
    page.styles.when(sheet, TOURNAMENT.cells("no", size.players), page.is_spare(TOURNAMENT), unseen)
    own = [source_of(event).own.of_player(player) for player in event.players]
    _table(page, TOURNAMENT, columns, rows, own)
    _group_away(page, columns, rows)
    last = TOURNAMENT.letter(list(FIRST_VIEW)[-1])
    page.title(event.event, "players")
    page.hint("A2:C2", "Type each player's Name and Rating. Leave Rating empty if there is none.")
    page.status(f"D2:{last}2")
    sheet.write_string(f"{TOURNAMENT.letter('check')}2", _MORE_COLUMNS, page.styles.remark)
    sheet.set_row(1, 48)
    _open_at(page, TOURNAMENT, len(event.players), "name", TOURNAMENT.index("points"))
    sheet.print_area(f"A1:{last}{top + size.players}")
    sheet.fit_to_pages(1, math.ceil(size.players / _PAGE_ROWS))


def _group_away(page: Page, columns: Mapping[str, look.Column], rows: Sequence[Row]) -> None:
    """Fold up the columns that few clubs use. One with entries stays in view."""
    for index, field in enumerate(TOURNAMENT.headings):
        if field == "check":
            page.sheet.set_column(index, index, columns[field].width, None, {"collapsed": True})
        elif field not in FIRST_VIEW:
            is_filled = field in TOURNAMENT.typed and any(row.get(field) for row in rows)
            options = {"level": 1, "hidden": not is_filled}
            page.sheet.set_column(index, index, columns[field].width, None, options)


def games(page: Page, event: Tournament, size: Size) -> None:
    # As text, a player's number would be completed while it is typed: 1 would become 12.
    player = look.words(_name_width(event))
    own = [source_of(event).own.of_game(game) for game in event.games]
    columns = {
        "round": number(7, "center"),
        "white": player,
        "black": player,
        "result": text(11, "center"),
        "date": look.Column(11.5, look.DATE, "center"),
        "rated": text(7, "center"),
        "board": look.Column(7, align="center"),
        "names": look.words(34),
        # A longer text runs on to the right, unless the user's own columns stand there.
        "check": look.words(56 if any(own) else 22),
    }
    layout = _table(page, GAMES, columns, _game_rows(event), own, is_ruled=False)
    _rule_rounds(page, layout)
    page.title(event.event, "games")
    page.hint(
        "A2:F2",
        "Type each game once, with names or the players' numbers. A result is 1-0, draw or 0-1, "
        "and a forfeit is 1F-0F. For a bye, leave Black empty and type bye as the result. Leave "
        "Result empty until the game is played, or type postponed. Date and Rated may stay empty.",
    )
    page.status("G2:I2")
    page.sheet.set_row(1, 48)
    for field in ("white", "black"):
        page.choices(GAMES.cells(field, size.games), "names.choice")
    page.choices(GAMES.cells("result", size.games), "results.choice")
    results = [game.result for game in event.games]
    if Result.PENDING in results:
        _open_at(page, GAMES, results.index(Result.PENDING), "result")
    else:
        _open_at(page, GAMES, len(results), "round")
    page.sheet.print_area(f"A1:{GAMES.letter('rated')}{GAMES.header_row + size.games}")


def _rule_rounds(page: Page, layout: InputSheet) -> None:
    """Rule the rows, and each round's last darker. Calc would print pages of fixed rules."""
    styles, cells = page.styles, page.body(layout)
    own = f"${layout.letter('round')}{layout.header_row + 1}"
    box = {f"{side}_color": look.RULE for side in ("left", "right")} | {"left": 1, "right": 1}
    for condition, colour in ((f"{own}<>OFFSET({own},1,0)", look.INK), ("TRUE", look.RULE)):
        style = styles.overlay(**box, bottom=1, bottom_color=colour)
        styles.when(page.sheet, cells, condition, style)


def _open_at(page: Page, layout: InputSheet, done: int, field: str, frozen: int = 0) -> None:
    """Open the sheet on the row after so many, with the headings and `frozen` columns in view."""
    top = layout.header_row
    page.sheet.freeze_panes(top, frozen, top + max(0, done - _ROWS_IN_VIEW), frozen)
    page.cursor(top + done + 1, layout.index(field))


def _table(
    page: Page,
    layout: InputSheet,
    columns: Mapping[str, look.Column],
    rows: Sequence[Row],
    own_cells: Sequence[OwnCells],
    *,
    is_ruled: bool = True,
) -> InputSheet:
    """The sheet's table. The user's own columns are part of it, so that they sort with its rows."""
    layout, own_rows = with_own_columns(layout, own_cells)
    own_columns = {
        field: number(min(_WIDEST_OWN, _width_of(field, heading, own_rows)), "left")
        for field, heading in layout.headings.items()
        if field not in columns
    }
    whole_rows = [{**row, **own} for row, own in zip(rows, own_rows, strict=False)]
    whole_rows += map(dict, rows[len(own_rows) :])
    page.input_table(layout, {**columns, **own_columns}, whole_rows, is_ruled=is_ruled)
    return layout


def _width_of(field: str, heading: str, rows: Sequence[OwnCells]) -> float:
    return look.fitting([heading, *(cells.shown(row.get(field, "")) for row in rows)], 8)


def _name_width(event: Tournament) -> float:
    return look.fitting([player.name for player in event.players], 24)


def _player_rows(event: Tournament, table: Standings, size: Size) -> list[Row]:
    """The players with their figures, and then the next free numbers."""
    figures = {row.no: row for row in table}
    places = {row.no: row.rank for row in standings(changed(event, tiebreaks=TiebreakList(NONE)))}
    rows: list[Row] = [
        {
            **asdict(figures[player.no]),
            **vars(player),
            "withdrawn": "yes" if player.withdrawn else None,
            "extra_points": player.extra_points or None,
            "place": places[player.no],
            "k_used": figures[player.no].k,
        }
        for player in event.players
    ]
    last = max((player.no or 0 for player in event.players), default=0)
    free = range(last + 1, min(last + size.players - len(rows), MAX_NO) + 1)
    return [*rows, *({"no": no} for no in free)]


def _game_rows(event: Tournament) -> list[Row]:
    """The games, with their boards, and the names of players who go by number."""
    roster, boards = roster_of(event), Counter[int]()
    rows: list[Row] = []
    for game in event.games:
        row = {**vars(game), "result": game.result.value, "rated": None if game.rated else "no"}
        if game.black is not None:
            boards[game.round] += 1
            row["board"] = boards[game.round]
        if any(isinstance(side, int) for side in game.sides):
            row["names"] = " v ".join(event.players[index].name for index in roster.indexes(game))
        rows.append(row)
    return rows
