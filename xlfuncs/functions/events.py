"""Functions that take whole tables, with their header rows, and give one."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated

from xlfuncs.club.own_rating import RatedMonth, rated_months
from xlfuncs.club.rating_list import ListedPlayer, rating_list
from xlfuncs.errors import InputError, Kind, Place, located, notes_of
from xlfuncs.figures.crosstable import crosstable
from xlfuncs.figures.league import TeamStanding
from xlfuncs.figures.prizes import PrizeWinner, noted_winners, prize_list
from xlfuncs.figures.ranking import ranking
from xlfuncs.figures.standings import COLUMNS, standings
from xlfuncs.figures.tables import (
    Table,
    as_cells,
    by_section,
    headings,
    notes_by_section,
    plain_table,
)
from xlfuncs.figures.teams import team_standings
from xlfuncs.functions.calling.declaration import Argument, Shape, declare
from xlfuncs.functions.calling.ranges import Grid, as_grid
from xlfuncs.pairing import berger
from xlfuncs.pairing.swiss import swiss_pairings
from xlfuncs.parser.draft import Draft, finish
from xlfuncs.parser.event_tables import (
    GAMES,
    PLAYERS,
    SettingRow,
    read_settings,
    read_tables,
    setting_rows_in,
)
from xlfuncs.parser.match_cards import TEAMS, teams_in
from xlfuncs.parser.own_log import log_table_in, my_settings, read_log
from xlfuncs.parser.prize_table import read_prizes
from xlfuncs.parser.table import FoundTable, TableKind, find_table
from xlfuncs.tournament.entries import PLAYER_FIELDS, Player
from xlfuncs.tournament.model import Tournament, check_is_tournament, league_of, source_of
from xlfuncs.tournament.sections import sections_of
from xlfuncs.tournament.settings import round_count
from xlfuncs.values import cells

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
_PAIRINGS: Grid = [
    ["Round", "White", "Black"],
    [1, "Ben", "Cy"],
    [2, "Ada", "Ben"],
    [3, "Cy", "Ada"],
]
_LOG = (_EXAMPLE[0], [["Date", "White", "Black", "Result"], ["2026-01-13", "Ada", "Ben", "0-1"]])
_RATINGS = [
    [*headings(ListedPlayer).values()],
    [1, "Ada", 1787, 1800, -13, 1, 0, 0, 1, 1800, "2026-01-13", ""],
    [2, "Ben", 1713, 1700, 13, 1, 1, 0, 0, 1713, "2026-01-13", ""],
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


def _table(rows: Grid, kind: TableKind, name: str) -> FoundTable:
    table = find_table(rows, kind, Place(name))
    if table is None:
        raise InputError(f"{kind.why_not_found(rows)}. Include it in the range").at(name)
    return table


def _setting_rows(settings: Grid | None) -> list[SettingRow]:
    if settings and len(settings[0]) < 2:
        raise InputError("give two columns, the labels and their values").at("Settings")
    return setting_rows_in(settings or (), Place("Settings"))


def event_in(players: Grid, games: Grid, settings: Grid | None) -> Tournament:
    """The event in the ranges that a function was given."""
    setting_rows = _setting_rows(settings)
    player_table = _table(players, PLAYERS, "Players")
    game_table = _table(games, GAMES, "Games")
    draft = Draft()
    read_settings(draft, setting_rows)
    read_tables(draft, player_table, game_table)
    return finish(draft)


@declare("STANDINGS", _EXAMPLE, _STANDINGS, python="standings")
def standings_table(players: Players, games: Games, settings: Settings = None) -> Grid:
    """The standings of an event: points, performance, rating change and FIDE's tie-breaks."""
    return as_cells(standings(event_in(players, games, settings)))


@declare("CROSSTABLE", _EXAMPLE, _CROSSTABLE, python="crosstable")
def crosstable_table(players: Players, games: Games, settings: Settings = None) -> Grid:
    """The crosstable of an event: round by round for a Swiss, and a grid for a round robin."""
    return list(crosstable(event_in(players, games, settings)))


_TEAM_EXAMPLE = (
    [["Name", "Rating"], ["Ada", 1800], ["Ben", 1700]],
    [
        ["Round", "Home team", "Away team", "Home player", "Result", "Away player"],
        [1, "Oak", "Elm", "Ada", "0-1", "Ben"],
    ],
)
_TEAM_STANDINGS = [
    [*headings(TeamStanding).values(), "GP", "EDE"],
    [1, "Elm", 1, 1, 0, 0, 2, 1, 1, ""],
    [2, "Oak", 1, 0, 0, 1, 0, 0, 0, ""],
]


