"""Keeping players apart, and lifting no more than it takes."""

import random
from dataclasses import replace

import pytest
from support.needs import first_unless_in_ci

from xlfuncs import Game, InputError, Player, Tournament, swiss_pairings


def field(words, **settings):
    players = [Player(f"P{no}", 2100 - 10 * no, apart=word) for no, word in enumerate(words, 1)]
    return Tournament(players, rounds=5, **settings)


def boards(event):
    return {frozenset((row.white, row.black)) for row in swiss_pairings(event)}


USUAL = {frozenset(("P1", "P3")), frozenset(("P2", "P4"))}


def test_those_who_share_a_word_do_not_meet():
    assert boards(field(["Rao", "", "lind", ""])) == USUAL
    assert frozenset(("P1", "P3")) not in boards(field(["Rao, Lind", "", "lind", ""]))


@pytest.mark.parametrize(("column", "setting"), [("team", "teams"), ("club", "clubs")])
def test_teams_and_clubs_only_if_asked(column, setting):
    players = [
        Player(f"P{no}", 2100 - no, **{column: "St Mary" if no % 2 else "St John"})
        for no in range(1, 5)
    ]
    assert boards(Tournament(players, rounds=3)) == USUAL
    assert boards(Tournament(players, rounds=3, keep_apart=setting)).isdisjoint(USUAL)


def test_the_ban_ends():
    event = replace(
        field(["a", "a", "", ""]), games=[Game(1, "P1", "P3", "1-0"), Game(1, "P4", "P2", "0-1")]
    )
    assert frozenset(("P1", "P2")) not in boards(replace(event, apart_until=2))
    assert frozenset(("P1", "P2")) in boards(replace(event, apart_until=1))


def test_six_of_ten_from_one_school_seat_one_pair_together():
    pairings = swiss_pairings(field(["oak"] * 6 + [""] * 4))
    assert pairings.notes == ["No pairing keeps everyone apart, so these meet: P5 and P6."]


def all_pairings(players):
    if not players:
        yield []
        return
    first, *others = players
    for other in others:
        for rest in all_pairings([player for player in others if player != other]):
            yield [(first, other), *rest]


@pytest.mark.parametrize("seed", first_unless_in_ci(range(25)))
def test_no_legal_pairing_lifts_fewer(seed):
    chance = random.Random(seed)
    words = chance.choices("ab", [3, 1], k=chance.randint(7, 10))
    event = replace(field(words), rounds=9)
    word_of = {player.name: player.apart for player in event.players} | {None: None}
    colours = dict.fromkeys(word_of, "")

    def must_have(name):
        own = colours[name]
        lead = own.count("w") - own.count("b")
        return (
            "b"
            if lead > 1 or own.endswith("ww")
            else "w"
            if lead < -1 or own.endswith("bb")
            else name
        )

    for number in range(1, 5):
        met = {frozenset((game.white, game.black)) for game in event.games}
        names = [name for name in word_of if name or len(words) % 2]
        legal = [
            pairs
            for pairs in all_pairings(names)
            if all(
                frozenset(pair) not in met and must_have(pair[0]) != must_have(pair[1])
                for pair in pairs
            )
        ]
        if not legal:
            with pytest.raises(InputError, match="no pairing that FIDE's rules allow"):
                swiss_pairings(event)
            return
        rows = swiss_pairings(event)
        fewest = min(sum(word_of[one] == word_of[other] for one, other in pairs) for pairs in legal)
        assert sum(word_of[row.white] == word_of[row.black] for row in rows) == fewest
        assert bool(rows.notes) == bool(fewest)
        games = [
            Game(number, row.white, row.black, row.result or chance.choice(["1-0", "0-1", "½-½"]))
            for row in rows
        ]
        for game in games:
            if game.black:
                colours[game.white] += "w"
                colours[game.black] += "b"
        event = replace(event, games=[*event.games, *games])


EIGHT = "142 5\n" + "".join(f"001 {no:4}      P{no}\n" for no in range(1, 9))


@pytest.mark.parametrize(
    ("record", "do_meet"),
    [("XXP 1 5", False), ("260   1   5    1    5    6", False), ("260   2   5    1    5", True)],
)
def test_a_files_forbidden_pairs(read_text, record, do_meet):
    assert (frozenset(("P1", "P5")) in boards(read_text(EIGHT + record))) == do_meet
