"""The round of each game in a PGN file, which the Round tags do not always give."""

import re
from collections import defaultdict
from collections.abc import Sequence

from xlfuncs.readers.pgn.tags import Score

#: A round, and a board or a match's game.
Label = tuple[int, int]
Sides = tuple[str, str]


def rounds(games: Sequence[Score], sides: Sequence[Sides]) -> list[int] | None:
    """None if a game has no round, or if all have the same although players play again."""
    found = (re.match(r"0*([1-9]\d{0,8})(?:\.(\d{1,9}))?", game["round"]) for game in games)
    labels: list[Label] = [(int(each[1]), int(each[2] or 0)) for each in found if each]
    if len(labels) < len(games):
        return None
    pairs: dict[tuple[int, str], list[frozenset[str]]] = defaultdict(list)
    for (number, _), both in zip(labels, sides, strict=True):
        for player in both:
            pairs[number, player].append(frozenset(both))
    again = [each for each in pairs.values() if len(each) > 1]
    if again and len(set(labels)) == 1:
        return None
    if again and all(len(set(each)) == 1 for each in again):
        # Matches: 3.1 and 3.2 are two games between the same players.
        order = {label: at for at, label in enumerate(sorted(set(labels)), 1)}
        return [order[label] for label in labels]
    return [number for number, _ in labels]
