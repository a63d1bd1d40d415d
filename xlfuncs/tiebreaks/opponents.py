"""The tie-breaks that go by the opponents' scores or ratings (C.07 8 to 10, and 16)."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from xlfuncs.rating import performance
from xlfuncs.rating.rules import Method
from xlfuncs.rating.tables import Exact, half_up
from xlfuncs.tiebreaks.definition import (
    Modifiers,
    Needs,
    ScoredRound,
    Scores,
    Tiebreak,
    TiedGroup,
    Values,
)
from xlfuncs.values.results import PERCENTS, Outcome, from_percents

# The sums behind Buchholz and Sonneborn-Berger, with their unplayed rounds (15.2, 16) and cuts.
#
# Each of a player's rounds is one term of the sum. A game brings the opponent's score, adjusted for
# the rounds that the opponent missed at the end. An unplayed round of a Swiss brings the score of a
# dummy opponent. In a round robin a forfeit is a game, and the free round is no term. Cuts come
# last.
#
# Until August 2023 a Swiss had a virtual opponent instead of the dummy. Every unplayed round of an
# opponent then counted as a draw, and a cut took the lowest term, played or not.


class _Term(NamedTuple):
    """What one round adds to a sum. Terms sort from the least significant up (14.1.1)."""

    opponent_score: int
    amount: int
    is_voluntarily_unplayed: bool


def opponent_sums(scores: Scores, modifiers: Modifiers, weights: Scores | None = None) -> list[int]:
    """Each player's sum of the opponents' scores, each times the points that `weights` has."""
    if modifiers.fore and scores.is_final:
        scores = _with_last_round_drawn(scores)
    is_virtual = modifiers.virtual or scores.has_virtual_opponent
    if scores.is_round_robin:
        adjusted = scores.totals
    elif is_virtual:
        adjusted = [_with_unplayed_rounds_drawn(scores, player) for player in scores.players]
    else:
        adjusted = [_adjusted_score(scores, player) for player in scores.players]
    forfeits_are_games = modifiers.forfeits_played or scores.is_round_robin

    def terms_of(player: int) -> Iterator[_Term]:
        for index, round_ in enumerate(scores.rounds[player]):
            if round_.is_pending:
                continue
            if round_.opponent is not None and (round_.is_played or forfeits_are_games):
                score, is_voluntary = adjusted[round_.opponent], False
            elif scores.is_round_robin:
                continue
            elif is_virtual:
                score, is_voluntary = _virtual_score(scores, player, index), False
            else:
                score = _dummy_score(scores, player, round_, adjusted)
                is_voluntary = round_.is_voluntarily_unplayed
            weight = weights.rounds[player][index].points if weights else 1
            yield _Term(score, score * weight, is_voluntary)

    return [_sum_after_cuts(terms_of(player), modifiers) for player in scores.players]


def _with_last_round_drawn(scores: Scores) -> Scores:
    """The scores with every pairing of the last round a draw, and its byes as they are (8.3)."""
    rounds, totals = list(scores.rounds), list(scores.totals)
    for player, own in enumerate(scores.rounds):
        if own and own[-1].opponent is not None:
            drawn = own[-1]._replace(outcome=Outcome.DRAW, points=scores.draw)
            rounds[player] = [*own[:-1], drawn]
            totals[player] += drawn.points - own[-1].points
    return replace(scores, rounds=rounds, totals=totals)


def _adjusted_score(scores: Scores, player: int) -> int:
    """A player's score as it counts for others (16.3).

    A requested bye is a draw if the player never came back: if only voluntarily unplayed rounds
    follow it (16.2.5).
    """
    total = scores.totals[player]
    for round_ in reversed(scores.rounds[player]):
        if not round_.is_voluntarily_unplayed:
            break
        if round_.is_requested_bye:
            total += scores.draw - round_.points
    return total


def _dummy_score(scores: Scores, player: int, round_: ScoredRound, adjusted: Sequence[int]) -> int:
    """The score of the opponent who stands in for an unplayed round: the player's own (16.4).

    From 2026 it is capped: for a forfeit at the real opponent's, and for a bye at all draws.
    """
    own_score = scores.totals[player]
    if not scores.caps_dummies:
        return own_score
    if round_.opponent is None:
        return min(own_score, scores.draw * len(scores.rounds[player]))
    return min(own_score, adjusted[round_.opponent])


def _with_unplayed_rounds_drawn(scores: Scores, player: int) -> int:
    """A player's score as it counted for others until August 2023."""
    rounds = scores.rounds[player]
    unplayed = [round_ for round_ in rounds if not round_.is_played and not round_.is_pending]
    return scores.totals[player] + sum(scores.draw - round_.points for round_ in unplayed)


