"""The calls that write. The workbooks need a library each, so they load on first use."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import IO, TYPE_CHECKING, cast

from xlfuncs import output
from xlfuncs.club.rating_list import Replayed
from xlfuncs.club.series import SeriesTable
from xlfuncs.errors import InputError, Kind, Note, advice, notes_of, option
from xlfuncs.figures.ranking import ranking
from xlfuncs.figures.standings import notes_on
from xlfuncs.figures.tables import notes_by_section
from xlfuncs.output import REPORT, WORKBOOK, Output
from xlfuncs.readers.input_file import PathOrStream
from xlfuncs.reports.contents import congress_of, warnings_of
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


def write_report(
    event: Tournament,
    target: "PathOrStream | Workbook",
    prefix: str = "Report",
    *,
    force: bool = False,
    month: object = None,
) -> None:
    """Write the report to an .xlsx, .html or .trf file, or add its sheets to an openpyxl Workbook.

    Each sheet's title begins with `prefix`, so events with different ones can share a workbook.
    Only an earlier report with that prefix is replaced, and only if nobody has changed it. With
    `force`, whatever is in its way is replaced. A binary stream gets a workbook, unless its `name`
    asks for another kind.

    A .trf file of an event of over 30 days needs a `month`, such as "2026-10", or "all".
    """
    if isinstance(target, str | os.PathLike):
        suffix = output.suffix_of(Path(target), *REPORT_SUFFIXES)
        output.save(report_file([event], suffix, prefix, month), target, force)
    elif hasattr(target, "write"):
        named = Path(str(getattr(target, "name", ""))).suffix.lower()
        suffix = named if named in REPORT_SUFFIXES else ".xlsx"
        output.save(report_file([event], suffix, prefix, month), cast(IO[bytes], target))
    else:
        from xlfuncs.reports.xlsx.event import add_report

        _check_has_no_month(month)
        check_is_tournament(event)
        add_report(congress_of([event]), target, prefix, force)


def report_file(
    events: Sequence[Tournament], suffix: str, prefix: str = "Report", month: object = None
) -> Output:
    """The kind of report that a name with this ending asks for. Several events are sections."""
    for event in events:
        check_is_tournament(event)
    if suffix == ".trf":
        (event,) = events
        return _rating_file(event, month)
    _check_has_no_month(month)
    congress = congress_of(events)
    notes = notes_by_section(
        {
            name: [*report.event.notes, *warnings_of(report), *source_of(report.event).prizes.notes]
            for name, report in congress.reports.items()
        }
    )
    if suffix == ".html":
        return output.sealed(REPORT, event_page(congress), notes)
    from xlfuncs.reports.xlsx.event import report_workbook

    kind = REPORT if prefix == "Report" else f"{prefix} {REPORT}"
    return output.sealed(kind, report_workbook(congress, prefix), notes)


def _rating_file(event: Tournament, month: object) -> Output:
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


def list_file(season: Replayed, suffix: str) -> Output:
    """A rating list as a page for the public, or as a workbook for the secretary."""
    if suffix == ".html":
        return output.sealed("rating list", ratings_page(season))
    from xlfuncs.reports.xlsx.season import list_workbook

    note = (
        "The workbook is the secretary's copy, which starts the next season and holds dates of "
        f"birth. For the public, {advice('write the list as .html', in_browser='save the page')}."
    )
    return output.sealed("rating list", list_workbook(season), [Note(Kind.OUTPUT, note)])


def series_file(table: SeriesTable, suffix: str) -> Output:
    """A series as a page or as a workbook."""
    if suffix == ".html":
        return output.sealed("series", series_page(table))
    from xlfuncs.reports.xlsx.season import series_workbook

    return output.sealed("series", series_workbook(table))


def write_table(
    sheet: "Worksheet",
    table: Iterable[object],
    at: str = "A1",
    columns: Iterable[str] | None = None,
    styled: bool = True,
) -> str:
    """Put one of our tables into an openpyxl worksheet, and give its range, such as "A1:D12".

    `table` is what `standings`, `crosstable` or the like gives, or some of its rows, and `at` is
    the cell for its first heading. `columns` picks columns by heading, as in ["Name", "BH/C1"].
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
