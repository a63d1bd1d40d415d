"""The order of the standings: by points, and then by the event's tie-breaks.

The players start as one group. The points split it into groups that are level, and each tie-break
in turn splits those further (C.07 4.2). Whoever is still together at the end shares a rank.
A list with PTS in it says itself when the points have their turn.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple, TypeVar

from xlfuncs import limits
from xlfuncs.errors import Kind, Note, notes_of
from xlfuncs.figures.cards import Card, cards
from xlfuncs.tiebreaks import codes
from xlfuncs.tiebreaks.codes import Code, before_points
from xlfuncs.tiebreaks.definition import (
    BINDING_ON_ALL,
    EDITION_2023,
    EDITION_2024,
    EDITION_2026,
    Edition,
    Needs,
    ScoredRound,
    Scores,
    TiedGroup,
    Values,
)
from xlfuncs.tiebreaks.teams import TeamCode
from xlfuncs.tournament import schedule
from xlfuncs.tournament.model import (
    MadeUp,
    Tournament,
    check_is_tournament,
    edition_of,
    is_made_up,
    published_order,
    source_of,
)
from xlfuncs.tournament.settings import System
from xlfuncs.values.numbers import hundredths
from xlfuncs.values.results import Outcome

AnyCode = TypeVar("AnyCode", Code, TeamCode)

# What an event gives the tie-breaks: the list that it can use, and its scores.

#: For an event that names no list.
USUAL_TIEBREAKS = {System.SWISS: "BH/C1,BH,SB,WIN", System.ROUND_ROBIN: "DE,SB,WIN"}
_LOST_IF_MADE_UP = {
    MadeUp.ROUNDS: Needs.ROUNDS,
    MadeUp.COLOURS: Needs.COLOURS,
    MadeUp.NUMBERS: Needs.NUMBERS,
}


class UsableTiebreaks(NamedTuple):
    """The tie-breaks that an event can use, and notes on those that it asked for."""

    codes: list[Code]
    notes: list[Note]


def usable_tiebreaks(event: Tournament, system: System) -> UsableTiebreaks:
    """The event's list, the file's or else the usual one, less those that need what it lacks."""
    if order := published_order(event):
        kept = f"Players who are level keep the file's places, since {order.shortfall}."
        return UsableTiebreaks(
            list(order.codes), [Note(Kind.FIGURES, kept)] if order.shortfall else []
        )
    usual = codes.NONE if source_of(event).league else USUAL_TIEBREAKS[system]
    usable = (event.tiebreaks or codes.TiebreakList(usual)).codes
    notes = []
    for need, cause in unmet_needs(event, system):
        if dropped := [code for code in usable if need in code.tiebreak.needs]:
            text = f"Left out of the tie-breaks: {codes.spelled(dropped)}. {cause}."
            notes.append(Note(Kind.ADVICE, text))
            usable = [code for code in usable if code not in dropped]
    if earlier := codes.before_points(usable):
        text = f"As the tie-breaks ask, {codes.spelled(earlier)} ranks before the points."
        notes.append(Note(Kind.FIGURES, text))
    notes += notes_of(Kind.FIGURES, _edition_notes(event, system, usable))
    return UsableTiebreaks(usable, notes)


def unmet_needs(event: Tournament, system: System) -> Iterator[tuple[Needs, str]]:
    """Each thing that the event lacks, with the words for that."""
    if not event.unrated and not all(player.rating for player in event.players):
        yield Needs.RATINGS, "Some players are unrated: set Unrated to a rating that stands in"
    if system is System.ROUND_ROBIN and edition_of(event) is Edition.OF_2026:
        yield Needs.SWISS, "FIDE's rules do not allow Buchholz in a round robin"
    for made_up, need in _LOST_IF_MADE_UP.items():
        if is_made_up(event, made_up):
            yield need, f"The file does not give the {made_up}"


def _edition_notes(event: Tournament, system: System, used: list[Code]) -> Iterator[str]:
    # Only these can have a virtual opponent.
    sums = [code for code in used if "V" in code.tiebreak.takes and system is System.SWISS]
    is_virtual = edition_of(event) is Edition.VIRTUAL
    if sums and is_virtual:
        yield (
            f"The event is older than FIDE's tie-break rules of {EDITION_2023}, so unplayed rounds "
            f"count by the virtual opponent in {codes.spelled(sums)}."
        )
    elif used and event.date and event.date < EDITION_2024:
        plain = [
            code for code in sums if not code.modifiers.virtual and event.date < BINDING_ON_ALL
        ]
        cause = (
            f": many programs still had the virtual opponent, as in {plain[0].text}/V"
            if plain
            else ""
        )
        yield (
            f"The event is older than FIDE's tie-break rules of {EDITION_2024}, which are used. "
            f"Its published tie-breaks may differ{cause}."
        )
    virtual = [code for code in sums if code.modifiers.virtual or is_virtual]
    if virtual and is_made_up(event, MadeUp.ROUNDS):
        yield (
            "The virtual opponent goes by the round, which the file does not give. "
            f"Do not rely on {codes.spelled(virtual)} for a player who missed one."
        )
    newer = [code for code in used if code.tiebreak.new_in_2026]
    if newer and edition_of(event) is not Edition.OF_2026:
        yield (
            f"Used as asked, though FIDE's rules have it only from {EDITION_2026}: "
            f"{codes.spelled(newer)}."
        )


def scores_of(event: Tournament, cards: Sequence[Card], system: System) -> Scores:
    """The cards as the tie-breaks take them: each with every round that has been played."""
    is_round_robin = system is System.ROUND_ROBIN
    rounds_played = schedule.rounds_played(event)
    # In a Swiss, a round that a player has no entry for is a zero-point bye (16.1.1).
    absent = ScoredRound(Outcome.PENDING if is_round_robin else Outcome.ZERO_BYE)
    rounds = [_scored_rounds(card, rounds_played, absent) for card in cards]
    leavers = sum(card.left_early for card in cards)
    return Scores(
        rounds=rounds,
        totals=[card.points for card in cards],
        ratings=[card.player.rating or event.unrated or 0 for card in cards],
        pairing_numbers=[card.player.no or 0 for card in cards],
        win=hundredths(event.win),
        draw=hundredths(event.draw),
        is_round_robin=is_round_robin,
        caps_dummies=edition_of(event) is Edition.OF_2026,
        has_virtual_opponent=edition_of(event) is Edition.VIRTUAL,
        is_final=rounds_played == schedule.last_round(event),
        most_games=_most_games(event, rounds, leavers) if is_round_robin else rounds_played,
    )


def _scored_rounds(card: Card, rounds_played: int, absent: ScoredRound) -> list[ScoredRound]:
    rounds = [absent] * rounds_played
    for entry in card.entries:
        is_awaited = entry.outcome is Outcome.PENDING and entry.round <= rounds_played
        if entry.points is not None or is_awaited:
            rounds[entry.round - 1] = ScoredRound(
                entry.outcome, entry.points or 0, entry.opponent_index, entry.has_black
            )
    return rounds


def _most_games(event: Tournament, rounds: Sequence[Sequence[ScoredRound]], leavers: int) -> int:
    """How many games a player of a round robin can have had by now.

    Within a cycle that is the rounds so far. At its end it is one for each opponent who stayed.
    Where the rounds are not known, it is the most that anyone has finished.
    """
    player_count = len(rounds)
    if is_made_up(event, MadeUp.ROUNDS) or player_count < 2:
        finished = [sum(not round_.is_pending for round_ in own) for own in rounds]
        return max(finished, default=0)
    rounds_played = len(rounds[0])
    cycles, further_rounds = divmod(rounds_played, schedule.rounds_per_cycle(player_count))
    return rounds_played if further_rounds else cycles * (player_count - 1 - leavers)


@dataclass(frozen=True)
class RankedPlayer:
    """A player's rank, with the card and the tie-breaks that gave it."""

    rank: int
    card: Card
    #: By heading.
    tiebreaks: dict[str, float | None]


