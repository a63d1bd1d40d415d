"""`xlfuncs norms`, and the report's Norms sheet."""

import json
from dataclasses import replace

import openpyxl
import pytest

import xlfuncs
from xlfuncs import Game, Player, Tournament
from xlfuncs.figures.norms import norms
from xlfuncs.workbook.example import example

SEVEN = ["1-0"] * 5 + ["½-½"] * 4
FEDS = ["ESP", "FRA", "GER"]


def event_of(results=SEVEN, feds=FEDS, guests=0, hero=None, **settings):
    """Ada meets nine grandmasters rated 2400. The guests draw all their games among themselves."""
    players = [Player("Ada", 2300, **{"fed": "ENG", **(hero or {})})]
    players += [Player(f"GM {at}", 2400, title="GM", fed=feds[at % len(feds)]) for at in range(9)]
    games = [Game(at + 1, "Ada", f"GM {at}", result) for at, result in enumerate(results)]
    for at in range(guests):
        players.append(Player(f"Guest {at}", 1900, title="WIM" * (at < 10), fed=FEDS[at % 3]))
        games += [Game(r, f"Guest {at}", f"Guest {at - 1}", "½-½") for r in range(1, 10) if at % 2]
    return Tournament(players, games, **{"rounds": 9, "system": "swiss", **settings})


def found(event, name="Ada"):
    return [(row.norm, row.status, row.note) for row in norms(event) if row.name == name]


@pytest.mark.parametrize(
    ("hero", "titles"),
    [
        ({}, ["GM", "IM"]),
        ({"title": "IM", "sex": "w"}, ["GM"]),
        ({"title": "GM"}, []),
        ({"sex": "f"}, ["GM", "IM", "WGM", "WIM"]),
        ({"title": "WIM"}, ["GM", "IM", "WGM"]),
    ],
)
def test_only_titles_that_a_player_lacks(hero, titles):
    assert found(event_of(hero=hero)) == [(title, "made", "rounds 1 to 9") for title in titles]


def test_a_miss_by_one_requirement():
    assert found(event_of(["½-½", *SEVEN[1:]])) == [
        ("IM", "made", "rounds 1 to 9"),
        ("GM", "missed", "Performance: needed 2600, found 2566"),
    ]
    assert found(event_of(feds=["ENG"])) == []


def test_during_the_event():
    assert found(event_of([*SEVEN[:6], None]))[0] == (
        *("GM", "open"),
        "needs 1.5 from the next 3 games, if 2 not yet paired average 2400",
    )
    assert found(event_of(SEVEN[:6], hero={"withdrawn": True}))[0][1] == "missed"


def test_a_large_swiss_waives_the_federation_tests():
    event = event_of(feds=["ENG"], guests=20, host="eng")
    assert found(event)[0][:2] == ("GM", "made")
    unrated = [*event.players[:-1], replace(event.players[-1], rating=None)]
    untitled = [replace(p, title=None) if p.name == "Guest 0" else p for p in event.players]
    for change in (
        {"host": None},
        {"host": "ESP"},
        {"players": unrated},
        {"players": untitled},
        {"games": event.games[:-1]},
    ):
        assert found(replace(event, **change)) == []


def all_play_all(rounds, last):
    """Eleven players. Ada has 6.5/9 against the grandmasters, and draws with the last."""
    players = [*event_of().players, last]
    games = [
        Game((one + other) % 11 + 1, players[one].name, players[other].name, result)
        for one in range(11)
        for other in range(one + 1, 11)
        for result in ["1-0" if other == 10 or (one == 0 and other < 6) else "½-½"]
    ]
    games = [game for game in games if game.round <= rounds]
    return Tournament(players, games, system="round-robin", rounds=11)


def test_a_round_robin_leaves_out_an_unrated_player_who_scored_nothing():
    assert found(all_play_all(11, Player("Kit")))[0] == ("GM", "made", "rounds 2 to 10")


def test_a_round_robin_knows_the_opponents_to_come():
    event = all_play_all(8, Player("Kit", 2400, fed="ITA"))
    assert found(event)[0] == ("GM", "open", "needs 2 from the next 3 games")


def test_too_few_players_fail_a_norm_alone():
    """It takes more than two cycles for five players to have nine games."""
    players = event_of().players[:5]
    games = [
        Game(number, white, black, "1-0" if white == "Ada" else "0-1" if black == "Ada" else "½-½")
        for number, white, black in xlfuncs.round_robin(players, 3)[1:]
    ]
    event = Tournament(players, games, system="round-robin")
    assert found(event)[0] == ("GM", "missed", "Players: needed 6, found 5")


