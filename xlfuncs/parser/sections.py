"""Putting a draft's players in their sections, which a list or the games may name."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from xlfuncs.errors import InputError, located
from xlfuncs.parser.draft import Draft, PlacedPlayer
from xlfuncs.parser.table import TableRow
from xlfuncs.tournament.entries import between, numbered
from xlfuncs.tournament.sections import section_key
from xlfuncs.values.fields import changed


def fill_down(rows: Sequence[TableRow], *, always: bool) -> None:
    """A Section holds for the rows under it: always, or only if each is typed just once."""
    typed = [section_key(str(row.record["section"])) for row in rows if "section" in row.record]
    is_once_each = 1 < len(typed) == len(set(typed)) and "section" in rows[0].record
    if typed and (always or is_once_each):
        section = None
        for row in rows:
            if section := row.record.get("section", section):
                row.record["section"] = section


def number_through(draft: Draft) -> None:
    """Where each section of a list counts from 1, or would, give every player a No of their own."""
    seats = [(section_key(placed.player.section), placed.player.no) for placed in draft.players]
    numbers = [no for _, no in seats]
    if len({section for section, _ in seats}) < 2:
        return
    if not any(numbers):
        _number_each_from_1(draft)
    elif all(numbers) and len(set(numbers)) < len(set(seats)) == len(seats):
        for through, placed in enumerate(draft.players, 1):
            draft.section_numbers[through] = placed.player.no or 0
            placed.player = changed(placed.player, no=through)


def seat_in_sections(draft: Draft) -> None:
    """Find each game's players in its section. Whoever plays in two has an entry in each."""
    sections = [placed.player.section for placed in draft.players]
    if any(sections) and not draft.league:
        _find_by_own_numbers(draft)
    elif len({section_key(placed.section) for placed in draft.boards or draft.games}) > 1:
        _enter_by_games(draft)
    elif any(sections):
        draft.section_numbers = {}
        for placed in draft.players:  # Matches go by their own section, and have none.
            placed.own = {**placed.own, "Section": placed.player.section}
            placed.player = changed(placed.player, section=None)


def _number_each_from_1(draft: Draft) -> None:
    counts: Counter[str] = Counter()
    for through, placed in enumerate(draft.players, 1):
        counts[section_key(placed.player.section)] += 1
        draft.section_numbers[through] = counts[section_key(placed.player.section)]


def _find_by_own_numbers(draft: Draft) -> None:
    """Games that name their players by a section's numbers get those of the whole."""
    through = {
        (section_key(placed.player.section), str(draft.section_numbers[no])): no
        for placed in draft.players
        if (no := placed.player.no) in draft.section_numbers
    }
    if not through:
        return
    for placed in draft.games:
        sides: list[str | int | None] = []
        for side in placed.game.sides:
            own = (section_key(placed.section), str(side))
            if str(side).isdecimal() and own not in through:
                cause = f"each section has its own numbers, so for {side} give the game its Section"
                raise InputError(f"{cause}, or write the name", placed.place)
            sides.append(through.get(own, side))
        placed.game = between(placed.game, sides)


def _enter_by_games(draft: Draft) -> None:
    roster = draft.roster()
    has_numbers = any(player.no for player in roster.players)
    for entry, player in zip(draft.players, numbered(roster.players), strict=True):
        entry.player = changed(player, section=None)
    last = max((entry.player.no or 0 for entry in draft.players), default=0)
    entries: dict[tuple[int, str], PlacedPlayer] = {}
    for placed in draft.games:
        if placed.section is None:
            raise InputError("Section is missing", placed.place)
        with located(placed.place):
            seats = [(index, section_key(placed.section)) for index in roster.indexes(placed.game)]
        for seat in seats:
            if seat not in entries:
                entry = draft.players[seat[0]]
                if entry.player.section:
                    last += 1
                    entry = replace(entry, player=changed(entry.player, no=last))
                    draft.players.append(entry)
                entry.player = changed(entry.player, section=placed.section)
                entries[seat] = entry
        placed.game = between(placed.game, [entries[seat].player.no for seat in seats])
    if not has_numbers:
        _number_each_from_1(draft)