@dataclass(frozen=True)
class Ranking:
    """An event's players in rank order."""

    event: Tournament
    system: System
    players: list[RankedPlayer]
    #: The tie-breaks that were used, by heading.
    codes: dict[str, Code]
    #: What there is to say about the tie-breaks.
    notes: list[Note]

    @property
    def cards(self) -> list[Card]:
        return [player.card for player in self.players]


def ranking(event: Tournament) -> Ranking:
    """The event's ranking. Those who share a rank go by number, and early leavers come last."""
    check_is_tournament(event)
    _check_size(event)
    all_cards = cards(event)
    system = schedule.system_of(event)
    usable = usable_tiebreaks(event, system)
    codes = by_heading(usable.codes)
    scores = scores_of(event, all_cards, system)

    by_number = sorted(scores.players, key=lambda index: scores.pairing_numbers[index])
    stayed = [index for index in by_number if not all_cards[index].left_early]
    leavers = [index for index in by_number if all_cards[index].left_early]

    groups: list[TiedGroup] = [stayed]
    if not before_points(usable.codes):
        groups = split(groups, scores.totals)
    values = {}
    for heading, code in codes.items():
        values[heading] = code.tiebreak.values(scores, code.modifiers, groups)
        groups = split(groups, values[heading], lowest_first=code.lowest_first)
    if order := published_order(event):
        places = [order.places.get(player.no) for player in event.players]
        groups = split(groups, places, lowest_first=True)
    groups += split([leavers], scores.totals)

    players: list[RankedPlayer] = []
    for group in groups:
        rank = len(players) + 1
        for index in group:
            card = all_cards[index]
            tiebreaks = {
                heading: None if card.left_early else values[heading][index] for heading in codes
            }
            players.append(RankedPlayer(rank, card, tiebreaks))
    return Ranking(event, system, players, codes, usable.notes)


def _check_size(event: Tournament) -> None:
    rounds = schedule.rounds_entered(event)
    file = source_of(event).place
    limits.check(rounds, limits.ROUNDS, "rounds in standings", file)
    limits.check(rounds * len(event.players), limits.PLAYER_ROUNDS, "players × rounds", file)


def split(
    groups: Sequence[TiedGroup], values: Values, *, lowest_first: bool = False
) -> list[TiedGroup]:
    """The groups, each parted by its players' values, best first. No value ranks last."""

    def sort_key(index: int) -> float:
        value = values[index]
        if value is None:
            return math.inf
        return value if lowest_first else -value

    return [
        list(level)
        for group in groups
        for _, level in groupby(sorted(group, key=sort_key), key=sort_key)
    ]


def by_heading(codes: Sequence[AnyCode]) -> dict[str, AnyCode]:
    """The codes by their columns' headings. One that comes again, as DE may (4.3), is `DE (2)`."""
    times_seen: Counter[str] = Counter()
    headed = {}
    for code in codes:
        times_seen[code.text] += 1
        times = times_seen[code.text]
        headed[code.text if times == 1 else f"{code.text} ({times})"] = code
    return headed
