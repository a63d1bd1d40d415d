"""The workbook for a club's own rating list: a log of games, the list, and the players."""

from collections.abc import Mapping, Sequence
from datetime import date

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_col_to_name

from xlfuncs import look
from xlfuncs.club.settings import LIST_SETTINGS
from xlfuncs.functions import FUNCTIONS
from xlfuncs.functions.calling.from_cells import call
from xlfuncs.functions.calling.ranges import as_grid
from xlfuncs.workbook.formulas.lookups import RESULT_CHOICES
from xlfuncs.workbook.formulas.notation import AddinTable, Formula, HiddenTable
from xlfuncs.workbook.formulas.status import with_the_page
from xlfuncs.workbook.formulas.wall import ADDIN_TEST
from xlfuncs.workbook.formulas.working import Working
from xlfuncs.workbook.page import Page
from xlfuncs.workbook.styles import Styles, written

# The working of club-ratings.xlsx, whose list comes from the add-in.

# fmt: off
_CELLS = HiddenTable("event", "What concerns the whole list.", [
    *ADDIN_TEST,
    Formula("corner", "The list's first heading, or a sentence about an error.",
        "addin_text([addin.list], 1, 1)"),
    Formula("note", "Why there is no list, or why it is not complete.", f"""
        IF([corner]="Rank",
            IF(COUNTA([Games.columns], [Players.columns])>COUNTA([Games.all], [Players.all]),
                "Games or players run past the yellow rows, and are not counted. "
                & "Insert rows among those.", ""),
        IF([corner]<>"", [corner],
        IF([has_addin],
            "There is no list. If a cell on Games or Players shows an error, fix it. "
            & "Otherwise press Ctrl+Alt+F9 in Excel, or Ctrl+Shift+F9 in LibreOffice.",
        "The list here needs the add-in. {with_the_page("Season")}")))"""),
])


def addin_list(rows: int, columns: int) -> AddinTable:
    return AddinTable("list", "The add-in's rating list.",
        "RATINGLIST([Players.all], [Games.all], [Players.settings])", rows + 1, columns)


def _list_column(number: int) -> Formula:
    """A visible column of the list."""
    return Formula(f"column_{number}", "A cell of the add-in's list.", f"""
        IF([event.corner]="Rank", addin_value([addin.list], [i]+1, {number}), "")""")
# fmt: on


_PLAYERS, _GAMES = 200, 3000
_GAMES_TOP, _LIST_TOP, _SETTINGS_TOP = 4, 3, 3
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
    calls = [addin_list(_PLAYERS, len(look.RATING_LIST))]
    return Working(
        [_CELLS, rows, RESULT_CHOICES],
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


def _table(
    page: Page,
    top: int,
    columns: Mapping[str, look.Column],
    examples: Sequence[Sequence[object]],
    rows: int,
) -> None:
    """A header, and under it `rows` rows to type in."""
    page.widths([column.width for column in columns.values()])
    for index, (heading, column) in enumerate(columns.items()):
        page.sheet.write_string(top - 1, index, heading, page.styles.header(column))
        values = [example[index] for example in examples if index < len(example)]
        values += [None] * (rows - len(values))
        page.sheet.write_column(top, index, values, page.styles.typed(column))
    page.sheet.set_row(top - 1, 20)
    page.sheet.repeat_rows(top - 1)


def _games(page: Page) -> None:
    page.sheet.write_string("A1", "The club's games", page.styles.title)
    page.hint(
        "A2:D2",
        "Type over the examples, here and on Players. Type each game once: the sheet List follows. "
        "Games of one day count in the order of their rows.",
    )
    page.sheet.set_row(1, 30)
    _table(page, _GAMES_TOP, _GAME_COLUMNS, _EXAMPLE_GAMES, _GAMES)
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
    _table(page, _PLAYERS_TOP, _PLAYER_COLUMNS, _EXAMPLE_PLAYERS, _PLAYERS)


def _list(page: Page) -> None:
    sheet, styles, top = page.sheet, page.styles, _LIST_TOP
    page.protect()
    last = xl_col_to_name(len(look.RATING_LIST) - 1)
    sheet.write_string("A1", "Rating list", styles.title)
    # With nothing stored, the note would be worked out on opening, above the stored list.
    page.formula(f"A2:{last}2", "[note]", styles.wall_note, " ")
    sheet.set_row(1, 32)
    players = [["Name", "Rating"], *_EXAMPLE_PLAYERS]
    games = [list(_GAME_COLUMNS), *_EXAMPLE_GAMES]
    _, *rows = as_grid(call(FUNCTIONS["RATINGLIST"], [players, games]))
    page.widths([column.width for column in look.RATING_LIST.values()])
    for index, (field, column) in enumerate(look.RATING_LIST.items()):
        heading = field.replace("_", " ").capitalize()
        sheet.write_string(top - 1, index, heading, styles.header(column, typed=False))
        formula, stored = _list_column(index + 1).text, [row[index] for row in rows]
        page.fill_down((top + 1, index), formula, "list", styles.plain(column), stored)
    styles.mark_figures(sheet, "change", "E", top + 1, top + _PLAYERS)
    styles.when(sheet, f"A{top + 1}:{last}{top + _PLAYERS}", f'$B{top + 1}<>""', styles.ruled)
    sheet.set_row(top - 1, 20)
    sheet.freeze_panes(top, 2)
    sheet.repeat_rows(top - 1)
