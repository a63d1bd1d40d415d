"""The tournament: players and games that agree with each other, and what is known of their file.

A Tournament's fields with an underscore are no part of the public API. The rest of the package
reads them through the functions at the end.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import TYPE_CHECKING

from xlfuncs import limits
from xlfuncs.errors import InputError, Kind, Note
from xlfuncs.rating.rules import Word
from xlfuncs.tiebreaks.codes import Code
from xlfuncs.tiebreaks.definition import Edition, edition_on
from xlfuncs.tournament.entries import EntryError, Game, Player, Roster, numbered
from xlfuncs.tournament.league import Board, League
from xlfuncs.tournament.prizes import PrizeTable
from xlfuncs.tournament.settings import SETTINGS, SettingKeywords, Settings, System
from xlfuncs.values import cells, headings, names
from xlfuncs.values.cells import Rows
from xlfuncs.values.fields import changed, with_settings
from xlfuncs.values.results import Colour
from xlfuncs.values.words import counted

if TYPE_CHECKING:
    from typing_extensions import Unpack

#: What stood beside a player or a game in the user's own columns, by heading.
OwnCells = Mapping[str, object]
_NATIONAL_ID = headings.keys(headings.NATIONAL_ID)


class MadeUp(Word):
    """What a file may lack, so that its reader makes it up. No figure may rest on it."""

    ROUNDS = "rounds"
    COLOURS = "colours"
    NUMBERS = "pairing numbers"
    #: The event's Date is one of two readings, as of 04/08/2026.
    FIRST_DAY = "first day"
    #: Some games' dates could not be read, and are left out.
    GAME_DATES = "dates of all the games"
    #: A log's column of them could not be read.
    TIME_CONTROL = "time controls of the games"


@dataclass
class OwnEntries:
    """What a user typed besides the event. It goes into a new workbook, and into no report."""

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
class PublishedOrder:
    """How a file ranks its players. It holds for an event that has no Tiebreaks."""

    #: Those that give the file's values, and that its places do not contradict.
    codes: Sequence[Code]
    edition: Edition
    #: Each player's place by their No, for those whom the codes leave level.
    places: Mapping[int | None, int]
    #: Why the codes alone do not give the order. It is empty if they do.
    shortfall: str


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
    prizes: PrizeTable = field(default_factory=PrizeTable)
    own: OwnEntries = field(default_factory=OwnEntries, compare=False)
    order: PublishedOrder | None = field(default=None, compare=False)
    #: Whether the file's totals keep the games of those who left a round robin early.
    counts_leavers: bool = False
    #: The rules of pairing that the file states and that we do not have, such as acceleration.
    unknown_pairing_rules: tuple[Note, ...] = field(default=(), compare=False)
    #: None for an event between individuals.
    league: League | None = None
    #: The name of the section that this event is, and the names of all that its file has.
    section: str = ""
    all_sections: tuple[str, ...] = ()
    #: Whether the column Section is to be taken as only a category.
    is_one_field: bool = False
    #: Each player's No within their section, by that in the whole, where the two differ.
    section_numbers: Mapping[int | None, int] = field(default_factory=dict, hash=False)

    @property
    def place(self) -> str:
        """What a message calls the event. It is empty if there is no file."""
        return f"{self.file}, {self.part}" if self.part else self.file

    @property
    def title(self) -> str:
        """What a table for the public may call an event that has no name."""
        return self.part or PurePath(self.file).stem


@dataclass(frozen=True, init=False, repr=False)
class Tournament(Settings):
    """Players and games that agree with each other, and the settings, given as keywords.

    Every player here has a number, and games name players as the list spells them (by number
    where two share a name). With no `date`, it is that of the earliest game. `notes` are what a
    reader had to say about the source.
    """

    players: tuple[Player, ...]
    games: tuple[Game, ...]
    notes: tuple[Note, ...]
    _source: Source
    _roster: Roster = field(compare=False, init=False)

    @with_settings(SETTINGS)
    def __init__(
        self,
        players: Iterable[Player] = (),
        games: Iterable[Game] = (),
        *,
        notes: Iterable[str] = (),
        _source: Source | None = None,
        **settings: "Unpack[SettingKeywords]",
    ) -> None:
        """An event from its players and games. Each setting takes what its cell would."""
        super().__init__(**settings)
        players, games = tuple(players), tuple(games)
        limits.check(len(players), limits.PLAYERS, "players")
        limits.check(len(games), limits.GAMES, "games")
        _check_types(Player, players)
        _check_types(Game, games)
        roster = Roster(players)
        object.__setattr__(self, "players", tuple(numbered(players)))
        object.__setattr__(self, "games", tuple(_checked(games, roster, self.rounds)))
        if self.date is None:
            first_game = min((game.date for game in games if game.date), default=None)
            object.__setattr__(self, "date", first_game)
        object.__setattr__(self, "notes", tuple(map(_as_note, notes)))
        object.__setattr__(self, "_source", _source or Source())
        object.__setattr__(self, "_roster", roster)

    def __repr__(self) -> str:
        name = f" {cells.shown(self.event)}" if self.event else ""
        sizes = (counted(len(self.players), "player"), counted(len(self.games), "game"))
        return f"<Tournament{name}: {', '.join(sizes)}, {counted(len(self.notes), 'note')}>"


def empty_league(**settings: "Unpack[SettingKeywords]") -> Tournament:
    settings.setdefault("system", System.ROUND_ROBIN)
    return Tournament(_source=Source(league=League()), **settings)


def source_of(event: Tournament) -> Source:
    return event._source


def league_of(event: Tournament) -> League | None:
    return event._source.league


def is_made_up(event: Tournament, what: MadeUp) -> bool:
    return what in event._source.made_up


def published_order(event: Tournament) -> PublishedOrder | None:
    return None if event.tiebreaks else event._source.order


def edition_of(event: Tournament) -> Edition:
    """The edition of the tie-break rules that the file's figures show, or else the date's."""
    order = published_order(event)
    return order.edition if order else edition_on(event.date)


def first_entries(event: Tournament) -> list[int]:
    """For each player, the index of the first who is the same person, as after a re-entry.

    That takes one ID and much the same name, since an ID alone may be a slip.
    """
    first_with: dict[object, int] = {}
    firsts = []
    for index, player in enumerate(event.players):
        own_id = player.fide_id or _national_id(event, player)
        first = first_with.setdefault(own_id, index) if own_id else index
        is_again = first != index and names.are_near(player.name, event.players[first].name)
        firsts.append(first if is_again else index)
    return firsts


def _national_id(event: Tournament, player: Player) -> str:
    for heading, cell in event._source.own.of_player(player).items():
        if headings.key(heading) in _NATIONAL_ID and re.search("[1-9]", str(cell)):
            return cells.shown(cell)
    return ""


def roster_of(event: Tournament) -> Roster:
    """The roster that finds the players of this event's games."""
    return event._roster


