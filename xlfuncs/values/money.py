"""Sums of money as organisers type them, such as £50, 1.500 € or CHF 30 each."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from xlfuncs.errors import InputError
from xlfuncs.values import cells, numbers

_LARGEST = 10**12
#: The currencies that are known in small letters too. Any other needs a sign, or three capitals.
_WORDS = (
    "euros? eur gbp pounds? usd dollars? chf s?fr francs? kr sek nok dkk zł pln kč czk ft huf "
    "lei лв руб грн rs inr rupees? pesos? r rm rp"
)
_SAME_AS = {"eur": "€", "euro": "€", "euros": "€", "gbp": "£", "usd": "$", "inr": "₹"}
_CURRENCY = rf"[A-Z]{{0,3}}[$¢-¥₠-₿฿֏﷼]|[A-Z]{{3}}|(?i:{_WORDS.replace(' ', '|')})\.?"
_MONEY = re.compile(
    rf"""(?P<before> {_CURRENCY} )? [ ]?
    (?P<whole> \d{{1,13}} | [1-9]\d{{0,2}} (?: [.,'’ ] \d\d\d? )* [.,'’ ] \d{{3}} )
    (?: (?P<point> [.,] ) (?: (?P<cents> \d\d? ) | [-–] ) )?
    [ ]? (?P<after> {_CURRENCY} )?
    (?i: [ ] each )?
    (?i: [ ]? (?: [+&] | and[ ] | plus[ ] ) \D+ )?   # and a trophy
    """,
    re.VERBOSE,
)
_ONE_MARK = re.compile(r"\d+(?P<mark>[.,])\d{3}")


class Money(NamedTuple):
    amount: Fraction
    currency: str = ""


def is_money(cell: object) -> bool:
    """Whether a cell is meant as a sum, and not as a thing such as a trophy."""
    cells.refuse_error(cell)
    return not isinstance(cell, str) or cells.is_blank(cell) or any(map(str.isnumeric, cell))


def decimal_marks(column: Iterable[object]) -> set[str]:
    """The marks that stand before cents in these cells."""
    return {typed["point"] for cell in column if (typed := _match(cell)) and typed["point"]}


def money(cell: object, marks: set[str]) -> Money | None:
    """The sum in a cell, in a column where these marks are decimal ones."""
    currency = ""
    if typed := _match(cell):
        doubtful = not typed["point"] and _ONE_MARK.fullmatch(typed["whole"])
        # Thousands that are marked with a point are round.
        if doubtful and (doubtful["mark"] in marks or re.search(r"\.\d\d[1-9]", typed["whole"])):
            raise InputError(
                f"{cells.shown(cell)} may have thousands or decimals. Write thousands with no "
                "mark, and two decimals at most"
            )
        currency = typed["before"] or typed["after"] or ""
        cell = f"{cells.bare(typed['whole'])}.{typed['cents'] or 0}"
    amount = numbers.points(0, _LARGEST)(cell)
    return None if amount is None else Money(Fraction(numbers.hundredths(amount), 100), currency)


def one_currency(currencies: Iterable[str]) -> str:
    """What is to stand before the amounts that were typed with these, which must all be one."""
    spellings: dict[str, str] = {}
    for typed in filter(None, currencies):
        key = typed.casefold().rstrip(".")
        spellings.setdefault(_SAME_AS.get(key, key.removesuffix("s")), typed)
    first, *others = spellings.values() or [""]
    if others:
        raise InputError(f"the prizes are in {first} and in {others[0]}. Give all in one currency")
    return f"{first} " if first.rstrip(".")[-1:].isalpha() else first


def _match(cell: object) -> re.Match[str] | None:
    return _MONEY.fullmatch(cells.tidy(cell)) if isinstance(cell, str) else None
