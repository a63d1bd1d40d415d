"""A rating list from several files, and the workbook and the page that show it."""

from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import openpyxl
import pytest

from xlfuncs import Game, InputError, Player, Tournament, rating_list

HEADER = "Date,White,Black,Result\n"
PAIRS = ["Ada,Ben", "Ben,Cy", "Cy,Ada"]
#: A game on each of twelve days.
LOG = [f"{date(2026, 1, 13) + timedelta(day)},{PAIRS[day % 3]},1-0\n" for day in range(12)]


@pytest.fixture
def rate(run):
    """Runs `ratings` on files with these texts, and gives the exit code, the rows and the notes."""

    def command(*texts, flags=()):
        names = [f"{number}.csv" for number in range(1, len(texts) + 1)]
        for name, text in zip(names, texts, strict=True):
            Path(name).write_text(text, "utf-8")
        code, out, notes = run("ratings", *names, "--start=1500", "--format=csv", *flags)
        return code, [line.split(",") for line in out.splitlines()[1:]], notes

    return command


def log(lines):
    return HEADER + "".join(lines)


@pytest.mark.parametrize(
    ("first", "second", "games"),
    [
        ([LOG[0].replace("1-0", "0-1"), *LOG[1:10]], LOG, "9 games"),
        (LOG[:8], LOG[4:], "4 games"),
        (LOG[:6], LOG[5:], "1 game"),
    ],
    ids=["a corrected copy", "an overlap", "one game"],
)
def test_a_game_in_two_logs_is_refused(rate, first, second, games):
    code, _, message = rate(log(first), log(second))
    assert code == 2
    assert f"1.csv and 2.csv have {games} with the same day, players and result" in message


def test_logs_with_the_same_results_on_other_days_are_rated(rate):
    code, rows, notes = rate(log(LOG[::2]), log(LOG[1::2]))
    assert (code, [row[5] for row in rows], notes) == (0, ["8"] * 3, "")


def one_day(results, day=None, **settings):
    """Ada meets a new opponent in each round."""
    players = [Player(name, 1500) for name in ("Ada", *map(str, range(100, 112)))]
    games = [Game(at + 1, "Ada", f"{100 + at}", result, day) for at, result in enumerate(results)]
    return Tournament(players, games, **settings)


def test_an_undated_copy_with_a_corrected_result_is_refused():
    with pytest.raises(InputError, match="Event 1: its games are also in Event 2"):
        rating_list([one_day(["0-1"] + ["1-0"] * 9), one_day(["1-0"] * 12)])


def test_two_events_on_one_day_may_share_a_result_by_chance():
    morning = one_day(["1-0", "1-0", "0-1", "0-1"], "2026-01-13")
    evening = one_day(["1-0", "0-1", "1-0", "½-½"], "2026-01-13")
    table = rating_list([morning, evening])
    assert max(row.games for row in table) == 8
    assert ["1 game with the same day" in note for note in table.notes] == [True]


def test_mixed_time_controls_are_noted():
    spring = one_day(["1-0"], "2026-03-01", event="Spring")
    summer = one_day(["1-0"], "2026-06-01", event="Summer")
    members = Tournament(spring.players, time_control="rapid")
    assert rating_list([members, spring, summer]).notes == []
    assert rating_list([spring, replace(summer, time_control="blitz")]).notes == [
        "This one list mixes time controls, which FIDE rates apart: standard (Spring), "
        'blitz (Summer). For one alone, give time_control="rapid".'
    ]


NUMBERED = "No,Name,Rating\n7,Ada,1800\n2,Ben,1800\n"


@pytest.mark.parametrize("sides", ["7,2", "Ada,2"])
def test_a_log_may_name_players_by_the_numbers_of_a_list(rate, sides):
    code, rows, notes = rate(log([f"2026-01-13,{sides},1-0\n"]), NUMBERED)
    assert (code, [row[1:3] for row in rows], notes) == (0, [["Ada", "1810"], ["Ben", "1790"]], "")


def test_a_number_that_the_lists_do_not_settle_is_refused(rate):
    by_number = log(["2026-01-13,7,3,1-0\n"])
    assert "1.csv: the No 3 is in no list of players" in rate(by_number, NUMBERED)[2]
    other_list = "No,Name,Rating\n7,Cy,1500\n3,Dee,1500\n"
    assert "the No 7 is that of two listed players" in rate(by_number, NUMBERED, other_list)[2]


def test_a_log_by_number_beside_a_list_with_no_numbers_gets_a_note(rate):
    _, rows, notes = rate(log(["2026-01-13,1,2,1-0\n"]), "Name,Rating\nAda,1800\nBen,1800\n")
    assert len(rows) == 4
    assert "Give the list of players a No column" in notes


