"""The add-in's VBA binds the calls of a workbook that opens, here a stand-in for Excel's."""

import re

import openpyxl
import pytest
from pyopenvba.interpreter import VBAErrorValue
from support import ROOT
from support.engines.vba import Excel
from support.engines.vba_workbooks import Formula, StandInWorkbook

from xlfuncs.functions import FUNCTIONS
from xlfuncs.hosts.excel import addin

CALL = "=PERFRATING(B2,B3,B4)"
TABLE = Formula("=STANDINGS(A1:B9,D1:G9)", is_array=True)


@pytest.fixture(scope="module")
def xlam(tmp_path_factory):
    path = tmp_path_factory.mktemp("addin") / "xlfuncs.xlam"
    path.write_bytes(addin.build())
    return path


@pytest.fixture
def excel(xlam):
    excel = Excel(xlam, windows=None)
    yield excel
    application = excel.outside.application
    assert excel.messages == [] and application.has_events and application.has_alerts


def with_one_call(**properties):
    return StandInWorkbook({"Sheet": {"A1": Formula(CALL)}}, **properties)


def entered_on_opening(excel, book):
    excel.event("mExcel_WorkbookOpen", book)
    excel.event("mExcel_WorkbookActivate", book)
    return book.entered


def test_calls_are_entered_again_and_no_other_formula_is(excel):
    calls = [
        CALL,
        "=perfrating(1700,4,5)",
        "=@PERFRATING(1700,4,5)",
        '=IFERROR(1+GAMESPERF(A:A,B:B),"")',
        '="a ""b"" |"&PERFLEVEL(2600)',
        "=MYPERFRATING(1)+PERFRATING(1700,4,5)",
    ]
    others = [
        "=SUM(A1:A9)",
        '="=PERFRATING(1700,4,5)"',
        "=MYPERFRATING(1)+PERFRATING2(1)+MY.PERFRATING(1)+_xldudf_PERFRATING(1)",
        "=other.xlsm!PERFRATING(1700,4,5)",
        "=Standings!A1+PERFRATING",
        "=PERFRATING(server|topic!item,4,5)",
    ]
    sheets = {
        name: {f"A{row}": Formula(text, value=1.0) for row, text in enumerate(texts, 1)}
        for name, texts in (("Empty", []), ("Others", others), ("Calls", calls))
    }
    expected = {f"Calls!{address}": "Formula2" for address in sheets["Calls"]}
    assert entered_on_opening(excel, StandInWorkbook(sheets)) == expected


@pytest.mark.parametrize(("can_spill", "how"), [(True, "Formula2"), (False, "Formula")])
def test_each_formula_keeps_its_kind(excel, can_spill, how):
    formulas = {"A1:B2": Formula(CALL), "D1:F3": TABLE, "H1": TABLE}
    assert entered_on_opening(excel, StandInWorkbook({"S": formulas}, can_spill=can_spill)) == {
        **dict.fromkeys(("S!A1", "S!A2", "S!B1", "S!B2"), how),
        **dict.fromkeys(("S!D1:F3", "S!H1"), "FormulaArray"),
    }


@pytest.mark.parametrize("is_saved", [True, False])
def test_the_workbook_looks_as_saved_as_it_did(excel, is_saved):
    book = with_one_call(is_saved=is_saved)
    assert entered_on_opening(excel, book) and book.is_saved is is_saved


@pytest.mark.parametrize("name", ["PERFRATING", "PerfRating", "'My sheet'!PERFRATING"])
def test_a_name_that_the_workbook_defines_is_left_alone(excel, name):
    formulas = {"A1": Formula(CALL), "A2": Formula("=PERFLEVEL(2600)")}
    book = StandInWorkbook({"Sheet": formulas}, names=(name, "MY_PERFLEVEL"))
    assert list(entered_on_opening(excel, book)) == ["Sheet!A2"]


@pytest.mark.parametrize("has_macros", [True, False])
def test_where_calls_may_be_bound_only_those_that_show_name_are_entered(excel, has_macros):
    formulas = {
        "A1": Formula(CALL, value=1940.0),
        "A2": Formula(CALL, value=VBAErrorValue(2036)),
        "A3": Formula(CALL),
    }
    links = () if has_macros else (excel.addin_path.upper(),)
    book = StandInWorkbook({"Sheet": formulas}, links=links, has_macros=has_macros)
    assert list(entered_on_opening(excel, book)) == ["Sheet!A3"]
    assert book.links == links


@pytest.mark.parametrize(
    "elsewhere", [r"C:\Users\Other\XLSTART\XLFUNCS.XLAM", "https://example.org/xlfuncs.xlam"]
)
def test_a_link_to_another_copy_of_the_add_in_is_changed_and_no_other_link(excel, elsewhere):
    unrelated = r"C:\Club\my-xlfuncs.xlam"
    book = StandInWorkbook({"Sheet": {"A1": Formula(CALL, 1940.0)}}, links=(unrelated, elsewhere))
    assert entered_on_opening(excel, book) == {}
    assert book.links == (unrelated, excel.addin_path) and book.is_saved


def test_what_excel_refuses_is_passed_over(excel):
    too_long = Formula(f"=GAMESAVERAGE({{{'1700,' * 60}1700}})", is_array=True)
    sheets = {"Locked": {"A1": Formula(CALL)}, "Open": {"A1": too_long, "A2": Formula(CALL)}}
    book = StandInWorkbook(sheets, protected=("Locked",), links=(r"D:\xlfuncs.xlam",))
    assert list(entered_on_opening(excel, book)) == ["Open!A2"] and book.is_saved


def test_another_add_in_is_left_alone(excel):
    assert entered_on_opening(excel, with_one_call(is_addin=True)) == {}


def test_a_workbook_that_leaves_protected_view_is_bound_once_it_is_active(excel):
    book = with_one_call()
    excel.outside.application.in_protected_view = [book]
    excel.event("mExcel_WorkbookOpen", book)
    excel.event("mExcel_WorkbookActivate", with_one_call())
    assert book.entered == {}
    for _ in range(2):
        excel.event("mExcel_WorkbookActivate", book)
    assert list(book.entered) == ["Sheet!A1"]


def test_workbooks_that_were_open_before_the_add_in_are_bound(excel):
    excel.outside.application.workbooks = books = [with_one_call(), with_one_call()]
    excel.event("Workbook_Open")
    assert all(book.entered for book in books)


def test_a_scripts_workbook(excel, tmp_path):
    written = openpyxl.Workbook()
    written.active.append([1700, 4, 5, "=PERFRATING(A1,B1,C1)", "=D1-A1"])
    written.save(tmp_path / "script.xlsx")
    book = StandInWorkbook.of_file(tmp_path / "script.xlsx")
    assert list(entered_on_opening(excel, book)) == ["Sheet!D1"]


@pytest.mark.parametrize(
    "name", ["template.xlsx", "club-ratings.xlsx", "league.xlsx", "self-check.xlsx"]
)
@pytest.mark.slow
def test_every_call_in_our_own_workbooks_is_bound(excel, name):
    book = StandInWorkbook.of_file(ROOT / "workbooks" / name)
    # The interpreter is slow, so it gets only the formulas that have one of the names.
    call = re.compile(rf"\b({'|'.join(FUNCTIONS)})\(")
    calls = set()
    for sheet, formulas in book.sheets.items():
        for address, formula in list(formulas.items()):
            if not call.search(formula.text):
                del formulas[address]
            elif call.search(re.sub(r'"[^"]*"', "", formula.text)):
                calls.add(f"{sheet}!{address}")
    assert calls and set(entered_on_opening(excel, book)) == calls
