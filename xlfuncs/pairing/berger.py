"""The pairings of a round robin, by FIDE's Berger tables (C.05, annex 1)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from xlfuncs import limits
from xlfuncs.errors import ImpossibleNumber, InputError, Kind, Note
from xlfuncs.tournament.entries import Game, Player
from xlfuncs.tournament.league import Board, League, Match
from xlfuncs.tournament.model import Source, Tournament, source_of
from xlfuncs.tournament.schedule import rounds_per_cycle
from xlfuncs.tournament.settings import System
from xlfuncs.values.results import Result

USUAL_BOARDS = 4


def _table(size: int) -> list[list[tuple[int, int]]]:
    """Each round's pairs of White's and Black's seats, counted from 0.

    All seats but the last stand in a circle. In each round one of them meets the last seat, and
    the others pair off at equal steps on either side of it. In an odd field the last seat is
    empty, so to meet it is the free round.
    """
    last_seat = circle = rounds_per_cycle(size)
    half_turn = (circle + 1) // 2
    rounds = []
    for number in range(circle):
        pivot = number * half_turn % circle
        pairs = [((pivot + step) % circle, (pivot - step) % circle) for step in range(1, half_turn)]
        if last_seat < size:
            pairs.insert(0, (last_seat, pivot) if number % 2 else (pivot, last_seat))
        rounds.append(pairs)
    return rounds


def pairings(players: Sequence[Player], cycles: int) -> Iterator[tuple[int, Player, Player]]:
    """Each game's round, White and Black. The players take their seats by No."""
    _check_size(len(players), cycles)
    seated = sorted(players, key=lambda player: player.no or 0)
    last_cycle = _table(len(players))
    # Where a cycle follows, the last two rounds change places, or someone would have one colour
    # three times running.
    earlier_cycle = [*last_cycle[:-2], *reversed(last_cycle[-2:])]
    for cycle in range(cycles):
        rounds = last_cycle if cycle == cycles - 1 else earlier_cycle
        for number, pairs in enumerate(rounds, cycle * len(rounds) + 1):
            for pair in pairs:
                white, black = reversed(pair) if cycle % 2 else pair
                yield number, seated[white], seated[black]


def _check_size(size: int, cycles: int) -> None:
    if size < 2:
        raise InputError(f"a round robin takes 2 players or more, and there are {size}")
    rounds = cycles * rounds_per_cycle(size)
    games = cycles * size * (size - 1) // 2
    if rounds > limits.ROUNDS or games > limits.WORKBOOK_GAMES:
        raise ImpossibleNumber(
            f"a round robin may have {limits.ROUNDS:,} rounds and "
            f"{limits.WORKBOOK_GAMES:,} games at most"
        )


def fixtures(teams: Sequence[str], cycles: int) -> Iterator[tuple[int, str, str]]:
    """Each match's round, home team and away team. The tables' White is at home."""
    if len(teams) < 2:
        raise InputError(f"a league takes 2 teams or more, and there are {len(teams)}")
    for number, home, away in pairings([Player(team) for team in teams], cycles):
        yield number, home.name, away.name


def with_fixtures(event: Tournament, league: League, cycles: int, size: int | None) -> Tournament:
    """The event's teams and settings, with matches of `size` boards that are all still to play."""
    size = size or league.size or USUAL_BOARDS
    boards = tuple(Board(number, (None, None), Result.PENDING) for number in range(1, size + 1))
    matches = [
        Match((home, away), boards, number) for number, home, away in fixtures(league.teams, cycles)
    ]
    notes = list(event.notes)
    if league.matches:
        text = (
            f"Only the teams are taken from the file. Its {len(league.matches)} matches stay there."
        )
        notes.append(Note(Kind.OUTPUT, text))
    source = Source(file=source_of(event).file, league=League(league.teams, tuple(matches)))
    fresh = replace(event, players=(), games=(), rounds=None, penalties=(), _source=source)
    return replace(fresh, notes=tuple(notes), system=System.ROUND_ROBIN)


def paired(event: Tournament, cycles: int) -> Tournament:
    """The event's players and settings, with every game of a round robin still to play."""
    games = [Game(number, white, black) for number, white, black in pairings(event.players, cycles)]
    notes = list(event.notes)
    if event.games:
        text = (
            f"Only the players are taken from the file. Its {len(event.games)} games, and what it "
            "says under Withdrawn and Extra points, are still there."
        )
        notes.append(Note(Kind.OUTPUT, text))
    players = [replace(player, withdrawn=False, extra_points=0) for player in event.players]
    source = source_of(event)
    source = Source(
        file=source.file,
        section=source.section,
        all_sections=source.all_sections,
        list_settings=source.list_settings,
        prizes=source.prizes,
        own=replace(source.own, games={}),
    )
    return replace(
        event,
        players=tuple(players),
        games=tuple(games),
        notes=tuple(notes),
        system=System.ROUND_ROBIN,
        rounds=games[-1].round,
        _source=source,
    )
