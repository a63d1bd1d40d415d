"""The tie-breaks that need no add-in, and the ranks. Articles are those of the Handbook, C.07.

A rank is 1 plus the players above, so those who are level share one. Each tie-break in turn parts
the players of each rank. Direct encounter needs the ranks before it, so there are two chains of
ranks, one before it and one after: in a single chain, a formula would refer to itself.
"""

from xlfuncs.figures.ranking import USUAL_TIEBREAKS
from xlfuncs.tiebreaks import codes
from xlfuncs.tiebreaks.definition import EDITION_2023, EDITION_2026, Needs
from xlfuncs.tiebreaks.own import POINTS
from xlfuncs.tournament.settings import System
from xlfuncs.values.dates import serial
from xlfuncs.values.results import Outcome
from xlfuncs.workbook.formulas.entries import substituted
from xlfuncs.workbook.formulas.lookups import OUTCOME_ROW, fixed
from xlfuncs.workbook.formulas.notation import Formula, HiddenTable, cases, is_one_of

# Reading the setting Tiebreaks: whether the core takes it, and how far the sheet can follow it.

#: The tie-breaks that ordinary formulas work out, and each one's column in the table of players.
OWN = {"BH": "bh", "BH/C1": "bh_cut", "SB": "sb", "WIN": "wins", "PS": "ps", "DE": "de_place"}
#: Those that count the opponents' scores, which older rules did in another way.
_BY_OPPONENTS = ("BH", "BH/C1", "SB")
_WORDS = 32

_SEPARATORS = ((" /", "/"), ("/ ", "/"), (",", " "), (";", " "), ("–", "-"))
_SLASHES = (("-", "/"), ("/C/", "/C"), ("/M/", "/M"), ("/L/", "/L"), ("/L+", "/L"))
#: A modifier's number, of one or two digits, becomes @.
_NUMBERS = (
    *((digit, "#") for digit in "123456789"),
    *(("L0", "L#"), ("##", "@"), ("#0", "@"), ("#", "@")),
)
_KNOWN = {
    name: codes.code(name).tiebreak for name in (*codes.TIEBREAKS, *codes.OLD_CODES, POINTS.code)
}
_LETTERS = sorted({letter for known in _KNOWN.values() for letter in known.takes})


def _without_modifiers(text: str) -> str:
    """The text without one of each modifier that the code takes."""
    for letter in _LETTERS:
        shape = f"/{letter}@" if letter in "CML" else f"/{letter}"
        times = f'IF(ISNUMBER(FIND("{letter}", [modifiers])), 1, 99)'
        text = f'SUBSTITUTE({text},\n            "{shape}", "", {times})'
    return text


TIEBREAK_CODES = fixed(
    "codes",
    "The core's tie-breaks.",
    [
        {
            "code": spelling,
            "name": tiebreak.name,
            "modifiers": f"/{tiebreak.takes}",
            "needs_swiss": int(Needs.SWISS in tiebreak.needs),
        }
        for spelling, tiebreak in _KNOWN.items()
    ],
)

