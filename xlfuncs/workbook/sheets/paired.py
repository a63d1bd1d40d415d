"""Pairings, which prints a round of Games, and Next round, which is copied into Games."""

from xlsxwriter.utility import xl_col_to_name, xl_range

from xlfuncs import look
from xlfuncs.figures.ranking import Ranking
from xlfuncs.tournament import schedule
from xlfuncs.tournament.model import Tournament, roster_of
from xlfuncs.workbook.formulas import next_round, wall
from xlfuncs.workbook.formulas.games import PASTED
from xlfuncs.workbook.formulas.notation import Formula
from xlfuncs.workbook.layout import PICKED_ROUND, WALL_HEADER_ROW
from xlfuncs.workbook.page import Page, Row, number
from xlfuncs.workbook.sheets.wall_table import WallTable, always

_SIDE = {
    "": look.words(27),
    "_rating": look.Column(7.5, align="center"),
    "_points": look.Column(6.5, look.POINTS, "center"),
}
#: The heading and the look of each column of Pairings.
_PAIRINGS = {
    "board": ("Board", look.Column(6.5, align="center")),
    **{f"white{part}": (part[1:].title() or "White", column) for part, column in _SIDE.items()},
    "result": ("Result", look.words(11, "center")),
    **{f"black{part}": (part[1:].title() or "Black", column) for part, column in _SIDE.items()},
}
#: So many boards fill the first page. The rows after them are lower, and fill the second.
_TALL_ROWS, _TALL, _LOW = 22, 30, 18


def pairings(page: Page, ranked: Ranking) -> None:
    sheet, styles, top = page.sheet, page.styles, WALL_HEADER_ROW
    page.protect()
    shown = _round_shown(ranked.event)
    boards = _boards(ranked, shown)
    formulas = {formula.name: formula for formula in wall.PAIRINGS}
    columns = [
        always(heading, formulas[name], column, [board.get(name) for board in boards])
        for name, (heading, column) in _PAIRINGS.items()
    ]
    note = "[pairings_note] & [opened]"
    WallTable("boards", columns, note, " ", font_size=14, page_rows=_TALL_ROWS).write(page)
    large = styles.of(bold=True, font_size=32, font_color=look.INK)
    page.formula("A1:B1", "[round_title]", large, f"Round {shown}" if shown else "Pairings")
    name = styles.of(font_size=16, font_color=look.INK, align="right", shrink=True)
    page.formula("C1:H1", '[event_entry] & ""', name, ranked.event.event)
    styles.when(sheet, "A2", f'LEFT($A$2,{len(wall.UNSEATED)})="{wall.UNSEATED}"', styles.care)
    rows = page.working.tables["boards"].rows
    heights = [44, 32, 20, *(_TALL if row < _TALL_ROWS else _LOW for row in range(rows))]
    for row, height in enumerate(heights):
        sheet.set_row(row, height)

    page.widths([3, 16, 8], len(columns))
    sheet.write_string(f"J{top}", "Round to show", styles.label)
    sheet.write_blank(PICKED_ROUND, None, styles.typed(number(0, "center")))
    page.cursor(top, len(columns) + 2)
    page.hint(
        f"J{top + 1}:K{top + 3}",
        "Leave it empty for the latest round. Points are those before the round. Type the results "
        "on the sheet Games.",
    )
    result = list(_PAIRINGS).index("result")
    prompt = {"validate": "any", "input_message": "Type the results on the sheet Games."}
    sheet.data_validation(xl_range(top, result, top + rows - 1, result), prompt)


def _round_shown(event: Tournament) -> int:
    """What the formula `picked` gives while no round is typed."""
    played = schedule.rounds_played(event)
    coming = (game.round for game in event.games if game.round > played and game.black is not None)
    return min(coming, default=played)


def _boards(ranked: Ranking, shown: int) -> list[Row]:
    """That round's rows, as the formulas give them."""
    event = ranked.event
    card_of = {card.player.no: card for card in ranked.cards}
    games = [game for game in event.games if game.round == shown]
    rows: list[Row] = []
    for board, game in enumerate(sorted(games, key=lambda game: game.result.is_bye), 1):
        row: dict[str, object] = {"result": game.result.value}
        if not game.result.is_bye:
            row["board"] = board
        for side, index in zip(("white", "black"), roster_of(event).indexes(game), strict=False):
            player = event.players[index]
            points = card_of[player.no].points_before(shown) / 100
            row |= {side: player.name, f"{side}_rating": player.rating, f"{side}_points": points}
        rows.append(row)
    return rows


_NEXT_ROUND = (
    *(look.Column(8, align="center"), look.words(32), look.words(32)),
    look.words(12, "center"),
)
#: The first of the hidden columns that hold the pairings, past any that Games is likely to use.
_HIDDEN = 100


def next_round_sheet(page: Page, event: Tournament) -> None:
    """The cells that are copied point only at hidden ones on their own sheet.

    If their formulas are pasted into Games, they find nothing there, and say so. Pointing at the
    working, which reads Games, they would make a circle.
    """
    sheet, top = page.sheet, WALL_HEADER_ROW
    page.protect()
    page.title(event.event, "the next round")
    nothing = Formula("nothing", "What the cells hold until they are written below.", '""')
    headings = next_round.HEADINGS
    columns = [
        always(heading, nothing, column)
        for heading, column in zip(headings.values(), _NEXT_ROUND, strict=True)
    ]
    WallTable("schedule", columns, "[next_round_note]").write(page)
    sheet.set_column(_HIDDEN, _HIDDEN + len(columns) - 1, None, None, {"hidden": True})
    sheet.write_string(0, _HIDDEN, sheet.name)
    is_here = f'${xl_col_to_name(_HIDDEN)}$1="{sheet.name}"'
    for index, (name, column) in enumerate(zip(headings, _NEXT_ROUND, strict=True)):
        corner, style = (top + 1, _HIDDEN + index), page.styles.plain(column, shrink=True)
        page.fill_down(corner, '""' if name == "result" else f"[{name}]", "schedule", style)
        page.fill_down(corner, next_round.of_a_board(name).text, "next_boards", style)
        for row in range(top + 1, top + page.working.tables["schedule"].rows + 1):
            formula = f'=IF({is_here},{xl_col_to_name(_HIDDEN + index)}{row},"{PASTED}")'
            sheet.write_formula(row - 1, index, formula, style, "")
    page.cursor(top + 1, 0)
