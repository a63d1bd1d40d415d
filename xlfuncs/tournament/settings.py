"""An event's settings: one declaration for the sheet's labels, the flags and the keywords."""

import datetime as dt
from dataclasses import dataclass
from typing import Annotated, TypedDict

from xlfuncs import limits
from xlfuncs.rating.rules import Method, Rules, TimeControl, Word, rules_on
from xlfuncs.tiebreaks.codes import TiebreakList
from xlfuncs.values import cells, dates, numbers, ratings, words
from xlfuncs.values.fields import Field, fields_of, set_settings
from xlfuncs.values.numbers import hundredths
from xlfuncs.values.results import Colour, Outcome

MAX_POINTS = 100


class System(Word):
    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"


class Seeding(Word):
    """What gives the players their order when a Swiss is paired."""

    RATING = "rating"
    NO = "no"


class Sharing(Word):
    """How players on equal points share prizes."""

    EQUAL = "equal"
    HORT = "hort"
    POOL = "pool"
    TIEBREAK = "tiebreak"


def round_count(cell: object) -> int | None:
    """A number of rounds or cycles. 0 is a blank."""
    return numbers.whole(0, limits.ROUNDS)(cell) or None


def _tiebreaks(cell: object) -> TiebreakList | None:
    """A list of tie-breaks, checked and in its one spelling. A script may give a Python list."""
    if isinstance(cell, TiebreakList):
        return cell
    if isinstance(cell, list | tuple):
        cell = ",".join(map(str, cell))
    typed = cells.text(cell)
    return None if typed is None else TiebreakList(typed)


_points = numbers.points(0, MAX_POINTS)

#: The setting that says what an outcome earns. The other outcomes earn nothing.
WORTH = {
    Outcome.WIN: "win",
    Outcome.FORFEIT_WIN: "win",
    Outcome.FULL_BYE: "win",
    Outcome.DRAW: "draw",
    Outcome.HALF_BYE: "draw",
    Outcome.LOSS: "loss",
    Outcome.BYE: "bye",
}


class SettingKeywords(TypedDict, total=False):
    """The settings as a script gives them, so that a type checker knows their names."""

    event: object
    date: object
    system: object
    rounds: object
    time_control: object
    host: object
    method: object
    k: object
    win: object
    draw: object
    loss: object
    bye: object
    tiebreaks: object
    unrated: object
    first_colour: object
    seeding: object
    sharing: object
    city: object
    arbiter: object
    end_date: object
    clock: object


@dataclass(frozen=True, init=False)
class Settings:
    """How an event is scored and rated. None is a setting that nobody has stated."""

    event: Annotated[str | None, Field("Event", cells.text, help="The event's name")]
    date: Annotated[
        dt.date | None,
        Field(
            "Date", dates.day, help="The first day. It picks FIDE's rules, and says who is a junior"
        ),
    ]
    system: Annotated[
        System | None,
        Field(
            "System", words.one_of(*System), help="swiss or round-robin. Blank: seen from the games"
        ),
    ]
    rounds: Annotated[
        int | None, Field("Rounds", round_count, help="Rounds scheduled. Blank: those in the games")
    ]
    time_control: Annotated[
        TimeControl,
        Field(
            "Time control",
            words.one_of(*TimeControl),
            default=TimeControl.STANDARD,
            help="standard, rapid or blitz",
        ),
    ]
    host: Annotated[str | None, Field("Host", cells.text, help="The host federation, such as ESP")]
    method: Annotated[
        Method,
        Field(
            "Method",
            words.one_of(*Method),
            default=Method.FIDE,
            help="fide (the tables) or logistic",
        ),
    ]
    k: Annotated[
        int | None,
        Field("K", ratings.whole_k, help="For players with no K of their own. Blank: FIDE's rule"),
    ]
    win: Annotated[
        float,
        Field("Win", _points, default=1.0, help="Points for a win. Ratings always count 1, ½, 0"),
    ]
    draw: Annotated[float, Field("Draw", _points, default=0.5, help="Points for a draw")]
    loss: Annotated[
        float, Field("Loss", _points, default=0.0, help="Points for a game lost over the board")
    ]
    bye: Annotated[
        float | None, Field("Bye", _points, help="Points for the odd player out. Blank: as Win")
    ]
    tiebreaks: Annotated[
        TiebreakList | None,
        Field(
            "Tiebreaks",
            _tiebreaks,
            help="Such as BH/C1,SB, or none. Blank: BH/C1,BH,SB,WIN, or DE,SB,WIN in a round robin",
        ),
    ]
    unrated: Annotated[
        int | None,
        Field(
            "Unrated", ratings.whole_rating, help="The rating that stands in for unrated opponents"
        ),
    ]
    first_colour: Annotated[
        Colour | None,
        Field(
            "First colour",
            words.one_of(*Colour),
            help="The top player's colour in round 1: white or black. Blank: as played, or white",
        ),
    ]
    seeding: Annotated[
        Seeding,
        Field(
            "Seeding",
            words.one_of(*Seeding),
            default=Seeding.RATING,
            help="The order for pairing: rating, or no to follow the No column",
        ),
    ]
    sharing: Annotated[
        Sharing,
        Field(
            "Sharing",
            words.one_of(*Sharing),
            default=Sharing.EQUAL,
            help="How tied players share prizes: equal, hort, pool or tiebreak",
        ),
    ]
    city: Annotated[
        str | None, Field("City", cells.text, help="Where it is played, for the rating officer")
    ]
    arbiter: Annotated[
        str | None, Field("Arbiter", cells.text, help="The chief arbiter, for the rating officer")
    ]
    end_date: Annotated[
        dt.date | None, Field("End date", dates.day, help="The last day, for the rating officer")
    ]
    clock: Annotated[
        str | None,
        Field(
            "Clock", cells.text, help="The time on the clock, such as 90+30, for the rating officer"
        ),
    ]

    def __init__(self, **settings: object) -> None:
        set_settings(self, SETTINGS, settings)


SETTINGS = fields_of(Settings)
#: The names of those that the standings use. The rest are for pairing, prizes and a rating officer.
USUAL_SETTINGS = list(SETTINGS)[: list(SETTINGS).index("first_colour")]


def rules_of(settings: Settings) -> Rules:
    """The rating rules that hold for an event's date and time control."""
    return rules_on(settings.date, settings.time_control)


def scoring(settings: Settings) -> dict[Outcome, int]:
    """What each outcome earns, in hundredths of a point."""
    earned = dict.fromkeys(Outcome, 0)
    for outcome, setting in WORTH.items():
        points = getattr(settings, setting)
        # Only Bye can be unstated, and it is then worth a win.
        earned[outcome] = hundredths(settings.win if points is None else points)
    return earned
