"""The records that describe the event, read and written."""

import re
from collections.abc import Iterator, Mapping
from datetime import date

from xlfuncs.errors import InputError, Kind, located
from xlfuncs.figures.ranking import Ranking
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.rules import days_meant, read_first_day
from xlfuncs.rating.rules import TimeControl
from xlfuncs.tiebreaks import codes
from xlfuncs.tiebreaks.own import POINTS
from xlfuncs.tournament import schedule, seeding
from xlfuncs.tournament.model import Tournament
from xlfuncs.tournament.settings import System, round_count
from xlfuncs.trf.pairing import first_colour_line
from xlfuncs.trf.players import COLUMNS_BEFORE_ROUNDS
from xlfuncs.trf.records import FIRST_ROUND, ROUND_WIDTH, TrfRecords
from xlfuncs.trf.scoring import scoring_lines
from xlfuncs.values.clocks import coded_clock, time_control
from xlfuncs.values.names import in_ascii
from xlfuncs.values.numbers import hundredths

_ROUND_ROBIN = re.compile(r"round.?robin|all.play.all|berger|schiller|scheveningen", re.IGNORECASE)
_SWISS = re.compile(r"swiss|dutch|dubov|burstein", re.IGNORECASE)


def read_event_records(draft: Draft, records: TrfRecords) -> None:
    """Add the event's settings to the draft, but for its rounds and its scoring."""
    federation = records.data("032")
    draft.settings |= {
        "event": records.data("012"),
        "system": _system(records.data("192")) or _system(records.data("092")),
        "time_control": _time_control(records),
        "host": federation if re.fullmatch("[A-Z]{3}", federation) else None,
        "city": records.data("022"),
        "arbiter": records.data("102"),
        "end_date": _last_day(records),
        "clock": records.data("122", "222"),
    }
    _read_first_day(draft, records)
    if "tiebreaks" not in draft.overrides:
        _read_tiebreaks(draft, records)


def scheduled_rounds(records: TrfRecords) -> int:
    """The number of rounds that the file announces, or 0."""
    record = records.last("142", "XXR")
    if record is None:
        return 0
    with located(record.place), located("Rounds"):
        return round_count(record.data) or 0


def check_player_count(draft: Draft, records: TrfRecords) -> None:
    record, listed = records.last("062"), len(records.all("001"))
    stated = re.match(r"\d{1,9}", records.data("062"))
    if record and stated and int(stated[0]) > listed:
        draft.note(
            Kind.MISMATCH, f"the file says {stated[0]} players, but lists {listed}.", record.place
        )


def round_dates(records: TrfRecords) -> dict[int, date]:
    """The day of each round, if all can be read as YY/MM/DD. Each stands over its round."""
    record = records.last("132")
    if record is None:
        return {}
    days = {}
    for word in re.compile(r"\S+").finditer(record.text, len("132")):
        readings = days_meant("20" + word[0]) or days_meant(word[0])
        if len(readings) != 1:
            return {}
        days[round((word.start() - FIRST_ROUND) / ROUND_WIDTH) + 1] = readings[0]
    return days


def _last_day(records: TrfRecords) -> date | None:
    """A day such as 04/08/2026 is settled by the last round's date, or by the event's first day."""
    last_round = max(round_dates(records).values(), default=None)
    if last_round in days_meant(records.data("052")):
        return last_round
    readings = days_meant(records.data("052"), [records.data("042")])
    return readings[0] if len(readings) == 1 else None


def _read_first_day(draft: Draft, records: TrfRecords) -> None:
    """A day such as 04/08/2026 is settled by the date of round 1, or by the event's last day."""
    record = records.last("042")
    first_round = round_dates(records).get(1)
    readings = days_meant(records.data("042"))
    if record is None or (first_round and (first_round in readings or not readings)):
        draft.settings["date"] = first_round
    else:
        read_first_day(draft, record.data, record.place, [records.data("052")])


def _read_tiebreaks(draft: Draft, records: TrfRecords) -> None:
    """The list counts as far as it is FIDE's: what follows an organiser's own cannot rank."""
    record = records.last("212", "202")
    if record is None:
        return
    known = []
    words = codes.words(record.data)
    for index, word in enumerate(words):
        try:
            known.append(codes.code(word))
        except InputError as error:
            draft.note(Kind.SETTING, f"{error}. The list is used only up to it.", record.place)
            if known and POINTS.code in words[index:]:
                known.append(codes.code(POINTS.code))
            break
    draft.settings["tiebreaks"] = codes.spelled(known)


def _system(described: str) -> System | None:
    if _ROUND_ROBIN.search(described):
        return System.ROUND_ROBIN
    return System.SWISS if _SWISS.search(described) else None


def _time_control(records: TrfRecords) -> TimeControl | None:
    """The kind of chess by the clock, or else by the file's own word."""
    if by_the_clock := time_control(records.data("222")):
        return by_the_clock
    named = re.match(r"(rapid|blitz)\b", records.data("122"), re.IGNORECASE)
    return TimeControl(named[1].lower()) if named else None


# Writing.

_DESCRIPTIONS = {
    System.SWISS: "Individual: Swiss-System",
    System.ROUND_ROBIN: "Individual: Round Robin",
}


def written_event(ranked: Ranking, numbers: Mapping[int, int]) -> Iterator[str]:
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
        yield first_colour_line(seeding.first_colour(event))
    extra = {
        number: hundredths(event.players[index].extra_points) for index, number in numbers.items()
    }
    yield from scoring_lines(event, extra)
    days = _round_days(event)
    if any(days):
        texts = [f"{day:%y/%m/%d}" if day else " " * 8 for day in days]
        yield "  ".join(["132".ljust(COLUMNS_BEFORE_ROUNDS), *texts])


def notes_on_event(event: Tournament) -> Iterator[str]:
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
    days = schedule.round_days(event)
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
