"""Reading and editing a workbook as a user does: by the headings that they see."""

from dataclasses import replace
from datetime import date

import openpyxl
import pytest
from openpyxl.utils.datetime import to_excel

import xlfuncs
from xlfuncs.saving import workbook_file

FIGURES = {
    "Place": "rank",
    "Points": "points",
    "Games": "games",
    "Rated points": "rated_points",
    "Rated games": "rated_games",
    "Avg opp": "avg_opp",
    "Performance": "performance",
    "K used": "k",
    "Expected": "expected",
    "Change": "change",
    "New rating": "new_rating",
}
VISIBLE = [
    *("Start", "Settings", "Tournament", "Games", "Pairings", "Standings", "Crosstable"),
    *("Next round", "Prizes", "Calculator", "Totals", "dp table"),
]
#: An error value, to type into a cell.
ERROR = {"formula": "=1/0"}


def stored_values(path, sheet):
    """What a preview shows: the results in the file, with nothing worked out."""
    book = openpyxl.load_workbook(path, read_only=True, data_only=True)
    rows = [["" if cell is None else cell for cell in row] for row in book[sheet].values]
    book.close()
    return rows


def blank_for_none(value):
    return "" if value is None else value


def assert_no_error_value(engine, sheets=VISIBLE):
    for sheet in sheets:
        cells = [cell for row in engine.values(sheet) for cell in row if isinstance(cell, str)]
        assert not [cell for cell in cells if cell.startswith(("#", "Err:"))], sheet


class View:
    """A typed sheet's values, with its table as a dict for each row number."""

    def __init__(self, values):
        self.values = values
        at = next(at for at, row in enumerate(values) if "Check" in row)
        self.header, self.first = values[at], at + 2
        self.rows = {
            number: dict(zip(self.header, row, strict=False))
            for number, row in enumerate(values[at + 1 :], self.first)
        }
        self.status = next((cell for cell in values[at - 2][3:] if cell), "")

    def column(self, heading):
        return self.header.index(heading) + 1

    def flagged(self):
        """The errors, by row."""
        checks = {number: row["Check"] for number, row in self.rows.items() if row["Check"]}
        return {row: check for row, check in checks.items() if not check.startswith("Warning")}

    def warned(self):
        return {
            number: row["Check"].removeprefix("Warning: ")
            for number, row in self.rows.items()
            if row["Check"].startswith("Warning")
        }

    def assert_shows(self, event, but=(), figures=FIGURES):
        shown = {row["No"]: row for row in self.rows.values() if row["Name"] not in ("", *but)}
        by_points = replace(event, tiebreaks="none")
        expected = [row for row in xlfuncs.standings(by_points) if row.name not in but]
        assert len(shown) == len(expected)
        for row in expected:
            right = {heading: blank_for_none(getattr(row, FIGURES[heading])) for heading in figures}
            found = {heading: shown[row.no][heading] for heading in figures}
            assert found == pytest.approx(right, abs=1e-9), row.name


class Wall:
    """A wall sheet's values, without the columns and the rows that are not in use."""

    def __init__(self, values, columns=None):
        self.title, self.note = values[0][0], values[1][0]
        used = [at for at, heading in enumerate(values[2][:columns]) if heading != ""]
        self.header = [values[2][at] for at in used]
        self.rows = [[row[at] for at in used] for row in values[3:] if row[1] != ""]
        # Next round has hidden columns from the 100th.
        cells = [
            cell
            for row in values[3:]
            for at, cell in enumerate(row[: columns or 100])
            # The margin that is printed has a 0 in each spare row.
            if str(cell).strip() and (cell != 0 or at in used)
        ]
        assert len(cells) == sum(cell != "" for row in self.rows for cell in row)

    def assert_standings(self, event):
        table = xlfuncs.standings(event)
        assert self.header == ["Rank", "Name", "Rating", "Points", *table[0].tiebreaks]
        right = [
            [row.rank, row.name, row.rating, row.points, *row.tiebreaks.values()] for row in table
        ]
        assert self.rows == [pytest.approx(list(map(blank_for_none, row))) for row in right]

    def assert_crosstable(self, event):
        """The core's rows and a grid's columns go by rank, and the sheet's by No."""
        header, *rows = xlfuncs.crosstable(event)
        points = header.index("Points")
        results = {header[at]: at for at in range(header.index("Rating") + 1, points)}
        if "1" in results:
            by_no = sorted(zip((row[1] for row in rows), results.values(), strict=True))
            results = {str(no): at for no, at in by_no}
        columns = {"No": 1, "Name": 2, "Points": points, "Rank": 0, **results}
        assert self.header == list(columns)
        rows.sort(key=lambda row: row[1])
        assert self.rows == [[blank_for_none(row[at]) for at in columns.values()] for row in rows]


class Editor:
    """Types into a workbook that is open in an engine."""

    def __init__(self, engine, path, is_open=False, **options):
        self.engine, self._path, self._typed = engine, path, []
        if not is_open:
            engine.open(path, **options)
        self._views = {name: View(stored_values(path, name)) for name in ("Tournament", "Games")}
        self._labels = [row[0] for row in stored_values(path, "Settings")]

    def view(self, sheet="Tournament"):
        return View(self.engine.values(sheet))

    def wall(self, sheet="Standings"):
        return Wall(self.engine.values(sheet), 8 if sheet == "Pairings" else None)

    def row(self, sheet, entry):
        """The row number of the first, second ... entry, as the workbook was written."""
        return self._views[sheet].first + entry - 1

    def column(self, sheet, heading):
        return self._views[sheet].column(heading)

    def type(self, sheet, entry, **cells):
        for heading, value in cells.items():
            self._put(sheet, self.row(sheet, entry), self.column(sheet, heading), value)

    def setting_row(self, label):
        return self._labels.index(label) + 1

    def set(self, label, value):
        self._put("Settings", self.setting_row(label), 2, value)

    def _put(self, sheet, row, column, value):
        self._typed.append((sheet, row, column))
        self.engine.put(sheet, row, column, value)

    def undo(self):
        """Give each cell that was typed into the value that it has in the file."""
        book = openpyxl.load_workbook(self._path, read_only=True)
        for sheet, row, column in self._typed:
            value = book[sheet].cell(row, column).value
            value = to_excel(value) if isinstance(value, date) else value
            self.engine.put(sheet, row, column, value)
        book.close()


def save_workbook(event, path, players=None, games=None):
    """Write the workbook with room for just so many players and games, which is quick."""
    path.write_bytes(workbook_file(event, players, games).content)
