"""An event typed with real keys into a real Calc window, with no add-in."""

import shutil
from dataclasses import astuple

import pytest
from support import WORKBOOKS
from support.engines import calc_window
from support.needs import missing
from support.own_log import under
from support.sheets import View, Wall, assert_no_error_value

import xlfuncs

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def window(libreoffice, tmp_path_factory):
    if not calc_window.can_run():
        missing("a screen and keys for it (xvfb, xdotool)")
    window = calc_window.Window(*libreoffice, tmp_path_factory.mktemp("profile"))
    yield window
    window.close()


def test_a_short_event(window, tmp_path):
    window.open(shutil.copy(WORKBOOKS / "template.xlsx", tmp_path / "club.xlsx"))
    window.type_row("Settings", "B5", "Blitz night")
    window.type_row("Settings", "B8", "round robin")
    for row, player in enumerate([("Ada", 1800), ("Ben", 1700), ("Cy", 1600), ("Dee", 1500)], 5):
        window.type_row("Tournament", f"B{row}", *player)
    games = [
        (1, "Ada", "Dee", "1-0"),
        (1, "Ben", "Cy", "1/2-1/2"),
        (2, 4, 3, "0-1"),
        (2, 1, 2, "1-0"),
        (3, "ben", "dee", "1F-0F"),
        (3, "Cy", "Ada", "0.5-0.5"),
    ]
    for row, game in enumerate(games, 5):
        window.type_row("Games", f"A{row}", *game)
    window.type_and_confirm("Games", "D5", "2-0")
    assert "Games, row 5: Result is not known" in View(window.calc.values("Games")).status
    window.type_row("Games", "D5", "1-0")
    window.type_row("Games", "D8", "draw")
    window.save()

    # Ada, Ben and Cy drew with each other and beat Dee, and Ben's win was a forfeit.
    standings = Wall(window.calc.values("Standings"))
    assert standings.title == "Blitz night: standings"
    assert standings.rows == [
        [1, "Ada", 1800, 2, "", 2, 1],
        [1, "Ben", 1700, 2, "", 2, 1],
        [1, "Cy", 1600, 2, "", 2, 1],
        [4, "Dee", 1500, 0, "", 0, 0],
    ]
    standings.assert_standings(xlfuncs.read_tournament(tmp_path / "club.xlsx"))


def test_a_month_of_my_games(window, tmp_path):
    path = shutil.copy(WORKBOOKS / "my-rating.xlsx", tmp_path / "mine.xlsx")
    window.open(path)
    window.press("Me", "B4", *"2012", "Return")
    games = [
        ("2026-03-07", 1850, 1, 1800, "", "Spring Open", "white", "O'Connor"),
        ("2026-03-07", 1900, 0.5, "", "", "Spring Open", "b"),
        ("2026-03-08", "unrated", 1),
        ("2026-03-08", 1700, 0),
        ("2026-03-21", 1800, "W", "", "rapid"),
        ("2026-03-28", 1800),
    ]
    for row, game in enumerate(games, 5):
        window.type_row("My games", f"A{row}", *game)
    window.type_and_be_refused("My games", "I5", "3\t", "Not for typing")
    for row, result in ((12, 0.5), (13, 0)):
        window.type_row("Planner", f"F{row}", result)
    window.save()

    # By FIDE's table the three standard games expect 0.43, 0.36 and 0.64, and K is 40.
    months = [
        ["2026-03", "standard", 1800, 3, 1.5, 40, 3, 1803],
        ["2026-03", "rapid", 1800, 1, 1, 40, 20, 1820],
    ]
    assert [row[:8] for row in under(window.calc, "My rating", "Month")] == months
    log = View(window.calc.values("My games"))
    assert (log.status, log.rows[10]["If win"]) == ("No errors.", 20)
    table = xlfuncs.monthly_rating(path)
    assert ([list(astuple(row)) for row in table], table.notes) == (months, [])
    assert [row[6] for row in window.calc.values("Planner")[11:13]] == [0.5, 0]


def test_a_new_name_in_the_clubs_log_is_kept(window, tmp_path):
    window.open(shutil.copy(WORKBOOKS / "club-ratings.xlsx", tmp_path / "ratings.xlsx"))
    window.type_and_confirm("Games", "B5", "Newcomer")
    window.type_row("Games", "D5", "draw")
    row = window.calc.values("Games")[4]
    assert (row[1], row[3].lower()) == ("Newcomer", "draw")


def test_a_score_typed_as_a_percentage(window, tmp_path):
    window.open(shutil.copy(WORKBOOKS / "template.xlsx", tmp_path / "club.xlsx"))
    # Once a cell has had a percentage, Calc types the % by itself.
    for typed, performance in (("80%", 1940), ("50", 1700), ("100", 2500), ("1", "")):
        window.type_row("Calculator", "B3", typed)
        window.type_row("Totals", "D5", 1700, typed)
        assert window.calc.values("Calculator")[4][1] == performance
        assert window.calc.values("Totals")[4][7] == performance
    assert "No score is that percentage" in window.calc.values("Calculator")[3][2]


def test_typing_where_figures_are_shown_is_refused(window, tmp_path):
    window.open(shutil.copy(WORKBOOKS / "example.xlsx", tmp_path / "club.xlsx"))
    sheets = ("Pairings", "Standings", "Tournament")
    before = [window.calc.values(sheet) for sheet in sheets]
    protected = "^(Information|Warning|LibreOffice [0-9.]+)$"
    window.type_and_be_refused("Pairings", "E4", "1", protected)
    window.type_and_be_refused("Standings", "B4", "S", protected)
    window.type_and_be_refused("Tournament", "D5", "3\t", "Not for typing")
    assert [window.calc.values(sheet) for sheet in sheets] == before
    window.press("Pairings", "K3", "2", "Return")
    assert window.calc.values("Pairings")[0][0] == "Round 2"


def test_pasting_the_schedule_and_an_apostrophe_that_calc_curls(window, tmp_path):
    window.open(shutil.copy(WORKBOOKS / "template.xlsx", tmp_path / "club.xlsx"))
    window.type_row("Settings", "B8", "round robin")
    window.calc.fill("Tournament", 5, 2, [["Ada"], ["O'Connor"], ["Cy"]])
    window.copy("Next round", "A4:D6")
    window.press("Games", "A5", "ctrl+v")
    assert View(window.calc.values("Games")).status.startswith(
        "3 errors. Games, row 5: Pasted as formulas: press Undo, and choose Paste Special, Values."
    )
    assert_no_error_value(window.calc)
    window.press("Games", "A5", "ctrl+z")
    window.copy("Next round", "A4:D6")
    window.paste_values("Games", "A5")
    assert window.calc.values("Games")[4][:4] == [1, "O'Connor", "Cy", ""]
    window.calc.clear("Games", "B5:C7")
    window.calc.clear("Games", "A6:A7")
    window.type_and_confirm("Games", "B5", "O'Connor")
    window.type_row("Games", "C5", "Cy", "1-0")
    games = View(window.calc.values("Games"))
    assert (games.rows[5]["White"], games.status) == ("O’Connor", "No errors.")
