"""The rules that read what was typed. A blank reads as "", and a wrong entry as "?"."""

from collections.abc import Sequence

from xlfuncs.values import names, words
from xlfuncs.values.dates import EARLIEST, FIRST_BIRTH_YEAR, LATEST, MONTHS, serial
from xlfuncs.values.ratings import MAX_K, MAX_RATING, MIN_RATING, RATING_MARKS, UNRATED_WORDS
from xlfuncs.workbook.formulas.notation import Formula, Rule, is_one_of, quoted

#: What an error in a typed cell reads as, so that it spoils one row and not every figure.
ERROR = '"#error"'
#: How a row's Check begins if the row counts as it is.
WARNING = "Warning: "

Changes = Sequence[tuple[str, str]]

#: MATCH takes * ? ~ for wildcards, so they are put out of the way on both sides.
_WILDCARDS = (("~", "¦t"), ("*", "¦s"), ("?", "¦q"))
_NAME_CHANGES = (*_WILDCARDS, *names.TYPED_ALIKE)
_RESULT_CHANGES = (
    *_WILDCARDS,
    *((dash, "-") for dash in "–—−:"),
    (",", "."),
    *((half, "½") for half in ("1/2", "0.5", ".5")),
    *((noise, "") for noise in (".0", " ", "(", ")")),
)
_LABEL_CHANGES = tuple((noise, "") for noise in " -_:.()/*?~")


def name_key(text: str) -> str:
    """What the rule `name_key` makes of this text."""
    return "¦" + _changed(text.lower(), _NAME_CHANGES)


def result_key(text: str) -> str:
    """What the rule `result_key` makes of this text."""
    return "¦" + _changed(text.lower(), _RESULT_CHANGES)


def bare(text: str) -> str:
    """What the rule `bare` makes of this text."""
    return _changed(text.lower(), _LABEL_CHANGES)


def _changed(text: str, changes: Changes) -> str:
    for old, new in changes:
        text = text.replace(old, new)
    return text


def substituted(text: str, changes: Changes) -> str:
    """A formula that makes these changes to a text, one after the other."""
    pairs = "".join(f",\n            {quoted(old)}, {quoted(new)})" for old, new in changes)
    return "SUBSTITUTE(" * len(changes) + text + pairs


# fmt: off
def reading(name: str, meaning: str, check: str, read: str = "number_in") -> list[Formula]:
    """The two steps from `[name_entry]` to `[name]`. In `check`, `[#]` is the entry's number."""
    return [
        Formula(f"{name}_number", "The entry as a number.", f"{read}([{name}_entry])"),
        Formula(name, meaning, check.replace("[#]", f"[{name}_number]")),
    ]


def rating_reading(name: str, meaning: str, check: str, read: str) -> list[Formula]:
    """The steps from `[name_entry]` to a rating. `read` is the rule that takes its marks off."""
    return [
        Formula(f"{name}_digits", "The entry without its marks.", f"{read}([{name}_entry])"),
        Formula(f"{name}_number", "That as a number.", f"number_in([{name}_digits])"),
        Formula(name, meaning, check.replace("[#]", f"[{name}_number]")),
    ]


def date_reading(name: str) -> list[Formula]:
    """The steps from `[name_entry]`, if it is a date in text, to `[name_spelled]`."""
    first, second, third = (f"[{name}_part_{number}]" for number in (1, 2, 3))
    separators = [(separator, " ") for separator in "-/.,"]
    return [
        Formula(f"{name}_words", "The entry with spaces between its parts.", f"""
            TRIM({substituted(f"[{name}_entry]", separators)})"""),
        *(
            Formula(f"{name}_part_{number}", "One of them as a number.",
                f"date_part(word([{name}_words], {number}))")
            for number in (1, 2, 3)
        ),
        Formula(f"{name}_spelled", "The date that the text spells, if it can mean only one.", f"""
            IF(OR(ISNUMBER([{name}_entry]), [{name}_entry]=""), "?",
            IF({first}>31, existing_day({first}, {second}, {third}),
            IF(OR({second}>12, LEFT([{name}_words])>="a"), existing_day({third}, {first}, {second}),
            IF(OR({first}>12, {first}={second}, ISNUMBER(FIND(".", [{name}_entry])),
                  word([{name}_words], 2)>="a"), existing_day({third}, {second}, {first}),
            "?"))))"""),
    ]


