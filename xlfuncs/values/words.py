"""Choices that people type as words, and counts as a message words them."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from xlfuncs.errors import InputError
from xlfuncs.rating.rules import Word
from xlfuncs.values import cells

Choice = TypeVar("Choice", bound=Word)

YES = ("yes", "y", "true", "x", "1")
NO = ("no", "n", "false", "0")


def yes_or_no(cell: object) -> bool | None:
    """True for a yes, False for a no, and None for a blank."""
    if isinstance(cell, bool):
        return cell
    typed = cells.text(cell)
    if typed is None:
        return None
    if cells.plain(typed) not in YES + NO:
        raise InputError(f"{cells.shown(cell)} is neither yes nor no (TRUE or FALSE)")
    return cells.plain(typed) in YES


def one_of(*choices: Choice) -> Callable[[object], Choice | None]:
    """A reader of one of these words, in any letter case. 0 is a blank."""
    by_spelling = {cells.bare(choice.value): choice for choice in choices}

    def read(cell: object) -> Choice | None:
        typed = cells.optional_text(cell)
        if typed is None:
            return None
        if cells.bare(typed) not in by_spelling:
            raise InputError(f"{cells.shown(cell)} is not one of: {', '.join(choices)}")
        return by_spelling[cells.bare(typed)]

    return read


def counted(count: float, thing: str) -> str:
    """A count with its noun, such as "1 game" or "2 games"."""
    return f"1 {thing}" if count == 1 else f"{cells.shown(count)} {thing}s"


def some_of(things: Sequence[str], most: int = 40, separator: str = "; ") -> str:
    """The first few things, and how many more there are."""
    named = separator.join(things[:most])
    return f"{named} and {len(things) - most} more" if len(things) > most else named
