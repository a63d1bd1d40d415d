"""Me, My games, My rating and Insights: the sheets of a player's own log."""

from collections.abc import Iterable, Mapping

from xlsxwriter.chart import Chart

from xlfuncs import look
from xlfuncs.club.own_rating import MY_SETTINGS, RatedMonth
from xlfuncs.figures.tables import headings
from xlfuncs.rating.rules import TimeControl
from xlfuncs.reports.html.season import CURVE_COLOURS
from xlfuncs.workbook.formulas.notation import Formula
from xlfuncs.workbook.formulas.own_months import CURVE_POINTS, OF_A_MONTH
from xlfuncs.workbook.layout import LOG_ROWS, ME, MY_GAMES, PICKED_SPEED_ROW
from xlfuncs.workbook.page import Page, number, text
from xlfuncs.workbook.sheets.wall_table import WallTable, always

_SPEEDS = [speed.value for speed in TimeControl]
_HINTS = {
    "born": "The year. A junior's K is higher. If it is empty, you count as an adult.",
    "rated_games": "Your rated standard games before the log, if they were fewer than 30.",
    "peak": "Your highest standard rating before the log, if it was 2300 or more.",
}
#: A column's heading and look, by its name in the working.
Columns = Mapping[str, tuple[str, look.Column]]


def me(page: Page) -> None:
    sheet, styles = page.sheet, page.styles
    page.protect()
    page.widths([14, 12, 66])
    sheet.write_string("A1", "Me", styles.title)
    page.hint("A2:B2", "These decide your K. Each may stay empty.")
    page.status("C2")
    sheet.set_row(1, 46)
    sheet.set_row(2, 6)
    for name, row in ME.items():
        sheet.write_string(f"A{row}", MY_SETTINGS[name].label, styles.label)
        page.typed(row, 1, None, number(0, "left"))
        sheet.write_string(f"C{row}", _HINTS[name], styles.hint)
    page.cursor(ME["born"], 1)


def games(page: Page) -> None:
    sheet, top = page.sheet, MY_GAMES.header_row
    columns = {
        "date": look.Column(11.5, look.DATE, "center"),
        "opponent": number(10),
        # As text, a result would be completed while it is typed: 0 would become 0.5.
        "result": number(7.5, "center"),
        "rating": number(7.5),
        "time_control": text(13),
        "event": text(20),
        "colour": text(8.5),
        "name": text(18),
        "change": look.Column(10, look.SIGNED),
        **dict.fromkeys(("win", "draw", "loss"), look.Column(7.5, look.SIGNED)),
        "check": look.words(22),
    }
    page.input_table(MY_GAMES, columns, [], is_ruled=False)
    page.styles.when(sheet, page.body(MY_GAMES), "TRUE", page.styles.boxed)
    page.choices(MY_GAMES.cells("result", LOG_ROWS), "scores.choice")
    page.choices(MY_GAMES.cells("time_control", LOG_ROWS), _SPEEDS)
    page.choices(MY_GAMES.cells("colour", LOG_ROWS), ["white", "black", "w", "b"])
    sheet.write_string("A1", "My games", page.styles.title)
    page.hint(
        "A2:G2",
        "Opponent is your opponent's rating. Result is yours: 1, 0.5 or 0, + or - for a forfeit, "
        "or empty for a game to come. Rating is your own: type it with your first game at each "
        "time control. The rest may stay empty, and a game is then standard.",
    )
    page.status("H2:L2")
    sheet.set_row(1, 48)
    sheet.freeze_panes(top, 0)
    page.cursor(top + 1, 0)
    printed, rows = range(MY_GAMES.index("check")), range(top, top + LOG_ROWS + 1)
    page.print_the_pages_in_use(printed, rows, 64, len(columns), "ISBLANK(A{row})")


# My rating: the three ratings as they stand, the chart, and then the months.

_SUMMARY_ROW, _CHART_ROW, _MONTHS_ROW = 4, 9, 22
#: By the letters of the columns that each takes.
_SUMMARY = {
    "AB": ("name", "Time control", look.words(0)),
    "C": ("rating", "Rating", look.Column(0)),
    "DE": ("list", "On the list of", look.words(0, "center")),
    "F": ("k", "K", look.Column(0)),
    "GH": ("peak", "Peak", look.Column(0)),
    "IJ": ("why", "Why this K", look.words(0)),
}
_MONTHS: Columns = {
    **{name: (heading, look.MONTHS[name]) for name, heading in headings(RatedMonth).items()},
    "time_control": ("Time control", look.MONTHS["time_control"]),
    "next_list": ("On the list of", look.words(13, "center")),
    "why": ("Why this K", look.words(34)),
}
#: In pixels.
_CHART_SIZE = {"width": 850, "height": 240}


