"""Planner: one player's games on the left, the outlook beside them, and then the norm."""

from itertools import zip_longest

from xlfuncs import look
from xlfuncs.functions.lists import games_average, games_delta, games_performance
from xlfuncs.functions.planning import performance_range, rating_score, remaining_score
from xlfuncs.functions.totals import k_factor
from xlfuncs.rating.change import new_rating
from xlfuncs.rating.norms.checks import EventType
from xlfuncs.rating.norms.titles import Title
from xlfuncs.workbook.formulas.planner import CHECKLIST_ROWS
from xlfuncs.workbook.layout import PLANNER, PLANNER_INPUTS, PLANNER_ROWS
from xlfuncs.workbook.page import Page, Row, number, text

_COLUMNS = {
    "i": look.Column(6, align="center"),
    "opponent": text(17),
    "rating": number(7),
    "title": text(5.5, "center"),
    "fed": text(5.5, "center"),
    # As text, a result would be completed while it is typed: 0 would become 0.5.
    "result": number(7, "center"),
    "points": look.Column(6, look.POINTS),
    "change": look.Column(7.5, look.SIGNED),
}
_RATING, _TARGET, _TARGET_RATING = 2340, 2450, 2360
_OPPONENTS = (2250, 2310, 2420, 2380, 2460, 2510, 2400, 2400, 2400)
_TITLES = (None, "FM", "IM", "FM", "IM", "GM", "IM", "FM", "WGM")
_FEDS = ("ENG", "ENG", "ESP", "FRA", "ENG", "IND", "GER", "ENG", "POL")
_RESULTS = (1, 1, 0.5, 0.5, 0.5, 0, 1, None, None)
#: The label and the example of each input.
_INPUTS = {
    "rating": ("Your rating", _RATING),
    "k": ("K (may stay empty)", None),
    "target": ("Target performance", _TARGET),
    "target_rating": ("Target rating", _TARGET_RATING),
    "more": ("More games, not yet paired", None),
    "their_average": ("Their average rating", None),
    "title": ("Title sought", "IM"),
    "fed": ("Your federation", "ENG"),
    "event_type": ("Event type", "swiss"),
}
#: The label and the number format of each figure.
_FIGURES = {
    "games": ("Games", look.WHOLE),
    "points": ("Points", look.POINTS),
    "average": ("Opponents' average", look.WHOLE),
    "performance": ("Performance", look.WHOLE),
    "strength": ("Likely strength (95%)", look.WHOLE),
    "change": ("Change", look.SIGNED),
    "new_rating": ("New rating", look.WHOLE),
    "needed": ("Points still needed", look.POINTS),
    "chance": ("Chance of that", "0%"),
    "needed_for_rating": ("Needed for the target rating", look.POINTS),
    "k_shown": ("K used", look.GENERAL),
}
_FIGURES_ROW = max(PLANNER_INPUTS.values()) + 1
_CHECKLIST_ROW = 10


def write(page: Page) -> None:
    sheet, top = page.sheet, PLANNER.header_row
    page.input_table(PLANNER, _COLUMNS, _example_rows())
    page.choices(PLANNER.cells("result", PLANNER_ROWS), "scores.choice")
    page.widths([1, 27, 12, 1, 20, 7, 11, 7], len(_COLUMNS))
    sheet.write_string("A1", "Planner", page.styles.title)
    page.hint(
        "A2:H2",
        "Type over the example. Type your opponents in order, and each result as it comes: "
        "1, 0.5, 0, + or - for a forfeit, or bye. Leave it empty for a game to come. "
        "If they are empty, Your rating and K come from Me and My games.",
    )
    page.formula("J2:P2", "[planner.fault]", page.styles.complaint)
    sheet.set_row(1, 40)
    _inputs(page)
    _figures(page, _example_figures())
    _norm(page)
    sheet.freeze_panes(top, 0)
    sheet.fit_to_pages(1, 1)
    page.cursor(top + 1, PLANNER.index("opponent"))


