"""The report as a workbook: values only, through openpyxl."""

from openpyxl import Workbook

from xlfuncs.figures.norms import norms_from
from xlfuncs.figures.teams import players_by_board, players_by_team
from xlfuncs.reports.contents import Congress, Report
from xlfuncs.reports.matches import fixtures
from xlfuncs.reports.xlsx import sheets, teams
from xlfuncs.reports.xlsx.charts import chart_sheet
from xlfuncs.reports.xlsx.report_sheets import OF_AN_EVENT, ReportSheets, as_prefixes, check_prefix


def add_event(congress: Congress, book: Workbook, prefix: str, force: bool) -> None:
    """Add the sheets of each section. Where there are several, its name begins their titles."""
    check_prefix(prefix)
    prefixes = [prefix]
    if len(congress.reports) > 1:
        start = "" if prefix == "Report" else f"{prefix} "
        prefixes = as_prefixes([start + name for name in congress.reports])
    checked = [ReportSheets(book, own, OF_AN_EVENT, force) for own in prefixes]
    for report, own_sheets in zip(congress.reports.values(), checked, strict=True):
        _add_section(report, own_sheets)


def _add_section(report: Report, own_sheets: ReportSheets) -> None:
    new_sheet, prefix = own_sheets.new, own_sheets.prefix
    if league := report.league:
        teams.table_sheet(new_sheet("Teams", landscape=True), report, league)
        teams.grid_sheet(new_sheet("Crosstable", landscape=True), report, league)
        teams.matches_sheet(new_sheet("Matches"), report, league)
        if fixtures(league):
            teams.fixtures_sheet(new_sheet("Fixtures"), report, league)
        by_team = players_by_team(report.ranking, league)
        by_board = players_by_board(report.ranking)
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
    own_sheets.finish()
