"""What a script writer meets: types, help, pandas, openpyxl, and messages that name keywords."""

import inspect
import io
import os
import re
import subprocess
import sys
from datetime import date

import numpy as np
import openpyxl
import pandas as pd
import pytest
from support import ROOT
from support.needs import missing

import xlfuncs
from tools.stub import stub
from xlfuncs import InputError, Player, read_tournament, udfs
from xlfuncs.club.settings import LIST_OPTIONS, SERIES_SETTINGS, ListKeywords, SeriesKeywords
from xlfuncs.functions import FUNCTIONS
from xlfuncs.tournament.settings import SETTINGS, SettingKeywords
from xlfuncs.workbook.example import example

GAMES = """\
Round,White,Black,Result,White Elo,Black Elo
1,Ada,Ben,1-0,1800,
1,Cy,,bye,1600,
2,Ben,Cy,,,1600
"""
#: Each mistake is marked with the code that mypy has for it.
SCRIPT = """\
import numpy
import xlfuncs

rating: float | None = xlfuncs.performance_rating(1700, "5½", 9, method="logistic")
first: int | None = xlfuncs.first_rating([1700, "unrated"], ("W", 0.5))
event = xlfuncs.read_tournament("club.xlsx", pick=2, time_control="rapid")
rows: list[xlfuncs.Standing] = xlfuncs.standings(event)
xlfuncs.Tournament([xlfuncs.Player("Ada", 1800)], rounds=5)
xlfuncs.rating_list([event], period="month")
xlfuncs.series([event], points=[10, 8, 6], best=3)
xlfuncs.performance_rating(numpy.array([1700, 1800]), 4, 5).mean()
xlfuncs.games_performance([1700], [1], event.method)
xlfuncs.write_report(xlfuncs.rating_list(xlfuncs.read_events("log.csv")), "list.html")
xlfuncs.standings(event)[:3].to_pandas()

xlfuncs.performance_rating(1700, 4)  # call-overload
xlfuncs.performance_rating(1700, 4, 5, metod="x")  # call-overload
xlfuncs.performance_rating([1700, 1800], 4, 5)  # call-overload
xlfuncs.performance_rating(1700, 4, 5, method="logistc")  # call-overload
xlfuncs.games_delta(1800, [1700], [1], method="logistc")  # arg-type
xlfuncs.read_tournament("club.xlsx", method="logistc")  # arg-type
xlfuncs.rating_list([event], period="mnoth")  # arg-type
xlfuncs.performance_rating(1700, 4, 5) + 1  # operator
xlfuncs.no_such_name  # attr-defined
xlfuncs.read_tournament("club.xlsx", metod="x")  # call-arg
xlfuncs.Tournament(time_controll="rapid")  # call-arg
xlfuncs.rating_list([event], flor=1000)  # call-arg
xlfuncs.series([event], bset=3)  # call-arg
xlfuncs.standings("club.xlsx")  # arg-type
rows[0].pionts  # attr-defined
"""


def test_mypy_catches_each_mistake_in_a_script_and_nothing_else(tmp_path):
    if subprocess.run([sys.executable, "-c", "import mypy"], capture_output=True).returncode:
        missing("mypy")
    (tmp_path / "script.py").write_text(SCRIPT, "utf-8")
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", "script.py"]
    environment = {**os.environ, "MYPYPATH": str(ROOT)}
    said = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    caught = re.findall(r"script\.py:(\d+): error: .*\[([a-z-]+)\]", said.stdout)
    marked = [
        (str(number), line.partition("# ")[2])
        for number, line in enumerate(SCRIPT.splitlines(), 1)
        if "# " in line
    ]
    assert list(dict.fromkeys(caught)) == marked, said.stdout


def test_the_stub_is_not_stale():
    kept = (ROOT / "xlfuncs" / "__init__.pyi").read_text("utf-8")
    assert kept == stub(), "run python -m tools.build"


def test_type_checkers_know_every_setting():
    assert list(SettingKeywords.__annotations__) == list(SETTINGS)
    assert list(ListKeywords.__annotations__) == list(LIST_OPTIONS)
    assert list(SeriesKeywords.__annotations__) == list(SERIES_SETTINGS)


