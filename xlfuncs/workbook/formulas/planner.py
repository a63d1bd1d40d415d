"""The working of Planner. Only the chance and the norm's checklist need the add-in.

The norm is judged for the whole event. The rounds that are not paired yet go to the add-in as
games against grandmasters of new federations, at the average given. The checklist then takes
those supposed titles and federations out of what was found.
"""

from itertools import product
from statistics import NormalDist
from string import ascii_uppercase

from xlfuncs.rating.k import ESTABLISHED_GAMES
from xlfuncs.rating.norms.checks import MOST_ROUNDS, USUAL_GAMES, Check, EventType
from xlfuncs.rating.planning import CONFIDENCE
from xlfuncs.rating.tables import MAX_DP
from xlfuncs.workbook.formulas.entries import rating_reading, reading
from xlfuncs.workbook.formulas.notation import AddinTable, Formula, HiddenTable, is_one_of
from xlfuncs.workbook.formulas.own_games import OWN_RESULT, PENDING
from xlfuncs.workbook.formulas.rating import ADULT
from xlfuncs.workbook.formulas.status import APP
from xlfuncs.workbook.formulas.totals import A_K, A_RATING, OUT_OF_REACH, RATINGS
from xlfuncs.workbook.layout import PLANNER_INPUTS, PLANNER_ROWS

#: The header, the verdict, and the checks of a double round robin.
CHECKLIST_ROWS = 12
#: The columns of its fields, after the four that are shown.
_KEY, _NEED, _LAST_ROUND = 5, 6, 7
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
_NEW_FEDERATIONS = ["ZZ" + "".join(letters) for letters in product(ascii_uppercase, repeat=2)]

