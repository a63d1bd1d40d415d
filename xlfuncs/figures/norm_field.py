"""An event's players as norms see them: their titles, their federations, and their mix."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from xlfuncs.errors import InputError
from xlfuncs.figures.cards import Card
from xlfuncs.rating.norms.checks import NO_FEDERATION, NOT_GIVEN
from xlfuncs.rating.norms.titles import Title
from xlfuncs.tournament.players import Player
from xlfuncs.values import titles
from xlfuncs.values.results import SCORES, Outcome

_LEAST_GUESTS = 20
_LEAST_FEDERATIONS = 3
_LEAST_TITLED = 10
_MOST_ROUNDS_MISSED = 1
_PRESENT = (*SCORES, Outcome.FORFEIT_WIN, Outcome.BYE, Outcome.PENDING)


@dataclass(frozen=True)
class Contender:
    """A player's card, with their title and federation as FIDE writes them. Either may be empty."""

    card: Card
    title: str
    federation: str

    def titles_sought(self) -> Iterator[Title]:
        """The titles above the one that the player holds. The women's titles are for women."""
        for title in Title:
            if title == self.title or (title.startswith("W") and not self.card.player.is_woman):
                return
            yield title


def _title(player: Player) -> str | None:
    return titles.title(player.title)


def _federation(player: Player) -> str | None:
    return titles.federation(player.fed)


def as_contender(card: Card) -> Contender:
    """A card with its player's title and federation. One that cannot be read is taken as none."""

    try:
        federation = _federation(card.player)
    except InputError:
        federation = None
    return Contender(card, card.player.fide_title or "", federation or "")


def unreadable_notes(players: Sequence[Player]) -> Iterator[str]:
    """A note on the titles that cannot be read, if there are any, and one on such federations."""
    for read in (_title, _federation):
        faults = []
        for player in players:
            try:
                read(player)
            except InputError as fault:
                faults.append(f"{player.name}: {fault}")
        if faults:
            yield f"{faults[0]}. Taken as none: {len(faults)}."


def is_exempt(contenders: Sequence[Contender], host: str, rounds: int) -> bool:
    """Whether a Swiss is so international that norms need no mix of federations (B.01 1.4.3d).

    Each of the first `rounds` rounds must have had enough guests: rated players from abroad.
    """
    guests_by_round: dict[int, list[Contender]] = {number: [] for number in range(1, rounds + 1)}
    for contender in contenders:
        is_from_abroad = contender.federation not in (host, NO_FEDERATION, NOT_GIVEN)
        if not (is_from_abroad and contender.card.player.rating):
            continue
        attended = [
            entry.round
            for entry in contender.card.entries
            if entry.outcome in _PRESENT and entry.round <= rounds
        ]
        if rounds - len(attended) <= _MOST_ROUNDS_MISSED:
            for number in attended:
                guests_by_round[number].append(contender)
    return rounds > 0 and all(_are_enough(guests) for guests in guests_by_round.values())


def _are_enough(guests: Sequence[Contender]) -> bool:
    return (
        len(guests) >= _LEAST_GUESTS
        and len({guest.federation for guest in guests}) >= _LEAST_FEDERATIONS
        and sum(guest.title in tuple(Title) for guest in guests) >= _LEAST_TITLED
    )
