"""Calling a function as a spreadsheet does: cells and ranges in, cells and errors out."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from xlfuncs.errors import ErrorInCell, InputError
from xlfuncs.functions.declaration import NO_ANSWER, Argument, Blank, Function, Grid, Shape, as_grid

#: Hears the error that a cell will show, and its cause.
Listener = Callable[[str, str], None]


def call(function: Function, given: Sequence[object], tell: Listener = lambda *_: None) -> object:
    """A single value or a list of rows. Errors are strings such as "#NUM!", and a blank is ""."""
    grids = [as_grid(each) for _, each in zip_longest(function.arguments, given)]
    try:
        if function.shape is Shape.VALUE and not function.gives_table:
            return _cell_by_cell(function, grids, tell)
        _check_blocks(function, grids)
        return _answer(function, list(map(_whole_or_single, function.arguments, grids)), tell)
    except InputError as error:
        tell(error.code, str(error))
        return error.code


def _answer(function: Function, given: Sequence[object], tell: Listener) -> object:
    try:
        answer = function.evaluate(given)
    except Blank:
        return ""
    except InputError as error:
        tell(error.code, str(error))
        passes_through = isinstance(error, ErrorInCell) and any(
            each == [[error.code]] for each in given
        )
        return (
            [[str(error)]] if function.shape is Shape.TABLE and not passes_through else error.code
        )
    if answer is None:
        tell(NO_ANSWER, function.no_answer)
        return NO_ANSWER
    if isinstance(answer, list | tuple):
        return [["" if cell is None else cell for cell in row] for row in as_grid(answer)]
    return answer


def _size(grid: Grid) -> tuple[int, int]:
    if len({len(row) for row in grid}) > 1:
        raise InputError("the rows of a range differ in length")
    return len(grid), len(grid[0])


def _whole_or_single(argument: Argument, grid: Grid) -> object:
    if argument.shape is not Shape.VALUE:
        return grid
    if _size(grid) != (1, 1):
        raise InputError(f"{argument.name}: give one value, not a range")
    return grid[0][0]


def _check_blocks(function: Function, grids: Sequence[Grid]) -> None:
    """Lists pair up cell by cell: a row goes with a column, but a block only with its like."""
    pairs = zip(function.arguments, grids, strict=True)
    sizes = {_size(grid) for argument, grid in pairs if argument.shape is Shape.LIST} - {(1, 1)}
    if len(sizes) > 1 and any(min(size) > 1 for size in sizes):
        raise InputError("the two ranges differ in shape")


def _cell_by_cell(function: Function, grids: Sequence[Grid], tell: Listener) -> object:
    """A single value repeats, equal ranges pair up, and a row against a column makes a grid."""
    sizes = {_size(grid) for grid in grids} - {(1, 1)}
    if not sizes:
        return _answer(function, [grid[0][0] for grid in grids], tell)
    height, width = max(size[0] for size in sizes), max(size[1] for size in sizes)
    if any(0 in size for size in sizes) or (len(sizes) > 1 and sizes != {(height, 1), (1, width)}):
        raise InputError("the ranges differ in shape")
    return [
        [
            _answer(function, [grid[row % len(grid)][at % len(grid[0])] for grid in grids], tell)
            for at in range(width)
        ]
        for row in range(height)
    ]
