"""Which of a PGN file's games belong to one event.

The Event tag alone does not tell. Sites put the round into it, which splits an event, or give all
their events one name, which merges them. So the round is taken out of each title, and the games
under one title are then parted by the Tournament tag, by the year of EventDate, and wherever
round 1 is played again on a later day.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date
from itertools import groupby

from xlfuncs.readers.pgn.tags import ROUND_IN_TITLE, PgnGame, day_of, round_in_tag
from xlfuncs.values import cells

#: The games under each title.
Events = dict[str, list[PgnGame]]
#: The title of an event that has no name.
UNNAMED = "?"


def by_event(games: Sequence[PgnGame]) -> Events:
    """The games of each event. Where several have one name, their titles say what differs."""
    events = _by_title(games)
    for parted in (_by_tournament, _by_year, _by_first_day):
        events = _parted(events, parted)
    return events


def name_of(games: Sequence[PgnGame]) -> str:
    """The name of the event that these games make up."""
    is_split = len({cells.plain(_title(game)) for game in games}) > 1
    return _title(games[0], without_round=is_split)


def _title(game: PgnGame, *, without_round: bool = False) -> str:
    """A broadcast has the round as Event, and may have the name in a tag of its own."""
    name = game["broadcastname"] or game["event"]
    if without_round:
        # After a round at the start come the two players.
        name = re.sub(r"^[:|].*", "", ROUND_IN_TITLE.sub("", name)).strip(" -–:|,")
    return ", ".join(part for part in (name, game["section"]) if part)


def _by_title(games: Sequence[PgnGame]) -> Events:
    joined: Events = defaultdict(list)
    for own in _grouped(games, _title).values():
        # "Grand Prix, Round 2" may be a whole event, with rounds of its own.
        is_one_round = len({round_in_tag(game) for game in own}) == 1
        joined[cells.plain(_title(own[0], without_round=is_one_round))] += own
    return {name_of(own) or UNNAMED: own for own in joined.values()}


def _parted(events: Events, parted: Callable[[Sequence[PgnGame]], Events]) -> Events:
    further: Events = {}
    for title, games in events.items():
        parts = parted(games)
        for label, own in parts.items():
            is_labelled = len(parts) > 1 and label
            further.setdefault(f"{title} ({label})" if is_labelled else title, []).extend(own)
    return further


def _grouped(games: Sequence[PgnGame], label: Callable[[PgnGame], str]) -> Events:
    groups: Events = defaultdict(list)
    for game in games:
        groups[label(game)].append(game)
    return groups


def _by_tournament(games: Sequence[PgnGame]) -> Events:
    """chess.com gives the address of the event's page."""
    return _grouped(games, lambda game: game["tournament"].rstrip("/").rpartition("/")[2])


def _by_year(games: Sequence[PgnGame]) -> Events:
    by_year = _grouped(games, lambda game: game["eventdate"][:4].strip("?"))
    return by_year if len(by_year.keys() - {""}) > 1 else {"": list(games)}


def _by_first_day(games: Sequence[PgnGame]) -> Events:
    """An event that is held again and again, such as a monthly blitz, by each first day."""
    if not all(day_of(game) and round_in_tag(game) for game in games):
        return {"": list(games)}
    editions: list[list[PgnGame]] = []
    starters: set[str] = set()
    last_round = 0
    for _, of_day in groupby(sorted(games, key=lambda game: day_of(game) or date.max), key=day_of):
        own = list(of_day)
        in_round_1 = {
            game[side] for game in own if round_in_tag(game) == 1 for side in ("white", "black")
        }
        starts_again = last_round > 1 and 2 * len(in_round_1 & starters) > len(in_round_1)
        if not editions or starts_again:
            editions.append([])
            starters = set()
            last_round = 0
        editions[-1] += own
        starters |= in_round_1
        last_round = max(last_round, *(round_in_tag(game) or 0 for game in own))
    if len(editions) == 1:
        return {"": list(games)}
    return {str(day_of(own[0])): own for own in editions}
