"""`xlfuncs series`."""

from argparse import ArgumentParser, Namespace

from xlfuncs.cli import reading
from xlfuncs.cli.console import progress
from xlfuncs.cli.writing import add_format_flag, add_output_flag, print_table, write_file
from xlfuncs.club.series import added_up
from xlfuncs.club.series_settings import SERIES_SETTINGS
from xlfuncs.writers.output import suffix_of
from xlfuncs.writers.saving import series_file


def add_arguments(parser: ArgumentParser) -> None:
    add_output_flag(parser, "OUT.xlsx|OUT.html", "the table as a workbook or a page")
    add_format_flag(parser)
    reading.add_season_arguments(parser, SERIES_SETTINGS)


def run(options: Namespace) -> None:
    settings = reading.given_settings(options, SERIES_SETTINGS)
    events = reading.read_season(options)
    with progress("Adding up the events"):
        series = added_up(events, **settings)
    if options.out:
        suffix = suffix_of(options.out, ".xlsx", ".html")
        series.table.notes += write_file(lambda: series_file(series, suffix), options)
    print_table(series.table, options)
