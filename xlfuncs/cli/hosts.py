"""The commands that put the functions into a spreadsheet program."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from xlfuncs.cli.console import add_force_flag, show, show_lines, tell
from xlfuncs.errors import InputError
from xlfuncs.hosts.calc import extension
from xlfuncs.hosts.calc import installer as calc_installer
from xlfuncs.hosts.installing import LITE_REMOVAL, LITE_ROUTES, Finding
from xlfuncs.output import save, sealed


class Installer(Protocol):
    """What the `installer` module of each host has."""

    def install(self) -> str: ...

    def uninstall(self) -> str: ...

    def findings(self) -> Iterator[Finding]: ...


def add_arguments(command: str, parser: ArgumentParser) -> None:
    if command == "addin":
        parser.add_argument("out", metavar="OUT.xlam|OUT.oxt", type=Path)
        add_force_flag(parser)
    else:
        parser.add_argument(
            "host",
            nargs="?",
            choices=("excel", "calc"),
            type=str.lower,
            help="left out: excel on Windows and on a Mac, else calc",
        )


def run(command: str, options: Namespace) -> int:
    if command == "addin":
        return _addin(options.out, options.force)
    work = {"install": _install, "uninstall": _uninstall, "doctor": _doctor}[command]
    return work(_installer_for(options.host))


def _installer_for(host: str | None) -> Installer | None:
    """The host's installer. Excel off Windows has none: nothing is put on the disk for it."""
    usual_host = "excel" if sys.platform in ("win32", "darwin") else "calc"
    if (host or usual_host) == "calc":
        return calc_installer
    if not _is_windows():
        return None
    from xlfuncs.hosts.excel import installer as excel_installer

    return excel_installer


def _is_windows() -> bool:
    return sys.platform == "win32"


def _install(installer: Installer | None) -> int:
    if installer is None:
        show(LITE_ROUTES)
        return 0
    done = installer.install()
    if broken := [finding for finding in installer.findings() if finding.is_broken]:
        show_lines([done, "But it is not in order yet:", *broken])
        return 1
    show_lines([done, "Then type =PERFRATING(1700,4,5) into a cell. It should show 1940."])
    return 0


def _uninstall(installer: Installer | None) -> int:
    show(LITE_REMOVAL if installer is None else f"{installer.uninstall()}\n")
    return 0


def _doctor(installer: Installer | None) -> int:
    if installer is None:
        show(f"xlwings Lite runs inside Excel, so it cannot be checked from here.\n{LITE_ROUTES}")
        return 0
    findings = list(installer.findings())
    show_lines(findings)
    if any(finding.is_broken for finding in findings):
        return 1
    show_lines(["All is in order. Restart the spreadsheet if it is open."])
    return 0


def _addin(out: Path, force: bool) -> int:
    """Build the add-in for the host that the file's name stands for."""
    from xlfuncs.hosts.excel import addin

    build = {".xlam": addin.build, ".oxt": extension.build}.get(out.suffix.lower())
    if build is None:
        raise InputError(f"{out}: the name must end in .xlam for Excel, or .oxt for LibreOffice")
    save(sealed("add-in", build()), out, force)
    tell([f"Wrote {out}."])
    return 0
