"""A club's season as the manual tells it, and the workbook for its rating list, in Calc."""

import re
import shlex
from datetime import date
from pathlib import Path

import pytest
from support import DATA, ROOT
from support.sheets import Editor

import xlfuncs
from xlfuncs.figures.tables import as_cells
from xlfuncs.values.dates import serial

pytestmark = pytest.mark.usefixtures("small_workbooks")


@pytest.mark.slow
def test_the_walk_through(run, calc, tmp_path):
    page = (ROOT / "docs" / "season.md").read_text("utf-8")
    Path("players.csv").write_text(re.search(r"```csv\n(.*?)```", page, re.DOTALL)[1], "utf-8")
    start, standings, ratings = (
        shlex.split(c) for c in re.findall(r"^xlfuncs (.*)", page, re.MULTILINE)[:3]
    )
    assert run(*start)[0] == 0
    event = xlfuncs.read_tournament("club.xlsx")
    assert (len(event.players), len(event.games)) == (14, 91)

    editor, number = Editor(calc, tmp_path / "club.xlsx"), {p.name: p.no for p in event.players}
    for entry, game in enumerate(event.games, 1):
        if "Mia" in game.sides and game.round > 3:
            continue
        if {*game.sides} == {"Ada", "Ben"}:
            postponed = entry
        elif "Kit" in game.sides:
            editor.type("Games", entry, Result="½-½")
        else:
            editor.type(
                "Games", entry, Result="1-0" if number[game.white] < number[game.black] else "0-1"
            )
    editor.type("Tournament", number["Mia"], Withdrawn="yes")
    calc.save(tmp_path / "club.xlsx")
    assert "provisional: 1 game with no result" in run(*standings)[2]

    editor.type("Games", postponed, Result="½-½", Date="2027-04-20")
    calc.save(tmp_path / "club.xlsx")
    code, _, notes = run(*standings)
    assert (code, "provisional" in notes, "Mia withdrew" in notes) == (0, False, True)
    table = xlfuncs.standings(xlfuncs.read_tournament("club.xlsx"))
    assert [(row.name, row.points) for row in table[:3]] == [("Ada", 11), ("Ben", 11), ("Cy", 9.5)]

    code, out, _ = run(*ratings)
    assert code == 0 and Path("list.xlsx").exists()
    assert (
        re.search(r"```text\n(.*?)```", page, re.DOTALL)[1].splitlines()[:3] == out.splitlines()[:3]
    )
    rows = {line.split()[1]: line.split() for line in out.splitlines()}
    # Kit drew with twelve who average 1704; the two added draws against 1800 make that 1718.
    assert (rows["Kit"][2], rows["Kit"][-1], rows["Mia"][5]) == ("1718", "yes", "3")


@pytest.mark.slow
def test_the_ratings_workbook_follows_what_is_typed(calc_with_functions, tmp_path):
    calc = calc_with_functions
    calc.open(ROOT / "workbooks" / "club-ratings.xlsx", recalculate=False)
    for column, value in enumerate([serial(date(2026, 1, 6)), "=Zoë", "Example, Ada", "1-0"], 1):
        calc.put("Games", 8, column, value)
    assert 'Games, row 8: "=Zoë" is not in the player list' in calc.values("List")[1][0]
    for row, column, value in ((13, 1, "=Zoë"), (3, 2, "month"), (4, 2, 32), (6, 2, 1800)):
        calc.put("Players", row, column, value)
    _, notice, *shown = calc.values("List")
    assert notice[0] == ""
    assert shown[1] == [1, "=Zoë", 1816, 1800, 16, 1, 1, 0, 0, 1816, "2026-01-06", "yes"]
    calc.save(tmp_path / "club.xlsx")
    right = as_cells(xlfuncs.rating_list(xlfuncs.read_tournament(tmp_path / "club.xlsx")))
    assert [row[:10] for row in shown[:5]] == [row[:10] for row in right]
    calc.put("Games", 3005, 2, "=Zoë")
    assert "run past" in calc.values("List")[1][0]


@pytest.mark.parametrize(("settings", "rating"), [({}, 1816), ({"k": 20, "start": 1500}, 1517)])
def test_a_ratings_workbook_of_format_1_opens_whole(settings, rating):
    event = xlfuncs.read_tournament(DATA / "ratings-format-1.xlsx")
    rows = {row.name: row for row in xlfuncs.rating_list(event, **settings)}
    assert (len(rows), len(event.games), rows["=Zoë"].rating) == (4, 4, rating)