def _virtual_score(scores: Scores, player: int, round_index: int) -> int:
    """The score of the virtual opponent in one of a player's unplayed rounds.

    That opponent starts the round level with the player, gets the opposite result, and draws all
    the rounds after it.
    """
    unplayed, *later = scores.rounds[player][round_index:]
    before = scores.totals[player] - unplayed.points - sum(round_.points for round_ in later)
    opposite = scores.draw if unplayed.points == scores.draw else scores.win - unplayed.points
    return before + opposite + scores.draw * len(later)


def _sum_after_cuts(terms: Iterable[_Term], modifiers: Modifiers) -> int:
    """The sum without the least significant terms, and then without the highest (14.1 to 14.4)."""
    if not modifiers.low_cut and not modifiers.high_cut:
        return sum(term.amount for term in terms)
    kept = sorted(terms)
    for _ in range(min(modifiers.low_cut, len(kept))):
        kept.remove(_next_to_cut(kept))
    for _ in range(min(modifiers.high_cut, len(kept))):
        kept.pop()
    return sum(term.amount for term in kept)


def _next_to_cut(terms: Sequence[_Term]) -> _Term:
    """The smallest voluntarily unplayed round, unless the least significant term is more (16.5)."""
    least_significant = terms[0]
    voluntary = [term for term in terms if term.is_voluntarily_unplayed]
    if not voluntary:
        return least_significant
    smallest = min(voluntary, key=lambda term: term.amount)
    return smallest if smallest.amount >= least_significant.amount else least_significant


# Tie-breaks from the opponents' scores (8, 9).

_HALF_POINT = 50


def _buchholz(scores: Scores, modifiers: Modifiers, _: Sequence[TiedGroup]) -> Values:
    """The sum of the opponents' scores (8.1)."""
    return [total / 100 for total in opponent_sums(scores, modifiers)]


def _average_buchholz(scores: Scores, modifiers: Modifiers, _: Sequence[TiedGroup]) -> Values:
    """The average Buchholz of the opponents met over the board (8.2)."""
    buchholz = opponent_sums(scores, modifiers)
    return [
        sum(buchholz[game.opponent] for game in games) / (100 * len(games)) if games else None
        for games in scores.games
    ]


def _fore_buchholz(scores: Scores, modifiers: Modifiers, groups: Sequence[TiedGroup]) -> Values:
    """Buchholz as it would be if every pairing of the last round were drawn (8.3)."""
    return _buchholz(scores, replace(modifiers, fore=True), groups)


def _sonneborn_berger(scores: Scores, modifiers: Modifiers, _: Sequence[TiedGroup]) -> Values:
    """The sum of each opponent's score times the points made against them (9.1)."""
    return [total / 100**2 for total in opponent_sums(scores, modifiers, weights=scores)]


def _koya(scores: Scores, modifiers: Modifiers, _: Sequence[TiedGroup]) -> Values:
    """The points made against those with at least half the maximum score (9.2, 14.5)."""
    threshold = scores.win * scores.most_games / 2 + modifiers.limit * _HALF_POINT
    strong = {player for player in scores.players if scores.totals[player] >= threshold}
    return [
        sum(round_.points for round_ in rounds if round_.opponent in strong) / 100
        for rounds in scores.rounds
    ]


