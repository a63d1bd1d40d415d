"""The next round of a Swiss. Small cases are worked from FIDE's rules, C.04.3."""

import json
import random
import sys
from dataclasses import replace
from importlib import metadata

import pytest
from support import ROOT
from support.positions import answer_of, event_of, name, positions, ranges_of

from xlfuncs import (
    Game,
    InputError,
    Player,
    Tournament,
    read_tournament,
    standings,
    swiss_pairings,
    udfs,
    write_workbook,
)
from xlfuncs.pairing import engine
from xlfuncs.pairing.swiss import with_round

pytestmark = pytest.mark.usefixtures("small_workbooks")

FOUR = [Player("Ada", 2000), Player("Ben", 1900), Player("Cy", 1800), Player("Dee", 1700)]
ROUND_1 = [Game(1, "Ada", "Cy", "1-0"), Game(1, "Dee", "Ben", "0-1")]


def boards(players=FOUR, games=(), **settings):
    event = Tournament(players, games, **{"rounds": 3, **settings})
    return [(board.white, board.black) for board in swiss_pairings(event)]


def test_every_position_comes_out_as_in_bbp_pairings(samples):
    assert len(positions(samples)) == 60
    for position in positions(samples):
        answer = udfs.SWISSPAIRINGS(*ranges_of(position))
        if position["expected"] is None:
            assert "no pairing that FIDE's rules allow" in answer[0][0]
        else:
            assert answer == answer_of(position)


def test_round_1_shows_the_first_colour(samples):
    for position in positions(samples)[:20]:
        if position["expected"] and position["next_round"] > 1:
            event = replace(event_of(position), first_colour=None)
            paired = [[board.white, board.black] for board in swiss_pairings(event)]
            assert paired == [list(map(name, pair)) for pair in position["expected"]]


def test_in_round_1_the_top_half_meets_the_bottom_half():
    assert boards() == [("Ada", "Cy"), ("Dee", "Ben")]
    assert boards(first_colour="black") == [("Cy", "Ada"), ("Ben", "Dee")]


def test_players_are_seeded_by_rating_then_title_then_name():
    players = [
        Player("Unrated"),
        Player("Fay", 2300),
        Player("émile", 2300),
        Player("Master", 2300, title="FM"),
        Player("Woman", 2300, title="wgm"),
        Player("Zed", 2301),
    ]
    assert boards(players) == [("Zed", "émile"), ("Fay", "Woman"), ("Master", "Unrated")]


def test_seeding_can_follow_the_no_column_with_its_gaps():
    players = [replace(player, no=no) for player, no in zip(FOUR, (40, 30, 7, 5), strict=True)]
    assert boards(players, seeding="no") == [("Dee", "Ben"), ("Ada", "Cy")]


def test_a_late_entry_is_paired_and_never_renumbers_anyone():
    event = Tournament([*FOUR, Player("Late", 2100)], ROUND_1, rounds=3)
    table = swiss_pairings(event)
    assert [(board.white, board.black) for board in table] == [
        ("Ben", "Ada"),
        ("Cy", "Late"),
        ("Dee", None),
    ]
    assert table[-1].result == "bye" and "no row in round 1: Late" in table.notes[0]
    assert with_round(event, table).players == event.players


def test_whoever_has_withdrawn_or_has_a_row_in_the_round_is_left_out():
    assert boards([*FOUR[:3], replace(FOUR[3], withdrawn=True)]) == [("Ada", "Ben"), ("Cy", None)]
    assert boards(games=[*ROUND_1, Game(2, "Ada", None, "half bye")]) == [
        ("Ben", "Cy"),
        ("Dee", None),
    ]
    assert boards(games=[*ROUND_1, Game(2, "Ada", "Dee")]) == [("Ben", "Cy")]
    assert boards(games=[*ROUND_1, Game(3, "Ada", None, "zero bye")]) == boards(games=ROUND_1)


