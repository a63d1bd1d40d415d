"""A page and its tables in HTML. All of their text is escaped here."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from xlfuncs import look
from xlfuncs.figures.tables import Table
from xlfuncs.reports.columns import ShownColumn, columns_of, with_fields

_STYLES = Path(__file__).with_name("page.css")
#: The names in `look` that a style sheet may use.
_COLOURS = (
    *("INK", "MUTED", "RULE", "INPUT", "FIGURE", "LINK"),
    *("GOOD", "GOOD_FILL", "BAD", "BAD_FILL", "CARE", "CARE_FILL"),
)
#: The fields that are also classes of the style sheet.
_STYLED_FIELDS = ("rank", "name", "points", "change", "note", "opponent", "white", "black")
_STYLED_LIKE = {"team": "name", "match_points": "points"}

#: With more letters than this across, a table is printed sideways.
_MOST_LETTERS_UPRIGHT = 110
#: How many letters of 1 pt fit across a sheet of A4 or Letter.
_ROOM_UPRIGHT = 880
_ROOM_SIDEWAYS = 1240
_USUAL_POINT_SIZE = 9
#: A longer text wraps in print.
_WIDEST_COLUMN = 28
#: In print, as the style sheet has it.
_CAPTION_WIDTH = 6
_LETTERS_OF_PADDING = 1.5


#: The line under a section's name, and its parts as HTML by heading.
SectionParts = tuple[str, Mapping[str, str]]


def style_sheet(path: Path = _STYLES) -> str:
    """The page's styles, or others, with the shared colours filled in."""
    colours = {name: f"#{getattr(look, name)}" for name in _COLOURS}
    return Template(path.read_text("utf-8")).substitute(colours)


def page(title: str, facts: str, bodies: Mapping[str, str]) -> bytes:
    """A page with a part for each of `bodies`, which are HTML by heading."""
    return _page(title, facts, *parts_of(bodies))


def page_of_sections(title: str, facts: str, sections: Mapping[str, SectionParts]) -> bytes:
    """A page with each section under its name. Its links stay within it."""
    links, blocks = [], []
    for number, (name, (own_facts, bodies)) in enumerate(sections.items(), 1):
        own_links, parts = parts_of(bodies)
        header = f"<h2>{escape(name)}</h2><p>{escape(own_facts)}</p><nav>{own_links}</nav>"
        body = within_section(number, f"<header>{header}</header>\n{parts}")
        links.append(f'<a href="#s{number}">{escape(name)}</a>')
        blocks.append(f'<div class="section" id="s{number}">{body}</div>')
    return _page(title, facts, "".join(links), "\n".join(blocks))


def within_section(number: int, html: str) -> str:
    """The HTML with ids and links that are one section's own. Users' text has no bare quotes."""
    return re.sub(r'( id="|href="#)', rf"\1s{number}-", html)


def parts_of(bodies: Mapping[str, str]) -> tuple[str, str]:
    """The links to these parts, and the parts."""
    links = "".join(f'<a href="#{heading.lower()}">{heading}</a>' for heading in bodies)
    parts = "\n".join(
        f'<section id="{heading.lower()}" class="of-{heading.lower()}"><h2>{heading}</h2>\n'
        f"{body}</section>"
        for heading, body in bodies.items()
    )
    return links, parts


def _page(title: str, facts: str, links: str, sections: str) -> bytes:
    template = Template(Path(__file__).with_name("page.html").read_text("utf-8"))
    texts = {"title": escape(title), "facts": escape(facts), "links": links, "sections": sections}
    return template.substitute(texts, style=style_sheet()).encode()


