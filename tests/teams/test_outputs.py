"""A league's workbook, report and page, and the guide's events in the browser app."""

import csv
import re
import shutil
from pathlib import Path

import openpyxl
import pytest
from support import DATA, WORKBOOKS, write_files_of
from support.engines.browser_app import App, local_parts
from support.needs import missing
from support.team_events import TeamEvent

import xlfuncs
from xlfuncs import read_tournament, standings, team_standings
from xlfuncs.figures.tables import as_cells


@pytest.fixture
def guide(run):
    write_files_of("teams.md")
    return run


def rows_of(sheet):
    return [[cell for cell in row if cell is not None] for row in sheet.iter_rows(values_only=True)]


def test_the_report_has_the_grid_the_cards_and_the_players(guide):
    assert guide("report", "cards.csv", "-o", "r.xlsx") == (0, "", "Wrote r.xlsx.\n")
    book = openpyxl.load_workbook("r.xlsx")
    assert rows_of(book["Report Crosstable"])[-3] == [1, "Elm", "*", "1", "1½", 3, 2.5]
    matches = rows_of(book["Report Matches"])
    assert ["Oak 1–1 Elm · 2026-10-13"] in matches
    assert [2, "Default", "0F-1F", "Eli", 1700] in matches
    # Dee beat a 1900 and lost to a 2100, which expect 0.43 and 0.19. Eli's default is not rated.
    assert rows_of(book["Report Line-ups"])[4:6] == [
        ["Elm", 1, "Dee", 1850, 1, 2, 50, 2000, 7.6],
        ["Elm", 2, "Eli", 1700, 1.5, 2, 75, 1650, -1.4],
    ]
    by_board = [row[2] for row in rows_of(book["Report Boards"])[4:]]
    assert by_board == ["Ada", "Dee", "Gus", "Eli", "Hal"]
    assert "team event" in guide("report", "cards.csv", "-o", "r.trf")[2]


def test_a_player_of_two_teams_has_a_row_in_each(samples, tmp_path):
    event = read_tournament(samples / "teams" / "league-6.csv")
    book = openpyxl.Workbook()
    xlfuncs.write_report(event, book)
    rows = list(book["Report Line-ups"].iter_rows(min_row=5, values_only=True))
    for team in team_standings(event):
        assert sum(row[4] for row in rows if row[0] == team.team) == team.game_points
    for player in standings(event):
        changes = [row[8] or 0 for row in rows if row[2] == player.name]
        assert sum(changes) == pytest.approx(player.change or 0)
    assert len(rows) > len(event.players)


def test_names_stay_text(run):
    header = "Round,Home team,Away team,Home player,Result,Away player"
    Path("c.csv").write_text(f"{header}\n1,=Oak,<b>Elm,=Ada,1-0,<i>Dee\n")
    for name in ("r.html", "r.xlsx"):
        assert run("report", "c.csv", "-o", name)[0] == 0
    assert not re.search("<[bi]>", Path("r.html").read_text())
    assert run("new", "l.xlsx", "--from", "c.csv")[0] == 0
    for name in ("r.xlsx", "l.xlsx"):
        cells = [cell for sheet in openpyxl.load_workbook(name) for row in sheet for cell in row]
        assert {cell.data_type for cell in cells if cell.value in ("=Oak", "=Ada")} == {"s"}


@pytest.mark.parametrize("form", ["trf", "by_colour", "cards"])
def test_a_leagues_workbook_reads_back_the_same(read_text, tmp_path, form):
    generated = TeamEvent(3)
    settings = {**generated.settings, "penalties": "T2=1.5,T3=1", "team_tiebreaks": "EMGSB/C1,BC"}
    event = read_text(getattr(generated, form)(), **settings)
    xlfuncs.write_workbook(event, tmp_path / "league.xlsx")
    again = read_tournament(tmp_path / "league.xlsx")
    assert not again.notes
    for table, fields in ((team_standings, slice(None)), (standings, slice(2, None))):
        before, after = (
            {tuple(row[fields]) for row in as_cells(table(own))} for own in (event, again)
        )
        assert before == after


def test_a_game_that_is_not_rated_stays_so_in_the_workbook(read_text, tmp_path):
    event = read_text(
        "Round,Home team,Away team,Home player,Home rating,Result,Away player,Away rating,Rated\n"
        "1,Oak,Elm,Ada,2000,1-0,Dee,1800,no\n1,Oak,Elm,Ben,1700,0-1,Eli,1700,\n"
    )
    assert not xlfuncs.write_workbook(event, tmp_path / "league.xlsx")
    changes = {row.name: row.change for row in standings(read_tournament(tmp_path / "league.xlsx"))}
    assert changes == {"Ada": None, "Dee": None, "Ben": -10, "Eli": 10}


def test_a_files_penalties_stay_in_the_workbook(read_text, tmp_path):
    plain = TeamEvent(3).trf()
    event = read_text(f"{plain}299    -1.0   0.0    0    1\n", penalties="T1=0.5,T2=2")
    assert not xlfuncs.write_workbook(event, tmp_path / "league.xlsx")
    before, after = (
        {row.team: row.match_points for row in team_standings(own)}
        for own in (read_text(plain), read_tournament(tmp_path / "league.xlsx"))
    )
    assert after == before | {"T1": before["T1"] - 1.5, "T2": before["T2"] - 2}


