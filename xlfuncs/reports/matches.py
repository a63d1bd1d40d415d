"""What a team event's report says of its matches: the grid, each card, and the fixtures."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from xlfuncs import look
from xlfuncs.figures.league import LeagueTable, TeamRound, board_points
from xlfuncs.figures.tables import FigureRow, Table
from xlfuncs.tournament.league import Board, Match
from xlfuncs.tournament.model import Tournament, players_at
from xlfuncs.values.results import Outcome, Result

_MIDDLE = look.Column(9, look.TEXT, "center")


def _points(hundredths: int) -> str:
    """Game points as players write them, such as 2½."""
    whole, rest = divmod(hundredths, 100)
    return f"{whole or ''}½" if rest == 50 else f"{hundredths / 100:g}"


class GridCell(NamedTuple):
    """A team's game points against one other, or its bye."""

    text: str = ""
    #: The opponent's position in the table, from 1, or 0 for none.
    opponent: int = 0


class MatchGrid(NamedTuple):
    """A row for each team in rank order."""

    headings: list[str]
    rows: list[list[GridCell]]
    legend: str


def match_grid(table: LeagueTable) -> MatchGrid:
    """A column for each opponent in a league, and for each round in a Swiss."""
    position = {row.team: number for number, row in enumerate(table.rows, 1)}

    def of_round(round_: TeamRound) -> GridCell:
        if round_.opponent is None:
            return GridCell("" if round_.outcome is Outcome.ZERO_BYE else round_.outcome.value)
        other = position[round_.opponent]
        score = "" if round_.outcome is Outcome.PENDING else f": {_points(round_.game_points)}"
        return GridCell(f"v {other}{score}", other)

    def by_opponent(team: str) -> list[GridCell]:
        scores: dict[str, list[str]] = {other: [] for other in position}
        for round_ in table.rounds[team]:
            if round_.opponent and round_.outcome is not Outcome.PENDING:
                scores[round_.opponent].append(_points(round_.game_points))
        return [
            GridCell(", ".join(own), position[other])
            if own
            else GridCell("*" if other == team else "")
            for other, own in scores.items()
        ]

    if not table.is_by_round:
        legend = "Each team's game points against each other, in the order of their matches."
        return MatchGrid(
            list(map(str, position.values())), list(map(by_opponent, position)), legend
        )
    rows = [list(map(of_round, table.rounds[team])) for team in position]
    headings = [f"R{number}" for number in range(1, len(rows[0]) + 1)]
    return MatchGrid(
        headings, rows, "Each round has the opponent's row, and the team's game points."
    )


@dataclass(frozen=True)
class BoardRow(FigureRow):
    """A board of a card. The colour is that of the first team's player."""

    board: int
    colour: str | None
    name: str | None
    rating: int | None
    result: str | None
    opponent: str | None
    opponent_rating: int | None

    looks: ClassVar = {
        "board": look.STANDINGS["round"],
        "colour": look.words(9),
        "result": _MIDDLE,
        "opponent_rating": look.Column(16),
    }


class MatchCard(NamedTuple):
    teams: tuple[str, str]
    #: Such as "Oak 2½–1½ Elm".
    title: str
    #: Its round and its day.
    when: str
    rows: Table[BoardRow]


def _is_a_fixture(match: Match) -> bool:
    return all(board.result is Result.PENDING and not any(board.names) for board in match.boards)


def match_cards(table: LeagueTable) -> Iterator[MatchCard]:
    """The card of each match that has players or results, the latest round or day first."""
    begun = [match for match in table.league.matches if not _is_a_fixture(match)]
    begun.sort(
        key=lambda match: match.round or (match.date or dt.date.min).toordinal(), reverse=True
    )
    for match in begun:
        score = "–".join(_points(sum(own)) for own in board_points(table.event, match))
        when = [f"Round {match.round}"] if match.round else []
        when += [str(match.date)] if match.date else []
        when += ["not over"] if match.is_open else []
        rows = [_board_row(table.event, board) for board in match.boards]
        title = f"{match.teams[0]} {score} {match.teams[1]}"
        yield MatchCard(match.teams, title, " · ".join(when), Table(BoardRow, rows, []))


def _board_row(event: Tournament, board: Board) -> BoardRow:
    first, second = players_at(event, board)
    names = board.shown_names
    return BoardRow(
        board=board.number,
        colour=board.first_colour and board.first_colour.title(),
        name=names[0],
        rating=first.rating if first else None,
        result=board.result.value or None,
        opponent=names[1],
        opponent_rating=second.rating if second else None,
    )


@dataclass(frozen=True)
class Fixture(FigureRow):
    round: int | None
    date: dt.date | None
    home: str
    away: str

    looks: ClassVar = {
        "date": look.DAY,
        "home": look.words(26),
        "away": look.words(26),
    }


def fixtures(table: LeagueTable) -> Table[Fixture]:
    """The matches that are still to come."""
    coming = filter(_is_a_fixture, table.league.matches)
    return Table(Fixture, [Fixture(match.round, match.date, *match.teams) for match in coming], [])
