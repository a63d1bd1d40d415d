"""Declaring a function: its names, arguments, help and example, from one typed definition.

Every call, from any host, takes the same two steps. Each argument reads what it was given, to a
clean value or to a fault. Then the function raises the gravest fault, or else runs its definition.
"""

import inspect
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from functools import cache, cached_property, wraps
from itertools import repeat
from textwrap import fill
from types import ModuleType
from typing import Any, TypeVar

from xlfuncs import frames
from xlfuncs.errors import ErrorInCell, InputError
from xlfuncs.functions.calling.ranges import as_grid, cells_in
from xlfuncs.values import cells

Answer = TypeVar("Answer")

NO_ANSWER = "#N/A"
_HELP_WIDTH = 88
_NUMBERS = (int, float)


class Shape(IntEnum):
    """What an argument takes, from the smallest up."""

    VALUE = auto()
    LIST = auto()
    TABLE = auto()


class Blank(Exception):
    """A required argument is blank, so the answer is too."""


def _gravity(reading: object) -> tuple[bool, bool, bool]:
    """An error in an input cell goes before a fault that we find, and that before a blank."""
    return (
        isinstance(reading, ErrorInCell),
        isinstance(reading, InputError),
        isinstance(reading, Blank),
    )


def _raise_any_fault(readings: Sequence[Any]) -> None:
    """Raise the gravest fault among the readings, and of equal ones the first."""
    for reading in readings:
        if isinstance(reading, Exception):
            raise max(readings, key=_gravity)


@dataclass(frozen=True)
class Argument:
    """One argument of a function.

    A definition gives the first five fields, in `Annotated`. The rest come from its signature.
    """

    help: str
    #: Makes a clean value of a cell, or None of a blank. A table is handed over whole instead.
    read: Callable[[object], object] = cells.refuse_error
    shape: Shape = Shape.VALUE
    #: Whether a single value may stand for a whole list. The definition then gets it as it is.
    takes_one_for_all: bool = False
    #: Whether 0 gives a figure, so that an empty cell must not be taken for it.
    zero_counts: bool = False
    name: str = ""
    required: bool = True
    default: object = None

    def reading(self, given: object) -> object:
        """What the definition gets for this argument, or else the fault: InputError or Blank."""
        try:
            value = self._value(given)
        except InputError as fault:
            return fault
        if value is None:
            return Blank() if self.required else self.default
        return value

    def _value(self, given: object) -> object:
        if self.shape is Shape.TABLE:
            return self._table(given)
        if self.shape is Shape.LIST:
            return self._list(given)
        return self._cell(given, self.name)

    def _table(self, given: object) -> object:
        """The rows, or None for a single empty cell, which Calc passes as 0."""
        grid = as_grid(given)
        match cells_in(grid):
            case [only]:
                self._cell(only, self.name)
                if cells.is_blank(only) or cells.is_zero(only):
                    return None
        return grid

    def _list(self, given: object) -> object:
        """The clean value of each cell, or None for a single empty cell."""
        items = cells_in(given)
        if self.takes_one_for_all and len(items) == 1:
            return self._cell(items[0], self.name)
        is_blank_as_a_whole = self.takes_one_for_all or len(items) == 1
        if is_blank_as_a_whole and all(cells.is_blank(cell) for cell in items):
            return None
        readings: list[object] = []
        for number, cell in enumerate(items, 1):
            try:
                readings.append(self._cell(cell, f"{self.name}, item {number}"))
            except InputError as fault:
                readings.append(fault)
        _raise_any_fault(readings)
        return readings

    def _cell(self, cell: object, place: str) -> object:
        try:
            return self.read(cell)
        except InputError as fault:
            raise fault.at(place) from None


@dataclass(frozen=True)
class Function:
    """A spreadsheet function, with all that a host needs to offer it and to call it."""

    name: str
    python_name: str
    help: str
    arguments: tuple[Argument, ...]
    example: tuple[object, ...]
    example_answer: object
    #: Why there may be no answer, which a cell shows as #N/A.
    no_answer: str
    #: Whether a list may be all blank, as results are before the first game.
    blank_lists: bool
    definition: Callable[..., object]

    @cached_property
    def shape(self) -> Shape:
        """The largest shape among the arguments."""
        return max(argument.shape for argument in self.arguments)

    @property
    def gives_table(self) -> bool:
        """Whether the answer has several cells even for single values."""
        return isinstance(self.example_answer, list)

    @property
    def answers_cell_by_cell(self) -> bool:
        """Whether ranges or arrays in place of its single values give an answer for each cell."""
        return self.shape is Shape.VALUE and not self.gives_table

    @property
    def usage(self) -> str:
        """The call as the manual writes it, such as "RATINGGAP(fraction, [method])"."""
        names = [
            argument.name if argument.required else f"[{argument.name}]"
            for argument in self.arguments
        ]
        return f"{self.name}({', '.join(names)})"

    def signature(self, default: Callable[[Argument], object]) -> inspect.Signature:
        """The arguments with no annotations, and with `default` for each optional one."""
        parameters = [
            inspect.Parameter(
                argument.name,
                inspect.Parameter.POSITIONAL_OR_KEYWORD,
                default=inspect.Parameter.empty if argument.required else default(argument),
            )
            for argument in self.arguments
        ]
        return inspect.Signature(parameters)

    def read(self, given: Sequence[object]) -> list[object]:
        """The reading of each argument: a clean value, or a fault."""
        readings = [
            argument.reading(value) for argument, value in zip(self.arguments, given, strict=True)
        ]
        lists = [
            at
            for at, argument in enumerate(self.arguments)
            if argument.shape is Shape.LIST and not argument.takes_one_for_all
        ]
        if self.blank_lists:
            # One empty cell stands for a list of blanks, as long as the other lists.
            length = max((len(items) for items in readings if isinstance(items, list)), default=0)
            for at in lists:
                if isinstance(readings[at], Blank):
                    readings[at] = [None] * length
        elif all(cells.is_blank(cell) for at in lists for cell in cells_in(given[at])):
            for at in lists:
                readings[at] = Blank()
        return readings

    def evaluate(self, readings: Sequence[object]) -> object:
        """The answer, or None if there is none. Raises InputError or Blank."""
        _raise_any_fault(readings)
        return self.definition(*readings)


