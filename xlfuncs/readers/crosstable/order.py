"""What a crosstable shows of its order: places, tie-breaks and starting ranks."""

from collections.abc import Sequence
from itertools import pairwise

from xlfuncs.errors import InputError
from xlfuncs.parser.published import Printed, PrintedColumn
from xlfuncs.readers.crosstable.finding import Crosstable
from xlfuncs.values import numbers


def printed_order(table: Crosstable, totals: Sequence[int | None]) -> Printed | None:
    """The order that the table prints, if it has places or tie-breaks.

    `totals` are the rows' points, with None for a player who has withdrawn, and may stand anywhere.
    """
    columns = []
    for column, candidates in table.header.tiebreaks.items():
        values = [_number(row[column]) for row in table.rows]
        are_points = all(
            total in (None, numbers.hundredths(value or 0))
            for total, value in zip(totals, values, strict=True)
        )
        is_filled = any(value is not None for value in values)
        if is_filled and not (are_points and column in table.header.numbered_tiebreaks):
            columns.append(PrintedColumn(table.header.texts[column], candidates, values))
    stated = [_places_in(table, column) for column in table.header.ranks]
    if columns:
        stated.append(list(range(1, len(table.rows) + 1)))
    places = next((places for places in stated if go_by_points(places, totals)), None)
    return Printed(columns, places) if any(totals) and (columns or places) else None


def go_by_points(places: Sequence[int], totals: Sequence[int | None]) -> bool:
    """Whether nobody has a better place than a player with more points."""
    pairs = zip(places, totals, strict=True)
    in_order = sorted((place, total) for place, total in pairs if total is not None)
    return all(places) and all(upper[1] >= lower[1] for upper, lower in pairwise(in_order))


def _places_in(table: Crosstable, column: int) -> list[int]:
    """A place that is shared may stand only beside the first who has it."""
    places = [0]
    for row in table.rows:
        places.append(row.number(column) or places[-1])
    return places[1:]


def _number(cell: object) -> float | None:
    try:
        value = numbers.number(cell)
    except InputError:
        return None
    return None if value is None else float(value)
