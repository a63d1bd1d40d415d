"""Pairing honours what a program's file states, and goes around a game that is played ahead."""

from io import BytesIO

import pytest
from support import DATA

from xlfuncs import Game, InputError, Player, Tournament, standings, swiss_pairings, write_workbook

EIGHT = (DATA / "faults/pairing/lot-gave-black.trf").read_text().replace("152 B\n", "")
PLAYERS = [Player(name, 2000 - 10 * index) for index, name in enumerate("ABCDEFGH")]
ROUND_1 = [Game(1, *pair, "1-0") for pair in ("AE", "FB", "CG", "HD")]


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("XXA    1  1.0  1.0", "accelerated pairings"),
        ("192 FIDE_DUTCH_BAKU", "accelerated pairings"),
        ("092 Individual: Accelerated Swiss", "accelerated pairings"),
        ("192 FIDE_DUBOV", "the Dubov system"),
        ("192 FIDE_BURSTEIN", "the Burstein system"),
        ("192 FIDE_DOUBLESWISS", "a double Swiss"),
    ],
)
def test_what_we_cannot_honour_is_refused_by_name(read_text, line, named):
    event = read_text(f"{EIGHT}{line}\n")
    assert standings(event).notes == []
    with pytest.raises(InputError, match=f"line 11: the file asks for {named}"):
        swiss_pairings(event)


def test_a_workbook_of_such_a_file_says_what_it_lacks(read_text):
    (note,) = write_workbook(read_text(f"{EIGHT}XXA    1  1.0\n"), BytesIO())
    assert "accelerated pairings, which the workbook does not have" in note


@pytest.mark.parametrize(
    ("line", "settings", "white"),
    [
        ("XXC black1", {}, "Elstow, Marit"),
        ("XXC rank white1", {}, "Ambrey, Tova"),
        ("152 B", {"first_colour": "white"}, "Ambrey, Tova"),
        ("XXA    1  0.0  0.0", {}, "Ambrey, Tova"),
    ],
)
def test_the_top_board(read_text, line, settings, white):
    assert swiss_pairings(read_text(f"{EIGHT}{line}\n", **settings))[0].white == white


def test_the_absent_stay_out_where_only_the_user_gives_the_rounds(read_text):
    event = read_text(EIGHT.replace("142 5", "XXZ 1 2"), rounds=5)
    assert len(swiss_pairings(event)) == 3


def test_a_round_is_paired_around_a_result_that_is_typed_ahead():
    ahead = swiss_pairings(Tournament(PLAYERS, [*ROUND_1, Game(2, "B", "A", "1-0")], rounds=5))
    by_hand = swiss_pairings(Tournament(PLAYERS, [*ROUND_1, Game(2, "B", "A")], rounds=5))
    assert ahead == by_hand and {board.round for board in ahead} == {2}
    assert "played ahead: B v A in round 2" in ahead.notes[0]


def test_a_result_two_rounds_ahead_skips_no_round():
    boards = swiss_pairings(Tournament(PLAYERS, [*ROUND_1, Game(3, "B", "A", "1-0")], rounds=5))
    assert [board.round for board in boards] == [2] * 4


def test_a_round_that_some_have_missed_is_over():
    games = [*ROUND_1, Game(2, "F", "A", "1-0"), Game(2, "C", "H", "1-0")]
    assert swiss_pairings(Tournament(PLAYERS, games, rounds=5))[0].round == 3
