"""The named LAMBDAs of the shipped functions.xlsx, worked out by IronCalc."""

import random
import re
import zipfile
from itertools import accumulate
from xml.etree import ElementTree

import ironcalc
import pytest
from openpyxl.utils import get_column_letter
from support import WORKBOOKS
from support.engines.iron import Iron
from support.sheets import stored_values

from xlfuncs import udfs
from xlfuncs.functions import FUNCTIONS
from xlfuncs.rating import rules
from xlfuncs.rating.tables import BAND_STARTS, DP
from xlfuncs.values.dates import serial

PATH = WORKBOOKS / "functions.xlsx"
TOTALS = [
    "PERFRATING",
    "REQUIREDSCORE",
    "RATINGDELTA",
    "EXPECTEDSCORE",
    "RATINGGAP",
    "PERFLEVEL",
    "KFACTOR",
]
LISTS = ["GAMESPERF", "GAMESDELTA", "GAMESAVERAGE", "FIRSTRATING", "RATINGSCORE"]
#: An argument that is skipped, with only its comma typed.
SKIPPED = ...
WRONG = [None, None, "", " ", "four", True, -1, 0, 10**6, 0.3, "#N/A", "#DIV/0!", "1,850", "1-0"]
EDGES = [2299, 2300, 2399, 2399.5, 2400, 2600, 2601, 2649, 2649.5, 2650, 100, 4000]
RULE_DAYS = [rules.ONE_GAME_FROM, rules.ONE_GAME_TO, rules.MISMATCH_FROM, rules.UNCAPPED_FROM]


class Cells:
    """Calls the functions with their arguments in cells. A list of rows is a range."""

    def __init__(self):
        self._model = ironcalc.load_from_xlsx(str(PATH), "en", "UTC", "en")
        self._model.add_sheet("Calls")
        self._sheet = len(self._model.get_worksheets_properties()) - 1
        self._row = 1

    def _put(self, row, column, value):
        place = self._sheet, row, column
        if isinstance(value, bool):
            self._model.update_cell_with_formula(*place, f"={str(value).upper()}")
        elif isinstance(value, str) and value.startswith("#"):
            self._model.update_cell_with_formula(*place, f"={value}")
        elif isinstance(value, str):
            self._model.update_cell_with_formula(*place, f'="{value}"')
        elif value is not None:
            self._model.update_cell_with_number(*place, value)

    def _argument(self, given):
        if given is SKIPPED:
            return ""
        rows = given if isinstance(given, list) else [[given]]
        top = self._row
        for row, cells in enumerate(rows, top):
            for column, value in enumerate(cells, 1):
                self._put(row, column, value)
        self._row += len(rows)
        last = f"{get_column_letter(len(rows[0]))}{self._row - 1}"
        return f"A{top}:{last}" if isinstance(given, list) else last

    def answers(self, calls, sizes):
        """Each call's answer as rows, with one row and one column more than `sizes` has."""
        corners = []
        for (name, arguments), (height, _) in zip(calls, sizes, strict=True):
            formula = f"={name}({','.join(map(self._argument, arguments))})"
            self._model.update_cell_with_formula(self._sheet, self._row, 1, formula)
            corners.append(self._row)
            self._row += height + 1
        self._model.evaluate()
        return [
            [
                [self._value(top + row, 1 + column) for column in range(width + 1)]
                for row in range(height + 1)
            ]
            for top, (height, width) in zip(corners, sizes, strict=True)
        ]

    def _value(self, row, column):
        value = self._model.get_cell_value(self._sheet, row, column)
        return "" if value is None else value


def disagreements(calls):
    right = []
    for name, arguments in calls:
        answer = getattr(udfs, name)(*(None if given is SKIPPED else given for given in arguments))
        right.append(answer if isinstance(answer, list) else [[answer]])
    shown = Cells().answers(calls, [(len(rows), len(rows[0])) for rows in right])
    for call, rows, found in zip(calls, right, shown, strict=True):
        padded = [*([*row, ""] for row in rows), [""] * (len(rows[0]) + 1)]
        if found != [pytest.approx(row, abs=1e-7) for row in padded]:
            yield call, rows, found


