"""US Chess ratings, against its published figures and cases worked out from the rule."""

import json
from dataclasses import replace
from datetime import date

import pytest

import xlfuncs
from xlfuncs import (
    Game,
    InputError,
    Player,
    Tournament,
    read_tournament,
    udfs,
    us_chess_delta,
    us_chess_ratings,
)
from xlfuncs.rating.us_chess import Prior, SectionGame, rate_section

UNDATED = "2016-06-01"
FIVE = [1379.28, 1248.25, 1474.21, 1496.75, 1321.52]
RESULTS = {1: "1-0", 0.5: "½-½", 0: "0-1"}


@pytest.fixture(scope="module")
def published(samples):
    return json.loads((samples / "us-chess-published.json").read_text("utf-8"))


@pytest.fixture(scope="module")
def sections(published):
    cases = [case for case in published if case["kind"] == "section"]
    assert len(cases) == 7
    return cases


def test_published_single_players(published):
    cases = [case for case in published if case["kind"] == "one player"]
    assert len(cases) == 5
    for case in cases:
        given = case["inputs"]
        arguments = [given.get(name) for name in ("opponents", "results", "rated_games", "floor")]
        change = us_chess_delta(given["rating"], *arguments, as_of=case["date"])
        right = pytest.approx(case["published"]["new_rating"], abs=case["tolerance"]["new_rating"])
        assert given["rating"] + change == right


def test_published_sections_from_ratings_with_decimals(sections):
    for case in sections:
        priors, games = [], []
        for player in case["inputs"]["players"]:
            rating = player["rating"] or player["start"]
            priors.append(Prior(rating, player["rated_games"], floor=player.get("floor", 100)))
            played = zip(player["opponents"], player["results"], strict=True)
            games.append([SectionGame(no - 1, score) for no, score in played])
        right = pytest.approx(case["published"]["new_rating"], abs=case["tolerance"]["new_rating"])
        assert rate_section(priors, games, case["inputs"]["bonus_threshold"]) == right


def as_tables(case):
    """A published section as a user would type it, with whole ratings and a round for each game."""
    players = [["Name", "Rating", "Prior games", "Floor", "Start"]]
    games = [["Round", "White", "Black", "Result"]]
    for player in case["inputs"]["players"]:
        name = f"P{player['no']}"
        rating = player["rating"] and round(player["rating"])
        players.append([name, rating, *map(player.get, ("rated_games", "floor", "start"))])
        for no, score in zip(player["opponents"], player["results"], strict=True):
            if no > player["no"]:
                games.append([len(games), name, f"P{no}", RESULTS[score]])
    return players, games, [["Date", case["date"] or UNDATED]]


def test_published_sections_from_whole_ratings(sections):
    for case in sections:
        _, *rows = udfs.USCHESSRATINGS(*as_tables(case))
        right = case["published"].get("new_rating_whole", case["published"]["new_rating"])
        assert [row[2] for row in rows] == pytest.approx(right, abs=1)


def test_the_wall_chart_misses_only_where_a_floor_held(samples, sections):
    right = sections[-1]["published"]["new_rating"]
    event = read_tournament(samples / "us-chess-64.txt", date=UNDATED)

    def missed(event):
        rows = zip(event.players, us_chess_ratings(event), right, strict=True)
        return {player.no: after for player, row, after in rows if abs(row.new_rating - after) > 1}

    floors = missed(event)
    assert floors == {18: 1600, 54: 1200}
    players = [replace(player, floor=floors.get(player.no)) for player in event.players]
    assert missed(replace(event, players=players)) == {}


@pytest.mark.parametrize(
    ("day", "threshold"),
    [
        (None, 10),
        ("2025-01-01", 10),
        ("2024-12-31", 12),
        ("2023-02-01", 12),
        ("2023-01-31", 14),
        ("2017-05-01", 14),
        ("2017-04-30", 12),
        ("2015-06-01", 12),
    ],
)
def test_the_bonus_by_date(day, threshold):
    gain = 43.28
    right = pytest.approx(2 * gain - threshold * 5**0.5, abs=0.01)
    assert us_chess_delta(1588.88, FIVE, [1] * 5, as_of=day) == right


def test_the_last_day_picks_the_rules():
    def change(**days):
        return row_after(Player("Ada", 1500), ["1-0"] * 4, **days).change

    assert change(date="2024-12-30", end_date="2025-01-02") == change() > change(date="2024-12-30")


def test_a_date_before_the_known_rules_is_refused():
    assert udfs.USCHESSDELTA(1500, 1500, 1, as_of="2015-05-31") == "#NUM!"
    with pytest.raises(InputError, match=r"Date: 2015-05-31 is too early.* from 2015-06-01"):
        us_chess_ratings(Tournament([Player("Ada", 1500)], date=date(2015, 5, 31)))


