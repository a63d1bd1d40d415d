"""The chart of a rating list's page, as SVG: a few players' ratings through the season."""

import math
from collections.abc import Iterator, Sequence
from datetime import date
from html import escape
from typing import NamedTuple

from xlfuncs import look
from xlfuncs.club.history import CurvePoint, RatingHistory, time_span
from xlfuncs.values.words import counted

#: One for each curve, on the page and in the workbook. They differ to colour-blind eyes too.
CURVE_COLOURS = ("1F3A5F", "E69F00", "009E73", "D55E00", "56B4E9", "CC79A7", "7A7A7A", "6B4C9A")

#: In the picture's own units, of which a phone's width has about as many as it has pixels.
_WIDTH, _HEIGHT = 400, 250
_LEFT, _RIGHT, _TOP, _BOTTOM = 36, 368, 8, 228
_MOST_DAY_MARKS = 5
_MOST_RATING_MARKS = 7


class _Axis(NamedTuple):
    """Lays the values from `low` to `high` out between two places in the picture."""

    low: int
    high: int
    start: float
    end: float

    def place(self, value: int) -> str:
        share = (value - self.low) / max(1, self.high - self.low)
        return f"{self.start + share * (self.end - self.start):.1f}"


def rating_chart(histories: Sequence[RatingHistory]) -> str:
    """The curves of these players by date, or by their own periods if the dates do not tell."""
    is_by_date = time_span(histories) is not None

    def time_of(point: CurvePoint) -> int:
        return point.day.toordinal() if is_by_date and point.day else point.period

    points = [point for history in histories for point in history.curve]
    times = [time_of(point) for point in points]
    time_axis = _Axis(min(times), max(times), _LEFT, _RIGHT)
    rating_marks = _rating_marks([point.rating for point in points])
    rating_axis = _Axis(rating_marks[0], rating_marks[-1], _BOTTOM, _TOP)

    shapes = [*_rating_grid(rating_axis, rating_marks), *_time_grid(time_axis, is_by_date)]
    legend = []
    for history, colour in zip(histories, CURVE_COLOURS, strict=False):
        corners = " ".join(
            f"{time_axis.place(time_of(point))},{rating_axis.place(point.rating)}"
            for point in history.curve
        )
        last = history.curve[-1]
        shapes.append(
            f'<polyline points="{corners}" fill="none" stroke="#{colour}" stroke-width="1.5" '
            f'stroke-linejoin="round"/><circle cx="{time_axis.place(time_of(last))}" '
            f'cy="{rating_axis.place(last.rating)}" r="2.5" fill="#{colour}"/>'
        )
        legend.append(
            '<span style="display:inline-block;margin-right:1em">'
            f'<span style="color:#{colour}">■</span> {escape(history.name)}</span>'
        )
    across = "date" if is_by_date else "rating period"
    caption = f"The {counted(len(histories), 'highest-rated player')} with games, by {across}."
    return (
        f'<p>{caption}</p>\n<div style="max-width:44em;break-inside:avoid">'
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{caption}" font-size="10" '
        f'fill="#{look.MUTED}">\n{"".join(shapes)}</svg>\n<p>{" ".join(legend)}</p></div>'
    )


def _rating_marks(ratings: Sequence[int]) -> range:
    """Round ratings at even steps, from below the lowest of these to above the highest."""
    step = 50 * max(1, math.ceil((max(ratings) - min(ratings)) / (50 * (_MOST_RATING_MARKS - 2))))
    below = (min(ratings) - 1) // step * step
    return range(below, max(ratings) + step + 1, step)


def _rating_grid(axis: _Axis, marks: range) -> Iterator[str]:
    for rating in marks:
        y = axis.place(rating)
        yield f'<path d="M{_LEFT} {y}H{_RIGHT}" stroke="#{look.RULE}" stroke-width="0.6"/>'
        yield f'<text x="{_LEFT - 5}" y="{y}" dy="3" text-anchor="end">{rating}</text>'


def _time_grid(axis: _Axis, is_by_date: bool) -> Iterator[str]:
    """Marks at even steps, from the first time to the last."""
    steps = _MOST_DAY_MARKS - 1
    for time in sorted(
        {axis.low + (axis.high - axis.low) * step // steps for step in range(steps + 1)}
    ):
        x = axis.place(time)
        label = date.fromordinal(time) if is_by_date else time
        yield f'<path d="M{x} {_TOP}V{_BOTTOM}" stroke="#{look.RULE}" stroke-width="0.6"/>'
        yield f'<text x="{x}" y="{_BOTTOM + 15}" text-anchor="middle">{label}</text>'