def test_help_has_each_argument_and_an_example():
    for function in FUNCTIONS.values():
        public = getattr(xlfuncs, function.python_name)
        text = " ".join(inspect.getdoc(public).split())
        if hasattr(public, "declaration"):
            assert all(f"{each.name}: {each.help}" in text for each in function.arguments)
            assert f"Example: {function.python_name}(" in text
    assert "time_control: standard, rapid or blitz" in inspect.getdoc(read_tournament)


@pytest.mark.parametrize("blank", [float("nan"), np.float32("nan"), pd.NA, pd.NaT])
def test_missing_values_are_blanks_in_python(blank):
    assert xlfuncs.rating_delta(blank, 1700, 4, 5) is None
    assert xlfuncs.games_average(pd.Series([1700, blank, 1800], dtype=object)) == 1750
    assert xlfuncs.games_delta(2813, [2400], [1], blank, as_of=blank) == 0.7
    assert Player("Ada", blank, born=blank) == Player("Ada")


def test_nan_from_a_spreadsheet_stays_an_error():
    nan = float("nan")
    assert udfs.PERFRATING(nan, 4, 5) == "#NUM!"
    games = [["Round", "White", "Black", "Result"]]
    assert udfs.STANDINGS([["Name", "Rating"], ["Ada", nan]], games) == [
        ["Players, row 2: nan is not a finite number"]
    ]


def test_a_function_can_be_applied_over_the_standings():
    frame = pd.DataFrame(xlfuncs.standings(example())).set_index("name")
    changes = frame.apply(
        lambda row: xlfuncs.rating_delta(
            row.rating, row.avg_opp, row.rated_points, row.rated_games
        ),
        axis=1,
    )
    assert list(changes[changes.isna()].index) == ["Adler, Kit"]


def test_openpyxl_cells_and_ranges_are_arguments():
    sheet = openpyxl.Workbook().active
    for row in ([1650, 1], [1750, "½"], [None, None], ["=A1", 5]):
        sheet.append(row)
    assert xlfuncs.games_performance(sheet["A1:A3"], sheet["B1:B3"]) == 1893
    assert xlfuncs.performance_rating(sheet["A1"], 4, sheet["B4"]) == 1890
    with pytest.raises(InputError, match="A4 holds a formula"):
        xlfuncs.performance_rating(sheet["A4"], 4, 5)


def test_every_source_gives_the_same_event(read_text):
    frame = pd.read_csv(io.StringIO(GAMES))
    book = openpyxl.Workbook()
    sheet = book.create_sheet("Spring")
    for line in GAMES.splitlines():
        sheet.append([cell or None for cell in line.split(",")])
    book.active.append(["not", "this", "sheet"])
    for source in (
        frame,
        frame.convert_dtypes(),
        frame.set_index("Round"),
        sheet,
        io.BytesIO(GAMES.encode()),
    ):
        assert read_tournament(source) == read_text(GAMES)


def test_a_dataframe_with_dates_and_its_own_headings():
    days = pd.to_datetime(["2026-01-13", "2026-01-20"])
    frame = pd.DataFrame(
        {"date": days, "home": ["A", "B"], "away": ["B", "A"], "result": ["1-0", None]}
    )
    event = read_tournament(frame, columns={"White": "home", "Black": "away"})
    assert (event.date, [game.result for game in event.games]) == (date(2026, 1, 13), ["1-0", ""])


@pytest.mark.parametrize(
    ("source", "message"), [(io.StringIO(GAMES), "binary mode"), (7, "7 is not a path")]
)
def test_what_is_no_source(source, message):
    with pytest.raises(InputError, match=message):
        read_tournament(source)


def test_messages_name_keywords_to_a_script_and_flags_to_a_command(run, tmp_path):
    (tmp_path / "games.csv").write_text("Home,Away,Result\nAda,Ben,1-0")
    with pytest.raises(InputError, match='columns="White=Home,Black=Away"'):
        read_tournament("games.csv")
    assert '--columns "White=Home,Black=Away"' in run("standings", "games.csv")[2]
