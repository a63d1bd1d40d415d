"""`xlfuncs report`."""

from argparse import ArgumentParser, Namespace

from xlfuncs.cli.console import tell
from xlfuncs.cli.reading import add_event_arguments, read_event
from xlfuncs.cli.writing import add_output_flag, write_file
from xlfuncs.writers.output import suffix_of
from xlfuncs.writers.saving import REPORT_SUFFIXES, report_file


def add_arguments(parser: ArgumentParser) -> None:
    add_output_flag(parser, "OUT.xlsx|OUT.html|OUT.trf", required=True)
    add_event_arguments(parser)


def run(options: Namespace) -> None:
    event = read_event(options)
    suffix = suffix_of(options.out, *REPORT_SUFFIXES)
    tell(write_file(lambda: report_file(event, suffix), options))
