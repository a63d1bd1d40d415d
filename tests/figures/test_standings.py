"""The model and the standings."""

from dataclasses import replace
from datetime import date, datetime, time
from itertools import combinations

import pandas
import pytest
from support.events import random_event, rows_by_name, small

import xlfuncs
from xlfuncs import Game, InputError, Player, Tournament, standings

FIELD = {"A": 1700, "B": 1700, "C": 1700, "D": 1700, "E": 1700, "F": 1700}
THREE_OF_FOUR = "1 A B 1-0; 2 C A 0-1; 3 A D 1-0; 4 E A 1-0"


def test_a_forfeit_earns_a_point_and_is_not_rated():
    a = rows_by_name(small(FIELD, f"{THREE_OF_FOUR}; 5 A F 1F-0F"))["A"]
    assert (a.points, a.games, a.rated_points, a.rated_games) == (4, 4, 3, 4)
    assert (a.performance, a.expected, a.change, a.new_rating) == (1893, 2, 20, 1720)


@pytest.mark.parametrize(
    ("result", "points", "games", "changes"),
    [
        *[(each, (1, 0), 1, (10, -10)) for each in ("1-0", "1:0", " 1 – 0 ", "1.0-0.0")],
        *[(each, (0.5, 0.5), 1, (0, 0)) for each in ("½-½", "1/2-1/2", "0,5:0,5", ".5-.5", "Draw")],
        *[(each, (1, 0), 0, (None, None)) for each in ("1F-0F", "+/-", "+:-", "+ - -", "1-0 ff")],
        *[(each, (0, 1), 0, (None, None)) for each in ("0f-1f", "-/+", "-:+", "- - +")],
        *[(each, (0, 0), 0, (None, None)) for each in ("0F-0F", "0-0", "-/-", "", "*")],
        ("½-0", (0.5, 0), 1, (0, -10)),
        ("0-½", (0, 0.5), 1, (-10, 0)),
        ("0-0 played", (0, 0), 1, (-10, -10)),
    ],
)
def test_results(result, points, games, changes):
    players = [Player("A", 1700), Player("B", 1700)]
    rows = rows_by_name(Tournament(players, [Game(1, "A", "B", result)]))
    assert (rows["A"].points, rows["B"].points) == points
    assert (rows["A"].games, rows["A"].change, rows["B"].change) == (games, *changes)


@pytest.mark.parametrize("result", ["1-1", "2-0", "1", 1, 0.5, "W", "-", "--", "10-0", True])
def test_what_is_not_surely_a_result_is_refused(result):
    with pytest.raises(InputError, match="is not a result"):
        Game(1, "A", "B", result)


@pytest.mark.parametrize("result", [datetime(2000, 1, 1), time(1, 0)])
def test_a_date_in_place_of_a_result_is_explained(result):
    with pytest.raises(InputError, match=r"turned the result into a date.*as Text"):
        Game(1, "A", "B", result)


def test_byes_and_other_scoring():
    games = "1 A B ½-½; 1 C - bye; 1 D - full bye; 1 E - half bye; 1 F - zero bye; 2 A B 1-0"

    def points(**scoring):
        rows = rows_by_name(small(FIELD, games, **scoring))
        assert rows["A"].change == 10
        return [rows[name].points for name in FIELD]

    assert points() == [1.5, 0.5, 1, 1, 0.5, 0]
    assert points(win=3, draw=1) == [4, 1, 3, 3, 1, 0]
    assert points(win=3, draw=2, loss=1, bye=0) == [5, 3, 0, 3, 2, 0]


def test_a_pending_game_is_no_loss_and_a_bye_ahead_waits():
    table = standings(small(FIELD, "1 A B 1-0; 2 A C; 2 D - half bye"))
    a, d = table[0], table[3]
    assert (a.points, a.games, a.change, a.note) == (1, 1, 10, "provisional: 1 game pending")
    assert (d.name, d.points) == ("D", 0)
    assert "provisional" in table.notes[0]
    assert "D: the half bye in round 2" in table.notes[1]


