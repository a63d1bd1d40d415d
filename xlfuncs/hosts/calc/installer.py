"""Installing, removing and checking the extension, with LibreOffice's own `unopkg`."""

import os
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from xlfuncs.errors import InputError
from xlfuncs.functions import FUNCTIONS
from xlfuncs.hosts.calc import extension
from xlfuncs.hosts.calc.calls import SERVICE, method_name
from xlfuncs.hosts.installing import Finding, output_of

#: From this version LibreOffice binds the calls in an .xlsx file, and brings Python 3.10.
_NEEDED_VERSION = (25, 2)
_INSTALL_AGAIN = "Close LibreOffice, and run: xlfuncs install calc"
_NEEDS_PYTHON = (
    "LibreOffice must be closed, and able to run Python 3.10 or later: that takes version 25.2, "
    "or on Debian and Ubuntu the package python3-uno"
)
#: A spreadsheet of one cell.
_ONE_FORMULA = """\
<?xml version="1.0" encoding="UTF-8"?>
<office:document xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
 xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"
 xmlns:of="urn:oasis:names:tc:opendocument:xmlns:of:1.2" office:version="1.2"
 office:mimetype="application/vnd.oasis.opendocument.spreadsheet">
<office:body><office:spreadsheet><table:table><table:table-row>
<table:table-cell table:formula="of:={name}({arguments})"/>
</table:table-row></table:table></office:spreadsheet></office:body></office:document>
"""


def install() -> str:
    """Add the extension to LibreOffice, and say what was done."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "xlfuncs.oxt")
        path.write_bytes(extension.build())
        command = _unopkg("add", "--force", path)
        try:
            _run(command)
        except InputError as error:
            raise InputError(f"{error}\n{_NEEDS_PYTHON}") from None
    for_whom = " for all users" if _is_root() else ""
    return f"Installed the extension{for_whom}. Restart LibreOffice."


def uninstall() -> str:
    """Remove the extension, and say what was done."""
    if _installed_version() is None:
        return "The extension for Calc is not installed for this user."
    _run(_unopkg("remove", extension.IDENTIFIER))
    return "Removed the extension. Restart LibreOffice."


def findings() -> Iterator[Finding]:
    """The state of LibreOffice, the extension and a trial call, as far as each can be reached."""
    try:
        yield _office_finding()
        installed = _installed_version() or _installed_version("--shared")
    except InputError as error:
        yield Finding("LibreOffice", "cannot be used", str(error))
        return
    if installed is None:
        yield Finding("Extension", "not installed", _INSTALL_AGAIN)
        return
    current = extension.version()
    if installed == current:
        yield Finding("Extension", installed)
    else:
        yield Finding("Extension", f"{installed}, but this package makes {current}", _INSTALL_AGAIN)
    yield _trial_finding()


def _program(name: str) -> str:
    """The path of one of LibreOffice's programs."""
    folders = [os.environ.get("PATH", "")]
    if sys.platform == "win32":
        name += ".com"  # The .exe of the same name does not write to a pipe.
        roots = (os.environ.get(variable) for variable in ("ProgramW6432", "ProgramFiles(x86)"))
        folders += [str(Path(root, "LibreOffice", "program")) for root in roots if root]
    elif sys.platform == "darwin":
        folders.append("/Applications/LibreOffice.app/Contents/MacOS")
    if office := shutil.which("soffice") or shutil.which("libreoffice"):
        folders.append(str(Path(office).resolve().parent))
    program = shutil.which(name, path=os.pathsep.join(folders))
    if program is None:
        raise InputError(
            "LibreOffice was not found. Install it from libreoffice.org, or put the folder of its "
            "program soffice on the PATH"
        )
    return program


def _run(command: Sequence[str | Path]) -> str:
    """What one of LibreOffice's programs prints, when it runs out of our own Python's reach."""
    # On Linux, LibreOffice follows the first python3 on the PATH. If that is a virtual
    # environment's, it loses its own modules and fails with "bad_alloc".
    environment = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
    if sys.platform != "win32":
        environment["PATH"] = os.pathsep.join([os.defpath, os.environ.get("PATH", "")])
    return output_of(command, environment)


def _is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def _unopkg(action: str, *words: str | Path) -> list[str | Path]:
    """A command for unopkg, which lets root work only on the extensions that all users share."""
    options = ["--shared"] if _is_root() else []
    return [_program("unopkg"), action, *options, *words]


def _installed_version(*options: str) -> str | None:
    # On Windows unopkg may write UTF-16.
    listed = _run(_unopkg("list", *options)).replace("\0", "")
    entry = re.search(rf"Identifier: {re.escape(extension.IDENTIFIER)}\s+Version: (\S+)", listed)
    return entry[1] if entry else None


def _office_finding() -> Finding:
    printed = _run([_program("soffice"), "--version"])
    version = re.search(r"(?P<major>\d+)\.(?P<minor>\d+)[.\d]*", printed)
    if version is None:
        return Finding("LibreOffice", "found")
    if (int(version["major"]), int(version["minor"])) < _NEEDED_VERSION:
        limit = "Before 25.2, the formulas of an .xlsx file may show #NAME? until typed again"
        return Finding("LibreOffice", f"{version[0]}. {limit}")
    return Finding("LibreOffice", version[0])


def _trial_finding() -> Finding:
    """Whether Calc gets one function's example right, which shows that every part works."""
    function = FUNCTIONS["PERFRATING"]
    document = _ONE_FORMULA.format(
        name=f"{SERVICE}.{method_name(function)}".upper(),
        arguments=";".join(map(str, function.example)),
    )
    with TemporaryDirectory() as folder:
        sheet = Path(folder, "trial.fods")
        sheet.write_text(document, "utf-8")
        try:
            office = _program("soffice")
            _run([office, "--headless", "--convert-to", "csv", "--outdir", folder, sheet])
            shown = sheet.with_suffix(".csv").read_text("utf-8", "replace").strip()
        except (InputError, OSError):
            shown = "nothing"
    state = f"{function.name}'s example gives {shown}"
    if shown == str(function.example_answer):
        return Finding("Calc", state)
    return Finding("Calc", state, f"Enable xlfuncs under Tools, Extensions. {_NEEDS_PYTHON}")
