"""Tables to pandas and back, functions on Series and arrays, and what a notebook shows."""

import io
import pickle
import pydoc
import warnings
from datetime import date, datetime
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest
from support import write_files_of

import xlfuncs
from xlfuncs import Game, InputError, Player, ReadingWarning, Table, Tournament, udfs
from xlfuncs.workbook.example import example


def rows_of(sheet, first=1):
    return [list(row) for row in sheet.iter_rows(min_row=first, values_only=True)]


def test_to_pandas_has_each_tiebreak_and_keeps_whole_numbers_whole():
    table = xlfuncs.standings(example())
    frame = table.to_pandas()
    assert list(frame.columns[-5:]) == ["note", "BH/C1", "BH", "SB", "WIN"]
    assert frame.rating.isna().any()
    assert [str(frame[name].dtype) for name in ("rating", "WIN", "performance", "points")] == [
        *("Int64", "Int64", "Int64", "float64")
    ]
    assert frame.BH.tolist() == [row.tiebreaks["BH"] for row in table]
    assert frame.attrs["notes"] == table.notes
    assert table[:2].to_pandas().name.tolist() == ["Okafor, Ada", "Rao, Esha"]
    assert str(table[:0].to_pandas().rating.dtype) == "Int64"


def test_every_list_is_a_table(run):
    write_files_of("teams.md")
    event, league = example(), xlfuncs.read_tournament("cards.csv")
    sections = xlfuncs.read_tournament("congress.csv", rounds=3)
    for table in (
        *(call(event) for call in (xlfuncs.crosstable, xlfuncs.round_robin, xlfuncs.norms)),
        *(call(event) for call in (xlfuncs.rating_list, xlfuncs.rating_history, xlfuncs.series)),
        *(call(league) for call in (xlfuncs.team_standings, xlfuncs.game_figures)),
        xlfuncs.us_chess_ratings(event),
        xlfuncs.prizes(event, [["Prize", "Amount"], ["1st", 10]]),
        xlfuncs.swiss_pairings(sections),
        xlfuncs.monthly_rating(
            [["Date", "Opponent", "Result", "Rating"], ["2026-01-13", 1850, 1, 1800]]
        ),
    ):
        assert isinstance(table, Table) and "<table>" in table._repr_html_()
        frame = table.to_pandas()
        assert len(frame) == len(table) - isinstance(table[0] if table else 0, list)
        xlfuncs.write_table(openpyxl.Workbook().active, frame)
        unpickled = pickle.loads(pickle.dumps(table))
        assert unpickled == table and unpickled.to_pandas().equals(frame)
    assert xlfuncs.swiss_pairings(sections).to_pandas().section.tolist()[1:3] == ["Open", "Minor"]
    assert xlfuncs.standings(sections)[-1:].to_pandas().section.tolist() == ["Minor"]


def test_no_repr_or_message_grows_with_the_event():
    def sizes(count):
        players = [Player(f"<b>{no}", 1500) for no in range(count)]
        games = [Game(1, f"<b>{no}", f"<b>{no + 1}", "1-0") for no in range(0, count, 2)]
        event = Tournament(players, games)
        table = xlfuncs.standings(event)
        texts = [repr(event), repr(table), table._repr_html_(), repr(xlfuncs.crosstable(event))]
        rating_file = io.BytesIO()
        rating_file.name = "x.trf"
        for call in (
            lambda: xlfuncs.standings([event]),
            lambda: xlfuncs.standings(table),
            lambda: Tournament([event]),
            lambda: xlfuncs.write_report(event, rating_file),
            lambda: xlfuncs.performance_rating(list(table), 1, 2),
        ):
            with pytest.raises(InputError) as refusal:
                call()
            texts.append(str(refusal.value))
        assert "<b>" not in texts[2]
        return [len(text) for text in texts]

    assert all(
        large < 1.1 * small + 9 for small, large in zip(sizes(200), sizes(2000), strict=True)
    )


def test_game_figures_are_the_reports_games(tmp_path):
    event, book = example(), openpyxl.Workbook()
    frame = xlfuncs.game_figures(event).to_pandas()
    changes = frame.groupby("name").change.sum()
    for row in xlfuncs.standings(event):
        assert changes[row.name] == pytest.approx(row.change or 0)
    xlfuncs.write_report(event, book)
    reported = [row for row in rows_of(book["Report Games"], 5) if isinstance(row[0], int)]
    figures = [
        [row.round, row.colour, row.opponent, row.rating] for row in xlfuncs.game_figures(event)
    ]
    assert [row[:4] for row in reported] == figures


def test_a_list_and_a_series_are_reported_as_by_their_commands(run, example_file):
    event = xlfuncs.read_tournament(example_file)
    for command, table in (
        ("ratings", xlfuncs.rating_list(event)),
        ("series", xlfuncs.series(event)),
    ):
        run(command, example_file, "-o", "command.html", "--force")
        xlfuncs.write_report(table, "script.html", force=True)
        assert Path("script.html").read_bytes() == Path("command.html").read_bytes()
    book = openpyxl.Workbook()
    for _ in range(2):
        xlfuncs.write_report(xlfuncs.rating_list(event), book)
    history = [list(vars(row).values()) for row in xlfuncs.rating_history(event)]
    assert rows_of(book["Report History"], 5) == history
    with pytest.raises(InputError, match="another kind of report"):
        xlfuncs.write_report(event, book)
    xlfuncs.write_report(xlfuncs.series(event), book, "Cup")
    assert book.sheetnames[-2:] == ["Cup Series", "Cup Notes"]
    with pytest.raises(InputError, match="use write_table"):
        xlfuncs.write_report(xlfuncs.standings(event), "x.html")


