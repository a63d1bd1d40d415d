"""What a PGN game's tags and moves say of its result, and of whether it is rated."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from xlfuncs.errors import InputError, Kind, located
from xlfuncs.parser.draft import Draft, PlacedGame
from xlfuncs.parser.event_tables import game_of
from xlfuncs.rating.rules import TimeControl
from xlfuncs.readers.clock import time_control
from xlfuncs.readers.pgn.days import day_of
from xlfuncs.readers.pgn.tags import PgnGame
from xlfuncs.values import results
from xlfuncs.values.results import Result
from xlfuncs.values.words import counted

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
    draft.settings["time_control"] = _named_speed(games) or speed
    absences, unplayed, at_other_speeds = [], [], []
    for tagged, (white, black), number in zip(games, pairs, rounds, strict=True):
        with located(tagged.place):
            result = _result(tagged)
            record = {"round": number, "white": white, "black": black, "result": result}
            game = game_of({**record, "date": day_of(tagged)})
        if result is Result.PENDING and game.result is Result.BYE:
            game = replace(game, result=Result.ZERO_BYE)
            absences.append(tagged)
        elif game.result in _ENDINGS.values() and _is_unplayed(tagged):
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


def _result(game: PgnGame) -> Result:
    ending = game.moves[-1] if game.moves and game.moves[-1] in _ENDINGS else ""
    if not game["result"] and not game.moves:
        raise InputError("the game has no Result. Is the file cut short?")
    with located("Result"):
        result = results.result(game["result"] or ending)
    if ending and result in _ENDINGS.values() and result is not _ENDINGS[ending]:
        raise InputError(f"the Result tag says {game['result']}, but the moves end in {ending}")
    return result


def _is_unplayed(game: PgnGame) -> bool:
    """Whether a player did not move (B.02 5.1). With no moves at all, they may only be left out."""
    if len(game.moves) > _MOST_WORDS_FOR_ONE_MOVE or game["fen"]:
        return False
    moves = sum(bool(_MOVE.search(word)) for word in game.moves if word != "0-0")
    return moves == 1 or (moves == 0 and bool(_UNPLAYED.search(game["termination"])))


def _named_speed(games: Sequence[PgnGame]) -> TimeControl | None:
    named = re.search("rapid|blitz", games[0]["eventtype"].lower())
    return TimeControl(named[0]) if named else None


def _speed_to_rate(draft: Draft, games: Sequence[PgnGame]) -> TimeControl | None:
    """Of several speeds, the one that is asked for or named, else standard, else the commonest."""
    speeds = Counter(speed for game in games if (speed := time_control(game["timecontrol"])))
    asked = draft.settings_in_force().time_control if "time_control" in draft.overrides else None
    for speed in (asked, _named_speed(games), TimeControl.STANDARD):
        if speed in speeds:
            return speed
    return max(speeds, key=speeds.__getitem__, default=None)
