"""What worker.js calls. Values cross between the two languages here, and nowhere else."""

import json
import sys
from importlib import import_module, metadata
from pathlib import Path
from typing import Any

from xlfuncs.hosts.browser.app import respond
from xlfuncs.hosts.browser.screen import ChosenFile, Request
from xlfuncs.hosts.calc.engine_files import engine_files

_ENGINE = Path("/engine")
_NEEDED_TO_PAIR = (
    *("xlfuncs.readers.workbook.reader", "xlfuncs.readers.workbook.xlsx"),
    *("gacrux.pairingdutch", "gacrux.trf2json"),
)


def prepare(_given: object) -> list[object]:
    """Load what pairing from a workbook needs, so that nobody waits for it between rounds.

    The engine is the Calc extension's, which loads in a fraction of the time that networkx takes.
    """
    for name, content in engine_files().items():
        path = _ENGINE / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    sys.path.insert(0, str(_ENGINE / "pythonpath"))
    for module in _NEEDED_TO_PAIR:
        import_module(module)
    return []


def answer(given: Any) -> list[object]:
    """The screen's HTML, and then the name and the content of a file to save, if there is one."""
    request = Request(
        action=given.action,
        files=[_chosen(file) for file in given.files],
        is_example=given.isExample,
        save=given.save,
        entered=json.loads(given.entered),
        fide_list=given.fideList.name if given.fideList else "",
        prizes=_chosen(given.prizes) if given.prizes else None,
    )
    screen = respond(request)
    return [screen.html(), *(screen.download or ())]


def _chosen(file: Any) -> ChosenFile:
    return ChosenFile(file.name, file.content.to_bytes(), file.saved)


def notices(_given: object) -> list[object]:
    """The copyright of Python, and the licences that come with the libraries."""
    texts = [f"Python\n\n{sys.copyright}"]
    for library in sorted(metadata.distributions(), key=lambda library: library.name):
        licences = [
            path.read_text("utf-8")
            for path in library.files or ()
            if path.name.upper().startswith(("LICEN", "COPYING"))
        ]
        texts.append("\n\n".join([f"{library.name} {library.version}", *licences]))
    return ["\n\n\n".join(texts)]
