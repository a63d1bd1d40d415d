"""The rules that read a LAMBDA's arguments, as the Python functions do.

A reading is a number, or "" for a blank, or the mark of a fault: "?" for the wrong kind of thing
and "!" for an impossible number. An error in a cell passes through as it is.
"""

from xlfuncs.functions.arguments import MAX_GAMES, MAX_RATED_GAMES
from xlfuncs.functions.lists import Measure
from xlfuncs.functions.totals import MAX_AGE
from xlfuncs.rating.rules import Method, TimeControl
from xlfuncs.rating.tables import MAX_DP
from xlfuncs.values.dates import LATEST, serial
from xlfuncs.values.ratings import MAX_RATING, MIN_RATING, UNRATED_WORDS
from xlfuncs.values.results import OWN_RESULTS, SCORES, SPELLINGS, Outcome
from xlfuncs.workbook.formulas.notation import Rule, cases

#: The reading of each method. FIDE's is 0, so that a reading also says whether it is logistic.
METHODS = {word: number for number, word in enumerate([*Method, *Measure])}
#: In a list, these stand for a blank and for any other entry that leaves its game out.
BLANK, LEFT_OUT = -2, -1


def _words(words: list[str]) -> str:
    """Words as one text, for the rule `is_among`."""
    return f'"|{"|".join(words)}|"'


def _words_for(outcome: Outcome) -> list[str]:
    return [word for word, meaning in OWN_RESULTS.items() if meaning == outcome]


_UNPLAYED = [
    *_words_for(Outcome.FORFEIT_WIN),
    *_words_for(Outcome.FORFEIT_LOSS),
    *(spelling for spelling, result in SPELLINGS.items() if result.is_bye),
]

