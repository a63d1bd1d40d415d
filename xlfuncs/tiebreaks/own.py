"""Tie-breaks from a player's own record (7)."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from xlfuncs.tiebreaks.definition import (
    Calculation,
    Modifiers,
    Needs,
    ScoredRound,
    Scores,
    Tiebreak,
    TiedGroup,
    Values,
)
from xlfuncs.values.results import Outcome


def _rounds_that(counts: Callable[[ScoredRound, Scores], bool]) -> Calculation:
    """The tie-break that counts each player's rounds of one kind."""

    def values(scores: Scores, _modifiers: Modifiers, _groups: Sequence[TiedGroup]) -> Values:
        return [sum(counts(round_, scores) for round_ in rounds) for rounds in scores.rounds]

    return values


def _earned_a_win(round_: ScoredRound, scores: Scores) -> bool:
    """Whether it earned the points of a win, with or without play (7.1)."""
    return round_.points == scores.win and not round_.is_pending


def _were_won(round_: ScoredRound, _: Scores) -> bool:
    """Whether it was won over the board (7.2)."""
    return round_.outcome is Outcome.WIN


def _had_black(round_: ScoredRound, _: Scores) -> bool:
    """Whether it was played over the board with Black (7.3)."""
    return round_.has_black and round_.is_played


def _were_won_with_black(round_: ScoredRound, _: Scores) -> bool:
    """Whether it was won over the board with Black (7.4)."""
    return round_.has_black and round_.outcome is Outcome.WIN


def _progressive(scores: Scores, modifiers: Modifiers, _: Sequence[TiedGroup]) -> Values:
    """The sum of the scores after each round (7.5). A cut leaves out the first rounds."""
    values = []
    for rounds in scores.rounds:
        running_totals = list(accumulate(round_.points for round_ in rounds))
        values.append(sum(running_totals[modifiers.low_cut :]) / 100)
    return values


def _were_elected(round_: ScoredRound, scores: Scores) -> bool:
    """Whether the player elected to play it (7.6). A round robin's free round is no choice."""
    if scores.is_round_robin and (round_.opponent is None or round_.is_pending):
        return False
    return not round_.is_voluntarily_unplayed


def _standard_points(scores: Scores, _modifiers: Modifiers, _groups: Sequence[TiedGroup]) -> Values:
    """The score as 1, ½ and 0 for each round, whatever the event's scoring (7.7)."""
    return [
        sum((_standard_score(round_, index, scores) for index, round_ in enumerate(rounds)), 0.0)
        for rounds in scores.rounds
    ]


def _standard_score(round_: ScoredRound, round_index: int, scores: Scores) -> float:
    """1, ½ or 0, by how a game compares with the opponent's, and an unplayed round with a draw."""
    if round_.is_pending:
        return 0
    to_beat = scores.draw
    if round_.opponent is not None and round_.is_played:
        to_beat = scores.rounds[round_.opponent][round_index].points
    if round_.points == to_beat:
        return 0.5
    return 1 if round_.points > to_beat else 0


def _pairing_number(scores: Scores, _modifiers: Modifiers, _groups: Sequence[TiedGroup]) -> Values:
    """The player's number in the pairings (7.8)."""
    return scores.pairing_numbers


def _points(scores: Scores, _modifiers: Modifiers, _groups: Sequence[TiedGroup]) -> Values:
    return [total / 100 for total in scores.totals]


#: No tie-break, but it stands among them in a list that does not put the points first.
POINTS = Tiebreak("PTS", "points", _points)

TIEBREAKS: tuple[Tiebreak, ...] = (
    Tiebreak("WIN", "wins, played or not", _rounds_that(_earned_a_win)),
    Tiebreak("WON", "games won", _rounds_that(_were_won)),
    Tiebreak("BPG", "games with Black", _rounds_that(_had_black), needs=Needs.COLOURS),
    Tiebreak("BWG", "wins with Black", _rounds_that(_were_won_with_black), needs=Needs.COLOURS),
    Tiebreak("PS", "progressive score", _progressive, takes="C", needs=Needs.ROUNDS),
    Tiebreak("REP", "rounds elected to play", _rounds_that(_were_elected)),
    Tiebreak("STD", "standard points", _standard_points, new_in_2026=True),
    Tiebreak(
        "TPN",
        "pairing number",
        _pairing_number,
        takes="R",
        needs=Needs.NUMBERS,
        lowest_first=True,
        new_in_2026=True,
    ),
)
