"""`python -m benchmarks [NAME…]`, at the root. Each figure is a ratio within one run."""

import compileall
import os
import platform
import sys
import tempfile
from pathlib import Path

import xlfuncs
from benchmarks import browser, fide_list, pairing, release, report, series, typing_speed, work

ALL = {
    "standings": work.standings,
    "function": work.function,
    "columns": work.columns,
    "workbook": work.workbook,
    "report": report.writing,
    "pairing": pairing.pairing,
    "fide-list": fide_list.filling_in,
    "growth": work.growth,
    "series": series.growth,
    "waiting": release.waiting,
    "browser": browser.in_chromium,
    "typing": typing_speed.in_calc,
}


def main(names: list[str]) -> int:
    if unknown := set(names) - set(ALL):
        sys.exit(f"There is no benchmark {unknown.pop()}. There are: {', '.join(ALL)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| Work | Ours | Beside | Ratio | Aim | Met |\n|---|---|---|---|---|---|")
    # As pip does on installing, or each run of ours would start by compiling.
    compileall.compile_dir(Path(xlfuncs.__file__).parent, quiet=1)
    missed = 0
    with tempfile.TemporaryDirectory() as folder:
        for name in names or ALL:
            for figure in ALL[name](Path(folder)):
                print(figure, flush=True)
                missed += not figure.is_met
    return 1 if missed else 0


sys.exit(main(sys.argv[1:]))
