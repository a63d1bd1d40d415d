"""What the wall sheets show: Pairings, Standings and Crosstable. With an error, they are empty."""

from xlfuncs import limits
from xlfuncs.figures.crosstable import GRID_LEGEND, ROUNDS_LEGEND
from xlfuncs.figures.prizes import NOT_FINAL
from xlfuncs.figures.standings import COLUMNS
from xlfuncs.values.results import Outcome
from xlfuncs.workbook.formulas.games import PAST_ANY_BOARD, ROOM
from xlfuncs.workbook.formulas.lookups import OUTCOME_ROW
from xlfuncs.workbook.formulas.notation import AddinTable, Formula, HiddenTable
from xlfuncs.workbook.formulas.status import APP, FIX_THE_ERROR, with_the_page
from xlfuncs.workbook.formulas.tiebreaks import SLOTS
from xlfuncs.workbook.layout import GAMES, WALL_HEADER_ROW, Size

#: A grid's cell has room for this many games.
GRID_MEETINGS = 4
NO_PLAYERS = "There are no players yet: type them on the sheet Tournament."
NO_GAMES = "There are no games yet: type them on the sheet Games."
NOT_BEGUN = "Before the first round."
LEAVERS = " Results of those who withdrew before playing half their games are not counted."
_MORE_ROWS = " To print every row, select the table and print the selection."
_MORE_COLUMNS = " To print every column, select the table and print the selection."
#: The columns of the add-in's standings.
_ADDIN = {name: number for number, name in enumerate(COLUMNS, 1)}

# fmt: off
SIDES = (
    Formula("meeting", "One number for the first, second ... game of these two, in a grid.", f"""
        IF(OR([pair]=0, NOT([event.is_grid])), 0,
        [pair]*{GRID_MEETINGS} + IF([meetings]=1, 0,
            COUNTIFS([sides.pair], [pair], [sides.round], "<"&[round])))"""),
    Formula("opponent_mark", "The opponent's number and the colour, such as 12w.", """
        IF(OR([pair]=0, [event.is_grid]), "",
        INDEX([players.number],[other.player]) & IF([is_white]=1, "w", "b"))"""),
    Formula("mark", "What the crosstable shows. A leaver's open games will never be played.", f"""
        IF([player]=0, "",
        IF(AND([game.has_leaver]=1, [outcome]={OUTCOME_ROW[Outcome.PENDING]}), "",
        TRIM([opponent_mark] & INDEX([outcomes.mark],[outcome]))))"""),
)
ADDIN_TEST = (
    # Calc keeps stored results, even after the add-in is installed, but never one with HYPERLINK.
    Formula("opened", "Empty text. Whatever uses it is worked out anew as the file opens.", """
        IFERROR(LEFT(HYPERLINK(""), 0), "")"""),
    Formula("probe", "A call of the add-in, which is an error without it.", """
        PERFRATING(1700, 4, 5+LEN([opened]))"""),
    Formula("has_addin", "Whether the add-in is here.", "ISNUMBER([probe])"),
)
_ADDIN_CELLS = (
    *ADDIN_TEST,
    Formula("wants_addin", "Whether the order needs the add-in.", """
        AND([faults]=0, [players]>0, OR([rare_code]<>"", NOT([de_is_settled])))"""),
    Formula("addin_corner", "The first heading of its standings, or a sentence about an error.",
        "addin_text([addin.standings], 1, 1)"),
    Formula("uses_addin", "Whether Standings shows the add-in's answer.", f"""
        AND([wants_addin], [addin_corner]="{COLUMNS["rank"]}")"""),
    Formula("order_note", "Why the order is not complete, if it is not.", f"""
        IF(OR([uses_addin], NOT([wants_addin])), "",
        IF([addin_corner]<>"", " The order is not complete. " & [addin_corner],
        " The tie-break " & IF([de_is_settled], [rare_code], "DE") & " needs the add-in here"
        & ", so players who are level before it share a rank. {APP} gives the whole order."))"""),
)


