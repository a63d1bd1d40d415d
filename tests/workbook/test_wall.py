"""Pairings, Standings and Crosstable with no add-in, against the core."""

import os
import random
from dataclasses import replace
from datetime import date

import pytest
from support.events import small
from support.generated import generated
from support.needs import first_unless_in_ci
from support.sheets import Editor, View, Wall, assert_no_error_value, save_workbook, stored_values

import xlfuncs
from xlfuncs import Game, Player, Tournament
from xlfuncs.workbook.example import example

EVENTS = int(os.environ.get("XLFUNCS_WORKBOOKS", "5"))
SAMPLES = [
    *("candidates-2022.pgn", "swiss-21-windows-1252.trf", "swiss-34-uncoded-byes.trf"),
    *("swiss-137-byes.trf", "swiss-52-unfinished.trf", "lichess-13-unrated.trf"),
    *("chess-results-38.html", "chess-results-108-in-play.html", "chess-results-grid-6.csv"),
    *("swiss-perfect-18.txt", "us-chess-64.txt"),
]
OWN_CODES = ["BH", "BH/C1", "SB", "WIN", "PS", "DE"]


def club_event(seed, read_text):
    """A generated event, with open games, missing rows, leavers and any of the sheet's codes."""
    chance = random.Random(seed)
    source = generated(seed)
    event = read_text(source.text)
    players, games = list(event.players), list(event.games)
    if chance.random() < 0.6:
        games = [game for game in games if game.result != "zero bye"]
    if chance.random() < 0.4:
        games = [
            replace(game, result="postponed" if game.round % 2 else "")
            if game.black and chance.random() < 0.1
            else game
            for game in games
        ]
    for index in chance.sample(range(len(players)), chance.choice([0, 1, 2])):
        players[index] = leaver = replace(players[index], withdrawn=True)
        last, rest = chance.randint(0, source.rounds), chance.choice(["", "0F-0F"])
        games = [
            replace(game, result=rest)
            if leaver.name in game.sides and game.black and game.round > last
            else game
            for game in games
        ]
    if chance.random() < 0.2:
        players[0] = replace(players[0], extra_points=chance.choice([-3, 0.5]))
    chance.shuffle(players)
    chance.shuffle(games)
    codes = chance.choice([None, *[chance.sample(OWN_CODES, chance.randint(1, 6))] * 4])
    settings = {"win": event.win, "draw": event.draw, "date": event.date, "tiebreaks": codes}
    settings |= {"system": chance.choice([None, event.system]), "rounds": event.rounds}
    return Tournament(players, games, **settings)


def assert_pairings(book, event, number):
    """The points before a round are those that the core gives with the later games still open."""
    earlier = [
        game if game.round < number else None if game.black is None else replace(game, result="")
        for game in event.games
    ]
    leavers = {row.name for row in xlfuncs.standings(event) if "early" in str(row.note)[:16]}
    earlier = [game for game in earlier if game and leavers.isdisjoint(game.sides)]
    before = replace(event, games=earlier, system="swiss")
    points = {row.name: row.points for row in xlfuncs.standings(before)} | {None: ""}
    games = sorted((g for g in event.games if g.round == number), key=lambda g: g.black is None)
    ratings = {player.name: player.rating or "" for player in event.players} | {None: ""}
    book.engine.put("Pairings", 3, 11, number)
    assert book.wall("Pairings").rows == [
        [
            *(board if game.black else "", game.white, ratings[game.white], points[game.white]),
            *(game.result.value, game.black or "", ratings[game.black], points[game.black]),
        ]
        for board, game in enumerate(games, 1)
    ]


