"""A TRF file's one event, checked against the totals that the file states."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from xlfuncs import limits
from xlfuncs.errors import InputError, Kind, located
from xlfuncs.parser import player_lines
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.player_lines import LineRound, PlayerLine, PlayerLines
from xlfuncs.readers.choice import EventInFile
from xlfuncs.readers.input_file import InputFile
from xlfuncs.tournament import schedule
from xlfuncs.tournament.settings import System, scoring
from xlfuncs.trf.event import check_player_count, read_event_records, round_dates, scheduled_rounds
from xlfuncs.trf.pairing import read_forbidden_pairs, read_pairing_records
from xlfuncs.trf.players import WITHOUT_OPPONENT, read_player_line, round_starts
from xlfuncs.trf.records import TrfRecords
from xlfuncs.trf.scoring import StatedScoring, stated_scoring
from xlfuncs.trf.teams import TrfTeams
from xlfuncs.values import cells
from xlfuncs.values.results import Outcome, Result

# The totals that a TRF file states, held against its results.
#
# Points always come from the results. But the totals show two things that the results do not: byes
# that a program left without a code, and whether it counted the free round of a round robin. So the
# ledger adds up each line as the writing program did, and looks at the lines that then differ. What
# it cannot explain becomes a note.

_UNKNOWN_RESULTS = ("?", "X")


class Ledger:
    """The players' lines, added up in hundredths as the program that wrote the file did."""

    def __init__(self, draft: Draft, lines: PlayerLines, stated: StatedScoring) -> None:
        self._draft = draft
        self._lines = lines
        self._stated = stated
        self._rounds = player_lines.last_round(lines)
        self._worth = stated.by_settings
        # A user may be naming the scoring that the file leaves out, or trying another one.
        asked = scoring(draft.settings_in_force())
        if asked != self._worth and len(self._differing(asked)) < len(self._differing(self._worth)):
            self._worth = asked
        self._doubted = self._differing(self._worth)

    def add_uncoded_byes(self) -> None:
        """Read empty rounds as byes, where that explains a stated total."""
        complete = [line for line in self._lines.values() if not self._empty_rounds(line)]
        complete_but_wrong = [line for line in self._doubted if not self._empty_rounds(line)]
        if 2 * len(complete_but_wrong) > len(complete):
            return  # The scoring is not what we think, so a missing point proves nothing.
        for line in self._doubted:
            empty = self._empty_rounds(line)
            missing = (line.stated_total or 0) - self._total(line, self._worth, self._rounds)
            byes = dict(zip(empty, self._byes_worth(missing, len(empty)), strict=False))
            if byes:
                line.rounds |= {number: LineRound(bye) for number, bye in byes.items()}
                read = " and ".join(f"round {number} as a {bye}" for number, bye in byes.items())
                self._draft.note(
                    Kind.ASSUMED,
                    f"{line.player.name} has points that no result shows. "
                    f"To match the stated total, we read {read}.",
                    line.place,
                )

    def counts_byes(self) -> bool:
        """Whether the stated totals hold points for pairing-allocated byes."""
        with_a_bye = (
            line
            for line in self._lines.values()
            if any(own.outcome is Outcome.BYE for own in line.rounds.values())
        )
        return self._worth[Outcome.BYE] > 0 and any(
            line.stated_total == self._total(line, self._worth, self._rounds) for line in with_a_bye
        )

    def drop_free_rounds(self) -> None:
        """Take pairing-allocated byes out of the lines. A total that held them is right."""
        self._doubted = [line for line in self._doubted if not self._agrees(line, self._worth)]
        for line in self._lines.values():
            line.rounds = {
                number: own for number, own in line.rounds.items() if own.outcome is not Outcome.BYE
            }

    def note_differences(self, reached: int) -> None:
        """Warn of each total that the results give neither in all, nor up to round `reached`."""
        differing = [
            (line, self._total(line, self._worth, reached))
            for line in self._doubted
            if not self._agrees(line, self._worth) and not self._agrees(line, self._worth, reached)
        ]
        player_lines.note_totals(self._draft, differing)

    def _total(self, line: PlayerLine, worth: Mapping[Outcome, int], last: int) -> int:
        return player_lines.points_on(line, worth, last) + self._stated.beyond_settings(line, last)

    def _agrees(
        self, line: PlayerLine, worth: Mapping[Outcome, int], last: int | None = None
    ) -> bool:
        """Whether a line's total is right. Programs differ on whether unknown results count."""
        total = self._total(line, worth, self._rounds if last is None else last)
        unknown = sum(own.sign in _UNKNOWN_RESULTS for own in line.rounds.values())
        return line.stated_total in (None, total, total + unknown * self._stated.unknown_result())

    def _differing(self, worth: Mapping[Outcome, int]) -> list[PlayerLine]:
        return [line for line in self._lines.values() if not self._agrees(line, worth)]

    def _empty_rounds(self, line: PlayerLine) -> list[int]:
        return [number for number in range(1, self._rounds + 1) if number not in line.rounds]

    def _byes_worth(self, points: int, rounds: int) -> list[Outcome]:
        """Byes that add up to `points`: halves, and full ones only where they must be."""
        full, half = self._worth[Outcome.FULL_BYE], self._worth[Outcome.HALF_BYE]
        for fulls in range(rounds + 1):
            for halves in range(rounds - fulls + 1):
                if fulls * full + halves * half == points:
                    return [Outcome.FULL_BYE] * fulls + [Outcome.HALF_BYE] * halves
        return []


# A TRF file's one event.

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
    teams = TrfTeams(records, lines)
    of_matches = teams.play_matches()
    if of_matches:  # These records then speak of teams.
        records = records.without("240", "260", "299", "202", "212")
    check_player_count(draft, records)
    _note_unknown_lines(draft, records)
    _add_announced_byes(records, lines)
    scoring = stated_scoring(records, lines)
    draft.settings |= scoring.settings()
    ledger = Ledger(draft, lines, scoring)
    ledger.add_uncoded_byes()

    # Absent players may carry one round too many.
    rounds = max(scheduled_rounds(records), player_lines.last_round(lines))
    draft.settings["rounds"] = rounds
    read_pairing_records(draft, records, lines)
    last = max(rounds, draft.settings_in_force().rounds or 0)
    player_lines.add_lines(draft, lines, round_dates(records), last)
    read_event_records(draft, records)
    _drop_free_rounds(draft, ledger)

    reached = schedule.last_round_played(placed.game for placed in draft.games)
    ledger.note_differences(reached)
    _add_extra_points(draft, lines, scoring, reached)
    teams.give_to_players(draft)
    if of_matches:
        teams.read_matches(draft)
    read_forbidden_pairs(draft, records, reached + 1)


def _player_lines(draft: Draft, records: TrfRecords) -> PlayerLines:
    players = records.all("001")
    if not players:
        raise InputError("this TRF file has no players (lines that start with 001)", draft.file)
    limits.check(len(players), limits.PLAYERS, "players", draft.file)
    rounds = [len(round_starts(record)) for record in players]
    limits.check(max(rounds), limits.ROUNDS, "rounds", draft.file)
    limits.check(sum(rounds), limits.PLAYER_ROUNDS, "players × rounds", draft.file)
    return player_lines.by_number(read_player_line(draft, record) for record in players)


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
