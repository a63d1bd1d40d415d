"""The event's settings, found on the sheet Settings by their labels, and the rules they pick."""

from collections.abc import Sequence

from xlfuncs import limits
from xlfuncs.club.settings import LIST_SETTINGS
from xlfuncs.rating.rules import Method, TimeControl, Word
from xlfuncs.tournament.settings import MAX_POINTS, SETTINGS, Settings
from xlfuncs.values.dates import LATEST, serial
from xlfuncs.values.numbers import hundredths
from xlfuncs.values.ratings import MAX_K, MAX_RATING, MIN_RATING
from xlfuncs.workbook.formulas.entries import ERROR, bare, date_reading, rating_reading, reading
from xlfuncs.workbook.formulas.lookups import fixed
from xlfuncs.workbook.formulas.notation import Formula, HiddenTable, cases
from xlfuncs.workbook.layout import SETTING_ROWS

#: The settings that are one of a few words.
CHOICES = {name: field.choices for name, field in SETTINGS.items() if field.choices}

_DATES = ("date", "end_date")
_COUNTS = ("rounds", "apart_until", "team_scores")
_USUAL = Settings()
_POINTS = {name: str(hundredths(getattr(_USUAL, name))) for name in ("win", "draw", "loss")}
_POINTS["bye"] = "[win]"
#: What each setting must be, unless any text will do.
_DEMANDS = {
    **dict.fromkeys(_DATES, "must be a date, such as 2026-03-31"),
    **dict.fromkeys(_COUNTS, f"must be a whole number, up to {limits.ROUNDS}"),
    "tiebreaks": "must be codes such as BH/C1,SB, or none",
    "k": f"must be a whole number, 1 to {MAX_K}",
    "unrated": f"must be a rating, {MIN_RATING} to {MAX_RATING}",
    **{name: f"must be one of: {', '.join(words)}" for name, words in CHOICES.items()},
    **dict.fromkeys(_POINTS, f"must be 0 to {MAX_POINTS}, with two decimals at most"),
}
#: A rating list's settings may stand on the sheet too.
_KNOWN = SETTINGS | {name: field for name, field in LIST_SETTINGS.items() if name not in SETTINGS}


# fmt: off
def _choice(name: str, words: Sequence[Word]) -> list[Formula]:
    known = [(f'[{name}_word]="{bare(word)}"', f'"{word}"') for word in words]
    blank = (f'OR([{name}_entry]="", [{name}_entry]=0)', f'"{getattr(_USUAL, name) or ""}"')
    return [
        Formula(f"{name}_word", "The entry as it is compared.", f"bare([{name}_entry])"),
        Formula(name, f"The setting {SETTINGS[name].label}.", cases([blank, *known], '"?"')),
    ]


def _points(name: str, default: str) -> list[Formula]:
    return reading(name, f"The setting {SETTINGS[name].label}, in hundredths of a point.", f"""
        IF([#]="", {default}, hundredths([#], 0, {MAX_POINTS}))""")


def _count(name: str) -> list[Formula]:
    return reading(name, f"The setting {SETTINGS[name].label}. 0 is a blank.", f"""
        IF([#]=0, "", whole([#], 1, {limits.ROUNDS}))""")


def _date(name: str) -> list[Formula]:
    return [
        *date_reading(name),
        *reading(name, f"The setting {SETTINGS[name].label}, as a serial number.", f"""
            IF([#]=0, "", IF([#]="?", [{name}_spelled], serial_day([#])))"""),
    ]


def _complaint(name: str) -> Formula:
    label = SETTINGS[name].label
    wrong = [(f"[{name}_entry]={ERROR}", f'"{label} shows an error"')]
    if name in _DEMANDS:
        wrong.append((f'[{name}]="?"', f'"{label} {_DEMANDS[name]}"'))
    return Formula(f"{name}_fault", "What is wrong with this setting.", cases(wrong))


KNOWN = fixed("settings", "The settings that there are.",
    [{"label": f"{bare(field.label)}¦"} for field in _KNOWN.values()],
    [Formula("fault", "What is wrong with this one.", f"""
        IF([i]>{len(SETTINGS)}, "",
        CHOOSE([i], {", ".join(f"[event.{name}_fault]" for name in SETTINGS)}))""")])
ROWS = HiddenTable("setting_rows", "The rows of the sheet Settings.", rows=SETTING_ROWS, formulas=(
    Formula("entry", "The value in column B.", "entry(INDEX([Settings.values],[i]))"),
    Formula("label", "The label of a row that has a value.", """
        IF(OR([entry]="", [entry]="value"), "",
        IFERROR(bare(tidy(INDEX([Settings.labels],[i]))), "") & "¦")"""),
    Formula("fault", "What is wrong with the row, if anything.", """
        IF([label]="", "",
        IF(ISERROR(MATCH([label], [settings.label], 0)), "This label is not a setting",
        IF(MATCH([label], [setting_rows.label], 0)<[i], "This setting stands here twice",
        INDEX([settings.fault], MATCH([label], [settings.label], 0)))))"""),
))
CELLS = (
    *(
        Formula(f"{name}_entry", f"What was typed beside {field.label}.", f"""
            IFERROR(INDEX([setting_rows.entry],
                          MATCH("{bare(field.label)}¦", [setting_rows.label], 0)), "")""")
        for name, field in SETTINGS.items()
    ),
    *(formula for name in _DATES for formula in _date(name)),
    *(formula for name in _COUNTS for formula in _count(name)),
    *reading("k", "K for players with none of their own.", "whole_k([#])"),
    *rating_reading("unrated", "The stand-in rating for unrated opponents.", "whole_rating([#])",
        "listed_entry"),
    *(formula for name, words in CHOICES.items() for formula in _choice(name, words)),
    *(formula for name, default in _POINTS.items() for formula in _points(name, default)),
    *(_complaint(name) for name in SETTINGS),
    Formula("is_logistic", "Whether the logistic curve stands in for FIDE's tables.",
        f'[method]="{Method.LOGISTIC}"'),
    Formula("is_standard", "Whether the games are standard ones.",
        f'[time_control]="{TimeControl.STANDARD}"'),
    Formula("first_day", "The setting Date, or else the day of the earliest game.", """
        IF([date]<>"", [date], IF(COUNT([games.day])>0, MIN([games.day]), ""))"""),
    Formula("rules_day", "The day whose rules hold.",
        f"IF(ISNUMBER([first_day]), [first_day], {serial(LATEST)})"),
    Formula("spares_top_players", "Whether top players have no cap.",
        "spares_top_players([rules_day], [is_standard])"),
    Formula("caps_one_lead", "Whether only a player's largest lead is capped.",
        "caps_one_lead([rules_day], [is_standard])"),
    Formula("skips_mismatches", "Whether a mismatch is not rated.",
        "AND(NOT([is_logistic]), skips_mismatches([rules_day], [is_standard]))"),
)
# fmt: on