def test_one_who_comes_after_the_round_is_paired_gets_the_bye():
    paired = [Game(1, "Ada", "Cy"), Game(1, "Dee", "Ben")]
    assert boards([*FOUR, Player("Late")], paired) == [("Late", None)]


def test_players_may_meet_again_after_a_forfeit():
    assert boards(FOUR[:2], [Game(1, "Ada", "Ben", "1F-0F")]) == [("Ada", "Ben")]


def test_namesakes_are_named_by_no():
    players = [Player("Lee", 2000, no=8), Player("Lee", 1900, no=3)]
    assert boards(players) == [(8, 3)]


def test_the_events_own_scoring_and_extra_points_count():
    players = [*FOUR, Player("Eve", 1600), Player("Flo", 1500)]
    games = [*ROUND_1, Game(1, "Eve", None, "bye"), Game(1, "Flo", None, "full bye")]
    assert boards(players, games, win=3, draw=1)[:2] == [("Eve", "Ada"), ("Ben", "Flo")]
    # Now three lead. Flo's bye counts as a downfloat, so it is Ben who meets Eve.
    assert boards(players, games, win=3, draw=1, bye=1)[0] == ("Flo", "Ada")
    penalised = [replace(FOUR[0], extra_points=-1), *players[1:4]]
    assert boards(penalised, ROUND_1) == [("Ben", "Ada"), ("Cy", "Dee")]
    rewarded = [*FOUR[:2], replace(FOUR[2], extra_points=2), FOUR[3]]
    assert boards(rewarded, ROUND_1) == [("Cy", "Ben"), ("Dee", "Ada")]


def test_a_total_below_zero_counts_as_zero():
    assert boards([replace(FOUR[0], extra_points=-1), *FOUR[1:3]]) == [("Ada", "Ben"), ("Cy", None)]


def test_a_failure_of_the_engine_is_a_message(monkeypatch):
    monkeypatch.setattr("gacrux.pairingdutch.pairing_dutch", None)
    with pytest.raises(InputError, match=r"engine fails on round 1 .* Pair it by hand"):
        boards()


@pytest.mark.parametrize(
    ("players", "games", "settings", "message"),
    [
        (
            FOUR,
            [ROUND_1[0], Game(1, "Dee", "Ben")],
            {},
            "result of Dee v Ben in round 1.*type postponed",
        ),
        (FOUR, [], {"rounds": None}, "set Rounds"),
        (FOUR, ROUND_1, {"rounds": 1}, "round 1 was the last. To play another, raise Rounds"),
        (FOUR, [], {"system": "round-robin"}, "is a round robin.*Use ROUNDROBIN"),
        (FOUR[:2], [Game(1, "Ada", "Ben")], {"rounds": None}, "is a round robin"),
        (FOUR[:2], [Game(1, "Ada", "Ben", "1-0")], {}, "round 2 has no pairing.*by hand"),
        (FOUR, [Game(1, "Ada", "Cy"), Game(1, "Dee", "Ben")], {}, "round 1 is already paired"),
        (FOUR[:1], [], {}, "2 players or more"),
        ([replace(player, withdrawn=True) for player in FOUR], [], {}, "every player is marked"),
        (list(map(Player, map(name, range(1001)))), [], {}, "1,000 players at most"),
        (FOUR, [], {"win": 12.25}, "12.25 points do not fit"),
    ],
)
def test_what_cannot_be_paired_gets_one_sentence(players, games, settings, message):
    with pytest.raises(InputError, match=message):
        boards(players, games, **settings)


def test_a_file_without_colours_is_refused(samples):
    with pytest.raises(InputError, match="does not give the colours"):
        swiss_pairings(read_tournament(samples / "swiss-perfect-18.txt", rounds=9))


def test_a_cell_refuses_a_large_field():
    players = [["Name", "Rating"], *([name(no), 1500] for no in range(301))]
    answer = udfs.SWISSPAIRINGS(players, [["Round", "White", "Black", "Result"]], [["Rounds", 9]])
    assert "300 players at most" in answer[0][0]