# fmt: off
TIEBREAK_WORDS = HiddenTable("listed", "The codes in the list of tie-breaks.", rows=_WORDS,
    formulas=(
    Formula("typed", "The code as it was typed.", "word([event.tiebreak_words], [i])"),
    Formula("word", "The code with a slash before each modifier.", f"""
        IF(OR([event.tiebreak_words]="{codes.NONE}",
              AND([typed]="PTS", word([event.tiebreak_words], 1)="PTS")), "",
        {substituted("[typed]", _SLASHES)})"""),
    Formula("name", "The code without its modifiers.", 'LEFT([word], FIND("/", [word]&"/")-1)'),
    Formula("code", "Its row in the table of codes, or 0.", """
        IF([name]="", 0, SUMPRODUCT(([codes.code]=[name]) * [codes.i]))"""),
    Formula("modifiers", "The letters of the modifiers that it takes.", """
        IF([code]=0, "", INDEX([codes.modifiers],[code]))"""),
    Formula("shape", "The modifiers that it was given.", f"""
        {substituted("MID([word], LEN([name])+1, 99)", _NUMBERS)}"""),
    Formula("is_wrong", "1 if the core would refuse it.", f"""
        IF([word]="", 0,
        IF(OR([code]=0, AND(ISNUMBER(FIND("C",[shape])), ISNUMBER(FIND("M",[shape])))), 1,
        IF({_without_modifiers("[shape]")}="", 0, 1)))"""),
    Formula("is_used", "1 unless FIDE's rules keep it out of a round robin (C.07 8).", """
        IF([code]=0, 0,
        IF(AND([event.is_round_robin], [event.is_2026_edition]),
            1-INDEX([codes.needs_swiss],[code]),
        1))"""),
    Formula("slot", "Its place among those that are used, or 0.", """
        IF([is_used]=0, 0, SUMIF([listed.i], "<="&[i], [listed.is_used]))"""),
    Formula("needs_addin", "1 if ordinary formulas do not work it out.", f"""
        IF([is_used]=0, 0,
        IF(NOT({is_one_of("[word]", OWN)}), 1,
        IF(MATCH([word], [listed.word], 0)<[i], 1,
        IF(AND([event.rules_day]<{serial(EDITION_2023)}, NOT([event.is_round_robin]),
               {is_one_of("[word]", _BY_OPPONENTS)}), 1,
        0))))"""),
))
LIST_CELLS = (
    Formula("is_2026_edition", "Whether the tie-break rules of 2026 hold.",
        f"[rules_day]>={serial(EDITION_2026)}"),
    Formula("tiebreak_words", "The list of tie-breaks, with a space between the codes.", f"""
        TRIM({substituted('upper([tiebreak_list])', _SEPARATORS)})"""),
    Formula("tiebreak_list", "The list that was typed, or the usual one.", f"""
        IF([tiebreaks_entry]<>"", [tiebreaks_entry],
        IF([is_round_robin], "{USUAL_TIEBREAKS[System.ROUND_ROBIN]}",
        "{USUAL_TIEBREAKS[System.SWISS]}"))"""),
    Formula("tiebreaks", 'The setting Tiebreaks, or "?".', """
        IF(SUM([listed.is_wrong])>0, "?", [tiebreak_words])"""),
    Formula("points_come_first", "Whether the list does not put the points later.", """
        COUNTIF([listed.word], "PTS")=0"""),
    Formula("rare_code", "The first code that needs the add-in.", """
        IFERROR(INDEX([listed.typed], MATCH(1,[listed.needs_addin],0)), "")"""),
    Formula("own_slots", "How many tie-breaks come before it.", """
        IFERROR(INDEX([listed.slot], MATCH(1,[listed.needs_addin],0))-1, MAX([listed.slot]))"""),
    *(
        Formula(f"code_{slot}", "The tie-break in this place, if the sheet works it out.", f"""
            IF([own_slots]<{slot}, "", INDEX([listed.word], MATCH({slot},[listed.slot],0)))""")
        for slot in range(1, len(OWN) + 1)
    ),
    *(
        Formula(f"slot_of_{column}", f"The place of {code} among those, or 0.", cases(
            ((f'[code_{slot}]="{code}"', str(slot)) for slot in range(1, len(OWN) + 1)), "0"))
        for code, column in OWN.items()
    ),
)
# fmt: on


# Direct encounter (C.07 6).
#
# One pass parts each group of level players by their games among themselves. Every smaller group
# that it leaves starts afresh in the next pass. The sheet has a fixed number of passes: if the last
# one still leaves a new group, the order is not settled, and the add-in takes over.

_PASSES = range(1, 5)
_LAST = _PASSES[-1]