@pytest.mark.parametrize("seed", first_unless_in_ci(range(EVENTS)))
def test_generated_events(any_engine, read_text, tmp_path, seed):
    event = club_event(seed, read_text)
    save_workbook(event, tmp_path / "club.xlsx", len(event.players) + 1, len(event.games) + 1)
    book = Editor(any_engine, tmp_path / "club.xlsx")
    assert_no_error_value(any_engine)
    assert book.view().status.startswith("No errors.")
    book.view().assert_shows(event)
    for sheet, check in (
        ("Standings", Wall.assert_standings),
        ("Crosstable", Wall.assert_crosstable),
    ):
        shown, stored = book.wall(sheet), Wall(stored_values(tmp_path / "club.xlsx", sheet))
        check(shown, event)
        check(stored, event)
        assert (shown.title, shown.note) == (stored.title, stored.note)
    shown, stored = (
        book.wall("Pairings"),
        Wall(stored_values(tmp_path / "club.xlsx", "Pairings"), 8),
    )
    assert (shown.title, shown.rows) == (stored.title, stored.rows)
    boards = View(stored_values(tmp_path / "club.xlsx", "Games")).rows
    assert [row["Board"] for row in book.view("Games").rows.values()][: len(boards)] == [
        row["Board"] for row in boards.values()
    ]
    assert_pairings(book, event, random.Random(seed).choice(event.games).round)
    notes = " ".join(xlfuncs.standings(event).notes)
    warnings = " ".join([*book.view().warned().values(), *book.view("Games").warned().values()])
    for words in ("played before", "the bye before", "no game or bye"):
        assert (words in warnings) == (words in notes), words


@pytest.mark.parametrize("name", SAMPLES if "XLFUNCS_WORKBOOKS" in os.environ else SAMPLES[:2])
@pytest.mark.slow
def test_real_events(edit, samples, name):
    read = xlfuncs.read_tournament(samples / name)
    # An earlier date, or the file's own list, would call for the add-in.
    event = Tournament(read.players, read.games, date=max(read.date or date.min, date(2024, 9, 1)))
    book = edit(event, 1, 1)
    book.view().assert_shows(event)
    book.wall().assert_standings(event)
    book.wall("Crosstable").assert_crosstable(event)


def test_direct_encounter_starts_afresh_in_each_smaller_group(edit):
    """Four are level. Among them A and B have 2, and C and D 1. Then B beat A, and D beat C."""
    games = "1 B A 1-0; 1 D C 1-0; 2 A C 1-0; 2 B D 1-0; 3 A D 1-0; 3 C B 1-0"
    games += "; 4 A - bye; 4 B - bye; 4 C - bye; 4 D E 1-0; 5 C E 1-0; 5 D - bye"
    event = small(dict.fromkeys("ABCDE", 1500), games, tiebreaks="DE")
    standings = edit(event).wall()
    standings.assert_standings(event)
    assert [row[1] for row in standings.rows] == [*"BADCE"]


