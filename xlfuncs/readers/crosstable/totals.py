"""The totals that a crosstable states, held against its results."""

from collections.abc import Mapping

from xlfuncs.errors import InputError, Kind
from xlfuncs.parser.draft import Draft
from xlfuncs.readers import player_lines
from xlfuncs.readers.crosstable.finding import Crosstable, PlayerRow
from xlfuncs.readers.player_lines import PlayerLine, PlayerLines
from xlfuncs.tournament import schedule
from xlfuncs.tournament.settings import Settings, scoring
from xlfuncs.values import numbers

#: Where the cells say 1 and ½, the totals may still be counted so.
_OTHER_SCORING = ({"win": 3, "draw": 1}, {"win": 2, "draw": 1})


def stated_total(table: Crosstable, row: PlayerRow) -> int | None:
    """A row's total, in hundredths. Chess-Results often gives it as the first tie-break."""
    column = table.header.fields.get("points", next(iter(table.header.tiebreaks), None))
    try:
        points = None if column is None else numbers.points(-10_000, 10_000)(row[column])
    except InputError:
        return None
    return None if points is None else numbers.hundredths(points)


def check_totals(draft: Draft, table: Crosstable, lines: PlayerLines) -> None:
    """Take the scoring that explains all the totals, or else note those that differ."""
    reached = schedule.last_round_played(placed.game for placed in draft.games)
    differing = _differing(lines, draft.settings, reached)
    if not differing:
        return
    if "win" not in draft.overrides:
        for other in _OTHER_SCORING:
            if not _differing(lines, other, reached):
                draft.settings |= other
                draft.note(
                    Kind.ASSUMED,
                    f"The file's totals count {other['win']} for a win and 1 for a draw.",
                )
                return
    # A user may be naming the scoring that the file leaves out, or trying another one.
    as_asked = _differing(lines, {**draft.settings, **draft.overrides}, reached)
    differing = min(differing, as_asked, key=len)
    # A first tie-break that mostly differs is not the points at all.
    if "points" in table.header.fields or 2 * len(differing) < len(lines):
        player_lines.note_totals(draft, differing)


def _differing(
    lines: PlayerLines, settings: Mapping[str, object], reached: int
) -> list[tuple[PlayerLine, int]]:
    """The lines whose stated total is wrong by these settings, each with the right one."""
    worth = scoring(Settings(**settings))
    differing = []
    for line in lines.values():
        total = player_lines.points_on(line, worth, reached)
        with_byes_ahead = player_lines.points_on(line, worth, max(line.rounds, default=0))
        if line.stated_total not in (None, total, with_byes_ahead):
            differing.append((line, total))
    return differing
