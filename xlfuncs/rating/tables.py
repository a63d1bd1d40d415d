"""FIDE's two tables, and the exact arithmetic that goes with them."""

from bisect import bisect_right
from fractions import Fraction

# Exact numbers and FIDE's two ways of rounding them.
#
# Binary floats and `round()` both give wrong figures here: 11.5/20 is 58%, and 1700.5 is 1701.

Exact = int | Fraction
#: A figure that is exact by FIDE's method, and a float by the logistic one.
Figure = int | Fraction | float


def half_up(dividend: Exact, divisor: int = 1) -> int:
    """The quotient to the nearest whole number, .5 up."""
    numerator, denominator = dividend.as_integer_ratio()
    denominator *= divisor
    return (2 * numerator + denominator) // (2 * denominator)


def percent(score: Exact, games: int) -> int:
    """A score as a whole percentage of the games, .5 up."""
    numerator, denominator = score.as_integer_ratio()
    return half_up(100 * numerator, games * denominator)


def half_away(dividend: Figure, divisor: int = 1) -> int:
    """The quotient to the nearest whole number, .5 away from zero (8.3.4)."""
    # A sum of logistic terms that cancel can miss an exact half by a few bits.
    steady = round(dividend, 9) if isinstance(dividend, float) else dividend
    numerator, denominator = steady.as_integer_ratio()
    size = half_up(abs(numerator), denominator * divisor)
    return size if numerator >= 0 else -size


# FIDE's two conversion tables (8.1), in whole rating points and whole percent.

# fmt: off
#: Table 8.1.1: the rating gap for a score of 50%, 51% ... 100%. The lower half mirrors it.
_DP_FROM_50 = (
      0,   7,  14,  21,  29,  36,  43,  50,  57,  65,
     72,  80,  87,  95, 102, 110, 117, 125, 133, 141,
    149, 158, 166, 175, 184, 193, 202, 211, 220, 230,
    240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
    366, 383, 401, 422, 444, 470, 501, 538, 589, 677,
    800,
)
#: Table 8.1.2: the smallest lead at which a player is expected to score 50%, 51% ... 100%.
BAND_STARTS = (
      0,   4,  11,  18,  26,  33,  40,  47,  54,  62,
     69,  77,  84,  92,  99, 107, 114, 122, 130, 138,
    146, 154, 163, 171, 180, 189, 198, 207, 216, 226,
    236, 246, 257, 268, 279, 291, 303, 316, 329, 345,
    358, 375, 392, 412, 433, 457, 485, 518, 560, 620,
    736,
)
# fmt: on

#: The gap for a clean sweep, by either method.
MAX_DP = _DP_FROM_50[-1]

#: The rating gap for each score from 0% to 100%.
DP: tuple[int, ...] = (*(-gap for gap in reversed(_DP_FROM_50[1:])), *_DP_FROM_50)


def expected_percent(lead: int) -> int:
    """The expected score, in percent, of a player who is `lead` points above the opponent."""
    above_half = bisect_right(BAND_STARTS, abs(lead)) - 1
    return 50 + above_half if lead >= 0 else 50 - above_half
