"""The workbook's ordinary formulas, worked out by LibreOffice Calc and by IronCalc."""

from dataclasses import replace
from datetime import date

import openpyxl
import pytest
from support import WORKBOOKS
from support.events import SETTINGS, random_event, small
from support.needs import first_unless_in_ci
from support.sheets import ERROR, Editor, View, assert_no_error_value, save_workbook, stored_values

import xlfuncs
from xlfuncs import Game, Player, Tournament
from xlfuncs.workbook.example import example

EXAMPLE = example()
PLAYED = len(EXAMPLE.games)


@pytest.mark.parametrize("seed", first_unless_in_ci(range(len(SETTINGS))))
def test_random_events(edit, tmp_path, seed):
    event = random_event(seed)
    sheet = edit(event).view()
    sheet.assert_shows(event)
    stored = View(stored_values(tmp_path / "club.xlsx", "Tournament"))
    stored.assert_shows(event)
    assert sheet.status.startswith("No errors.")
    assert sheet.values[0][0] == stored.values[0][0]


def test_the_edges_of_rounding_and_of_the_rules(any_engine, tmp_path):
    field = {"A": 1700, "B": 1700, "C": 2400, "D": 2435, "E": Player("E", 1600, born=2012)}
    field |= {"F": 1650, "G": 2400, "H": 1900, "I": 1900, "J": 1701}
    games = [f"{n} A B {'1-0' if n < 12 else '½-½' if n == 12 else '0-1'}" for n in range(1, 21)]
    games += [f"{n} E F {'1-0' if n <= 13 else '0-1'}" for n in range(1, 21)]
    games += ["1 C D ½-½", "1 G H 1-0", "2 I G 0-1", "21 H A 1-0", "22 H J 0-1"]
    event = small(field, ";".join(games), date="2023-06-01")
    save_workbook(event, tmp_path / "club.xlsx", 10, 45)
    sheet = Editor(any_engine, tmp_path / "club.xlsx").view()
    sheet.assert_shows(event)
    rows = {row["Name"]: row for row in sheet.rows.values()}
    assert (rows["B"]["Performance"], rows["G"]["Change"]) == (1650, pytest.approx(1.2))
    assert (rows["C"]["New rating"], rows["D"]["New rating"]) == (2401, 2434)
    assert (rows["E"]["K used"], rows["E"]["Change"]) == (35, pytest.approx(154))


@pytest.mark.slow
def test_a_blitz_game_is_unrated_from_a_gap_of_exactly_600(edit):
    field = {"A": 2700, "B": 2100, "C": 2101}
    sheet = edit(small(field, "1 A B 1-0; 2 A C 1-0", time_control="blitz")).view()
    changes = {row["Name"]: row["Change"] for row in sheet.rows.values()}
    assert (changes["B"], changes["C"]) == ("", pytest.approx(-1.6))


@pytest.mark.slow
def test_filling_the_empty_template(engine):
    book = Editor(engine, WORKBOOKS / "template.xlsx")
    assert_no_error_value(engine)
    assert "no players yet" in book.wall().note
    for at, player in enumerate(EXAMPLE.players, 1):
        book.type("Tournament", at, Name=player.name, Rating=player.rating, Born=player.born)
    book.type("Tournament", 64, Name="Last", Rating=1500)
    for at, game in enumerate(EXAMPLE.games, 1):
        cells = {"Round": game.round, "White": game.white, "Black": game.black}
        book.type("Games", at, **cells, Result=game.result.value)
    book.type("Games", 600, Round=6, White="Last", Black=1, Result="1-0")
    book.set("Date", 46035)
    sheet = book.view()
    players, games = (
        [*EXAMPLE.players, Player("Last", 1500, 64)],
        [*EXAMPLE.games, Game(6, 64, 1, "1-0")],
    )
    event = Tournament(players, games, date=EXAMPLE.date)
    sheet.assert_shows(event)
    book.wall().assert_standings(event)
    assert sheet.status.startswith("No errors.")