# fmt: off
DIRECT_GAMES = (
    Formula("level_1",
        "The game's weight, if the two are level. Two who met again get the average (6.1.2).", """
        IF([game_round]=0, 0,
        IF([event.slot_of_de_place]
           * IF([event.is_round_robin], [white.counted_for], [white.played_by])=0, 0,
        IF(INDEX([players.group_1],[white.player])<>INDEX([players.group_1],[black.player]), 0,
        IF([white.meetings]=1, 1,
        IF([event.is_round_robin],
            1/COUNTIFS([sides.pair], [white.pair], [sides.counted_for], [white.player]),
        1/COUNTIFS([sides.pair], [white.pair], [sides.played_by], [white.player]))))))"""),
    *(
        Formula(f"level_{n}", f"That weight, if they are level before pass {n}.", f"""
            IF([level_{n - 1}]=0, 0,
            IF(INDEX([players.group_{n}],[white.player])=INDEX([players.group_{n}],[black.player]),
                [level_1],
            0))""")
        for n in _PASSES[1:]
    ),
)
DIRECT_CELLS = (
    Formula("de_is_settled", "Whether another pass could change nothing.",
        "SUM([players.de_is_open])=0"),
)


def _one_pass(n: int, after: str) -> list[Formula]:
    same_group = f"[players.group_{n}], [group_{n}]"
    return [
        Formula(f"size_{n}", "How many players are in the group.", f"""
            IF([is_ranked]*[event.slot_of_de_place]=0, 1, COUNTIF({same_group}))"""),
        Formula(f"points_{n}", "The points against them, in millionths.", f"""
            IF([size_{n}]=1, 0,
            ROUND(10000*SUMPRODUCT([games.level_{n}],
                ([games.white.player]=[i]) * [games.white.points]
                + ([games.black.player]=[i]) * [games.black.points]), 0))"""),
        Formula(f"unmet_{n}", "How many of them the player has not met, in a Swiss.", f"""
            IF(OR([size_{n}]=1, [event.is_round_robin]), 0,
            [size_{n}] - 1 - ROUND(over_own_games([games.level_{n}]), 0))"""),
        Formula(f"best_{n}", "The points with a win against each of those.", f"""
            [points_{n}] + [unmet_{n}]*N([event.win])*10000"""),
        Formula(f"is_caught_{n}", "1 if one who is not above could catch up (6.3).", f"""
            IF([size_{n}]=1, 0,
            IF(COUNTIFS({same_group}, [players.points_{n}], "<="&[points_{n}],
                        [players.best_{n}], ">="&[points_{n}])>1, 1,
            0))"""),
        Formula(f"is_placed_{n}", "1 if all have met (6.2), or none this high is caught.", f"""
            IF([size_{n}]=1, 1,
            IF(SUMIF({same_group}, [players.unmet_{n}])=0, 1,
            IF(COUNTIFS({same_group}, [players.points_{n}], ">="&[points_{n}],
                        [players.is_caught_{n}], 1)=0, 1,
            0)))"""),
        Formula(after, f"The rank after pass {n}.", f"""
            IF([size_{n}]=1, [group_{n}],
            IF([is_placed_{n}]=1,
                [group_{n}] + COUNTIFS({same_group}, [players.points_{n}], ">"&[points_{n}]),
            [group_{n}] + SUMIF({same_group}, [players.is_placed_{n}])))"""),
    ]


def _direct_players(before: str, after: str) -> list[Formula]:
    """The steps from the column of ranks `before` to the column `after`."""
    ranks = {n: f"group_{n + 1}" for n in _PASSES} | {_LAST: after}
    return [
        Formula("group_1", "The rank before direct encounter.", f"[{before}]"),
        *(formula for n, rank in ranks.items() for formula in _one_pass(n, rank)),
        Formula("de_size", "How many are still level with the player.", f"""
            IF([size_{_LAST}]=1, 1, COUNTIF([players.{after}], [{after}]))"""),
        Formula("de_is_open", "1 in a group that the last pass made.", f"""
            IF(AND([de_size]>1, [de_size]<[size_{_LAST}]), 1, 0)"""),
        Formula("de_place", "The place within the first group, if that was parted.", f"""
            IF(OR([de_size]=[size_1], [de_is_open]=1), "", [{after}]-[group_1]+1)"""),
    ]
