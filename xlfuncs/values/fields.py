"""Fields that are declared once: the heading or label, and how the cells under it are read."""

import dataclasses
import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar, get_args

from xlfuncs.errors import InputError
from xlfuncs.rating.rules import Word
from xlfuncs.values import cells, names

Clean = TypeVar("Clean")
Call = TypeVar("Call", bound=Callable[..., Any])


@dataclass(frozen=True)
class Field:
    """A column of a table, or a row of the settings."""

    label: str
    read: Callable[[object], object]
    #: The headings that its column may have, the best first. The label always goes before them.
    synonyms: tuple[str, ...] = ()
    #: What a blank stands for.
    default: object = None
    required: bool = False
    help: str = ""
    #: The words that it takes, if it takes no others.
    choices: tuple[Word, ...] = ()

    @property
    def name(self) -> str:
        """The label in snake case, as Python and JSON have it."""
        return self.label.lower().replace(" ", "_")

    def value(self, cell: object) -> object:
        """The clean value of a cell of this field. A fault is raised with the label in front."""
        try:
            value = self.read(cell)
        except InputError as error:
            raise error.at(self.label) from None
        if value is None and self.required:
            raise InputError(f"{self.label} is missing")
        return self.default if value is None else value


def by_name(*fields: Field) -> dict[str, Field]:
    return {field.name: field for field in fields}


def fields_of(kind: Any) -> dict[str, Field]:
    """The fields that a dataclass declares, as `Annotated[type, Field(…)]`."""
    return by_name(*(_declared(*get_args(field.type)) for field in dataclasses.fields(kind)))


def _declared(kind: object, field: Field) -> Field:
    """The field, with its choices if its type is a Word, or a Word or None."""
    first = next(iter(get_args(kind)), kind)
    if isinstance(first, type) and issubclass(first, Word):
        return dataclasses.replace(field, choices=tuple(first))
    return field


def set_settings(
    instance: object, fields: Mapping[str, Field], given: Mapping[str, object]
) -> None:
    """Give a frozen dataclass its settings, from a script's keywords. An unknown one is refused."""
    for name in given:
        if name not in fields:
            raise unknown_setting(name, fields)
    set_fields(instance, fields, given)


def set_fields(instance: object, fields: Mapping[str, Field], given: Mapping[str, object]) -> None:
    """Give a frozen dataclass, in its `__init__`, the clean value of each of its fields."""
    values = vars(instance)
    for name, field in fields.items():
        cell = given.get(name)
        is_left_out = cell is None and not field.required
        values[name] = field.default if is_left_out else field.value(cells.from_script(cell))


def changed(instance: Clean, **values: object) -> Clean:
    """A copy of a player, a game or an event with these clean values. Nothing is read again."""
    return of_clean_values(type(instance), vars(instance) | values)


def of_clean_values(kind: type[Clean], values: Mapping[str, object]) -> Clean:
    """A player, a game or an event from all of its values, which have been read already."""
    instance = object.__new__(kind)
    vars(instance).update(values)
    return instance


def with_settings(fields: Mapping[str, Field]) -> Callable[[Call], Call]:
    """Have `help()` show these settings as the keywords of a call that takes `**settings`."""

    def spell_out(call: Call) -> Call:
        signature = inspect.signature(call)
        *named, _ = signature.parameters.values()
        own = [parameter for parameter in named if not parameter.name.startswith("_")]
        keywords = [
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None) for name in fields
        ]
        vars(call)["__signature__"] = signature.replace(parameters=[*own, *keywords])
        described = "".join(f"\n    {name}: {field.help}" for name, field in fields.items())
        call.__doc__ = f"{inspect.cleandoc(call.__doc__ or '')}\n\nSettings:{described}"
        return call

    return spell_out


def unknown_setting(label: object, known: Iterable[str]) -> InputError:
    """The error for a label that is none of the known ones, with the nearest of those."""
    choices = list(known)
    suggestion = names.suggestion(str(label), choices) if label else ""
    advice = suggestion or f" Use: {', '.join(choices)}"
    return InputError(f"{cells.shown(label)} is not a setting.{advice}")
