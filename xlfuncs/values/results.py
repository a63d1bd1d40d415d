"""Results, from a game's side and from one player's, in all the ways that people write them."""

import re
from fractions import Fraction
from functools import cached_property, lru_cache

from xlfuncs.errors import ImpossibleNumber, InputError
from xlfuncs.rating.rules import Word
from xlfuncs.rating.tables import Exact
from xlfuncs.values import cells, numbers

#: The words for the round that the odd player out has free, besides "bye".
FREE_ROUND = (
    "free",
    "exempt",
    "exe",
    "spielfrei",
    "freilos",
    "descansa",
    "folga",
    "riposo",
    "vrij",
    "libre",
    "frei",
)
#: What stands for nobody in place of an opponent. So does any spelling of a bye.
NOBODY = ("-", "--", "---", "n/a", "no opponent")

_DRAWS = ("draw", "drawn", "remis", "remise", "tablas", "nulle", "empate", "patta", "=")
_FORFEIT_MARKS = ("F", "FF", "forfeit", "default", "def", "w/o", "kampflos")


def _marked_as_forfeit(score: str) -> tuple[str, ...]:
    return tuple(f"{score} {mark}" for mark in _FORFEIT_MARKS)


#: For each result as our workbook spells it, the other spellings.
OTHER_SPELLINGS = {
    "1-0": ("white wins", "white won"),
    "½-½": (*_DRAWS, "=-=", "½"),
    "0-1": ("black wins", "black won"),
    "1F-0F": ("+/-", "+-", "+:-", "1F-0", "1-def", "w/o-def", *_marked_as_forfeit("1-0")),
    "0F-1F": ("-/+", "-+", "-:+", "0F-1", "def-1", "def-w/o", *_marked_as_forfeit("0-1")),
    "0F-0F": ("0-0", "-/-", "-:-", "def-def", "double forfeit", *_marked_as_forfeit("0-0")),
    "bye": FREE_ROUND,
    "full bye": ("full-point bye", "1 bye"),
    "half bye": ("half-point bye", "½ bye", "½ point bye"),
    "zero bye": ("zero-point bye", "0 bye", "absent", "not paired", "unpaired", "no game"),
    "postponed": ("adjourned", "put off"),
    "": ("*", "?", "pending", "tbc", "tba", "tbd"),
}
#: The outcome that a word means from one player's side. A number or a bye will do too.
OWN_RESULTS = (
    dict.fromkeys(("w", "win", "won"), "win")
    | dict.fromkeys(("d", *_DRAWS), "draw")
    | dict.fromkeys(("l", "loss", "lost"), "loss")
    | dict.fromkeys(("+", "1f", "w/o"), "forfeit win")
    | dict.fromkeys(("-", "0f", "def"), "forfeit loss")
)


# The results that a game can have, what each brings the two players, and reading them.


class Colour(Word):
    WHITE = "white"
    BLACK = "black"


class Outcome(Word):
    """What a round brought one player."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
    FORFEIT_WIN = "forfeit win"
    FORFEIT_LOSS = "forfeit loss"
    BYE = "bye"
    FULL_BYE = "full bye"
    HALF_BYE = "half bye"
    ZERO_BYE = "zero bye"
    PENDING = "pending"


#: The outcomes of a game over the board, and what each counts for rating.
SCORES: dict[Outcome, Exact] = {Outcome.WIN: 1, Outcome.DRAW: Fraction(1, 2), Outcome.LOSS: 0}
#: Those scores in percent, so that sums stay whole numbers.
PERCENTS = {outcome: int(100 * score) for outcome, score in SCORES.items()}


def from_percents(total: int) -> Exact:
    """The score that some of PERCENTS add up to."""
    return Fraction(total, 100)


class Result(Word):
    """One row's result, as our workbook spells it."""

    WHITE_WINS = "1-0"
    DRAW = "½-½"
    BLACK_WINS = "0-1"
    WHITE_WINS_BY_FORFEIT = "1F-0F"
    BLACK_WINS_BY_FORFEIT = "0F-1F"
    DOUBLE_FORFEIT = "0F-0F"
    BYE = "bye"
    FULL_BYE = "full bye"
    HALF_BYE = "half bye"
    ZERO_BYE = "zero bye"
    ONLY_WHITE_DRAWS = "½-0"
    ONLY_BLACK_DRAWS = "0-½"
    BOTH_LOSE = "0-0 played"
    #: It is open in the standings, and a draw for pairing (C.04.2).
    POSTPONED = "postponed"
    PENDING = ""

    @cached_property
    def outcomes(self) -> tuple[Outcome, ...]:
        """White's outcome, then Black's if there is a Black."""
        return _OUTCOMES[self]

    @cached_property
    def is_bye(self) -> bool:
        return len(self.outcomes) == 1

    @property
    def mirrored(self) -> "Result":
        """The same result, read from the other side."""
        return self if self.is_open else BY_OUTCOMES[self.outcomes[::-1]]

    @cached_property
    def is_open(self) -> bool:
        """Whether the game is still to be played."""
        return Outcome.PENDING in self.outcomes

    @cached_property
    def is_finished_game(self) -> bool:
        """Whether it was played or forfeited, which marks a round that is under way."""
        return not self.is_bye and not self.is_open


