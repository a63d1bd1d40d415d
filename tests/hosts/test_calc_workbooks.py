"""Our workbooks, edited and worked out by a LibreOffice Calc that has the functions."""

from dataclasses import replace

import openpyxl
import pytest
from support import DATA, WORKBOOKS
from support.events import random_event
from support.sheets import Editor, Wall, assert_no_error_value, save_workbook, stored_values

import xlfuncs
from xlfuncs.figures.tables import as_cells
from xlfuncs.functions import FUNCTIONS
from xlfuncs.workbook.example import example

pytestmark = pytest.mark.slow

EXAMPLE = WORKBOOKS / "example.xlsx"


@pytest.fixture
def calc(calc_with_functions):
    return calc_with_functions


def filled(rows):
    return {
        (y, x): cell
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
        if cell not in ("", None)
    }


def assert_standings(calc, event):
    standings = Wall(calc.values("Standings"))
    assert "add-in" not in standings.note
    standings.assert_standings(event)
    Wall(calc.values("Crosstable")).assert_crosstable(event)


@pytest.mark.parametrize(
    "path",
    [EXAMPLE, WORKBOOKS / "template.xlsx", WORKBOOKS / "club-ratings.xlsx"],
    ids=lambda path: path.name,
)
def test_every_sheet_works_out_to_what_is_stored(calc, path):
    calc.open(path)
    for sheet in openpyxl.load_workbook(path, read_only=True):
        if sheet.sheet_state == "visible":
            stored = filled(stored_values(path, sheet.title))
            numbers = {
                at: cell for at, cell in stored.items() if not hasattr(cell, "year") and cell != " "
            }
            shown = filled(calc.values(sheet.title))
            assert {at: shown.get(at) for at in numbers} == pytest.approx(numbers), sheet.title


def test_the_example_follows_edits_on_every_sheet(calc, tmp_path):
    editor, event = Editor(calc, EXAMPLE, recalculate=False), example()
    editor.type("Games", 1, Result="0-1")
    editor.type("Tournament", 3, Rating=2410)
    editor.type("Tournament", 12, Name="=Zoë", Rating=1650)
    editor.type("Games", 31, Round=6, White="=Zoë", Black="Rao, Esha", Result="½-½")
    editor.set("Rounds", 6)
    editor.set("Win", 3)
    editor.set("Tiebreaks", "BWG,KS,DE")
    players = [*event.players, xlfuncs.Player("=Zoë", 1650, 12)]
    players[2] = replace(players[2], rating=2410)
    games = [replace(event.games[0], result="0-1"), *event.games[1:]]
    games.append(xlfuncs.Game(6, "=Zoë", "Rao, Esha", "½-½"))
    event = replace(event, players=players, games=games, rounds=6, win=3, tiebreaks="BWG,KS,DE")
    editor.view().assert_shows(event)
    assert editor.view("Games").flagged() == {}
    assert_standings(calc, event)

    for row, value in ((2, 2325), (3, 6), (4, 9)):
        calc.put("Calculator", row, 2, value)
    assert calc.values("Calculator")[4][1:3] == [2450, pytest.approx(2445.41, abs=0.005)]
    assert calc.values("Calculator")[12][5] == 2450
    assert "add-in is here" in str(calc.values("Start"))
    assert_no_error_value(calc)

    for column, value in enumerate(["Bo", 2300, None, 2325, 6, 9, 2600], 1):
        calc.put("Totals", 6, column, value)
    # 25 points below: 0.47 a game. 2600 is 275 above, and 7.5/9 gives only 273.
    assert calc.values("Totals")[5][7:11] == [2450, "IM", pytest.approx(35.4), 8]

    calc.save(tmp_path / "saved.xlsx")
    assert as_cells(
        xlfuncs.standings(xlfuncs.read_tournament(tmp_path / "saved.xlsx"))
    ) == as_cells(xlfuncs.standings(event))
    calc.open(tmp_path / "saved.xlsx")
    assert_standings(calc, event)


@pytest.mark.parametrize("seed", range(3))
def test_rarer_tiebreaks_come_from_the_addin(calc, tmp_path, seed):
    codes = ["ARO/C1,DE,TPR,BH/M1", "BWG,PTS,SB", "DE,PS,DE,BH/C1/V"][seed]
    event = replace(random_event(seed), tiebreaks=codes, unrated=1400)
    save_workbook(event, tmp_path / "club.xlsx", len(event.players), len(event.games))
    calc.open(tmp_path / "club.xlsx")
    assert_standings(calc, event)


def test_a_workbook_of_format_1_gets_its_standings(calc):
    path = DATA / "format-1.xlsx"
    calc.open(path)
    right = as_cells(xlfuncs.standings(xlfuncs.read_tournament(path)))
    assert filled(calc.values("Standings")[2:]) == pytest.approx(filled(right))


def test_a_workbook_saved_without_the_addin_finds_it_on_opening(calc, plain_calc, tmp_path):
    event = replace(example(), tiebreaks="BWG")
    save_workbook(event, tmp_path / "club.xlsx", 12, 31)
    plain_calc.open(tmp_path / "club.xlsx")
    assert "needs the add-in" in Wall(plain_calc.values("Standings")).note
    plain_calc.save(tmp_path / "saved.xlsx")
    calc.open(tmp_path / "saved.xlsx", recalculate=False)
    assert "add-in is here" in str(calc.values("Start"))
    assert_standings(calc, event)


def test_the_self_check_passes_as_it_opens(calc):
    calc.open(WORKBOOKS / "self-check.xlsx", recalculate=False)
    values = calc.values("Self-check")
    assert {row[0]: row[4] for row in values[5:] if row[0] in FUNCTIONS} == dict.fromkeys(
        FUNCTIONS, "ok"
    )
    assert values[1][0].startswith(f"All {len(values) - 5} checks pass")


def test_the_self_check_sees_a_wrong_answer(calc):
    calc.open(WORKBOOKS / "self-check.xlsx")
    calc.put("Self-check", 6, 4, 1941)
    calc.put("STANDINGS", 8, 3, "Bem")
    assert calc.values("Self-check")[1][0].startswith("2 of")
