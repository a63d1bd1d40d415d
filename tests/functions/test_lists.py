"""The functions of a list of games."""

import json
from datetime import date, datetime
from decimal import Decimal

import pandas
import pytest
from gacrux import rating as gacrux
from hypothesis import given
from hypothesis import strategies as st

import xlfuncs
from xlfuncs import InputError, first_rating, games_average, games_delta, games_performance


def test_every_change_that_fide_published(samples):
    cases = json.loads((samples / "fide-published-changes.json").read_text())
    assert len(cases) == 18
    for case in cases:
        given = case["rating"], case["opponents"], case["results"], case["k"]
        assert games_delta(*given, as_of=case["date"]) == case["change"]


@given(st.lists(st.tuples(st.integers(1400, 2800), st.sampled_from([0, 0.5, 1])), min_size=1))
def test_figures_equal_those_of_fides_checker(games):
    opponents, results = map(list, zip(*games, strict=True))
    score = Decimal(sum(results))
    assert games_average(opponents) == gacrux.ComputeAverageRatingOpponents(opponents)
    table = gacrux.ComputeTournamentPerformanceRating(float(score), opponents)
    assert games_performance(opponents, results) == table
    if score:
        tournament = gacrux.ComputeSumExpectedScore
        perfect = games_performance(opponents, results, "perfect")
        assert tournament(perfect - 1, opponents) < score <= tournament(perfect, opponents)


def test_other_measures():
    assert games_performance([1700, 1900], [0, 0], "perfect") == 900
    assert games_performance([1700, 1900], [1, 1], "Perfect") == 1900 + 736
    assert games_performance([1700] * 5, [1, 1, 1, 0.5, 0], "linear") == 1700 + 400 * 2 / 5
    assert games_performance([1700, 1701], [1, 0], "logistic") == 1700.5


# Against 500 and 600 points less, the table expects 96% and 98%; capped, it is 92%.
@pytest.mark.parametrize(
    ("rating", "as_of", "time_control", "change"),
    [
        (2650, None, None, 0.6),
        (2649, None, None, 1.6),
        (2650, "2025-10-01", None, 0.6),
        (2650, "2025-09-30", None, 1.6),
        (2400, "2024-03-01", None, 1.6),
        (2400, "2024-02-29", None, 0.4 + 0.8),
        (2400, "2022-01-01", None, 0.4 + 0.8),
        (2400, "2021-12-31", None, 1.6),
        (2400, "2023-01-01", "rapid", 1.6),
        (2650, "2024-11-30", "blitz", 1.6),
        (2650, "2024-12-01", "Rapid", 0.8),  # the gap of 600 is not rated
        (2601, None, "blitz", 0.8),
        (2600, None, "blitz", 1.6),
    ],
)
def test_400_point_rule_by_date(rating, as_of, time_control, change):
    opponents = [rating - 500, rating - 600]
    answer = games_delta(rating, opponents, [1, 1], 10, None, as_of, time_control)
    assert answer == round(change, 2)


def test_the_lower_rated_player_is_capped_in_every_game():
    assert games_delta(2000, [2500, 2700], [0, 0], 10, as_of="2023-01-01") == -1.6
    assert games_delta(2000, [2500, 2700], [0, 0], 10) == -1.6
    assert games_delta(2000, [2700], [0], 10, time_control="rapid") is None


def test_equal_largest_gaps_are_capped_once():
    assert games_delta(2400, [1900, 1900], [1, 1], 10, as_of="2023-01-01") == 1.2


@pytest.mark.parametrize(
    "day", [date(2025, 9, 30), datetime(2025, 9, 30, 18), 45930, 45930.5, "2025-09-30", "45930"]
)
def test_a_date_comes_in_any_form(day):
    assert games_delta(2813, [2400], [1], as_of=day) == 0.8


@pytest.mark.parametrize("day", [2025, "01/02/2024", "2025-02-30", "soon", True])
def test_what_is_not_surely_a_date_is_refused(day):
    with pytest.raises(InputError, match="as_of"):
        games_delta(2813, [2400], [1], as_of=day)


