"""A workbook that shows each function's answer beside the right one.

No answer is stored in it, so that only a spreadsheet with the functions can show one. A function
that gives a table is called as in the tournament workbook: over real ranges, by a plain array
formula on a hidden sheet, which ordinary cells read.
"""

from dataclasses import dataclass

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_range, xl_rowcol_to_cell
from xlsxwriter.worksheet import Worksheet

from tools.reference import literal
from xlfuncs import look
from xlfuncs.functions import FUNCTIONS
from xlfuncs.functions.calling.declaration import Function
from xlfuncs.functions.calling.ranges import Grid, as_grid
from xlfuncs.workbook.styles import Styles, written

_HEADER_ROW = 5
_HIDDEN_SHEET = "Calls"
_COLUMNS = {
    "Check": look.words(20),
    "Formula": look.words(66),
    "Answer here": look.words(14, "right"),
    "Right answer": look.words(14, "right"),
    "Result": look.words(10, "center"),
}
_IF_EMPTY = (
    "If no result shows at the top, press Enable Editing, then Ctrl+Alt+F9 (in LibreOffice, "
    "Ctrl+Shift+F9)."
)
#: The cures, each with the likeliest step first. A text in a formula may have 255 characters.
_NOT_LOADED = (
    "The functions are not loaded. Close the spreadsheet program, install xlfuncs (for Excel on "
    "Windows, double-click install-for-excel.cmd), and open this file again. If that is done, "
    "press Ctrl+H and replace = with = in the whole workbook."
)
_TABLES_NOT_BOUND = (
    "The formulas on a hidden sheet must be entered again. Right-click a sheet's tab, and unhide "
    f"{_HIDDEN_SHEET}. On that sheet, press Ctrl+H and replace = with =."
)
_SOME_WRONG = (
    "Your add-in is probably not of the same version as this file. Close the spreadsheet program, "
    "and install xlfuncs again from the folder that this file came in. With xlwings Lite, see "
    "docs/install.md."
)


@dataclass(frozen=True)
class Trial:
    """One row of the self-check: a formula, and the answer that it must give."""

    name: str
    formula: str
    right: object
    #: What stands in place of a formula that is too long to read.
    described: str = ""


_TRIALS_OF_THE_HOST = [
    Trial("Errors are real", "PERFRATING(1700,4,5)+IFERROR(PERFRATING(1700,6,5),0)", 1940),
    Trial("An empty cell", '"["&PERFRATING(F1,4,5)&"]"', "[]"),
    Trial("Several answers", "SUMPRODUCT(PERFRATING({1700;1800},4,5))", 1940 + 2040),
]


def content() -> bytes:
    """The workbook's file."""
    return written(_fill)


def _fill(book: Workbook) -> None:
    styles = Styles(book)
    sheet = styles.sheet("Self-check", landscape=True)
    tables = _Tables(styles)
    trials = [
        tables.add(function) if function.gives_table else example_trial(function)
        for function in FUNCTIONS.values()
    ]
    trials += _TRIALS_OF_THE_HOST
    results = write_trials(sheet, styles, _HEADER_ROW, trials)
    _write_verdict(sheet, styles, results, len(trials))
    sheet.freeze_panes(_HEADER_ROW, 0)


def _write_verdict(sheet: Worksheet, styles: Styles, results: str, count: int) -> None:
    """Write the title, the line that sums up the cells `results`, and what to do about it."""
    sheet.write_string("A1", "xlfuncs self-check", styles.title)
    passes = f'COUNTIF({results},"ok")'
    verdict = (
        f'=IF({passes}={count},"All {count} checks pass: the functions work.",'
        f'({count}-{passes})&" of {count} checks FAIL.")'
    )
    sheet.set_row(1, 24)
    sheet.merge_range("A2:E2", "", styles.status)
    sheet.write_formula("A2", verdict, styles.status, "")
    styles.when(sheet, "A2", f"{passes}<{count}", styles.alarm)

    cure = (
        f'=IF({passes}={count},"",'
        f'IF({passes}=0,"{_NOT_LOADED}",'
        f'IF(ISERROR({_HIDDEN_SHEET}!A1),"{_TABLES_NOT_BOUND}",'
        f'"{_SOME_WRONG}")))'
    )
    style = styles.of(text_wrap=True, indent=1, align="left")
    sheet.set_row(2, 36)
    sheet.merge_range("A3:E3", "", style)
    sheet.write_formula("A3", cure, style, "")
    sheet.merge_range("A4:E4", _IF_EMPTY, styles.hint)