def sound_value(chance, name):
    rating = chance.choice([chance.randint(1000, 2850)] * 5 + [chance.choice(EDGES)] * 2)
    rating = chance.choice([rating] * 6 + [rating - 0.25, "1850P", "1.850", " 1641/17", "1700"])
    return chance.choice(
        {
            "score": [chance.randint(0, 18) / 2] * 5 + ["3½", "2,5", "1 1/2", "½", 0.575],
            "games": [9, 9, 11, 20, chance.randint(0, 40), "9", 1000, 1001],
            "k": [10, 20, 40, 32.5, 100, 101, None],
            "method": ["fide", "logistic", " Logistic", None],
            "exact": [True, False, "yes", "N", 1, None],
            "fraction": [chance.random(), chance.randint(0, 200) / 200, "80%", "½"],
            "performance": [chance.randint(2150, 2650), 2200, 2449.9, 2450, -700, 4801, "2.450"],
            "rated_games": [0, 29, 30, 100_000, 100_001, None],
            "age": [18, 19, 130, 131, None],
            "period_games": [17, 18, 35, 36, 71, 1000, None],
            "as_of": [None, 45000, serial(chance.choice(RULE_DAYS)) + chance.randint(-1, 1)],
            "time_control": ["standard", None, "rapid", "Blitz"],
            "opponents": [rating] * 10 + [None, "bye", "unrated", "-", 0],
            "results": [1, 0.5, 0] * 5
            + ["½", "1/2", "=", "W", "draw", "l", "+", "-", "bye", "half bye", None],
        }.get(name, [rating])
    )


def random_call(chance):
    function = FUNCTIONS[chance.choice(TOTALS + LISTS + ["GAMESDELTA"])]
    wrong = chance.choice([0, 0, 0.03, 0.2])

    def value(name):
        if (function.name, name) == ("GAMESPERF", "method") and chance.random() < 0.3:
            return chance.choice(["perfect", "linear"])
        return chance.choice(WRONG) if chance.random() < wrong else sound_value(chance, name)

    def cells(name, height, width):
        return [[value(name) for _ in range(width)] for _ in range(height)]

    length = chance.choice([1, 2, 4, 5, 6, 9, 9])
    shapes = [(length, 1)] * 20 + [(1, length)] * 5 + [(3, 1), (2, 3), (3, 2)]
    has_ranges = chance.random() < 0.15
    arguments = []
    for argument in function.arguments:
        if not argument.required and chance.random() < 0.25:
            arguments.append(SKIPPED)
        elif argument.name in ("opponents", "results"):
            arguments.append(cells(argument.name, *chance.choice(shapes)))
        elif has_ranges and function.name in LISTS:
            is_list = argument.takes_one_for_all or chance.random() < 0.05
            usual = [40, 20, None] if argument.name == "k" else [2700, 2700, 2500]
            own = [[chance.choice([*usual, value(argument.name)])] for _ in range(length)]
            arguments.append(own if is_list else value(argument.name))
        elif has_ranges and chance.random() < 0.5:
            shape = chance.choice([(2, 1)] * 4 + [(1, 2), (2, 2), (3, 1)])
            arguments.append(cells(argument.name, *shape))
        else:
            arguments.append(value(argument.name))
    if function.name == "RATINGSCORE" and isinstance(arguments[1], int | float):
        arguments[0] = arguments[1] + chance.randint(-30, 30)
    while arguments[-1] is SKIPPED:
        arguments.pop()
    return function.name, arguments


@pytest.mark.slow
def test_five_thousand_calls_agree_with_the_python_functions():
    chance = random.Random(13)
    assert list(disagreements([random_call(chance) for _ in range(5000)])) == []


def test_every_boundary_of_rounding_and_of_the_tables():
    calls = [("PERFRATING", [1700.5, halves / 2, 100]) for halves in range(201)]
    calls += [("RATINGGAP", [halves / 200]) for halves in range(201)]
    calls += [("REQUIREDSCORE", [2000 + gap + step, 2000, 100]) for gap in DP for step in (0, 1)]
    calls += [("REQUIREDSCORE", [2400, 2000, games, "logistic"]) for games in (11, 22, 33)]
    leads = [sign * (start - step) for start in BAND_STARTS for step in (0, 1) for sign in (1, -1)]
    calls += [("EXPECTEDSCORE", [2700, 2700 - lead]) for lead in leads]
    calls += [("GAMESAVERAGE", [[[1700, 1701]]]), ("GAMESAVERAGE", [[[1700.1, 1700.2, 1701.2]]])]
    for opponent in (1238, 1239, 1240, 1241, 2358, 2360, 2362):
        calls += [("FIRSTRATING", [[[opponent] * 5], [[0.5] * 5]])]
    for opponents in ([2100, 2101], [2000, 2000, 2200], [2200, 2000]):
        for day in RULE_DAYS:
            for speed in ("standard", "rapid"):
                results = [[1] * len(opponents)]
                calls += [
                    ("GAMESDELTA", [2700, [opponents], results, 10, None, serial(day), speed])
                ]
    assert list(disagreements(calls)) == []


