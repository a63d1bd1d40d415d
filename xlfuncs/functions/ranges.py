"""Ranges as hosts pass them, and the empty rows at the end of a whole column."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

Grid = list[list[object]]

#: Shorter ranges are not worth cutting.
_TALL = 2000


def _is_range(given: object) -> bool:
    return isinstance(given, Iterable) and not isinstance(given, str | bytes | Mapping | set)


def as_grid(given: Any) -> Grid:
    """Rows of cells, from a single value, a flat list (one row) or a list of rows."""
    if not _is_range(given):
        return [[given]]
    items = list(given)
    kinds = set(map(type, items))
    if kinds == {list}:
        return items
    if items and (kinds == {tuple} or all(map(_is_range, items))):
        return list(map(list, items))
    return [items]


def cut_short(given: Sequence[Any]) -> tuple[list[Any], int]:
    """The arguments without most of the empty rows at their end, and how many those were."""
    heights = [len(each) if _is_tall(each) else 0 for each in given]
    height = max(heights, default=0)
    if not height or any(0 < each < height for each in heights):
        return list(given), 0
    kept = min(height, max(_used(each) for each in given if _is_tall(each)) + 2)
    return [each[:kept] if _is_tall(each) else each for each in given], height - kept


def _is_tall(given: object) -> bool:
    return isinstance(given, list | tuple) and len(given) > _TALL and _is_range(given[-1])


def _used(rows: Sequence[Sequence[object]]) -> int:
    """It steps back by whole blocks, which Python compares much faster than single rows."""
    empty, end = rows[-1], len(rows)
    if any(cell is not None and cell != "" for cell in empty):
        return end
    for step in (4096, 64, 1):
        while end >= step and rows[end - step : end].count(empty) == step:
            end -= step
    return end
