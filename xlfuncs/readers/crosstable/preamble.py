"""What the lines above a crosstable say of its event."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from xlfuncs.parser.draft import Draft
from xlfuncs.parser.rules import read_first_day
from xlfuncs.tournament.settings import System
from xlfuncs.values import cells, headings

#: Lines above the table that are not the event's name.
_NO_TITLE = re.compile(
    r"chess-results|swiss.?manager|https?:|^sep=|update|aktualis|actualiza|atualiza|mise à jour"
    r"|cross.?table|tabelle|cuadro|quadro|tabla|tabela|grille|tableau|ranking|^\W*$|^#",
    re.IGNORECASE,
)
_DAY = r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}"
#: Chess-Results has "Date : 2025/03/15 to 2025/03/16", and Vega "Rome - 15/03/2025, 16/03/2025".
_DATE_LINES = (
    re.compile(
        rf"^(?:{'|'.join(headings.DATE)})s?[ :]+(?P<first>{_DAY})(?:\D+(?P<last>{_DAY}))?",
        re.IGNORECASE,
    ),
    re.compile(rf"(?:^|- )(?P<first>{_DAY}) ?(?:[-,–]|to) ?(?P<last>{_DAY})$"),
)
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


@dataclass(frozen=True)
class Preamble:
    title: str = ""
    #: The event's first and last day, as they are written, and where.
    first_day: str = ""
    last_day: str = ""
    place_of_days: str = ""
    time_control: str | None = None
    #: A word in a title is only a hint of it.
    system: System | None = None

    def with_row(self, row: Sequence[object], place: str) -> "Preamble":
        """This, with what one more row says."""
        filled = [cell for cell in row if not cells.is_blank(cell)]
        line = " ".join(map(_text, filled))
        if days := next(filter(None, (pattern.search(line) for pattern in _DATE_LINES)), None):
            first_day, last_day = days["first"], days["last"] or ""
            return replace(self, first_day=first_day, last_day=last_day, place_of_days=place)
        if speed := _SPEED.match(line):
            return replace(self, time_control=speed[1].lower())
        texts = [cell for cell in filled if isinstance(cell, str)]
        may_be_title = len(texts) == 1 and not _NO_TITLE.search(cells.tidy(texts[0]))
        named = (system for system, words in _SYSTEMS.items() if words.search(line))
        return replace(
            self,
            title=self.title or (cells.tidy(texts[0]) if may_be_title else ""),
            system=next(named, self.system),
        )


def _text(cell: object) -> str:
    return cells.tidy(cell) if isinstance(cell, str) else cells.shown(cell)


def read_preamble(draft: Draft, preamble: Preamble) -> None:
    """Add the event's name, date and time control to the draft."""
    draft.settings |= {"event": preamble.title, "time_control": preamble.time_control}
    if preamble.first_day:
        read_first_day(draft, preamble.first_day, preamble.place_of_days, preamble.last_day)