def players_at(event: Tournament, board: Board) -> list[Player | None]:
    """The first team's player and the second's. A board that has no game has neither."""
    if board.game is None:
        return [None, None]
    players = [event.players[index] for index in event._roster.indexes(board.game)]
    if board.first_colour is Colour.BLACK:
        players.reverse()
    return [players.pop(0) if name else None for name in board.names]


def check_is_tournament(event: object) -> None:
    if not isinstance(event, Tournament):
        raise InputError(
            f"{cells.shown(event)} is not a tournament. xlfuncs.read_tournament reads a file"
        )


def _as_note(given: str) -> Note:
    """A script may give plain text."""
    return given if isinstance(given, Note) else Note(Kind.ASSUMED, given)


def _check_types(kind: type, entries: Sequence[object]) -> None:
    for index, entry in enumerate(entries):
        if not isinstance(entry, kind):
            raise EntryError(kind, index, f"{cells.shown(entry)} is not an xlfuncs.{kind.__name__}")


def _checked(games: Sequence[Game], roster: Roster, last_round: int | None) -> Iterator[Game]:
    """The games, with each player named as the list has them. Nobody plays twice in a round."""
    spellings = roster.sides()
    seated: dict[int, set[int]] = defaultdict(set)
    for index, game in enumerate(games):
        try:
            if last_round and game.round > last_round:
                raise InputError(f"round {game.round} is past the last one: Rounds is {last_round}")
            seats = roster.indexes(game)
            _check_free(seats, seated[game.round], roster, game.round)
        except InputError as error:
            raise EntryError(Game, index, str(error)) from None
        seated[game.round].update(seats)
        white = spellings[seats[0]]
        black = None if game.black is None else spellings[seats[1]]
        is_spelled_so = (white, black) == (game.white, game.black)
        yield game if is_spelled_so else changed(game, white=white, black=black)


def _check_free(seats: Sequence[int], taken: set[int], roster: Roster, number: int) -> None:
    if len(seats) == 2 and seats[0] == seats[1]:
        raise InputError(f'"{roster.players[seats[0]].name}" is both White and Black')
    for seat in seats:
        if seat in taken:
            raise InputError(
                f'"{roster.players[seat].name}" is in round {number} twice. '
                "Check the name and the round, and type each game once"
            )