def test_typed_edits(example_book):
    book = example_book
    book.type("Games", 1, Result="0-1", White="  okafor,ada\xa0")
    book.type("Games", 2, Rated="No")
    book.type("Games", 3, Result=None, Black="8")
    book.type("Tournament", 2, Rating="2010", K=10)
    book.type("Tournament", 3, Rating="unrated")
    book.type("Tournament", 4, Born="2010-05-06")
    book.set("Method", "Logistic")
    book.set("Win", 3)
    book.set("Date", "2026-06-01")
    book.set("Unrated", 1400)
    players, games = list(EXAMPLE.players), list(EXAMPLE.games)
    games[:3] = (
        replace(games[0], result="0-1"),
        replace(games[1], rated=False),
        replace(games[2], result=""),
    )
    players[1:4] = (
        replace(players[1], rating=2010, k=10),
        replace(players[2], rating=None),
        replace(players[3], born=2010),
    )
    sheet = book.view()
    settings = {"method": "logistic", "win": 3, "date": date(2026, 6, 1), "unrated": 1400}
    sheet.assert_shows(Tournament(players, games, **settings))
    assert sheet.status == (
        "No errors. Provisional: 1 game with no result yet. "
        "Waiting for Marín, Clara v Tanaka, Hiro in round 1."
    )


def test_a_faulty_game_is_flagged_on_its_row_and_left_out(example_book):
    ada, bo, clara = (player.name for player in EXAMPLE.players[:3])
    faults = [
        ((6, "Okafor, Ad", bo, "1-0"), "White is not in the player list"),
        ((7, ada, "Lind*", "1-0"), "Black is not in the player list"),
        ((8, ada, 77, "1-0"), "Black is not in the player list"),
        ((9, ada, ERROR, "1-0"), "Black is not in the player list"),
        ((10, ada, bo, "1-0"), "White is in this round twice"),
        ((10, clara, ada, "1-0"), "Black is in this round twice"),
        ((11, ada, bo, 36526), "became a date"),
        ((12, ada, bo, "2-0"), "Result is not known"),
        ((13, ada, bo, "1-?"), "Result is not known"),
        ((14, ada, bo, ERROR), "Result is not known"),
        ((15, ada, ada, "1-0"), "same player"),
        ((16, ada, bo, "bye"), "A bye has no opponent"),
        ((17, ada, None, "1-0"), "Black is missing"),
        ((18, None, bo, "1-0"), "White is missing"),
        ((None, ada, bo, "1-0"), "Round is missing"),
        (("1/2", ada, bo, "1-0"), "Round must be a whole number"),
        ((6.5, ada, bo, "1-0"), "Round must be a whole number"),
        ((21, ada, bo, "1-0"), "past Rounds"),
        ((19, ada, bo, "1-0", "perhaps"), "Rated must be"),
    ]
    book = example_book
    book.set("Rounds", 20)
    for at, (cells, _) in enumerate(faults, PLAYED + 1):
        book.type(
            "Games",
            at,
            **dict(zip(("Round", "White", "Black", "Result", "Rated"), cells, strict=False)),
        )
    sheet, games = book.view(), book.view("Games")
    sheet.assert_shows(EXAMPLE)
    first = book.row("Games", PLAYED + 1)
    assert list(games.flagged()) == list(range(first, first + len(faults)))
    for (_, cause), check in zip(faults, games.flagged().values(), strict=True):
        assert cause in check
    assert sheet.status == games.status
    assert sheet.status.startswith(f"{len(faults)} errors.")
    assert f"Games, row {first}: White is not" in sheet.status


