"""The tags of each game in a PGN file, with its round and its day. Moves are only stepped over."""

import calendar
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date

from xlfuncs.errors import InputError, Kind, Place
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.rules import days_meant
from xlfuncs.tournament.model import MadeUp
from xlfuncs.values import cells, dates, headings

#: A value should stand in quotation marks, with any in it escaped. Often it does not.
_TAG = re.compile(
    r'\s*\[\s*(?P<name>\w+)(?:\s*"(?P<value>.*?)(?<![^\\]\\)"\s*| (?P<bare>[^"\[\]]*))\]'
)
TELLING_TAG = re.compile(
    r'\s*(?:\[[^\]]*\]\s*)*\[\s*(?:Event|White|Black|Result)\s*"', re.IGNORECASE
)
_START_OF_TAG = re.compile(r'\[\s*(?P<name>\w+)\s*"')
#: How the tags begin that the figures rest on. Another may be broken, and no harm is done.
_NEEDED = ("event", "white", "black", "result", "round", "date", "time", "termination")
_COMMENT_OR_TAG = re.compile(rf"\{{[^}}]*\}}|;.*|(?P<unclosed>\{{.*)|{_START_OF_TAG.pattern}")


@dataclass
class PgnGame:
    place: Place
    #: By name, in lower case. An unknown value, such as "?", is empty.
    tags: dict[str, str] = field(default_factory=dict)
    #: The words of the moves, with their numbers and the result at the end.
    moves: list[str] = field(default_factory=list)

    def __getitem__(self, tag: str) -> str:
        return self.tags.get(tag, "")


def games_in(lines: Sequence[str], name: Place) -> Iterator[PgnGame]:
    """The games in a file. A tag starts a new game if it follows moves, or was there already."""
    game = None
    for place, part in _tags_and_moves(lines, name):
        if isinstance(part, str):
            if game:
                game.moves += part.split()
            continue
        tag_name = part["name"].lower()
        if game is None or game.moves or tag_name in game.tags:
            if game:
                yield game
            game = PgnGame(place)
        game.tags[tag_name] = _value(tag_name, part["value"] or part["bare"] or "")
    if game:
        yield game


def _tags_and_moves(
    lines: Sequence[str], name: Place
) -> Iterator[tuple[Place, re.Match[str] | str]]:
    """Each tag, and each run of moves without its comments, with the place where it stands."""
    # What ends a comment, or a broken tag, that an earlier line has left open.
    awaited = ""
    for number, line in enumerate(lines, 1):
        place = name.at_row(number)
        # One that is never closed must not swallow the games after it.
        if awaited == "]" and (not line.strip() or _TAG.match(line)):
            awaited = ""
        if awaited and not TELLING_TAG.match(line):
            _, closing, line = line.partition(awaited)
            if not closing:
                continue
        awaited, start = "", 0
        while start < len(line):
            if tag := _TAG.match(line, start):
                yield place, tag
                start = tag.end()
                continue
            stop = _COMMENT_OR_TAG.search(line, start)
            moves = line[start : stop.start() if stop else None]
            if moves.lstrip().startswith(("%", "[")):
                break
            yield place, moves
            if stop is None:
                break
            start = stop.end()
            if stop["unclosed"]:
                awaited = "}"
            elif stop["name"] and _TAG.match(line, stop.start()):
                start = stop.start()
            elif stop["name"]:
                _refuse_if_needed(stop["name"], place)
                awaited = "]"
                break


def _refuse_if_needed(broken_tag: str, place: str) -> None:
    if broken_tag.lower().startswith(_NEEDED):
        raise InputError(
            'this tag is not closed. End it with "] on the same line, unless the file is cut short',
            place,
        )


def _value(tag_name: str, written: str) -> str:
    value = re.sub(r'\\(["\\])', r"\1", written).strip()
    is_unknown = not value.strip("?.-") and tag_name != "result"
    return "" if is_unknown else value


# The round of each game in a PGN file, which the Round tags do not always give.

#: The part after the point is a board, or a game of a match.
_ROUND_TAG = re.compile(r"0*(?P<round>[1-9]\d{0,8})(?:\.(?P<part>\d{1,9}))?")
_ROUND_WORDS = "|".join(word for word in headings.ROUND if len(word) > 1)
#: Such as "Open - Round 3", or "Round 3: Ada - Ben".
ROUND_IN_TITLE = re.compile(
    rf"\(?\b(?:{_ROUND_WORDS})\.? ?0*(?P<round>[1-9]\d{{0,2}})(?:\.\d+)?\b\)?", re.IGNORECASE
)


