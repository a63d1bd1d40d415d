"""The working behind Me, and behind one row of My games: what is wrong, or what it means."""

from xlfuncs.parser.own_log import LOG_FIELDS, OWN_LOG
from xlfuncs.rating.rules import TimeControl
from xlfuncs.tournament.entries import MAX_PRIOR_GAMES
from xlfuncs.values.clocks import SPEEDS
from xlfuncs.values.results import Outcome
from xlfuncs.workbook.formulas import headings, status
from xlfuncs.workbook.formulas.entries import BORN, ERROR, WARNING, rating_reading, reading
from xlfuncs.workbook.formulas.lookups import OUTCOME_ROW
from xlfuncs.workbook.formulas.notation import Formula, cases, is_one_of
from xlfuncs.workbook.formulas.totals import RATINGS
from xlfuncs.workbook.layout import ME, MONTH_ROWS, MY_GAMES

#: The number of each time control.
SPEED_NUMBER = {speed: number for number, speed in enumerate(TimeControl, 1)}
#: A game's order is one number: its period, then its day, then its row.
PAST_ANY_ROW, PAST_ANY_DAY = 1000, 100_000
PENDING = OUTCOME_ROW[Outcome.PENDING]
RESCUE = "copy your games into a new my-rating.xlsx"


# fmt: off
def speed_in(word: str) -> str:
    """The number of the time control that a word names. A blank is standard."""
    named = ((f'{word}="{name}"', str(SPEED_NUMBER[speed])) for name, speed in SPEEDS.items())
    return cases([(is_one_of(word, ("", "0")), "1"), *named], '"?"')


#: The steps from `[result_entry]`, which is from the player's side.
OWN_RESULT = (
    *reading("result", "The row in the table of outcomes.", f"""
        IF([#]="", {PENDING},
        IF([#]=1, {OUTCOME_ROW[Outcome.WIN]},
        IF([#]=0.5, {OUTCOME_ROW[Outcome.DRAW]},
        IF([#]=0, {OUTCOME_ROW[Outcome.LOSS]},
        IFERROR(INDEX([own_words.outcome], MATCH(result_key([result_entry]), [own_words.key], 0)),
        "?")))))"""),
    Formula("result_fault", "What is wrong with it, if anything.", """
        IF([result]<>"?", "",
        IF(N([result_number])>1000, "Result became a date: type 0.5 for a draw",
        "Result must be 1, 0.5, 0, + or - (forfeit), or bye"))"""),
)
_ENTRIES = (
    *headings.entries(MY_GAMES, MY_GAMES.typed),
    Formula("day", "The game's date.", "typed_day([date_entry])"),
    *rating_reading("opponent", "The opponent's rating.", """
        IF([#]<>"?", whole_rating([#]),
        IF(ISNUMBER(MATCH(name_key([opponent_entry]), [nobody.key], 0)), "", "?"))""",
        "listed_entry"),
    *rating_reading("rating", "The player's own rating.", "whole_rating([#])", "listed_entry"),
    Formula("speed_word", "The time control as it is compared.", "bare([time_control_entry])"),
    Formula("speed", "Its number.", speed_in("[speed_word]")),
    Formula("colour", "1 for White, 2 for Black, and 3 if it is not known.", f"""
        IF({is_one_of("[colour_entry]", ("white", "w"))}, 1,
        IF({is_one_of("[colour_entry]", ("black", "b"))}, 2,
        3))"""),
    Formula("is_begun", "1 if the row holds more than a result.", f"""
        IF({"&".join(f"[{name}_entry]" for name in LOG_FIELDS if name != "result")}="", 0, 1)"""),
    Formula("used_row", "The row on My games, if it is, or 0.", "[is_begun] * [row]"),
    Formula("entry_fault", "What is wrong with the row, apart from its result.", f"""
        IF([is_begun]=0, "",
        IF([day]="", "Date is missing",
        IF([day]="?", "Date must be a date, such as 2026-03-31",
        IF([opponent]="?", "Opponent must be a rating, {RATINGS}. A name goes under Name",
        IF([rating]="?", "Rating must be your own rating, {RATINGS}",
        IF([speed]="?", "Time control must be standard, rapid or blitz",
        IF(OR([event_entry]={ERROR}, [colour_entry]={ERROR}, [name_entry]={ERROR}),
            "A cell shows an error",
        "")))))))"""),
    Formula("month", "The month of a sound row, counted from the year 0.", """
        IF(AND([is_begun]=1, [entry_fault]=""), 12*YEAR([day]) + MONTH([day])-1, "")"""),
    Formula("order", "One number for the month, the time control, the day and the row.", f"""
        IF([month]="", "",
        (3*[month] + [speed]-1)*{PAST_ANY_DAY} + DAY([day])*{PAST_ANY_ROW} + [i])"""),
    Formula("event_key", "The event as it is looked up.", """
        IF([event_entry]="", "", [speed] & name_key([event_entry]))"""),
    Formula("event", "The first row of that event, or 0.", """
        IF([event_key]="", 0, MATCH([event_key], [log.event_key], 0))"""),
    *OWN_RESULT,
    Formula("score", "1, 0.5 or 0, if a rated opponent was played.", """
        IF(OR([month]="", [opponent]="", [result]="?"), "",
        IF(INDEX([outcomes.is_played],[result])=1, INDEX([outcomes.score],[result]), ""))"""),
    Formula("strength", "Puts the games that were played in order of their opponents.", f"""
        IF([score]="", "", [opponent]*{PAST_ANY_ROW} + [i])"""),
    Formula("fault", "What is wrong with the row, if anything.", """
        IF([is_begun]=0, IF([result_entry]="", "", "Date is missing"),
        IF([entry_fault]="", [result_fault], [entry_fault]))"""),
)
_FIGURES = (
    Formula("place", "The game's place in order of time, or 0.", """
        IF(OR([order]="", [event.stop_note]<>""), 0, MATCH([order], [run.order], 1))"""),
    Formula("change", "What the game did to the rating, or why it did nothing.", f"""
        IF(OR([place]=0, [result]={PENDING}, [result]="?"), "",
        IF(INDEX([run.counts],[place])=0, "not rated",
        IF(INDEX([run.start],[place])=0, "for a first",
        INDEX([run.change],[place]))))"""),
    Formula("k_to_come", "The K of a rated game to come, or 0.", f"""
        IF(OR([place]=0, [result]<>{PENDING}), 0,
        IF(INDEX([run.can_be_rated],[place])=0, 0,
        limited_k(INDEX([run.k_by_rule],[place]),
                  SUMIF([run.period], INDEX([run.period],[place]), [run.counts]) + 1)))"""),
    *(
        Formula(name, f"What a {name} would do to the rating.", f"""
            IF([k_to_come]=0, "", change([k_to_come], {score}, INDEX([run.percent],[place])))""")
        for name, score in (("win", 1), ("draw", 0.5), ("loss", 0))
    ),
    Formula("check", "The error, or else what looks wrong but counts as it is.", f"""
        IF(OR([place]=0, [fault]<>""), [fault],
        IF(AND([rating]<>"", [rating]<>INDEX([run.start],[place])),
            "{WARNING}a month has one Rating, and its first is used: " & INDEX([run.start],[place]),
        IF(AND([colour_entry]<>"", [colour]=3), "{WARNING}Colour is neither white nor black",
        "")))"""),
)
LOG = (*_ENTRIES, *_FIGURES)

