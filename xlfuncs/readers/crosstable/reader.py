"""The events in rows that hold crosstables."""

from collections.abc import Iterable, Sequence
from functools import partial

from xlfuncs.errors import InputError, Kind
from xlfuncs.parser import player_lines
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.player_lines import PlayerLines
from xlfuncs.readers.choice import EventInFile
from xlfuncs.readers.crosstable import header, notation
from xlfuncs.readers.crosstable.entrants import (
    Rounds,
    check_totals,
    lines_of,
    rounds_in_list,
    starting_numbers,
    take_scoring,
)
from xlfuncs.readers.crosstable.finding import Crosstable, PlacedRows, crosstables_in
from xlfuncs.readers.crosstable.grid import rounds_in_grid
from xlfuncs.readers.crosstable.notation import Notation
from xlfuncs.readers.crosstable.order import go_by_points, printed_order
from xlfuncs.readers.crosstable.preamble import read_preamble
from xlfuncs.readers.input_file import team_event, too_many_cells, unknown_format
from xlfuncs.tournament import schedule
from xlfuncs.tournament.model import MadeUp
from xlfuncs.tournament.settings import Seeding, Settings, scoring
from xlfuncs.values import cells
from xlfuncs.values.results import Outcome
from xlfuncs.values.words import counted

_LOOKALIKE_WITHIN = 200


def events(sheets: Iterable[PlacedRows]) -> list[EventInFile]:
    return [
        EventInFile(
            partial(_read, table=table),
            title=": ".join(title for title in (sheet.title, table.preamble.title) if title),
            size=counted(len(table.rows), "player"),
        )
        for sheet in sheets
        for table in crosstables_in(sheet)
    ]


def required_events(sheet: PlacedRows, name: str) -> list[EventInFile]:
    """The events in a kind of file that can hold nothing but crosstables."""
    if in_sheet := events([sheet]):
        return in_sheet
    refuse_lookalikes([sheet])
    raise unknown_format(name, "there is no crosstable in it")


def refuse_lookalikes(sheets: Iterable[PlacedRows]) -> None:
    """Name the tables that people take for a crosstable."""
    for sheet in sheets:
        for index, row in enumerate(sheet.rows[:_LOOKALIKE_WITHIN]):
            if header.is_of_teams(row):
                raise team_event(sheet.place(index))
            if header.lacks_names(row):
                raise InputError("the crosstable has no column Name").at(sheet.place(index))
            if header.is_of_a_ranking(row):
                raise InputError(
                    "this list has no results round by round. Save the crosstable instead"
                ).at(sheet.place(index))


def _read(draft: Draft, table: Crosstable) -> None:
    if not table.rows:
        raise InputError("there are no players under this header. Is it cut short?").at(table.place)
    _check_widths(table)
    _check_no_round_is_lost(table)
    read_preamble(draft, table.preamble)
    is_grid = _is_grid(table)
    rounds = rounds_in_grid(draft, table) if is_grid else _rounds_in_list(draft, table)
    lines = lines_of(draft, table, rounds)
    last = player_lines.last_round(lines) if is_grid else len(table.header.results)
    draft.settings["rounds"] = last
    player_lines.add_lines(draft, lines, {}, last)
    check_totals(draft, table, lines)
    _read_order(draft, table, lines)
    _note_rows_passed_over(draft, table)


def _read_order(draft: Draft, table: Crosstable, lines: PlayerLines) -> None:
    """Add the order that the table prints, and pair by its numbers if they are starting ranks."""
    worth = scoring(Settings(**draft.settings))
    reached = schedule.last_round_played(placed.game for placed in draft.games)
    totals: list[int | None] = []
    for line in lines.values():
        total = line.stated_total if "points" in table.header.fields else None
        if total is None:
            total = player_lines.points_on(line, worth, reached)
        totals.append(None if line.player.withdrawn else total)
    draft.printed = printed_order(table, totals)
    # Numbers that do not go by the points are no places, whatever their heading.
    are_stated = any(table.own_number(row) for row in table.rows)
    if are_stated and MadeUp.ROUNDS not in draft.made_up and not go_by_points(list(lines), totals):
        draft.settings["seeding"] = Seeding.NO
    elif not starting_numbers(table):
        draft.made_up.add(MadeUp.NUMBERS)


def _filled_cells(table: Crosstable) -> list[str]:
    return [cell for row in table.rows for cell in row.results if cell]


def _is_grid(table: Crosstable) -> bool:
    """Whether the columns are opponents, and not rounds: then few cells name an opponent."""
    typed = _filled_cells(table)
    headings = [table.header.keys[span.start].lstrip("#") for span in table.header.results]
    naming = sum(notation.is_game(cell) or notation.is_match_score(cell) for cell in typed)
    names_few_opponents = bool(typed) and 10 * naming <= len(typed)
    return names_few_opponents and all(heading.isdecimal() for heading in headings)


def _rounds_in_list(draft: Draft, table: Crosstable) -> list[Rounds]:
    typed = _filled_cells(table)
    written = Notation.of_rounds(typed)
    scores = [cell for cell in typed if notation.is_match_score(cell) and not written.fits(cell)]
    if 4 * len(scores) > len(typed):
        raise team_event(table.place)
    take_scoring(draft, written)
    rounds = rounds_in_list(table, written)
    _check_names_opponents(table, rounds)
    return rounds


def _check_names_opponents(table: Crosstable, rounds: Sequence[Rounds]) -> None:
    """A table of bare scores would be read as nothing but byes."""
    entries = [entry for own in rounds for entry in own.values()]
    whole_points = sum(entry.outcome is Outcome.BYE for entry in entries)
    if whole_points > 1 and not any(entry.opponent for entry in entries):
        raise InputError(
            "the rounds give scores, but no opponents. Write each game as in 12w1, a win with "
            "White against No 12, or list the games under White, Black and Result"
        ).at(table.place)


def _check_widths(table: Crosstable) -> None:
    width = max(len(table.header.keys), *(span.stop for span in table.header.results))
    for row in table.rows:
        if not all(map(cells.is_blank, row.cells[width:])):
            raise too_many_cells(row.place)


def _check_no_round_is_lost(table: Crosstable) -> None:
    read = {*table.header.fields.values(), *(at for span in table.header.results for at in span)}
    for column in sorted(set(range(len(table.header.keys))) - read):
        typed = (cells.plain(str(row[column])).replace(" ", "") for row in table.rows)
        if 2 * sum(map(notation.is_game, typed)) > len(table.rows):
            cause = f"column {column + 1} holds results, but is not headed as the next round"
            raise InputError(f"{cause}. Head the rounds 1, 2, 3 and so on").at(table.place)


def _note_rows_passed_over(draft: Draft, table: Crosstable) -> None:
    if table.next_table:
        draft.note(Kind.NOT_READ, "another table starts here, which is not read.", table.next_table)
    if table.passed_over:
        first = table.passed_over[0]
        draft.note(
            Kind.NOT_READ,
            f"{cells.shown(first[table.header.fields['name']])} has no number and "
            f"no result, and is not taken as a player. Rows passed over: {len(table.passed_over)}.",
            first.place,
        )
