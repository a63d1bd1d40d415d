"""What the hosts' installers share, and what to say where there is nothing to install."""

import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from xlfuncs.errors import InputError


@dataclass(frozen=True)
class Finding:
    """The state of one part, such as the add-in or Python."""

    part: str
    state: str
    #: What the user can do about it. A part that works has none.
    fix: str = ""

    @property
    def is_broken(self) -> bool:
        return bool(self.fix)

    def __str__(self) -> str:
        if self.is_broken:
            return f"BROKEN  {self.part}: {self.state}\n        {self.fix}"
        return f"ok      {self.part}: {self.state}"


# Running another program, such as LibreOffice or Excel's Python, for what it prints.

_TIMEOUT_SECONDS = 180
#: How much of a failed program's output is shown. The cause usually stands at its end.
_CHARACTERS_SHOWN = 400


def output_of(command: Sequence[str | Path], environment: Mapping[str, str] | None = None) -> str:
    """What the program prints. If it fails, the end of its output is raised as InputError."""
    program = command[0]
    try:
        process = subprocess.run(
            command,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_TIMEOUT_SECONDS,
        )
    except OSError as error:
        raise InputError(f"{program} does not start: {error.strerror}") from None
    except subprocess.TimeoutExpired:
        raise InputError(f"{program} gave no answer in {_TIMEOUT_SECONDS} seconds") from None
    if process.returncode != 0:
        on_one_line = " ".join((process.stderr or process.stdout).split())
        cause = on_one_line[-_CHARACTERS_SHOWN:] or f"exit code {process.returncode}"
        raise InputError(f"{program} failed: {cause}")
    return process.stdout


# What the commands say of Excel on a Mac and on the web, where they have nothing to install.

LITE_ROUTES = """\
Excel on a Mac or on the web has no add-in that this command could install. There are two ways:

- For PERFRATING and the other rating functions, open workbooks/functions.xlsx. It needs
  Microsoft 365 or Excel 2024, and nothing else.
- For every function, use the free add-in xlwings Lite. The steps are in docs/install.md.

Both files are in the xlfuncs repository. For LibreOffice Calc, run: xlfuncs install calc
"""

LITE_REMOVAL = """\
Only Excel on Windows has an add-in to remove. In xlwings Lite, delete the xlfuncs line from the
workbook's requirements.txt. For LibreOffice Calc, run: xlfuncs uninstall calc
"""
