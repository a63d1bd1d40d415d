"""Whether an attempt is a norm, and if not yet, what it still needs."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from xlfuncs.rating.exact import Exact, half_up
from xlfuncs.rating.norms import titles
from xlfuncs.rating.norms.checks import OTHER_FEDERATIONS, Attempt, Check, Game, Games, checklist
from xlfuncs.rating.norms.search import norm_in
from xlfuncs.rating.norms.titles import TITLED, Title

#: In front of the made-up federation of an opponent who is not known yet.
_UNPAIRED = "?"


@dataclass(frozen=True)
class Verdict:
    is_norm: bool
    #: Those that make the norm, or would. Where none would, all.
    games: Games
    checks: list[Check]
    #: What is still needed, if the norm is within reach.
    need: str = ""

    @property
    def rounds(self) -> str:
        """Such as "rounds 1 to 4, 6 to 10"."""
        runs = groupby(enumerate(self.games), key=lambda each: each[1].round - each[0])
        spans = ([game.round for _, game in run] for _, run in runs)
        listed = ", ".join(f"{run[0]} to {run[-1]}" if run[1:] else f"{run[0]}" for run in spans)
        return f"round{'s' * (len(self.games) > 1)} {listed}" if listed else "no games"


def verdict(attempt: Attempt, games: Games, unpaired: int, strongest: Exact) -> Verdict:
    """`unpaired` more games are to come, against players who average `strongest` at most."""
    finished = next((at for at, each in enumerate(games) if each.score is None), len(games))
    is_over = finished == len(games) and not unpaired
    if (is_over or not attempt.kind.is_round_robin) and (
        made := norm_in(attempt, games[:finished])
    ):
        return Verdict(True, made, checklist(attempt, made))
    supposed = _supposed(attempt, games, unpaired, strongest)
    plan = None if is_over or not games else _plan(attempt, [*games, *supposed])
    if plan is None:
        return Verdict(False, games, checklist(attempt, games))
    chosen, need = plan
    known = [each for each in chosen if each not in supposed]
    if unknown := len(chosen) - len(known):
        need += f", if {unknown} not yet paired average {supposed[0].rating}"
        if short := ", ".join(_shortages(attempt, known, len(chosen))):
            need += f" and bring {short}"
    return Verdict(False, known, checklist(attempt, known), need)


def _supposed(attempt: Attempt, games: Games, unpaired: int, strongest: Exact) -> list[Game]:
    """Opponents like those so far, but strong enough for the lowest average, in any mix needed."""
    if not games or not unpaired:
        return []
    known, title = [each.rating for each in games], attempt.title

    def is_enough(rating: int) -> bool:
        ratings = known + [rating] * unpaired
        return titles.average(title, ratings, attempt.meetings) >= title.lowest_average

    choices = range(attempt.average(games), half_up(strongest))
    rating = choices.start + bisect_left(choices, True, key=is_enough)
    first = games[-1].round + 1
    return [Game(first + at, rating, Title.GM, f"{_UNPAIRED}{at}", None) for at in range(unpaired)]


def _plan(attempt: Attempt, games: Games) -> tuple[Games, str] | None:
    """The games of the norm that takes the fewest points, and those points in words."""
    to_come = [each for each in games if each.score is None]
    won = [each._replace(score=1) if each.score is None else each for each in games]
    at_best = norm_in(attempt, won)
    if at_best is None:
        return None
    scores = [Fraction(halves, 2) for halves in range(2 * len(to_come) + 1)]
    cheapest = bisect_left(scores, True, key=lambda score: bool(norm_in(attempt, games, score)))
    if cheapest < len(scores) and (chosen := norm_in(attempt, games, scores[cheapest])):
        return chosen, _from_games(scores[cheapest], sum(each.score is None for each in chosen))
    # Some game to come spoils the norm, unless it is won and left out.
    kept = {each.round for each in at_best}
    chosen = [each for each in games if each.round in kept]
    to_play = [each for each in to_come if attempt.kind.is_round_robin or each.round <= max(kept)]
    spoilers = [str(each.round) for each in to_play if each.round not in kept]
    needed = titles.title_score(attempt.title, attempt.average(chosen), len(chosen)) or 0
    points = max(0, needed - sum(each.score or 0 for each in chosen)) + len(spoilers)
    return (
        chosen,
        f"{_from_games(points, len(to_play))}, with a win in round {' and '.join(spoilers)}",
    )


def _from_games(points: Exact, games: int) -> str:
    return f"{float(points):g} from the next {f'{games} games' if games > 1 else 'game'}"


def _shortages(attempt: Attempt, known: Games, size: int) -> Iterator[str]:
    mix, title = attempt.mix(size), attempt.title
    federations = 0 if attempt.exempt else OTHER_FEDERATIONS - len(attempt.foreign(known))
    peers = f"{title}" if title is Title.GM else f"{title} or higher"
    for short, what in (
        (mix.peers - sum(each.title in title.and_higher for each in known), peers),
        (mix.titled - sum(each.title in TITLED for each in known), "titled"),
        (federations, "from a new federation"),
    ):
        if short > 0:
            yield f"{short} more {what}"
