"""The events in a PGN file."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from xlfuncs import limits
from xlfuncs.errors import InputError, Kind, Note, located
from xlfuncs.parser.draft import Draft, PlacedGame, board_of
from xlfuncs.parser.event_tables import game_of
from xlfuncs.parser.match_cards import board_number
from xlfuncs.parser.matches import TeamsAtBoard, is_knock_out, pair_off
from xlfuncs.parser.players_from_games import list_players
from xlfuncs.parser.rules import rating_meant, rounds_in_turn
from xlfuncs.rating.rules import TimeControl
from xlfuncs.readers.choice import EventInFile
from xlfuncs.readers.input_file import InputFile
from xlfuncs.readers.pgn import grouping, tags
from xlfuncs.readers.pgn.tags import (
    PgnGame,
    day_in,
    day_of,
    note_unclear_days,
    settle_day_first,
    tagged_rounds,
    time_of,
)
from xlfuncs.tournament.league import League
from xlfuncs.tournament.model import MadeUp
from xlfuncs.tournament.settings import System
from xlfuncs.values import cells, names, ratings, results
from xlfuncs.values.clocks import speed_named_in, time_control
from xlfuncs.values.results import Result
from xlfuncs.values.words import counted

# What a PGN game's tags and moves say of its result, and of whether it is rated.

_ENDINGS = {"1-0": Result.WHITE_WINS, "0-1": Result.BLACK_WINS, "1/2-1/2": Result.DRAW}
_FORFEITS = {
    Result.WHITE_WINS: Result.WHITE_WINS_BY_FORFEIT,
    Result.BLACK_WINS: Result.BLACK_WINS_BY_FORFEIT,
}
_UNPLAYED = re.compile("unplayed|default|no.?show|(?<!time )forfeit", re.IGNORECASE)
_MOVE = re.compile("[a-h][1-8]|[O0]-[O0]")
#: A game with more words of moves than this has a move by each player.
_MOST_WORDS_FOR_ONE_MOVE = 8


def add_games(
    draft: Draft, games: Sequence[PgnGame], pairs: Sequence[Sequence[str]], rounds: Sequence[int]
) -> None:
    """Add the games to the draft, and the event's time control."""
    speed = _speed_to_rate(draft, games)
    draft.settings["time_control"] = speed_named_in(games[0]["eventtype"]) or speed
    absences, unplayed, at_other_speeds = [], [], []
    for tagged, (white, black), number in zip(games, pairs, rounds, strict=True):
        with located(tagged.place):
            result = result_of(tagged)
            record = {"round": number, "white": white, "black": black, "result": result}
            game = game_of({**record, "date": day_of(tagged)})
        if result is Result.PENDING and game.result is Result.BYE:
            game = replace(game, result=Result.ZERO_BYE)
            absences.append(tagged)
        elif game.result in _ENDINGS.values() and is_unplayed(tagged):
            game = replace(game, result=_FORFEITS.get(result, result), rated=result in _FORFEITS)
            if not _UNPLAYED.search(tagged["termination"]):
                unplayed.append(tagged)
        elif game.black and time_control(tagged["timecontrol"]) not in (None, speed):
            game = replace(game, rated=False)
            at_other_speeds.append(tagged)
        draft.games.append(PlacedGame(tagged.place, game))
    _note(
        draft,
        absences,
        "a bye with no result earns nothing, since programs write absences so too",
        "For a point, give it the Result 1-0.",
    )
    _note(draft, unplayed, "a game in which only White moved is not rated", "Its points count.")
    _note(
        draft,
        at_other_speeds,
        f"a game that is not {speed} chess is not rated here",
        "Its points count. Time control sets which games are rated.",
    )


def _note(draft: Draft, games: Sequence[PgnGame], rule: str, sequel: str) -> None:
    if games:
        draft.note(
            Kind.ASSUMED, f"{rule} ({counted(len(games), 'case')}). {sequel}", games[0].place
        )


