"""Performance ratings, and the score that one needs."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction

from xlfuncs.rating import logistic
from xlfuncs.rating.rules import Method
from xlfuncs.rating.tables import DP, MAX_DP, Exact, Figure, expected_percent, half_up, percent

#: GM and IM are norm performances (B.01 1.4.8). FM and CM are the ratings that earn those titles.
LEVELS = {"GM": 2600, "IM": 2450, "FM": 2300, "CM": 2200}

#: What a win adds to the sum of ratings, by the rule of 400.
LINEAR_GAP = 400


def average(opponents: Sequence[Exact], method: Method) -> Exact:
    """The opponents' average rating, which FIDE rounds."""
    if method is Method.FIDE:
        return half_up(sum(opponents), len(opponents))
    return Fraction(sum(opponents), len(opponents))


def gap(score: Exact, games: int, method: Method) -> int | float:
    """How far above the opponents a score is (dp, 8.1.1)."""
    if method is Method.FIDE:
        return DP[percent(score, games)]
    return logistic.gap(score, games)


def performance(opposition: Exact, score: Exact, games: int, method: Method) -> int | float:
    """The opponents' average plus the gap for the score (B.01 1.4.8)."""
    if method is Method.FIDE:
        return half_up(opposition) + DP[percent(score, games)]
    return float(opposition) + logistic.gap(score, games)


def perfect_performance(opponents: Sequence[Exact], score: Exact) -> int:
    """The lowest rating whose expected score, with no cap, reaches the score (C.07 10.3)."""
    ratings = [half_up(opponent) for opponent in opponents]
    candidates = range(min(ratings) - MAX_DP, max(ratings) + MAX_DP)

    def expected(rating: int) -> int:
        return sum(expected_percent(rating - opponent) for opponent in ratings)

    return candidates[bisect_left(candidates, 100 * score, key=expected)]


def linear_performance(opponents: Sequence[Exact], score: Exact) -> Fraction:
    """The rule of 400: the average, plus 400 for each win and minus 400 for each loss per game."""
    wins_over_losses = 2 * score - len(opponents)
    return Fraction(sum(opponents) + LINEAR_GAP * wins_over_losses, len(opponents))


def required_score(
    target: Exact, opposition: Exact, games: int, method: Method, *, exact: bool = False
) -> Figure | None:
    """The lowest score whose performance reaches `target`, or None where none does.

    It is in half points, unless `exact` asks for the unrounded score.
    """
    gap_needed = target - (half_up(opposition) if method is Method.FIDE else opposition)
    if gap_needed > MAX_DP:
        return None
    if gap_needed <= -MAX_DP:
        return 0
    if method is Method.LOGISTIC:
        score = games * logistic.expectation(gap_needed)
        # 400 points up over 11 games needs 10 exactly, whatever the float's last bit says.
        return score if exact else up_to_half_point(score - 5e-12)
    least_percent = bisect_left(DP, gap_needed)
    if exact:
        return Fraction(games * least_percent, 100)
    # A score is rounded up to that percentage from half a percent below it.
    return up_to_half_point(games * (least_percent - Fraction(1, 2)) / 100)


def up_to_half_point(score: Figure) -> Fraction:
    """The lowest score in half points that is at least `score`."""
    return Fraction(math.ceil(2 * score), 2)


def possible_scores(games: int) -> list[Fraction]:
    """Every score that so many games can bring, from 0 up."""
    return [Fraction(halves, 2) for halves in range(2 * games + 1)]


def level(rating: Exact) -> str:
    """The highest title whose level a performance reaches, or an empty text."""
    return next((title for title, threshold in LEVELS.items() if rating >= threshold), "")