#: The steps from `[born_entry]` to the year.
BORN = (
    *date_reading("born"),
    *reading("born", "The year of birth.", f"""
        IF(OR([#]="", [#]=0), "",
        IF([#]="?",
            IF(ISNUMBER([born_spelled]), YEAR([born_spelled]),
            IF(AND(MAX([born_part_1], [born_part_2])<=12, [born_part_3]>0),
                whole([born_part_3], {FIRST_BIRTH_YEAR}, {LATEST.year}),
            "?")),
        IF([#]<={LATEST.year}, whole([#], {FIRST_BIRTH_YEAR}, {LATEST.year}),
        IFERROR(YEAR(serial_day([#])), "?"))))"""),
)
_TEXT_RULES = (
    Rule("tidy(text)", "Text with single spaces.", """
        TRIM(SUBSTITUTE([text]&"", "\u00a0", " "))"""),
    Rule("entry(cell)", "What a typed cell holds: a number, or tidy text.", f"""
        IFERROR(IF(ISNUMBER([cell]), [cell], tidy([cell])), {ERROR})"""),
    Rule("entry_in(column, row)", "That for a row of a table, which may have been deleted.", f"""
        IFERROR(IF([row]<ROWS([column]), entry(INDEX([column],[row]+1)), ""), {ERROR})"""),
    Rule("lower(text)", "Small letters, with a dot on the i in Turkey too.", """
        LOWER(SUBSTITUTE([text], "I", "i"))"""),
    Rule("upper(text)", "Capitals, with no dot on the I in Turkey either.", """
        UPPER(SUBSTITUTE([text], "i", "I"))"""),
    Rule("name_key(text)", "A name as it is looked up.", f"""
        "¦" & {substituted("lower([text])", _NAME_CHANGES)}"""),
    Rule("result_key(text)", "A result as it is looked up.", f"""
        "¦" & {substituted("lower([text])", _RESULT_CHANGES)}"""),
    Rule("bare(text)", "A label or a choice, without case, spaces or punctuation.", f"""
        {substituted("lower([text])", _LABEL_CHANGES)}"""),
    Rule("word(text, number)", "The first, second ... word of a text.", """
        TRIM(MID(SUBSTITUTE([text], " ", REPT(" ",255)), ([number]-1)*255+1, 255))"""),
    Rule("counted(count, thing)", "A count with its noun.", """
        [count] & " " & [thing] & IF([count]=1, "", "s")"""),
    Rule("texts_in(column)", "How many cells of a column have text.", 'COUNTIF([column], "?*")'),
    Rule("over_own_games(column)", "On a player's row: the sum of a column of the games.", """
        SUMIF([games.white.player], [i], [column]) + SUMIF([games.black.player], [i], [column])"""),
    Rule("largest(array)", "With MAX in place of LARGE, Gnumeric would get it wrong.", """
        SUMPRODUCT(LARGE([array], 1))"""),
    Rule("formulas_in(column)", "How many cells of a column have a formula.", """
        SUMPRODUCT(_xlfn.ISFORMULA([column])*1)"""),
    Rule("first_text(column)", "The row of the first of them.", 'MATCH("?*", [column], 0)'),
    # Calc finds no text of an add-in's table equal to any other, until it is joined to one.
    Rule("addin_text(table, row, column)", "A cell of the add-in's answer as text, or nothing.", """
        IFERROR(INDEX([table],[row],[column]) & [event.opened], "")"""),
    Rule("addin_value(table, row, column)", "That cell as it is, a number or text.", """
        IF(ISNUMBER(INDEX([table],[row],[column])), INDEX([table],[row],[column]),
        addin_text([table], [row], [column]))"""),
    Rule("yes_or_no(entry, blank)", "1 for yes, and 0 for no.", f"""
        IF([entry]="", [blank],
        IF({is_one_of('[entry]&""', words.YES)}, 1,
        IF({is_one_of('[entry]&""', words.NO)}, 0,
        "?")))"""),
)
_HALVES = ((" 1/2E", ".5E"), (" ½E", ".5E"), ("½E", ".5E"), (",", "."))
_NUMBER_RULES = (
    # With an exponent after it, VALUE cannot take a text for a date, a time or a percentage.
    Rule("digits_in(entry)", "The number in an entry that is meant to be whole.", """
        IF([entry]="", "", IFERROR(VALUE([entry]&"E0"), "?"))"""),
    Rule("has_thousands(text, mark)", "Whether a text is like 1,850.", """
        AND(LEN([text])=5, MID([text],2,1)=[mark], LEFT([text])<>"0")"""),
    Rule("number_in(entry)", "The number in an entry, which may be text such as 5½ or 5,5.", f"""
        IF(ISNUMBER([entry]), IF(ABS([entry]-ROUND([entry],4))<1E-8, ROUND([entry],4), [entry]),
        IF([entry]="", "",
        IF(has_thousands([entry], ","), "?",
        IFERROR(VALUE(TRIM(SUBSTITUTE({substituted('" "&[entry]&"E0"', _HALVES)},
            ".", MID(1/2,2,1)))), "?"))))"""),
    Rule("without_thousands(text)", "No rating is below 10, so 1.850 is 1850.", """
        IF(AND(has_thousands([text], MID([text],2,1)), ISNUMBER(FIND(MID([text],2,1), ".,' "))),
            LEFT([text]) & RIGHT([text],3),
        [text])"""),
    Rule("games_mark(text)", "Where a P or a slash stands in a rating, as in 1641P17, or 0.", """
        IFERROR(FIND("p", SUBSTITUTE(LOWER([text]), "/", "p"), 4), 0)"""),
    Rule("unmarked(text)", "A rating's digits alone, from (1850), 1850P, 1641/17 or 1.850.", f"""
        IF(AND(LEFT([text])&RIGHT([text])="()", LEN([text])<=6), MID([text], 2, LEN([text])-2),
        IF(AND(ISNUMBER(FIND(LOWER(RIGHT([text])), "{"".join(RATING_MARKS)}")),
               LEN(TRIM(LEFT([text], LEN([text])-1)))<=4), LEFT([text], LEN([text])-1),
        IF(AND(games_mark([text])>0, games_mark([text])>=LEN([text])-2, RIGHT([text])<"a"),
            LEFT([text], games_mark([text])-1),
        without_thousands([text]))))"""),
    Rule("rating_entry(entry)", "An entry that is meant as a rating, without its marks.", """
        IF(ISNUMBER([entry]), [entry],
        IF(LEN([entry])<2, [entry],
        TRIM(unmarked([entry]))))"""),
    Rule("listed_entry(entry)", "A typed rating in a list, where a player may be unrated.", f"""
        IF({is_one_of("[entry]", UNRATED_WORDS)}, 0,
        rating_entry([entry]))"""),
    Rule("within(number, low, high)", "The number, if it is within these limits.", """
        IF(ISNUMBER([number]), IF(AND([number]>=[low], [number]<=[high]), [number], "?"),
        [number])"""),
    Rule("in_halves(number)", "The number, if it is whole or has a half.", """
        IF(ISNUMBER([number]), IF(2*[number]=INT(2*[number]), [number], "?"), [number])"""),
    Rule("points_for(share, games)", "The score that is this share, to the nearest percent.", """
        IF(ABS(ROUND(2*[share]*[games], 0)/2 - [share]*[games]) < [games]/200,
            ROUND(2*[share]*[games], 0)/2,
        "?")"""),
    Rule("whole(number, low, high)", "The number, if it is whole and within these limits.", """
        IF(ISNUMBER([number]),
            IF(AND([number]=INT([number]), [number]>=[low], [number]<=[high]), [number], "?"),
        [number])"""),
    Rule("hundredths(number, low, high)", "Points with two decimals at most, times 100.", """
        IF(ISNUMBER([number]),
            IF(AND([number]=ROUND([number],2), [number]>=[low], [number]<=[high]),
                ROUND(100*[number],0), "?"),
        [number])"""),
    Rule("any_rating(number)", "A rating or an average. 0 is a blank.", f"""
        IF([number]=0, "", within([number], {MIN_RATING}, {MAX_RATING}))"""),
    Rule("whole_rating(number)", "A published rating. 0 is a blank.", f"""
        IF([number]=0, "", whole([number], {MIN_RATING}, {MAX_RATING}))"""),
    Rule("any_k(number)", "A K factor. 0 is a blank.", f"""
        IF([number]=0, "", within([number], 1, {MAX_K}))"""),
    Rule("whole_k(number)", "The K factor of a player or an event. 0 is a blank.", f"""
        IF([number]=0, "", whole([number], 1, {MAX_K}))"""),
)
_DATE_RULES = (
    Rule("serial_day(number)", "A date as a spreadsheet counts it, without the time.", f"""
        IF(ISNUMBER([number]), within(INT([number]), {serial(EARLIEST)}, {serial(LATEST)}),
        [number])"""),
    Rule("typed_day(entry)", "A game's date, if it was typed as one or as YYYY-MM-DD.", """
        IF([entry]="", "",
        IF(MID([entry],5,1)="-", IFERROR(DATEVALUE([entry]), "?"),
        IF(ISNUMBER([entry]), serial_day([entry]), "?")))"""),
    Rule("first_day(month)", "That of a month which is counted from the year 0.", """
        DATE(INT([month]/12), MOD([month],12)+1, 1)"""),
    Rule("spelled_month(month)", "It as 2026-03. TEXT would need the user's language.", """
        INT([month]/12) & "-" & RIGHT("0" & (MOD([month],12)+1), 2)"""),
    Rule("date_part(word)", "A number or a month's name as a number, or 0.", f"""
        IFERROR(VALUE([word]&"E0"),
        IFERROR((FIND(" " & LOWER(LEFT([word]&"??",3)), " {" ".join(MONTHS)}")+3)/4,
        0))"""),
    Rule("existing_day(year, month, day)", "That date, if there is one.", f"""
        IFERROR(
            IF(AND([year]>={EARLIEST.year}, [year]<={LATEST.year},
                   MONTH(DATE([year],[month],[day]))=[month]), DATE([year],[month],[day]), "?"),
        "?")"""),
)
# fmt: on
RULES = (*_TEXT_RULES, *_NUMBER_RULES, *_DATE_RULES)
