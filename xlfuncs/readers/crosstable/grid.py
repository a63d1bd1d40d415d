"""A grid, whose columns are the opponents. It has no rounds or colours, so those are made up."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from xlfuncs.errors import InputError, Kind, advice, located, option
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.player_lines import LineRound
from xlfuncs.readers.crosstable.entrants import (
    CUT_SHORT,
    Rounds,
    own_numbers,
    possible_numberings,
    stated_total,
    take_scoring,
)
from xlfuncs.readers.crosstable.finding import Crosstable
from xlfuncs.readers.crosstable.notation import Notation, grid_signs, is_diagonal
from xlfuncs.tournament.model import MadeUp
from xlfuncs.tournament.schedule import rounds_per_cycle
from xlfuncs.tournament.settings import Settings, System, scoring
from xlfuncs.values import numbers
from xlfuncs.values.results import Colour, Outcome

#: How often a game may be left over. A real Swiss needs far fewer tries.
_MOST_TRIES = 5000


def round_robin_round(one: int, other: int, rounds: int) -> int:
    """Any schedule will do. In an even field, the last player meets the one who would be free."""
    low, high = sorted((one, other))
    return (low + (low if high == rounds else high)) % rounds + 1


def swiss_schedule(pairs: Sequence[tuple[int, int]], rounds: int) -> dict[int, dict[int, int]]:
    """Each player's opponent in each round.

    The games must fit into as many rounds as the Swiss had, since its tie-breaks count every round
    that a player missed. So a game whose players have no free round in common takes one that is
    free for the first. The game that the second had in it moves to the second's free round, and so
    on along the chain of games in those two rounds. A game that is left over then waits for its
    turn again. If that never ends, the games are no Swiss of so many rounds, and get one more.
    """
    chance = random.Random(0)
    opponents: dict[int, dict[int, int]] = defaultdict(dict)
    waiting = list(pairs)
    tries = 0
    while waiting:
        one, other = chance.sample(waiting.pop(), 2)
        free, free_for_other = (
            [number for number in range(1, rounds + 1) if number not in opponents[player]]
            for player in (one, other)
        )
        number = chance.choice([number for number in free if number in free_for_other] or free)
        if number in opponents[other]:
            _swap_along_chain(opponents, other, number, chance.choice(free_for_other))
        if number in opponents[one]:
            ousted = opponents[one].pop(number)
            del opponents[ousted][number]
            waiting.append((one, ousted))
            tries += 1
            if tries % _MOST_TRIES == 0:
                rounds += 1
        opponents[one][number] = other
        opponents[other][number] = one
    return opponents


def _swap_along_chain(
    opponents: dict[int, dict[int, int]], player: int, taken: int, free: int
) -> None:
    """Exchange two rounds for a player, and for all who are linked to them by games in those."""
    chain = [player]
    number = taken
    while number in opponents[chain[-1]]:
        chain.append(opponents[chain[-1]][number])
        number = free if number == taken else taken
    swapped = {taken: free, free: taken}
    for linked in chain:
        own = opponents[linked]
        opponents[linked] = {swapped.get(number, number): own[number] for number in own}


# A double round robin's grid that has the two games of each pair added up: 2, 1½, 1, ½ or 0.

#: The text of each cell, by the indexes of its row and of the opponent's row.
GridCells = Mapping[tuple[int, int], str]

_SCORE = re.compile(r"[1-9]?½|\d|[1-9][.,]50?")
#: The two games behind a score, by its half-points.
_TWO_GAMES = {0: "00", 1: "0½", 2: "½½", 3: "1½", 4: "11"}


def with_games_apart(draft: Draft, place: str, typed: GridCells) -> GridCells:
    """The cells with a sign for each game, whether or not they had games added up."""
    filled = {pair: text for pair, text in typed.items() if text}
    if not filled or not all(map(_SCORE.fullmatch, filled.values())):
        return typed
    halves = {pair: int(2 * (numbers.number(text) or 0)) for pair, text in filled.items()}
    shared = {
        (own, other): (score + halves.get((other, own), 0)) / 2
        for (own, other), score in halves.items()
    }
    if not _are_sums(draft, place, list(halves.values()), list(shared.values())):
        return typed
    apart = {pair: _TWO_GAMES[score] for pair, score in halves.items() if shared[pair] == 2}
    if "½½" in apart.values():
        draft.note(
            Kind.ASSUMED, "each cell has two games added up. 1–1 is taken as two draws.", place
        )
    return {**typed, **apart}


def _are_sums(draft: Draft, place: str, halves: Sequence[int], shared: Sequence[float]) -> bool:
    """Whether the cells have two games each.

    `halves` are the cells in half-points, and `shared` what the two players of each have together.
    """
    usual, _ = Counter(shared).most_common(1)[0]
    has_halves = any(score % 2 for score in halves)
    is_three_for_a_win = 3 in shared and not has_halves
    if usual > 2 and not (usual == 3 and is_three_for_a_win):
        raise InputError(
            "these are scores of matches. Only individual events are read, and not a team event. "
            "If they are several games added up, write 1, ½ or 0 for each"
        ).at(place)
    # A cell or two that are too high are slips.
    is_double = shared.count(2) > len(shared) / 4
    if not is_double or is_three_for_a_win or max(halves) <= 2:
        return False
    return has_halves or _is_said_to_be_double(draft, place)


def _is_said_to_be_double(draft: Draft, place: str) -> bool:
    """Cells of 2, 1 and 0 alone do not tell. Two games would seldom leave no half in any cell."""
    if "win" not in draft.overrides:
        cure = advice(f"give {option('win', '1')}", in_browser="set Win to 1")
        draft.note(
            Kind.ASSUMED,
            f"each cell is taken as one game, with 2 for a win. If each has two games "
            f"added up, {cure}.",
            place,
            {"win": ()},
        )
    return draft.overrides.get("win", 2) != 2


# A Swiss that is printed as a grid. It has no cell for a bye, so only the totals show those.

#: The games of each row against each other row, by the rows' indexes.
Meetings = Mapping[tuple[int, int], Sequence[LineRound]]

#: A round robin is seldom larger, and a Swiss seldom smaller.
_LARGEST_ROUND_ROBIN = 20
_SMALLEST_SWISS = 6


class UnfilledGrid:
    """A grid, looked at for whether it is a Swiss or a round robin that is not over."""

    def __init__(self, draft: Draft, table: Crosstable, meetings: Meetings) -> None:
        self._draft = draft
        self._table = table
        self._is_full = all(meetings.values())
        self._worth = scoring(Settings(**draft.settings))
        self._games = [0] * len(table.rows)
        earned = [0] * len(table.rows)
        for (own, _), games in meetings.items():
            self._games[own] += len(games)
            earned[own] += sum(self._worth[game.outcome] for game in games)
        self.rounds = max(self._games)
        totals = (stated_total(table, row) for row in table.rows)
        self._unexplained = [
            0 if total is None else total - points
            for total, points in zip(totals, earned, strict=True)
        ]

    def is_swiss(self) -> bool:
        """Whether it is a Swiss. Where nothing tells, it is not, and the draft gets a note."""
        stated = self._draft.overrides.get("system")
        if stated or self._is_full or not self.rounds:
            return stated is System.SWISS
        if self._table.preamble.system:
            return self._table.preamble.system is System.SWISS
        size = len(self._games)
        is_large = size > _LARGEST_ROUND_ROBIN and 2 * self.rounds < size
        if is_large or self._table.header.has_buchholz or self._totals_hold_byes():
            self._draft.note(
                Kind.ASSUMED,
                "this grid is taken as a Swiss. If it is a round robin with "
                "games to come, set System to round-robin.",
                self._table.place,
            )
            return True
        if (
            size >= _SMALLEST_SWISS
            and self.rounds < size - 1
            and 2 * self._games.count(self.rounds) > size
        ):
            self._draft.note(
                Kind.ASSUMED,
                "this grid is taken as a round robin with games to come. "
                "If it is a Swiss, set System to swiss.",
                self._table.place,
            )
        return False

    def byes(self, index: int) -> list[Outcome]:
        """The byes that explain a row's total: whole points first, since a Swiss gives those."""
        wholes, rest = divmod(max(0, self._unexplained[index]), self._worth[Outcome.BYE])
        halves, rest = divmod(rest, self._worth[Outcome.HALF_BYE])
        if rest or wholes + halves > self.rounds - self._games[index]:
            return []
        return [Outcome.BYE] * wholes + [Outcome.HALF_BYE] * halves

    def _totals_hold_byes(self) -> bool:
        differing = [index for index, points in enumerate(self._unexplained) if points]
        return bool(differing) and all(map(self.byes, differing))


