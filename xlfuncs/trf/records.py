"""A TRF file's lines, which are called records, by the code that each starts with."""

import re
from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass

from xlfuncs.errors import Place
from xlfuncs.parser.player_lines import PlayerLine, PlayerLines, line_of
from xlfuncs.values import numbers

#: Where round 1 starts on a line, counted from 0, and the width of a round.
FIRST_ROUND, ROUND_WIDTH = 91, 10
#: The codes of TRF16 and TRF26. Letters are a program's own record, a national one, or a remark.
_CODE = re.compile(
    r"001|0[1-9]2|013|[12][0-9]2|2[456]0|299|3[0-3]0|3[56]2|80[12]|[A-Z]{3}(?!\w)|###",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class TrfRecord:
    place: Place
    text: str

    def columns(self, first: int, last: int | None = None) -> str:
        """The text in these columns, as the specification counts: from 1, both ends included."""
        return self.text[first - 1 : last].strip()

    @property
    def data(self) -> str:
        """All that follows the code."""
        return self.columns(4)

    def numbers(self, first: int, last: int | None = None) -> list[int]:
        """The numbers of players or rounds in these columns. A 0 stands for none."""
        listed = map(numbers.whole(0, 9999), self.columns(first, last).split())
        return [number for number in listed if number]

    def lines_named(self, first: int, lines: PlayerLines) -> list[PlayerLine]:
        """The lines of the players whose numbers stand from this column on."""
        return [line_of(no, lines) for no in self.numbers(first)]


class TrfRecords:
    def __init__(self, lines: Sequence[str], name: Place) -> None:
        self._by_code: dict[str, list[TrfRecord]] = defaultdict(list)
        #: The lines that have words but no code.
        self.unknown: list[TrfRecord] = []
        for number, line in enumerate(lines, 1):
            text = line.replace("\xa0", " ").strip()
            record = TrfRecord(name.at_row(number), text)
            self._by_code[text[:3].upper()].append(record)
            if not _CODE.match(text) and any(map(str.isalpha, text)):
                self.unknown.append(record)

    def all(self, *codes: str) -> list[TrfRecord]:
        return [record for code in codes for record in self._by_code[code]]

    def without(self, *codes: str) -> "TrfRecords":
        others = copy(self)
        others._by_code = self._by_code | {code: [] for code in codes}
        return others

    def last(self, *codes: str) -> TrfRecord | None:
        """The last record with data, of the first of these codes that has one."""
        latest_first = (record for code in codes for record in reversed(self._by_code[code]))
        return next((record for record in latest_first if record.data), None)

    def data(self, *codes: str) -> str:
        """The data of that record, or nothing."""
        record = self.last(*codes)
        return record.data if record else ""
