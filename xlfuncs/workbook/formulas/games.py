"""The working behind one row of Games, and behind each of its two sides."""

from xlfuncs import limits
from xlfuncs.rating.rules import GAP_CAP
from xlfuncs.tournament.settings import System
from xlfuncs.values.results import UNCLEAR, Outcome, Result
from xlfuncs.workbook.formulas.entries import WARNING, reading
from xlfuncs.workbook.formulas.headings import entries
from xlfuncs.workbook.formulas.lookups import NOBODY_WORDS, OUTCOME_ROW, RESULT_ROW
from xlfuncs.workbook.formulas.notation import Formula, is_one_of
from xlfuncs.workbook.layout import GAMES

#: Two numbers are made one by multiplying the first by something larger than any second.
PAST_ANY_BOARD = 5_000

# The working behind one row of Games: what is wrong with it, or what it means.
#
# Typing a result makes a spreadsheet work out again all that depends on any result. So the pairing
# is checked apart from the result, and whatever can do without the result does.

_BYE = OUTCOME_ROW[Outcome.BYE]
#: The arguments of COUNTIFS for a game whose result is empty, and so not postponed.
IS_AWAITED = f"[games.result], {RESULT_ROW[Result.PENDING]}"
#: What a cell of Next round shows once its formula is pasted into another sheet.
PASTED = "Paste only values"

