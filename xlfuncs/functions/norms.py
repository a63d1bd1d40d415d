"""Functions for title norms. They alone count an unrated opponent, as 1400."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, NamedTuple

from xlfuncs.errors import ImpossibleNumber
from xlfuncs.figures.norm_attempt import NormEvent, NormRound, judge
from xlfuncs.functions import lists
from xlfuncs.functions.calling.declaration import Argument, Blank, Shape, declare
from xlfuncs.functions.calling.ranges import Grid, check_lengths
from xlfuncs.rating.norms import titles as norm_titles
from xlfuncs.rating.norms.checks import MOST_ROUNDS, Check, EventType, Requirement
from xlfuncs.rating.norms.titles import UNRATED, Title
from xlfuncs.rating.tables import Exact
from xlfuncs.values import cells, ratings, words
from xlfuncs.values import titles as typed_titles
from xlfuncs.values.results import SCORES, Outcome, own_outcome

#: No field averages more, so a norm that needs it is out of reach.
_STRONGEST = 2800
#: In place of a rating, for an opponent who is written as "bye".
_BYE = 0
_HEADER = ("Check", "Needed", "Found", "Met")
_FIELDS = ("Key", "Need", "LastRound")

_RATINGS = [1950, 2310, 2420, 2380, 2460, 2510, 2400, 2400, 2400]
_EXAMPLE = (
    "IM",
    "ENG",
    _RATINGS,
    ["-", "FM", "IM", "FM", "IM", "GM", "IM", "FM", "WGM"],
    ["ENG", "ENG", "ESP", "FRA", "ENG", "IND", "GER", "ENG", "POL"],
    [1, 1, 0.5, 0.5, 0.5, 0, 1, 0.5, 0.5],
)
_CHECKLIST = [
    list(_HEADER),
    ["Norm", "IM", "rounds 1 to 9", "yes"],
    ["Games", 9, 9, "yes"],
    ["Other federations", 2, 5, "yes"],
    ["Own federation, at most", 5, 4, "yes"],
    ["One federation, at most", 6, 4, "yes"],
    ["Titled opponents", 5, 8, "yes"],
    ["IMs or higher", 3, 4, "yes"],
    ["Average", 2230, 2370, "yes"],
    ["Performance", 2450, 2450, "yes"],
    ["Points, 35% or more", 3.5, 5.5, "yes"],
]


class _TypedEvent(NamedTuple):
    """What TITLENORM's `event_type` says."""

    event_type: EventType = EventType.SWISS
    is_exempt: bool = False


def _opponent(cell: object) -> Exact | None:
    """An opponent's rating as it counts for a norm; _BYE for the word "bye"; None for a blank."""
    if cells.is_blank(cell):
        return None
    if lists.is_bye(cell):
        return _BYE
    return ratings.listed_rating(cell) or UNRATED


def _event_type(cell: object) -> _TypedEvent | None:
    """An event type, which may be followed by the word "exempt"."""
    typed = cells.optional_text(cell)
    if typed is None:
        return None
    typed = typed.casefold()
    event_type = words.one_of(*EventType)(typed.removesuffix("exempt")) or EventType.SWISS
    return _TypedEvent(event_type, is_exempt=typed.endswith("exempt"))


Sought = Annotated[Title, Argument('"GM", "IM", "WGM" or "WIM"', words.one_of(*Title))]
Opponents = Annotated[
    Sequence[Exact | None],
    Argument('The opponents\' ratings. 0, "-" or "unrated" counts as 1400', _opponent, Shape.LIST),
]


@declare(
    "TITLESCORE", ("IM", _RATINGS), 5.5, no_answer="the opponents' average is too low for the title"
)
def title_score(title: Sought, opponents: Opponents) -> float | None:
    """The lowest score for a title performance over all these games.

    It allows for the rating floor, the lowest average and the 35% rule.
    """
    met = [rating for rating in opponents if rating is not None and rating != _BYE]
    if not met:
        return None
    score = norm_titles.title_score(title, norm_titles.average(title, met), len(met))
    return None if score is None else float(score)


