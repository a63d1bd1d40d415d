"""Records whose fields are declared once: the column heading, and how its cells are read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from xlfuncs.errors import InputError

Record = TypeVar("Record")


@dataclass(frozen=True)
class Field:
    """A column of a table, or a row of the settings."""

    label: str
    read: Callable[[object], object]
    synonyms: tuple[str, ...] = ()
    #: What a blank stands for.
    default: object = None
    required: bool = False
    help: str = ""

    @property
    def name(self) -> str:
        """The label in snake case, as Python and JSON have it."""
        return self.label.lower().replace(" ", "_")

    def value(self, cell: object) -> object:
        try:
            value = self.read(cell)
        except InputError as error:
            raise error.at(self.label) from None
        if value is None and self.required:
            raise InputError(f"{self.label} is missing")
        return self.default if value is None else value


def fill(record: object, fields: Mapping[str, Field], given: Mapping[str, object]) -> None:
    """Set each field of a frozen record to the clean form of what was given for it."""
    for name, field in fields.items():
        object.__setattr__(record, name, field.value(given.get(name)))


def changed(record: Record, **values: object) -> Record:
    """A copy of a frozen record, with values that are clean already."""
    copy = object.__new__(type(record))
    vars(copy).update(vars(record), **values)
    return copy


def by_name(*fields: Field) -> dict[str, Field]:
    return {field.name: field for field in fields}
