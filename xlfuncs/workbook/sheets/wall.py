"""Standings, Crosstable and Prizes, with the figures that they store for a preview."""

from xlfuncs import look
from xlfuncs.figures.crosstable import crosstable_results
from xlfuncs.figures.ranking import Ranking
from xlfuncs.figures.standings import Standings
from xlfuncs.parser.prize_table import PRIZE_FIELDS, PRIZE_TABLE
from xlfuncs.tournament import schedule
from xlfuncs.tournament.model import Tournament, source_of
from xlfuncs.values.words import counted
from xlfuncs.workbook.carried import Carried
from xlfuncs.workbook.formulas import wall
from xlfuncs.workbook.formulas.prizes import WINNER_HEADINGS, winners_column
from xlfuncs.workbook.layout import PAGE_RESULTS, WALL_HEADER_ROW, Size
from xlfuncs.workbook.page import Page, number, text
from xlfuncs.workbook.sheets.wall_table import (
    PAGE_ROWS,
    WIDE_PAGE_ROWS,
    WallColumn,
    WallTable,
    always,
)

_RANK = look.Column(4.7, align="center")
_POINTS = look.Column(6, look.POINTS, "center")
_TIEBREAK = look.words(5.4, "center")
_RESULT = look.words(4.4, "center")


def standings(page: Page, ranked: Ranking, table: Standings, size: Size) -> None:
    page.protect()
    event, rows, codes = ranked.event, list(table), dict(enumerate(ranked.codes, 1))
    ranks, note = [row.rank for row in rows], _progress(event) + _legend(ranked)
    if not schedule.rounds_played(event):
        rows.sort(key=lambda row: (-(row.rating or 0), row.no))
        ranks, codes = list(range(1, len(rows) + 1)), {}
        note = _progress(event) + (wall.BY_RATING if rows else "")
    rating = look.Column(6.3, align="center")
    columns = [
        always("Rank", wall.RANK, _RANK, ranks),
        always("Name", wall.of_player("name"), look.words(22), [row.name for row in rows]),
        always("Rating", wall.of_player("rating"), rating, [row.rating for row in rows]),
        always("Points", wall.of_player("points"), _POINTS, [row.points for row in rows]),
    ]
    for slot in range(1, size.tiebreaks + 1):
        code = codes.get(slot, "")
        values = [row.tiebreaks.get(code) for row in rows]
        columns.append(
            WallColumn(f"[heading_{slot}]", wall.tiebreak(slot), _TIEBREAK, code, values)
        )
    club_of = {player.no: player.club for player in event.players}
    clubs = [club_of[row.no] for row in rows]
    heading = "Club" if any(clubs) else ""
    columns.append(
        WallColumn("[club_heading]", wall.of_player("club"), look.words(11), heading, clubs)
    )
    page.title(event.event, "standings")
    WallTable("ranked", columns, "[standings_note]", note, is_boxed=False).write(page)


def crosstable(page: Page, ranked: Ranking, size: Size) -> None:
    """The players stand by their numbers, so that the opponent in a result is easy to find."""
    page.protect()
    event, results = ranked.event, crosstable_results(ranked)
    order = sorted(range(len(ranked.players)), key=lambda at: ranked.cards[at].player.no or 0)
    cards = [ranked.players[at].card for at in order]
    numbers, names = [card.player.no for card in cards], [card.player.name for card in cards]
    ranks = [ranked.players[at].rank for at in order] if schedule.rounds_played(event) else []
    columns = [
        always("No", wall.of_player("number"), look.Column(3.5, align="center"), numbers),
        always("Name", wall.of_player("name"), look.words(20), names),
        always("Points", wall.of_player("points"), _POINTS, [card.points / 100 for card in cards]),
        always("Rank", wall.RANK, _RANK, ranks),
    ]
    printed = len(columns) + size.printed_results
    # The heading of each column, by its index in the core's table.
    headings, legend = dict(enumerate(results.headings)), results.legend
    if results.is_grid:
        headings, legend = dict(zip(order, map(str, numbers), strict=True)), wall.GRID_LEGEND
    # Where the sheet has no room for the core's table, nothing of it is stored.
    fits = len(headings) <= size.results and all(
        len((cell.text or "").split()) <= wall.GRID_MEETINGS for row in results.rows for cell in row
    )
    stored = [
        (heading, [results.rows[at][index].text for at in order])
        for index, heading in (headings.items() if fits else ())
    ]
    stored += [("", [])] * (size.results - len(stored))
    for column, (heading, cells) in enumerate(stored, 1):
        formulas = wall.result_heading(column), wall.result(column)
        columns.append(WallColumn(*formulas, _RESULT, heading, cells))
    page.title(event.event, "crosstable")
    note = f"{_progress(event)} {legend}" if cards and fits else ""
    is_wide = size.printed_results > PAGE_RESULTS
    rows = WIDE_PAGE_ROWS if is_wide else PAGE_ROWS
    WallTable("numbered", columns, "[crosstable_note]", note, printed, page_rows=rows).write(page)
    if is_wide:
        page.sheet.set_landscape()


