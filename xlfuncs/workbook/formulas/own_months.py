"""The player's ratings month by month, as `club/own_rating.py` has them.

A period is one month at one time control. Its start depends on the periods before it, so a table of
periods that summed their games would depend on itself. The table `run` therefore has the games in
order of time, and each row hands the three ratings on to the row below. They move on a period's
last row. No rule has changed in the middle of a month, so each goes by the month's first day.
"""

from xlfuncs.rating import first
from xlfuncs.rating.k import ESTABLISHED_GAMES, PERIOD_LIMIT
from xlfuncs.rating.rules import GAP_CAP, LATEST_FROM, TimeControl
from xlfuncs.values.dates import serial
from xlfuncs.workbook.formulas.lookups import fixed
from xlfuncs.workbook.formulas.notation import Formula, HiddenTable, Link
from xlfuncs.workbook.formulas.own_games import PAST_ANY_DAY, PAST_ANY_ROW, SPEED_NUMBER
from xlfuncs.workbook.formulas.rating import ADULT
from xlfuncs.workbook.layout import LOG_ROWS, MONTH_ROWS

#: A curve has the latest so many months, each with a point for its start and one for its end.
CURVE_POINTS = 2 * 61
#: In an empty log each curve is one point, which cannot be seen. They give the axes their spans.
_NO_DAY, _NO_RATING = f"{serial(LATEST_FROM)} + 120*[speed]", "1000 + 300*[speed]"


# fmt: off
def _age(month: str) -> str:
    return f"IF(ISNUMBER([event.born]), INT(({month})/12) - [event.born], {ADULT})"


def _before(name: str) -> str:
    """What the row above hands on for this row's time control, or 0."""
    above = ", ".join(f"N([above.{speed}_{name}])" for speed in TimeControl)
    return f"CHOOSE([speed], {above})"


def _handed_on(name: str, value: str) -> list[Formula]:
    return [
        Formula(f"{speed}_{name}", f"The {name} that the next row gets.",
            f"IF([moves]={number}, {value}, N([above.{speed}_{name}]))")
        for speed, number in SPEED_NUMBER.items()
    ]


def _so_far(name: str, meaning: str, value: str) -> Formula:
    return Formula(name, meaning, f"IF([period]=[above.period], [above.{name}], 0) + {value}")


