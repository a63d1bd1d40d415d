"""A series, against FIDE's Grand Prix of 2012-13 and sums that are easy to follow."""

import json
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest
from support.events import small

from xlfuncs import InputError, Player, Tournament, series

GRAND_PRIX = [170, 140, 110, 90, 80, 70, 60, 50, 40, 30, 20, 10]


def event_of(name, points, **settings):
    """An event of which only the players' points are known."""
    players = [Player(player, extra_points=scored) for player, scored in points.items()]
    return Tournament(players, event=name, **{"tiebreaks": "TPN", **settings})


def totals(*events, **settings):
    return {row.name: row.total for row in series(events, **settings)}


def test_tashkent_2012():
    scores = [6.5] * 3 + [6] * 3 + [5.5] * 3 + [4.5, 4, 3.5]
    table = series(
        event_of("Tashkent", dict(zip("ABCDEFGHIJKL", scores, strict=True))), points=GRAND_PRIX
    )
    assert [row.total for row in table] == [140] * 3 + [80] * 3 + [50] * 3 + [30, 20, 10]
    assert [row.rank for row in table] == [1, 1, 1, 4, 4, 4, 7, 7, 7, 10, 11, 12]


def test_topalovs_best_three():
    def leg(city, above, level):
        field = {f"Above {number}": 8 for number in range(above)}
        field |= {f"Level {number}": 6 for number in range(level)}
        return event_of(city, {**field, "Topalov": 6})

    legs = [leg("London", 0, 2), leg("Zug", 0, 0), leg("Thessaloniki", 7, 1), leg("Beijing", 2, 1)]
    table = series(legs, points=GRAND_PRIX, best=3)
    [topalov] = [row for row in table if row.name == "Topalov"]
    assert (topalov.total, topalov.events) == (410, 4)
    assert topalov.results == {"London": 140, "Zug": 170, "Thessaloniki": "[45.0]", "Beijing": 100}


@pytest.mark.parametrize(
    ("ties", "earned"),
    [
        (None, [10, 4.67, 4.67, 4.67, 0]),
        ("full", [10, 8, 8, 8, 0]),
        ("Tiebreak", [10, 8, 6, 0, 0]),
    ],
)
def test_ties_that_reach_past_the_last_place_with_points(ties, earned):
    event = event_of("Open", {"A": 4, "B": 3, "C": 3, "D": 3, "E": 1})
    assert totals(event, points="10,8,6", ties=ties) == dict(zip("ABCDE", earned, strict=True))


def test_totals_are_ranked_exactly():
    thirds = [event_of(name, dict.fromkeys("ABC", 1)) for name in "XYZ"]
    table = series([*thirds, event_of("W", {"D": 1})], points=[10])
    assert [(row.rank, row.total) for row in table] == [(1, 10)] * 4


def test_weights_come_before_the_best_and_attendance_after():
    events = [event_of("Standard", {"A": 1}), event_of("Rapid", {"A": 3, "B": 1.5})]
    assert totals(*events) == {"A": 4, "B": 1.5}
    assert totals(*events, weights=[10, 2], best=1) == {"A": 10, "B": 3}
    assert totals(*events, weights="10; 0,5", best=1, attendance=1) == {"A": 12, "B": 1.75}


def test_an_early_leaver_shares_no_place():
    """E leaves after one game of four, which then does not count. D stays, and loses all."""
    players = {**dict.fromkeys("ABCD", 1500), "E": Player("E", 1500, withdrawn=True)}
    games = "1 A B 1-0; 1 E C 0-1; 2 A C 1-0; 2 B D 1-0; 3 A D 1-0; 3 B C 1-0; 4 C D 1-0"
    event = small(players, games, system="round-robin")
    assert totals(event, points="10,8,6,4,2") == dict(zip("ABCDE", [10, 8, 6, 4, 2], strict=True))


def test_a_player_who_never_came_takes_no_place():
    event = small(dict.fromkeys("ABCD", 1500), "1 A B 1-0; 2 A C 1F-0F")
    assert totals(event, points=[10, 8, 6], attendance=1) == {"A": 11, "B": 9}


