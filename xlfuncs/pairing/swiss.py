"""The next round of a Swiss, by FIDE's Dutch system (C.04.3).

The round to pair is the one after the last that was played. The event so far goes to the engine
as TRF, with the players in their seeded order. Whoever has withdrawn, or has a row in that round
already, is left out: that is how requested byes, boards paired by hand and games played ahead work.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from xlfuncs import look
from xlfuncs.errors import InputError, Kind, advice, notes_of
from xlfuncs.figures.cards import Card, cards
from xlfuncs.figures.tables import FigureRow, Table, by_section, section_of
from xlfuncs.pairing import apart, engine
from xlfuncs.tournament import schedule, seeding
from xlfuncs.tournament.entries import Game
from xlfuncs.tournament.model import (
    MadeUp,
    Tournament,
    check_is_tournament,
    is_made_up,
    league_of,
    roster_of,
    source_of,
)
from xlfuncs.tournament.sections import outside_sections
from xlfuncs.tournament.settings import Seeding, System
from xlfuncs.trf.pairing import first_colour_line
from xlfuncs.trf.players import (
    Particulars,
    player_line,
    round_texts,
)
from xlfuncs.trf.scoring import scoring_lines
from xlfuncs.values.fields import changed
from xlfuncs.values.numbers import hundredths
from xlfuncs.values.results import Result
from xlfuncs.values.words import some_of

#: With so many, the engine can take minutes over a round.
MOST_PLAYERS = 1000
_MOST_NAMED = 3


@dataclass(frozen=True)
class Pairing(FigureRow):
    """One board. A player is named as in the games: by No where two share a name."""

    round: int
    white: str | int
    #: None for the player who gets the bye.
    black: str | int | None
    #: "bye", or None for a game that is still to be played.
    result: str | None

    looks: ClassVar = {"result": look.words(9)}


def swiss_pairings(event: Tournament) -> Table[Pairing]:
    """The next round of a Swiss by FIDE's Dutch system, in board order with any bye last."""
    check_is_tournament(event)
    if league_of(event):
        cure = advice("run new --round-robin", in_browser="press New workbook")
        raise InputError(
            "this is a team event, and we do not pair a team Swiss. For a league's fixtures, "
            f"{cure} with a list of its teams"
        )
    if unplaced := [player.name for player in outside_sections(event) if not player.withdrawn]:
        raise InputError(f"first give a Section to {some_of(unplaced, _MOST_NAMED)}")
    return by_section(event, _next_round)


def _next_round(event: Tournament) -> Table[Pairing]:
    ahead = _played_ahead(event)
    event = _with_result(event, ahead, Result.PENDING)
    _check_can_be_paired(event)
    round_number = schedule.rounds_played(event) + 1
    postponed = [
        game
        for game in event.games
        if game.round < round_number and game.result is Result.POSTPONED
    ]
    player_cards = cards(_with_result(event, postponed, Result.DRAW))
    waiting = {index for index, card in enumerate(player_cards) if _waits(card, round_number)}
    if not waiting:
        raise InputError(_why_nobody_waits(event, round_number))

    numbers = seeding.pairing_numbers(event, event.seeding)
    points_of = {number: player_cards[index].points for index, number in numbers.items()}
    players = {numbers[index]: event.players[index] for index in waiting}
    forbidden = apart.forbidden_pairs(event, players, round_number)
    trf_lines = list(_event_as_trf(event, player_cards, numbers, waiting))
    pairs = apart.pairs_kept_apart(trf_lines, round_number, forbidden, points_of)
    if pairs is None:
        raise InputError(
            f"round {round_number} has no pairing that FIDE's rules allow, as when too many "
            "players have met already. Pair it by hand, and type it into Games"
        )

    sides = roster_of(event).sides()
    side_of = {number: sides[index] for index, number in numbers.items()}
    rows = [
        Pairing(round_number, side_of[white], None, Result.BYE.value)
        if black == engine.NOBODY
        else Pairing(round_number, side_of[white], side_of[black], None)
        for white, black in sorted(pairs, key=lambda pair: _board_order(pair, points_of))
    ]
    notes = list(_notes(player_cards, round_number))
    if postponed:
        notes.append(f"Postponed, and paired as a draw: {schedule.named(postponed, event)}.")
    if ahead:
        notes.append(
            f"Taken as played ahead: {schedule.named(ahead, event)}. If that round is over, give "
            f"the others a {Result.ZERO_BYE} in it."
        )
    on_bans = apart.notes(event, players, pairs, forbidden)
    return Table(Pairing, rows, [*event.notes, *notes_of(Kind.FIGURES, notes), *on_bans])


def boards_of(section: Tournament, pairings: Sequence[Pairing]) -> list[Pairing]:
    """Those of the boards that are this section's. In one field, all are."""
    return [board for board in pairings if section_of(board) in ("", source_of(section).section)]


def with_round(event: Tournament, pairings: Sequence[Pairing]) -> Tournament:
    """The event with these boards under its games. A section takes only its own."""
    games = [
        Game(board.round, board.white, board.black, board.result)
        for board in boards_of(event, pairings)
    ]
    return replace(event, games=(*event.games, *games))


def _with_result(event: Tournament, these: Sequence[Game], result: Result) -> Tournament:
    """The event as if these of its games had that result."""
    games = (changed(game, result=result) if game in these else game for game in event.games)
    return changed(event, games=tuple(games))


