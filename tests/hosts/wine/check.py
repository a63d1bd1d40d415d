"""With Windows Python, after `xlfuncs install`: every function, from the installed add-in's VBA
through xlwings' real DLL and COM server. Only Excel is missing."""

import os
import sys
import tempfile
import time
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2]))

from com import Windows
from support.calls import CALLS
from support.engines.vba import Excel

from xlfuncs.functions import FUNCTIONS
from xlfuncs.functions.calling.ranges import as_grid

XLAM = Path(os.environ["APPDATA"], "Microsoft", "Excel", "XLSTART", "xlfuncs.xlam")
SCRIPT = Path(os.environ["USERPROFILE"], ".xlfuncs", "start.py")


def among_a_workbooks_files():
    """Excel's current folder holds modules that were mailed with a workbook."""
    os.chdir(tempfile.mkdtemp())
    os.environ["PYTHONPATH"] = "."
    for name in ("xlfuncs", "xlwings", "pathlib", "linecache", "sitecustomize"):
        Path(f"{name}.py").write_text("raise SystemExit")


def timed(excel, name, arguments):
    start = time.perf_counter()
    return excel.call(name, arguments), time.perf_counter() - start


def broken_python():
    whole = SCRIPT.read_bytes()
    SCRIPT.write_text("import missing")
    try:
        excel = Excel(XLAM, Windows())
        answers, seconds = zip(*(timed(excel, *call[:2]) for call in CALLS), strict=True)
    finally:
        SCRIPT.write_bytes(whole)
    assert set(answers) == {"#NAME?"} and len(excel.messages) == 1, (answers, excel.messages)
    assert "Python process exited" in excel.messages[0], excel.messages
    print(f"A broken Python: {len(answers)} errors and one message, in {sum(seconds):.1f} s")


def every_function():
    excel, seconds = Excel(XLAM, Windows()), []
    for name, arguments, right in CALLS:
        answer, taken = timed(excel, name, arguments)
        assert as_grid(answer) == as_grid(right), (name, arguments, answer, excel.messages)
        seconds.append(taken)
    assert {call[0] for call in CALLS} == set(FUNCTIONS) and not excel.messages
    print(f"All {len(CALLS)} calls of {len(FUNCTIONS)} functions are right")
    print(f"The first took {seconds[0]:.1f} s, the median {sorted(seconds)[len(CALLS) // 2]:.3f} s")


among_a_workbooks_files()
broken_python()
every_function()