@pytest.mark.parametrize(
    ("event", "note"),
    [
        (event_of(time_control="rapid"), "no norms in rapid"),
        (example(), "A norm takes 9 rounds"),
        (event_of(["0-1"] * 9), "Nobody has a norm"),
    ],
)
def test_nothing_to_say(event, note):
    table, book = norms(event), openpyxl.Workbook()
    assert not table and note in table.notes[0]
    xlfuncs.write_report(event_of(), book)
    assert "arbiter can certify" in str(list(book["Report Norms"].values))
    xlfuncs.write_report(event, book)
    assert "Report Norms" not in book.sheetnames


def test_the_command(run):
    xlfuncs.write_workbook(event_of(hero={"title": "IM"}), "open.xlsx")
    code, out, notes = run("norms", "open.xlsx", "--format", "json")
    assert (code, "arbiter can certify" in notes) == (0, True)
    assert json.loads(out) == [
        {
            **{"no": 1, "name": "Ada", "title": "IM", "fed": "ENG", "norm": "GM", "status": "made"},
            **{"games": 9, "points": 7, "avg_opp": 2400, "performance": 2620},
            "note": "rounds 1 to 9",
        }
    ]
    assert run("norms", "open.xlsx")[1].splitlines()[1].split()[:6] == [
        "1",
        "Ada",
        "IM",
        "ENG",
        "GM",
        "made",
    ]


@pytest.mark.parametrize(("black", "result"), [("GM 8", "1F-0F"), (None, "bye")])
def test_eight_games_make_a_norm_after_a_forfeit_win_or_the_bye(black, result):
    eight = event_of(["1-0"] * 5 + ["½-½"] * 3)
    excused = replace(eight, games=[*eight.games, Game(9, "Ada", black, result)])
    absent = replace(eight, games=[*eight.games, Game(9, "Ada", None, "half bye")])
    assert found(excused)[0] == ("GM", "made", "rounds 1 to 8")
    assert "made" not in [status for _, status, _ in found(absent)]


def test_guests_from_two_federations_waive_nothing():
    event = event_of(feds=["ENG"], guests=20, host="ENG")
    players = [replace(p, fed="FRA") if p.fed == "GER" else p for p in event.players]
    assert found(replace(event, players=players)) == []


@pytest.mark.parametrize(("missed", "is_waived"), [([1], True), ([1, 3], False)])
def test_a_guest_may_miss_one_round_only(missed, is_waived):
    """Round 2 has its twenty guests only if the last two count."""
    event = event_of(feds=["ENG"], guests=22, host="ENG")
    unplayed = {("Guest 19", 2), *(("Guest 21", number) for number in missed)}
    games = [game for game in event.games if (game.white, game.round) not in unplayed]
    assert bool(found(replace(event, games=games))) == is_waived


def test_a_last_round_forfeit_gives_the_ninth_game_as_a_loss():
    eight = event_of(["1-0"] * 6 + ["½-½"] * 2, rounds=10)
    forfeit = replace(eight, games=[*eight.games, Game(10, "Ada", "GM 8", "1F-0F")])
    norm = norms(forfeit)[0]
    assert (norm.status, norm.games, norm.points, norm.performance) == ("made", 9, 7, 2620)
    assert norm.note == "rounds 1 to 8, 10, with the last-round forfeit as a loss"
    assert found(replace(forfeit, rounds=11))[0][1] == "open"


@pytest.mark.parametrize(
    ("given", "whose"),
    [
        ({"feds": [None]}, "9 opponents"),
        ({"feds": [None], "hero": {"fed": None}}, "the player and 9 opponents"),
        ({"feds": ["ENG"] * 5 + ["ESP", "FRA", "GER", None]}, "1 opponent"),
        ({"feds": ["FID", "FID", "ESP", "FRA"], "hero": {"fed": None}}, "the player"),
    ],
)
def test_a_norm_that_only_lacks_federations_is_unconfirmed(given, whose):
    note = f"rounds 1 to 9, if the federations allow: no Fed for {whose}"
    assert found(event_of(**given)) == [("GM", "unconfirmed", note), ("IM", "unconfirmed", note)]


def test_a_missing_federation_changes_no_norm_that_is_sure_either_way():
    assert found(event_of(feds=[*FEDS, None]))[0][1] == "made"
    assert found(event_of(feds=["ENG"] * 8 + [None])) == []
    assert found(event_of(["½-½"] * 9, feds=[None])) == []


def test_a_large_swiss_that_is_called_a_round_robin_gets_a_message():
    players = [Player(f"P{number}", 2500) for number in range(1000)]
    games = [Game(1, f"P{number}", f"P{number + 500}", "1-0") for number in range(500)]
    table = norms(Tournament(players, games, system="round-robin", rounds=9))
    assert not table
    assert table.notes[0].startswith("A round robin of 1,000 players takes more than 9 rounds.")
