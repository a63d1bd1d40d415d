"""The errors and warnings of the whole event, and the line that tells of them."""

from xlfuncs.workbook.formulas.notation import Formula
from xlfuncs.workbook.layout import GAMES, TOURNAMENT, InputSheet, Size

NO_ERRORS = "No errors."
#: How the note above a wall table begins when it is to turn red.
FIX_THE_ERROR = "Fix the error"
#: The browser app, which does with nothing installed what a sheet needs the add-in for.
APP = "xlfuncs.html"
ENLARGE = f"For a larger workbook, open this one in {APP}, and press New workbook"


# fmt: off
def _past_the_end(sheet: InputSheet) -> Formula:
    return Formula(f"{sheet.table}_past", "1 if entries stand below the formulas' last row.", f"""
        IFERROR(IF(COUNTA([{sheet.name}.{sheet.anchor}])
                   > COUNTA([{sheet.name}.top]) + SUM([{sheet.table}.is_filled]), 1, 0),
        0)""")


def _first(sheet: str, table: str, text: str, row: str = "row") -> str:
    place = f"first_text([{table}.{text}])"
    return f""""{sheet}, row " & INDEX([{table}.{row}], {place})
                & ": " & INDEX([{table}.{text}], {place})"""


def cells(size: Size) -> list[Formula]:
    past = f"rows that the formulas cover. {ENLARGE}"
    return [
        _past_the_end(TOURNAMENT),
        _past_the_end(GAMES),
        Formula("heading_faults", "How many sheets have something wrong with their headings.", """
            IF([players_heading_fault]="", 0, 1) + IF([games_heading_fault]="", 0, 1)"""),
        Formula("setting_faults", "How many settings are wrong.", "texts_in([setting_rows.fault])"),
        Formula("is_stopped", "Whether an error leaves no figure standing.",
            "[heading_faults]+[setting_faults]>0"),
        Formula("faults", "How many errors there are.", """
            [setting_faults] + IF([heading_faults]>0, [heading_faults],
                [players_past] + [games_past]
                + texts_in([players.fault]) + texts_in([games.fault]))"""),
        Formula("first_fault", "The first of them, with its place.", f"""
            IF([faults]=0, "",
            IF([setting_faults]>0, {_first("Settings", "setting_rows", "fault", "i")},
            IF([players_heading_fault]<>"", [players_heading_fault],
            IF([games_heading_fault]<>"", [games_heading_fault],
            IF([players_past]=1, "The players run past the {size.players} {past}",
            IF([games_past]=1, "The games run past the {size.games} {past}",
            IF(texts_in([players.fault])>0, {_first("Tournament", "players", "fault")},
            {_first("Games", "games", "fault")})))))))"""),
        Formula("warnings", "How many warnings there are.", """
            IF([players_heading_warning]="", 0, 1) + IF([games_heading_warning]="", 0, 1)
            + texts_in([players.warning]) + texts_in([games.warning])"""),
        Formula("first_warning", "The first of them, with its place.", f"""
            IF([warnings]=0, "",
            IF([players_heading_warning]<>"", [players_heading_warning],
            IF([games_heading_warning]<>"", [games_heading_warning],
            IF(texts_in([games.warning])>0, {_first("Games", "games", "warning")},
            {_first("Tournament", "players", "warning")}))))"""),
        Formula("provisional", "A sentence about the games with no result.", """
            IF([pending]=0, "",
            " Provisional: " & counted([pending], "game") & " with no result yet.")"""),
        Formula("status", "The line at the top of Settings, Tournament and Games.", f"""
            IF([faults]>0,
                counted([faults], "error") & ". " & [first_fault] & ". "
                & IF([is_stopped], "There are no figures until it is fixed.",
                    "What has an error is not counted."),
            "{NO_ERRORS}"
            & IF([warnings]=0, "",
                " " & counted([warnings], "warning") & ". " & [first_warning] & ".")
            & [provisional]
            & IF([waiting]=0, "",
                " " & counted([waiting], "bye") & " will count once the round has a result."))
            & IF(SUM([players.lacks_formulas])=0, "",
                " Tournament, row " & INDEX([players.row], MATCH(1,[players.lacks_formulas],0))
                & " counts, but shows no figures: copy the white cells from another row.")"""),
    ]
# fmt: on


def with_the_page(action: str) -> str:
    return f"With nothing to install: save, open this file in {APP}, and press {action}."
