"""Pairings, Standings and Crosstable: the sheets that are printed for the wall.

A spreadsheet prints every cell that has a formula, even an empty one. So each sheet's print area
is one page, unless the workbook was made for a larger event, and says when that is too little.
"""

from xlfuncs import look
from xlfuncs.figures.crosstable import crosstable_results
from xlfuncs.figures.ranking import Ranking
from xlfuncs.figures.standings import Standings
from xlfuncs.tournament import schedule
from xlfuncs.values.words import counted
from xlfuncs.writers.template.formulas.event import wall
from xlfuncs.writers.template.layout import PICKED_ROUND, Size
from xlfuncs.writers.template.sheets.page import Page, number
from xlfuncs.writers.template.sheets.wall_table import WallColumn, WallTable, always

_RANK = look.Column(5, align="center")
_POINTS = look.Column(6.2, look.POINTS, "center")
_TIEBREAK = look.words(6, "center")
_RESULT = look.words(4.65, "center")


def pairings(page: Page, ranked: Ranking, size: Size) -> None:
    name, formulas = look.words(29), {formula.name: formula for formula in wall.PAIRINGS}
    columns = [
        always("Board", formulas["board"], look.Column(7, align="center")),
        always("White", formulas["white"], name),
        always("Points", formulas["white_points"], _POINTS),
        always("Result", formulas["result"], look.words(12, "center")),
        always("Black", formulas["black"], name),
        always("Points", formulas["black_points"], _POINTS),
    ]
    page.title(ranked.event.event, "pairings")
    WallTable("boards", columns, "[pairings_note]", size.printed_rows).write(page)
    page.widths([3, 16, 8], len(columns))
    page.sheet.write_string("H3", "Round to show", page.styles.label)
    page.sheet.write_blank(PICKED_ROUND, None, page.styles.typed(number(0, "center")))
    page.hint("H4:I6", "Leave it empty for the latest round. Points are those before the round.")


def standings(page: Page, ranked: Ranking, table: Standings, size: Size) -> None:
    columns = [
        always("Rank", wall.RANK, _RANK, [row.rank for row in table]),
        always("Name", wall.of_player("name"), look.words(26), [row.name for row in table]),
        always(
            "Rating",
            wall.of_player("rating"),
            look.Column(6.3, align="center"),
            [row.rating for row in table],
        ),
        always("Points", wall.of_player("points"), _POINTS, [row.points for row in table]),
    ]
    codes = dict(enumerate(ranked.codes, 1))
    for slot in range(1, size.tiebreaks + 1):
        code = codes.get(slot, "")
        values = [row.tiebreaks.get(code) for row in table]
        columns.append(
            WallColumn(f"[heading_{slot}]", wall.tiebreak(slot), _TIEBREAK, code, values)
        )
    page.title(ranked.event.event, "standings")
    note = _progress(ranked)
    WallTable("ranked", columns, "[standings_note]", size.printed_rows, None, note).write(page)


def crosstable(page: Page, ranked: Ranking, table: Standings, size: Size) -> None:
    columns = [
        always("Rank", wall.RANK, _RANK, [row.rank for row in table]),
        always(
            "No",
            wall.of_player("number"),
            look.Column(3.5, align="center"),
            [row.no for row in table],
        ),
        always("Name", wall.of_player("name"), look.words(22), [row.name for row in table]),
        always("Points", wall.of_player("points"), _POINTS, [row.points for row in table]),
    ]
    printed = len(columns) + size.printed_results
    results = crosstable_results(ranked)
    # Where the sheet has no room for the core's table, nothing of it is stored.
    fits = len(results.headings) <= size.results and all(
        len((cell.text or "").split()) <= wall.GRID_MEETINGS for row in results.rows for cell in row
    )
    headings = dict(enumerate(results.headings, 1)) if fits else {}
    for column in range(1, size.results + 1):
        heading = headings.get(column, "")
        cells = [row[column - 1].text for row in results.rows] if heading else []
        formulas = wall.result_heading(column), wall.result(column)
        columns.append(WallColumn(*formulas, _RESULT, heading, cells))
    page.title(ranked.event.event, "crosstable")
    note = f"{_progress(ranked)} {results.legend}" if table and fits else ""
    WallTable("ranked", columns, "[crosstable_note]", size.printed_rows, printed, note).write(page)
    if size.is_wide:
        page.sheet.set_landscape()


def _progress(ranked: Ranking) -> str:
    """What the formula `progress` gives with the add-in, whose figures are the stored ones."""
    event = ranked.event
    if not event.players:
        return wall.NO_PLAYERS
    reached, pending = schedule.rounds_played(event), schedule.games_pending(event)
    note = f"After round {reached}." if reached else wall.NOT_BEGUN
    if pending:
        note += f" Provisional: {counted(pending, 'game')} with no result yet."
    return note + wall.LEAVERS if schedule.early_leavers(event) else note
