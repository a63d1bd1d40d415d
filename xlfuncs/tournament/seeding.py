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
from xlfuncs.values.results import Colour
from xlfuncs.values.titles import FideTitle


def pairing_numbers(event: Tournament, seeding: Seeding) -> dict[int, int]:
    """Each player's number, from 1 with no gap, by their index in the list. The best is first."""
    players = event.players
    order = sorted(range(len(players)), key=lambda index: players[index].no or 0)
    if seeding is Seeding.RATING:
        order.sort(key=lambda index: _strength(players[index]))
    return {index: number for number, index in enumerate(order, 1)}


def first_colour(event: Tournament) -> Colour:
    """The stated colour, or else that of the best player who was paired in round 1, or White."""
    if event.first_colour:
        return event.first_colour
    numbers = pairing_numbers(event, event.seeding)
    roster = roster_of(event)
    colours = {}
    # Before any result, round 1 holds at most a few boards that were paired by hand.
    if schedule.rounds_played(event):
        for game in event.games:
            if game.round == 1 and not game.result.is_bye:
                white, black = roster.indexes(game)
                colours[numbers[white]] = Colour.WHITE
                colours[numbers[black]] = Colour.BLACK
    return colours[min(colours)] if colours else Colour.WHITE


def _strength(player: Player) -> tuple[int, int, str]:
    """Sorts by rating with the unrated last, then by title, and then by name."""
    return (
        -(player.rating or 0),
        [*FideTitle, None].index(player.fide_title),
        _alphabetical(player.name),
    )


def _alphabetical(name: str) -> str:
    return names.key(in_ascii(name) or name)
