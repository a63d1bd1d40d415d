"""Registration and calls through xlwings' own import_udfs and COM server class."""

import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support.calls import CALLS

from xlfuncs.functions import FUNCTIONS
from xlfuncs.functions.calling.ranges import as_grid


@pytest.fixture(scope="module")
def excel():
    script = Path(__file__).with_name("xlwings_on_any_system.py")
    calls = pickle.dumps([call[:2] for call in CALLS])
    done = subprocess.run([sys.executable, script], input=calls, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return {**pickle.loads(done.stdout), "printed": done.stderr.decode()}


def test_the_exit_hook_of_xlwings_does_not_run(excel):
    assert "Excel is closed" not in excel["printed"]


def test_xlwings_writes_one_wrapper_for_each_function(excel):
    wrappers = dict(re.findall(r"^Function (\w+)\((.*)\)", excel["vba"], re.MULTILINE))
    assert sorted(wrappers) == sorted(FUNCTIONS)
    assert (
        wrappers["REQUIREDSCORE"] == "target, avg_opponent, games, Optional method, Optional exact"
    )


@pytest.mark.parametrize("function", FUNCTIONS.values(), ids=FUNCTIONS)
def test_the_function_wizard_gets_all_the_help_uncut(excel, function):
    options = excel["wizard"][function.name]
    assert options["Description"] == function.help
    assert options["ArgumentDescriptions"] == [argument.help for argument in function.arguments]
    assert all(options["ArgumentDescriptions"])
    assert options["Category"] == "Chess ratings"


@pytest.mark.parametrize("at", range(len(CALLS)), ids=[call[0] for call in CALLS])
def test_calls(excel, at):
    assert as_grid(excel["answers"][at]) == as_grid(CALLS[at][2])
