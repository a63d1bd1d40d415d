"""A player's own ratings month by month. The right values are worked out from FIDE's tables."""

from dataclasses import astuple
from io import BytesIO

import openpyxl
import pandas
import pytest

from xlfuncs import InputError, games_delta, monthly_rating, rating_score, udfs

HEADER = ["Date", "Opponent", "Result", "Rating", "Time control", "Event"]
JUNIOR = [
    ["2026-01-10", 2290, 1, 2290],
    *[["2026-02-10", 2310, 1, None]] * 10,
    ["2026-03-10", 2404, 1, 2404],
]
MONTHS = [
    ("2026-01", "standard", 2290, 1, 1, 40, 20, 2310),
    ("2026-02", "standard", 2310, 10, 10, 20, 100, 2410),
    ("2026-03", "standard", 2404, 1, 1, 10, 5, 2409),
]


def months(rows, **settings):
    return [astuple(row) for row in monthly_rating([HEADER, *rows], **settings)]


def test_k_changes_along_the_way_in_any_order_of_rows():
    assert months(JUNIOR, born=2008) == months(JUNIOR[::-1], born=2008) == MONTHS


@pytest.mark.parametrize(
    ("rows", "settings", "ks"),
    [
        ([["2026-12-01", 1800, 0.5, 1800], ["2027-01-01", 1800, 0.5]], {"born": 2008}, [40, 20]),
        ([["2026-01-01", 1800, 0.5, 1800], ["2026-02-01", 1800, 1]], {"rated_games": 29}, [40, 20]),
        ([["2026-01-01", 1800, 0.5, 1800]] * 18, {"born": 2012}, [38]),
        (
            [["2026-01-01", 2300, 1, 2300], ["2026-01-01", 2300, 1, 2300, "blitz"]],
            {"peak": 2400},
            [10, 20],
        ),
        # Our 2405 was never published.
        ([["2026-01-01", 2395, 1, 2395], ["2026-02-01", 2395, 1, 2398]], {}, [20, 20]),
    ],
)
def test_k(rows, settings, ks):
    assert [row[5] for row in months(rows, **settings)] == ks


def test_rapid_starts_from_the_standard_rating_of_its_month_and_goes_its_own_way():
    rows = [
        ["2026-01-10", 1800, 1, 1800],
        ["2026-01-20", 1800, 0, None, "rapid"],
        ["2026-02-20", 1810, 1, None, "3+2"],
        ["2026-02-21", 1780, 0.5, None, "Rapid"],
    ]
    assert [(row[1], row[2], row[7]) for row in months(rows)] == [
        ("standard", 1800, 1810),
        ("rapid", 1800, 1780),
        ("rapid", 1780, 1780),
        ("blitz", 1810, 1830),
    ]


def test_a_month_is_rounded_once_and_unplayed_games_do_not_count():
    rows = [["2026-01-10", 1807, 0.5, 1800]] * 3
    rows += [
        ["2026-01-11", *game] for game in (("unrated", 1), (1900, "+"), ("bye", 1), (1900, None))
    ]
    assert months(rows) == [("2026-01", "standard", 1800, 3, 1.5, 20, 1, 1801)]


def test_games_gather_until_they_make_a_first_rating():
    lost = [["2026-01-10", 2000, 0, None, None, "First try"]] * 3
    second = [["2026-02-10", 1900, result] for result in (1, 1, 1, 0)]
    table = monthly_rating([HEADER, *lost, *second])
    assert [row.rating for row in table] == [None, None]
    assert "needs 1 more game" in table.notes[0]
    # FIDE's example: 3 of 5 against opponents who add up to 9507.
    last = [["2026-03-10", 1907, 0], ["2026-04-10", 1922, 1]]
    assert months([*lost, *second, *last])[2:] == [
        ("2026-03", "standard", None, 1, 0, None, None, 1922),
        ("2026-04", "standard", 1922, 1, 1, 40, 20, 1942),
    ]


def test_in_a_cell():
    log = [HEADER[:4], *JUNIOR]
    assert udfs.MONTHLYRATING(log, [["Born", 2008], ["Peak", None]])[1:] == list(map(list, MONTHS))
    assert "Did you mean" in udfs.MONTHLYRATING(log, [["Borne", 2008]])[0][0]


