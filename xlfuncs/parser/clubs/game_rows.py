"""The rows of a club's table that are games, each with a result as ours has it."""

import re
from collections.abc import Sequence

from xlfuncs.errors import InputError, Kind, located
from xlfuncs.parser import accounting
from xlfuncs.parser.clubs.round_rows import round_heading, round_of_sheet
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.table import Record, Table, TableRow
from xlfuncs.values import cells, headings, names, results
from xlfuncs.values.results import BY_OUTCOMES, Outcome, Result

_FILLED_IN_AHEAD = {"round", "date", "event"}
_WHITE_WORDS = headings.keys(headings.WHITE, ("W",))
_BLACK_WORDS = headings.keys(headings.BLACK, ("B",))
_FORFEIT_REMARK = re.compile(r"\b(forfeit|default|walk.?over|no.show|kampflos)")
#: The score that goes with one that is typed alone.
_OTHER_SIDE = {
    Outcome.WIN: Outcome.LOSS,
    Outcome.DRAW: Outcome.DRAW,
    Outcome.LOSS: Outcome.WIN,
    Outcome.FORFEIT_WIN: Outcome.FORFEIT_LOSS,
    Outcome.FORFEIT_LOSS: Outcome.FORFEIT_WIN,
}


def games_in(draft: Draft, table: Table) -> list[TableRow]:
    """The rows but for totals and remarks. A round's heading gives its games what they lack."""
    games, remarks = [], []
    of_the_round = round_of_sheet(table)
    for row in table.body():
        has_two_sides = "white" in row.record and "black" in row.record
        heading = round_heading(row.filled)
        if heading and (not has_two_sides or "date" in heading):
            of_the_round = heading
        elif _is_totals(row):
            continue
        elif not has_two_sides and _is_remark(row):
            remarks.append(row)
        elif row.record.keys() - _FILLED_IN_AHEAD:
            row.record = {**of_the_round, **row.record}
            games.append(row)
    accounting.note_remarks(draft, remarks)
    return games


def _is_totals(row: TableRow) -> bool:
    has_an_opponent = isinstance(black := row.record.get("black"), str) and not black.isdecimal()
    return not has_an_opponent and accounting.is_summary(row.filled[0])


def _is_remark(row: TableRow) -> bool:
    """Whether a row has one text alone. Under White or Black, that may be half a game."""
    if len(row.filled) > 1 or not isinstance(text := row.filled[0], str):
        return False
    if row.record.keys() - _FILLED_IN_AHEAD:
        return accounting.is_remark(text)
    return "event" not in row.record and any(letter.isalpha() for letter in text)


def derive_results(tables: Sequence[Table], rows: Sequence[TableRow]) -> None:
    """Give each game its result, where the table has a Winner or two scores in place of one."""
    if any("result" in table.columns for table in tables):
        return
    for row in rows:
        with located(row.place):
            if "winner" in row.record:
                row.record["result"] = _by_winner(row.record)
            elif row.record.keys() & {"white_score", "black_score"}:
                row.record["result"] = _by_scores(row.record)


def note_forfeits_in_remarks(draft: Draft, rows: Sequence[TableRow]) -> None:
    """A column of remarks is harmless, unless it says that a game was not played."""
    for row in rows:
        for cell in row.filled:
            is_remark = isinstance(cell, str) and cell not in row.record.values()
            if is_remark and _FORFEIT_REMARK.search(cells.plain(str(cell))) and _is_played(row):
                draft.note(
                    Kind.MISMATCH,
                    f"{cells.shown(cell)} stands beside a game that counts as played. "
                    "For a forfeit, write 1F-0F or 0F-1F as the result.",
                    row.place,
                )
                return


def _is_played(row: TableRow) -> bool:
    return results.result(row.record.get("result")).outcomes[0] in results.SCORES


def _by_winner(record: Record) -> Result:
    winner = cells.text(record["winner"]) or ""
    for side, result in (("white", Result.WHITE_WINS), ("black", Result.BLACK_WINS)):
        if names.key(winner) == names.key(cells.text(record.get(side)) or ""):
            return Result.BYE if "black" not in record else result
    if headings.key(winner) in _WHITE_WORDS + _BLACK_WORDS:
        return Result.WHITE_WINS if headings.key(winner) in _WHITE_WORDS else Result.BLACK_WINS
    try:
        return results.result(record["winner"])
    except InputError:
        raise InputError(
            f"Winner: {cells.shown(winner)} is neither of the two players. For a draw, write draw"
        ) from None


def _by_scores(record: Record) -> Result:
    with located("White score"):
        white = results.own_outcome(record.get("white_score"))
    with located("Black score"):
        black = results.own_outcome(record.get("black_score"))
    if white and black is None and (white,) in BY_OUTCOMES:
        return BY_OUTCOMES[(white,)]
    # Against nobody, only the player's own score is typed.
    if white and black is None and results.is_nobody(record.get("black")):
        black = _OTHER_SIDE.get(white)
    if black and white is None and results.is_nobody(record.get("white")):
        white = _OTHER_SIDE.get(black)
    result = BY_OUTCOMES.get((white, black)) if white and black else None
    # Two noughts may be a game to come, a double forfeit, or the points before round 1.
    if result is None or result is Result.BOTH_LOSE:
        raise InputError(
            "the two scores are not the result of a game. Write 1 and 0, ½ and ½, or + and - for "
            "a forfeit. Leave both empty for a game to come"
        )
    return result
