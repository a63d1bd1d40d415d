"""What we give to pandas and numpy. They are optional, and load only for a script that asks."""

import sys
from collections.abc import Mapping, Sequence
from datetime import date
from types import NoneType
from typing import Any, NamedTuple, get_args

from xlfuncs.errors import InputError

#: A column's values, and the type that its field is declared with, if it has one.
TypedCells = tuple[Sequence[object], object]
#: By the types in a column. With Int64, whole numbers stay whole beside missing ones.
_DTYPES: dict[frozenset[object], str] = {
    frozenset({int}): "Int64",
    frozenset({float}): "float64",
    frozenset({int, float}): "float64",
    frozenset({date}): "datetime64[s]",
}


def frame_of(columns: Mapping[str, TypedCells], notes: Sequence[str]) -> Any:
    try:
        import pandas
    except ImportError:
        raise ImportError("to_pandas needs pandas: python -m pip install pandas") from None
    frame = pandas.DataFrame({name: _series(*column) for name, column in columns.items()})
    frame.attrs["notes"] = [str(note) for note in notes]
    return frame


def _series(values: Sequence[object], declared: object = None, index: object = None) -> Any:
    """The values as a Series of their own type. If all are missing, it is the declared one."""
    seen = {type(value) for value in values if value is not None}
    kinds = seen or set(get_args(declared) or [declared]) - {NoneType}
    if any(isinstance(value, str) for value in values):  # Such as a note, which is more than text.
        values = [str(value) if isinstance(value, str) else value for value in values]
    return sys.modules["pandas"].Series(values, index=index, dtype=_DTYPES.get(frozenset(kinds)))


def is_array(given: object) -> bool:
    """Whether this is a Series, a numpy array or the like, and no single value."""
    return getattr(given, "ndim", 0) > 0


class Arrays(NamedTuple):
    """Some of a call's arguments, which are arrays, paired up item by item."""

    #: Each one's values, by the argument's name.
    items: dict[str, list[object]]
    shape: tuple[int, ...]
    #: That of the first Series, if there is one.
    labels: Any

    def place(self, position: int) -> str:
        return f"item {position}" if self.labels is None else f"row {self.labels[position]}"

    def like_them(self, answers: Sequence[object], declared: object) -> Any:
        """The answers as a Series with their index, or else as an array of their shape."""
        if self.labels is not None:
            return _series(answers, declared, self.labels)
        numpy = sys.modules["numpy"]
        has_blanks = None in answers
        dtype = object if declared is str else float if has_blanks or not answers else None
        return numpy.array(answers, dtype=dtype).reshape(self.shape)


def paired_up(arrays: Mapping[str, Any]) -> Arrays:
    """Series pair up by their index, and other arrays by position, as numpy does it."""
    import numpy

    labels, plain = None, {}
    for name, array in arrays.items():
        if hasattr(array, "columns"):
            raise InputError(f"{name}: give one column of the DataFrame")
        if hasattr(array, "iloc"):
            labels = array.index if labels is None else labels
            array = _in_order_of(labels, array, name)
        plain[name] = numpy.asarray(array)
    try:
        spread = numpy.broadcast_arrays(*plain.values())
    except ValueError:
        spread = ()
    if not spread or (labels is not None and spread[0].shape != labels.shape):
        shapes = " and ".join(f"{name} {numpy.shape(array)}" for name, array in plain.items())
        raise InputError(f"the arrays differ in shape: {shapes}")
    items = {name: array.ravel().tolist() for name, array in zip(plain, spread, strict=True)}
    return Arrays(items, spread[0].shape, labels)


def _in_order_of(labels: Any, series: Any, name: str) -> Any:
    if series.index.equals(labels):
        return series
    if not (labels.is_unique and series.index.is_unique and set(labels) == set(series.index)):
        raise InputError(f"{name}: its index is not that of the first Series. Align them first")
    return series.reindex(labels)