# fmt: off
_PAIRING = (
    *entries(GAMES, GAMES.typed),
    *reading("round", "The round.", f"whole([#], 1, {limits.ROUNDS})", "digits_in"),
    Formula("rated", "0 for a game that earns points only.", "yes_or_no([rated_entry], 1)"),
    Formula("is_begun", "1 if the row holds more than a round and a result.", """
        IF([white_entry]&[black_entry]&[date_entry]&[rated_entry]="", 0, 1)"""),
    Formula("pairing_fault", "What is wrong with the row, apart from its result.", f"""
        IF([is_begun]=0, "",
        IF([white_entry]="{PASTED}",
            "Pasted as formulas: press Undo, and choose Paste Special, Values",
        IF([round]="", "Round is missing",
        IF([round]="?", "Round must be a whole number, 1 to {limits.ROUNDS}",
        IF(AND(ISNUMBER([event.rounds]), [round]>[event.rounds]),
            "Round is past Rounds on Settings",
        IF([white_entry]="", "White is missing",
        IF([white.listed]="?", "White is not in the player list: check the spelling",
        IF([black.listed]="?", "Black is not in the player list: check the spelling",
        IF([white.listed]="??", "White is in the player list twice: type the No",
        IF([black.listed]="??", "Black is in the player list twice: type the No",
        IF([white.listed]&[black.listed]="", "The row has no player",
        IF([white.listed]=[black.listed], "White and Black are the same player",
        IF([white.seats]>1, "White is in this round twice",
        IF([black.seats]>1, "Black is in this round twice",
        IF([rated]="?", "Rated must be yes, no or empty",
        "")))))))))))))))"""),
    Formula("used_row", "The row on Games, if it holds a game or a bye, or 0.", """
        IF([is_begun]=1, [row], 0)"""),
    Formula("names", "The players' names, if a number was typed for one.", """
        IF([white.by_no]+[black.by_no]=0, "",
        [white.name] & IF(OR([white.name]="", [black.name]=""), "", " v ") & [black.name])"""),
    Formula("paired_round", "The round of a sound pairing or bye, or 0.", """
        IF(AND([is_begun]=1, [pairing_fault]=""), [round], 0)"""),
    Formula("kind", "0 for two players, 1 if Black is empty, and then each word for nobody.", f"""
        IF([white.nobody]>0, 1 + {len(NOBODY_WORDS)} + [white.nobody],
        IF([black.listed]="", 1 + [black.nobody],
        0))"""),
    Formula("game_round", "The round of a pairing of two players, or 0.", """
        IF([kind]=0, [paired_round], 0)"""),
    Formula("first_of_round", "The first row of this round.", """
        IF([paired_round]=0, 0, MATCH([paired_round], [games.paired_round], 0))"""),
    Formula("order", "One number for the round and the board. Byes come last.", f"""
        IF([paired_round]=0, 0,
        [paired_round]*{PAST_ANY_BOARD} + IF([kind]=0,
            COUNTIFS([games.game_round], [round], [games.i], "<="&[i]),
            COUNTIF([games.game_round], [round])
            + COUNTIFS([games.paired_round], [round], [games.kind], ">0",
                       [games.i], "<="&[i])))"""),
    Formula("board", "The board, which a bye has not.", f"""
        IF([game_round]=0, "", MOD([order], {PAST_ANY_BOARD}))"""),
    Formula("stayers_meetings", "How often these two meet, if both have stayed, or 0.", """
        IF([game_round]=0, 0,
        [white.meetings] * INDEX([players.has_stayed],[white.player])
                         * INDEX([players.has_stayed],[black.player]))"""),
    Formula("day", "The game's date.", "typed_day([date_entry])"),
)
_RESULT = (
    Formula("result", "The result's number in the core's list.", f"""
        IF([result_entry]="", {RESULT_ROW[Result.PENDING]},
        IF(OR(ISNUMBER([result_entry]), {is_one_of("[result_entry]", UNCLEAR)}), "?",
        IFERROR(INDEX([spellings.result], MATCH(result_key([result_entry]), [spellings.key], 0)),
        "?")))"""),
    Formula("meaning", "The row in the table of meanings, which is 1 for no game.", f"""
        IF([paired_round]=0, 1,
        IF([result]="?", 1,
        1 + [kind]*{len(Result)} + [result]))"""),
    Formula("fault", "What is wrong with the row, if anything.", """
        IF([paired_round]=0,
            IF(AND([is_begun]=0, [result_entry]<>""), "White is missing", [pairing_fault]),
        IF(INDEX([meanings.is_known],[meaning])=1, "",
        IF(ISNUMBER([result_entry]), "Result became a date or a number: format as Text, retype",
        IF([result]="?", "Result is not known: pick one from the list",
        IF([kind]=0, "A bye has no opponent: leave Black empty",
        "Black is missing. For a bye, pick it as the result")))))"""),
    Formula("finished_round", "The round, if the game was played or forfeited, or 0.", """
        IF([meaning]=1, 0, INDEX([meanings.is_finished],[meaning]) * [round])"""),
    Formula("has_leaver", "1 if one of the players left a round robin early.", """
        IF([event.leavers]=0, 0,
        MAX(IF([white.player]=0, 0, INDEX([players.left_early],[white.player])),
            IF([black.player]=0, 0, INDEX([players.left_early],[black.player]))))"""),
    Formula("pending_round", "The round, if the game is still to be played, or 0.", """
        IF([meaning]=1, 0, INDEX([meanings.is_pending],[meaning]) * (1-[has_leaver]) * [round])"""),
    Formula("closes_round", "The round, on the first row of a round that is finished, or 0.", f"""
        IF([first_of_round]<>[i], 0,
        IF(AND(COUNTIF([games.finished_round],[round])>0,
               COUNTIFS([games.pending_round], [round], {IS_AWAITED})=0),
            [round],
        0))"""),
    Formula("closed_round", "The round, if all its games are finished, or 0.", """
        IF([paired_round]=0, 0, INDEX([games.closes_round],[first_of_round]))"""),
    Formula("check", "The error, or else what looks wrong but counts as it is.", f"""
        IF(OR([meaning]=1, [fault]<>""), [fault],
        IF(AND([day]="?", [event.date]=""),
            "{WARNING}this is not read as a date: fill in Date on Settings",
        IF(NOT([event.warns_of_pairings]), "",
        IF([white.meetings]>1,
            IF(COUNTIFS([sides.pair], [white.pair], [sides.played_by], [white.player],
                        [sides.round], "<"&[round])>0, "{WARNING}these two have played before", ""),
        IF(OR([white.outcome]={_BYE}, [black.outcome]={_BYE}),
            IF(COUNTIFS([sides.player], [white.player]+[black.player], [sides.round], "<"&[round],
                        [sides.outcome], {_BYE})>0,
                "{WARNING}this player has had the bye before", ""),
        "")))))"""),
)
FORMULAS = (*_PAIRING, *_RESULT)