def test_from_a_frame_and_from_a_workbook_with_a_sheet_for_each_year():
    frame = pandas.DataFrame(JUNIOR, columns=HEADER[:4])
    book = openpyxl.Workbook()
    for sheet, rows in ((book.active, JUNIOR[:1]), (book.create_sheet("More"), JUNIOR[1:])):
        for row in (["Born", 2008], HEADER, *rows):
            sheet.append(row)
    assert list(map(astuple, monthly_rating(frame, 2008))) == MONTHS
    assert list(map(astuple, monthly_rating(book))) == MONTHS


def test_the_command_reads_a_log_as_people_keep_it(run, tmp_path):
    (tmp_path / "log.csv").write_text(
        "My games\n\nDatum;Opponent;Opp Elo;Result;My rating;Mood\n"
        "13.01.2026;Rao, Esha;1800;½;1800;good\n\n20.01.2026;Lind, Ben;1800;1;1790;\nTotal;;;1,5\n",
        encoding="utf-8",
    )
    _, output, notes = run("monthly", "log.csv", "--born", "2012", "--format", "csv")
    assert output.splitlines() == [
        "Month,TimeControl,Start,Games,Score,K,Change,Rating",
        "2026-01,standard,1800,2,1.5,40,20,1820",
    ]
    assert '"Mood"' in notes and "line 6: a month has one Rating" in notes


def test_a_log_of_several_pupils_needs_a_name():
    log = [["Player", *HEADER[:4]], ["Ada", *JUNIOR[0]], ["Ben", "2026-01-10", 1500, 0, 1500]]
    with pytest.raises(InputError, match="several players: Ada; Ben"):
        monthly_rating(log)
    assert [row.rating for row in monthly_rating(log, name="ben")] == [1490]


def pgn(*games):
    tags = ("Event", "Date", "White", "Black", "Result", "WhiteElo", "BlackElo", "TimeControl")
    texts = (
        "".join(f'[{tag} "{value}"]\n' for tag, value in zip(tags, game, strict=True))
        + f"\n1. e4 e5 {game[4]}\n\n"
        for game in games
    )
    return BytesIO("".join(texts).encode())


def test_one_players_games_in_a_pgn_file():
    file = pgn(
        ("League", "2026.01.10", "Okafor, Ada", "Lind, Ben", "1-0", 1800, 1800, "5400+30"),
        ("League", "2026.01.10", "Rao, Esha", "Roy, Cy", "1-0", 1500, 1500, "5400+30"),
        # This event ends in February, and has January's ratings.
        ("Open", "2026.01.31", "Rao, Esha", "Ada Okafor", "0-1", 1810, 1800, "90+30"),
        ("Open", "2026.02.01", "Okafor, Ada", "Roy, Cy", "1/2-1/2", 1800, 1810, "90+30"),
        ("Club Blitz", "2026.02.10", "Okafor, Ada", "Roy, Cy", "0-1", 1700, 1700, "?"),
    )
    assert list(map(astuple, monthly_rating(file, name="okafor"))) == [
        ("2026-01", "standard", 1800, 1, 1, 20, 10, 1810),
        ("2026-02", "standard", 1810, 2, 1.5, 20, 10, 1820),
        ("2026-02", "blitz", 1700, 1, 0, 20, -10, 1690),
    ]


@pytest.mark.parametrize(
    ("target", "rating", "opponents", "k", "score"),
    [
        (2400, 2380, [2380] * 5, None, 3.5),
        (2380, 2380, [2380] * 5, None, 2.5),
        (2000, 2380, [2380, "unrated"], None, 0),
        (2431, 2380, [2380] * 5, None, None),
        (2400, 2380, [2380] * 5, 40, 3),
        (1801, 1800, [1833], 10, 0.5),  # +0.5 rounds up.
        (1800, 1800, [1767], 10, 1),  # -0.5 rounds down.
        (1800, 1800, ["unrated"], None, None),
    ],
)
def test_the_score_for_a_rating(target, rating, opponents, k, score):
    assert rating_score(target, rating, opponents, k) == score


def test_a_k_for_each_game():
    assert games_delta([2290, 2310, 2404], [2290, 2310, 2404], [1, 1, 1], [40, 20, None]) == 35
    with pytest.raises(InputError, match="2 factors and 3 opponents"):
        games_delta(1800, [1800] * 3, [1] * 3, [40, 20])
