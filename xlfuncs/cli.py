"""The `xlfuncs` command."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import xlfuncs
from xlfuncs import InputError, Tournament, call_command
from xlfuncs.errors import located
from xlfuncs.tournament.listing import Listing
from xlfuncs.tournament.ranking import ranking
from xlfuncs.tournament.settings import SETTINGS
from xlfuncs.writers import printed, save_report
from xlfuncs.writers.example import example

_FILES = "our workbook, a list of games, a crosstable, or a TRF or PGN file"
_DEMO_WORKBOOK, _DEMO_REPORT = Path("example.xlsx"), Path("example-report.xlsx")
_FOR_A_HOST = {
    "install": "put the functions into Excel or LibreOffice Calc",
    "uninstall": "take the functions out again",
    "doctor": "check the add-in, and say how to mend what is broken",
}

#: Gives the exit code, if that may be other than 0.
Command = Callable[[argparse.Namespace], int | None]


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(argv)
    if options.run is None:
        parser.print_help()
        return 0
    try:
        code: int | None = options.run(options)
        sys.stdout.flush()
        return code or 0
    except InputError as error:
        print(f"xlfuncs: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    # Abbreviated flags would stop working when a later release adds one that starts alike.
    parser = argparse.ArgumentParser(
        "xlfuncs", description="Chess rating functions for spreadsheets.", allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=f"xlfuncs {xlfuncs.__version__}")
    parser.set_defaults(run=None)
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(name: str, run: Command, does: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=does, description=does, allow_abbrev=False)
        added.set_defaults(run=run)
        return added

    demo = command("demo", _demo, "write an example workbook and its report to this folder")

    call = command("call", _call, "work out one spreadsheet function")
    call.formatter_class, call.epilog = argparse.RawDescriptionHelpFormatter, call_command.HELP
    call.add_argument("name", metavar="NAME", help="such as PERFRATING")
    call.add_argument("arguments", metavar="ARG", nargs=argparse.REMAINDER, help="its arguments")

    new = command("new", _new, "write the tournament workbook, empty or filled from a file")
    new.add_argument("out", metavar="OUT.xlsx", type=Path)
    new.add_argument("--from", dest="file", metavar="FILE", type=Path, help=_FILES)
    new.add_argument("--players", metavar="N", type=int, help="room for N players (usually 64)")
    new.add_argument("--games", metavar="N", type=int, help="room for N games (usually 600)")

    standings = command("standings", _standings, "print the standings")
    norms = command("norms", _norms, "print who has a title norm, or what they still need")

    report = command("report", _report, "write the report")
    report.add_argument(
        "-o", "--output", dest="out", metavar="OUT.xlsx|OUT.html", type=Path, required=True
    )

    for name, does in _FOR_A_HOST.items():
        command(name, partial(_for_a_host, name), does).add_argument(
            "host",
            nargs="?",
            choices=("excel", "calc"),
            type=str.lower,
            help="left out: excel on Windows and on a Mac, else calc",
        )

    addin = command("addin", _addin, "build the add-in without installing it")
    addin.add_argument("out", metavar="OUT.xlam|OUT.oxt", type=Path)

    for each in (demo, new):
        each.add_argument("--force", action="store_true", help="replace files that exist")
    for each in (standings, norms):
        each.add_argument("--format", choices=printed.FORMATS, default="text", type=str.lower)
    for each in (standings, norms, report):
        each.add_argument("file", metavar="FILE", type=Path, help=_FILES)
    for each in (new, standings, norms, report):
        each.add_argument("--pick", metavar="X", help="one of a file's events, by number or name")
        group = each.add_argument_group("settings, which override the file's")
        for name, field in SETTINGS.items():
            group.add_argument(_flag(name), metavar="X", help=field.help.replace("½", "0.5"))
    return parser


def _flag(setting: str) -> str:
    return "--" + setting.replace("_", "-")


def _event(options: argparse.Namespace) -> Tournament:
    settings = {name: value for name in SETTINGS if (value := getattr(options, name)) is not None}
    for name, value in settings.items():
        with located(_flag(name)):
            SETTINGS[name].read(value)
    if options.file is None:
        return Tournament(**settings)
    out: Path | None = getattr(options, "out", None)
    if out and out.exists() and options.file.exists() and out.samefile(options.file):
        raise InputError(f"{out}: this is the file being read. Give the output another name")
    return xlfuncs.read_tournament(options.file, pick=options.pick, **settings)


def _check_free(path: Path, options: argparse.Namespace) -> None:
    if os.path.lexists(path) and not options.force:
        raise InputError(f"{path} already exists. Add --force to replace it")


def _show(text: str, *, utf8: bool = False) -> None:
    """Files and pipes get UTF-8 where the format promises it. No name may crash a terminal."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8" if utf8 else None, errors="replace")
    sys.stdout.write(text)
    sys.stdout.flush()


def _tell(notes: Iterable[str]) -> None:
    for note in notes:
        print(note, file=sys.stderr)


def _demo(options: argparse.Namespace) -> None:
    _check_free(_DEMO_WORKBOOK, options)
    _check_free(_DEMO_REPORT, options)
    xlfuncs.write_workbook(example(), _DEMO_WORKBOOK)
    event = xlfuncs.read_tournament(_DEMO_WORKBOOK)
    _show(printed.as_text(save_report(event, _DEMO_REPORT)))
    _tell([f"Wrote {_DEMO_WORKBOOK}, an invented club event, and its report {_DEMO_REPORT}."])


def _call(options: argparse.Namespace) -> None:
    answer, notes = call_command.answer(options.name, options.arguments)
    _show(answer, utf8=True)
    _tell(notes)


def _new(options: argparse.Namespace) -> None:
    from xlfuncs.writers import template

    event = _event(options)
    _check_free(options.out, options)
    template.save(event, options.out, options.players, options.games)
    _tell([*event.notes, *template.made_up_notes(event), f"Wrote {options.out}."])


def _standings(options: argparse.Namespace) -> None:
    _print(xlfuncs.standings(_event(options)), options)


def _norms(options: argparse.Namespace) -> None:
    from xlfuncs.tournament.norms import norms

    event = _event(options)
    _tell(event.notes)
    _print(norms(ranking(event)), options)


def _print(table: Listing[Any], options: argparse.Namespace) -> None:
    _show(printed.FORMATS[options.format](table), utf8=options.format != "text")
    _tell(table.notes)


def _report(options: argparse.Namespace) -> None:
    table = save_report(_event(options), options.out)
    _tell([*table.notes, f"Wrote {options.out}."])


def _for_a_host(name: str, options: argparse.Namespace) -> int:
    from xlfuncs import host_commands

    outcome: host_commands.Outcome = getattr(host_commands, name)(options.host)
    _show(outcome[0])
    return outcome[1]


def _addin(options: argparse.Namespace) -> None:
    from xlfuncs import host_commands

    host_commands.write_addin(options.out)
    _tell([f"Wrote {options.out}."])
