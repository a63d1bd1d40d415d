"""The order of a Swiss's players, and the colour with which it starts.

Both are worked out afresh on each call. So a late entry finds their place in the order, and
nobody's No, to which games may refer, ever changes.
"""

from xlfuncs.tournament import schedule
from xlfuncs.tournament.entries import Player
from xlfuncs.tournament.model import Tournament, roster_of
from xlfuncs.tournament.settings import Seeding
from xlfuncs.values import names
from xlfuncs.values.names import in_ascii
from xlfuncs.values.results import Colour, Outcome
from xlfuncs.values.titles import FideTitle


def pairing_numbers(event: Tournament, seeding: Seeding) -> dict[int, int]:
    """Each player's number, from 1 with no gap, by their index in the list. The best is first."""
    players = event.players
    order = sorted(range(len(players)), key=lambda index: players[index].no or 0)
    if seeding is Seeding.RATING:
        order.sort(key=lambda index: _strength(players[index]))
    return {index: number for number, index in enumerate(order, 1)}


def first_colour(event: Tournament) -> Colour:
    """The stated colour, or else the one that round 1 shows, or White.

    The better player's colour alternates from board to board. A file may not give a forfeit's.
    """
    if event.first_colour:
        return event.first_colour
    # Before any result, round 1 holds at most a few boards that were paired by hand.
    if not schedule.rounds_played(event):
        return Colour.WHITE
    numbers, roster = pairing_numbers(event, event.seeding), roster_of(event)
    games = [game for game in event.games if game.round == 1 and not game.result.is_bye]
    seats = {game: [numbers[index] for index in roster.indexes(game)] for game in games}
    for board, game in enumerate(sorted(games, key=lambda game: min(seats[game])), 1):
        if game.result.outcomes[0] not in (Outcome.FORFEIT_WIN, Outcome.FORFEIT_LOSS):
            white, black = seats[game]
            return Colour.WHITE if (white < black) == (board % 2 == 1) else Colour.BLACK
    return Colour.WHITE


def _strength(player: Player) -> tuple[int, int, str]:
    """Sorts by rating with the unrated last, then by title, and then by name."""
    return (
        -(player.rating or 0),
        [*FideTitle, None].index(player.fide_title),
        _alphabetical(player.name),
    )


def _alphabetical(name: str) -> str:
    return names.key(in_ascii(name) or name)