@pytest.mark.parametrize("points", ["-1.0  -0.5", " 1.0   0.0"])
def test_points_that_the_workbook_cannot_hold_are_refused(read_text, tmp_path, points):
    event = read_text(f"{TeamEvent(3).trf()}299    {points}    0    1\n")
    with pytest.raises(xlfuncs.InputError, match=r"only take match points off.* T1"):
        xlfuncs.write_workbook(event, tmp_path / "league.xlsx")
    assert not (tmp_path / "league.xlsx").exists()


def test_fixtures_fill_the_cards(guide):
    guide("new", "l.xlsx", "--from", "teams.csv", "--round-robin", "--cycles", 2, "--boards", 5)
    rows = rows_of(openpyxl.load_workbook("l.xlsx")["Cards"])[4:]
    assert len(rows) == 6 * 5 and len({(home, away) for _, home, away, _ in rows}) == 6
    assert guide("report", "l.xlsx", "-o", "l.html") == (0, "", "Wrote l.html.\n")
    assert "0 of 6 matches played" in Path("l.html").read_text()


def test_a_filled_league_of_format_3_opens_whole():
    event = read_tournament(DATA / "league-format-3.xlsx")
    assert [(row.team, row.match_points) for row in team_standings(event)] == [
        *(("Elm", 4), ("Ash", 0), ("Oak", -1))
    ]
    assert (event.event, len(event.games), event.notes) == ("County League", 4, ())


@pytest.mark.slow
def test_the_workbooks_table_follows_what_is_typed(calc_with_functions, samples, tmp_path):
    calc = calc_with_functions
    calc.open(shutil.copy(WORKBOOKS / "league.xlsx", tmp_path))
    assert not any(calc.values("Standings")[3])
    header = calc.values("Cards")[3][:11]
    with (samples / "teams" / "league-6.csv").open(encoding="utf-8") as file:
        calc.fill(
            "Cards",
            5,
            1,
            [[row.get(heading, "") for heading in header] for row in csv.DictReader(file)],
        )
    _, note, headings, first, *_ = calc.values("Standings")
    assert (note[0], headings[8:10]) == ("", ["GP", "EDE"])
    assert first[:9] == [1, "Team T1", 10, 9, 1, 0, 19, 36, 36]
    calc.put("Cards", 6, 9, "2-0")
    assert 'row 6: Result: "2-0" is not a result' in calc.values("Standings")[1][0]


@pytest.mark.slow
def test_without_the_add_in_it_points_to_the_page(calc):
    calc.open(WORKBOOKS / "league.xlsx")
    assert "press Teams" in calc.values("Standings")[1][0]


@pytest.mark.slow
def test_the_guide_in_the_browser_app(browser, guide, tmp_path):
    local_parts() or missing("XLFUNCS_PYODIDE")
    app = App(browser.new_context(viewport={"width": 375, "height": 700}))
    assert app.open() == ""

    def fits():
        return app.page.evaluate("document.documentElement.scrollWidth") == 375

    app.choose(tmp_path / "congress.csv")
    app.press("New workbook")
    app.enter("Rounds", 3)
    workbooks = [app.save(f"Save {section}", tmp_path) for section in ("Open", "Minor")]
    assert [player.name for player in read_tournament(workbooks[1]).players][:1] == ["Eli"]
    app.press("Next round")
    assert [row[:2] for row in app.table(2)[1:]] == [["3", "Eli"], ["4", "Hal"]] and fits()
    app.choose(*workbooks)
    app.press("Publish")
    page = app.save("Save the web page", tmp_path)
    guide("report", *workbooks, "-o", "by-command.html", "--rounds", 3)
    assert page.read_text() == Path("by-command.html").read_text()

    app.choose(tmp_path / "school.csv")
    app.press("Next round")
    app.enter("Rounds", 3)
    app.screen.locator("summary").click()
    app.enter("Keep apart", "teams")
    app.press("Apply")
    assert [(row[1], row[4]) for row in app.table()[1:3]] == [("Fay", "Ada"), ("Ben", "Eli")]
    app.press("Teams")
    app.enter("Team scores", 2)
    app.press("Apply")
    assert app.table()[1] == ["1", "Oak", "2.0", "Ada (1); Ben (1)"] and fits()

    Path("family.csv").write_text(
        "Rounds,3\nName,Rating,Apart\nA,1900,x\nB,1800,x\nC,1700,x\nD,1600"
    )
    app.choose(tmp_path / "family.csv")
    assert "these meet: B and C" in app.press("Next round")

    app.choose(tmp_path / "teams.csv")
    app.press("New workbook")
    app.enter("All play all", "twice")
    app.enter("Boards", 2)
    cards = openpyxl.load_workbook(app.save("Save the workbook", tmp_path))["Cards"]
    assert cards.max_row == 4 + 6 * 2
    app.choose(tmp_path / "cards.csv")
    assert "Oak 1–1 Elm" in app.press("Teams") and fits()
    assert app.table()[1][:3] == ["1", "Elm", "3.0"]
    assert "2104" in app.press("Season")
