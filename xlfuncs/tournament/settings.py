"""An event's settings: one declaration for the sheet's labels, the flags and the keywords."""

import datetime as dt
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict

from xlfuncs import limits
from xlfuncs.errors import InputError, located
from xlfuncs.rating.rules import Method, Rules, TimeControl, Word, rules_on
from xlfuncs.tiebreaks.codes import TiebreakList
from xlfuncs.tiebreaks.teams import TeamTiebreakList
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


class KeepApart(Word):
    """Whom a Swiss does not pair with each other, besides those who share a word under Apart."""

    TEAMS = "teams"
    CLUBS = "clubs"


def round_count(cell: object) -> int | None:
    """A number of rounds or cycles. 0 is a blank."""
    return numbers.whole(0, limits.ROUNDS)(cell) or None


def _listed(cell: object) -> str | None:
    """A list as it is typed. A script may give a Python list."""
    if isinstance(cell, list | tuple):
        return ";".join(map(str, cell)) or None
    return cells.text(cell)


def _tiebreaks(cell: object) -> TiebreakList | None:
    typed = _listed(cell)
    return None if typed is None else TiebreakList(typed)


def _team_tiebreaks(cell: object) -> TeamTiebreakList | None:
    typed = _listed(cell)
    return None if typed is None else TeamTiebreakList(typed)


_points = numbers.points(0, MAX_POINTS)


def _points_like(example: str) -> Callable[[object], tuple[float, ...] | None]:
    """A reader of as many points as the example has. Between semicolons, 2,5 is one number."""

    def read(cell: object) -> tuple[float, ...] | None:
        typed = _listed(cell)
        if typed is None:
            return None
        parts = typed.split(";") if ";" in typed else re.split(r" ?[,:-] ?| ", typed)
        if len(parts) != len(example.split(",")) or not all(parts):
            raise InputError(f"{cells.shown(cell)} is not a list of points such as {example}")
        return tuple(_points(part) or 0.0 for part in parts)

    return read


def _match_points(cell: object) -> tuple[float, ...] | None:
    points = _points_like("3,1,0")(cell)
    if points and not points[0] > points[1] >= points[2]:
        raise InputError("give the points for a win first, then for a draw, and then for a loss")
    return points


def _penalties(cell: object) -> tuple[tuple[str, float], ...] | None:
    """Each team with the match points that it loses. A script may give a dictionary."""
    if isinstance(cell, Mapping | list | tuple):
        cell = ";".join(f"{team}={points}" for team, points in dict(cell).items())
    typed = cells.text(cell)
    if typed is None:
        return None
    penalty = re.compile(r" ?([^=]+?) ?= ?([^=,;]+(?:,\d+(?=[,;]|$))?)(?:[,;]|$)")
    if penalty.sub("", typed):
        raise InputError(f"{cells.shown(cell)} is not a list of teams such as Oak=1,Elm=2")
    penalties = []
    for team, points in penalty.findall(typed):
        with located(team):
            penalties.append((team, _points(points) or 0.0))
    return tuple(penalties)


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


MethodWord = Method | Literal["fide", "logistic"] | None
TimeControlWord = TimeControl | Literal["standard", "rapid", "blitz"] | None


class SettingKeywords(TypedDict, total=False):
    """The settings as a script gives them, so that a type checker knows their names."""

    event: object
    date: object
    system: System | Literal["swiss", "round-robin"] | None
    rounds: object
    time_control: TimeControlWord
    host: object
    method: MethodWord
    k: object
    win: object
    draw: object
    loss: object
    bye: object
    tiebreaks: object
    unrated: object
    first_colour: Colour | Literal["white", "black"] | None
    seeding: Seeding | Literal["rating", "no"] | None
    sharing: Sharing | Literal["equal", "hort", "pool", "tiebreak"] | None
    city: object
    arbiter: object
    end_date: object
    clock: object
    keep_apart: KeepApart | Literal["teams", "clubs"] | None
    apart_until: object
    team_scores: object
    match_points: object
    team_bye: object
    penalties: object
    team_tiebreaks: object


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
    keep_apart: Annotated[
        KeepApart | None,
        Field(
            "Keep apart",
            words.one_of(*KeepApart),
            help="teams or clubs: their players are not paired. Blank: only the column Apart",
        ),
    ]
    apart_until: Annotated[
        int | None,
        Field(
            "Apart until",
            round_count,
            help="The last round in which they are kept apart. Blank: all",
        ),
    ]
    team_scores: Annotated[
        int | None,
        Field(
            "Team scores",
            round_count,
            help="How many players' scores count for a team in an individual event. Blank: 4",
        ),
    ]
    match_points: Annotated[
        tuple[float, ...],
        Field(
            "Match points",
            _match_points,
            default=(2.0, 1.0, 0.0),
            help="For a won, a drawn and a lost match, such as 3,1,0. Blank: 2,1,0",
        ),
    ]
    team_bye: Annotated[
        tuple[float, ...] | None,
        Field(
            "Team bye",
            _points_like("2,4"),
            help="The odd team's match points and game points, such as 2,4. Blank: a draw's",
        ),
    ]
    penalties: Annotated[
        tuple[tuple[str, float], ...],
        Field(
            "Penalties", _penalties, default=(), help="Match points taken off, such as Oak=1,Elm=2"
        ),
    ]
    team_tiebreaks: Annotated[
        TeamTiebreakList | None,
        Field(
            "Team tiebreaks",
            _team_tiebreaks,
            help="What follows the match points, such as EMGSB/C1,GP, or none. Blank: GP,EDE",
        ),
    ]

    def __init__(self, **settings: object) -> None:
        set_settings(self, SETTINGS, settings)


SETTINGS = fields_of(Settings)
#: The names of those that the standings use. The rest are for pairing, prizes and a rating officer.
USUAL_SETTINGS = list(SETTINGS)[: list(SETTINGS).index("first_colour")]
#: The names of those that only matches between teams use.
MATCH_SETTINGS = list(SETTINGS)[list(SETTINGS).index("match_points") :]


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
