"""What a TRF file says of how its next round is paired."""

import re
from collections.abc import Iterator

from xlfuncs import limits
from xlfuncs.errors import InputError, Kind, Note, located
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.player_lines import LineRound, PlayerLines
from xlfuncs.tournament.settings import Seeding
from xlfuncs.trf.records import TrfRecord, TrfRecords
from xlfuncs.values.fields import changed
from xlfuncs.values.results import Colour, Outcome

_ACCELERATION = "accelerated pairings"
#: What records 092 and 192 may name besides the Dutch system of today.
_OTHER_SYSTEMS = {
    "acceler|baku": _ACCELERATION,
    "dubov": "the Dubov system",
    "burstein": "the Burstein system",
    "double.?swiss": "a double Swiss",
    "dutch.2017": "the Dutch system of 2017",
}
_FIRST_COLOURS = {
    **dict.fromkeys(("w", "white1"), Colour.WHITE),
    **dict.fromkeys(("b", "black1"), Colour.BLACK),
}


def read_pairing_records(draft: Draft, records: TrfRecords, lines: PlayerLines) -> None:
    """Take the starting ranks, the first colour and who is absent, and mark what we do not have."""
    draft.settings["seeding"] = Seeding.NO
    for record in records.all("XXC", "152"):
        for word in record.data.lower().split():
            if word in _FIRST_COLOURS:
                draft.settings["first_colour"] = _FIRST_COLOURS[word]
    paired = (at for line in lines.values() for at, own in line.rounds.items() if own.opponent)
    next_round = 1 + max(paired, default=0)
    for record in records.all("XXZ"):
        with located(record.place):
            for line in record.lines_named(4, lines):
                line.rounds.setdefault(next_round, LineRound(Outcome.ZERO_BYE))
    places: dict[str, str] = {}
    for record, rule in _unknown_rules(records):
        places.setdefault(rule, record.place)
    draft.unknown_pairing_rules = [
        Note(Kind.SETTING, f"the file asks for {rule}", place) for rule, place in places.items()
    ]


def _unknown_rules(records: TrfRecords) -> Iterator[tuple[TrfRecord, str]]:
    for record in records.all("250", "XXA"):
        # XXA has a player's number and then their points, which some programs write as noughts.
        if re.search("[1-9]", record.columns(9) if record.text[0] in "Xx" else record.data):
            yield record, _ACCELERATION
    for record in records.all("092", "192"):
        for words, system in _OTHER_SYSTEMS.items():
            if re.search(words, record.data, re.IGNORECASE):
                yield record, system
    numbers = [record.columns(5, 8).zfill(4) for record in records.all("001")]
    for record in records.all("XXC"):
        if "rank" in record.data.lower() and numbers != sorted(numbers):
            yield record, "pairing by the order of its lines, and not by starting rank"
        elif not {"rank", *_FIRST_COLOURS}.issuperset(record.data.lower().split()):
            yield record, f'"{record.data}"'


def read_forbidden_pairs(draft: Draft, records: TrfRecords, next_round: int) -> None:
    """Each 260 or XXP that holds in the next round gives its players a word under Apart."""
    by_no = {placed.player.no: placed for placed in draft.players}
    bans: list[tuple[TrfRecord, int]] = []
    for record in records.all("260", "XXP"):
        is_for_all_rounds = record.text[0] in "Xx"
        with located(record.place):
            rounds = [1, limits.ROUNDS] if is_for_all_rounds else record.numbers(4, 11)
            players = record.numbers(4 if is_for_all_rounds else 12)
            if players and not rounds:
                raise InputError("forbidden pairs need their rounds in columns 5 to 11")
            if unknown := [no for no in players if no not in by_no]:
                raise InputError(f"there is no player {unknown[0]} in the file")
        if players and rounds[0] <= next_round <= rounds[-1]:
            bans.append((record, min(rounds[-1], draft.last_round() or limits.ROUNDS)))
            for placed in (by_no[no] for no in players):
                words = f"{placed.player.apart or ''} ban{len(bans)}".strip()
                placed.player = changed(placed.player, apart=words)
        elif players and rounds[0] > next_round:
            draft.own.left_behind.append(f"the forbidden pairs on line {record.place.row}")
    if bans:
        until = min(last for _, last in bans)
        draft.settings["apart_until"] = None if until >= draft.last_round() > 0 else until
        draft.own.left_behind += [
            f"the later rounds of the forbidden pairs on line {record.place.row}"
            for record, last in bans
            if last > until
        ]


def forbidden_pair_line(round_number: int, one: int, other: int) -> str:
    return f"260 {round_number:3} {round_number:3} {one:4} {other:4}"


def first_colour_line(colour: Colour) -> str:
    return "152 W" if colour is Colour.WHITE else "152 B"