def write_trials(
    sheet: Worksheet, styles: Styles, top: int, trials: list[Trial], *, of_lambdas: bool = False
) -> str:
    """Write the trials under a header in row `top`, and give the range of their results."""
    write_call = sheet.write_dynamic_array_formula if of_lambdas else sheet.write_formula
    for index, (heading, column) in enumerate(_COLUMNS.items()):
        sheet.set_column(index, index, column.width)
        sheet.write_string(top - 1, index, heading, styles.header(column))
    name, formula, answer, right, result = map(styles.computed, _COLUMNS.values())
    for row, trial in enumerate(trials, top + 1):
        agrees = _agreement(f"C{row}", f"D{row}", isinstance(trial.right, str), of_lambdas)
        sheet.write_string(f"A{row}", trial.name, name)
        # Shown without its =, or replacing = with = would turn this text into a formula.
        sheet.write_string(f"B{row}", trial.described or trial.formula, formula)
        write_call(f"C{row}", f"={trial.formula}", answer, "")
        sheet.write(f"D{row}", trial.right, right)
        sheet.write_formula(f"E{row}", f'=IF(IFERROR({agrees},FALSE),"ok","FAIL")', result, "")
    results = f"E{top + 1}:E{top + len(trials)}"
    styles.when(sheet, results, f'E{top + 1}="FAIL"', styles.alarm)
    return results


def _agreement(answer: str, right: str, is_text: bool, of_lambdas: bool) -> str:
    """An add-in's answer crosses from Python, so its type and letter case are checked too."""
    is_close = f"ABS({answer}-{right})<0.000001"
    if of_lambdas:
        return f"{answer}={right}" if is_text else is_close
    return f"EXACT({answer},{right})" if is_text else f"AND(ISNUMBER({answer}),{is_close})"


def example_trial(function: Function) -> Trial:
    arguments = ",".join(map(literal, function.example))
    return Trial(function.name, f"{function.name}({arguments})", function.example_answer)


class _Tables:
    """A sheet for each function that gives a table, and the hidden sheet that calls them all."""

    def __init__(self, styles: Styles) -> None:
        self._styles = styles
        self._hidden = styles.sheet(_HIDDEN_SHEET)
        self._hidden.hide()
        self._next_row = 0

    def add(self, function: Function) -> Trial:
        """Add the function's sheet, and give the comparison of its answer with the right one."""
        right = as_grid(function.example_answer)
        height = len(right)
        width = len(right[0])
        top = self._next_row
        self._next_row += height + 1

        sheet = _TitledTables(self._styles, function.name)
        reading: Grid = [
            [f"={_HIDDEN_SHEET}!{xl_rowcol_to_cell(top + row, column)}" for column in range(width)]
            for row in range(height)
        ]
        answer_cells = sheet.add("answer here", reading, are_formulas=True)
        right_cells = sheet.add("right answer", right)
        arguments = [
            sheet.add(argument.name, as_grid(value)) if isinstance(value, list) else literal(value)
            for argument, value in zip(function.arguments, function.example, strict=False)
        ]
        self._write_call(f"{function.name}({','.join(arguments)})", top, height, width)
        return Trial(
            function.name,
            f"SUMPRODUCT(--EXACT({answer_cells},{right_cells}))",
            right=height * width,
            described=f"The cells that agree on the sheet {function.name}",
        )

    def _write_call(self, call: str, top: int, height: int, width: int) -> None:
        cells = xl_range(top, 0, top + height - 1, width - 1)
        style = self._styles.of()
        self._hidden.write_array_formula(cells, f"{{={call}}}", style, "")
        # XlsxWriter stores a 0 in each cell but the first, and Calc would trust it.
        for row in range(top, top + height):
            for column in range(width):
                if (row, column) != (top, 0):
                    self._hidden.write_blank(row, column, None, style)


class _TitledTables:
    """A function's sheet: tables below one another, each under a title."""

    def __init__(self, styles: Styles, name: str) -> None:
        self._styles = styles
        self._name = name
        self._sheet = styles.sheet(name, landscape=True)
        self._next_row = 0
        self._widths: dict[int, float] = {}

    def add(self, title: str, rows: Grid, *, are_formulas: bool = False) -> str:
        """Write the next table, and give its range."""
        self._sheet.write_string(self._next_row, 0, f"{self._name}: {title}", self._styles.section)
        top = self._next_row + 1
        self._next_row = top + len(rows) + 1
        style = self._styles.computed(look.words(0, "center"))
        for row, cells in enumerate(rows, top):
            for column, cell in enumerate(cells):
                if are_formulas:
                    self._sheet.write_formula(row, column, cell, style, "")
                else:
                    self._sheet.write(row, column, cell, style)
                    self._widen(column, str(cell))
        return f"{self._name}!{xl_range(top, 0, top + len(rows) - 1, len(rows[0]) - 1)}"

    def _widen(self, column: int, text: str) -> None:
        self._widths[column] = look.fitting([text], self._widths.get(column, 6))
        self._sheet.set_column(column, column, self._widths[column])
