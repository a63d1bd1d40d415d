"""The pages for a club's site that span a season: its rating list, and a series."""

from collections.abc import Mapping
from dataclasses import replace
from html import escape

from xlfuncs.club.history import RatingHistory, charted
from xlfuncs.club.rating_list import ListedPlayer, Replayed
from xlfuncs.club.series import SeriesTable
from xlfuncs.values.results import PERCENTS
from xlfuncs.values.words import counted
from xlfuncs.writers import explanations
from xlfuncs.writers.columns import columns_of, with_fields
from xlfuncs.writers.web import page
from xlfuncs.writers.web.markup import HtmlColumn, card_link, html_column, scrolling_table, table_of
from xlfuncs.writers.web.rating_chart import rating_chart

#: The list's headings, by field. They are short enough for it to print upright, and what a club's
#: members look for comes first, since a phone shows only that without scrolling.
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
        bodies["Chart"] = rating_chart(histories)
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
