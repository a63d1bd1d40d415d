"""The working behind one player's row on Tournament."""

from xlfuncs.rating.k import ESTABLISHED_GAMES
from xlfuncs.rating.rules import LATEST_FROM
from xlfuncs.tournament.entries import (
    MAX_EXTRA_POINTS,
    MAX_LIMIT,
    MAX_NAME,
    MAX_NO,
    MAX_PRIOR_GAMES,
    History,
)
from xlfuncs.values.ratings import MAX_K, MAX_RATING, MIN_RATING
from xlfuncs.workbook.formulas.entries import (
    BORN,
    ERROR,
    WARNING,
    rating_reading,
    reading,
)
from xlfuncs.workbook.formulas.headings import entries
from xlfuncs.workbook.formulas.notation import Formula, is_one_of
from xlfuncs.workbook.formulas.rating import ADULT
from xlfuncs.workbook.layout import TOURNAMENT

#: No figure here depends on these, so they may even show an error.
_LABELS = ("club", "team")
_DETAILS = [f"[{name}_entry]" for name in TOURNAMENT.typed if name not in ("no", "name", *_LABELS)]

# fmt: off
_ENTRIES = (
    *entries(TOURNAMENT, TOURNAMENT.typed),
    Formula("is_listed", "1 if the row has a name.", f"""
        IF(OR([name_entry]="", [name_entry]={ERROR}, LEN([name_entry])>{MAX_NAME}), 0, 1)"""),
    Formula("name", "The name.", 'IF([is_listed]=1, [name_entry]&"", "")'),
    Formula("key", "The name as it is looked up.", 'IF([is_listed]=1, name_key([name]), "")'),
    Formula("first_of_name", "The place of the first player of this name.", """
        IF([is_listed]=1, MATCH([key], [players.key], 0), "")"""),
    Formula("same_name", "How many players have this name.", """
        IF([is_listed]=1, COUNTIF([players.first_of_name], [first_of_name]), 0)"""),
    *reading("no", "The number that was typed.", f"""
        IF([is_listed]=1, whole([#], 1, {MAX_NO}), "")""", "digits_in"),
    Formula("same_no", "How many players have this number.", """
        IF(ISNUMBER([no]), COUNTIF([players.no], [no]), 0)"""),
    Formula("lacks_no", "1 for a player with no number.", 'IF([no]="", [is_listed], 0)'),
    Formula("number", "The player's number: if none was typed, the next free one.", """
        IF([lacks_no]=0, [no],
        MAX([players.no]) + SUMIF([players.i], "<="&[i], [players.lacks_no]))"""),
    Formula("seat", "The place in the list by number.", """
        IF([is_listed]=1, COUNTIF([players.number], "<"&[number]) + 1, 0)"""),
    *(
        Formula(name, f"The {name}.", f"""
            IF(OR([{name}_entry]={ERROR}, [{name}_entry]=0), "", [{name}_entry]&"")""")
        for name in _LABELS
    ),
    *rating_reading("rating", "The player's rating.", "whole_rating([#])", "listed_entry"),
    *reading("k", "The player's own K.", "whole_k([#])"),
    *BORN,
    *reading("fide_id", "The FIDE ID.", """
        IF([fide_id_entry]="-", "", whole([#], 0, 10^12))""", "digits_in"),
    Formula("withdrawn", "1 for a player who has left.", "yes_or_no([withdrawn_entry], 0)"),
    *reading("extra_points", "The extra points, in hundredths.", f"""
        IF([#]="", 0, hundredths([#], -{MAX_EXTRA_POINTS}, {MAX_EXTRA_POINTS}))"""),
    Formula("has_stayed", "1 for a player who has not left.", "IF([withdrawn]=1, 0, [is_listed])"),
)
#: The columns that few events use.
_FURTHER = (
    *reading("limit", "The most that the player may win.", f"hundredths([#], 0, {MAX_LIMIT})"),
    *reading("prior_games", "The games before.", f"whole([#], 0, {MAX_PRIOR_GAMES})", "digits_in"),
    *rating_reading("floor", "The rating floor.", "whole_rating([#])", "listed_entry"),
    *rating_reading("start", "The starting rating.", "whole_rating([#])", "listed_entry"),
    *rating_reading("peak", "The highest rating so far.", "whole_rating([#])", "listed_entry"),
    Formula("further_fault", "What is wrong with these, if anything.", f"""
        IF([limit]="?", "Limit must be an amount",
        IF([prior_games]="?", "Prior games must be a whole number",
        IF([floor]="?", "Floor must be a rating",
        IF([start]="?", "Start must be a rating",
        IF([peak]="?", "Peak must be a rating",
        IF(NOT({is_one_of("[history_entry]", ["", *History])}),
            "History must be {", ".join(History)} or empty",
        ""))))))"""),
)
_K = (
    Formula("age", "The age in the year of the event. With no date, the least that it can be.", f"""
        IF(NOT(ISNUMBER([born])), {ADULT},
        IF(ISNUMBER([event.first_day]), YEAR([event.first_day]), {LATEST_FROM.year}) - [born])"""),
    Formula("highest", "The highest rating that is known.", "MAX(N([rating]), N([peak]))"),
    Formula("is_newcomer", "Whether few rated games are completed.", f"""
        IF(ISNUMBER([prior_games]), [prior_games]<{ESTABLISHED_GAMES}, FALSE)"""),
    Formula("k_by_rule", "FIDE's K.", "fide_k([highest], [age], [is_newcomer])"),
    Formula("needs_date", "1 if K goes by an age that is not known without the event's Date.", f"""
        IF(OR(ISNUMBER([event.first_day]), NOT(ISNUMBER([rating])), [k]<>"", [event.k]<>""), 0,
        IF([k_by_rule]=fide_k([highest], {ADULT}, [is_newcomer]), 0, 1))"""),
)
_CHECKS = (
    Formula("fault", "What is wrong with the row, if anything.", f"""
        IF([name_entry]="", IF({" & ".join(_DETAILS)} & [club] & [team]="", "", "Name is missing"),
        IF([is_listed]=0, "Name is an error, or over {MAX_NAME} characters",
        IF([no]="?", "No must be a whole number",
        IF([same_no]>1, "Another player has this No",
        IF(AND([same_name]>1, [lacks_no]=1), "This name is listed twice: give each a No",
        IF([rating]="?", "Rating must be whole, {MIN_RATING} to {MAX_RATING}",
        IF([k]="?", "K must be whole, 1 to {MAX_K}",
        IF([born]="?", "Born must be a year or a date",
        IF([fide_id]="?", "FIDE ID must be a number",
        IF([withdrawn]="?", "Withdrawn must be yes, no or empty",
        IF([extra_points]="?", "Extra points must be a number",
        IF(OR({", ".join(f"{entry}={ERROR}" for entry in _DETAILS)}), "A cell shows an error",
        [further_fault]))))))))))))"""),
    Formula("rounds_missed", "The sum of the finished rounds that an active player has no row in.",
        """
        IF(AND([has_stayed]=1, [event.warns_of_pairings]),
            [event.finished_rounds] - over_own_games([games.closed_round]),
        0)"""),
    Formula("check", "The error, or else what looks wrong but counts as it is.", f"""
        IF([fault]<>"", [fault],
        IF([rounds_missed]>0,
            IF(COUNTIFS([games.white.player], [i], [games.closed_round], ">0")
               + COUNTIFS([games.black.player], [i], [games.closed_round], ">0")
               = COUNTIF([games.closes_round], ">0")-1,
                "{WARNING}no game or bye in round " & [rounds_missed],
                "{WARNING}no game or bye in several rounds"),
        IF([same_name]>1, "{WARNING}same name as another: use No on Games",
        IF([needs_date]=1, "{WARNING}for K, type the Date on Settings",
        ""))))"""),
    Formula("lacks_formulas", "1 for a row that was inserted without its formulas.", """
        IF([is_listed]=1, IF(ISBLANK(INDEX([Tournament.change],[i]+1)), 1, 0), 0)"""),
    Formula("used_row", "The row on Tournament, if it has more than a No, or 0.", """
        IF([name_entry]&[fault]="", 0, [row])"""),
)
_SUMS = (
    Formula("is_shown", "1 if the player gets figures.", "IF([event.is_stopped], 0, [is_listed])"),
    Formula("games", "The games over the board.", """
        IF([is_shown]=1, COUNTIF([sides.played_by], [i]), "")"""),
    *(
        Formula(f"sum_{name}", f"The sum of {name} over those games.", f"""
            IF(N([games])>0, SUMIF([sides.played_by], [i], [sides.{name}]), 0)""")
        for name in ("opposition", "is_measured", "score", "is_rated")
    ),
    Formula("sum_expected", "The expected score in percent. Only the largest lead may be capped.",
        """
        IF([sum_is_rated]=0, 0,
        SUMIF([sides.played_by], [i], [sides.expected]) + IF([event.caps_one_lead],
            SUMIF([sides.played_by], [i], [sides.uncapped])
            - largest(([sides.played_by]=[i]) * [sides.uncapped]), 0))"""),
    Formula("rated_score", "The score in the games that change the rating.", """
        IF([sum_is_rated]=[sum_is_measured], [sum_score],
        SUMPRODUCT(([sides.played_by]=[i])*1, [sides.score], [sides.is_rated]))"""),
    Formula("left_early", "1 for one who left a round robin before half their games (GRC 6.6).", """
        IF(AND([is_shown]=1, [withdrawn]=1, [event.is_round_robin]),
            IF(2*[games] < [event.cycles]*([event.players]-1), 1, 0),
        0)"""),
    Formula("total", "The points, in hundredths.", """
        IF([is_shown]=1, SUMIF([sides.counted_for], [i], [sides.points]) + N([extra_points]),
        "")"""),
)
#: The columns that Tournament shows, under the names of its fields.
_FIGURES = (
    Formula("place", "The place by points alone. Early leavers come last.", """
        IF([is_shown]=0, "",
        1 + [left_early]*([event.players]-[event.leavers])
          + COUNTIFS([players.left_early], [left_early], [players.total], ">"&[total]))"""),
    Formula("points", "The points.", 'IF([is_shown]=1, [total]/100, "")'),
    Formula("rated_points", "The score behind the performance.", """
        IF([is_shown]=1, [sum_score], "")"""),
    Formula("rated_games", "The games behind the performance.", """
        IF([is_shown]=1, [sum_is_measured], "")"""),
    Formula("avg_opp", "The opponents' average rating.", """
        IF([sum_is_measured]=0, "",
        average([sum_opposition], [sum_is_measured], [event.is_logistic]))"""),
    Formula("performance", "The performance rating.", """
        IF([sum_is_measured]=0, "",
        performance([avg_opp], [sum_score], [sum_is_measured], [event.is_logistic]))"""),
    Formula("k_used", "The player's own K, or the event's, or FIDE's.", """
        IF(OR([is_shown]=0, NOT(ISNUMBER([rating])), [k]="?"), "",
        IF(ISNUMBER([k]), [k],
        IF(ISNUMBER([event.k]), [event.k],
        IF(OR([born]="?", [peak]="?", [prior_games]="?", [needs_date]=1), "",
        limited_k([k_by_rule], [sum_is_rated])))))"""),
    Formula("expected", "The expected score.", 'IF([sum_is_rated]=0, "", [sum_expected]/100)'),
    Formula("change", "The rating change, unrounded (B.02 8.3.2).", """
        IF(OR([sum_is_rated]=0, [k_used]=""), "",
        change([k_used], [rated_score], [sum_expected]))"""),
    Formula("new_rating", "The rating after the change.", """
        IF([k_used]<>"", new_rating([rating], N([change])),
        IF([is_shown]*[needs_date]*([sum_is_rated]=0)=1, [rating],
        ""))"""),
)
# fmt: on
FORMULAS = (*_ENTRIES, *_FURTHER, *_K, *_CHECKS, *_SUMS, *_FIGURES)
