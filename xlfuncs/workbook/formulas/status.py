"""The errors and warnings of the whole event, and the line that tells of them."""

from xlfuncs.workbook.formulas.entries import WARNING
from xlfuncs.workbook.formulas.notation import Formula, cases
from xlfuncs.workbook.layout import GAMES, TOTALS, TOURNAMENT, InputSheet

NO_ERRORS = "No errors."
#: How the note above a wall table begins when it is to turn red.
FIX_THE_ERROR = "Fix the error"
#: The browser app, which does with nothing installed what a sheet needs the add-in for.
APP = "xlfuncs.html"
ENLARGE = f"For a larger workbook, open this one in {APP}, and press New workbook"


#: Old formulas on purpose, and few of them: an .xls file takes no others, and only 256 columns.
_IS_CUT_SHORT = "ISERROR(INDEX([fide.dp],1))"
_DAMAGED = (
    f"{FIX_THE_ERROR} first. This file has lost some of its working: it was saved as .xls, or a "
    "hidden sheet was deleted. Nothing that you typed is lost"
)
RENEW = f"open it in {APP}, and press New workbook"
#: How many empty rows show under the last that is used, and how many rows show at least.
_SPARE_ROWS, _LEAST_ROWS = 8, 16


def unless_damaged(text: str, rescue: str) -> str:
    """A line for the user, which says why if the working cannot give it."""
    return f'IF(OR({_IS_CUT_SHORT}, ISERROR({text})), "{_DAMAGED}: {rescue}.", {text})'


# fmt: off
def last_shown(sheet: InputSheet) -> Formula:
    return Formula(f"{sheet.table}_last_shown", f"The last row on {sheet.name} that looks ready.",
        f"""
        MAX(MAX([{sheet.table}.used_row]) + {_SPARE_ROWS},
            ROW([{sheet.key}.header]) + {_LEAST_ROWS})""")


def past_the_end(sheet: InputSheet) -> list[Formula]:
    table, anchor = sheet.table, f"[{sheet.key}.{sheet.anchor}]"
    below = f"[{sheet.key}.and_below]"
    rows = ",\n            ".join(
        f"IF([{table}_has_{name}]=1, [{table}_{name}_rows], ROWS([{table}.i]))"
        for name in sheet.typed
    )
    return [
        Formula(f"{table}_covered", "The rows that are read, in the shortest column.", f"""
            MIN(ROWS([{table}.i]), {rows})"""),
        Formula(f"{table}_below", "How many entries stand below the table.", f"""
            IFERROR(SUMPRODUCT((ROW({below})>=[{table}_header]+ROWS({anchor})) * ({below}<>"")),
            0)"""),
        Formula(f"{table}_past", "1 if there are entries that are not read.", f"""
            IFERROR(IF([{table}_below] + COUNTA({anchor})-1
                       > SUMIF([{table}.i], "<="&[{table}_covered], [{table}.is_filled]), 1, 0),
            0)"""),
    ]


def counts_formulas(table: str) -> Formula:
    return Formula("counts_formulas", "Whether this program can count them, as Excel and Calc can.",
        f"IFERROR(formulas_in([{table}.row])=ROWS([{table}.row]), FALSE)")


def typed_over(sheet: InputSheet) -> Formula:
    def has_values(name: str) -> str:
        column = f"[{sheet.key}.{name}]"
        return f"IFERROR(COUNTA({column})-1 > formulas_in({column}), FALSE)"

    return Formula(f"{sheet.table}_typed_over", "A column with values in place of its formulas.",
        cases((has_values(name), f'"{sheet.name}: {sheet.headings[name]}"')
              for name in sheet.computed if name != "check"))


def first_of(sheet: str, table: str, text: str, row: str = "row") -> str:
    place = f"first_text([{table}.{text}])"
    return f""""{sheet}, row " & INDEX([{table}.{row}], {place})
                & ": " & INDEX([{table}.{text}], {place})"""