def test_players_are_matched_as_in_the_rating_list():
    spring = event_of("Spring", {"Okafor, Ada": 2, "Köhler, A": 1})
    table = series([spring, event_of("Autumn", {"ada okafor": 3, "Koehler, A": 1})])
    assert [(row.name, row.total) for row in table[:1]] == [("Okafor, Ada", 5)]
    assert len(table) == 3
    assert ["counted as two players" in note for note in table.notes] == [True]


def test_every_event_has_a_heading_of_its_own():
    events = [event_of(name, {"A": 1}) for name in ("Blitz", "Blitz", None, "Total")]
    assert list(series(events)[0].results) == ["Blitz", "Blitz (2)", "Event 3", "Total (2)"]


def test_notes_on_an_event_that_is_given_twice_or_has_no_results():
    event = small(dict.fromkeys("AB", 1500), "1 A B 1-0", event="May")
    assert series([event, replace(event, event="June"), Tournament(event="July")]).notes == [
        "May: its games are also in June. Both are counted.",
        "July has no results yet.",
    ]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"weights": [1, 2]}, "There are 2 weights and 1 event"),
        ({"points": "10,,6"}, "Points: one of the numbers is missing"),
        ({"points": "10,eight"}, 'Points: "eight" is not a number'),
        ({"points": [-1]}, "Points: -1 is not from 0"),
        ({"best": 0}, "Best: 0 is not from 1"),
        ({"ties": "split"}, "share, full, tiebreak"),
        ({"bset": 3}, 'Did you mean "best"'),
    ],
)
def test_faults(settings, message):
    with pytest.raises(InputError, match=message):
        series(event_of("Open", {"A": 1}), **settings)


@pytest.fixture
def two_files(run):
    header = "Round,White,Black,Result\n"
    Path("may.csv").write_text(f"{header}1,=1+1,<b>,1-0\n2,=1+1,Cy,1-0\n")
    Path("june.csv").write_text(f"{header}1,=1+1,<b>,0-1\n")
    return lambda *flags: run(
        "series", "may.csv", "june.csv", "--points=10,8,6", "--best=1", *flags
    )


def test_the_command(two_files):
    assert two_files("--format", "csv") == (
        0,
        "Rank,Name,Total,Events,may,june\n"
        "1,<b>,10.0,2,[7.0],10.0\n"
        "1,'=1+1,10.0,2,10.0,[8.0]\n"
        "3,Cy,7.0,1,7.0,\n",
        "",
    )
    assert json.loads(two_files("--format", "json")[1])[2]["results"] == {"may": 7, "june": None}
    assert two_files("-o", "series.pdf")[::2] == (
        2,
        "xlfuncs: series.pdf: the name must end in .xlsx or .html\n",
    )


def test_the_workbook_keeps_text_as_text_and_replaces_only_itself(two_files):
    assert two_files("-o", "series.xlsx")[0] == two_files("-o", "series.xlsx")[0] == 0
    book = openpyxl.load_workbook("series.xlsx")
    assert list(book["Report Series"].values)[-2] == (1, "=1+1", 10, 2, 10, "[8.0]")
    assert "f" not in {cell.data_type for sheet in book for row in sheet for cell in row}
    book.create_sheet("Mine")
    book.save("series.xlsx")
    assert two_files("-o", "series.xlsx")[0] == 2


def test_the_page_on_a_phone(two_files, browser):
    assert two_files("-o", "series.html")[0] == 0
    page = browser.new_page(viewport={"width": 360, "height": 740})
    page.goto(Path("series.html").resolve().as_uri())
    first_row = page.locator("#standings tbody tr").first.locator("td").all_inner_texts()
    assert first_row == ["1", "<b>", "10.0", "2", "[7.0]", "10.0"]
    assert page.locator("#events p").all_inner_texts() == ["1. may", "2. june"]
    assert page.evaluate("document.documentElement.scrollWidth") == 360
