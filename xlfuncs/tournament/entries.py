"""Players and games. Values go in as people type them, and are held clean."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import dropwhile
from typing import Annotated

from xlfuncs import limits
from xlfuncs.errors import InputError
from xlfuncs.rating.rules import Word
from xlfuncs.values import cells, dates, headings, names, numbers, ratings, results, titles, words
from xlfuncs.values.fields import Field, changed, fields_of, set_fields
from xlfuncs.values.results import Result
from xlfuncs.values.titles import FideTitle
from xlfuncs.values.words import some_of

MAX_NO = 99_999
MAX_NAME = 80
MAX_EXTRA_POINTS = 10_000
MAX_LIMIT = 10**9
MAX_PRIOR_GAMES = 100_000

_SEXES = {"m": "m", "male": "m", "w": "w", "f": "w", "female": "w"}
_id_number = numbers.whole(0, 10**12)
_round_number = numbers.whole(1, limits.ROUNDS)


def player_name(cell: object) -> str | None:
    """A name as tidy text, or None for a blank."""
    if cells.is_date_or_time(cell):
        raise InputError(f"{cells.shown(cell)} is a date or a time, not a name")
    name = cells.text(cell)
    if name and len(name) > MAX_NAME:
        raise InputError(f"{cells.shown(name)} is longer than {MAX_NAME} characters")
    return name


def _sex(cell: object) -> str | None:
    typed = cells.text(cell)
    return None if typed is None else _SEXES.get(typed.casefold(), typed)


def _fide_id(cell: object) -> int | None:
    if cells.text(cell) == "-":
        return None
    return _id_number(cell) or None


def _club(cell: object) -> str | None:
    """No player's figure depends on a club or a team, so an error or 0 is a blank."""
    try:
        return cells.optional_text(cell)
    except InputError:
        return None


class History(Word):
    """For US Chess: all of a player's earlier games were won, or all were lost."""

    WINS = "wins"
    LOSSES = "losses"


@dataclass(frozen=True, init=False)
class Player:
    """A player. A rating of None is an unrated player; `born` is a date or a year."""

    name: Annotated[str, Field("Name", player_name, headings.NAME, required=True)]
    rating: Annotated[int | None, Field("Rating", ratings.whole_rating, headings.RATING)]
    no: Annotated[int | None, Field("No", numbers.whole(1, MAX_NO), headings.NO)]
    k: Annotated[int | None, Field("K", ratings.whole_k, headings.K)]
    title: Annotated[FideTitle | str | None, Field("Title", titles.any_title, headings.TITLE)]
    fed: Annotated[str | None, Field("Fed", cells.text, headings.FED)]
    sex: Annotated[str | None, Field("Sex", _sex, headings.SEX)]
    born: Annotated[dt.date | int | None, Field("Born", dates.birth, headings.BORN)]
    fide_id: Annotated[int | None, Field("FIDE ID", _fide_id, headings.FIDE_ID)]
    withdrawn: Annotated[bool, Field("Withdrawn", words.yes_or_no, default=False)]
    extra_points: Annotated[
        float,
        Field("Extra points", numbers.points(-MAX_EXTRA_POINTS, MAX_EXTRA_POINTS), default=0.0),
    ]
    group: Annotated[str | None, Field("Group", cells.text)]
    limit: Annotated[float | None, Field("Limit", numbers.points(0, MAX_LIMIT))]
    prior_games: Annotated[int | None, Field("Prior games", numbers.whole(0, MAX_PRIOR_GAMES))]
    floor: Annotated[int | None, Field("Floor", ratings.whole_rating)]
    start: Annotated[int | None, Field("Start", ratings.whole_rating)]
    history: Annotated[History | None, Field("History", words.one_of(*History))]
    peak: Annotated[int | None, Field("Peak", ratings.whole_rating)]
    prior_results: Annotated[str | None, Field("Prior results", cells.text)]
    club: Annotated[str | None, Field("Club", _club, headings.CLUB)]
    team: Annotated[str | None, Field("Team", _club, headings.TEAM + headings.SCHOOL)]
    apart: Annotated[str | None, Field("Apart", cells.optional_text)]
    section: Annotated[str | None, Field("Section", cells.optional_text, headings.SECTION)]

    def __init__(
        self,
        name: object,
        rating: object = None,
        no: object = None,
        k: object = None,
        title: object = None,
        fed: object = None,
        sex: object = None,
        born: object = None,
        fide_id: object = None,
        withdrawn: object = False,
        extra_points: object = 0,
        group: object = None,
        limit: object = None,
        prior_games: object = None,
        floor: object = None,
        start: object = None,
        history: object = None,
        peak: object = None,
        prior_results: object = None,
        club: object = None,
        team: object = None,
        apart: object = None,
        section: object = None,
    ) -> None:
        set_fields(self, PLAYER_FIELDS, locals())

    @property
    def fide_title(self) -> FideTitle | None:
        return self.title if isinstance(self.title, FideTitle) else None

    @property
    def is_woman(self) -> bool:
        """Whether the player's Sex or a women's title says so."""
        return self.sex == "w" or (self.fide_title is not None and self.fide_title.is_a_womens)


_DECLARED = fields_of(Player)
#: In the order of the workbook's columns, where No comes first.
PLAYER_FIELDS = {"no": _DECLARED["no"], **_DECLARED}
#: The columns that few events use.
FURTHER_PLAYER_FIELDS = dict(dropwhile(lambda item: item[0] != "group", PLAYER_FIELDS.items()))