def test_a_faulty_player_is_flagged_and_gets_no_made_up_figure(example_book):
    book = example_book
    book.type("Tournament", 1, Rating=21050)
    book.type("Tournament", 2, Rating=ERROR)
    book.type("Tournament", 3, K="twenty")
    book.type("Tournament", 4, Born=63)
    book.type("Tournament", 12, Rating=1500)
    book.type("Tournament", 13, No=11, Name="New")
    sheet = book.view()
    checks = [check.split()[0] for check in sheet.flagged().values()]
    assert checks == ["Rating", "Rating", "K", "Born", "Another", "Name", "Another"]
    assert sheet.status.startswith("7 errors.")
    rows = list(sheet.rows.values())
    assert (
        [row["New rating"] for row in rows[:4]] == [row["Change"] for row in rows[:4]] == [""] * 4
    )
    assert (rows[0]["Points"], rows[4]["Rated games"]) == (4, 3)


@pytest.mark.parametrize(
    ("label", "value"), [("Method", "elo"), ("Date", "2026-02-30"), ("Win", ERROR)]
)
def test_a_faulty_setting_stops_every_figure(example_book, label, value):
    book = example_book
    book.set(label, value)
    sheet = book.view()
    assert f"Settings, row {book.setting_row(label)}: {label} " in sheet.status
    assert {row[heading] for row in sheet.rows.values() for heading in ("Points", "Change")} == {""}


@pytest.mark.parametrize(
    ("sheet", "cells", "words"),
    [
        ("Tournament", {"Name": "Late"}, "players run past the 15 rows"),
        ("Games", {"White": "Rao, Esha"}, "games run past the 60 rows"),
    ],
)
def test_data_past_the_formulas_is_announced(example_book, sheet, cells, words):
    book = example_book
    book.type(sheet, 16 if sheet == "Tournament" else 61, **cells)
    assert book.view().status.startswith("1 error.")
    assert words in book.view("Games").status


def test_an_error_empties_the_wall_and_is_named(example_book):
    book = example_book
    book.type("Games", 2, White="Byrn, Grace")
    for sheet in ("Pairings", "Standings", "Crosstable"):
        wall = book.wall(sheet)
        assert not wall.rows and "Games, row 6: White is not in the player list" in wall.note


def test_with_no_addin_one_calm_cell_on_a_sheet_says_so(example_book):
    engine = example_book.engine
    assert_no_error_value(engine)
    for sheet, words in (
        ("Start", "add-in is not here"),
        ("Calculator", "needs the add-in"),
    ):
        assert str(engine.values(sheet)).count(words) == 1


@pytest.mark.slow
def test_namesakes_need_their_numbers(edit):
    players = [Player("Lee", 1500, 1), Player("LEE", 1600, 2), Player("2", 1700, 3)]
    event = Tournament(players, [Game(1, 2, 1, "1-0"), Game(2, "2", 2, "1-0")])
    book = edit(event)
    book.type("Games", 3, Round=3, White="Lee", Black=3, Result="1-0")
    book.view().assert_shows(event)
    assert len(book.view().warned()) == 2
    assert list(book.view("Games").flagged().values()) == [
        "White is in the player list twice: type the No"
    ]


@pytest.mark.slow
def test_inserting_and_deleting_rows(edit):
    book = edit(EXAMPLE)
    book.engine.delete_row("Games", book.row("Games", 1))
    book.engine.insert_row("Games", book.row("Games", 1))
    book.engine.insert_row("Games", book.row("Games", 10))
    book.engine.insert_row("Tournament", book.row("Tournament", 3))
    book.type("Tournament", 3, Name="New", Rating=1900)
    book.type("Games", 1, Round=1, White="New", Black="Okafor, Ada", Result="1-0")
    book.engine.insert_row("Tournament", 1)
    players = [*EXAMPLE.players, Player("New", 1900)]
    games = [Game(1, "New", 1, "1-0"), *EXAMPLE.games[1:]]
    sheet = book.view()
    sheet.assert_shows(replace(EXAMPLE, players=players, games=games), but=["New"])
    assert f"row {book.row('Tournament', 4)} counts, but shows no figures" in sheet.status