# fmt: off
_ONE_CELL = (
    Rule("given(cell)", "What a cell holds: a number, or tidy text in lower case.", """
        IF(ISNUMBER([cell]), [cell], LOWER(tidy([cell])))"""),
    Rule("strict(number, checked)", "A checked number, with its own mark if it is impossible.", """
        IF(ISNUMBER([number]), IF([checked]="?", "!", [checked]), [number])"""),
    Rule("fault(reading)", "The mark of a reading's fault, if it has one.", """
        IF(ISNUMBER([reading]), "", [reading])"""),
    Rule("error_for(marks)", "The error for the first of these marks.", """
        IF(LEFT([marks])="!", #NUM!, #VALUE!)"""),
    Rule("or_else(reading, default)", "The reading, or the default for a blank or 0.", """
        IF(OR([reading]="", [reading]=0), [default], [reading])"""),
    Rule("read_whole(cell, most)", "A whole number.", """
        LET([n], number_in(given([cell])), strict([n], whole([n], 0, [most])))"""),
    Rule("read_games(cell)", "A number of games.", f"read_whole([cell], {MAX_GAMES})"),
    Rule("read_rated_games(cell)", "A career's games.", f"read_whole([cell], {MAX_RATED_GAMES})"),
    Rule("read_age(cell)", "An age. 0 is a blank.", f'or_else(read_whole([cell], {MAX_AGE}), "")'),
    Rule("read_score(cell)", "A score.", f"""
        LET([n], number_in(given([cell])), strict([n], within([n], 0, {MAX_GAMES})))"""),
    Rule("read_fraction(cell)", "A number from 0 to 1, which may be text such as 80%.", """
        LET([e], given([cell]),
            [n], IF(RIGHT([e])="%", IFERROR(number_in(TRIM(LEFT([e], LEN([e])-1)))/100, "?"),
                 number_in([e])),
            strict([n], within([n], 0, 1)))"""),
    Rule("read_rating(cell)", "A rating.", """
        LET([n], number_in(rating_entry(given([cell]))), strict([n], any_rating([n])))"""),
    Rule("read_performance(cell)", "A performance, which may lie a gap beyond any rating.", f"""
        LET([e], given([cell]),
            [n], number_in(IF(ISNUMBER([e]), [e], without_thousands([e]))),
            or_else(strict([n], within([n], {MIN_RATING - MAX_DP}, {MAX_RATING + MAX_DP})),
                    ""))"""),
    Rule("read_k(cell)", "A K factor.", """
        LET([n], number_in(given([cell])), strict([n], any_k([n])))"""),
    Rule("read_yes(cell)", "1 for yes, and 0 for no or a blank.", """
        IF(ISLOGICAL([cell]), IF([cell], 1, 0), yes_or_no(given([cell]), 0))"""),
    Rule("read_day(cell)", "A date, or else the last day for which there are rules.", f"""
        LET([n], or_else(number_in(given([cell])), {serial(LATEST)}),
            strict([n], serial_day([n])))"""),
    *(
        Rule(f"{name}(cell)", meaning, "LET([e], given([cell]),\n" + cases(
            [('OR([e]="", [e]=0)', "0"),
             *((f'[e]="{word}"', str(number)) for number, word in enumerate(words))], '"?"') + ")")
        for name, meaning, words in (
            ("read_method", "0 for FIDE's tables, and 1 for the logistic curve.", list(Method)),
            ("read_measure", "The number of a way to measure performance.", list(METHODS)),
            ("read_speed", "0 for standard games.", list(TimeControl)),
        )
    ),
)
_LISTS = (
    Rule("is_among(entry, words)", "Whether an entry is one of these words.", """
        AND(ISERROR(FIND("|", [entry])), ISNUMBER(FIND("|" & [entry] & "|", [words])))"""),
    Rule("read_player(cell)", "A rating in a list.", f"""
        IF(given([cell])="", {BLANK},
        IF(is_among(given([cell]), {_words(list(UNRATED_WORDS))}), {LEFT_OUT},
        or_else(read_rating([cell]), {LEFT_OUT})))"""),
    Rule("read_opponent(cell)", "An opponent's rating, for which a bye may stand.", f"""
        IF(given([cell])="bye", {LEFT_OUT}, read_player([cell]))"""),
    Rule("read_listed_k(cell)", "A K factor in a list, or 0.", "or_else(read_k([cell]), 0)"),
    Rule("read_result(cell)", "1, 0.5 or 0.",
        "LET([e], given([cell]), [n], number_in([e]),\n" + cases(
        [
            ('[e]=""', str(BLANK)),
            ("ISNUMBER([n])", 'IF(OR([n]=0, [n]=0.5, [n]=1), [n], "!")'),
            *((f"is_among([e], {_words(_words_for(outcome))})", f"{float(score):g}")
              for outcome, score in SCORES.items()),
            (f"is_among([e], {_words(_UNPLAYED)})", str(LEFT_OUT)),
        ], '"?"') + ")"),
    Rule("read_list(cells, read)", "A column with the reading of each cell, row after row.", """
        MAKEARRAY(size([cells]), 1, LAMBDA([y], [x],
            [read](cell_at([cells], INT(([y]-1)/width([cells]))+1,
                           MOD([y]-1, width([cells]))+1))))"""),
    Rule("faults(readings)", "The mark of a list's first fault.", """
        REDUCE("", [readings], LAMBDA([e], [n], LEFT([e] & fault([n]))))"""),
    Rule("is_one_blank(readings)", "Whether a list is a single empty cell.", f"""
        AND(size([readings])=1, MAX([readings])={BLANK})"""),
    Rule("pair_up(one, other)", "A row goes with a column, but a block only with its like.", """
        OR(MIN(size([one]), size([other]))=1,
           AND(height([one])=height([other]), width([one])=width([other])),
           MAX(MIN(height([one]), width([one])), MIN(height([other]), width([other])))=1)"""),
)
_RANGES = (
    Rule("height(cells)", "The rows of a range, or 1.", "IFERROR(ROWS([cells]), 1)"),
    Rule("width(cells)", "The columns of a range, or 1.", "IFERROR(COLUMNS([cells]), 1)"),
    Rule("size(cells)", "The cells of a range, or 1.", "height([cells]) * width([cells])"),
    Rule("cell_at(cells, row, column)", "A cell of a range. One row, column or value repeats.", """
        IF(size([cells])=1, [cells],
        INDEX([cells], MIN([row], height([cells])), MIN([column], width([cells]))))"""),
    Rule("shape(cells, rows, columns)",
        "0 for one value, 1 for a range as large as the answer, -1 for a row or column of it.", """
        IF(size([cells])=1, 0,
        IF(size([cells])=[rows]*[columns], 1,
        IF(OR(AND(height([cells])=[rows], width([cells])=1),
              AND(height([cells])=1, width([cells])=[columns])), -1,
        #VALUE!)))"""),
)
# fmt: on
RULES = (*_ONE_CELL, *_LISTS, *_RANGES)