_GAME = (
    Formula("order", "The next in the log.", 'IF([i]>[event.rows], "", SMALL([log.order],[i]))'),
    Formula("game", "Its row in the log.", f"MOD(N([order]), {PAST_ANY_ROW})"),
    Formula("period", "One number for the month and speed.", f"INT(N([order])/{PAST_ANY_DAY})"),
    Formula("month", "The month.", "INT([period]/3)"),
    Formula("speed", "The time control, or 0 in a spare row.", """
        IF([period]=0, 0, MOD([period],3)+1)"""),
    Formula("is_last", "1 on a period's last row.", """
        IF([i]>=[event.rows], 1, IF([period]=[below.period], 0, 1))"""),
    Formula("opponent", "The opponent's rating, or 0.", """
        IF([speed]=0, 0, N(INDEX([log.opponent],[game])))"""),
    Formula("event", "The event, or 0. A period's games that name none go by its number.", """
        IF([opponent]=0, 0,
        IF(INDEX([log.event],[game])=0, [period], INDEX([log.event],[game])))"""),
    Formula("next_typed", "The first Rating in the period from here on, or 0.", """
        IF([speed]=0, 0,
        IF(INDEX([log.rating],[game])<>"", INDEX([log.rating],[game]),
        IF([is_last]=1, 0, [below.next_typed])))"""),
    Formula("typed", "The period's first Rating, or 0.", """
        IF([period]=[above.period], [above.typed], [next_typed])"""),
    Formula("played", "The time control, if a rated opponent was played, or 0.", """
        IF([opponent]=0, 0, IF(INDEX([log.score],[game])="", 0, [speed]))"""),
    Formula("score", "1, 0.5 or 0.", "IF([played]=0, 0, INDEX([log.score],[game]))"),
)
_START = (
    Formula("standard", "The standard rating on this month's list, or 0.", """
        IF(AND([speed]=1, [typed]>0), [typed],
        IF([month]=[above.month], [above.standard], N([above.standard_rating])))"""),
    Formula("start", "The rating in the period, or 0. A published one wins over ours.", f"""
        IF(OR([typed]>0, [speed]=0), [typed],
        IF({_before("rating")}=0, [standard],
        {_before("rating")}))"""),
    Formula("peak", "The highest rating that a period has started from.", f"""
        IF([speed]=0, 0,
        MAX({_before("peak")}, [start], IF([speed]=1, N([event.peak]), 0)))"""),
    Formula("experience", "The rated games before the period.", f"""
        IF([speed]=0, 0,
        IF({_before("peak")}
           + {_before("games")} > 0,
            {_before("games")},
        IF(AND([speed]=1, ISNUMBER([event.rated_games])), [event.rated_games],
        IF([typed]>0, {ESTABLISHED_GAMES}, 0))))"""),
    Formula("k_by_rule", "K, before it is lowered for many games.", f"""
        fide_k([peak], {_age("[month]")}, [experience]<{ESTABLISHED_GAMES})"""),
)
_CHANGE = (
    Formula("can_be_rated", "1 if the game would change the rating.", """
        IF([start]*[opponent]=0, 0,
        IF(is_mismatch([start], [opponent]),
            IF(skips_mismatches(first_day([month]), [speed]=1), 0, 1),
        1))"""),
    Formula("counts", "1 if it does, or counts towards a first rating.", """
        IF([played]=0, 0, IF([start]=0, 1, [can_be_rated]))"""),
    Formula("lead", "The lead as it counts. For a time, only an event's largest was capped.", f"""
        IF([can_be_rated]=0, 0,
        IF(ABS([start]-[opponent])<={GAP_CAP}, [start]-[opponent],
        IF(IF(AND([start]>[opponent], caps_one_lead(first_day([month]), [speed]=1)),
              COUNTIFS([log.month], [month], [log.speed], [speed],
                       [log.event], INDEX([log.event],[game]),
                       [log.strength], "<"&([opponent]*{PAST_ANY_ROW} + [game]))>0, FALSE),
            [start]-[opponent],
        counted_lead([start], [opponent], spares_top_players(first_day([month]), [speed]=1)))))"""),
    Formula("percent", "The expected score in percent.", "table_percent([lead])"),
    _so_far("games", "The period's games that count, so far.", "[counts]"),
    _so_far("points", "The score in them.", "[counts]*[score]"),
    _so_far("expected", "The expected score in them, in percent.", "[counts]*[percent]"),
)
_FIRST_RATING = (
    Formula("gathers_from", "Where the games start that may now make a first rating, or 0.", """
        IF([is_last]*[games]*([start]=0)=0, 0,
        IF([i]<INDEX([speeds.gathers_from],[speed]), 1, INDEX([speeds.gathers_from],[speed])))"""),
    *(
        Formula(f"gathered_{name}", meaning, f"""
            IF([gathers_from]=0, 0,
            {call}[run.played], [speed], [run.i], ">="&[gathers_from], [run.i], "<="&[i]))""")
        for name, meaning, call in (
            ("games", "How many those are.", "COUNTIFS("),
            ("sum", "The sum of their opponents' ratings.", "SUMIFS([run.opponent], "),
            ("score", "The score in them.", "SUMIFS([run.score], "),
        )
    ),
    Formula("gathered", "The rating that they work out to, or 0.", """
        IF([gathers_from]=0, 0,
        first_performance([gathered_sum], [gathered_score], [gathered_games]))"""),
)
_END = (
    Formula("moves", "The time control, where a period with a Rating or a game ends, or 0.", """
        IF([typed]+[games]>0, [is_last]*[speed], 0)"""),
    Formula("end", "The rating on the next list, or 0.", """
        IF([moves]=0, 0,
        IF([start]=0, first_rating([gathered], [gathered_score], [gathered_games]),
        MAX(1, new_rating([start],
                          change(limited_k([k_by_rule], [games]), [points], [expected])))))"""),
    *_handed_on("rating", "[end]"),
    *_handed_on("peak", "[peak]"),
    *_handed_on("games", "[experience]+[games]"),
    Formula("listed", "How many periods with a game have ended.", """
        N([above.listed]) + IF([games]>0, [is_last], 0)"""),
)
#: These look at the rows below. If a rating depended on them, there would be a circle.
_AFTERWARDS = (
    Formula("k", "The period's K.", """
        IF([is_last]=1, limited_k([k_by_rule], [games]), [below.k])"""),
    Formula("change", "The change from this game.", """
        IF([counts]*[start]=0, 0, change([k], [score], [percent]))"""),
)
RUN = (*_GAME, *_START, *_CHANGE, *_FIRST_RATING, *_END, *_AFTERWARDS)
RUN_LINKS = {"above": Link("run", lambda row: row - 1), "below": Link("run", lambda row: row + 1)}