@pytest.mark.slow
def test_direct_encounter_that_needs_a_fifth_pass_is_left_open(edit):
    """All six are level, and each pass parts only one from the rest: F, E, D, and then C."""
    halves_of_those_before = {"B": [4], "C": [0, 2], "D": [6, 6, 0], "E": [1, 1, 1, 5]}
    halves_of_those_before["F"] = [5, 5, 5, 5, 0]
    games = []
    for black, scores in halves_of_those_before.items():
        for white, halves in zip("ABCDE", scores, strict=False):
            results = [*["1-0"] * (halves // 2), *["½-½"] * (halves % 2), *["0-1"] * 3]
            games += [(white, black, result) for result in results[:3]]
    event = Tournament(
        [*map(Player, "ABCDE"), Player("F", extra_points=3)],
        [Game(number, *game) for number, game in enumerate(games, 1)],
        tiebreaks="DE,WIN",
    )
    right = {row.name: row.rank for row in xlfuncs.standings(event)}
    standings = edit(event).wall()
    assert "The tie-break DE needs the add-in" in standings.note
    assert right["B"] == right["A"] + 1
    assert {row[1]: row[0] for row in standings.rows} == right | {"B": right["A"]}


@pytest.mark.parametrize(
    ("settings", "sure", "code"),
    [
        ({"tiebreaks": "WIN,ARO,BH", "unrated": 1400}, "WIN", "ARO"),
        ({"tiebreaks": "DE,PS,DE"}, "DE,PS", "DE"),
        ({"tiebreaks": "BH/C1/V,SB"}, "none", "BH/C1/V"),
        ({"tiebreaks": "PS,BH", "date": "2023-08-31"}, "PS", "BH"),
    ],
)
@pytest.mark.slow
def test_a_rarer_tiebreak_leaves_the_order_as_far_as_it_is_sure(edit, settings, sure, code):
    book = edit(replace(example(), **settings))
    standings = book.wall()
    assert f"The tie-break {code} needs the add-in" in standings.note
    assert standings.rows == [
        [row.rank, row.name, row.rating or "", row.points, *(
            "" if value is None else value for value in row.tiebreaks.values())]
        for row in xlfuncs.standings(replace(example(), **{**settings, "tiebreaks": sure}))
    ]  # fmt: skip
    assert_no_error_value(book.engine)


@pytest.mark.slow
def test_points_do_not_order_a_list_that_puts_them_later(edit):
    standings = edit(replace(example(), tiebreaks="BWG,PTS")).wall()
    assert {row[0] for row in standings.rows} == {1} and "BWG needs the add-in" in standings.note


@pytest.mark.slow
def test_pairings_show_the_round_under_way_or_the_next(edit):
    games = "1 A B 1-0; 1 C - bye; 2 B - bye; 2 C A; 3 B C; 4 A - half bye"
    book = edit(small(dict.fromkeys("ABC", 1500), games))
    pairings = book.wall("Pairings")
    assert (pairings.title, pairings.note) == ("Round 2", "")
    assert pairings.rows == [
        [1, "C", 1500, 1, "", "A", 1500, 1],
        ["", "B", 1500, 0, "bye", "", "", ""],
    ]
    for picked, note in ((9, "Round 9 has no games yet."), ("last", "must be a whole number")):
        book.engine.put("Pairings", 3, 11, picked)
        assert note in book.wall("Pairings").note and not book.wall("Pairings").rows


@pytest.mark.slow
def test_a_long_match_goes_round_by_round(edit):
    games = [Game(number, "A", "B", "1-0") for number in range(1, 7)]
    crosstable = edit(Tournament([Player("A"), Player("B")], games)).wall("Crosstable")
    assert crosstable.rows[0] == [1, "A", 6, 1, *["2w1"] * 6]


def test_a_round_robin_of_four_cycles_keeps_its_grid(edit):
    results = ("1-0", "½-½", "0-1", "1-0")
    games = [Game(number, "A", "B", result) for number, result in enumerate(results, 1)]
    event = Tournament([Player("A"), Player("B")], games, system="round-robin")
    assert edit(event).wall("Crosstable").rows[0][-1] == "1 ½ 0 1"


def test_buchholz_cuts_a_round_that_the_player_chose_not_to_play(edit):
    """A met B (0 points) and C (1.5). The half bye counts 1.5, and is cut in place of B (16.5)."""
    games = "1 A B 1-0; 1 C D 1-0; 2 A C 1-0; 2 D B 1-0; 3 A - half bye; 3 C E ½-½; 3 B D 0-1"
    games += "; 1 E - bye; 2 E - zero bye"
    event = small(dict.fromkeys("ABCDE", 1500), games, system="swiss", tiebreaks="BH/C1,BH")
    assert edit(event).wall().rows[0] == [1, "A", 1500, 2.5, 1.5, 3]


@pytest.mark.slow
def test_more_rounds_than_the_page_has_room_for_are_told_of(edit):
    book = edit(small(dict.fromkeys("ABC", 1500), "13 A B 1-0"), games=2)
    assert "To print every column" not in book.wall("Crosstable").note
    book.type("Games", 2, Round=14, White="C", Result="bye")
    assert "To print every column" in book.wall("Crosstable").note
