"""`xlfuncs/__init__.pyi`, which shows type checkers and editors each function's true signature.

A declared function is defined for clean values, but a script may give it what a cell may hold. So
its signature for scripts is written out here, from its declaration.
"""

import inspect
from collections import defaultdict
from importlib import import_module
from textwrap import indent
from typing import Any, get_args

from xlfuncs.functions.calling.declaration import Argument, Function, Shape
from xlfuncs.rating.rules import Word

_START = '''\
# Made from the declarations by `python -m tools.build`. Do not edit.

from collections.abc import Iterable
from datetime import date
from typing import Any, Literal, Protocol, TypeAlias, overload

{imports}

class _Cell(Protocol):
    """An openpyxl cell."""

    @property
    def value(self) -> object: ...

class _Number(Protocol):
    """One number, of Python or of numpy. An array has no hash."""

    def __float__(self) -> float: ...
    def __hash__(self) -> int: ...

class _Array(Protocol):
    """A Series, or a numpy array."""

    def __len__(self) -> int: ...
    def tolist(self) -> Any: ...

_Value: TypeAlias = _Number | str | date | _Cell | None
_Values: TypeAlias = _Value | Iterable[_Value | Iterable[_Value]]

__version__: str
'''


def stub() -> str:
    """The text of the stub."""
    package = import_module("xlfuncs")
    declared, imported = [], defaultdict(list)
    for name in package.__all__:
        public = getattr(package, name)
        if hasattr(public, "declaration"):
            declared.append(_definition(public.declaration, public))
        else:
            imported[public.__module__].append(name)
    imports = sorted(
        [
            f"from {Word.__module__} import Word",
            *(
                f"from {module} import {name} as {name}"
                for module in imported
                for name in imported[module]
            ),
        ]
    )
    exported = "".join(f'    "{name}",\n' for name in package.__all__)
    start = _START.format(imports="\n".join(imports))
    return "\n".join([f"{start}__all__ = [\n{exported}]\n", *declared])


def _definition(function: Function, in_python: Any) -> str:
    signature = inspect.signature(function.definition)
    answer = inspect.formatannotation(signature.return_annotation | None)
    docstring = indent(f'"""{inspect.getdoc(in_python)}\n"""', "    ")

    def form(also: str, gives: str) -> str:
        parameters = "".join(
            f"    {argument.name}: {also}{_type(argument, declared.annotation)}"
            f"{'' if argument.required else ' = ...'},\n"
            for argument, declared in zip(
                function.arguments, signature.parameters.values(), strict=True
            )
        )
        return f"def {function.python_name}(\n{parameters}) -> {gives}:\n{docstring}\n"

    if not function.answers_cell_by_cell:
        return form("", answer)
    return f"@overload\n{form('', answer)}\n@overload\n{form('_Array | ', 'Any')}"


def _type(argument: Argument, annotation: object) -> str:
    """What a script may give. For a choice, that is one of its words."""
    declared = get_args(annotation)[0]
    kinds = get_args(declared) or (declared,)
    if not argument.required and all(
        isinstance(kind, type) and issubclass(kind, Word) for kind in kinds
    ):
        words = ", ".join(f'"{word.value}"' for kind in kinds for word in kind)
        return f"Literal[{words}] | Word | _Cell | None"
    return "_Value" if argument.shape is Shape.VALUE else "_Values"
