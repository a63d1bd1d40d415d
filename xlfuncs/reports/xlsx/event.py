"""The report as a workbook: values only, through openpyxl."""

import re
import zlib
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.worksheet import Worksheet

from xlfuncs.errors import InputError, Kind, switch
from xlfuncs.figures.norms import norms_from
from xlfuncs.figures.teams import players_by_board, players_by_team
from xlfuncs.reports.contents import Congress, Report
from xlfuncs.reports.matches import fixtures
from xlfuncs.reports.xlsx import sheets, teams
from xlfuncs.reports.xlsx.charts import chart_sheet
from xlfuncs.reports.xlsx.sheet_writer import (
    SheetWriter,
    content_of,
    empty_book,
    mend_links,
    remove_sheet,
)


def report_workbook(congress: Congress, prefix: str) -> bytes:
    """The file of a workbook that holds only the report."""
    book = empty_book()
    add_report(congress, book, prefix)
    return content_of(book)


def add_report(congress: Congress, book: Workbook, prefix: str, force: bool = False) -> None:
    """Add the sheets of each section. Where there are several, its name begins their titles."""
    if not isinstance(book, Workbook) or book.read_only or book.write_only:
        raise InputError("the report needs a path, or an openpyxl Workbook in its normal mode")
    check_prefix(prefix)
    prefixes = [prefix]
    if len(congress.reports) > 1:
        start = "" if prefix == "Report" else f"{prefix} "
        prefixes = _as_prefixes([start + name for name in congress.reports])
    if not force:
        for own in prefixes:
            check_titles_are_free(book, own)
    mend_links(book)
    for own, report in zip(prefixes, congress.reports.values(), strict=True):
        _add_sheets(report, book, own)


def _as_prefixes(names: Sequence[str]) -> list[str]:
    """The names as a title can have them, with numbers if they would then be alike."""
    plain = [re.sub(f"[{re.escape(_NOT_IN_A_TITLE)}']", "", name) for name in names]
    prefixes = [name[:_LONGEST_PREFIX].strip() for name in plain]
    if all(prefixes) and len({prefix.casefold() for prefix in prefixes}) == len(prefixes):
        return prefixes
    return [f"{number} {name}"[:_LONGEST_PREFIX].strip() for number, name in enumerate(plain, 1)]


def _add_sheets(report: Report, book: Workbook, prefix: str) -> None:
    """Add one section's sheets, in place of those of an earlier report of that prefix."""
    spare = set(_SUBJECTS)

    def new_sheet(subject: str, *, landscape: bool = False) -> SheetWriter:
        spare.remove(subject)
        return SheetWriter(book, f"{prefix} {subject}", landscape=landscape)

    if league := report.league:
        teams.table_sheet(new_sheet("Teams", landscape=True), report, league)
        teams.grid_sheet(new_sheet("Crosstable", landscape=True), report, league)
        teams.matches_sheet(new_sheet("Matches"), report, league)
        if fixtures(league):
            teams.fixtures_sheet(new_sheet("Fixtures"), report, league)
        by_team = players_by_team(report.ranking, league)
        by_board = players_by_board(report.ranking, league)
        teams.players_sheet(new_sheet("Line-ups"), report, by_team, "team")
        teams.players_sheet(new_sheet("Boards"), report, by_board, "board")
    sheets.standings_sheet(new_sheet("Standings", landscape=True), report, prefix)
    if not league:
        sheets.crosstable_sheet(new_sheet("Crosstable", landscape=True), report)
    if report.team_totals:
        teams.totals_sheet(new_sheet("Teams"), report, report.team_totals)
    sheets.games_sheet(new_sheet("Games"), report)
    if norms := norms_from(report.ranking):
        sheets.norms_sheet(new_sheet("Norms", landscape=True), report, norms)
    chart_sheet(new_sheet("Chart"), report)
    sheets.notes_sheet(new_sheet("Notes"), report)
    if report.rounds:
        sheets.pairings_sheet(new_sheet("Pairings"), report)
    if report.prizes:
        sheets.prizes_sheet(new_sheet("Prizes"), report, report.prizes)
    for subject in spare:
        remove_sheet(book, f"{prefix} {subject}")
    seal_sheets(book, prefix)


# In a script's workbook, a report replaces only the unchanged sheets of an earlier one.
#
# Each sheet has a hidden name that holds a checksum of its values. Spreadsheet programs keep it.

#: What follows the prefix in the titles of a report's sheets.
_SUBJECTS = (
    *("Standings", "Crosstable", "Games", "Norms", "Chart", "Notes", "Pairings", "Prizes"),
    *("Teams", "Matches", "Fixtures", "Line-ups", "Boards"),
)
#: Excel takes titles of up to 31 characters, without these signs.
_LONGEST_PREFIX = 31 - max(len(f" {subject}") for subject in _SUBJECTS)
_NOT_IN_A_TITLE = "[]:*?/\\"
_SEAL = "xlfuncs_checksum"


def check_prefix(prefix: object) -> None:
    """Raise unless the title of a sheet can begin with this."""
    if not (
        isinstance(prefix, str)
        and 0 < len(prefix) <= _LONGEST_PREFIX
        and prefix.isprintable()
        and prefix == prefix.strip(" '")
        and set(prefix).isdisjoint(_NOT_IN_A_TITLE)
    ):
        raise InputError(
            f"prefix: {prefix!r} cannot begin a sheet's title. Give up to {_LONGEST_PREFIX} "
            f"characters, with none of {_NOT_IN_A_TITLE} and no space or apostrophe at either end"
        )


def check_titles_are_free(book: Workbook, prefix: str) -> None:
    """Raise if a report with this prefix would replace or remove anything that a user has made."""
    for title in _report_titles(book, prefix):
        sheet = book[title]
        seal = sheet.defined_names.get(_SEAL) if isinstance(sheet, Worksheet) else None
        if seal is None or seal.value != _checksum(sheet):
            raise InputError(
                f"the sheet {title} is not as xlfuncs wrote it, and would be lost. Rename it, give "
                f"the report another prefix, or replace it with {switch('force')}",
                kind=Kind.FILE_IN_THE_WAY,
            )


def seal_sheets(book: Workbook, prefix: str) -> None:
    """Give each sheet of the report its checksum."""
    for title in _report_titles(book, prefix):
        sheet = book[title]
        sheet.defined_names.add(DefinedName(_SEAL, hidden=True, attr_text=_checksum(sheet)))


def _report_titles(book: Workbook, prefix: str) -> list[str]:
    wanted = {f"{prefix} {subject}".casefold() for subject in _SUBJECTS}
    return [title for title in book.sheetnames if title.casefold() in wanted]


def _checksum(sheet: Worksheet) -> str:
    """A number from the sheet's values and comments, which saving it anew does not change."""
    # Asking the sheet for its rows would create every cell up to the last styled one.
    cells = sorted(sheet._cells.items())
    filled = [
        (place, _as_saved(cell.value), bool(cell.comment))
        for place, cell in cells
        if cell.value not in (None, "") or cell.comment
    ]
    return str(zlib.crc32(repr(filled).encode()))


def _as_saved(value: object) -> str:
    """A spreadsheet keeps 15 digits of a number, and does not tell 1 from 1.0."""
    return f"{value + 0.0:.9g}" if isinstance(value, int | float) else str(value)
