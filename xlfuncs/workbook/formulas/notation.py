"""The notation of our formulas: Excel's own text, with names in place of addresses.

- `[name]` is a value in the same row, or a parameter of the same rule.
- `[table.name]` is a whole column of a table, or one cell if that table has no rows.
- `[link.name]` is a value in the row that a table links to its own, as in `[game.round]`.
- `[table.link.name]` is those values for all of that table's rows, as in `[games.white.points]`.
- `NAME(...)` is one of Excel's functions, and `name(...)` one of our rules, written out in place.
- Spaces and line breaks outside quotes are for the reader, and are dropped.
"""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

_TEXT = r'"(?:[^"]|"")*"'
_TOKEN = re.compile(rf"{_TEXT}|\[[\w.]+\]|[\w.]*\(|[\w.$!:]+|\S")
_TEXT_OR_NAME = re.compile(rf"{_TEXT}|\[([\w.]+)\]")


@dataclass(frozen=True)
class Formula:
    """A named value: one cell, or one column of a table."""

    name: str
    meaning: str
    text: str


class Rule(Formula):
    """A formula that others call. Its name has its parameters, as in `half_up(top, bottom)`."""

    @property
    def called(self) -> str:
        return self.name.partition("(")[0]

    @property
    def parameters(self) -> list[str]:
        """Each as its text names it, in brackets."""
        return [f"[{name}]" for name in re.findall(r"\w+", self.name)[1:]]


@dataclass(frozen=True)
class Link:
    """Ties each row of a table to one row of `table`. Rows count from 1."""

    table: str
    row_for: Callable[[int], int]


@dataclass(frozen=True)
class HiddenTable:
    """Formulas that are filled down `rows` rows, beside `[i]`, which counts them, and fixed data.

    With no rows, each formula is a single cell.
    """

    name: str
    meaning: str
    formulas: Sequence[Formula] = ()
    rows: int = 0
    data: Mapping[str, Sequence[str | float]] = field(default_factory=dict)
    links: Mapping[str, Link] = field(default_factory=dict)


@dataclass(frozen=True)
class AddinTable(Formula):
    """A call of the add-in that answers with a table, and the room that it is given."""

    rows: int
    columns: int


@dataclass(frozen=True)
class _Call:
    """A function, a rule or (with no name) plain brackets, and what stands inside."""

    name: str
    arguments: list["_Expression"]


#: Operands and operators, from left to right.
_Expression = list[str | _Call]


def quoted(text: str) -> str:
    """Text as a formula spells it."""
    return '"' + text.replace('"', '""') + '"'


def is_one_of(value: str, words: Iterable[str]) -> str:
    """The condition that a value is one of these words, in any letter case."""
    tests = [f"{value}={quoted(word)}" for word in words]
    return f"OR({', '.join(tests)})" if len(tests) > 1 else tests[0]


def cases(pairs: Iterable[tuple[str, str]], otherwise: str = '""') -> str:
    """The value of the first condition that holds, for cases that come from a Python table."""
    lines = [f"IF({condition}, {value}," for condition, value in pairs]
    return "\n".join([*lines, otherwise + ")" * len(lines)])


def tokens(text: str) -> list[str]:
    """The text's parts, without the spaces between them. A call's name keeps its bracket."""
    return _TOKEN.findall(text)


def written_out(text: str, rules: Iterable[Rule]) -> str:
    """The text on one line, with each rule's text in place of its call."""
    by_name = {rule.called: rule for rule in rules}
    return "".join(_pieces(_parsed(text), by_name, {}))


def addressed(text: str, address_of: Callable[[str], str]) -> str:
    """The text with an address in place of each name in brackets."""
    return _TEXT_OR_NAME.sub(lambda match: address_of(match[1]) if match[1] else match[0], text)


def listed(title: str, formulas: Iterable[Formula]) -> str:
    """A chapter of the listing: each formula's name and meaning, above its text."""
    entries = [
        f"{formula.name}: {formula.meaning}\n{textwrap.indent(_tidy(formula.text), '    ')}\n"
        for formula in formulas
    ]
    return "\n".join([f"== {title} ==\n", *entries])


def _tidy(text: str) -> str:
    return textwrap.dedent(text).strip()


def _parsed(text: str) -> _Expression:
    parts = iter([*tokens(text), ")"])
    (expression,) = _arguments(parts)
    if next(parts, None):
        raise ValueError(f"a bracket too many is closed in {text}")
    return expression


def _arguments(parts: Iterator[str]) -> list[_Expression]:
    """The expressions up to the closing bracket."""
    arguments: list[_Expression] = [[]]
    for token in parts:
        if token == ")":
            return arguments
        if token == ",":
            arguments.append([])
        elif token.endswith("("):
            arguments[-1].append(_Call(token[:-1], _arguments(parts)))
        else:
            arguments[-1].append(token)
    raise ValueError("a bracket is not closed")


def _pieces(
    expression: _Expression, rules: Mapping[str, Rule], given: Mapping[str, list[str]]
) -> list[str]:
    """The expression's operands and operators as text. `given` has a rule's arguments."""
    parts = [_part(part, rules, given) for part in expression]
    return parts[0] if len(parts) == 1 else [_as_operand(part) for part in parts]


def _part(
    part: str | _Call, rules: Mapping[str, Rule], given: Mapping[str, list[str]]
) -> list[str]:
    if isinstance(part, str):
        return given.get(part, [part])
    arguments = [_pieces(argument, rules, given) for argument in part.arguments]
    if not part.name.islower():
        return [f"{part.name}({','.join(''.join(argument) for argument in arguments)})"]
    rule = rules[part.name]
    return _pieces(_parsed(rule.text), rules, dict(zip(rule.parameters, arguments, strict=True)))


def _as_operand(pieces: list[str]) -> str:
    """The pieces as one, in brackets if an operator beside them could part them."""
    is_whole = len(pieces) == 1 or (len(pieces) == 2 and pieces[0] == "-")
    return "".join(pieces) if is_whole else f"({''.join(pieces)})"
