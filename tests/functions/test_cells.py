"""The cell rules, through the functions as every host calls them."""

from datetime import date, datetime, time
from decimal import Decimal

import pytest

from xlfuncs import udfs
from xlfuncs.functions import FUNCTIONS
from xlfuncs.functions.calling.declaration import Shape
from xlfuncs.udfs import (
    EXPECTEDSCORE,
    GAMESAVERAGE,
    GAMESDELTA,
    GAMESPERF,
    KFACTOR,
    PERFLEVEL,
    PERFRATING,
    RATINGDELTA,
    REQUIREDSCORE,
    STANDINGS,
)

PLAYERS = [["Name", "Rating"], ["Okafor, Ada", 1800.0], ["Ben", 1700.0], [None, None]]
GAMES = [["Round", "White", "Black", "Result"], [1.0, "Okafor, Ada", "Ben", "1-0"], [""] * 4]


@pytest.mark.parametrize("function", FUNCTIONS.values(), ids=FUNCTIONS)
def test_each_example_gives_its_answer(function):
    assert getattr(udfs, function.name)(*function.example) == function.example_answer


@pytest.mark.parametrize(
    "average", [1800, 1800.0, Decimal("1800.00"), " 1800 ", "1800\xa0", 1799.9999999999, "1,800"]
)
@pytest.mark.parametrize("score", [5.5, "5,5", "5.5", "5½", "5 ½", "5 1/2", 5.4999999999999])
def test_numbers_come_in_many_forms(average, score):
    assert PERFRATING(average, score, 11.00000000001, "Logistic") == 1800


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ((1700, 6, 5), "#NUM!"),
        ((1700, -0.5, 5), "#NUM!"),
        ((1700, 4, 5.5), "#NUM!"),
        ((1700, 4, 1001), "#NUM!"),
        ((1700, 4, 0), "#NUM!"),
        ((99, 4, 5), "#NUM!"),
        ((4001, 4, 5), "#NUM!"),
        ((4, 5, 1700), "#NUM!"),
        ((0, 5, 1700), "#NUM!"),
        (("many", 4, 5), "#VALUE!"),
        ((1700, True, 5), "#VALUE!"),
        ((1700, datetime(2026, 1, 2), 5), "#VALUE!"),
        ((1700, time(1), 5), "#VALUE!"),
        ((1700, "4/5", 5), "#VALUE!"),
        ((1700, 1, "1,000"), "#VALUE!"),
        ((1700, 4, 5, "perfect"), "#VALUE!"),
        ((1700, 0, 0), "#N/A"),
        (("#REF!", 4, 5), "#REF!"),
        (("many", None, "#DIV/0!"), "#DIV/0!"),
        ((None, 4, "#N/A"), "#N/A"),
        ((1700, 4, 5, -2146826243), "#SPILL!"),
    ],
)
def test_errors(arguments, error):
    assert PERFRATING(*arguments) == error


@pytest.mark.parametrize("function", FUNCTIONS.values(), ids=FUNCTIONS)
@pytest.mark.parametrize(
    "odd", [float("nan"), float("inf"), Decimal("NaN"), 10**400, -1, "nan", "1e999", "²", object()]
)
def test_no_argument_turns_nonsense_into_a_figure(function, odd):
    for at, argument in enumerate(function.arguments):
        given = [*function.example, *[None] * len(function.arguments)][: len(function.arguments)]
        given[at] = odd
        answer = getattr(udfs, function.name)(*given)
        if function.shape is Shape.TABLE:
            assert len(answer) == len(answer[0]) == 1
        elif (argument.name, odd) not in (("performance", -1), ("federation", "nan")):
            assert answer in ("#NUM!", "#VALUE!"), argument.name


@pytest.mark.parametrize("blank", [None, "", " ", [[None]]])
def test_blanks(blank):
    assert PERFRATING(blank, 4, 5) == PERFRATING(1700, blank, 5) == PERFLEVEL(blank) == ""
    assert PERFRATING(1700, 4, 5, blank) == 1940
    assert GAMESDELTA(blank, [1700], [1]) == GAMESPERF(blank, blank) == ""
    assert GAMESAVERAGE([1700, 1800], blank) == 1750


def test_calc_passes_an_empty_cell_as_zero():
    assert PERFRATING(0.0, 0.0, 0.0) == PERFLEVEL(0.0) == ""
    assert RATINGDELTA(1800, 1820, 5.5, 9, 0.0, 0.0) == 25.4
    assert REQUIREDSCORE(2450, 2350, 9, 0.0, 0.0) == 6
    assert EXPECTEDSCORE(1800, 1800, 0.0) == 0.5
    assert KFACTOR(1900, 60, 0.0, 0.0, 0.0) == 20
    assert GAMESDELTA(2813, [2400], [1], 0.0, 0.0, 0.0, 0.0) == 0.7


def test_ranges_are_answered_cell_by_cell():
    column = PERFRATING([[1700], [None], [1700], ["#N/A"]], [[4], [None], [6], [4]], 5)
    assert column == [[1940], [""], ["#NUM!"], ["#N/A"]]
    assert PERFRATING([[1700], [1800]], [[0, 5]], [[5]]) == [[900, 2500], [1000, 2600]]
    assert PERFRATING([[1700]], [[4]], [[5]]) == 1940


