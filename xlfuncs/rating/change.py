"""Expected scores and rating changes (8.3)."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from xlfuncs.rating import logistic
from xlfuncs.rating.rules import GAP_CAP, Method, Rules
from xlfuncs.rating.tables import Exact, Figure, expected_percent, half_away, half_up

#: An expected score from 0 to 100: whole by FIDE's tables, and a float by the logistic method.
Percent = int | float
#: A game's score and its expected score, both in percent. None is a game that is not rated.
ScoreAndExpected = tuple[Exact, Percent | None]


def counted_leads(rating: int, opponents: Sequence[int], rules: Rules) -> list[int]:
    """The lead over each opponent in one event, as it counts for rating (8.3.1)."""
    if rules.is_uncapped(rating) or not opponents:
        return [rating - opponent for opponent in opponents]
    if not rules.one_capped_lead:
        return [_capped(rating - opponent) for opponent in opponents]
    leads = [max(-GAP_CAP, rating - opponent) for opponent in opponents]
    largest = leads.index(max(leads))
    leads[largest] = min(leads[largest], GAP_CAP)
    return leads


def _capped(lead: int) -> int:
    if abs(lead) <= GAP_CAP:
        return lead
    return GAP_CAP if lead > 0 else -GAP_CAP


def expectations(
    rating: Exact, opponents: Sequence[Exact], method: Method, rules: Rules
) -> list[Percent | None]:
    """The expected score in each game of one event; None for a game that FIDE does not rate."""
    if method is Method.LOGISTIC:
        return [100 * logistic.expectation(rating - opponent) for opponent in opponents]
    own = half_up(rating)
    others = list(map(half_up, opponents))
    return [
        expected_percent(lead) if rules.is_rated(own, other) else None
        for other, lead in zip(others, counted_leads(own, others, rules), strict=True)
    ]


def points(hundredths: Figure) -> Figure:
    """So many hundredths as points. They stay exact, unless they are a float already."""
    return hundredths / 100 if isinstance(hundredths, float) else Fraction(hundredths, 100)


def gain(games: Iterable[ScoreAndExpected]) -> Figure:
    """The score less the expected score, in percent, over the games that are rated (8.3.2)."""
    return sum(score - expected for score, expected in games if expected is not None)


def total_change(k: Exact, games: Sequence[ScoreAndExpected]) -> Figure | None:
    """The rating change from these games, not yet rounded; None if none of them is rated."""
    if all(expected is None for _, expected in games):
        return None
    return points(k * gain(games))


def score_for_rating(
    target: Exact, rating: Exact, k: Exact, expected: Sequence[Percent]
) -> Fraction | None:
    """The lowest score, in half points, that ends on the target or above, if any does."""
    for halves in range(2 * len(expected) + 1):
        if rating + half_away(points(k * (50 * halves - sum(expected)))) >= target:
            return Fraction(halves, 2)
    return None


def new_rating(rating: int, total_change: Figure) -> int:
    """The rating after a period, whose summed change is rounded once (8.3.4)."""
    return rating + half_away(total_change)
