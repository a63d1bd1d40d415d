"""Exact numbers and FIDE's two ways of rounding them.

Binary floats and `round()` both give wrong figures here: 11.5/20 is 58%, and 1700.5 is 1701.
"""

from fractions import Fraction

Exact = int | Fraction
#: A figure that is exact by FIDE's method, and a float by the logistic one.
Figure = int | Fraction | float


def half_up(numerator: Exact, denominator: int = 1) -> int:
    """The quotient to the nearest whole number, .5 up."""
    top, bottom = numerator.as_integer_ratio()
    bottom *= denominator
    return (2 * top + bottom) // (2 * bottom)


def percent(score: Exact, games: int) -> int:
    """To the nearest whole one, .5 up."""
    top, bottom = score.as_integer_ratio()
    bottom *= games
    return (200 * top + bottom) // (2 * bottom)


def half_away(value: Figure, denominator: int = 1) -> int:
    """The quotient to the nearest whole number, .5 away from zero (8.3.4)."""
    # A sum of logistic terms that cancel can miss an exact half by a few bits.
    top, bottom = (round(value, 9) if isinstance(value, float) else value).as_integer_ratio()
    size = half_up(abs(top), bottom * denominator)
    return size if top >= 0 else -size