def _of_the_period(name: str, meaning: str, text: str) -> Formula:
    """A column of My rating. In its text, `{k}` is that column of the period's last row."""
    columns = {formula.name: f"INDEX([run.{formula.name}],[last])" for formula in RUN}
    return Formula(name, meaning, f'IF([last]=0, "", {text.format_map(columns)})')


MONTHS = HiddenTable("months", "The rows of My rating.", rows=MONTH_ROWS, formulas=[
    Formula("last", "The period's last row, or 0.", f"""
        IF([i]>INDEX([run.listed],{LOG_ROWS}), 0, MATCH([i], [run.listed], 0))"""),
    _of_the_period("number", "The month, counted from the year 0.", "{month}"),
    _of_the_period("speed", "The time control's number.", "{speed}"),
    _of_the_period("start", "The rating in the month.", 'IF({start}=0, "", {start})'),
    _of_the_period("rating", "The rating on the next list.", 'IF({end}=0, "", {end})'),
    _of_the_period("why", "The reason for K, or how far a first rating is.", f"""
        IF([start]<>"",
            IF({{k}}<{{k_by_rule}}, "lowered, as K × games is at most {PERIOD_LIMIT}",
            why_k({{k}}, {{experience}}<{ESTABLISHED_GAMES})),
        IF([rating]<>"", "your first rating",
        IF({{gathered_games}}<{first.MIN_GAMES},
            "a first rating needs " & counted({first.MIN_GAMES}-{{gathered_games}}, "more game"),
        IF({{gathered_score}}=0, "a first rating needs half a point",
        "a first rating needs {first.LOWEST_PUBLISHED}: so far " & {{gathered}}))))"""),
    Formula("rated_speed", "The time control, if it has a rating, or 0.", """
        IF([rating]="", 0, [speed])"""),
    Formula("point", "One number for the first, second ... month of that curve, or 0.", f"""
        IF([rated_speed]=0, 0,
        [speed]*{PAST_ANY_ROW} + COUNTIFS([months.rated_speed], [speed], [months.i], "<="&[i]))"""),
])
#: The further columns that My rating shows.
OF_A_MONTH = (
    _of_the_period("month", "The month.", "spelled_month([number])"),
    _of_the_period("next_list", "That of the next list.", "spelled_month([number]+1)"),
    _of_the_period("time_control", "Its name.", "INDEX([speeds.name],[speed])"),
    _of_the_period("games", "The games that count.", "{games}"),
    _of_the_period("score", "The score in them.", "{points}"),
    _of_the_period("k", "K.", 'IF([start]="", "", {k})'),
    _of_the_period("change", "The change.", 'IF([start]="", "", [rating]-[start])'),
)


