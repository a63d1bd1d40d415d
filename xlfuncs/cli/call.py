"""`xlfuncs call`: a spreadsheet function's arguments from words, and its answer as text."""

import os
import re
from argparse import REMAINDER, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence

from xlfuncs.cli.console import show, tell
from xlfuncs.errors import InputError
from xlfuncs.functions import FUNCTIONS
from xlfuncs.functions.calling import from_cells
from xlfuncs.functions.calling.declaration import NO_ANSWER, Argument, Function, Shape
from xlfuncs.functions.calling.ranges import as_grid
from xlfuncs.readers import splitting
from xlfuncs.readers.input_file import InputFile
from xlfuncs.reports.columns import csv_of
from xlfuncs.values.names import suggestion

_HELP = """\
A list is written 1700,1800,1650, or with semicolons if it holds decimal commas.
A table is a CSV file. "" is an empty cell, and "{1700,1800;1650,1750}" a range.

""" + "\n".join(f"  {function.usage}" for function in FUNCTIONS.values())


def add_arguments(_command: str, parser: ArgumentParser) -> None:
    parser.formatter_class = RawDescriptionHelpFormatter
    parser.epilog = _HELP
    parser.add_argument("name", metavar="NAME", help="such as PERFRATING")
    parser.add_argument("arguments", metavar="ARG", nargs=REMAINDER, help="its arguments")


def run(_command: str, options: Namespace) -> None:
    text, notes = _answer(options.name, options.arguments)
    show(text, utf8=True)
    tell(notes)


def _answer(name: str, words: Sequence[str]) -> tuple[str, list[str]]:
    """The answer, and why it is #N/A if it is. Any other error is raised with its cause."""
    function = _function(name)
    required = sum(argument.required for argument in function.arguments)
    if not required <= len(words) <= len(function.arguments):
        raise InputError(f"wrong number of arguments ({len(words)}) for {function.usage}")
    given = [
        _cells(argument, word) for argument, word in zip(function.arguments, words, strict=False)
    ]
    code_by_message: dict[str, str] = {}

    def hear(code: str, cause: str) -> None:
        code_by_message[f"{function.name} gives {code}: {cause}"] = code

    result = from_cells.call(function, given, hear)
    for message, code in code_by_message.items():
        if code != NO_ANSWER:
            raise InputError(message)
    rows = [[_readable(cell) for cell in row] for row in as_grid(result)]
    printed = csv_of(rows) if isinstance(result, list) else f"{rows[0][0]}\n"
    return printed, list(code_by_message)


def _function(name: str) -> Function:
    """The function with this name, as a cell or as Python has it."""
    wanted = name.upper()
    for function in FUNCTIONS.values():
        if wanted in (function.name, function.python_name.upper()):
            return function
    hint = suggestion(wanted, FUNCTIONS) or f" There are: {', '.join(FUNCTIONS)}"
    raise InputError(f'"{name}" is not a function.{hint}')


def _cells(argument: Argument, word: str) -> object:
    """What a word stands for: a range in braces, a list, a table in a file, or one cell."""
    if word.startswith("{") and word.endswith("}"):
        rows = word[1:-1].split(";")
        return [[cell.strip().strip('"') for cell in row.split(",")] for row in rows]
    if argument.shape is Shape.LIST:
        # Where one value will do, "1,800" is a rating, and not a list of 1 and 800.
        is_faulty_list = isinstance(argument.reading(_items(word)), InputError)
        return word if argument.takes_one_for_all and is_faulty_list else _items(word)
    if argument.shape is Shape.TABLE and word:
        is_list_of_names = re.search("[,;]", word) and not os.path.lexists(word)
        if is_list_of_names:
            return _items(word)
        return splitting.rows_of(InputFile.of(word).lines, word)
    return word


def _items(word: str) -> list[str]:
    """A list's items, parted by semicolons, or else by commas, or else by spaces."""
    for separator in ";,":
        if separator in word:
            return word.strip().split(separator)
    return re.split(r"\s+", word.strip())


def _readable(value: object) -> object:
    """A number as a spreadsheet shows it: 6, not 6.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value
