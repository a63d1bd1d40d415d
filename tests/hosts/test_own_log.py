"""The guide's log of several players, typed into LibreOffice Calc as it stands there.

Its figures were worked out from FIDE's tables.
"""

import re
from datetime import date

import pytest
from support import ROOT

from xlfuncs.values.dates import serial

pytestmark = pytest.mark.slow

SHEET = "Sheet1"
PAGE = (ROOT / "docs" / "formulas.md").read_text("utf-8")
LOG = [line.split("|")[2:-1] for line in PAGE.splitlines() if re.match(r"\| \d \|", line)]
FORMULAS = re.findall(r"\| ([\d.]+) \| `(=.*)` \|", PAGE)
PUPIL, BOARD = (2, 8), (10, 8)


def as_typed(text):
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        return serial(date.fromisoformat(text))
    return int(text) if text.isdigit() else text or None


@pytest.fixture(scope="module")
def log(calc_with_functions):
    calc_with_functions.new()
    for row, cells in enumerate(LOG, 1):
        for column, text in enumerate(cells, 1):
            calc_with_functions.put(SHEET, row, column, as_typed(text.strip()))
    calc_with_functions.put(SHEET, *BOARD, 1)
    return calc_with_functions


def shown(calc, formula, pupil="Ada"):
    """What the formula shows in J1. One with an IF goes in as an array formula."""
    calc.put(SHEET, *PUPIL, pupil)
    calc.clear(SHEET, "J1")
    calc.enter(SHEET, "J1:J1" if "IF(" in formula else "J1", formula)
    return calc.values(SHEET)[0][9]


def test_the_page_is_read_whole():
    assert (len(LOG), len(FORMULAS)) == (7, PAGE.count("(IF("))


@pytest.mark.parametrize(("figure", "formula"), FORMULAS)
def test_each_formula_shows_its_figure(log, figure, formula):
    assert shown(log, formula) == pytest.approx(float(figure))


def test_other_pupils(log):
    (performance,) = (formula for figure, formula in FORMULAS if figure == "2070")
    assert shown(log, performance, "Ben") == 1725 - 193
    assert shown(log, performance, "Cy") == "#N/A"


@pytest.mark.parametrize("formula", [formula for _, formula in FORMULAS if "IF(" in formula])
def test_enter_alone_never_shows_a_wrong_figure(log, formula):
    """Outside an array formula, IF looks only at the formula's own row."""
    log.put(SHEET, *PUPIL, "Ada")
    for row in (2, 3, 4):
        log.enter(SHEET, f"K{row}", formula)
        assert log.values(SHEET)[row - 1][10] in ("", "#VALUE!")
