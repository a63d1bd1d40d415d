"""The standings: each player's points, performance and rating change, in rank order."""

from dataclasses import dataclass, field

from xlfuncs.errors import Kind, Note, notes_of, only
from xlfuncs.figures.ranking import RankedPlayer, Ranking, ranking
from xlfuncs.figures.remarks import event_remarks, organisers_remarks, player_remarks
from xlfuncs.figures.tables import A_COLUMN_FOR_EACH_KEY, FigureRow, Table, by_section, headings
from xlfuncs.rating import change, performance
from xlfuncs.tournament.model import Tournament
from xlfuncs.values.results import PERCENTS, from_percents


@dataclass(frozen=True)
class Standing(FigureRow):
    """One player's row. A figure that does not exist is None."""

    rank: int
    no: int | None
    name: str
    title: str | None
    fed: str | None
    rating: int | None
    points: float
    games: int
    rated_points: float
    rated_games: int
    avg_opp: float | None
    performance: float | None
    k: int | None
    expected: float | None
    change: float | None
    new_rating: int | None
    note: str | None
    #: By code, in the order in which they were applied.
    tiebreaks: dict[str, float | None] = field(hash=False, metadata=A_COLUMN_FOR_EACH_KEY)


#: The headings, by field.
COLUMNS = headings(Standing)
Standings = Table[Standing]


def standings(event: Tournament) -> Standings:
    """The standings, by points and tie-breaks. Players who stay level share a rank."""
    return by_section(event, lambda section: standings_from(ranking(section)))


def standings_from(ranked: Ranking) -> Standings:
    """The standings of an event that has been ranked."""
    rows = [_standing(player, ranked.event) for player in ranked.players]
    notes = [*ranked.event.notes, *notes_on(ranked)]
    return Table(Standing, rows, notes, list(ranked.codes))


def notes_on(ranked: Ranking, *, public: bool = False) -> list[Note]:
    """The notes on the figures. They name no file, and no year of birth."""
    notes = [
        *notes_of(Kind.FIGURES, event_remarks(ranked.cards, ranked.event, public=public)),
        *notes_of(Kind.ADVICE, organisers_remarks(ranked.cards, ranked.event)),
        *ranked.notes,
    ]
    return only(Kind.FIGURES, notes) if public else notes


def _standing(ranked: RankedPlayer, event: Tournament) -> Standing:
    card = ranked.card
    player = card.player

    opponents = [rating for entry in card.entries if (rating := entry.rating_for_performance)]
    percents = [PERCENTS[entry.outcome] for entry in card.entries if entry.rating_for_performance]
    score = from_percents(sum(percents))
    avg_opp = performance_rating = None
    if opponents:
        average = performance.average(opponents, event.method)
        avg_opp = average if isinstance(average, int) else float(average)
        performance_rating = performance.performance(average, score, len(opponents), event.method)

    total_change = card.change_in(card.entries)
    expected = sum(entry.expected or 0 for entry in card.entries) / 100
    new_rating = None
    if player.rating and (total_change is not None or not card.rated_entries):
        new_rating = change.new_rating(player.rating, total_change or 0)
    return Standing(
        rank=ranked.rank,
        no=player.no,
        name=player.name,
        title=player.title and str(player.title),
        fed=player.fed,
        rating=player.rating,
        points=card.points / 100,
        games=sum(entry.is_played for entry in card.entries),
        rated_points=float(score),
        rated_games=len(opponents),
        avg_opp=avg_opp,
        performance=performance_rating,
        k=card.k,
        expected=expected if card.rated_entries else None,
        change=None if total_change is None else float(total_change),
        new_rating=new_rating,
        note="; ".join(player_remarks(card, event)) or None,
        tiebreaks=ranked.tiebreaks,
    )
