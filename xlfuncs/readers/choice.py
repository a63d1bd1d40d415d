"""Choosing among the events in a file."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from xlfuncs.errors import InputError, Kind, advice, option
from xlfuncs.parser.draft import Draft
from xlfuncs.values import cells

_ALL = "all"
_MOST_LISTED = 30


@dataclass(frozen=True)
class EventInFile:
    """An event that is not read yet. Only the chosen one is, so a fault in another does no harm."""

    read_into: Callable[[Draft], None]
    title: str = ""
    #: Such as "56 games".
    size: str = ""
    #: The events to pick from, where this is what the file gives if none is picked.
    parts: Sequence["EventInFile"] = ()


def every_event(events: Sequence[EventInFile]) -> list[EventInFile]:
    return [part for event in events for part in event.parts or [event]]


def chosen(events: Sequence[EventInFile], pick: object, name: str) -> list[EventInFile]:
    """The event that `pick` names by its number, its title or a part of that; or all of them."""
    wanted = cells.plain(cells.text(pick) or "")
    if not wanted and len(events) == 1:
        return [events[0]]
    events = every_event(events)
    if not wanted:
        raise _refusal(f"{name}: it holds {len(events)} events", events)
    by_number = [event for number, event in enumerate(events, 1) if wanted == str(number)]
    by_title = [event for event in events if wanted == cells.plain(event.title)]
    by_part = [event for event in events if wanted in cells.plain(event.title)]
    if (wanted == _ALL and not by_title) or (len(events) == 1 and not events[0].title):
        return events
    for fitting in (by_number, by_title, by_part):
        if len(fitting) == 1:
            return fitting
    raise _refusal(f"{name}: {cells.shown(pick)} does not name one of its events", events)


def _refusal(cause: str, events: Sequence[EventInFile]) -> InputError:
    how = f"Choose with {option('pick')}, by number or by name, or join them with"
    lines = [f"{how} {option('pick', _ALL)}:"]
    for number, event in enumerate(events[:_MOST_LISTED], 1):
        lines.append(f"  {number}  {event.title} ({event.size})")
    if len(events) > _MOST_LISTED:
        lines.append(f"  and {len(events) - _MOST_LISTED} more")
    cure = advice("\n".join(lines), in_browser="Choose one")
    titles = [event.title for event in events]
    return InputError(f"{cause}. {cure}", kind=Kind.CHOICE).asking({"pick": titles})
