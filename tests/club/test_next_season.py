"""Two seasons rated one after the other give the list that they give together."""

import random
from datetime import date, timedelta
from pathlib import Path

import openpyxl
import pytest
from support.events import small

from xlfuncs import Game, InputError, Player, Tournament, rating_list, read_tournament, write_report

MEMBERS = [
    Player("Ada", 2395, title="FM", fed="ENG", sex="w", fide_id=1),
    Player("Ben", 2290, born=2010),
    Player("Cy", 1900, k=32),
    Player("Dee", 1700, born=date(2009, 3, 4)),
    Player("Eli", 2250),
    *(Player(name) for name in ("Kit", "Lev", "Mia", "Ned")),
]


def evening(chance, players, day):
    seated = chance.sample(players, 6)
    games = [
        Game(number, *chance.sample(seated, 2), chance.choice(["1-0", "½-½", "0-1"]))
        for number in range(1, chance.randint(2, 9))
    ]
    return Tournament(players, games, date=day)


def what_lasts(table):
    return {row.name: (row.rating, row.peak, row.provisional) for row in table}


@pytest.mark.parametrize("settings", [{}, {"period": "event"}, {"period": "month", "start": 1500}])
@pytest.mark.parametrize("seed", range(8))
def test_one_after_the_other_is_as_together(tmp_path, seed, settings):
    chance = random.Random(seed)
    names = [Player(member.name) for member in MEMBERS]
    days = (date(2026, 1, 5) + timedelta(weeks=week) for week in range(chance.choice([1, 4, 25])))
    first = [evening(chance, MEMBERS, day) for day in days]
    second = [evening(chance, names, date(2027, 1, 5) + timedelta(weeks=at)) for at in range(25)]
    write_report(rating_list(first, **settings), tmp_path / "list.xlsx")
    last_season = read_tournament(tmp_path / "list.xlsx")
    assert last_season.notes == ()
    together = rating_list([*first, *second], **settings)
    assert what_lasts(rating_list([last_season, *second], **settings)) == what_lasts(together)


def test_a_new_workbook_keeps_it_all(run, small_workbooks):
    Path("players.csv").write_text(
        "Name,Rating,K,Sex,Born,FIDE ID\nAda,2400,,w,1990-05-06,7\nBen,2000,32,m,,\nKit,,,,2014,\n"
    )
    Path("games.csv").write_text(
        "Date,White,Black,Result\n2026-01-13,Ada,Ben,0-1\n2026-01-20,Kit,Ben,½-½\n", "utf-8"
    )
    code, _, notes = run("ratings", "players.csv", "games.csv", "-o", "list.xlsx")
    assert code == 0 and "secretary's copy" in notes and ".html" in notes
    code, _, notes = run("new", "next.xlsx", "--from", "list.xlsx", "--round-robin")
    assert code == 0 and "Not carried" not in notes
    assert read_tournament("next.xlsx").players == (
        Player("Ada", 2391, 1, sex="w", born="1990-05-06", fide_id=7, peak=2400),
        Player("Ben", 2029, 2, 32, sex="m", peak=2029),
        Player("Kit", None, 3, born=2014, prior_games=1, prior_results="½ v 2029"),
    )
    sheet = openpyxl.load_workbook("list.xlsx")["Report Ratings"]
    assert "secretary's copy" in sheet["A3"].value and "$L$" in sheet.print_area


def test_namesakes_stay_two(tmp_path):
    players = [Player("Lee", 1800, 1, fide_id=1), Player("Lee", 1500, 2, fide_id=2)]
    event = Tournament(players, [Game(1, 1, 2, "1-0")])
    write_report(rating_list(event), tmp_path / "list.xlsx")
    assert [player.fide_id for player in read_tournament(tmp_path / "list.xlsx").players] == [1, 2]


def test_prior_results_that_cannot_be_read():
    with pytest.raises(InputError, match="Kit: Prior results: write each game as in 1 v 1650"):
        rating_list(Tournament([Player("Kit", prior_results="1, 0")]))


def test_a_juniors_k_is_not_guessed_for_an_event_with_no_date():
    field = {"Kit": Player("Kit", 1500, born=2014), "Ada": Player("Ada", 1500, born=1990)}
    with pytest.raises(InputError, match="has no date, and the K of Kit goes by age"):
        rating_list(small(field, "1 Kit Ada 1-0"))
    assert rating_list(small(field, "1 Kit Ada 1-0"), k=40)[0].rating == 1520


def test_a_child_is_not_taken_for_a_parent_of_the_same_name():
    events = [
        small({"Jo": Player("Jo", rating, born=born), "Ada": 1500}, "1 Jo Ada 1-0", date=day)
        for rating, born, day in ((2100, 1980, "2026-01-05"), (1000, 2016, "2026-02-05"))
    ]
    table = rating_list(events)
    assert [row.start for row in table if row.name == "Jo"] == [2100, 1000]
    assert "another year of birth" in table.notes[0]
