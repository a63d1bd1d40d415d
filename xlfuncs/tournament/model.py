"""Players, games and the tournament: values go in as people type them, and are held clean."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from xlfuncs import limits
from xlfuncs.errors import InputError
from xlfuncs.rating.rules import Word
from xlfuncs.tournament import cells, dates, names, results
from xlfuncs.tournament.fields import Field, by_name, changed, fill
from xlfuncs.tournament.results import Result
from xlfuncs.tournament.settings import Labelled, Settings

MAX_NO = 99_999
MAX_NAME = 80
MAX_EXTRA_POINTS = 10_000

_SEXES = {"m": "m", "male": "m", "w": "w", "f": "w", "female": "w"}
_id_number = cells.whole(0, 10**12)


def _name(cell: object) -> str | None:
    if cells.is_moment(cell):
        raise InputError(f"{cells.shown(cell)} is a date or a time, not a name")
    name = cells.text(cell)
    if name and len(name) > MAX_NAME:
        raise InputError(f"{cells.shown(name)} is longer than {MAX_NAME} letters")
    return name


def _side(cell: object) -> str | int | None:
    """A player's name, or their number."""
    if isinstance(cell, str):
        return _name(cell)
    if isinstance(cell, Player):
        return cell.no or cell.name
    name = _name(cell)
    return int(name) if name and name.isdecimal() else name


def _sex(cell: object) -> str | None:
    typed = cells.text(cell)
    return typed and _SEXES.get(typed.casefold(), typed)


def _fide_id(cell: object) -> int | None:
    return None if cells.text(cell) == "-" else _id_number(cell) or None


#: In German, Spanish, French and Portuguese, as are the other synonyms.
NAME_WORDS = ("Spieler", "Nombre", "Jugador", "Nom", "Joueur", "Nome", "Jogador")

PLAYER_FIELDS = by_name(
    Field("No", cells.whole(1, MAX_NO), ("Nr", "SNo", "Number")),
    Field("Name", _name, ("Player", "Player name", *NAME_WORDS), required=True),
    Field("Rating", cells.whole_rating, ("Rtg", "Elo")),
    Field("K", cells.whole_k, ("K factor",)),
    Field("Title", cells.text),
    Field("Fed", cells.text, ("Federation", "Land")),
    Field("Sex", _sex, ("Gender",)),
    Field("Born", dates.birth, ("Birth year", "Year of birth", "Birth date", "Date of birth")),
    Field("FIDE ID", _fide_id),
    Field("Withdrawn", cells.yes_or_no, default=False),
    Field("Extra points", cells.points(-MAX_EXTRA_POINTS, MAX_EXTRA_POINTS), default=0.0),
)
GAME_FIELDS = by_name(
    Field(
        "Round",
        cells.whole(1, limits.ROUNDS),
        ("Rd", "Rnd", "Runde", "Ronda", "Ronde", "Rodada"),
        required=True,
    ),
    Field(
        "White",
        _side,
        ("White player", "White name", "Weiss", "Blancas", "Blancs", "Brancas"),
        required=True,
    ),
    Field("Black", _side, ("Black player", "Black name", "Schwarz", "Negras", "Noirs", "Pretas")),
    Field("Result", results.result, ("Res", "Ergebnis", "Resultado", "Résultat")),
    Field("Date", dates.day, ("Datum", "Fecha")),
    Field("Rated", cells.yes_or_no, default=True),
)


@dataclass(frozen=True, init=False)
class Player:
    """A player. A rating of None is an unrated player; `born` is a date or a year."""

    name: str
    rating: int | None
    no: int | None
    k: int | None
    title: str | None
    fed: str | None
    sex: str | None
    born: dt.date | int | None
    fide_id: int | None
    withdrawn: bool
    extra_points: float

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
    ) -> None:
        fill(self, PLAYER_FIELDS, locals())


@dataclass(frozen=True, init=False)
class Game:
    """A game or a bye. White and Black are names or players' numbers; no result is pending."""

    round: int
    white: str | int
    black: str | int | None
    result: Result
    date: dt.date | None
    rated: bool

    def __init__(
        self,
        round: object,
        white: object,
        black: object = None,
        result: object = None,
        date: object = None,
        rated: object = True,
    ) -> None:
        fill(self, GAME_FIELDS, locals())
        check_sides(self)

    @property
    def sides(self) -> tuple[str | int, ...]:
        """White, then Black if there is one."""
        return (self.white,) if self.black is None else (self.white, self.black)


def check_sides(game: Game) -> None:
    if game.result.is_bye and game.black is not None:
        raise InputError(f"a bye has no opponent: leave Black empty, not {cells.shown(game.black)}")
    if game.black is None and not game.result.is_bye:
        raise InputError(
            "Black is missing. For a bye, the result is bye, full bye, half bye or zero bye"
        )


class MadeUp(Word):
    """What a source may lack, so that its reader makes it up."""

    ROUNDS = "rounds"
    COLOURS = "colours"
    NUMBERS = "pairing numbers"
    #: One reading of two.
    DATE = "first day"


@dataclass(frozen=True)
class Origin:
    """What only some uses of an event need to know about its source."""

    made_up: Collection[MadeUp] = ()
    name: str = ""
    #: Why a game's date was left out.
    date_fault: str = ""
    #: The settings of a rating list, as they were typed.
    settings: Sequence[Labelled] = ()


