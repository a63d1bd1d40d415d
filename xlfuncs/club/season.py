"""A season: several events, the people who played in them, and the day of each game."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache
from typing import NamedTuple

from xlfuncs.club.members import Member, Members
from xlfuncs.errors import Kind, Note, notes_of, said_once
from xlfuncs.tournament import schedule
from xlfuncs.tournament.model import (
    MadeUp,
    Tournament,
    check_is_tournament,
    is_made_up,
    roster_of,
    source_of,
)
from xlfuncs.tournament.sections import outside_sections, sections_of
from xlfuncs.values.results import PERCENTS, Outcome


@dataclass(eq=False)
class SeasonEvent:
    """An event, with when it was played and by whom."""

    event: Tournament
    #: What messages call it.
    place: str
    #: Its number among the events as they were given.
    order: int
    #: The day of each of its games.
    days: list[date | None]
    #: Its first day, or if it has none, the last day of the event given before it.
    start: date
    #: The member for each of its players.
    members: list[Member] = field(default_factory=list)
    games: list["RatedGame"] = field(default_factory=list)

    @property
    def title(self) -> str:
        """What a table for the public calls it."""
        return self.event.event or source_of(self.event).title or f"Event {self.order}"


class GameSide(NamedTuple):
    """One of the two players of a rated game."""

    member: Member
    #: The player's score, in percent.
    score: int
    #: The player's own K in this event.
    k: int | None


class RatedGame(NamedTuple):
    """A game over the board that is to be rated."""

    source: SeasonEvent
    day: date | None
    round: int
    white: GameSide
    black: GameSide


class Season:
    """Some events, with each player matched to a member."""

    def __init__(self, given: Tournament | Iterable[Tournament]) -> None:
        #: In the order given.
        self.sources = list(_sources(events_in(given)))
        #: A list of players alone gives starting ratings, so it comes first wherever it stands.
        self.by_date = sorted(
            self.sources, key=lambda source: (bool(source.event.games), source.start)
        )
        self.members = Members()
        for source in self.by_date:
            event = source.event
            source.members = self.members.enrol(event, source.place)
            source.games = list(_rated_games(source))
            if not event.games and not is_made_up(event, MadeUp.NUMBERS):
                self.members.know_by_number(event.players, source.members)

    @property
    def events(self) -> list[Tournament]:
        return [source.event for source in self.sources]

    def notes(self) -> list[Note]:
        """What the readers had to say, which games are pending, and who may be one person."""
        notes = said_once(note for event in self.events for note in event.notes)
        for source in self.sources:
            if games := schedule.open_games(source.event):
                named = schedule.named(games, source.event)
                text = f"games with no result yet: {len(games)}. Waiting for {named}."
                notes.append(Note(Kind.NOT_READ, text, source.place))
        return [*notes, *notes_of(Kind.NAMES, self._unknown_numbers()), *self.members.notes()]

    def _unknown_numbers(self) -> Iterator[str]:
        """A note on each log by number that stands beside a list of players with no numbers."""
        listed = {
            member for source in self.sources if not source.event.games for member in source.members
        }
        for source in self.sources:
            is_by_number = all(member.player.name.isdecimal() for member in source.members)
            if listed and source.games and is_by_number and listed.isdisjoint(source.members):
                yield (
                    f"{source.place} has numbers for names, so its players are counted as new. "
                    "Give the list of players a No column."
                )


def events_in(given: Tournament | Iterable[Tournament]) -> list[Tournament]:
    """The events that a script gave, as one or as several. Each section is one of its own."""
    events = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    parts = []
    for event in events:
        check_is_tournament(event)
        parts += sections_of(event) if event.games else [event]
        if event.games and (idle := outside_sections(event)):
            source = replace(source_of(event), league=None)
            parts.append(replace(event, players=tuple(idle), games=(), _source=source))
    return parts


def _sources(events: Sequence[Tournament]) -> Iterator[SeasonEvent]:
    last_day = date.min
    for order, event in enumerate(events, 1):
        place = source_of(event).place or event.event or f"Event {order}"
        days = _days(event)
        known = [day for day in days if day]
        yield SeasonEvent(event, place, order, days, start=min(known, default=last_day))
        last_day = max(known, default=last_day)


def _days(event: Tournament) -> list[date | None]:
    """Each game's day. One with no date has that of most of its round, or of the round before."""
    by_round: dict[int, Counter[date | None]] = defaultdict(Counter)
    for game in event.games:
        by_round[game.round][game.date] += 1
    day = event.date
    day_of_round = {}
    for number, days in sorted(by_round.items()):
        commonest, _ = days.most_common(1)[0]
        day = commonest or day
        day_of_round[number] = day
    return [game.date or day_of_round[game.round] for game in event.games]


def _rated_games(source: SeasonEvent) -> Iterator[RatedGame]:
    event = source.event
    roster = roster_of(event)

    @cache
    def side(index: int, outcome: Outcome) -> GameSide:
        return GameSide(source.members[index], PERCENTS[outcome], event.players[index].k)

    for game, day in zip(event.games, source.days, strict=True):
        if game.rated and game.result.outcomes[0] in PERCENTS:
            white, black = map(side, roster.indexes(game), game.result.outcomes)
            yield RatedGame(source, day, game.round, white, black)
