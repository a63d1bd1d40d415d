"""Expected scores and rating changes (8.3)."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from xlfuncs.rating import logistic
from xlfuncs.rating.exact import Exact, Figure, half_away, half_up
from xlfuncs.rating.rules import GAP_CAP, Method, Rules
from xlfuncs.rating.tables import expected_percent

#: A whole number by FIDE's tables.
Percent = int | float


def counted_leads(rating: int, opponents: Sequence[int], rules: Rules) -> list[int]:
    """The lead over each opponent in one event, as it counts for rating (8.3.1)."""
    leads = [rating - opponent for opponent in opponents]
    if rules.is_uncapped(rating) or not leads:
        return leads
    if not rules.one_capped_lead:
        return [
            GAP_CAP if each > GAP_CAP else each if each > -GAP_CAP else -GAP_CAP for each in leads
        ]
    largest = leads.index(max(leads))
    return [
        min(lead, GAP_CAP) if game == largest else lead
        for game, lead in enumerate(max(lead, -GAP_CAP) for lead in leads)
    ]


def expectations(
    rating: Exact, opponents: Sequence[Exact], method: Method, rules: Rules
) -> list[Percent | None]:
    """The expected score in each game of one event; None for a game that FIDE does not rate."""
    if method is Method.LOGISTIC:
        return [100 * logistic.expectation(rating - opponent) for opponent in opponents]
    own = half_up(rating)
    others = [each if isinstance(each, int) else half_up(each) for each in opponents]
    percents = map(expected_percent, counted_leads(own, others, rules))
    if not rules.mismatches_unrated:
        return list(percents)
    pairs = zip(others, percents, strict=True)
    return [percent if rules.is_rated(own, other) else None for other, percent in pairs]


def points(hundredths: Figure) -> Figure:
    """Exact, unless it is a float already."""
    return hundredths / 100 if isinstance(hundredths, float) else Fraction(hundredths, 100)


def gain(games: Iterable[tuple[Exact, Percent | None]]) -> Figure:
    """Score less expectation, both in percent, over the games that are rated (8.3.2)."""
    return sum([score - expected for score, expected in games if expected is not None])


def total_change(k: Exact, games: Sequence[tuple[Exact, Percent | None]]) -> Figure | None:
    """The change over such games, not yet rounded; None if none of them is rated."""
    return points(k * gain(games)) if any(each is not None for _, each in games) else None


def new_rating(rating: int, total_change: Figure) -> int:
    """The rating after a period, whose summed change is rounded once (8.3.4)."""
    return rating + half_away(total_change)