# The players' rounds in a grid. It has no rounds or colours, so they are made up.


def rounds_in_grid(draft: Draft, table: Crosstable) -> list[Rounds]:
    """Each row's rounds. The draft gets the system and the scoring that the cells show."""
    _check_is_square(table)
    draft.made_up |= {MadeUp.ROUNDS, MadeUp.COLOURS}
    meetings = _meetings(draft, table)
    grid = UnfilledGrid(draft, table, meetings)
    if grid.is_swiss():
        draft.settings["system"] = System.SWISS
        return _swiss_rounds(draft, table, meetings, grid)
    draft.settings["system"] = System.ROUND_ROBIN
    return _round_robin_rounds(table, meetings)


def _check_is_square(table: Crosstable) -> None:
    columns, rows = len(table.header.results), len(table.rows)
    cause = f"the grid has columns for {columns} players, and rows for {rows}"
    if rows < columns:
        raise InputError(f"{cause}. {CUT_SHORT}").at(table.place)
    if rows > columns:
        raise InputError(
            f"{cause}. Head a column for each player. If the columns are rounds, each cell needs "
            "its opponent, as in 12w1"
        ).at(table.place)


def _meetings(draft: Draft, table: Crosstable) -> Meetings:
    columns, numbers = _column_of_each_row(table), own_numbers(table)

    def place(own: int, other: int) -> str:
        return f"{table.rows[own].place}, column {columns[other]}"

    signs = {}
    for pair, typed in with_games_apart(draft, table.place, _cells(table, columns)).items():
        with located(place(*pair)):
            signs[pair] = grid_signs(typed)
    notation = Notation.of_grid([sign for written in signs.values() for sign in written])
    take_scoring(draft, notation)
    meetings = {}
    for (own, other), written in signs.items():
        with located(place(own, other)):
            meetings[own, other] = [
                LineRound(notation.outcome(sign), numbers[other], sign=sign) for sign in written
            ]
    return meetings


