"""One game from the two players' lines that TRF and crosstables write it on."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from xlfuncs.errors import InputError, located
from xlfuncs.tournament.model import Game, MadeUp, Player
from xlfuncs.tournament.results import BY_OUTCOMES, SCORES, Outcome, Result


@dataclass(frozen=True)
class Entry:
    """One round on a player's line. The code is that of TRF, in upper case; "" is a blank."""

    opponent: int = 0
    colour: str = ""
    code: str = ""


@dataclass
class Entrant:
    place: str
    player: Player
    #: The total that the file states, in hundredths.
    stated: int | None
    #: By round. A round with nothing in it has no entry.
    entries: dict[int, Entry] = field(default_factory=dict)


Entrants = Mapping[int, Entrant]

_WITH_OPPONENT = {
    **dict.fromkeys("1W", Outcome.WIN),
    **dict.fromkeys("=D", Outcome.DRAW),
    **dict.fromkeys("0L", Outcome.LOSS),
    "+": Outcome.FORFEIT_WIN,
    "-": Outcome.FORFEIT_LOSS,
    **dict.fromkeys(("", "Z", "?", "X", "*"), Outcome.PENDING),
}
_WITHOUT_OPPONENT = {
    "U": Outcome.BYE,
    **dict.fromkeys("F+1W", Outcome.FULL_BYE),
    **dict.fromkeys("H=D", Outcome.HALF_BYE),
    **dict.fromkeys("Z-0L", Outcome.ZERO_BYE),
}
_NOT_RATED = frozenset("WDL")
_MOST_NAMED = 5


def outcome(entry: Entry) -> Outcome | None:
    """What an entry means; None for a code that cannot stand there."""
    return (_WITH_OPPONENT if entry.opponent else _WITHOUT_OPPONENT).get(entry.code)


def last_round(entrants: Entrants) -> int:
    """The last round in which anything but an absence is entered."""
    return max(
        (
            number
            for entrant in entrants.values()
            for number, entry in entrant.entries.items()
            if outcome(entry) is not Outcome.ZERO_BYE
        ),
        default=0,
    )


def by_number(entrants: Iterable[Entrant]) -> dict[int, Entrant]:
    found: dict[int, Entrant] = {}
    for entrant in entrants:
        number = entrant.player.no or 0
        if found.setdefault(number, entrant) is not entrant:
            raise InputError(f"starting rank {number} is used twice").at(entrant.place)
    return dict(sorted(found.items()))


def entrant_no(number: int, entrants: Entrants) -> Entrant:
    if number not in entrants:
        raise InputError(f"there is no player {number} in the file. Is it cut short?")
    return entrants[number]


def games(
    entrants: Entrants, days: Mapping[int, date], last: int, *, rounds_are_real: bool = True
) -> list[tuple[str, Game]]:
    """Each game and bye up to round `last`, once, with the place that it was read from."""
    found = []
    for no, entrant in entrants.items():
        for number, entry in entrant.entries.items():
            with located(f"{entrant.place}, round {number}" if rounds_are_real else entrant.place):
                game = _game(no, number, entry, entrants, days.get(number))
            if game and number <= last:
                found.append((entrant.place, game))
    return sorted(found, key=lambda placed: (placed[1].round, placed[1].result.is_bye))


def _game(no: int, number: int, own: Entry, entrants: Entrants, day: date | None) -> Game | None:
    """The game in this entry, unless the opponent's line is the one to give it."""
    mine = outcome(own)
    if mine is None:
        cause = "cannot have an opponent" if own.opponent else "needs an opponent"
        raise InputError(f'the result "{own.code}" {cause}')
    if not own.opponent:
        return Game(number, no, None, BY_OUTCOMES[(mine,)], day)
    opponent = entrant_no(own.opponent, entrants)
    other = opponent.entries.get(number, Entry())
    theirs = outcome(other)
    against = f"the line of player {own.opponent} ({opponent.player.name})"
    if own.opponent == no:
        raise InputError("the player is their own opponent")
    if other.opponent != no:
        raise InputError(f"{against} does not have this game")
    if own.colour and own.colour == other.colour:
        raise InputError(f"{against} has the same colour")
    if theirs is None or own.colour == "b" or other.colour == "w":
        return None
    if not own.colour and not other.colour and own.opponent < no:
        return None
    result = _result(mine, theirs)
    if result is None:
        raise InputError(f'the result is "{own.code}", but {against} has "{other.code}"')
    return Game(
        number, no, own.opponent, result, day, _NOT_RATED.isdisjoint((own.code, other.code))
    )


def _result(white: Outcome, black: Outcome) -> Result | None:
    # The side that did not turn up may have no code at all.
    if (white, black) == (Outcome.FORFEIT_WIN, Outcome.PENDING):
        return Result.WHITE_WINS_BY_FORFEIT
    if (white, black) == (Outcome.PENDING, Outcome.FORFEIT_WIN):
        return Result.BLACK_WINS_BY_FORFEIT
    return BY_OUTCOMES.get((white, black))


def made_up(entrants: Entrants) -> list[MadeUp]:
    """Where neither line has a colour, the lower number gets White."""
    colourless = (
        outcome(entry) in SCORES
        and not entry.colour
        and not entrants[entry.opponent].entries[at].colour
        for entrant in entrants.values()
        for at, entry in entrant.entries.items()
    )
    return [MadeUp.COLOURS] if any(colourless) else []


def total_notes(wrong: Sequence[tuple[Entrant, int]]) -> list[str]:
    """Warnings of stated totals that differ from these, which the results give."""
    notes = [
        f"{each.place}: {each.player.name} has {(each.stated or 0) / 100:g} points in the "
        f"file, but the results give {total / 100:g}."
        for each, total in wrong[:_MOST_NAMED]
    ]
    if len(wrong) > _MOST_NAMED:
        notes.append(
            f"{len(wrong)} stated totals differ from the results, which are what we count. "
            "If the event has other scoring, set Win, Draw, Loss and Bye."
        )
    return notes