def test_read_events_gives_each_section(run):
    write_files_of("teams.md")
    assert [event.event for event in xlfuncs.read_events("congress.csv")] == ["Open", "Minor"]


def test_a_series_gives_a_series_with_its_index():
    frame = pd.DataFrame(
        {"avg": [1700, None, 2325], "score": [4, 1, 6], "games": [5, 2, 9]}, index=list("abc")
    )
    for typed in (frame, frame.convert_dtypes(), frame.astype(object)):
        answer = xlfuncs.performance_rating(typed.avg, typed.score[::-1], typed.games)
        pd.testing.assert_series_equal(answer, pd.Series([1940, None, 2450], list("abc"), "Int64"))
    assert xlfuncs.performance_level(answer).dropna().tolist() == ["", "IM"]
    assert xlfuncs.rating_delta(1800, frame.avg[:0], 1, 2).dtype == "float64"


def test_an_array_gives_an_array_as_the_cells_do():
    averages, scores = np.array([[1700], [2000]]), np.array([0, 2.5, 5])
    in_cells = udfs.PERFRATING(averages.tolist(), [scores.tolist()], 5, "logistic")
    assert xlfuncs.performance_rating(averages, scores, 5, "logistic").tolist() == in_cells
    assert np.isnan(xlfuncs.required_score(np.array([2900, 2450]), 2000, 9)).tolist() == [
        True,
        False,
    ]
    assert xlfuncs.rating_gap(np.float64(0.8)) == 240


@pytest.mark.parametrize(
    ("score", "message"),
    [
        (pd.Series([4, 6], ["Ada", "Ben"]), "row Ben: score: 6 points cannot come from 5 games"),
        (pd.Series([4, 4], ["Ada", "Cy"]), "score: its index is not that of the first"),
        (np.array([1, 2, 3]), "the arrays differ in shape"),
        (pd.DataFrame({"score": [1, 2]}), "score: give one column"),
    ],
)
def test_faults_name_the_row(score, message):
    with pytest.raises(InputError, match=message):
        xlfuncs.performance_rating(pd.Series([1700, 1800], ["Ada", "Ben"]), score, 5)


def test_players_and_games_as_two_frames():
    players = pd.DataFrame(
        {"name": ["Ada", "Ben", "Cy"], "rating": [1800, None, 1600], "fide_id": [None, 7, 8]}
    )
    games = pd.DataFrame({"round": [1], "white": ["Ada"], "black": ["Ben"], "result": ["1-0"]})
    built = Tournament(
        [Player("Ada", 1800), Player("Ben", fide_id=7), Player("Cy", 1600, fide_id=8)],
        [Game(1, "Ada", "Ben", "1-0")],
    )
    for listed in (players, players.set_index("name")):
        event = xlfuncs.read_tournament(games, players=listed)
        assert (event.players, event.games, event.notes) == (built.players, built.games, ())
    with pytest.raises(InputError, match='Games, row 2: "Ben" is not in the player list'):
        xlfuncs.read_tournament(games, players=players.drop(1))


def test_write_table_takes_a_frame_and_renames():
    frame = pd.DataFrame(
        {
            "who": ["=1+1", None],
            "n": pd.array([3, None], "Int64"),
            "day": pd.to_datetime(["2026-01-13 00:00", "2026-01-14 19:30"]),
        }
    )
    sheet = openpyxl.Workbook().active
    assert (
        xlfuncs.write_table(sheet, frame, columns={"day": "Day", "who": "Who", "n": "N"}) == "A1:C3"
    )
    assert rows_of(sheet) == [
        ["Day", "Who", "N"],
        [date(2026, 1, 13), "=1+1", 3],
        [datetime(2026, 1, 14, 19, 30), None, None],
    ]
    assert (sheet["B2"].data_type, sheet["A2"].is_date) == ("s", True)
    with pytest.raises(InputError, match="use to_pandas"):
        xlfuncs.write_table(sheet, pd.DataFrame(xlfuncs.standings(example())))


def test_write_table_takes_a_sum_by_name():
    sheet = openpyxl.Workbook().active
    games = pd.DataFrame({"name": ["Ada", "Ben", "Ada"], "change": [2.5, -1.0, 4.0]})
    xlfuncs.write_table(sheet, games.groupby("name").change.sum())
    assert rows_of(sheet) == [["name", "change"], ["Ada", 6.5], ["Ben", -1.0]]


def test_write_table_takes_an_empty_list():
    sheet = openpyxl.Workbook().active
    assert xlfuncs.write_table(sheet, [], "B2") == "B2:B2"
    assert xlfuncs.write_table(sheet, [], columns={"name": "Player", "Points": "Pts"}) == "A1:B1"
    assert rows_of(sheet) == [["Player", "Pts"]]


def test_a_readers_notes_are_warnings_for_a_script_alone(run, tmp_path):
    (tmp_path / "g.csv").write_text("Round,White,Black,Result,Mood\n1,Ada,Ben,1-0,glad\n")
    with pytest.warns(ReadingWarning, match="Mood") as caught:
        event = xlfuncs.read_tournament("g.csv")
    assert [str(warning.message) for warning in caught] == list(event.notes)
    assert caught[0].filename == __file__
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert run("standings", "g.csv")[2].count("Mood") == 2


def test_help_shows_no_private_parameter():
    text = pydoc.plain(pydoc.render_doc(Tournament))
    assert "_source" not in text and "time_control" in text
