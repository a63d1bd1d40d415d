"""Each section is an event of its own, in every door."""

import re
from io import BytesIO
from pathlib import Path

import openpyxl
import pytest
from support import write_files_of
from support.events import random_event

import xlfuncs
from xlfuncs import Game, InputError, Player, Tournament, standings, udfs

pytestmark = pytest.mark.usefixtures("small_workbooks")

PLAYERS = [
    ["No", "Name", "Rating", "Section"],
    *([1, "Ada", 2100, "Open"], [2, "Ben", 2000, "open"], [1, "Eli", 1500, "Minor"]),
    [3, "Fay", 1400, "Minor"],
]
GAMES = [
    ["Section", "Round", "White", "Black", "Result"],
    *(["Open", 1, 1, 2, "0-1"], ["Minor", 1, 1, 3, "1-0"]),
]
LOG = "Section,Round,White,Black,Result\nOpen,1,Ada,Ben,1-0\n,2,Ben,Ada,1-0\nMinor,1,Ben,Eli,0-1\n"


def picked(table, *headings):
    return [[row[table[0].index(heading)] for heading in headings] for row in table[1:]]


def test_each_section_keeps_its_own_numbers():
    table = udfs.STANDINGS(PLAYERS, GAMES)
    assert table[0][-1] == "Section"
    assert picked(table, "Rank", "No", "Name", "Section") == [
        *([1, 2, "Ben", "Open"], [2, 1, "Ada", "Open"]),
        *([1, 1, "Eli", "Minor"], [2, 3, "Fay", "Minor"]),
    ]
    assert "give the game its Section" in udfs.STANDINGS(PLAYERS, [row[1:] for row in GAMES])[0][0]
    assert "holds one section, and there are 2" in udfs.CROSSTABLE(PLAYERS, GAMES)[0][0]
    assert udfs.ROUNDROBIN(PLAYERS)[1:] == [[1, "Ada", "Ben", "Open"], [1, "Eli", "Fay", "Minor"]]


def test_a_section_has_the_figures_that_it_has_alone():
    alone = {"A": random_event(1), "B": random_event(5)}
    players, games = [], []
    for name, event in alone.items():
        by_side = {side: player for player in event.players for side in (player.no, player.name)}
        players += [
            Player(**vars(player) | {"name": f"{name}{player.no}", "no": None, "section": name})
            for player in event.players
        ]
        for game in event.games:
            sides = [f"{name}{by_side[side].no}" for side in game.sides]
            games.append(Game(game.round, *sides, result=game.result, rated=game.rated))
    whole = standings(Tournament(players, games, date="2026-05-01"))
    for name in alone:
        own = [player for player in players if player.section == name]
        own_games = [game for game in games if game.white.startswith(name)]
        expected = standings(Tournament(own, own_games, date="2026-05-01"))
        figures = [(row.rank, row.name, row.change, row.tiebreaks) for row in expected]
        assert [
            (r.rank, r.name, r.change, r.tiebreaks) for r in whole if r.section == name
        ] == figures


def test_someone_may_play_in_two(read_text):
    rows = standings(read_text(LOG))
    assert [(row.section, row.no, row.name, row.points) for row in rows] == [
        *(
            ("Open", 1, "Ada", 1),
            ("Open", 2, "Ben", 1),
            ("Minor", 1, "Eli", 1),
            ("Minor", 2, "Ben", 0),
        )
    ]
    assert {row.name: row.games for row in xlfuncs.rating_list(read_text(LOG))}["Ben"] == 3
    assert list(xlfuncs.series(read_text(LOG))[0].results) == ["Open", "Minor"]
    assert [row.name for row in standings(read_text(LOG, pick="min"))] == ["Eli", "Ben"]


def test_once_two_sections_have_met_it_is_a_category():
    games = [GAMES[0][1:], [1, "Ada", "Eli", "1-0"], [1, "Fay", "Ben", "1-0"]]
    players = [row[1:] for row in PLAYERS]
    assert "Section" not in udfs.STANDINGS(players, games)[0]
    prizes = [["Section", "Prize", "Amount"], ["Open", "1st", 100], ["Minor", "1st", 40]]
    assert picked(udfs.PRIZES(players, games, prizes), "Name", "Amount") == [
        ["Ada", 100],
        ["Fay", 40],
    ]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([["Opne", "1st", 100]], 'a section "Opne". There are only: Open, Minor'),
        ([["Open", "1st", 100], ["", "2nd", 50]], "row 3: Section is missing"),
    ],
)
def test_no_prize_goes_to_a_section_by_a_guess(rows, expected):
    assert expected in udfs.PRIZES(PLAYERS, GAMES, [["Section", "Prize", "Amount"], *rows])[0][0]