def _standings_cells(size: Size) -> list[Formula]:
    return [
        Formula("stop_note", "Why the wall sheets are empty, if they are.", f"""
            IF([faults]>0, "{FIX_THE_ERROR} first. " & [first_fault] & ".",
            IF([players]=0, "{NO_PLAYERS}",
            ""))"""),
        Formula("progress", "How far the event has come.", f"""
            IF([reached]=0, "{NOT_BEGUN}", "After round " & [reached] & ".")
            & [provisional] & IF([leavers]>0, "{LEAVERS}", "") & [order_note]
            & IF([players]>{size.printed_rows}, "{_MORE_ROWS}", "")"""),
        Formula("standings_note", "The line under the title of Standings.", f"""
            IF([stop_note]<>"", [stop_note],
            IF(addin_text([addin.standings], 1, {len(COLUMNS) + size.tiebreaks + 1})="", [progress],
            [progress] & " More tie-breaks were used than there are columns."))"""),
        *(
            Formula(f"heading_{slot}", "The code of the tie-break in this column.", f"""
                IF([uses_addin], addin_text([addin.standings], 1, {len(COLUMNS) + slot}),
                {f"[code_{slot}]" if slot in SLOTS else '""'})""")
            for slot in range(1, size.tiebreaks + 1)
        ),
    ]


def _crosstable_cells(size: Size) -> list[Formula]:
    return [
        Formula("is_grid", "Whether the crosstable is a round robin's grid.", f"""
            AND([is_round_robin], [most_meetings]<={GRID_MEETINGS}, [players]<={size.results})"""),
        Formula("result_columns", "How many columns of results the crosstable has.", """
            IF([stop_note]<>"", 0, IF([is_grid], [players], [entered]))"""),
        Formula("crosstable_note", "The line under the title of Crosstable.", f"""
            IF([stop_note]<>"", [stop_note],
            [progress] & " " & IF([is_grid], "{GRID_LEGEND}", "{ROUNDS_LEGEND}")
            & IF([result_columns]>{size.results}, " Only {size.results} rounds fit on this sheet.",
              IF([result_columns]>{size.printed_results},
                "{_MORE_COLUMNS}",
              "")))"""),
    ]


def _pairings_cells(size: Size) -> list[Formula]:
    return [
        Formula("picked_entry", "The round that was typed on Pairings.", "entry([Pairings.round])"),
        Formula("picked", "That round, or else the latest that is under way or next.", f"""
            IF([picked_entry]<>"", whole(digits_in([picked_entry]), 1, {limits.ROUNDS}),
            IF(COUNTIF([games.game_round], ">"&[reached])=0, [reached],
            SMALL([games.game_round], COUNTIF([games.game_round], "<="&[reached])+1)))"""),
        Formula("boards", "How many rows that round has.", """
            IF(OR([faults]>0, N([picked])=0), 0, COUNTIF([games.paired_round], [picked]))"""),
        Formula("pairings_note", "The line under the title of Pairings.", f"""
            IF([stop_note]<>"", [stop_note],
            IF([picked]="?", "The round to show must be a whole number.",
            IF([picked]=0, "{NO_GAMES}",
            "Round " & [picked] & IF([boards]=0, " has no games yet.", ".")
            & IF([boards]>{size.printed_rows}, "{_MORE_ROWS}", ""))))"""),
    ]


def cells(size: Size) -> list[Formula]:
    sheets = [*_standings_cells(size), *_crosstable_cells(size), *_pairings_cells(size)]
    return [*_ADDIN_CELLS, *sheets]


def players(size: Size) -> list[Formula]:
    """Each player's rounds are looked up once, and not again with every result."""
    return [
        Formula(f"side_{number}", f"The player's side in round {number}, or 0.", f"""
            IF([is_listed]=0, 0, IFERROR(MATCH({number * ROOM}+[i], [sides.seat], 0), 0))""")
        for number in range(1, size.results + 1)
    ]


def addin_standings(size: Size) -> AddinTable:
    return AddinTable("standings", "The add-in's standings, where the sheet's own fall short.", """
        IF([wants_addin], STANDINGS([Tournament.all], [Games.all], [Settings.all]), "")""",
        size.players + 1, len(COLUMNS) + size.tiebreaks + 1)


def ranked(size: Size) -> HiddenTable:
    return HiddenTable("ranked", "The rows of the standings.", rows=size.players, formulas=[
        Formula("player", "The place in the list of the player on this row, or 0.", f"""
            IF(OR([event.faults]>0, [i]>[event.players]), 0,
            IF([event.uses_addin],
                MATCH(INDEX([addin.standings],[i]+1,{_ADDIN["no"]}), [players.number], 0),
            MATCH([i], [players.position], 0)))"""),
    ])