@pytest.mark.parametrize(
    ("opponents", "results", "rating"),
    [
        ([1900, 1900, 1900, 1900, 1907], [1, 1, 1, 0, 0], 1922),
        ([1500] * 5, [1, 1, 0, 0, 0], 1536),
        ([1500] * 3, [1, 1, 0], None),
        ([1500] * 4 + [None], [1] * 5, None),
        ([1300, 2000, 2100, 2200, 2300], [1] * 5, 2200),
        ([2400] * 5, [0] * 5, None),
        ([1400] * 5, [0.5, 0, 0, 0, 0], None),  # 1514 - 230 is under the floor
    ],
)
def test_first_rating(opponents, results, rating):
    assert first_rating(opponents, results) == rating


@pytest.mark.parametrize("unrated", [None, "", 0, 0.0, "-", "–", "Unrated", "0", "bye"])
def test_an_unrated_opponent_is_left_out_and_never_zero(unrated):
    assert games_average([1700, unrated, 1800]) == 1750
    assert games_performance([1700] * 4 + [unrated], [1, 1, 1, 0, 1]) == 1893


@pytest.mark.parametrize("unplayed", ["+", "-", "−", "bye", "BYE", "half bye", None, ""])
def test_an_unplayed_game_is_left_out(unplayed):
    opponents, results = [1700] * 4 + [2500], [1, 1, 1, 0, unplayed]
    assert games_performance(opponents, results) == 1893
    assert games_average(opponents, results) == 1700
    assert games_delta(1700, opponents, results) == 20


def test_every_spelling_of_a_result():
    results = [1, "1", "W", "w", 0.5, "0,5", "½", "1/2", "=", "D", 0, "0", "L", " l "]
    assert games_performance([2000] * len(results), results) == 2000


def test_lists_may_be_any_sequence():
    opponents, results = pandas.Series([1700, 1800]), pandas.Series([1.0, 0.0])
    assert games_performance(opponents, results.to_numpy()) == 1750
    assert games_performance(iter([1700, 1800]), (1, 0)) == 1750
    assert games_performance([], []) is None


def test_a_fault_names_its_item():
    with pytest.raises(InputError, match='results, item 2: "1-0" is not a result'):
        games_performance([1700, 1800], [1, "1-0"])
    with pytest.raises(InputError, match="2 opponents and 3 results"):
        games_performance([1700, 1800], [1, 0, 1])


@pytest.mark.parametrize(
    ("own", "change"),
    [
        ([1800, 1900], 20 * (0.5 + 0.36)),
        ([1800, "unrated"], 20 * 0.5),
        ([1800, 2400], 20 * 0.5 + 10 * 0.08),
        ([0, "-"], None),
        ([None, None], None),
    ],
)
def test_each_game_has_its_own_rating(own, change):
    assert games_delta(own, [1800, 1800], [1, 1]) == pytest.approx(change)


def test_a_list_of_equal_ratings_gives_what_one_rating_gives():
    """In 2023, only one lead in an event was capped."""
    games = ([1500, 1400], [1, 1], 20, "fide", "2023-06-01")
    assert games_delta([2000, 2000], *games) == games_delta(2000, *games) == pytest.approx(2.4)


def test_an_own_rating_may_be_blank_only_where_no_game_counts():
    assert games_delta([1800, None, None], [1800, None, 1800], [1, 1, None]) == 10
    with pytest.raises(InputError, match="rating, item 2: give the rating in this game"):
        games_delta([1800, None], [1800, 1800], [1, 1])
    with pytest.raises(InputError, match="there are 2 ratings and 3 opponents"):
        games_delta([1800, 1800], [1800] * 3, [1] * 3)


@pytest.mark.parametrize(("own", "shown"), [("1800,1900", "17.2"), ("1,800", "20"), ("1800", "20")])
def test_own_ratings_on_the_command_line(run, own, shown):
    assert run("call", "GAMESDELTA", own, "1800,1800", "1,1")[1] == f"{shown}\n"


@pytest.mark.parametrize(
    ("ratings", "opponents", "change"),
    [
        ([2414, 2399], [2414, 2399], 10),
        ([2399, 2414, 2399], [2399, 2414, 2399], 20),
        ([2414, 2399], ["unrated", 2399], 5),
        # With no opponent, the row is another pupil's.
        ([2414, 2399], [None, 2399], 10),
    ],
)
def test_k_stays_10_once_the_list_has_reached_2400(ratings, opponents, change):
    assert xlfuncs.games_delta(ratings, opponents, [1] * len(ratings)) == change
