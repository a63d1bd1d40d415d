"""The settings in a TRF file's event records."""

import re
from datetime import date

from xlfuncs.errors import InputError, Kind, located
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.rules import days_meant, read_first_day
from xlfuncs.rating.rules import TimeControl
from xlfuncs.readers.clock import time_control
from xlfuncs.readers.trf.records import FIRST_ROUND, ROUND_WIDTH, TrfRecords
from xlfuncs.tiebreaks import codes
from xlfuncs.tiebreaks.own import POINTS
from xlfuncs.tournament.settings import System, round_count

_ROUND_ROBIN = re.compile(r"round.?robin|all.play.all|berger|schiller|scheveningen", re.IGNORECASE)
_SWISS = re.compile(r"swiss|dutch|dubov|burstein", re.IGNORECASE)


def read_settings(draft: Draft, records: TrfRecords) -> None:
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
        read_first_day(draft, record.data, record.place, records.data("052"))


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
