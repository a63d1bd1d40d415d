"""The players of a crosstable, and the columns that are not read."""

import re
from collections.abc import Collection, Sequence
from unicodedata import normalize

from xlfuncs.errors import InputError, Kind, located
from xlfuncs.options import option
from xlfuncs.parser import accounting
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.rules import unless_too_low
from xlfuncs.readers.crosstable import totals
from xlfuncs.readers.crosstable.finding import Crosstable, PlayerRow
from xlfuncs.readers.crosstable.header import OPTIONAL_FIELDS
from xlfuncs.readers.crosstable.numbering import own_numbers
from xlfuncs.readers.crosstable.rounds import Rounds
from xlfuncs.readers.player_lines import PlayerLine
from xlfuncs.tiebreaks.codes import TIEBREAKS
from xlfuncs.tournament.players import PLAYER_FIELDS, Player
from xlfuncs.values import cells, headings, titles


def lines_of(draft: Draft, table: Crosstable, rounds: Sequence[Rounds]) -> dict[int, PlayerLine]:
    """Each row as a player's line, by their No. The draft gets a note of what is not read."""
    fields = {
        name: column
        for name, column in table.header.fields.items()
        if name not in OPTIONAL_FIELDS or _all_can_be_read(table, name)
    }
    _note_assumptions(draft, table)
    unread = _unread_columns(table, fields.values())
    accounting.note_unread_columns(draft, table.place, unread)
    worked_out = headings.keys(headings.WORKED_OUT, headings.RANK, headings.POINTS)
    own_columns = {text: at for text, at in unread.items() if headings.key(text) not in worked_out}
    lines = {}
    for no, row, own in zip(own_numbers(table), table.rows, rounds, strict=True):
        given = {name: row[column] for name, column in fields.items() if name != "points"}
        given.setdefault("title", _unheaded_title(table, row))
        if first_name := cells.text(given.pop("first_name", None)):
            given["name"] = f"{first_name} {cells.text(given['name']) or ''}"
        given["rating"] = unless_too_low(draft, given["name"], given.get("rating"))
        with located(row.place):
            player = Player(no=no, **given)
        own_cells = {text: row[at] for text, at in own_columns.items() if cells.is_typed(row[at])}
        total = totals.stated_total(table, row)
        lines[no] = PlayerLine(row.place, player, own, total, own_cells)
    return lines


def _all_can_be_read(table: Crosstable, field: str) -> bool:
    try:
        for row in table.rows:
            PLAYER_FIELDS[field].value(row[table.header.fields[field]])
    except InputError:
        return False
    return True


def _unheaded_title(table: Crosstable, row: PlayerRow) -> str | None:
    """A title in a column that is not headed as one. One letter could be anything."""
    for column in table.header.unheaded:
        word = normalize("NFKC", str(row[column] or ""))
        if len(cells.bare(word)) > 1 and titles.is_known(word):
            return word
    return None


def _note_assumptions(draft: Draft, table: Crosstable) -> None:
    header = table.header
    if len(header.ratings) > 1:
        used = header.texts[header.fields["rating"]]
        other = next(header.texts[at] for at in header.ratings if at != header.fields["rating"])
        draft.note(
            Kind.ASSUMED,
            f'there are several columns of ratings. "{used}" is used. '
            f"For another, give {option('columns', f'Rating={other}')}.",
            table.place,
        )
    if header.tiebreaks and "tiebreaks" not in draft.overrides:
        draft.note(
            Kind.ASSUMED,
            "The tie-breaks are worked out anew, by a usual list. For the event's own order, set "
            "Tiebreaks to its list.",
        )


def _unread_columns(table: Crosstable, fields: Collection[int]) -> dict[str, int]:
    """The columns that hold data and are not read, by heading."""
    header = table.header
    known = {*fields, *header.numbers, *header.ratings, *header.tiebreaks, *header.unheaded}
    known.update(*header.results)
    return {
        heading: column
        for column, heading in enumerate(header.texts)
        if column not in known
        and re.split(r"[/\- ]", heading.upper())[0] not in TIEBREAKS
        and not all(cells.is_blank(row[column]) for row in table.rows)
    }
