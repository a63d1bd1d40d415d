"""A TRF file's one event."""

import re
from dataclasses import replace
from functools import partial

from xlfuncs import limits
from xlfuncs.errors import InputError, Kind, located
from xlfuncs.parser.draft import Draft
from xlfuncs.readers import player_lines
from xlfuncs.readers.choice import EventInFile
from xlfuncs.readers.input_file import InputFile
from xlfuncs.readers.player_lines import LineRound, PlayerLines
from xlfuncs.readers.trf import event_records
from xlfuncs.readers.trf.player_record import WITHOUT_OPPONENT, player_line, round_starts
from xlfuncs.readers.trf.records import TrfRecords
from xlfuncs.readers.trf.stated_scoring import StatedScoring, stated_scoring
from xlfuncs.readers.trf.teams import refuse_team_event
from xlfuncs.readers.trf.totals import Ledger
from xlfuncs.tournament import schedule
from xlfuncs.tournament.settings import System
from xlfuncs.values import cells
from xlfuncs.values.results import Result

_TELLING_LINE = re.compile(r"\s*001\s[\s\d]{3}\d\s|012\s")
#: A list may number its lines 001, 002 and so on. TRF has no record 002.
_IN_A_NUMBERED_LIST = re.compile(r"\s*002\s")


def recognises(file: InputFile) -> bool:
    has_records = any(map(_TELLING_LINE.match, file.lines))
    return has_records and not any(map(_IN_A_NUMBERED_LIST.match, file.lines))


def events(file: InputFile) -> list[EventInFile]:
    return [EventInFile(partial(_read, records=TrfRecords(file.short_lines, file.name)))]


def _read(draft: Draft, records: TrfRecords) -> None:
    lines = _player_lines(draft, records)
    refuse_team_event(draft, records, lines)
    event_records.check_player_count(draft, records)
    _note_unknown_lines(draft, records)
    _add_announced_byes(records, lines)
    scoring = stated_scoring(records, lines)
    draft.settings |= scoring.settings()
    ledger = Ledger(draft, lines, scoring)
    ledger.add_uncoded_byes()

    # Absent players may carry one round too many.
    rounds = max(event_records.scheduled_rounds(records), player_lines.last_round(lines))
    draft.settings["rounds"] = rounds
    player_lines.add_lines(draft, lines, event_records.round_dates(records), rounds)
    event_records.read_settings(draft, records)
    _drop_free_rounds(draft, ledger)

    reached = schedule.last_round_played(placed.game for placed in draft.games)
    ledger.note_differences(reached)
    _add_extra_points(draft, lines, scoring, reached)


def _player_lines(draft: Draft, records: TrfRecords) -> PlayerLines:
    players = records.all("001")
    if not players:
        raise InputError("this TRF file has no players (lines that start with 001)", draft.file)
    limits.check(len(players), limits.PLAYERS, "players", draft.file)
    rounds = [len(round_starts(record)) for record in players]
    limits.check(max(rounds), limits.ROUNDS, "rounds", draft.file)
    limits.check(sum(rounds), limits.PLAYER_ROUNDS, "players × rounds", draft.file)
    return player_lines.by_number(player_line(draft, record) for record in players)


def _note_unknown_lines(draft: Draft, records: TrfRecords) -> None:
    if unknown := records.unknown:
        draft.note(
            Kind.NOT_READ,
            f"{cells.shown(unknown[0].text)} is no TRF record. Lines passed over: {len(unknown)}.",
            unknown[0].place,
        )


def _add_announced_byes(records: TrfRecords, lines: PlayerLines) -> None:
    """Record 240 has byes that the player lines may not show yet."""
    for record in records.all("240"):
        with located(record.place):
            sign, rounds = record.columns(5, 5).upper(), record.numbers(7, 9)
            if sign not in ("F", "H", "Z") or len(rounds) != 1:
                raise InputError("a bye needs F, H or Z in column 5 and a round in columns 7 to 9")
            for line in record.lines_named(11, lines):
                line.rounds.setdefault(rounds[0], LineRound(WITHOUT_OPPONENT[sign]))


def _drop_free_rounds(draft: Draft, ledger: Ledger) -> None:
    """In a round robin, the round without an opponent earns nothing (C.07 15.2)."""
    if all(placed.game.result is not Result.BYE for placed in draft.games):
        return
    if draft.system() is not System.ROUND_ROBIN:
        return
    if ledger.counts_byes():
        # A small Swiss can look like a round robin. Its totals then tell that the byes are real.
        if draft.settings_in_force().system is None:
            return
        draft.note(
            Kind.MISMATCH,
            "the file gives points for the free round of a round robin. "
            "By FIDE's rules (C.07 15.2) it earns none, and it is not counted.",
            draft.file,
        )
    ledger.drop_free_rounds()
    draft.games = [placed for placed in draft.games if placed.game.result is not Result.BYE]


def _add_extra_points(
    draft: Draft, lines: PlayerLines, scoring: StatedScoring, reached: int
) -> None:
    """Whatever our settings cannot say becomes the players' extra points."""
    for placed, line in zip(draft.players, lines.values(), strict=True):
        if extra := scoring.beyond_settings(line, reached):
            placed.player = replace(placed.player, extra_points=extra / 100)
    if any(placed.player.extra_points for placed in draft.players):
        draft.note(
            Kind.ASSUMED,
            "The file gives points that Win, Draw, Loss and Bye cannot express. "
            "They are counted as the players' Extra points.",
        )
