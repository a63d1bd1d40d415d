"""Whether an attempt is a norm, and if not yet, what it still needs.

The strategy:

1. Search the games that are finished. If they hold a norm, it stands whatever follows.
2. Otherwise look ahead. Rounds that are not paired yet get supposed opponents: as strong as those
   so far, or as the title's lowest average asks, and of whatever title and federation is needed.
3. If not even a win in every game to come makes a norm, it is out of reach.
4. Otherwise find the fewest points that do, by bisection. If no number of points is enough in
   itself, some weak opponent to come spoils the average, and must be beaten and left out.
"""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from xlfuncs.rating.norms import titles
from xlfuncs.rating.norms.checks import (
    OTHER_FEDERATIONS,
    Attempt,
    NormGame,
    NormGames,
    Requirement,
    checklist,
    holders,
    score_in,
    to_come,
)
from xlfuncs.rating.norms.search import norm_in
from xlfuncs.rating.norms.titles import TITLED, Title
from xlfuncs.rating.performance import possible_scores
from xlfuncs.rating.tables import Exact, half_up


@dataclass(frozen=True)
class Verdict:
    """How an attempt stands."""

    attempt: Attempt
    is_norm: bool
    #: The games that make the norm, or would. Where none would, all the games.
    games: NormGames
    requirements: list[Requirement]
    #: What is still needed, in words, if the norm is within reach.
    need: str = ""
    #: Whether the last game is a forfeit win that counts as a loss (1.4.2c).
    counts_forfeit: bool = False

    @property
    def basis(self) -> str:
        """What the verdict rests on, such as "rounds 1 to 4, 6 to 10"."""
        if self.counts_forfeit:
            return f"{self._rounds()}, with the last-round forfeit as a loss"
        return self._rounds()

    def _rounds(self) -> str:
        runs: list[list[int]] = []
        for game in self.games:
            if runs and game.round == runs[-1][-1] + 1:
                runs[-1].append(game.round)
            else:
                runs.append([game.round])
        if not runs:
            return "no games"
        listed = ", ".join(
            f"{run[0]} to {run[-1]}" if len(run) > 1 else f"{run[0]}" for run in runs
        )
        return f"rounds {listed}" if len(self.games) > 1 else f"round {listed}"


class _WayToNorm(NamedTuple):
    """The games that would make a norm, and what those to come must bring, in words."""

    games: NormGames
    need: str


def verdict(attempt: Attempt, games: NormGames, unpaired: int, strongest: Exact) -> Verdict:
    """How an attempt stands after these games, some of which may be still to come.

    `unpaired` more games have no opponent yet. Those opponents can average `strongest` at most.
    """
    is_over = not unpaired and not to_come(games)
    if is_over or not attempt.event_type.is_round_robin:
        so_far = list(takewhile(lambda game: game.score is not None, games))
        if made := norm_in(attempt, so_far):
            return Verdict(attempt, True, made, checklist(attempt, made))
    if games and not is_over and (way := _way_ahead(attempt, games, unpaired, strongest)):
        return Verdict(attempt, False, way.games, checklist(attempt, way.games), way.need)
    return Verdict(attempt, False, games, checklist(attempt, games))


def _way_ahead(
    attempt: Attempt, games: NormGames, unpaired: int, strongest: Exact
) -> _WayToNorm | None:
    """The cheapest way to a norm. Supposed opponents are in its words, but not among its games."""
    supposed = _supposed_games(attempt, games, unpaired, strongest)
    way = _cheapest_way(attempt, [*games, *supposed])
    if way is None:
        return None
    known = [game for game in way.games if game not in supposed]
    need = way.need
    if supposed_count := len(way.games) - len(known):
        need += f", if {supposed_count} not yet paired average {supposed[0].rating}"
        if shortages := _shortages(attempt, known, len(way.games)):
            need += f" and bring {', '.join(shortages)}"
    return _WayToNorm(known, need)


def _supposed_games(
    attempt: Attempt, games: NormGames, unpaired: int, strongest: Exact
) -> NormGames:
    """A game to come for each unpaired round. Its opponent is a GM from a federation of its own."""
    title = attempt.title

    def reaches_lowest_average(rating: int) -> bool:
        ratings = [game.rating for game in games] + [rating] * unpaired
        return titles.average(title, ratings, attempt.meetings) >= title.lowest_average

    candidates = range(attempt.average(games), half_up(strongest))
    rating = candidates.start + bisect_left(candidates, True, key=reaches_lowest_average)
    first_round = games[-1].round + 1
    return [
        NormGame(number, rating, Title.GM, f"supposed in round {number}", score=None)
        for number in range(first_round, first_round + unpaired)
    ]


def _cheapest_way(attempt: Attempt, games: NormGames) -> _WayToNorm | None:
    """The norm that takes the fewest points from the games to come; None if there is none."""
    all_won = [game._replace(score=1) if game.score is None else game for game in games]
    at_best = norm_in(attempt, all_won)
    if at_best is None:
        return None
    scores = possible_scores(len(to_come(games)))
    cheapest = bisect_left(scores, True, key=lambda score: bool(norm_in(attempt, games, score)))
    if cheapest < len(scores) and (chosen := norm_in(attempt, games, scores[cheapest])):
        return _WayToNorm(chosen, _points_from(scores[cheapest], len(to_come(chosen))))
    return _way_past_spoilers(attempt, games, {game.round for game in at_best})


def _way_past_spoilers(attempt: Attempt, games: NormGames, kept_rounds: set[int]) -> _WayToNorm:
    """The norm from `kept_rounds`, for which the other games to come must be won and left out."""
    chosen = [game for game in games if game.round in kept_rounds]
    to_play = to_come(games)
    if not attempt.event_type.is_round_robin:
        to_play = [game for game in to_play if game.round <= max(kept_rounds)]
    spoilers = [str(game.round) for game in to_play if game.round not in kept_rounds]
    norm_score = titles.title_score(attempt.title, attempt.average(chosen), len(chosen)) or 0
    points = max(0, norm_score - score_in(chosen)) + len(spoilers)
    need = f"{_points_from(points, len(to_play))}, with a win in round {' and '.join(spoilers)}"
    return _WayToNorm(chosen, need)


def _points_from(points: Exact, games: int) -> str:
    """A need in words, such as "1.5 from the next 2 games"."""
    next_games = f"{games} games" if games > 1 else "game"
    return f"{float(points):g} from the next {next_games}"


def _shortages(attempt: Attempt, known: NormGames, size: int) -> list[str]:
    """What the known opponents lack for the mix of `size` games, such as "2 more GM"."""
    title = attempt.title
    mix = attempt.mix(size)
    peers = "GM" if title is Title.GM else f"{title} or higher"
    lacking = {
        peers: mix.least_peers - holders(title.and_higher, known),
        "titled": mix.least_titled - holders(TITLED, known),
    }
    if not attempt.is_exempt:
        lacking["from a new federation"] = OTHER_FEDERATIONS - len(attempt.other_federations(known))
    return [f"{count} more {who}" for who, count in lacking.items() if count > 0]
