"""The events in a PGN file."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import islice

from xlfuncs import limits
from xlfuncs.errors import InputError, Kind
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.players_from_games import list_players
from xlfuncs.parser.rules import TeamsAtBoard, pair_off, rounds_in_turn
from xlfuncs.readers.choice import EventInFile
from xlfuncs.readers.input_file import InputFile
from xlfuncs.readers.pgn import days, grouping, players, tags
from xlfuncs.readers.pgn.games import add_games
from xlfuncs.readers.pgn.rounds import tagged_rounds
from xlfuncs.readers.pgn.tags import PgnGame
from xlfuncs.readers.refusals import team_event
from xlfuncs.tournament.settings import System
from xlfuncs.tournament.source import MadeUp
from xlfuncs.values import names, results
from xlfuncs.values.words import counted

#: With no Round tag, two games are one only if they agree in more words of moves than this.
_TELLING_MOVES = 20


def recognises(file: InputFile) -> bool:
    return any(map(tags.TELLING_TAG.match, file.short_lines[:200]))


def events(file: InputFile) -> list[EventInFile]:
    games = list(islice(tags.games_in(file.short_lines, file.name), limits.GAMES + 1))
    limits.check(len(games), limits.GAMES, "games", file.name)
    if not games:
        raise InputError("this PGN file has no whole game", file.name)
    days.settle_day_first(games)
    return [
        EventInFile(partial(_read, games=own_games), title, counted(len(own_games), "game"))
        for title, own_games in grouping.by_event(games).items()
    ]


def _read(draft: Draft, games: Sequence[PgnGame]) -> None:
    draft.is_from_a_program = True
    games = _without_repeats(draft, games)
    rounds = tagged_rounds(games, _keys(players.names_in(games)))
    if rounds is None:
        games = sorted(games, key=days.time_of)
        draft.made_up.add(MadeUp.ROUNDS)
        draft.note(
            Kind.ASSUMED, "The Round tags do not give the rounds, so the games are taken in turn."
        )
    pairs = players.names_in(games)
    rounds = rounds or rounds_in_turn(_keys(pairs))
    _refuse_teams(games, rounds)
    add_games(draft, games, pairs, rounds)
    draft.made_up.add(MadeUp.NUMBERS)
    list_players(draft)
    players.describe_players(draft, games, pairs)
    draft.settings |= _settings(games)
    days.note_unclear_days(draft, games)
    _note_absences(draft)


def _without_repeats(draft: Draft, games: Sequence[PgnGame]) -> list[PgnGame]:
    """The games, with one that is there twice, move for move, only once."""
    kept, repeats, seen = [], [], set()
    for game in games:
        whole = (*(game[tag] for tag in ("white", "black", "round", "date", "result")), *game.moves)
        if whole in seen and (game["round"] or len(game.moves) > _TELLING_MOVES):
            repeats.append(game)
        else:
            kept.append(game)
        seen.add(whole)
    if repeats:
        others = f" It is the first of {len(repeats)}." if len(repeats) > 1 else ""
        draft.note(
            Kind.ASSUMED,
            f"this game is in the file twice, and counts once.{others}",
            repeats[0].place,
        )
    return kept


def _keys(pairs: Sequence[Sequence[str]]) -> list[list[str]]:
    """Who plays in each game. A bye has one player, however many byes a round has."""
    return [
        [names.key(name) for name in pair if not results.is_nobody(name)] or list(pair)
        for pair in pairs
    ]


def _refuse_teams(games: Sequence[PgnGame], rounds: Sequence[int]) -> None:
    boards = [
        TeamsAtBoard(number, game["whiteteam"], game["blackteam"])
        for game, number in zip(games, rounds, strict=True)
    ]
    if pair_off(boards) or "team" in games[0]["eventtype"].lower():
        raise team_event(games[0].place)


def _settings(games: Sequence[PgnGame]) -> dict[str, object]:
    stated = (day for game in games for day in (days.day_in(game["eventdate"]), days.day_of(game)))
    return {
        "event": grouping.name_of(games),
        "date": min((day for day in stated if day), default=None),
        "system": System.SWISS if "swiss" in games[0]["eventtype"].lower() else None,
        "host": games[0]["eventcountry"],
    }


def _note_absences(draft: Draft) -> None:
    rounds_of = Counter(
        names.key(str(side)) for placed in draft.games for side in placed.game.sides
    )
    last = draft.last_round()
    missing = sum(count < last for count in rounds_of.values())
    if missing and draft.system() is System.SWISS:
        draft.note(
            Kind.ASSUMED,
            f"{missing} of the {len(rounds_of)} players have a round with no game, which earns "
            "nothing here. PGN leaves out byes, and often forfeits: the official standings may "
            "differ.",
        )
