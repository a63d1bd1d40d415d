"""What an event gives the tie-breaks: the list that it can use, and its scores."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from xlfuncs.figures.cards import Card
from xlfuncs.tiebreaks import codes
from xlfuncs.tiebreaks.codes import Code
from xlfuncs.tiebreaks.definition import Needs
from xlfuncs.tiebreaks.editions import (
    EDITION_2023,
    EDITION_2024,
    EDITION_2026,
    has_virtual_opponent,
    is_2026_edition,
)
from xlfuncs.tiebreaks.scores import ScoredRound, Scores
from xlfuncs.tournament import schedule
from xlfuncs.tournament.model import Tournament, is_made_up
from xlfuncs.tournament.settings import System
from xlfuncs.tournament.source import MadeUp
from xlfuncs.values.numbers import hundredths
from xlfuncs.values.results import Outcome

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
    notes: list[str]


def usable_tiebreaks(event: Tournament, system: System) -> UsableTiebreaks:
    """The event's list, or else the usual one, less those that need what the event lacks."""
    usable = (event.tiebreaks or codes.TiebreakList(USUAL_TIEBREAKS[system])).codes
    notes = []
    for need, cause in _unmet_needs(event, system):
        if dropped := [code for code in usable if need in code.tiebreak.needs]:
            notes.append(f"Left out of the tie-breaks: {codes.spelled(dropped)}. {cause}.")
            usable = [code for code in usable if code not in dropped]
    if earlier := codes.before_points(usable):
        notes.append(f"As the tie-breaks ask, {codes.spelled(earlier)} ranks before the points.")
    return UsableTiebreaks(usable, [*notes, *_edition_notes(event, system, usable)])


def _unmet_needs(event: Tournament, system: System) -> Iterator[tuple[Needs, str]]:
    """Each thing that the event lacks, with the words for that."""
    if not event.unrated and not all(player.rating for player in event.players):
        yield Needs.RATINGS, "Some players are unrated: set Unrated to a rating that stands in"
    if system is System.ROUND_ROBIN and is_2026_edition(event.date):
        yield Needs.SWISS, "FIDE's rules do not allow Buchholz in a round robin"
    for made_up, need in _LOST_IF_MADE_UP.items():
        if is_made_up(event, made_up):
            yield need, f"The file does not give the {made_up}"


def _edition_notes(event: Tournament, system: System, used: list[Code]) -> Iterator[str]:
    # Only these can have a virtual opponent.
    sums = [code for code in used if "V" in code.tiebreak.takes and system is System.SWISS]
    if sums and has_virtual_opponent(event.date):
        yield (
            f"The event is older than FIDE's tie-break rules of {EDITION_2023}, so unplayed rounds "
            f"count by the virtual opponent in {codes.spelled(sums)}."
        )
    elif used and event.date and event.date < EDITION_2024:
        yield (
            f"The event is older than FIDE's tie-break rules of {EDITION_2024}, which are used. "
            "Its published tie-breaks may differ."
        )
    virtual = [code for code in sums if code.modifiers.virtual or has_virtual_opponent(event.date)]
    if virtual and is_made_up(event, MadeUp.ROUNDS):
        yield (
            "The virtual opponent goes by the round, which the file does not give. "
            f"Do not rely on {codes.spelled(virtual)} for a player who missed one."
        )
    newer = [code for code in used if code.tiebreak.new_in_2026]
    if newer and not is_2026_edition(event.date):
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
        caps_dummies=is_2026_edition(event.date),
        has_virtual_opponent=has_virtual_opponent(event.date),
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
