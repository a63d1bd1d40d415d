"""Made-up rounds, for games that come in order of time but have none."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from datetime import date

from xlfuncs.errors import located
from xlfuncs.tournament.fields import changed
from xlfuncs.tournament.model import Game, Player, Roster


def in_turn(games: Iterable[Sequence[Hashable]]) -> list[int]:
    """From each game's players. A game comes after the earlier ones of both."""
    last: dict[Hashable, int] = defaultdict(int)
    numbers = []
    for players in games:
        numbers.append(max(last[each] for each in players) + 1)
        last.update(dict.fromkeys(players, numbers[-1]))
    return numbers


def one_by_one(games: Mapping[str, Game]) -> dict[str, Game]:
    """A log's games, by their places, each a round: by date, and then as they are listed."""
    order = sorted(games, key=lambda place: games[place].date or date.max)
    return {place: changed(games[place], round=at) for at, place in enumerate(order, 1)}


def with_rounds(games: Mapping[str, Game], players: Sequence[Player]) -> dict[str, Game]:
    """The same, in as few rounds as keep each player's games in order."""
    roster, seats = Roster(players), {}
    for place in one_by_one(games):
        with located(place):
            seats[place] = [roster.index(side) for side in games[place].sides]
    return {
        place: changed(games[place], round=number)
        for place, number in zip(seats, in_turn(seats.values()), strict=True)
    }
