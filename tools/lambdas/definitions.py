"""Each function: how its arguments are read, and the rule that answers from those readings."""

from collections.abc import Mapping
from typing import NamedTuple

from tools.lambdas.arguments import BLANK, METHODS
from xlfuncs.functions.arguments import MAX_GAMES
from xlfuncs.functions.lists import Measure
from xlfuncs.rating.k import ESTABLISHED_GAMES
from xlfuncs.rating.performance import LINEAR_GAP
from xlfuncs.rating.tables import MAX_DP
from xlfuncs.workbook.formulas.notation import Rule
from xlfuncs.workbook.formulas.rating import ADULT


class Definition(NamedTuple):
    #: The rule that reads each argument, or each cell of a list, by the argument's name.
    readers: Mapping[str, str]
    #: The answer, from readings that have no fault. For totals, no needed one is blank either.
    text: str


#: The reader of an argument that the definitions do not name.
USUAL_READERS = {
    **dict.fromkeys(("rating", "avg_opponent", "target", "peak"), "read_rating"),
    **dict.fromkeys(("games", "period_games"), "read_games"),
    "score": "read_score",
    "k": "read_k",
    "method": "read_method",
    "exact": "read_yes",
    "fraction": "read_fraction",
    "performance": "read_performance",
    "rated_games": "read_rated_games",
    "age": "read_age",
    "opponents": "read_opponent",
    "results": "read_result",
    "as_of": "read_day",
    "time_control": "read_speed",
}
#: A search halves its step this many times, which spans every rating.
_HALVINGS = 13

# fmt: off
RULES = (
    Rule("perfect(opponents, counts, score)",
        "The lowest rating whose expected score, with no cap, reaches the score (C.07 10.3).", f"""
        1 + REDUCE(rounded(MIN([opponents] + (1-[counts])*10^6)) - {MAX_DP} - 1,
            SEQUENCE({_HALVINGS}), LAMBDA([low], [step],
                LET([next], [low] + 2^({_HALVINGS}-[step]),
                    [percents], MAP([opponents], LAMBDA([n], table_percent([next]-rounded([n])))),
                    IF(SUM([counts]*[percents]) < 100*[score], [next], [low]))))"""),
)
DEFINITIONS = {
    "PERFRATING": Definition({}, """
        IF([score]>[games], #NUM!,
        IF([games]=0, NA(),
        performance([avg_opponent], [score], [games], [method])))"""),
    "REQUIREDSCORE": Definition({}, f"""
        LET([gap], gap_needed([target], [avg_opponent], [method]),
            IF(OR([games]=0, [gap]>{MAX_DP}), NA(),
            IF([exact], exact_score_needed([gap], [games], [method]),
            score_needed([gap], [games], [method]))))"""),
    "RATINGDELTA": Definition({}, """
        IF([score]>[games], #NUM!,
        IF([games]=0, NA(),
        change(k_or_usual([k], [rating]), [score],
               [games] * expected_percent([rating], [avg_opponent], [method]))))"""),
    "EXPECTEDSCORE": Definition({}, """
        or_else([games], 1) * expected_percent([rating], [avg_opponent], [method]) / 100"""),
    "RATINGGAP": Definition({}, "gap([fraction], 1, [method])"),
    "PERFLEVEL": Definition({}, "level([performance])"),
    "KFACTOR": Definition({}, f"""
        limited_k(
            fide_k(MAX([rating], or_else([peak], 0)), or_else([age], {ADULT}),
                   IF([rated_games]="", FALSE, [rated_games]<{ESTABLISHED_GAMES})),
            or_else([period_games], 0))"""),
    # The functions of lists also have [counts], which is 1 for each game that counts, and their
    # number [games], their [score] and the [sum] of their opponents' ratings.
    "GAMESPERF": Definition({"method": "read_measure"}, f"""
        IF([method]={METHODS[Measure.PERFECT]}, perfect([opponents], [counts], [score]),
        IF([method]={METHODS[Measure.LINEAR]}, ([sum] + {LINEAR_GAP}*(2*[score]-[games])) / [games],
        performance(average([sum], [games], [method]), [score], [games], [method])))"""),
    # Where only the largest lead at each rating is capped, it is the game highest in [order].
    "GAMESDELTA": Definition({"rating": "read_player", "k": "read_listed_k"}, f"""
        LET([own], [rating] + 0*[counts],
            [is_standard], [time_control]=0,
            [order], [counts] * (1 - rounded([opponents])/10^4 - SEQUENCE(size([own]))/10^11),
            [peaks], SCAN(0, [own]*([opponents]>{BLANK}), LAMBDA([e], [n], MAX([e], [n]))),
            [changes], MAP([own], [opponents], [results], [order], [peaks], [k] + 0*[counts],
                LAMBDA([me], [them], [points], [place], [peak], [factor],
                LET([high], rounded([me]), [low], rounded([them]),
                    IF(OR([me]<0, [place]=0,
                          AND([method]=0, skips_mismatches([as_of], [is_standard]),
                              is_mismatch([high], [low]))), "",
                    change(k_or_usual(or_else([factor], ""), [peak]), [points],
                        IF([method], logistic_percent([me]-[them]),
                        table_percent(
                            IF(AND(caps_one_lead([as_of], [is_standard]), [high]>[low],
                                   MAX(([own]=[me])*[order])>[place]), [high]-[low],
                            counted_lead([high], [low],
                                         spares_top_players([as_of], [is_standard])))))))))),
            IF(SUM([counts]*([own]={BLANK}))>0, #VALUE!,
            IF(REDUCE(0, [changes], LAMBDA([e], [n], [e]+ISNUMBER([n])))=0, NA(),
            SUM([changes]))))"""),
    "GAMESAVERAGE": Definition({}, "average([sum], [games], FALSE)"),
    "FIRSTRATING": Definition({}, """
        LET([first], first_rating(first_performance([sum], [score], [games]), [score], [games]),
            IF([first]=0, NA(), [first]))"""),
    "RATINGSCORE": Definition({}, f"""
        LET([percents], MAP([opponents], LAMBDA([n], expected_percent([rating], [n], FALSE))),
            [needed], score_for_change(points_to([target], [rating]), k_or_usual([k], [rating]),
                                       SUM([counts]*[percents])),
            IF([games]>{MAX_GAMES}, #NUM!, IF([needed]>[games], NA(), [needed])))"""),
}
# fmt: on
