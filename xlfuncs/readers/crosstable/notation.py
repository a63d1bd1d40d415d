"""What stands in a crosstable's cells."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from xlfuncs.errors import InputError
from xlfuncs.parser.player_lines import LineRound
from xlfuncs.values import cells, results
from xlfuncs.values.results import OWN_RESULTS, Colour, Outcome


@dataclass(frozen=True)
class Form:
    """One way of writing a game, as `squeezed` leaves it: a pattern for each part, in order."""

    pattern: re.Pattern[str]
    #: Whether + and - are results over the board, and not forfeits. None leaves it to the table.
    plus_is_played: bool | None


def _form(*, plus_is_played: bool | None, **parts: str) -> Form:
    named = (f"(?P<{name}>{pattern})" for name, pattern in parts.items())
    return Form(re.compile("".join(named)), plus_is_played)


_NO = r"\d{1,5}"
#: How programs write a game. Where a table fits two forms equally, it has the first.
_FORMS = (
    # Chess-Results, Swiss-Manager and Swiss-Chess: 12w1. PairTwo: 12W +
    _form(
        opponent=_NO, colour="[wbsnpz]", sign=r"[0-3½+\-*?]?|[01+\-](?:k|ff?)", plus_is_played=None
    ),
    # Swiss Perfect: 12:W
    _form(opponent=r"\d{0,5}", colon=":", sign=r"[wdl½+\-]?", colour="", plus_is_played=False),
    # US Chess: W12, with the colour under it
    _form(sign="[wdlxf?]", opponent=r"[1-9]\d{0,4}", colour="[wb]?", plus_is_played=False),
    # Vega: +W12, and +F12 for a forfeit
    _form(sign=r"[0-3½+\-*?]", colour="[wbsnf]", opponent=_NO, plus_is_played=True),
    # The French federation: + 12B, and > 12B for a forfeit
    _form(sign=r"[½+\-<>]", opponent=r"[1-9]\d{0,4}", colour="[wbn]?", plus_is_played=True),
)
#: The signs of results but for 1, 2 and 3, whose meaning depends on the scoring.
_SIGNS = (
    {word: Outcome(outcome) for word, outcome in OWN_RESULTS.items()}
    | {"½": Outcome.DRAW, "0": Outcome.LOSS}
    | dict.fromkeys(("x", ">", "1k", "1ff", "+k", "+f", "+ff"), Outcome.FORFEIT_WIN)
    | dict.fromkeys(("f", "<", "0k", "0ff", "-k", "-f", "-ff"), Outcome.FORFEIT_LOSS)
    | dict.fromkeys(("", "*", "?", "."), Outcome.PENDING)
)
_PLAYED = {"+": Outcome.WIN, "-": Outcome.LOSS}
_FORFEITED = {Outcome.WIN: Outcome.FORFEIT_WIN, Outcome.LOSS: Outcome.FORFEIT_LOSS}
#: What a result means where the opponent is written as 0.
_WITHOUT_OPPONENT = {
    Outcome.WIN: Outcome.FULL_BYE,
    Outcome.FORFEIT_WIN: Outcome.FULL_BYE,
    Outcome.DRAW: Outcome.HALF_BYE,
    Outcome.LOSS: Outcome.ZERO_BYE,
    Outcome.FORFEIT_LOSS: Outcome.ZERO_BYE,
}
#: What a score means that stands alone. A whole point is mostly the odd player's.
_ALONE = {Outcome.WIN: Outcome.BYE, Outcome.DRAW: Outcome.HALF_BYE, Outcome.LOSS: Outcome.ZERO_BYE}
#: Programs' signs for byes. The words for them are those of a list of games.
_BYES = (
    dict.fromkeys(("b", "bye1", "b1", "bye+", "b+", "+bye", "pab", "+pab"), Outcome.BYE)
    | dict.fromkeys(("+", "x", ">", "fpb", "+fpb"), Outcome.FULL_BYE)
    | dict.fromkeys(("h", "bye½", "b½", "hpb", "½hpb"), Outcome.HALF_BYE)
    | dict.fromkeys(("u", "f", "z", "<", "bye0", "-bye", "zpb", "abs"), Outcome.ZERO_BYE)
)
#: After an opponent and a colour, PairTwo tells a forfeit's winner from its loser by letter case.
_FORFEIT_LETTERS = {"F": "+f", "f": "-f"}
_OPPONENT_AND_COLOUR = re.compile(r"\d{1,5}[WBZN]")
#: Chess-Results writes a bye as -1, and US Chess as H0 or H---.
_AROUND_A_BYE = re.compile(r"^-+|(?<=[a-z])[-0]+$")
_MATCH_SCORE = re.compile(r"\d{1,5}[wbsnp](?:[1-9]\d?½|[4-9])|\d½?:\d½?")
_DIAGONAL = re.compile(r"[*x×#■.·/\\-]*")
_GRID_SIGN = re.compile(r"[01][kf]|[0-3½+\-*.wdl]")
_GRID_CELL = re.compile(r"(?:[01][kf]|[0-3½+\-*.])*|[wdl½+\-*.]*")


def squeezed(parts: Iterable[object]) -> str:
    """A result that may lie in several cells: lower case, one form of a half, and no spaces."""
    words = []
    for cell in parts:
        if cells.is_date_or_time(cell):
            raise InputError(
                f"the spreadsheet has made a date or a time of the result ({cells.shown(cell)}). "
                "Format the cells as Text, and paste the table again"
            )
        words += (cells.text(cell) or "").split()
    if (
        len(words) > 1
        and words[-1] in _FORFEIT_LETTERS
        and _OPPONENT_AND_COLOUR.fullmatch("".join(words[:-1]))
    ):
        words[-1] = _FORFEIT_LETTERS[words[-1]]
    return "".join(results.with_plain_scores(cells.plain(word)) for word in words).replace("=", "½")


def is_game(typed: str) -> bool:
    """Whether a cell names an opponent. But -1 is more often a bye, and ½1 two results."""
    return any(form.pattern.fullmatch(typed) for form in _FORMS) and not is_grid_cell(typed)


def is_bye(typed: str) -> bool:
    return _bye_in(typed) is not None


def is_grid_cell(typed: str) -> bool:
    return bool(_GRID_CELL.fullmatch(typed)) or is_diagonal(typed)


def is_diagonal(typed: str) -> bool:
    return bool(_DIAGONAL.fullmatch(typed))


def is_match_score(typed: str) -> bool:
    return bool(_MATCH_SCORE.fullmatch(typed))


def grid_signs(typed: str) -> list[str]:
    """The signs of one player's results against another, in order."""
    if typed in OWN_RESULTS:
        return [typed]
    if not _GRID_CELL.fullmatch(typed) or re.search(r"\d\.\d", typed):
        raise InputError(f'"{typed}" is not a result. Write 1, ½, 0, + or -, once for each game')
    return _GRID_SIGN.findall(typed)


