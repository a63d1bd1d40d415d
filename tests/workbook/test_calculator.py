"""Calculator and Totals with no add-in."""

import random

import pytest
from support.events import small
from support.sheets import ERROR, blank_for_none, save_workbook, stored_values

from xlfuncs import udfs


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    path = tmp_path_factory.mktemp("small") / "club.xlsx"
    save_workbook(small({}, ""), path, 2, 2)
    return path


def type_in(engine, by_row):
    for row, value in by_row.items():
        engine.put("Calculator", row, 2, value)
    return [None, *engine.values("Calculator")]


def test_the_examples(engine, path):
    engine.open(path)
    for values in (engine.values, lambda sheet: stored_values(path, sheet)):
        shown = {row[0]: row[1:4] for row in values("Calculator")}
        assert shown["Performance"] == [
            1940,
            pytest.approx(1940.82, abs=0.005),
            "=PERFRATING(B2,B3,B4)",
        ]
        assert shown["Score needed"][:2] == [6, 6]
        assert shown["Unrounded"][:2] == pytest.approx([5.76, 5.76], abs=0.005)
        assert shown["Change"][:2] == pytest.approx([25.4, 25.18], abs=0.005)
        assert shown["New rating"][:2] == [1825, 1825]
        # 4/5 is +240; 80 up expects 61%; +350 takes 89%, which is 4.5/5.
        assert values("Totals")[4][7:11] == [2340, "FM", 19, 4.5]


def totals(chance):
    games = chance.choice([1, 5, 9, 11, 20, 40, 200])
    average = chance.choice([chance.randint(1000, 2800), chance.randint(2000, 5600) / 2])
    rating = chance.choice([2399, 2400, 2650, chance.randint(1000, 2850)])
    target = average + chance.choice([-800, 0, 400, 800, 801, chance.randint(-850, 850)])
    return (
        rating,
        chance.choice([None, 10, 32]),
        average,
        chance.randint(0, 2 * games) / 2,
        games,
        target,
    )


def test_totals_match_the_functions(engine, path):
    engine.open(path)
    chance = random.Random(1)
    rows = [(1700, None, 1700, 11.5, 20, 1757), *(totals(chance) for _ in range(63))]
    engine.fill("Totals", 5, 2, [list(map(blank_for_none, cells)) for cells in rows])
    for shown, (rating, k, average, score, games, target) in zip(
        engine.values("Totals")[4:], rows, strict=True
    ):
        performance = udfs.PERFRATING(average, score, games)
        needed = udfs.REQUIREDSCORE(target, average, games)
        change = udfs.RATINGDELTA(rating, average, score, games, k)
        right = [performance, udfs.PERFLEVEL(performance), change, needed, ""]
        assert shown[7:12] == pytest.approx(
            ["out of reach" if cell == "#N/A" else cell for cell in right]
        )


def test_the_logistic_column_matches_the_functions(calc, path):
    calc.open(path)
    chance = random.Random(2)
    for _ in range(25):
        rating, k, average, score, games, target = totals(chance)
        cells = {2: average, 3: score, 4: games, 8: target, 9: average, 10: games}
        shown = type_in(calc, cells | {15: rating, 16: average, 17: score, 18: games, 19: k})
        needed = udfs.REQUIREDSCORE(target, average, games, "logistic")
        assert [shown[row][2] for row in (5, 11, 20, 21)] == pytest.approx(
            [
                udfs.PERFRATING(average, score, games, "logistic"),
                "out of reach" if needed == "#N/A" else needed,
                udfs.EXPECTEDSCORE(rating, average, games, "logistic"),
                udfs.RATINGDELTA(rating, average, score, games, k, "logistic"),
            ]
        )


@pytest.mark.parametrize(
    ("typed", "answer", "complaint"),
    [
        ({3: "3½"}, 1849, ""),
        ({3: 6}, "", "6 points cannot come from 5 games"),
        ({2: 17}, "", "The opponents' average must be a rating, 100 to 4000"),
        ({3: ERROR}, "", "Score must be points, such as 5.5"),
        ({4: "five"}, "", "Games must be a whole number"),
        ({3: 0, 4: 0}, "", ""),
        ({2: None}, "", ""),
    ],
)
@pytest.mark.slow
def test_what_cannot_be_is_said_in_words(calc, path, typed, answer, complaint):
    calc.open(path, recalculate=False)
    shown = type_in(calc, typed)
    assert (shown[5][1], shown[4][2]) == (answer, complaint)
    assert not any(str(cell).startswith("#") for row in shown[1:] for cell in row[2:])


def test_an_empty_k_goes_by_the_rating(engine, path):
    engine.open(path)
    shown = type_in(engine, {15: 2450, 16: 2450, 17: 7, 18: 9})
    assert (shown[21][1], shown[23][:2]) == (25, ["K used", 10])
    engine.fill("Totals", 5, 2, [[2450]])
    assert engine.values("Totals")[4][2] == ""


def test_a_share_of_the_points_is_not_taken_for_points(engine, path):
    engine.open(path)
    shown = type_in(engine, {3: 0.8})
    assert shown[5][1] == "" and "Score must be points" in shown[4][2]
    engine.put("Totals", 5, 5, 0.8)
    assert engine.values("Totals")[4][7:12] == ["", "", "", "", shown[4][2]]