_OUTCOMES: dict[Result, tuple[Outcome, ...]] = {
    Result.WHITE_WINS: (Outcome.WIN, Outcome.LOSS),
    Result.DRAW: (Outcome.DRAW, Outcome.DRAW),
    Result.BLACK_WINS: (Outcome.LOSS, Outcome.WIN),
    Result.WHITE_WINS_BY_FORFEIT: (Outcome.FORFEIT_WIN, Outcome.FORFEIT_LOSS),
    Result.BLACK_WINS_BY_FORFEIT: (Outcome.FORFEIT_LOSS, Outcome.FORFEIT_WIN),
    Result.DOUBLE_FORFEIT: (Outcome.FORFEIT_LOSS, Outcome.FORFEIT_LOSS),
    Result.BYE: (Outcome.BYE,),
    Result.FULL_BYE: (Outcome.FULL_BYE,),
    Result.HALF_BYE: (Outcome.HALF_BYE,),
    Result.ZERO_BYE: (Outcome.ZERO_BYE,),
    Result.ONLY_WHITE_DRAWS: (Outcome.DRAW, Outcome.LOSS),
    Result.ONLY_BLACK_DRAWS: (Outcome.LOSS, Outcome.DRAW),
    Result.BOTH_LOSE: (Outcome.LOSS, Outcome.LOSS),
    Result.POSTPONED: (Outcome.PENDING, Outcome.PENDING),
    Result.PENDING: (Outcome.PENDING, Outcome.PENDING),
}
BY_OUTCOMES = {
    outcomes: result for result, outcomes in _OUTCOMES.items() if result is not Result.POSTPONED
}

_HALF = re.compile(r"(?<!\d)0?[.,]50?(?!\d)|1/2")
_ZERO_DECIMALS = re.compile(r"(?<=\d)[.,]0+(?!\d)")
#: Chess-Results writes a forfeit as "+ - -" or "- - +".
_SPACED_FORFEITS = {"+--": "+-", "--+": "-+"}
#: A cell of dashes is as likely to mean "nothing yet" as a double forfeit.
UNCLEAR = ("--", "---")


def with_plain_scores(typed: str) -> str:
    """The text with each half point as ½, and each whole one without decimals."""
    return _HALF.sub("½", _ZERO_DECIMALS.sub("", typed))


@lru_cache(cells.REPEATED_TEXTS)
def _key(spelling: str) -> str:
    """A spelling with one form of a half and of a dash, and with no spaces or brackets."""
    typed = with_plain_scores(cells.plain(spelling))
    typed = re.sub(r"[ ()]|(?<=[a-z]{2})-(?=[a-z])", "", typed).replace(":", "-")
    return _SPACED_FORFEITS.get(typed, typed)


SPELLINGS = {
    spelling: result
    for result in Result
    for spelling in (result.value, *OTHER_SPELLINGS.get(result.value, ()))
}
_BY_SPELLING = {_key(spelling): result for spelling, result in SPELLINGS.items()}
_EXAMPLES = "1-0, ½-½, 0-1, 1F-0F, 0F-1F or bye"


def result(cell: object) -> Result:
    """The result in a cell of the games table. A blank is a pending game."""
    if isinstance(cell, str) and cell in SPELLINGS:
        return SPELLINGS[cell]
    cells.refuse_error(cell)
    if cells.is_blank(cell):
        return Result.PENDING
    if cells.is_date_or_time(cell):
        raise InputError(
            f"the spreadsheet has turned the result into a date or a time ({cells.shown(cell)}). "
            "Format the column as Text and type it again"
        )
    known = _BY_SPELLING.get(_key(cell)) if isinstance(cell, str) else None
    if known is None or cells.plain(str(cell)) in UNCLEAR:
        raise InputError(f"{cells.shown(cell)} is not a result. Write {_EXAMPLES}")
    return known


_BY_SCORE = {score: outcome for outcome, score in SCORES.items()}


def own_score(cell: object) -> Exact | None:
    """A result from one player's side: 1, ½ or 0, or None for a game that was not played."""
    outcome = own_outcome(cell)
    return None if outcome is None else SCORES.get(outcome)


def own_outcome(cell: object) -> Outcome | None:
    """A result from one player's side, or None for a blank."""
    if isinstance(cell, str) and (outcome := _outcome_in_words(cell)):
        return outcome
    try:
        score = numbers.number(cell)
    except InputError as error:
        is_unknown_word = isinstance(cell, str) and type(error) is InputError
        if not is_unknown_word:
            raise
        raise InputError(
            f"{cells.shown(cell)} is not a result. Write 1, ½ or 0; + or - for a forfeit; or bye"
        ) from None
    if score is None:
        return None
    if score not in _BY_SCORE:
        raise ImpossibleNumber(f"{cells.shown(score)} is not a result, which is 1, ½ or 0")
    return _BY_SCORE[score]


def _outcome_in_words(typed: str) -> Outcome | None:
    bye = bye_in(typed)
    if bye:
        return bye.outcomes[0]
    word = cells.plain(typed)
    return Outcome(OWN_RESULTS[word]) if word in OWN_RESULTS else None


def bye_in(typed: str) -> Result | None:
    """The bye that a text spells, if it spells one."""
    spelled = _BY_SPELLING.get(_key(typed))
    return spelled if spelled and spelled.is_bye else None


def is_nobody(cell: object) -> bool:
    """Whether a cell has, in place of an opponent, a word for a bye or for nobody."""
    return isinstance(cell, str) and _means_nobody(cell)


@lru_cache(cells.REPEATED_TEXTS)
def _means_nobody(typed: str) -> bool:
    return cells.plain(typed) in NOBODY or bye_in(typed) is not None
