"""The events in a club's own workbook: tables of games, crosstables, or just a list of players."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from xlfuncs.errors import InputError
from xlfuncs.parser import accounting
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.event_tables import read_settings, read_stray_settings
from xlfuncs.parser.table import FoundTable
from xlfuncs.readers.choice import EventInFile
from xlfuncs.readers.club.games import round_of_sheet
from xlfuncs.readers.club.tables import CLUB_GAMES, CLUB_PLAYERS, club_event, teams_event
from xlfuncs.readers.club.text import player_list_in, shows_play, team_list_in
from xlfuncs.readers.crosstable import reader as crosstable
from xlfuncs.readers.crosstable.finding import PlacedRows, numbered
from xlfuncs.readers.input_file import our_report, unknown_format
from xlfuncs.readers.workbook import typed_sheets
from xlfuncs.readers.workbook.sheets import FORMAT_SHEET, Sheets
from xlfuncs.values.words import counted

_PLAYERS_TITLES = ("tournament", "players")
_RATED_PLAYERS = replace(CLUB_PLAYERS, essential=("name", "rating"))


def club_events_in(book: Sheets) -> list[EventInFile]:
    inputs = [title for title in book.titles if typed_sheets.may_be_input(book, title)]
    if games := typed_sheets.tables_on(book, inputs, CLUB_GAMES):
        return _events_of_games(book, games, _player_list(book, inputs, games))
    typed_sheets.refuse_broken_table(book, typed_sheets.titled(book, "games"), CLUB_GAMES)
    has_several = len(book.titles) > 1
    sheets = {
        title: numbered(book.with_results(title), book.place(title), title if has_several else "")
        for title in book.titles
        if not typed_sheets.is_of_a_report(book, title)
    }
    if crosstables := _crosstables(book, sheets):
        return crosstables
    if len(sheets) < len(book.titles) and not typed_sheets.titled(book, "players"):
        raise our_report(book.name)
    return [_list_alone(book, sheets)]


def _events_of_games(
    book: Sheets, games: Sequence[FoundTable], players: FoundTable | None
) -> list[EventInFile]:
    """A sheet for each round is one event. Others are one each, and Games is the usual one."""
    usual = [table for table in games if table.title in typed_sheets.titled(book, "games")]
    rounds = [table for table in games if round_of_sheet(table) and table not in usual]
    starts = {round_of_sheet(table)["round"] for table in rounds}
    if len(starts) < len(rounds):
        rounds = []  # Sections, which each start with round 1.
    groups = [[table] for table in games if table not in rounds]
    if rounds:
        groups.append(rounds)
    if len(groups) == 1:
        return [_event(book, players, groups[0], games)]

    def to_pick(group: Sequence[FoundTable]) -> EventInFile:
        title = group[0].title if len(group) == 1 else "The rounds"
        played = sum("black" in row.record for table in group for row in table.body())
        event = _event(book, players, group, games)
        return replace(event, title=title, size=counted(played, "game"), parts=())

    events = [to_pick(group) for group in groups]
    if not usual:
        return events
    # Games is read unless another is picked.
    return [replace(_event(book, players, usual[:1], usual[:1]), parts=events)]


def _event(
    book: Sheets,
    players: FoundTable | None,
    games: Sequence[FoundTable],
    accounted: Sequence[FoundTable],
) -> EventInFile:
    """The event in these tables. The sheets of `accounted` were read or offered: no note."""

    def prepare(draft: Draft) -> None:
        for table in (*games, players) if players else games:
            typed_sheets.solve(draft, book, table)
        if players:
            read_settings(draft, typed_sheets.settings_above(draft, book, players))
        settings = typed_sheets.titled(book, "settings")
        for title in settings:
            read = read_settings if FORMAT_SHEET in book.titles else read_stray_settings
            read(draft, typed_sheets.setting_rows(draft, book, title))
        titles = [table.title for table in (*accounted, players) if table]
        typed_sheets.read_prizes_and_account(draft, book, [*titles, *settings])

    return club_event(players, games, prepare)


def _player_list(
    book: Sheets, inputs: Sequence[str], games: Sequence[FoundTable]
) -> FoundTable | None:
    """The list on the sheet Players, or else the only one with ratings."""
    usual = typed_sheets.titled(book, *_PLAYERS_TITLES)
    # Games under two headings Name are no list.
    with_two_names = [
        table.title
        for table in games
        if len(CLUB_PLAYERS.columns(table.rows[table.header]).get("name", ())) > 1
    ]
    others = [title for title in inputs if title not in with_two_names]
    tables = typed_sheets.tables_on(
        book, [title for title in usual if title in others], CLUB_PLAYERS
    )
    if not tables:
        tables = typed_sheets.tables_on(book, others, _RATED_PLAYERS)
        tables = [table for table in tables if not shows_play(table)] or tables
    if not tables:
        games_titles = [table.title for table in games]
        broken = [title for title in usual if title not in games_titles]
        # Going on without the player list would leave everyone unrated.
        typed_sheets.refuse_broken_table(book, broken, CLUB_PLAYERS)
    return typed_sheets.only_table(book, tables, "Players")


def _crosstables(book: Sheets, sheets: dict[str, PlacedRows]) -> list[EventInFile]:
    by_sheet = {title: crosstable.events([sheet]) for title, sheet in sheets.items()}
    read = [title for title, events in by_sheet.items() if events]
    return [_accounted_for(event, book, read) for events in by_sheet.values() for event in events]


def _accounted_for(event: EventInFile, book: Sheets, read: Sequence[str]) -> EventInFile:
    def read_into(draft: Draft) -> None:
        event.read_into(draft)
        typed_sheets.read_prizes_and_account(draft, book, read)

    return replace(event, read_into=read_into)


def _list_alone(book: Sheets, sheets: dict[str, PlacedRows]) -> EventInFile:
    """The list of players on its usual sheet or the first, unless games would be lost."""
    for title, sheet in sheets.items():
        if typed_sheets.may_be_input(book, title) and accounting.holds_results(sheet.rows):
            cause, asks = accounting.table_not_found(CLUB_GAMES, sheet.rows)
            raise InputError(f"it holds results, but {cause}", book.place(title)).asking(asks)
    for title in [*typed_sheets.titled(book, "players"), *list(sheets)[:1]]:
        if players := player_list_in(sheets[title].rows, book.place(title)):
            prepare = partial(typed_sheets.read_prizes_and_account, book=book, read=[title])
            return club_event(players, [], prepare)
        if teams := team_list_in(sheets[title].rows, book.place(title)):
            return _accounted_for(teams_event(teams), book, [title])
    crosstable.refuse_lookalikes(sheets.values())
    first = next((sheet.rows for sheet in sheets.values()), [])
    cause, asks = accounting.table_not_found(CLUB_GAMES, first)
    raise unknown_format(book.name, f"no games: {cause}").asking(asks)
