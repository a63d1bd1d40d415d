"""The workbook for a club's own rating list: a log of games, the list, and the players."""

from datetime import date

from xlsxwriter import Workbook

from xlfuncs import look
from xlfuncs.club.settings import LIST_SETTINGS
from xlfuncs.functions import FUNCTIONS
from xlfuncs.functions.calling.from_cells import call
from xlfuncs.functions.calling.ranges import as_grid
from xlfuncs.workbook.formulas.lookups import RESULT_CHOICES
from xlfuncs.workbook.formulas.notation import AddinTable, HiddenTable
from xlfuncs.workbook.formulas.working import Working
from xlfuncs.workbook.page import Page
from xlfuncs.workbook.plain import addin_list, cells_of_a_list, typed_table
from xlfuncs.workbook.styles import Styles, written

_PLAYERS, _GAMES = 200, 3000
_GAMES_TOP, _SETTINGS_TOP = 4, 3
_PLAYERS_TOP = _SETTINGS_TOP + len(LIST_SETTINGS) + 1
_NAME, _NUMBER = look.Column(26, look.TEXT, "left"), look.words(11, "left")
_PLAYER_COLUMNS = {"Name": _NAME, **dict.fromkeys(("Rating", "K", "Born", "FIDE ID"), _NUMBER)}
_GAME_COLUMNS = {
    **{"Date": look.Column(12, look.DATE, "center"), "White": _NAME, "Black": _NAME},
    "Result": look.Column(11, look.TEXT, "center"),
}
_EXAMPLE_PLAYERS = (("Example, Ada", 1800), ("Example, Ben", 1650), ("Example, Cy", 1500))
_EXAMPLE_GAMES = (
    (date(2026, 1, 13), "Example, Ada", "Example, Ben", "½-½"),
    (date(2026, 1, 20), "Example, Cy", "Example, Ada", "0-1"),
    (date(2026, 1, 20), "Example, Ben", "Example, Cy", "1-0"),
)
#: From row 1, so that a message names the row as the sheet numbers it.
_PLACES = {
    "Players.all": f"Players!$A$1:$E${_PLAYERS_TOP + _PLAYERS}",
    "Players.columns": "Players!$A:$E",
    "Players.names": f"Players!$A${_PLAYERS_TOP + 1}:$A${_PLAYERS_TOP + _PLAYERS}",
    "Players.settings": f"Players!$A${_SETTINGS_TOP}:$B${_PLAYERS_TOP - 2}",
    "Games.all": f"Games!$A$1:$D${_GAMES_TOP + _GAMES}",
    "Games.columns": "Games!$A:$D",
}


def working() -> Working:
    rows = HiddenTable("list", "The rows of the list.", rows=_PLAYERS)
    formula = "RATINGLIST([Players.all], [Games.all], [Players.settings])"
    calls = [AddinTable("list", "The rating list.", formula, _PLAYERS + 1, len(look.RATING_LIST))]
    return Working(
        [cells_of_a_list("list", "Games", "Season"), rows, RESULT_CHOICES],
        calls,
        _PLACES,
        "copy your entries into a new club-ratings.xlsx",
    )


def content() -> bytes:
    """The workbook's file."""
    return written(_fill)


def _fill(book: Workbook) -> None:
    styles, hidden = Styles(book), working()
    _games(Page(styles, hidden, "Games"))
    _list(Page(styles, hidden, "List"))
    _players(Page(styles, hidden, "Players"))
    hidden.write(book)


def _games(page: Page) -> None:
    page.sheet.write_string("A1", "The club's games", page.styles.title)
    page.hint(
        "A2:D2",
        "Type over the examples, here and on Players. Type each game once: the sheet List follows. "
        "Games of one day count in the order of their rows.",
    )
    typed_table(page, _GAMES_TOP, _GAME_COLUMNS, _EXAMPLE_GAMES)
    page.sheet.set_row(1, 30, page.styles.of())
    first, last = _GAMES_TOP + 1, _GAMES_TOP + _GAMES
    page.choices(f"B{first}:C{last}", "Players.names")
    page.choices(f"D{first}:D{last}", "results.choice")
    page.sheet.freeze_panes(_GAMES_TOP, 0)
    page.cursor(first, 0)


def _players(page: Page) -> None:
    sheet, styles = page.sheet, page.styles
    sheet.write_string("A1", "Settings and starting ratings", styles.title)
    for row, field in enumerate(LIST_SETTINGS.values(), _SETTINGS_TOP - 1):
        sheet.write_string(row, 0, field.label, styles.label)
        sheet.write_blank(row, 1, None, styles.typed(_NUMBER))
        sheet.write_string(row, 2, field.help, styles.hint)
    typed_table(page, _PLAYERS_TOP, _PLAYER_COLUMNS, _EXAMPLE_PLAYERS)


def _list(page: Page) -> None:
    players = [["Name", "Rating"], *_EXAMPLE_PLAYERS]
    games = [list(_GAME_COLUMNS), *_EXAMPLE_GAMES]
    stored = as_grid(call(FUNCTIONS["RATINGLIST"], [players, games]))
    addin_list(page, "Rating list", look.RATING_LIST, stored)
