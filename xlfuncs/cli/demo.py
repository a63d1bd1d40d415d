"""`xlfuncs demo`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from xlfuncs.cli.console import add_force_flag, show, tell
from xlfuncs.figures.standings import standings
from xlfuncs.output import REPORT, check_replaceable
from xlfuncs.readers.reading import read_tournament
from xlfuncs.reports.columns import as_text
from xlfuncs.saving import write_report, write_workbook
from xlfuncs.workbook.example import example

_WORKBOOK = Path("example.xlsx")
_REPORT = Path("example-report.xlsx")


def add_arguments(_command: str, parser: ArgumentParser) -> None:
    add_force_flag(parser)


def run(_command: str, options: Namespace) -> None:
    check_replaceable(_REPORT, REPORT, options.force)
    write_workbook(example(), _WORKBOOK, force=options.force)
    event = read_tournament(_WORKBOOK)
    write_report(event, _REPORT, force=options.force)
    show(as_text(standings(event)))
    tell([f"Wrote {_WORKBOOK}, an invented club event, and its report {_REPORT}."])
