"""The settings of a rating list and of a series. A list's K and Method go before an event's."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal, TypedDict

from xlfuncs.errors import InputError, Kind, only
from xlfuncs.rating.rules import Method, Word
from xlfuncs.rating.tables import Exact
from xlfuncs.tiebreaks.codes import TiebreakList
from xlfuncs.tournament.model import Tournament, source_of
from xlfuncs.tournament.settings import SETTINGS, MethodWord, TimeControlWord
from xlfuncs.values import cells, numbers, ratings, words
from xlfuncs.values.fields import Field, by_name, fields_of, set_settings


class Period(Word):
    """How often ratings move."""

    GAME = "game"
    EVENT = "event"
    MONTH = "month"


class ListKeywords(TypedDict, total=False):
    """A list's settings as a script gives them, so that a type checker knows their names."""

    period: Period | Literal["game", "event", "month"] | None
    k: object
    method: MethodWord
    start: object
    floor: object
    time_control: TimeControlWord


@dataclass(frozen=True, init=False)
class ListSettings:
    """How a rating list is worked out. None is a setting that nobody has stated."""

    period: Annotated[
        Period,
        Field(
            "Period",
            words.one_of(*Period),
            default=Period.GAME,
            help="How often ratings move: game, event, or month as FIDE does. Blank: game",
        ),
    ]
    k: Annotated[
        int | None,
        Field("K", ratings.whole_k, help="For players with no K of their own. Blank: FIDE's rule"),
    ]
    method: Annotated[
        Method | None,
        Field("Method", words.one_of(*Method), help="fide (the tables) or logistic. Blank: fide"),
    ]
    start: Annotated[
        int | None,
        Field(
            "Start", ratings.whole_rating, help="A newcomer's rating. Blank: by their first 5 games"
        ),
    ]
    floor: Annotated[
        int | None, Field("Floor", ratings.whole_rating, help="The lowest rating. Blank: none")
    ]

    def __init__(self, events: Sequence[Tournament], given: Mapping[str, object]) -> None:
        """What is not given is taken from the events' sheets, which must then agree."""
        values = dict(given)
        for name in LIST_SETTINGS:
            if cells.is_blank(values.get(name)):
                values[name] = _stated_in(events, name)
        set_settings(self, LIST_SETTINGS, values)


LIST_SETTINGS = fields_of(ListSettings)
#: With one that is never taken from a sheet, where Time control is the event's own.
LIST_OPTIONS = LIST_SETTINGS | by_name(
    replace(
        SETTINGS["time_control"],
        default=None,
        help="Rate only the games that are standard, rapid or blitz. Blank: all",
    )
)


def _stated_in(events: Sequence[Tournament], name: str) -> object:
    """The one value that the events' sheets have for this setting, or None."""
    label, stated = LIST_SETTINGS[name].label, None
    for event in events:
        source = source_of(event)
        if name not in source.list_settings:
            continue
        value = source.list_settings[name]
        if value is None:
            raise InputError(
                " ".join([*only(Kind.SETTING, event.notes), f"Correct {label}, or leave it empty"]),
                kind=Kind.SETTING,
            )
        if stated not in (None, value):
            raise InputError(f"{label} is set twice, to different values").at(source.place)
        stated = value
    return stated


# The settings of a series.

_MOST = 1_000_000


class Ties(Word):
    """What players earn who finish an event on equal points."""

    #: An equal share of the points for their places.
    SHARE = "share"
    #: The points for the highest of their places, each.
    FULL = "full"
    #: The points for the place that the event's tie-breaks give them.
    TIEBREAK = "tiebreak"


def _amount(cell: object) -> Exact | None:
    return numbers.between(cell, 0, _MOST)


def _amounts(given: object) -> tuple[Exact, ...] | None:
    """A list of numbers, or text such as "10,8,6". With decimal commas, semicolons part them."""
    if cells.is_blank(given):
        return None
    if isinstance(given, str):
        given = re.split(";" if ";" in given else r"\s*,\s*|\s+", given.strip())
    amounts = []
    for cell in given if isinstance(given, Iterable) else [given]:
        amount = _amount(cell)
        if amount is None:
            raise InputError("one of the numbers is missing")
        amounts.append(amount)
    return tuple(amounts)


class SeriesKeywords(TypedDict, total=False):
    """A series' settings as a script gives them, so that a type checker knows their names."""

    points: object
    ties: Ties | Literal["share", "full", "tiebreak"] | None
    best: object
    weights: object
    attendance: object
    tiebreaks: object


@dataclass(frozen=True, init=False)
class SeriesSettings:
    """How a series is added up. None is a setting that nobody has stated."""

    points: Annotated[
        tuple[Exact, ...] | None,
        Field("Points", _amounts, help="Points by place, such as 10,8,6. Blank: the game points"),
    ]
    ties: Annotated[
        Ties,
        Field(
            "Ties",
            words.one_of(*Ties),
            default=Ties.SHARE,
            help="Level players share their places' points, get the full points, or go by "
            "tiebreak. Blank: share",
        ),
    ]
    best: Annotated[
        int | None,
        Field(
            "Best", numbers.whole(1, _MOST), help="How many of a player's events count. Blank: all"
        ),
    ]
    weights: Annotated[
        tuple[Exact, ...] | None,
        Field("Weights", _amounts, help="A multiplier for each event, such as 2,1,1. Blank: 1"),
    ]
    attendance: Annotated[
        Exact,
        Field("Attendance", _amount, default=0, help="A bonus for each event played. Blank: 0"),
    ]
    tiebreaks: Annotated[
        TiebreakList | None,
        replace(
            SETTINGS["tiebreaks"], help="For Ties tiebreak, such as BH,SB. Blank: each event's"
        ),
    ]

    def __init__(self, given: Mapping[str, object]) -> None:
        set_settings(self, SERIES_SETTINGS, given)

    @property
    def needs_tiebreaks(self) -> bool:
        return bool(self.points) and self.ties is Ties.TIEBREAK

    def in_words(self) -> dict[str, str]:
        """A sentence or two on each thing that the table rests on, by subject."""
        said = {"Points": "Each event gives the points that a player scored in it."}
        if self.points:
            said["Points"] = f"By place in each event: {_listed(self.points)}."
            said["Ties"] = _TIES_IN_WORDS[self.ties]
        if self.tiebreaks and self.needs_tiebreaks:
            said["Ties"] += f" The tie-breaks are {self.tiebreaks}."
        if self.weights:
            said["Weights"] = f"The events are multiplied, in order, by {_listed(self.weights)}."
        if self.best:
            counting = f"best {self.best} results count" if self.best > 1 else "best result counts"
            said["Best"] = f"A player's {counting}. Those in [brackets] are dropped."
        if self.attendance:
            bonus = cells.shown(self.attendance)
            said["Attendance"] = f"The total has {bonus} more for each event played."
        said["Order"] = "By total. Players with equal totals share a rank."
        return said


SERIES_SETTINGS = fields_of(SeriesSettings)


_TIES_IN_WORDS = {
    Ties.SHARE: "Players on equal points share the points for their places.",
    Ties.FULL: "Players on equal points each get the points for the highest of their places.",
    Ties.TIEBREAK: "Each event's tie-breaks decide the places. Players who stay level share.",
}


def _listed(amounts: Iterable[Exact]) -> str:
    return ", ".join(cells.shown(amount) for amount in amounts)
