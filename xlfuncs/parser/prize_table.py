"""The prize table: a row for each prize, under the headings Prize, Amount and For."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from xlfuncs import limits
from xlfuncs.errors import InputError, Kind, Note, Place, located
from xlfuncs.parser.table import FoundTable, Record, TableKind, TableRow, find_table
from xlfuncs.tournament.prizes import Conditions, Prize, PrizeTable
from xlfuncs.values import cells, headings, money
from xlfuncs.values.cells import Rows
from xlfuncs.values.fields import Field, by_name

MOST_PRIZES = 500
#: Above any rating or year.
_NO_END = 10_000

_TOTAL = re.compile(
    r"\b((sub-?)?totals?|totale|totaal|sum|summe|gesamt(summe)?|insgesamt|prize ?(fund|pool))\b"
)
_WOMEN = ("women", "woman", "female", "ladies")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_PLACE_WORDS = {word: place for place, word in enumerate((*_ORDINALS, "tenth"), 1)} | {
    "winner": 1,
    "champion": 1,
    "runner-up": 2,
    "runner up": 2,
}
_PLACE_WORD = re.compile(rf"\b({'|'.join(_PLACE_WORDS)})\b")
#: A higher number with no ending is an amount or an age.
_LAST_BARE_PLACE = 20
_ENDING = r"(?:st|nd|rd|th|er|re|[eè]me|[.eoaº°ª])"
#: Such as 1st, 2. Preis, 3rd-5th, or 5th to 10th.
_PLACES = re.compile(
    rf"\b(?P<first>[1-9]\d?\d?){_ENDING}?"
    r"(?: ?(?:-|to|through|bis|al?|à|au|(?P<next>[&/+]|and|(?:, ?\d+\w*)+,? ?(?:and|&)?)) ?"
    rf"(?P<last>[1-9]\d?\d?)(?P<ending>{_ENDING})?)?(?!\w)"
)
#: A rating has three digits at least, so U12 is the name of a group.
_UNDER = re.compile(r"(?:u|under|<) ?-? ?(\d{3,4})", re.ASCII)
_SPAN = re.compile(r"(?P<low>\d{1,4})? ?- ?(?P<high>\d{3,4})|(?P<least>\d{3,4}) ?\+", re.ASCII)


PRIZE_FIELDS = by_name(
    Field("Prize", cells.text, required=True),
    Field("Amount", cells.text, required=True),
    Field("For", cells.optional_text, ("Open to", "Category", "Class"), default=""),
)
_SECTION = Field("Section", cells.text, headings.SECTION)
PRIZE_TABLE = TableKind(PRIZE_FIELDS | by_name(_SECTION), ("prize", "amount"))


def read_prizes(rows: Rows, where: Place) -> PrizeTable:
    """The prizes in these rows."""
    table = find_table(rows, PRIZE_TABLE, where)
    if table is None:
        raise InputError(PRIZE_TABLE.why_not_found(rows)).at(where.at_row(1))
    if "for" in table.columns:
        _check_for_is_whole(table)
    else:
        _check_for_is_not_misnamed(table)
    body = [row for row in table.body() if row.record.keys() - {"section"}]
    has_sections = any("section" in row.record for row in body)
    marks = money.decimal_marks(row.record.get("amount") for row in body)
    prizes: list[Prize] = []
    not_money, totals, currencies = [], [], []
    for row in body:
        with located(row.place):
            typed = row.record.get("amount")
            if _TOTAL.search(cells.plain(str(row.record.get("prize")))):
                totals.append(row)
            elif money.is_money(typed):
                amount, currency = _money(typed, marks)
                currencies.append(currency)
                if has_sections and "section" not in row.record:
                    raise InputError("Section is missing. Type it beside each prize")
                prizes.append(_prize(row.record, amount))
                limits.check(sum(prize.count for prize in prizes), MOST_PRIZES, "prizes")
            else:
                not_money.append(f"{_name(row.record)} ({cells.text(typed)})")
    with located(where):
        currency = money.one_currency(currencies)
    notes = (*_unread_columns(table), *_wrong_total(totals, prizes, marks))
    return PrizeTable(tuple(prizes), currency, tuple(not_money), notes)


def _money(cell: object, marks: set[str]) -> money.Money:
    with located("Amount"):
        typed = money.money(cell, marks)
        if typed and not typed.amount:
            raise InputError("0 cannot be shared out. For a prize that is not money, write trophy")
    if typed is None:
        raise InputError("Amount is missing")
    return typed


def _name(record: Record) -> str:
    if cells.is_date_or_time(record.get("prize")):
        raise InputError("Prize: the spreadsheet has made a date of it. For places, write 3rd-5th")
    return str(PRIZE_FIELDS["prize"].value(record.get("prize")))


def _prize(record: Record, amount: Fraction) -> Prize:
    name, open_to = _name(record), str(PRIZE_FIELDS["for"].value(record.get("for")))
    with located("For"):
        conditions = _conditions(open_to)
    section = str(_SECTION.value(record.get("section")) or "")
    return Prize(name, amount, conditions, open_to, _places(name, conditions), section)


def _places(name: str, conditions: Conditions) -> range:
    """The places that a prize's name gives. In a class prize's, a bare 10-12 may be ages."""
    words = _PLACE_WORD.sub(lambda word: f"{_PLACE_WORDS[word[0]]}.", cells.plain(name))
    named = _PLACES.search(words)
    if named is None or (named[0].isdecimal() and int(named[0]) > _LAST_BARE_PLACE):
        return range(0)
    first, last = int(named["first"]), int(named["last"] or 0)
    may_be_ages = not named["ending"] and (conditions.birth_years or conditions.groups)
    are_all_named = not named["next"] or last - first == len(re.findall(r"\d+", named[0])) - 1
    is_run = first < last and are_all_named and not (may_be_ages and named[0] != words)
    return range(first, (last if is_run else first) + 1)


def _wrong_total(rows: Sequence[TableRow], prizes: Sequence[Prize], marks: set[str]) -> list[Note]:
    """A note if there are totals, and none of them is that of all the prizes."""
    fund = sum(prize.amount * prize.count for prize in prizes)
    stated = []
    for row in rows:
        with suppress(InputError):
            stated.append(_money(row.record.get("amount"), marks).amount)
    if not stated or fund in (*stated, sum(stated)):
        return []
    text = (
        f"{cells.shown(rows[-1].record['prize'])} is taken as a total, but the prizes add up to "
        f"{float(fund):.2f}. In a run such as 3rd-5th, each place gets the amount."
    )
    return [Note(Kind.MISMATCH, text, rows[-1].place)]


def _unread_columns(table: FoundTable) -> Iterator[Note]:
    """A note on each further column but remarks. One that has several events is refused."""
    place = table.place(table.header)
    for column in range(len(table.rows[table.header])):
        heading = table.heading(column)
        typed = {cells.plain(str(row.cell(column) or "")) for row in table.body()} - {""}
        if column in table.columns.values() or not typed:
            continue
        if headings.key(heading) in headings.keys(headings.EVENT) and len(typed) > 1:
            raise InputError(
                f"by the column {cells.shown(heading)}, these are the prizes of several events. "
                "Keep one's rows, or head that column Section"
            ).at(place)
        if heading and headings.key(heading) not in headings.keys(headings.REMARKS):
            text = f"the column {cells.shown(heading)} is not read. Only For says who may win."
            yield Note(Kind.NOT_READ, text, place)


def _check_for_is_whole(table: FoundTable) -> None:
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


def _check_for_is_not_misnamed(table: FoundTable) -> None:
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
