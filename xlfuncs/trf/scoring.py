"""How a TRF file scores its event: records 162 and 299, XXS, and bbpPairings' lines."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from xlfuncs.errors import InputError, located
from xlfuncs.parser.player_lines import LineRound, PlayerLine, PlayerLines
from xlfuncs.tournament.model import Tournament
from xlfuncs.tournament.settings import MAX_POINTS, Settings, scoring
from xlfuncs.trf.records import TrfRecord, TrfRecords
from xlfuncs.values import numbers
from xlfuncs.values.results import Colour, Outcome

#: Points are kept under JaVaFo's keys, which are the finest: for White, and for Black.
_KEYS_OF_OUTCOME = {
    Outcome.WIN: ("WW", "BW"),
    Outcome.DRAW: ("WD", "BD"),
    Outcome.LOSS: ("WL", "BL"),
    Outcome.FORFEIT_WIN: ("FW", "FW"),
    Outcome.FORFEIT_LOSS: ("FL", "FL"),
    Outcome.BYE: ("PAB", "PAB"),
    Outcome.FULL_BYE: ("FPB", "FPB"),
    Outcome.HALF_BYE: ("HPB", "HPB"),
    Outcome.ZERO_BYE: ("ZPB", "ZPB"),
}
_UNKNOWN_RESULT = "X"
_WINS = ("WW", "BW", "FW", "FPB")
_DRAWS = ("WD", "BD", "HPB")
_LOSSES = ("WL", "BL")
_ABSENCES = ("ZPB", "FL")
_OF_RECORD_162 = {
    "W": _WINS,
    "D": _DRAWS,
    "L": _LOSSES,
    "A": _ABSENCES,
    "Z": _ABSENCES,
    "P": ("PAB",),
    "X": (_UNKNOWN_RESULT,),
}
_OF_BBP_PAIRINGS = {
    "BBW": _WINS,
    "BBD": _DRAWS,
    "BBL": _LOSSES,
    "BBZ": ("ZPB",),
    "BBF": ("FL",),
    "BBU": ("PAB",),
}
_OF_JAVAFO = {key: (key,) for keys in _KEYS_OF_OUTCOME.values() for key in keys}
#: The keys that each word in a file sets.
_KEYS_SET_BY: dict[str, tuple[str, ...]] = {**_OF_JAVAFO, **_OF_RECORD_162, **_OF_BBP_PAIRINGS}
_KEY_OF_SETTING = {"win": "WW", "draw": "WD", "loss": "WL", "bye": "PAB"}
_OUTCOMES_OF_RECORD_299 = {
    "W": Outcome.WIN,
    "D": Outcome.DRAW,
    "L": Outcome.LOSS,
    "+": Outcome.FORFEIT_WIN,
    "-": Outcome.FORFEIT_LOSS,
    "U": Outcome.BYE,
    "P": Outcome.BYE,
    "F": Outcome.FULL_BYE,
    "H": Outcome.HALF_BYE,
    "Z": Outcome.ZERO_BYE,
}


@dataclass(frozen=True)
class _Irregular:
    """Record 299: a new value for one kind of result, or else a bonus or penalty."""

    revalues: Outcome | None
    points: int
    #: None is every round, and no players are all of them.
    round: int | None
    players: frozenset[int | None]

    def holds_for(self, line: PlayerLine) -> bool:
        return not self.players or line.player.no in self.players


@dataclass(frozen=True)
class StatedScoring:
    """What a file says that its results are worth, in hundredths."""

    by_key: Mapping[str, int]
    irregular: tuple[_Irregular, ...]

    def settings(self) -> dict[str, object]:
        """As much of it as our settings can say."""
        return {
            name: self.by_key[key] / 100
            for name, key in _KEY_OF_SETTING.items()
            if key in self.by_key
        }

    @cached_property
    def by_settings(self) -> dict[Outcome, int]:
        """What each outcome earns by those settings."""
        return scoring(Settings(**self.settings()))

    def unknown_result(self) -> int:
        return self.by_key.get(_UNKNOWN_RESULT, self.by_settings[Outcome.DRAW])

    def beyond_settings(self, line: PlayerLine, last: int) -> int:
        """The points of a line up to round `last` that our settings cannot say."""
        if not self.by_key and not self.irregular:
            return 0
        bonuses = (rule for rule in self.irregular if rule.revalues is None)
        extra = sum(rule.points for rule in bonuses if rule.holds_for(line))
        for number in range(1, last + 1):
            own = line.rounds.get(number, LineRound(Outcome.ZERO_BYE))
            extra += self._worth(line, number, own) - self.by_settings[own.outcome]
        return extra

    def _worth(self, line: PlayerLine, number: int, own: LineRound) -> int:
        for rule in reversed(self.irregular):
            if (
                rule.revalues is own.outcome
                and rule.holds_for(line)
                and rule.round in (None, number)
            ):
                return rule.points
        usual = self.by_settings[own.outcome]
        if own.outcome not in _KEYS_OF_OUTCOME:
            return usual
        for_white, for_black = _KEYS_OF_OUTCOME[own.outcome]
        return self.by_key.get(for_black if own.colour is Colour.BLACK else for_white, usual)


def stated_scoring(records: TrfRecords, lines: PlayerLines) -> StatedScoring:
    # With XXS, the bye is worth one point unless it is set, whatever a win is worth.
    by_key = {"PAB": 100} if records.all("XXS") else {}
    for code in ("XXS", *_OF_BBP_PAIRINGS, "162"):
        for record in records.all(code):
            # In bbpPairings' lines, the code itself is the word.
            typed = record.text if code in _OF_BBP_PAIRINGS else record.data
            with located(record.place):
                for word, points in _words_and_points(typed):
                    by_key |= dict.fromkeys(_KEYS_SET_BY[word], points)
    return StatedScoring(by_key, tuple(_irregular(record, lines) for record in records.all("299")))


def _words_and_points(typed: str) -> Iterator[tuple[str, int]]:
    parts = iter(re.findall(r"[A-Z]+|[^A-Z\s=]+", typed.upper()))
    for word in parts:
        if word not in _KEYS_SET_BY:
            raise _not_a_kind_of_result(word)
        yield word, _points(next(parts, ""), lowest=0)


def _points(typed: str, lowest: int) -> int:
    points = numbers.points(lowest, MAX_POINTS)(typed)
    if points is None:
        raise InputError("a number of points is missing")
    return numbers.hundredths(points)


def _irregular(record: TrfRecord, lines: PlayerLines) -> _Irregular:
    with located(record.place):
        letter = record.columns(5, 5).upper()
        if letter and letter not in _OUTCOMES_OF_RECORD_299:
            raise _not_a_kind_of_result(letter)
        return _Irregular(
            revalues=_OUTCOMES_OF_RECORD_299.get(letter),
            points=_points(record.columns(13, 18), lowest=-MAX_POINTS),
            round=next(iter(record.numbers(20, 22)), None),
            players=frozenset(line.player.no for line in record.lines_named(24, lines)),
        )


def _not_a_kind_of_result(word: str) -> InputError:
    return InputError(f'"{word}" is not a kind of result that points can be set for')


# Writing.

_LETTERS_OF_SCORING = {Outcome.WIN: "W", Outcome.DRAW: "D", Outcome.LOSS: "L", Outcome.BYE: "P"}
_POINTS_WIDTH = 4


def scoring_lines(event: Tournament, extra_points: Mapping[int, int]) -> Iterator[str]:
    """Record 162 if the scoring is not the usual one, and a 299 for each player's extra points.

    Those are in hundredths, by starting rank.
    """
    worth = scoring(event)
    if worth != scoring(Tournament()):
        values = (
            letter + points_text(worth[outcome]) for outcome, letter in _LETTERS_OF_SCORING.items()
        )
        yield f"162  {'    '.join(values)}"
    for number, points in extra_points.items():
        if points:
            yield f"299          {points_text(points)}  000 {number:4}"


def points_text(points_in_hundredths: int) -> str:
    """Points in the four columns that TRF has for them."""
    points = points_in_hundredths / 100
    for text in (f"{points:.1f}", f"{points:.2f}", f"{points:.0f}"):
        if len(text) <= _POINTS_WIDTH and float(text) == points:
            return text.rjust(_POINTS_WIDTH)
    raise InputError(
        f"{points:g} points do not fit in the four characters that FIDE's file format has for "
        "them. Check Win, Draw, Loss, Bye and the players' Extra points"
    )
