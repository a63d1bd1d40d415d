"""The events within one log of games, which its columns Event and Time control tell apart."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from xlfuncs.errors import InputError, Kind
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.table import FoundTable, TableRow
from xlfuncs.rating.rules import TimeControl
from xlfuncs.readers.club.games import games_in
from xlfuncs.tournament.model import MadeUp
from xlfuncs.values import cells, clocks

#: The columns that do so.
PARTING = ("event", "time_control")


class Part(NamedTuple):
    event: str
    #: None is the time control of the whole file.
    speed: TimeControl | None

    @property
    def title(self) -> str:
        if self.event and self.speed:
            return f"{self.event} ({self.speed})"
        return self.event or self.speed or ""


def parts_in(games: Sequence[FoundTable]) -> dict[Part, int]:
    """The parts of these tables, each with its number of games."""
    if not any(name in table.columns for table in games for name in PARTING):
        return {}
    rows = [row for table in games for row in games_in(Draft(), table)]
    return Counter(_part_of_each(rows))


def rows_of_part(draft: Draft, rows: list[TableRow], part: Part | None) -> list[TableRow]:
    """The rows of one part, or else all. The draft gets the name and the speed that they share."""
    if fault := _unclear_speed(rows):
        draft.made_up.add(MadeUp.TIME_CONTROL)
        draft.notes.append(fault.as_note(Kind.SETTING, "The column Time control is not read."))
    parts = _part_of_each(rows)
    if part:
        rows = [row for row, own in zip(rows, parts, strict=True) if own == part]
        draft.settings.setdefault("event", part.event)
    speeds = {part.speed} if part else {own.speed for own in parts}
    if len(speeds) == 1 and (speed := speeds.pop()):
        draft.settings["time_control"] = speed
    return rows


def _part_of_each(rows: Sequence[TableRow]) -> list[Part]:
    """An event's name may be typed once, beside its first game."""
    has_speeds = _unclear_speed(rows) is None
    spellings: dict[str, str] = {}
    parts, event = [], ""
    for row in rows:
        if "event" in row.record:
            typed = cells.tidy(str(row.record["event"]))
            event = spellings.setdefault(cells.plain(typed), typed)
        parts.append(
            Part(event, clocks.speed(row.record.get("time_control")) if has_speeds else None)
        )
    return parts


def _unclear_speed(rows: Sequence[TableRow]) -> InputError | None:
    for row in rows:
        try:
            clocks.speed(row.record.get("time_control"))
        except InputError as fault:
            return fault.at(row.place)
    return None
