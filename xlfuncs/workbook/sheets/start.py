"""The first two sheets: Start, and Settings."""

from xlfuncs import look
from xlfuncs.club.settings import LIST_SETTINGS
from xlfuncs.figures.ranking import USUAL_TIEBREAKS
from xlfuncs.tournament.model import Tournament, source_of
from xlfuncs.tournament.settings import MATCH_SETTINGS, SETTINGS, System
from xlfuncs.workbook.formulas.settings import CHOICES
from xlfuncs.workbook.formulas.status import APP
from xlfuncs.workbook.page import Page, number, text

_CALCULATOR = "Your performance, the score that you need, and your rating change."
_DP_TABLE = "FIDE's two tables, from which the figures come."
#: Under each heading, the sheets and what each is for.
_GUIDE = {
    "To run a tournament": {
        "Settings": "1. Type the event's name and date. The other settings may stay as they are.",
        "Tournament": "2. Type each player's name and rating. Points and rating changes show here.",
        "Games": "3. Type each game: the round, White, Black and the result.",
        "Pairings": "Print a round for the wall.",
        "Standings": "Print the order, with FIDE's tie-breaks.",
        "Crosstable": "Print everyone's results, round by round or as a grid.",
        "Next round": f"A round robin's schedule. A Swiss round, with the add-in or in {APP}.",
        "Prizes": f"Type the prizes. Their winners show here with the add-in, or else in {APP}.",
    },
    "To work out your own figures": {
        "Calculator": _CALCULATOR,
        "Totals": "The same answers for a list of players. For your own games, see my-rating.xlsx.",
        "dp table": _DP_TABLE,
    },
}
_OWN_GUIDE = {
    "To follow your rating": {
        "Me": "1. Type your year of birth. K depends on it.",
        "My games": "2. Type each game. With the first of each time control, type your rating too.",
        "My rating": "Your rating on each month's list, with K, your peak and a chart.",
        "Insights": "Your results by colour, by your opponents' strength and by event.",
    },
    "To look ahead": {
        "Planner": "The points that you need in an event, for a rating or for a performance.",
        "Calculator": _CALCULATOR,
        "dp table": _DP_TABLE,
    },
}
#: Where a link leads on a sheet that is typed into.
_FIRST_INPUTS = {
    **dict.fromkeys(("Settings", "Tournament", "Planner"), "B5"),
    **{"Games": "A5", "Totals": "A5", "Prizes": "A4", "Calculator": "B2"},
    **{"Me": "B4", "My games": "A5"},
}
_ABOUT_THE_APP = (
    f"{APP} is a part of xlfuncs. Double-click it, and drop your saved workbook on it. It pairs "
    "a Swiss, shares out the prizes, checks norms, and makes the web page, the rating officer's "
    "file and a larger workbook. There is nothing to install, and your file stays on your computer."
)
_GETTING_THE_ADDIN = (
    f"For LibreOffice, {APP} gives it. For Excel, see the manual of xlfuncs. If you have just "
    "installed it, press Ctrl+Alt+F9 in Excel, or Ctrl+Shift+F9 in LibreOffice."
)
_ADDIN = f"""
    IF([has_addin],
        "The xlfuncs add-in is here, so you have Swiss pairings, prizes, every tie-break, "
        & "and functions such as PERFRATING in any cell.",
    "The xlfuncs add-in is not here, and most people never need it. It shows pairings and "
    & "winners on the sheets, and adds functions such as PERFRATING. "
    & "{_GETTING_THE_ADDIN}")"""
_OWN_ADDIN = f"""
    IF([has_addin],
        "The xlfuncs add-in is here, so you have Planner's chance and norm checklist, and "
        & "functions such as PERFRATING in any cell.",
    "The xlfuncs add-in is not here. Only Planner's chance and norm checklist need it. "
    & "{_GETTING_THE_ADDIN}")"""
_ABOUT_THE_MONTHS = (
    "FIDE rates an event in the month in which it ends. If one runs over a month's end, give all "
    "its games its last day as their Date, and leave Rating empty. Whenever you type the Rating "
    "from a new list, the months after it go on from there."
)


def start(page: Page) -> None:
    about = ("Pairings, prizes and publishing", _ABOUT_THE_APP)
    _start(page, "Chess tournament and rating workbook", _GUIDE, about, _ADDIN)


def own_start(page: Page) -> None:
    """That of my-rating.xlsx."""
    about = ("To agree with FIDE's list", _ABOUT_THE_MONTHS)
    _start(page, "My chess rating", _OWN_GUIDE, about, _OWN_ADDIN)


