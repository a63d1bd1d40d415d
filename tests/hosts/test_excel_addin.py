"""The .xlam: read back by olevba, checked by pyvbaanalysis, and its VBA run."""

import importlib
import re
import zipfile
from dataclasses import replace
from xml.etree import ElementTree

import pytest
import xlwings
from oletools.olevba import VBA_Parser
from pyopenvba import ExcelFile
from pyvbaanalysis import analyze_office_file
from support.calls import CALLS
from support.engines.vba import (
    COM_ERROR,
    ERRORS,
    Excel,
    from_vba,
    to_vba,
    union,
    whole_column,
    whole_row,
)

from xlfuncs import InputError
from xlfuncs.functions import FUNCTIONS
from xlfuncs.functions.calling.ranges import as_grid
from xlfuncs.hosts.excel import addin
from xlfuncs.hosts.excel.addin import vba_sources

PYTHON = r"C:\Program Files\Pythön 3\python.exe"
SCRIPT = r"C:\Users\5B2D~1\.xlfuncs\start.py"
CONFIG = r"C:\Users\李 偉\.xlfuncs\xlfuncs.conf"
DLL = rf"C:\dlls\xlwings64-{xlwings.__version__}.dll"

#: The reserved words of [MS-VBAL] 3.3.5.2, and a name that xlwings keeps for itself.
RESERVED = """
call case close const declare defbool defbyte defcur defdate defdbl defint deflng deflnglng
deflngptr defobj defsng defstr defvar dim do else elseif end endif enum erase event exit for friend
function get global gosub goto if implements input let lock loop lset next on open option print
private public put raiseevent redim resume return rset seek select set static stop sub type unlock
wend while with write rem any as byref byval each in new shared until withevents optional paramarray
preserve spc tab then to addressof and eqv imp is like mod not or typeof xor abs cbool cbyte ccur
cdate cdbl cdec cint clng clnglng clngptr csng cstr cvar cverr date debug doevents fix int len lenb
me pset scale sgn string array circle inputb lbound ubound boolean byte currency double integer long
longlong longptr single variant true false nothing empty null attribute cdecl decimal defdec caller
"""


@pytest.fixture(scope="module")
def xlam(tmp_path_factory):
    path = tmp_path_factory.mktemp("addin") / "xlfuncs.xlam"
    path.write_bytes(addin.build())
    return path


@pytest.fixture(scope="module")
def code(xlam):
    return {name: source for *_, name, source in VBA_Parser(str(xlam)).extract_macros()}


class Windows:
    """A computer on which all is installed. Its server answers as xlwings' CallUDF does."""

    def __init__(self):
        settings = {"INTERPRETER_WIN": PYTHON, "DLL_FOLDER": r"C:\dlls", "SCRIPT": SCRIPT}
        config = "".join(f'"{key}","{value}"\r\n' for key, value in settings.items())
        self.files = {CONFIG: config, PYTHON: "", DLL: ""}
        self.loaded, self.commands = [], []
        self.exists, self.read = self.files.__contains__, self.files.__getitem__
        self.environ = {"USERPROFILE": r"C:\Users\李 偉"}.__getitem__

    def load(self, dll):
        self.loaded.append(dll)
        return True

    def activate(self, command):
        self.commands.append(command)
        return self.serve

    def serve(self, module, name, values):
        given = from_vba(values, lambda number: COM_ERROR + number)
        rows = as_grid(getattr(importlib.import_module(module), name)(*given))
        return to_vba(rows if len(rows) > 1 else rows[0] if len(rows[0]) > 1 else rows[0][0])


@pytest.fixture
def windows():
    return Windows()


@pytest.fixture
def excel(xlam, windows):
    return Excel(xlam, windows)


def test_it_is_an_add_in_and_each_build_is_the_same(xlam):
    with zipfile.ZipFile(xlam) as archive:
        assert archive.testzip() is None
        assert b"addin.macroEnabled" in archive.read("[Content_Types].xml")
    assert addin.build() == xlam.read_bytes()