@declare("TITLENORM", _EXAMPLE, _CHECKLIST, blank_lists=True)
def title_norm(
    title: Sought,
    federation: Annotated[str, Argument("The player's federation", typed_titles.federation)],
    opponents: Opponents,
    titles: Annotated[
        Sequence[str | None], Argument("The opponents' titles", typed_titles.title, Shape.LIST)
    ],
    federations: Annotated[
        Sequence[str | None],
        Argument("The opponents' federations", typed_titles.federation, Shape.LIST),
    ],
    results: Annotated[
        Sequence[Outcome | None],
        Argument(
            "The results, in the order of the rounds: 1, ½, 0, + or - (forfeit), or bye. A blank "
            "is a game to come",
            own_outcome,
            Shape.LIST,
        ),
    ],
    event_type: Annotated[
        _TypedEvent | None,
        Argument(
            '"swiss" (the default), "round-robin", "double round-robin", "team" or "cup". Add '
            '" exempt" where the federation tests are waived',
            _event_type,
        ),
    ] = None,
    fields: Annotated[
        bool,
        Argument(
            "TRUE for three more columns, for formulas to read: a fixed Key for each row, and the "
            "norm's Need and LastRound",
            words.yes_or_no,
        ),
    ] = False,
) -> Grid:
    """Whether games make a norm: each requirement, with what is needed and what was found.

    Only the arbiter can certify a norm.
    """
    check_lengths(
        opponents=len(opponents),
        titles=len(titles),
        federations=len(federations),
        results=len(results),
    )
    rounds = []
    for number, listed in enumerate(zip(opponents, titles, federations, results, strict=True), 1):
        if any(cell is not None for cell in listed):
            rating, its_title, its_federation, result = listed
            outcome = _kind_of_bye(result) if rating == _BYE else result or Outcome.PENDING
            rounds.append(NormRound(number, outcome, rating, its_title, its_federation))
    if not rounds:
        raise Blank
    if len(rounds) > MOST_ROUNDS:
        raise ImpossibleNumber(f"results: a norm is from one event, of up to {MOST_ROUNDS} rounds")
    event = _event_of(rounds, event_type or _TypedEvent())
    judged = judge(title, federation, rounds, event, unpaired=None, strongest=_STRONGEST)
    needed = f"{title}: {judged.need}" if judged.need else title.value
    norm = Requirement(Check.NORM, "Norm", needed, judged.basis, judged.is_norm)
    lines = [norm, *judged.requirements]
    table: Grid = [list(_HEADER), *map(_as_cells, lines)]
    if not fields:
        return table
    last_round = max((game.round for game in judged.games), default=0)
    further: Grid = [list(_FIELDS), [Check.NORM.value, judged.need, last_round]]
    further += [[line.check.value, None, None] for line in judged.requirements]
    return [row + more for row, more in zip(table, further, strict=True)]


def _kind_of_bye(result: Outcome | None) -> Outcome:
    """What a round was whose opponent is written as "bye", from the result beside it."""
    if result is None or result in (Outcome.WIN, Outcome.FORFEIT_WIN):
        return Outcome.BYE
    return Outcome.ZERO_BYE if result in SCORES else result


def _event_of(rounds: Sequence[NormRound], typed: _TypedEvent) -> NormEvent:
    """The event as one player's rounds show it. Its size matters only where all meet twice."""
    pairings = sum(listed.outcome is not Outcome.BYE for listed in rounds)
    opponents = math.ceil(pairings / 2)
    return NormEvent(typed.event_type, typed.is_exempt, len(rounds), players=opponents + 1)


def _as_cells(requirement: Requirement) -> list[object]:
    """A row of the checklist, with floats for fractions."""
    _, name, needed, found, is_met = requirement
    figures = [float(part) if isinstance(part, Fraction) else part for part in (needed, found)]
    return [name, *figures, "yes" if is_met else "no"]
