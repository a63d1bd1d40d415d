"""The prize table: a row for each prize, under the headings Prize, Amount and For."""

import re
from dataclasses import replace
from fractions import Fraction
from typing import Any

from xlfuncs import limits
from xlfuncs.errors import InputError, Place, located
from xlfuncs.parser.table import Record, Table, TableKind, find_table
from xlfuncs.tournament.prizes import Conditions, Prize
from xlfuncs.values import cells, numbers
from xlfuncs.values.cells import Rows
from xlfuncs.values.fields import Field, by_name

MOST_PRIZES = 500
_LARGEST_AMOUNT = 10**12
#: Above any rating or year.
_NO_END = 10_000

_TOTALS = ("total", "totals", "sum", "prizefund", "totalprizefund")
_WOMEN = ("women", "woman", "female", "ladies")
_MONEY = re.compile(
    r"""[$€£¥₹]? [ ]?
    (?P<whole> \d{1,13} | [1-9]\d{0,2} (?: [.,' ] \d{3} )+ )   # 1500, or 1,500 or 1.500
    (?: [.,] (?P<cents> \d\d? ) )?
    [ ]? [$€£¥₹]?""",
    re.ASCII | re.VERBOSE,
)
#: A rating has three digits at least, so U12 is the name of a group.
_UNDER = re.compile(r"(?:u|under|<) ?-? ?(\d{3,4})", re.ASCII)
_SPAN = re.compile(r"(?P<low>\d{1,4})? ?- ?(?P<high>\d{3,4})|(?P<least>\d{3,4}) ?\+", re.ASCII)


def _amount(cell: object) -> Fraction | None:
    """Money, which may be typed with a currency's sign and with marks between the thousands."""
    if isinstance(cell, str) and (typed := _MONEY.fullmatch(cells.plain(cell))):
        cell = f"{cells.bare(typed['whole'])}.{typed['cents'] or 0}"
    amount = numbers.points(0, _LARGEST_AMOUNT)(cell)
    if amount == 0:
        raise InputError("0 cannot be shared out. Leave out a prize that is not money")
    return None if amount is None else Fraction(numbers.hundredths(amount), 100)


PRIZE_FIELDS = by_name(
    Field("Prize", cells.text, required=True),
    Field("Amount", _amount, required=True),
    Field("For", cells.optional_text, ("Open to", "Category", "Class"), default=""),
)
PRIZE_TABLE = TableKind(PRIZE_FIELDS, ("prize", "amount"))


def read_prizes(rows: Rows, where: Place) -> tuple[Prize, ...]:
    """The prizes in these rows."""
    table = find_table(rows, PRIZE_TABLE, where)
    if table is None:
        raise InputError(PRIZE_TABLE.why_not_found(rows)).at(where.at_row(1))
    if "for" in table.columns:
        _check_for_is_whole(table)
    else:
        _check_for_is_not_misnamed(table)
    prizes = []
    for row in table.body():
        if not row.record or cells.bare(str(row.record.get("prize"))) in _TOTALS:
            continue
        with located(row.place):
            prizes.append(_prize(row.record))
            limits.check(len(prizes), MOST_PRIZES, "prizes")
    return tuple(prizes)


def _prize(record: Record) -> Prize:
    values: dict[str, Any] = {
        name: field.value(record.get(name)) for name, field in PRIZE_FIELDS.items()
    }
    with located("For"):
        return Prize(values["prize"], values["amount"], _conditions(values["for"]), values["for"])


def _check_for_is_whole(table: Table) -> None:
    """Raise if a condition has slipped out of For, as one does after a comma in a CSV file."""
    beside = table.columns["for"] + 1
    for index in range(table.header, len(table.rows)):
        row = table.rows[index]
        if beside >= len(row) or cells.is_blank(row[beside]):
            continue
        if index == table.header:
            return  # That column is one of its own.
        raise InputError(
            f"{cells.shown(row[beside])} stands beside For, under no heading. If it is a "
            "condition, put it in For, in quotation marks in a CSV file. If not, give it a heading"
        ).at(table.place(index))


def _check_for_is_not_misnamed(table: Table) -> None:
    """Raise if For may stand under another heading, since all prizes would be open to all."""
    for column, heading in enumerate(table.rows[table.header]):
        if column not in table.columns.values() and not cells.is_blank(heading):
            raise InputError(
                f"there is a column {cells.shown(heading)}, but none headed For, which says who "
                "may win each prize. Rename it, or add an empty column For"
            ).at(table.place(table.header))


def _conditions(typed: str) -> Conditions:
    """The conditions in a cell of For, where commas mean "and"."""
    conditions = Conditions()
    for part in re.split("[,;]", typed):
        word = cells.plain(part)
        if word == "unrated":
            conditions = replace(conditions, unrated=True)
        elif word in _WOMEN:
            conditions = replace(conditions, women=True)
        elif word.startswith("born"):
            years = _overlap(conditions.birth_years, _birth_years(word))
            conditions = replace(conditions, birth_years=years)
        elif (ratings := _ratings(word)) is not None:
            conditions = replace(conditions, ratings=_overlap(conditions.ratings, ratings))
        elif word:
            conditions = replace(conditions, groups=(*conditions.groups, cells.tidy(part)))
    spans = [span for span in (conditions.ratings, conditions.birth_years) if span is not None]
    if not all(spans) or (conditions.unrated and conditions.ratings):
        raise InputError(
            f'nobody can be {cells.shown(typed)}. A comma means "and", and the lower number comes '
            "first. To open a prize to two kinds of player, give them one Group"
        )
    return conditions


def _ratings(word: str) -> range | None:
    """The ratings that a word such as U1800, 1800-1999 or 2000+ names, if it names any."""
    if under := _UNDER.fullmatch(word):
        return range(1, int(under[1]))
    return _span(word)


def _birth_years(word: str) -> range:
    years = word.removeprefix("born").strip()
    span = _span(f"{years}-{years}" if years.isdecimal() else years)
    if span is None:
        raise InputError(
            f"{cells.shown(word)} does not give years. Write born 2010+ for 2010 or later, "
            "born -1961 for 1961 or earlier, or born 2010-2012"
        )
    return span


def _span(word: str) -> range | None:
    """The numbers that `1800-1999`, `-1999` or `1800+` names, with both ends and without 0."""
    span = _SPAN.fullmatch(word)
    if span is None:
        return None
    low = int(span["low"] or span["least"] or 0)
    return range(max(1, low), int(span["high"] or _NO_END) + 1)


def _overlap(earlier: range | None, span: range) -> range:
    if earlier is None:
        return span
    return range(max(earlier.start, span.start), min(earlier.stop, span.stop))