# fmt: on


SLOTS = range(1, len(OWN) + 1)
#: More than any score in hundredths.
_LARGE = 10**8
#: Times this, a player leaves room in the same number for any value below. The largest value of a
#: player's sides is then at a known place among all those numbers. That is quick to find.
_PER_PLAYER = 10 * _LARGE


def _largest_own(column: str) -> str:
    return f"IF([rows]=0, 0, LARGE([sides.{column}], [first_of_sides]) - [i]*{_PER_PLAYER})"


# fmt: off
CELLS = (
    Formula("counts_opponents", "Whether a tie-break needs the opponents' scores.", """
        AND([faults]=0, [slot_of_bh]+[slot_of_bh_cut]+[slot_of_sb]>0)"""),
    Formula("all_drawn", "The score of a player who drew every round.", "N([draw])*[reached]"),
)
SIDES = (
    Formula("attended_round", "The round, unless the player chose not to play it (16.1.2).", f"""
        IF([player]=0, 0,
        [player]*{_PER_PLAYER} + IF([round]>[event.reached], 0,
            (1-INDEX([outcomes.is_voluntary],[outcome])) * [round]))"""),
    Formula("opponents_score", "The score of the opponent, or of the dummy (15.2, 16.4).", """
        IF([counted_for]=0, 0,
        IF(NOT([event.counts_opponents]), 0,
        IF(OR([played_by]>0, [event.is_round_robin]),
            IF([pair]=0, 0, INDEX([players.adjusted],[other.player])),
        IF(NOT([event.is_2026_edition]), INDEX([players.total],[player]),
        MIN(INDEX([players.total],[player]),
            IF([pair]=0, [event.all_drawn], INDEX([players.adjusted],[other.player])))))))"""),
    Formula("cut_order", "Highest for the round to cut: a voluntary one, then the lowest (16.5).",
        f"""
        IF([player]=0, 0,
        [player]*{_PER_PLAYER} + IF([counted_for]=0, 0,
            IF([event.is_round_robin], IF([pair]=0, 0, {_LARGE} - [opponents_score]),
            (1+INDEX([outcomes.is_voluntary],[outcome]))*{_LARGE} - [opponents_score])))"""),
)
_VALUES = (
    Formula("rows", "How many rows of Games have the player.", """
        IF([is_listed]=0, 0, COUNTIF([sides.player], [i]))"""),
    Formula("first_of_sides", "1 plus the rows of the players further down.", """
        SUMIF([players.i], ">"&[i], [players.rows]) + 1"""),
    Formula("is_ranked", "1 for a player whom the tie-breaks rank.", """
        IF([event.faults]=0, [is_listed]-[left_early], 0)"""),
    Formula("absences", "The rounds of a Swiss with no row, which are zero byes (16.1.1).", """
        IF(OR([is_ranked]=0, [event.is_round_robin]), 0,
        [event.reached] - IF([event.reached]=[event.entered], [rows],
            COUNTIFS([sides.player], [i], [sides.round], "<="&[event.reached])))"""),
    Formula("last_attended", "The last round that the player did not choose to miss.", f"""
        IF(OR([is_ranked]=0, [event.is_round_robin], NOT([event.counts_opponents])),
            [event.reached],
        {_largest_own("attended_round")})"""),
    Formula("adjusted", "The score for others' tie-breaks: zero byes after that are draws (16.3).",
        f"""
        N([total]) + IF([last_attended]=[event.reached], 0,
            [event.draw] * ([event.reached] - [last_attended]
                - COUNTIFS([sides.counted_for], [i], [sides.round], ">"&[last_attended],
                           [sides.outcome], "<>{OUTCOME_ROW[Outcome.ZERO_BYE]}")))"""),
    Formula("dummy", "The score of the dummy in a round with no row (16.4).", """
        IF([event.is_2026_edition], MIN(N([total]), [event.all_drawn]), N([total]))"""),
    Formula("bh", "Buchholz, in hundredths (8.1).", """
        IF([is_ranked]*([event.slot_of_bh]+[event.slot_of_bh_cut])=0, 0,
        SUMIF([sides.counted_for], [i], [sides.opponents_score]) + [absences]*[dummy])"""),
    Formula("cut_order", "The order of the round that is cut, or 0 if there is none.", f"""
        IF([is_ranked]*[event.slot_of_bh_cut]=0, 0,
        MAX(IF([absences]>0, 2*{_LARGE}-[dummy], 0),
            {_largest_own("cut_order")}))"""),
    Formula("bh_cut", "Buchholz less that round's score, by which its order falls short (14.1).",
        f"""
        [bh] - (ROUND([cut_order]/{_LARGE}, 0)*{_LARGE} - [cut_order])"""),
    Formula("sb", "Sonneborn-Berger, in hundredths of hundredths (9.1).", """
        IF([is_ranked]*[event.slot_of_sb]=0, 0,
        SUMPRODUCT(([sides.counted_for]=[i]) * 1, [sides.opponents_score], [sides.points]))"""),
    Formula("wins", "The rounds that earned the points of a win (7.1).", """
        IF([is_ranked]*[event.slot_of_wins]=0, 0,
        SUMPRODUCT(([sides.counted_for]=[i]) * ([sides.points]=[event.win]))
        + IF([event.win]=0, [absences], 0))"""),
    Formula("ps", "The sum of the scores after each round, in hundredths (7.5).", """
        IF([is_ranked]*[event.slot_of_ps]=0, 0,
        SUMPRODUCT(([sides.counted_for]=[i]) * ([event.reached]+1-[sides.round]),
                   [sides.points]))"""),
    *(
        Formula(f"value_{slot}", "The value of the tie-break in this place.", cases(
            ((f"[event.slot_of_{column}]={slot}", f"[{column}]")
             for code, column in OWN.items() if code != "DE"), "0"))
        for slot in SLOTS
    ),
)


