"""Installing, removing and checking the add-in for Excel on Windows."""

import os
import site
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from xlfuncs.errors import InputError
from xlfuncs.hosts.excel import addin, config
from xlfuncs.hosts.excel.addin import REINSTALL
from xlfuncs.hosts.installing import Finding, output_of
from xlfuncs.output import write_whole

_INSTALL = "Close Excel. Then double-click install-for-excel.cmd, or run: xlfuncs install excel"
#: xlwings has its DLLs only in its packages for Python on x64. That serves 32-bit Excel too.
_PYTHONS_WITHOUT_DLLS = {"win32": "32-bit", "win-arm64": "ARM64"}
_GET_ANOTHER_PYTHON = (
    'Get the "Windows installer (64-bit)" from python.org, even for 32-bit Excel or an ARM '
    "computer, and install xlfuncs with that Python"
)


def install() -> str:
    """Write the add-in and its config where they differ, and say what was done."""
    if fault := _fault_of_this_python():
        raise InputError(f"{fault}. {_GET_ANOTHER_PYTHON}")
    xlam = addin.build()
    files = config.files(sys.executable, _dll_folder(addin.read_build(xlam)))
    # The add-in first: while Excel holds the old one, its config must stay too.
    for path, content in {_addin_path(): xlam, **files}.items():
        if _bytes_of(path) != content:
            _make_folder(path.parent)
            write_whole(path, content)
    return f"Installed {_addin_path()}. Restart Excel."


def uninstall() -> str:
    """Remove what `install` wrote, and say what was done."""
    ours = (_addin_path(), config.config_path(), config.script_path())
    present = [path for path in ours if path.exists()]
    for path in present:
        try:
            path.unlink()
        except OSError as error:
            raise InputError(f"{path}: cannot be removed: {error.strerror}. Close Excel") from None
    with suppress(OSError):  # It stays if it holds anything else.
        config.folder().rmdir()
    removed = "\n".join(f"Removed {path}." for path in present)
    return removed or "The add-in for Excel is not installed."


def findings() -> Iterator[Finding]:
    """The state of each part between a cell and the functions, as far as each can be reached."""
    if fault := _fault_of_this_python():
        yield Finding("Python", fault, _GET_ANOTHER_PYTHON)
        return
    xlam = _bytes_of(_addin_path())
    if xlam is None:
        yield Finding("Add-in", f"there is no {_addin_path()}", _INSTALL)
        return
    installed = addin.read_build(xlam)
    yield _addin_finding(installed)
    settings = config.settings()
    python = settings.get(config.INTERPRETER_KEY)
    dll_folder = settings.get(config.DLL_KEY)
    script = settings.get(config.SCRIPT_KEY)
    if not (python and dll_folder and script and Path(script).is_file()):
        yield Finding("Config", f"{config.folder()} is missing or incomplete", _INSTALL)
        return
    yield Finding("Config", str(config.config_path()))
    yield _python_finding(python)
    if Path(python).is_file():
        yield _xlwings_finding(python, script)
    if installed:
        yield _dll_finding(installed, Path(dll_folder))


def _fault_of_this_python() -> str | None:
    kind = _PYTHONS_WITHOUT_DLLS.get(sysconfig.get_platform())
    if kind is None:
        return None
    return f"this Python is the {kind} one, for which xlwings has no link to Excel"


def _addin_path() -> Path:
    """The add-in's place in XLSTART. Excel opens whatever is there, and trusts it."""
    roaming = os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming"
    return Path(roaming, "Microsoft", "Excel", "XLSTART", addin.FILE_NAME)


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{folder}: cannot be made: {error.strerror}") from None


def _bytes_of(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except OSError:
        return None


def _dll_folder(build: addin.Build | None) -> Path:
    """Where pip put xlwings' DLLs: at the top of the environment, or with --user elsewhere."""
    for folder in map(Path, (sys.prefix, site.getuserbase(), sys.base_prefix)):
        if build and not _missing_dlls(build, folder):
            return folder
    return Path(sys.prefix)


def _missing_dlls(build: addin.Build, folder: Path) -> list[str]:
    return sorted(name for name in build.dlls if not (folder / name).is_file())


def _addin_finding(installed: addin.Build | None) -> Finding:
    if installed is None:
        return Finding("Add-in", f"{_addin_path()} is damaged", _INSTALL)
    if "PythonSoftwareFoundation" in os.path.realpath(_addin_path()):
        return Finding(
            "Add-in",
            "Python from the Microsoft Store keeps it in a private folder, out of Excel's sight",
            "Install Python from python.org, and install xlfuncs there",
        )
    try:
        current = addin.read_build(addin.build())
    except InputError as error:
        return Finding("Add-in", f"{installed}, which cannot be built again", str(error))
    if installed != current:
        return Finding("Add-in", f"{installed}, not as this package ({current}) makes it", _INSTALL)
    return Finding("Add-in", f"{_addin_path()}, {installed}")


def _python_finding(python: str) -> Finding:
    if not Path(python).is_file():
        return Finding("Python", f"{python} is gone", _INSTALL)
    if Path(python) != config.for_the_dll(Path(sys.executable)):
        return Finding("Python", f"Excel uses {python}, but this is {sys.executable}", _INSTALL)
    return Finding("Python", python)


def _xlwings_finding(python: str, script: str) -> Finding:
    """Whether Python starts as the add-in starts it, and has all that it needs."""
    try:
        version = output_of([python, config.PYTHON_FLAG, script]).strip()
    except InputError as error:
        return Finding("xlwings", str(error), f"Install xlfuncs into that Python. {REINSTALL}")
    return Finding("xlwings", f"{version}, with its COM server and the functions")


def _dll_finding(installed: addin.Build, folder: Path) -> Finding:
    missing = _missing_dlls(installed, folder)
    if missing:
        state = f"{folder} has no {' or '.join(missing)}"
        return Finding("DLL", state, f"{_INSTALL}. If that does not help: {REINSTALL}")
    return Finding("DLL", f"{' and '.join(sorted(installed.dlls))} in {folder}")
