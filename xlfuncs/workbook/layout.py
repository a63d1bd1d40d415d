"""Where things stand on the visible sheets. Rows are numbered from 1, as on the sheet."""

from dataclasses import dataclass

from xlsxwriter.utility import quote_sheetname, xl_col_to_name

from xlfuncs import limits
from xlfuncs.club.own_rating import MY_SETTINGS
from xlfuncs.errors import InputError
from xlfuncs.parser.own_log import FIGURES, LOG_FIELDS
from xlfuncs.tournament import schedule
from xlfuncs.tournament.entries import GAME_FIELDS, PLAYER_FIELDS
from xlfuncs.tournament.model import Tournament, source_of
from xlfuncs.tournament.settings import System

USUAL_PLAYERS, USUAL_GAMES, _USUAL_PRIZES = 64, 600, 24
#: Under a title and a note.
WALL_HEADER_ROW = 3
#: The rows of Settings that are read.
SETTING_ROWS = 60
TOTALS_ROWS = 64
PLANNER_ROWS = 30
#: In my-rating.xlsx: the games, the months and time controls with one, and the events shown.
LOG_ROWS, MONTH_ROWS, EVENT_ROWS = 500, 183, 100
#: The columns of results that a crosstable has room for on an upright page.
PAGE_RESULTS = 12
#: How far under a table an entry is still noticed.
_ROWS_BELOW = 1000
_USUAL_RESULTS, _MOST_RESULTS, _USUAL_TIEBREAKS = 30, 200, 7

#: The cell on Pairings in which a round is picked.
PICKED_ROUND = "$K$3"
#: The row of each input of each block on Calculator.
CALCULATOR = {
    "performance": {"avg_opp": 2, "score": 3, "games": 4},
    "required": {"target": 8, "avg_opp": 9, "games": 10},
    "change": {"rating": 15, "avg_opp": 16, "score": 17, "games": 18, "k": 19},
}
#: The row of each input in column K of Planner.
PLANNER_INPUTS = {
    **{"rating": 5, "k": 6, "target": 7, "target_rating": 8, "more": 9, "their_average": 10},
    **{"title": 11, "fed": 12, "event_type": 13},
}
#: The row of each input in column B of Me.
ME = {name: row for row, name in enumerate(MY_SETTINGS, 4)}
#: The row of the cell in column B of Insights in which a time control is picked.
PICKED_SPEED_ROW = 4


@dataclass(frozen=True)
class InputSheet:
    """A table with columns to type in and computed ones."""

    name: str
    #: The hidden table that has a row for each of its rows.
    table: str
    #: By field, from column A.
    headings: dict[str, str]
    typed: tuple[str, ...]
    #: A field that every row needs, so that its column marks the table's header and its end.
    anchor: str
    header_row: int = 4

    @property
    def key(self) -> str:
        """What formulas call it."""
        return self.name.title().replace(" ", "")

    def index(self, field: str) -> int:
        return list(self.headings).index(field)

    def letter(self, field: str) -> str:
        return str(xl_col_to_name(self.index(field)))

    def cells(self, field: str, rows: int) -> str:
        """The first `rows` cells under a heading."""
        letter = self.letter(field)
        return f"{letter}{self.header_row + 1}:{letter}{self.header_row + rows}"

    @property
    def computed(self) -> list[str]:
        return [field for field in self.headings if field not in self.typed]

    def addresses(self, rows: int) -> dict[str, str]:
        """What formulas may name here.

        A column is the table's own cells, from its heading down. So it follows an insertion or a
        deletion, whether that moves the whole sheet or, as Excel's menu does, only the table.
        """
        top, bottom, places = self.header_row, self.header_row + rows, {}
        for field in self.headings:
            letter = self.letter(field)
            places[field] = f"${letter}${top}:${letter}${bottom}"
            places[f"{field}_heading"] = f"${letter}${top}"
        places["header"] = places[f"{self.anchor}_heading"]
        places["headings"] = f"${top}:${top}"
        # From row 1, so that the add-in's messages name a row as the sheet numbers it.
        places["all"] = f"$A$1:${xl_col_to_name(len(self.headings) - 1)}${bottom}"
        # Two columns, since the anchor's may have moved on by one.
        beside_anchor = xl_col_to_name(self.index(self.anchor) + 1)
        places["and_below"] = (
            f"${self.letter(self.anchor)}$1:${beside_anchor}${bottom + _ROWS_BELOW}"
        )
        sheet = quote_sheetname(self.name)
        return {f"{self.key}.{name}": f"{sheet}!{cells}" for name, cells in places.items()}


def _labels(*names: str) -> dict[str, str]:
    return {name: PLAYER_FIELDS[name].label for name in names}


