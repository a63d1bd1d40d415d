"""`xlfuncs demo`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from xlfuncs.cli.console import show, tell
from xlfuncs.cli.writing import add_force_flag
from xlfuncs.figures.standings import standings
from xlfuncs.readers.reading import read_tournament
from xlfuncs.writers import printed
from xlfuncs.writers.output import check_replaceable
from xlfuncs.writers.saving import REPORT, write_report, write_workbook

_WORKBOOK = Path("example.xlsx")
_REPORT = Path("example-report.xlsx")


def add_arguments(parser: ArgumentParser) -> None:
    add_force_flag(parser)


def run(options: Namespace) -> None:
    from xlfuncs.writers.shipped.example import example  # Loads XlsxWriter.

    check_replaceable(_REPORT, REPORT, options.force)
    write_workbook(example(), _WORKBOOK, force=options.force)
    event = read_tournament(_WORKBOOK)
    write_report(event, _REPORT, force=options.force)
    show(printed.as_text(standings(event)))
    tell([f"Wrote {_WORKBOOK}, an invented club event, and its report {_REPORT}."])
