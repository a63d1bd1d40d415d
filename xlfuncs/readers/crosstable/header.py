"""A crosstable's header row."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, pairwise, takewhile
from string import ascii_lowercase

from xlfuncs.readers.crosstable import notation
from xlfuncs.tiebreaks import codes
from xlfuncs.tiebreaks.codes import Code
from xlfuncs.values import cells, headings
from xlfuncs.values.cells import Rows

_FIELD_WORDS = {
    "name": headings.keys(headings.NAME, headings.SURNAME),
    "first_name": headings.keys(headings.FIRST_NAME),
    "rating": headings.keys(headings.RATING),
    "title": headings.keys(headings.TITLE),
    "fed": headings.keys(headings.FED),
    "sex": headings.keys(headings.SEX),
    "fide_id": headings.keys(headings.FIDE_ID),
    "club": headings.keys(headings.CLUB),
    "team": headings.keys(headings.TEAM, headings.SCHOOL),
    "born": headings.keys(headings.BORN),
    "k": headings.keys(headings.K),
    "prior_games": (headings.key("Prior games"),),
    "points": headings.keys(headings.POINTS),
}
#: A column with one of these headings may hold something else, and is then not read.
OPTIONAL_FIELDS = ("born", "k")
_RANKS = headings.keys(headings.RANK)
_NUMBERS = headings.keys(headings.NO)
_TEAMS = headings.keys(headings.TEAM)
_ROUND = "|".join(headings.keys(headings.ROUND))
_NUMBERED = re.compile(
    rf"(?:{_ROUND}|#)?0*(?P<number>[1-9][0-9]{{0,3}})(?:st|nd|th|a|e|re|er)?(?:{_ROUND})?"
)
_NUMBERED_TIEBREAK = re.compile(r"(?:tb|wtg|des|desp|dep|tiebreak)[0-9]")
#: What such a column may be. Chess-Results has DE as 0 for most players, so that comes first.
_ANY_TIEBREAK = codes.listed(
    "DE BH BH/C1 SB WIN WON PS BPG BWG BH/M1 BH/C2 BH/M2 SB/C1 PS/C1 KS ARO ARO/C1 TPR AOB FB "
    "FB/C1 APRO REP DE/P RTNG"
)
#: A heading such as "BH-C1" or "Buchholz Cut 1" is a name, and then one of these.
_MODIFIER = re.compile(r"(?:c|cut|m|median)?[12]$")
#: Most tables show a performance, though few rank by it.
_CODE_BY_HEADING = {headings.key(code): code for code in codes.TIEBREAKS if code != "TPR"} | {
    key: code for code, listed in headings.TIEBREAKS.items() for key in headings.keys(listed)
}
_BUCHHOLZ = re.compile(r"buchh|bh|bu$")
#: Swiss-Manager gives a round three columns: opponent, colour and result.
_WIDEST_ROUND = 3


@dataclass(frozen=True)
class Header:
    keys: Sequence[str]
    #: The column of each field that is there.
    fields: dict[str, int]
    #: The columns of each round, or of each opponent in a grid.
    results: Sequence[range]
    #: The headings as they are written.
    texts: Sequence[str] = field(compare=False)

    def _headed(self, words: Collection[str]) -> list[int]:
        return [column for column, key in enumerate(self.keys) if key in words]

    @cached_property
    def numbers(self) -> list[int]:
        """The columns by which the results may name an opponent. The first is the player's No.

        That is the first headed column if it has ranks or numbers, and else the first of all,
        unless that holds something else.
        """
        headed = self._headed(_RANKS + _NUMBERS)
        before_name = (column for column in range(self.fields["name"]) if self.keys[column])
        first_headed = next(before_name, 0)
        own = first_headed if first_headed in headed else 0
        taken = {*self.fields.values(), *self.tiebreaks, *(span.start for span in self.results)}
        return headed if own in taken else [own, *(column for column in headed if column != own)]

    @property
    def ranks(self) -> list[int]:
        return self._headed(_RANKS)

    @property
    def starting_numbers(self) -> list[int]:
        """The columns that are headed as numbers, not as ranks. Some hold places all the same."""
        return self._headed(_NUMBERS)

    @property
    def unheaded(self) -> list[int]:
        """The columns with no heading, or only T. Chess-Results and Vega put titles in one."""
        return self._headed(["", "t"])

    @property
    def has_buchholz(self) -> bool:
        """Whether there is a column for this tie-break, which only a Swiss uses."""
        return any(map(_BUCHHOLZ.match, self.keys))

    @property
    def ratings(self) -> list[int]:
        return self._headed(_FIELD_WORDS["rating"])

    @property
    def numbered_tiebreaks(self) -> list[int]:
        """The columns TB1, TB2 and so on. The first may be the points."""
        return [at for at, key in enumerate(self.keys) if _NUMBERED_TIEBREAK.fullmatch(key)]

    @cached_property
    def tiebreaks(self) -> dict[int, list[Code]]:
        """The tie-breaks' columns, each with the codes that it may be, the likeliest first."""
        columns = {}
        for column, key in enumerate(self.keys):
            if column in self.numbered_tiebreaks:
                columns[column] = _ANY_TIEBREAK
            elif name := _CODE_BY_HEADING.get(key) or _CODE_BY_HEADING.get(_MODIFIER.sub("", key)):
                of_that_name = [code for code in _ANY_TIEBREAK if code.tiebreak.code == name]
                columns[column] = sorted(
                    of_that_name or codes.listed(name),
                    key=lambda code: headings.key(code.text) != key,
                )
        return columns


