"""What the wall sheets show: Pairings, Standings and Crosstable. With an error, they are empty."""

from xlfuncs import limits
from xlfuncs.figures.crosstable import ROUNDS_LEGEND
from xlfuncs.figures.standings import COLUMNS
from xlfuncs.workbook.formulas.games import PAST_ANY_BOARD, ROOM
from xlfuncs.workbook.formulas.notation import AddinTable, Formula, HiddenTable, cases
from xlfuncs.workbook.formulas.status import APP, FIX_THE_ERROR
from xlfuncs.workbook.formulas.tiebreaks import SLOTS
from xlfuncs.workbook.layout import Size

#: A grid's cell has room for this many games.
GRID_MEETINGS = 4
NO_PLAYERS = "There are no players yet: type them on the sheet Tournament."
NO_GAMES = "There are no games yet: type them on the sheet Games."
NOT_BEGUN = "Before the first round."
UNSEATED = "No game or bye in this round"
BY_RATING = " The players are listed by rating."
GRID_LEGEND = "Each column has the results against that No. + and - are forfeits."
#: What a tie-break's cut means, by the beginning of its modifier.
CUTS = {"/C": " without the lowest", "/M": " without the highest and lowest"}
#: So many of those with no row in a round are named.
_MOST_NAMED = 10
LEAVERS = " Results of those who withdrew before playing half their games are not counted."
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
        AND([faults]=0, [reached]>0, OR([rare_code]<>"", NOT([de_is_settled])))"""),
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
    slots = range(1, size.tiebreaks + 1)
    return [
        Formula("stop_note", "Why the wall sheets are empty, if they are.", f"""
            IF([faults]>0, "{FIX_THE_ERROR} first. " & [first_fault] & ".",
            IF([players]=0, "{NO_PLAYERS}",
            ""))"""),
        Formula("progress", "How far the event has come.", f"""
            IF([reached]=0, "{NOT_BEGUN}", "After round " & [reached] & ".")
            & [provisional] & IF([leavers]>0, "{LEAVERS}", "") & [order_note]"""),
        *(formula for slot in slots for formula in _tiebreak_column(slot)),
        Formula("standings_note", "The line under the title of Standings.", f"""
            IF([stop_note]<>"", [stop_note],
            [progress] & IF([reached]=0, "{BY_RATING}", "")
            & {" & ".join(f"[legend_{slot}]" for slot in slots)}
            & IF(addin_text([addin.standings], 1, {len(COLUMNS) + size.tiebreaks + 1})="", "",
                " More tie-breaks were used than there are columns."))"""),
        Formula("club_heading", "The heading Club, if anyone has one.", """
            IF(texts_in([players.club])>0, "Club", "")"""),
    ]


def _tiebreak_column(slot: int) -> list[Formula]:
    heading = f"[heading_{slot}]"
    cut = cases((f'ISNUMBER(FIND("{mark}", {heading}))', f'"{cut}"') for mark, cut in CUTS.items())
    return [
        Formula(f"heading_{slot}", "The code of the tie-break in this column.", f"""
            IF([reached]=0, "",
            IF([uses_addin], addin_text([addin.standings], 1, {len(COLUMNS) + slot}),
            {f"[code_{slot}]" if slot in SLOTS else '""'}))"""),
        Formula(f"legend_{slot}", "What that code means.", f"""
            IF({heading}="", "",
            " " & {heading} & ": "
            & INDEX([codes.name], MATCH(word(SUBSTITUTE({heading}, "/", " "), 1), [codes.code], 0))
            & {cut} & ".")"""),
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


def _pairings_cells() -> list[Formula]:
    return [
        Formula("picked_entry", "The round that was typed on Pairings.", "entry([Pairings.round])"),
        Formula("picked", "That round, or else the latest that is under way or next.", f"""
            IF([picked_entry]<>"", whole(digits_in([picked_entry]), 1, {limits.ROUNDS}),
            IF(COUNTIF([games.game_round], ">"&[reached])=0, [reached],
            SMALL([games.game_round], COUNTIF([games.game_round], "<="&[reached])+1)))"""),
        Formula("boards", "How many rows that round has.", """
            IF(OR([faults]>0, N([picked])=0), 0, COUNTIF([games.paired_round], [picked]))"""),
        Formula("round_title", "The title of Pairings.", """
            IF(OR([faults]>0, N([picked])=0), "Pairings", "Round " & [picked])"""),
        Formula("unseated", "How many who have not left have no row in that round.",
            "MAX([players.unseated])"),
        Formula("pairings_note", "The line under the title of Pairings.", f"""
            IF([stop_note]<>"", [stop_note],
            IF([picked]="?", "The round to show must be a whole number.",
            IF([picked]=0, "{NO_GAMES}",
            IF([boards]=0, "Round " & [picked] & " has no games yet.",
            IF([unseated]=0, "",
            IF(AND([is_round_robin], [unseated]=1, MOD([players],2)=1), "Free in this round: ",
                "{UNSEATED}: ")
            & MID(INDEX([players.unseated_names], ROWS([players.i])), 3, 999)
            & IF([unseated]>{_MOST_NAMED}, "; and " & ([unseated]-{_MOST_NAMED}) & " more.",
                "."))))))"""),
    ]


def cells(size: Size) -> list[Formula]:
    sheets = [*_standings_cells(size), *_crosstable_cells(size), *_pairings_cells()]
    return [*_ADDIN_CELLS, *sheets]


def players(size: Size) -> list[Formula]:
    return [
        Formula("strength", "One number that orders the players by rating, and then by No.", """
            IF([is_listed]=1, N([rating])*10^6 - N([number]), "")"""),
        Formula("seed", "The place in that order.", """
            IF([is_listed]=1, COUNTIF([players.strength], ">"&[strength]) + 1, 0)"""),
        Formula("unseated", "How many down to here have no row in the round on Pairings.", f"""
            N([above.unseated]) + IF([has_stayed]*[event.boards]=0, 0,
                IF(ISERROR(MATCH([event.picked]*{ROOM}+[i], [sides.seat], 0)), 1, 0))"""),
        Formula("unseated_names", "The first of their names, each after a semicolon.", f"""
            IF([i]=1, "", [above.unseated_names])
            & IF(AND([unseated]>N([above.unseated]), [unseated]<={_MOST_NAMED}), "; " & [name],
                "")"""),
        # Each player's rounds are looked up once, and not again with every result.
        *(
            Formula(f"side_{number}", f"The player's side in round {number}, or 0.", f"""
                IF([is_listed]=0, 0, IFERROR(MATCH({number * ROOM}+[i], [sides.seat], 0), 0))""")
            for number in range(1, size.results + 1)
        ),
    ]


def addin_standings(size: Size) -> AddinTable:
    return AddinTable("standings", "The add-in's standings, where the sheet's own fall short.", """
        IF([wants_addin], STANDINGS([Tournament.all], [Games.all], [Settings.all]), "")""",
        size.players + 1, len(COLUMNS) + size.tiebreaks + 1)


def ranked(size: Size) -> HiddenTable:
    return HiddenTable("ranked", "The rows of the standings.", rows=size.players, formulas=[
        Formula("player", "The place in the list of the player on this row, or 0.", f"""
            IF(OR([event.faults]>0, [i]>[event.players]), 0,
            IF([event.reached]=0, MATCH([i], [players.seed], 0),
            IF([event.uses_addin],
                MATCH(INDEX([addin.standings],[i]+1,{_ADDIN["no"]}), [players.number], 0),
            MATCH([i], [players.position], 0))))"""),
        Formula("rank", "The rank.", f"""
            IF([player]=0, "",
            IF([event.reached]=0, [i],
            IF([event.uses_addin], INDEX([addin.standings],[i]+1,{_ADDIN["rank"]}),
            INDEX([players.rank],[player]))))"""),
    ])


def numbered(size: Size) -> HiddenTable:
    return HiddenTable("numbered", "The rows of the crosstable.", rows=size.players, formulas=[
        Formula("player", "The place in the list of the player on this row, or 0.", """
            IF(OR([event.faults]>0, [i]>[event.players]), 0, MATCH([i], [players.seat], 0))"""),
        Formula("rank", "The rank.", """
            IF([player]*[event.reached]=0, "",
            INDEX([ranked.rank], MATCH([player], [ranked.player], 0)))"""),
    ])


def boards(size: Size) -> HiddenTable:
    return HiddenTable("boards", "The rows of the round on Pairings.", rows=size.players, formulas=[
        Formula("game", "The row in the table of games, or 0.", f"""
            IF([i]>[event.boards], 0,
            MATCH([event.picked]*{PAST_ANY_BOARD} + [i], [games.order], 0))"""),
        Formula("first", "The player in the column White, or 0.", """
            IF([game]=0, 0, INDEX([sides.player],[game]))"""),
        Formula("second", "The player in the column Black, or 0.", f"""
            IF([game]=0, 0, INDEX([sides.player],[game]+{size.games}))"""),
        Formula("white", "White, or the player with a bye.", "IF([first]=0, [second], [first])"),
        Formula("black", "Black, or 0.", "IF([first]=0, 0, [second])"),
    ])


def of_player(name: str) -> Formula:
    """A visible column that shows this column of the players, for `ranked` or `numbered`."""
    return Formula(name, f"The player's {name}.", f"""
        IF([player]=0, "", INDEX([players.{name}],[player]))""")


RANK = Formula("rank", "The rank.", "[rank]")


def tiebreak(slot: int) -> Formula:
    """The visible column of the first, second ... tie-break."""
    return Formula(f"tiebreak_{slot}", "The value of the tie-break in this column.", f"""
        IF(OR([player]=0, [event.heading_{slot}]=""), "",
        IF([event.uses_addin], addin_value([addin.standings], [i]+1, {len(COLUMNS) + slot}),
        {f"INDEX([players.shown_{slot}],[player])" if slot in SLOTS else '""'}))""")


def result_heading(column: int) -> str:
    return f"""
        IF({column}>[result_columns], "",
        IF([is_grid], INDEX([players.number], INDEX([numbered.player],{column})) & "",
        "R{column}"))"""


def result(column: int) -> Formula:
    """The visible column of the results in one round, or against one row of a grid."""

    def sign(side: str) -> str:
        return f"INDEX([outcomes.mark], INDEX([sides.outcome], {side}))"

    side = f"INDEX([players.side_{column}],[player])"
    game = f"MOD({side}-1, ROWS([games.i])) + 1"
    pair = f"([player]*{ROOM} + INDEX([numbered.player],{column})) * {GRID_MEETINGS}"
    games = '\n            & " " & '.join(
        f'IF([event.most_meetings]>{earlier}, '
        f'IFERROR({sign(f"MATCH({pair}+{earlier}, [sides.meeting], 0)")}, ""), "")'
        for earlier in range(GRID_MEETINGS)
    )
    return Formula(f"result_{column}",
        "The results against that row, or in this round. A leaver's open games are left out.", f"""
        IF([player]=0, "",
        IF({column}>[event.result_columns], "",
        IF([event.is_grid], IF([i]={column}, "*", TRIM({games})),
        IF({side}=0, "",
        IF(IF([event.leavers]=0, FALSE, AND(INDEX([games.has_leaver], {game})=1, {sign(side)}=" ")),
            "",
        TRIM(INDEX([sides.opponent_mark], {side}) & {sign(side)}))))))""")


def _side_of_board(side: str) -> list[Formula]:
    return [
        Formula(side, "The player's name.", f'IF([{side}]=0, "", INDEX([players.name],[{side}]))'),
        Formula(f"{side}_rating", "The player's rating.", f"""
            IF([{side}]=0, "", INDEX([players.rating],[{side}]))"""),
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