def round_in_tag(game: PgnGame) -> int | None:
    tag = _ROUND_TAG.match(game["round"])
    return int(tag["round"]) if tag else None


def tagged_rounds(games: Sequence[PgnGame], players: Sequence[Sequence[str]]) -> list[int] | None:
    """Each game's round. None if one has none, or if it is usual to play twice in a round."""
    labels = [label for game in games if (label := _round_and_part(game))]
    if len(labels) < len(games):
        return None
    pairs = [frozenset(pair) for pair in players]
    pairs_in_round: dict[tuple[int, str], list[frozenset[str]]] = defaultdict(list)
    for (number, _), pair in zip(labels, pairs, strict=True):
        for player in pair:
            pairs_in_round[number, player].append(pair)
    playing_again = [own for own in pairs_in_round.values() if len(own) > 1]
    if playing_again and len(set(labels)) == 1:
        return None
    if playing_again and all(len(set(own)) == 1 for own in playing_again):
        return _rounds_of_matches(labels, pairs)
    # A few who play twice are a slip or namesakes, and are refused as such.
    if 2 * len(playing_again) > len(pairs_in_round):
        return None
    return [number for number, _ in labels]


def _round_and_part(game: PgnGame) -> tuple[int, int] | None:
    if tag := _ROUND_TAG.match(game["round"]):
        return int(tag["round"]), int(tag["part"] or 0)
    in_title = ROUND_IN_TITLE.search(f"{game['round']} {game['event']}")
    return (int(in_title["round"]), 0) if in_title else None


def _rounds_of_matches(
    labels: Sequence[tuple[int, int]], pairs: Sequence[frozenset[str]]
) -> list[int]:
    """Where two players have several games in a round, each of those is a round of its own."""
    played: Counter[tuple[int, frozenset[str]]] = Counter()
    turns = {}
    for index in sorted(range(len(labels)), key=labels.__getitem__):
        number, _ = labels[index]
        played[number, pairs[index]] += 1
        turns[index] = number, played[number, pairs[index]]
    round_of = {turn: number for number, turn in enumerate(sorted(set(turns.values())), 1)}
    return [round_of[turns[index]] for index in range(len(labels))]


# When the games of a PGN file were played.

_MONTH_ONLY = re.compile(r"(?P<year>\d{4})[-./](?P<month>0[1-9]|1[0-2])(?:[-./](?:\?\??|00))?")
_YEAR_ONLY = re.compile(r"\d{4}[-./?0]*")


def day_in(typed: str) -> date | None:
    """The day in a tag, if it can be read. Of 2026.03.??, it is the last in March."""
    if month := _MONTH_ONLY.fullmatch(typed):
        _, last = calendar.monthrange(int(month["year"]), int(month["month"]))
        typed = f"{month['year']}-{month['month']}-{last}"
    try:
        return None if _YEAR_ONLY.fullmatch(typed) else dates.day(typed)
    except InputError:
        return None


def day_of(game: PgnGame) -> date | None:
    return day_in(game["date"]) or day_in(game["utcdate"])


def time_of(game: PgnGame) -> tuple[date, str]:
    """What puts games in order of time. Sites export the newest first. Undated ones come last."""
    if game["utctime"] and (day := day_in(game["utcdate"])):
        return day, game["utctime"]
    return day_of(game) or date.max, ""


def settle_day_first(games: Sequence[PgnGame]) -> None:
    """Spell out each date such as 04/08/2026, if the others show whether the day comes first."""
    typed = {game["date"] for game in games}
    settled = {text: days_meant(text, typed) for text in typed if len(dates.readings(text)) > 1}
    for game in games:
        if len(readings := settled.get(game["date"], [])) == 1:
            game.tags["date"] = str(readings[0])


def note_unclear_days(draft: Draft, games: Sequence[PgnGame]) -> None:
    """Name the first game that has only a month, and the first whose date cannot be read."""
    with_month = [game for game in games if _MONTH_ONLY.fullmatch(game["date"])]
    if with_month and (day := day_of(with_month[0])):
        draft.note(
            Kind.DATES,
            f"a date with no day is taken as the month's last, here {day}.",
            with_month[0].place,
        )
    unread = [
        game
        for game in games
        if game["date"] and not day_of(game) and not _YEAR_ONLY.fullmatch(game["date"])
    ]
    if any(dates.readings(game["date"]) for game in unread):
        draft.made_up.add(MadeUp.GAME_DATES)
    if unread:
        draft.note(
            Kind.DATES,
            f"{cells.shown(unread[0]['date'])} is not a clear date, such as "
            f"2026.03.14. Dates left out: {len(unread)}.",
            unread[0].place,
        )
