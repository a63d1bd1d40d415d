"""A double round robin's grid that has the two games of each pair added up: 2, 1½, 1, ½ or 0."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from xlfuncs.errors import InputError, Kind
from xlfuncs.options import option
from xlfuncs.parser.draft import Draft
from xlfuncs.values import numbers

#: The text of each cell, by the indexes of its row and of the opponent's row.
GridCells = Mapping[tuple[int, int], str]

_SCORE = re.compile(r"[1-9]?½|\d|[1-9][.,]50?")
#: The two games behind a score, by its half-points.
_TWO_GAMES = {0: "00", 1: "0½", 2: "½½", 3: "1½", 4: "11"}


def with_games_apart(draft: Draft, place: str, typed: GridCells) -> GridCells:
    """The cells with a sign for each game, whether or not they had games added up."""
    filled = {pair: text for pair, text in typed.items() if text}
    if not filled or not all(map(_SCORE.fullmatch, filled.values())):
        return typed
    halves = {pair: int(2 * (numbers.number(text) or 0)) for pair, text in filled.items()}
    shared = {
        (own, other): (score + halves.get((other, own), 0)) / 2
        for (own, other), score in halves.items()
    }
    if not _are_sums(draft, place, list(halves.values()), list(shared.values())):
        return typed
    apart = {pair: _TWO_GAMES[score] for pair, score in halves.items() if shared[pair] == 2}
    if "½½" in apart.values():
        draft.note(
            Kind.ASSUMED, "each cell has two games added up. 1–1 is taken as two draws.", place
        )
    return {**typed, **apart}


def _are_sums(draft: Draft, place: str, halves: Sequence[int], shared: Sequence[float]) -> bool:
    """Whether the cells have two games each.

    `halves` are the cells in half-points, and `shared` what the two players of each have together.
    """
    usual, _ = Counter(shared).most_common(1)[0]
    has_halves = any(score % 2 for score in halves)
    is_three_for_a_win = 3 in shared and not has_halves
    if usual > 2 and not (usual == 3 and is_three_for_a_win):
        raise InputError(
            "these are scores of matches. Only individual events are read, and not a team event. "
            "If they are several games added up, write 1, ½ or 0 for each"
        ).at(place)
    # A cell or two that are too high are slips.
    is_double = shared.count(2) > len(shared) / 4
    if not is_double or is_three_for_a_win or max(halves) <= 2:
        return False
    return has_halves or _is_said_to_be_double(draft, place)


def _is_said_to_be_double(draft: Draft, place: str) -> bool:
    """Cells of 2, 1 and 0 alone do not tell. Two games would seldom leave no half in any cell."""
    if "win" not in draft.overrides:
        draft.note(
            Kind.ASSUMED,
            f"each cell is taken as one game, with 2 for a win. If each has two games "
            f"added up, give {option('win', '1')}.",
            place,
        )
    return draft.overrides.get("win", 2) != 2
