"""The functions, typed into a real LibreOffice Calc that has the extension."""

import math
import re
import zipfile
from datetime import datetime
from decimal import Decimal
from itertools import chain

import openpyxl
import pytest
from openpyxl.utils import get_column_letter as letter
from support.calls import CALLS, DIV0, NA, SPILL
from support.positions import answer_of, positions, ranges_of

from tools.reference import literal
from xlfuncs.functions import FUNCTIONS
from xlfuncs.functions.calling.ranges import as_grid
from xlfuncs.values.dates import serial

SHEET = "Sheet1"
ERRORS = {NA: {"formula": "=NA()"}, DIV0: {"formula": "=1/0"}}


@pytest.fixture(params=["ods", "xlsx"])
def calc(calc_with_functions, request, tmp_path):
    """An empty sheet. Calc compares text by other means in a file from Excel."""
    if request.param == "ods":
        calc_with_functions.new()
    else:
        book = openpyxl.Workbook()
        book.active.title = SHEET
        book.save(tmp_path / "empty.xlsx")
        calc_with_functions.open(tmp_path / "empty.xlsx")
    return calc_with_functions


def typed(calc, formula, right=0):
    """What a formula shows from A1, in as many cells as `right` has."""
    rows = as_grid(right)
    height, width = len(rows), len(rows[0])
    calc.enter(SHEET, f"A1:{letter(width)}{height}" if height * width > 1 else "A1", formula)
    # A text is marked, so that it cannot pass for an error.
    shown = [row[:width] for row in calc.values(SHEET, "'")[:height]]
    calc.clear(SHEET, f"A1:{letter(width)}{height}")
    return shown if isinstance(right, list) else shown[0][0]


def marked(answer):
    if isinstance(answer, list):
        return list(map(marked, answer))
    return (
        f"'{answer}" if isinstance(answer, str) and not answer.startswith(("#", "Err:")) else answer
    )


def placed(calc, argument, top):
    """An argument as a formula has it. A list goes into cells, from the row `top`."""
    if not isinstance(argument, list):
        return (
            ""
            if argument is None
            else literal(list(argument) if isinstance(argument, tuple) else argument)
        )
    for y, row in enumerate(argument):
        for x, cell in enumerate(row, 1):
            cell = serial(cell.date()) if isinstance(cell, datetime) else ERRORS.get(cell, cell)
            calc.put(SHEET, top + y, x, float(cell) if isinstance(cell, Decimal) else cell)
    corner = f":{letter(len(argument[0]))}{top + len(argument) - 1}"
    return f"A{top}" + (corner if len(argument) * len(argument[0]) > 1 else "")


@pytest.mark.parametrize("function", FUNCTIONS.values(), ids=FUNCTIONS)
def test_each_example_as_the_reference_prints_it(calc, function):
    formula = f"={function.name}({','.join(map(literal, function.example))})"
    assert typed(calc, formula, function.example_answer) == marked(function.example_answer)


def test_cells_ranges_and_tables(calc):
    for name, arguments, right in CALLS:
        ranges = [list(chain(*rows)) for rows in arguments if isinstance(rows, list)]
        if [SPILL] in ranges:
            continue  # Calc has no such error.
        if name == "GAMESAVERAGE" and any(NA in cells for cells in ranges):
            right = "Err:504"  # Calc makes no call if a list holds an error.
        elif name == "PERFRATING" and any(isinstance(cells[0], datetime) for cells in ranges):
            right = "#NUM!"  # The cell has only the date's serial number.
        given = (placed(calc, value, 100 * at) for at, value in enumerate(arguments, 1))
        formula = f"={name}({','.join(given)})"
        assert typed(calc, formula, right) == marked(right), formula


