"""A player: values go in as people type them, and are held clean."""

import datetime as dt
from dataclasses import dataclass
from itertools import dropwhile
from typing import Annotated

from xlfuncs.errors import InputError
from xlfuncs.rating.rules import Word
from xlfuncs.values import cells, dates, headings, numbers, ratings, titles, words
from xlfuncs.values.fields import Field, fields_of, set_fields
from xlfuncs.values.titles import FideTitle

MAX_NO = 99_999
MAX_NAME = 80
MAX_EXTRA_POINTS = 10_000
MAX_LIMIT = 10**9
MAX_PRIOR_GAMES = 100_000

_SEXES = {"m": "m", "male": "m", "w": "w", "f": "w", "female": "w"}
_id_number = numbers.whole(0, 10**12)


def player_name(cell: object) -> str | None:
    """A name as tidy text, or None for a blank."""
    if cells.is_date_or_time(cell):
        raise InputError(f"{cells.shown(cell)} is a date or a time, not a name")
    name = cells.text(cell)
    if name and len(name) > MAX_NAME:
        raise InputError(f"{cells.shown(name)} is longer than {MAX_NAME} characters")
    return name


def _sex(cell: object) -> str | None:
    typed = cells.text(cell)
    return None if typed is None else _SEXES.get(typed.casefold(), typed)


def _fide_id(cell: object) -> int | None:
    if cells.text(cell) == "-":
        return None
    return _id_number(cell) or None


class History(Word):
    """For US Chess: all of a player's earlier games were won, or all were lost."""

    WINS = "wins"
    LOSSES = "losses"


@dataclass(frozen=True, init=False)
class Player:
    """A player. A rating of None is an unrated player; `born` is a date or a year."""

    name: Annotated[str, Field("Name", player_name, headings.NAME, required=True)]
    rating: Annotated[int | None, Field("Rating", ratings.whole_rating, headings.RATING)]
    no: Annotated[int | None, Field("No", numbers.whole(1, MAX_NO), headings.NO)]
    k: Annotated[int | None, Field("K", ratings.whole_k, headings.K)]
    title: Annotated[FideTitle | str | None, Field("Title", titles.any_title, headings.TITLE)]
    fed: Annotated[str | None, Field("Fed", cells.text, headings.FED)]
    sex: Annotated[str | None, Field("Sex", _sex, headings.SEX)]
    born: Annotated[dt.date | int | None, Field("Born", dates.birth, headings.BORN)]
    fide_id: Annotated[int | None, Field("FIDE ID", _fide_id, headings.FIDE_ID)]
    withdrawn: Annotated[bool, Field("Withdrawn", words.yes_or_no, default=False)]
    extra_points: Annotated[
        float,
        Field("Extra points", numbers.points(-MAX_EXTRA_POINTS, MAX_EXTRA_POINTS), default=0.0),
    ]
    group: Annotated[str | None, Field("Group", cells.text)]
    limit: Annotated[float | None, Field("Limit", numbers.points(0, MAX_LIMIT))]
    prior_games: Annotated[int | None, Field("Prior games", numbers.whole(0, MAX_PRIOR_GAMES))]
    floor: Annotated[int | None, Field("Floor", ratings.whole_rating)]
    start: Annotated[int | None, Field("Start", ratings.whole_rating)]
    history: Annotated[History | None, Field("History", words.one_of(*History))]
    peak: Annotated[int | None, Field("Peak", ratings.whole_rating)]
    prior_results: Annotated[str | None, Field("Prior results", cells.text)]

    def __init__(
        self,
        name: object,
        rating: object = None,
        no: object = None,
        k: object = None,
        title: object = None,
        fed: object = None,
        sex: object = None,
        born: object = None,
        fide_id: object = None,
        withdrawn: object = False,
        extra_points: object = 0,
        group: object = None,
        limit: object = None,
        prior_games: object = None,
        floor: object = None,
        start: object = None,
        history: object = None,
        peak: object = None,
        prior_results: object = None,
    ) -> None:
        set_fields(self, PLAYER_FIELDS, locals())

    @property
    def fide_title(self) -> FideTitle | None:
        return self.title if isinstance(self.title, FideTitle) else None

    @property
    def is_woman(self) -> bool:
        """Whether the player's Sex or a women's title says so."""
        return self.sex == "w" or (self.fide_title is not None and self.fide_title.is_a_womens)


#: In the order of the workbook's columns, where No comes first.
PLAYER_FIELDS = {"no": fields_of(Player)["no"], **fields_of(Player)}
#: The columns that few events use.
FURTHER_PLAYER_FIELDS = dict(dropwhile(lambda item: item[0] != "group", PLAYER_FIELDS.items()))
