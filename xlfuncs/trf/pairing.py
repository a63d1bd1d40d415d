"""What a TRF file says of how its next round is paired."""

import re
from collections.abc import Iterator

from xlfuncs.errors import Kind, Note, located
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.player_lines import LineRound, PlayerLines
from xlfuncs.tournament.settings import Seeding
from xlfuncs.trf.records import TrfRecord, TrfRecords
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
    for record in records.all("260", "XXP"):
        if record.data:
            yield record, "forbidden pairs"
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


def first_colour_line(colour: Colour) -> str:
    return "152 W" if colour is Colour.WHITE else "152 B"