def _played_ahead(event: Tournament) -> list[Game]:
    """The finished games of the last rounds, if those have too few players to have been paired."""
    if source_of(event).is_from_a_program:
        return []
    roster = roster_of(event)
    staying = {index for index, player in enumerate(event.players) if not player.withdrawn}
    seated: Counter[int] = Counter()
    for game in event.games:
        seated[game.round] += len(staying.intersection(roster.indexes(game)))

    def is_unpaired(number: int) -> bool:
        if number == 1:  # A club's list may be far longer than those who came.
            return 3 * seated[1] <= len(staying)
        usual = max(seated[earlier] for earlier in range(1, number))
        is_one_game = seated[number] == 2 and usual >= 4
        return is_one_game or 2 * seated[number] < usual

    last = schedule.rounds_played(event)
    while last and is_unpaired(last):
        last -= 1
    return [game for game in event.games if game.round > last and game.result.is_finished_game]


def _check_can_be_paired(event: Tournament) -> None:
    if rules := source_of(event).unknown_pairing_rules:
        cure = "Pair it in its own program, or delete that from the file to pair without"
        raise InputError(f"{rules[0].text}, which we do not have. {cure}", rules[0].place)
    if _is_round_robin(event):
        cure = advice(
            "Use ROUNDROBIN or xlfuncs new --round-robin",
            in_browser="Make its schedule under New workbook",
        )
        raise InputError(
            f"this event is a round robin, whose rounds are all fixed at the start. {cure}, "
            "or set System to swiss"
        ).asking({"system": ()})
    if len(event.players) < 2:
        raise InputError("a Swiss takes 2 players or more. Add them to the player list")
    if len(event.players) > MOST_PLAYERS:
        raise InputError(f"a Swiss may have {MOST_PLAYERS:,} players at most. Split it in sections")
    needed = [MadeUp.ROUNDS, MadeUp.COLOURS]
    if event.seeding is Seeding.NO:
        needed.append(MadeUp.NUMBERS)
    for what in needed:
        if is_made_up(event, what):
            raise InputError(f"the file does not give the {what}. Pair from a file that does")
    if event.rounds is None:
        raise InputError(
            "set Rounds to the number of rounds in the event: the last has rules of its own"
        ).asking({"rounds": ()})
    played = schedule.rounds_played(event)
    awaited = [
        game for game in event.games if game.round <= played and game.result is Result.PENDING
    ]
    if awaited:
        raise InputError(
            f"first type the result of {schedule.named(awaited, event)}. For a game that is put "
            f"off, type {Result.POSTPONED}"
        )
    if played >= event.rounds:
        cause = f"round {played} was the last. To play another, raise Rounds"
        raise InputError(cause).asking({"rounds": ()})


def _is_round_robin(event: Tournament) -> bool:
    """Whether it is said to be one, or looks like one with no further round scheduled.

    A small Swiss can come to look like one.
    """
    if event.system is None and schedule.last_round(event) > schedule.rounds_entered(event):
        return False
    return schedule.system_of(event) is System.ROUND_ROBIN


def _waits(card: Card, round_number: int) -> bool:
    """Whether the player is still to be paired in this round."""
    return not card.player.withdrawn and all(entry.round != round_number for entry in card.entries)


def _why_nobody_waits(event: Tournament, round_number: int) -> str:
    if all(player.withdrawn for player in event.players):
        return "every player is marked Withdrawn. Clear that for those who play on"
    return (
        f"round {round_number} is already paired. Type its results, or delete its games to pair "
        "it again"
    )


def _event_as_trf(
    event: Tournament, player_cards: Sequence[Card], numbers: Mapping[int, int], waiting: set[int]
) -> Iterator[str]:
    """The lines that the engine needs. Record XXZ lists the players whom it is to leave out."""
    played = schedule.rounds_played(event)
    yield f"142 {event.rounds}"
    yield first_colour_line(seeding.first_colour(event))
    extra = {number: _extra_points(player_cards[index]) for index, number in numbers.items()}
    yield from scoring_lines(event, extra)
    for index, number in numbers.items():
        rounds = round_texts(player_cards[index], numbers, played)
        yield player_line(number, Particulars(), rounds)
    yield from (f"XXZ {number}" for index, number in numbers.items() if index not in waiting)


def _extra_points(card: Card) -> int:
    """In hundredths. A penalty takes nobody below zero here, since the engine fails on that."""
    return hundredths(card.player.extra_points) - min(card.points, 0)


def _board_order(pair: tuple[int, int], points_of: Mapping[int, int]) -> tuple[int, ...]:
    """Sorts by the better player's points, the pair's points, and the better player's number."""
    if engine.NOBODY in pair:
        return (1,)
    better = min(pair, key=lambda number: (-points_of[number], number))
    return (0, -points_of[better], -sum(points_of[number] for number in pair), better)


def _notes(player_cards: Sequence[Card], round_number: int) -> Iterator[str]:
    """A warning of players who are paired though they were not in the round before."""
    missing = [
        card.player.name
        for card in player_cards
        if round_number > 1 and _waits(card, round_number) and _waits(card, round_number - 1)
    ]
    if missing:
        yield (
            f"Paired, though they have no row in round {round_number - 1}: "
            f"{some_of(missing, _MOST_NAMED)}. If they have left, mark them Withdrawn."
        )
