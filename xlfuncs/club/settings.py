"""The settings of a rating list. K and Method are an event's too, and these override them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, TypedDict

from xlfuncs.errors import InputError, Kind, only
from xlfuncs.rating.rules import Method, Word
from xlfuncs.tournament.model import Tournament, source_of
from xlfuncs.values import cells, ratings, words
from xlfuncs.values.fields import (
    Field,
    fields_of,
    set_settings,
)


class Period(Word):
    """How often ratings move."""

    GAME = "game"
    EVENT = "event"
    MONTH = "month"


class ListKeywords(TypedDict, total=False):
    """A list's settings as a script gives them, so that a type checker knows their names."""

    period: object
    k: object
    method: object
    start: object
    floor: object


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
