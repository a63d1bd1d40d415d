"""Who is who across a season's files: by FIDE ID, and else by name."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from xlfuncs.errors import InputError, Kind, Note
from xlfuncs.rating.k import birth_year
from xlfuncs.tournament.entries import Player
from xlfuncs.tournament.model import Tournament, first_entries
from xlfuncs.values.names import key_in_any_order, near_pairs


@dataclass(eq=False)
class Member:
    """One person, who may be a player in several files."""

    #: The player as the earliest file has them, which gives the starting rating.
    player: Player
    #: That file.
    place: str
    #: The player in each file that has them, by the file's number.
    entries: dict[int, Player] = field(default_factory=dict)
    fide_id: int | None = None
    #: As the earliest file that says so has it.
    born: date | int | None = None

    def latest(self, field: str) -> object:
        """What the last file that says so has for a field of the player, such as the title."""
        stated = (getattr(player, field) for player in reversed(self.entries.values()))
        return next(filter(None, stated), None)


class Members:
    """The people in a season's files, which are enrolled one after another."""

    def __init__(self) -> None:
        self.all: list[Member] = []
        #: The notes that only a rating list needs.
        self.unused_ratings: list[Note] = []
        self._notes: list[Note] = []
        #: The members who have each No in a list of players.
        self._by_list_number: dict[int | None, set[Member]] = defaultdict(set)
        self._by_id: dict[int, Member] = {}
        self._by_name: dict[str, list[Member]] = defaultdict(list)
        self._file = 0

    def enrol(self, event: Tournament, place: str) -> list[Member]:
        """The member for each player of the next file. Two in it are two, but for a re-entry."""
        self._file += 1
        firsts = [event.players[index] for index in first_entries(event)]
        people = {player.no: player for player in firsts}.values()
        # A player whose ID is known goes first, so that no namesake can take their member.
        ids_first = sorted(people, key=lambda player: player.fide_id not in self._by_id)
        by_no = {player.no: self._enrol_one(player, place) for player in ids_first}
        return [by_no[player.no] for player in firsts]

    def know_by_number(self, players: Sequence[Player], members: Sequence[Member]) -> None:
        """Let later files name the members of this list of players by their No."""
        for player, member in zip(players, members, strict=True):
            self._by_list_number[player.no].add(member)

    def _with_the_number(self, player: Player, place: str) -> Member | None:
        """The member whom a log means by a number in place of a name."""
        if not (self._by_list_number and player.name.isdecimal()) or self._namesakes(player):
            return None
        members = self._by_list_number[int(player.name)]
        if len(members) != 1:
            whose = "is that of two listed players" if members else "is in no list of players"
            raise InputError(f"the No {player.name} {whose}. Write the name", place)
        [member] = members
        return member

    def _enrol_one(self, player: Player, place: str) -> Member:
        if numbered := self._with_the_number(player, place):
            return numbered
        member = self._with_the_id(player, place) or self._with_the_name(player, place)
        if member is None:
            member = Member(player, place)
            self.all.append(member)
        elif player.rating and not any(earlier.rating for earlier in member.entries.values()):
            self.unused_ratings.append(
                Note(
                    Kind.NOT_READ,
                    f"the rating of {player.name} is not used, since they started with "
                    "none. To start from it, put it in their first file.",
                    place,
                )
            )
        member.entries[self._file] = player
        member.born = member.born or player.born
        if player.fide_id:
            member.fide_id = player.fide_id
            self._by_id[player.fide_id] = member
        if member not in self._namesakes(player):
            self._namesakes(player).append(member)
        return member

    def _namesakes(self, player: Player) -> list[Member]:
        return self._by_name[key_in_any_order(player.name)]

    def _with_the_id(self, player: Player, place: str) -> Member | None:
        if player.fide_id not in self._by_id:
            return None
        member = self._by_id[player.fide_id]
        if self._file in member.entries:
            other = member.entries[self._file].name
            raise InputError(f'"{other}" and "{player.name}" have the same FIDE ID', place)
        if member not in self._namesakes(player):
            self._notes.append(
                Note(
                    Kind.NAMES,
                    f'"{player.name}" is counted as "{member.player.name}", by the FIDE ID.',
                    place,
                )
            )
        return member

    def _with_the_name(self, player: Player, place: str) -> Member | None:
        free = [member for member in self._namesakes(player) if self._file not in member.entries]
        fitting = [member for member in free if not _what_differs(player, member)]
        if free and not fitting:
            self._notes.append(
                Note(
                    Kind.NAMES,
                    f'"{player.name}" has another {_what_differs(player, free[0])} than in '
                    f"{free[0].place}, so they are counted as two players.",
                    place,
                )
            )
        spelled_alike = [member for member in fitting if member.player.name == player.name]
        fitting = spelled_alike or fitting
        if len(fitting) > 1:
            raise InputError(
                f'"{player.name}" may be either of two players in {fitting[0].place}. '
                "Give their FIDE IDs, or tell their names apart",
                place,
            )
        return fitting[0] if fitting else None

    def notes(self) -> list[Note]:
        """What the enrolling had to say, and then the members who may be one person."""
        notes = list(self._notes)
        for one, other in near_pairs([member.player.name for member in self.all]):
            first, later = self.all[one], self.all[other]
            have_two_ids = first.fide_id and later.fide_id
            share_a_file = first.entries.keys() & later.entries.keys()
            if not have_two_ids and not share_a_file:
                notes.append(
                    Note(
                        Kind.NAMES,
                        f'"{later.player.name}" and "{first.player.name}" ({first.place}) are '
                        "counted as two players. If they are one, spell the name one way.",
                        later.place,
                    )
                )
        return notes


def _what_differs(player: Player, namesake: Member) -> str | None:
    """What shows that a player, whose FIDE ID is no member's, is not this member."""
    if player.fide_id and namesake.fide_id:
        return "FIDE ID"
    years = {birth_year(player.born), birth_year(namesake.born)} - {None}
    return "year of birth" if len(years) > 1 else None
