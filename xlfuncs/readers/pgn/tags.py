"""The tags of each game in a PGN file. The moves are only stepped over."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from xlfuncs.errors import InputError, Place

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