#: The workbook holds one section, so it has no column for that.
TYPED_PLAYER_FIELDS = {name: field for name, field in PLAYER_FIELDS.items() if name != "section"}
#: The columns of Tournament that most clubs use. The others are grouped away, but for Check.
FIRST_VIEW = {
    **_labels("no", "name", "rating"),
    "points": "Points",
    "performance": "Performance",
    "change": "Change",
    "new_rating": "New rating",
    **_labels("club", "born", "withdrawn"),
}
TOURNAMENT = InputSheet(
    "Tournament",
    "players",
    {
        **FIRST_VIEW,
        **_labels(*TYPED_PLAYER_FIELDS),
        "place": "Place",
        "games": "Games",
        "rated_points": "Rated points",
        "rated_games": "Rated games",
        "avg_opp": "Avg opp",
        "k_used": "K used",
        "expected": "Expected",
        # It comes last, so that whoever selects what they see, to sort it, has the whole row.
        "check": "Check",
    },
    tuple(TYPED_PLAYER_FIELDS),
    "name",
)
GAMES = InputSheet(
    "Games",
    "games",
    {
        **{name: field.label for name, field in GAME_FIELDS.items()},
        "board": "Board",
        "names": "Pairing",
        "check": "Check",
    },
    tuple(GAME_FIELDS),
    "white",
)
TOTALS = InputSheet(
    "Totals",
    "totals",
    {
        "name": "Name",
        "rating": "Rating",
        "k": "K",
        "avg_opp": "Avg opp",
        "score": "Score",
        "games": "Games",
        "target": "Target",
        "performance": "Performance",
        "level": "Level",
        "change": "Change",
        "needed": "Score needed",
        "check": "Check",
    },
    ("name", "rating", "k", "avg_opp", "score", "games", "target"),
    "games",
)
PLANNER = InputSheet(
    "Planner",
    "plan",
    {
        "i": "Round",
        "opponent": "Opponent",
        "rating": "Rating",
        "title": "Title",
        "fed": "Fed",
        "result": "Result",
        "points": "Points",
        "change": "Change",
    },
    ("opponent", "rating", "title", "fed", "result"),
    "result",
)
MY_GAMES = InputSheet(
    "My games",
    "log",
    {
        **{name: field.label for name, field in LOG_FIELDS.items()},
        **dict(zip(("change", "win", "draw", "loss", "check"), FIGURES, strict=True)),
    },
    tuple(LOG_FIELDS),
    "date",
)


@dataclass(frozen=True)
class Size:
    """How much the formulas cover."""

    players: int
    games: int
    prizes: int
    #: The columns for them on Crosstable and on Standings.
    results: int
    tiebreaks: int
    #: How many of the columns on Crosstable are printed.
    printed_results: int

    @property
    def boards(self) -> int:
        """The rows of a round in which everyone is paired."""
        return (self.players + 1) // 2

    @property
    def winners(self) -> int:
        """The rows of the prize list: everyone may share a prize, and each may stay unpaid."""
        return self.players + self.prizes

    @property
    def schedule(self) -> int:
        """The rows of Next round, which may hold a whole round robin."""
        return max(self.boards, min(self.games, USUAL_GAMES))


def size_for(event: Tournament, players: int | None = None, games: int | None = None) -> Size:
    """The size asked for, or else the usual one, or the event's with room to finish it."""
    listed, played = len(event.players), len(event.games)
    players = rows_for(
        "players", players, listed, max(USUAL_PLAYERS, listed + 8), limits.WORKBOOK_PLAYERS
    )
    rounds_left = (event.rounds or 0) - schedule.rounds_played(event)
    # A round has a row for every two players, and more for byes.
    to_come = (rounds_left + 1) * listed * 2 // 3 if listed else 0
    wanted = max(USUAL_GAMES, played + max(to_come, 50), 0 if listed else players * 6)
    is_round_robin = schedule.system_of(event) is System.ROUND_ROBIN
    results = min(listed if is_round_robin else schedule.last_round(event), _MOST_RESULTS)
    source = source_of(event)
    typed_prizes = source.own.sheets.get("Prizes", [])
    last_typed = max((index for index, row in enumerate(typed_prizes) if any(row)), default=0)
    prize_rows = max(len(source.prizes.prizes), last_typed)
    return Size(
        players=players,
        games=rows_for("games", games, played, wanted, limits.WORKBOOK_GAMES),
        prizes=max(_USUAL_PRIZES, prize_rows + 8),
        results=max(_USUAL_RESULTS, results),
        tiebreaks=max(_USUAL_TIEBREAKS, len(event.tiebreaks.codes) if event.tiebreaks else 0),
        printed_results=max(PAGE_RESULTS, results),
    )


def rows_for(what: str, asked: int | None, needed: int, wanted: int, most: int) -> int:
    if max(needed, asked or 0) > most:
        raise InputError(f"a workbook holds at most {most:,} {what}")
    if asked is not None and asked < max(needed, 2):
        raise InputError(f"room for {asked} {what} is too little: it needs {max(needed, 2)}")
    return asked or min(wanted, most)


def addresses(size: Size) -> dict[str, str]:
    """What formulas may name on the visible sheets."""
    return {
        "Settings.labels": "Settings!$A:$A",
        "Settings.values": "Settings!$B:$B",
        "Settings.all": f"Settings!$A$1:$B${SETTING_ROWS}",
        **TOURNAMENT.addresses(size.players),
        **GAMES.addresses(size.games),
        "Pairings.round": f"Pairings!{PICKED_ROUND}",
        "Prizes.columns": "Prizes!$A:$C",
        "Prizes.top": f"Prizes!$A$1:$C${WALL_HEADER_ROW}",
        "Prizes.all": f"Prizes!$A$1:$C${WALL_HEADER_ROW + size.prizes}",
        **_OF_CALCULATOR,
        **TOTALS.addresses(TOTALS_ROWS),
    }


_OF_CALCULATOR = {
    f"Calculator.{block}_{name}": f"Calculator!$B${row}"
    for block, inputs in CALCULATOR.items()
    for name, row in inputs.items()
}
#: What formulas may name on the visible sheets of my-rating.xlsx.
OWN_ADDRESSES = {
    **{f"Me.{name}": f"Me!$B${row}" for name, row in ME.items()},
    **MY_GAMES.addresses(LOG_ROWS),
    "Insights.speed": f"Insights!$B${PICKED_SPEED_ROW}",
    **PLANNER.addresses(PLANNER_ROWS),
    **{f"Planner.your_{name}": f"Planner!$K${row}" for name, row in PLANNER_INPUTS.items()},
    **_OF_CALCULATOR,
}
