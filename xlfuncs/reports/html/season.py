"""The pages for a club's site that span a season: its rating list, and a series."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from html import escape
from typing import NamedTuple

from xlfuncs import look
from xlfuncs.club.rating_list import ListedPlayer, Replayed
from xlfuncs.club.replay import CurvePoint, RatingHistory, charted, time_span
from xlfuncs.club.series import SeriesTable
from xlfuncs.reports import explanations
from xlfuncs.reports.columns import columns_of, with_fields
from xlfuncs.reports.html.markup import (
    HtmlColumn,
    card_link,
    html_column,
    page,
    scrolling_table,
    table_of,
)
from xlfuncs.values.results import PERCENTS
from xlfuncs.values.words import counted

#: The list's headings, by field. They are short enough for it to print upright, and what a club's
#: members look for comes first, since a phone has the rest in small print.
_LIST_HEADINGS = {
    "rank": "Rank",
    "name": "Name",
    "rating": "Rating",
    "change": "Change",
    "games": "Games",
    "wins": "Won",
    "draws": "Drawn",
    "losses": "Lost",
    "peak": "Peak",
    "last_played": "Last game",
    "provisional": "Prov.",
}
#: A player's card shows so many games. With more, it would not fit on a sheet of paper.
_LATEST_GAMES = 25
_RESULTS = {percent: outcome.value for outcome, percent in PERCENTS.items()}


def ratings_page(season: Replayed) -> bytes:
    """The rating list's page."""
    bodies = {"Ratings": _list(season)}
    if histories := charted(season.histories):
        bodies["Chart"] = _chart_of_the_best(histories)
    cards = [
        _card(number, row, history)
        for number, (row, history) in enumerate(zip(season.table, season.histories, strict=True), 1)
        if history.steps
    ]
    if cards:
        bodies["Players"] = f'<div class="cards">{"".join(cards)}</div>'
    bodies["Notes"] = _definitions(explanations.of_a_list(season.settings))
    return page("Rating list", season.facts, bodies)


def _list(season: Replayed) -> str:
    """The list. The name of a player with games links to their card."""
    links = [card_link(number) if row.games else "" for number, row in enumerate(season.table, 1)]
    columns = [
        replace(
            html_column(column),
            heading=_LIST_HEADINGS[column.field],
            links=links if column.field == "name" else (),
        )
        for column in with_fields(columns_of(season.table), list(_LIST_HEADINGS))
        if column.field in ("rank", "name") or not column.is_empty
    ]
    return scrolling_table(columns, "Ratings")


def _card(number: int, row: ListedPlayer, history: RatingHistory) -> str:
    """A player's latest games, narrow enough for a phone."""
    steps = history.steps[-_LATEST_GAMES:]
    columns = [
        HtmlColumn("Date", [str(step.day or "") for step in steps]),
        HtmlColumn("Opponent", [step.opponent for step in steps], ["opponent", "words"]),
        HtmlColumn("Rtg", [str(step.opponent_rating or "") for step in steps]),
        HtmlColumn("Result", [_RESULTS[step.score] for step in steps], ["words"]),
        HtmlColumn("+/-", [_signed(step.change) for step in steps], ["change"]),
        HtmlColumn("Rating", [str(step.rating or "") for step in steps]),
    ]
    title = f"{row.rank}. {row.name}" if row.rank else row.name
    facts = [f"started at {row.start}"] if row.start else ["started unrated"]
    facts.append(counted(row.games, "game"))
    if len(steps) < row.games:
        facts.append(f"these are the latest {len(steps)}")
    table = table_of([column for column in columns if any(column.texts)])
    return (
        f'<article id="no{number}"><h3>{escape(title)}</h3><p>{" · ".join(facts)}</p>\n'
        f"{table}</article>\n"
    )


def _signed(change: int | None) -> str:
    if change is None:
        return ""
    return f"{change:+}" if change else "0"


def series_page(series: SeriesTable) -> bytes:
    """The series' page. Events are numbered in the table, and named under it."""
    numbers = {heading: str(number) for number, heading in enumerate(series.events, 1)}
    columns = []
    for column in columns_of(series.table):
        shown = html_column(column)
        if column.field == "results":
            shown = replace(shown, heading=numbers[column.heading])
        elif column.field == "total":
            shown = replace(shown, classes=["points"])
        columns.append(shown)
    method = series.settings.in_words()
    legend = f"The numbered columns are the events below. {method.get('Best', '')}".strip()
    events = [
        f"{numbers[heading]}. {heading}" + (f", {event.date}" if event.date else "")
        for heading, event in series.events.items()
    ]
    bodies = {
        "Standings": f"<p>{escape(legend)}</p>\n{scrolling_table(columns, 'Standings')}",
        "Events": "".join(f"<p>{escape(event)}</p>" for event in events),
        "Notes": _definitions(method),
    }
    return page("Series", series.facts, bodies)


def _definitions(by_subject: Mapping[str, str]) -> str:
    """Each subject, with its text under it."""
    items = [
        f"<dt>{escape(subject)}</dt><dd>{escape(text)}</dd>" for subject, text in by_subject.items()
    ]
    return f"<dl>{''.join(items)}</dl>"


# The chart of a rating list's page, as SVG: a few players' ratings through the season.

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


def _chart_of_the_best(histories: Sequence[RatingHistory]) -> str:
    """The curves of these players by date, or by their own periods if the dates do not tell."""
    is_by_date = time_span(histories) is not None
    across = "date" if is_by_date else "rating period"
    caption = f"The {counted(len(histories), 'highest-rated player')} with games, by {across}."
    curves = [(history.name, history.curve) for history in histories]
    return rating_chart(curves, caption, is_by_date=is_by_date)


def rating_chart(
    curves: Sequence[tuple[str, Sequence[CurvePoint]]], caption: str, *, is_by_date: bool = True
) -> str:
    """A picture of these curves, each with its name."""

    def time_of(point: CurvePoint) -> int:
        return point.day.toordinal() if is_by_date and point.day else point.period

    points = [point for _, curve in curves for point in curve]
    times = [time_of(point) for point in points]
    time_axis = _Axis(min(times), max(times), _LEFT, _RIGHT)
    rating_marks = _rating_marks([point.rating for point in points])
    rating_axis = _Axis(rating_marks[0], rating_marks[-1], _BOTTOM, _TOP)

    shapes = [*_rating_grid(rating_axis, rating_marks), *_time_grid(time_axis, is_by_date)]
    legend = []
    for (name, curve), colour in zip(curves, CURVE_COLOURS, strict=False):
        corners = " ".join(
            f"{time_axis.place(time_of(point))},{rating_axis.place(point.rating)}"
            for point in curve
        )
        last = curve[-1]
        shapes.append(
            f'<polyline points="{corners}" fill="none" stroke="#{colour}" stroke-width="1.5" '
            f'stroke-linejoin="round"/><circle cx="{time_axis.place(time_of(last))}" '
            f'cy="{rating_axis.place(last.rating)}" r="2.5" fill="#{colour}"/>'
        )
        legend.append(
            '<span style="display:inline-block;margin-right:1em">'
            f'<span style="color:#{colour}">■</span> {escape(name)}</span>'
        )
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
