"""Where a person waits: three commands, beside the same ones of an earlier release."""

import compileall
import subprocess
import tarfile
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import xlfuncs
from benchmarks import inputs, measure
from benchmarks.measure import Figure

_RELEASE = "d7f409d"
_WORKBOOKS = 20
#: Runs a command of the package in the folder that is named first.
_IN_FOLDER = "import runpy, sys; sys.path.insert(0, sys.argv.pop(1)); runpy.run_module('xlfuncs')"
#: With that package, saves an event as workbooks, each dated in a year of its own.
_SAVE_YEARS = """
import dataclasses, sys
_, root, source, *paths = sys.argv
sys.path.insert(0, root)
import xlfuncs
event = xlfuncs.read_tournament(source)
for year, path in enumerate(paths, 2005):
    xlfuncs.write_workbook(dataclasses.replace(event, date=f"{year}-06-01"), path)
"""


def waiting(folder: Path) -> Iterator[Figure]:
    earlier = _unpacked(folder)
    roots = [Path(xlfuncs.__file__).parents[1], earlier]

    def both(*words: object) -> list[measure.Run]:
        return measure.processes([["-c", _IN_FOLDER, root, *words] for root in roots], 3)

    sizes = ["--players", 200, "--games", 2000]
    ours, theirs = both("new", folder / "new.xlsx", *sizes, "--force")
    yield Figure("`new`, 200 players and 2,000 games", ours.seconds, theirs.seconds, "s", 0.6)

    ours, theirs = both("ratings", inputs.log(folder, 20_000))
    if ours.output != theirs.output:
        raise RuntimeError("the two releases give different rating lists")
    yield Figure("`ratings`, 20,000 games", ours.seconds, theirs.seconds, "s", 0.65)

    # The earlier release writes them, since it cannot read the later formats.
    paths = [folder / f"year-{number}.xlsx" for number in range(_WORKBOOKS)]
    measure.process(["-c", _SAVE_YEARS, earlier, inputs.swiss(folder, 40, 5), *paths])
    ours, theirs = both("series", *paths)
    work = f"`series`, {_WORKBOOKS} workbooks, memory"
    yield Figure(work, ours.megabytes, theirs.megabytes, "MB", 0.5)


def _unpacked(folder: Path) -> Path:
    """The folder with the earlier release's package, from this repository's history."""
    command = ["git", "-C", Path(__file__).parents[1], "archive", _RELEASE, "xlfuncs"]
    archive = subprocess.run(command, capture_output=True, check=True).stdout
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder / _RELEASE, filter="data")
    compileall.compile_dir(folder / _RELEASE, quiet=1)
    return folder / _RELEASE
