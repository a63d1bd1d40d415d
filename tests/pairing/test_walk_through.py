"""The Swiss of the secretary's guide, run on the sheets with the add-in, and by commands."""

import csv
import re

import pytest
from support import WORKBOOKS
from support.secretary import PRIZES, WINNERS, Secretary, assert_is_the_guides_event
from support.sheets import Editor, Wall, assert_no_error_value

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("small_workbooks")]


def next_round(calc):
    return Wall(calc.values("Next round"))


def winners(calc):
    return Wall([row[4:] for row in calc.values("Prizes")])


def test_on_the_sheets(calc_with_functions, tmp_path):
    calc = calc_with_functions
    secretary = Secretary(calc, WORKBOOKS / "template.xlsx")
    for number in range(1, 6):
        secretary.type_changes_before(number)
        sheet = next_round(calc)
        said = re.fullmatch(r"Copy A4:D(\d+)\. On Games, select A(\d+), and choose .*", sheet.note)
        assert int(said[1]) == 3 + len(sheet.rows)
        calc.fill("Games", int(said[2]), 1, sheet.rows)
        assert f"round {number} is already paired" in next_round(calc).note.lower()
        secretary.type_results()
    assert "round 5 was the last" in next_round(calc).note.lower()
    secretary.type_prizes()
    assert (winners(calc).note, winners(calc).rows) == ("After round 5.", WINNERS)
    assert secretary.editor.view().status == "No errors."
    assert_no_error_value(calc)
    calc.save(tmp_path / "open.xlsx")
    assert_is_the_guides_event(tmp_path / "open.xlsx")


def test_by_commands(plain_calc, run, tmp_path):
    assert run("new", "round-0.xlsx")[0] == 0
    secretary = Secretary(plain_calc, tmp_path / "round-0.xlsx")
    secretary.type_prizes()
    for number in range(1, 6):
        secretary.type_changes_before(number)
        plain_calc.save(tmp_path / "open.xlsx")
        assert run("pair", "open.xlsx", "-o", f"round-{number}.xlsx")[0] == 0
        secretary = Secretary(plain_calc, tmp_path / f"round-{number}.xlsx")
        secretary.type_results()
    assert "needs the add-in" in next_round(plain_calc).note
    assert "needs the add-in" in winners(plain_calc).note
    assert_no_error_value(plain_calc)
    plain_calc.save(tmp_path / "open.xlsx")
    assert_is_the_guides_event(tmp_path / "open.xlsx")
    _, *rows = csv.reader(run("prizes", "open.xlsx", "--format", "csv")[1].splitlines())
    assert [[int(row[0]), row[1], *map(float, row[2:4]), row[4]] for row in rows] == WINNERS


@pytest.fixture
def example(calc_with_functions):
    return Editor(calc_with_functions, WORKBOOKS / "example.xlsx", recalculate=False)


def test_the_addin_is_not_asked_while_a_game_is_open(example):
    calc = example.engine
    calc.fill("Prizes", 4, 1, PRIZES)
    example.set("Rounds", 6)
    assert next_round(calc).rows and winners(calc).rows
    assert winners(calc).note.startswith("The event is not over")
    example.type("Games", 1, Result=None)
    for sheet in (next_round(calc), winners(calc)):
        assert "Okafor, Ada v Köhler, Felix in round 1." in sheet.note and not sheet.rows
    assert not {"Round", "Rank"} & set(calc.values("xlfuncs_addin")[1][:35])
    example.type("Games", 1, Result="postponed")
    assert next_round(calc).rows and not winners(calc).rows


def test_no_prize_is_passed_over(example):
    calc = example.engine
    calc.fill("Prizes", 4, 1, [["1st", "2 books", ""]])
    assert 'Prizes, row 4: Amount: "2 books"' in winners(calc).note
    calc.fill("Prizes", 4, 1, [["=1+1", 10, "local"]])
    assert "Unpaid: 10.00 (=1+1, as no player" in calc.values("Prizes")[3][8]
    calc.unprotect("Prizes")
    calc.fill("Prizes", 40, 1, [["2nd", 5, ""]])
    assert "run past the yellow rows" in winners(calc).note
