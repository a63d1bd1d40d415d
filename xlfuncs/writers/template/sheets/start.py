"""Start: the first screen, which says what to type where."""

from xlfuncs import look
from xlfuncs.writers.template.sheets.page import Page

#: Under each heading, the sheets and what each is for.
_GUIDE = {
    "To run a tournament": {
        "Settings": "1. Type the event's name and date. The other settings may stay as they are.",
        "Tournament": "2. Type each player's name and rating. Points and rating changes show here.",
        "Games": "3. Type each game: the round, White, Black and the result.",
        "Pairings": "Print a round for the wall.",
        "Standings": "Print the order, with FIDE's tie-breaks.",
        "Crosstable": "Print everyone's results, round by round or as a grid.",
        "Next round": "Have a Swiss round paired, and copy it into Games. This needs the add-in.",
        "Prizes": "Type the prizes. With the add-in, their winners show beside them.",
    },
    "To work out your own figures": {
        "Calculator": "Your performance, the score that you need, and your rating change.",
        "Planner": "Your event game by game, and the points that you still need.",
        "Totals": "The same answers as Calculator, for a list of players.",
        "dp table": "FIDE's two tables, from which the figures come.",
    },
}
_ADDIN = """
    IF([has_addin],
        "The xlfuncs add-in is here, so you have Swiss pairings, prizes, every tie-break, "
        & "Planner's chance and norm checklist, and functions such as PERFRATING in any cell.",
    "The xlfuncs add-in is not here, and most people never need it. It adds Swiss pairings, "
    & "prizes, the rarer tie-breaks, Planner's chance and norm checklist, and functions such as "
    & "PERFRATING. To get it, see the manual of xlfuncs. "
    & "If you have just installed it, press Ctrl+Alt+F9 in "
    & "Excel, or Ctrl+Shift+F9 in LibreOffice.")"""


def write(page: Page) -> None:
    sheet, styles = page.sheet, page.styles
    page.widths([16, 84])
    sheet.write_string("A1", "Chess tournament and rating workbook", styles.title)
    page.hint("A2:B2", "Type in the yellow cells. All the others work themselves out.")
    link = styles.of(font_color=look.LINK, underline=1, indent=1, align="left")
    row = 3
    for heading, sheets in _GUIDE.items():
        _heading(page, row, heading)
        for name, purpose in sheets.items():
            row += 1
            sheet.write_url(row, 0, f"internal:'{name}'!A1", link, name)
            sheet.write_string(row, 1, purpose, styles.label)
        row += 2
    _heading(page, row, "The add-in")
    sheet.set_row(row + 1, 50)
    page.formula(
        f"A{row + 2}:B{row + 2}", _ADDIN, styles.of(text_wrap=True, indent=1, align="left")
    )
    sheet.activate()


def _heading(page: Page, row: int, heading: str) -> None:
    page.sheet.set_row(row - 1, 8)
    page.sheet.set_row(row, 20)
    page.sheet.merge_range(row, 0, row, 1, heading, page.styles.header(look.words(0)))
