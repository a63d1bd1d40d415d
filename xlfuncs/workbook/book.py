"""The tournament workbook's sheets, in their order."""

from dataclasses import replace

from xlsxwriter import Workbook

from xlfuncs.figures.ranking import ranking
from xlfuncs.figures.standings import standings_from
from xlfuncs.tournament.model import MadeUp, Tournament, is_made_up, source_of
from xlfuncs.values.fields import changed
from xlfuncs.workbook.carried import Carried
from xlfuncs.workbook.formulas.tournament import working_for
from xlfuncs.workbook.layout import size_for
from xlfuncs.workbook.page import Page
from xlfuncs.workbook.sheets import calculator, paired, planner, start, typed, wall
from xlfuncs.workbook.styles import Styles, written


def tournament_workbook(
    event: Tournament, players: int | None, games: int | None
) -> tuple[bytes, list[str]]:
    """The workbook that holds `event`, with formulas for this many players and games.

    The notes beside it say where it is not as the event's file.
    """
    made_up = _made_up_notes(event)
    carried = Carried(event)
    size = size_for(event, players, games)
    event = _as_saved(event)
    ranked = ranking(event)
    table = standings_from(ranked)

    def fill(book: Workbook) -> None:
        styles, working = Styles(book), working_for(size)

        def page(name: str, *, landscape: bool = False) -> Page:
            return Page(styles, working, name, landscape=landscape)

        start.start(page("Start"))
        start.settings(page("Settings", landscape=True), event)
        typed.tournament(page("Tournament"), event, table, size)
        typed.games(page("Games"), event, size)
        paired.pairings(page("Pairings"), ranked)
        wall.standings(page("Standings"), ranked, table, size)
        wall.crosstable(page("Crosstable"), ranked, size)
        paired.next_round_sheet(page("Next round"), event)
        wall.prizes_sheet(page("Prizes"), event, size, carried)
        calculator.calculator(page("Calculator", landscape=True), carried)
        calculator.totals(page("Totals"), carried)
        planner.write(page("Planner", landscape=True), carried)
        calculator.dp_sheet(page("dp table"))
        working.write(book)

    workbook = written(fill)
    return workbook, [*made_up, *carried.notes()]


def _as_saved(event: Tournament) -> Tournament:
    """The event as its workbook reads back, which does not know what was made up."""
    source = replace(source_of(event), made_up=frozenset())
    return changed(event, _source=source)


def _made_up_notes(event: Tournament) -> list[str]:
    """Warnings about what the event's file lacked, which a workbook has no way to say."""
    return [
        f"The file does not give the {what}, so those in the workbook are made up. "
        f"Correct them before you use the tie-breaks {tiebreaks}."
        for what, tiebreaks in ((MadeUp.ROUNDS, "PS and FB"), (MadeUp.COLOURS, "BPG and BWG"))
        if is_made_up(event, what)
    ]
