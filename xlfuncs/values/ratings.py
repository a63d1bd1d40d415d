"""Ratings and K factors. For both, 0 is a blank, since Calc passes an empty cell as 0."""

import re

from xlfuncs.errors import ImpossibleNumber
from xlfuncs.rating.tables import Exact
from xlfuncs.values import cells, numbers

MIN_RATING, MAX_RATING = 100, 4000
MAX_K = 100
#: What stands in place of a rating for a player who has none.
UNRATED_WORDS = (
    "0",
    "-",
    "--",
    "unrated",
    "unrat.",
    "unr",
    "unr.",
    "ur",
    "nr",
    "n/a",
    "none",
    "ungraded",
)
#: What may follow a rating, to say that it is provisional or estimated, or whose list it is from.
RATING_MARKS = ("*", "?", "p", "e", "f", "n", "k", "a")

_MARK = f"[{re.escape(''.join(RATING_MARKS))}]"
#: Such as 1790*, 1738 F and (1850). US Chess adds the games so far: 1641P17, or 1641/17.
_MARKED = re.compile(
    rf"(?P<marked>0|\d{{3,4}}) ?(?:{_MARK}|[p/] ?\d\d?)|\((?P<bracketed>\d{{3,4}})\)"
)


def without_marks(cell: object) -> object:
    """A rating's digits alone. No rating is below 10, so 1.850 is 1850."""
    if not isinstance(cell, str):
        return cell
    typed = cells.plain(cell)
    if match := _MARKED.fullmatch(typed):
        return match["marked"] or match["bracketed"]
    return typed[0] + typed[2:] if numbers.WITH_THOUSANDS.fullmatch(typed) else cell


def rating(cell: object) -> Exact | None:
    """The rating in a cell."""
    value = numbers.number(without_marks(cell))
    if value and not MIN_RATING <= value <= MAX_RATING:
        raise ImpossibleNumber(
            f"{cells.shown(value)} is not a rating, which is from {MIN_RATING} to {MAX_RATING}"
        )
    return value or None


def listed_rating(cell: object) -> Exact | None:
    """A rating in a list of players or opponents, where None is an unrated player."""
    if isinstance(cell, str) and cells.plain(cell) in UNRATED_WORDS:
        return None
    return rating(cell)


def whole_rating(cell: object) -> int | None:
    """A player's published rating, which is a whole number; None for an unrated player."""
    return numbers.as_whole(listed_rating(cell))


def k(cell: object) -> Exact | None:
    """The K factor in a cell."""
    return numbers.between(cell, 1, MAX_K) if numbers.number(cell) else None


def whole_k(cell: object) -> int | None:
    """The K factor of a player or an event, which is a whole number."""
    return numbers.as_whole(k(cell))
