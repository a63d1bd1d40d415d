"""my-rating.xlsx, with no add-in, beside the core and beside FIDE's published changes."""

import json
import random
from collections import defaultdict
from datetime import date

import pytest
from support import DATA
from support.own_log import CAREERS, HEADER, MY_RATING, career, cell, type_in, under
from support.sheets import View, assert_no_error_value, blank_for_none

import xlfuncs
from xlfuncs.figures.tables import as_cells

SHEETS = ["Start", "Me", "My games", "My rating", "Insights", "Planner", "Calculator", "dp table"]
JANUARY = date(2026, 1, 10)


def months(engine):
    return under(engine, "My rating", "Month")


def games(engine):
    return View(engine.values("My games"))


def right_months(rows, settings):
    _, *table = as_cells(xlfuncs.monthly_rating([HEADER, *rows], **settings))
    return [list(map(blank_for_none, row)) for row in table]


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=pytest.mark.slow if at else ()) for at, name in enumerate(CAREERS)],
)
def test_five_years_match_the_core(any_engine, name):
    rows, settings = career(name)
    type_in(any_engine, rows, settings)
    assert_no_error_value(any_engine, SHEETS)
    shown, log = months(any_engine), games(any_engine)
    assert [row[:8] for row in shown] == right_months(rows, settings)
    assert log.status.startswith("No errors.")
    sums = defaultdict(float)
    for typed, row in zip(rows, log.rows.values(), strict=False):
        if not isinstance(row["Change"], str):
            sums[f"{typed[0]:%Y-%m}", (typed[4] or "standard").lower()] += row["Change"]
    assert all(abs(sums[row[0], row[1]] - row[6]) < 0.501 for row in shown if row[2])


def test_the_generated_years_cross_every_line_of_k():
    ks = {}
    for name in CAREERS:
        rows, settings = career(name)
        table = xlfuncs.monthly_rating([HEADER, *rows], **settings)
        ks[name] = [row.k for row in table if row.time_control == "standard"]
        ks[name] = list(dict.fromkeys(k for k in ks[name] if k in (None, 40, 20, 10)))
        assert {row.k for row in table} - {None, 40, 20, 10} or "junior" not in name
    assert ks["a junior who turns 19"][:2] == ks["an adult who passes 30 games"][:2] == [40, 20]
    assert ks["a junior who passes 2300 and 2400"] == [40, 20, 10]
    assert ks["a newcomer"][:3] == [None, 40, 20]


