"""What a norm asks of one set of games."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from xlfuncs.rating import performance
from xlfuncs.rating.norms import titles
from xlfuncs.rating.norms.titles import TITLED, Title
from xlfuncs.rating.rules import Method, Word
from xlfuncs.rating.tables import Exact

#: The code of those who play under FIDE's own flag. It counts in no federation test.
NO_FEDERATION = "FID"
#: In place of a federation that the user has not given.
NOT_GIVEN = ""
USUAL_GAMES = 9
#: No event has more, and the search for games to leave out grows with them.
MOST_ROUNDS = 50
OTHER_FEDERATIONS = 2

_TEAM_GAMES = 7
_FEWEST_PEERS = 3
_DOUBLE_ROUND_ROBIN_PLAYERS = 6


class EventType(Word):
    """The kinds of event whose norms have rules of their own."""

    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"
    DOUBLE = "double round-robin"
    TEAM = "team"
    CUP = "cup"

    @property
    def is_round_robin(self) -> bool:
        return self in (EventType.ROUND_ROBIN, EventType.DOUBLE)


class NormGame(NamedTuple):
    """A game as a norm sees it: the opponent's rating, title and federation, and the score."""

    round: int
    rating: Exact
    title: str
    federation: str
    #: None for a game to come.
    score: Exact | None


NormGames = Sequence[NormGame]


class Mix(NamedTuple):
    """The limits on who the opponents are, in a set of so many games (1.4.4, 1.4.5)."""

    least_titled: int
    #: A peer holds the title sought, or a higher one.
    least_peers: int
    most_from_own_federation: int
    most_from_one_federation: int


class Check(Word):
    """What a line of the checklist is about. Workbooks go by these words, so they never change."""

    NORM = "norm"
    GAMES = "games"
    PLAYERS = "players"
    OTHER_FEDERATIONS = "other federations"
    OWN_FEDERATION = "own federation"
    ONE_FEDERATION = "one federation"
    TITLED = "titled"
    PEERS = "peers"
    AVERAGE = "average"
    PERFORMANCE = "performance"
    POINTS = "points"


class Requirement(NamedTuple):
    """One line of a norm's checklist."""

    check: Check
    name: str
    needed: Exact | str
    found: Exact | str | None
    is_met: bool


@dataclass(frozen=True)
class Attempt:
    """One player's try for one title, in one event."""

    title: Title
    federation: str
    event_type: EventType
    #: Whether the federation tests are waived (1.4.3).
    is_exempt: bool
    rounds: int
    #: Whether the player lost a game to a forfeit win or a pairing-allocated bye.
    has_excused_round: bool
    #: The size of the field, which matters only in a double round robin.
    players: int

    @property
    def meetings(self) -> int:
        """How often the player meets each opponent."""
        return 2 if self.event_type is EventType.DOUBLE else 1

    @property
    def least_games(self) -> int:
        """The fewest games that can make the norm (1.4.1)."""
        if self.event_type is EventType.TEAM and self.rounds <= USUAL_GAMES:
            return _TEAM_GAMES
        is_excused = self.rounds == USUAL_GAMES and self.has_excused_round
        if is_excused or self.event_type is EventType.CUP:
            return USUAL_GAMES - 1
        return USUAL_GAMES

    def mix(self, games: int) -> Mix:
        """The limits for so many games. Least counts round up, and most counts down."""
        peer_share = Fraction(1, 2) if self.event_type is EventType.DOUBLE else Fraction(1, 3)
        return Mix(
            least_titled=math.ceil(games / 2),
            least_peers=max(_FEWEST_PEERS, math.ceil(games * peer_share)),
            most_from_own_federation=3 * games // 5,
            most_from_one_federation=2 * games // 3,
        )

    def average(self, games: NormGames) -> int:
        """The opponents' average, with the lowest of them raised to the title's floor."""
        return titles.average(self.title, [game.rating for game in games], self.meetings)

    def performance(self, games: NormGames) -> int | None:
        """The performance in those of the games that are finished, if any is."""
        played = finished(games)
        if not played:
            return None
        average = self.average(played)
        return int(performance.performance(average, score_in(played), len(played), Method.FIDE))

    def other_federations(self, games: NormGames) -> set[str]:
        """The opponents' federations, but for the player's own."""
        return {game.federation for game in games} - {self.federation, NO_FEDERATION, NOT_GIVEN}


