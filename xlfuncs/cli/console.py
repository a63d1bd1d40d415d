"""What the commands print: results to standard output, and notes to standard error."""

import io
import os
import sys
import time
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

from xlfuncs.errors import InputError

#: Seconds before progress shows.
_PATIENCE = 1.5


def show(text: str, *, utf8: bool = False) -> None:
    """Print a result, in UTF-8 if its format promises that. A letter that cannot show is a "?"."""
    if sys.stdout is None:
        raise InputError("the output cannot be written: standard output is closed")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8" if utf8 else None, errors="replace")
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError as error:
        # Python would try again, and complain again, as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # Then a reader such as `head` has had enough.
            raise InputError(f"the output cannot be written: {error.strerror}") from None


def show_lines(lines: Iterable[object]) -> None:
    show("".join(f"{line}\n" for line in lines))


@contextmanager
def progress(doing: str) -> Iterator[None]:
    """Show on a terminal what the `with` block is doing and for how long, if it takes a while."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield
        return
    done = Event()
    started = time.monotonic()

    def tick() -> None:
        line = ""
        while not done.wait(1 if line else _PATIENCE):
            line = f"{doing[:60]}... {time.monotonic() - started:.0f} s"
            print(line, end="\r", file=sys.stderr, flush=True)
        if line:
            print(" " * len(line), end="\r", file=sys.stderr, flush=True)

    ticker = Thread(target=tick, daemon=True)
    ticker.start()
    try:
        yield
    finally:
        done.set()
        ticker.join()


def tell(notes: Iterable[str]) -> None:
    """Print notes, one to a line, apart from the result."""
    if sys.stderr is None:
        return  # It is closed, and `print` would mix the notes into the result.
    for note in notes:
        print(note, file=sys.stderr)


def add_force_flag(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--force", action="store_true", help="replace the file that is there, whatever it holds"
    )
