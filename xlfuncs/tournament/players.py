"""A player: values go in as people type them, and are held clean."""

import datetime as dt
from dataclasses import dataclass

from xlfuncs.errors import InputError
from xlfuncs.rating.rules import Word
from xlfuncs.values import cells, dates, headings, numbers, ratings, words
from xlfuncs.values.fields import Field, by_name, set_fields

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


_USUAL_FIELDS = by_name(
    Field("No", numbers.whole(1, MAX_NO), headings.NO),
    Field("Name", player_name, headings.NAME, required=True),
    Field("Rating", ratings.whole_rating, headings.RATING),
    Field("K", ratings.whole_k, headings.K),
    Field("Title", cells.text, headings.TITLE),
    Field("Fed", cells.text, headings.FED),
    Field("Sex", _sex, headings.SEX),
    Field("Born", dates.birth, headings.BORN),
    Field("FIDE ID", _fide_id, headings.FIDE_ID),
    Field("Withdrawn", words.yes_or_no, default=False),
    Field("Extra points", numbers.points(-MAX_EXTRA_POINTS, MAX_EXTRA_POINTS), default=0.0),
)
#: The columns that few events use.
FURTHER_PLAYER_FIELDS = by_name(
    Field("Group", cells.text),
    Field("Limit", numbers.points(0, MAX_LIMIT)),
    Field("Prior games", numbers.whole(0, MAX_PRIOR_GAMES)),
    Field("Floor", ratings.whole_rating),
    Field("Start", ratings.whole_rating),
    Field("History", words.one_of(*History)),
    Field("Peak", ratings.whole_rating),
    Field("Prior results", cells.text),
)
PLAYER_FIELDS = _USUAL_FIELDS | FURTHER_PLAYER_FIELDS


@dataclass(frozen=True, init=False)
class Player:
    """A player. A rating of None is an unrated player; `born` is a date or a year."""

    name: str
    rating: int | None
    no: int | None
    k: int | None
    title: str | None
    fed: str | None
    sex: str | None
    born: dt.date | int | None
    fide_id: int | None
    withdrawn: bool
    extra_points: float
    group: str | None
    limit: float | None
    prior_games: int | None
    floor: int | None
    start: int | None
    history: History | None
    peak: int | None
    prior_results: str | None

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
