"""What the lines above a crosstable say of its event: its name, its day and its kind."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from xlfuncs.parser.draft import Draft
from xlfuncs.parser.rules import read_first_day
from xlfuncs.tournament.settings import System
from xlfuncs.values import cells, dates, headings

#: A line that says when a page was made.
_OF_THE_PAGE = re.compile(
    r"update|aktualis|actualiza|atualiza|mise à jour|generated|printed|created|export|download"
    r"|erstellt|\bstand:|\bas of\b|^#",
    re.IGNORECASE,
)
#: Other lines that are not the event's name.
_NO_TITLE = re.compile(
    r"chess-results|swiss.?manager|https?:|^sep=|^standings$|^[\W\d]*$"
    r"|cross.?table|tabelle|cuadro|quadro|tabla|tabela|grille|tableau|ranking",
    re.IGNORECASE,
)
_DAY = re.compile(
    r"\b(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}"
    r"|\d\d?\w{0,2}\.? [a-z]{3,},? \d{4}|[a-z]{3,} \d\d?\w{0,2},? \d{4})\b",
    re.IGNORECASE,
)
#: As in Chess-Results' "Date : 2025/03/15 to 2025/03/16".
_DATE_LABEL = re.compile(rf"(?:{'|'.join(headings.DATE)})s?[ :]+\d", re.IGNORECASE)
_SPEED = re.compile(
    r"(?:time control|bedenkzeit|ritmo \w+ \w+|cadence) \((rapid|blitz)", re.IGNORECASE
)
_SYSTEMS = {
    System.SWISS: re.compile(
        r"swiss.system|\bswiss$|schweizer.system|suizo|suisse|zwitsers", re.IGNORECASE
    ),
    System.ROUND_ROBIN: re.compile(
        r"round.?robin|all.play.all|rundenturnier|vollrund", re.IGNORECASE
    ),
}


class Remark(NamedTuple):
    """A row that is no part of a table."""

    place: str
    text: str
    #: Whether it is one cell, as a heading is.
    stands_alone: bool

    @classmethod
    def of(cls, row: Sequence[object], place: str) -> "Remark":
        filled = [cell for cell in row if not cells.is_blank(cell)]
        texts = [
            cells.tidy(cell) if isinstance(cell, str) else cells.shown(cell) for cell in filled
        ]
        return cls(place, " ".join(texts), len(filled) == 1)

    @property
    def may_be_title(self) -> bool:
        patterns = (_NO_TITLE, _OF_THE_PAGE, _DATE_LABEL, _SPEED)
        return self.stands_alone and not any(pattern.search(self.text) for pattern in patterns)

    @property
    def days(self) -> list[str]:
        """The event's days in this line, as they are written."""
        if _DATE_LABEL.match(self.text):
            return _DAY.findall(self.text)
        if self.stands_alone and not _OF_THE_PAGE.search(self.text):
            return list(filter(dates.readings, _DAY.findall(self.text)))
        return []


@dataclass(frozen=True)
class Preamble:
    title: str = ""
    #: The line with the event's first day.
    dated: Remark | None = None
    #: All the days in the file, which may show whether the day comes first.
    other_days: Sequence[str] = ()
    time_control: str | None = None
    #: A word in a title is only a hint of it.
    system: System | None = None


def preambles(above_each: Sequence[Sequence[Remark]]) -> list[Preamble]:
    """Each table's preamble, from the remarks between it and the table before."""
    times_said = Counter(text for above in above_each for text in {line.text for line in above})
    days = [day for above in above_each for line in above for day in line.days]
    found, shared_date, time_control = [], None, None
    for above in above_each:
        titles = [line for line in above if line.may_be_title]
        if len(above_each) > 1:
            # Of several tables, each has the nearest heading that tells it from the others.
            titles = [line for line in reversed(titles) if times_said[line.text] == 1] or titles
        # Vega has a line with the town, the first day and the last.
        titles.sort(key=lambda line: len(line.days) > 1 and len(above_each) == 1)
        with_days = [line for line in reversed(above) if line.days]
        labelled = [line for line in with_days if _DATE_LABEL.match(line.text)]
        dated = next(iter(labelled or with_days), shared_date)
        # The sections of an event share its date, unless that is in one's own heading.
        shared_date = None if dated in titles[:1] else dated
        system = None
        for line in above:
            named = (kind for kind, words in _SYSTEMS.items() if words.search(line.text))
            system = next(named, system)
            if speed := _SPEED.match(line.text):
                time_control = speed[1].lower()
        found.append(Preamble(titles[0].text if titles else "", dated, days, time_control, system))
    return found


def read_preamble(draft: Draft, preamble: Preamble) -> None:
    """Add the event's name, date and time control to the draft."""
    draft.settings |= {"event": preamble.title, "time_control": preamble.time_control}
    if line := preamble.dated:
        read_first_day(draft, line.days[0], line.place, preamble.other_days)
