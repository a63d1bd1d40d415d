"""The sheets of the tournament workbook and of a player's own, in their order."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from xlsxwriter import Workbook

from xlfuncs.figures.prizes import prizes_of
from xlfuncs.figures.ranking import Ranking, ranking
from xlfuncs.figures.standings import standings_from
from xlfuncs.tiebreaks.codes import TiebreakList
from xlfuncs.tiebreaks.definition import Edition, edition_on
from xlfuncs.tournament.entries import Player
from xlfuncs.tournament.model import (
    MadeUp,
    PublishedOrder,
    Tournament,
    is_made_up,
    published_order,
    source_of,
)
from xlfuncs.tournament.sections import section_key
from xlfuncs.values.fields import changed
from xlfuncs.workbook.carried import Carried
from xlfuncs.workbook.formulas.my_rating import own_working
from xlfuncs.workbook.formulas.tournament import working_for
from xlfuncs.workbook.layout import size_for
from xlfuncs.workbook.page import Page
from xlfuncs.workbook.sheets import calculator, own_rating, paired, planner, start, typed, wall
from xlfuncs.workbook.styles import Styles, written


def tournament_workbook(
    event: Tournament, players: int | None, games: int | None
) -> tuple[bytes, list[str]]:
    """The workbook that holds `event`, with formulas for this many players and games.

    The notes beside it say where it is not as the event's file.
    """
    size = size_for(event, players, games)
    as_read, event = event, _as_saved(event)
    carried = Carried(event)
    ranked = ranking(event)
    table = standings_from(ranked)

    def fill(book: Workbook) -> None:
        working = working_for(size)
        page = partial(Page, Styles(book), working)
        start.start(page("Start"))
        start.settings(page("Settings", landscape=True), event)
        typed.tournament(page("Tournament"), event, table, size)
        typed.games(page("Games"), event, size)
        paired.pairings(page("Pairings"), ranked)
        wall.standings(page("Standings"), ranked, table, size)
        wall.crosstable(page("Crosstable"), ranked, size)
        paired.next_round_sheet(page("Next round"), event)
        wall.prizes_sheet(page("Prizes"), event, size, carried)
        calculator.calculator(page("Calculator", landscape=True), carried, "my-rating.xlsx")
        calculator.totals(page("Totals"), carried)
        calculator.dp_sheet(page("dp table"))
        working.write(book)

    workbook = written(fill)
    return workbook, [*_what_it_cannot_say(as_read, ranked), *carried.notes()]


def own_workbook() -> bytes:
    """my-rating.xlsx, with an empty log."""

    def fill(book: Workbook) -> None:
        working = own_working()
        page = partial(Page, Styles(book), working)
        start.own_start(page("Start"))
        own_rating.me(page("Me"))
        own_rating.games(page("My games"))
        curves = book.add_chart({"type": "scatter", "subtype": "straight"})
        own_rating.rating(page("My rating"), curves)
        own_rating.insights(page("Insights"))
        planner.write(page("Planner", landscape=True))
        calculator.calculator(page("Calculator", landscape=True), Carried(Tournament()), "My games")
        calculator.dp_sheet(page("dp table"))
        working.write(book)

    return written(fill)


def _as_saved(event: Tournament) -> Tournament:
    """The event as its workbook reads back. Of a published order, that has only the tie-breaks."""
    order = published_order(event)
    if order and order.codes:
        event = changed(event, tiebreaks=TiebreakList(",".join(_spelled(order, event))))
    source = replace(source_of(event), made_up=frozenset(), order=None, counts_leavers=False)
    if any(prize.section for prize in source.prizes.prizes):
        sheets = {title: rows for title, rows in source.own.sheets.items() if title != "Prizes"}
        own = replace(source.own, sheets=sheets)
        source = replace(source, prizes=prizes_of(event, source.prizes), own=own)
    return changed(event, players=tuple(_with_category(event)), _source=source)


def _with_category(event: Tournament) -> Iterator[Player]:
    """The players, with a Section that is only a category as a word of their Group."""
    is_category = len({section_key(player.section) for player in event.players}) > 1
    for player in event.players:
        group = ", ".join(filter(None, (player.group, player.section if is_category else None)))
        yield changed(player, group=group or None, section=None)


def _spelled(order: PublishedOrder, event: Tournament) -> Iterator[str]:
    """The order's codes, with /V where the event's Date would not bring the virtual opponent."""
    needs_saying = order.edition is Edition.VIRTUAL and edition_on(event.date) is not order.edition
    for code in order.codes:
        yield f"{code.text}/V" if needs_saying and "V" in code.tiebreak.takes else code.text


def _what_it_cannot_say(event: Tournament, saved: Ranking) -> Iterator[str]:
    """Warnings of what the event's file states or lacks, and a workbook has no cell for."""
    for what, tiebreaks in ((MadeUp.ROUNDS, "PS and FB"), (MadeUp.COLOURS, "BPG and BWG")):
        if is_made_up(event, what):
            yield (
                f"The file does not give the {what}, so those in the workbook are made up. "
                f"Correct them before you use the tie-breaks {tiebreaks}."
            )
    source = source_of(event)
    if (source.order or source.counts_leavers) and _ranks(ranking(event)) != _ranks(saved):
        yield (
            "The workbook ranks by its own settings, and its order is not quite the file's. "
            "Check Tiebreaks, Date and who is marked Withdrawn."
        )
    for rule in source.unknown_pairing_rules:
        yield f"{rule}, which the workbook does not have. It would pair as an ordinary Swiss."


def _ranks(ranked: Ranking) -> dict[int | None, int]:
    return {player.card.player.no: player.rank for player in ranked.players}
