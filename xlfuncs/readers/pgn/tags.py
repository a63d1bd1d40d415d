"""The tags of each game in a PGN file. The moves are only stepped over."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from xlfuncs.errors import InputError

#: A quotation mark in a value should be escaped, but often is not.
_TAG = re.compile(r'\s*\[\s*(\w+)\s*"(.*?)(?<![^\\]\\)"\s*\]')
_TELLING_TAG = re.compile(
    r'\s*(?:\[[^\]]*\]\s*)*\[\s*(?:Event|White|Black|Result)\s*"', re.IGNORECASE
)
_COMMENT = re.compile(r"\{[^}]*\}|;.*|(\{.*)")


@dataclass
class Score:
    """One game."""

    place: str
    #: By name, in lower case. Unknown values, such as "?", are left out.
    tags: dict[str, str] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)

    def __getitem__(self, tag: str) -> str:
        return self.tags.get(tag, "")


def recognises(lines: Sequence[str]) -> bool:
    return any(map(_TELLING_TAG.match, lines[:200]))


def scores(lines: Sequence[str], name: str) -> Iterator[Score]:
    game, seen, in_comment = None, set[str](), False
    for number, line in enumerate(lines, 1):
        # A comment that is never closed must not swallow the games after it.
        if in_comment and not _TELLING_TAG.match(line):
            _, closing, line = line.partition("}")
            in_comment = not closing
        at = 0
        while tag := _TAG.match(line, at):
            at, key, in_comment = tag.end(), tag[1].lower(), False
            if game is None or game.moves or key in seen:
                if game:
                    yield game
                game, seen = Score(f"{name}, line {number}"), set()
            seen.add(key)
            if value := re.sub(r'\\(["\\])', r"\1", tag[2]).strip():
                game.tags |= {key: value} if value.strip("?.-") or key == "result" else {}
        rest = line[at:].strip()
        if _TELLING_TAG.match(rest):
            raise InputError(
                f"{name}, line {number}: this tag is not closed. Is the file cut short?"
            )
        if game and rest and not rest.startswith(("%", "[")):
            in_comment = any(_COMMENT.findall(rest))
            game.moves += _COMMENT.sub(" ", rest).split()
    if game:
        yield game