def test_what_a_lambda_cannot_read_is_an_error_and_never_another_figure():
    calls = [
        ("GAMESDELTA", [1800, 1700, 1, None, None, "1 March 2026"]),
        ("GAMESDELTA", [1800, 1700, 1, None, None, "2026-03-01"]),
        ("PERFRATING", ["1.7e3", 4, 5]),
        ("GAMESPERF", [[[1700, 1800]], [[1, "Half point bye"]]]),
    ]
    assert [found[0][0] for *_, found in disagreements(calls)] == ["#VALUE!"] * len(calls)


def test_the_sheets_work_out_to_what_is_stored_and_pass_their_check():
    engine = Iron()
    engine.open(PATH)
    stored = stored_values(PATH, "Calculator")
    assert [row[1] for row in stored[1:5]] == [1700, 4, 5, 1940]
    assert [row[:4] for row in engine.values("Calculator")] == [
        pytest.approx(row[:4]) for row in stored
    ]
    assert not any(row[2] or row[4] for row in stored_values(PATH, "Self-check")[4:])
    assert engine.values("Self-check")[1][0] == "All 17 checks pass: the functions work."


def defined_names(path):
    with zipfile.ZipFile(path) as archive:
        book = ElementTree.fromstring(archive.read("xl/workbook.xml"))
    return {name.get("name"): name for name in book.findall(".//{*}definedName")}


def test_the_names_in_view_are_the_twelve_and_never_in_the_template():
    in_view = [name for name, element in defined_names(PATH).items() if not element.get("hidden")]
    assert sorted(in_view) == sorted(TOTALS + LISTS)
    assert not defined_names(WORKBOOKS / "template.xlsx").keys() & FUNCTIONS.keys()


@pytest.mark.parametrize("name", TOTALS + LISTS)
def test_each_function_has_its_arguments_and_its_help(name):
    element = defined_names(PATH)[name]
    assert 0 < len(element.get("comment")) <= 255
    parameters = [
        f"{'_xlpm' if argument.required else '_xlop'}.{argument.name}"
        for argument in FUNCTIONS[name].arguments
    ]
    assert element.text.startswith(f"_xlfn.LAMBDA({','.join(parameters)},")


def test_the_stored_form_keeps_to_excels_limits():
    names = defined_names(PATH)
    for element in names.values():
        assert_keeps_to_the_limits(element, names)


def assert_keeps_to_the_limits(element, names):
    assert len(element.text) <= 7992 / 2
    assert all(len(text) <= 255 for text in re.findall(r'"([^"]*)"', element.text))
    code = re.sub(r'"[^"]*"|#\w+!', "", element.text)
    assert "[" not in code and max(accumulate((sign == "(") - (sign == ")") for sign in code)) <= 64
    old = (
        "ABS AND COLUMNS FALSE FIND IF IFERROR INDEX INT ISERROR ISLOGICAL ISNUMBER LEFT LEN LOG10"
    )
    old += (
        " LOWER MATCH MAX MID MIN MOD NA NOT OR POWER RIGHT ROUND ROUNDUP ROWS SIGN SUBSTITUTE SUM"
    )
    old += " SUMPRODUCT TRIM TRUE VALUE"
    new = "ISOMITTED LAMBDA LET MAKEARRAY MAP REDUCE SCAN SEQUENCE"
    words = set(re.findall(r"(?<![\w.])[A-Za-z_][\w.]*", code))
    variables = {word[6:] for word in words if word.startswith(("_xlpm.", "_xlop."))}
    others = {word for word in words if word[6:] not in variables}
    assert others <= {*old.split(), *names, *(f"_xlfn.{word}" for word in new.split())}
    # A variable may not look like a cell.
    assert not any(re.fullmatch(r"(?i)[a-z]{1,3}\d+|[rc]|r\d*c\d*", word) for word in variables)


def test_k_stays_10_once_the_list_has_reached_2400():
    calls = [
        ("GAMESDELTA", [[[2414, 2399]], [opponents], [[1, 1]]])
        for opponents in ([2414, 2399], ["unrated", 2399], [None, 2399])
    ]
    assert [rows[0][0] for rows in Cells().answers(calls, [(1, 1)] * 3)] == [10, 5, 10]
