"""What an event's pairings show: its system, how far it has come, and who left early."""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from xlfuncs.tournament.entries import Game, Roster
from xlfuncs.tournament.model import MadeUp, Tournament, is_made_up, league_of, roster_of, source_of
from xlfuncs.tournament.settings import System
from xlfuncs.values.results import SCORES
from xlfuncs.values.words import some_of

_MOST_NAMED = 3


def rounds_played(event: Tournament) -> int:
    """The last round with a finished game or a forfeit. Byes entered for later rounds wait."""
    if league_of(event):  # There, a win over an empty board stands as a bye.
        return max((game.round for game in event.games if not game.result.is_open), default=0)
    return last_round_played(event.games)


def last_round_played(games: Iterable[Game]) -> int:
    return max((game.round for game in games if game.result.is_finished_game), default=0)


def rounds_entered(event: Tournament) -> int:
    """The last round with any game or bye, finished or not."""
    return max((game.round for game in event.games), default=0)


def last_round(event: Tournament) -> int:
    """The last round that is scheduled, or else the last that is entered."""
    return event.rounds or rounds_entered(event)


def round_days(event: Tournament) -> dict[int, date]:
    """The day on which each round began, where any of its games has a date."""
    days: dict[int, date] = {}
    for game in event.games:
        if game.date:
            days[game.round] = min(game.date, days.get(game.round, game.date))
    return days


def rounds_per_cycle(players: int) -> int:
    """The rounds in which a round robin's players all meet. In an odd field, each has one free."""
    return players if players % 2 else players - 1


def open_games(event: Tournament) -> list[Game]:
    """The games with no result yet, but for those that an early leaver will never play."""
    games = [game for game in event.games if game.result.is_open]
    if not games:
        return []
    leavers, roster = early_leavers(event), roster_of(event)
    return [game for game in games if leavers.isdisjoint(roster.indexes(game))]


def named(games: Iterable[Game], event: Tournament) -> str:
    """The first few of these games, in words."""
    roster, has_rounds = roster_of(event), not is_made_up(event, MadeUp.ROUNDS)

    def in_words(game: Game) -> str:
        players = " v ".join(event.players[index].name for index in roster.indexes(game))
        return f"{players} in round {game.round}" if has_rounds else players

    return some_of([in_words(game) for game in games], _MOST_NAMED)


def system_of(event: Tournament) -> System:
    """The stated system, or else the one that the pairings show."""
    return event.system or system_seen(event.games, roster_of(event), last_round(event))


def system_seen(games: Iterable[Game], roster: Roster, rounds: int) -> System:
    """Round robin if all who stayed are paired with each other equally often, and else Swiss."""
    stayed = {index for index, player in enumerate(roster.players) if not player.withdrawn}
    meetings = [count for pair, count in _meetings(games, roster).items() if pair <= stayed]
    pairs = len(stayed) * (len(stayed) - 1) // 2
    if len(meetings) != pairs or len(set(meetings)) != 1:
        return System.SWISS
    has_rounds_for_all = rounds >= meetings[0] * (len(roster.players) - 1)
    return System.ROUND_ROBIN if has_rounds_for_all else System.SWISS


def early_leavers(event: Tournament) -> set[int]:
    """The indexes of the players who left a round robin before playing half their games.

    Their results do not count in the standings (General Regulations for Competitions, 6.6).
    """
    withdrawn = {index for index, player in enumerate(event.players) if player.withdrawn}
    if (
        not withdrawn
        or league_of(event)
        or source_of(event).counts_leavers
        or system_of(event) is not System.ROUND_ROBIN
    ):
        return set()
    size, roster = len(event.players), roster_of(event)
    cycles_scheduled = (event.rounds or 0) // rounds_per_cycle(size)
    cycles = max(1, cycles_scheduled, *_meetings(event.games, roster).values())
    played = Counter(
        index
        for game in event.games
        if game.result.outcomes[0] in SCORES
        for index in roster.indexes(game)
    )
    return {index for index in withdrawn if 2 * played[index] < cycles * (size - 1)}


def _meetings(games: Iterable[Game], roster: Roster) -> Counter[frozenset[int]]:
    """How often each two players are paired, by their indexes."""
    return Counter(frozenset(roster.indexes(game)) for game in games if not game.result.is_bye)
