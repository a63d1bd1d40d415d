"""Games from players' lines. TRF and crosstables write each game twice, once on each line."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from xlfuncs import limits
from xlfuncs.errors import InputError, Kind, Place
from xlfuncs.parser.draft import Draft, PlacedGame, PlacedPlayer
from xlfuncs.tournament.entries import Game, Player
from xlfuncs.tournament.model import MadeUp, OwnCells
from xlfuncs.values.fields import of_clean_values
from xlfuncs.values.results import BY_OUTCOMES, SCORES, Colour, Outcome, Result

#: The side that did not turn up may have no result at all.
_RESULTS = BY_OUTCOMES | {
    (Outcome.FORFEIT_WIN, Outcome.PENDING): Result.WHITE_WINS_BY_FORFEIT,
    (Outcome.PENDING, Outcome.FORFEIT_WIN): Result.BLACK_WINS_BY_FORFEIT,
}
_MOST_TOTALS_NAMED = 5


class LineRound(NamedTuple):
    """One round on a player's line."""

    outcome: Outcome
    #: The opponent's number, or 0 for a bye.
    opponent: int = 0
    colour: Colour | None = None
    #: The result as the file writes it, for messages.
    sign: str = ""
    rated: bool = True


@dataclass
class PlayerLine:
    """A player and their rounds, as one line of a file has them."""

    place: Place
    player: Player
    #: By number. A round with nothing in it is left out.
    rounds: dict[int, LineRound] = field(default_factory=dict)
    #: The total that the file states, in hundredths.
    stated_total: int | None = None
    own_cells: OwnCells = field(default_factory=dict)


#: By the player's number.
PlayerLines = Mapping[int, PlayerLine]


def by_number(lines: Iterable[PlayerLine]) -> dict[int, PlayerLine]:
    """The lines in the order of their players' numbers."""
    numbered: dict[int, PlayerLine] = {}
    for line in lines:
        no = line.player.no or 0
        if no in numbered:
            raise InputError(f"starting rank {no} is used twice").at(line.place)
        numbered[no] = line
    return dict(sorted(numbered.items()))


def line_of(no: int, lines: PlayerLines) -> PlayerLine:
    if no not in lines:
        raise InputError(f"there is no player {no} in the file. Is it cut short?")
    return lines[no]


def last_round(lines: PlayerLines) -> int:
    """The last round in which anything but an absence is entered."""
    entered = (
        number
        for line in lines.values()
        for number, own in line.rounds.items()
        if own.outcome is not Outcome.ZERO_BYE
    )
    return max(entered, default=0)


def add_lines(draft: Draft, lines: PlayerLines, days: Mapping[int, date], last: int) -> None:
    """Add the players to the draft, and each game and bye up to round `last`, once."""
    draft.players += [
        PlacedPlayer(line.place, line.player, line.own_cells) for line in lines.values()
    ]
    draft.is_from_a_program = True
    sides = dict(zip(lines, draft.roster().sides(), strict=True))
    present: dict[int, list[int]] = defaultdict(list)
    for no, line in lines.items():
        for number in line.rounds:
            present[number].append(no)

    limits.check(max(present, default=0), limits.ROUNDS, "rounds", draft.file)
    for number in sorted(present):
        games = []
        for no in present[number]:
            line, own = lines[no], lines[no].rounds[number]
            try:
                other = _other_side(no, number, lines)
                result = _result(no, own, other, lines)
            except InputError as error:
                has_rounds = MadeUp.ROUNDS not in draft.made_up
                place = line.place.within(f"round {number}") if has_rounds else line.place
                raise error.at(place) from None
            if result is None:
                continue
            if own.outcome in SCORES and other and not (own.colour or other.colour):
                draft.made_up.add(MadeUp.COLOURS)
            values = {
                "round": number,
                "white": sides[no],
                "black": sides.get(own.opponent),
                "result": result,
                "date": days.get(number),
                "rated": other is None or (own.rated and other.rated),
            }
            games.append(PlacedGame(line.place, of_clean_values(Game, values)))
        if number <= last:
            draft.games += sorted(games, key=lambda placed: placed.game.result.is_bye)


def _other_side(no: int, number: int, lines: PlayerLines) -> LineRound | None:
    """The round on the opponent's line, which must have the same game; None for a bye."""
    own = lines[no].rounds[number]
    if not own.opponent:
        return None
    if own.opponent == no:
        raise InputError("the player is their own opponent")
    other = line_of(own.opponent, lines).rounds.get(number)
    if other is None or other.opponent != no:
        raise InputError(f"{_named(own.opponent, lines)} does not have this game")
    if own.colour and own.colour is other.colour:
        raise InputError(f"{_named(own.opponent, lines)} has the same colour")
    return other


def _result(no: int, own: LineRound, other: LineRound | None, lines: PlayerLines) -> Result | None:
    """The result of a bye, or of a game on White's line; None on Black's line.

    Where neither line has a colour, the lower number gets White.
    """
    if other is None:
        return BY_OUTCOMES[(own.outcome,)]
    if own.colour or other.colour:
        is_white = own.colour is Colour.WHITE or other.colour is Colour.BLACK
    else:
        is_white = no < own.opponent
    if not is_white:
        return None
    # Even where a minus is a loss over the board, two are a game that neither came to.
    if own.sign == other.sign == "-":
        return Result.DOUBLE_FORFEIT
    if (own.outcome, other.outcome) not in _RESULTS:
        opponents_line = _named(own.opponent, lines)
        raise InputError(f'the result is "{own.sign}", but {opponents_line} has "{other.sign}"')
    return _RESULTS[own.outcome, other.outcome]


def _named(no: int, lines: PlayerLines) -> str:
    return f"the line of player {no} ({lines[no].player.name})"


def points_on(line: PlayerLine, worth: Mapping[Outcome, int], last: int) -> int:
    """What a line's rounds up to `last` add up to, in hundredths."""
    return sum(worth[own.outcome] for number, own in line.rounds.items() if number <= last)


def note_totals(draft: Draft, differing: Sequence[tuple[PlayerLine, int]]) -> None:
    """Warn of stated totals that differ from these, which the results give."""
    for line, total in differing[:_MOST_TOTALS_NAMED]:
        draft.note(
            Kind.MISMATCH,
            f"{line.player.name} has {(line.stated_total or 0) / 100:g} points in "
            f"the file, but the results give {total / 100:g}.",
            line.place,
        )
    if len(differing) > _MOST_TOTALS_NAMED:
        draft.note(
            Kind.MISMATCH,
            f"{len(differing)} stated totals differ from the results, which are what we count. "
            "If the event has other scoring, set Win, Draw, Loss and Bye.",
        )