def header_in(row: Sequence[object]) -> Header | None:
    """The header that a row is, if it has a column of names and one of results."""
    keys = _keys(row)
    if set(keys).isdisjoint(_FIELD_WORDS["name"]):
        return None
    results = _results(keys)
    if not results:
        return None
    texts = [cells.tidy(str(cell)) if key else "" for cell, key in zip(row, keys, strict=True)]
    return Header(keys, _fields(keys), results, texts)


def fit(row: Sequence[object]) -> int:
    """How many of a row's cells are headings of a crosstable, or of a list that is nearly one."""
    keys = _keys(row)
    known = len(_fields(keys)) + is_of_teams(row)
    return known + len(_results(keys)) if known else 0


def is_of_teams(row: Sequence[object]) -> bool:
    """Whether this is the header of a table of teams. One of players may have a Team column too."""
    keys = _keys(row)
    teams = sum(key in _TEAMS for key in keys)
    is_ranked = any(key in _RANKS + _NUMBERS for key in keys)
    return teams > 1 or (teams == 1 and is_ranked and "name" not in _fields(keys))


def lacks_names(row: Sequence[object]) -> bool:
    """Whether this would be a crosstable's header if it had a column of names."""
    keys = _keys(row)
    fields = _fields(keys)
    return bool(fields) and "name" not in fields and len(_results(keys)) > 1


def is_of_a_ranking(row: Sequence[object]) -> bool:
    """Whether this is the header of names with ranks or points."""
    keys = _keys(row)
    return "name" in _fields(keys) and any(key in _RANKS + _FIELD_WORDS["points"] for key in keys)


def _keys(row: Sequence[object]) -> list[str]:
    return [headings.key(cell) for cell in row]


def _fields(keys: Sequence[str]) -> dict[str, int]:
    columns = {}
    for name, words in _FIELD_WORDS.items():
        if word := next((word for word in words if word in keys), None):
            columns[name] = keys.index(word)
    return columns


