"""The players' rounds in a grid. It has no rounds or colours, so they are made up."""

from collections import Counter
from collections.abc import Sequence

from xlfuncs.errors import InputError, Kind, located
from xlfuncs.parser.draft import Draft
from xlfuncs.readers.crosstable.finding import Crosstable
from xlfuncs.readers.crosstable.grid.schedule import round_robin_round, swiss_schedule
from xlfuncs.readers.crosstable.grid.sums import GridCells, with_games_apart
from xlfuncs.readers.crosstable.grid.swiss import Meetings, UnfilledGrid
from xlfuncs.readers.crosstable.notation import Notation, grid_signs, is_diagonal
from xlfuncs.readers.crosstable.numbering import CUT_SHORT, own_numbers, possible_numberings
from xlfuncs.readers.crosstable.rounds import Rounds, take_scoring
from xlfuncs.readers.player_lines import LineRound
from xlfuncs.tournament.schedule import rounds_per_cycle
from xlfuncs.tournament.settings import System
from xlfuncs.tournament.source import MadeUp
from xlfuncs.values.results import Colour, Outcome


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
        draft.note(
            Kind.ASSUMED,
            "a grid shows no byes, so they are taken from the totals. Nor does it "
            "show when a round was missed, so tie-breaks may differ from the event's own.",
            table.place,
        )
    return rounds


def _game(meetings: Meetings, own: int, other: int, cycle: int, opponent: int) -> LineRound:
    """One of a pair's games. Colours alternate along a row, and change over in each cycle."""
    games = meetings[own, other]
    game = games[cycle] if cycle < len(games) else LineRound(Outcome.PENDING, opponent)
    lower_has_white = (own + other + cycle) % 2 == 1
    return game._replace(colour=Colour.WHITE if lower_has_white == (own < other) else Colour.BLACK)
