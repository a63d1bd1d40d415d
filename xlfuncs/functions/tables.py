"""Functions that take whole tables, with their header rows, and give one."""

from typing import Annotated

from xlfuncs.errors import InputError
from xlfuncs.functions.declaration import Argument, Grid, Shape, declare
from xlfuncs.tournament.crosstable import crosstable
from xlfuncs.tournament.listing import as_cells
from xlfuncs.tournament.model import Tournament
from xlfuncs.tournament.parse import GAMES, PLAYERS, parse
from xlfuncs.tournament.settings import read_settings
from xlfuncs.tournament.standings import COLUMNS, standings
from xlfuncs.tournament.table import Layout, Table, find_table

_EXAMPLE = (
    [["Name", "Rating"], ["Ada", 1800], ["Ben", 1700]],
    [["Round", "White", "Black", "Result"], [1, "Ada", "Ben", "0-1"]],
)
_STANDINGS = [
    [*COLUMNS.values(), "DE", "SB", "WIN"],
    [1, 2, "Ben", "", "", 1700, 1, 1, 1, 1, 1800, 2600, 20, 0.36, 12.8, 1713, "", "", 0, 1],
    [2, 1, "Ada", "", "", 1800, 0, 1, 0, 1, 1700, 900, 20, 0.64, -12.8, 1787, "", "", 0, 0],
]
_CROSSTABLE = [
    ["Rank", "No", "Name", "Title", "Fed", "Rating", "1", "2", "Points", "DE", "SB", "WIN"],
    [1, 2, "Ben", "", "", 1700, "*", "1", 1, "", 0, 1],
    [2, 1, "Ada", "", "", 1800, "0", "*", 0, "", 0, 0],
]

Players = Annotated[
    Grid, Argument("The players, with a header row: Name, Rating and more", shape=Shape.TABLE)
]
Games = Annotated[
    Grid, Argument("The games, with a header row: Round, White, Black, Result", shape=Shape.TABLE)
]
Settings = Annotated[
    Grid | None,
    Argument(
        "Two columns: settings such as Date or Tiebreaks, and their values", shape=Shape.TABLE
    ),
]


def _table(rows: Grid, layout: Layout, name: str) -> Table:
    table = find_table(rows, layout, f"{name}, row")
    if table is None:
        raise InputError(f"{layout.missing(rows)}. Include it in the range").at(name)
    return table


def _event(players: Grid, games: Grid, settings: Grid | None) -> Tournament:
    if settings and len(settings[0]) < 2:
        raise InputError("give two columns, the labels and their values").at("Settings")
    stated = read_settings((f"Settings, row {at}", row) for at, row in enumerate(settings or (), 1))
    return parse(_table(players, PLAYERS, "Players"), _table(games, GAMES, "Games"), stated)


@declare("STANDINGS", _EXAMPLE, _STANDINGS, python="standings")
def standings_table(players: Players, games: Games, settings: Settings = None) -> Grid:
    """The standings of an event: points, performance, rating change and FIDE's tie-breaks."""
    return as_cells(standings(_event(players, games, settings)))


@declare("CROSSTABLE", _EXAMPLE, _CROSSTABLE, python="crosstable")
def crosstable_table(players: Players, games: Games, settings: Settings = None) -> Grid:
    """The crosstable of an event: round by round for a Swiss, and a grid for a round robin."""
    return crosstable(_event(players, games, settings))