def _section(page: Page, cells: str, title: str, *, typed: bool) -> None:
    page.sheet.merge_range(cells, title, page.styles.header(look.words(0), typed=typed))


def _inputs(page: Page) -> None:
    _section(page, f"J{PLANNER.header_row}:K{PLANNER.header_row}", "You", typed=True)
    for name, (label, example) in _INPUTS.items():
        page.sheet.write_string(f"J{PLANNER_INPUTS[name]}", label, page.styles.label)
        page.typed(PLANNER_INPUTS[name], 10, example, number(0, "center"))
    kinds = [*(kind.value for kind in EventType), *(f"{kind} exempt" for kind in EventType)]
    page.choices(f"K{PLANNER_INPUTS['title']}", [title.value for title in Title])
    page.choices(f"K{PLANNER_INPUTS['event_type']}", kinds)


def _figures(page: Page, stored: Row) -> None:
    cells = f"J{_FIGURES_ROW}:K{_FIGURES_ROW}"
    _section(page, cells, "Rated games so far, and the targets", typed=False)
    for row, (name, (label, number_format)) in enumerate(_FIGURES.items(), _FIGURES_ROW + 1):
        page.sheet.write_string(f"J{row}", label, page.styles.label)
        style = page.styles.computed(look.Column(0, number_format, "center"), bold=True)
        page.formula(f"K{row}", f"[planner.{name}]", style, stored.get(name))


def _norm(page: Page) -> None:
    sheet, styles, top = page.sheet, page.styles, _CHECKLIST_ROW
    _section(page, f"M{PLANNER.header_row}:P{PLANNER.header_row}", "Title norm", typed=False)
    headline = styles.of(text_wrap=True, font_color=look.INK, valign="top", indent=1, align="left")
    page.formula(f"M{PLANNER.header_row + 1}:P{top - 1}", "[planner.headline]", headline)
    for index, name in enumerate(("check", "needed", "found", "met"), 12):
        style = styles.plain(look.words(0, "left" if name == "check" else "center"), shrink=True)
        page.fill_down((top, index), f"[{name}]", "checks", style)
    rows = f"M{top + 1}:P{top + CHECKLIST_ROWS - 1}"
    styles.when(sheet, f"M{top}:P{top}", f'$M{top}<>""', styles.heading_in_use)
    styles.when(sheet, rows, f'$P{top + 1}="no"', styles.alarm)
    styles.when(sheet, rows, f'$M{top + 1}<>""', styles.ruled)


def _example_rows() -> list[Row]:
    rounds = range(1, PLANNER_ROWS + 1)
    rows: list[Row] = []
    for round_number, *typed in zip_longest(
        rounds, ["(an example)"], _OPPONENTS, _TITLES, _FEDS, _RESULTS
    ):
        game = dict(zip(PLANNER.typed, typed, strict=True))
        change = games_delta(_RATING, [game["rating"]], [game["result"]])
        rows.append({"i": round_number, **game, "points": game["result"], "change": change})
    return rows


def _example_figures() -> dict[str, object]:
    """The core's figures for the example, but for those that need the add-in."""
    scores = [result for result in _RESULTS if result is not None]
    average = games_average(_OPPONENTS, _RESULTS)
    low, high = performance_range(average, sum(scores), len(scores)) or (0, 0)
    change = games_delta(_RATING, _OPPONENTS, _RESULTS) or 0
    return {
        "games": len(scores),
        "points": sum(scores),
        "average": average,
        "performance": games_performance(_OPPONENTS, _RESULTS),
        "strength": f"{low:.0f} to {high:.0f}",
        "change": change,
        "k_shown": k_factor(_RATING),
        "new_rating": new_rating(_RATING, change),
        "needed": remaining_score(_TARGET, _OPPONENTS, _RESULTS),
        "needed_for_rating": (rating_score(_TARGET_RATING, _RATING, _OPPONENTS) or 0) - sum(scores),
    }
