"""The report as a workbook: values only, through openpyxl."""

from openpyxl import Workbook

from xlfuncs.errors import InputError
from xlfuncs.figures.norms import norms_from
from xlfuncs.writers.contents import Report
from xlfuncs.writers.links import mend_links
from xlfuncs.writers.report import sheets
from xlfuncs.writers.report.performance_chart import chart_sheet
from xlfuncs.writers.report.replacing import check_prefix, check_titles_are_free, seal_sheets
from xlfuncs.writers.report.sheet_writer import SheetWriter, content_of, empty_book, remove_sheet


def content(report: Report, prefix: str) -> bytes:
    """The file of a workbook that holds only the report."""
    book = empty_book()
    add_sheets(report, book, prefix)
    return content_of(book)


def add_sheets(report: Report, book: Workbook, prefix: str, force: bool = False) -> None:
    """Add the report's sheets to a workbook, or replace those of an earlier one of that prefix."""
    if not isinstance(book, Workbook) or book.read_only or book.write_only:
        raise InputError("the report needs a path, or an openpyxl Workbook in its normal mode")
    check_prefix(prefix)
    if not force:
        check_titles_are_free(book, prefix)
    mend_links(book)

    def new_sheet(subject: str, *, landscape: bool = False) -> SheetWriter:
        return SheetWriter(book, f"{prefix} {subject}", landscape=landscape)

    sheets.standings_sheet(new_sheet("Standings", landscape=True), report, prefix)
    sheets.crosstable_sheet(new_sheet("Crosstable", landscape=True), report)
    sheets.games_sheet(new_sheet("Games"), report)
    if norms := norms_from(report.ranking):
        sheets.norms_sheet(new_sheet("Norms", landscape=True), report, norms)
    else:
        remove_sheet(book, f"{prefix} Norms")
    chart_sheet(new_sheet("Chart"), report)
    sheets.notes_sheet(new_sheet("Notes"), report)
    if report.rounds:
        sheets.pairings_sheet(new_sheet("Pairings"), report)
    else:
        remove_sheet(book, f"{prefix} Pairings")
    if report.prizes:
        sheets.prizes_sheet(new_sheet("Prizes"), report, report.prizes)
    else:
        remove_sheet(book, f"{prefix} Prizes")
    seal_sheets(book, prefix)
