"""The rating officer's file of a long event holds one month's games."""

from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from xlfuncs import (
    Game,
    InputError,
    Player,
    Tournament,
    read_tournament,
    write_report,
    write_workbook,
)

GAMES = [
    Game(1, "A", "B", "1-0", "2026-09-10"),
    Game(1, "C", "D", "0-1", "2026-10-01"),
    Game(1, "E", None, "bye"),
    Game(2, "B", "C", "1-0", "2026-10-15"),
    Game(2, "D", "E", "draw"),
    Game(2, "A", None, "bye"),
    Game(3, "E", "A", "0-1", "2026-11-12"),
    Game(3, "B", "D", "postponed"),
]
EVENT = Tournament(
    [Player(name, 1800, fide_id=number) for number, name in enumerate("ABCDE", 1)],
    GAMES,
    event="Club Championship",
    city="Leeds",
    arbiter="Okafor, Ada",
    host="ENG",
    clock="90+30",
    rounds=5,
)


def written(tmp_path, month, event=EVENT):
    write_report(event, tmp_path / "month.trf", month=month)
    return read_tournament(tmp_path / "month.trf")


def played(event):
    return [(game.white, game.black) for game in event.games if game.black]


def test_each_game_is_in_the_file_of_its_month_alone(tmp_path):
    months = [written(tmp_path, f"2026-{month}") for month in (9, 10, 11)]
    assert list(map(played, months)) == [
        [("A", "B")],
        [("C", "D"), ("B", "C"), ("D", "E")],
        [("E", "A")],
    ]
    october = months[1]
    assert (october.date, october.end_date) == (date(2026, 10, 1), date(2026, 10, 15))
    assert [month.rounds for month in months] == [1, 2, 1]
    assert not any(month.notes for month in months)


def test_the_command_asks_for_the_month_and_can_write_the_whole(run):
    write_workbook(replace(EVENT, games=GAMES[:-1]), "club.xlsx")
    code, _, said = run("report", "club.xlsx", "-o", "club.trf")
    assert code == 2 and '--month "2026-11"' in said and "--month all" in said
    assert not Path("club.trf").exists()
    assert run("report", "club.xlsx", "-o", "club.trf", "--month", "all")[0] == 0
    assert len(played(read_tournament("club.trf"))) == 5
    assert "ends in .trf" in run("report", "club.xlsx", "-o", "a.html", "--month", "2026-10")[2]


def test_thirty_days_need_no_month(tmp_path):
    games = [GAMES[0], replace(GAMES[3], date="2026-10-09")]
    assert len(played(written(tmp_path, None, replace(EVENT, games=games)))) == 2


@pytest.mark.parametrize(
    ("month", "more", "message"),
    [
        ("October", [], "not a month such as 2026-10"),
        ("2026-12", [], "The months with games: 2026-09, 2026-10, 2026-11"),
        ("2026-10", [Game(4, "A", "C", "1-0")], "No date: round 4"),
        ("2026-11", [Game(4, "A", "C", None, "2026-11-26")], "result of A v C in round 4"),
    ],
)
def test_refusals(tmp_path, month, more, message):
    with pytest.raises(InputError, match=message):
        written(tmp_path, month, replace(EVENT, games=[*GAMES, *more]))
