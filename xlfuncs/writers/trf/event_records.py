"""The records that describe the event."""

from collections.abc import Iterator, Mapping
from datetime import date

from xlfuncs.figures.ranking import Ranking
from xlfuncs.pairing import seeding, trf_lines
from xlfuncs.readers.clock import time_control
from xlfuncs.tournament import schedule
from xlfuncs.tournament.model import Tournament
from xlfuncs.tournament.settings import System
from xlfuncs.values.names import in_ascii
from xlfuncs.values.numbers import hundredths
from xlfuncs.writers.trf.clock import coded_clock

_DESCRIPTIONS = {
    System.SWISS: "Individual: Swiss-System",
    System.ROUND_ROBIN: "Individual: Round Robin",
}


def lines(ranked: Ranking, numbers: Mapping[int, int]) -> Iterator[str]:
    """The records before the players. `numbers` has the starting ranks by index."""
    event = ranked.event
    records = {
        "012": event.event,
        "022": event.city,
        "032": (event.host or "").upper(),
        "042": f"{event.date:%Y/%m/%d}",
        "052": f"{last_day(event):%Y/%m/%d}",
        "062": len(event.players),
        "072": sum(player.rating is not None for player in event.players),
        "092": _DESCRIPTIONS[ranked.system],
        "102": event.arbiter,
        "122": event.clock,
        "142": schedule.last_round(event),
        "192": _coded_system(ranked),
        "212": ",".join(_order_of_standings(ranked)),
        "222": coded_clock(event.clock or ""),
    }
    for code, value in records.items():
        if value is not None:
            yield f"{code} {in_ascii(str(value))}"
    if ranked.system is System.SWISS:
        yield trf_lines.first_colour_line(seeding.first_colour(event))
    extra = {
        number: hundredths(event.players[index].extra_points) for index, number in numbers.items()
    }
    yield from trf_lines.scoring_lines(event, extra)
    days = _round_days(event)
    if any(days):
        texts = [f"{day:%y/%m/%d}" if day else " " * 8 for day in days]
        yield "  ".join(["132".ljust(trf_lines.COLUMNS_BEFORE_ROUNDS), *texts])


def notes(event: Tournament) -> Iterator[str]:
    """Warnings of what the newer form of the file asks for, and the event does not give."""
    if not all(_round_days(event)):
        yield "Not every round has a date. FIDE may ask for them: type a Date beside the games."
    clock = coded_clock(event.clock or "")
    if clock is None:
        yield "Clock is written only as text. To have FIDE's code for it too, write it like 90+30."
    elif (kind := time_control(clock)) not in (None, event.time_control):
        yield f"Clock is {kind} chess, but Time control says {event.time_control}. Check both."


def last_day(event: Tournament) -> date | None:
    """End date, or else the last game's day if the last round has one."""
    last_round = schedule.rounds_played(event)
    if any(game.date for game in event.games if game.round == last_round):
        return event.end_date or max(game.date for game in event.games if game.date)
    return event.end_date


def _round_days(event: Tournament) -> list[date | None]:
    """The day on which each round began, if it is known. An event of one day needs no dates."""
    only_day = event.date if event.date == last_day(event) else None
    days: dict[int, date] = {}
    for game in event.games:
        if game.date:
            days[game.round] = min(game.date, days.get(game.round, game.date))
    return [days.get(number, only_day) for number in range(1, schedule.rounds_played(event) + 1)]


def _coded_system(ranked: Ranking) -> str:
    """The Dutch system is claimed only for an event that is said to be a Swiss."""
    if ranked.system is System.ROUND_ROBIN:
        return "CUSTOM_ROUNDROBIN"
    # With no year: bbpPairings refuses FIDE_DUTCH_2026.
    return "FIDE_DUTCH" if ranked.event.system is System.SWISS else "CUSTOM_SWISS"


def _order_of_standings(ranked: Ranking) -> list[str]:
    codes = [code.text for code in ranked.codes.values()]
    return codes if "PTS" in codes else ["PTS", *codes]
