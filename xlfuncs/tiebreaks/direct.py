"""Direct encounter (6).

Each tied group is put in order by the games among its members alone. If all have met, their points
in those games decide. If not, only leaders whom nobody could catch are ranked. Either way, each
smaller set that is still level starts afresh with only its own games, until a set does not split.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby

from xlfuncs.tiebreaks.definition import Modifiers, Scores, Tiebreak, TiedGroup, Values

#: By player, and then by opponent: the points that the player made against them.
Encounters = Mapping[int, Mapping[int, Fraction]]


#: Gives the parts that a group falls into, best first.
Splitter = Callable[[TiedGroup], list[TiedGroup]]


def _direct_encounter(scores: Scores, modifiers: Modifiers, groups: Sequence[TiedGroup]) -> Values:
    return ranks_within(groups, [by_encounters(scores, modifiers)], len(scores.players))


def ranks_within(groups: Sequence[TiedGroup], splitters: Sequence[Splitter], count: int) -> Values:
    """Each player's rank within their tied group, or None if the group does not split."""
    ranks: list[int | None] = [None] * count
    for group in groups:
        levels = list(_levels(group, splitters))
        if len(levels) == 1:
            continue
        rank = 1
        for level in levels:
            for player in level:
                ranks[player] = rank
            rank += len(level)
    return ranks


def by_encounters(scores: Scores, modifiers: Modifiers) -> Splitter:
    return lambda group: _split(group, _encounters(group, scores, modifiers), scores)


def _encounters(group: TiedGroup, scores: Scores, modifiers: Modifiers) -> Encounters:
    """The results within a group (6.1.1). Two who met again count their average (6.1.2)."""
    members = set(group)
    forfeits_count = modifiers.forfeits_played or scores.is_round_robin
    encounters = {}
    for player in group:
        points_against = defaultdict(list)
        for round_ in scores.rounds[player]:
            if round_.opponent is None or round_.opponent not in members or round_.is_pending:
                continue
            if round_.is_played or forfeits_count:
                points_against[round_.opponent].append(round_.points)
        encounters[player] = {
            opponent: Fraction(sum(points), len(points))
            for opponent, points in points_against.items()
        }
    return encounters


def _levels(group: TiedGroup, splitters: Sequence[Splitter]) -> Iterator[TiedGroup]:
    """The sets that stay level, best first. Each is parted by the first splitter that can."""
    waiting = [group]
    while waiting:
        level = waiting.pop()
        attempts = (splitter(level) for splitter in splitters if len(level) > 1)
        if parts := next((parts for parts in attempts if len(parts) > 1), None):
            waiting += reversed(parts)
        else:
            yield level


def _split(group: TiedGroup, encounters: Encounters, scores: Scores) -> list[TiedGroup]:
    """The parts that a group falls into by its own games, best first."""
    members = set(group)
    points, unmet = {}, {}
    for player in group:
        met = members & encounters[player].keys()
        points[player] = sum(encounters[player][opponent] for opponent in met)
        unmet[player] = len(group) - 1 - len(met)
    order = sorted(group, key=lambda player: -points[player])

    # 6.2: all have met, or will.
    if scores.is_round_robin or not any(unmet.values()):
        return [list(level) for _, level in groupby(order, key=lambda player: points[player])]

    # 6.3: a leader is ranked only if nobody could catch up by winning the games not played.
    ceiling = {player: points[player] + unmet[player] * scores.win for player in group}
    leaders: list[TiedGroup] = []
    while len(order) > 1 and all(points[order[0]] > ceiling[rival] for rival in order[1:]):
        leaders.append([order.pop(0)])
    return [*leaders, order]


TIEBREAKS: tuple[Tiebreak, ...] = (
    Tiebreak("DE", "direct encounter", _direct_encounter, takes="P", lowest_first=True),
)
