"""All the working of the tournament workbook, put together."""

from xlfuncs.workbook import layout
from xlfuncs.workbook.formulas import (
    games,
    headings,
    lookups,
    planner,
    players,
    settings,
    status,
    tiebreaks,
    totals,
    wall,
)
from xlfuncs.workbook.formulas.games import SIDES
from xlfuncs.workbook.formulas.lookups import choice_tables
from xlfuncs.workbook.formulas.notation import HiddenTable, Link
from xlfuncs.workbook.formulas.tiebreaks import (
    DIRECT_CELLS,
    LIST_CELLS,
    TIEBREAK_CODES,
    TIEBREAK_WORDS,
)
from xlfuncs.workbook.formulas.wall import (
    NEXT_ROUND_CELLS,
    NEXT_ROUND_GAMES,
    addin_pairings,
    addin_prizes,
    next_boards,
    prize_cells,
    winners,
)
from xlfuncs.workbook.formulas.working import Working
from xlfuncs.workbook.layout import Size


def working_for(size: Size) -> Working:
    """The working of a workbook of this size."""
    tables = [
        _event(size),
        settings.KNOWN,
        settings.ROWS,
        TIEBREAK_WORDS,
        *headings.TABLES,
        HiddenTable(
            "players",
            "The rows of Tournament.",
            [*players.FORMULAS, *tiebreaks.PLAYERS, *wall.players(size)],
            size.players,
        ),
        *_games_and_sides(size.games),
        wall.ranked(size),
        wall.boards(size),
        next_boards(size),
        winners(size),
        *totals.CALCULATOR_TABLES,
        totals.TOTALS_TABLE,
        *planner.TABLES,
        *choice_tables(size.players),
        TIEBREAK_CODES,
        *lookups.tables(),
    ]
    calls = [
        wall.addin_standings(size),
        addin_pairings(size),
        addin_prizes(size),
        planner.NORM_CALL,
    ]
    return Working(tables, calls, layout.addresses(size))


def _event(size: Size) -> HiddenTable:
    cells = [
        *settings.CELLS,
        *LIST_CELLS,
        *headings.CELLS,
        *games.CELLS,
        *tiebreaks.CELLS,
        *DIRECT_CELLS,
        *status.cells(size),
        *wall.cells(size),
        *NEXT_ROUND_CELLS,
        *prize_cells(size),
    ]
    return HiddenTable("event", "What concerns the whole event.", cells)


def _games_and_sides(rows: int) -> list[HiddenTable]:
    return [
        HiddenTable(
            "games",
            "The rows of Games.",
            [*games.FORMULAS, *NEXT_ROUND_GAMES],
            rows,
            links={
                "white": Link("sides", lambda game: game),
                "black": Link("sides", lambda game: game + rows),
            },
        ),
        HiddenTable(
            "sides",
            "Each row of Games for White, and then each for Black.",
            [*SIDES, *tiebreaks.SIDES, *wall.SIDES],
            2 * rows,
            data={"is_white": [1] * rows + [0] * rows},
            links={
                "game": Link("games", lambda side: side if side <= rows else side - rows),
                "other": Link("sides", lambda side: side + rows if side <= rows else side - rows),
            },
        ),
    ]
