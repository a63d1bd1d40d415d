"""The settings of a series."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, TypedDict

from xlfuncs.errors import InputError
from xlfuncs.rating.exact import Exact
from xlfuncs.rating.rules import Word
from xlfuncs.values import cells, numbers, words
from xlfuncs.values.fields import (
    Field,
    fields_of,
    set_settings,
)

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
    ties: object
    best: object
    weights: object
    attendance: object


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

    def __init__(self, given: Mapping[str, object]) -> None:
        set_settings(self, SERIES_SETTINGS, given)

    def in_words(self) -> dict[str, str]:
        """A sentence or two on each thing that the table rests on, by subject."""
        said = {"Points": "Each event gives the points that a player scored in it."}
        if self.points:
            said["Points"] = f"By place in each event: {_listed(self.points)}."
            said["Ties"] = _TIES_IN_WORDS[self.ties]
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
