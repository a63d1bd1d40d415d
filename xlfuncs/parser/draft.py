"""The draft that every reader fills, and the one way from it to a Tournament."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from xlfuncs.errors import NOWHERE, Asks, InputError, Kind, Note, Place
from xlfuncs.parser.published import Printed, with_order
from xlfuncs.tournament.entries import EntryError, Game, Player, Roster
from xlfuncs.tournament.model import MadeUp, OwnCells, OwnEntries, Source, Tournament, first_entries
from xlfuncs.tournament.prizes import PrizeTable
from xlfuncs.tournament.schedule import system_seen
from xlfuncs.tournament.settings import Settings, System
from xlfuncs.values.fields import changed
from xlfuncs.values.words import some_of


@dataclass
class PlacedPlayer:
    """A player, and where they stood, such as "club.csv, line 4"."""

    place: Place
    player: Player
    own: OwnCells = field(default_factory=dict)


@dataclass
class PlacedGame:
    """A game, and where it stood."""

    place: Place
    game: Game
    #: The cells with White's and Black's ratings, in a file that gives them beside each game.
    ratings: tuple[object, object] = (None, None)
    own: OwnCells = field(default_factory=dict)


@dataclass
class Draft:
    """An event while it is being read. Its players and games may not agree with each other yet."""

    #: The name of the file, if there is one.
    file: Place = NOWHERE
    #: The settings that the user gave, which go before the file's.
    overrides: Mapping[str, object] = field(default_factory=dict)
    players: list[PlacedPlayer] = field(default_factory=list)
    games: list[PlacedGame] = field(default_factory=list)
    settings: dict[str, object] = field(default_factory=dict)
    #: The settings that only a rating list has, with None for one that is faulty.
    list_settings: dict[str, object] = field(default_factory=dict)
    prizes: PrizeTable = field(default_factory=PrizeTable)
    notes: list[Note] = field(default_factory=list)
    #: Whether what was typed must be as our own workbook takes it, so that both give one verdict.
    is_strict: bool = False
    #: The names of the players whose ratings are not taken as they stand, under what is done.
    about_ratings: dict[str, dict[str, None]] = field(default_factory=dict)
    made_up: set[MadeUp] = field(default_factory=set)
    is_from_a_program: bool = False
    printed: Printed | None = None
    counts_leavers: bool = False
    unknown_pairing_rules: list[Note] = field(default_factory=list)
    #: The cells beside the players and the games join it when the draft is finished.
    own: OwnEntries = field(default_factory=OwnEntries)

    def note(self, kind: Kind, text: str, place: str = "", asks: Asks | None = None) -> None:
        self.notes.append(Note(kind, text, place, asks))

    def settings_in_force(self) -> Settings:
        """The file's settings so far, with the user's over them."""
        return Settings(**{**self.settings, **self.overrides})

    def last_round(self) -> int:
        """The last round that is scheduled, or else the last that is entered so far."""
        entered = max((placed.game.round for placed in self.games), default=0)
        return self.settings_in_force().rounds or entered

    def system(self) -> System:
        """The stated system, or else the one that the games so far show."""
        games = [placed.game for placed in self.games]
        return self.settings_in_force().system or system_seen(
            games, self.roster(), self.last_round()
        )

    def roster(self) -> Roster:
        """A roster of the players so far."""
        with _with_places(self):
            return Roster([placed.player for placed in self.players])


def finish(draft: Draft, part: str = "") -> Tournament:
    """The tournament in a draft, which may be that `part` of its file.

    A fault is raised with the place where it stood.
    """
    for what, names in draft.about_ratings.items():
        draft.note(Kind.ASSUMED, f"{what}: {some_of(list(names), 1)}.", draft.file or "The table")
    source = Source(
        file=draft.file,
        part=part,
        made_up=frozenset(draft.made_up),
        is_from_a_program=draft.is_from_a_program,
        list_settings=draft.list_settings,
        prizes=draft.prizes,
        own=draft.own,
        counts_leavers=draft.counts_leavers,
        unknown_pairing_rules=tuple(draft.unknown_pairing_rules),
    )
    with _with_places(draft):
        event = Tournament(
            [placed.player for placed in draft.players],
            [placed.game for placed in draft.games],
            notes=draft.notes,
            _source=source,
            **{**draft.settings, **draft.overrides},
        )
    # Only now has each player a No, and each game the list's spelling of its players.
    for player, placed_player in zip(event.players, draft.players, strict=True):
        if placed_player.own:
            source.own.players[player.no, player.name] = placed_player.own
    for game, placed_game in zip(event.games, draft.games, strict=True):
        if placed_game.own:
            source.own.games[game.round, game.white] = placed_game.own
    event = changed(event, notes=(*event.notes, *_re_entries(draft, event)))
    return with_order(event, draft.printed) if draft.printed and not event.tiebreaks else event


def _re_entries(draft: Draft, event: Tournament) -> Iterator[Note]:
    for index, first in enumerate(first_entries(event)):
        if index != first:
            text = (
                f"{event.players[index].name} has the ID of {event.players[first].name} above, so "
                "they are one person in a rating list, a series and the prizes. The standings "
                "have a line for each entry."
            )
            yield Note(Kind.NAMES, text, draft.players[index].place)


@contextmanager
def _with_places(draft: Draft) -> Iterator[None]:
    """Turn a fault in "game 12" into one at the place where that game stood."""
    try:
        yield
    except EntryError as error:
        entries = draft.players if error.is_of_a_player else draft.games
        raise InputError(error.cause).at(entries[error.index].place) from None