def _results(keys: Sequence[str]) -> list[range]:
    """The columns under the headings 1, 2, 3 and so on. Unheaded ones after each belong to it."""
    column_of: dict[int, int] = {}
    for column, key in enumerate(keys):
        if match := _NUMBERED.fullmatch(key):
            column_of.setdefault(int(match["number"]), column)
    starts: list[int] = []
    while len(starts) + 1 in column_of:
        starts.append(column_of[len(starts) + 1])
    gaps = (after - before for before, after in pairwise(sorted(starts)))
    width = max(gaps, default=_WIDEST_ROUND)
    spans = []
    for start in starts:
        headed = (at for at in range(start + 1, min(len(keys), start + width)) if keys[at])
        spans.append(range(start, next(headed, start + width)))
    return spans


# A grid whose columns are headed by the players' names, initials or letters.

#: The names stand in one of so many first columns.
_NAMES_WITHIN = 4
#: Nobody heads more columns than this by hand.
_MOST_PLAYERS = 60
_NAME_HEADINGS = headings.keys(headings.NAME)


def with_numbered_opponents(rows: Rows, index: int) -> list[object] | None:
    """This row with each player's heading as their row's number, if it heads a grid."""
    header = rows[index]
    texts = {at: cell for at, cell in enumerate(header) if isinstance(cell, str) and _words(cell)}
    if not 2 <= len(texts) <= _MOST_PLAYERS:
        return None
    body = list(islice(filter(any, rows[index + 1 : index + 2 * _MOST_PLAYERS]), len(texts) + 1))
    headed = [at for at, text in texts.items() if headings.key(text) in _NAME_HEADINGS]
    for name_column in headed[:1] or range(min(_NAMES_WITHIN, len(header))):
        players = _named_rows(body, name_column)
        opponents = {at: text for at, text in texts.items() if at != name_column}
        if columns := _columns_of(players, name_column, opponents):
            numbered = list(header)
            numbered[name_column] = headings.NAME[0]
            for number, column in enumerate(columns, 1):
                numbered[column] = number
            return numbered
    return None


def _named_rows(rows: Rows, name_column: int) -> Rows:
    return list(takewhile(lambda row: _is_name(_cell(row, name_column)), rows))


def _columns_of(players: Rows, name_column: int, opponents: dict[int, str]) -> list[int]:
    """Each player's column: one whose heading fits them, and where they have no result."""
    columns: dict[int, int] = {}
    for position, row in enumerate(players):
        for column, heading in opponents.items():
            is_free = column not in columns.values() and _is_diagonal(_cell(row, column))
            if is_free and _stands_for(heading, _cell(row, name_column), position):
                columns[position] = column
                break
        # Most rows head no grid, and this tells so at once.
        if position == 1 and not columns:
            return []
    if len(columns) < 2 or 2 * len(columns) <= min(len(players), len(opponents)) - 1:
        return []
    size = max(columns) + 1
    # Where the columns are in the rows' order, a heading need not be recognised.
    offsets = {column - position for position, column in columns.items()}
    ordered = list(range(min(offsets), min(offsets) + size))
    if len(offsets) > 1 or not set(ordered) <= opponents.keys():
        ordered = [columns[position] for position in sorted(columns)]
    inside = [_cell(row, column) for row in players[:size] for column in ordered]
    has_results = any(re.search("[1½]|[.,]5|^[wd=+]$", cell, re.IGNORECASE) for cell in inside)
    return ordered if len(ordered) == size and has_results else []


def _stands_for(heading: str, name: str, position: int) -> bool:
    """Whether a heading is the row's letter, the name's initials, or the starts of its words."""
    short, full = _words(heading), _words(name)
    if short == [ascii_lowercase[position : position + 1]]:
        return True
    if sorted("".join(short)) == sorted(word[0] for word in full):
        return True
    return all(any(word.startswith(part) for word in full) for part in short)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", cells.plain(text))


def _is_name(text: str) -> bool:
    return len("".join(_words(text))) > 1


def _is_diagonal(text: str) -> bool:
    return notation.is_diagonal(cells.plain(text).replace(" ", ""))


def _cell(row: Sequence[object], column: int) -> str:
    return "" if column >= len(row) or row[column] is None else str(row[column])
