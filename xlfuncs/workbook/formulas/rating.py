"""The rules of rating, from the core's constants. Articles are those of the Handbook, B.02."""

from xlfuncs.rating import first, k, rules
from xlfuncs.rating.logistic import SCALE
from xlfuncs.rating.performance import LEVELS
from xlfuncs.rating.tables import MAX_DP
from xlfuncs.values.dates import serial
from xlfuncs.workbook.formulas.notation import Rule, cases, quoted

#: The age that stands for any adult's.
ADULT = 99
_IMAGINARY = len(first.IMAGINARY_OPPONENTS)

# fmt: off
# ROUND(100*(11.5/20),0) is 57 in Calc and 58 in IronCalc, so these divide whole numbers.
_ROUNDING = (
    Rule("half_up(top, bottom)", "A quotient to the nearest whole number, .5 up.", """
        INT((ROUND(2*[top],8)+[bottom]) / (2*[bottom]))"""),
    Rule("rounded(rating)", "A rating to the nearest whole number, .5 up.", "INT([rating]+0.5)"),
    Rule("new_rating(rating, change)", "The rating after a change, .5 away from zero (8.3.4).", """
        [rating] + SIGN([change]) * INT(ROUND(ABS([change]),9)+0.5)"""),
)
_PERFORMANCE = (
    Rule("average(sum, games, is_logistic)", "The opponents' average, which FIDE rounds.", """
        IF([is_logistic], [sum]/[games], half_up([sum], [games]))"""),
    Rule("gap(score, games, is_logistic)", "How far above the opponents a score is (8.1.1).", f"""
        IF(NOT([is_logistic]), INDEX([fide.dp], half_up(100*[score], [games])+1),
        IF([score]<=0, -{MAX_DP},
        IF([score]>=[games], {MAX_DP},
        MAX(-{MAX_DP}, MIN({MAX_DP}, {SCALE}*LOG10([score]/([games]-[score])))))))"""),
    Rule("performance(average, score, games, is_logistic)", "A performance (B.01 1.4.8).", """
        IF([is_logistic], [average], rounded([average])) + gap([score], [games], [is_logistic])"""),
    Rule("gap_needed(target, average, is_logistic)", "The gap that a target asks for.", """
        ROUND([target] - IF([is_logistic], [average], rounded([average])), 9)"""),
    Rule("percent_needed(gap, is_logistic)", "The lowest score in percent that has this gap.", """
        IF([is_logistic], logistic_percent([gap]), SUMPRODUCT(([fide.dp]<[gap])*1))"""),
    Rule("exact_score_needed(gap, games, is_logistic)", "The score for a gap within reach.", f"""
        IF([gap]<=-{MAX_DP}, 0, [games]*percent_needed([gap], [is_logistic])/100)"""),
    Rule("score_needed(gap, games, is_logistic)",
        "That score in half points. FIDE rounds one up from half a percent below.", f"""
        IF([gap]<=-{MAX_DP}, 0,
        ROUNDUP(ROUND([games]*(2*percent_needed([gap], [is_logistic])-IF([is_logistic],0,1))/100,
                      10), 0) / 2)"""),
    Rule("level(performance)", "The highest title whose level a performance reaches.",
        cases((f"[performance]>={least}", quoted(title)) for title, least in LEVELS.items())),
)
_CHANGE = (
    Rule("spares_top_players(day, is_standard)", "Whether top players have no cap (8.3.1).", f"""
        AND([is_standard], [day]>={serial(rules.UNCAPPED_FROM)})"""),
    Rule("caps_one_lead(day, is_standard)", "Whether only a player's largest lead is capped.", f"""
        AND([is_standard],
            [day]>={serial(rules.ONE_GAME_FROM)}, [day]<={serial(rules.ONE_GAME_TO)})"""),
    Rule("skips_mismatches(day, is_standard)", "Whether a mismatch is not rated.", f"""
        AND(NOT([is_standard]), [day]>={serial(rules.MISMATCH_FROM)})"""),
    Rule("is_mismatch(rating, opponent)", "Whether a top player meets one far below.", f"""
        AND(ABS([rating]-[opponent])>={rules.MISMATCH_GAP},
            MAX([rating],[opponent])>{rules.MISMATCH_RATING})"""),
    Rule("counted_lead(rating, opponent, spares_top)", "The lead as it counts (8.3.1).", f"""
        IF(AND([spares_top], [rating]>={rules.UNCAPPED_RATING}), [rating]-[opponent],
        MAX(-{rules.GAP_CAP}, MIN({rules.GAP_CAP}, [rating]-[opponent])))"""),
    Rule("table_percent(lead)", "The expected score in percent (8.1.2).", """
        50 + SIGN([lead]) * (MATCH(ABS([lead]), [bands.gap_from], 1)-1)"""),
    Rule("logistic_percent(lead)", "The expected score in percent, by the logistic curve.", f"""
        100 / (1+POWER(10, -[lead]/{SCALE}))"""),
    Rule("expected_percent(rating, opponent, is_logistic)",
        "The expected score in one standard game, by the latest rules.", """
        IF([is_logistic], logistic_percent([rating]-[opponent]),
        table_percent(counted_lead(rounded([rating]), rounded([opponent]), TRUE)))"""),
    Rule("change(k, score, percent)", "The change for a score against its expectation (8.3.2).", """
        [k] * (100*[score]-[percent]) / 100"""),
    Rule("halves_for(points, k, percent)",
        "The score in half points at which the change is half a point short of these.", """
        ROUND(((100*[points]-50)/[k] + [percent]) / 50, 9)"""),
    Rule("score_for_change(points, k, percent)",
        "The lowest score whose change rounds to these whole points. A half goes away from zero.",
        """
        MAX(0, IF([points]>0, -INT(-halves_for([points], [k], [percent])),
               INT(halves_for([points], [k], [percent])) + 1)) / 2"""),
    Rule("points_to(target, rating)", "The whole change that takes a rating to a target.", """
        -INT(ROUND([rating]-[target], 9))"""),
    Rule("fide_k(peak, age, is_newcomer)", "K by rating, age and experience (8.3.3).", f"""
        IF([peak]>={k.TOP_RATING}, {k.K_TOP},
        IF(OR([is_newcomer], AND([age]<={k.JUNIOR_AGE}, [peak]<{k.JUNIOR_RATING})),
            {k.K_DEVELOPING},
        {k.K_USUAL}))"""),
    Rule("why_k(k, is_newcomer)", "The reason for that K.", f"""
        IF([k]={k.K_TOP}, "you have reached {k.TOP_RATING}",
        IF([k]={k.K_USUAL}, IF([event.born]="", "an adult's, as Me has no Born", "the usual K"),
        IF([is_newcomer], "under {k.ESTABLISHED_GAMES} rated games",
        "a junior under {k.JUNIOR_RATING}")))"""),
    Rule("k_or_usual(k, peak)", "The K that was given, or else an experienced adult's.", f"""
        IF([k]="", IF([peak]<{k.TOP_RATING}, {k.K_USUAL}, {k.K_TOP}), [k])"""),
    Rule("limited_k(k, games)", "K as lowered for many games in one period (8.3.3).", f"""
        IF([games]=0, [k], MIN([k], INT({k.PERIOD_LIMIT}/[games])))"""),
)
_FIRST_RATING = (
    Rule("first_performance(sum, score, games)", "With two draws against 1800 (8.2).", f"""
        performance(
            average([sum]+{sum(first.IMAGINARY_OPPONENTS)}, [games]+{_IMAGINARY}, FALSE),
            [score]+{_IMAGINARY / 2:g}, [games]+{_IMAGINARY}, FALSE)"""),
    Rule("first_rating(performance, score, games)", "What FIDE publishes of it, or 0.", f"""
        IF(OR([games]<{first.MIN_GAMES}, [score]=0, [performance]<{first.LOWEST_PUBLISHED}), 0,
        MIN([performance], {first.HIGHEST_FIRST}))"""),
)
# fmt: on
RULES = (*_ROUNDING, *_PERFORMANCE, *_CHANGE, *_FIRST_RATING)
