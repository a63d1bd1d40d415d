"""The order of the standings: by points, and then by the event's tie-breaks.

The players start as one group. The points split it into groups that are level, and each tie-break
in turn splits those further (C.07 4.2). Whoever is still together at the end shares a rank.
A list with PTS in it says itself when the points have their turn.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from xlfuncs import limits
from xlfuncs.errors import Kind, Note, notes_of
from xlfuncs.figures.cards import Card, cards
from xlfuncs.figures.tiebreak_inputs import scores_of, usable_tiebreaks
from xlfuncs.tiebreaks.codes import Code, before_points
from xlfuncs.tiebreaks.definition import TiedGroup, Values
from xlfuncs.tournament import schedule
from xlfuncs.tournament.model import Tournament, check_is_tournament, source_of
from xlfuncs.tournament.settings import System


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
    codes = _by_heading(usable.codes)
    scores = scores_of(event, all_cards, system)

    by_number = sorted(scores.players, key=lambda index: scores.pairing_numbers[index])
    stayed = [index for index in by_number if not all_cards[index].left_early]
    leavers = [index for index in by_number if all_cards[index].left_early]

    groups: list[TiedGroup] = [stayed]
    if not before_points(usable.codes):
        groups = _split(groups, scores.totals)
    values = {}
    for heading, code in codes.items():
        values[heading] = code.tiebreak.values(scores, code.modifiers, groups)
        groups = _split(groups, values[heading], lowest_first=code.lowest_first)
    groups += _split([leavers], scores.totals)

    players: list[RankedPlayer] = []
    for group in groups:
        rank = len(players) + 1
        for index in group:
            card = all_cards[index]
            tiebreaks = {
                heading: None if card.left_early else values[heading][index] for heading in codes
            }
            players.append(RankedPlayer(rank, card, tiebreaks))
    return Ranking(event, system, players, codes, notes_of(Kind.FIGURES, usable.notes))


def _check_size(event: Tournament) -> None:
    rounds = schedule.rounds_entered(event)
    file = source_of(event).place
    limits.check(rounds, limits.ROUNDS, "rounds in standings", file)
    limits.check(rounds * len(event.players), limits.PLAYER_ROUNDS, "players × rounds", file)


def _split(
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


def _by_heading(codes: Sequence[Code]) -> dict[str, Code]:
    """The codes by their columns' headings. One that comes again, as DE may (4.3), is `DE (2)`."""
    times_seen: Counter[str] = Counter()
    by_heading = {}
    for code in codes:
        times_seen[code.text] += 1
        times = times_seen[code.text]
        by_heading[code.text if times == 1 else f"{code.text} ({times})"] = code
    return by_heading
