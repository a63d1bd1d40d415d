"""What the sheet Next round shows: a round robin's whole schedule, or the add-in's Swiss round."""

from xlfuncs.tournament.settings import System
from xlfuncs.values.results import Result
from xlfuncs.workbook.formulas.games import IS_AWAITED, named
from xlfuncs.workbook.formulas.lookups import RESULT_ROW
from xlfuncs.workbook.formulas.notation import AddinTable, Formula, HiddenTable, Link
from xlfuncs.workbook.formulas.status import APP, with_the_page
from xlfuncs.workbook.layout import GAMES, WALL_HEADER_ROW, Size

#: The columns, which are those of Games.
HEADINGS = {name: GAMES.headings[name] for name in ("round", "white", "black", "result")}

# Berger tables, as in pairing/berger.py. Nothing here depends on a result.

# fmt: off
_SCHEDULE_CELLS = (
    Formula("wants_schedule", "Whether System says that it is a round robin.",
        f'[system]="{System.ROUND_ROBIN}"'),
    Formula("circle", "The seats in the circle, and the rounds of a cycle.",
        "MAX(1, [players]-1+MOD([players],2))"),
    Formula("planned_cycles", "The cycles that Rounds asks for.",
        "IF(ISNUMBER([rounds]), [rounds]/[circle], 1)"),
    Formula("planned_games", "The games in them.", "[planned_cycles]*[players]*([players]-1)/2"),
    Formula("no_schedule", "Why there is no schedule, if the entries are sound.", f"""
        IF([players]<2, "A round robin takes 2 players or more.",
        IF([planned_cycles]<>INT([planned_cycles]),
            [players] & " players need " & [circle] & " rounds. On Settings, set Rounds to that, "
            & "or to " & (2*[circle]) & " for a double round robin.",
        IF([planned_games]>ROWS([schedule.i]),
            "The schedule has " & [planned_games] & " games, and this sheet has too few rows. "
            & "Save, open this file in {APP}, and make the schedule under New workbook.",
        "")))"""),
    Formula("scheduled", "How many games the sheet shows.", """
        IF(OR(NOT([wants_schedule]), [is_stopped], [players_past]+texts_in([players.fault])>0), 0,
        IF([no_schedule]="", [planned_games], 0))"""),
)
_SCHEDULE = (
    Formula("round", "The round.", """
        IF([i]>[event.scheduled], "", INT(([i]-1)/INT([event.players]/2)) + 1)"""),
    Formula("turn", "The table's round, from 0. If a cycle follows, the last two change places.",
        """
        IF([round]="", 0,
        IF(AND([round]<=([event.planned_cycles]-1)*[event.circle],
               MOD([round]-1,[event.circle])>=[event.circle]-2, [event.circle]>1),
            2*[event.circle] - 3 - MOD([round]-1,[event.circle]),
        MOD([round]-1,[event.circle])))"""),
    Formula("step", "How far the two sit from the pivot. Every other cycle has it backwards.", """
        IF([round]="", 0,
        (MOD([i]-1, INT([event.players]/2)) + MOD([event.players],2))
        * (1 - 2*MOD(INT(([round]-1)/[event.circle]), 2)))"""),
    *(
        formula
        for side, sign, parity in (("white", "+", 1), ("black", "-", 0))
        for formula in (
            Formula(f"{side}_seat", "The seat. At step 0 the pivot meets the last seat.", f"""
                IF([round]="", 0,
                IF(AND([step]=0, MOD([turn]+INT(([round]-1)/[event.circle]), 2)={parity}),
                    [event.players],
                MOD([turn]*([event.circle]+1)/2 {sign} [step], [event.circle]) + 1))"""),
            Formula(side, "The player in that seat.", f"""
                IF([round]="", "",
                INDEX([players.spelling], MATCH([{side}_seat], [players.seat], 0)))"""),
        )
    ),
)
PLAYERS = (
    Formula("spelling", "How a game names the player: by No where two share a name.",
        "IF([same_name]>1, [number], [name])"),
)

# A Swiss. The add-in is not asked while a result is missing.