@pytest.mark.parametrize(
    "shapes", [([[1700]] * 2, [[4]] * 3), ([[1700] * 2] * 2, [[4]] * 2), ([[1700], []], 4), ([], 4)]
)
def test_other_unequal_shapes_are_refused(shapes):
    assert PERFRATING(*shapes, 5) == "#VALUE!"


def test_lists_in_cells():
    assert GAMESPERF([[1700], [1800], [None]], [[1, 0, None]]) == 1750
    assert GAMESPERF([[1700], [1800]], [[1], [0], [1]]) == "#VALUE!"
    assert GAMESPERF([[1700] * 2] * 3, [[1] * 3] * 2) == "#VALUE!"
    assert GAMESPERF([1700], [2]) == "#NUM!"
    assert GAMESPERF([1700], [date(2026, 1, 2)]) == "#VALUE!"
    assert GAMESPERF([1700, 1800], [None, "+"]) == "#N/A"
    assert GAMESPERF([None, None], [None, None]) == ""
    assert GAMESAVERAGE([[1700], ["#N/A"]]) == "#N/A"
    assert GAMESDELTA([[1700], [1800]], [1700], [1]) == "#VALUE!"


def test_standings_take_settings():
    header, first, _ = STANDINGS(PLAYERS, GAMES, [["win", 3.0], ["K", 10.0], ["Date", None]])
    assert ", ".join(header) == (
        "Rank, No, Name, Title, Fed, Rating, Points, Games, RatedPoints, RatedGames, AvgOpp, "
        "Performance, K, Expected, Change, NewRating, Note, DE, SB, WIN"
    )
    assert first[:17] == [
        1,
        1,
        "Okafor, Ada",
        "",
        "",
        1800,
        3,
        1,
        1,
        1,
        1700,
        2500,
        10,
        0.64,
        3.6,
        1804,
        "",
    ]
    assert STANDINGS(PLAYERS, GAMES, 0.0) == STANDINGS(PLAYERS, GAMES)


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        (
            (PLAYERS, [*GAMES, [2, "Okafor, Ad", "Ben", "1-0"]]),
            'Games, row 4: "Okafor, Ad" is not in the player list. Did you mean "Okafor, Ada"?',
        ),
        (
            ([*PLAYERS, ["Cy", "#N/A"]], GAMES),
            "Players, row 5: Rating: the cell shows the error #N/A",
        ),
        ((PLAYERS[1:], GAMES), "Players: there is no header row with the columns Name, Rating"),
        (
            (PLAYERS, GAMES, [["Methd", "fide"]]),
            'row 1: "Methd" is not a setting. Did you mean "Method"?',
        ),
        ((PLAYERS, GAMES, [[3], [1]]), "Settings: give two columns"),
    ],
)
def test_a_faulty_table_gets_one_sentence(arguments, sentence):
    [[answer]] = STANDINGS(*arguments)
    assert sentence in answer


def test_a_broken_reference_to_a_table_passes_through():
    assert STANDINGS("#REF!", GAMES) == "#REF!"


def test_the_module_for_xlwings_has_no_public_names_but_the_functions():
    assert [name for name in vars(udfs) if not name.startswith("_")] == list(FUNCTIONS)


def column(cells, length):
    return [[cell] for cell in row(cells, length)[0]]


def row(cells, length):
    return [cells + [None] * (length - len(cells))]


@pytest.mark.parametrize("filled", range(6))
@pytest.mark.parametrize("long", [column, row])
@pytest.mark.parametrize("short", [column, row])
def test_a_long_range_never_pairs_up_with_a_short_one(long, short, filled):
    assert GAMESPERF(long([1700] * filled, 3000), short([1] * filled, 5)) == "#VALUE!"
    if long is short:
        assert PERFRATING(long([1700] * filled, 3000), short([4] * filled, 5), 5) == "#VALUE!"


def test_a_long_row_pairs_up_with_a_column_as_long():
    assert GAMESPERF(row([1700, 1800, 1900], 3000), column([1, 0], 3000)) == 1750


def test_a_whole_row_gives_what_its_used_cells_give():
    width = 2**14
    assert PERFRATING(row([1700, 1800], width), 4, 5) == [[1940, 2040] + [""] * (width - 2)]
    assert GAMESPERF(row([1700, 1800], width), row([1, 0], width)) == 1750
    whole_rows = [row(cells, width)[0] for cells in PLAYERS]
    assert STANDINGS(whole_rows, GAMES) == STANDINGS(PLAYERS, GAMES)


def test_the_empty_end_of_a_whole_row_does_not_count_towards_the_limit():
    grid = PERFRATING([[1700]] * 100, row([0, 5], 2**14), 5)
    assert (len(grid), len(grid[99]), grid[99][:3]) == (100, 2**14, [900, 2500, ""])


def test_a_row_against_a_column_has_a_limit():
    assert PERFRATING([[1700]] * 5000, [[4] * 5000], 5) == "#NUM!"
    assert PERFRATING([[1700]] * 1001, [[4] * 1000], 5) == "#NUM!"
    assert PERFRATING(column([1700], 2**20), row([4], 2**14), 5) == "#NUM!"


@pytest.mark.parametrize("typed", ["2.450", "2,450", "2 450", "2'450", "2450"])
def test_a_performance_is_read_as_a_rating_is(typed):
    assert (PERFLEVEL(typed), PERFRATING(typed, 1, 2)) == ("IM", 2450)
