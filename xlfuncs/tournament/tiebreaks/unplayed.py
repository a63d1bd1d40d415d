"""What each round brings to Buchholz and Sonneborn-Berger, played or not (15.2, 16), and cuts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from xlfuncs.tournament.results import Outcome
from xlfuncs.tournament.tiebreaks.scores import (
    GAMES,
    REQUESTED_BYES,
    VURS,
    Modifiers,
    Round,
    Scores,
)


class _Entry(NamedTuple):
    """In the order of significance (14.1.1)."""

    #: The score of the opponent, or of the dummy in their place.
    base: int
    contribution: int
    voluntary: bool


def sums(scores: Scores, modifiers: Modifiers, *, weighted: bool) -> list[int]:
    """Each player's sum of the opponents' scores, which may be weighted by the points earned."""
    if modifiers.fore and scores.is_final:
        scores = _with_last_round_drawn(scores)
    adjusted = [_adjusted(scores, player) for player in range(len(scores.rounds))]
    totals = []
    for player in range(len(scores.rounds)):
        entries = sorted(
            _Entry(base, base * each.points if weighted else base, voluntary)
            for each, base, voluntary in _bases(scores, player, adjusted, modifiers)
        )
        for _ in range(min(modifiers.low, len(entries))):
            entries.remove(_least(entries))
        kept = entries[: max(0, len(entries) - modifiers.high)]
        totals.append(sum(entry.contribution for entry in kept))
    return totals


def _with_last_round_drawn(scores: Scores) -> Scores:
    """Fore Buchholz (8.3)."""
    rounds, totals = list(scores.rounds), list(scores.totals)
    for player, own in enumerate(scores.rounds):
        if own and own[-1].opponent is not None:
            rounds[player] = [*own[:-1], own[-1]._replace(outcome=Outcome.DRAW, points=scores.draw)]
            totals[player] += scores.draw - own[-1].points
    return replace(scores, rounds=rounds, totals=totals)


def _adjusted(scores: Scores, player: int) -> int:
    """For others' tie-breaks, a requested bye with only VURs after it is a draw (16.3)."""
    total = scores.totals[player]
    for each in () if scores.round_robin else reversed(scores.rounds[player]):
        if each.outcome not in VURS:
            break
        if each.outcome in REQUESTED_BYES:
            total += scores.draw - each.points
    return total


def _bases(
    scores: Scores, player: int, adjusted: Sequence[int], modifiers: Modifiers
) -> Iterator[tuple[Round, int, bool]]:
    """Each round that is an entry, with the score that stands for it, and whether it is a VUR."""
    own = scores.rounds[player]
    forfeits_played = modifiers.forfeits_played or scores.round_robin
    for each in own:
        if each.outcome is Outcome.PENDING:
            continue
        if each.opponent is not None and (forfeits_played or each.outcome in GAMES):
            yield each, adjusted[each.opponent], False
        elif not scores.round_robin:
            cap = scores.draw * len(own) if each.opponent is None else adjusted[each.opponent]
            dummy = (
                min(scores.totals[player], cap) if scores.caps_dummies else scores.totals[player]
            )
            yield each, dummy, each.outcome in VURS


def _least(entries: Sequence[_Entry]) -> _Entry:
    """A low cut takes a VUR, unless that brings less than the first of the entries (16.5)."""
    vurs = (entry for entry in entries if entry.voluntary)
    vur = min(vurs, key=lambda entry: entry.contribution, default=entries[0])
    return vur if vur.contribution >= entries[0].contribution else entries[0]