def _parted(name: str, before: str, slot: int, applies: str) -> Formula:
    return Formula(name, f"The rank after tie-break {slot}, if that belongs in this chain.", f"""
        IF(AND([is_ranked]=1, {slot}<=[event.own_slots], {applies}),
            [{before}] + COUNTIFS([players.{before}], [{before}],
                                  [players.value_{slot}], ">"&[value_{slot}]),
        [{before}])""")


_RANKS = (
    Formula("early_0", "The rank before any tie-break.", """
        IF(OR([is_ranked]=0, [event.points_come_first]), N([place]), 1)"""),
    *(
        _parted(f"early_{slot}", f"early_{slot - 1}", slot,
            f"OR([event.slot_of_de_place]=0, {slot}<[event.slot_of_de_place])")
        for slot in SLOTS
    ),
    *_direct_players(f"early_{SLOTS[-1]}", "late_1"),
    *(
        _parted(f"late_{slot}", f"late_{slot - 1}", slot,
            f"[event.de_is_settled], [event.slot_of_de_place]>0, {slot}>[event.slot_of_de_place]")
        for slot in SLOTS[1:]
    ),
    Formula("rank", "The rank, as far as the sheet can tell.", f"[late_{SLOTS[-1]}]"),
    Formula("position", "The row in the standings: those who are level go by number.", """
        IF(OR([is_listed]=0, [event.faults]>0), 0,
        [rank] + COUNTIFS([players.rank], [rank], [players.number], "<"&[number]))"""),
    *(
        Formula(f"shown_{slot}", "The tie-break in this place, as Standings shows it.", f"""
            IF(OR([is_ranked]=0, [event.code_{slot}]=""), "",
            IF([event.code_{slot}]="DE", [de_place],
            IF([event.code_{slot}]="WIN", [value_{slot}],
            IF([event.code_{slot}]="SB", [value_{slot}]/10000,
            [value_{slot}]/100))))""")
        for slot in SLOTS
    ),
)
# fmt: on
PLAYERS = (*_VALUES, *_RANKS)