_SWISS_CELLS = (
    Formula("awaited", "How many results are empty in the rounds that have begun.", f"""
        IF([pending]=0, 0,
        COUNTIFS([games.pending_round], ">0", [games.pending_round], "<="&[reached],
                 {IS_AWAITED}))"""),
    Formula("last_awaited", "The last of them in the table, or 0.", f"""
        IF([awaited]=0, 0,
        largest(([games.pending_round]>0) * ([games.pending_round]<=[reached])
            * ([games.result]={RESULT_ROW[Result.PENDING]}) * [games.i]))"""),
    Formula("wants_pairing", "Whether the add-in is asked for the next round.", """
        AND([stop_note]="", [awaited]=0, NOT([wants_schedule]))"""),
    Formula("pairing_corner", "The first heading of its pairings, or a sentence on why not.",
        "addin_text([addin.next_round], 1, 1)"),
    Formula("is_paired", "Whether there are pairings to show.",
        f'[pairing_corner]="{HEADINGS["round"]}"'),
)
_NOTE_CELLS = (
    Formula("how_to_copy", "How the rows get into Games.", f"""
        "Copy A{WALL_HEADER_ROW + 1}:D"
        & ({WALL_HEADER_ROW} + [scheduled] + SUM([next_boards.is_used]))
        & ". On Games, select {GAMES.letter("round")}"
        & (MAX([games_header], MAX([games.used_row])) + 1)
        & ", and choose Paste Special, Values." """),
    Formula("schedule_note", "What there is to say of the schedule.", """
        IF([no_schedule]<>"", [no_schedule],
        "The whole schedule, by the players' numbers. "
        & IF([entered]>0, "Games has its rows already.",
            [how_to_copy] & IF([planned_cycles]>1, "",
                " For a double round robin, first set Rounds to " & (2*[circle]) & ".")))"""),
    Formula("next_round_note", "The line under the title of Next round.", f"""
        IF([stop_note]<>"", [stop_note],
        IF([wants_schedule], [schedule_note],
        IF(AND([awaited]>0, NOT([is_round_robin])),
            "Waiting for the result of " & {named("[last_awaited]")}
            & IF([awaited]=1, "", " and " & ([awaited]-1) & " more")
            & ". For a game that is put off, type {Result.POSTPONED}.",
        IF(NOT([has_addin]),
            "Pairing a Swiss here needs the add-in. {with_the_page("Next round")} "
            & "For a round robin's schedule, set System to {System.ROUND_ROBIN}.",
        IF([is_paired],
            [how_to_copy]
            & IF([warnings]=0, "", " First look at this warning. " & [first_warning] & "."),
        IF([wants_pairing], "Nothing to pair: " & [pairing_corner],
        "Nothing to pair: a round robin's games are all fixed at the start."))))))"""),
)
CELLS = (*_SCHEDULE_CELLS, *_SWISS_CELLS, *_NOTE_CELLS)


def addin_pairings(size: Size) -> AddinTable:
    return AddinTable("next_round", "The add-in's pairings.", """
        IF([wants_pairing], SWISSPAIRINGS([Tournament.all], [Games.all], [Settings.all]), "")""",
        size.boards + 1, len(HEADINGS))


def tables(size: Size) -> list[HiddenTable]:
    is_used = Formula("is_used", "1 if the row has a board or the bye.", """
        IF(AND([event.is_paired], ISNUMBER(INDEX([addin.next_round],[i]+1,1))), 1, 0)""")
    return [
        HiddenTable("schedule", "The games of a round robin.", _SCHEDULE, size.schedule),
        HiddenTable("next_boards", "The rows of a Swiss round.", [is_used], size.boards,
            links={"game": Link("schedule", lambda row: row)}),
    ]


def of_a_board(name: str) -> Formula:
    """A column of the sheet, in the rows that a Swiss round may need."""
    scheduled = '""' if name == "result" else f"[game.{name}]"
    return Formula(name, "A cell of the add-in's pairings, or else of the schedule.", f"""
        IF([is_used]=1, addin_value([addin.next_round], [i]+1, {list(HEADINGS).index(name) + 1}),
        {scheduled})""")
# fmt: on
