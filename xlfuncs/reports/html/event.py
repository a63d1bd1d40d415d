"""The report as one web page that needs no other file, and runs no script."""

from collections.abc import Sequence
from dataclasses import replace
from html import escape

from xlfuncs.figures.crosstable import crosstable_results
from xlfuncs.figures.prizes import NOT_FINAL, PrizeList
from xlfuncs.figures.remarks import player_remarks
from xlfuncs.figures.rounds import PairedRound
from xlfuncs.figures.standings import Standings
from xlfuncs.reports import explanations
from xlfuncs.reports.columns import STANDINGS_AT_A_GLANCE, columns_of, with_fields
from xlfuncs.reports.contents import (
    Congress,
    Report,
    ShownCard,
    club_columns,
    pairing_rows,
    short_names,
    shown_cards,
    warnings_of,
)
from xlfuncs.reports.html.markup import (
    HtmlColumn,
    card_link,
    headed,
    html_column,
    page,
    page_of_sections,
    scrolling_table,
    table_of,
)
from xlfuncs.reports.html.teams import league_parts, table_part, totals_part
from xlfuncs.tournament.model import Tournament


def event_page(congress: Congress) -> bytes:
    sections = {name: (report.facts, _bodies(report)) for name, report in congress.reports.items()}
    if len(sections) > 1:
        return page_of_sections(congress.title, congress.facts, sections)
    return page(congress.title, *sections.popitem()[1])


def _bodies(report: Report) -> dict[str, str]:
    """An event's parts by heading. It opens with the coming round, if one is paired."""
    coming = [paired for paired in report.rounds if paired.is_coming]
    other_rounds = [paired for paired in report.rounds if not paired.is_coming]
    bodies = {}
    if coming:
        bodies["Pairings"] = rounds_section(coming, report.event)
    if report.league:
        bodies["Table"] = table_part(report.league)
        bodies |= league_parts(report.league, report.ranking)
    else:
        bodies["Standings"] = _standings_section(report)
    if report.team_totals:
        bodies["Teams"] = totals_part(report.team_totals, report.event)
    if report.prizes:
        bodies["Prizes"] = _prizes_section(report, report.prizes)
    if not report.league:
        bodies["Crosstable"] = _crosstable_section(report)
    if other_rounds:
        bodies["Rounds"] = rounds_section(other_rounds, report.event)
    if report.event.players:
        bodies["Players"] = _players_section(report)
    bodies["Notes"] = _notes_section(report)
    return bodies


#: A phone shows a grid without its columns, so the legend cannot point to them.
_GRID_LEGEND = "+ and - are forfeits."
#: A phone has no room for a card's headings in full.
_CARD_HEADINGS = {
    "round": "Rd",
    "colour": "Col",
    "opponent": "Opponent",
    "rating": "Rtg",
    "result": "Result",
    "points": "Pts",
    "expected": "Exp",
    "change": "+/-",
}


def _standings_section(report: Report) -> str:
    """The standings. That games are pending is said once, at the top of the page."""
    remarks = [
        "; ".join(player_remarks(card, report.event, public=True)) for card in report.ranking.cards
    ]
    columns = _standings_columns(report.standings, STANDINGS_AT_A_GLANCE)
    after_points = STANDINGS_AT_A_GLANCE.index("points") + 1
    columns[after_points:after_points] = map(html_column, club_columns(report))
    if any(remarks):
        columns.append(HtmlColumn("Note", remarks, ["note", "words"]))
    return scrolling_table(columns, "Standings")


def _prizes_section(report: Report, awarded: PrizeList) -> str:
    """The winners, with what is unpaid. Doubts about the prize table are not for the public."""
    remarks = [explanations.of_sharing(report.event.sharing), *awarded.money_notes]
    if not awarded.is_final:
        remarks.append(NOT_FINAL)
    fields = ("rank", "name", "points", "amount", "from_")
    columns = [html_column(column) for column in with_fields(columns_of(awarded.winners), fields)]
    return f"<p>{escape(' '.join(remarks))}</p>\n{table_of(columns)}"