def numbered(players: Sequence[Player]) -> Iterator[Player]:
    """The players, with the next free number for each who has none."""
    last = max((player.no or 0 for player in players), default=0)
    for player in players:
        if player.no:
            yield player
        else:
            last += 1
            yield changed(player, no=last)


class MadeUpRound(int):
    """A round that a game of a log is given. A long log has more than any tournament may."""


def _round(cell: object) -> int | None:
    return cell if isinstance(cell, MadeUpRound) else _round_number(cell)


_spelled_name = lru_cache(cells.REPEATED_TEXTS)(player_name)


def _side(cell: object) -> str | int | None:
    """How a game names a player: by name, or by number."""
    if isinstance(cell, str):
        return _spelled_name(cell)
    if isinstance(cell, Player):
        return cell.no or cell.name
    name = player_name(cell)
    return int(name) if name and name.isdecimal() else name


@dataclass(frozen=True, init=False)
class Game:
    """A game or a bye. White and Black are names or players' numbers; no result is pending."""

    round: Annotated[int, Field("Round", _round, headings.ROUND, required=True)]
    white: Annotated[str | int, Field("White", _side, headings.WHITE, required=True)]
    black: Annotated[str | int | None, Field("Black", _side, headings.BLACK)]
    result: Annotated[Result, Field("Result", results.result, headings.RESULT, Result.PENDING)]
    date: Annotated[dt.date | None, Field("Date", dates.day, headings.DATE)]
    rated: Annotated[bool, Field("Rated", words.yes_or_no, default=True)]

    def __init__(
        self,
        round: object,
        white: object,
        black: object = None,
        result: object = None,
        date: object = None,
        rated: object = True,
    ) -> None:
        set_fields(self, GAME_FIELDS, locals())
        if self.result.is_bye and self.black is not None:
            raise InputError(
                f"a bye has no opponent: leave Black empty, not {cells.shown(self.black)}"
            )
        if self.black is None and not self.result.is_bye:
            raise InputError(
                "Black is missing. For a bye, the result is bye, full bye, half bye or zero bye"
            )

    @property
    def sides(self) -> tuple[str | int, ...]:
        """White, then Black if there is one."""
        return (self.white,) if self.black is None else (self.white, self.black)


GAME_FIELDS = fields_of(Game)


def between(game: Game, sides: Sequence[str | int | None]) -> Game:
    """The game with its one or two players named in another way."""
    return changed(game, **dict(zip(("white", "black"), sides, strict=False)))


# Finding the player whom a game names.


class EntryError(InputError):
    """A fault in one of a tournament's players or games, which is known by its index."""

    def __init__(self, kind: type, index: int, cause: str) -> None:
        super().__init__(f"{kind.__name__.lower()} {index + 1}: {cause}")
        self.is_of_a_player = kind is Player
        self.index = index
        self.cause = cause

    def __reduce__(self) -> tuple[type[InputError], tuple[str]]:
        """Between processes, it travels as the plain error that it is to a script."""
        return InputError, (str(self),)


class Roster:
    """A player list in which a player is found by name or by number."""

    def __init__(self, players: Sequence[Player]) -> None:
        self.players = players
        self._by_no: dict[int, int] = {}
        self._by_name: dict[str, list[int]] = {}
        for index, player in enumerate(players):
            self._add(index, player)
        self._by_side = {side: index for index, side in enumerate(self.sides())}

    def _add(self, index: int, player: Player) -> None:
        if player.no in self._by_no:
            owner = self.players[self._by_no[player.no]]
            taken = f'No {player.no} already belongs to "{owner.name}"'
            raise EntryError(Player, index, f"{taken}. Give each player their own")
        if player.no:
            self._by_no[player.no] = index
        namesakes = self._by_name.setdefault(names.key(player.name), [])
        namesakes.append(index)
        if len(namesakes) > 1 and not all(self.players[other].no for other in namesakes):
            twice = f'"{player.name}" is in the player list twice'
            raise EntryError(Player, index, f"{twice}. Remove one, or give each a No")

    def index(self, side: str | int) -> int:
        """Where the player stands in the list. Text is tried as a name, and then as a number."""
        if side in self._by_side:
            return self._by_side[side]
        if isinstance(side, int) and side in self._by_no:
            return self._by_no[side]
        typed = str(side)
        namesakes = self._by_name.get(names.key(typed), [])
        if len(namesakes) == 1:
            return namesakes[0]
        if namesakes:
            numbers = some_of([str(self.players[index].no) for index in namesakes], 9, " or ")
            raise InputError(
                f'"{typed}" is in the player list twice. Remove one, or write their No: {numbers}'
            )
        if not typed.isdecimal():
            suggestion = names.suggestion(typed, (player.name for player in self.players))
            advice = suggestion or " Add them to it"
            raise InputError(f'"{typed}" is not in the player list.{advice}')
        if int(typed) not in self._by_no:
            raise InputError(f"no player has {typed} in the No column. Write the name")
        return self._by_no[int(typed)]

    def indexes(self, game: Game) -> list[int]:
        """Where a game's White stands in the list, and then its Black if there is one."""
        white = self.index(game.white)
        return [white] if game.black is None else [white, self.index(game.black)]

    def has_namesake(self, player: Player) -> bool:
        return len(self._by_name[names.key(player.name)]) > 1

    def sides(self) -> list[str | int]:
        """How games name each player: by name, or by number where two share a name."""
        return [
            player.no if player.no and self.has_namesake(player) else player.name
            for player in self.players
        ]
