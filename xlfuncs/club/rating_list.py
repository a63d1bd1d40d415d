"""A club's rating list: the games in rating periods, and a row for each member."""

import datetime as dt
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import TYPE_CHECKING, ClassVar

from xlfuncs import look
from xlfuncs.club.repeats import repeats
from xlfuncs.club.replay import Career, RatingHistory, Replay
from xlfuncs.club.season import RatedGame, Season, events_in
from xlfuncs.club.settings import LIST_OPTIONS, ListKeywords, ListSettings, Period
from xlfuncs.errors import InputError, Kind, Note, advice, notes_of, only, option
from xlfuncs.figures.tables import FigureRow, Table, worked_from
from xlfuncs.tournament.model import MadeUp, Tournament, is_made_up, source_of
from xlfuncs.values.fields import with_settings
from xlfuncs.values.results import PERCENTS, Outcome
from xlfuncs.values.words import counted, some_of

if TYPE_CHECKING:
    from typing_extensions import Unpack


def periods(season: Season, period: Period) -> Iterator[Sequence[RatedGame]]:
    """The games of each rating period, in order of time."""
    if period is Period.EVENT:
        return (sorted(source.games, key=_time) for source in season.by_date if source.games)
    in_order = sorted((game for source in season.by_date for game in source.games), key=_time)
    if period is Period.GAME:
        return ([game] for game in in_order)
    return (list(games) for _, games in groupby(in_order, key=_month))


def check_dates(season: Season) -> None:
    """Refuse dates that could not be read, or that read two ways where their order matters."""
    for source in season.sources:
        if is_made_up(source.event, MadeUp.GAME_DATES):
            raise InputError(
                " ".join(
                    [*only(Kind.DATES, source.event.notes), "A rating list goes by the dates"]
                ),
                kind=Kind.DATES,
            )
        if is_made_up(source.event, MadeUp.FIRST_DAY) and len(season.sources) > 1:
            raise InputError(
                "its first day reads two ways, and a rating list goes by the "
                "dates. Write it in the file as YYYY/MM/DD",
                source.place,
            )


def undated_notes(season: Season) -> list[str]:
    """A note for each event whose place among the others is only that in which it was given."""
    return [
        f"{source.place} has no date, so it is rated in the order given."
        for source in season.sources
        if source.event.games and not any(source.days) and len(season.sources) > 1
    ]


def _time(game: RatedGame) -> tuple[date, date, int, int]:
    """What puts games in order of time."""
    source = game.source
    return game.day or source.start, source.start, source.order, game.round


def _month(game: RatedGame) -> tuple[int, int]:
    if game.day is None:
        raise InputError(
            f"{game.source.place} has no date, which the Period month needs. Add dates, or make a "
            "workbook of it and fill in its Date"
        )
    return game.day.year, game.day.month


# The list itself: a row for each member, in order of rating.


@dataclass(frozen=True)
class ListedPlayer(FigureRow):
    """One member's row. A figure that does not exist is None."""

    rank: int | None
    name: str
    rating: int | None
    start: int | None
    change: int | None
    games: int
    wins: int
    draws: int
    losses: int
    peak: int | None
    last_played: date | None
    provisional: bool

    looks: ClassVar = look.RATING_LIST


@dataclass(frozen=True)
class Replayed:
    """A rating list, with how it came about."""

    table: Table[ListedPlayer]
    #: The history of each row's member.
    histories: list[RatingHistory]
    settings: ListSettings
    #: What the next season needs to know of each row's member. It is not for the public.
    next_season: list[dict[str, object]]
    #: The one time control whose games are rated, if one was asked for.
    speed: str

    @property
    def facts(self) -> str:
        """The line under the title."""
        games = sum(row.games for row in self.table) // 2
        facts = [counted(len(self.table), "player"), counted(games, f"{self.speed} game".strip())]
        if days := [row.last_played for row in self.table if row.last_played]:
            facts.append(f"to {max(days)}")
        return " · ".join(facts)


@with_settings(LIST_OPTIONS)
def rating_list(
    events: Tournament | Iterable[Tournament], **settings: "Unpack[ListKeywords]"
) -> Table[ListedPlayer]:
    """A club's own list, replayed from these events in order of date."""
    season = replayed(events, **settings)
    return worked_from(season, season.table)


@dataclass(frozen=True)
class HistoryRow(FigureRow):
    """One game of one member, or with the period 0 their start."""

    name: str
    #: Counts the member's own rating periods.
    period: int
    date: dt.date | None
    event: str
    games: int | None
    points: float | None
    #: A period's change stands beside its last game.
    change: int | None
    rating: int | None
    opponent: str | None
    opp_rating: int | None

    looks: ClassVar = {
        **look.RATING_LIST,
        **dict.fromkeys(("period", "rating"), look.Column(8)),
        "date": look.DAY,
        "event": look.words(34),
        "opp_rating": look.Column(11),
    }


