"""The wheel as a plugin of xlwings Lite, in the Python that Lite runs: Pyodide, under Node."""

import json
import os
import shutil
import subprocess
from datetime import datetime
from decimal import Decimal
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from support import ROOT
from support.calls import CALLS
from support.needs import missing

from xlfuncs.functions import FUNCTIONS
from xlfuncs.functions.calling.ranges import as_grid

pytestmark = pytest.mark.slow


def has_a_date(arguments):
    return datetime.__name__ in repr(arguments)


#: Lite passes a date as its serial number.
SAME_IN_LITE = [call for call in CALLS if not has_a_date(call[1])]


@pytest.fixture(scope="module")
def plugin(tmp_path_factory):
    folder = Path(os.environ.get("XLFUNCS_PYODIDE", ""))
    if not shutil.which("node") or not (folder / "node_modules" / "pyodide").is_dir():
        missing(
            "Node, and XLFUNCS_PYODIDE set to a folder that tests/hosts/pyodide/fetch has filled"
        )
    built = str(tmp_path_factory.mktemp("wheel"))
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=built, versions=["standard"])
    others = folder.glob("wheels/*-none-any.whl")
    done = subprocess.run(
        ["node", ROOT / "tests" / "hosts" / "pyodide" / "run.mjs", folder, wheel, *others],
        input=json.dumps([call[:2] for call in SAME_IN_LITE], default=Decimal.__float__),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr[-3000:]
    return json.loads(done.stdout.splitlines()[-1])


def test_the_entry_point_offers_every_function_and_nothing_else(plugin):
    assert plugin["platform"] == "emscripten"
    assert plugin["functions"] == list(FUNCTIONS)


def test_all_that_it_needs_there_is_pure_python(plugin):
    """The Swiss engine is there too, as a user may add it, but is not required."""
    assert plugin["needs"] == [
        "charset-normalizer",
        "et-xmlfile",
        "openpyxl",
        "xlsxwriter",
        "xlwings",
    ]


def test_calls(plugin):
    assert list(map(as_grid, plugin["answers"])) == [as_grid(call[2]) for call in SAME_IN_LITE]
