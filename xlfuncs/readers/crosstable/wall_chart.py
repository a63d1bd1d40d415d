"""A US Chess wall chart: a crosstable that has two lines for each player."""

import re
from collections.abc import Sequence

from xlfuncs.readers.choice import EventInFile
from xlfuncs.readers.crosstable import notation
from xlfuncs.readers.crosstable.finding import numbered
from xlfuncs.readers.crosstable.reader import required_events
from xlfuncs.readers.input_file import InputFile

_HEADER = re.compile(r"\s*Pair\s*\|\s*Player Name\s*\|", re.IGNORECASE)
#: The rating before the event, in "12345678 / R: 1641P17->1657". P17 is after 17 games.
_RATING = re.compile(
    r"/ *[A-Z]+ *: *(?P<rating>.*?)(?:[P/] ?(?P<games>\d+))? *(?:->|$)", re.IGNORECASE
)
#: The number, the name and the total come before the rounds.
_FIRST_ROUND = 3


def recognises(file: InputFile) -> bool:
    return any(map(_HEADER.match, file.short_lines))


def events(file: InputFile) -> list[EventInFile]:
    split = [_cells(line) for line in file.short_lines]
    rows: list[Sequence[object]] = []
    for line, upper, lower in zip(file.short_lines, split, [*split[1:], []], strict=True):
        if _HEADER.match(line):
            rounds = range(1, len(upper) - _FIRST_ROUND + 1)
            rows.append(["No", "Name", "USCF ID", "Rating", "Prior games", "Total", *rounds])
        elif upper[0].isdecimal() and len(upper) > _FIRST_ROUND:
            rows.append(_joined(upper, lower if len(lower) == len(upper) else [""] * len(upper)))
        else:
            may_be_title = len(upper) == 1
            rows.append(upper if may_be_title else [])
    return required_events(numbered(file.with_own_headings(rows), file.name), file.name)


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in line.rstrip().removesuffix("|").split("|")]


def _joined(upper: Sequence[str], lower: Sequence[str]) -> list[str]:
    """A player's two lines as one row. The lower has the rating, and each game's colour."""
    no, name, total = upper[:_FIRST_ROUND]
    stated = _RATING.search(lower[1])
    rating = stated["rating"] if stated else "the player's second line is missing"
    prior_games = stated["games"] if stated else None
    own_id = lower[1].partition("/")[0].strip()
    row = [no, name, own_id, rating, prior_games or "", total]
    for result, colour in zip(upper[_FIRST_ROUND:], lower[_FIRST_ROUND:], strict=True):
        is_game = notation.is_game(notation.squeezed([result, colour]))
        row.append(f"{result} {colour}" if is_game else result)
    return row
