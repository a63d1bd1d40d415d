"""The Planner sheet: its figures with no add-in, and its chance and its norm with one."""

import random
from datetime import date

import pytest
from support.own_log import MY_RATING
from support.sheets import assert_no_error_value, blank_for_none, stored_values

import xlfuncs

#: Five rounds at an IM's pace, with two federations and too few titles.
FIVE_ROUNDS = [(2350, None, "ESP", 1)] * 2 + [(2400, "IM", "ENG", 0.5)] * 3


class Planner:
    """The sheet after these games and inputs are typed over its example."""

    def __init__(self, engine, games, inputs):
        engine.open(MY_RATING)
        typed = [*games, *[[None] * 4] * (9 - len(games))]
        engine.fill("Planner", 5, 3, [list(map(blank_for_none, game)) for game in typed])
        for row, value in enumerate(inputs, 5):
            engine.put("Planner", row, 11, value)
        assert_no_error_value(engine, ["Planner"])
        rows = engine.values("Planner")
        self.lines = [row[6:8] for row in rows[4:34]]
        self.figures = {row[9]: row[10] for row in rows[14:25]}
        self.complaint, self.headline = rows[1][9], rows[4][12]
        self.checks = {row[12]: row[13:16] for row in rows[10:21] if row[12]}


@pytest.mark.parametrize("seed", range(4))
def test_the_figures_match_the_core(engine, seed):
    chance = random.Random(seed)
    ratings = [*range(1900, 2800, 37), "unrated", "2200P"]
    typed = ["1", 1, "½", 0.5, "D", 0, "0", "+", "bye", "0,5", "won"]
    games = [
        (chance.choice(ratings), None, None, chance.choice(typed))
        for _ in range(chance.choice([6, 28]))
    ] + [(2400, None, None, None)] * 2
    opponents, _, _, results = zip(*games, strict=True)
    k, more = chance.choice([None, 40]), chance.choice([None, 3])
    theirs = chance.choice([None, 2450])
    target = xlfuncs.games_performance(opponents, results) + 10
    sheet = Planner(engine, games, [2340, k, target, None, more, theirs])

    played = sum(xlfuncs.games_delta(2340, [game[0]], [game[3]]) is not None for game in games)
    k = min(k or 20, 700 // played)
    changes = [xlfuncs.games_delta(2340, [game[0]], [game[3]], k) for game in games]
    shown = [line[1] for line in sheet.lines[: len(games)]]
    assert shown == pytest.approx(["" if change is None else change for change in changes])
    figures = sheet.figures
    totals = xlfuncs.games_average(opponents, results), figures["Points"], figures["Games"]
    assert figures["Games"] == sum(change is not None for change in changes)
    assert figures["Performance"] == xlfuncs.performance_rating(*totals) == target - 10
    low, high = xlfuncs.performance_range(*totals)
    assert figures["Likely strength (95%)"] == f"{low:.0f} to {high:.0f}"
    assert figures["Change"] == pytest.approx(xlfuncs.games_delta(2340, opponents, results, k))
    assert abs(figures["New rating"] - 2340 - figures["Change"]) <= 0.5
    needed = xlfuncs.remaining_score(target, opponents, results, more, theirs)
    assert figures["Points still needed"] == ("out of reach" if needed is None else needed)


@pytest.mark.parametrize("target", [2300, 2379, 2380, 2381, 2400, 2425, 2440])
def test_the_points_for_a_target_rating(engine, target):
    games = [(2380, None, None, 1), (2300, None, None, 0), (2500, None, None, None)]
    sheet = Planner(engine, games, [2380, None, None, target, 2, 2380])
    score = xlfuncs.rating_score(target, 2380, [2380, 2300, 2500, 2380, 2380])
    right = "out of reach" if score is None or score > 4 else max(0, score - 1)
    assert sheet.figures["Needed for the target rating"] == right


def test_an_empty_rating_and_k_are_those_of_the_log(engine):
    Planner(engine, [(1820, None, None, 1)], [None, None])
    engine.put("Me", 4, 2, date.today().year - 12)
    engine.fill("My games", 5, 1, [[46032, 1800, 1, 1800]])
    figures = {row[9]: row[10] for row in engine.values("Planner")}
    assert (figures["K used"], figures["New rating"]) == (40, 1840)


def test_the_example_agrees_with_itself(calc_with_functions):
    calc_with_functions.open(MY_RATING)
    rows = calc_with_functions.values("Planner")
    figures = {row[9]: row[10] for row in rows}
    assert rows[4][12].startswith(f"IM norm within reach: {figures['Points still needed']:g} from")
    stored = {row[9]: row[10] for row in stored_values(MY_RATING, "Planner")}
    assert stored | {"Chance of that": figures["Chance of that"]} == pytest.approx(figures)


def test_k_times_games_is_at_most_700(engine):
    sheet = Planner(engine, [(1600, None, None, 1)] * 20, [1600, 40])
    assert (sheet.figures["K used"], sheet.figures["Change"]) == (35, 350)


def test_an_empty_sheet(engine):
    sheet = Planner(engine, [], [None] * 9)
    assert sheet.lines == [["", ""]] * 30 and set(sheet.figures.values()) == {"", 0}


def test_out_of_reach(engine):
    sheet = Planner(engine, [(2000, None, None, 0), (2000, None, None, None)], [2000, None, 2600])
    assert (sheet.figures["Points still needed"], sheet.figures["Chance of that"]) == (
        "out of reach",
        0,
    )


@pytest.mark.parametrize(
    ("result", "cause"), [("won?", "must be 1, 0.5"), (46024, "became a date")]
)
def test_a_wrong_result_is_named_and_stops_the_figures(engine, result, cause):
    sheet = Planner(engine, [(2000, None, None, 1), (2000, None, None, result)], [])
    assert sheet.complaint.startswith("Round 2:") and cause in sheet.complaint
    assert set(sheet.figures.values()) == {""}


def test_a_norm_on_course_uses_the_average_given(calc_with_functions):
    sheet = Planner(calc_with_functions, FIVE_ROUNDS, [2340, None, 2450, None, 4, 2500])
    # The nine average 2433, and 5/9 gives +43. They have 3.5 of those 5.
    assert sheet.headline.startswith(
        "IM norm within reach: 1.5 from the next 4 games, if 4 not yet paired average 2500"
    )
    assert sheet.checks["Games"] == [9, 5, "not yet"]
    assert sheet.checks["Average"] == [2230, 2433, "yes"]
    assert sheet.checks["Titled opponents"] == [5, 3, "not yet"]
    assert sheet.checks["IMs or higher"] == [3, 3, "yes"]
    assert sheet.checks["Other federations"] == [2, 1, "not yet"]
    assert "no" not in [met for *_, met in sheet.checks.values()]
    assert sheet.figures["Points still needed"] == 1.5
    assert sheet.figures["Chance of that"] == xlfuncs.target_chance(2340, [2500] * 4, 1.5)


def test_a_norm_that_the_average_given_rules_out(calc_with_functions):
    sheet = Planner(calc_with_functions, FIVE_ROUNDS, [2340, None, 2450, None, 4, 1800])
    assert sheet.headline.startswith(
        "No IM norm from these games, if 4 not yet paired average 1800"
    )
    assert sheet.checks["Average"][2] == sheet.checks["Norm"][2] == "no"


def test_a_norm_that_is_made(calc_with_functions):
    games = [*FIVE_ROUNDS, *[(2500, "GM", "FRA", 0.5)] * 4]
    sheet = Planner(calc_with_functions, games, [])
    assert sheet.headline.startswith("IM norm made, in rounds 1 to 9.")
    right = xlfuncs.title_norm("IM", "ENG", *zip(*games, strict=True))
    assert [[name, *cells] for name, cells in sheet.checks.items()] == right[1:]


def test_the_checklist_has_fields_that_no_wording_touches():
    games = [*FIVE_ROUNDS, *[(2500, "GM", "FRA", None)] * 4]
    header, norm, *rest = xlfuncs.title_norm("IM", "ENG", *zip(*games, strict=True), fields=True)
    assert (header[4:], norm[4:]) == (
        ["Key", "Need", "LastRound"],
        ["norm", "1.5 from the next 4 games", 9],
    )
    assert {"games", "other federations", "titled", "peers"} <= {row[4] for row in rest}