def boards(size: Size) -> HiddenTable:
    return HiddenTable("boards", "The rows of the round on Pairings.", rows=size.players, formulas=[
        Formula("game", "The row in the table of games, or 0.", f"""
            IF([i]>[event.boards], 0,
            MATCH([event.picked]*{PAST_ANY_BOARD} + [i], [games.board], 0))"""),
        Formula("first", "The player in the column White, or 0.", """
            IF([game]=0, 0, INDEX([sides.player],[game]))"""),
        Formula("second", "The player in the column Black, or 0.", f"""
            IF([game]=0, 0, INDEX([sides.player],[game]+{size.games}))"""),
        Formula("white", "White, or the player with a bye.", "IF([first]=0, [second], [first])"),
        Formula("black", "Black, or 0.", "IF([first]=0, 0, [second])"),
    ])


def of_player(name: str) -> Formula:
    """A visible column that shows this column of the players, for each row of `ranked`."""
    return Formula(name, f"The player's {name}.", f"""
        IF([player]=0, "", INDEX([players.{name}],[player]))""")


RANK = Formula("rank", "The rank.", f"""
    IF([player]=0, "",
    IF([event.uses_addin], INDEX([addin.standings],[i]+1,{_ADDIN["rank"]}),
    INDEX([players.rank],[player])))""")


def tiebreak(slot: int) -> Formula:
    """The visible column of the first, second ... tie-break."""
    return Formula(f"tiebreak_{slot}", "The value of the tie-break in this column.", f"""
        IF(OR([player]=0, [event.heading_{slot}]=""), "",
        IF([event.uses_addin], addin_value([addin.standings], [i]+1, {len(COLUMNS) + slot}),
        {f"INDEX([players.shown_{slot}],[player])" if slot in SLOTS else '""'}))""")


def result_heading(column: int) -> str:
    return f'IF({column}>[result_columns], "", IF([is_grid], "", "R") & {column})'


def result(column: int) -> Formula:
    """The visible column of the results in one round, or against one row of a grid."""
    pair = f"([player]*{ROOM} + INDEX([ranked.player],{column})) * {GRID_MEETINGS}"
    games = '\n            & " " & '.join(
        f'IF([event.most_meetings]>{earlier}, '
        f'IFERROR(INDEX([sides.mark], MATCH({pair}+{earlier}, [sides.meeting], 0)), ""), "")'
        for earlier in range(GRID_MEETINGS)
    )
    return Formula(f"result_{column}", "The results in this round, or against that row.", f"""
        IF([player]=0, "",
        IF({column}>[event.result_columns], "",
        IF(NOT([event.is_grid]),
            IF(INDEX([players.side_{column}],[player])=0, "",
            INDEX([sides.mark], INDEX([players.side_{column}],[player]))),
        IF([i]={column}, "*",
        TRIM({games})))))""")


def _side_of_board(side: str) -> list[Formula]:
    return [
        Formula(side, "The player's name.", f'IF([{side}]=0, "", INDEX([players.name],[{side}]))'),
        Formula(f"{side}_points", "The player's points before the round.", f"""
            IF([{side}]=0, "",
            (SUMIFS([sides.points], [sides.counted_for], [{side}],
                    [sides.round], "<"&[event.picked])
             + INDEX([players.extra_points],[{side}])) / 100)"""),
    ]


#: The visible columns of Pairings, for each row of `boards`.
PAIRINGS = (
    Formula("board", "The board, which a bye has not.", 'IF([black]=0, "", [i])'),
    *_side_of_board("white"),
    Formula("result", "The result, as we spell it.", """
        IF([game]=0, "", TRIM(INDEX([meanings.shown], INDEX([games.meaning],[game]))))"""),
    *_side_of_board("black"),
)
# fmt: on


# What the sheet Next round shows. The add-in is not asked while a game is open.

NEXT_ROUND_HEADINGS = ("Round", "White", "Black", "Result")

