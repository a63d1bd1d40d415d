"""The file for a rating officer: FIDE's Tournament Report File, for TRF16 and TRF26 alike."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from xlfuncs.errors import InputError, Kind, notes_of
from xlfuncs.figures.ranking import Ranking
from xlfuncs.output import Output, sealed
from xlfuncs.tournament import schedule, seeding
from xlfuncs.tournament.model import MadeUp, Tournament, is_made_up, roster_of
from xlfuncs.tournament.settings import SETTINGS, Seeding, System
from xlfuncs.trf.event import last_day, notes_on_event, written_event
from xlfuncs.trf.players import notes_on_players, written_players
from xlfuncs.values.names import in_ascii
from xlfuncs.values.results import Result
from xlfuncs.values.words import some_of


def file_for_rating(ranked: Ranking) -> Output:
    """The file, with the notes on what it could not hold."""
    _check_needs(ranked.event)
    numbers = seeding.pairing_numbers(ranked.event, Seeding.NO)
    lines = [*written_event(ranked, numbers), *written_players(ranked, numbers)]
    notes = [
        *notes_on_event(ranked.event),
        *notes_on_players(ranked, numbers),
        *_notes(ranked),
    ]
    # ASCII is the only text whose columns all programs count alike.
    content = "".join(f"{line}\r\n" for line in lines).encode("ascii")
    return sealed("file for rating", content, notes_of(Kind.OUTPUT, notes))


def _notes(ranked: Ranking) -> Iterator[str]:
    event = ranked.event
    played = schedule.rounds_played(event)
    scheduled = schedule.last_round(event)
    if played < scheduled:
        yield f"The event is not over: the file has {played} of {scheduled} rounds."
    seeded_order = list(seeding.pairing_numbers(event, event.seeding))
    by_no = list(seeding.pairing_numbers(event, Seeding.NO))
    if ranked.system is System.SWISS and seeded_order != by_no:
        yield (
            "The starting ranks follow the No column, which is not in order of rating. That does "
            "not matter for rating, but it may for a program that checks the pairings."
        )


# What FIDE requires of a file for rating. All that an event lacks is named at once.

_MOST_PLAYERS = 9999
_LARGEST_ID = 10**11 - 1


def _check_needs(event: Tournament) -> None:
    """Raise unless the event has all that the file needs."""
    faults = [*_of_the_games(event), *_of_the_settings(event), *_of_the_players(event)]
    if faults:
        listed = some_of([f"\n- {fault}" for fault in faults], separator="")
        asks: dict[str, Sequence[str]] = dict.fromkeys(_unsettled(event), ())
        if any(player.fide_id is None for player in event.players):
            asks |= {"fide_list": (), "fide_id": ()}
        raise InputError(f"a file for rating needs more.{listed}", kind=Kind.OUTPUT).asking(asks)


def _unsettled(event: Tournament) -> list[str]:
    """The names of the settings that are missing, or else all that may be at fault."""
    needed = _needed_settings(event)
    missing = [name for name, value in needed.items() if value is None]
    return missing or (list(needed) if any(_of_the_settings(event)) else [])


def _needed_settings(event: Tournament) -> dict[str, object]:
    stated = ("event", "city", "arbiter", "clock", "host", "date")
    return {**{name: getattr(event, name) for name in stated}, "end_date": last_day(event)}


def _of_the_games(event: Tournament) -> Iterator[str]:
    played = schedule.rounds_played(event)
    leavers = schedule.early_leavers(event)
    roster = roster_of(event)
    # An early leaver's games will never be played.
    games = [game for game in event.games if leavers.isdisjoint(roster.indexes(game))]
    if open_games := schedule.open_games(event):
        yield f"Type the result of {schedule.named(open_games, event)}."
    elif not played:
        yield "Type the games: none has been played."
    elif any(game.round > played and game.result is Result.BYE for game in games):
        yield f"Delete the bye after round {played}, or type the games of its round."
    for what in (MadeUp.ROUNDS, MadeUp.COLOURS):
        if is_made_up(event, what):
            yield f"Start from a file that gives the {what}: this one does not."


def _of_the_settings(event: Tournament) -> Iterator[str]:
    texts = {
        "Event": event.event,
        "City": event.city,
        "Arbiter": event.arbiter,
        "Clock": event.clock,
    }
    start = event.date
    end = last_day(event)
    needed = _needed_settings(event)
    if missing := [SETTINGS[name].label for name, value in needed.items() if value is None]:
        yield f"Fill in these settings: {', '.join(missing)}."
    if foreign := [label for label, text in texts.items() if text and in_ascii(text) is None]:
        yield f"Write these settings in Latin letters: {', '.join(foreign)}."
    if event.host and not re.fullmatch("[A-Za-z]{3}", event.host):
        yield f'Write Host as a federation\'s three letters, such as ESP, not "{event.host}".'
    if is_made_up(event, MadeUp.FIRST_DAY):
        yield "Set Date: the file's first day can be read in two ways."
    elif start and end and end < start:
        yield f"Check Date and End date: the event ends on {end}, before it starts on {start}."


def _of_the_players(event: Tournament) -> Iterator[str]:
    players = event.players
    if len(players) > _MOST_PLAYERS:
        yield f"Split the event: the file holds {_MOST_PLAYERS:,} players at most."
    if foreign := [player.name for player in players if in_ascii(player.name) is None]:
        yield f"Write these names in Latin letters, as FIDE does: {some_of(foreign)}."
    names_by_id = defaultdict(list)
    for player in players:
        names_by_id[player.fide_id].append(player.name)
    for fide_id, names in names_by_id.items():
        if fide_id is None:
            yield f"Give a FIDE ID to: {some_of(names)}."
        elif fide_id > _LARGEST_ID:
            yield f"Check the FIDE ID of {names[0]}: {fide_id} is too long."
        elif len(names) > 1:
            yield f"Give each their own FIDE ID: {some_of(names)} all have {fide_id}."