def test_a_player_with_no_section_is_not_passed_over(run):
    write_files_of("teams.md")
    Path("late.csv").write_text(Path("congress.csv").read_text() + "Ivy,1700,\n")
    assert "in no section's table: Ivy" in run("standings", "late.csv")[2]
    assert "give a Section to Ivy" in run("pair", "late.csv", "--rounds", 3)[2]
    assert "give a Section to Ivy" in run("new", "x.xlsx", "--from", "late.csv")[2]
    assert "Ivy" in run("pair", "late.csv", "--rounds", 3, "--pick", "all")[1]


def test_a_workbook_for_each_and_one_page_with_the_boards_numbered_through(run):
    write_files_of("teams.md")
    code, _, notes = run(
        "pair", "congress.csv", "--rounds", 3, "--event", "Spring", "-o", "r1.xlsx"
    )
    assert (code, notes) == (0, "Wrote r1-Open.xlsx.\nWrote r1-Minor.xlsx.\n")
    minor = xlfuncs.read_tournament("r1-Minor.xlsx")
    assert (minor.event, [player.no for player in minor.players]) == ("Spring, Minor", [1, 2, 3, 4])
    assert [(game.white, game.black) for game in minor.games] == [("Eli", "Gus"), ("Hal", "Fay")]
    for name in ("all.html", "all.xlsx"):
        assert run("report", "r1-Open.xlsx", "r1-Minor.xlsx", "-o", name)[0] == 0
    page = Path("all.html").read_text()
    assert "<h1>Spring</h1>" in page and re.findall(r'href="#s\d">(\w+)', page) == ["Open", "Minor"]
    assert re.findall(r'<tr><td>(\d)</td><td class="white', page) == ["1", "2", "3", "4"]
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(set(ids)) == len(ids) and set(re.findall(r'href="#([^"]+)"', page)) <= set(ids)
    boards = openpyxl.load_workbook("all.xlsx")["Minor Pairings"].iter_rows(values_only=True)
    assert [row[1] for row in boards][-2:] == [3, 4]
    with pytest.raises(InputError, match="a workbook holds one section, and there are 2"):
        xlfuncs.write_workbook(xlfuncs.read_tournament("congress.csv"), BytesIO())


def test_no_section_is_headed_by_its_files_name(run):
    for name in ("private-a.csv", "private-b.csv"):
        Path(name).write_text("Round,White,Black,Result\n1,Ada,Ben,1-0\n")
    for name in ("all.html", "all.xlsx"):
        assert run("report", "private-a.csv", "private-b.csv", "-o", name)[0] == 0
    page = Path("all.html").read_text()
    assert re.findall(r'href="#s\d">([^<]+)', page) == ["Section 1", "Section 2"]
    assert "private" not in page + str(openpyxl.load_workbook("all.xlsx").sheetnames)


def test_a_cell_says_when_each_section_gets_all_the_prizes():
    rows = picked(udfs.PRIZES(PLAYERS, GAMES, [["Prize", "Amount"], ["1st", 50]]), "Amount", "From")
    assert rows[:2] == [[50, "1st"]] * 2 and "each section gets all" in rows[2][1]


def test_each_workbook_gets_its_own_prizes(run):
    book = openpyxl.Workbook()
    book.active.title = "Players"
    prizes = [["Section", "Prize", "Amount"], ["Open", "1st", 100], ["Minor", "1st", 40]]
    for sheet, rows in (
        (book.active, PLAYERS),
        (book.create_sheet("Games"), GAMES),
        (book.create_sheet("Prizes"), prizes),
    ):
        for row in rows:
            sheet.append(row)
    book.save("whole.xlsx")
    assert run("new", "one.xlsx", "--from", "whole.xlsx")[0] == 0
    winners = xlfuncs.prizes(xlfuncs.read_tournament("one-Minor.xlsx"))
    assert [(row.name, row.amount) for row in winners] == [("Eli", 40)]


def test_the_workbook_says_that_it_holds_one(edit):
    editor = edit(Tournament([Player("Ada", 1800), Player("Ben", 1700)]))
    editor.engine.put("Tournament", 4, editor.column("Tournament", "Check") + 1, "Section")
    assert "a workbook holds one section" in editor.view().status
