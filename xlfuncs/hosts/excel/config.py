"""The files by which the add-in finds Python: a config in xlwings' format, and a script."""

import io
import os
import re
from pathlib import Path

from xlfuncs.errors import InputError

#: In the user's profile. The add-in's VBA is made from these names too.
FOLDER, CONFIG, SCRIPT = ".xlfuncs", "xlfuncs.conf", "start.py"
INTERPRETER_KEY, DLL_KEY = "INTERPRETER_WIN", "DLL_FOLDER"
#: Python ignores PYTHONPATH, in which an empty entry would be Excel's current folder.
FLAG = "-E"


def folder() -> Path:
    return Path(os.environ.get("USERPROFILE") or Path.home(), FOLDER)


def files(python: str, dll_folder: Path) -> dict[Path, bytes]:
    """Each file with its content."""
    # xlwings' DLL takes its command in Windows' own code page, and reads $( in it as a macro.
    code_page = io.TextIOWrapper(io.BytesIO(), "locale").encoding
    for path in map(str, (python, dll_folder, folder())):
        if "$(" in path or path.encode(code_page, "replace").decode(code_page) != path:
            raise InputError(
                f"{path}: xlwings cannot pass this name to Windows. In the Region settings, set "
                '"Language for non-Unicode programs" to the language of the name'
            )
    lines = f'"{INTERPRETER_KEY}","{python}"\r\n"{DLL_KEY}","{dll_folder}"\r\n'
    return {
        folder() / CONFIG: lines.encode(code_page),
        folder() / SCRIPT: Path(__file__).with_name(SCRIPT).read_bytes(),
    }


def settings() -> dict[str, str]:
    """What the config says now; nothing if it cannot be read."""
    try:
        return dict(re.findall(r'"(\w+)","([^"]*)"', (folder() / CONFIG).read_text("locale")))
    except (OSError, UnicodeError):
        return {}