def test_its_project_has_our_name_and_all_its_modules(xlam):
    with ExcelFile(xlam) as book:
        project = book.vba_project()
        assert project.name == "xlfuncs" and {"Binder", "Functions"} <= set(book.module_names())
    with ExcelFile(addin._template()) as book:
        assert len(project.references) == len(book.vba_project().references)


def test_the_checker_finds_nothing(xlam):
    problems = analyze_office_file(xlam)
    assert {"Functions", "Binder", "Calls", "PythonLink", "ThisWorkbook"} <= set(problems)
    assert [problem.message for in_module in problems.values() for problem in in_module] == []


def test_a_formula_can_reach_one_wrapper_for_each_function_and_nothing_else(code):
    assert [name for name in code if not name.endswith(".cls")] == ["Functions.bas"]
    procedures = re.findall(
        r"(?m)^(?!End|Attribute).*\b(?:Function|Sub) (\w+)\((.*)\)", code["Functions.bas"]
    )
    assert [name for name, _ in procedures] == list(FUNCTIONS)
    assert dict(procedures)["REQUIREDSCORE"] == (
        "target, avg_opponent, games, Optional method, Optional exact"
    )


@pytest.mark.parametrize("function", FUNCTIONS.values(), ids=FUNCTIONS)
def test_names_are_legal_and_help_is_not_cut(function):
    names = [function.name.lower(), *(argument.name for argument in function.arguments)]
    assert all(re.fullmatch(r"[a-z][a-z0-9_]*", name) for name in names)
    assert not set(names) & set(RESERVED.split())
    assert not re.fullmatch(r"[A-Z]{1,3}\d+|R\d*C\d*", function.name), "it reads as a cell"
    assert all(len(described.help) <= 255 for described in (function, *function.arguments))


def test_an_argument_may_have_its_functions_name(monkeypatch):
    function = replace(FUNCTIONS["PERFRATING"], name="SCORE")
    monkeypatch.setattr(addin, "FUNCTIONS", {"SCORE": function})
    assert "Function SCORE(avg_opponent, the_score, games," in addin.read_build(addin.build()).code


def test_the_code_suits_any_code_page_and_the_editor(code):
    for source in code.values():
        assert source.isascii() and "\n" not in source.replace("\r\n", "")
        assert max(map(len, source.splitlines())) < 1024


def test_it_names_the_dlls_of_the_installed_xlwings(code):
    named = re.findall(r'XLPyDLLActivateAuto Lib "(.*?)"', code["PythonLink.cls"])
    assert named == [f"xlwings{bits}-{xlwings.__version__}.dll" for bits in (64, 32)]
    with pytest.raises(InputError, match="pip install"):
        vba_sources("Sub Unknown()")


def test_no_workbook_has_a_say_in_what_runs(code, excel, windows):
    statements = {name: re.sub(r"(?m)^ *'.*", "", source) for name, source in code.items()}
    assert not re.search(
        r"Active(Workbook|Sheet)|Caller|Shell|Run\b|RunPython|\.Path", str(statements)
    )
    assert not re.search("(?i)book|sheet", statements["PythonLink.cls"])
    excel.call("PERFRATING", [1700.0, 4.0, 5.0])
    assert windows.loaded == [DLL]
    assert windows.commands == [f'"{PYTHON}" -E "{SCRIPT}" $(CLSID)']


def test_calls(excel):
    for name, arguments, right in CALLS:
        assert as_grid(excel.call(name, arguments)) == as_grid(right), (name, arguments)
    assert excel.messages == []


@pytest.mark.parametrize("error", ERRORS.values())
def test_errors_become_real_alone_in_a_row_and_in_a_table(excel, windows, error):
    for answer in (error, [1.0, error, "#1"], [["", error], [error, "num"], [2.0, "x"]]):
        windows.serve = lambda *_, answer=answer: to_vba(answer)
        assert excel.call("PERFLEVEL", [1.0]) == answer


def test_a_long_text_does_not_spoil_its_table(excel, windows):
    windows.serve = lambda *_: to_vba([["x" * 300], ["y" * 255]])
    assert excel.call("PERFLEVEL", [1.0]) == [["x" * 252 + "..."], ["y" * 255]]