BY_SCORES: tuple[Tiebreak, ...] = (
    Tiebreak("BH", "Buchholz", _buchholz, takes="CMPFV", needs=Needs.SWISS),
    Tiebreak(
        "AOB",
        "average of the opponents' Buchholz",
        _average_buchholz,
        takes="FV",
        needs=Needs.SWISS,
    ),
    Tiebreak("FB", "Fore Buchholz", _fore_buchholz, takes="CMPV", needs=Needs.SWISS | Needs.ROUNDS),
    Tiebreak("SB", "Sonneborn-Berger", _sonneborn_berger, takes="CMPV"),
    Tiebreak("KS", "Koya", _koya, takes="L"),
)


# Tie-breaks from ratings (10). They count games as 1, ½ and 0, and use FIDE's tables.


def _average_rating(scores: Scores, modifiers: Modifiers, _: Sequence[TiedGroup]) -> Values:
    """The average rating of the opponents met over the board (10.1)."""
    averages = []
    for games in scores.games:
        ratings = sorted(scores.ratings[game.opponent] for game in games)
        end = max(0, len(ratings) - modifiers.high_cut)
        averages.append(_rounded_mean(ratings[modifiers.low_cut : end]))
    return averages


def _tpr(scores: Scores, _modifiers: Modifiers, _groups: Sequence[TiedGroup]) -> Values:
    """The opponents' rounded average rating, plus the table's difference for the score (10.2)."""
    return _performances(scores, _performance_by_table)


def _ptp(scores: Scores, _modifiers: Modifiers, _groups: Sequence[TiedGroup]) -> Values:
    """The lowest rating that would be expected to make the player's score (10.3)."""
    return _performances(scores, performance.perfect_performance)


def _average_tpr(scores: Scores, modifiers: Modifiers, groups: Sequence[TiedGroup]) -> Values:
    """The average TPR of the opponents met over the board (10.4)."""
    return _opponents_mean(scores, _tpr(scores, modifiers, groups))


def _average_ptp(scores: Scores, modifiers: Modifiers, groups: Sequence[TiedGroup]) -> Values:
    """The average PTP of the opponents met over the board (10.5)."""
    return _opponents_mean(scores, _ptp(scores, modifiers, groups))


def _own_rating(scores: Scores, _modifiers: Modifiers, _groups: Sequence[TiedGroup]) -> Values:
    """The player's own rating (10.6)."""
    return scores.ratings


def _performance_by_table(opponents: Sequence[int], score: Exact) -> int:
    average = performance.average(opponents, Method.FIDE)
    return int(performance.performance(average, score, len(opponents), Method.FIDE))


def _performances(scores: Scores, measure: Callable[[Sequence[int], Exact], int]) -> Values:
    """Each player's performance, as `measure` gives it from the opponents and the score."""
    performances = []
    for games in scores.games:
        opponents = [scores.ratings[game.opponent] for game in games]
        score = from_percents(sum(PERCENTS[game.outcome] for game in games))
        performances.append(measure(opponents, score) if games else None)
    return performances


def _opponents_mean(scores: Scores, values: Values) -> Values:
    return [_rounded_mean([values[game.opponent] or 0 for game in games]) for games in scores.games]


def _rounded_mean(ratings: Sequence[float]) -> int | None:
    return half_up(int(sum(ratings)), len(ratings)) if ratings else None


BY_RATINGS: tuple[Tiebreak, ...] = (
    Tiebreak(
        "ARO", "average rating of the opponents", _average_rating, takes="CM", needs=Needs.RATINGS
    ),
    Tiebreak("TPR", "performance", _tpr, needs=Needs.RATINGS),
    Tiebreak("PTP", "perfect performance", _ptp, needs=Needs.RATINGS),
    Tiebreak("APRO", "average TPR of the opponents", _average_tpr, needs=Needs.RATINGS),
    Tiebreak("APPO", "average PTP of the opponents", _average_ptp, needs=Needs.RATINGS),
    Tiebreak("RTNG", "own rating", _own_rating, takes="R", needs=Needs.RATINGS, new_in_2026=True),
)
