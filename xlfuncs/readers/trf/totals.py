"""The totals that a TRF file states, held against its results.

Points always come from the results. But the totals show two things that the results do not: byes
that a program left without a code, and whether it counted the free round of a round robin. So the
ledger adds up each line as the writing program did, and looks at the lines that then differ. What
it cannot explain becomes a note.
"""

from collections.abc import Mapping

from xlfuncs.errors import Kind
from xlfuncs.parser.draft import Draft
from xlfuncs.readers import player_lines
from xlfuncs.readers.player_lines import LineRound, PlayerLine, PlayerLines
from xlfuncs.readers.trf.stated_scoring import StatedScoring
from xlfuncs.tournament.settings import scoring
from xlfuncs.values.results import Outcome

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
