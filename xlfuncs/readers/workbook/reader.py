"""The events in a workbook: one of ours, or a club's own."""

from functools import partial

from xlfuncs.errors import InputError, Kind, advice
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.event_tables import OUR_GAMES, PLAYERS, read_settings, read_tables
from xlfuncs.parser.table import FoundTable, TableKind
from xlfuncs.readers.choice import EventInFile
from xlfuncs.readers.club.workbook import club_events_in
from xlfuncs.readers.input_file import OwnHeadings
from xlfuncs.readers.workbook import typed_sheets
from xlfuncs.readers.workbook.sheets import (
    FORMAT_SHEET,
    Sheets,
    format_version,
)
from xlfuncs.values import headings


def events_on(book: Sheets, own_headings: OwnHeadings) -> list[EventInFile]:
    book.own_headings = own_headings
    if FORMAT_SHEET in book.titles and (ours := _our_event(book, format_version(book))):
        return [ours]
    if FORMAT_SHEET in book.titles and "My games" in book.titles:
        cure = advice("Read it with the command monthly", in_browser="Press My rating")
        raise InputError(
            f"this is one player's own log, and no event. {cure}", book.name, Kind.FILE
        )
    return club_events_in(book)


# The event in a workbook of ours. What was typed is read as strictly as the sheet reads it.

#: The sheets that only show figures or help. A club's own sheet might have one of these titles.
_SHOWN = ("start", "pairings", "crosstable", "next round", "list")


def _our_event(book: Sheets, version: float) -> EventInFile | None:
    """The event, unless the table of games has been taken out."""
    if typed_sheets.titled(book, "cards") and not typed_sheets.titled(book, "games"):
        return None  # A league's workbook is read as a club's own is.
    games = _table(book, OUR_GAMES, "games")
    return EventInFile(partial(_read, book=book, games=games, version=version)) if games else None


def _read(draft: Draft, book: Sheets, games: FoundTable, version: float) -> None:
    players = _table(book, PLAYERS, "tournament", "players")
    tables = [games, players] if players else [games]
    # In an earlier format, a column Board is the user's own.
    figures = headings.OF_OUR_WORKBOOK + (headings.OF_OUR_GAMES if version >= 3 else ())
    typed_sheets.solve(draft, book, games, figures)
    if players:
        typed_sheets.solve(draft, book, players, headings.OF_OUR_WORKBOOK)
        read_settings(draft, typed_sheets.settings_above(draft, book, players))
    for title in typed_sheets.titled(book, "settings"):
        read_settings(draft, typed_sheets.setting_rows(draft, book, title))
    read_tables(draft, players, games)
    read = [*(table.title for table in tables), *typed_sheets.titled(book, "settings", *_SHOWN)]
    typed_sheets.read_prizes_and_account(draft, book, read)


def _table(book: Sheets, kind: TableKind, *usual_titles: str) -> FoundTable | None:
    """The table on the sheet with its usual title, or else on the one that it was renamed to."""
    usual = typed_sheets.titled(book, *usual_titles)
    shown = typed_sheets.titled(book, *_SHOWN)
    tables = typed_sheets.tables_on(book, usual, kind)
    if not tables:
        others = [title for title in book.titles if title not in shown]
        inputs = [title for title in others if typed_sheets.may_be_input(book, title)]
        tables = typed_sheets.tables_on(book, inputs, kind)
    table = typed_sheets.only_table(book, tables, usual_titles[0].title())
    if table is None:
        typed_sheets.refuse_broken_table(book, usual, kind)
    return table
