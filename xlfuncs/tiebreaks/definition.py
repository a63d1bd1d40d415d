"""What a tie-break is, what it is worked out from, and which edition of the rules holds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum, Flag, auto
from functools import cached_property
from typing import NamedTuple

from xlfuncs.values.results import SCORES, Outcome

#: It did away with the virtual opponent, and gives the same figures as the next one.
EDITION_2023 = date(2023, 9, 1)
#: Until then, only FIDE's own events had to follow that.
BINDING_ON_ALL = date(2024, 4, 1)
EDITION_2024 = date(2024, 8, 1)
EDITION_2026 = date(2026, 3, 1)


class Edition(Enum):
    """The editions of the rules that give different figures."""

    OF_2026 = "edition of 2026"
    OF_2024 = "edition of 2024"
    VIRTUAL = "edition of 2024, but with the virtual opponent for unplayed rounds"


def edition_on(first_day: date | None) -> Edition:
    """The edition that an event's first day picks. One with no date goes by the latest."""
    if first_day is None or first_day >= EDITION_2026:
        return Edition.OF_2026
    return Edition.OF_2024 if first_day >= EDITION_2023 else Edition.VIRTUAL


# What tie-breaks are worked out from: every player's rounds.

_REQUESTED_BYES = (Outcome.HALF_BYE, Outcome.ZERO_BYE)


class ScoredRound(NamedTuple):
    """One round of one player. A pending one earns nothing, and has no part in any tie-break."""

    outcome: Outcome
    points: int = 0
    opponent: int | None = None
    has_black: bool = False

    @property
    def is_pending(self) -> bool:
        return self.outcome is Outcome.PENDING

    @property
    def is_played(self) -> bool:
        """Whether it was a game over the board (15.1)."""
        return self.outcome in SCORES

    @property
    def is_requested_bye(self) -> bool:
        """Whether it was a bye for half a point or none (16.1.1)."""
        return self.outcome in _REQUESTED_BYES

    @property
    def is_voluntarily_unplayed(self) -> bool:
        """Whether it was what the Handbook calls a VUR: a requested bye or a forfeit (16.1.2)."""
        return self.is_requested_bye or self.outcome is Outcome.FORFEIT_LOSS


class BoardGame(NamedTuple):
    """A game over the board, as one of its players saw it."""

    opponent: int
    outcome: Outcome


@dataclass(frozen=True)
class Scores:
    """An event after the rounds that count. Each sequence has an item for each player."""

    rounds: Sequence[Sequence[ScoredRound]]
    totals: Sequence[int]
    #: With the stand-in for the unrated. Only tie-breaks that need ratings may read them.
    ratings: Sequence[int]
    pairing_numbers: Sequence[int]
    win: int
    draw: int
    is_round_robin: bool
    #: The 2026 edition caps the score of a dummy opponent (16.4).
    caps_dummies: bool
    #: Before the 2023 edition, there was a virtual opponent instead of the dummy.
    has_virtual_opponent: bool
    #: Whether the last round here is the event's last.
    is_final: bool
    #: How many games a player can have had by now.
    most_games: int

    @property
    def players(self) -> range:
        return range(len(self.rounds))

    @cached_property
    def games(self) -> list[list[BoardGame]]:
        """Each player's games over the board."""
        return [_games_in(rounds) for rounds in self.rounds]


def _games_in(rounds: Sequence[ScoredRound]) -> list[BoardGame]:
    return [
        BoardGame(round_.opponent, round_.outcome)
        for round_ in rounds
        if round_.opponent is not None and round_.is_played
    ]


# What a tie-break is: its code, its function, its modifiers, and what it needs of an event.

#: A value for each player, as it is shown. None is no value, which ranks last. A float comes from
#: one division of whole numbers, so equal fractions give equal floats.
Values = Sequence[float | None]
#: Players who are level on all that comes earlier in the list.
TiedGroup = Sequence[int]


@dataclass(frozen=True)
class Modifiers:
    """The changes to a tie-break that its code asks for (14)."""

    #: How many of the least significant values are left out.
    low_cut: int = 0
    #: How many of the highest are left out after those.
    high_cut: int = 0
    #: Half-points that move Koya's threshold.
    limit: int = 0
    forfeits_played: bool = False
    #: Whether the last round's pairings are taken as draws.
    fore: bool = False
    reverse: bool = False
    #: Whether unplayed rounds go by the virtual opponent, whatever the event's date.
    virtual: bool = False


Calculation = Callable[[Scores, Modifiers, Sequence[TiedGroup]], Values]


class Needs(Flag):
    """What an event must have for a tie-break to mean anything."""

    NOTHING = 0
    RATINGS = auto()
    ROUNDS = auto()
    COLOURS = auto()
    NUMBERS = auto()
    #: From the 2026 edition (8).
    SWISS = auto()


@dataclass(frozen=True)
class Tiebreak:
    """One tie-break of the Handbook."""

    code: str
    name: str
    values: Calculation
    #: The letters of the modifiers that it takes.
    takes: str = ""
    needs: Needs = Needs.NOTHING
    lowest_first: bool = False
    new_in_2026: bool = False