@pytest.mark.parametrize(
    ("arguments", "change"),
    [
        # K is 800/(10 + m), and half of each game is expected.
        ((1500, [1500] * 2, [1, 1], 10), 800 / 12),
        ((1500, [1500] * 3, [1, 1, 1], 10), 2 * 1.5 * 800 / 13 - 20),
        ((1500, [1500] * 3, [1, 1, 1], 10, None, True), 1.5 * 800 / 13),
        ((1500, [1500, 1500, None, 1500], [1, "+", 1, None], 10), 400 / 11),
        ((2400, 2400, 1), 400 / 51),
        ((1500, 1500, 0, 10, 1490), -10),
        ((110, 110, 0, 10), -10),
        # The last case of the special formula, and the first of the standard one.
        ((1500, 1700, 1, 8), 600 / 9),
        ((1500, 1700, 1, 9), 80 / (1 + 10**-0.5)),
        # A win against someone 400 lower proves nothing.
        ((1500, 1000, 1, 4), 0),
        ((2690, 2690, 1, 1), 10),
    ],
)
def test_one_player(arguments, change):
    assert us_chess_delta(*arguments) == pytest.approx(change, abs=1e-5)


def test_blanks_and_zeros_in_cells():
    assert udfs.USCHESSDELTA(None, 1500, 1) == udfs.USCHESSDELTA(1500, None, None) == ""
    assert udfs.USCHESSDELTA(1500, [1500, 1600], ["+", None]) == "#N/A"
    assert udfs.USCHESSDELTA(1500, 1600, 1, 0.0, 0.0, 0.0, 0.0) == udfs.USCHESSDELTA(1500, 1600, 1)


def row_after(player, results, opponents="BCDE", **settings):
    """Ada's row, after games against established players rated 1500."""
    players = [player, *(Player(name, 1500) for name in "BCDE")]
    listed = enumerate(zip(opponents, results, strict=False), 1)
    games = [Game(number, "Ada", opponent, result) for number, (opponent, result) in listed]
    return us_chess_ratings(Tournament(players, games, **settings))[0]


@pytest.mark.parametrize(
    ("opponents", "has_bonus"), [("BCD", True), ("BBC", False), ("BBCC", True), ("BBBC", False)]
)
def test_no_bonus_against_an_opponent_who_is_met_too_often(opponents, has_bonus):
    row = row_after(Player("Ada", 1500, prior_games=10), ["1-0"] * 4, opponents)
    most_without_bonus = 800 / (10 + len(opponents)) * len(opponents) / 2
    assert (row.change > most_without_bonus) == has_bonus


@pytest.mark.parametrize(
    ("history", "result", "rating"), [("wins", "1-0", 2000), ("losses", "0-1", 1000)]
)
def test_a_run_of_wins_or_losses_that_goes_on_against_the_outmatched(history, result, rating):
    player = Player("Ada", rating, prior_games=12, history=history)
    assert row_after(player, [result]).change == 0


def test_earlier_wins_count_against_400_less():
    """One earlier win against 1100 and a loss to 1500 balance midway."""
    priors = [Prior(1500, 1, "wins"), Prior(1500, 10**6)]
    [rating, _] = rate_section(priors, [[SectionGame(1, 0)], []], 10)
    assert rating == pytest.approx(1300)


@pytest.mark.parametrize(
    ("given", "note"),
    [
        ({}, "an assumed start of 750"),
        ({"born": 2016}, "an assumed start of 500"),
        ({"born": 1980}, "an assumed start of 1300"),
        ({"born": 1980, "start": 1700}, "a start of 1700"),
    ],
)
def test_a_newcomer(given, note):
    row = row_after(Player("Ada", **given), ["½-½"] * 4, date="2026-03-01")
    assert (row.rating, row.change) == (None, None)
    assert row.new_rating == pytest.approx(1500, abs=10)
    assert row.note == f"first rating, from {note}; provisional, on 4 games"


def test_notes():
    idle = row_after(Player("Ada", 1400, floor=1500), ["1F-0F", None])
    assert (idle.new_rating, idle.change) == (1400, None)
    assert idle.note == "1 game pending; no rated games"
    assert row_after(Player("Ada"), []).new_rating is None
    assert row_after(Player("Ada", 1500, floor=1500), ["0-1"]).note == "held at the floor"
    assert row_after(Player("Ada", 1500, prior_games=25), ["0-1"]).note is None


def test_with_no_date_only_an_adults_start_is_sure():
    def newcomer(born):
        players = [xlfuncs.Player("Una", born=born), xlfuncs.Player("Ada", 1500)]
        games = [xlfuncs.Game(1, "Una", "Ada", "1-0")]
        return xlfuncs.us_chess_ratings(xlfuncs.Tournament(players, games))

    assert "start of 1300" in newcomer(1980)[0].note
    with pytest.raises(xlfuncs.InputError, match="set Date: Una is unrated"):
        newcomer(2015)
