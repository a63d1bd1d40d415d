"""The pairings and results of each round."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from xlfuncs.figures.cards import Card
from xlfuncs.figures.ranking import Ranking
from xlfuncs.tournament import schedule
from xlfuncs.tournament.entries import Game
from xlfuncs.tournament.model import MadeUp, Tournament, is_made_up, roster_of


class Seating(NamedTuple):
    """A game with its players' cards. A bye has only White's."""

    game: Game
    white: Card
    black: Card | None


@dataclass(frozen=True)
class PairedRound:
    """One round's games, and then its byes."""

    number: int
    seatings: list[Seating]
    #: Whether the games are in the order of their boards. If not, they go by points.
    has_boards: bool
    #: Whether it is the next to be played.
    is_coming: bool
    #: Whether the rounds before it have been played, so that the points before it are known.
    is_reached: bool
    first_board: int = 1


def paired_rounds(ranked: Ranking) -> list[PairedRound]:
    """The coming round, the played ones from the latest back, and then any that lie further ahead.

    A round with only byes is not paired yet. An event whose file gave no rounds has none.
    """
    if is_made_up(ranked.event, MadeUp.ROUNDS):
        return []
    seatings = _seatings_by_round(ranked)
    paired = sorted(number for number in seatings if any(seat.black for seat in seatings[number]))
    rounds_played = schedule.rounds_played(ranked.event)
    played = [number for number in paired if number <= rounds_played]
    ahead = [number for number in paired if number > rounds_played]
    coming, further = ahead[:1], ahead[1:]
    games = {number: [seat for seat in seatings[number] if seat.black] for number in paired}
    has_boards = _has_boards(list(games.values()), ranked.event)
    rounds = []
    for number in coming + played[::-1] + further:
        boards = games[number] if has_boards else sorted(games[number], key=_usual_board_order)
        byes = [seat for seat in seatings[number] if not seat.black]
        rounds.append(
            PairedRound(
                number=number,
                seatings=boards + byes,
                has_boards=has_boards,
                is_coming=number in coming,
                is_reached=number not in further,
            )
        )
    return rounds


def _seatings_by_round(ranked: Ranking) -> dict[int, list[Seating]]:
    event = ranked.event
    roster = roster_of(event)
    by_number = {card.player.no: card for card in ranked.cards}
    seatings = defaultdict(list)
    for game in event.games:
        cards = [by_number[event.players[index].no] for index in roster.indexes(game)]
        if not game.result.is_finished_game and any(card.left_early for card in cards):
            continue  # It will never be played.
        black = None if game.result.is_bye else cards[1]
        seatings[game.round].append(Seating(game, cards[0], black))
    return seatings


def _has_boards(rounds: list[list[Seating]], event: Tournament) -> bool:
    """Whether the order of each round's games is that of their boards.

    A TRF file or a crosstable has no boards, and its games come in the order of their White
    players. So if every round is in that order, it counts only where it is the usual one too.
    """
    roster = roster_of(event)

    def by_white(seating: Seating) -> int:
        return roster.indexes(seating.game)[0]

    if any(games != sorted(games, key=by_white) for games in rounds):
        return True
    return all(games == sorted(games, key=_usual_board_order) for games in rounds)


def _usual_board_order(seating: Seating) -> tuple[int, int, int]:
    """A game's sort key: by its higher score, then by its lower, and then by its lower No."""
    cards = [card for card in (seating.white, seating.black) if card]
    points = [card.points_before(seating.game.round) for card in cards]
    return -max(points), -min(points), min(card.player.no or 0 for card in cards)
