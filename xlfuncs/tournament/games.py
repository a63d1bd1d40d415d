"""A game: values go in as people type them, and are held clean."""

import datetime as dt
from dataclasses import dataclass
from typing import Annotated

from xlfuncs import limits
from xlfuncs.errors import InputError
from xlfuncs.tournament.players import Player, player_name
from xlfuncs.values import cells, dates, headings, numbers, results, words
from xlfuncs.values.fields import Field, fields_of, set_fields
from xlfuncs.values.results import Result


class MadeUpRound(int):
    """A round that a game of a log is given. A long log has more than any tournament may."""


def _round(cell: object) -> int | None:
    return cell if isinstance(cell, MadeUpRound) else numbers.whole(1, limits.ROUNDS)(cell)


def _side(cell: object) -> str | int | None:
    """How a game names a player: by name, or by number."""
    if isinstance(cell, str):
        return player_name(cell)
    if isinstance(cell, Player):
        return cell.no or cell.name
    name = player_name(cell)
    return int(name) if name and name.isdecimal() else name


@dataclass(frozen=True, init=False)
class Game:
    """A game or a bye. White and Black are names or players' numbers; no result is pending."""

    round: Annotated[int, Field("Round", _round, headings.ROUND, required=True)]
    white: Annotated[str | int, Field("White", _side, headings.WHITE, required=True)]
    black: Annotated[str | int | None, Field("Black", _side, headings.BLACK)]
    result: Annotated[Result, Field("Result", results.result, headings.RESULT)]
    date: Annotated[dt.date | None, Field("Date", dates.day, headings.DATE)]
    rated: Annotated[bool, Field("Rated", words.yes_or_no, default=True)]

    def __init__(
        self,
        round: object,
        white: object,
        black: object = None,
        result: object = None,
        date: object = None,
        rated: object = True,
    ) -> None:
        set_fields(self, GAME_FIELDS, locals())
        if self.result.is_bye and self.black is not None:
            raise InputError(
                f"a bye has no opponent: leave Black empty, not {cells.shown(self.black)}"
            )
        if self.black is None and not self.result.is_bye:
            raise InputError(
                "Black is missing. For a bye, the result is bye, full bye, half bye or zero bye"
            )

    @property
    def sides(self) -> tuple[str | int, ...]:
        """White, then Black if there is one."""
        return (self.white,) if self.black is None else (self.white, self.black)


GAME_FIELDS = fields_of(Game)
