"""The Swiss engine as the .oxt carries it, with one module of networkx in place of the whole."""

import json
import subprocess
import sys
import zipfile
from io import BytesIO

from support.positions import answer_of, positions, ranges_of

from xlfuncs.hosts.calc import extension

PAIR_ALL = """
import json, sys
sys.path.insert(0, sys.argv[1])
from xlfuncs.functions import FUNCTIONS
from xlfuncs.functions.calling import from_cells
calls = json.load(sys.stdin)
json.dump([from_cells.call(FUNCTIONS["SWISSPAIRINGS"], given) for given in calls], sys.stdout)
"""


def test_the_oxt_pairs_every_position_with_no_other_package(samples, tmp_path):
    zipfile.ZipFile(BytesIO(extension.build())).extractall(tmp_path)
    legal = [position for position in positions(samples) if position["expected"]]
    process = subprocess.run(
        [sys.executable, "-I", "-S", "-c", PAIR_ALL, tmp_path / "pythonpath"],
        input=json.dumps(list(map(ranges_of, legal))),
        capture_output=True,
        text=True,
    )
    assert process.returncode == 0, process.stderr
    assert json.loads(process.stdout) == list(map(answer_of, legal))


def test_the_licences_go_with_the_code():
    archive = zipfile.ZipFile(BytesIO(extension.build()))
    assert b"www.gacrux.no" in archive.read("licences/gacrux.txt")
    assert b"NetworkX Developers" in archive.read("licences/networkx.txt")
