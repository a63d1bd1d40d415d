"""Settings: a label, a value and a hint on each row."""

from xlfuncs import look
from xlfuncs.club.settings import LIST_SETTINGS
from xlfuncs.figures.tiebreak_inputs import USUAL_TIEBREAKS
from xlfuncs.tournament.model import Tournament, source_of
from xlfuncs.tournament.settings import SETTINGS, System
from xlfuncs.writers.template.formulas.event.settings import CHOICES
from xlfuncs.writers.template.sheets.page import Page, number, text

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
#: A setting that has no hint here comes last, with the help of its flag.
_FURTHER = {
    "first_colour": "The top player's colour in round 1. If it is empty, as played, or white.",
    "seeding": "What orders the players for pairing: rating, or no for the column No.",
    "sharing": "How players on equal points share prizes: equal, hort, pool or tiebreak.",
    "city": "Where the event is played.",
    "arbiter": "The chief arbiter.",
    "end_date": "The last day.",
    "clock": "The time on the clock, such as 90+30.",
}
_NUMBERS = ("rounds", "k", "win", "draw", "loss", "bye", "unrated", "start", "floor")


def write(page: Page, event: Tournament) -> None:
    sheet, styles = page.sheet, page.styles
    page.widths([18, look.fitting([event.event or ""], 34), 88])
    sheet.write_string("A1", "Settings", styles.title)
    page.hint("A2:B2", "Every setting may stay as it is.")
    page.status("C2")
    sheet.set_row(1, 32)
    of_a_list = source_of(event).list_settings
    described = _USUAL | _OTHERS | _FURTHER
    unlisted = {name: field.help for name, field in SETTINGS.items() if name not in described}
    sections = {
        "Most events": _USUAL,
        "Seldom changed": _OTHERS,
        "For pairing, prizes and the rating officer": _FURTHER | unlisted,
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
