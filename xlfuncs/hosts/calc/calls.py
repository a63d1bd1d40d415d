"""A call from Calc: its values in, and the answer out in the forms that Calc takes."""

import math
import struct
from collections.abc import Sequence

from xlfuncs.errors import InputError
from xlfuncs.functions.calling import from_cells
from xlfuncs.functions.calling.declaration import Function
from xlfuncs.functions.calling.ranges import as_grid

#: An .ods file saves a call as this name and the method's, so neither may ever change.
SERVICE = "org.xlfuncs.Functions"
INTERFACE = "org.xlfuncs.XFunctions"

#: Calc holds an error as a NaN whose lowest 16 bits are one of these numbers.
_ERROR_NUMBERS = {
    "#NUM!": 503,
    "#VALUE!": 519,
    "#NULL!": 521,
    "#REF!": 524,
    "#NAME?": 525,
    "#DIV/0!": 532,
    "#N/A": 32767,
}
_ERROR_TEXTS = {number: text for text, number in _ERROR_NUMBERS.items()}
_NAN_BITS = 0x7FF8000000000000
_ERROR_NUMBER_BITS = 0xFFFF

CalcValue = float | str
CalcRows = tuple[tuple[CalcValue, ...], ...]


def method_name(function: Function) -> str:
    """The function's name in the interface that Calc calls."""
    return function.name.lower()


def answer(function: Function, given: Sequence[object]) -> CalcValue | CalcRows:
    """The function's answer as Calc takes it. An argument that was left out is given as None."""
    result: object
    if _lacks_an_argument(function, given):
        result = InputError.code
    else:
        result = from_cells.call(function, given, from_host=_from_calc)
    if isinstance(result, list) or function.gives_table:
        return tuple(tuple(map(_for_calc, row)) for row in as_grid(result))
    return _for_calc(result)


def _lacks_an_argument(function: Function, given: Sequence[object]) -> bool:
    """Whether a required argument was left out, which Calc does not check."""
    return any(
        argument.required and value is None
        for argument, value in zip(function.arguments, given, strict=True)
    )


def _from_calc(cell: object) -> object:
    """The cell, with an error as its text."""
    if isinstance(cell, float) and math.isnan(cell):
        (bits,) = struct.unpack("Q", struct.pack("d", cell))
        return _ERROR_TEXTS.get(bits & _ERROR_NUMBER_BITS, "#VALUE!")
    return cell


def _for_calc(cell: object) -> CalcValue:
    """The cell as a number, a text, or a real error where it holds the text of one."""
    if isinstance(cell, int | float):
        return float(cell)
    text = str(cell)
    if text not in _ERROR_NUMBERS:
        return text
    (error,) = struct.unpack("d", struct.pack("Q", _NAN_BITS | _ERROR_NUMBERS[text]))
    return float(error)
