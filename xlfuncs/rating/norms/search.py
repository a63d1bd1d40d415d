"""Finding games that make a norm, when later rounds and wins may be left out (1.4.1e, f).

The strategy:

1. Try each size of set, from all the games down to the fewest that make a norm.
2. For a size, try each round to stop at, from the last back. Up to there, every game that was not
   won must count. Wins fill the rest of the set, so its score is the same whichever they are.
3. Choose those wins depth first, from the strongest opponent down: keep this one, or else skip it.

Step 3 alone could take millions of tries, so it gives a branch up for any of three reasons. The
strongest wins that are left cannot lift the average enough. They cannot complete the mix of titles
and federations. Or a branch with the same needs has failed already, with as high a sum of ratings.
"""

from collections import Counter
from typing import NamedTuple

from xlfuncs.rating.norms import titles
from xlfuncs.rating.norms.checks import (
    NO_FEDERATION,
    NOT_GIVEN,
    OTHER_FEDERATIONS,
    Attempt,
    NormGames,
    holders,
    opponents_qualify,
    score_in,
    to_come,
)
from xlfuncs.rating.norms.titles import TITLED
from xlfuncs.rating.tables import Exact, half_up


def norm_in(attempt: Attempt, games: NormGames, points_to_come: Exact = 0) -> NormGames | None:
    """The largest set of games that makes a norm, if those to come bring up to so many points."""
    if attempt.event_type.is_round_robin and not opponents_qualify(attempt, games):
        return None
    openings = [_fixed_and_wins(games[:stop]) for stop in _stops(attempt, games)]
    for size in range(len(games), attempt.least_games - 1, -1):
        for fixed, wins in openings:
            wins_kept = size - len(fixed)
            if not 0 <= wins_kept <= len(wins):
                continue
            score = score_in(fixed) + min(points_to_come, len(to_come(fixed))) + wins_kept
            if chosen := _ChoiceOfWins(attempt, size, score).complete(fixed, wins):
                return sorted(chosen)
    return None


def _stops(attempt: Attempt, games: NormGames) -> list[int]:
    """After how many games a norm may end, the most first. A round robin counts to its end."""
    if attempt.event_type.is_round_robin:
        return [len(games)]
    # To stop before a win is the same as to leave it out, which is tried anyway.
    earlier = [index for index, game in enumerate(games) if game.score != 1]
    return [len(games), *reversed(earlier)]


def _fixed_and_wins(games: NormGames) -> tuple[NormGames, NormGames]:
    """The games that cannot be left out, and the wins from the strongest opponent down."""
    fixed = [game for game in games if game.score != 1]
    wins = [game for game in games if game.score == 1]
    return fixed, sorted(wins, key=lambda game: game.rating, reverse=True)


class _FederationNeeds(NamedTuple):
    """What the federation tests still ask of the wins to be added."""

    #: The other federations met so far, or None once they are enough.
    met: frozenset[str] | None = None
    #: Each federation whose limit could yet be passed, and how many more games it may have.
    room: tuple[tuple[str, int], ...] = ()


class _Branch(NamedTuple):
    """All that decides how a half-made choice can go on, but for its sum of ratings."""

    wins_left: int
    wins_wanted: int
    titled_wanted: int
    peers_wanted: int
    federations: _FederationNeeds
    #: In a double round robin, the floor depends on whether the last opponent kept comes again.
    last_rating: Exact | None


class _ChoiceOfWins:
    """The search for wins that fill a set of `size` games, whose score will be `score`."""

    def __init__(self, attempt: Attempt, size: int, score: Exact) -> None:
        self._attempt = attempt
        self._size = size
        self._score = score
        self._mix = attempt.mix(size)
        self._highest_sum_tried: dict[_Branch, Exact] = {}

    def complete(self, kept: NormGames, wins: NormGames) -> NormGames | None:
        """The games kept, and as many of `wins` as make them a norm; None if no choice does."""
        wanted = self._size - len(kept)
        if not wanted:
            return kept if self._is_norm(kept) else None
        if wanted > len(wins) or not self._may_be_strong_enough([*kept, *wins[:wanted]]):
            return None
        branch = self._branch(kept, wins, wanted)
        rating_sum = sum(game.rating for game in kept)
        if branch is None or rating_sum <= self._highest_sum_tried.get(branch, -1):
            return None
        self._highest_sum_tried[branch] = rating_sum
        strongest, *weaker = wins
        return self.complete([*kept, strongest], weaker) or self.complete(kept, weaker)

    def _is_norm(self, games: NormGames) -> bool:
        average = self._attempt.average(games)
        return self._score_is_enough(average) and opponents_qualify(self._attempt, games)

    def _score_is_enough(self, average: int) -> bool:
        needed = titles.title_score(self._attempt.title, average, self._size)
        return needed is not None and needed <= self._score

    def _may_be_strong_enough(self, games: NormGames) -> bool:
        """Whether the score is enough against these opponents, with the floor at its kindest.

        A weaker opponent who is met twice is raised twice. So the lowest two games are raised here
        even if they had different opponents, and then no weaker set can average more.
        """
        ratings = sorted(game.rating for game in games)
        lowest = ratings[: self._attempt.meetings]
        raised_by = sum(max(0, self._attempt.title.floor - rating) for rating in lowest)
        return self._score_is_enough(half_up(sum(ratings) + raised_by, self._size))

    def _branch(self, kept: NormGames, wins: NormGames, wanted: int) -> _Branch | None:
        """What the mix asks of `wanted` more games from `wins`; None if they cannot give it."""
        peers = self._attempt.title.and_higher
        titled_wanted = max(0, self._mix.least_titled - holders(TITLED, kept))
        peers_wanted = max(0, self._mix.least_peers - holders(peers, kept))
        if titled_wanted > min(wanted, holders(TITLED, wins)):
            return None
        if peers_wanted > min(wanted, holders(peers, wins)):
            return None
        federations = self._federation_needs(kept, wins, wanted)
        if federations is None:
            return None
        last_rating = kept[-1].rating if kept and self._attempt.meetings > 1 else None
        return _Branch(len(wins), wanted, titled_wanted, peers_wanted, federations, last_rating)

    def _federation_needs(
        self, kept: NormGames, wins: NormGames, wanted: int
    ) -> _FederationNeeds | None:
        """What the federation tests ask of those games; None if they cannot pass."""
        attempt = self._attempt
        if attempt.is_exempt:
            return _FederationNeeds()
        in_reach = attempt.other_federations([*kept, *wins])
        if len(in_reach) < OTHER_FEDERATIONS:
            return None
        limits = dict.fromkeys(in_reach, self._mix.most_from_one_federation)
        if attempt.federation not in (NO_FEDERATION, NOT_GIVEN):
            limits[attempt.federation] = self._mix.most_from_own_federation
        kept_from = Counter(game.federation for game in kept)
        wins_from = Counter(game.federation for game in wins)
        tight = []
        for federation, limit in sorted(limits.items()):
            room = limit - kept_from[federation] - kept_from[NOT_GIVEN]
            offered = wins_from[federation] + wins_from[NOT_GIVEN]
            unavoidable = max(0, wanted - (len(wins) - offered))
            if room < unavoidable:
                return None
            if room < min(wanted, offered):
                tight.append((federation, room))
        met = frozenset(attempt.other_federations(kept))
        return _FederationNeeds(met if len(met) < OTHER_FEDERATIONS else None, tuple(tight))
