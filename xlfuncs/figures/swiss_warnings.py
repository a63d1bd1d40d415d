"""What the pairing of a Swiss does not allow, and so is often a slip. It still counts."""

from collections.abc import Iterator, Sequence

from xlfuncs.figures.cards import Card
from xlfuncs.tournament import schedule
from xlfuncs.tournament.model import Tournament, is_made_up, source_of
from xlfuncs.tournament.settings import System
from xlfuncs.tournament.source import MadeUp
from xlfuncs.values.results import Outcome, Result
from xlfuncs.values.words import some_of

#: How many cases of one kind a warning names.
_NAMED = 3


def swiss_warnings(cards: Sequence[Card], event: Tournament) -> Iterator[str]:
    """One sentence for each kind. A log of games, whose rounds are made up, is no Swiss."""
    if is_made_up(event, MadeUp.ROUNDS) or schedule.system_of(event) is not System.SWISS:
        return
    for what, cases in (
        ("Paired again, though they have played before", _rematches(cards)),
        ("Given the bye, though they have had the bye before", _second_byes(cards)),
        ("Not withdrawn, but with no game or bye in a finished round", _gaps(cards, event)),
    ):
        if listed := list(cases):
            more = f"; and {len(listed) - _NAMED} more" if len(listed) > _NAMED else ""
            yield f"{what}: {'; '.join(listed[:_NAMED])}{more}."


def _rematches(cards: Sequence[Card]) -> Iterator[str]:
    """Two who were paired but did not play may be paired again (C.04.2)."""
    for card in cards:
        played = set()
        for entry in card.entries:
            if entry.opponent is None:
                continue
            if entry.opponent.no in played and not entry.has_black:
                yield f"{card.player.name} and {entry.opponent.name} in round {entry.round}"
            if entry.is_played:
                played.add(entry.opponent.no)


def _second_byes(cards: Sequence[Card]) -> Iterator[str]:
    for card in cards:
        rounds = [entry.round for entry in card.entries if entry.outcome is Outcome.BYE]
        for number in rounds[1:]:
            yield f"{card.player.name} in round {number}"


def _gaps(cards: Sequence[Card], event: Tournament) -> Iterator[str]:
    if source_of(event).is_from_a_program:
        return
    begun = {game.round for game in event.games if game.result.is_finished_game}
    finished = begun - {game.round for game in event.games if game.result is Result.PENDING}
    for card in cards:
        missed = sorted(finished - {entry.round for entry in card.entries})
        if missed and not card.player.withdrawn:
            yield f"{card.player.name} in round {some_of(list(map(str, missed)), 1)}"
