"""What the commands print: results to standard output, and notes to standard error."""

import io
import sys
from collections.abc import Iterable


def show(text: str, *, utf8: bool = False) -> None:
    """Files and pipes get UTF-8 where the format promises it. No name may crash a terminal."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8" if utf8 else None, errors="replace")
    sys.stdout.write(text)
    sys.stdout.flush()


def tell(notes: Iterable[str]) -> None:
    for note in notes:
        print(note, file=sys.stderr)