@pytest.mark.parametrize(
    ("formula", "right"),
    [
        ("=perfrating(1700;4;5)", 1940),
        ("=PERFRATING(1700,4)", "Err:504"),
        ("=REQUIREDSCORE(1700,1600)", "#VALUE!"),
        ('=IFERROR(PERFRATING(1700,6,5),"no")', "no"),
        ("=ISNA(REQUIREDSCORE(2900,2000,9))", 1),
        ("=ERROR.TYPE(PERFRATING(1700,6,5))", 6),
        ("=PERFLEVEL(PERFRATING(2400,4,5))", "GM"),
        ("=SUMPRODUCT(PERFRATING({1700;1800},4,5))", 3980),
        ("=GAMESAVERAGE(PERFRATING(1700,{4,6},5))", "#NUM!"),
        ('=PERFLEVEL(2600)="GM"', 1),
        ("=PERFLEVEL(2600)=PERFLEVEL(2450)", 0),
        ('=PERFRATING(Z9,4,5)=""', 1),
        ("=PERFRATING(1700,Z9,5)", ""),
        ("=RATINGDELTA(1800,1820,Z9,9)", ""),
        ("=RATINGDELTA(1800,1820,0,9)", -84.6),
        ("=RATINGGAP(Z9)", ""),
        ("=TARGETCHANCE(1800,{1800,1800},Z9)", ""),
        ("=SUMPRODUCT(RATINGDELTA(1800,1820,{5.5;0},9,{20;10}))", 25.4 - 42.3),
        # An optional argument gets one empty cell as 0, but as a range it is a blank.
        ("=PERFRATING(1700,Z9:Z9,5)", ""),
        ("=KFACTOR(1900,Z9:Z9)", 20),
    ],
)
def test_answers_behave_as_calcs_own_do(calc, formula, right):
    assert typed(calc, formula) == marked(right)


@pytest.mark.parametrize("number_format", ["0", "# ?/?", "#,##0.0", "0.0E+00", '0 "points"'])
def test_a_cells_format_costs_no_digit(calc_with_functions, tmp_path, number_format):
    book = openpyxl.Workbook()
    book.active.title = SHEET
    for cell, value in (("C1", 1700 + 1 / 3), ("D1", 5.5)):
        book.active[cell] = value
        book.active[cell].number_format = number_format
    book.save(tmp_path / "formats.xlsx")
    calc_with_functions.open(tmp_path / "formats.xlsx")
    right = 1700 + 1 / 3 + 400 * math.log10(5.5 / 3.5)
    shown = typed(calc_with_functions, '=PERFRATING(C1,D1,9,"logistic")')
    assert shown == pytest.approx(right, abs=1e-9)


@pytest.mark.slow
def test_whole_columns(calc):
    for row, (opponent, result) in enumerate([(1700, 1), (1800, 0)], 1):
        calc.put(SHEET, row, 3, opponent)
        calc.put(SHEET, row, 4, result)
    assert typed(calc, "=GAMESPERF(C:C,D:D)") == 1750


def test_the_wizard_has_all_the_help(calc_with_functions):
    wizard = calc_with_functions.wizard()
    for name, function in FUNCTIONS.items():
        assert wizard[name] == [function.help, [[a.name, a.help] for a in function.arguments]]


@pytest.mark.parametrize(
    ("name", "part", "saved_as"),
    [
        ("a.ods", "content.xml", "of:=ORG.XLFUNCS.FUNCTIONS.PERFRATING("),
        ("a.xlsx", "xl/worksheets/sheet1.xml", ">PERFRATING("),
    ],
)
def test_saved_formulas_keep_their_names_and_follow_edits(calc, tmp_path, name, part, saved_as):
    for row in (1, 2):
        calc.put(SHEET, row, 1, 1700)
    calc.enter(SHEET, "B1:B2", "=PERFRATING(A1:A2,4,5)")
    calc.enter(SHEET, "C2", "=PERFRATING(A2,4,5)")
    calc.save(tmp_path / name)
    assert (
        len(re.findall(re.escape(saved_as), zipfile.ZipFile(tmp_path / name).read(part).decode()))
        == 2
    )
    calc.open(tmp_path / name, recalculate=False)
    calc.put(SHEET, 2, 1, 2000)
    assert calc.values(SHEET) == [[1700, 1940, ""], [2000, 2240, 2240]]


def test_a_swiss_is_paired_with_only_the_extension(calc, samples):
    position = max(positions(samples), key=lambda position: len(position["games"]))
    ranges = [
        placed(calc, rows, top)
        for rows, top in zip(ranges_of(position), (100, 200, 400), strict=True)
    ]
    right = answer_of(position)
    assert typed(calc, f"=SWISSPAIRINGS({','.join(ranges)})", right) == marked(right)