def test_level_players_share_a_rank():
    table = standings(small(FIELD, "1 F A 1-0; 1 C B ½-½; 1 D E 0F-0F", tiebreaks="none"))
    assert [(row.rank, row.name) for row in table] == list(
        zip([1, 2, 2, 4, 4, 4], "FBCADE", strict=True)
    )


def test_an_unrated_opponent_is_left_out_or_has_a_stand_in():
    field, games = {**FIELD, "F": None}, f"{THREE_OF_FOUR}; 5 A F 1-0"
    rows, with_stand_in = (rows_by_name(small(field, games, unrated=u)) for u in (None, 1400))
    assert (rows["A"].avg_opp, rows["A"].rated_games, rows["A"].games) == (1700, 4, 5)
    assert (with_stand_in["A"].avg_opp, with_stand_in["A"].performance) == (1640, 1880)
    assert rows["A"].change == with_stand_in["A"].change == 20
    f = with_stand_in["F"]
    assert (f.performance, f.rating, f.k, f.expected, f.change, f.new_rating) == (900, *[None] * 5)


def test_a_newcomer_is_told_their_first_rating():
    field = {**dict.fromkeys("BCDEF", 1500), "A": None}
    games = "1 A B 1-0; 2 A C 1-0; 3 A D 0-1; 4 A E 0-1; 5 A F 0-1"
    assert rows_by_name(small(field, games))["A"].note == "unrated; a first rating would be 1536"
    assert rows_by_name(small(field, games, date="2024-02-29"))["A"].note == "unrated"


def test_a_player_without_games_has_blanks_and_keeps_their_rating():
    c = rows_by_name(small(FIELD, "1 A B 1-0"))["C"]
    assert (c.avg_opp, c.performance, c.expected, c.change, c.new_rating) == (*[None] * 4, 1700)


def test_a_game_for_points_only():
    event = Tournament(
        [Player("A", 1700), Player("B", 1700)], [Game(1, "A", "B", "1-0", rated="no")]
    )
    a = standings(event)[0]
    assert (a.points, a.games, a.rated_games, a.performance, a.change) == (1, 1, 0, None, None)


def test_half_a_point_of_change_rounds_away_from_zero():
    rows = rows_by_name(small({"A": 2400, "B": 2435}, "1 A B ½-½"))
    assert (rows["A"].new_rating, rows["B"].new_rating) == (2401, 2434)
    rows = rows_by_name(small({"A": 1500, "B": 1500}, "1 A B 0-1", k=5, method="logistic"))
    assert (rows["A"].new_rating, rows["B"].new_rating) == (1497, 1503)


@pytest.mark.parametrize(
    ("own", "settings", "k"),
    [
        (None, {"date": "2025-12-31"}, 40),
        (None, {"date": "2026-01-01"}, 20),
        (None, {}, None),
        (None, {"date": "2025-12-31", "k": 32}, 32),
        (15, {"date": "2025-12-31", "k": 32}, 15),
    ],
)
def test_k_is_the_players_then_the_events_then_fides(own, settings, k):
    event = small({"A": Player("A", 1900, born=2007, k=own)}, "", **settings)
    assert standings(event)[0].k == k


@pytest.mark.parametrize(
    ("player", "k"),
    [
        ({"born": 2006}, 20),
        ({"born": 2012}, None),
        ({"born": 2012, "peak": 2310}, 20),
        ({"born": 2012, "prior_games": 12}, 40),
        ({"prior_games": 30}, 20),
        ({"peak": 2400}, 10),
    ],
)
def test_with_no_date_a_k_that_goes_by_age_is_not_guessed(player, k):
    table = standings(small({"A": Player("A", 1500, **player), "B": 1500}, "1 A B 1-0"))
    row = table[0]
    assert (row.k, row.expected) == (k, 0.5)
    assert (row.change, row.new_rating) == ((k / 2, 1500 + k / 2) if k else (None, None))
    assert ("Date" in (row.note or "")) == ("Set the event's Date" in str(table.notes)) == (not k)


