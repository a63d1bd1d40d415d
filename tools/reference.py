"""The function reference, as Markdown, from the declarations."""

from collections.abc import Sequence

from xlfuncs.functions import GROUPS
from xlfuncs.functions.calling.declaration import Function, Shape
from xlfuncs.functions.calling.ranges import as_grid

_INTRODUCTION = """\
# Function reference

<!-- Made from the declarations by `python -m tools.build`. Do not edit. -->

`[x]` is optional. [Cells, ranges and errors](cells.md) says what every argument may hold, and
[the rules](rules.md) how each figure is worked out."""
#: What Python's form of a table function takes, where that is not one event.
_PYTHON_ARGUMENTS = {"round_robin": "players", "rating_list": "events"}


def reference() -> str:
    """The text of docs/functions.md."""
    paragraphs = [_INTRODUCTION]
    for heading, functions in GROUPS.items():
        paragraphs.append(f"## {heading}")
        for function in functions:
            paragraphs += _entry(function)
    return "\n\n".join(paragraphs) + "\n"


def _entry(function: Function) -> list[str]:
    """The paragraphs about one function."""
    arguments = [[f"`{argument.name}`", argument.help] for argument in function.arguments]
    paragraphs = [
        f"### {function.name}",
        f"`{function.usage}`",
        function.help,
        _table([["Argument", "Meaning"], *arguments]),
        _example(function),
    ]
    if function.no_answer:
        paragraphs.append(f"`#N/A`: {function.no_answer}.")
    return paragraphs


def _example(function: Function) -> str:
    """The example as a formula with its answer, and as Python."""
    formula = f"`={function.name}({', '.join(literal(value) for value in function.example)})`"
    if function.shape is Shape.TABLE:
        python_arguments = _PYTHON_ARGUMENTS.get(function.python_name, "event")
    else:
        python_arguments = ", ".join(repr(value) for value in function.example)
    in_python = f"In Python: `xlfuncs.{function.python_name}({python_arguments})`."
    if not function.gives_table:
        return f"{formula} gives `{function.example_answer}`.\n{in_python}"
    rows = as_grid(function.example_answer)
    if len(rows) == 1:
        rows.insert(0, [""] * len(rows[0]))  # A table in Markdown must have a header.
    return f"{formula} gives:\n\n{_table(rows)}\n\n{in_python}"


def _table(rows: Sequence[Sequence[object]]) -> str:
    """A table in Markdown, whose first row is its header."""
    header, *body = rows
    rule = ["---"] * len(header)
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (header, rule, *body))


def literal(value: object) -> str:
    """A value as a formula writes it."""
    if isinstance(value, list):
        rows = [",".join(literal(cell) for cell in row) for row in as_grid(value)]
        return "{" + ";".join(rows) + "}"
    return f'"{value}"' if isinstance(value, str) else str(value)