@pytest.mark.slow
def test_sorting_and_moving_in_calc_and_reading_what_it_saves(calc, tmp_path):
    book = Editor(calc, WORKBOOKS / "example.xlsx")
    first, last = book.row("Tournament", 1), book.row("Tournament", 64)
    calc.sort("Tournament", f"A{first}:AF{last}", 2)
    calc.sort("Games", f"A{book.row('Games', 1)}:I{book.row('Games', 600)}", 2)
    calc.move("Games", f"A{book.row('Games', 1)}:F{book.row('Games', 3)}", "A100")
    sheet = book.view()
    assert sheet.rows[first]["Name"] == "Adler, Kit"
    assert sheet.status == "No errors."
    sheet.assert_shows(EXAMPLE)
    book.type("Tournament", 2, Rating={"formula": "=1600+68"})
    calc.save(tmp_path / "saved.xlsx")
    assert xlfuncs.standings(xlfuncs.read_tournament(tmp_path / "saved.xlsx")) == xlfuncs.standings(
        EXAMPLE
    )


@pytest.mark.slow
def test_calc_follows_an_edit_without_being_forced_to_recalculate(calc):
    book = Editor(calc, WORKBOOKS / "example.xlsx")
    calc.open(WORKBOOKS / "example.xlsx", recalculate=False)
    book.type("Games", 1, Result="0-1")
    games = [replace(EXAMPLE.games[0], result="0-1"), *EXAMPLE.games[1:]]
    book.view().assert_shows(replace(EXAMPLE, games=games))


@pytest.mark.slow
def test_a_workbook_that_a_script_has_edited(calc, tmp_path):
    book = openpyxl.load_workbook(WORKBOOKS / "example.xlsx")
    book["Games"]["D5"] = "0-1"
    book["Games"].insert_rows(9)
    book["Settings"]["B6"] = date(2028, 1, 1)
    book.save(tmp_path / "edited.xlsx")
    games = [replace(EXAMPLE.games[0], result="0-1"), *EXAMPLE.games[1:]]
    calc.open(tmp_path / "edited.xlsx", recalculate=False)
    View(calc.values("Tournament")).assert_shows(replace(EXAMPLE, games=games, date="2028-01-01"))


@pytest.mark.slow
def test_a_swiss_warns_of_what_its_pairing_forbids_and_still_counts_it(edit):
    games = (
        "1 A B 1-0; 1 C D 1F-0F; 1 E - bye; 2 B A 1-0; 2 D C 1-0; 2 E - bye; 3 A C 1-0; 3 B E 0-1"
    )
    event = small(dict.fromkeys("ABCDE", 1500), games + "; 4 A E")
    book = edit(event)
    book.wall().assert_standings(event)
    assert book.view("Games").warned() == {
        8: "these two have played before",
        10: "this player has had the bye before",
    }
    assert book.view().warned() == {8: "no game or bye in round 3"}
    assert book.view().status.startswith("No errors. 3 warnings. Games, row 8: these two")
    assert xlfuncs.standings(event).notes[1:] == [
        "Paired again, though they have played before: B and A in round 2.",
        "Given the bye, though they have had the bye before: E in round 2.",
        "Not withdrawn, but with no game or bye in a finished round: D in round 3.",
    ]
    book.type("Tournament", 4, Withdrawn="yes")
    assert not book.view().warned()
    book.set("System", "round-robin")
    assert not book.view("Games").warned()


@pytest.mark.slow
def test_with_no_date_the_earliest_game_picks_the_rules(edit):
    event = small({"A": 2700, "B": 2000}, "1 A B 1-0; 2 B A 0-1")
    book = edit(event)
    book.type("Games", 1, Date=46100)
    book.type("Games", 2, Date="2025-09-30")
    book.view().assert_shows(replace(event, date="2025-09-30"))
    book.type("Games", 2, Date="30 Sept")
    assert "fill in Date on Settings" in book.view().status


def test_the_self_check_stores_no_answer_and_fails_without_the_functions(calc):
    path = WORKBOOKS / "self-check.xlsx"
    assert not any(row[2] or row[4] for row in stored_values(path, "Self-check")[5:])
    calc.open(path, recalculate=False)
    assert {row[4] for row in calc.values("Self-check")[5:]} == {"FAIL"}