# fmt: off
_GAMES = HiddenTable("plan", "The rows of Planner.", rows=PLANNER_ROWS, formulas=[
    *(
        Formula(f"{name}_entry", "What was typed.", f"entry_in([Planner.{name}], [i])")
        for name in ("rating", "title", "fed", "result")
    ),
    *rating_reading("rating", "The opponent's rating.", """
        IF([rating_entry]="bye", "", any_rating([#]))""", "listed_entry"),
    *OWN_RESULT,
    Formula("fault", "What is wrong with the row, if anything.", f"""
        IF([rating]="?", "Rating must be {RATINGS}", [result_fault])"""),
    Formula("used_round", "The round, if anything was typed in it, or 0.", """
        IF([rating_entry]&[title_entry]&[fed_entry]&[result_entry]="", 0, [i])"""),
    Formula("played", "The opponent's rating, in a rated game that was played.", """
        IF([fault]<>"", "", IF(INDEX([outcomes.is_played],[result])=1, [rating], ""))"""),
    Formula("to_come", "The opponent's rating, in a game to come.", f"""
        IF(AND([fault]="", [result]={PENDING}), [rating], "")"""),
    Formula("points", "The score.", """
        IF([fault]<>"", "?", IF([played]="", "", INDEX([outcomes.score],[result])))"""),
    Formula("percent", "The expected score in percent, in either kind of game.", """
        IF(OR([played]&[to_come]="", [planner.k_given]=""), "",
        expected_percent([planner.rating], [rating], FALSE))"""),
    Formula("change", "The rating change from this game.", """
        IF(OR([played]="", [percent]=""), "", change([planner.k_used], [points], [percent]))"""),
])
_FOR_THE_ADDIN = HiddenTable(
    "rounds", "The listed rounds and then the unpaired ones, for the add-in.",
    rows=2 * PLANNER_ROWS, data={"new_federation": _NEW_FEDERATIONS[: 2 * PLANNER_ROWS]}, formulas=[
        Formula("is_listed", "Whether the round is listed.", "[i]<=[planner.listed]"),
        Formula("is_supposed", "Whether the norm counts on it.", """
            AND(NOT([is_listed]), [i]<=[planner.listed]+[planner.supposed])"""),
        Formula("to_come", "The opponent's rating, in a game to come.", """
            IF([is_listed], INDEX([plan.to_come],[i]),
            IF([i]<=[planner.listed]+N([planner.more]), [planner.unpaired_rating],
            ""))"""),
        *(
            Formula(name, f"The {name}, for the norm.", f"""
                IF([is_listed], INDEX([plan.{name}_entry],[i]),
                IF([is_supposed], {supposed},
                ""))""")
            for name, supposed in (
                ("rating", "[planner.supposed_rating]"),
                ("title", '"GM"'),
                ("fed", "[new_federation]"),
                ("result", '""'),
            )
        ),
    ],
)
_INPUTS = (
    *(
        Formula(f"{name}_entry", "What was typed.", f"entry([Planner.your_{name}])")
        for name in PLANNER_INPUTS
    ),
    *rating_reading("rating", "The player's rating, or else the log's latest standard one.", """
        IF(any_rating([#])="", INDEX([speeds.rating],1), any_rating([#]))""", "rating_entry"),
    *reading("k", "The player's K.", "any_k([#])"),
    *rating_reading("target", "The performance to reach.", "any_rating([#])", "rating_entry"),
    *rating_reading("target_rating", "The rating to reach.", "any_rating([#])", "rating_entry"),
    *reading("more", "The games that are not paired yet.", f"whole([#], 0, {PLANNER_ROWS})"),
    *rating_reading("their_average", "Their average rating.", "any_rating([#])", "rating_entry"),
    Formula("input_fault", "What is wrong with these, if anything.", f"""
        IF([rating]="?", "Your rating must be {RATINGS}.",
        IF([k]="?", "{A_K}.",
        IF(OR([target]="?", [target_rating]="?"), "A target {A_RATING}.",
        IF(AND([k]="", [event.my_fault]<>""), [event.my_fault] & ".",
        IF([more]="?", "More games must be a whole number, up to {PLANNER_ROWS}.",
        IF([their_average]="?", "Their average {A_RATING}.",
        ""))))))"""),
    Formula("fault", "The first thing that is wrong on the sheet.", """
        IF(texts_in([plan.fault])=0, [input_fault],
        "Round " & first_text([plan.fault]) & ": "
        & INDEX([plan.fault], first_text([plan.fault])) & ".")"""),
    Formula("is_newcomer", "Whether the log, or else Me, has few rated games.", f"""
        IF(INDEX([speeds.end],1)>0, INDEX([speeds.games],1)<{ESTABLISHED_GAMES},
        IF(ISNUMBER([event.rated_games]), [event.rated_games]<{ESTABLISHED_GAMES}, FALSE))"""),
    Formula("k_given", "The K that was typed, or else FIDE's for this year.", f"""
        IF(OR([input_fault]<>"", [rating]=""), "",
        IF([k]<>"", [k],
        fide_k(MAX([rating], N([event.peak]), N(INDEX([speeds.peak],1))),
               IF([event.born]="", {ADULT}, YEAR(TODAY())-[event.born]), [is_newcomer])))"""),
    Formula("k_used", "The K that counts, which is lowered for very many games.", """
        IF([k_given]="", "", limited_k([k_given], COUNT([plan.played])))"""),
)
_SO_FAR = (
    Formula("games", "The rated games so far.", 'IF([fault]="", COUNT([plan.played]), "")'),
    Formula("points", "The score in them.", 'IF([fault]="", SUM([plan.points]), "")'),
    Formula("average", "The opponents' average rating.", """
        IF(N([games])=0, "", average(SUM([plan.played]), [games], FALSE))"""),
    Formula("performance", "The performance rating.", """
        IF(N([games])=0, "", performance([average], [points], [games], FALSE))"""),
    *(
        Formula(f"{end}_score", "One end of Wilson's interval for the score.", f"""
            IF(N([games])=0, "",
            [games] * ([points] + {_Z**2 / 2} {sign} {_Z}
                       * SQRT([points]*([games]-[points])/[games] + {_Z**2 / 4}))
            / ([games] + {_Z**2}))""")
        for end, sign in (("low", "-"), ("high", "+"))
    ),
    Formula("strength", "The range in which the player's strength is likely to lie.", """
        IF(N([games])=0, "",
        rounded(performance([average], [low_score], [games], TRUE)) & " to "
        & rounded(performance([average], [high_score], [games], TRUE)))"""),
    Formula("change", "The rating change.", """
        IF(OR(N([games])=0, [rating]=""), "", SUM([plan.change]))"""),
    Formula("k_shown", "The K behind it.", 'IF([change]="", "", [k_used])'),
    Formula("new_rating", "The rating after it.", """
        IF([change]="", "", new_rating([rating], [change]))"""),
)
_TARGET = (
    Formula("listed", "The last round with anything typed.", "MAX([plan.used_round])"),
    Formula("known", "The rated opponents that are listed.",
        "COUNT([plan.played], [plan.to_come])"),
    Formula("unpaired_rating", "The rating taken for an opponent who is not known yet.", """
        IF(ISNUMBER([their_average]), [their_average],
        IF([known]=0, "",
        SUM([plan.played], [plan.to_come]) / [known]))"""),
    Formula("all_games", "The rated games of the whole event.", """
        IF([unpaired_rating]="", 0, [known] + N([more]))"""),
    Formula("gap", "The gap that the target asks for over them.", """
        IF(OR([fault]<>"", [target]="", [all_games]=0), "",
        gap_needed([target], average(
            SUM([plan.played], [plan.to_come]) + N([more])*[unpaired_rating], [all_games], FALSE),
            FALSE))"""),
    Formula("lacking", "The points that are still lacking for it.", """
        IF([gap]="", "", MAX(0, score_needed([gap], [all_games], FALSE) - [points]))"""),
    Formula("needed", "The points needed, if they can be made.", f"""
        IF([gap]="", "",
        IF(OR([gap]>{MAX_DP}, [lacking]>[all_games]-[games]), "{OUT_OF_REACH}",
        [lacking]))"""),
    Formula("all_percent", "The expected score in percent, over the whole event.", """
        IF(OR([fault]<>"", [k_given]="", [all_games]=0), "",
        SUM([plan.percent]) + N([more])*expected_percent([rating], [unpaired_rating], FALSE))"""),
    Formula("score_for_rating", "The score that ends on the target rating.", """
        IF(OR([all_percent]="", [target_rating]=""), "",
        score_for_change(points_to([target_rating], [rating]), limited_k([k_given], [all_games]),
                         [all_percent]))"""),
    Formula("needed_for_rating", "The points that it lacks, if they can be made.", f"""
        IF([score_for_rating]="", "",
        IF([score_for_rating]-[points]>[all_games]-[games], "{OUT_OF_REACH}",
        MAX(0, [score_for_rating]-[points])))"""),
    Formula("chance_call", "The add-in's chance of making them.", """
        IF(N([needed])*N([rating])>0, TARGETCHANCE([rating], [rounds.to_come], [needed]), "")"""),
    Formula("chance", "The chance, as far as it is known.", f"""
        IF([needed]="", "",
        IF([needed]="{OUT_OF_REACH}", 0,
        IF([needed]=0, 1,
        IFERROR([chance_call], [event.opened]))))"""),
)
_NORM = (
    Formula("least_rounds", "The rounds that such an event needs for a norm (B.01 1.4.1).", f"""
        IF(LEFT([event_type_entry],4)="{EventType.TEAM}", 7,
        IF(LEFT([event_type_entry],3)="{EventType.CUP}", 8,
        {USUAL_GAMES}))"""),
    Formula("supposed", "The unpaired rounds that the norm counts on.", f"""
        IF([unpaired_rating]="", 0,
        MIN({MOST_ROUNDS}-[listed],
            MAX(N([more]), [least_rounds]-COUNTIF([plan.used_round], ">0"))))"""),
    Formula("supposed_rating", "Their rating.", "rounded(N([unpaired_rating]))"),
    Formula("wants_norm", "Whether there is enough to ask the add-in.", """
        AND([fault]="", [title_entry]<>"", [fed_entry]<>"", [listed]+[supposed]>0)"""),
    Formula("has_checklist", "Whether it has answered.", f"""
        AND([wants_norm], addin_text([addin.norm], 2, {_KEY})="{Check.NORM}")"""),
    Formula("need", "What the norm still needs, if it is within reach.", f"""
        IF([has_checklist], addin_text([addin.norm], 2, {_NEED}), "")"""),
    Formula("supposed_used", "How many of the unpaired rounds are among the norm's.", f"""
        IF([has_checklist], MAX(0, INDEX([addin.norm],2,{_LAST_ROUND}) - [listed]), 0)"""),
    Formula("if_unpaired", "What the verdict supposes.", """
        IF([supposed_used]=0, "",
        ", if " & [supposed_used] & " not yet paired average " & [supposed_rating]
        & IF(AND([need]<>"", SUM([checks.awaits_opponents])>0),
            " and bring the titles or federations that are lacking below", ""))"""),
    Formula("headline", "The verdict, or why there is none.", f"""
        IF(NOT(OR([event.has_addin], [has_checklist], ISNUMBER([chance_call]))),
            "The chance and the norm checklist need the add-in: see the sheet Start. "
            & "With nothing to install, {APP} checks the norms of a whole event.",
        IF([fault]<>"", "",
        IF(NOT([wants_norm]), "For a norm, type the title sought, your federation and a game.",
        IF(NOT([has_checklist]), "Check the titles, the federations and the event type.",
        IF(addin_text([addin.norm], 2, 4)="yes",
            upper([title_entry]) & " norm made, in " & INDEX([addin.norm],2,3),
        IF([need]<>"", upper([title_entry]) & " norm within reach: " & [need] & [if_unpaired],
        "No " & upper([title_entry]) & " norm from these games" & [if_unpaired]))
        & ". Only the chief arbiter can certify a norm."))))"""),
)
_CHECKS = HiddenTable("checks", "The rows of the checklist.", rows=CHECKLIST_ROWS, formulas=[
    Formula("check", "What is checked.", """
        IF([planner.has_checklist], addin_text([addin.norm], [i], 1), "")"""),
    Formula("needed", "What is needed.", """
        IF([check]="", "",
        IF([i]=2, upper([planner.title_entry]),
        addin_value([addin.norm], [i], 2)))"""),
    Formula("key", "The add-in's fixed word for it.", f"addin_text([addin.norm], [i], {_KEY})"),
    Formula("counts_opponents", "Whether the supposed opponents add to what was found.",
        is_one_of("[key]", (Check.OTHER_FEDERATIONS, Check.TITLED, Check.PEERS))),
    Formula("found", "What was found among the known opponents.", """
        IF([check]="", "",
        IF([counts_opponents], MAX(0, INDEX([addin.norm],[i],3)-[planner.supposed_used]),
        addin_value([addin.norm], [i], 3)))"""),
    Formula("verdict", "The add-in's yes or no.", "addin_text([addin.norm], [i], 4)"),
    Formula("awaits_opponents", "1 if it is met only with the supposed opponents.", """
        IF([counts_opponents],
            IF(AND([verdict]="yes", [found]<N([needed])), 1, 0),
        0)"""),
    Formula("met", "Whether it is met. Only what rules the norm out is a no.", f"""
        IF([check]="", "",
        IF([awaits_opponents]=1, "not yet",
        IF([verdict]<>"no", [verdict],
        IF([planner.need]<>"", "not yet",
        IF(AND([key]="{Check.GAMES}", COUNT([plan.to_come])+[planner.supposed]>0), "not yet",
        "no")))))"""),
])
NORM_CALL = AddinTable("norm", "The add-in's checklist.", """
    IF([planner.wants_norm], TITLENORM([planner.title_entry], [planner.fed_entry],
        [rounds.rating], [rounds.title], [rounds.fed], [rounds.result],
        [planner.event_type_entry], TRUE), "")""", CHECKLIST_ROWS, _LAST_ROUND)
# fmt: on
TABLES = [
    HiddenTable("planner", "The figures of Planner.", [*_INPUTS, *_SO_FAR, *_TARGET, *_NORM]),
    _GAMES,
    _FOR_THE_ADDIN,
    _CHECKS,
]
