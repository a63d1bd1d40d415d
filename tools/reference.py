"""The function reference, as Markdown, from the declarations."""

from tools.lambdas.definitions import DEFINITIONS
from xlfuncs.functions import GROUPS
from xlfuncs.functions.calling.declaration import Function
from xlfuncs.functions.calling.ranges import as_grid

_INTRODUCTION = """\
# Function reference

<!-- Made from the declarations by `python -m tools.build`. Do not edit. -->

`[x]` is optional, and those marked * need [the add-in](install.md). [Cells](cells.md) says what an
argument may hold, and [the rules](rules.md) how each figure is worked out. After each function
stands its name in Python, where [whole tables come from an event](python.md#tables)."""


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
    mark = "" if function.name in DEFINITIONS else "*"
    no_answer = f" `#N/A`: {function.no_answer}." if function.no_answer else ""
    return [
        f"### {function.name}{mark}",
        f"`{function.usage}`, `xlfuncs.{function.python_name}`",
        function.help,
        "\n".join(f"- `{argument.name}`: {argument.help}." for argument in function.arguments),
        _answer(function) + no_answer,
    ]


def _answer(function: Function) -> str:
    """The example with its answer, or the headings if the answer is a table."""
    first_row, *other_rows = as_grid(function.example_answer)
    if other_rows:
        return f"It gives a table with headings such as `{', '.join(map(str, first_row))}`."
    formula = f"={function.name}({','.join(literal(value) for value in function.example)})"
    return f"`{formula}` gives {' and '.join(map(str, first_row))}."


def literal(value: object) -> str:
    """A value as a formula writes it."""
    if isinstance(value, list):
        rows = [",".join(literal(cell) for cell in row) for row in as_grid(value)]
        return "{" + ";".join(rows) + "}"
    return f'"{value}"' if isinstance(value, str) else str(value)
