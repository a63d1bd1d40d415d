"""The Swiss engine for the .oxt, copied with its licences from the packages that are installed.

The browser app pairs with these files too.

Gacrux goes in whole. It needs networkx, which is large, and whose newest versions have dropped
the Python 3.10 of LibreOffice on Windows. But it uses only one algorithm of it. So that one
module goes in, under another name and with our small Graph, and Gacrux's import is pointed at it.
"""

import re
from importlib import metadata

from xlfuncs.errors import InputError

_MATCHING = "xlfuncs_matching"
#: The lines with which networkx's module ties itself to the rest: imports and decorators.
_TIES_TO_NETWORKX = re.compile(r"^(import networkx|from networkx|@).*$", re.MULTILINE)


def engine_files() -> dict[str, bytes]:
    """The content of each file, by its name in the .oxt."""
    files = {}
    for name, source in _installed("gacrux", "gacrux/*.py").items():
        files[f"pythonpath/gacrux/{name}"] = source.replace(
            "import networkx as nx", f"import {_MATCHING} as nx"
        )
    (matching,) = _installed("networkx", "networkx/algorithms/matching.py").values()
    matching = _TIES_TO_NETWORKX.sub("", matching).replace("nx.Graph", "Graph")
    files[f"pythonpath/{_MATCHING}.py"] = f"from xlfuncs.hosts.calc.graph import Graph\n{matching}"
    for package in ("gacrux", "networkx"):
        files[f"licences/{package}.txt"] = "".join(_installed(package, "LICENSE*").values())
    return {name: text.encode() for name, text in sorted(files.items())}


def _installed(package: str, pattern: str) -> dict[str, str]:
    """The text of each of a package's files whose path ends like the pattern, by its name."""
    try:
        paths = [path for path in metadata.files(package) or () if path.match(pattern)]
    except metadata.PackageNotFoundError:
        paths = []
    if not paths:
        raise InputError(f"{package} is missing, or incomplete. Install xlfuncs again with pip")
    return {path.name: path.read_text("utf-8") for path in paths}