def finished(games: NormGames) -> list[NormGame]:
    """The games that have a result."""
    return [game for game in games if game.score is not None]


def to_come(games: NormGames) -> list[NormGame]:
    """The games that have no result yet."""
    return [game for game in games if game.score is None]


def score_in(games: NormGames) -> Exact:
    """The points scored so far."""
    return sum(game.score for game in games if game.score is not None)


def holders(wanted_titles: Collection[str], games: NormGames) -> int:
    """How many of the opponents hold one of these titles."""
    return sum(game.title in wanted_titles for game in games)


def checklist(attempt: Attempt, games: NormGames) -> list[Requirement]:
    """Every requirement. Opponents to come count in the mix and the average, and nowhere else."""
    games_needed = max(attempt.least_games, len(games)) if to_come(games) else attempt.least_games
    return [
        _at_least(Check.GAMES, "Games", games_needed, len(finished(games))),
        *_of_the_opponents(attempt, games),
        _at_least(
            Check.PERFORMANCE, "Performance", attempt.title.performance, attempt.performance(games)
        ),
        _at_least(
            Check.POINTS, "Points, 35% or more", titles.lowest_score(len(games)), score_in(games)
        ),
    ]


def opponents_qualify(attempt: Attempt, games: NormGames) -> bool:
    """Whether some score against these opponents would be a norm."""
    return all(requirement.is_met for requirement in _of_the_opponents(attempt, games))


def _of_the_opponents(attempt: Attempt, games: NormGames) -> list[Requirement]:
    """The requirements that do not depend on the results."""
    title = attempt.title
    mix = attempt.mix(len(games))
    peers = "GMs" if title is Title.GM else f"{title}s or higher"
    requirements = [
        *_of_the_federations(attempt, games, mix),
        _at_least(Check.TITLED, "Titled opponents", mix.least_titled, holders(TITLED, games)),
        _at_least(Check.PEERS, peers, mix.least_peers, holders(title.and_higher, games)),
        _at_least(
            Check.AVERAGE,
            "Average",
            title.lowest_average,
            attempt.average(games) if games else None,
        ),
    ]
    if attempt.event_type is EventType.DOUBLE:
        requirements.insert(
            0, _at_least(Check.PLAYERS, "Players", _DOUBLE_ROUND_ROBIN_PLAYERS, attempt.players)
        )
    return requirements


def _of_the_federations(attempt: Attempt, games: NormGames, mix: Mix) -> list[Requirement]:
    """The federation tests. One that is not given may be any, so it counts against both limits."""
    counts = Counter(game.federation for game in games if game.federation != NO_FEDERATION)
    not_given = counts.pop(NOT_GIVEN, 0)
    commonest = max(counts.values(), default=0)

    def at_most(check: Check, name: str, most: int, count: int) -> Requirement:
        found = f"{count}, and {not_given} not given" if not_given else count
        return Requirement(check, f"{name}, at most", most, found, count + not_given <= most)

    tests = [
        _at_least(
            Check.OTHER_FEDERATIONS,
            "Other federations",
            OTHER_FEDERATIONS,
            len(attempt.other_federations(games)),
        ),
        at_most(
            Check.OWN_FEDERATION,
            "Own federation",
            mix.most_from_own_federation,
            counts[attempt.federation],
        ),
        at_most(Check.ONE_FEDERATION, "One federation", mix.most_from_one_federation, commonest),
    ]
    if attempt.is_exempt:
        return [test._replace(needed="waived", is_met=True) for test in tests]
    return tests


def _at_least(check: Check, name: str, needed: Exact, found: Exact | None) -> Requirement:
    return Requirement(check, name, needed, found, found is not None and found >= needed)