@pytest.mark.slow
def test_the_changes_that_fide_published(ironcalc, samples):
    for case in json.loads((samples / "fide-published-changes.json").read_text()):
        day, k = date.fromisoformat(case["date"]), case["k"]
        played = zip(case["opponents"], case["results"], strict=True)
        rows = [[day, *game, case["rating"], None, "The event"] for game in played]
        if k not in (10, 20, 40):  # FIDE lowered it for the month's other games.
            rows += [[day, 2000, 0.5, None, None, "Others"]] * (700 // k - len(rows))
        settings = {10: {"peak": 2400}, 20: {}}.get(k, {"rated_games": 5})
        type_in(ironcalc, rows, settings)
        changes = {row[0]: row[6] for row in under(ironcalc, "Insights", "By event")}
        assert changes["The event"] == pytest.approx(case["change"]), case
        assert [row[:8] for row in months(ironcalc)] == right_months(rows, settings)


def test_an_empty_log(engine):
    type_in(engine, [])
    assert_no_error_value(engine, [*SHEETS, "xlfuncs_tables"])
    assert (games(engine).status, months(engine)) == ("No errors.", [])


def test_a_game_to_come_and_the_ratings_as_they_stand(engine):
    rows = [[JANUARY, 2290, 1, 2290], [date(2026, 2, 1), 2310, None, None]]
    type_in(engine, rows, {"born": 2008})
    to_come = games(engine).rows[6]
    assert [to_come[f"If {result}"] for result in ("win", "draw", "loss")] == [10, 0, -10]
    assert months(engine) == [
        ["2026-01", "standard", 2290, 1, 1, 40, 20, 2310, "2026-02", "a junior under 2300"]
    ]
    standard, rapid, _ = under(engine, "My rating", "Time control")
    assert list(filter(None, standard)) == [
        "standard",
        2310,
        "2026-02",
        20,
        2310,
        "the usual K",
    ]
    assert list(filter(None, rapid)) == ["rapid", "no games yet"]


@pytest.mark.parametrize(
    ("results", "why"),
    [
        ([1, 0, 0], "a first rating needs 2 more games"),
        ([0] * 5, "a first rating needs half a point"),
        ([0.5, 0, 0, 0, 0], "a first rating needs 1400: so far 1284"),
    ],
)
def test_how_far_a_first_rating_is(engine, results, why):
    type_in(engine, [[JANUARY, 1400, result] for result in results])
    assert under(engine, "My rating", "Time control")[0][8] == why


def test_insights(engine):
    rows, settings = career("an adult who passes 30 games", 300)
    type_in(engine, rows, settings)
    engine.put("Insights", 4, 2, "rapid")
    changes = [row["Change"] for row in games(engine).rows.values()]
    played = [
        (*row, change)
        for row, change in zip(rows, changes, strict=False)
        if row[4] == "Rapid" and not isinstance(change, str)
    ]

    def figures(group):
        opponents, results = [row[1] for row in group], [row[2] for row in group]
        average = xlfuncs.games_average(opponents, results)
        performance = xlfuncs.games_performance(opponents, results)
        return pytest.approx([len(group), average, performance, sum(row[8] for row in group)])

    def shown(heading):
        return {row[0]: [row[1], *row[4:7]] for row in under(engine, "Insights", heading)}

    assert shown("By colour")["All"] == figures(played)
    assert shown("By colour")["Black"] == figures([row for row in played if row[6] == "B"])
    assert sum(row[0] for row in shown("By the opponent's rating").values()) == len(played)
    event = next(row[5] for row in played if row[5])
    assert shown("By event")[event] == figures([row for row in played if row[5] == event])
    wins = sorted((row[1] for row in played if row[2] in (1, "W")), reverse=True)
    assert [row[1] for row in under(engine, "Insights", "Best wins")] == wins[:5]


@pytest.mark.parametrize(
    ("column", "typed", "cause"),
    [
        (0, None, "Date is missing"),
        (0, "soon", "Date"),
        (0, 1850, "Date"),
        (1, "Rao, Esha", "Opponent"),
        (1, 18500, "Opponent"),
        (2, "1-0", "Result"),
        (2, 46024, "Result"),
        (3, 18, "Rating"),
        (4, "quick", "Time control"),
    ],
)
def test_a_slip_is_named_by_the_sheet_and_by_the_core(engine, column, typed, cause):
    rows = [[JANUARY, 1800, 1, 1800, None] for _ in range(2)]
    rows[1][column] = typed
    type_in(engine, rows)
    assert games(engine).status.startswith(f"1 error. My games, row 6: {cause}")
    assert engine.values("My rating")[1][0] == games(engine).status
    with pytest.raises(xlfuncs.InputError, match=f"row 3: {cause}"):
        xlfuncs.monthly_rating([HEADER, *rows])


def test_a_wrong_year_of_birth_leaves_no_figure(engine):
    type_in(engine, [[JANUARY, 1800, 1, 1800]], {"born": 14})
    assert games(engine).status.startswith("1 error. Me: Born must be") and months(engine) == []


def test_rows_may_be_inserted_deleted_and_sorted(calc):
    rows, settings = career("a newcomer", 80)
    type_in(calc, rows[2:], settings)
    calc.insert_row("My games", 5)
    calc.fill("My games", 5, 1, [[46000, 1500, 1]])
    calc.delete_row("My games", 10)
    calc.sort("My games", "A5:H90", 2)
    typed = [row[:8] for row in calc.values("My games")[4:90]]
    assert games(calc).status.startswith("No errors.")
    assert [row[:8] for row in months(calc)] == right_months(typed, settings)


def test_a_game_under_the_last_row_is_an_error(engine):
    type_in(engine, [])
    engine.put("My games", 505, 1, 46000)
    assert "longer than this workbook covers" in games(engine).status


def test_a_filled_workbook_of_format_3_is_read():
    rows, settings = career("a junior who turns 19", 60)
    table = xlfuncs.monthly_rating(DATA / "my-rating-format-3.xlsx")
    assert table == xlfuncs.monthly_rating([HEADER, *rows], **settings) and table.notes == []


def test_it_is_no_event():
    with pytest.raises(xlfuncs.InputError, match="one player's own log"):
        xlfuncs.read_tournament(MY_RATING)


@pytest.mark.slow
def test_calc_follows_one_edit_after_another(calc):
    """Calc works out only what has changed, and may take a long chain of cells for a circle."""
    chance = random.Random(1)
    rows, settings = career("a junior who passes 2300 and 2400")
    type_in(calc, rows, settings)
    for _ in range(25):
        row, other, column = chance.randrange(1, 500), chance.choice(rows), chance.randrange(6)
        rows[row][column] = other[column]
        calc.fill("My games", 5 + row, 1, [[cell(value) for value in rows[row]]])
        calc.values(chance.choice(SHEETS))
        assert [row[:8] for row in months(calc)] == right_months(rows, settings)


@pytest.mark.slow
@pytest.mark.parametrize("suffix", [".xlsx", ".ods"])
def test_it_is_read_as_calc_saves_it(calc, tmp_path, suffix):
    rows, settings = career("a junior who turns 19", 90)
    type_in(calc, rows, settings)
    calc.save(tmp_path / f"mine{suffix}")
    table = xlfuncs.monthly_rating(tmp_path / f"mine{suffix}")
    assert table == xlfuncs.monthly_rating([HEADER, *rows], **settings) and table.notes == []
