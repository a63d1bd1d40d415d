"""What people do by mistake, in a real Calc. It is refused, or works, or turns the status red."""

import shutil
from dataclasses import replace

import pytest
from support.engines.calc import Calc
from support.engines.calc_window import configure
from support.events import small
from support.sheets import Editor, View, Wall, assert_no_error_value, save_workbook

import xlfuncs
from xlfuncs.workbook.example import example

pytestmark = pytest.mark.slow

EXAMPLE = example()
#: The last row of each table in `example_file`.
BOTTOM = {"Tournament": 19, "Games": 64}


@pytest.fixture
def book(calc, example_file, tmp_path):
    return Editor(calc, shutil.copy(example_file, tmp_path), recalculate=False)


def status(book):
    return book.engine.values("Settings")[1][2]


def assert_is_right(book, tmp_path):
    """The sheet follows a new result, and shows what the core makes of the saved file."""
    book.engine.put("Games", 5, book.view("Games").column("Result"), "0-1")
    book.engine.save(tmp_path / "saved.xlsx")
    event = xlfuncs.read_tournament(tmp_path / "saved.xlsx")
    assert event.games[0].result == "0-1" and status(book) == "No errors."
    assert_no_error_value(book.engine, [name for name in book.engine.sheets() if name[0] != "x"])
    Wall(book.engine.values("Standings")).assert_standings(event)
    changes = {row["Name"]: row["Change"] for row in book.view().rows.values() if row["Change"]}
    right = {row.name: row.change for row in xlfuncs.standings(event) if row.change}
    assert changes == pytest.approx(right)


@pytest.mark.parametrize(
    "change",
    [
        ("clear", "Pairings", "E4"),
        ("clear", "Standings", "B4"),
        ("delete_row", "Standings", 5),
        ("delete_row", "Crosstable", 5),
        ("delete_row", "Prizes", 5),
        ("clear", "Next round", "A4:D9"),
        ("clear", "dp table", "B6:B106"),
    ],
)
def test_what_is_only_to_be_read_refuses_a_change(book, change):
    """test_keys.py types into them."""
    before = book.engine.values(change[1])
    book.engine.attempt(*change)
    assert book.engine.values(change[1]) == before


@pytest.mark.parametrize(
    ("change", "place"),
    [
        (("put", "Tournament", 6, 4, 3), "Tournament: Points"),
        (("to_values", "Tournament", "A5:AF19"), "Tournament: Points"),
        (("to_values", "Tournament", "G5:G19"), "Tournament: New rating"),
        (("put", "Games", 5, 7, 9), "Games: Board"),
    ],
)
def test_values_in_place_of_formulas_are_an_error(book, change, place):
    getattr(book.engine, change[0])(*change[1:])
    assert status(book).startswith(f"1 error. {place} has values in place of its formulas. Press")
    book.wall().assert_standings(EXAMPLE)


@pytest.mark.parametrize(
    ("sheet", "letter", "inserts"),
    [
        *(("Tournament", letter, True) for letter in "ABCIK"),
        *(("Tournament", letter, False) for letter in "AEHIN"),
        *(("Games", letter, True) for letter in "ABD"),
        *(("Games", letter, False) for letter in "EFG"),
    ],
)
def test_a_table_column_may_be_inserted_or_deleted(book, tmp_path, sheet, letter, inserts):
    book.engine.shift(sheet, f"{letter}4:{letter}{BOTTOM[sheet]}", inserts)
    assert_is_right(book, tmp_path)


@pytest.mark.parametrize(("sheet", "letter"), [("Tournament", "C"), ("Games", "A"), ("Games", "D")])
def test_deleting_a_table_column_that_is_needed_is_an_error(book, sheet, letter):
    book.engine.shift(sheet, f"{letter}4:{letter}{BOTTOM[sheet]}", False)
    assert status(book).startswith(f"1 error. {sheet}: the heading")
    assert not book.wall().rows


def test_an_entry_under_a_table_that_has_shrunk_is_an_error(book):
    for _ in range(4):
        book.engine.delete_row("Tournament", 16)
    assert status(book) == "No errors."
    book.type("Tournament", 12, Name="Late")
    assert status(book).startswith("1 error. The players run past the 11 rows")


def test_an_entry_under_one_column_that_has_shrunk_is_an_error(book):
    book.engine.close_up("Tournament", "C18")
    book.type("Tournament", 14, Name="Late")
    assert not status(book).startswith("1 error")
    book.type("Tournament", 15, Name="Later", Rating=1500)
    assert status(book).startswith("1 error. The players run past the 14 rows")


def test_the_dp_table_may_be_deleted(book, tmp_path):
    book.engine.delete_sheet("dp table")
    assert_is_right(book, tmp_path)
    assert book.engine.values("Calculator")[4][1] == 1940


def assert_tells_of_damage(calc):
    lines = [calc.values("Settings")[1][2], View(calc.values("Games")).status]
    lines += [calc.values(sheet)[1][0] for sheet in ("Pairings", "Standings", "Crosstable")]
    assert all("saved as .xls, or a hidden sheet was deleted" in line for line in lines)


@pytest.mark.parametrize("sheet", ["xlfuncs", "xlfuncs_tables"])
def test_a_hidden_sheet_that_is_deleted_is_told_of(book, sheet):
    book.engine.delete_sheet(sheet)
    assert_tells_of_damage(book.engine)


@pytest.mark.parametrize("recalculate", [False, True])
def test_a_workbook_saved_as_xls_says_so_and_can_be_made_anew(book, tmp_path, recalculate):
    book.engine.save(tmp_path / "old.xls")
    book.engine.open(tmp_path / "old.xls", recalculate=recalculate)
    assert_tells_of_damage(book.engine)
    assert xlfuncs.read_tournament(tmp_path / "old.xls") == EXAMPLE


@pytest.mark.parametrize(("listed", "typed"), [("O'Connor", "O’Connor"), ("D’Arcy", "d'arcy")])
def test_an_apostrophe_may_be_curled_or_straight(engine, tmp_path, listed, typed):
    event = small({listed: 1800, "Ben": 1700}, f"1 {typed} Ben 1-0")
    save_workbook(event, tmp_path / "club.xlsx", 2, 2)
    book = Editor(engine, tmp_path / "club.xlsx")
    book.type("Games", 1, White=typed)
    book.wall().assert_standings(event)


def test_a_turkish_calc_knows_the_letter_i(libreoffice, example_file, tmp_path):
    configure(tmp_path, {"/org.openoffice.Setup/L10N": {"ooSetupSystemLocale": "tr-TR"}})
    calc = Calc(*libreoffice, tmp_path)
    try:
        book = Editor(calc, example_file)
        calc.put("Calculator", 30, 1, {"formula": '=LOWER("I")'})
        assert calc.values("Calculator")[29][0] == "ı"
        book.set("Method", "FIDE")
        book.set("Tiebreaks", "win, bh")
        book.type("Games", 1, Result="WHITE WINS")
        book.type("Games", 2, Black="LINDQVIST, BO")
        assert status(book) == "No errors."
        book.wall().assert_standings(replace(EXAMPLE, tiebreaks="WIN,BH"))
    finally:
        calc.quit()