def test_without_the_engine_the_message_says_what_to_add(monkeypatch):
    monkeypatch.setitem(sys.modules, "gacrux.trf2json", None)
    with pytest.raises(InputError, match=r"add the line gacrux==\S+ to requirements"):
        boards()
    assert f"gacrux=={metadata.version('gacrux')}" == engine.REQUIREMENT
    assert engine.REQUIREMENT in (ROOT / "docs" / "install.md").read_text("utf-8")


def test_a_scripts_random_numbers_are_left_alone():
    before = random.getstate()
    boards()
    assert random.getstate() == before


@pytest.mark.parametrize("seed", range(6))
def test_a_whole_event_keeps_the_basic_rules(seed):
    """Nobody meets twice, gets two byes, or has a colour three times running (C.04.1)."""
    chance = random.Random(seed)
    players = [Player(name(no), chance.choice([None, *range(1400, 2400, 50)])) for no in range(17)]
    event = Tournament(players, rounds=5)
    for _ in range(5):
        games = [
            Game(
                board.round,
                board.white,
                board.black,
                board.result or chance.choice(["1-0", "0-1", "draw"]),
            )
            for board in swiss_pairings(event)
        ]
        event = replace(event, games=(*event.games, *games))
    assert len({frozenset(game.sides) for game in event.games}) == len(event.games) == 5 * 9
    for player in players:
        own = [game for game in event.games if player.name in game.sides and game.black]
        colours = "".join("w" if game.white == player.name else "b" for game in own)
        assert "www" not in colours and "bbb" not in colours


def test_the_command_prints_the_round_and_writes_a_new_workbook(run, tmp_path):
    write_workbook(Tournament([*FOUR, Player("=Eve")], ROUND_1, rounds=3), "club.xlsx")
    before = (tmp_path / "club.xlsx").read_bytes()
    code, output, notes = run("pair", "club.xlsx", "--format", "csv", "-o", "next.xlsx")
    assert code == 0 and notes.endswith("Wrote next.xlsx.\n")
    assert output == "Round,White,Black,Result\n2,Ben,Ada,\n2,Cy,'=Eve,\n2,Dee,,bye\n"
    assert read_tournament("next.xlsx").games == (
        *ROUND_1,
        *(Game(2, "Ben", "Ada"), Game(2, "Cy", "=Eve"), Game(2, "Dee", None, "bye")),
    )
    first_board = json.loads(run("pair", "club.xlsx", "--format", "json")[1])[0]
    assert first_board == {"round": 2, "white": "Ben", "black": "Ada", "result": None}

    for words, cause in (
        (["next.xlsx"], "next.xlsx: round 2 is already paired"),
        (["club.xlsx", "-o", "club.xlsx", "--force"], "the file being read"),
    ):
        code, output, notes = run("pair", *words)
        assert (code, output) == (2, "") and cause in notes
    assert (tmp_path / "club.xlsx").read_bytes() == before


@pytest.mark.parametrize("word", ["postponed", "Adjourned"])
def test_a_postponed_game_is_a_draw_for_pairing_and_open_in_the_standings(word):
    players = [Player(name, 2000 - 50 * at) for at, name in enumerate("ABCDEF")]
    others = [Game(1, "E", "B", "1-0"), Game(1, "C", "F", "draw")]

    def event(result):
        return Tournament(players, [Game(1, "A", "D", result), *others], rounds=3)

    pairings = swiss_pairings(event(word))
    assert pairings == swiss_pairings(event("draw")) != swiss_pairings(event("1-0"))
    assert pairings.notes == ["Postponed, and paired as a draw: A v D in round 1."]
    table = standings(event(word))
    assert {row.name: (row.points, row.change) for row in table}["A"] == (0, None)
    assert table.notes[0].endswith("Waiting for A v D in round 1.")