def cells() -> list[Formula]:
    past = f" rows that the formulas cover. {ENLARGE}"
    return [
        *map(last_shown, (TOURNAMENT, GAMES, TOTALS)),
        *past_the_end(TOURNAMENT),
        *past_the_end(GAMES),
        counts_formulas("players"),
        *map(typed_over, (TOURNAMENT, GAMES)),
        Formula("typed_over", "The first of those. The working is right, but they are stale.", """
            IF(NOT([counts_formulas]), "",
            IF([players_typed_over]<>"", [players_typed_over], [games_typed_over]))"""),
        Formula("heading_faults", "How many sheets have something wrong with their headings.", """
            IF([players_heading_fault]="", 0, 1) + IF([games_heading_fault]="", 0, 1)"""),
        Formula("setting_faults", "How many settings are wrong.", "texts_in([setting_rows.fault])"),
        Formula("is_stopped", "Whether an error leaves no figure standing.",
            f"IF({_IS_CUT_SHORT}, TRUE, [heading_faults]+[setting_faults]>0)"),
        Formula("faults", "How many errors there are.", """
            [setting_faults] + IF([heading_faults]>0, [heading_faults],
                [players_past] + [games_past]
                + texts_in([players.fault]) + texts_in([games.fault]))"""),
        Formula("first_fault", "The first of them, with its place.", f"""
            IF([faults]=0, "",
            IF([setting_faults]>0, {first_of("Settings", "setting_rows", "fault", "i")},
            IF([players_heading_fault]<>"", [players_heading_fault],
            IF([games_heading_fault]<>"", [games_heading_fault],
            IF([players_past]=1, "The players run past the " & [players_covered] & "{past}",
            IF([games_past]=1, "The games run past the " & [games_covered] & "{past}",
            IF(texts_in([players.fault])>0, {first_of("Tournament", "players", "fault")},
            {first_of("Games", "games", "fault")})))))))"""),
        Formula("warnings", "How many warnings there are, while there is no error.", """
            IF([players_heading_warning]="", 0, 1) + IF([games_heading_warning]="", 0, 1)
            + texts_in([players.check]) + texts_in([games.check])"""),
        Formula("first_warning", "The first of them, with its place.", f"""
            IF([warnings]=0, "",
            IF([players_heading_warning]<>"", [players_heading_warning],
            IF([games_heading_warning]<>"", [games_heading_warning],
            SUBSTITUTE(IF(texts_in([games.check])>0, {first_of("Games", "games", "check")},
                {first_of("Tournament", "players", "check")}), "{WARNING}", ""))))"""),
        Formula("provisional", "A sentence about the games with no result.", """
            IF([pending]=0, "",
            " Provisional: " & counted([pending], "game") & " with no result yet. "
            & [waiting_for])"""),
        Formula("status", "The line at the top of Settings, Tournament and Games.", f"""
            IF([faults]>0,
                counted([faults], "error") & ". " & [first_fault] & ". "
                & IF([is_stopped], "There are no figures until it is fixed.",
                    "What has an error is not counted."),
            IF([typed_over]<>"",
                "1 error. " & [typed_over] & " has values in place of its formulas. Press Undo, or "
                & "copy a white cell of that column over them, or press New workbook in {APP}.",
            "{NO_ERRORS}"
            & IF([warnings]=0, "",
                " " & counted([warnings], "warning") & ". " & [first_warning] & ".")
            & [provisional]
            & IF([waiting]=0, "",
                " " & counted([waiting], "bye") & " will count once the round has a result.")))
            & IF(SUM([players.lacks_formulas])=0, "",
                " Tournament, row " & INDEX([players.row], MATCH(1,[players.lacks_formulas],0))
                & " counts, but shows no figures: copy the white cells from another row.")"""),
    ]
# fmt: on


def with_the_page(action: str) -> str:
    return f"With nothing to install: save, open this file in {APP}, and press {action}."
