"""Typed rows with notes: what the standings, the norms and the rating list come as."""

from collections.abc import Iterable, Sequence
from dataclasses import fields
from typing import Any, TypeVar

#: A dataclass.
Row = TypeVar("Row")


def headings(kind: Any) -> dict[str, str]:
    """By field. A row's tie-breaks have none: each stands under its code."""
    names = (each.name for each in fields(kind) if each.name != "tiebreaks")
    return {name: name.title().replace("_", "") for name in names}


class Listing(list[Row]):
    """`notes` holds the warnings about the rows and their source."""

    def __init__(
        self, kind: type[Row], rows: Iterable[Row], notes: Iterable[str], codes: Sequence[str] = ()
    ) -> None:
        super().__init__(rows)
        self.notes = list(notes)
        self._kind, self._codes = kind, codes


def as_cells(table: Listing[Row]) -> list[list[object]]:
    """The table with its header row."""
    columns = headings(table._kind)
    rows = (
        [*(_cell(getattr(row, name)) for name in columns), *getattr(row, "tiebreaks", {}).values()]
        for row in table
    )
    return [[*columns.values(), *table._codes], *rows]


def _cell(value: object) -> object:
    return ("yes" if value else None) if isinstance(value, bool) else value
