"""Finding games that stand in two of a season's files.

Where both files date their games, a game is known by its day, its colours and its result. Other
files are compared as wholes, since two players may well have had the same result twice. Either
way, a copy may have had a few of its results corrected.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property
from typing import NamedTuple

from xlfuncs.club.members import Member
from xlfuncs.club.season import RatedGame, SeasonEvent
from xlfuncs.tournament.model import MadeUp, is_made_up
from xlfuncs.values.words import counted

#: So many games, with the same players and results, are no chance likeness.
_TELLING_GAMES = 5
#: A copy of an event may have one corrected result in so many games.
_GAMES_PER_CORRECTION = 10
#: Of the games that two files have for the same days, this share alike is no chance either.
_TELLING_SHARE = 0.75

_Result = frozenset[tuple[Member, int]]


class Repeat(NamedTuple):
    """Games of one file that are in another too."""

    #: Says which files, and how many games. It has no full stop.
    message: str
    #: False where the likeness may be chance, as in two blitz events on one day.
    is_sure: bool


def repeats(sources: Sequence[SeasonEvent]) -> Iterator[Repeat]:
    """For each event, the first that is no smaller and has some of the same games."""
    prints = [_Fingerprint(source) for source in sources if source.games]
    prints.sort(key=lambda fingerprint: fingerprint.size)
    for index, part in enumerate(prints):
        for whole in prints[index + 1 :]:
            if part.may_overlap(whole) and (repeat := _repeat(part, whole)):
                yield repeat
                if repeat.is_sure:
                    break


class _Fingerprint:
    """An event's games in the forms in which they are compared."""

    def __init__(self, source: SeasonEvent) -> None:
        self.source = source
        self.size = len(source.games)
        self.is_log = is_made_up(source.event, MadeUp.ROUNDS)
        self.dates_its_games = any(game.date for game in source.event.games)
        days = [game.day for game in source.games if game.day]
        self._first_day = min(days, default=date.min)
        self._last_day = max(days, default=date.max)

    def may_overlap(self, other: "_Fingerprint") -> bool:
        """Whether the two may have been under way at one time."""
        return self._first_day <= other._last_day and other._first_day <= self._last_day

    @cached_property
    def results(self) -> Counter[_Result]:
        return Counter(_result(game) for game in self.source.games)

    @cached_property
    def results_by_round(self) -> set[tuple[int, _Result]]:
        return {(game.round, _result(game)) for game in self.source.games}

    @cached_property
    def games_by_day(self) -> dict[date | None, Counter[tuple[Member, _Result]]]:
        """Each day's games, as White and the result."""
        by_day: dict[date | None, Counter[tuple[Member, _Result]]] = defaultdict(Counter)
        for game in self.source.games:
            by_day[game.day][game.white.member, _result(game)] += 1
        return by_day


def _result(game: RatedGame) -> _Result:
    """Who scored what, whatever the colours."""
    return frozenset((side.member, side.score) for side in (game.white, game.black))


def _repeat(part: _Fingerprint, whole: _Fingerprint) -> Repeat | None:
    have_days = part.dates_its_games and whole.dates_its_games
    # A long log holds most results between its players, on one day or another.
    only_days_tell = have_days and (part.is_log or whole.is_log)
    if not only_days_tell and _is_copy(part, whole):
        return Repeat(f"{part.source.place}: its games are also in {whole.source.place}", True)
    return _on_the_same_days(part, whole) if have_days else None


def _is_copy(part: _Fingerprint, whole: _Fingerprint) -> bool:
    """Whether the smaller event is the other, or an earlier state of it, in whatever format."""
    if part.size < min(_TELLING_GAMES, whole.size):
        return False
    corrected = len(part.results_by_round - whole.results_by_round)
    return corrected <= part.size // _GAMES_PER_CORRECTION or part.results <= whole.results


def _on_the_same_days(part: _Fingerprint, whole: _Fingerprint) -> Repeat | None:
    """The games that both files have with the same day, colours and result, if there are any."""
    if part.source.event.time_control is not whole.source.event.time_control:
        return None
    alike = most_alike = 0
    for day in part.games_by_day.keys() & whole.games_by_day.keys():
        own, others = part.games_by_day[day], whole.games_by_day[day]
        alike += (own & others).total()
        most_alike += min(own.total(), others.total())
    if not alike:
        return None
    message = (
        f"{part.source.place} and {whole.source.place} have {counted(alike, 'game')} with the same "
        "day, players and result"
    )
    is_telling = alike >= max(2, _TELLING_SHARE * most_alike)
    return Repeat(message, is_sure=is_telling or (part.is_log and whole.is_log))