def test_k_over_a_busy_month():
    field = {"A": Player("A", 1600, born=2012), "B": 1650}
    games = ";".join(f"{n} A B {'1-0' if n <= 13 else '0-1'}" for n in range(1, 21))
    by_rule = standings(small(field, games, date="2026-03-01"))
    assert (by_rule[0].k, by_rule[0].change, by_rule.notes) == (35, 154, [])
    given = standings(small(field, games, k=40))
    assert (given[0].k, given[0].change, given[0].note) == (40, 176, "K × games is over 700")


def test_a_blitz_mismatch_counts_for_performance_but_changes_no_rating():
    a = rows_by_name(small({"A": 2700, "B": 2100}, "1 A B 1-0", time_control="blitz"))["A"]
    assert (a.performance, a.change, a.note) == (2900, None, "1 game not rated: gap of 600 or more")


def round_robin(games_of_f, **settings):
    """A beats F and makes 3/4 against the rest."""
    rounds = ["AF BE CD", "FD EC AB", "BF CA DE", "FE AD BC", "CF DB EA"]
    games = [
        f"{number} {white} {black} 1-0" if (white, black) != ("C", "A") else f"{number} C A 0-1"
        for number, pairs in enumerate(rounds, 1)
        for white, black in pairs.split()
        if "F" not in (white, black) or number <= games_of_f
    ]
    return small({**FIELD, "F": Player("F", 1700, withdrawn="yes")}, ";".join(games), **settings)


def test_an_early_leavers_results_earn_no_points_but_are_rated():
    table = standings(round_robin(2))
    a = next(row for row in table if row.name == "A")
    assert (a.points, a.rated_points, a.rated_games, a.change) == (3, 4, 5, 30)
    assert (table[-1].name, table[-1].points, table[-1].rank) == ("F", 0, 6)
    assert "F withdrew" in table.notes[0]


def test_results_stand_after_half_the_games_and_in_a_swiss():
    assert rows_by_name(round_robin(3))["A"].points == 4
    assert rows_by_name(round_robin(2, system="swiss"))["A"].points == 4


@pytest.mark.parametrize("seed", range(12))
def test_rows_agree_with_the_functions(seed):
    event = random_event(seed)
    ratings = {player.name: player.rating for player in event.players}
    for row in standings(event):
        figures = row.avg_opp, row.rated_points, row.rated_games, event.method
        assert row.performance == pytest.approx(xlfuncs.performance_rating(*figures))
        opponents, results = [], []
        for game in event.games:
            if row.name in game.sides and game.black and game.rated and "F" not in game.result:
                seat = game.sides.index(row.name)
                opponents.append(ratings[game.sides[1 - seat]])
                results.append(game.result and game.result[2 * seat])
        given = row.rating, opponents, results, row.k, event.method, event.date, event.time_control
        assert row.change == pytest.approx(xlfuncs.games_delta(*given))


def test_pandas_takes_the_table():
    frame = pandas.DataFrame(standings(small(FIELD, THREE_OF_FOUR)))
    assert frame.shape == (6, 18)
    assert frame.loc[0, ["name", "avg_opp", "new_rating"]].tolist() == ["A", 1700, 1720]


def test_games_name_players_in_any_case_by_number_or_by_value():
    ada, ben = Player("Okafor, Ada", no=7), Player(" Ben  Lee ")
    event = Tournament(
        [ada, ben], [Game(1, "okafor,ada", "BEN LEE"), Game(2, ben, 7), Game(3, "7", ben)]
    )
    assert {name for game in event.games for name in game.sides} == {"Okafor, Ada", "Ben Lee"}
    assert [player.no for player in event.players] == [7, 8]
    assert replace(event, k=32).games == event.games


