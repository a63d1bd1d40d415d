"""The core's words and what they mean, as fixed tables: so the sheet and the core read alike."""

from collections.abc import Mapping, Sequence

from xlfuncs.errors import InputError
from xlfuncs.figures.crosstable import BYE_MARKS, SIGNS
from xlfuncs.parser.event_tables import game_of
from xlfuncs.rating.tables import BAND_STARTS, DP
from xlfuncs.tiebreaks.definition import ScoredRound
from xlfuncs.tournament.settings import WORTH
from xlfuncs.values.results import NOBODY, OWN_RESULTS, PERCENTS, SPELLINGS, Outcome, Result
from xlfuncs.workbook.formulas.entries import name_key, result_key
from xlfuncs.workbook.formulas.notation import Formula, HiddenTable

Row = Mapping[str, str | float]

#: The row of each outcome in the table `outcomes`. None is a side with nobody on it.
OUTCOME_ROW = {outcome: row for row, outcome in enumerate([None, *Outcome], 1)}
RESULT_ROW = {result: row for row, result in enumerate(Result, 1)}
_BYES = {spelling: result for spelling, result in SPELLINGS.items() if result.is_bye}
#: What may stand in place of an opponent.
NOBODY_WORDS = [*NOBODY, *_BYES, "(bye)"]
_POINT_SETTINGS = list(dict.fromkeys(WORTH.values()))


def fixed(
    name: str, meaning: str, rows: Sequence[Row], formulas: Sequence[Formula] = ()
) -> HiddenTable:
    """A table of these rows."""
    data = {column: [row[column] for row in rows] for column in rows[0]}
    return HiddenTable(name, meaning, formulas, len(rows), data)


def own_words() -> dict[str, Outcome]:
    """What each word for one player's result means, by its `result_key`."""
    meanings = {spelling: result.outcomes[0] for spelling, result in _BYES.items()}
    meanings |= {word: Outcome(outcome) for word, outcome in OWN_RESULTS.items()}
    return {
        result_key(variant): outcome
        for spelling, outcome in meanings.items()
        for variant in _variants(spelling)
    }


def _variants(spelling: str) -> list[str]:
    """A hyphen between words may be left out."""
    is_words = spelling.replace("-", "").replace(" ", "").isalpha()
    return [spelling, spelling.replace("-", "")] if is_words else [spelling]


def _outcome(outcome: Outcome | None) -> Row:
    if outcome is None:
        return {**_outcome(Outcome.PENDING), "name": "nothing"}
    return {
        "name": outcome.value,
        "is_settled": int(outcome is not Outcome.PENDING),
        "is_played": int(outcome in PERCENTS),
        "is_voluntary": int(ScoredRound(outcome).is_voluntarily_unplayed),
        "score": PERCENTS.get(outcome, 0) / 100,
        "setting": _POINT_SETTINGS.index(WORTH[outcome]) + 1 if outcome in WORTH else 0,
        # An empty cell would read as 0.
        "mark": (SIGNS | BYE_MARKS)[outcome] or " ",
    }


def _meaning(white: str, black: str | None, result: Result, seated: Sequence[str]) -> Row:
    """What the core makes of this row of Games. `seated` are the sides that have a player."""
    try:
        read = game_of({"round": 1, "white": white, "black": black, "result": result}).result
    except InputError:
        return _NO_MEANING
    outcomes = dict(zip(seated, read.outcomes, strict=True))
    return {
        "white": OUTCOME_ROW[outcomes.get("white")],
        "black": OUTCOME_ROW[outcomes.get("black")],
        "is_known": 1,
        "is_finished": int(read.is_finished_game),
        "is_pending": int(read.is_open),
        "is_bye": int(read.is_bye),
        "shown": read.value or " ",
    }


_NO_MEANING: Row = {
    **dict.fromkeys(("white", "black"), OUTCOME_ROW[None]),
    **dict.fromkeys(("is_known", "is_finished", "is_pending", "is_bye"), 0),
    "shown": " ",
}


def _meanings() -> list[Row]:
    """A row for no game, and then every result for each of the kinds that `games.kind` counts."""
    kinds: list[tuple[str, str | None, Sequence[str]]] = [
        ("Ada", "Ben", ["white", "black"]),
        ("Ada", None, ["white"]),
        *(("Ada", word, ["white"]) for word in NOBODY_WORDS),
        *((word, "Ben", ["black"]) for word in NOBODY_WORDS),
    ]
    rows = [
        _meaning(white, black, result, seated)
        for white, black, seated in kinds
        for result in Result
    ]
    return [_NO_MEANING, *rows]


def tables() -> list[HiddenTable]:
    results = {
        result_key(variant): RESULT_ROW[result]
        for spelling, result in SPELLINGS.items()
        for variant in _variants(spelling)
    }
    settings = ", ".join(f"N([event.{name}])" for name in _POINT_SETTINGS)
    points = Formula(
        "points", "What it earns, in hundredths.", f"CHOOSE([setting]+1, 0, {settings})"
    )
    return [
        _outcomes(points),
        fixed("meanings", "What a row of Games gives each side.", _meanings()),
        fixed(
            "spellings",
            "The ways to write a game's result.",
            [{"key": key, "result": row} for key, row in results.items()],
        ),
        *_SHARED,
    ]


def own_tables() -> list[HiddenTable]:
    """Those of my-rating.xlsx."""
    words: list[Row] = [
        {"key": key, "outcome": OUTCOME_ROW[outcome]} for key, outcome in own_words().items()
    ]
    return [
        _outcomes(),
        fixed("own_words", "The words for one player's result.", words),
        fixed("scores", "The list for that.", [{"choice": entry} for entry in _OWN_RESULTS]),
        *_SHARED,
    ]


def _outcomes(*formulas: Formula) -> HiddenTable:
    rows = [_outcome(outcome) for outcome in OUTCOME_ROW]
    return fixed("outcomes", "What a round can bring one player.", rows, formulas)


_SHARED = (
    fixed(
        "nobody",
        "What people write in place of an opponent.",
        [{"key": name_key(word)} for word in NOBODY_WORDS],
    ),
    fixed("bands", "FIDE's table 8.1.2.", [{"gap_from": gap} for gap in BAND_STARTS]),
    # The last column, by which the status knows that none is lost.
    fixed("fide", "FIDE's table 8.1.1.", [{"dp": dp} for dp in DP]),
)


# The drop-down lists. Calc asks about any entry that is not in one, so each has all the usual.

RESULTS = [
    *(result.value for result in Result if result.value),
    *("1/2-1/2", "0.5-0.5", "0,5-0,5", "draw", "1:0", "0:1", "+/-", "-/+", "0-0"),
]
_OWN_RESULTS: list[str | float] = [1, "½", 0, 0.5, "+", "-", "bye", "W", "D", "L"]

RESULT_CHOICES = fixed("results", "The list for a result.", [{"choice": text} for text in RESULTS])


def choice_tables(players: int) -> list[HiddenTable]:
    choice = Formula("choice", "A name, and further down a number or the word for nobody.", f"""
        IF([i]<={players}, INDEX([players.name],[i]),
        IF([i]<={2 * players}, INDEX([players.no],[i]-{players}),
        "bye"))""")  # fmt: skip
    return [
        HiddenTable("names", "The list for White and Black.", [choice], 2 * players + 1),
        RESULT_CHOICES,
    ]
