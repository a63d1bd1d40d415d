"""The order that a file publishes: which tie-breaks, by which edition, give what it prints.

A heading seldom says how a sum is cut, and TB1 says nothing at all. So the tie-breaks that a column
may be are worked out under each edition of the rules, and held against its values. Whoever is still
level after those keeps the place that the file gives them.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from xlfuncs.figures import ranking
from xlfuncs.figures.cards import cards
from xlfuncs.tiebreaks import codes
from xlfuncs.tiebreaks.codes import Code
from xlfuncs.tiebreaks.definition import Edition, TiedGroup, Values, edition_on
from xlfuncs.tournament import schedule
from xlfuncs.tournament.model import PublishedOrder, Tournament, source_of
from xlfuncs.values.fields import changed


class PrintedColumn(NamedTuple):
    """A tie-break as a file prints it."""

    heading: str
    #: The tie-breaks that it may be, the likeliest first.
    candidates: Sequence[Code]
    values: Values


class Printed(NamedTuple):
    """What a file prints of its order. Each sequence has an item for each player."""

    columns: Sequence[PrintedColumn]
    #: None if the players stand in another order, such as by starting rank.
    places: Sequence[int] | None


def with_order(event: Tournament, printed: Printed) -> Tournament:
    """The event, ranked as its file has it."""
    trial = _best_trial(event, printed.columns)
    unknown = printed.columns[len(trial.codes) :]
    places = printed.places or _places_by(unknown, trial.groups[-1])
    if not printed.columns:
        trial.take_the_usual()
    while trial.codes and not _agrees(trial.groups[0], trial.groups[-1], places):
        trial.codes.pop()
        trial.groups.pop()

    are_places_needed = ranking.split(trial.groups[-1], places) != trial.groups[-1]
    shortfall = ""
    if unknown:
        shortfall = f"FIDE's rules do not give its tie-break {unknown[0].heading}"
    elif len(trial.codes) < len(printed.columns) or are_places_needed:
        shortfall = "it does not show all that decides them"
    by_no = {player.no: place for player, place in zip(event.players, places, strict=True)}
    return _with(event, PublishedOrder(trial.codes, trial.edition, by_no, shortfall))


def _with(event: Tournament, order: PublishedOrder) -> Tournament:
    return changed(event, _source=replace(source_of(event), order=order))


class _Trial:
    """A list of tie-breaks that grows code by code, under one edition."""

    def __init__(self, event: Tournament, edition: Edition) -> None:
        event = _with(event, PublishedOrder((), edition, {}, ""))
        self._system = schedule.system_of(event)
        self._scores = ranking.scores_of(event, cards(event), self._system)
        self._unmet = [need for need, _ in ranking.unmet_needs(event, self._system)]
        self.edition = edition
        self.codes: list[Code] = []
        #: Who is level on points, and then who still is after each code.
        self.groups = [ranking.split([self._scores.players], self._scores.totals)]

    def take_one_for(self, column: PrintedColumn) -> bool:
        """Add the first tie-break that gives this column, if one does."""
        for code in self._usable(column.candidates):
            values = self._values(code)
            if _is_printed_so(code, values, column.values, self.groups[-1]):
                self._add(code, values)
                return True
        return False

    def take_the_usual(self) -> None:
        for code in self._usable(codes.listed(ranking.USUAL_TIEBREAKS[self._system])):
            self._add(code, self._values(code))

    def _usable(self, wanted: Iterable[Code]) -> list[Code]:
        return [
            code for code in wanted if not any(need in code.tiebreak.needs for need in self._unmet)
        ]

    def _values(self, code: Code) -> Values:
        return code.tiebreak.values(self._scores, code.modifiers, self.groups[-1])

    def _add(self, code: Code, values: Values) -> None:
        self.codes.append(code)
        self.groups.append(ranking.split(self.groups[-1], values, lowest_first=code.lowest_first))


def _best_trial(event: Tournament, columns: Sequence[PrintedColumn]) -> _Trial:
    """The one that gives most of the columns, from the left. The date's edition goes first."""
    trials = []
    for edition in dict.fromkeys((edition_on(event.date), *Edition)):
        trials.append(_Trial(event, edition))
        if all(map(trials[-1].take_one_for, columns)):
            break
    return max(trials, key=lambda trial: len(trial.codes))


def _is_printed_so(code: Code, ours: Values, printed: Values, level: Sequence[TiedGroup]) -> bool:
    """Whether these are a column's values. A program may print fewer decimals, and 0 for none."""
    numbers = [value or 0 for value in printed]
    if code.tiebreak.code == "DE":
        # Some print the place in the tied group, and others the points made in it.
        if any(numbers[group[0]] for group in level if len(group) == 1):
            return False
        parted = ranking.split(level, ours, lowest_first=True)
        return any(
            parted == ranking.split(level, numbers, lowest_first=way) for way in (True, False)
        )
    has_one_decimal = all(round(number, 1) == number for number in numbers)
    slack = 0.051 if has_one_decimal else 0.006
    return all(abs((own or 0) - number) < slack for own, number in zip(ours, numbers, strict=True))


def _places_by(columns: Sequence[PrintedColumn], groups: Sequence[TiedGroup]) -> list[int]:
    """Each player's place, once these columns have parted the groups."""
    for column in columns:
        groups = ranking.split(groups, column.values)
    places = {player: place for place, group in enumerate(groups) for player in group}
    return [places[player] for player in sorted(places)]


def _agrees(before: Sequence[TiedGroup], after: Sequence[TiedGroup], places: Sequence[int]) -> bool:
    """Whether those whom the tie-breaks have parted stand in that order in the file too."""
    earlier_group = {player: index for index, group in enumerate(before) for player in group}
    return all(
        max(places[player] for player in upper) < min(places[player] for player in lower)
        for upper, lower in pairwise(after)
        if earlier_group[upper[0]] == earlier_group[lower[0]]
    )
