"""Calculator and Totals, which answer from a player's totals, and the sheet with FIDE's tables."""

from collections.abc import Mapping
from typing import NamedTuple

from xlfuncs import look
from xlfuncs.functions.totals import (
    expected_score,
    k_factor,
    performance_level,
    performance_rating,
    rating_delta,
    required_score,
)
from xlfuncs.rating import logistic
from xlfuncs.rating.change import new_rating
from xlfuncs.rating.k import K_USUAL
from xlfuncs.rating.tables import BAND_STARTS, DP
from xlfuncs.workbook.carried import Carried, kind_of
from xlfuncs.workbook.formulas.totals import REAL_CALL
from xlfuncs.workbook.layout import CALCULATOR, TOTALS, TOTALS_ROWS
from xlfuncs.workbook.page import Page, number, text


class BlockAnswer(NamedTuple):
    label: str
    #: Its name in the block's working.
    name: str
    #: The formula that gives it with the functions, with the inputs and the method in braces.
    call: str
    number_format: str

    def formula(self, cells: Mapping[str, str], method: str = "fide") -> str:
        """The call as a user would type it, with no method where the default will do."""
        return "=" + self.call.format(**cells, method=f'"{method}"').replace(',"fide")', ")")


class Block(NamedTuple):
    title: str
    #: The example's value of each input.
    example: Mapping[str, float]
    answers: tuple[BlockAnswer, ...]


LABELS = {
    "avg_opp": "Opponents' average rating",
    "score": "Score (points)",
    "games": "Games",
    "target": "Target performance",
    "rating": "Your rating",
    "k": "K (may stay empty)",
}
_DELTA = "RATINGDELTA({rating},{avg_opp},{score},{games},{k},{method})"
BLOCKS = {
    "performance": Block(
        "Performance rating",
        {"avg_opp": 1700, "score": 4, "games": 5},
        (
            BlockAnswer(
                "Performance",
                "performance",
                "PERFRATING({avg_opp},{score},{games},{method})",
                look.WHOLE,
            ),
        ),
    ),
    "required": Block(
        "Required score",
        {"target": 2450, "avg_opp": 2350, "games": 9},
        (
            BlockAnswer(
                "Score needed",
                "needed",
                "REQUIREDSCORE({target},{avg_opp},{games},{method})",
                look.POINTS,
            ),
            BlockAnswer(
                "Unrounded",
                "unrounded",
                "REQUIREDSCORE({target},{avg_opp},{games},{method},TRUE)",
                look.DECIMALS,
            ),
        ),
    ),
    "change": Block(
        "Rating change",
        {"rating": 1800, "avg_opp": 1820, "score": 5.5, "games": 9},
        (
            BlockAnswer(
                "Expected score",
                "expected",
                "EXPECTEDSCORE({rating},{avg_opp},{games},{method})",
                look.DECIMALS,
            ),
            BlockAnswer("Change", "change", _DELTA, look.SIGNED),
            BlockAnswer("New rating", "new_rating", f"{{rating}}+ROUND({_DELTA},0)", look.WHOLE),
            BlockAnswer("K used", "k_used", 'IF({k}="",KFACTOR({rating}),{k})', look.GENERAL),
        ),
    ),
}
ABOUT = (
    "Type in the yellow cells.\n\nFIDE works from two printed tables, and those are the official "
    "figures. Most online calculators use the logistic curve, so theirs differ a little.\n\nA "
    "change from the average is an estimate, since FIDE goes game by game."
)
_ABOUT_K = (
    "An empty K is 20, or 10 from a rating of 2400. Type 40 for a junior under 2300 or a player "
    "with under 30 rated games, and 10 for one who was once rated 2400.\n\nFIDE lowers K if K × "
    "games in one month is over 700."
)
_TOTALS_EXAMPLE = {"rating": 2180, "avg_opp": 2100, "score": 4, "games": 5, "target": 2450}


def answers(inputs: Mapping[str, float], method: str = "fide") -> dict[str, object]:
    """The core's answers for these inputs, under their names in the working."""
    average, games = inputs["avg_opp"], inputs["games"]
    figures: dict[str, object] = {}
    if "score" in inputs:
        performance = performance_rating(average, inputs["score"], games, method)
        figures |= {"performance": performance, "level": performance_level(performance)}
    if "target" in inputs:
        figures["needed"] = required_score(inputs["target"], average, games, method)
        figures["unrounded"] = required_score(inputs["target"], average, games, method, True)
    if "rating" in inputs:
        rating = inputs["rating"]
        change = rating_delta(rating, average, inputs["score"], games, None, method)
        figures["k_used"] = k_factor(rating)
        figures["expected"] = expected_score(rating, average, games, method)
        figures |= {"change": change, "new_rating": new_rating(int(rating), change or 0)}
    return figures


def calculator(page: Page, carried: Carried, game_by_game: str) -> None:
    """`game_by_game` names what gives FIDE's own change."""
    sheet, styles = page.sheet, page.styles
    page.widths([27, 13, 13, 48, 2, 40])
    for name, block in BLOCKS.items():
        labels = {field: LABELS[field] for field in CALCULATOR[name]}
        typed = carried.inputs("Calculator", block.title, labels)
        is_example = typed is None or _is_example(typed, block.example)
        _block(page, name, block, None if is_example else typed)
    sheet.merge_range("F1:F10", f"{ABOUT} So does {game_by_game}.", styles.paragraph)
    sheet.merge_range("F15:F21", _ABOUT_K, styles.paragraph)
    sheet.write_string(
        "F12", "The add-in's PERFRATING(B2,B3,B4)", styles.header(look.words(0), typed=False)
    )
    page.formula("F13", REAL_CALL.text, styles.computed(look.words(0), bg_color=look.FIGURE))
    page.cursor(CALCULATOR["performance"]["avg_opp"], 1)


