"""functions.xlsx: the names, a Calculator that calls them, their help, and a self-check."""

from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.format import Format
from xlsxwriter.worksheet import Worksheet

from tools.lambdas.calls import functions
from tools.lambdas.stored_form import HELPER, defined_names
from tools.self_check import Trial, example_trial, write_trials
from xlfuncs import look
from xlfuncs.functions import FUNCTIONS
from xlfuncs.workbook.layout import CALCULATOR
from xlfuncs.workbook.sheets.calculator import ABOUT, BLOCKS, LABELS, Block, answers
from xlfuncs.workbook.styles import Styles, written

_NEEDS = (
    "This workbook needs Excel 365 or Excel 2024. If you see an error in place of the answers, "
    "press Enable Editing. In any other spreadsheet, use template.xlsx."
)
_TAKING = (
    "To have these functions in a workbook of your own, open both workbooks. Right-click the tab "
    "Self-check, choose Move or Copy, pick your workbook, and tick Create a copy. The functions "
    "come along with the sheet. Or simply save this workbook under a new name, and add your sheets."
)
_NOT_WITH_THE_ADDIN = (
    "The xlfuncs add-in has functions of the same names. If you have it, you need none of this. "
    "Do not copy these into a workbook that was made from template.xlsx."
)
#: Beside each function's example.
_MORE_TRIALS = [
    Trial("Several answers", "SUM(PERFRATING({1700;1800},4,5))", 1940 + 2040),
    Trial("An impossible score", "ERROR.TYPE(PERFRATING(1700,6,5))", 6),
    Trial("An empty cell", '"["&PERFRATING(F1,4,5)&"]"', "[]"),
    Trial("Numbers as text", 'PERFRATING("1700","3½",5)', 1849),
    Trial("Results as words", 'GAMESPERF({1600,1800,"bye"},{"W","draw","+"})', 1893),
]


class _BookWithHelp(Workbook):  # type: ignore[misc]
    """Excel shows a name's comment as its help. XlsxWriter cannot write one, or hide a name."""

    def _write_defined_name(self, defined_name: list[Any]) -> None:
        name, _, text, _ = defined_name
        if name in FUNCTIONS:
            attributes = [("name", name), ("comment", FUNCTIONS[name].help)]
            self._xml_data_element("definedName", text, attributes)
        elif name.startswith(HELPER):
            self._xml_data_element("definedName", text, [("name", name), ("hidden", 1)])
        else:
            super()._write_defined_name(defined_name)


def content() -> bytes:
    """The workbook's file."""
    return written(_fill, _BookWithHelp)


def _fill(book: Workbook) -> None:
    for name, text in defined_names().items():
        book.define_name(name, f"={text}")
    styles = Styles(book)
    _calculator(styles)
    _help(styles)
    _self_check(styles)


def _call(sheet: Worksheet, cell: str, formula: str, style: Format, result: object = "") -> None:
    """Excel stores a LAMBDA's call as a dynamic array formula."""
    sheet.write_dynamic_array_formula(cell, formula, style, result)


def _header(sheet: Worksheet, styles: Styles, row: int, columns: dict[str, look.Column]) -> None:
    for index, (heading, column) in enumerate(columns.items()):
        sheet.set_column(index, index, column.width)
        sheet.write_string(row - 1, index, heading, styles.header(column))
    sheet.set_row(row - 1, 20)


def _calculator(styles: Styles) -> None:
    sheet = styles.sheet("Calculator", landscape=True)
    for name, block in BLOCKS.items():
        _block(sheet, styles, block, CALCULATOR[name])
    sheet.set_column("E:E", 2)
    sheet.set_column("F:F", 40)
    about = f"{ABOUT} GAMESDELTA does so too.\n\n{_NEEDS}\n\nThe sheet Help lists the functions."
    sheet.merge_range("F1:F18", about, styles.paragraph)


def _block(sheet: Worksheet, styles: Styles, block: Block, rows: dict[str, int]) -> None:
    figure = look.words(13, "right")
    columns = {block.title: look.words(27), "FIDE tables": figure, "Logistic": figure}
    _header(sheet, styles, min(rows.values()) - 1, columns | {"The formula": look.words(48)})
    for field, row in rows.items():
        sheet.write_string(f"A{row}", LABELS[field], styles.label)
        sheet.write(f"B{row}", block.example.get(field), styles.typed(figure))
    if "score" in rows:
        _refuse_percentages(sheet, styles, rows["score"])
    cells = {field: f"B{row}" for field, row in rows.items()}
    for row, answer in enumerate(block.answers, max(rows.values()) + 1):
        sheet.write_string(f"A{row}", answer.label, styles.label)
        for letter, method in (("B", "fide"), ("C", "logistic")):
            has_decimals = method == "logistic" and answer.name == "performance"
            style = styles.answer(look.DECIMALS if has_decimals else answer.number_format)
            result = answers(block.example, method)[answer.name]
            _call(sheet, f"{letter}{row}", answer.formula(cells, method), style, result)
        sheet.write_string(f"D{row}", answer.formula(cells), styles.formula_text)


def _refuse_percentages(sheet: Worksheet, styles: Styles, row: int) -> None:
    """A function would take 80% for 0.8 points. Only the cell's format tells 50% from a half."""
    complaint = "Score is in points, such as 5.5, and no percentage."
    in_halves = {"validate": "custom", "value": f"=MOD(B{row},0.5)=0", "error_message": complaint}
    sheet.data_validation(f"B{row}", in_halves)
    is_percentage = f'IFERROR(LEFT(CELL("format",B{row}))="P",FALSE)'
    sheet.write_formula(f"C{row}", f'=IF({is_percentage},"{complaint}","")', styles.complaint, "")


def _help(styles: Styles) -> None:
    sheet = styles.sheet("Help", landscape=True)
    sheet.write_string("A1", "Chess rating functions", styles.title)
    wrapped = styles.computed(look.words(0), text_wrap=True)
    sheet.merge_range("A2:B2", f"{_TAKING}\n{_NOT_WITH_THE_ADDIN}", styles.wall_note)
    sheet.set_row(1, 52)
    headings = {
        "Function (what is in brackets may be left out)": look.words(72),
        "Gives": look.words(82),
    }
    _header(sheet, styles, 3, headings)
    for row, function in enumerate(functions(), 4):
        sheet.write_row(f"A{row}", [function.usage, function.help], wrapped)
        sheet.set_row(row - 1, 30)
    arguments = {
        (argument.name, argument.help): None
        for function in functions()
        for argument in function.arguments
    }
    top = len(functions()) + 5
    _header(sheet, styles, top, {"Argument": look.words(72), "Is": look.words(82)})
    for row, described in enumerate(sorted(arguments), top + 1):
        sheet.write_row(f"A{row}", described, wrapped)


def _self_check(styles: Styles) -> None:
    """No answer is stored, so that only a spreadsheet that runs the functions can show one."""
    sheet = styles.sheet("Self-check", landscape=True)
    checks = [*(example_trial(function) for function in functions()), *_MORE_TRIALS]
    results = write_trials(sheet, styles, 4, checks, of_lambdas=True)
    passes = f'COUNTIF({results},"ok")={len(checks)}'
    sheet.write_string("A1", "Self-check", styles.title)
    sheet.merge_range("A2:E2", "", styles.status)
    all_pass = f"All {len(checks)} checks pass: the functions work."
    summary = f'=IF({passes},"{all_pass}","Some checks FAIL. {_NEEDS}")'
    sheet.write_formula("A2", summary, styles.status, "")
    sheet.set_row(1, 32)
    styles.when(sheet, "A2", f"NOT({passes})", styles.alarm)
