"""The draft that every reader fills, and the one way from it to a Tournament."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from xlfuncs.errors import NOWHERE, Asks, InputError, Kind, Note, Place
from xlfuncs.parser.matches import PlacedBoard, league_from, unlisted_byes
from xlfuncs.parser.published import Printed, with_order
from xlfuncs.tournament.entries import EntryError, Game, Player, Roster
from xlfuncs.tournament.league import League
from xlfuncs.tournament.model import (
    MadeUp,
    OwnCells,
    OwnEntries,
    Source,
    Tournament,
    first_entries,
    roster_of,
    source_of,
)
from xlfuncs.tournament.prizes import PrizeTable
from xlfuncs.tournament.schedule import system_seen
from xlfuncs.tournament.sections import meeting_across, outside_sections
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
    section: str | None = None
    #: Its board, in a match between teams.
    board: PlacedBoard | None = None


def board_of(placed: PlacedGame, teams: Sequence[str]) -> PlacedBoard:
    """The board of a game whose players are of these teams."""
    game = placed.game
    names = str(game.white), None if game.black is None else str(game.black)
    return PlacedBoard(placed.place, tuple(teams), game.result, game.round, game.date, names=names)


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
    #: For a team event: what the file says of its teams, and the boards and byes.
    league: League | None = None
    boards: list[PlacedBoard] = field(default_factory=list)
    #: Whether the file's format has no way to say which team had the bye.
    lacks_team_byes: bool = False
    section_numbers: dict[int | None, int] = field(default_factory=dict)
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
        section_numbers=draft.section_numbers,
    )
    settings: dict[str, Any] = {**draft.settings, **draft.overrides}
    with _with_places(draft):
        event = Tournament(
            [placed.player for placed in draft.players],
            [placed.game for placed in draft.games],
            notes=draft.notes,
            _source=source,
            **settings,
        )
    # Only now has each player a No, and each game the list's spelling of its players.
    for player, placed_player in zip(event.players, draft.players, strict=True):
        if placed_player.own:
            source.own.players[player.no, player.name] = placed_player.own
    for game, placed_game in zip(event.games, draft.games, strict=True):
        if placed_game.own:
            source.own.games[game.round, game.white] = placed_game.own
    if draft.league:
        event = _with_matches(event, draft, draft.league)
    notes = (*event.notes, *_re_entries(draft, event), *_on_sections(draft, event))
    event = changed(event, notes=notes)
    return with_order(event, draft.printed) if draft.printed and not event.tiebreaks else event


def _with_matches(event: Tournament, draft: Draft, stated: League) -> Tournament:
    roster = roster_of(event)
    for game, placed in zip(event.games, draft.games, strict=True):
        if board := placed.board:
            listed = (event.players[index].name for index in roster.indexes(game))
            white, black = (next(listed) if name else None for name in board.names)
            board.game, board.names = game, (white, black)
    league, notes = league_from(stated, draft.boards)
    if draft.lacks_team_byes and not league.byes and (byes := unlisted_byes(league)):
        league = replace(league, byes=tuple(byes))
        named = some_of([f"{bye.team} in round {bye.round}" for bye in byes], 3)
        text = f"a team that misses one round is taken to have had the bye: {named}."
        notes.append(Note(Kind.ASSUMED, text, draft.file))
    source = replace(source_of(event), league=league)
    return changed(event, notes=(*event.notes, *notes), _source=source)


def _on_sections(draft: Draft, event: Tournament) -> Iterator[Note]:
    if not any(player.section for player in event.players):
        return
    if met := meeting_across(event):
        named = " and ".join(f"{player.name} ({player.section or 'none'})" for player in met)
        text = f"{named} have met, so Section is only a category, and all are one field."
        yield Note(Kind.ASSUMED, text, draft.file)
    elif outside := outside_sections(event):
        named = some_of([player.name for player in outside], 3)
        yield Note(Kind.NOT_READ, f"With no Section, and so in no section's table: {named}.")


def _re_entries(draft: Draft, event: Tournament) -> Iterator[Note]:
    for index, first in enumerate(first_entries(event)):
        if index != first and event.players[index].section == event.players[first].section:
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
