"""Filling in an event from a list as large as FIDE's, beside a bare pass over its lines."""

import random
from collections.abc import Iterator
from itertools import islice, product
from pathlib import Path

from benchmarks import measure
from benchmarks.measure import Figure

_LISTED, _ENTRANTS = 2_000_000, 200
_MOST_MEGABYTES = 100
_SYLLABLES = ("ba", "del", "ko", "lin", "mar", "nov", "pet", "ri", "son", "ta", "vik", "zu")
_HEADER = (
    f"{'ID Number':15}{'Name':61}Fed Sex Tit  WTit OTit           FOA "
    "SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day Flag\r\n"
)
_FILLING_IN = """
import sys, xlfuncs
event = xlfuncs.read_tournament(sys.argv[1], fide_list=sys.argv[2], host="NOR")
print(sum(player.rating is not None for player in event.players))
"""
_BARE_PASS = """
import sys
for line in open(sys.argv[1], "rb"):
    pass
"""


def filling_in(folder: Path) -> Iterator[Figure]:
    """The whole process, with half the entrants found by ID and half by name."""
    entrants, listed = _files(folder)
    commands = [["-c", _FILLING_IN, entrants, listed], ["-c", _BARE_PASS, listed]]
    ours, bare = measure.processes(commands, 3)
    listed.unlink()
    if int(ours.output) != _ENTRANTS:
        raise RuntimeError(f"only {ours.output.strip()} of {_ENTRANTS} players were found")
    work = f"FIDE's list, {_LISTED:,} players"
    yield Figure(work, ours.seconds, bare.seconds, "s", 6)
    yield Figure(f"{work}, memory", ours.megabytes, _MOST_MEGABYTES, "MB", 1)


def _files(folder: Path) -> tuple[Path, Path]:
    """A list of entrants, and a list of invented players in FIDE's combined layout."""
    entering = set(random.Random(0).sample(range(_LISTED), _ENTRANTS))
    rows = ["Name,Rating,FIDE ID"]
    listed = folder / "players_list_foa.txt"
    with listed.open("w", encoding="ascii", newline="") as file:
        file.write(_HEADER)
        for index, parts in enumerate(islice(product(_SYLLABLES, repeat=6), _LISTED)):
            surname, first_name = "".join(parts[:4]).title(), "".join(parts[4:]).title() + "a"
            fide_id, name = 10_000_000 + index, f"{surname}, {first_name}"
            ratings = f"{1400 + index % 1000}  0   20 " * 3
            file.write(f"{fide_id:<15}{name:61}{'NOR M':37}{ratings}1990      \r\n")
            if index in entering:
                rows.append(f"{first_name} {surname},,{fide_id if len(rows) % 2 else ''}")
    entrants = folder / "entrants.csv"
    entrants.write_text("\n".join(rows), "utf-8")
    return entrants, listed
