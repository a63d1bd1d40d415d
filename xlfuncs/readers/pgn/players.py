"""Who plays in a PGN file's games, and what the tags say of them."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from xlfuncs.errors import InputError, located
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.rules import unless_too_low
from xlfuncs.readers.pgn.days import time_of
from xlfuncs.readers.pgn.tags import PgnGame
from xlfuncs.values import cells, names, ratings, results

#: How the tags of each side begin.
SIDES = ("white", "black")


def names_in(games: Sequence[PgnGame]) -> list[list[str]]:
    """Each game's two names. One FIDE ID is one player, and two are two."""
    name_of_id: dict[int, str] = {}
    first_id_of_name: dict[str, int] = {}

    def name_on(side: str, game: PgnGame) -> str:
        name, fide_id = cells.tidy(game[side]), _fide_id(game, side)
        if not name:
            raise InputError(f"the game has no {side.title()} player", game.place)
        key = names.key(name)
        if fide_id is None:
            return name_of_id[first_id_of_name[key]] if key in first_id_of_name else name
        is_namesake = first_id_of_name.setdefault(key, fide_id) != fide_id
        return name_of_id.setdefault(fide_id, f"{name} ({fide_id})" if is_namesake else name)

    return [[name_on(side, game) for side in SIDES] for game in games]


def describe_players(draft: Draft, games: Sequence[PgnGame], pairs: Sequence[list[str]]) -> None:
    """Give the draft's players the earliest rating, title, FIDE ID and federation that is stated.

    The draft has one game for each of these, in the same order.
    """
    facts: dict[str, dict[str, Any]] = defaultdict(dict)
    for index in _in_order_of_time(draft, games):
        game = games[index]
        for side, name in zip(SIDES, pairs[index], strict=True):
            known = facts[names.key(name)]
            stated = {
                "title": game[f"{side}title"],
                "fide_id": _fide_id(game, side),
                "fed": game[f"{side}country"] or game[f"{side}fed"],
            }
            for field, value in stated.items():
                if value:
                    known.setdefault(field, value)
            rating = game[f"{side}elo"]
            if not rating or "rating" in known or results.is_nobody(name):
                continue
            with located(game.place), located(f"{side.title()}Elo"):
                known["rating"] = ratings.whole_rating(unless_too_low(draft, name, rating))
    for placed in draft.players:
        with located(placed.place):
            placed.player = replace(placed.player, **facts[names.key(placed.player.name)])


def _in_order_of_time(draft: Draft, games: Sequence[PgnGame]) -> list[int]:
    """The games' indexes by round, but first by date if they all have one."""
    indexes = sorted(range(len(games)), key=lambda index: draft.games[index].game.round)
    if all(placed.game.date for placed in draft.games):
        indexes.sort(key=lambda index: time_of(games[index]))
    return indexes


def _fide_id(game: PgnGame, side: str) -> int | None:
    typed = game[f"{side}fideid"]
    return int(typed) if re.fullmatch("0*[1-9][0-9]{0,11}", typed) else None
