"""A round's pairings and results as a report shows them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar

from xlfuncs import look
from xlfuncs.errors import Kind, notes_of
from xlfuncs.figures.cards import Card
from xlfuncs.figures.noted_rows import FigureRow, NotedRows
from xlfuncs.figures.rounds import PairedRound
from xlfuncs.tournament.model import Tournament, is_made_up
from xlfuncs.tournament.source import MadeUp


@dataclass(frozen=True)
class PairingRow(FigureRow):
    """A game or a bye, with the players' points before it. A pending game has no result."""

    round: int
    board: int | None
    white: str
    white_points: float | None
    result: str | None
    black: str | None
    black_points: float | None

    looks: ClassVar = {
        "board": look.STANDINGS["round"],
        "white_points": look.Column(12.5, look.POINTS),
        "result": look.Column(11, look.TEXT, "center"),
        "black_points": look.Column(12.5, look.POINTS),
    }


def pairing_rows(rounds: Iterable[PairedRound], event: Tournament) -> NotedRows[PairingRow]:
    """A row for each game and bye of these rounds."""
    notes = []
    if is_made_up(event, MadeUp.COLOURS):
        notes.append("The file does not give the colours, so White and Black may be the other way.")
    rows = [row for paired in rounds for row in _rows(paired)]
    return NotedRows(PairingRow, rows, notes_of(Kind.FIGURES, notes))


def _rows(paired: PairedRound) -> Iterator[PairingRow]:
    def points(card: Card | None) -> float | None:
        return card.points_before(paired.number) / 100 if card and paired.is_reached else None

    for board, (game, white, black) in enumerate(paired.seatings, 1):
        yield PairingRow(
            round=paired.number,
            board=board if black and paired.has_boards else None,
            white=white.player.name,
            white_points=points(white),
            result=game.result.value or None,
            black=black.player.name if black else None,
            black_points=points(black),
        )
