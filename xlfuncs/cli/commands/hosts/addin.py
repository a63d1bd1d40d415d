"""`xlfuncs addin`: build the add-in for the host that the file's name stands for."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from xlfuncs.cli.console import tell
from xlfuncs.cli.writing import add_force_flag, write_file
from xlfuncs.errors import InputError
from xlfuncs.hosts.calc import extension
from xlfuncs.hosts.excel import addin
from xlfuncs.writers.output import sealed

_BUILDERS = {".xlam": addin.build, ".oxt": extension.build}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("out", metavar="OUT.xlam|OUT.oxt", type=Path)
    add_force_flag(parser)


def run(options: Namespace) -> None:
    build = _BUILDERS.get(options.out.suffix.lower())
    if build is None:
        raise InputError(
            f"{options.out}: the name must end in .xlam for Excel, or .oxt for LibreOffice"
        )
    tell(write_file(lambda: sealed("add-in", build()), options))