def test_the_history_has_each_game_and_the_change_beside_a_periods_last(rate):
    games = ["2026-01-13,Ada,Ben,1-0\n", "2026-01-20,Cy,Ada,½-½\n", "2026-02-03,Ada,Ben,1-0\n"]
    assert rate(log(games), flags=["--period=month", "--k=20", "-o", "list.xlsx"])[0] == 0
    book = openpyxl.load_workbook("list.xlsx")
    header, *rows = list(book["Report History"].values)[3:8]
    assert (
        " ".join(header) == "Name Period Date Event Games Points Change Rating Opponent OppRating"
    )
    assert [(row[1], f"{row[2]:%m-%d}", *row[5:]) for row in rows] == [
        (0, "01-13", None, None, 1500, None, None),
        (1, "01-13", 1, None, 1500, "Ben", 1500),
        (1, "01-20", 0.5, 10, 1510, "Cy", 1500),
        (2, "02-03", 1, 9, 1519, "Ben", 1490),
    ]
    curve = book["Report Chart"]._charts[0].series[0]
    assert curve.xVal.numRef.f == "'Report History'!$C$5:$C$8"


def test_the_page_on_a_phone(rate, browser):
    games = ["2026-01-13,<b>,Ben,1-0\n", "2026-02-03,<b>,Ben,\n", "2026-03-03,Ben,<b>,½-½\n"]
    assert "1.csv" in rate(log(games), flags=["--k=20", "-o", "list.html"])[2]
    page = browser.new_page(viewport={"width": 360, "height": 740})
    page.goto(Path("list.html").resolve().as_uri())
    top = page.locator("#ratings tbody tr").first
    assert top.locator("td").all_inner_texts()[:4] == ["1", "<b>", "1509", "+9"]
    card = page.locator(top.locator("a").get_attribute("href"))
    last_game = card.locator("tbody tr").last.locator("td").all_inner_texts()
    assert last_game == ["2026-03-03", "Ben", "1490", "draw", "-1", "1509"]
    assert {"2026-01-13", "2026-03-03"} <= set(page.locator("svg text").all_text_contents())
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert "1.csv" not in page.content()


@pytest.mark.parametrize("text", ["Name,Rating\nAda,1500\n", "Round,White,Black,Result\n1,A,B,1-0"])
@pytest.mark.parametrize("out", ["list.html", "list.xlsx"])
def test_a_list_with_no_games_or_no_dates_is_written(rate, text, out):
    assert rate(text, flags=["-o", out])[0] == 0
    assert Path(out).stat().st_size


MIXED_LOG = """Date,White,Black,Result,White rating,Black rating,Time control
2026-03-01,Ada,Ben,1-0,1800,1800,90+30
2026-03-02,Ada,Ben,0-1,1600,1600,Rapid
2026-03-03,Ben,Ada,1-0,1600,1600,15+10
2026-03-04,Ben,Ada,1-0,1800,1800,{}
"""


@pytest.mark.parametrize(
    ("speed", "row"),
    [
        ("standard", "Ada,1810,1800,10,1,"),
        ("rapid", "Ben,1620,1600,20,2,"),
        ("blitz", "Ben,1810,1800,10,1,"),
    ],
)
def test_a_list_of_one_time_control(run, tmp_path, speed, row):
    (tmp_path / "log.csv").write_text(MIXED_LOG.format("3+2"))
    options = ("--time-control", speed, "--k", "20", "--period", "month", "--format", "csv")
    _, output, notes = run("ratings", "log.csv", *options)
    assert output.splitlines()[1].startswith(f"1,{row}")
    assert notes.startswith(f"Left out, since the games are not {speed}")


def test_a_time_control_that_cannot_be_read_stops_only_the_choice_by_it(run, tmp_path):
    (tmp_path / "log.csv").write_text(MIXED_LOG.format("quick"))
    assert run("ratings", "log.csv")[0] == 0
    code, _, said = run("ratings", "log.csv", "--time-control", "rapid")
    assert code == 2 and 'line 5: "quick" is not standard, rapid, blitz or a clock' in said


def test_a_note_that_eight_files_earn_is_said_once(run, tmp_path):
    for day in range(1, 9):
        log = f"Date,White,Black,Result,Mood\n2026-03-0{day},Ada,Ben {day},1-0,good\n"
        (tmp_path / f"{day}.csv").write_text(log)
    (note,) = run("series", *(f"{day}.csv" for day in range(1, 9)))[2].splitlines()
    assert note.startswith('1.csv, line 1 and 7 more: this column is not read: "Mood"')
