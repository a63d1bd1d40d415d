"""`xlfuncs pair`."""

from argparse import ArgumentParser, Namespace

from xlfuncs.cli.console import progress
from xlfuncs.cli.reading import add_event_arguments, read_event
from xlfuncs.cli.writing import (
    add_format_flag,
    add_output_flag,
    print_table,
    write_file,
)
from xlfuncs.errors import located
from xlfuncs.pairing.swiss import swiss_pairings, with_round
from xlfuncs.writers.saving import check_workbook_path, workbook_file


def add_arguments(parser: ArgumentParser) -> None:
    add_format_flag(parser)
    add_output_flag(parser, "OUT.xlsx", "also write a new workbook, with the round under Games")
    add_event_arguments(parser)


def run(options: Namespace) -> None:
    event = read_event(options)
    if options.out:
        check_workbook_path(options.out, options.force)
    with progress("Pairing"), located(str(options.file)):
        pairings = swiss_pairings(event)
    if options.out:
        pairings.notes += write_file(lambda: workbook_file(with_round(event, pairings)), options)
    print_table(pairings, options)
