"""Several events of one file, joined into one."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from xlfuncs.club.members import Member, Members
from xlfuncs.errors import Kind
from xlfuncs.parser.draft import Draft, PlacedGame, PlacedPlayer
from xlfuncs.parser.rules import make_up_rounds
from xlfuncs.tournament.model import MadeUp, Tournament, roster_of, source_of
from xlfuncs.tournament.settings import SETTINGS
from xlfuncs.values import names
from xlfuncs.values.fields import changed
from xlfuncs.values.names import near_pairs

#: These settings are true of one part only.
_OF_A_PART = ("event", "date", "end_date", "system", "rounds")


def join(draft: Draft, events: Sequence[Tournament]) -> None:
    """Fill a draft with all these events. Each player has their rating from the earliest."""
    if all(event.date for event in events):
        events = sorted(events, key=lambda event: event.date or date.min)
    members = Members()
    number_of: dict[Member, int] = {}
    for event in events:
        source = source_of(event)
        enrolled = members.enrol(event, draft.file)
        for player, member in zip(event.players, enrolled, strict=True):
            if member not in number_of:
                number_of[member] = len(number_of) + 1
                numbered = changed(player, no=number_of[member])
                own = source.own.of_player(player)
                draft.players.append(PlacedPlayer(draft.file, numbered, own))
        for game in event.games:
            seats = [number_of[enrolled[index]] for index in roster_of(event).indexes(game)]
            black = None if game.result.is_bye else seats[1]
            joined = changed(game, white=seats[0], black=black, date=game.date or event.date)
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
    taken = [(placed.game.round, side) for placed in draft.games for side in placed.game.sides]
    if MadeUp.ROUNDS in draft.made_up or len(set(taken)) < len(taken):
        draft.made_up.add(MadeUp.ROUNDS)
        make_up_rounds(draft)
    _join_settings(draft, events)
    _note_near_names(draft, events)


def _join_settings(draft: Draft, events: Sequence[Tournament]) -> None:
    draft.settings["date"] = min((event.date for event in events if event.date), default=None)
    for name, field in SETTINGS.items():
        values: list[Any] = [getattr(event, name) for event in events]
        if name not in _OF_A_PART:
            draft.settings[name] = values[0]
        if name in ("time_control", "win", "draw", "loss") and len(set(values)) > 1:
            draft.note(
                Kind.MISMATCH,
                f"The events differ in {field.label}. That of the first is used: {values[0]}.",
            )


def _note_near_names(draft: Draft, events: Sequence[Tournament]) -> None:
    """Two near names in one event have been looked at already."""
    fields = [{names.key(player.name) for player in event.players} for event in events]
    listed = [placed.player.name for placed in draft.players]
    for one, other in near_pairs(listed):
        both = {names.key(listed[one]), names.key(listed[other])}
        if not any(both <= field for field in fields):
            draft.note(Kind.NAMES, names.counted_as_two(listed[other], listed[one]))