@with_settings(LIST_OPTIONS)
def rating_history(
    events: Tournament | Iterable[Tournament], **settings: "Unpack[ListKeywords]"
) -> Table[HistoryRow]:
    """How the list came about: each member's start and games, in the order of the list."""
    season = replayed(events, **settings)
    rows = [row for history in season.histories for row in history_rows(history)]
    return Table(HistoryRow, rows, season.table.notes)


def history_rows(history: RatingHistory) -> Iterator[HistoryRow]:
    name, start, steps = history
    if start and steps:
        yield HistoryRow(name, 0, steps[0].day, "Start", None, None, None, start, None, None)
    for step in steps:
        yield HistoryRow(
            name=name,
            period=step.period,
            date=step.day,
            event=step.source.title,
            games=1,
            points=step.score / 100,
            change=step.change,
            rating=step.rating,
            opponent=step.opponent,
            opp_rating=step.opponent_rating,
        )


def replayed(events: Tournament | Iterable[Tournament], **given: object) -> Replayed:
    """The list that `rating_list` gives, with each member's history."""
    speed = LIST_OPTIONS["time_control"].value(given.pop("time_control", None))
    at_that_speed, left_out = _at_speed(events_in(events), speed)
    season = Season(at_that_speed)
    settings = ListSettings(season.events, given)
    check_dates(season)
    notes = [
        *season.notes(),
        *left_out,
        *notes_of(Kind.DATES, undated_notes(season)),
        *season.members.unused_ratings,
        *notes_of(Kind.MISMATCH, _notes_on_repeats(season)),
        *_notes_on_time_controls(season),
    ]
    replay = Replay(season.members.all, settings)
    for period in periods(season, settings.period):
        replay.rate(period)

    careers = sorted(replay.careers.values(), key=_highest_first)
    rank_of_rating: dict[int, int] = {}
    rows = []
    for position, career in enumerate(careers, 1):
        rank = rank_of_rating.setdefault(career.rating, position) if career.rating else None
        rows.append(_row(rank, career))
    if rows and not rank_of_rating:
        notes.append(
            Note(Kind.FIGURES, "Nobody has a rating to start from. Set Start, such as 1500.")
        )
    histories = [
        RatingHistory(career.member.player.name, career.start, career.steps) for career in careers
    ]
    next_season = [career.next_season() for career in careers]
    return Replayed(
        Table(ListedPlayer, rows, notes), histories, settings, next_season, str(speed or "")
    )


def _at_speed(events: list[Tournament], speed: object) -> tuple[list[Tournament], list[Note]]:
    """The lists of players and the events at this time control, and a note of the others."""
    if speed is None:
        return events, []
    for event in events:
        if is_made_up(event, MadeUp.TIME_CONTROL):
            raise InputError(" ".join([*only(Kind.SETTING, event.notes), "Correct that cell"]))
    kept = [event for event in events if event.time_control is speed or not event.games]
    others = [event for event in events if event.time_control is not speed and event.games]
    if not others:
        return kept, []
    if not any(event.games for event in kept):
        raise InputError(
            f"no game is {speed}. A file's games are standard, unless it has a setting or a column "
            "Time control"
        ).asking({"time_control": ()})
    named = some_of([source_of(event).place or event.event or "an event" for event in others], 3)
    return kept, [Note(Kind.NOT_READ, f"Left out, since the games are not {speed}: {named}.")]


def _notes_on_repeats(season: Season) -> Iterator[str]:
    """A note on games that may stand in two files. Those that surely do are refused."""
    for repeat in repeats(season.by_date):
        if repeat.is_sure:
            raise InputError(f"{repeat.message}. Give each event once, and each game in one file")
        yield f"{repeat.message}. They are rated as different games: if they are not, delete one."


def _notes_on_time_controls(season: Season) -> Iterator[Note]:
    """A note if the list mixes time controls, with the first file of each."""
    first_file: dict[str, str] = {}
    for source in season.sources:
        if source.games:
            first_file.setdefault(source.event.time_control, source.place)
    if len(first_file) > 1:
        listed = ", ".join(f"{speed} ({place})" for speed, place in first_file.items())
        cure = advice(f"give {option('time_control', 'rapid')}", in_browser="choose it")
        text = (
            f"This one list mixes time controls, which FIDE rates apart: {listed}. "
            f"For one alone, {cure}."
        )
        yield Note(Kind.MISMATCH, text, asks={"time_control": ()})


def _highest_first(career: Career) -> tuple[int, str]:
    return -(career.rating or 0), career.member.player.name.casefold()


def _row(rank: int | None, career: Career) -> ListedPlayer:
    scores = [step.score for step in career.steps]
    return ListedPlayer(
        rank=rank,
        name=career.member.player.name,
        rating=career.rating,
        start=career.start,
        change=career.rating - career.start if career.rating and career.start else None,
        games=len(scores),
        wins=scores.count(PERCENTS[Outcome.WIN]),
        draws=scores.count(PERCENTS[Outcome.DRAW]),
        losses=scores.count(PERCENTS[Outcome.LOSS]),
        peak=career.peak,
        last_played=max((step.day for step in career.steps if step.day), default=None),
        provisional=career.is_provisional,
    )
