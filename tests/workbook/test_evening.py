"""What a club night needs of the sheets: boards, open games, absentees and the schedule."""

from dataclasses import replace

import openpyxl
import pytest
from support.events import small
from support.needs import first_unless_in_ci
from support.sheets import Editor, Wall, save_workbook, stored_values

import xlfuncs
from xlfuncs import Player, Tournament

FIELD = {"Ada": 1800, "Ben": 1700, "Cy": 1600, "Dee": 1500, "Eli": 1400}


def test_games_shows_boards_and_the_names_of_numbers(example_book):
    book = example_book
    book.type("Games", 2, White=7)
    book.type("Games", 6, White=11)
    rows = list(book.view("Games").rows.values())[:7]
    assert [row["Board"] for row in rows] == [1, 2, 3, 4, 5, "", 1]
    names = ["", "Byrne, Grace v Lindqvist, Bo", "", "", "", "Adler, Kit", ""]
    assert [row["Pairing"] for row in rows] == names


def test_whatever_waits_names_the_game(edit):
    book = edit(
        small(FIELD, "1 Ada Ben 1-0; 1 Cy Dee postponed; 1 Eli - bye; 2 Ben Cy 1-0; 2 Eli Ada")
    )
    waiting = "2 games with no result yet. Waiting for Cy v Dee in round 1 and 1 more."
    assert waiting in book.view().status and waiting in book.wall().note
    assert book.wall("Next round").note.startswith(
        "Waiting for the result of Eli v Ada in round 2."
    )
    book.type("Games", 5, Result="Postponed")
    assert "Pairing a Swiss here needs the add-in" in book.wall("Next round").note
    assert book.wall("Pairings").rows[1][4] == "postponed"
    assert book.view().warned() == {8: "no game or bye in round 2"}


def test_pairings_names_those_with_no_row(edit):
    book = edit(small(FIELD, "1 Ada Cy"), players=12)
    assert book.wall("Pairings").note == "No game or bye in this round: Ben; Dee; Eli."
    book.type("Tournament", 2, Withdrawn="yes")
    book.type("Games", 2, Round=1, White="Eli", Result="bye")
    assert book.wall("Pairings").note == "No game or bye in this round: Dee."
    for no in range(6, 18):
        book.type("Tournament", no, Name=f"P{no}")
    assert book.wall("Pairings").note.endswith("P13; P14; and 3 more.")


def test_before_round_1_standings_is_the_list_by_rating(edit, tmp_path):
    field = {"Low": 1500, "None": None, "Top": Player("Top", 2000, club="Oak"), "Level": 1500}
    book = edit(small(field, "1 Top Low"))
    for wall in (book.wall(), Wall(stored_values(tmp_path / "club.xlsx", "Standings"))):
        assert wall.header == ["Rank", "Name", "Rating", "Points", "Club"]
        assert wall.rows == [
            [1, "Top", 2000, 0, "Oak"],
            [2, "Low", 1500, 0, ""],
            [3, "Level", 1500, 0, ""],
            [4, "None", "", 0, ""],
        ]
        assert wall.note.endswith("The players are listed by rating.")


def test_standings_explains_its_tiebreaks(example_book):
    assert example_book.wall().note == (
        "After round 5. BH/C1: Buchholz without the lowest. BH: Buchholz. SB: Sonneborn-Berger. "
        "WIN: wins, played or not."
    )


@pytest.mark.parametrize(
    ("size", "cycles"), first_unless_in_ci([(6, 2), (2, 3), (3, 2), (4, 1), (7, 3), (12, 1)])
)
def test_next_round_has_a_round_robins_whole_schedule(any_engine, tmp_path, size, cycles):
    """test_round_robin.py checks the core against FIDE's printed tables."""
    players = [Player(f"P{no}", no=3 * no) for no in range(size, 0, -1)]
    _, *games = xlfuncs.round_robin([f"P{no}" for no in range(1, size + 1)], cycles)
    event = Tournament(players, system="round-robin", rounds=games[-1][0] if cycles > 1 else None)
    save_workbook(event, tmp_path / "club.xlsx", size + 1, len(games) + 2)
    sheet = Editor(any_engine, tmp_path / "club.xlsx").wall("Next round")
    assert sheet.rows == [[*game, ""] for game in games]
    assert f"Copy A4:D{3 + len(games)}. On Games, select A5," in sheet.note


def test_a_schedule_that_cannot_be_made_says_why(edit):
    book = edit(replace(small(FIELD, ""), system="round-robin", rounds=4), games=12)
    assert book.wall("Next round").note.startswith("5 players need 5 rounds.")
    book.set("Rounds", 10)
    sheet = book.wall("Next round")
    assert "has 20 games, and this sheet has too few rows" in sheet.note and not sheet.rows


def test_the_first_view_and_the_cursor(tmp_path):
    field = {"Ada": Player("Ada", 1800, title="WFM"), "Ben": 1700}
    save_workbook(small(field, "1 Ada Ben 1-0; 2 Ben Ada"), tmp_path / "club.xlsx", 4, 4)
    book = openpyxl.load_workbook(tmp_path / "club.xlsx")
    groups = book["Tournament"].column_dimensions.values()
    hidden = {at for group in groups if group.hidden for at in range(group.min, group.max + 1)}
    assert [cell.value for cell in book["Tournament"][4] if cell.column not in hidden] == [
        *("No", "Name", "Rating", "Points", "Performance", "Change", "New rating"),
        *("Club", "Born", "Withdrawn", "Title", "Check"),
    ]
    cursors = {sheet.title: sheet.sheet_view.selection[-1].activeCell for sheet in book}
    right = {
        "Settings": "B5",
        "Tournament": "B7",
        "Games": "D6",
        "Prizes": "A4",
        "Calculator": "B2",
    }
    assert right.items() <= cursors.items()


def test_a_preview_has_the_status(example_file):
    assert stored_values(example_file, "Games")[1][6] == "No errors."
