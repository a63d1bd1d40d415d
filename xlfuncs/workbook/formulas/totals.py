"""The working of Calculator and Totals: answers from a player's totals."""

from collections.abc import Mapping

from xlfuncs.functions.arguments import MAX_GAMES
from xlfuncs.rating.tables import MAX_DP
from xlfuncs.values.ratings import MAX_K, MAX_RATING, MIN_RATING
from xlfuncs.workbook.formulas.entries import rating_reading, reading
from xlfuncs.workbook.formulas.notation import Formula, HiddenTable, cases
from xlfuncs.workbook.formulas.status import APP
from xlfuncs.workbook.layout import CALCULATOR, TOTALS, TOTALS_ROWS

OUT_OF_REACH = "out of reach"
RATINGS = f"{MIN_RATING} to {MAX_RATING}"
A_RATING = f"must be a rating, {RATINGS}"
A_K = f"K must be from 1 to {MAX_K}"

#: For each input: the rule that takes off a rating's marks, the check, and the complaint.
_INPUTS = {
    "rating": (
        "rating_entry",
        "any_rating([#])",
        f"Your rating must be {RATINGS}",
    ),
    "target": ("rating_entry", "any_rating([#])", f"The target {A_RATING}"),
    "avg_opp": ("rating_entry", "any_rating([#])", f"The opponents' average {A_RATING}"),
    "score": ("", f"in_halves(within([#], 0, {MAX_GAMES}))", "Score must be points, such as 5.5"),
    "games": ("", f"whole([#], 0, {MAX_GAMES})", "Games must be a whole number"),
    "k": ("", "any_k([#])", A_K),
}


# fmt: off
def _score(cell: str, check: str) -> list[Formula]:
    """Typed as 80%, a score is 0.8 in a cell that is formatted as a percentage."""
    return [
        Formula("score_is_share", "Whether the cell shows a percentage.", f"""
            IF(ISNUMBER([score_entry]), IFERROR(LEFT(CELL("format", {cell}))="P", FALSE),
            FALSE)"""),
        Formula("score_number", "The entry as points.", """
            IF([score_is_share], points_for([score_entry], N([games])),
            number_in([score_entry]))"""),
        Formula("score", "The input, if it can be one.", check.replace("[#]", "[score_number]")),
    ]


def _inputs(cells: Mapping[str, str], *, are_columns: bool = False) -> list[Formula]:
    """The steps that read these inputs from these cells or columns, and `fault`."""
    steps, faults = [], []
    for name, place in cells.items():
        read, check, complaint = _INPUTS[name]
        cell = f"INDEX({place},[i]+1)" if are_columns else place
        entry = f"entry_in({place}, [i])" if are_columns else f"entry({place})"
        steps.append(Formula(f"{name}_entry", "What was typed.", entry))
        meaning = "The input, if it can be one."
        if read:
            steps += rating_reading(name, meaning, check, read)
        else:
            steps += _score(cell, check) if name == "score" else reading(name, meaning, check)
        faults.append((f'[{name}]="?"', f'"{complaint}"'))
    if "score" in cells:
        faults.insert(0, ('AND([score_is_share], [score]="?")',
            '"No score is that percentage. For points, format as General"'))
        faults.append(("AND(ISNUMBER([score]), ISNUMBER([games]), [score]>[games])",
            'counted([score], "point") & " cannot come from " & counted([games], "game")'))
    return [*steps, Formula("fault", "What is wrong with the inputs, if anything.", cases(faults))]


def _answer(name: str, meaning: str, needs: str, text: str) -> Formula:
    """An answer that is blank until there are games, and the inputs that it `needs`."""
    blank = ", ".join(f'[{needed}]=""' for needed in needs.split())
    return Formula(name, meaning, f"""
        IF(OR([fault]<>"", N([games])=0, {blank}), "",
        {text})""")


def _performance(method: str, is_logistic: str) -> list[Formula]:
    return [
        _answer(f"{method}performance", "The performance rating.", "avg_opp score",
            f"performance([avg_opp], [score], [games], {is_logistic})"),
    ]


def _required(method: str, is_logistic: str) -> list[Formula]:
    gap = f"[{method}gap]"
    return [
        _answer(f"{method}gap", "The gap that the target asks for.", "target avg_opp",
            f"gap_needed([target], [avg_opp], {is_logistic})"),
        _answer(f"{method}needed", "The score needed, in half points.", f"{method}gap",
            f'IF({gap}>{MAX_DP}, "{OUT_OF_REACH}", score_needed({gap}, [games], {is_logistic}))'),
        _answer(f"{method}unrounded", "That performance, unrounded.", f"{method}gap",
            f'IF({gap}>{MAX_DP}, "", exact_score_needed({gap}, [games], {is_logistic}))'),
    ]


def _change(method: str, is_logistic: str) -> list[Formula]:
    return [
        _answer(f"{method}percent", "The expected score, in percent of one game.", "rating avg_opp",
            f"[games] * expected_percent([rating], [avg_opp], {is_logistic})"),
        _answer(f"{method}expected", "The expected score.", f"{method}percent",
            f"[{method}percent]/100"),
        _answer(f"{method}k_used", "The K that counts.", "rating", "k_or_usual([k], [rating])"),
        _answer(f"{method}change", "The rating change.", f"{method}percent score",
            f"change([{method}k_used], [score], [{method}percent])"),
        _answer(f"{method}new_rating", "The rating after it.", f"{method}change",
            f"new_rating([rating], [{method}change])"),
    ]


_BLOCKS = {"performance": _performance, "required": _required, "change": _change}
CALCULATOR_TABLES = [
    HiddenTable(block, f"The block of Calculator for: {block}.", [
        *_inputs({name: f"[Calculator.{block}_{name}]" for name in CALCULATOR[block]}),
        *answers("", "FALSE"),
        *answers("logistic_", "TRUE"),
    ])
    for block, answers in _BLOCKS.items()
]
REAL_CALL = Formula("real_call", "The add-in's own answer for the first block.", f"""
    IF(OR([performance.score_is_share], [performance.score]="?"), "",
    IFERROR(PERFRATING(B2,B3,B4),
        IF([event.has_addin], "", "needs the add-in (for Calc: {APP})")))""")
_NUMBERS = [name for name in TOTALS.typed if name != "name"]
TOTALS_TABLE = HiddenTable("totals", "The rows of Totals.", rows=TOTALS_ROWS, formulas=[
    *_inputs({name: f"[Totals.{name}]" for name in _NUMBERS}, are_columns=True),
    Formula("used_row", "The row on Totals, if it has a number, or 0.", f"""
        IF({" & ".join(f"[{name}_entry]" for name in _NUMBERS)}="", 0,
        ROW([Totals.header]) + [i])"""),
    *(
        formula for answers in _BLOCKS.values() for formula in answers("", "FALSE")
        if formula.name not in ("unrounded", "expected", "new_rating")
    ),
    _answer("level", "The title whose level that is.", "performance", "level([performance])"),
    Formula("check", "What the column Check shows.", "[fault]"),
])
# fmt: on
