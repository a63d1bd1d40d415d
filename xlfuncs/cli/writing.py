"""The arguments of a command that prints a table or writes a file, and what they do."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

from xlfuncs.cli.console import progress, show, tell
from xlfuncs.errors import located
from xlfuncs.figures.noted_rows import NotedRows
from xlfuncs.writers.output import Output, save
from xlfuncs.writers.printed import FORMATS


def add_format_flag(parser: ArgumentParser) -> None:
    """Add the flag that `print_table` goes by."""
    parser.add_argument("--format", choices=FORMATS, default="text", type=str.lower)


def print_table(table: NotedRows[Any], options: Namespace) -> None:
    """Print a table in the format that was asked for, and then its notes."""
    show(FORMATS[options.format](table), utf8=options.format != "text")
    tell(table.notes)


def add_output_flag(
    parser: ArgumentParser, names: str, help_text: str | None = None, *, required: bool = False
) -> None:
    """Add -o, whose path is the option `out`, and --force. `names` shows the kinds of file."""
    parser.add_argument(
        "-o", "--output", dest="out", metavar=names, type=Path, help=help_text, required=required
    )
    add_force_flag(parser)


def add_force_flag(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--force", action="store_true", help="replace the file that is there, whatever it holds"
    )


def write_file(make: Callable[[], Output], options: Namespace) -> list[str]:
    """Make a file and save it as the option `out`, and give what there is to say of it."""
    with progress(f"Writing {options.out.name}"):
        with located(f"{options.out} is not written"):
            made = make()
        save(made, options.out, options.force)
    return [*made.notes, f"Wrote {options.out}."]