class EntryError(InputError):
    """A fault in one of a tournament's players or games. Readers know where that one stood."""

    def __init__(self, kind: type, index: int, cause: str) -> None:
        super().__init__(f"{kind.__name__.lower()} {index + 1}: {cause}")
        self.kind, self.index, self.cause = kind, index, cause

    def placed(self, players: Sequence[str], games: Sequence[str]) -> InputError:
        return InputError(self.cause).at((players if self.kind is Player else games)[self.index])


class Roster:
    """Finds the player whom a game names."""

    def __init__(self, players: Sequence[Player]) -> None:
        self._players = players
        self._by_no: dict[int, int] = {}
        self._by_name: dict[str, list[int]] = {}
        for index, player in enumerate(players):
            if player.no and (first := self._by_no.setdefault(player.no, index)) != index:
                taken = f'No {player.no} already belongs to "{players[first].name}"'
                raise EntryError(Player, index, f"{taken}. Give each player their own")
            namesakes = self._by_name.setdefault(names.key(player.name), [])
            namesakes.append(index)
            if len(namesakes) > 1 and not all(players[each].no for each in namesakes):
                twice = f'"{player.name}" is in the player list twice'
                raise EntryError(Player, index, f"{twice}. Remove one, or tell them apart")
        self._found: dict[str | int, int] = {
            players[each[0]].name: each[0] for each in self._by_name.values() if len(each) == 1
        }

    def index(self, side: str | int) -> int:
        """Where the player stands in the list. A name is tried before a number in text."""
        try:
            return self._found[side]
        except KeyError:
            return self._found.setdefault(side, self._looked_up(side))

    def _looked_up(self, side: str | int) -> int:
        if isinstance(side, int) and side in self._by_no:
            return self._by_no[side]
        typed = str(side)
        namesakes = self._by_name.get(names.key(typed), [])
        if len(namesakes) == 1:
            return namesakes[0]
        if namesakes:
            numbers = " or ".join(str(self._players[each].no) for each in namesakes)
            raise InputError(
                f'"{typed}" is in the player list twice. Remove one, or write their No: {numbers}'
            )
        if not typed.isdecimal():
            mend = names.suggestion(typed, (player.name for player in self._players))
            raise InputError(f'"{typed}" is not in the player list.{mend or " Add them to it"}')
        if int(typed) not in self._by_no:
            raise InputError(f"no player has {typed} in the No column. Write the name")
        return self._by_no[int(typed)]

    def has_namesake(self, player: Player) -> bool:
        return len(self._by_name[names.key(player.name)]) > 1


@dataclass(frozen=True, init=False)
class Tournament(Settings):
    """Players and games that agree with each other, and the settings, given as keywords.

    Every player here has a number, and games name players as the list spells them (by number
    where two share a name). `notes` are what a reader had to say about the source.
    """

    players: tuple[Player, ...]
    games: tuple[Game, ...]
    notes: tuple[str, ...]
    _origin: Origin = field(compare=False, repr=False)

    def __init__(
        self,
        players: Iterable[Player] = (),
        games: Iterable[Game] = (),
        *,
        notes: Iterable[str] = (),
        _origin: Origin | None = None,
        **settings: object,
    ) -> None:
        super().__init__(**settings)
        listed, played = tuple(players), tuple(games)
        limits.check(len(listed), limits.PLAYERS, "players")
        limits.check(len(played), limits.GAMES, "games")
        for kind, entries in ((Player, listed), (Game, played)):
            for index, entry in enumerate(entries):
                if not isinstance(entry, kind):
                    raise EntryError(kind, index, f"{entry!r} is not an xlfuncs.{kind.__name__}")
        object.__setattr__(self, "games", tuple(_checked(played, listed, self.rounds)))
        object.__setattr__(self, "players", tuple(_numbered(listed)))
        object.__setattr__(self, "notes", tuple(notes))
        object.__setattr__(self, "_origin", _origin or Origin())


def check_is_tournament(event: object) -> None:
    if not isinstance(event, Tournament):
        raise InputError(f"{event!r} is not a tournament. xlfuncs.read_tournament reads a file")


def sides_of(players: Sequence[Player]) -> list[str | int]:
    """How games name these players: by number where two share a name."""
    keys = [names.key(player.name) for player in players]
    counts = Counter(keys)
    return [
        (counts[key] > 1 and each.no) or each.name for key, each in zip(keys, players, strict=True)
    ]


def _numbered(players: Sequence[Player]) -> Iterable[Player]:
    last = max((player.no or 0 for player in players), default=0)
    for player in players:
        yield player if player.no else changed(player, no=(last := last + 1))


def _checked(games: Sequence[Game], players: Sequence[Player], last: int | None) -> Iterable[Game]:
    roster = Roster(players)
    spelled = sides_of(players)
    seated: dict[int, set[int]] = defaultdict(set)
    for index, game in enumerate(games):
        try:
            if last and game.round > last:
                raise InputError(f"round {game.round} is past the last one: Rounds is {last}")
            white = roster.index(game.white)
            black = None if game.black is None else roster.index(game.black)
            present = seated[game.round]
            if white in present or black in present or white == black:
                twice = (
                    white if black is None or black not in present or white in present else black
                )
                raise InputError(_seated_twice(players[twice], game.round, white == black))
            present.update((white,) if black is None else (white, black))
        except InputError as error:
            raise EntryError(Game, index, str(error)) from None
        first, second = spelled[white], None if black is None else spelled[black]
        is_spelled = first == game.white and second == game.black
        yield game if is_spelled else changed(game, white=first, black=second)


def _seated_twice(player: Player, number: int, is_one_game: bool) -> str:
    if is_one_game:
        return f'"{player.name}" is both White and Black'
    return (
        f'"{player.name}" is in round {number} twice. '
        "Check the name and the round, and type each game once"
    )
