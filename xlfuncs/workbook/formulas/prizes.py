"""What the sheet Prizes shows. The add-in is not asked while a game is open."""

from xlfuncs.figures.prizes import NOT_FINAL
from xlfuncs.workbook.formulas.notation import AddinTable, Formula, HiddenTable
from xlfuncs.workbook.formulas.status import FIX_THE_ERROR, with_the_page
from xlfuncs.workbook.layout import Size

WINNER_HEADINGS = ("Rank", "Name", "Points", "Amount", "From")


# fmt: off
def cells(size: Size) -> list[Formula]:
    return [
        Formula("prizes_wait", "Why the add-in is not asked for the winners, if it is not.", f"""
            IF(COUNTA([Prizes.columns])=COUNTA([Prizes.top]),
                "Type the prizes on the left, and their winners show here.",
            IF(COUNTA([Prizes.columns])>COUNTA([Prizes.all]),
                "Prizes run past the yellow rows. Insert rows among those, and move them there.",
            IF([stop_note]<>"", [stop_note],
            IF(NOT([has_addin]),
                "The list of winners here needs the add-in. {with_the_page("Prizes")}",
            [waiting_for]))))"""),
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
