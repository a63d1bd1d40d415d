"""A file's own headings, which the user names with `--columns "White=Home,Black=Visitor"`."""

import re
from collections.abc import Mapping, Sequence

from xlfuncs.errors import InputError
from xlfuncs.options import option
from xlfuncs.parser.clubs.tables import CLUB_GAMES, CLUB_PLAYERS
from xlfuncs.values import headings
from xlfuncs.values.cells import Rows

_LABELS = {
    headings.key(label): label
    for label in (
        *(field.label for kind in (CLUB_GAMES, CLUB_PLAYERS) for field in kind.fields.values()),
        "Points",
    )
}
#: A saved page has many rows above its table.
_WITHIN = 2000


class OwnHeadings:
    """Puts our labels in place of the file's headings, before any table is looked for."""

    def __init__(self, given: object = None) -> None:
        """`given` is text as the flag takes it, or a mapping from our labels to the headings."""
        #: Each heading as the user typed it, and our label for it, by the heading's key.
        self._named: dict[str, tuple[str, str]] = {}
        self._seen: set[str] = set()
        for label, heading in _pairs(given):
            if headings.key(label) not in _LABELS:
                raise InputError(f'"{label}" is not one of: {", ".join(_LABELS.values())}').at(
                    option("columns")
                )
            self._named[headings.key(heading)] = heading, _LABELS[headings.key(label)]

    def in_row(self, row: Sequence[object]) -> Sequence[object]:
        """The row with our labels. A column that had such a label already gives way."""
        keys = [headings.key(cell) for cell in row] if self._named else []
        label_at = {at: self._named[key][1] for at, key in enumerate(keys) if key in self._named}
        if not label_at:
            return row
        self._seen.update(keys)
        taken = set(map(headings.key, label_at.values()))
        return [
            label_at.get(at) or (f"{cell} (not read)" if keys[at] in taken else cell)
            for at, cell in enumerate(row)
        ]

    def in_rows(self, rows: Rows) -> Rows:
        """The rows with our labels in the one that has most of the headings, and in its repeats."""
        if not self._named:
            return rows

        def count(row: Sequence[object]) -> tuple[int, int]:
            keys = [key for key in map(headings.key, row) if key]
            return len(self._named.keys() & keys), min(len(keys), 2)

        header = max(rows[:_WITHIN], key=count, default=())
        return [self.in_row(row) if row == header else row for row in rows]

    def check_all_seen(self, place: str) -> None:
        for key, (heading, _) in self._named.items():
            if key not in self._seen:
                raise InputError(f'{option("columns")}: no column is headed "{heading}"', place)


def _pairs(given: object) -> list[tuple[str, str]]:
    if given is None:
        return []
    if isinstance(given, Mapping):
        return [(str(label), str(heading)) for label, heading in given.items()]
    # A heading may hold a comma, so only one before the next "=" parts two pairs.
    parts = [part.partition("=") for part in re.split(r"[,;](?=[^,;=]*=)", str(given))]
    if not all(headings.key(label) and headings.key(heading) for label, _, heading in parts):
        raise InputError(
            f"write each column as ours=yours, as in {option('columns', 'White=Home,Black=Away')}"
        )
    return [(label.strip(), heading.strip()) for label, _, heading in parts]
