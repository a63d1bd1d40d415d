"""Timing, and the figures that come of it."""

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

#: A child's peak memory starts at its parent's, so a small process in between starts it.
_LAUNCHER = """
import os, sys, time
start = time.perf_counter()
child = os.posix_spawn(sys.executable, [sys.executable, *sys.argv[1:]], os.environ)
_, status, usage = os.wait4(child, 0)
print(status, time.perf_counter() - start, usage.ru_maxrss, file=sys.stderr)
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str


@dataclass(frozen=True)
class Figure:
    work: str
    ours: float
    beside: float
    unit: str
    #: The highest ratio that meets the aim.
    most: float | None

    @property
    def is_met(self) -> bool:
        return self.most is None or self.ours <= self.most * self.beside

    def __str__(self) -> str:
        aim = "" if self.most is None else f"{self.most:g}"
        met = "" if self.most is None else "yes" if self.is_met else "NO"
        amounts = (f"{each:.3g} {self.unit}" for each in (self.ours, self.beside))
        return (
            f"| {' | '.join([self.work, *amounts, f'{self.ours / self.beside:.3g}', aim, met])} |"
        )


def process(arguments: Sequence[object]) -> Run:
    """Python with these arguments, from start to exit."""
    words = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, arguments)]
    done = subprocess.run(words, capture_output=True, encoding="utf-8", check=True)
    status, seconds, kilobytes = done.stderr.splitlines()[-1].split()
    if int(status):
        raise RuntimeError(f"{arguments} failed: {done.stderr}")
    return Run(float(seconds), int(kilobytes) / 1024, done.stdout)


def processes(commands: Sequence[Sequence[object]], repeats: int) -> list[Run]:
    """The fastest run of each. They take turns, so that a busy moment slows them alike."""
    runs = [[process(each) for each in commands] for _ in range(repeats)]
    return [min(each) for each in zip(*runs, strict=True)]


def calls(functions: Sequence[Callable[[], object]], repeats: int) -> list[float]:
    """The same within this process, in seconds."""

    def timed(function: Callable[[], object]) -> float:
        start = time.perf_counter()
        function()
        return time.perf_counter() - start

    runs = [list(map(timed, functions)) for _ in range(repeats)]
    return [min(each) for each in zip(*runs, strict=True)]
