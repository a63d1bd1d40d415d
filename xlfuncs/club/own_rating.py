"""One player's own ratings, month by month, from a log of their games.

Standard, rapid and blitz are three careers in the rating list's replay. A month starts from the
first rating that is typed in it, so a published figure always wins over ours, for the peak too.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby
from typing import Annotated, ClassVar, NamedTuple

from xlfuncs import look
from xlfuncs.club.members import Member
from xlfuncs.club.replay import OwnGame, Replay
from xlfuncs.club.season import GameSide, SeasonEvent
from xlfuncs.club.settings import ListSettings, Period
from xlfuncs.errors import Kind, Note
from xlfuncs.figures.tables import FigureRow, Table
from xlfuncs.rating import first
from xlfuncs.rating.rules import TimeControl, rules_on
from xlfuncs.tournament.entries import MAX_PRIOR_GAMES, Player
from xlfuncs.tournament.model import Tournament
from xlfuncs.values import dates, names, numbers, ratings
from xlfuncs.values.fields import Field, fields_of, set_settings
from xlfuncs.values.results import PERCENTS, Outcome
from xlfuncs.values.words import counted


@dataclass(frozen=True, init=False)
class Me:
    """What K goes by, besides the log. None is a setting that nobody has stated."""

    born: Annotated[
        date | int | None,
        Field("Born", dates.birth, help="Your year of birth. Blank: you are an adult"),
    ]
    rated_games: Annotated[
        int | None,
        Field(
            "Rated games",
            numbers.whole(0, MAX_PRIOR_GAMES),
            help="Your rated standard games before the log. Blank: 30 or more",
        ),
    ]
    peak: Annotated[
        int | None,
        Field("Peak", ratings.whole_rating, help="Your highest standard rating before the log"),
    ]

    def __init__(self, given: Mapping[str, object]) -> None:
        set_settings(self, MY_SETTINGS, given)


MY_SETTINGS = fields_of(Me)


class LoggedGame(NamedTuple):
    """A row of the log, from the player's side."""

    place: str
    day: date
    speed: TimeControl
    #: The player's own published rating.
    rating: int | None
    opponent: int | None
    #: None for a game to come.
    outcome: Outcome | None
    event: str

    @property
    def month(self) -> str:
        return f"{self.day:%Y-%m}"


@dataclass
class OwnLog:
    games: list[LoggedGame] = field(default_factory=list)
    #: Those that its file states.
    settings: dict[str, object] = field(default_factory=dict)
    notes: list[Note] = field(default_factory=list)


@dataclass(frozen=True)
class RatedMonth(FigureRow):
    """A month's rated games at one time control. `rating` is that of the next list.

    Before a first rating there is no start, no K and no change.
    """

    month: str
    time_control: str
    start: int | None
    games: int
    score: float
    k: int | None
    change: int | None
    rating: int | None

    looks: ClassVar = look.MONTHS


def rated_months(log: OwnLog, given: Mapping[str, object]) -> Table[RatedMonth]:
    """A row for each month and time control with a rated game. `given` overrides the file."""
    stated = {name: value for name, value in given.items() if value is not None}
    me = Me(log.settings | stated)
    own_ratings = {speed: _OwnRating(speed, me) for speed in TimeControl}
    rows, notes = [], list(log.notes)
    by_day = sorted(log.games, key=lambda game: game.day)
    for _, of_the_month in groupby(by_day, key=lambda game: game.month):
        games = list(of_the_month)
        at_speed = {speed: [game for game in games if game.speed is speed] for speed in TimeControl}
        standard = _first_typed(at_speed[TimeControl.STANDARD])
        standard = standard or own_ratings[TimeControl.STANDARD].career.rating
        for speed, own_rating in own_ratings.items():
            notes += _other_ratings(at_speed[speed])
            if row := own_rating.after(at_speed[speed], standard):
                rows.append(row)
    notes += _beyond_the_rules(rows)
    notes += [note for own_rating in own_ratings.values() for note in own_rating.still_lacking()]
    return Table(RatedMonth, rows, notes)


