"""The commands."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.sheets import View, stored_values

from xlfuncs import read_tournament

pytestmark = pytest.mark.usefixtures("small_workbooks")

GAMES = (
    "Round,White,Black,Result,White Rating,Black Rating\n1,=1+1,李偉,0-1,1800,1700\n2,李偉,Cy,\n"
)


@pytest.fixture
def games(run):
    Path("games.csv").write_text(GAMES, "utf-8")
    return "games.csv"


def test_demo_replaces_nothing_without_force(run):
    Path("example-report.xlsx").write_text("mine")
    code, out, notes = run("demo")
    assert (code, out) == (2, "") and "example-report.xlsx already exists" in notes
    assert [path.name for path in Path().iterdir()] == ["example-report.xlsx"]
    code, out, _ = run("demo", "--force")
    assert (code, len(out.splitlines())) == (0, 12)
    assert sorted(path.name for path in Path().iterdir()) == ["example-report.xlsx", "example.xlsx"]


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        (["perfrating", 1700, 4, 5], "1940"),
        (["PERFRATING", 1700, "5,5", 11], "1700"),
        (["required_score", 2450, 2350, 9], "6"),
        (["REQUIREDSCORE", 2450, 2350, 9, "", "TRUE"], "5.76"),
        (["GAMESPERF", "-,1700,1800", "-,1,0"], "1750"),
        (["GAMESPERF", "1700;1800", "0,5;0,5"], "1750"),
        (["GAMESDELTA", 2813, 2400, "W", "", "", "2025-09-30"], "0.8"),
        (["PERFRATING", "{1700;1800}", "{0,5}", 5], "900,2500\n1000,2600"),
        (["PERFLEVEL", 2500], "IM"),
    ],
)
def test_call(run, words, answer):
    assert run("call", *words) == (0, answer + "\n", "")


def test_call_says_why_there_is_no_answer(run):
    code, out, notes = run("call", "REQUIREDSCORE", 2900, 2000, 9)
    assert (code, out) == (0, "#N/A\n")
    assert "more than 800 above" in notes


def test_call_takes_tables_from_files(run, games):
    Path("players.csv").write_text("Name;Rating\n=1+1;1800\n李偉;1700\nCy;\n", "utf-8")
    assert (
        run("call", "STANDINGS", "players.csv", games)[1]
        .splitlines()[1]
        .startswith("1,2,李偉,,,1700,1,")
    )


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["call", "PERFRATING", 1700, 6, 5], "#NUM!: score: 6 points cannot come from 5 games"),
        (["call", "PERFRATING", 1700, -0.5, 5], "#NUM!: score: -0.5 is not from 0"),
        (["call", "PERFRATING", 1700], "PERFRATING(avg_opponent, score, games, [method])"),
        (["call", "PERFRATNG"], 'Did you mean "PERFRATING"?'),
        (["standings", "nothing.trf"], "nothing.trf: there is no such file"),
        (["standings", "."], "cannot be read"),
        (
            ["standings", "games.csv", "--time-control", "bullet"],
            '--time-control: "bullet" is not one of',
        ),
        (["standings", "games.csv", "--form", "csv"], "unrecognized arguments"),
        (["report", "games.csv", "-o", "games.csv"], "this is the file being read"),
        (["report", "games.csv", "-o", "out.pdf"], "must end in .xlsx"),
        (["report", "games.csv", "-o", "nowhere/out.xlsx"], "there is no folder nowhere"),
        (["new", "games.csv", "--from", "./games.csv", "--force"], "this is the file being read"),
        (["new", "a.xlsx", "--from", "games.csv", "--players", 2], "it needs 3"),
        (["new", "a.xlsx", "--games", 10**6], "at most 15,000 games"),
    ],
)
def test_bad_input_exits_with_2_and_writes_nothing(run, games, words, message):
    code, out, notes = run(*words)
    assert (code, out) == (2, "")
    assert message in notes
    assert [(path.name, path.read_text("utf-8")) for path in Path().iterdir()] == [(games, GAMES)]


def test_standings_as_json_with_a_flag(run, games):
    _, out, notes = run("standings", games, "--format", "json", "--k", 10, "--win", 3)
    assert json.loads(out)[0] == {
        **{"rank": 1, "no": 2, "name": "李偉", "title": None, "fed": None, "rating": 1700},
        **{"points": 3, "games": 1, "rated_points": 1, "rated_games": 1, "avg_opp": 1800},
        **{"performance": 2600, "k": 10, "expected": 0.36, "change": 6.4, "new_rating": 1706},
        "note": "provisional: 1 game pending",
        "tiebreaks": {"BH/C1": 0, "BH": 0, "SB": 0, "WIN": 1},
    }
    assert "provisional" in notes


def test_csv_is_utf8_with_inert_text_whatever_the_terminal(games):
    command = [sys.executable, "-m", "xlfuncs", "standings", games]
    old = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    assert b"??" in subprocess.run(command, env=old, capture_output=True, check=True).stdout
    out = subprocess.run([*command, "--format", "csv"], env=old, capture_output=True).stdout
    rows = list(csv.DictReader(out.decode().splitlines()))
    assert [(row["Name"], row["Change"]) for row in rows] == [
        ("李偉", "12.8"),
        ("'=1+1", "-12.8"),
        ("Cy", ""),
    ]


def test_new(run, games):
    assert run("new", "club.xlsx", "--players", 100, "--games", 20, "--event", "Spring")[0] == 0
    sizes = [len(View(stored_values("club.xlsx", name)).rows) for name in ("Tournament", "Games")]
    assert (sizes, read_tournament("club.xlsx").event) == ([100, 20], "Spring")
    assert run("new", "club.xlsx", "--from", games, "--method", "logistic")[0] == 0
    assert read_tournament("club.xlsx") == read_tournament(games, method="logistic")


def test_a_failed_write_leaves_the_old_file_whole(run, games, monkeypatch):
    assert run("report", games, "-o", "out.xlsx")[0] == 0
    before = Path("out.xlsx").read_bytes()

    def locked(*_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "replace", locked)
    code, _, notes = run("report", games, "-o", "out.xlsx", "--k", 10)
    assert (code, Path("out.xlsx").read_bytes()) == (2, before)
    assert "If it is open in Excel" in notes
    assert len(list(Path().iterdir())) == 2


def test_names_in_csv_are_inert_in_a_spreadsheet(run, calc, tmp_path):
    Path("games.csv").write_text("Round,White,Black,Result\n1,=1+1,<b>x</b>,1-0\n")
    Path("table.csv").write_text(run("standings", "games.csv", "--format", "csv")[1])
    calc.open(tmp_path / "table.csv")
    assert [row[2] for row in calc.values(calc.sheets()[0])] == ["Name", "'=1+1", "<b>x</b>"]


def test_call_names_a_fault_once_and_takes_a_list_of_names(run):
    assert run("call", "TITLESCORE", "FM", "2300,2300")[2].count("gives #VALUE!") == 1
    assert run("call", "ROUNDROBIN", "Ada,Ben")[1] == "Round,White,Black\n1,Ada,Ben\n"


@pytest.mark.parametrize(
    "words",
    [
        ["report", "games.csv", "-o", "x" * 300 + ".xlsx"],
        ["report", "games.csv", "-o", "x" * 300 + "/page.html"],
        ["ratings", "games.csv", "-o", "x" * 300 + ".xlsx"],
        ["new", "x" * 300 + ".xlsx", "--from", "games.csv"],
        ["report", "x" * 300 + ".csv", "-o", "out.xlsx"],
    ],
    ids=["report", "folder", "ratings", "new", "input"],
)
def test_a_name_that_is_too_long_gets_a_message(run, games, words):
    code, _, notes = run(*words)
    assert (code, "x" * 300 in notes) == (2, True)
    assert [path.name for path in Path().iterdir()] == [games]


def test_a_closed_standard_output_gets_a_message(run, games, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)  # As Python has it when started with >&-.
        code, _, notes = run("standings", games)
    assert (code, "standard output is closed" in notes) == (2, True)


def test_a_closed_standard_error_leaves_the_result_clean(run, games, monkeypatch):
    _, table, notes = run("standings", games, "--format", "csv")
    assert notes
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", None)
        assert run("standings", games, "--format", "csv") == (0, table, "")


def test_a_flag_for_reading_is_not_passed_over_where_nothing_is_read(run):
    code, _, notes = run("new", "club.xlsx", "--fide-list", "players_list.zip")
    assert code == 2 and "--fide-list needs a file to read" in notes
