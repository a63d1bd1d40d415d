"""The crosstable: round by round for a Swiss, and a grid for a round robin."""

from collections import defaultdict
from typing import NamedTuple

from xlfuncs import limits
from xlfuncs.figures.cards import Card, CardEntry
from xlfuncs.figures.ranking import Ranking, ranking
from xlfuncs.figures.standings import COLUMNS, notes_on
from xlfuncs.figures.tables import Table, plain_table
from xlfuncs.tournament import schedule
from xlfuncs.tournament.entries import Player
from xlfuncs.tournament.model import MadeUp, Tournament, is_made_up
from xlfuncs.tournament.sections import check_is_one_section
from xlfuncs.tournament.settings import System
from xlfuncs.values.results import Outcome

_PLAYER_FIELDS = ("no", "name", "title", "fed", "rating")
#: The fields of the standings that stand in front of the results.
LEADING = ("rank", *_PLAYER_FIELDS)

SIGNS = {
    Outcome.WIN: "1",
    Outcome.DRAW: "½",
    Outcome.LOSS: "0",
    Outcome.FORFEIT_WIN: "+",
    Outcome.FORFEIT_LOSS: "-",
    Outcome.PENDING: "",
}
#: For a file that has no colours.
_LETTERS = {
    Outcome.WIN: "W",
    Outcome.DRAW: "D",
    Outcome.LOSS: "L",
    Outcome.FORFEIT_WIN: "X",
    Outcome.FORFEIT_LOSS: "F",
    Outcome.PENDING: "?",
}
BYE_MARKS = {
    Outcome.BYE: "bye",
    Outcome.FULL_BYE: "1 bye",
    Outcome.HALF_BYE: "½ bye",
    Outcome.ZERO_BYE: "0 bye",
}
GRID_LEGEND = "Column 1 has the results against the first row, and so on. + and - are forfeits."
ROUNDS_LEGEND = "12w1 is a win with White against No 12, and b is Black. + and - are forfeits."
_COLOURLESS_LEGEND = (
    "W12 is a win against No 12, D a draw and L a loss. X and F are forfeits, won and lost."
)


class ResultCell(NamedTuple):
    """What a player made in one round, or in a grid against one opponent."""

    text: str | None = None
    opponent: Player | None = None


class CrosstableResults(NamedTuple):
    """The middle of a crosstable, with a row for each player in rank order."""

    headings: list[str]
    rows: list[list[ResultCell]]
    #: How to read the cells.
    legend: str
    is_grid: bool


def crosstable(event: Tournament) -> Table[list[object]]:
    """The header row, then each player's row in rank order. An empty cell is None."""
    check_is_one_section(event, "a crosstable")
    ranked = ranking(event)
    results = crosstable_results(ranked)
    leading = [COLUMNS[field] for field in LEADING]
    rows: list[list[object]] = [[*leading, *results.headings, COLUMNS["points"], *ranked.codes]]
    for player, cells in zip(ranked.players, results.rows, strict=True):
        details = [getattr(player.card.player, field) for field in _PLAYER_FIELDS]
        points = player.card.points / 100
        texts = [cell.text for cell in cells]
        rows.append([player.rank, *details, *texts, points, *player.tiebreaks.values()])
    return plain_table(rows, [*event.notes, *notes_on(ranked)])


def crosstable_results(ranked: Ranking) -> CrosstableResults:
    """The results as a grid for a round robin, and otherwise round by round."""
    # A larger field cannot all play each other, whatever its System says.
    if ranked.system is System.ROUND_ROBIN and len(ranked.players) <= limits.ROUNDS:
        return _grid(ranked.cards)
    return _round_by_round(ranked)


def _round_by_round(ranked: Ranking) -> CrosstableResults:
    rounds = range(1, schedule.rounds_entered(ranked.event) + 1)
    has_colours = not is_made_up(ranked.event, MadeUp.COLOURS)
    rows = []
    for card in ranked.cards:
        cells = {
            entry.round: ResultCell(_round_text(entry, has_colours), entry.opponent)
            for entry in card.entries
        }
        rows.append([cells.get(number, ResultCell()) for number in rounds])
    legend = ROUNDS_LEGEND if has_colours else _COLOURLESS_LEGEND
    return CrosstableResults([f"R{number}" for number in rounds], rows, legend, is_grid=False)


def _round_text(entry: CardEntry, has_colours: bool) -> str:
    if entry.opponent is None:
        return BYE_MARKS[entry.outcome]
    if not has_colours:
        return f"{_LETTERS[entry.outcome]}{entry.opponent.no}"
    colour = "b" if entry.has_black else "w"
    return f"{entry.opponent.no}{colour}{SIGNS[entry.outcome]}"


def _grid(cards: list[Card]) -> CrosstableResults:
    rows = []
    for card in cards:
        cells = _cells_by_opponent(card)
        rows.append([cells.get(other.player.no, ResultCell()) for other in cards])
    headings = [str(number) for number in range(1, len(cards) + 1)]
    return CrosstableResults(headings, rows, GRID_LEGEND, is_grid=True)


def _cells_by_opponent(card: Card) -> dict[int | None, ResultCell]:
    """A row of the grid by each opponent's No, with a star for the player's own."""
    signs = defaultdict(list)
    cells = {card.player.no: ResultCell("*")}
    for entry in card.entries:
        if entry.opponent and entry.outcome is not Outcome.PENDING:
            no = entry.opponent.no
            signs[no].append(SIGNS[entry.outcome])
            cells[no] = ResultCell(" ".join(signs[no]), entry.opponent)
    return cells
