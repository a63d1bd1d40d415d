"""The scripts in docs/python.md, run as they stand, and one that writes formulas."""

import re
import shutil

import openpyxl
import pytest
from support import ROOT

import xlfuncs
from xlfuncs.workbook.example import example

GUIDE = (ROOT / "docs" / "python.md").read_text("utf-8")
OWN_STYLE, SEVERAL_EVENTS = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)


@pytest.fixture(autouse=True)
def after_the_demo(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / "workbooks" / "example.xlsx", "example.xlsx")


def test_a_report_in_the_clubs_own_style():
    exec(OWN_STYLE, {})
    sheet = openpyxl.load_workbook("club-report.xlsx").active
    winner = xlfuncs.standings(example())[0]
    figures = [winner.points, winner.tiebreaks["BH/C1"], winner.performance, winner.change]
    assert [cell.value for cell in sheet[4]] == [1, winner.name, *figures]
    assert sheet["F3"].fill.fgColor.rgb.endswith("7A1F2B")


def test_several_events_in_one_workbook():
    exec(SEVERAL_EVENTS, {})
    book = openpyxl.load_workbook("season.xlsx")
    assert {"Ratings", "Spring Standings", "Autumn Standings"} <= set(book.sheetnames)
    assert [row[2] for row in book["Autumn Standings"].values][-2:] == ["Rao, Esha", "Okafor, Ada"]
    assert book["Ratings"].max_row == len(example().players) + 1


def test_live_formulas_give_our_figures_in_calc(calc_with_functions, tmp_path):
    standings = xlfuncs.standings(xlfuncs.read_tournament("example.xlsx"))
    book = openpyxl.Workbook()
    columns = ["Name", "AvgOpp", "RatedPoints", "RatedGames", "Performance"]
    xlfuncs.write_table(book.active, standings, columns=columns)
    for row in range(2, len(standings) + 2):
        book.active[f"E{row}"] = f"=PERFRATING(B{row},C{row},D{row})"
    book.save("live.xlsx")
    calc_with_functions.open(tmp_path / "live.xlsx")
    shown = [row[4] for row in calc_with_functions.values("Sheet")[1:]]
    assert shown == [row.performance for row in xlfuncs.standings(example())]
