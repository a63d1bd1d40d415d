"""Finding the player whom a game names."""

from collections.abc import Sequence

from xlfuncs.errors import InputError
from xlfuncs.tournament.games import Game
from xlfuncs.tournament.players import Player
from xlfuncs.values import names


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
            numbers = " or ".join(str(self.players[index].no) for index in namesakes)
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
        return [self.index(side) for side in game.sides]

    def has_namesake(self, player: Player) -> bool:
        return len(self._by_name[names.key(player.name)]) > 1

    def sides(self) -> list[str | int]:
        """How games name each player: by name, or by number where two share a name."""
        return [
            player.no if player.no and self.has_namesake(player) else player.name
            for player in self.players
        ]