def result_of(game: PgnGame) -> Result:
    ending = game.moves[-1] if game.moves and game.moves[-1] in _ENDINGS else ""
    if not game["result"] and not game.moves:
        raise InputError("the game has no Result. Is the file cut short?")
    with located("Result"):
        result = results.result(game["result"] or ending)
    if ending and result in _ENDINGS.values() and result is not _ENDINGS[ending]:
        raise InputError(f"the Result tag says {game['result']}, but the moves end in {ending}")
    return result


def is_unplayed(game: PgnGame) -> bool:
    """Whether a player did not move (B.02 5.1). With no moves at all, they may only be left out."""
    if len(game.moves) > _MOST_WORDS_FOR_ONE_MOVE or game["fen"]:
        return False
    moves = sum(bool(_MOVE.search(word)) for word in game.moves if word != "0-0")
    return moves == 1 or (moves == 0 and bool(_UNPLAYED.search(game["termination"])))


def _speed_to_rate(draft: Draft, games: Sequence[PgnGame]) -> TimeControl | None:
    """Of several speeds, the one that is asked for or named, else standard, else the commonest."""
    speeds = Counter(speed for game in games if (speed := time_control(game["timecontrol"])))
    asked = draft.settings_in_force().time_control if "time_control" in draft.overrides else None
    for speed in (asked, speed_named_in(games[0]["eventtype"]), TimeControl.STANDARD):
        if speed in speeds:
            return speed
    return max(speeds, key=speeds.__getitem__, default=None)


# Who plays in a PGN file's games, and what the tags say of them.

#: How the tags of each side begin.
SIDES = ("white", "black")


def names_in(games: Sequence[PgnGame]) -> list[list[str]]:
    """Each game's two names. One FIDE ID is one player, and two are two."""
    name_of_id: dict[int, str] = {}
    first_id_of_name: dict[str, int] = {}

    def name_on(side: str, game: PgnGame) -> str:
        name, fide_id = cells.tidy(game[side]), _fide_id(game, side)
        if not name:
            raise InputError(f"the game has no {side.title()} player", game.place)
        key = names.key(name)
        if fide_id is None:
            return name_of_id[first_id_of_name[key]] if key in first_id_of_name else name
        is_namesake = first_id_of_name.setdefault(key, fide_id) != fide_id
        return name_of_id.setdefault(fide_id, f"{name} ({fide_id})" if is_namesake else name)

    return [[name_on(side, game) for side in SIDES] for game in games]


def describe_players(draft: Draft, games: Sequence[PgnGame], pairs: Sequence[list[str]]) -> None:
    """Give the draft's players the earliest rating, title, FIDE ID and federation that is stated.

    The draft has one game for each of these, in the same order.
    """
    facts: dict[str, dict[str, Any]] = defaultdict(dict)
    for index in _in_order_of_time(draft, games):
        game = games[index]
        for side, name in zip(SIDES, pairs[index], strict=True):
            known = facts[names.key(name)]
            stated = {
                "title": game[f"{side}title"],
                "fide_id": _fide_id(game, side),
                "team": game[f"{side}team"],
                "fed": game[f"{side}country"] or game[f"{side}fed"],
            }
            for field, value in stated.items():
                if value:
                    known.setdefault(field, value)
            rating = game[f"{side}elo"]
            if not rating or "rating" in known or results.is_nobody(name):
                continue
            with located(game.place), located(f"{side.title()}Elo"):
                known["rating"] = ratings.whole_rating(rating_meant(draft, name, rating))
    for placed in draft.players:
        with located(placed.place):
            placed.player = replace(placed.player, **facts[names.key(placed.player.name)])


def _in_order_of_time(draft: Draft, games: Sequence[PgnGame]) -> list[int]:
    """The games' indexes by round, but first by date if they all have one."""
    indexes = sorted(range(len(games)), key=lambda index: draft.games[index].game.round)
    if all(placed.game.date for placed in draft.games):
        indexes.sort(key=lambda index: time_of(games[index]))
    return indexes


def _fide_id(game: PgnGame, side: str) -> int | None:
    typed = game[f"{side}fideid"]
    return int(typed) if re.fullmatch("0*[1-9][0-9]{0,11}", typed) else None


#: With no Round tag, two games are one only if they agree in more words of moves than this.
_TELLING_MOVES = 20


