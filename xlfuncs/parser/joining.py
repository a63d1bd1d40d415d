"""Several events of one file, joined into one."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from xlfuncs.parser.draft import Draft, PlacedGame, PlacedPlayer
from xlfuncs.parser.made_up_rounds import make_up_rounds
from xlfuncs.tournament.model import Tournament, roster_of, source_of
from xlfuncs.tournament.players import Player
from xlfuncs.tournament.settings import SETTINGS
from xlfuncs.tournament.source import MadeUp
from xlfuncs.values import names
from xlfuncs.values.near_names import near_pairs

#: These settings are true of one part only.
_OF_A_PART = ("event", "date", "end_date", "system", "rounds")


def join(draft: Draft, events: Sequence[Tournament]) -> None:
    """Fill a draft with all these events. Each player has their rating from the earliest."""
    if all(event.date for event in events):
        events = sorted(events, key=lambda event: event.date or date.min)
    index_of: dict[object, int] = {}
    for event in events:
        source = source_of(event)
        numbers = [_enter(draft, index_of, event, player) for player in event.players]
        for game in event.games:
            white, black, *_ = [*(numbers[index] for index in roster_of(event).indexes(game)), None]
            joined = replace(game, white=white, black=black, date=game.date or event.date)
            draft.games.append(PlacedGame(draft.file, joined, own=source.own.of_game(game)))
        draft.notes += [note for note in event.notes if note not in draft.notes]
        draft.made_up |= source.made_up
        draft.list_settings |= source.list_settings
    draft.made_up.add(MadeUp.NUMBERS)
    draft.is_from_a_program = all(source_of(event).is_from_a_program for event in events)
    # All the events are of one file, so they have the same prizes and other sheets.
    first = source_of(events[0])
    draft.prizes = first.prizes
    left_behind = [what for event in events for what in source_of(event).own.left_behind]
    draft.own = replace(first.own, players={}, games={}, left_behind=left_behind)
    seats = [(placed.game.round, side) for placed in draft.games for side in placed.game.sides]
    if MadeUp.ROUNDS in draft.made_up or len(set(seats)) < len(seats):
        draft.made_up.add(MadeUp.ROUNDS)
        make_up_rounds(draft)
    _join_settings(draft, events)
    _note_near_names(draft, events)


def _enter(draft: Draft, index_of: dict[object, int], event: Tournament, player: Player) -> int:
    """The player's number in the joined event. One FIDE ID is one player, and else one name."""
    name = (names.key(player.name), player.no if roster_of(event).has_namesake(player) else None)
    index = index_of.get(player.fide_id, index_of.get(name))
    if index is not None and player.fide_id:
        is_someone_else = draft.players[index].player.fide_id not in (None, player.fide_id)
        index = None if is_someone_else else index
    if index is None:
        index = len(draft.players)
        own = source_of(event).own.of_player(player)
        draft.players.append(PlacedPlayer(draft.file, replace(player, no=index + 1), own))
    index_of.setdefault(name, index)
    if player.fide_id:
        index_of[player.fide_id] = index
    return index + 1


def _join_settings(draft: Draft, events: Sequence[Tournament]) -> None:
    draft.settings["date"] = min((event.date for event in events if event.date), default=None)
    for name, field in SETTINGS.items():
        values: list[Any] = [getattr(event, name) for event in events]
        if name not in _OF_A_PART:
            draft.settings[name] = values[0]
        if name in ("time_control", "win", "draw", "loss") and len(set(values)) > 1:
            draft.notes.append(
                f"The events differ in {field.label}. That of the first is used: {values[0]}."
            )


def _note_near_names(draft: Draft, events: Sequence[Tournament]) -> None:
    """Two near names in one event have been looked at already."""
    fields = [{names.key(player.name) for player in event.players} for event in events]
    listed = [placed.player.name for placed in draft.players]
    for one, other in near_pairs(listed):
        both = {names.key(listed[one]), names.key(listed[other])}
        if not any(both <= field for field in fields):
            draft.notes.append(names.counted_as_two(listed[other], listed[one]))
