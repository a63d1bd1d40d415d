"""Next round: the add-in's pairings, in the columns of Games."""

from xlfuncs import look
from xlfuncs.tournament.model import Tournament
from xlfuncs.writers.template.formulas.event import next_round
from xlfuncs.writers.template.layout import Size
from xlfuncs.writers.template.sheets.page import Page
from xlfuncs.writers.template.sheets.wall_table import WallTable, always

_LOOKS = (look.Column(8, align="center"), look.words(32), look.words(32), look.words(12, "center"))


def write(page: Page, event: Tournament, size: Size) -> None:
    columns = [
        always(heading, next_round.column(number), column)
        for number, (heading, column) in enumerate(zip(next_round.HEADINGS, _LOOKS, strict=True), 1)
    ]
    page.title(event.event, "the next round")
    WallTable("next_boards", columns, "[next_round_note]", size.boards).write(page)
