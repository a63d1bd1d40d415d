"""Each player's games, and what every one did to their rating."""

import datetime as dt
from dataclasses import dataclass
from typing import ClassVar

from xlfuncs import look
from xlfuncs.figures.cards import Card, CardEntry
from xlfuncs.figures.ranking import ranking
from xlfuncs.figures.standings import notes_on
from xlfuncs.figures.tables import FigureRow, Table, by_section
from xlfuncs.figures.teams import seats_of
from xlfuncs.tournament.model import MadeUp, Tournament, is_made_up, league_of
from xlfuncs.values.results import Outcome


@dataclass(frozen=True)
class CardRow(FigureRow):
    """A row of a player's card: one round, or their total."""

    round: int | None = None
    colour: str | None = None
    opponent: str | None = None
    rating: int | None = None
    result: str | None = None
    points: float | None = None
    expected: float | None = None
    change: float | None = None
    note: str | None = None

    looks: ClassVar = {"colour": look.words(9), "result": look.words(13), "note": look.words(30)}


@dataclass(frozen=True)
class GameFigure(FigureRow):
    """One game or bye, as one player had it. `rating` is the opponent's."""

    no: int | None
    name: str
    round: int | None
    date: dt.date | None
    colour: str | None
    opponent: str | None
    rating: int | None
    result: str | None
    points: float | None
    expected: float | None
    change: float | None
    note: str | None
    #: These two are filled in a team event.
    team: str | None
    board: int | None

    looks: ClassVar = {**CardRow.looks, **look.TEAMS, "date": look.DAY}


def game_figures(event: Tournament) -> Table[GameFigure]:
    """A row for each player's side of each game, in rank order. The changes add up to theirs."""
    return by_section(event, _games_of)


def _games_of(event: Tournament) -> Table[GameFigure]:
    ranked, seats = ranking(event), seats_of(event)
    rows = []
    for card in ranked.cards:
        for entry in card.entries:
            team, board = seats.get((card.player.no, entry.round), (None, None))
            figures = vars(card_row(event, card, entry))
            no, name = card.player.no, card.player.name
            rows.append(GameFigure(no, name, date=entry.day, team=team, board=board, **figures))
    return Table(GameFigure, rows, [*event.notes, *notes_on(ranked)])


def card_row(event: Tournament, card: Card, entry: CardEntry) -> CardRow:
    colour = None
    if entry.opponent and not is_made_up(event, MadeUp.COLOURS):
        colour = "Black" if entry.has_black else "White"
    change = card.change_in([entry])
    is_default = league_of(event) and entry.outcome is Outcome.FULL_BYE
    reasons = [_why_no_points(entry), _why_not_rated(card, entry)]
    return CardRow(
        round=None if is_made_up(event, MadeUp.ROUNDS) else entry.round,
        colour=colour,
        opponent=entry.opponent.name if entry.opponent else None,
        rating=entry.opponent.rating if entry.opponent else None,
        result=(Outcome.FORFEIT_WIN if is_default else entry.outcome).value,
        points=None if entry.points is None else entry.points / 100,
        expected=None if entry.expected is None else entry.expected / 100,
        change=None if change is None else float(change),
        note="; ".join(reason for reason in reasons if reason) or None,
    )


def _why_no_points(entry: CardEntry) -> str | None:
    if entry.points is not None or entry.outcome is Outcome.PENDING:
        return None
    return "early leaver: no points" if entry.opponent else "waits for the round's results"


def _why_not_rated(card: Card, entry: CardEntry) -> str | None:
    if not entry.is_played or entry.expected is not None:
        return None
    if not entry.rated:
        return "not rated: points only"
    if entry.rating_for_change is None:
        return "not rated: unrated opponent"
    return "not rated: gap too wide" if card.player.rating else None