@declare("TEAMSTANDINGS", _TEAM_EXAMPLE, _TEAM_STANDINGS, python="team_standings")
def team_standings_table(players: Players, games: Games, settings: Settings = None) -> Grid:
    """The table of a league or a team Swiss; or by each team's best scores, of a school event."""
    return as_cells(team_standings(event_in(players, games, settings)))


@declare("ROUNDROBIN", ([["Name"], ["Ada"], ["Ben"], ["Cy"]],), _PAIRINGS, python="round_robin")
def round_robin_table(
    players: Annotated[
        Grid,
        Argument(
            "The players under the heading Name, teams under Team, or only names", shape=Shape.TABLE
        ),
    ],
    cycles: Annotated[int, Argument("2 for a double round robin. Left out: 1", round_count)] = 1,
) -> Grid:
    """The pairings of an all-play-all, by FIDE's Berger tables. A free round has no row."""
    if len(players) == 1:
        players = [[cell] for cell in players[0]]
    table = find_table(players, TableKind(PLAYER_FIELDS, ("name",)), Place("Players"))
    if table is None and (teams := find_table(players, TEAMS, Place("Teams"))):
        return _fixtures(teams_in(teams), cycles)
    if table is None and any(len(row) > 1 for row in players):
        raise InputError("give one column of names, or include the heading Name").at("Players")
    draft = Draft()
    read_tables(draft, table or FoundTable(Place("Players"), players, -1, {"name": 0}), None)
    return _pairings(finish(draft), cycles)


def round_robin(players: object, cycles: object = 1) -> Table[list[object]] | None:
    """The header row, then Round, White and Black for each game of an all-play-all.

    The players are names, Player values, a Tournament, or rows under a header.
    """
    players, cycles = cells.from_script(players), cells.from_script(cycles)
    if isinstance(players, list) and players and all(isinstance(item, Player) for item in players):
        players = Tournament(players)
    if not isinstance(players, Tournament):
        rows = round_robin_table(players, cycles)
        return None if rows is None else plain_table(rows)
    with located("cycles"):
        count = round_count(cycles) or 1
    return plain_table(_pairings(players, count))


def _pairings(event: Tournament, cycles: int) -> Grid:
    sections = sections_of(event)
    rows: Grid = []
    for section in sections:
        name = [source_of(section).section] if len(sections) > 1 else []
        if league := league_of(section):
            header, *own = _fixtures(league.teams, cycles)
        else:
            games = berger.pairings(section.players, cycles)
            header = ["Round", "White", "Black"]
            own = [[number, white.name, black.name] for number, white, black in games]
        rows += [[*row, *name] for row in own]
    return [[*header, "Section"] if len(sections) > 1 else header, *rows]


def _fixtures(teams: Sequence[str], cycles: int) -> Grid:
    return [["Round", "Home team", "Away team"], *map(list, berger.fixtures(teams, cycles))]


@declare("RATINGLIST", _LOG, _RATINGS, python="rating_list")
def rating_list_table(
    players: Players,
    games: Annotated[
        Grid,
        Argument(
            "The games, with a header row: Date or Round, White, Black, Result", shape=Shape.TABLE
        ),
    ],
    settings: Annotated[
        Grid | None,
        Argument(
            "Two columns: Period, K, Method, Start or Floor, and their values", shape=Shape.TABLE
        ),
    ] = None,
) -> Grid:
    """A club's own rating list, replayed from its games and each player's starting rating."""
    rows = as_cells(rating_list(event_in(players, games, settings)))
    # As text, since the hosts have no common way to answer with a date.
    return [[str(cell) if isinstance(cell, date) else cell for cell in row] for row in rows]


_OWN_LOG = [["Date", "Opponent", "Result", "Rating"], ["2026-01-13", 1850, 1, 1800]]
_MONTHS = [[*headings(RatedMonth).values()], ["2026-01", "standard", 1800, 1, 1, 20, 11, 1811]]


