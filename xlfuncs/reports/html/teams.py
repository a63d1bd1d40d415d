"""The parts of a page that show teams: their table, their matches and their players."""

from collections.abc import Iterable
from dataclasses import replace
from html import escape
from itertools import groupby
from operator import attrgetter

from xlfuncs.figures.league import LeagueTable
from xlfuncs.figures.ranking import Ranking
from xlfuncs.figures.tables import Table
from xlfuncs.figures.teams import TeamPlayer, TeamTotal, players_by_board, players_by_team
from xlfuncs.reports import explanations
from xlfuncs.reports.columns import columns_of, with_fields
from xlfuncs.reports.html.markup import HtmlColumn, headed, html_column, scrolling_table, table_of
from xlfuncs.reports.matches import MatchCard, fixtures, match_cards, match_grid
from xlfuncs.tournament.model import Tournament

_TEAM = {"rank": "Rank", "team": "Team"}
_POINTS = {"match_points": "MP", "game_points": "GP"}
_RECORD = {"played": "Played", "won": "Won", "drawn": "Drawn", "lost": "Lost"}
_BOARD = {"board": "Bd", "colour": "Col", "name": "", "result": "Result", "opponent": ""}
_PLAYER = {
    **{"board": "Bd", "name": "Name", "rating": "Rtg", "points": "Pts", "games": "Of"},
    **{"percent": "%", "performance": "Perf", "change": "+/-"},
}


def totals_part(totals: Table[TeamTotal], event: Tournament) -> str:
    """The teams of an individual event."""
    table = scrolling_table([html_column(column) for column in columns_of(totals)], "Teams")
    return f"<p>{escape(explanations.of_team_totals(event))}</p>\n{table}"


def league_parts(table: LeagueTable, ranked: Ranking) -> dict[str, str]:
    """The parts under a team event's table, by heading. Those that are still empty are left out."""
    parts = {}
    if cards := "".join(_card(card) for card in match_cards(table)):
        parts["Crosstable"] = _grid(table)
        about = "The results, and any colours under Col, are those of the team on the left."
        parts["Matches"] = f'<p>{about}</p>\n<div class="rounds">{cards}</div>'
    if coming := fixtures(table):
        columns = [html_column(column) for column in columns_of(coming) if not column.is_empty]
        parts["Fixtures"] = table_of(columns)
    if by_team := players_by_team(ranked, table):
        parts["Line-ups"] = _players(by_team, "team", "Bd is the board that each had most often.")
        parts["Boards"] = _players(players_by_board(ranked), "board", "The best come first.")
    return parts


def table_part(table: LeagueTable) -> str:
    columns = list(headed(table.rows, _TEAM | _POINTS | _RECORD).values())
    columns += [
        html_column(column)
        for column in with_fields(columns_of(table.rows), ["tiebreaks"])
        if column.heading not in _POINTS.values() and not column.is_empty
    ]
    return f"<p>MP are match points, and GP game points.</p>\n{scrolling_table(columns, 'Table')}"


def _grid(table: LeagueTable) -> str:
    grid = match_grid(table)
    teams = [row.team for row in table.rows]
    classes = ["result", "numbered"] if table.is_by_round else ["result"]
    columns = list(headed(table.rows, _TEAM).values())
    for index, heading in enumerate(grid.headings):
        cells = [row[index] for row in grid.rows]
        columns.append(
            HtmlColumn(
                heading,
                [cell.text for cell in cells],
                classes,
                links=[f"#team{cell.opponent}" if cell.opponent else "" for cell in cells],
                captions=[teams[cell.opponent - 1] if cell.opponent else "" for cell in cells],
            )
        )
    columns += headed(table.rows, _POINTS).values()
    row_ids = [f"team{number}" for number in range(1, len(teams) + 1)]
    return f"<p>{escape(grid.legend)}</p>\n{scrolling_table(columns, 'Crosstable', row_ids)}"


def _card(card: MatchCard) -> str:
    """A match's boards, with each rating in small print under its player."""
    columns = headed(card.rows, _BOARD)
    for field, rating, team in zip(
        ("name", "opponent"), ("rating", "opponent_rating"), card.teams, strict=True
    ):
        ratings = [str(getattr(row, rating) or "") for row in card.rows]
        columns[field] = replace(
            columns[field], heading=team, classes=["white", "words"], remarks=ratings
        )
    initials = [colour[:1] for colour in columns["colour"].texts]
    columns["colour"] = replace(columns["colour"], texts=initials)
    table = table_of(
        [column for field, column in columns.items() if field != "colour" or any(initials)]
    )
    heading = f"<h3>{escape(card.title)}</h3><p>{escape(card.when)}</p>"
    return f'<div class="round">{heading}\n{table}</div>\n'


def _players(rows: Iterable[TeamPlayer], by: str, about: str) -> str:
    """A small table for each team, or for each board."""
    articles = []
    for key, group in groupby(rows, attrgetter(by)):
        own = Table(TeamPlayer, group, [])
        columns = headed(own, _PLAYER)
        columns["name"] = replace(columns["name"], classes=["opponent", "words"])
        if by == "board":
            del columns["board"]
            columns["name"] = replace(columns["name"], remarks=[row.team for row in own])
        table = table_of([column for column in columns.values() if any(column.texts)])
        title = f"Board {key}" if by == "board" else key
        articles.append(f"<article><h3>{escape(title)}</h3>\n{table}</article>\n")
    return f'<p>{about}</p>\n<div class="cards line-ups">{"".join(articles)}</div>'
