"""Functions for US Chess's rating system: one player's estimate, and a whole section."""

from datetime import date
from typing import Annotated

from xlfuncs.errors import located
from xlfuncs.figures.tables import as_cells
from xlfuncs.figures.us_chess import us_chess_ratings
from xlfuncs.functions import arguments, lists
from xlfuncs.functions.arguments import Rating
from xlfuncs.functions.calling.declaration import Argument, Shape, declare
from xlfuncs.functions.calling.ranges import Grid
from xlfuncs.functions.events import Games, event_in
from xlfuncs.functions.lists import Opponents, Results
from xlfuncs.rating import us_chess
from xlfuncs.rating.tables import Exact
from xlfuncs.values import dates, ratings, words

_SECTION = (
    [["Name", "Rating", "Prior games"], ["Ada", 1800, ""], ["Ben", 1700, 4]],
    [["Round", "White", "Black", "Result"], [1, "Ada", "Ben", "0-1"]],
)
_NEW_RATINGS = [
    ["Name", "Rating", "NewRating", "Change", "Note"],
    ["Ada", 1800, 1783, -17.18, ""],
    ["Ben", 1700, 1796, 95.6, "provisional, on 5 games"],
]


def _some_rated_games(cell: object) -> int | None:
    """A count of earlier games. 0 is a blank, since a rating comes from at least one."""
    return arguments.rated_games(cell) or None


@declare(
    "USCHESSDELTA",
    (1589, [1379, 1248, 1474, 1497, 1322], [1, 1, 1, 1, 1]),
    64.154086,
    no_answer=lists.NO_GAME_COUNTS,
)
def us_chess_delta(
    rating: Rating,
    opponents: Opponents,
    results: Results,
    rated_games: Annotated[
        int | None,
        Argument("The rated games before this event. Left out, or 0: many", _some_rated_games),
    ] = None,
    floor: Annotated[
        Exact, Argument("The player's rating floor. Left out: 100", ratings.rating)
    ] = us_chess.LOWEST_RATING,
    match: Annotated[
        bool, Argument("TRUE for a match, which earns no bonus", words.yes_or_no)
    ] = False,
    as_of: Annotated[
        date | None,
        Argument("The event's last day, which picks the rules. Left out: the latest", dates.day),
    ] = None,
) -> float | None:
    """An estimate of one player's US Chess rating change in one event, unrounded.

    USCHESSRATINGS rates a whole section, as US Chess does.
    """
    with located("as_of"):
        threshold = us_chess.bonus_threshold(as_of)
    rated, scores = lists.counted_games(opponents, results)
    if not rated:
        return None
    new_rating = us_chess.rate(
        us_chess.Prior(float(rating), rated_games),
        [float(opponent) for opponent in rated],
        float(sum(scores)),
        None if match else threshold,
    )
    # The last bits of a float differ between machines.
    return round(float(max(new_rating, floor) - rating), 6)


@declare("USCHESSRATINGS", _SECTION, _NEW_RATINGS, python="us_chess_ratings")
def us_chess_table(
    players: Annotated[
        Grid,
        Argument(
            "The players, with a header row: Name, Rating, and if known Prior games, Floor, Start "
            "and History",
            shape=Shape.TABLE,
        ),
    ],
    games: Games,
    settings: Annotated[
        Grid | None,
        Argument("Two columns: settings and their values. Date picks the rules", shape=Shape.TABLE),
    ] = None,
) -> Grid:
    """The US Chess ratings of all the players of a section, after their games."""
    return as_cells(us_chess_ratings(event_in(players, games, settings)))
