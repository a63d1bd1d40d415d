"""The event in a club's own tables, whether they stand in a text file or in a workbook."""

from collections.abc import Callable, Sequence
from functools import partial

from xlfuncs.errors import Kind
from xlfuncs.options import option
from xlfuncs.parser import accounting
from xlfuncs.parser.clubs.tables import events_named_in, read_club_tables
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.setting_rows import read_stray_settings, setting_rows_above
from xlfuncs.parser.table import Table
from xlfuncs.readers.choice import EventInFile
from xlfuncs.values.words import counted


def club_event(
    players: Table | None,
    games: Sequence[Table],
    prepare: Callable[[Draft], None] = lambda draft: None,
) -> EventInFile:
    """The event in these tables. `prepare` adds to the draft what the file has besides them."""

    def read(draft: Draft, event: str | None = None) -> None:
        prepare(draft)
        for table in (*games, players) if players else games:
            read_stray_settings(draft, setting_rows_above(table))
            if accounting.holds_results(table.rows[: max(0, table.header)]):
                draft.note(
                    Kind.NOT_READ,
                    "the results above this header are not read.",
                    table.place(table.header),
                )
        read_club_tables(draft, players, games, event)

    named = events_named_in(games)
    if len(named) < 2:
        return EventInFile(read)
    parts = [
        EventInFile(partial(read, event=event), event, counted(count, "game"))
        for event, count in named.items()
    ]

    def read_together(draft: Draft) -> None:
        read(draft)
        draft.note(
            Kind.ASSUMED,
            f"the games of {len(parts)} events are counted "
            f"together. For one alone, give its name, as in {option('pick', parts[-1].title)}.",
            draft.file or "The workbook",
        )

    return EventInFile(read_together, parts=parts)