def _at_the_end(name: str) -> str:
    columns = ", ".join(f"INDEX([run.{speed}_{name}],{LOG_ROWS})" for speed in TimeControl)
    return f"CHOOSE([i], {columns})"


_NAMES = [{"name": speed.value} for speed in TimeControl]
SPEEDS = fixed("speeds", "The three time controls.", _NAMES, [
    Formula("first_event", "The event of the first game, or 0.", """
        IFERROR(INDEX([run.event], MATCH([i], [run.played], 0)), 0)"""),
    Formula("second_from", "The first game of another event, or a row past all.", f"""
        {PAST_ANY_ROW}
        - largest(([run.played]=[i]) * ([run.event]<>[first_event]) * ({PAST_ANY_ROW}-[run.i]))"""),
    Formula("gathers_from", "A first event with no points is left out (8.2.1).", """
        IF(SUMIFS([run.score], [run.played], [i], [run.i], "<"&[second_from])=0, [second_from],
        1)"""),
    Formula("latest", "The last row on My rating, or 0.", """
        largest(([months.speed]=[i]) * [months.i])"""),
    Formula("month", "The month whose list has the rating below.", """
        largest(([run.moves]=[i]) * ([run.month] + ([run.games]>0)))"""),
    Formula("end", "The latest rating, or 0.", _at_the_end("rating")),
    Formula("games", "The rated games by then.", _at_the_end("games")),
    Formula("rating", "That rating as it is shown.", 'IF([end]=0, "", [end])'),
    Formula("list", "That list.", 'IF([end]=0, "", spelled_month([month]))'),
    Formula("peak", "The highest rating.", f'IF([end]=0, "", MAX([end], {_at_the_end("peak")}))'),
    Formula("k", "K for the next games.", f"""
        IF([end]=0, "", fide_k([peak], {_age("[month]")}, [games]<{ESTABLISHED_GAMES}))"""),
    Formula("why", "The reason for it, or why there is no rating.", f"""
        IF([end]>0, why_k([k], [games]<{ESTABLISHED_GAMES}),
        IF([latest]=0, "no games yet",
        INDEX([months.why],[latest])))"""),
    Formula("points", "How many months its curve has.", "COUNTIF([months.rated_speed], [i])"),
])
_STEPS = range(CURVE_POINTS)
_MONTHS_OF_CURVE = "INDEX([speeds.points],[speed])"
CURVES = HiddenTable("curves", "The points of the chart. Spare ones lie on another point.",
    rows=len(TimeControl) * CURVE_POINTS,
    data={
        "speed": [number for number in SPEED_NUMBER.values() for _ in _STEPS],
        "nth": [step // 2 + 1 for _ in TimeControl for step in _STEPS],
        "is_second": [step % 2 for _ in TimeControl for step in _STEPS],
    },
    formulas=[
        Formula("row", "The month's row on My rating, or 0.", f"""
            IF({_MONTHS_OF_CURVE}=0, [event.last_rated],
            IF([nth]>{_MONTHS_OF_CURVE}, INDEX([speeds.latest],[speed]),
            MATCH([speed]*{PAST_ANY_ROW} + [nth] + MAX(0, {_MONTHS_OF_CURVE}-{CURVE_POINTS // 2}),
                  [months.point], 0)))"""),
        Formula("is_end", "1 for the next list, and 0 for the month's own.", f"""
            IF([nth]>{_MONTHS_OF_CURVE}, 1,
            IF(INDEX([months.start],[row])="", 1, [is_second]))"""),
        Formula("day", "The day of that list.", f"""
            IF([row]=0, {_NO_DAY}, first_day(INDEX([months.number],[row])+[is_end]))"""),
        Formula("rating", "The rating on it.", f"""
            IF([row]=0, {_NO_RATING},
            IF([is_end]=1, INDEX([months.rating],[row]), INDEX([months.start],[row])))"""),
    ])
CELLS = (
    Formula("last_rated", "The last row on My rating with a rating, or 0.", """
        largest(([months.rated_speed]>0) * [months.i])"""),
)
# fmt: on