def _is_example(typed: Mapping[str, object], example: Mapping[str, object]) -> bool:
    """Whether these inputs are an example of ours, which in format 1 or 2 may have 20 under K."""
    filled = {field: cell for field, cell in typed.items() if cell is not None}
    return filled in (example, {**example, "k": K_USUAL})


def _block(page: Page, name: str, block: Block, typed: Mapping[str, object] | None) -> None:
    """A block with what the user typed, or else with its example and that one's answers."""
    sheet, styles, rows = page.sheet, page.styles, CALCULATOR[name]
    top, last = min(rows.values()) - 1, max(rows.values())
    headings = (block.title, "FIDE tables", "Logistic", "With the add-in, type")
    for letter, heading, align in zip(
        "ABCD", headings, ("left", "right", "right", "left"), strict=True
    ):
        sheet.write_string(f"{letter}{top}", heading, styles.header(look.words(0, align)))
    sheet.set_row(top - 1, 20)
    for field, row in rows.items():
        sheet.write_string(f"A{row}", LABELS[field], styles.label)
        page.typed(row, 1, (block.example if typed is None else typed).get(field), number(0))
    page.formula(f"C{last}:D{last}", f"[{name}.fault]", styles.complaint)
    cells = {field: f"B{row}" for field, row in rows.items()}
    for row, answer in enumerate(block.answers, last + 1):
        sheet.write_string(f"A{row}", answer.label, styles.label)
        for letter, method, prefix in (("B", "fide", ""), ("C", "logistic", "logistic_")):
            has_decimals = method == "logistic" and answer.name == "performance"
            style = styles.answer(look.DECIMALS if has_decimals else answer.number_format)
            stored = answers(block.example, method)[answer.name] if typed is None else ""
            page.formula(f"{letter}{row}", f"[{name}.{prefix}{answer.name}]", style, stored)
        sheet.write_string(f"D{row}", answer.formula(cells), styles.formula_text)


def totals(page: Page, carried: Carried) -> None:
    columns = {
        **dict.fromkeys(TOTALS.typed, number(8)),
        "name": text(24),
        "performance": look.Column(13),
        "level": look.words(8, "center"),
        "change": look.Column(10, look.SIGNED),
        "needed": look.Column(14, look.POINTS),
        "check": look.words(44),
    }
    example = {"name": "(an example: type over it)", **_TOTALS_EXAMPLE}
    # Format 1 heads the last figure so.
    figures = [*TOTALS.headings.values(), "Required score"]
    rows = carried.rows("Totals", kind_of(TOTALS), TOTALS_ROWS, figures)
    if rows is None or (rows and _is_example(rows[0], example)):
        rows = [{**example, **answers(_TOTALS_EXAMPLE)}, *(rows or [])[1:]]
    page.input_table(TOTALS, columns, rows)
    page.sheet.write_string("A1", "Totals", page.styles.title)
    page.hint(
        "A2:K2",
        "For players of whom you have only the totals. Avg opp is the opponents' average rating. "
        "An empty K is 20, or 10 from 2400. Target is a performance to reach, and gives the score "
        "needed.",
    )
    page.sheet.set_row(1, 30)
    page.sheet.print_area(f"A1:{TOTALS.letter('needed')}{TOTALS.header_row + TOTALS_ROWS}")
    page.sheet.fit_to_pages(1, 1)
    page.sheet.freeze_panes(TOTALS.header_row, 1)
    page.cursor(TOTALS.header_row + 1, 0)


# The sheet with FIDE's two tables. It is only to be read: the working has its own copy.

_DP_HEADER_ROW = 5
#: The headings, from column A. An empty one parts the two tables.
_DP_COLUMNS = (
    *("Score %", "dp", "Logistic gap", ""),
    *("Gap from", "Gap to", "Higher %", "Lower %", "Logistic higher %"),
)


def dp_sheet(page: Page) -> None:
    sheet, styles = page.sheet, page.styles
    page.protect()
    sheet.write_string("A1", "FIDE's tables", styles.title)
    about = (
        "From the FIDE Handbook, B.02, with the logistic curve beside them (in the second table, "
        "for the middle of each band)."
    )
    sheet.merge_range("A2:I2", about, styles.remark)
    sheet.set_row(1, 30)
    sheet.write_string(_DP_HEADER_ROW - 2, 0, "8.1.1  Score to rating gap", styles.section)
    sheet.write_string(_DP_HEADER_ROW - 2, 4, "8.1.2  Rating gap to expected score", styles.section)

    gaps = [(percent, dp, logistic.gap(percent, 100)) for percent, dp in enumerate(DP)]
    ends = [*(start - 1 for start in BAND_STARTS[1:]), None]
    bands = [
        (
            start,
            end,
            50 + above_half,
            50 - above_half,
            100 * logistic.expectation((start + (end or start)) // 2),
        )
        for above_half, (start, end) in enumerate(zip(BAND_STARTS, ends, strict=True))
    ]
    for first, rows in ((0, gaps), (_DP_COLUMNS.index("Gap from"), bands)):
        for index, values in enumerate(zip(*rows, strict=True), first):
            heading = _DP_COLUMNS[index]
            number_format = look.DECIMALS if heading.startswith("Logistic") else look.WHOLE
            column = look.Column(look.fitting([heading], 10), number_format)
            sheet.set_column(index, index, column.width)
            sheet.write_string(
                _DP_HEADER_ROW - 1, index, heading, styles.header(column, typed=False)
            )
            sheet.write_column(_DP_HEADER_ROW, index, values, styles.computed(column))
    sheet.freeze_panes(_DP_HEADER_ROW, 0)
    sheet.repeat_rows(_DP_HEADER_ROW - 1)
