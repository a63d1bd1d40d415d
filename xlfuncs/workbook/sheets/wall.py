"""Pairings, Standings and Crosstable: the sheets that are printed for the wall.

A spreadsheet prints every cell that has a formula, even an empty one. So each sheet's print area
is one page, unless the workbook was made for a larger event, and says when that is too little.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from xlsxwriter.utility import xl_col_to_name, xl_rowcol_to_cell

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
from xlfuncs.workbook.formulas.notation import Formula, quoted
from xlfuncs.workbook.formulas.status import FIX_THE_ERROR
from xlfuncs.workbook.formulas.wall import (
    NEXT_ROUND_HEADINGS,
    WINNER_HEADINGS,
    next_round_column,
    winners_column,
)
from xlfuncs.workbook.layout import PAGE_ROWS, PICKED_ROUND, WALL_HEADER_ROW, Size
from xlfuncs.workbook.page import Page, number, text

# A table for the wall: a note, a header, and rows that are ruled only while they are in use.


@dataclass(frozen=True)
class WallColumn:
    #: A formula, in our notation. It is blank for a column that is not in use.
    heading: str
    formula: Formula
    look: look.Column
    stored_heading: str = ""
    stored: Sequence[object] = ()


def always(
    heading: str, formula: Formula, column: look.Column, stored: Sequence[object] = ()
) -> WallColumn:
    """A column that is always in use."""
    return WallColumn(quoted(heading), formula, column, heading, stored)


@dataclass(frozen=True)
class WallTable:
    #: The hidden table that has a row for each of its rows.
    rows_of: str
    columns: Sequence[WallColumn]
    #: The formula of the line under the title.
    note: str
    printed_rows: int
    #: None for all of them.
    printed_columns: int | None = None
    stored_note: str = ""
    #: The first column, from 0.
    left: int = 0

    def write(self, page: Page) -> None:
        sheet, styles, top = page.sheet, page.styles, WALL_HEADER_ROW
        first, last = self._letter(1), self._letter(len(self.columns))
        last_printed = self._letter(self.printed_columns or len(self.columns))
        page.formula(f"{first}2:{last_printed}2", self.note, styles.wall_note, self.stored_note)
        tells_of_error = f'LEFT(${first}$2,{len(FIX_THE_ERROR)})="{FIX_THE_ERROR}"'
        styles.when(sheet, f"{first}2", tells_of_error, styles.alarm)
        self._write_columns(page)
        bottom = top + page.working.tables[self.rows_of].rows
        has_heading = f'{first}${top}<>""'
        styles.when(sheet, f"{first}{top}:{last}{top}", has_heading, styles.heading_in_use)
        is_used = f'AND({has_heading},${self._letter(2)}{top + 1}<>"")'
        styles.when(sheet, f"{first}{top + 1}:{last}{bottom}", is_used, styles.boxed)
        sheet.set_row(1, 45)
        sheet.set_row(top - 1, 20)
        sheet.freeze_panes(top, 0)
        sheet.repeat_rows(top - 1)
        sheet.set_margins(0.3, 0.3, 0.5, 0.5)
        sheet.set_footer("")
        sheet.print_area(f"{first}1:{last_printed}{top + self.printed_rows}")

    def _letter(self, number: int) -> str:
        """The letter of the table's first, second ... column."""
        return str(xl_col_to_name(self.left + number - 1))

    def _write_columns(self, page: Page) -> None:
        styles, top = page.styles, WALL_HEADER_ROW
        page.widths([column.look.width for column in self.columns], self.left)
        for index, column in enumerate(self.columns, self.left):
            header = styles.plain(look.words(0, column.look.align), bold=True, shrink=True)
            corner = xl_rowcol_to_cell(top - 1, index)
            page.formula(corner, column.heading, header, column.stored_heading)
            style = styles.plain(column.look, shrink=True, bold=column.formula.name == "points")
            text = column.formula.text
            page.fill_down((top + 1, index), text, self.rows_of, style, column.stored)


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


# Next round: the add-in's pairings, in the columns of Games.

_LOOKS = (look.Column(8, align="center"), look.words(32), look.words(32), look.words(12, "center"))


def next_round_sheet(page: Page, event: Tournament, size: Size) -> None:
    columns = [
        always(heading, next_round_column(number), column)
        for number, (heading, column) in enumerate(zip(NEXT_ROUND_HEADINGS, _LOOKS, strict=True), 1)
    ]
    page.title(event.event, "the next round")
    WallTable("next_boards", columns, "[next_round_note]", size.boards).write(page)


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
    _prizes_to_type(page, event, size, carried)
    columns = [
        always(heading, winners_column(number), column)
        for number, (heading, column) in enumerate(zip(WINNER_HEADINGS, _SHOWN, strict=True), 1)
    ]
    # The reader takes the empty column between the two tables as the end of the typed one.
    page.widths([2], len(_TYPED))
    page.title(event.event, "prizes", "E1")
    printed_rows = max(PAGE_ROWS, 2 * len(source_of(event).prizes))
    WallTable("winners", columns, "[prizes_note]", printed_rows, left=len(_TYPED) + 1).write(page)
    page.sheet.set_row(1, 56)


def _prizes_to_type(page: Page, event: Tournament, size: Size, carried: Carried) -> None:
    page.sheet.write_string("A1", "The prizes on offer", page.styles.title)
    page.hint("A2:C2", _HINT)
    page.widths([column.width for column in _TYPED])
    rows = carried.rows("Prizes", PRIZE_TABLE, size.prizes) or [
        {"prize": prize.name, "amount": float(prize.amount), "for": prize.open_to or None}
        for prize in source_of(event).prizes
    ]
    rows += [{}] * (size.prizes - len(rows))
    for index, (field, column) in enumerate(zip(PRIZE_FIELDS.values(), _TYPED, strict=True)):
        page.sheet.write_string(WALL_HEADER_ROW - 1, index, field.label, page.styles.header(column))
        for row, values in enumerate(rows, WALL_HEADER_ROW + 1):
            page.typed(row, index, values.get(field.name), column)
