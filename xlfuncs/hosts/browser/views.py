"""The app's answers as HTML: tables to read, print and copy, and a round for the wall."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from html import escape
from itertools import groupby
from typing import Any

from xlfuncs import look
from xlfuncs.club.own_rating import RatedMonth
from xlfuncs.club.replay import CurvePoint
from xlfuncs.figures.cards import cards
from xlfuncs.figures.league import league_table
from xlfuncs.figures.ranking import ranking
from xlfuncs.figures.tables import Table, as_table, section_of
from xlfuncs.pairing.swiss import Pairing, boards_of, with_round
from xlfuncs.reports.columns import ShownColumn, columns_of, csv_of, with_fields
from xlfuncs.reports.html.markup import (
    HtmlColumn,
    html_column,
    parts_of,
    scrolling_table,
    table_of,
    within_section,
)
from xlfuncs.reports.html.season import rating_chart
from xlfuncs.reports.html.teams import league_parts
from xlfuncs.tournament import schedule
from xlfuncs.tournament.entries import Game
from xlfuncs.tournament.model import Tournament, league_of, roster_of, source_of
from xlfuncs.tournament.sections import section_key, sections_of
from xlfuncs.values import cells, names
from xlfuncs.values.results import FREE_ROUND
from xlfuncs.values.words import counted

_EXCELS_MARKS = "urn:schemas-microsoft-com:office:excel"
_PRINT = '<button type="button" data-print>{}</button><output></output>'
#: A paste replaces a cell's look, so this keeps it one to type into.
_YELLOW = f'bgcolor="#{look.INPUT}"'
#: These stay in view while a table scrolls sideways.
_FIRST_FIELDS = ("rank", "name", "team", "match_points")


def save_button(what: str, label: str) -> str:
    return f'<button name="save" value="{escape(what)}">{escape(label)}</button>'


def table(rows: Table[Any], title: str, fields: Sequence[str] = ()) -> str:
    """These fields of a table, or all, but for empty ones; with buttons to copy and print it."""
    if not rows:
        return ""
    columns = _in_view(rows, (*fields, "section") if fields else ())
    copied = list(zip(*([column.heading, *column.cells] for column in columns), strict=True))
    buttons = _copy_button("Copy", copied, "Copied. Paste it into a spreadsheet or a letter.")
    parts = [f'<p class="buttons">{buttons}{_PRINT.format("Print")}</p>']
    for section, own_rows in groupby(rows, section_of):
        own = as_table(list(own_rows))
        own.looks = rows.looks
        shown = [
            html_column(column) for column in _in_view(own, fields) if column.field != "section"
        ]
        parts += [_section_heading(section), scrolling_table(shown, title)]
    return "".join(parts)


def _in_view(rows: Table[Any], fields: Sequence[str]) -> list[ShownColumn]:
    columns = with_fields(columns_of(rows), fields) if fields else columns_of(rows)
    return sorted(
        (column for column in columns if not column.is_empty),
        key=lambda column: (column.field not in _FIRST_FIELDS, column.field == "note"),
    )


def _section_heading(name: str) -> str:
    return f'<h3 class="section">{escape(name)}</h3>' if name else ""


def matches(event: Tournament) -> str:
    """What a team event's page has under its table."""
    blocks = []
    for number, section in enumerate(sections_of(event), 1):
        if league := league_of(section):
            parts = league_parts(league_table(section, league), ranking(section))
            _, html = parts_of(parts)
            blocks += [_section_heading(source_of(section).section), within_section(number, html)]
    return "".join(blocks)


def rating_curves(months: Sequence[RatedMonth]) -> str:
    """The chart of a player's own ratings, from each month's list to the next."""
    curves: dict[str, list[CurvePoint]] = {}
    for row in months:
        first_day = date.fromisoformat(f"{row.month}-01")
        next_list = (first_day + timedelta(days=31)).replace(day=1)
        for day, rating in ((first_day, row.start), (next_list, row.rating)):
            if rating:
                curves.setdefault(row.time_control, []).append(CurvePoint(0, day, rating))
    return rating_chart(list(curves.items()), "Your rating on each list.") if curves else ""


def _copy_button(label: str, rows: Sequence[Sequence[object]], then: str, marks: str = "") -> str:
    """A button that holds these rows as the clipboard takes them: as a table, and as text."""
    body = "".join(f"<tr>{''.join(_copied(cell, marks) for cell in row)}</tr>" for row in rows)
    html = f'<meta charset="utf-8"><table xmlns:x="{_EXCELS_MARKS}">{body}</table>'
    text = csv_of(rows, separator="\t")
    return (
        f'<button type="button" data-html="{escape(html)}" data-text="{escape(text)}" '
        f'data-then="{escape(then)}">{label}</button>'
    )