def in_order(
    signature: inspect.Signature, args: Sequence[object], keywords: Mapping[str, object]
) -> list[object]:
    """A call's value for each argument, with None for one that was left out."""
    given = signature.bind(*args, **keywords).arguments
    return [given.get(name) for name in signature.parameters]


def declare(
    name: str,
    example: tuple[object, ...],
    gives: object,
    *,
    no_answer: str = "",
    python: str = "",
    blank_lists: bool = False,
) -> Callable[[Callable[..., Answer]], Callable[..., Answer | None]]:
    """Mark a definition as the spreadsheet function `name`, and make its Python form.

    The definition gets clean values, and its docstring is the help.
    """

    def decorate(definition: Callable[..., Answer]) -> Callable[..., Answer | None]:
        parameters = inspect.signature(definition).parameters.values()
        function = Function(
            name=name,
            python_name=python or definition.__name__,
            help=" ".join((definition.__doc__ or "").split()),
            arguments=tuple(_argument(parameter) for parameter in parameters),
            example=example,
            example_answer=gives,
            no_answer=no_answer,
            blank_lists=blank_lists,
            definition=definition,
        )
        return _python_form(function)

    return decorate


def _argument(parameter: inspect.Parameter) -> Argument:
    """The argument that a definition's parameter declares."""
    described: Argument = parameter.annotation.__metadata__[0]
    required = parameter.default is inspect.Parameter.empty
    default = None if required else parameter.default
    return replace(described, name=parameter.name, required=required, default=default)


def _python_form(function: Function) -> Callable[..., Any]:
    """The function for scripts. It takes what a cell may hold. A blank or #N/A is None."""
    signature = function.signature(lambda argument: argument.default)

    @wraps(function.definition, assigned=("__module__", "__name__", "__qualname__"))
    def in_python(*args: object, **keywords: object) -> object:
        given = in_order(signature, args, keywords)
        if function.answers_cell_by_cell and any(map(frames.is_array, given)):
            return _item_by_item(function, given)
        return _for_a_script(function, function.read([cells.from_script(value) for value in given]))

    in_python.__doc__ = _help_for_scripts(function)
    vars(in_python).update(__signature__=signature, declaration=function)
    return in_python


def _for_a_script(function: Function, readings: Sequence[object]) -> object:
    try:
        return function.evaluate(readings)
    except Blank:
        return None
    except ErrorInCell as error:
        if error.code == NO_ANSWER:
            return None
        raise


def _item_by_item(function: Function, given: Sequence[object]) -> object:
    """An answer for each item of the arguments that are arrays. A single value holds for all."""
    named = dict(zip(function.arguments, given, strict=True))
    arrays = frames.paired_up(
        {argument.name: value for argument, value in named.items() if frames.is_array(value)}
    )
    count = math.prod(arrays.shape)

    def readings(argument: Argument) -> Iterable[object]:
        def reading(item: object) -> object:
            return argument.reading(cells.from_script(item))

        if argument.name not in arrays.items:
            return repeat(reading(named[argument]), count)
        # The same numbers come again and again.
        remembered = cache(reading)
        items = arrays.items[argument.name]
        return [remembered(item) if type(item) in _NUMBERS else reading(item) for item in items]

    answers: list[object] = []
    try:
        for row in zip(*map(readings, function.arguments), strict=True):
            answers.append(_for_a_script(function, row))
    except InputError as error:
        raise error.at(arrays.place(len(answers))) from None
    return arrays.like_them(answers, type(function.example_answer))


def _help_for_scripts(function: Function) -> str:
    """What `help()` shows: what the function gives, each argument, and the example."""
    example = f"{function.python_name}({', '.join(map(repr, function.example))})"
    if not function.gives_table:
        example += f" gives {function.example_answer!r}"
    in_a_cell = f"In a spreadsheet it is {function.name}. It gives None if a needed value is blank."
    if function.answers_cell_by_cell:
        in_a_cell += " For a Series or an array in place of a value, it gives one of those."
    if function.no_answer:
        in_a_cell += f" It also gives None for #N/A: {function.no_answer}."
    arguments = [f"{argument.name}: {argument.help}" for argument in function.arguments]
    paragraphs = [
        fill(function.help, _HELP_WIDTH),
        fill(in_a_cell, _HELP_WIDTH),
        "\n".join(["Arguments:", *map(_indented, arguments)]),
        f"Example:\n{_indented(example)}",
    ]
    return "\n\n".join(paragraphs)


def _indented(text: str) -> str:
    return fill(text, _HELP_WIDTH, initial_indent=" " * 4, subsequent_indent=" " * 8)


def declared_in(module: ModuleType) -> list[Function]:
    """A module's functions, in the order of their definitions."""
    declarations = [getattr(value, "declaration", None) for value in vars(module).values()]
    return [function for function in declarations if isinstance(function, Function)]
