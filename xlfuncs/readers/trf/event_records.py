"""The settings in a TRF file's event records."""

import re
from datetime import date

from xlfuncs.errors import InputError, located
from xlfuncs.parser.draft import Draft
from xlfuncs.rating.rules import TimeControl
from xlfuncs.readers.clock import time_control
from xlfuncs.readers.trf.records import FIRST_ROUND, ROUND_WIDTH, TrfRecords
from xlfuncs.tiebreaks import codes
from xlfuncs.tiebreaks.own import POINTS
from xlfuncs.tournament.settings import System, round_count
from xlfuncs.tournament.source import MadeUp
from xlfuncs.values import dates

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
    if "date" not in draft.overrides:
        _read_first_day(draft, records)
    if "tiebreaks" not in draft.overrides:
        _read_tiebreaks(draft, records)


def scheduled_rounds(records: TrfRecords) -> int:
    """The number of rounds that the file announces, or 0."""
    record = records.last("142", "XXR")
    if record is None:
        return 0
    with located(f"{record.place}: Rounds"):
        return round_count(record.data) or 0


def check_player_count(draft: Draft, records: TrfRecords) -> None:
    record, listed = records.last("062"), len(records.all("001"))
    stated = re.match(r"\d{1,9}", records.data("062"))
    if record and stated and int(stated[0]) > listed:
        draft.notes.append(
            f"{record.place}: the file says {stated[0]} players, but lists {listed}."
        )


def round_dates(records: TrfRecords) -> dict[int, date]:
    """The day of each round, if all can be read as YY/MM/DD. Each stands over its round."""
    record = records.last("132")
    if record is None:
        return {}
    days = {}
    for word in re.compile(r"\S+").finditer(record.text, len("132")):
        readings = dates.readings("20" + word[0]) or dates.readings(word[0])
        if len(readings) != 1 or not _is_plausible(readings[0]):
            return {}
        days[round((word.start() - FIRST_ROUND) / ROUND_WIDTH) + 1] = readings[0]
    return days


def _days_meant(typed: str) -> list[date]:
    return [day for day in dates.readings(typed) if _is_plausible(day)]


def _last_day(records: TrfRecords) -> date | None:
    """A day such as 04/08/2026 is settled by the last round's date, or by the event's first day."""
    readings = _days_meant(records.data("052"))
    last_round = max(round_dates(records).values(), default=None)
    if last_round in readings:
        return last_round
    day_first = dates.day_comes_first([records.data("042")])
    if not readings or (len(readings) > 1 and day_first is None):
        return None
    return readings[0] if day_first else readings[-1]


def _is_plausible(day: date) -> bool:
    return dates.EARLIEST <= day <= dates.LATEST


def _read_first_day(draft: Draft, records: TrfRecords) -> None:
    """A day such as 04/08/2026 is settled by the date of round 1, or by the event's last day."""
    record = records.last("042")
    first_round = round_dates(records).get(1)
    readings = _days_meant(records.data("042"))
    if record is None or (first_round and (first_round in readings or not readings)):
        draft.settings["date"] = first_round
    elif not readings:
        draft.notes.append(
            f'{record.place}: "{record.data}" is not a date, so the latest rules are used. '
            "Set Date to change that."
        )
    else:
        day_first = dates.day_comes_first([records.data("052")])
        draft.settings["date"] = readings[-1] if day_first is False else readings[0]
        if len(readings) > 1 and day_first is None:
            draft.made_up.add(MadeUp.FIRST_DAY)
            draft.notes.append(
                f'{record.place}: "{record.data}" is read as {readings[0]}. '
                f"If it is {readings[1]}, set Date."
            )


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
            draft.notes.append(f"{record.place}: {error}. The list is used only up to it.")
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
