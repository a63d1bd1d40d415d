"""`xlfuncs ratings`."""

from argparse import ArgumentParser, Namespace

from xlfuncs.cli import reading
from xlfuncs.cli.console import progress
from xlfuncs.cli.writing import add_format_flag, add_output_flag, print_table, write_file
from xlfuncs.club.rating_list import replayed
from xlfuncs.club.settings import LIST_SETTINGS
from xlfuncs.writers.output import suffix_of
from xlfuncs.writers.saving import list_file


def add_arguments(parser: ArgumentParser) -> None:
    add_output_flag(
        parser, "OUT.xlsx|OUT.html", "the secretary's workbook, or a page for the public"
    )
    add_format_flag(parser)
    reading.add_season_arguments(parser, LIST_SETTINGS)


def run(options: Namespace) -> None:
    list_settings = reading.given_settings(options, LIST_SETTINGS)
    events = reading.read_season(options)
    with progress("Replaying the games"):
        season = replayed(events, **list_settings)
    if options.out:
        suffix = suffix_of(options.out, ".xlsx", ".html")
        season.table.notes += write_file(lambda: list_file(season, suffix), options)
    print_table(season.table, options)
