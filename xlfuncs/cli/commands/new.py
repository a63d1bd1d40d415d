"""`xlfuncs new`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from xlfuncs import limits
from xlfuncs.cli import reading
from xlfuncs.cli.console import tell
from xlfuncs.cli.writing import add_force_flag, write_file
from xlfuncs.errors import InputError, located
from xlfuncs.pairing import berger
from xlfuncs.tournament.model import Tournament
from xlfuncs.tournament.settings import SETTINGS
from xlfuncs.values import numbers
from xlfuncs.writers.saving import check_workbook_path, workbook_file


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("out", metavar="OUT.xlsx", type=Path)
    parser.add_argument("--from", dest="file", metavar="FILE", type=Path, help=reading.FILE_HELP)
    parser.add_argument("--round-robin", action="store_true", help="pair the file's players")
    parser.add_argument("--cycles", metavar="N", help="2 for a double round robin")
    parser.add_argument("--players", metavar="N", type=int, help="room for N players (usually 64)")
    parser.add_argument("--games", metavar="N", type=int, help="room for N games (usually 600)")
    add_force_flag(parser)
    reading.add_reading_flags(parser)
    reading.add_setting_flags(parser, SETTINGS)


def run(options: Namespace) -> None:
    event = _event(options)
    check_workbook_path(options.out, options.force)
    said = write_file(lambda: workbook_file(event, options.players, options.games), options)
    tell([*event.notes, *said])


def _event(options: Namespace) -> Tournament:
    """What the workbook is filled with: only settings, a file's event, or its players paired."""
    if options.round_robin and options.file is None:
        raise InputError("--round-robin needs the players: add --from and a file that lists them")
    if options.cycles is not None and not options.round_robin:
        raise InputError("--cycles goes with --round-robin")
    if options.file is None:
        reading.refuse_reading_flags(options)
        return Tournament(**reading.given_settings(options, SETTINGS))
    event = reading.read_event(options)
    if not options.round_robin:
        return event
    with located("--cycles"):
        cycles = numbers.whole(1, limits.ROUNDS)(options.cycles) or 1
    with located(str(options.file)):
        return berger.paired(event, cycles)
