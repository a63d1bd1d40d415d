"""`xlfuncs prizes`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from xlfuncs.cli.console import progress, tell
from xlfuncs.cli.reading import add_event_arguments, read_event
from xlfuncs.cli.writing import add_format_flag, print_table
from xlfuncs.errors import InputError
from xlfuncs.figures.prizes.winners import noted_winners
from xlfuncs.figures.ranking import ranking
from xlfuncs.readers.prize_file import prizes_in_file
from xlfuncs.tournament.model import source_of


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--prizes",
        metavar="FILE",
        type=Path,
        help="a table of Prize, Amount and For. Left out: the workbook's sheet Prizes",
    )
    add_format_flag(parser)
    add_event_arguments(parser)


def run(options: Namespace) -> None:
    event = read_event(options)
    prizes = prizes_in_file(options.prizes) if options.prizes else source_of(event).prizes
    if not prizes:
        tell(event.notes)  # One of them says so if the sheet Prizes has a fault.
        raise InputError(
            "there are no prizes. Type them on the workbook's sheet Prizes, or add --prizes and a "
            "file that has them under the headings Prize, Amount and For"
        ).at(str(options.prizes or options.file))
    with progress("Sharing out the prizes"):
        table = noted_winners(ranking(event), prizes)
    print_table(table, options)