def test_namesakes_are_told_apart_by_number():
    players = [Player("Lee", 1500, 1), Player("Lee", 1600, 2)]
    table = standings(Tournament(players, [Game(1, 2, 1, "1-0")]))
    assert [(row.no, row.points) for row in table] == [(2, 1), (1, 0)]
    with pytest.raises(InputError, match="write their No: 1 or 2"):
        Tournament(players, [Game(1, "Lee", None, "bye")])


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: small(FIELD, "1 A B 1-0; 1 C A 1-0"), 'game 2: "A" is in round 1 twice'),
        (lambda: small(FIELD, "1 A B 1-0; 1 A - bye"), '"A" is in round 1 twice'),
        (lambda: small(FIELD, "1 A A 1-0"), "both White and Black"),
        (lambda: small(FIELD, "1 A B bye"), "a bye has no opponent"),
        (lambda: small(FIELD, "1 A - 1-0"), "Black is missing"),
        (lambda: small(FIELD, "1 1 2 1-0"), "no player has 1 in the No column"),
        (lambda: small(FIELD, "6 A B 1-0", rounds=5), "Rounds is 5"),
        (lambda: small(FIELD, "", methd="fide"), 'Did you mean "method"'),
        (lambda: small({"Köhler, A": 1, "B": 2}, ""), "Rating: 1 is not a rating"),
        (lambda: small({"Köhler, A": None}, "1 Koehler,A - bye"), 'Did you mean "Köhler, A"'),
        (lambda: Tournament([Player("A"), Player("a")]), "in the player list twice"),
        (lambda: Tournament([Player("A", no=1), Player("B", no=1)]), "No 1 already belongs"),
        (lambda: Tournament(["A"]), "not an xlfuncs.Player"),
        (lambda: Player("A", 1700.5), "not a whole number"),
        (lambda: Player("A", born=87), "neither a year nor a date"),
        (lambda: standings("club.xlsx"), "read_tournament reads a file"),
    ],
)
def test_faults(build, message):
    with pytest.raises(InputError, match=message):
        build()


@pytest.mark.parametrize(
    ("typed", "born"),
    [
        (2007.0, 2007),
        ("2007", 2007),
        ("2007/00/00", 2007),
        ("03/04/2007", 2007),  # the year is sure, and is all that K needs
        (datetime(1905, 6, 29), 2007),  # 2007, typed into a cell formatted as a date
        ("31.12.2007", date(2007, 12, 31)),
        (39447, date(2007, 12, 31)),
    ],
)
def test_born(typed, born):
    assert Player("A", born=typed).born == born


def test_a_round_robin_is_seen_from_its_pairings():
    from xlfuncs.tournament.schedule import system_of

    games = [f"{at} {a} {b} 1-0" for at, (a, b) in enumerate(combinations("ABCDEF", 2), 1)]
    assert system_of(small(FIELD, ";".join(games))) == "round-robin"
    assert system_of(small(FIELD, ";".join(games[1:]))) == "swiss"


@pytest.mark.parametrize(("played", "points"), [(1, 0), (2, 1)])
def test_a_leavers_results_stand_from_exactly_half_the_games(played, points):
    field = {**dict.fromkeys("ABCD", 1500), "E": Player("E", 1500, withdrawn=True)}
    games = ["1 A E 1-0", "2 B E 1-0"][:played]
    assert rows_by_name(small(field, ";".join(games), system="round-robin"))["A"].points == points


def test_logistic_terms_that_cancel_leave_an_exact_half():
    """Against two opponents equally far above and below, one point is expected."""
    for gap in range(1, 200):
        field = {"A": 1800, "B": 1800 - gap, "C": 1800 + gap}
        event = small(field, "1 A B 1-0; 2 A C ½-½", method="logistic", k=1)
        assert rows_by_name(event)["A"].new_rating == 1801, gap
