"""Choosing among the events in a file."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from xlfuncs.errors import InputError, Kind, advice, option
from xlfuncs.parser.draft import Draft
from xlfuncs.tournament.model import Tournament, source_of
from xlfuncs.tournament.sections import section_key, section_names, sections_of
from xlfuncs.values import cells
from xlfuncs.values.fields import changed
from xlfuncs.values.words import counted

_ALL = "all"
_ALL_OF_THEM = -1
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
    sizes = [(event.title, event.size) for event in events]
    if not wanted:
        raise _refusal(f"{name}: it holds {len(events)} events", sizes)
    index = _index_named(wanted, [event.title for event in events])
    if index == _ALL_OF_THEM or (len(events) == 1 and not events[0].title):
        return events
    if index is None:
        raise _refusal(f"{name}: {cells.shown(pick)} does not name one of its events", sizes)
    return [events[index]]


def names_a_part(event: EventInFile, pick: object) -> bool:
    titles = [part.title for part in event.parts]
    return bool(titles) and _index_named(cells.plain(cells.text(pick) or ""), titles) is not None


def chosen_section(event: Tournament, pick: object, name: str) -> Tournament:
    """The section that `pick` names; or with "all", the event as one field."""
    sections = sections_of(event)
    typed = {section_key(player.section) for player in event.players}
    titles = section_names(event) or sorted(typed)[-1:]
    index = _index_named(cells.plain(cells.text(pick) or ""), titles)
    if index == _ALL_OF_THEM:
        return changed(event, _source=replace(source_of(event), is_one_field=True))
    if len(sections) == 1 and len(typed) > 1:
        raise InputError(
            f"{cells.shown(pick)} is no event of its own: the players are one field, and Section "
            "is only their category",
            name,
            Kind.CHOICE,
        )
    if index is None:
        sizes = [counted(len(section.players), "player") for section in sections]
        cause = f"{name}: {cells.shown(pick)} does not name one of its sections"
        raise _refusal(cause, list(zip(titles, sizes, strict=True)))
    return sections[index]


def _index_named(wanted: str, titles: Sequence[str]) -> int | None:
    by_title = [index for index, title in enumerate(titles) if wanted == cells.plain(title)]
    by_number = [index for index in range(len(titles)) if wanted == str(index + 1)]
    by_part = [index for index, title in enumerate(titles) if wanted in cells.plain(title)]
    if wanted == _ALL and not by_title:
        return _ALL_OF_THEM
    return next((found[0] for found in (by_number, by_title, by_part) if len(found) == 1), None)


def _refusal(cause: str, sizes: Sequence[tuple[str, str]]) -> InputError:
    how = f"Choose with {option('pick')}, by number or by name, or join them with"
    lines = [f"{how} {option('pick', _ALL)}:"]
    for number, (title, size) in enumerate(sizes[:_MOST_LISTED], 1):
        lines.append(f"  {number}  {title} ({size})")
    if len(sizes) > _MOST_LISTED:
        lines.append(f"  and {len(sizes) - _MOST_LISTED} more")
    cure = advice("\n".join(lines), in_browser="Choose one")
    titles = [title for title, _ in sizes]
    return InputError(f"{cause}. {cure}", kind=Kind.CHOICE).asking({"pick": titles})
