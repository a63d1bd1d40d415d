"""What a norm asks of one set of games."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from xlfuncs.rating import performance
from xlfuncs.rating.exact import Exact
from xlfuncs.rating.norms import titles
from xlfuncs.rating.norms.titles import TITLED, Title
from xlfuncs.rating.rules import Method, Word

NO_FEDERATION = "FID"
USUAL_GAMES = 9
#: No event has more, and the search for games to leave out grows with them.
MOST_ROUNDS = 50
OTHER_FEDERATIONS = 2
DOUBLE_PLAYERS = 6


class EventType(Word):
    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"
    DOUBLE = "double round-robin"
    TEAM = "team"
    CUP = "cup"

    @property
    def is_round_robin(self) -> bool:
        return self in (EventType.ROUND_ROBIN, EventType.DOUBLE)


#: None for a game to come.
Score = Exact | None


class Game(NamedTuple):
    round: int
    rating: Exact
    title: str
    #: Empty if it is not known.
    federation: str
    score: Score


Games = Sequence[Game]


class Mix(NamedTuple):
    """The limits on the opponents of so many games (1.4.4, 1.4.5)."""

    titled: int
    #: With the title sought, or a higher one.
    peers: int
    own_federation: int
    one_federation: int


@dataclass(frozen=True)
class Attempt:
    """One player's try for one title, in one event."""

    title: Title
    federation: str
    kind: EventType
    #: From the federation tests (1.4.3).
    exempt: bool
    rounds: int
    #: How many rounds were a forfeit win or a pairing-allocated bye.
    excused: int
    #: In a double round robin.
    players: int

    @property
    def meetings(self) -> int:
        return 2 if self.kind is EventType.DOUBLE else 1

    @property
    def least_games(self) -> int:
        """1.4.1"""
        if self.kind is EventType.TEAM and self.rounds <= USUAL_GAMES:
            return 7
        if self.kind is EventType.CUP or (self.rounds == USUAL_GAMES and self.excused):
            return 8
        return USUAL_GAMES

    def mix(self, games: int) -> Mix:
        """Least counts round up, and most counts down."""
        share = 2 if self.kind is EventType.DOUBLE else 3
        return Mix(-(-games // 2), max(3, -(-games // share)), 3 * games // 5, 2 * games // 3)

    def average(self, games: Games) -> int:
        return titles.average(self.title, [each.rating for each in games], self.meetings)

    def foreign(self, games: Games) -> set[str]:
        return {each.federation for each in games} - {self.federation, NO_FEDERATION, ""}


class Check(NamedTuple):
    name: str
    needed: Exact | str
    found: Exact | str | None
    met: bool


def checklist(attempt: Attempt, games: Games) -> list[Check]:
    """The opponents to come count in the mix and the average. The rest is as it stands."""
    title = attempt.title
    played = [each for each in games if each.score is not None]
    score = sum(each.score or 0 for each in games)
    enough = attempt.least_games
    return [
        _at_least(
            "Games", max(enough, len(games)) if len(played) < len(games) else enough, len(played)
        ),
        *field_checks(attempt, games),
        _at_least("Performance", title.performance, performance_in(attempt, played)),
        _at_least("Points, 35% or more", titles.lowest_score(len(games)), score),
    ]


def performance_in(attempt: Attempt, played: Games) -> int | None:
    if not played:
        return None
    score = sum(each.score or 0 for each in played)
    return int(performance.performance(attempt.average(played), score, len(played), Method.FIDE))


def field_checks(attempt: Attempt, games: Games) -> Iterator[Check]:
    """Those that depend on the opponents alone."""
    title, mix = attempt.title, attempt.mix(len(games))
    if attempt.kind is EventType.DOUBLE:
        yield _at_least("Players", DOUBLE_PLAYERS, attempt.players)
    for check in _federation_checks(attempt, games, mix):
        yield check._replace(needed="waived", met=True) if attempt.exempt else check
    yield _at_least("Titled opponents", mix.titled, sum(each.title in TITLED for each in games))
    peers = title.and_higher
    found = sum(each.title in peers for each in games)
    yield _at_least(f"{title}s" if len(peers) == 1 else f"{title}s or higher", mix.peers, found)
    yield _at_least("Average", title.lowest_average, attempt.average(games) if games else None)


def _federation_checks(attempt: Attempt, games: Games, mix: Mix) -> Iterator[Check]:
    """A federation that is not known may be any, so it counts against both limits."""
    counts = Counter(each.federation for each in games if each.federation != NO_FEDERATION)
    unknown = counts.pop("", 0)
    yield _at_least("Other federations", OTHER_FEDERATIONS, len(attempt.foreign(games)))
    for name, most, count in (
        ("Own federation, at most", mix.own_federation, counts[attempt.federation]),
        ("One federation, at most", mix.one_federation, max(counts.values(), default=0)),
    ):
        found = f"{count}, and {unknown} not given" if unknown else count
        yield Check(name, most, found, count + unknown <= most)


def _at_least(name: str, needed: Exact, found: Exact | None) -> Check:
    return Check(name, needed, found, found is not None and found >= needed)