# fmt: off
NEXT_ROUND_GAMES = (
    Formula("used_row", "The row on Games, if it holds a game or a bye, or 0.", """
        IF([is_begun]=1, [row], 0)"""),
)
NEXT_ROUND_CELLS = (
    Formula("open_games", "How many games have no result in the rounds that have begun.", """
        IF([pending]=0, 0,
        COUNTIFS([games.pending_round], ">0", [games.pending_round], "<="&[reached]))"""),
    Formula("wants_pairing", "Whether the add-in is asked for the next round.", """
        AND([stop_note]="", [open_games]=0)"""),
    Formula("pairing_corner", "The first heading of its pairings, or a sentence on why not.",
        "addin_text([addin.next_round], 1, 1)"),
    Formula("is_paired", "Whether there are pairings to show.",
        f'[pairing_corner]="{NEXT_ROUND_HEADINGS[0]}"'),
    Formula("free_row", "The first row of Games after all that are used.", """
        MAX([games_header], MAX([games.used_row])) + 1"""),
    Formula("next_round_note", "The line under the title of Next round.", f"""
        IF([stop_note]<>"", [stop_note],
        IF(NOT([has_addin]),
            "Pairing a Swiss here needs the add-in. {with_the_page("Next round")}",
        IF([is_paired],
            "Copy A{WALL_HEADER_ROW + 1}:D" & ({WALL_HEADER_ROW} + SUM([next_boards.is_used]))
            & ". On Games, select {GAMES.letter("round")}" & [free_row]
            & ", and choose Paste Special, Values."
            & IF([warnings]=0, "", " First look at this warning. " & [first_warning] & "."),
        IF([wants_pairing], "Nothing to pair: " & [pairing_corner],
        IF([is_round_robin], "Nothing to pair: a round robin's games are all fixed at the start.",
        "Waiting for the result of " & counted([open_games], "game")
        & ". For a game that is put off, type ½-½ for now.")))))"""),
)


def addin_pairings(size: Size) -> AddinTable:
    return AddinTable("next_round", "The add-in's pairings.", """
        IF([wants_pairing], SWISSPAIRINGS([Tournament.all], [Games.all], [Settings.all]), "")""",
        size.boards + 1, len(NEXT_ROUND_HEADINGS))


def next_boards(size: Size) -> HiddenTable:
    return HiddenTable("next_boards", "The rows of Next round.", rows=size.boards, formulas=[
        Formula("is_used", "1 if the row has a board or the bye.", """
            IF(AND([event.is_paired], ISNUMBER(INDEX([addin.next_round],[i]+1,1))), 1, 0)"""),
    ])


def next_round_column(number: int) -> Formula:
    """A visible column of the pairings."""
    return Formula(f"column_{number}", "A cell of the add-in's pairings.", f"""
        IF([is_used]=1, addin_value([addin.next_round], [i]+1, {number}), "")""")
# fmt: on


# What the sheet Prizes shows. The add-in is not asked while a game is open.

WINNER_HEADINGS = ("Rank", "Name", "Points", "Amount", "From")


# fmt: off
def prize_cells(size: Size) -> list[Formula]:
    return [
        Formula("prizes_wait", "Why the add-in is not asked for the winners, if it is not.", f"""
            IF(COUNTA([Prizes.columns])=COUNTA([Prizes.top]),
                "Type the prizes on the left, and their winners show here.",
            IF(COUNTA([Prizes.columns])>COUNTA([Prizes.all]),
                "Prizes run past the yellow rows. Insert rows among those, and move them there.",
            IF([stop_note]<>"", [stop_note],
            IF(NOT([has_addin]),
                "The list of winners here needs the add-in. {with_the_page("Prizes")}",
            IF([pending]>0, "Waiting for the result of " & counted([pending], "game") & ".",
            "")))))"""),
        Formula("prizes_corner", "The first heading of its prize list, or a sentence on an error.",
            "addin_text([addin.prizes], 1, 1)"),
        Formula("has_winners", "Whether there is a list to show.",
            f'[prizes_corner]="{WINNER_HEADINGS[0]}"'),
        Formula("prizes_note", "The line above the winners.", f"""
            IF([prizes_wait]<>"", [prizes_wait],
            IF(NOT([has_winners]), "{FIX_THE_ERROR} first. " & [prizes_corner],
            IF([reached]<N([rounds]), "{NOT_FINAL}", "After round " & [reached] & ".")
            & IF(addin_text([addin.prizes], {size.winners + 2}, {len(WINNER_HEADINGS)})="", "",
                " The list is longer than this sheet: the report has all of it.")))"""),
    ]


def addin_prizes(size: Size) -> AddinTable:
    return AddinTable("prizes", "The add-in's prize list.", """
        IF([prizes_wait]="",
            PRIZES([Tournament.all], [Games.all], [Prizes.all], [Settings.all]), "")""",
        size.winners + 2, len(WINNER_HEADINGS))


def winners(size: Size) -> HiddenTable:
    return HiddenTable("winners", "The rows of the prize list.", rows=size.winners)


def winners_column(number: int) -> Formula:
    """A visible column of the prize list."""
    return Formula(f"column_{number}", "A cell of the add-in's prize list.", f"""
        IF([event.has_winners], addin_value([addin.prizes], [i]+1, {number}), "")""")
# fmt: on
