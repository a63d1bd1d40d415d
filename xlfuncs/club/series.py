"""A series, or grand prix: a season's events added up into one table."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby
from typing import TYPE_CHECKING, ClassVar

from xlfuncs import look
from xlfuncs.club.members import Member
from xlfuncs.club.repeats import repeats
from xlfuncs.club.season import Season, SeasonEvent, events_in
from xlfuncs.club.settings import SERIES_SETTINGS, SeriesKeywords, SeriesSettings, Ties
from xlfuncs.errors import InputError, Kind, Note, said_once
from xlfuncs.figures.cards import Card, cards
from xlfuncs.figures.ranking import RankedPlayer, ranking
from xlfuncs.figures.tables import A_COLUMN_FOR_EACH_KEY, FigureRow, Table, headings, worked_from
from xlfuncs.rating.tables import Exact, half_away
from xlfuncs.tournament.model import Tournament, source_of
from xlfuncs.values.fields import changed, with_settings
from xlfuncs.values.words import counted

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class SeriesRow(FigureRow):
    """One player's row. Figures have two decimals at most."""

    rank: int
    name: str
    total: float
    #: How many events the player took part in, dropped ones too.
    events: int
    #: By the event's heading: None if absent, and text in brackets, as "[45.0]", if dropped.
    results: dict[str, float | str | None] = field(hash=False, metadata=A_COLUMN_FOR_EACH_KEY)

    looks: ClassVar = {
        "total": look.Column(9, look.POINTS),
        "results": look.Column(13, look.POINTS),
    }


@dataclass(frozen=True)
class SeriesTable:
    """A series, with how it came about."""

    table: Table[SeriesRow]
    #: By heading, in the order given.
    events: dict[str, Tournament]
    settings: SeriesSettings

    @property
    def facts(self) -> str:
        """The line under the title."""
        return f"{counted(len(self.table), 'player')} · {counted(len(self.events), 'event')}"


@dataclass
class _Tally:
    """One member's results, by the heading of the event."""

    name: str
    results: dict[str, Exact] = field(default_factory=dict)

    def kept(self, best: int | None) -> list[str]:
        """The events that count. Of equal results, the earlier one is kept."""
        return sorted(self.results, key=lambda heading: -self.results[heading])[:best]

    def total(self, settings: SeriesSettings) -> Exact:
        kept = sum(self.results[heading] for heading in self.kept(settings.best))
        return kept + settings.attendance * len(self.results)


@with_settings(SERIES_SETTINGS)
def series(
    events: Tournament | Iterable[Tournament], **settings: "Unpack[SeriesKeywords]"
) -> Table[SeriesRow]:
    """The table of a series: each player's results in these events, and their total."""
    added = added_up(events, **settings)
    return worked_from(added, added.table)


def added_up(events: Tournament | Iterable[Tournament], **given: object) -> SeriesTable:
    """The table that `series` gives, with its events and settings."""
    settings = SeriesSettings(given)
    if settings.tiebreaks and settings.needs_tiebreaks:
        events = [changed(event, tiebreaks=settings.tiebreaks) for event in events_in(events)]
    season = Season(events)
    sources = dict(zip(_headings(season.sources), season.sources, strict=True))
    weights = settings.weights or [1] * len(sources)
    if len(weights) != len(sources):
        raise InputError(
            f"Weights: give one for each event. There are {counted(len(weights), 'weight')} and "
            f"{counted(len(sources), 'event')}"
        )

    notes = season.notes()
    notes += [
        Note(Kind.MISMATCH, f"{repeat.message}. Both are counted.")
        for repeat in repeats(season.sources)
    ]
    notes += _notes_on_tiebreaks(season, settings)
    tallies: dict[Member, _Tally] = {}
    for (heading, source), weight in zip(sources.items(), weights, strict=True):
        earned = _earned(source.event, settings)
        if not earned:
            notes.append(Note(Kind.NOT_READ, f"{source.place} has no results yet."))
        for player, member in zip(source.event.players, source.members, strict=True):
            if player.no in earned:
                tally = tallies.setdefault(member, _Tally(member.player.name))
                # Whoever has re-entered keeps their better result.
                result = weight * earned[player.no]
                tally.results[heading] = max(result, tally.results.get(heading, result))

    rows = _rows(tallies.values(), list(sources), settings)
    table = Table(SeriesRow, rows, notes, list(sources))
    by_heading = {heading: source.event for heading, source in sources.items()}
    return SeriesTable(table, by_heading, settings)


