"""Keeping players of one team, club or family apart in a Swiss, as far as that can be done."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import combinations

from xlfuncs.errors import Kind, Note
from xlfuncs.pairing import engine
from xlfuncs.tournament.entries import Player
from xlfuncs.tournament.model import Tournament
from xlfuncs.tournament.settings import KeepApart
from xlfuncs.trf.pairing import forbidden_pair_line
from xlfuncs.values import names
from xlfuncs.values.words import some_of

#: Two players' pairing numbers, with the lower first.
Pair = tuple[int, int]


def forbidden_pairs(
    event: Tournament, players: Mapping[int, Player], round_number: int
) -> set[Pair]:
    """The pairs of these players, who are by pairing number, that are not to meet in this round."""
    if round_number > (event.apart_until or round_number):
        return set()
    groups: dict[tuple[str, str], set[int]] = defaultdict(set)
    for number, player in players.items():
        for bond in _bonds(player, event.keep_apart):
            groups[bond].add(number)
    return {pair for group in groups.values() for pair in combinations(sorted(group), 2)}


def _bonds(player: Player, keep_apart: KeepApart | None) -> Iterator[tuple[str, str]]:
    for word in re.findall(r"[^,; ]+", player.apart or ""):
        yield "word", names.key(word)
    if keep_apart and (own := player.team if keep_apart is KeepApart.TEAMS else player.club):
        yield keep_apart, names.key(own)


def pairs_kept_apart(
    trf_lines: Sequence[str], round_number: int, forbidden: Set[Pair], points: Mapping[int, int]
) -> list[Pair] | None:
    """The engine's pairs. If the bans allow none, the fewest are lifted that let everyone play.

    Of as few, those are lifted that keep the players' points closest, and then those lowest down.
    """

    def paired_without(banned: Set[Pair]) -> list[Pair] | None:
        bans = (forbidden_pair_line(round_number, *pair) for pair in sorted(banned))
        return engine.pairs([*trf_lines, *bans], round_number)

    pairs = paired_without(forbidden)
    if pairs is not None or not forbidden:
        return pairs
    # Each of the three costs outweighs all that the next can add up to.
    step = len(points) * (max(map(abs, points.values())) * 2 + len(points)) ** 2 + 1

    def cost(one: int, other: int) -> int:
        gap = points.get(one, 0) - points[other]
        if (one, other) not in forbidden:
            return gap**2 * step
        height = points[one] + points[other] + 2 * len(points) - one - other
        return step**2 + gap**2 * step + height

    return paired_without(forbidden - set(engine.cheapest_pairs(trf_lines, round_number, cost)))


def notes(
    event: Tournament, players: Mapping[int, Player], pairs: Sequence[Pair], forbidden: Set[Pair]
) -> Iterator[Note]:
    """Who meets though they were to be kept apart, or though they are team-mates."""
    boards = [(min(pair), max(pair)) for pair in pairs if engine.NOBODY not in pair]

    def named(these: Sequence[Pair]) -> list[str]:
        return [f"{players[one].name} and {players[other].name}" for one, other in sorted(these)]

    if lifted := named([pair for pair in boards if pair in forbidden]):
        text = f"No pairing keeps everyone apart, so these meet: {some_of(lifted)}."
        yield Note(Kind.FIGURES, text)
    teams = {number: names.key(player.team or "") for number, player in players.items()}
    mates = named([(one, other) for one, other in boards if teams[one] == teams[other] != ""])
    if mates and not event.keep_apart and not forbidden and not event.apart_until:
        text = f"Team-mates meet: {some_of(mates, 3)}. To avoid that, set Keep apart to teams."
        yield Note(Kind.ADVICE, text, asks={"keep_apart": ()})
