"""The working of Insights: the games at one time control, in groups, and the best wins."""

from xlfuncs.workbook.formulas.lookups import fixed
from xlfuncs.workbook.formulas.notation import Formula, HiddenTable
from xlfuncs.workbook.formulas.own_games import PAST_ANY_ROW, speed_in
from xlfuncs.workbook.layout import EVENT_ROWS, LOG_ROWS

_NEAR, _FAR = 50, 200
_STRENGTHS = (
    f"{_FAR} or more below you",
    f"{_NEAR} to {_FAR - 1} below you",
    f"less than {_NEAR} apart",
    f"{_NEAR} to {_FAR - 1} above you",
    f"{_FAR} or more above you",
)
_BEST_WINS = 5

# fmt: off
CELLS = (
    Formula("speed_word", "What was typed on Insights.", "bare(entry([Insights.speed]))"),
    Formula("speed", "The time control that is shown there.", speed_in("[speed_word]")),
    Formula("events", "How many events it has.", f"INDEX([run.events],{LOG_ROWS})"),
    Formula("insights_note", "What there is to say of the sheet.", f"""
        IF([speed]="?", "Type standard, rapid or blitz.",
        IF([events]>{EVENT_ROWS}, "Only the latest {EVENT_ROWS} events are listed.",
        ""))"""),
)
#: Further columns of the games in order of time. Each group is 0 for a game that does not count.
RUN = (
    Formula("colour_group", "The colour.", """
        IF([counts]*[speed]=[event.speed], INDEX([log.colour],[game]), 0)"""),
    Formula("strength_group", "How strong the opponent is, beside the player.", f"""
        IF([colour_group]*[start]=0, 0,
        3 + SIGN([opponent]-[start])
            * ((ABS([opponent]-[start])>={_NEAR}) + (ABS([opponent]-[start])>={_FAR})))"""),
    Formula("event_group", "The event.", "[counts] * [event]"),
    Formula("events", "How many events at that time control have begun.", """
        N([above.events])
        + IF(AND([speed]=[event.speed], [event]>0, [event]<>[above.event]),
            IF(MATCH([event],[run.event],0)=[i], 1, 0), 0)"""),
)
#: A further column of the log.
WIN = Formula("win_order", "Puts the wins at that time control in order, or 0.", """
    IF(AND([speed]=[event.speed], [score]=1, [event.stop_note]=""), [strength], 0)""")


def _figures(column: str) -> list[Formula]:
    """The figures of the games that have `[group]` in this column."""

    def total(name: str) -> str:
        return f"SUMIF([run.{column}], [group], [run.{name}])"

    def of_games(name: str, meaning: str, text: str) -> Formula:
        return Formula(name, meaning, f'IF(N([games])=0, "", {text})')

    return [
        Formula("games", "The games that count.", f"""
            IF([label]="", "", COUNTIF([run.{column}], [group]))"""),
        of_games("score", "The score in them.", total("score")),
        of_games("share", "That as a share of the games.", "half_up(100*[score], [games])/100"),
        of_games("sum", "The sum of the opponents' ratings.", total("opponent")),
        of_games("average", "Their average.", "average([sum], [games], FALSE)"),
        of_games("performance", "The performance.",
            "performance([average], [score], [games], FALSE)"),
        of_games("change", "The rating change, unrounded.", f"ROUND({total('change')}, 2)"),
    ]


def _of_the_row(name: str) -> str:
    return f"INDEX([log.{name}],[game])"


TABLES = [
    fixed("colours", "All the games, and those with each colour.", [
        {"label": "All", "group": ">0"},
        {"label": "White", "group": 1},
        {"label": "Black", "group": 2},
    ], _figures("colour_group")),
    fixed("strengths", "The games by the opponents' strength.",
        [{"label": label, "group": group} for group, label in enumerate(_STRENGTHS, 1)],
        _figures("strength_group")),
    HiddenTable("events", "The events, the latest first.", rows=EVENT_ROWS, formulas=[
        Formula("group", "The event's first row in the log, or its period, or 0.", """
            IF([i]>[event.events], 0,
            INDEX([run.event], MATCH([event.events]+1-[i], [run.events], 0)))"""),
        Formula("label", "Its name, or else its month.", f"""
            IF([group]=0, "",
            IF([group]<={LOG_ROWS}, INDEX([log.event_entry],[group]) & "",
            "Games of " & spelled_month(INT([group]/3))))"""),
        *_figures("event_group"),
    ]),
    HiddenTable("wins", "The best wins.", rows=_BEST_WINS, formulas=[
        Formula("game", "The row in the log, or 0.", f"""
            MOD(LARGE([log.win_order],[i]), {PAST_ANY_ROW})"""),
        *(
            Formula(name, "From that row.", f'IF([game]=0, "", {_of_the_row(column)})')
            for name, column in (("name", "name_entry"), ("opponent", "opponent"), ("day", "day"),
                                 ("event", "event_entry"))
        ),
    ]),
]
# fmt: on