def named(game: str) -> str:
    """The game in this row of the table, in words."""
    return f"""INDEX([sides.name],{game}) & " v " & INDEX([sides.name],{game}+ROWS([games.i]))
            & " in round " & INDEX([games.round],{game})"""


#: What the games show about the event.
CELLS = (
    Formula("players", "How many players are listed.", "SUM([players.is_listed])"),
    Formula("stayers", "How many of them have not left.", "SUM([players.has_stayed])"),
    Formula("entered", "The last round with a game or a bye.", "MAX([games.paired_round])"),
    Formula("most_meetings", "How often two players meet at most.", "MAX([sides.meetings])"),
    Formula("stayers_meet", "How often stayers meet at most.", "MAX([games.stayers_meetings])"),
    Formula("is_round_robin", "Whether System says so, or all who stayed meet equally often.", f"""
        IF([system]<>"", [system]="{System.ROUND_ROBIN}",
        AND([stayers_meet]>0,
            2*COUNTIF([games.stayers_meetings], ">0") = [stayers_meet]*[stayers]*([stayers]-1),
            MAX(N([rounds]), [entered]) >= [stayers_meet]*([players]-1)))"""),
    Formula("cycles", "How often each two are to meet, in a round robin.", """
        MAX(1, [most_meetings], INT(N([rounds]) / MAX(1, [players]-1+MOD([players],2))))"""),
    Formula("leavers", "How many left a round robin early.", "SUM([players.left_early])"),
    Formula("reached", "The last round with a finished game.", "MAX([games.finished_round])"),
    Formula("pending", "How many games have no result.", 'COUNTIF([games.pending_round], ">0")'),
    Formula("first_pending", "The first of them in the earliest round that has one, or 0.", """
        IF([pending]=0, 0,
        MATCH(LARGE([games.pending_round], [pending]), [games.pending_round], 0))"""),
    Formula("waiting_for", "A sentence that names it.", f"""
        IF([pending]=0, "",
        "Waiting for " & {named("[first_pending]")}
        & IF([pending]=1, ".", " and " & ([pending]-1) & " more."))"""),
    Formula("waiting", "How many byes stand in rounds that have not begun.", """
        COUNTIFS([games.kind], ">0", [games.paired_round], ">"&[reached])"""),
    Formula("finished_rounds", "The sum of the finished rounds.", "SUM([games.closes_round])"),
    Formula("warns_of_pairings", "Whether this is a Swiss with no errors.", """
        AND(NOT([is_round_robin]), [faults]=0)"""),
)
# fmt: on


# Each game from each player's side: first all the rows of Games for White, then for Black.

#: Times this, a round or a player leaves room for a player in the same number.
ROOM = 50_000
_NOTHING = OUTCOME_ROW[None]

