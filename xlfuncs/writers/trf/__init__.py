"""The file for a rating officer: FIDE's Tournament Report File, for TRF16 and TRF26 alike."""

from collections.abc import Iterator

from xlfuncs.errors import Kind, notes_of
from xlfuncs.figures.ranking import Ranking
from xlfuncs.pairing import seeding
from xlfuncs.tournament import schedule
from xlfuncs.tournament.settings import Seeding, System
from xlfuncs.writers.output import Output, sealed
from xlfuncs.writers.trf import event_records, needs, player_records


def rating_file(ranked: Ranking) -> Output:
    """The file, with the notes on what it could not hold."""
    needs.check(ranked.event)
    numbers = seeding.pairing_numbers(ranked.event, Seeding.NO)
    lines = [*event_records.lines(ranked, numbers), *player_records.lines(ranked, numbers)]
    notes = [
        *event_records.notes(ranked.event),
        *player_records.notes(ranked, numbers),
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