def _progress(event: Tournament) -> str:
    """What the formula `progress` gives with the add-in, whose figures are the stored ones."""
    if not event.players:
        return wall.NO_PLAYERS
    reached = schedule.rounds_played(event)
    note = f"After round {reached}." if reached else wall.NOT_BEGUN
    if games := schedule.open_games(event):
        first = schedule.named([min(games, key=lambda game: game.round)], event)
        more = f" and {len(games) - 1} more" if len(games) > 1 else ""
        note += f" Provisional: {counted(len(games), 'game')} with no result yet."
        note += f" Waiting for {first}{more}."
    return note + wall.LEAVERS if schedule.early_leavers(event) else note


def _legend(ranked: Ranking) -> str:
    """What the formulas `legend_1`, `legend_2` ... give."""
    legend = ""
    for heading, code in ranked.codes.items():
        cut = next((cut for mark, cut in wall.CUTS.items() if mark in heading), "")
        legend += f" {heading}: {code.tiebreak.name}{cut}."
    return legend


# Prizes: the table to type on the left, and on the right the winners, which are printed.

_TYPED = (text(17), number(10), text(20))
_SHOWN = (
    look.Column(5, align="center"),
    look.words(24),
    look.Column(6.2, look.POINTS, "center"),
    look.Column(9.5, look.DECIMALS),
    look.words(47),
)
_HINT = (
    "Leave For empty for a place prize. Otherwise type who may win it, such as U1800, 1800-1999, "
    "unrated, women or born 2010+. On Settings, Sharing says what level players get."
)


def prizes_sheet(page: Page, event: Tournament, size: Size, carried: Carried) -> None:
    page.protect(insert_rows=True)
    _prizes_to_type(page, event, size, carried)
    columns = [
        always(heading, winners_column(number), column)
        for number, (heading, column) in enumerate(zip(WINNER_HEADINGS, _SHOWN, strict=True), 1)
    ]
    # The reader takes the empty column between the two tables as the end of the typed one.
    page.widths([2], len(_TYPED))
    page.title(event.event, "prizes", "E1")
    WallTable("winners", columns, "[prizes_note]", left=len(_TYPED) + 1).write(page)
    page.cursor(WALL_HEADER_ROW + 1, 0)


def _prizes_to_type(page: Page, event: Tournament, size: Size, carried: Carried) -> None:
    page.sheet.write_string("A1", "The prizes on offer", page.styles.title)
    page.hint("A2:C2", _HINT)
    page.widths([column.width for column in _TYPED])
    rows = carried.rows("Prizes", PRIZE_TABLE, size.prizes) or [
        {"prize": prize.name, "amount": float(prize.amount), "for": prize.open_to or None}
        for prize in source_of(event).prizes.prizes
    ]
    rows += [{}] * (size.prizes - len(rows))
    for index, (field, column) in enumerate(zip(PRIZE_FIELDS.values(), _TYPED, strict=True)):
        page.sheet.write_string(WALL_HEADER_ROW - 1, index, field.label, page.styles.header(column))
        for row, values in enumerate(rows, WALL_HEADER_ROW + 1):
            page.typed(row, index, values.get(field.name), column)
