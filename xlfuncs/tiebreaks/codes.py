"""Reading a list of tie-breaks, such as `BH/C1,BH,SB` or `BH-C1, SB`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from xlfuncs.errors import InputError
from xlfuncs.tiebreaks import direct, opponents, own
from xlfuncs.tiebreaks.definition import Modifiers, Tiebreak
from xlfuncs.tiebreaks.opponents import BY_RATINGS
from xlfuncs.values import cells

TIEBREAKS = {
    tiebreak.code: tiebreak
    for tiebreak in direct.TIEBREAKS + own.TIEBREAKS + opponents.BY_SCORES + BY_RATINGS
}
#: The list of an event that leaves ties shared.
NONE = "none"
OLD_CODES = {"GE": "REP"}

_BY_CODE = {**TIEBREAKS, own.POINTS.code: own.POINTS}
#: An example of each modifier, by its letter, in the order in which they are spelled.
_EXAMPLES = {"C": "/C1", "M": "/M1", "L": "/L+1", "P": "/P", "F": "/F", "R": "/R", "V": "/V"}
_MODIFIER = re.compile(
    r"""[/-] (
        [CM] -? [1-9]\d?    # a cut or a median, with how many values go
      | L [+-]? \d\d?       # Koya's limit, with the half-points that move it
      | [PFRV]
    )""",
    re.ASCII | re.VERBOSE,
)


@dataclass(frozen=True)
class Code:
    """A tie-break with its modifiers. `text` is its spelling in TRF, and heads its column."""

    text: str
    tiebreak: Tiebreak
    modifiers: Modifiers

    @property
    def lowest_first(self) -> bool:
        if self.modifiers.reverse:
            return not self.tiebreak.lowest_first
        return self.tiebreak.lowest_first

    @property
    def name(self) -> str:
        """The tie-break and its modifiers in words."""
        modifiers = self.modifiers
        parts = [self.tiebreak.name]
        if modifiers.low_cut:
            parts.append(f"without the {modifiers.low_cut} least significant")
        if modifiers.high_cut:
            parts.append(f"and the {modifiers.high_cut} highest")
        if modifiers.limit:
            parts.append(f"with the threshold moved by {modifiers.limit / 2:+g}")
        if modifiers.forfeits_played:
            parts.append("with forfeits as games")
        if modifiers.fore:
            parts.append("with the last round drawn")
        if modifiers.virtual:
            parts.append("with the virtual opponent for unplayed rounds")
        if modifiers.reverse:
            parts.append("in reverse order")
        return ", ".join(parts)


def words(typed: str) -> list[str]:
    """The codes in a typed list, in capitals, without the points if they come first."""
    closed_up = re.sub(r" ?/ ?", "/", cells.plain(typed).upper())
    typed_words = re.findall(r"[^,; ]+", closed_up)
    if typed_words == [NONE.upper()]:
        return []
    if typed_words[:1] == [own.POINTS.code]:
        return [word for word in typed_words if word != own.POINTS.code]
    return typed_words


def listed(typed: str) -> list[Code]:
    """The tie-breaks in a typed list."""
    return [code(word) for word in words(typed)]


def spelled(codes: list[Code]) -> str:
    """A list of tie-breaks as TRF spells it."""
    return ",".join(code.text for code in codes) or NONE


class TiebreakList(str):
    """A list of tie-breaks. To a script it is their one spelling, such as "BH/C1,SB"."""

    codes: list[Code]

    def __new__(cls, typed: str) -> "TiebreakList":
        codes = listed(typed)
        tiebreaks = super().__new__(cls, spelled(codes))
        tiebreaks.codes = codes
        return tiebreaks

    def __reduce__(self) -> tuple[type["TiebreakList"], tuple[str]]:
        return TiebreakList, (str(self),)


def before_points(codes: Iterable[Code]) -> list[Code]:
    """The tie-breaks that a list puts before the points. Without PTS in it, there are none."""
    earlier: list[Code] = []
    for code in codes:
        if code.tiebreak is own.POINTS:
            return earlier
        earlier.append(code)
    return []


def code(word: str) -> Code:
    """The tie-break that one word in capitals names, such as `BH/C1`."""
    name = re.split("[/-]", word)[0]
    tiebreak = _BY_CODE.get(OLD_CODES.get(name, name))
    if tiebreak is None:
        raise InputError(f"{cells.shown(word)} is not a tie-break. Use: {', '.join(TIEBREAKS)}")
    return with_modifiers(tiebreak, word, word.removeprefix(name))


def with_modifiers(tiebreak: Tiebreak, word: str, ending: str) -> Code:
    """The tie-break with the modifiers in the ending of a word, such as `/C1`."""
    numbers = _modifier_numbers(ending, tiebreak)
    if numbers is None:
        takes = ", ".join(_EXAMPLES[letter] for letter in tiebreak.takes) or "no modifier"
        raise InputError(f"{cells.shown(word)} is not a tie-break: {tiebreak.code} takes {takes}")
    modifiers = Modifiers(
        low_cut=numbers.get("C") or numbers.get("M", 0),
        high_cut=numbers.get("M", 0),
        limit=numbers.get("L", 0),
        forfeits_played="P" in numbers,
        fore="F" in numbers,
        reverse="R" in numbers,
        virtual="V" in numbers,
    )
    endings = [_ending(letter, numbers[letter]) for letter in _EXAMPLES if letter in numbers]
    return Code(tiebreak.code + "".join(endings), tiebreak, modifiers)


def _modifier_numbers(typed: str, tiebreak: Tiebreak) -> dict[str, int] | None:
    """The number of each modifier by its letter, or None if the tie-break cannot take them."""
    if _MODIFIER.sub("", typed):
        return None
    numbers: dict[str, int] = {}
    for modifier in _MODIFIER.findall(typed):
        letter, number = modifier[0], int(modifier[1:] or 0)
        if letter in numbers or letter not in tiebreak.takes:
            return None
        # In C-1 the dash is only a hyphen.
        numbers[letter] = number if letter == "L" else abs(number)
    return None if "C" in numbers and "M" in numbers else numbers


def _ending(letter: str, number: int) -> str:
    if letter == "L":
        return f"/L{number:+}"
    return f"/{letter}{number}" if number else f"/{letter}"
