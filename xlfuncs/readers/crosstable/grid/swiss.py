"""A Swiss that is printed as a grid. It has no cell for a bye, so only the totals show those."""

from collections.abc import Mapping, Sequence

from xlfuncs.errors import Kind
from xlfuncs.parser.draft import Draft
from xlfuncs.readers.crosstable.finding import Crosstable
from xlfuncs.readers.crosstable.totals import stated_total
from xlfuncs.readers.player_lines import LineRound
from xlfuncs.tournament.settings import Settings, System, scoring
from xlfuncs.values.results import Outcome

#: The games of each row against each other row, by the rows' indexes.
Meetings = Mapping[tuple[int, int], Sequence[LineRound]]

#: A round robin is seldom larger, and a Swiss seldom smaller.
_LARGEST_ROUND_ROBIN = 20
_SMALLEST_SWISS = 6


class UnfilledGrid:
    """A grid, looked at for whether it is a Swiss or a round robin that is not over."""

    def __init__(self, draft: Draft, table: Crosstable, meetings: Meetings) -> None:
        self._draft = draft
        self._table = table
        self._is_full = all(meetings.values())
        self._worth = scoring(Settings(**draft.settings))
        self._games = [0] * len(table.rows)
        earned = [0] * len(table.rows)
        for (own, _), games in meetings.items():
            self._games[own] += len(games)
            earned[own] += sum(self._worth[game.outcome] for game in games)
        self.rounds = max(self._games)
        totals = (stated_total(table, row) for row in table.rows)
        self._unexplained = [
            0 if total is None else total - points
            for total, points in zip(totals, earned, strict=True)
        ]

    def is_swiss(self) -> bool:
        """Whether it is a Swiss. Where nothing tells, it is not, and the draft gets a note."""
        stated = self._draft.overrides.get("system")
        if stated or self._is_full or not self.rounds:
            return stated is System.SWISS
        if self._table.preamble.system:
            return self._table.preamble.system is System.SWISS
        size = len(self._games)
        is_large = size > _LARGEST_ROUND_ROBIN and 2 * self.rounds < size
        if is_large or self._table.header.has_buchholz or self._totals_hold_byes():
            self._draft.note(
                Kind.ASSUMED,
                "this grid is taken as a Swiss. If it is a round robin with "
                "games to come, set System to round-robin.",
                self._table.place,
            )
            return True
        if (
            size >= _SMALLEST_SWISS
            and self.rounds < size - 1
            and 2 * self._games.count(self.rounds) > size
        ):
            self._draft.note(
                Kind.ASSUMED,
                "this grid is taken as a round robin with games to come. "
                "If it is a Swiss, set System to swiss.",
                self._table.place,
            )
        return False

    def byes(self, index: int) -> list[Outcome]:
        """The byes that explain a row's total: whole points first, since a Swiss gives those."""
        wholes, rest = divmod(max(0, self._unexplained[index]), self._worth[Outcome.BYE])
        halves, rest = divmod(rest, self._worth[Outcome.HALF_BYE])
        if rest or wholes + halves > self.rounds - self._games[index]:
            return []
        return [Outcome.BYE] * wholes + [Outcome.HALF_BYE] * halves

    def _totals_hold_byes(self) -> bool:
        differing = [index for index, points in enumerate(self._unexplained) if points]
        return bool(differing) and all(map(self.byes, differing))
