"""The report as one web page that needs no other file, and runs no script."""

from collections.abc import Mapping
from html import escape
from pathlib import Path
from string import Template

from xlfuncs import look
from xlfuncs.writers.contents import Report
from xlfuncs.writers.web import sections
from xlfuncs.writers.web.rounds import rounds_section

_COLOURS = {
    "INK": look.INK,
    "MUTED": look.MUTED,
    "RULE": look.RULE,
    "INPUT": look.INPUT,
    "FIGURE": look.FIGURE,
    "GOOD": look.GOOD,
    "BAD": look.BAD,
}


def event_page(report: Report) -> bytes:
    """An event's page. It opens with the coming round, if one is paired."""
    coming = [paired for paired in report.rounds if paired.is_coming]
    other_rounds = [paired for paired in report.rounds if not paired.is_coming]
    bodies = {}
    if coming:
        bodies["Pairings"] = rounds_section(coming, report.event)
    bodies["Standings"] = sections.standings(report)
    if report.prizes:
        bodies["Prizes"] = sections.prizes(report, report.prizes)
    bodies["Crosstable"] = sections.crosstable(report)
    if other_rounds:
        bodies["Rounds"] = rounds_section(other_rounds, report.event)
    bodies["Players"] = sections.players(report)
    bodies["Notes"] = sections.notes(report)
    return page(report.event.event or "Standings", report.facts, bodies)


def page(title: str, facts: str, bodies: Mapping[str, str]) -> bytes:
    """A page with a section for each of `bodies`, which are HTML by heading."""
    template = Template(Path(__file__).with_name("page.html").read_text("utf-8"))
    text = template.substitute(
        {name: f"#{colour}" for name, colour in _COLOURS.items()},
        title=escape(title),
        facts=escape(facts),
        links="".join(f'<a href="#{heading.lower()}">{heading}</a>' for heading in bodies),
        sections="\n".join(
            f'<section id="{heading.lower()}"><h2>{heading}</h2>\n{body}</section>'
            for heading, body in bodies.items()
        ),
    )
    return text.encode()
