"""Small files as clubs and programs write them, each of which is easy to misread.

A folder's cases.json gives the command, and in `why` the trap. A case holds if the rows in
`expect` or the `boards` come out, or a note has `or_say`, or the file is refused with the words in
`refuse`. `first` is a command to run before it.
"""

import csv
import io
import json
import shutil

import pytest
from support import ROOT

CASES = [
    pytest.param(listing.parent, case, id=" ".join(case["args"]))
    for listing in sorted(ROOT.glob("tests/data/faults/*/cases.json"))
    for case in json.loads(listing.read_text("utf-8"))
]


def comparable(cell):
    try:
        return round(float(cell), 2)
    except ValueError:
        return cell


@pytest.mark.parametrize(("folder", "case"), CASES)
def test_the_figures_are_right_or_the_cause_is_named(run, tmp_path, folder, case):
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    if "first" in case:
        assert run(*case["first"])[0] == 0
    code, output, notes = run(*case["args"], "--format", "csv")
    table = list(csv.DictReader(io.StringIO(output.lstrip("\ufeff"))))
    if code:
        assert code == 2 and case["refuse"] in notes
    elif "boards" in case:
        boards = [[row["White"], row["Black"]] for row in table if row["Black"]]
        assert sorted(boards) == sorted(case["boards"])
    elif "or_say" not in case or case["or_say"] not in notes:
        rows = {row["Name"]: row for row in table}
        for expected in case["expect"]:
            found = {column: comparable(rows[expected["Name"]][column]) for column in expected}
            assert found == {column: comparable(cell) for column, cell in expected.items()}
        assert len(rows) == len(case["expect"]) or not case.get("nobody_else")
