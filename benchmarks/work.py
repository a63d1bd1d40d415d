"""What is measured, and beside what."""

import csv
import random
from collections.abc import Iterator
from pathlib import Path

import openpyxl
import pandas
from gacrux.rating import ComputeTournamentPerformanceRating

import xlfuncs
from benchmarks import inputs, measure
from benchmarks.measure import Figure
from xlfuncs import udfs

_CODES = ["BH/C1", "BH", "SB", "ARO", "TPR"]
_ROWS = 10_000
#: By the number of players: how many times as fast as gacrux the standings are to be.
_TIMES_AS_FAST = {200: 1.5, 2000: 30}


def standings(folder: Path) -> Iterator[Figure]:
    """The whole command beside FIDE's own checker."""
    for size, repeats in ((200, 15), (2000, 3)):
        path = inputs.swiss(folder, size)
        own = ["-m", "xlfuncs", "standings", path, "--format=csv", "--tiebreaks", ",".join(_CODES)]
        other = ["-m", "gacrux.tiebreakchecker", "-i", path, "-s", "-d", "C", "-t", "PTS", *_CODES]
        ours, theirs = measure.processes([own, other], repeats)
        _check_same_ranks(ours.output, theirs.output)
        work = f"TRF to standings, {size:,} players"
        yield Figure(work, ours.seconds, theirs.seconds, "s", 1 / _TIMES_AS_FAST[size])
        if size == 2000:
            yield Figure(f"{work}, memory", ours.megabytes, theirs.megabytes, "MB", 1)


def _check_same_ranks(ours: str, theirs: str) -> None:
    own = {row["No"]: row["Rank"] for row in csv.DictReader(ours.splitlines())}
    other = {row[0]: row[1] for row in csv.reader(theirs.splitlines()) if row and row[0].isdigit()}
    if own != other:
        raise RuntimeError("the two programs rank the players differently")


def function(_: Path) -> Iterator[Figure]:
    """PERFRATING on floats in columns, as Excel passes them, beside gacrux's performance."""
    chance = random.Random(1)
    cases = [
        (chance.randint(0, 18) / 2, [chance.randint(1400, 2700) for _ in range(9)])
        for _ in range(_ROWS)
    ]
    rows = [(float(round(sum(opponents) / 9)), score, 9.0) for score, opponents in cases]
    columns = [[[cell] for cell in column] for column in zip(*rows, strict=True)]
    whole = [column + [[None]] * (2**20 - _ROWS) for column in columns]
    ours, theirs, with_blanks = measure.calls(
        [
            lambda: udfs.PERFRATING(*columns),
            lambda: [ComputeTournamentPerformanceRating(score, met) for score, met in cases],
            lambda: udfs.PERFRATING(*whole),
        ],
        9,
    )
    yield Figure("PERFRATING, a row of 10,000", 1e6 * ours / _ROWS, 1e6 * theirs / _ROWS, "µs", 3)
    yield Figure("The same as whole columns", 1000 * with_blanks, 1000 * ours, "ms", None)


def columns(_: Path) -> Iterator[Figure]:
    """A function on three Series, beside the same numbers as a spreadsheet's columns."""
    chance = random.Random(1)
    rows = [(chance.randint(1400, 2700), chance.randint(0, 18) / 2, 9) for _ in range(100_000)]
    series = [pandas.Series(column) for column in zip(*rows, strict=True)]
    ranges = [[[float(cell)] for cell in column] for column in series]
    ours, theirs = measure.calls(
        [lambda: xlfuncs.performance_rating(*series), lambda: udfs.PERFRATING(*ranges)], 7
    )
    yield Figure("`performance_rating` on Series of 100,000", ours, theirs, "s", 1.2)


def workbook(folder: Path) -> Iterator[Figure]:
    """Reading our workbook beside a bare pass by openpyxl."""
    path = folder / "open.xlsx"
    xlfuncs.write_workbook(xlfuncs.read_tournament(inputs.swiss(folder, 2000)), path)

    def bare() -> None:
        book = openpyxl.load_workbook(path, read_only=True, data_only=True)
        for name in ("Tournament", "Games"):
            list(book[name].iter_rows(values_only=True))
        book.close()

    ours, theirs = measure.calls([lambda: xlfuncs.read_tournament(path), bare], 5)
    yield Figure("Reading our workbook, 2,000 players", ours, theirs, "s", 1.3)


def growth(folder: Path) -> Iterator[Figure]:
    """Each command beside itself on a tenth of the input."""
    events = [inputs.swiss(folder, size) for size in (2000, 200)]
    logs = [inputs.log(folder, size) for size in (200_000, 20_000)]
    leagues = [inputs.league(folder, size) for size in (5000, 500)]
    for work, files, (command, *flags) in (
        ("Standings, 2,000 players beside 200", events, ["standings"]),
        ("Report, 2,000 players beside 200", events, ["report", "-o", folder / "report.xlsx"]),
        ("Rating list, 200,000 games beside 20,000", logs, ["ratings"]),
        ("Teams, 5,000 matches beside 500", leagues, ["teams", "--team-tiebreaks", "GP,EDE,EMGSB"]),
        ("A league's page, the same", leagues, ["report", "-o", folder / "league.html"]),
    ):
        commands = [["-m", "xlfuncs", command, file, *flags] for file in files]
        large, small = measure.processes(commands, 3)
        yield Figure(work, large.seconds, small.seconds, "s", 12)
        yield Figure(f"{work}, memory", large.megabytes, small.megabytes, "MB", 12)