class _OwnRating:
    """The player's rating at one time control, which moves on month by month."""

    def __init__(self, speed: TimeControl, me: Me) -> None:
        is_standard = speed is TimeControl.STANDARD
        self._speed = speed
        self._me = Member(Player("Me"), "", born=me.born)
        settings = ListSettings((), {"period": Period.MONTH})
        self._replay = Replay([self._me], settings, first.LOWEST_PUBLISHED)
        self.career = self._replay.careers[self._me]
        self._peak = (me.peak or 0) if is_standard else 0
        self._prior_games = me.rated_games if is_standard else None
        self._has_begun = False
        self._events: dict[str, SeasonEvent] = {}

    def after(self, games: Sequence[LoggedGame], standard: int | None) -> RatedMonth | None:
        """Rate a month's games. `standard` is the standard rating on its list."""
        career, typed = self.career, _first_typed(games)
        start = typed or career.rating or standard
        rated = [self._own_game(game) for game in games if _counts(game, start)]
        if not typed and not rated:
            return None
        if not self._has_begun:
            # Whoever has no rating of this kind at the start is new to its list.
            is_new = self._prior_games is None and not typed
            career.rated_games = 0 if is_new else self._prior_games
            self._has_begun = True
        self._peak = max(self._peak, start or 0)
        career.rating, career.peak = start, self._peak
        if not rated:
            return None
        k = self._replay.k(career, rated[0], len(rated)) if start else None
        self._replay.move(career, rated)
        return RatedMonth(
            month=games[0].month,
            time_control=self._speed.value,
            start=start,
            games=len(rated),
            score=sum(game.own.score for game in rated) / 100,
            k=k,
            change=career.rating - start if career.rating and start else None,
            rating=career.rating,
        )

    def _own_game(self, game: LoggedGame) -> OwnGame:
        """A month's games that name no event count as one."""
        key = names.key(game.event) or game.month
        if key not in self._events:
            event = Tournament(time_control=self._speed)
            self._events[key] = SeasonEvent(event, game.place, len(self._events), [], game.day)
        own = GameSide(self._me, PERCENTS[game.outcome or Outcome.LOSS], k=None)
        return OwnGame(self._events[key], game.day, own, "", game.opponent or 0)

    def still_lacking(self) -> Iterator[Note]:
        """How far a player who has games and no rating is from a first one."""
        games = self.career.first_games
        if self.career.rating or not games:
            return
        if len(games) < first.MIN_GAMES:
            lacking = f"{counted(first.MIN_GAMES - len(games), 'more game')} against rated players"
        elif not any(game.score for game in games):
            lacking = "half a point against a rated player"
        else:
            lacking = f"results that work out to {first.LOWEST_PUBLISHED}"
        yield Note(
            Kind.FIGURES,
            f"A first {self._speed} rating needs {lacking}. If you have one, type it under Rating.",
        )


def _first_typed(games: Sequence[LoggedGame]) -> int | None:
    return next((game.rating for game in games if game.rating), None)


def _counts(game: LoggedGame, rating: int | None) -> bool:
    """Whether a game is rated, or counts towards a first rating."""
    if game.opponent is None or game.outcome not in PERCENTS:
        return False
    return rating is None or rules_on(game.day, game.speed).is_rated(rating, game.opponent)


def _other_ratings(games: Sequence[LoggedGame]) -> list[Note]:
    """A note on the first of a month's games that has another Rating than the month starts from."""
    start = _first_typed(games)
    for game in games:
        if game.rating not in (None, start):
            text = f"a month has one Rating. The first of {game.month} is used, which is {start}."
            return [Note(Kind.MISMATCH, text, game.place)]
    return []


def _beyond_the_rules(rows: Sequence[RatedMonth]) -> list[Note]:
    """Notes on what FIDE would do in another way."""
    notes = []
    for row in rows:
        if row.start and row.rating and row.start >= first.LOWEST_PUBLISHED > row.rating:
            text = (
                f"FIDE takes a rating under {first.LOWEST_PUBLISHED} off its list. Here it goes on."
            )
            notes.append(Note(Kind.FIGURES, text))
        if row.rating and not row.start and row.month < f"{first.IN_FORCE_FROM:%Y-%m}":
            text = (
                f"Before {first.IN_FORCE_FROM}, FIDE worked out first ratings in another way. Type "
                "your first published one under Rating."
            )
            notes.append(Note(Kind.FIGURES, text))
    return list(dict.fromkeys(notes))
