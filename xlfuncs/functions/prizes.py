"""The prize list, in a cell and in Python."""

from typing import Annotated

from xlfuncs.errors import InputError, Place
from xlfuncs.figures.noted_rows import NotedRows, as_cells
from xlfuncs.figures.prizes.winners import PrizeWinner, noted_winners, prize_list
from xlfuncs.figures.ranking import ranking
from xlfuncs.functions.declaration import Argument, Shape, declare
from xlfuncs.functions.events import Games, Players, Settings, event_in
from xlfuncs.functions.ranges import Grid, as_grid
from xlfuncs.parser.prize_table import read_prizes
from xlfuncs.tournament.model import Tournament, source_of
from xlfuncs.values import cells

_PLACE = Place("Prizes")
_EXAMPLE = (
    [["Name", "Rating"], ["Ada", 1900], ["Ben", 1700]],
    [["Round", "White", "Black", "Result"], [1, "Ada", "Ben", "1-0"]],
    [["Prize", "Amount", "For"], ["1st", 100, ""], ["Under 1800", 40, "U1800"]],
)
_WINNERS = [
    ["Rank", "Name", "Points", "Amount", "From"],
    [1, "Ada", 1, 100, "1st"],
    [2, "Ben", 0, 40, "Under 1800"],
]


@declare("PRIZES", _EXAMPLE, _WINNERS, python="prizes")
def prizes_table(
    players: Players,
    games: Games,
    prizes: Annotated[
        Grid, Argument("The prizes, with a header row: Prize, Amount, For", shape=Shape.TABLE)
    ],
    settings: Settings = None,
) -> Grid:
    """Who wins which prize or share of prizes. Rows below the winners say what stays unpaid."""
    ranked = ranking(event_in(players, games, settings))
    awarded = prize_list(ranked, read_prizes(prizes, _PLACE))
    rows = as_cells(awarded.winners)
    # Under From, so that the column Amount still adds up to what is paid.
    return rows + [[None, None, None, None, note] for note in awarded.money_notes]


def prizes(event: Tournament, prizes: object = None) -> NotedRows[PrizeWinner]:
    """A row for each winner of a prize. The `notes` say what stays unpaid.

    `prizes` is rows under the header Prize, Amount, For. Left out, they are those on the Prizes
    sheet of the event's workbook.
    """
    ranked = ranking(event)
    if prizes is not None:
        return noted_winners(ranked, read_prizes(as_grid(cells.from_script(prizes)), _PLACE))
    if not source_of(event).prizes:
        raise InputError("the event has no prizes. Give rows under the header Prize, Amount, For")
    return noted_winners(ranked, source_of(event).prizes)
