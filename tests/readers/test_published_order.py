"""A crosstable's own order stands, with the tie-breaks that give its values."""

import csv
from io import BytesIO

import pytest
from support import DATA

import xlfuncs
from xlfuncs import read_tournament, standings

PAGES = DATA / "faults" / "pages"
#: Ada and Ben have 2 points, and Cy and Di have 1.
ROUNDS = {
    "Ada": ("{Di}w1", "{Ben}b1", "{Cy}w0", 2),
    "Ben": ("{Cy}w1", "{Ada}w0", "{Di}b1", 2),
    "Cy": ("{Ben}b0", "{Di}w0", "{Ada}b1", 1),
    "Di": ("{Ada}b0", "{Cy}b1", "{Ben}w0", 1),
}


def table(order, **columns):
    places = {name: place for place, name in enumerate(order.split(), 1)}
    lines = [",".join(["Rk", "Name", "Rtg", "1.Rd", "2.Rd", "3.Rd", "Pts", *columns])]
    for name, place in places.items():
        printed = [values[place - 1] for values in columns.values()]
        lines.append(
            ",".join(map(str, [place, name, 1800, *ROUNDS[name], *printed])).format(**places)
        )
    return "\n".join(lines)


def order_of(rows):
    return " ".join(f"{row.rank}{row.name}" for row in rows)


@pytest.mark.parametrize(
    ("order", "columns", "codes", "note"),
    [
        ("Ada Ben Cy Di", {"SB": [3, 2, 2, 1]}, ["SB"], ""),
        ("Ada Ben Cy Di", {"TB1": [2, 2, 1, 1], "TB2": [3, 2, 2, 1]}, ["SB"], ""),
        ("Ben Ada Di Cy", {"SB": [9, 8, 7, 6]}, [], "do not give its tie-break SB"),
        ("Ben Ada Di Cy", {"SB": [2, 3, 1, 2]}, [], "does not show all that decides"),
        ("Ben Ada Di Cy", {}, [], "does not show all that decides"),
    ],
)
def test_the_places_stand_and_no_column_contradicts_them(read_text, order, columns, codes, note):
    rows = standings(read_text(table(order, **columns)))
    assert [(row.rank, row.name) for row in rows] == list(enumerate(order.split(), 1))
    assert list(rows[0].tiebreaks) == codes
    assert [note in said for said in rows.notes] == ([True] if note else [])


def test_the_users_tiebreaks_go_first(read_text):
    event = read_text(table("Ben Ada Di Cy", SB=[9, 8, 7, 6]), tiebreaks="SB")
    assert order_of(standings(event)) == "1Ada 2Ben 3Cy 4Di"


def test_prizes_and_a_series_follow_the_order(read_text):
    event = read_text(table("Ben Ada Di Cy"), sharing="tiebreak")
    assert [row.name for row in xlfuncs.prizes(event, [["Prize", "Amount"], ["1st", 5]])] == ["Ben"]
    added = xlfuncs.series(event, points="4,3,2,1", ties="tiebreak")
    assert order_of(added) == "1Ben 2Ada 3Di 4Cy"


def test_a_workbook_keeps_the_tiebreaks_or_says_that_its_order_differs(read_text):
    event, saved = read_tournament(PAGES / "own-order.html"), BytesIO()
    assert all("made up" in note for note in xlfuncs.write_workbook(event, saved))
    assert order_of(standings(read_tournament(BytesIO(saved.getvalue())))) == order_of(
        standings(event)
    )
    (note,) = xlfuncs.write_workbook(read_text(table("Ben Ada Di Cy")), BytesIO())
    assert "its order is not quite the file's" in note


def test_the_world_blitz_comes_in_its_published_order(samples):
    path = samples / "world-blitz-2021.csv"
    lines = path.read_text("utf-8-sig").splitlines()
    published = [row for row in csv.reader(lines, delimiter=";") if row and row[0].isdecimal()]
    rows = standings(read_tournament(path))
    assert list(rows[0].tiebreaks) == ["BH/C1", "BH"]
    assert len(rows) == len(published)
    assert all(row.name in map(str.strip, line) for row, line in zip(rows, published, strict=True))


@pytest.mark.parametrize(("day", "is_named"), [("2024-03-31", True), ("2024-04-01", False)])
def test_the_months_in_which_programs_still_had_the_virtual_opponent(read_text, day, is_named):
    event = read_text(table("Ada Ben Cy Di"), tiebreaks="BH", system="swiss", date=day)
    assert ("BH/V" in " ".join(standings(event).notes)) is is_named


def test_a_player_who_re_enters_is_one_person_for_us_chess():
    event = read_tournament(PAGES / "re-entry.txt")
    assert any("one person" in note for note in event.notes)
    names = [row.name for row in xlfuncs.us_chess_ratings(event)]
    assert names.count("OTIS BRANDLE") == 1 and len(names) == len(event.players) - 1
