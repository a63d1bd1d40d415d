"""A file or a workbook in, a Tournament out.

Each format of text is a module with two functions. `recognises(file)` says whether an InputFile is
of the format, by its content. `events(file)` gives the events in such a file, not yet read.
"""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol

from xlfuncs.errors import NOWHERE, InputError, Place, warn_a_script
from xlfuncs.parser.draft import Draft, finish
from xlfuncs.parser.joining import join
from xlfuncs.readers.choice import EventInFile, chosen, chosen_section, every_event, names_a_part
from xlfuncs.readers.input_file import InputFile, OwnHeadings, PathOrStream
from xlfuncs.readers.workbook.sheets import (
    is_workbook,
    sheets_in_memory,
    sheets_of,
    sheets_of_frames,
)
from xlfuncs.tournament.model import Tournament
from xlfuncs.tournament.sections import sections_of
from xlfuncs.tournament.settings import SETTINGS, SettingKeywords, Settings
from xlfuncs.values import cells
from xlfuncs.values.fields import with_settings

if TYPE_CHECKING:
    from openpyxl import Workbook
    from openpyxl.worksheet.worksheet import Worksheet
    from typing_extensions import Unpack

    class _DataFrame(Protocol):
        def itertuples(self) -> object: ...

    Readable = PathOrStream | Workbook | Worksheet | _DataFrame

#: The modules that read text. The first that recognises a file reads it, and the last takes any.
#: Each is loaded when its turn comes, since loading all takes longer than most commands do.
_FORMATS = ("trf", "crosstable.web_page", "pgn.reader", "crosstable.wall_chart", "club.text")


def _events_in_text(file: InputFile) -> list[EventInFile]:
    readers = (import_module(f"xlfuncs.readers.{name}") for name in _FORMATS)
    reader = next(reader for reader in readers if reader.recognises(file))
    events: list[EventInFile] = reader.events(file)
    return events


#: The keywords that say how to read a source. All others are settings.
HOW_TO_READ = ("pick", "columns", "encoding", "fide_list")


@with_settings(SETTINGS)
def read_tournament(
    source: "Readable",
    *,
    players: "_DataFrame | None" = None,
    pick: object = None,
    columns: str | Mapping[str, str] | None = None,
    encoding: str | None = None,
    fide_list: str | os.PathLike[str] | None = None,
    **settings: "Unpack[SettingKeywords]",
) -> Tournament:
    """Read a workbook, a list of games, a crosstable, TRF or PGN.

    The source is a path, a binary stream, an openpyxl Workbook or worksheet, or a DataFrame. With a
    DataFrame of games, `players` may be one of the players. Each note is also a ReadingWarning.

    Of several events or sections, `pick` chooses one by its number or name, and "all" joins them.
    `columns` names the file's own headings, as in {"White": "Home"}, and `encoding` that of a text
    file. `fide_list` is the path of FIDE's downloaded list, which fills in what the players lack.
    Settings given as keywords, such as `time_control="rapid"`, override those in the source.
    """
    sheets = None if players is None else sheets_of_frames(source, players)
    event = _one_event(_opened(sheets or source, columns, encoding, settings), pick, fide_list)
    warn_a_script(event.notes)
    return event


def _one_event(opened: "_OpenedSource", pick: object, fide_list: object) -> Tournament:
    if section := opened.section(pick, fide_list):
        return section
    events = chosen(opened.events, pick, opened.name or "The workbook")
    if len(events) == 1:
        draft = opened.draft_of(events[0])
    else:
        draft = Draft(opened.name, opened.overrides)
        join(draft, [finish(opened.draft_of(event)) for event in events])
    _fill_in([draft], fide_list)
    return finish(draft)


@with_settings(SETTINGS)
def read_events(
    source: "Readable",
    *,
    pick: object = None,
    columns: str | Mapping[str, str] | None = None,
    encoding: str | None = None,
    fide_list: str | os.PathLike[str] | None = None,
    **settings: "Unpack[SettingKeywords]",
) -> list[Tournament]:
    """Read each event and each section in a source. The keywords are those of `read_tournament`."""
    events = whole_events(source, pick, columns, encoding, fide_list, settings)
    warn_a_script(note for event in events for note in event.notes)
    return [section for event in events for section in sections_of(event)]


def whole_events(
    source: "Readable",
    pick: object = None,
    columns: object = None,
    encoding: str | None = None,
    fide_list: object = None,
    settings: Mapping[str, object] | None = None,
) -> list[Tournament]:
    """Each event in a source, or those that `pick` chooses, with their sections not yet parted."""
    opened = _opened(source, columns, encoding, settings or {})
    if pick != "all" and (section := opened.section(pick, fide_list)):
        return [section]
    events = chosen(opened.events, pick, opened.name) if pick else every_event(opened.events)
    drafts = [opened.draft_of(event) for event in events]
    _fill_in(drafts, fide_list)
    tournaments, said = [], set()
    for event, draft in zip(events, drafts, strict=True):
        draft.notes = [note for note in draft.notes if note not in said]
        said.update(draft.notes)
        tournaments.append(finish(draft, event.title if len(events) > 1 else ""))
    return tournaments


def _fill_in(drafts: list[Draft], fide_list: object) -> None:
    if fide_list is not None:
        from xlfuncs.readers.fide_list import fill_in  # Loads zipfile.

        fill_in(drafts, fide_list)


@dataclass(frozen=True)
class _OpenedSource:
    """A source whose events are found, but not read yet."""

    events: list[EventInFile]
    overrides: Mapping[str, object]
    own_headings: OwnHeadings
    file: InputFile | None = None

    @property
    def name(self) -> Place:
        return self.file.name if self.file else NOWHERE

    def draft_of(self, event: EventInFile) -> Draft:
        draft = Draft(self.name, self.overrides)
        event.read_into(draft)
        self.own_headings.check_all_seen(self.name or "The workbook")
        return draft

    def section(self, pick: object, fide_list: object) -> Tournament | None:
        """The section that is picked, if the source is one table with a column Section."""
        whole, *others = self.events
        if cells.is_blank(pick) or others or whole.title or names_a_part(whole, pick):
            return None
        draft = self.draft_of(whole)
        of_players = any(placed.player.section for placed in draft.players)
        if not of_players and not any(board.section for board in draft.boards):
            return None
        _fill_in([draft], fide_list)
        return chosen_section(finish(draft), pick, self.name or "The workbook")


def _opened(
    source: Any, columns: object, encoding: str | None, settings: Mapping[str, object]
) -> _OpenedSource:
    checked = Settings(**settings)
    overrides = {name: getattr(checked, name) for name in settings if settings[name] is not None}
    own_headings = OwnHeadings(columns)
    file, sheets = None, sheets_in_memory(source)
    if sheets is None:
        if not isinstance(source, str | os.PathLike) and not hasattr(source, "read"):
            raise InputError(
                f"{cells.shown(source)} is not a path, a binary stream, an openpyxl Workbook or "
                "worksheet, or a DataFrame"
            )
        file = InputFile.of(source, encoding, own_headings)
        if not is_workbook(file):
            return _OpenedSource(_events_in_text(file), overrides, own_headings, file)
        sheets = sheets_of(file)
    from xlfuncs.readers.workbook.reader import events_on

    return _OpenedSource(events_on(sheets, own_headings), overrides, own_headings, file)