def _cells(table: Crosstable, columns: Sequence[int]) -> GridCells:
    typed = {}
    for own, row in enumerate(table.rows):
        for other, column in enumerate(columns):
            text = row.results[column - 1]
            if other != own:
                typed[own, other] = text
            elif not is_diagonal(text):
                raise InputError(
                    f'"{text}" stands where the player would meet themselves. If the columns are '
                    "rounds, each cell needs its opponent, as in 12w1"
                ).at(row.place.within(f"column {column}"))
    # A dot marks two who have not met. So do dashes, if there are several and no plus at all.
    texts = list(typed.values())
    dashes_fill = texts.count("-") > 2 and not any("+" in text for text in texts)
    fillers = (".", "-") if dashes_fill else (".",)
    return {pair: "" if text in fillers else text for pair, text in typed.items()}


def _column_of_each_row(table: Crosstable) -> list[int]:
    """A grid that was sorted afterwards keeps its columns in the old order. The diagonal tells."""

    def empty_diagonals(columns: Sequence[int]) -> int:
        pairs = zip(table.rows, columns, strict=True)
        return sum(is_diagonal(row.results[column - 1]) for row, column in pairs)

    orders = [way for way in possible_numberings(table) if max(way) == len(table.rows)]
    return max(reversed(orders), key=empty_diagonals)


def _round_robin_rounds(table: Crosstable, meetings: Meetings) -> list[Rounds]:
    numbers = own_numbers(table)
    per_cycle = rounds_per_cycle(len(numbers))
    rounds: list[Rounds] = [{} for _ in numbers]
    for cycle in range(max([1, *map(len, meetings.values())])):
        for own, other in meetings:
            number = cycle * per_cycle + round_robin_round(own, other, per_cycle)
            rounds[own][number] = _game(meetings, own, other, cycle, numbers[other])
    return rounds


def _swiss_rounds(
    draft: Draft, table: Crosstable, meetings: Meetings, grid: UnfilledGrid
) -> list[Rounds]:
    numbers = own_numbers(table)
    pairs = [
        (own, other)
        for (own, other), games in meetings.items()
        if own < other
        for _ in max(games, meetings[other, own], key=len)
    ]
    busiest = max(Counter(index for pair in pairs for index in pair).values(), default=0)
    opponents = swiss_schedule(pairs, busiest)
    rounds: list[Rounds] = [{} for _ in numbers]
    for own, own_rounds in enumerate(rounds):
        met: Counter[int] = Counter()
        for number, other in sorted(opponents[own].items()):
            own_rounds[number] = _game(meetings, own, other, met[other], numbers[other])
            met[other] += 1
        free = (number for number in range(1, busiest + 1) if number not in own_rounds)
        own_rounds |= dict(zip(free, map(LineRound, grid.byes(own)), strict=False))
    if any(len(opponents[own]) < busiest for own in range(len(numbers))):
        text = "a grid shows no byes, so they are taken from the totals."
        if "tiebreaks" in draft.overrides or not table.header.tiebreaks:
            text += " Nor does it show when a round was missed, so tie-breaks may differ."
        draft.note(Kind.ASSUMED, text, table.place)
    return rounds


def _game(meetings: Meetings, own: int, other: int, cycle: int, opponent: int) -> LineRound:
    """One of a pair's games. Colours alternate along a row, and change over in each cycle."""
    games = meetings[own, other]
    game = games[cycle] if cycle < len(games) else LineRound(Outcome.PENDING, opponent)
    lower_has_white = (own + other + cycle) % 2 == 1
    return game._replace(colour=Colour.WHITE if lower_has_white == (own < other) else Colour.BLACK)
