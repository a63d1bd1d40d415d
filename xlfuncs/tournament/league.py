"""Matches between teams. The team belongs to the board, since people may play for two."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from xlfuncs.errors import Note
from xlfuncs.tournament.entries import Game
from xlfuncs.values.results import SCORES, Colour, Outcome, Result


class Board(NamedTuple):
    """One board of a match. Each pair, and the result, has the match's first team first."""

    number: int
    #: None is an empty board, or a player who is not named yet.
    names: tuple[str | None, str | None]
    result: Result
    #: None if it is not known. The game then has the first team's player as White.
    first_colour: Colour | None = None
    #: The event's game. A win over an empty board is a full bye there.
    game: Game | None = None

    @property
    def shown_names(self) -> list[str | None]:
        """The names, with Default for a side that gave the board away."""
        sides = zip(self.names, self.result.outcomes, strict=True)
        return [name or ("Default" if own is Outcome.FORFEIT_LOSS else None) for name, own in sides]


@dataclass(frozen=True)
class Match:
    """A match. Its first team is the one at home, or else the one with White on board 1."""

    teams: tuple[str, str]
    boards: tuple[Board, ...]
    #: None in a league that goes by dates.
    round: int | None = None
    date: dt.date | None = None
    section: str | None = None

    @property
    def is_open(self) -> bool:
        """Whether any of its games is still to be played."""
        return any(board.result.is_open for board in self.boards)

    @property
    def is_played(self) -> bool:
        """Whether any of its games was played over the board."""
        return any(board.result.outcomes[0] in SCORES for board in self.boards)

    @property
    def title(self) -> str:
        """Such as "Oak v Elm in round 3"."""
        when = f" in round {self.round}" if self.round else f" on {self.date}" if self.date else ""
        return " v ".join(self.teams) + when


class TeamBye(NamedTuple):
    team: str
    result: Result
    round: int | None = None
    date: dt.date | None = None
    section: str | None = None


@dataclass(frozen=True)
class League:
    """The teams and the matches of a team event, be it a league or a Swiss."""

    teams: tuple[str, ...] = ()
    #: In order of time.
    matches: tuple[Match, ...] = ()
    byes: tuple[TeamBye, ...] = ()
    #: The match points and game points that a TRF file adds to a team's, in hundredths.
    adjustments: Mapping[str, tuple[int, int]] = field(default_factory=dict, hash=False)
    #: The match points and game points that it states as a team's totals.
    stated: Mapping[str, tuple[int, int]] = field(default_factory=dict, hash=False)
    #: What the file states and we do not have, such as a knock-out. Then there is no table.
    unknown_rule: Note | None = None

    @property
    def size(self) -> int:
        """How many boards a match has."""
        return max((match.boards[-1].number for match in self.matches), default=0)
