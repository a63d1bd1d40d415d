"""Prizes: the table to type on the left, and on the right the winners, which are printed."""

from xlfuncs import look
from xlfuncs.parser.prize_table import PRIZE_FIELDS, PRIZE_TABLE
from xlfuncs.tournament.model import Tournament, source_of
from xlfuncs.writers.template.carried import Carried
from xlfuncs.writers.template.formulas.event import prizes
from xlfuncs.writers.template.layout import PAGE_ROWS, WALL_HEADER_ROW, Size
from xlfuncs.writers.template.sheets.page import Page, number, text
from xlfuncs.writers.template.sheets.wall_table import WallTable, always

_TYPED = (text(17), number(10), text(20))
_SHOWN = (
    look.Column(5, align="center"),
    look.words(24),
    look.Column(6.2, look.POINTS, "center"),
    look.Column(9.5, look.DECIMALS),
    look.words(47),
)
_HINT = (
    "Leave For empty for a place prize. Otherwise type who may win it, such as U1800, 1800-1999, "
    "unrated, women or born 2010+. On Settings, Sharing says what level players get."
)


def write(page: Page, event: Tournament, size: Size, carried: Carried) -> None:
    _prizes_to_type(page, event, size, carried)
    columns = [
        always(heading, prizes.column(number), column)
        for number, (heading, column) in enumerate(zip(prizes.HEADINGS, _SHOWN, strict=True), 1)
    ]
    # The reader takes the empty column between the two tables as the end of the typed one.
    page.widths([2], len(_TYPED))
    page.title(event.event, "prizes", "E1")
    printed_rows = max(PAGE_ROWS, 2 * len(source_of(event).prizes))
    WallTable("winners", columns, "[prizes_note]", printed_rows, left=len(_TYPED) + 1).write(page)
    page.sheet.set_row(1, 56)


def _prizes_to_type(page: Page, event: Tournament, size: Size, carried: Carried) -> None:
    page.sheet.write_string("A1", "The prizes on offer", page.styles.title)
    page.hint("A2:C2", _HINT)
    page.widths([column.width for column in _TYPED])
    rows = carried.rows("Prizes", PRIZE_TABLE, size.prizes) or [
        {"prize": prize.name, "amount": float(prize.amount), "for": prize.open_to or None}
        for prize in source_of(event).prizes
    ]
    rows += [{}] * (size.prizes - len(rows))
    for index, (field, column) in enumerate(zip(PRIZE_FIELDS.values(), _TYPED, strict=True)):
        page.sheet.write_string(WALL_HEADER_ROW - 1, index, field.label, page.styles.header(column))
        for row, values in enumerate(rows, WALL_HEADER_ROW + 1):
            page.typed(row, index, values.get(field.name), column)
