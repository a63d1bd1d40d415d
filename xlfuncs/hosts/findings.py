"""What `xlfuncs doctor` finds about one link between a cell and the core."""

import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from xlfuncs.errors import InputError
from xlfuncs.functions import FUNCTIONS

#: The function whose example shows that a call gets through.
PROBE = FUNCTIONS["PERFRATING"]
_PATIENCE = 180


@dataclass(frozen=True)
class Finding:
    link: str
    state: str
    #: What to do about it. A link that holds has none.
    mend: str = ""

    def __str__(self) -> str:
        if self.mend:
            return f"BROKEN  {self.link}: {self.state}\n        {self.mend}"
        return f"ok      {self.link}: {self.state}"


def output_of(command: Sequence[str | Path], environment: Mapping[str, str] | None = None) -> str:
    """What another program prints. If it fails, its last words are raised as InputError."""
    try:
        done = subprocess.run(
            command,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_PATIENCE,
        )
    except OSError as error:
        raise InputError(f"{command[0]} does not start: {error.strerror}") from None
    except subprocess.TimeoutExpired:
        raise InputError(f"{command[0]} gave no answer in {_PATIENCE} seconds") from None
    if done.returncode:
        said = " ".join((done.stderr or done.stdout).split())[-400:]
        raise InputError(f"{command[0]} failed: {said or f'exit code {done.returncode}'}")
    return done.stdout