def _start(
    page: Page, title: str, guide: dict[str, dict[str, str]], about: tuple[str, str], addin: str
) -> None:
    """`about` is a heading with its paragraph, and `addin` the formula that tells of the add-in."""
    sheet, styles = page.sheet, page.styles
    page.protect()
    page.widths([16, 84])
    sheet.write_string("A1", title, styles.title)
    page.hint("A2:B2", "Type in the yellow cells. All the others work themselves out.")
    link = styles.of(font_color=look.LINK, underline=1, indent=1, align="left")
    row = 3
    for heading, sheets in guide.items():
        _heading(page, row, heading)
        for name, purpose in sheets.items():
            row += 1
            sheet.write_url(
                row, 0, f"internal:'{name}'!{_FIRST_INPUTS.get(name, 'A1')}", link, name
            )
            sheet.write_string(row, 1, purpose, styles.label)
        row += 2
    paragraph = styles.of(text_wrap=True, indent=1, align="left")
    _heading(page, row, about[0])
    sheet.set_row(row + 1, 50)
    sheet.merge_range(row + 1, 0, row + 1, 1, about[1], paragraph)
    row += 3
    _heading(page, row, "The add-in")
    sheet.set_row(row + 1, 50)
    page.formula(f"A{row + 2}:B{row + 2}", addin, paragraph)
    sheet.activate()


def _heading(page: Page, row: int, heading: str) -> None:
    page.sheet.set_row(row - 1, 8)
    page.sheet.set_row(row, 20)
    page.sheet.merge_range(row, 0, row, 1, heading, page.styles.header(look.words(0)))


# Settings: a label, a value and a hint on each row.

#: The hint of each setting that most events use.
_USUAL = {
    "event": "The event's name, for the titles.",
    "date": "The first day. It decides which of FIDE's rules hold, and who is a junior.",
    "rounds": "How many rounds are planned. You may leave it empty.",
    "system": "swiss or round-robin. If it is empty, the games show which it is.",
    "time_control": "standard, rapid or blitz.",
    "tiebreaks": f"Codes in order. If it is empty: {USUAL_TIEBREAKS[System.SWISS]}, or in a round "
    f"robin {USUAL_TIEBREAKS[System.ROUND_ROBIN]}.",
}
_OTHERS = {
    "win": "The points for a win. Ratings always count 1 for a win and ½ for a draw.",
    "draw": "The points for a draw.",
    "loss": "The points for a game lost over the board.",
    "bye": "The points for the odd player out. If it is empty, those for a win.",
    "k": "K for players who have none of their own. If it is empty, FIDE's rule picks it.",
    "unrated": "A rating that stands in for unrated opponents, in performances and tie-breaks.",
    "method": "fide uses FIDE's tables. logistic uses the curve that most online calculators use.",
    "host": "The host federation, such as ESP. Only title norms use it.",
}
#: The settings that have no hint here come last, with the help of their flags.
_FURTHER = {
    "first_colour": "The top player's colour in round 1. If it is empty, as played, or white.",
    "seeding": "What orders the players for pairing: rating, or no for the column No.",
    "sharing": "How players on equal points share prizes: equal, hort, pool or tiebreak.",
    "city": "Where the event is played.",
    "arbiter": "The chief arbiter.",
    "end_date": "The last day.",
    "clock": "The time on the clock, such as 90+30.",
}
_NUMBERS = (
    *("rounds", "k", "win", "draw", "loss", "bye", "unrated", "start", "floor"),
    *("apart_until", "team_scores"),
)


def settings(page: Page, event: Tournament) -> None:
    sheet, styles = page.sheet, page.styles
    page.widths([18, look.fitting([event.event or ""], 34), 88])
    sheet.write_string("A1", "Settings", styles.title)
    page.hint("A2:B2", "Every setting may stay as it is.")
    page.status("C2")
    sheet.set_row(1, 46)
    of_a_list = source_of(event).list_settings
    described = _USUAL | _OTHERS | _FURTHER
    unlisted = {
        name: field.help
        for name, field in SETTINGS.items()
        if name not in described and name not in MATCH_SETTINGS
    }
    sections = {
        "Most events": _USUAL,
        "Seldom changed": _OTHERS,
        "For pairing, prizes and the rating officer": _FURTHER,
        "For a school event": unlisted,
    }
    if of_a_list:
        sections["For the rating list"] = {name: LIST_SETTINGS[name].help for name in of_a_list}
    values = {**of_a_list, **{name: getattr(event, name) for name in SETTINGS}}
    row = 2
    for heading, hints in sections.items():
        sheet.set_row(row, 6)
        row += 2
        sheet.set_row(row - 1, 20)
        sheet.merge_range(f"A{row}:C{row}", heading, styles.header(look.words(0)))
        for name, hint in hints.items():
            row += 1
            sheet.write_string(f"A{row}", (LIST_SETTINGS | SETTINGS)[name].label, styles.label)
            page.typed(row, 1, values[name], _column(name))
            sheet.write_string(f"C{row}", hint, styles.hint)
            if name == "event":
                page.cursor(row, 1)
            if name in CHOICES:
                page.choices(f"B{row}", _spellings(name))


def _column(name: str) -> look.Column:
    if name.endswith("date"):
        return look.Column(0, look.DATE, "left")
    return number(0, "left") if name in _NUMBERS else text(0)


def _spellings(name: str) -> list[str]:
    """The setting's words, and those with a hyphen also without it."""
    words = [word.value for word in CHOICES[name]]
    return [*words, *(word.replace("-", " ") for word in words if "-" in word)]