def test_whole_columns_are_cut_to_the_rows_in_use(excel):
    opponents, results = whole_column([[1700.0], [1800.0], [1900.0]]), whole_column([[1.0]])
    assert excel.call("GAMESPERF", [opponents, results]) == 2500
    assert excel.call("PERFRATING", [opponents, 1.0, 2.0]) == [[1700], [1800], [1900]]


def test_whole_rows_are_cut_to_the_columns_in_use(excel):
    assert excel.call("GAMESPERF", [whole_row([1700.0, 1800.0, 1900.0]), whole_row([1.0])]) == 2500
    assert excel.call("PERFRATING", [whole_row([1700.0]), 1.0, 2.0]) == [1700, ""]


@pytest.mark.parametrize("results", [[[1.0], [0.0]], [[1.0, 0.0]], (1.0, 0.0), ((1.0,), (0.0,))])
def test_a_whole_column_never_pairs_up_with_a_short_list(excel, results):
    assert excel.call("GAMESPERF", [whole_column([[1700.0], [1800.0]]), results]) == "#VALUE!"


def test_a_reference_of_two_areas_is_not_read_in_part(excel):
    assert excel.call("GAMESAVERAGE", [union([[1700.0], [1800.0]])]) == "#VALUE!"
    assert excel.messages == []


def fail(*_):
    raise OSError("Python process exited")


@pytest.mark.parametrize(
    ("damage", "error", "cause"),
    [
        (lambda windows: windows.files.pop(PYTHON), "#NAME?", f"{PYTHON} is missing"),
        (lambda windows: windows.files.pop(DLL), "#NAME?", f"{DLL} is missing"),
        (lambda windows: windows.files.pop(CONFIG), "#NAME?", f"{CONFIG} is missing"),
        (lambda windows: windows.files.update({CONFIG: "?"}), "#NAME?", "no INTERPRETER_WIN"),
        (lambda windows: setattr(windows, "load", lambda _: 0), "#NAME?", "cannot be loaded"),
        (lambda windows: setattr(windows, "activate", fail), "#NAME?", "Python process exited"),
        (lambda windows: setattr(windows, "serve", fail), "#VALUE!", "Python process exited"),
    ],
)
def test_without_python_cells_get_an_error_and_the_user_one_message(
    excel, windows, damage, error, cause
):
    damage(windows)
    for name, arguments, _ in CALLS[-4:]:
        assert excel.call(name, arguments) == error
    (message,) = excel.messages
    assert cause in message and "xlfuncs doctor" in message


def test_a_python_that_does_not_start_is_tried_once(excel, windows):
    windows.activate = lambda command: fail(windows.commands.append(command))
    for _ in range(3):
        excel.call("PERFLEVEL", [2600.0])
    assert len(windows.commands) == 1


def test_the_wizards_help_is_stored_as_excel_saves_it(xlam, code):
    with zipfile.ZipFile(xlam) as archive:
        workbook = ElementTree.fromstring(archive.read("xl/workbook.xml"))
    parts = [part.tag.partition("}")[2] for part in workbook]
    assert parts[parts.index("sheets") + 1] == "functionGroups"
    categories = workbook.find("{*}functionGroups")
    assert categories.get("builtInGroupCount") == "19"
    assert [category.get("name") for category in categories] == ["Chess ratings"]

    extension = workbook.find("{*}extLst/*[@uri='{8193D73E-4604-4355-AFF4-8A2333D13BE4}']")
    stored = {
        function.get("name"): [text.text for text in function.find("{*}argumentDescriptions")]
        for function in extension.find("{*}definedNames")
    }
    assert list(stored) == list(FUNCTIONS)
    lines = code["Functions.bas"].splitlines()
    for name, function in FUNCTIONS.items():
        assert stored[name] == [argument.help for argument in function.arguments]
        first = next(index for index, line in enumerate(lines) if f"Function {name}(" in line)
        description, category = lines[first + 1 : first + 3]
        assert (
            description.replace('""', '"') == f'Attribute {name}.VB_Description = "{function.help}"'
        )
        assert category == rf'Attribute {name}.VB_ProcData.VB_Invoke_Func = " \n20"'
