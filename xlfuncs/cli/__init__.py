"""The `xlfuncs` command. Each module here has `add_arguments` and `run` for its commands."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from xlfuncs import __version__
from xlfuncs.cli.console import tell
from xlfuncs.errors import Door, InputError, through

#: What each command does, under its module. Only the one that is run is loaded.
COMMANDS = {
    "demo": {"demo": "write an example workbook and its report to this folder"},
    "call": {"call": "work out one spreadsheet function"},
    "events": {
        "new": "write the tournament workbook, empty or filled from a file",
        "pair": "print the next round of a Swiss",
        "standings": "print the standings",
        "teams": "print the table of a league, or of the teams in a school event",
        "norms": "print who has a title norm, or what they still need",
        "prizes": "print the prize list",
        "report": "write the report",
        "ratings": "print the club's own rating list",
        "series": "print the table of a series of events",
        "monthly": "print your own rating, month by month",
    },
    "hosts": {
        "install": "put the functions into Excel or LibreOffice Calc",
        "uninstall": "take the functions out again",
        "doctor": "check the add-in, and say how to fix what is broken",
        "addin": "build the add-in without installing it",
    },
}
_BAD_INPUT = 2
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command that these words ask for, or else the process's, and give the exit code."""
    words = sys.argv[1:] if argv is None else argv
    parser = _parser(words)
    options = parser.parse_args(words)
    run = vars(options).pop("run")
    if run is None:
        parser.print_help()
        return 0
    try:
        with through(Door.COMMAND):
            exit_code: int | None = run(words[0], options)
    except InputError as error:
        tell([*error.notes, f"xlfuncs: {error}"])
        return _BAD_INPUT
    except MemoryError:
        tell(["xlfuncs: this computer has too little memory for that file"])
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    return exit_code or 0


def _parser(words: Sequence[str]) -> argparse.ArgumentParser:
    # Abbreviated flags would stop working when a later release adds one that starts alike.
    parser = argparse.ArgumentParser(
        "xlfuncs", description="Chess rating functions for spreadsheets.", allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=f"xlfuncs {__version__}")
    parser.set_defaults(run=None)
    subparsers = parser.add_subparsers(metavar="COMMAND")
    for module, summaries in COMMANDS.items():
        for name, summary in summaries.items():
            subparser = subparsers.add_parser(
                name, help=summary, description=summary, allow_abbrev=False
            )
            if name in words[:1]:
                command = import_module(f"xlfuncs.cli.{module}")
                command.add_arguments(name, subparser)
                subparser.set_defaults(run=command.run)
    return parser
