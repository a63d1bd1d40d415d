"""Nothing typed is dropped on the way into a new workbook: it is carried over, or named."""

from datetime import datetime
from pathlib import Path

import openpyxl
import pytest
from support import DATA
from support.events import small
from support.sheets import View, save_workbook, stored_values

from xlfuncs import read_tournament, write_workbook

pytestmark = pytest.mark.usefixtures("small_workbooks")

TYPED = {
    "Calculator": {"B2": 2100, "B15": 2450, "B19": None},
    "Totals": {"A5": "Zoe", "C5": 40, "A7": "Yan", "D7": "1 850"},
    "Prizes": {"A4": "1st", "B4": 100, "A5": "2nd", "B5": "a book", "A7": "Junior", "C7": "U12"},
    "Settings": {"A40": "Period", "B40": "month"},
}
OWN = {
    "Email": ["ada@example.org", "=not a formula", None, "dee@example.org"],
    "Paid": [12.5, True, datetime(2026, 3, 1), "007"],
}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    path = tmp_path_factory.mktemp("club") / "club.xlsx"
    field = {"Ada": 1800, "Ben": 1700, "Cy": 1600, "Dee": 1500}
    save_workbook(small(field, "1 Ada Cy 1-0; 1 Dee Ben 0-1", rounds=3), path, 6, 4)
    book = openpyxl.load_workbook(path)
    for title, cells in TYPED.items():
        for cell, value in cells.items():
            book[title][cell] = value
    for column, (heading, values) in enumerate(OWN.items(), 40):
        for row, value in enumerate([heading, *values], 4):
            book["Tournament"].cell(row, column, value)
    book["Tournament"].cell(6, 40).data_type = "s"
    book["Tournament"].cell(10, 40, "on the waiting list")
    book["Games"]["K4"], book["Games"]["K6"] = "Notes", "adjourned once"
    book["Games"]["L4"], book["Games"]["L5"] = "Fee", "=1+1"
    book["Totals"]["N4"], book["Totals"]["B7"] = "Coach", "=B5+1"
    for title in ("Accounts", "Standings 2025"):
        book.create_sheet(title)["A1"] = 1
    book.save(path)
    return path


def column(path, title, heading):
    sheet = View(stored_values(path, title))
    return [row[heading] if row[heading] != "" else None for row in sheet.rows.values()]


@pytest.mark.parametrize("command", [["pair", "-o", "new.xlsx"], ["new", "new.xlsx", "--from"]])
def test_what_was_typed_into_our_workbook(run, club, command):
    code, _, notes = run(*command, club)
    assert code == 0
    for heading, values in OWN.items():
        assert column("new.xlsx", "Tournament", heading)[:4] == values
    assert column("new.xlsx", "Games", "Notes")[:3] == [None, "adjourned once", None]
    book = openpyxl.load_workbook("new.xlsx")
    for title, cells in TYPED.items():
        if title != "Settings":
            assert {cell: book[title][cell].value for cell in cells} == cells
    assert ("Period", "month") in [row[:2] for row in book["Settings"].values]
    assert stored_values("new.xlsx", "Calculator")[4][1] == ""  # Not the example's answer.

    (left_behind,) = (note for note in notes.splitlines() if note.startswith("Not carried over"))
    assert left_behind == (
        f'Not carried over, and still in {club}: the formulas under "Fee" on Games; '
        'sheet Tournament, row 10; the sheet "Accounts"; the sheet "Standings 2025"; '
        'the column "Coach" on Totals; the formula on sheet Totals, row 7.'
    )


def test_it_lasts_from_round_to_round_and_the_sheet_works(engine, club, tmp_path):
    assert "Accounts" in write_workbook(read_tournament(club), tmp_path / "2.xlsx")[0]
    write_workbook(read_tournament(tmp_path / "2.xlsx"), tmp_path / "3.xlsx")
    engine.open(tmp_path / "3.xlsx")
    sheet = View(engine.values("Tournament"))
    assert sheet.status == "No errors."
    assert [row["Email"] or None for row in sheet.rows.values()][:4] == OWN["Email"]
    assert engine.values("Calculator")[4][1] == 2340


@pytest.mark.parametrize("flags", [[], ["--round-robin"]])
def test_a_clubs_own_list(run, flags):
    Path("entries.csv").write_text(
        "Name,Rating,Born,Email,Games,,Start\nAda,1800,01/02/2012,a@b.c,7,x,soon\nBen,,,,,,late\n"
    )
    assert run("new", "new.xlsx", "--from", "entries.csv", *flags)[0] == 0
    ada = View(stored_values("new.xlsx", "Tournament")).rows[5]
    assert list(ada.items())[-5:] == [
        *(("Email", "a@b.c"), ("Games (own)", "7"), ("Column 6", "x"), ("Start (own)", "soon")),
        ("Born as typed", "01/02/2012"),
    ]


def test_own_cells_follow_their_games_when_those_are_put_in_order(run):
    Path("log.csv").write_text(
        "Date,White,Black,Result,Opening\n2026-02-01,Ada,Ben,1-0,French\n2026-01-01,Ben,Ada,0-1,Slav"
    )
    run("new", "new.xlsx", "--from", "log.csv")
    assert column("new.xlsx", "Games", "Opening")[:2] == ["Slav", "French"]


def test_a_grids_own_column(run):
    Path("grid.csv").write_text("No,Name,Club,1,2,Rp\n1,Ada,Oak,x,1,2600\n2,Ben,Elm,0,x,900\n")
    run("new", "new.xlsx", "--from", "grid.csv")
    ben = View(stored_values("new.xlsx", "Tournament")).rows[6]
    assert (ben["Club"], "Rp" in ben) == ("Elm", False)


@pytest.mark.parametrize("version", [1, 2])
def test_an_old_examples_k_does_not_come_along(run, version):
    code, _, notes = run("new", "new.xlsx", "--from", DATA / f"format-{version}.xlsx")
    left_behind = [note for note in notes.splitlines() if note.startswith("Not carried over")]
    assert code == 0 and all(note.endswith('.xlsx: the sheet "Planner".') for note in left_behind)
    assert stored_values("new.xlsx", "Calculator")[18][1] == ""
    assert stored_values("new.xlsx", "Totals")[4][1:4] == [2180, "", 2100]
