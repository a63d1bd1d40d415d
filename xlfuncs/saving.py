"""The calls that write. The workbooks need a library each, so they load on first use."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, cast

from xlfuncs import output
from xlfuncs.club.rating_list import ListedPlayer, Replayed
from xlfuncs.club.series import SeriesRow, SeriesTable
from xlfuncs.errors import InputError, Kind, Note, advice, notes_of, option
from xlfuncs.figures.ranking import ranking
from xlfuncs.figures.standings import notes_on
from xlfuncs.figures.tables import Table, notes_by_section, working_of
from xlfuncs.output import REPORT, WORKBOOK, Output
from xlfuncs.readers.input_file import PathOrStream
from xlfuncs.reports.contents import Congress, congress_of, warnings_of
from xlfuncs.reports.html.event import event_page
from xlfuncs.reports.html.season import ratings_page, series_page
from xlfuncs.reports.rating_file import file_for_rating
from xlfuncs.reports.rating_month import part_to_rate
from xlfuncs.tournament.model import Tournament, check_is_tournament, league_of, source_of
from xlfuncs.tournament.sections import check_is_one_section

if TYPE_CHECKING:
    from openpyxl import Workbook
    from openpyxl.worksheet.worksheet import Worksheet

#: The endings of a report's name.
REPORT_SUFFIXES = (".xlsx", ".html", ".trf")


#: What a report is made from: the sections of an event, a rating list, or a series.
Subject = Sequence[Tournament] | Replayed | SeriesTable
#: The same, with the events' figures worked out.
Contents = Congress | Replayed | SeriesTable


def write_report(
    event: Tournament | Sequence[Tournament] | Table[ListedPlayer] | Table[SeriesRow],
    target: "PathOrStream | Workbook",
    prefix: str = "Report",
    *,
    force: bool = False,
    month: object = None,
) -> None:
    """Write the report to an .xlsx, .html or .trf file, or add its sheets to an openpyxl Workbook.

    It is of an event, of a list of events as sections, or of what `rating_list` or `series` gives.
    Each sheet's title begins with `prefix`, so reports with different ones can share a workbook.
    Only an earlier report with that prefix is replaced, and only if nobody has changed it. With
    `force`, whatever is in its way is replaced. A binary stream gets a workbook, unless its `name`
    asks for another kind.

    A .trf file of an event of over 30 days needs a `month`, such as "2026-10", or "all".
    """
    subject = _subject_of(event)
    if isinstance(target, str | os.PathLike):
        suffix = output.suffix_of(Path(target), *REPORT_SUFFIXES)
        output.save(report_file(subject, suffix, prefix, month), target, force)
    elif hasattr(target, "write"):
        named = Path(str(getattr(target, "name", ""))).suffix.lower()
        suffix = named if named in REPORT_SUFFIXES else ".xlsx"
        output.save(report_file(subject, suffix, prefix, month), cast(IO[bytes], target))
    else:
        _check_has_no_month(month)
        _add_sheets(_contents_of(subject), target, prefix, force)


def _subject_of(given: Any) -> Subject:
    if not isinstance(given, Table):
        events = list(given) if isinstance(given, list | tuple) and given else [given]
        for event in events:
            check_is_tournament(event)
        return events
    season = working_of(given)
    if not isinstance(season, Replayed | SeriesTable):
        raise InputError(
            "a report is of an event, or of a whole rating list or series. For this table, use "
            "write_table"
        )
    return season


def _contents_of(subject: Subject) -> Contents:
    return subject if isinstance(subject, Replayed | SeriesTable) else congress_of(subject)


def report_file(
    subject: Subject, suffix: str, prefix: str = "Report", month: object = None
) -> Output:
    """The kind of report that a name with this ending asks for."""
    if suffix == ".trf":
        return _rating_file(subject, month)
    _check_has_no_month(month)
    contents = _contents_of(subject)
    if isinstance(contents, Congress):
        kind, notes = REPORT, _notes_on(contents)
    elif isinstance(contents, SeriesTable):
        kind, notes = "series", []
    else:
        kind, notes = "rating list", [] if suffix == ".html" else [_for_the_secretary()]
    if suffix == ".html":
        return output.sealed(kind, _page(contents), notes)
    from xlfuncs.reports.xlsx.sheet_writer import content_of, empty_book

    book = empty_book()
    _add_sheets(contents, book, prefix, force=False)
    kind = kind if prefix == "Report" else f"{prefix} {kind}"
    return output.sealed(kind, content_of(book), notes)


def _page(contents: Contents) -> bytes:
    if isinstance(contents, Congress):
        return event_page(contents)
    return series_page(contents) if isinstance(contents, SeriesTable) else ratings_page(contents)


def _add_sheets(contents: Contents, book: "Workbook", prefix: str, force: bool) -> None:
    from xlfuncs.reports.xlsx.event import add_event
    from xlfuncs.reports.xlsx.season import add_list, add_series

    if isinstance(contents, Congress):
        add_event(contents, book, prefix, force)
    elif isinstance(contents, SeriesTable):
        add_series(contents, book, prefix, force)
    else:
        add_list(contents, book, prefix, force)


def _notes_on(congress: Congress) -> list[Note]:
    return notes_by_section(
        {
            name: [*report.event.notes, *warnings_of(report), *source_of(report.event).prizes.notes]
            for name, report in congress.reports.items()
        }
    )


def _for_the_secretary() -> Note:
    cure = advice("write the list as .html", in_browser="save the page")
    return Note(
        Kind.OUTPUT,
        "The workbook is the secretary's copy, which starts the next season and holds dates of "
        f"birth. For the public, {cure}.",
    )


def _rating_file(subject: Subject, month: object) -> Output:
    if isinstance(subject, Replayed | SeriesTable) or len(subject) > 1:
        raise InputError("a file for rating holds one event", kind=Kind.OUTPUT)
    (event,) = subject
    check_is_one_section(event, "a file for rating")
    if league_of(event):
        cause = "we do not write the rating officer's file for a team event"
        raise InputError(f"{cause}. The page and the report have its games", kind=Kind.OUTPUT)
    ranked = ranking(part_to_rate(event, month))
    rating_file = file_for_rating(ranked)
    return rating_file._replace(notes=[*ranked.event.notes, *notes_on(ranked), *rating_file.notes])


def _check_has_no_month(month: object) -> None:
    if month is not None:
        raise InputError(f"{option('month')} is for the rating officer's file, which ends in .trf")


def write_table(
    sheet: "Worksheet",
    table: Iterable[object],
    at: str = "A1",
    columns: Iterable[str] | Mapping[str, str] | None = None,
    styled: bool = True,
) -> str:
    """Put one of our tables into an openpyxl worksheet, and give its range, such as "A1:D12".

    `table` is what `standings`, `crosstable` or the like gives, some of its rows, or a DataFrame.
    `at` is the cell for its first heading. `columns` picks columns by heading, as in
    ["Name", "BH/C1"], and a mapping also renames them, as in {"Name": "Player"}.
    Unless `styled`, only the values are written. Text always stays text.
    """
    from xlfuncs.reports.xlsx import caller_table

    return caller_table.write(sheet, table, at, columns, styled)


def write_workbook(event: Tournament, target: PathOrStream, *, force: bool = False) -> list[str]:
    """Write the tournament workbook, filled with `event` and with room for more.

    Only an earlier such workbook is replaced, and only if nobody has changed it. With `force`, any
    file is. This gives the notes on what the workbook could not take from the event's file.
    """
    if isinstance(target, str | os.PathLike):  # Before the long work of making it.
        output.suffix_of(Path(target), ".xlsx")
        output.check_replaceable(Path(target), WORKBOOK, force)
    workbook = workbook_file(event)
    output.save(workbook, target, force)
    return list(workbook.notes)


def workbook_file(
    event: Tournament, players: int | None = None, games: int | None = None
) -> Output:
    """The workbook that holds `event`, with room for this many players and games."""
    from xlfuncs.workbook.book import tournament_workbook
    from xlfuncs.workbook.league import league_workbook

    check_is_one_section(event, "a workbook")
    if league := league_of(event):
        content, notes = league_workbook(event, league, players, games)
    else:
        content, notes = tournament_workbook(event, players, games)
    return output.sealed(WORKBOOK, content, notes_of(Kind.OUTPUT, notes))