def rating(page: Page, chart: Chart) -> None:
    _begin(page, "J")
    _block(page, _SUMMARY_ROW, "speeds", _SUMMARY)
    _draw(page, chart)
    _at_the_foot(page, _MONTHS_ROW, "months", _MONTHS, page_rows=38, further=OF_A_MONTH)


def _draw(page: Page, chart: Chart) -> None:
    for index, (speed, colour) in enumerate(zip(_SPEEDS, CURVE_COLOURS, strict=False)):
        first = 1 + index * CURVE_POINTS
        chart.add_series(
            {
                "name": speed,
                "categories": page.working.part_of("curves.day", first, CURVE_POINTS),
                "values": page.working.part_of("curves.rating", first, CURVE_POINTS),
                "line": {"color": f"#{colour}", "width": 2},
            }
        )
    grid = {"major_gridlines": {"visible": True, "line": {"color": f"#{look.RULE}"}}}
    chart.set_x_axis({"num_format": "yyyy-mm-dd", **grid})
    chart.set_y_axis({"num_format": look.WHOLE, **grid})
    chart.set_title({"none": True})
    chart.set_chartarea({"border": {"none": True}})
    chart.set_size(_CHART_SIZE)
    page.sheet.insert_chart(f"A{_CHART_ROW}", chart, {"description": "Your ratings over time"})


# Insights: groups of games, the best wins, and then the events.

_FIGURES: Columns = {
    "games": ("Games", look.Column(11)),
    "score": ("Score", look.Column(8, look.POINTS)),
    "share": ("%", look.Column(7, "0%")),
    "average": ("Avg opp", look.STANDINGS["avg_opp"]),
    "performance": ("Performance", look.STANDINGS["performance"]),
    "change": ("Change", look.Column(10, look.SIGNED)),
}
_LABEL = look.words(36)
_WINS = {
    "A": ("name", "Best wins", _LABEL),
    "B": ("opponent", "Rating", look.Column(0)),
    "CD": ("day", "Date", look.Column(0, look.DATE, "center")),
    "EG": ("event", "Event", look.words(0)),
}


def insights(page: Page) -> None:
    sheet, styles, row = page.sheet, page.styles, PICKED_SPEED_ROW
    _begin(page, "G")
    sheet.write_string(f"A{row}", "Time control", styles.label)
    page.typed(row, 1, _SPEEDS[0], text(0))
    page.choices(f"B{row}", _SPEEDS)
    page.formula(f"C{row}:G{row}", "[insights_note]", styles.complaint)
    page.cursor(row, 1)
    figures = {
        letter: (name, *column)
        for letter, (name, column) in zip("BCDEFG", _FIGURES.items(), strict=True)
    }
    row += 2
    for table, title in (("colours", "By colour"), ("strengths", "By the opponent's rating")):
        row = _block(page, row, table, {"A": ("label", title, _LABEL), **figures})
    row = _block(page, row, "wins", _WINS)
    _at_the_foot(page, row, "events", {"label": ("By event", _LABEL), **_FIGURES}, page_rows=21)


def _begin(page: Page, last_letter: str) -> None:
    page.protect()
    page.sheet.write_string("A1", page.sheet.name, page.styles.title)
    page.status(f"A2:{last_letter}2")
    page.sheet.set_row(1, 32)
    page.sheet.set_row(2, 6)


def _block(
    page: Page, top: int, table: str, columns: Mapping[str, tuple[str, str, look.Column]]
) -> int:
    """A short table whose cells may span columns. This gives the row for what comes next."""
    sheet, styles, rows = page.sheet, page.styles, page.working.tables[table].rows
    sheet.set_row(top - 1, 20)
    for letters, (name, heading, column) in columns.items():
        cells = [
            ":".join(f"{letter}{row}" for letter in letters) for row in range(top, top + rows + 1)
        ]
        if len(letters) > 1:
            sheet.merge_range(cells[0], heading, styles.header(column))
        else:
            sheet.write_string(cells[0], heading, styles.header(column))
        style = styles.computed(column, bold=name == "rating", shrink=True)
        for index in range(1, rows + 1):
            page.formula(cells[index], f"INDEX([{table}.{name}],{index})", style)
        styles.mark_figures(sheet, name, letters[0], top + 1, top + rows)
    return top + rows + 2


def _at_the_foot(
    page: Page,
    top: int,
    table: str,
    columns: Columns,
    page_rows: int,
    further: Iterable[Formula] = (),
) -> None:
    """A long table. Its columns are those of the hidden one, or else among the `further` ones."""
    formulas = {name: Formula(name, "", f"[{name}]") for name in columns}
    formulas |= {formula.name: formula for formula in further}
    shown = [always(heading, formulas[name], column) for name, (heading, column) in columns.items()]
    WallTable(table, shown, page_rows=page_rows, is_boxed=False, top=top).write_at_the_foot(page)
