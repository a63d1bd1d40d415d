"""Installing, removing and checking the add-in for Excel on Windows."""

import os
import site
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from xlfuncs.errors import InputError
from xlfuncs.hosts.excel import addin, config
from xlfuncs.hosts.excel.modules import REINSTALL
from xlfuncs.hosts.findings import Finding, output_of
from xlfuncs.writers.output import write_whole

_INSTALL = "Close Excel, and run: xlfuncs install excel"


def install() -> str:
    xlam = addin.build()
    files = config.files(sys.executable, _dll_folder(addin.contents(xlam)))
    # The add-in first: while Excel holds the old one, its config must stay too.
    for path, content in {_place(): xlam, **files}.items():
        if _bytes_of(path) != content:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise InputError(f"{path.parent}: cannot be made: {error.strerror}") from None
            write_whole(path, content)
    return f"Installed {_place()}. Restart Excel."


def uninstall() -> str:
    ours = (_place(), config.folder() / config.CONFIG, config.folder() / config.SCRIPT)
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
    xlam = _bytes_of(_place())
    if xlam is None:
        yield Finding("Add-in", f"there is no {_place()}", _INSTALL)
        return
    installed = addin.contents(xlam)
    yield _addin(installed)
    settings = config.settings()
    python, dll_folder = settings.get(config.INTERPRETER_KEY), settings.get(config.DLL_KEY)
    if not (python and dll_folder and (config.folder() / config.SCRIPT).is_file()):
        yield Finding("Config", f"{config.folder()} is missing or incomplete", _INSTALL)
        return
    yield Finding("Config", str(config.folder() / config.CONFIG))
    yield _python(python)
    if Path(python).is_file():
        yield _server(python)
    if installed:
        yield _dlls(installed, Path(dll_folder))


def _place() -> Path:
    """Excel opens whatever is in XLSTART, and trusts it."""
    roaming = os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming"
    return Path(roaming, "Microsoft", "Excel", "XLSTART", addin.FILE_NAME)


def _bytes_of(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except OSError:
        return None


def _dll_folder(contents: addin.Contents | None) -> Path:
    """pip puts the DLLs at the top of the environment, or with --user in a folder of its own."""
    folders = [Path(each) for each in (sys.prefix, site.getuserbase(), sys.base_prefix)]
    names = contents.dlls if contents else ()
    holding = (folder for folder in folders if all((folder / name).is_file() for name in names))
    return next(holding, folders[0])


def _addin(installed: addin.Contents | None) -> Finding:
    if installed is None:
        return Finding("Add-in", f"{_place()} is damaged", _INSTALL)
    if "PythonSoftwareFoundation" in os.path.realpath(_place()):
        return Finding(
            "Add-in",
            "Python from the Microsoft Store keeps it in a private folder, out of Excel's sight",
            "Install Python from python.org, and install xlfuncs there",
        )
    try:
        current = addin.contents(addin.build())
    except InputError as error:
        return Finding("Add-in", f"{installed}, which cannot be built again", str(error))
    if installed != current:
        return Finding("Add-in", f"{installed}, not as this package ({current}) makes it", _INSTALL)
    return Finding("Add-in", f"{_place()}, {installed}")


def _python(python: str) -> Finding:
    if not Path(python).is_file():
        return Finding("Python", f"{python} is gone", _INSTALL)
    if Path(python) != Path(sys.executable):
        return Finding("Python", f"Excel uses {python}, but this is {sys.executable}", _INSTALL)
    return Finding("Python", python)


def _server(python: str) -> Finding:
    """Start Python as the add-in does."""
    try:
        version = output_of([python, config.FLAG, config.folder() / config.SCRIPT]).strip()
    except InputError as error:
        return Finding("xlwings", str(error), f"Install xlfuncs into that Python. {REINSTALL}")
    return Finding("xlwings", f"{version}, with its COM server and the functions")


def _dlls(installed: addin.Contents, folder: Path) -> Finding:
    missing = sorted(name for name in installed.dlls if not (folder / name).is_file())
    if missing:
        state = f"{folder} has no {' or '.join(missing)}"
        return Finding("DLL", state, f"{_INSTALL}. If that does not help: {REINSTALL}")
    return Finding("DLL", f"{' and '.join(sorted(installed.dlls))} in {folder}")
