"""Installing, removing and checking the extension, with LibreOffice's own `unopkg`."""

import os
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from xlfuncs.errors import InputError
from xlfuncs.hosts.calc import extension
from xlfuncs.hosts.calc.calls import SERVICE, method_name
from xlfuncs.hosts.findings import PROBE, Finding, output_of

#: From this version LibreOffice binds the calls in an .xlsx file, and brings Python 3.10.
_NEEDED = (25, 2)
_INSTALL = "Close LibreOffice, and run: xlfuncs install calc"
_BRIDGE = (
    "LibreOffice must be closed, and able to run Python 3.10 or later: that takes version 25.2, "
    "or on Debian and Ubuntu the package python3-uno"
)
_ONE_FORMULA = """\
<?xml version="1.0" encoding="UTF-8"?>
<office:document xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
 xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"
 xmlns:of="urn:oasis:names:tc:opendocument:xmlns:of:1.2" office:version="1.2"
 office:mimetype="application/vnd.oasis.opendocument.spreadsheet">
<office:body><office:spreadsheet><table:table><table:table-row>
<table:table-cell table:formula="of:={}({})"/>
</table:table-row></table:table></office:spreadsheet></office:body></office:document>
"""


def install() -> str:
    with TemporaryDirectory() as folder:
        path = Path(folder, "xlfuncs.oxt")
        path.write_bytes(extension.build())
        command = _unopkg("add", "--force", path)
        try:
            _run(command)
        except InputError as error:
            raise InputError(f"{error}\n{_BRIDGE}") from None
    for_whom = " for all users" if _is_root() else ""
    return f"Installed the extension{for_whom}. Restart LibreOffice."


def uninstall() -> str:
    if _installed_version() is None:
        return "The extension for Calc is not installed for this user."
    _run(_unopkg("remove", extension.IDENTIFIER))
    return "Removed the extension. Restart LibreOffice."


def findings() -> Iterator[Finding]:
    try:
        yield _office()
        installed = _installed_version() or _installed_version("--shared")
    except InputError as error:
        yield Finding("LibreOffice", "cannot be used", str(error))
        return
    current = extension.version()
    if installed is None:
        yield Finding("Extension", "not installed", _INSTALL)
        return
    if installed == current:
        yield Finding("Extension", installed)
    else:
        yield Finding("Extension", f"{installed}, but this package makes {current}", _INSTALL)
    yield _trial()


def _program(name: str) -> str:
    """One of LibreOffice's programs. On Windows only the .com ones write to a pipe."""
    folders = [os.environ.get("PATH", "")]
    if sys.platform == "win32":
        name += ".com"
        roots = (os.environ.get(each) for each in ("ProgramW6432", "ProgramFiles(x86)"))
        folders += [str(Path(root, "LibreOffice", "program")) for root in roots if root]
    elif sys.platform == "darwin":
        folders.append("/Applications/LibreOffice.app/Contents/MacOS")
    if office := shutil.which("soffice") or shutil.which("libreoffice"):
        folders.append(str(Path(office).resolve().parent))
    found = shutil.which(name, path=os.pathsep.join(folders))
    if found is None:
        raise InputError(
            "LibreOffice was not found. Install it from libreoffice.org, or put the folder of its "
            "program soffice on the PATH"
        )
    return found


def _run(command: Sequence[str | Path]) -> str:
    # On Linux, LibreOffice follows the first python3 on the PATH. If that is a virtual
    # environment's, it loses its own modules and fails with "bad_alloc".
    environment = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
    if sys.platform != "win32":
        environment["PATH"] = os.pathsep.join([os.defpath, os.environ.get("PATH", "")])
    return output_of(command, environment)


def _is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def _unopkg(action: str, *words: str | Path) -> list[str | Path]:
    # unopkg lets root work only on the extensions that all users share.
    return [_program("unopkg"), action, *(["--shared"] if _is_root() else []), *words]


def _installed_version(*options: str) -> str | None:
    # On Windows unopkg may write UTF-16.
    listed = _run(_unopkg("list", *options)).replace("\0", "")
    found = re.search(rf"Identifier: {re.escape(extension.IDENTIFIER)}\s+Version: (\S+)", listed)
    return found[1] if found else None


def _office() -> Finding:
    found = re.search(r"(\d+)\.(\d+)[.\d]*", _run([_program("soffice"), "--version"]))
    if found and (int(found[1]), int(found[2])) < _NEEDED:
        limit = "Before 25.2, the formulas of an .xlsx file may show #NAME? until typed again"
        return Finding("LibreOffice", f"{found[0]}. {limit}")
    return Finding("LibreOffice", found[0] if found else "found")


def _trial() -> Finding:
    """Have Calc work out one formula, which takes every link."""
    name = f"{SERVICE}.{method_name(PROBE)}".upper()
    with TemporaryDirectory() as folder:
        sheet = Path(folder, "trial.fods")
        sheet.write_text(_ONE_FORMULA.format(name, ";".join(map(str, PROBE.example))), "utf-8")
        try:
            convert = ("--headless", "--convert-to", "csv", "--outdir", folder)
            _run([_program("soffice"), *convert, sheet])
            shown = sheet.with_suffix(".csv").read_text("utf-8", "replace").strip()
        except (InputError, OSError):
            shown = "nothing"
    state = f"{PROBE.name}'s example gives {shown}"
    if shown == str(PROBE.example_answer):
        return Finding("Calc", state)
    return Finding("Calc", state, f"Enable xlfuncs under Tools, Extensions. {_BRIDGE}")
