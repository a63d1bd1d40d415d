"""An event typed with real keys into a real Calc window, with no add-in."""

import shutil

import pytest
from support import WORKBOOKS
from support.engines import calc_window
from support.needs import missing
from support.sheets import View, Wall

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
    for row, result in ((12, 0.5), (13, 0)):
        window.type_row("Planner", f"F{row}", result)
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
