"""All the working of the tournament workbook, put together."""

from xlfuncs.parser import event_tables
from xlfuncs.tournament.entries import GAME_FIELDS
from xlfuncs.workbook import layout
from xlfuncs.workbook.formulas import (
    games,
    headings,
    lookups,
    next_round,
    players,
    prizes,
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
from xlfuncs.workbook.formulas.working import Working
from xlfuncs.workbook.layout import GAMES, TOURNAMENT, TYPED_PLAYER_FIELDS, Size


def working_for(size: Size) -> Working:
    """The working of a workbook of this size."""
    tables = [
        _event(size),
        settings.KNOWN,
        settings.ROWS,
        TIEBREAK_WORDS,
        *headings.tables(TOURNAMENT, TYPED_PLAYER_FIELDS),
        *headings.tables(GAMES, GAME_FIELDS),
        HiddenTable(
            "players",
            "The rows of Tournament.",
            [*players.FORMULAS, *tiebreaks.PLAYERS, *wall.players(size), *next_round.PLAYERS],
            size.players,
            links={"above": Link("players", lambda row: row - 1)},
        ),
        *_games_and_sides(size.games),
        wall.ranked(size),
        wall.boards(size),
        wall.numbered(size),
        *next_round.tables(size),
        prizes.winners(size),
        *totals.CALCULATOR_TABLES,
        totals.TOTALS_TABLE,
        *choice_tables(size.players),
        TIEBREAK_CODES,
        *lookups.tables(),
    ]
    calls = [
        wall.addin_standings(size),
        next_round.addin_pairings(size),
        prizes.addin_prizes(size),
    ]
    return Working(tables, calls, layout.addresses(size), status.RENEW)


def _event(size: Size) -> HiddenTable:
    cells = [
        *settings.CELLS,
        *LIST_CELLS,
        *headings.cells(TOURNAMENT, TYPED_PLAYER_FIELDS, event_tables.PLAYERS.essential),
        *headings.cells(GAMES, GAME_FIELDS, event_tables.GAMES.essential),
        *games.CELLS,
        *tiebreaks.CELLS,
        *DIRECT_CELLS,
        *status.cells(),
        *wall.cells(size),
        *next_round.CELLS,
        *prizes.cells(size),
    ]
    return HiddenTable("event", "What concerns the whole event.", cells)


def _games_and_sides(rows: int) -> list[HiddenTable]:
    return [
        HiddenTable(
            "games",
            "The rows of Games.",
            [*games.FORMULAS, *tiebreaks.DIRECT_GAMES],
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
