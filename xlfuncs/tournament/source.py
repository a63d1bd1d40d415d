"""What is known of the file that an event was read from, besides the event itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePath

from xlfuncs.rating.rules import Word
from xlfuncs.tournament.games import Game
from xlfuncs.tournament.players import Player
from xlfuncs.tournament.prizes import Prize
from xlfuncs.values.cells import Rows

#: What stood beside a player or a game in the user's own columns, by heading.
OwnCells = Mapping[str, object]


class MadeUp(Word):
    """What a file may lack, so that its reader makes it up. No figure may rest on it."""

    ROUNDS = "rounds"
    COLOURS = "colours"
    NUMBERS = "pairing numbers"
    #: The event's Date is one of two readings, as of 04/08/2026.
    FIRST_DAY = "first day"
    #: Some games' dates could not be read, and are left out.
    GAME_DATES = "dates of all the games"


@dataclass
class OwnEntries:
    """What a user typed that no figure depends on. It goes into a new workbook and nowhere else."""

    #: By the player's No and name.
    players: dict[tuple[int | None, str], OwnCells] = field(default_factory=dict)
    #: By the game's round and White.
    games: dict[tuple[int, str | int], OwnCells] = field(default_factory=dict)
    #: The small sheets that are typed into, such as Totals, by their titles in our workbook.
    sheets: dict[str, Rows] = field(default_factory=dict)
    #: What a new workbook has no place for, in words.
    left_behind: list[str] = field(default_factory=list)
    #: Whether the file is a workbook, which may also hold colours, comments and pictures.
    is_from_a_workbook: bool = False

    def of_player(self, player: Player) -> OwnCells:
        return self.players.get((player.no, player.name), {})

    def of_game(self, game: Game) -> OwnCells:
        return self.games.get((game.round, game.white), {})


@dataclass(frozen=True)
class Source:
    """An event that a script has built has an empty one."""

    #: The file as the user named it. It may be a whole path, so it is only for messages.
    file: str = field(default="", compare=False)
    #: The event's title in a file that holds several.
    part: str = field(default="", compare=False)
    made_up: frozenset[MadeUp] = frozenset()
    #: Whether a program wrote the file. A round with no entry is then no slip of typing.
    is_from_a_program: bool = field(default=False, compare=False)
    #: The settings for a rating list that the file has, with None for one that is faulty.
    list_settings: Mapping[str, object] = field(default_factory=dict, hash=False)
    #: Those on the workbook's sheet Prizes.
    prizes: tuple[Prize, ...] = ()
    own: OwnEntries = field(default_factory=OwnEntries, compare=False)

    @property
    def place(self) -> str:
        """What a message calls the event. It is empty if there is no file."""
        return f"{self.file}, {self.part}" if self.part else self.file

    @property
    def title(self) -> str:
        """What a table for the public may call an event that has no name."""
        return self.part or PurePath(self.file).stem