@declare("MONTHLYRATING", (_OWN_LOG,), _MONTHS, python="monthly_rating")
def monthly_rating_table(
    log: Annotated[
        Grid,
        Argument(
            "Your games, with a header row: Date, Opponent, Result, Rating, Time control",
            shape=Shape.TABLE,
        ),
    ],
    settings: Annotated[
        Grid | None,
        Argument("Two columns: Born, Rated games or Peak, and their values", shape=Shape.TABLE),
    ] = None,
) -> Grid:
    """Your own FIDE ratings month by month, each month with its K, from a log of your games."""
    given = my_settings(_setting_rows(settings))
    return as_cells(rated_months(read_log(log_table_in(log, Place("Log"))), given))


# The prize list, in a cell and in Python.

_PRIZES_RANGE = Place("Prizes")
_PRIZE_EXAMPLE = (
    [["Name", "Rating"], ["Ada", 1900], ["Ben", 1700]],
    [["Round", "White", "Black", "Result"], [1, "Ada", "Ben", "1-0"]],
    [["Prize", "Amount", "For"], ["1st", 100, ""], ["Under 1800", 40, "U1800"]],
)
_WINNERS = [
    ["Rank", "Name", "Points", "Amount", "From"],
    [1, "Ada", 1, 100, "1st"],
    [2, "Ben", 0, 40, "Under 1800"],
]


@declare("PRIZES", _PRIZE_EXAMPLE, _WINNERS, python="prizes")
def prizes_table(
    players: Players,
    games: Games,
    prizes: Annotated[
        Grid, Argument("The prizes, with a header row: Prize, Amount, For", shape=Shape.TABLE)
    ],
    settings: Settings = None,
) -> Grid:
    """Who wins which prize or share of prizes. Rows below the winners say what stays unpaid."""
    event, table = event_in(players, games, settings), read_prizes(prizes, _PRIZES_RANGE)
    awarded = {
        source_of(section).section: prize_list(ranking(section), table)
        for section in sections_of(event)
    }
    winners = by_section(event, lambda section: awarded[source_of(section).section].winners)
    remarks = {name: notes_of(Kind.FIGURES, own.money_notes) for name, own in awarded.items()}
    # Under From, so that the column Amount still adds up to what is paid.
    after = [None] if len(remarks) > 1 else []
    return as_cells(winners) + [
        [None, None, None, None, str(note), *after]
        for note in (*notes_by_section(remarks), *table.notes)
    ]


def prizes(event: Tournament, prizes: object = None) -> Table[PrizeWinner]:
    """A row for each winner of a prize. The `notes` say what stays unpaid.

    `prizes` is rows under the header Prize, Amount, For. Left out, they are those on the Prizes
    sheet of the event's workbook.
    """
    check_is_tournament(event)
    if prizes is not None:
        return noted_winners(event, read_prizes(as_grid(cells.from_script(prizes)), _PRIZES_RANGE))
    if not source_of(event).prizes:
        raise InputError("the event has no prizes. Give rows under the header Prize, Amount, For")
    return noted_winners(event, source_of(event).prizes)


# The function that pairs a Swiss.

#: A spreadsheet stands still while it waits, and with so many a round can take several seconds.
MOST_PLAYERS_IN_A_CELL = 300

_SWISS_EXAMPLE = (
    [["Name", "Rating"], ["Ada", 1800], ["Ben", 1700], ["Cy", 1600]],
    [["Round", "White", "Black", "Result"], [1, "Ada", "Ben", "1-0"], [1, "Cy", "", "bye"]],
    [["Rounds", 3]],
)
_ROUND_2 = [["Round", "White", "Black", "Result"], [2, "Cy", "Ada", ""], [2, "Ben", "", "bye"]]


@declare("SWISSPAIRINGS", _SWISS_EXAMPLE, _ROUND_2, python="swiss_pairings")
def swiss_pairings_table(
    players: Players,
    games: Games,
    settings: Annotated[
        Grid | None,
        Argument(
            "Two columns: Rounds, which is needed, other settings, and their values",
            shape=Shape.TABLE,
        ),
    ] = None,
) -> Grid:
    """The next round of a Swiss by FIDE's Dutch system, in board order, to paste into the games."""
    event = event_in(players, games, settings)
    if len(event.players) > MOST_PLAYERS_IN_A_CELL:
        raise InputError(
            f"a cell pairs {MOST_PLAYERS_IN_A_CELL} players at most. For more, run: xlfuncs pair"
        )
    return as_cells(swiss_pairings(event))
