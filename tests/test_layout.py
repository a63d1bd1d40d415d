"""The package keeps its shape: imports point one way, and libraries load only when used."""

import ast
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import xlfuncs

PACKAGE = Path(xlfuncs.__file__).parent
FILES = sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py"))
#: Each may import those before it. These run inside LibreOffice, on the standard library alone.
CORE = [
    *(
        "errors",
        "limits",
        "look",
        "frames",
        "rating",
        "values",
        "tiebreaks",
        "tournament",
        "figures",
    ),
    *("club", "parser", "trf", "pairing", "functions"),
]
LAYERS = [
    *(*CORE, "readers", "output", "reports", "workbook", "saving", "commands"),
    *("__init__", "udfs", "hosts", "cli", "__main__"),
]
#: The exceptions load on first use. Gacrux goes into the .oxt, and only scripts need the others.
EXCEPTIONS = {("pairing/engine.py", "gacrux"), ("frames.py", "pandas"), ("frames.py", "numpy")}
LIBRARIES = {
    "gacrux",
    "openpyxl",
    "xlsxwriter",
    "xlwings",
    "pyopenvba",
    "charset_normalizer",
    "numpy",
}


def nodes(file):
    return ast.walk(ast.parse((PACKAGE / file).read_text("utf-8")))


def imports(file):
    """Each import's library, and its layer if the library is ours."""
    for node in nodes(file):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = getattr(node, "module", None)
            for alias in node.names:
                library, *rest = (f"{module}.{alias.name}" if module else alias.name).split(".")
                yield library, rest[0] if rest and rest[0] in LAYERS else "__init__"


@pytest.mark.parametrize("file", FILES, ids=Path.as_posix)
def test_imports_point_one_way_and_the_core_needs_no_library(file):
    own = file.parts[0].removesuffix(".py")
    assert own in LAYERS
    for library, layer in imports(file):
        if library == "xlfuncs":
            assert LAYERS.index(layer) <= LAYERS.index(own), layer
        elif own in CORE and (file.as_posix(), library) not in EXCEPTIONS:
            # Only type checkers import typing_extensions.
            assert library in (*sys.stdlib_module_names, "typing_extensions")


def test_no_two_classes_share_a_name():
    classes = (node for file in FILES for node in nodes(file) if isinstance(node, ast.ClassDef))
    names = Counter(node.name.lstrip("_") for node in classes)
    assert [name for name, count in names.items() if count > 1] == []


def test_no_folder_hides_a_public_name():
    assert set(LAYERS).isdisjoint(xlfuncs.__all__)


def test_importing_loads_no_library():
    code = "import sys, xlfuncs.cli; from xlfuncs import *; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "xlfuncs.cli" in loaded.split()
    assert LIBRARIES.isdisjoint(loaded.split())
