"""The players' rounds in a crosstable that has a column for each round."""

from collections.abc import Sequence

from xlfuncs.errors import InputError, located
from xlfuncs.parser.draft import Draft
from xlfuncs.readers.crosstable.finding import Crosstable, PlayerRow
from xlfuncs.readers.crosstable.notation import Notation
from xlfuncs.readers.crosstable.numbering import CUT_SHORT, own_numbers, possible_numberings
from xlfuncs.readers.player_lines import LineRound

Rounds = dict[int, LineRound]


def take_scoring(draft: Draft, notation: Notation) -> None:
    """Give the draft the scoring that the cells show, if a win is written as 2 or 3."""
    if notation.win > 1:
        draft.settings |= {"win": notation.win, "draw": 1}


def rounds_in_list(table: Crosstable, notation: Notation) -> list[Rounds]:
    """Each row's rounds, with the opponents by their No.

    The cells may name opponents in another way. The one meant is that in which the most games
    stand on both their players' lines.
    """
    as_written = [_rounds_in(row, notation) for row in table.rows]
    own = own_numbers(table)
    meant = max([own, *possible_numberings(table)], key=lambda way: _mirrored(as_written, way))
    no_of = {0: 0} | dict(zip(meant, own, strict=True))
    for row, rounds in zip(table.rows, as_written, strict=True):
        for number, played in rounds.items():
            if played.opponent not in no_of:
                cause = f"there is no player {played.opponent} among the {len(own)} in the table"
                raise InputError(f"{cause}. {CUT_SHORT}").at(row.place.within(f"round {number}"))
            rounds[number] = played._replace(opponent=no_of[played.opponent])
    return as_written


def _rounds_in(row: PlayerRow, notation: Notation) -> Rounds:
    rounds = {}
    for number, typed in enumerate(row.results, 1):
        with located(row.place.within(f"round {number}")):
            if played := notation.line_round(typed):
                rounds[number] = played
    return rounds


def _mirrored(rows: Sequence[Rounds], numbers: Sequence[int]) -> int:
    """How many games are on the opponent's line too, if the rows have these numbers."""
    games = {
        (number, no, played.opponent)
        for no, rounds in zip(numbers, rows, strict=True)
        for number, played in rounds.items()
    }
    return sum((number, opponent, no) in games for number, no, opponent in games)
