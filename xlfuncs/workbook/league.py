"""A league's workbook: match cards, players and settings to type into, and the add-in's table."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from xlsxwriter import Workbook

from xlfuncs import limits, look
from xlfuncs.errors import InputError, Kind
from xlfuncs.figures.league import TeamStanding, adjustments, league_table
from xlfuncs.figures.tables import as_cells, headings
from xlfuncs.reports.columns import looks_of
from xlfuncs.tournament.entries import Player
from xlfuncs.tournament.league import League
from xlfuncs.tournament.model import Tournament, players_at, roster_of, source_of
from xlfuncs.tournament.settings import MATCH_SETTINGS, SETTINGS
from xlfuncs.values import cells
from xlfuncs.values.words import some_of
from xlfuncs.workbook.carried import Carried
from xlfuncs.workbook.formulas.lookups import RESULT_CHOICES
from xlfuncs.workbook.formulas.notation import AddinTable, HiddenTable
from xlfuncs.workbook.formulas.working import Working
from xlfuncs.workbook.layout import SETTING_ROWS, TYPED_PLAYER_FIELDS, rows_for
from xlfuncs.workbook.page import Page, number, text
from xlfuncs.workbook.plain import addin_list, cells_of_a_list, typed_table
from xlfuncs.workbook.styles import Styles, written

_TOP = 4
_USUAL_BOARDS, _USUAL_PLAYERS, _USUAL_TEAMS = 2000, 500, 40
#: The table has room for so many tie-breaks, and a column Section.
_FURTHER_COLUMNS = 7
_CARDS = {
    "Round": number(7.5, "center"),
    "Date": look.Column(11.5, look.DATE, "center"),
    "Home team": text(18),
    "Away team": text(18),
    "Board": number(7, "center"),
    "Home colour": text(13, "center"),
    "Home player": text(22),
    "Home rating": number(12.5),
    "Result": text(10, "center"),
    "Away player": text(22),
    "Away rating": number(12.5),
    "Rated": text(8, "center"),
}
_USUAL_FIELDS = ("name", "rating", "k", "born", "fide_id")
_USUAL_SETTINGS = ("event", "system", "time_control", *MATCH_SETTINGS)


def league_workbook(
    event: Tournament, league: League, players: int | None, games: int | None
) -> tuple[bytes, list[str]]:
    """The workbook that holds these matches, and the notes on where it is not as their file."""
    listed, settings = _listed(event), _with_all_penalties(event, league)
    cards = list(_card_rows(event, league, has_list=bool(listed)))
    boards = rows_for("games", games, len(cards), len(cards) + _USUAL_BOARDS, limits.GAMES)
    room = rows_for("players", players, len(listed), len(listed) + _USUAL_PLAYERS, limits.PLAYERS)
    stored = as_cells(league_table(event, league).rows)
    looks = looks_of(TeamStanding)
    columns = {field: looks[field] for field in headings(TeamStanding)}

    def fill(book: Workbook) -> None:
        working = _working(boards, room, max(_USUAL_TEAMS, len(league.teams)), len(columns))
        page = partial(Page, Styles(book), working)
        _cards(page("Cards", landscape=True), cards, boards)
        addin_list(page("Standings", landscape=True), "Table", columns, stored, _FURTHER_COLUMNS)
        _players(page("Players"), listed)
        _settings(page("Settings", landscape=True), settings)
        working.write(book)

    return written(fill), [*_what_it_cannot_say(event), *Carried(event).notes()]


def _working(boards: int, players: int, teams: int, columns: int) -> Working:
    # From row 1, so that a message names a row as the sheet numbers it.
    places = {
        "Cards.all": f"Cards!$A$1:$P${_TOP + boards}",
        "Cards.columns": "Cards!$A:$P",
        "Players.all": f"Players!$A$1:$Z${_TOP + players}",
        "Players.columns": "Players!$A:$Z",
        "Settings.all": f"Settings!$A$1:$B${SETTING_ROWS}",
    }
    formula = "TEAMSTANDINGS([Players.all], [Cards.all], [Settings.all])"
    tables = [
        cells_of_a_list("table", "Cards", "Teams"),
        HiddenTable("list", "The rows of the table.", rows=teams),
        RESULT_CHOICES,
    ]
    call = AddinTable("list", "The league's table.", formula, teams + 1, columns + _FURTHER_COLUMNS)
    return Working(tables, [call], places, "copy your entries into a new league.xlsx")


def _fields_of(player: Player) -> set[str]:
    return {name for name in TYPED_PLAYER_FIELDS if getattr(player, name)} - {"no", "team"}


def _listed(event: Tournament) -> list[Player]:
    """The players, unless the cards can say all that is known of them."""
    roster = roster_of(event)
    playing = {index for game in event.games for index in roster.indexes(game)}
    needs_a_list = len(playing) < len(event.players) or any(
        roster.has_namesake(player) or _fields_of(player) - {"name", "rating"}
        for player in event.players
    )
    return list(event.players) if needs_a_list else []


def _card_rows(event: Tournament, league: League, has_list: bool) -> Iterator[list[object]]:
    roster = roster_of(event)

    def side(name: str | None, player: Player | None) -> list[object]:
        if player and has_list:
            return [player.no if roster.has_namesake(player) else name, None]
        return [name, player.rating if player else None]

    for match in league.matches:
        for board in match.boards:
            home, away = map(side, board.shown_names, players_at(event, board))
            day = board.game.date if board.game and board.game.date else match.date
            where = [match.round, day, *match.teams, board.number, board.first_colour]
            rated = "no" if board.game and not board.game.rated else None
            yield [*where, *home, board.result.value or None, *away, rated]
    for bye in league.byes:
        yield [bye.round, bye.date, bye.team, *[None] * 5, bye.result.value]


def _heading(page: Page, title: str, hint: str, last: str) -> None:
    page.sheet.write_string("A1", title, page.styles.title)
    page.hint(f"A2:{last}2", hint)
    page.sheet.set_row(1, 48, page.styles.of())
    page.sheet.set_row(2, 6, page.styles.of())
    page.sheet.freeze_panes(_TOP, 0)


def _cards(page: Page, rows: list[list[object]], room: int) -> None:
    typed_table(page, _TOP, _CARDS, rows)
    hint = (
        "Type a row for each board, with a Round or a Date. The match need only stand beside its "
        "first board. The result reads home first, whatever the colours: 1-0, draw or 0-1. For an "
        "empty board, type Default as the player. For a team's bye, type only the Home team, and "
        "bye as the result. Home colour may stay empty. Type no under Rated if a game is not rated."
    )
    _heading(page, "Match cards", hint, "L")
    page.choices(f"F{_TOP + 1}:F{_TOP + room}", ["white", "black"])
    page.choices(f"I{_TOP + 1}:I{_TOP + room}", "results.choice")
    page.cursor(_TOP + 1, 0)


def _players(page: Page, players: list[Player]) -> None:
    filled = {name for player in players for name in _fields_of(player)}
    if len({player.name for player in players}) < len(players):
        filled.add("no")
    fields = dict.fromkeys(
        [*_USUAL_FIELDS, *(name for name in TYPED_PLAYER_FIELDS if name in filled)]
    )
    columns = {TYPED_PLAYER_FIELDS[name].label: number(14) for name in fields} | {"Name": text(30)}
    rows = [[getattr(player, name) or None for name in fields] for player in players]
    typed_table(page, _TOP, columns, rows)
    hint = (
        "This sheet may stay empty: the cards then give the players and their ratings. If you "
        "list players here, list them all. Each name on a card is then checked against this list."
    )
    _heading(page, "Players and their ratings", hint, "E")


def _settings(page: Page, event: Tournament) -> None:
    sheet, styles = page.sheet, page.styles
    page.widths([18, look.fitting([event.event or ""], 34), 88])
    sheet.write_string("A1", "Settings", styles.title)
    stated = [name for name, field in SETTINGS.items() if getattr(event, name) != field.default]
    for row, name in enumerate(dict.fromkeys([*_USUAL_SETTINGS, *stated]), 3):
        field = SETTINGS[name]
        sheet.write_string(f"A{row}", field.label, styles.label)
        page.typed(row, 1, _as_typed(getattr(event, name)), text(0))
        sheet.write_string(f"C{row}", field.help, styles.hint)


def _as_typed(value: object) -> object:
    """A setting as it is typed. A list is one of points, or of teams with their penalties."""
    if not isinstance(value, tuple):
        return cells.shown(value) if isinstance(value, int | float) else value
    parts = (f"{part[0]}={part[1]:g}" if isinstance(part, tuple) else f"{part:g}" for part in value)
    return ",".join(parts) or None


def _with_all_penalties(event: Tournament, league: League) -> Tournament:
    """The event, with the match points that its file takes off among its Penalties."""
    added = adjustments(event, league)
    if teams := [team for team, (match, game) in added.items() if match > 0 or game]:
        raise InputError(
            "a workbook can only take match points off, and the file adds some, or changes game "
            f"points, for {some_of(teams)}. Make the table and the report from the file itself",
            source_of(event).file,
            Kind.OUTPUT,
        )
    penalties = tuple((team, abs(match) / 100) for team, (match, _) in added.items())
    return replace(event, penalties=penalties)


def _what_it_cannot_say(event: Tournament) -> Iterator[str]:
    source = source_of(event)
    if any(source.own.players.values()) or any(source.own.games.values()) or source.prizes:
        yield f"Prizes and columns of your own stay in {source.file or 'the old workbook'}."