def _crosstable_section(report: Report) -> str:
    """The crosstable. Each result names its opponent, and links to their row."""
    results = crosstable_results(report.ranking)
    names = short_names(report.event.players)
    classes = ["result"] if results.is_grid else ["result", "numbered"]
    columns = _standings_columns(report.standings, ("rank", "name", "no", "rating"))
    for index, heading in enumerate(results.headings):
        cells = [row[index] for row in results.rows]
        columns.append(
            HtmlColumn(
                heading,
                [cell.text or "" for cell in cells],
                classes,
                links=[f"#row{cell.opponent.no}" if cell.opponent else "" for cell in cells],
                captions=[names[cell.opponent.no] if cell.opponent else "" for cell in cells],
            )
        )
    columns += _standings_columns(report.standings, ("points", "tiebreaks"))
    table = scrolling_table(columns, "Crosstable", [f"row{row.no}" for row in report.standings])
    legend = _GRID_LEGEND if results.is_grid else results.legend
    return f"<p>{escape(legend)} Under each result is the opponent.</p>\n{table}"


def _standings_columns(table: Standings, fields: Sequence[str]) -> list[HtmlColumn]:
    """These columns of the standings, but for empty ones. A name links to the player's card."""
    shown = []
    for column in with_fields(columns_of(table), fields):
        if column.field == "name":
            shown.append(replace(html_column(column), links=[card_link(row.no) for row in table]))
        elif column.field == "tiebreaks" or not column.is_empty:
            shown.append(html_column(column))
    return shown


def _players_section(report: Report) -> str:
    return f'<div class="cards">{"".join(_card(card) for card in shown_cards(report))}</div>'


def _card(card: ShownCard) -> str:
    """A player's card, narrow enough for a phone. A round's note goes under its opponent."""
    columns = headed(card.rows, _CARD_HEADINGS)
    initials = [colour[:1] for colour in columns["colour"].texts]
    columns["colour"] = replace(columns["colour"], texts=initials)
    remarks = [row.note or "" for row in card.rows]
    columns["opponent"] = replace(columns["opponent"], remarks=remarks)
    table = table_of([column for column in columns.values() if any(column.texts)])
    return (
        f'<article id="no{card.no}"><h3>{escape(card.title)}</h3><p>{escape(card.figures)}</p>\n'
        f"{table}</article>\n"
    )


def _notes_section(report: Report) -> str:
    """The warnings that are fit to publish, and the method."""
    public = warnings_of(report, public=True)
    warnings = "".join(f"<li>{escape(note)}</li>" for note in public)
    method = "".join(
        f"<dt>{escape(subject)}</dt><dd>{escape(text)}</dd>"
        for subject, text in explanations.of_a_report(report).items()
    )
    return f"<ul>{warnings}</ul>\n<dl>{method}</dl>" if warnings else f"<dl>{method}</dl>"


# The page's pairings and results, round by round.

_HEADINGS = {
    "board": "Bd",
    "white": "White",
    "white_points": "Pts",
    "result": "Result",
    "black": "Black",
    "black_points": "Pts",
}


def rounds_section(rounds: Sequence[PairedRound], event: Tournament) -> str:
    """A table for each of these rounds, with links to them if there are several."""
    notes = ["Pts are the points before the round.", *pairing_rows([], event).notes]
    links = ""
    if len(rounds) > 1:
        numbers = sorted(paired.number for paired in rounds)
        links = "".join(f'<a href="#round{number}">{number}</a>' for number in numbers)
        links = f'<nav aria-label="Rounds">{links}</nav>'
    tables = "".join(_round(paired, event) for paired in rounds)
    return f'<p>{escape(" ".join(notes))}</p>{links}\n<div class="rounds">{tables}</div>'


def _round(paired: PairedRound, event: Tournament) -> str:
    links = {
        "white": [card_link(seat.white.player.no) for seat in paired.seatings],
        "black": [
            card_link(seat.black.player.no) if seat.black else "" for seat in paired.seatings
        ],
    }
    columns = [
        replace(
            html_column(column), heading=_HEADINGS[column.field], links=links.get(column.field, ())
        )
        for column in with_fields(columns_of(pairing_rows([paired], event)), list(_HEADINGS))
        if column.field == "result" or not column.is_empty
    ]
    return (
        f'<div class="round" id="round{paired.number}"><h3>Round {paired.number}</h3>\n'
        f"{table_of(columns)}</div>\n"
    )
