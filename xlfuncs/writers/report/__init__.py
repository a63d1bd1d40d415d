"""The report: values only, through openpyxl."""

import zipfile
from io import BytesIO
from pathlib import Path

from openpyxl import Workbook

from xlfuncs.errors import InputError
from xlfuncs.readers import workbook_format
from xlfuncs.tournament.norms import norms
from xlfuncs.tournament.ranking import Ranking
from xlfuncs.tournament.standings import Standings
from xlfuncs.writers import method, output
from xlfuncs.writers.report import chart, sheets
from xlfuncs.writers.report.page import Page, remove_sheet

_NORMS = "Report Norms"


def save(ranked: Ranking, table: Standings, path: Path) -> None:
    if _is_tournament_workbook(path):
        raise InputError(f"{path}: this is a tournament workbook. Give the report another name")
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "xlfuncs"
    add_sheets(ranked, table, book)
    content = BytesIO()
    book.save(content)
    output.write_whole(path, content.getvalue())


def add_sheets(ranked: Ranking, table: Standings, book: Workbook) -> None:
    if not isinstance(book, Workbook) or book.read_only or book.write_only:
        raise InputError("the report needs a path, or an openpyxl Workbook in its normal mode")
    event = ranked.event
    sheets.standings_sheet(Page(book, "Report Standings", landscape=True), ranked, table)
    sheets.crosstable_sheet(Page(book, "Report Crosstable", landscape=True), ranked, table)
    sheets.games_sheet(Page(book, "Report Games"), ranked, table)
    if found := norms(ranked):
        sheets.norms_sheet(Page(book, _NORMS, landscape=True), event, found)
    else:
        remove_sheet(book, _NORMS)
    chart.chart_sheet(Page(book, "Report Chart"), event, table)
    sheets.notes_sheet(Page(book, "Report Notes"), event, method.described(ranked), table.notes)


def _is_tournament_workbook(path: Path) -> bool:
    """Whether a report at this path would take the place of someone's typed results."""
    try:
        with zipfile.ZipFile(path) as archive:
            return f'name="{workbook_format.SHEET}"'.encode() in archive.read("xl/workbook.xml")
    except (OSError, KeyError, zipfile.BadZipFile):
        return False