def _notes_on_tiebreaks(season: Season, settings: SeriesSettings) -> list[Note]:
    if settings.needs_tiebreaks:
        return said_once(
            Note(note.kind, note.text, source.place, note.asks)
            for source in season.sources
            for note in ranking(source.event).notes
        )
    if settings.tiebreaks:
        text = "Tiebreaks is not used. For that, give Points by place, and set Ties to tiebreak."
        return [Note(Kind.ADVICE, text, asks={"points": (), "ties": ()})]
    return []


def _headings(sources: Sequence[SeasonEvent]) -> Iterator[str]:
    """A different heading for each event: its name, or else its file's, numbered if need be."""
    names = Counter(source.event.event for source in sources)
    taken = Counter(headings(SeriesRow).values())
    for source in sources:
        name = source.event.event
        file_name = source_of(source.event).title
        heading = name if name and names[name] == 1 else file_name or source.title
        taken[heading] += 1
        while taken[heading] > 1:
            heading = f"{heading} ({taken[heading]})"
            taken[heading] += 1
        yield heading


def _earned(event: Tournament, settings: SeriesSettings) -> dict[int | None, Exact]:
    """What each player who took part earns in an event, by their No, before its weight."""
    if not settings.points:
        took_part = [card for card in cards(event) if _took_part(card)]
        return {card.player.no: Fraction(card.points, 100) for card in took_part}

    def level_with(player: RankedPlayer) -> object:
        if settings.ties is Ties.TIEBREAK:
            return player.rank
        return player.card.points, player.card.left_early

    in_order = [player for player in ranking(event).players if _took_part(player.card)]
    earned: dict[int | None, Exact] = {}
    for _, level in groupby(in_order, key=level_with):
        tied = [player.card.player.no for player in level]
        for_their_places = settings.points[len(earned) : len(earned) + len(tied)]
        if settings.ties is Ties.FULL:
            share = for_their_places[0] if for_their_places else 0
        else:
            share = Fraction(sum(for_their_places), len(tied))
        earned |= dict.fromkeys(tied, share)
    return earned


def _took_part(card: Card) -> bool:
    """Whether a player played a game or has points. One who never came takes no place."""
    return bool(card.points) or any(entry.is_played for entry in card.entries)


def _rows(
    tallies: Iterable[_Tally], all_headings: Sequence[str], settings: SeriesSettings
) -> Iterator[SeriesRow]:
    """The rows from the highest total down. Equal totals share a rank, and go by name."""
    rank_of_total: dict[Exact, int] = {}
    in_order = sorted(tallies, key=lambda tally: (-tally.total(settings), tally.name.casefold()))
    for position, tally in enumerate(in_order, 1):
        total = tally.total(settings)
        kept = set(tally.kept(settings.best))
        results: dict[str, float | str | None] = dict.fromkeys(all_headings)
        for heading, result in tally.results.items():
            # Not round brackets, since a spreadsheet reads (45) as -45.
            results[heading] = _figure(result) if heading in kept else f"[{_figure(result)}]"
        rank = rank_of_total.setdefault(total, position)
        yield SeriesRow(rank, tally.name, _figure(total), len(tally.results), results)


def _figure(points: Exact) -> float:
    """Points to two decimals."""
    return half_away(100 * points) / 100
