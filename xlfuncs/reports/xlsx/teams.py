"""The sheets of a report that show teams: their table, their matches and their players."""

from xlfuncs import look
from xlfuncs.figures.league import LeagueTable
from xlfuncs.figures.tables import Table, as_cells, headings
from xlfuncs.figures.teams import TeamPlayer, TeamTotal
from xlfuncs.reports import explanations
from xlfuncs.reports.columns import ShownColumn, columns_of, looks_of, with_fields
from xlfuncs.reports.contents import Report
from xlfuncs.reports.matches import BoardRow, fixtures, match_cards, match_grid
from xlfuncs.reports.xlsx.sheet_writer import SheetWriter
from xlfuncs.reports.xlsx.sheets import write_title


def totals_sheet(writer: SheetWriter, report: Report, totals: Table[TeamTotal]) -> None:
    write_title(writer, report, "teams")
    writer.text(explanations.of_team_totals(report.event), "remark")
    writer.table(columns_of(totals))


def table_sheet(writer: SheetWriter, report: Report, table: LeagueTable) -> None:
    write_title(writer, report, "teams")
    for note in table.rows.notes:
        writer.text(note, "remark")
    writer.table(columns_of(table.rows))


def grid_sheet(writer: SheetWriter, report: Report, table: LeagueTable) -> None:
    grid, figures = match_grid(table), columns_of(table.rows)
    width = look.fitting([cell.text for row in grid.rows for cell in row], 5)
    columns = with_fields(figures, ("rank", "team"))
    for index, heading in enumerate(grid.headings):
        cells = [row[index].text or None for row in grid.rows]
        columns.append(
            ShownColumn("result", heading, cells, look.Column(width, look.TEXT, "center"))
        )
    write_title(writer, report, "crosstable")
    writer.text(grid.legend, "remark")
    writer.table(columns + with_fields(figures, ("match_points", "game_points")))


def matches_sheet(writer: SheetWriter, report: Report, table: LeagueTable) -> None:
    looks = looks_of(BoardRow)
    writer.set_columns([looks[field] for field in headings(BoardRow)])
    write_title(writer, report, "matches")
    writer.header(list(headings(BoardRow).values()))
    for card in match_cards(table):
        writer.text(" · ".join(filter(None, (card.title, card.when))), "band")
        for cells in as_cells(card.rows)[1:]:
            writer.cells(cells)
        writer.skip()


def fixtures_sheet(writer: SheetWriter, report: Report, table: LeagueTable) -> None:
    write_title(writer, report, "fixtures")
    writer.table([column for column in columns_of(fixtures(table)) if not column.is_empty])


def players_sheet(writer: SheetWriter, report: Report, rows: Table[TeamPlayer], by: str) -> None:
    write_title(writer, report, f"players by {by}")
    writer.table(columns_of(rows))
    writer.rule_off_runs([getattr(row, by) for row in rows])