@dataclass(frozen=True)
class HtmlColumn:
    """A column of a table on the page. Each sequence that is given has an item for each row."""

    heading: str
    texts: Sequence[str]
    #: Classes of the style sheet.
    classes: Sequence[str] = ()
    links: Sequence[str] = ()
    #: Small print under a cell's text.
    remarks: Sequence[str] = ()
    #: A name under a link, which the style sheet shows and may cut short. It is no part of the
    #: cell's text, so a table that is copied stays clean.
    captions: Sequence[str] = ()
    #: Whether each cell carries the heading, for a screen that is too narrow for columns.
    is_labelled: bool = False


def card_link(no: int | None) -> str:
    """The link to the card of the player with this No."""
    return f"#no{no}"


def html_column(column: ShownColumn) -> HtmlColumn:
    """A column of one of our tables, with the classes that give it its look."""
    field = _STYLED_LIKE.get(column.field, column.field)
    classes = [field] if field in _STYLED_FIELDS else []
    if column.look.has_words:
        classes.append("words")
    elif column.look.number_format == look.TEXT:
        classes.append("result")
    return HtmlColumn(column.heading, column.texts, classes)


def headed(table: Table[Any], headings: Mapping[str, str]) -> dict[str, HtmlColumn]:
    """These fields of a table, under headings that are short enough for a phone."""
    return {
        column.field: replace(html_column(column), heading=headings[column.field])
        for column in with_fields(columns_of(table), list(headings))
    }


def table_of(columns: Sequence[HtmlColumn], row_ids: Sequence[str] = ()) -> str:
    """A table of these columns. With `row_ids`, a link can lead to a row."""
    head = "".join(
        f'<th scope="col"{_class_attribute(column.classes)}>{escape(column.heading)}</th>'
        for column in columns
    )
    rows = []
    for row in range(len(columns[0].texts)):
        start = f'<tr id="{row_ids[row]}">' if row_ids else "<tr>"
        rows.append(f"{start}{''.join(_cell(column, row) for column in columns)}</tr>\n")
    body = "".join(rows)
    return f"<table><thead><tr>{head}</tr></thead><tbody>\n{body}</tbody></table>"


def scrolling_table(columns: Sequence[HtmlColumn], label: str, row_ids: Sequence[str] = ()) -> str:
    """A wide table. It scrolls on a screen, folds its rows on a phone, and shrinks on paper."""
    columns = [replace(column, is_labelled=not column.captions) for column in columns]
    letters = sum(_printed_width(column) for column in columns)
    if letters > _MOST_LETTERS_UPRIGHT:
        classes, room = "scroll sideways", _ROOM_SIDEWAYS
    else:
        classes, room = "scroll", _ROOM_UPRIGHT
    point_size = min(_USUAL_POINT_SIZE, room / letters)
    return (
        f'<div class="{classes}" style="--print:{point_size:.1f}pt" role="region" '
        f'aria-label="{label}" tabindex="0">{table_of(columns, row_ids)}</div>'
    )


def _printed_width(column: HtmlColumn) -> float:
    longest = max(len(text) for text in [column.heading, *column.texts])
    if column.captions:
        longest = max(longest, _CAPTION_WIDTH)
    return min(longest, _WIDEST_COLUMN) + _LETTERS_OF_PADDING


def _cell(column: HtmlColumn, row: int) -> str:
    text = column.texts[row]
    content = escape(text)
    if column.links and column.links[row]:
        caption = f' title="{escape(column.captions[row])}"' if column.captions else ""
        content = f'<a href="{column.links[row]}"{caption}>{content}</a>'
    if column.remarks and column.remarks[row]:
        content += f"<small>{escape(column.remarks[row])}</small>"
    classes = _gain_or_loss(text) if "change" in column.classes else column.classes
    label = f' data-label="{escape(column.heading)}"' if column.is_labelled and text else ""
    return f"<td{_class_attribute(classes)}{label}>{content}</td>"


def _gain_or_loss(change: str) -> list[str]:
    if change.startswith("+"):
        return ["gain"]
    return ["loss"] if change.startswith("-") else []


def _class_attribute(classes: Sequence[str]) -> str:
    return f' class="{" ".join(classes)}"' if classes else ""