@dataclass(frozen=True)
class Notation:
    """What can be told only from all of a table's cells."""

    #: The form that most of its games have.
    form: Form
    #: White's letter: b is black in English, but blancas, blancs or brancas beside n or p.
    white: str
    #: What a win is written as. Where that is 2 or 3, a 1 is a draw.
    win: int
    plus_is_played: bool

    @classmethod
    def of_rounds(cls, typed: Sequence[str]) -> "Notation":
        telling = [cell for cell in typed if is_game(cell)]

        def cells_that_fit(form: Form) -> int:
            return sum(1 for cell in telling if form.pattern.fullmatch(cell))

        form = max(_FORMS, key=cells_that_fit)
        games = [game for cell in typed if (game := form.pattern.fullmatch(cell))]
        letters = [game["colour"] for game in games]
        signs = [game["sign"] for game in games]
        is_romance = letters.count("n") + letters.count("p") > letters.count("w")
        is_played = _plus_is_played(signs) if form.plus_is_played is None else form.plus_is_played
        return cls(form, "b" if is_romance else "w", _win(signs), is_played)

    @classmethod
    def of_grid(cls, signs: Sequence[str]) -> "Notation":
        return cls(_FORMS[0], "w", _win(signs), _plus_is_played(signs))

    def fits(self, typed: str) -> bool:
        return bool(self.form.pattern.fullmatch(typed))

    def line_round(self, typed: str) -> LineRound | None:
        """One round of one player; None if there is nothing in it."""
        game = self._game_in(typed)
        if game is None:
            return self._bye(typed)
        sign, letter = game["sign"], game["colour"]
        outcome, opponent = self.outcome(sign), int(game["opponent"] or 0)
        if not opponent:
            return None if outcome is Outcome.PENDING else LineRound(_WITHOUT_OPPONENT[outcome])
        # In place of a forfeit's colour Vega has F, or in old versions N.
        if letter == "f" or (letter == "n" and self.white == "w" and self.plus_is_played):
            is_rated = outcome is not Outcome.DRAW
            return LineRound(_FORFEITED.get(outcome, outcome), opponent, None, sign, is_rated)
        return LineRound(outcome, opponent, self._colour(letter), sign)

    def outcome(self, sign: str) -> Outcome:
        if self.plus_is_played and sign in _PLAYED:
            return _PLAYED[sign]
        if sign in _SIGNS:
            return _SIGNS[sign]
        if int(sign) not in (1, self.win):
            raise InputError(f"{sign} is not a result where a win is written {self.win}")
        return Outcome.WIN if int(sign) == self.win else Outcome.DRAW

    def _game_in(self, typed: str) -> re.Match[str] | None:
        """The cell in the table's own form, or else in any that leaves no doubt."""
        others = _FORMS if is_game(typed) and not re.fullmatch(r"-\d+", typed) else ()
        games = (form.pattern.fullmatch(typed) for form in (self.form, *others))
        return next(filter(None, games), None)

    def _colour(self, letter: str) -> Colour | None:
        if not letter:
            return None
        return Colour.WHITE if letter == self.white else Colour.BLACK

    def _bye(self, typed: str) -> LineRound | None:
        word = _AROUND_A_BYE.sub("", typed)
        if not word:
            return None
        if re.fullmatch("[0-3½]", word):
            return LineRound(_ALONE[self.outcome(word)])
        if bye := _bye_in(typed):
            return LineRound(bye)
        raise InputError(f'"{typed}" is not an opponent and a result, such as 12w1, nor a bye')


def _bye_in(typed: str) -> Outcome | None:
    for word in (typed, _AROUND_A_BYE.sub("", typed)):
        if word in _BYES:
            return _BYES[word]
        if bye := results.bye_in(word):
            return bye.outcomes[0]
    return None


def _plus_is_played(signs: Sequence[str]) -> bool:
    """Whether + and - are how a table writes wins: it has several, and no other way to."""
    has_scores = not set(signs).isdisjoint(("0", "1", "2", "3", "w", "l"))
    return not has_scores and signs.count("+") > max(1, signs.count("") // 2)


def _win(signs: Sequence[str]) -> int:
    """What a win is written as. A 2 or a 3 must be about as common as losses: one is a slip."""
    commoner = max("23", key=signs.count)
    is_common = 2 * signs.count(commoner) > signs.count("0")
    return int(commoner) if is_common and "½" not in signs else 1
