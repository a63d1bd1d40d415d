"""Finding games that make a norm, when later rounds and wins may be left out (1.4.1e, f)."""

from collections import Counter
from collections.abc import Iterator

from xlfuncs.rating.exact import Exact, half_up
from xlfuncs.rating.norms import titles
from xlfuncs.rating.norms.checks import (
    NO_FEDERATION,
    OTHER_FEDERATIONS,
    Attempt,
    Game,
    Games,
    field_checks,
)
from xlfuncs.rating.norms.titles import TITLED


def norm_in(attempt: Attempt, games: Games, to_score: Exact = 0) -> list[Game] | None:
    """The most games that make a norm, if those to come bring up to `to_score` points."""
    if attempt.kind.is_round_robin and not all(each.met for each in field_checks(attempt, games)):
        return None
    parts = list(_parts(attempt, games))
    for size in range(len(games), attempt.least_games - 1, -1):
        for others, wins in parts:
            if len(others) <= size <= len(others) + len(wins):
                to_come = sum(each.score is None for each in others)
                score = sum(each.score or 0 for each in others) + min(to_score, to_come)
                if found := _Choice(attempt, others, wins, size, score).best():
                    return sorted(found)
    return None


def _parts(attempt: Attempt, games: Games) -> Iterator[tuple[Games, Games]]:
    """For each place to stop, the games that must count and the wins, highest opponent first."""
    # To stop before a win is the same as to leave it out.
    stops = [
        at for at, each in enumerate(games) if each.score != 1 and not attempt.kind.is_round_robin
    ]
    for stop in (len(games), *reversed(stops)):
        wins = (each for each in games[:stop] if each.score == 1)
        others = [each for each in games[:stop] if each.score != 1]
        yield others, sorted(wins, key=lambda each: -each.rating)


class _Choice:
    """Which wins to keep, for a set of one size. The score is then known, whichever they are.

    It keeps the higher opponents first, and gives a branch up once no completion of it can pass.
    """

    def __init__(self, attempt: Attempt, others: Games, wins: Games, size: int, score: Exact):
        self._attempt, self._others, self._wins, self._size = attempt, others, wins, size
        self._score = score + size - len(others)
        self._mix = attempt.mix(size)
        #: The highest sum of ratings with which each kind of branch has failed.
        self._failed: dict[object, Exact] = {}

    def best(self) -> Games | None:
        return self._completed(list(self._others), 0)

    def _completed(self, kept: list[Game], at: int) -> Games | None:
        wanted, rest = self._size - len(kept), self._wins[at:]
        if wanted > len(rest) or not self._is_strong_enough([*kept, *rest[:wanted]]):
            return None
        if not wanted:
            passes = all(each.met for each in field_checks(self._attempt, kept))
            return kept if passes and self._reaches(self._attempt.average(kept)) else None
        lacking = self._lacking(kept, rest, wanted)
        if lacking is None:
            return None
        # In a double round robin, the floor also depends on the game kept last.
        last = kept[-1].rating if kept and self._attempt.meetings > 1 else None
        kind, total = (at, wanted, last, lacking), sum(each.rating for each in kept)
        if total <= self._failed.get(kind, -1):
            return None
        self._failed[kind] = total
        return self._completed([*kept, rest[0]], at + 1) or self._completed(kept, at + 1)

    def _is_strong_enough(self, games: Games) -> bool:
        """With at least as much from the floor as any lower opponents could get."""
        ratings = sorted(each.rating for each in games)
        floor, meetings = self._attempt.title.floor, self._attempt.meetings
        raised = sum(max(0, floor - each) for each in ratings[:meetings])
        return self._reaches(half_up(sum(ratings) + raised, self._size))

    def _reaches(self, average: int) -> bool:
        needed = titles.title_score(self._attempt.title, average, self._size)
        return needed is not None and needed <= self._score

    def _lacking(self, kept: Games, rest: Games, wanted: int) -> tuple[object, ...] | None:
        """What the mix still asks of the wins to be added; None if `rest` cannot give it."""
        attempt, mix = self._attempt, self._mix
        lacking: list[object] = []
        for least, holders in ((mix.titled, TITLED), (mix.peers, attempt.title.and_higher)):
            short = max(0, least - sum(each.title in holders for each in kept))
            if short > min(wanted, sum(each.title in holders for each in rest)):
                return None
            lacking.append(short)
        if attempt.exempt:
            return tuple(lacking)
        if len(attempt.foreign([*kept, *rest])) < OTHER_FEDERATIONS:
            return None
        met = attempt.foreign(kept)
        lacking.append(frozenset(met) if len(met) < OTHER_FEDERATIONS else None)
        have, offered = (Counter(each.federation for each in games) for games in (kept, rest))
        for federation in sorted({*have, *offered, attempt.federation} - {NO_FEDERATION, ""}):
            most = mix.own_federation if federation == attempt.federation else mix.one_federation
            room, risk = most - have[federation] - have[""], offered[federation] + offered[""]
            if room < max(0, wanted - (len(rest) - risk)):
                return None
            if room < min(wanted, risk):
                lacking.append((federation, room))
        return tuple(lacking)