# fmt: off
_WHO = (
    Formula("entry", "What was typed for this side.", """
        IF([is_white]=1, [game.white_entry], [game.black_entry])"""),
    Formula("key", "The entry as it is looked up.", 'IF([entry]="", "", name_key([entry]))'),
    Formula("by_name", "The place in the list of a player of this name, or 0.", """
        IF([entry]="", 0, IFERROR(MATCH([key], [players.key], 0), 0))"""),
    Formula("by_no", "The player with that No. In text, a name comes first.", """
        IF(OR([entry]="", AND([by_name]>0, ISTEXT([entry]))), 0,
        IFERROR(MATCH(VALUE([entry]&"E0"), [players.no], 0), 0))"""),
    Formula("nobody", "Which word for nobody this is, or 0.", """
        IF(OR([entry]="", [by_name]>0), 0, IFERROR(MATCH([key], [nobody.key], 0), 0))"""),
    Formula("listed", 'The place in the list: "?" if there is none, "??" if there are two.', """
        IF([by_no]>0, IF(INDEX([players.same_no],[by_no])>1, "??", [by_no]),
        IF([by_name]>0, IF(INDEX([players.same_name],[by_name])>1, "??", [by_name]),
        IF(OR([entry]="", [nobody]>0), "",
        "?")))"""),
    Formula("name", "That player's name.", """
        IF(ISNUMBER([listed]), INDEX([players.name],[listed]), "")"""),
    Formula("seat", "One number for this player in this round.", f"""
        IF(AND(ISNUMBER([game.round]), ISNUMBER([listed])), [game.round]*{ROOM} + [listed], 0)"""),
    Formula("seats", "How many rows have this player in this round.", """
        IF([seat]=0, 0, COUNTIF([sides.seat], [seat]))"""),
    Formula("round", "The round of a sound pairing, or 0.", "[game.paired_round]"),
    Formula("player", "The player of a sound pairing, or 0.", "IF([round]=0, 0, N([listed]))"),
    Formula("pair", "One number for this player against this opponent, or 0.", f"""
        IF([player]*[other.player]=0, 0, [player]*{ROOM} + [other.player])"""),
    Formula("meetings", "How often the two are paired.", """
        IF([pair]=0, 0, COUNTIF([sides.pair], [pair]))"""),
)
_RATINGS = (
    Formula("rating", "The player's rating, in a game that may be rated.", """
        IF(AND([pair]>0, [game.rated]=1), INDEX([players.rating],[player]), "-")"""),
    Formula("opposition", "The opponent's rating or its stand-in, or 0.", """
        IF([other.rating]="", N([event.unrated]), N([other.rating]))"""),
    Formula("is_measured", "1 if the game would count towards the performance.", """
        IF([opposition]>0, 1, 0)"""),
    Formula("is_rated", "1 if it would change the player's rating.", """
        IF(AND(ISNUMBER([rating]), ISNUMBER([other.rating])),
            IF(AND([event.skips_mismatches], is_mismatch([rating], [other.rating])), 0, 1),
        0)"""),
    Formula("expected", "The expected score in percent.", """
        IF([is_rated]=0, 0,
        IF([event.is_logistic], logistic_percent([rating]-[opposition]),
        table_percent(counted_lead([rating], [opposition], [event.spares_top_players]))))"""),
    Formula("uncapped", "What that would be more with no cap, where only one lead has it.", f"""
        IF(AND([is_rated]=1, [event.caps_one_lead], NOT([event.is_logistic])),
            IF([rating]-[opposition]>{GAP_CAP}, table_percent([rating]-[opposition])-[expected], 0),
        0)"""),
)
_RESULTS = (
    Formula("outcome", "The row in the table of outcomes.", f"""
        IF([player]=0, {_NOTHING},
        IF([is_white]=1, INDEX([meanings.white],[game.meaning]),
        INDEX([meanings.black],[game.meaning])))"""),
    Formula("played_by", "The player, if the game was played over the board, or 0.", """
        IF([player]=0, 0, INDEX([outcomes.is_played],[outcome]) * [player])"""),
    Formula("counted_for", "The player, if the round counts in the standings, or 0.", """
        IF([player]=0, 0,
        IF(OR([round]>[event.reached], [game.has_leaver]=1), 0,
        INDEX([outcomes.is_settled],[outcome]) * [player]))"""),
    Formula("points", "The points earned, in hundredths.", """
        IF([counted_for]=0, 0, INDEX([outcomes.points],[outcome]))"""),
    Formula("score", "1, 0.5 or 0 towards the performance.", """
        IF([is_measured]=0, 0, INDEX([outcomes.score],[outcome]))"""),
)
# fmt: on
SIDES = (*_WHO, *_RATINGS, *_RESULTS)