def _copied(cell: object, marks: str) -> str:
    """A cell that is marked as a number or as text, in Calc's way and in Excel's.

    Unmarked, 4.5 may become a date, and a name a formula.
    """
    if isinstance(cell, int | float):
        number = cells.shown(round(cell, 3))
        as_number = f'sdval="{number}" sdnum="1033;" x:num="{number}" align="center"'
        return f"<td {as_number} {marks}>{number}</td>"
    text = "" if cell is None else escape(str(cell))
    return f'<td sdnum="1033;0;@" style="mso-number-format:\'\\@\'" {marks}>{text}</td>'


def paired_from(event: Tournament, pairings: Sequence[Pairing], file: str) -> str:
    """What a pairing rests on, so that a result or a withdrawal that is not saved shows."""
    results = counted(sum(game.result.is_finished_game for game in event.games), "result")
    played = schedule.rounds_played(event)
    roster = roster_of(event)
    round_of = {section_key(section_of(board)): board.round for board in pairings}
    reasons = {
        index: game.result.value if game.result.is_bye else "paired already"
        for game in event.games
        for index in roster.indexes(game)
        if game.round == round_of.get(section_key(event.players[index].section), pairings[0].round)
    }
    left_out = [
        f"{player.name} ({reasons.get(index, 'withdrawn')})"
        for index, player in enumerate(event.players)
        if player.withdrawn or index in reasons
    ]
    lines = [
        f"Paired from {file}.",
        f"It holds {counted(len(event.players), 'player')} and {results}"
        + (f", up to round {played}." if played else "."),
        f"Left out: {'; '.join(left_out)}." if left_out else "Nobody is left out.",
    ]
    unsaved = "Only what is saved counts. If you have typed since, save and press Next round again."
    return f'<div class="source">{"<br>".join(map(escape, lines))}<small>{unsaved}</small></div>'


def next_round(event: Tournament, pairings: Sequence[Pairing]) -> str:
    """Each section's buttons, boards and players from A to Z. The boards are numbered through."""
    then = (
        "Copied. On Games, click the first empty cell under Round, and paste. "
        "If you are asked about options, press OK."
    )
    parts, first_board = [], 1
    for section in sections_of(event):
        own = boards_of(section, pairings)
        number, name = own[0].round, section_of(own[0])
        games = [game for game in with_round(section, own).games if game.round == number]
        games.sort(key=lambda game: game.result.is_bye)
        boards = dict(enumerate(games, first_board))
        first_board += sum(not game.result.is_bye for game in games)
        copy = _copy_button("Copy for Games", _rows_for_games(section, own), then, _YELLOW)
        of_index = escape(f"{name}, round {number}" if name else f"Round {number}")
        parts += [
            _section_heading(name),
            f'<p class="buttons">{copy}{_PRINT.format("Print for the wall")}</p>'
            f'<div class="wall"><div class="boards">{_boards(section, boards)}</div>'
            f'<div class="index"><h3>{of_index}, from A to Z</h3>',
            f"{_index(section, boards)}</div></div>",
        ]
    return "".join(parts)


def _rows_for_games(event: Tournament, pairings: Sequence[Pairing]) -> list[list[object]]:
    """Round, White and Black. With the bye under Black, Result keeps its format and its list."""
    listed = {cells.plain(player.name) for player in event.players}
    nobody = next(word for word in ("bye", *FREE_ROUND) if word not in listed)
    return [[board.round, board.white, board.black or nobody] for board in pairings]


def _names(event: Tournament) -> list[str]:
    roster = roster_of(event)
    return [
        f"{player.name} (No {player.no})" if roster.has_namesake(player) else player.name
        for player in event.players
    ]


def _boards(event: Tournament, games: Mapping[int, Game]) -> str:
    name = _names(event)
    points = [cells.shown(card.points / 100) for card in cards(event)]
    rows = []
    for board, game in games.items():
        seats = roster_of(event).indexes(game)
        white = [name[seats[0]], points[seats[0]]]
        if game.result.is_bye:
            rows.append(["", *white, game.result.value, "", ""])
        else:
            rows.append([str(board), *white, "", name[seats[1]], points[seats[1]]])
    headings = ("Board", "White", "Pts", "Result", "Black", "Pts")
    return _plain_table(headings, ("", "words", "", "result", "words", ""), rows)


def _index(event: Tournament, games: Mapping[int, Game]) -> str:
    name = _names(event)
    rows = []
    for board, game in games.items():
        seats = [name[index] for index in roster_of(event).indexes(game)]
        if game.result.is_bye:
            rows.append([seats[0], "", "", game.result.value])
        else:
            white, black = seats
            rows += [[white, str(board), "White", black], [black, str(board), "Black", white]]
    rows.sort(key=lambda row: names.key(names.unaccented(row[0])))
    headings = ("Name", "Board", "Colour", "Opponent")
    return _plain_table(headings, ("words", "", "words", "words"), rows)


def _plain_table(headings: Sequence[str], classes: Sequence[str], rows: list[list[str]]) -> str:
    columns = zip(headings, zip(*rows, strict=True), classes, strict=True)
    return table_of([HtmlColumn(heading, texts, kind.split()) for heading, texts, kind in columns])