_ME = (
    *(Formula(f"{name}_entry", "What was typed.", f"entry([Me.{name}])") for name in ME),
    *BORN,
    *reading("rated_games", "The standard games before the log.",
        f"whole([#], 0, {MAX_PRIOR_GAMES})", "digits_in"),
    *rating_reading("peak", "The highest standard rating before the log.", "whole_rating([#])",
        "listed_entry"),
    Formula("my_fault", "What is wrong with these, if anything.", f"""
        IF([born]="?", "Me: Born must be a year or a date",
        IF([rated_games]="?", "Me: Rated games must be a whole number",
        IF([peak]="?", "Me: Peak must be a rating, {RATINGS}",
        "")))"""),
)
_STATUS = (
    *headings.cells(MY_GAMES, LOG_FIELDS, OWN_LOG.essential),
    status.last_shown(MY_GAMES),
    *status.past_the_end(MY_GAMES),
    status.counts_formulas("log"),
    status.typed_over(MY_GAMES),
    Formula("stop_note", "An error that leaves no figure standing.", """
        IF([my_fault]<>"", [my_fault], [log_heading_fault])"""),
    Formula("rows", "How many rows are sound.", 'IF([stop_note]="", COUNT([log.order]), 0)'),
    Formula("faults", "How many rows have an error.", "texts_in([log.fault])"),
    Formula("warnings", "How many have a warning, while none has.", "texts_in([log.check])"),
    Formula("status", "The line at the top of the sheets.", f"""
        IF([stop_note]<>"",
            "1 error. " & [stop_note] & ". There are no figures until it is fixed.",
        IF([faults]>0,
            counted([faults], "error") & ". " & {status.first_of(MY_GAMES.name, "log", "fault")}
            & ". What has an error is not counted.",
        IF(OR([log_past]=1, MAX([run.listed])>{MONTH_ROWS}),
            "1 error. The log is longer than this workbook covers. Go on in a new one, or open "
            & "this one in {status.APP}, and press My rating.",
        IF(AND([counts_formulas], [log_typed_over]<>""),
            "1 error. " & [log_typed_over] & " has values in place of its formulas. Press Undo, "
            & "or copy a white cell of that column over them.",
        "{status.NO_ERRORS}"
        & IF([log_heading_warning]<>"", " 1 warning. " & [log_heading_warning] & ".",
          IF([warnings]=0, "",
          " " & counted([warnings], "warning") & ". "
          & SUBSTITUTE({status.first_of(MY_GAMES.name, "log", "check")}, "{WARNING}", "") & "."))
        ))))"""),
)
# fmt: on
CELLS = (*_ME, *_STATUS)
