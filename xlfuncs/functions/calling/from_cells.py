"""Calling a function as a spreadsheet does: cells and ranges in, cells and errors out."""

from collections.abc import Callable, Sequence
from functools import cache

from xlfuncs.errors import ErrorInCell, ImpossibleNumber, InputError
from xlfuncs.functions.calling.declaration import (
    NO_ANSWER,
    Argument,
    Blank,
    Function,
    Shape,
    in_order,
)
from xlfuncs.functions.calling.ranges import (
    LONG,
    ONE_CELL,
    RangeSize,
    check_lengths,
    padded,
    rows_in,
    size_of,
    trimmed,
)
from xlfuncs.values.cells import Rows

#: Hears the error that a cell will show, and its cause.
Listener = Callable[[str, str], None]
#: Turns a cell from a host's own form into ours.
FromHost = Callable[[object], object] | None

#: The most answers that a row against a column may ask for; and the most with their empty ends.
_MOST_ANSWERS = 1_000_000
_MOST_WITH_EMPTY_ENDS = 20_000_000


def call(
    function: Function,
    given: Sequence[object],
    tell: Listener = lambda code, cause: None,
    from_host: FromHost = None,
) -> object:
    """The answer: a value or a list of rows. An error is text such as "#NUM!". A blank is ""."""
    left_out = [None] * (len(function.arguments) - len(given))
    ranges = [rows_in(value) for value in (*given, *left_out)]
    try:
        if function.answers_cell_by_cell:
            full_size = _answer_size(ranges)
            return _cell_by_cell(function, _ready(ranges, from_host), full_size, tell)
        _check_lists_pair_up(function, ranges)
        return _one_answer(function, _ready(ranges, from_host), tell)
    except InputError as fault:
        tell(fault.code, str(fault))
        return fault.code


def udf(function: Function) -> Callable[..., object]:
    """`call` as a plain Python function, with this function's name, help and arguments."""
    signature = function.signature(lambda argument: None)

    def from_spreadsheet(*args: object, **keywords: object) -> object:
        return call(function, in_order(signature, args, keywords))

    from_spreadsheet.__name__ = from_spreadsheet.__qualname__ = function.name
    from_spreadsheet.__doc__ = function.help
    # xlwings would take annotations for converters.
    from_spreadsheet.__annotations__ = {}
    vars(from_spreadsheet)["__signature__"] = signature
    return from_spreadsheet


def _ready(ranges: Sequence[Rows], from_host: FromHost) -> list[Rows]:
    """The ranges trimmed, and with their cells in our form."""
    if from_host is None:
        return trimmed(ranges)
    return [[[from_host(cell) for cell in row] for row in rows] for rows in trimmed(ranges)]


def _shown(function: Function, readings: Sequence[object], tell: Listener) -> object:
    """What a cell shows for these readings: the answer, a blank or an error."""
    try:
        answer = function.evaluate(readings)
    except Blank:
        return ""
    except InputError as fault:
        tell(fault.code, str(fault))
        # A table has room to say what is wrong. A broken reference passes through all the same.
        is_broken_reference = isinstance(fault, ErrorInCell) and fault in readings
        if function.shape is Shape.TABLE and not is_broken_reference:
            return [[str(fault)]]
        return fault.code
    if answer is None:
        tell(NO_ANSWER, function.no_answer)
        return NO_ANSWER
    return answer


def _one_answer(function: Function, ranges: Sequence[Rows], tell: Listener) -> object:
    """The answer of a function that takes its ranges whole, or that gives a table."""
    given = [
        _whole_or_single(argument, rows)
        for argument, rows in zip(function.arguments, ranges, strict=True)
    ]
    answer = _shown(function, function.read(given), tell)
    if isinstance(answer, list | tuple):
        return [["" if cell is None else cell for cell in row] for row in rows_in(answer)]
    return answer


def _check_lists_pair_up(function: Function, ranges: Sequence[Rows]) -> None:
    """Lists pair up cell by cell: a row goes with a column, but a block only with its like."""
    sizes = {
        argument.name: size
        for argument, rows in zip(function.arguments, ranges, strict=True)
        if argument.shape is Shape.LIST and (size := size_of(rows)) != ONE_CELL
    }
    has_block = any(size.height > 1 and size.width > 1 for size in sizes.values())
    if has_block and len(set(sizes.values())) > 1:
        raise InputError("the two ranges differ in shape")
    # A definition checks its lists' lengths, but of a long one it sees only what trimming leaves.
    if any(size.cells > LONG for size in sizes.values()):
        check_lengths(**{name: size.cells for name, size in sizes.items()})


def _whole_or_single(argument: Argument, rows: Rows) -> object:
    """The range for a list or a table, and its only cell for a single value."""
    if argument.shape is not Shape.VALUE:
        return rows
    if size_of(rows) != ONE_CELL:
        raise InputError(f"{argument.name}: give one value, not a range")
    return rows[0][0]


def _cell_by_cell(
    function: Function, ranges: Sequence[Rows], full_size: RangeSize, tell: Listener
) -> object:
    """An answer for each cell of the ranges, which had `full_size` before they were trimmed."""
    size = RangeSize(max(len(rows) for rows in ranges), max(len(rows[0]) for rows in ranges))
    _check_size(ranges, size, full_size)
    by_argument = [
        _readings(argument, rows, size)
        for argument, rows in zip(function.arguments, ranges, strict=True)
    ]
    answers = [_shown(function, readings, tell) for readings in zip(*by_argument, strict=True)]
    if full_size == ONE_CELL:
        return answers[0]
    width = size.width
    return padded([answers[at : at + width] for at in range(0, size.cells, width)], full_size)


def _answer_size(ranges: Sequence[Rows]) -> RangeSize:
    """A single value repeats, equal ranges pair up, and a row against a column makes a grid."""
    sizes = {size_of(rows) for rows in ranges} - {ONE_CELL}
    height = max((size.height for size in sizes), default=1)
    width = max((size.width for size in sizes), default=1)
    is_row_and_column = sizes == {(1, width), (height, 1)}
    has_empty_range = any(size.cells == 0 for size in sizes)
    if has_empty_range or (len(sizes) > 1 and not is_row_and_column):
        raise InputError("the ranges differ in shape")
    return RangeSize(height, width)


def _check_size(ranges: Sequence[Rows], size: RangeSize, full_size: RangeSize) -> None:
    """Refuse a row against a column whose grid would keep the spreadsheet busy for minutes."""
    is_row_and_column = all((len(rows), len(rows[0])) != size for rows in ranges)
    if is_row_and_column and (
        size.cells > _MOST_ANSWERS or full_size.cells > _MOST_WITH_EMPTY_ENDS
    ):
        raise ImpossibleNumber(
            f"{full_size.height:,} rows against {full_size.width:,} columns are past the limit "
            f"of {_MOST_ANSWERS:,} answers"
        )


def _readings(argument: Argument, rows: Rows, size: RangeSize) -> list[object]:
    """An argument's reading for each cell of the answer, row after row."""
    # The same numbers come again and again, and every host passes a number as a float.
    remembered = cache(argument.reading)
    readings = [
        remembered(cell) if isinstance(cell, float) else argument.reading(cell)
        for row in rows
        for cell in row
    ]
    if len(rows[0]) < size.width:
        readings = [reading for reading in readings for _ in range(size.width)]
    if len(rows) < size.height:
        readings *= size.height
    return readings