def recognises(file: InputFile) -> bool:
    return any(map(tags.TELLING_TAG.match, file.short_lines[:200]))


def games_of(file: InputFile) -> list[PgnGame]:
    games = list(islice(tags.games_in(file.short_lines, file.name), limits.GAMES + 1))
    limits.check(len(games), limits.GAMES, "games", file.name)
    if not games:
        raise InputError("this PGN file has no whole game", file.name)
    settle_day_first(games)
    return games


def events(file: InputFile) -> list[EventInFile]:
    return [
        EventInFile(partial(_read, games=own_games), title, counted(len(own_games), "game"))
        for title, own_games in grouping.by_event(games_of(file)).items()
    ]


def _read(draft: Draft, games: Sequence[PgnGame]) -> None:
    draft.is_from_a_program = True
    games = without_repeats(draft, games)
    rounds = tagged_rounds(games, _keys(names_in(games)))
    if rounds is None:
        games = sorted(games, key=time_of)
        draft.made_up.add(MadeUp.ROUNDS)
        draft.note(
            Kind.ASSUMED, "The Round tags do not give the rounds, so the games are taken in turn."
        )
    pairs = names_in(games)
    rounds = rounds or rounds_in_turn(_keys(pairs))
    add_games(draft, games, pairs, rounds)
    draft.made_up.add(MadeUp.NUMBERS)
    list_players(draft)
    describe_players(draft, games, pairs)
    draft.settings |= _settings(games)
    note_unclear_days(draft, games)
    if _are_matches(games, rounds):
        _add_boards(draft, games)
    else:
        _note_absences(draft)


def without_repeats(draft: Draft, games: Sequence[PgnGame]) -> list[PgnGame]:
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


def _are_matches(games: Sequence[PgnGame], rounds: Sequence[int]) -> bool:
    boards = [
        TeamsAtBoard(number, game["whiteteam"], game["blackteam"])
        for game, number in zip(games, rounds, strict=True)
    ]
    has_teams = any(board.white for board in boards)
    return pair_off(boards) or (has_teams and "team" in games[0]["eventtype"].lower())


def _add_boards(draft: Draft, games: Sequence[PgnGame]) -> None:
    """A game's board is in the tag Board, or else follows its round, as in 3.1."""
    kind = games[0]["eventtype"]
    rule = Note(Kind.SETTING, "a knock-out", games[0].place) if is_knock_out(kind) else None
    draft.league, draft.lacks_team_byes = League(unknown_rule=rule), True
    has_rounds = MadeUp.ROUNDS not in draft.made_up
    parts: dict[object, list[str]] = defaultdict(list)
    for tagged, placed in zip(games, draft.games, strict=True):
        sides = [side for side in SIDES if not results.is_nobody(tagged[side])]
        teams = [cells.tidy(tagged[f"{side}team"]) for side in sides]
        if not all(teams):
            raise InputError("the game lacks the tag WhiteTeam or BlackTeam", tagged.place)
        placed.board = board = board_of(placed, teams)
        board.round = board.round if has_rounds else None
        draft.boards.append(board)
        parts[board.when, frozenset(teams)].append(tagged["round"])
    for tagged, board in zip(games, draft.boards, strict=True):
        of_its_match = parts[board.when, frozenset(board.teams)]
        # Where a match's games have one Round, what follows the dot is the match's number.
        are_boards = "." in tagged["round"] and len(set(of_its_match)) == len(of_its_match) > 1
        typed = tagged["board"] or (tagged["round"] if are_boards else None)
        with located(tagged.place):
            board.number = board_number(typed)


def _settings(games: Sequence[PgnGame]) -> dict[str, object]:
    stated = (day for game in games for day in (day_in(game["eventdate"]), day_of(game)))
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
    rounds = len({placed.game.round for placed in draft.games})
    missing = sum(count < rounds for count in rounds_of.values())
    if missing and draft.system() is System.SWISS:
        draft.note(
            Kind.ASSUMED,
            f"{missing} of the {len(rounds_of)} players have a round with no game, which earns "
            "nothing here. PGN leaves out byes, and often forfeits: the official standings may "
            "differ.",
        )
