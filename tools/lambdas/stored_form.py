"""From our notation to a LAMBDA as an .xlsx file stores it.

Each function stands alone, so that it can be copied alone: the rules that it calls become LAMBDAs
in a LET at its start. Excel takes some 8,000 characters, prefixes and all, so all but the
function's arguments go by short names there. workbooks/formulas.txt has the full ones.
`[name.rule]` is a rule that is handed to another, and not called.
"""

from collections import Counter
from collections.abc import Mapping, Sequence

from tools.lambdas import arguments, calls, definitions
from xlfuncs.functions.calling.declaration import Function
from xlfuncs.rating.tables import BAND_STARTS, DP
from xlfuncs.workbook.formulas import working
from xlfuncs.workbook.formulas.notation import Rule, tokens

#: The functions that came after 2007 have a prefix in a file.
_NEWER = ("ISOMITTED", "LAMBDA", "LET", "MAKEARRAY", "MAP", "REDUCE", "SCAN", "SEQUENCE")
_TABLES = {"[fide.dp]": DP, "[bands.gap_from]": BAND_STARTS}
#: Not C or R, which are cells, nor N or T, which are functions, nor K, which is an argument.
_LETTERS = "abdefghijlmopqsuvwxyz"
_SHORT_NAMES = [f"{start}{letter}" for start in ("", "_", "q", "x", "z") for letter in _LETTERS]


def stored(function: Function) -> str:
    """The text of the function's defined name."""
    formula, answer = calls.body(function)
    known = (*working.RULES, *arguments.RULES, *definitions.RULES, answer)
    steps = []
    for rule in _needed(formula.text, {f"[{rule.called}.rule]": rule for rule in known}):
        steps += tokens(f"[{rule.called}.rule], LAMBDA({', '.join(rule.parameters)}, {rule.text}),")
    main = tokens(formula.text)
    short = _short_names([*steps, *main])
    own = {f"[{argument.name}]": argument.name for argument in function.arguments}
    parameters = [
        f"{'_xlpm' if argument.required else '_xlop'}.{argument.name}"
        for argument in function.arguments
    ]
    inside = _spelled(steps, short) + _spelled(main, short | own)
    return f"_xlfn.LAMBDA({','.join(parameters)},_xlfn.LET({inside}))"


def _needed(text: str, rules: Mapping[str, Rule]) -> list[Rule]:
    """The rules that a text calls, each after those that it calls itself."""
    needed = []
    for token in tokens(text):
        if rule := rules.get(_variable(token) or ""):
            needed += [*_needed(rule.text, rules), rule]
    return list(dict.fromkeys(needed))


def _variable(token: str) -> str | None:
    """The variable that a token names, if it names one. A rule is a variable too."""
    if token.endswith("(") and token.islower():
        return f"[{token[:-1]}.rule]"
    return token if token.startswith("[") and token not in _TABLES else None


def _short_names(parts: Sequence[str]) -> dict[str, str]:
    """A name for each variable: the shortest for those that are used most."""
    uses = Counter(variable for token in parts if (variable := _variable(token)))
    return {variable: _SHORT_NAMES[rank] for rank, (variable, _) in enumerate(uses.most_common())}


def _spelled(parts: Sequence[str], names: Mapping[str, str]) -> str:
    return "".join(_stored_token(token, names) for token in parts)


def _stored_token(token: str, names: Mapping[str, str]) -> str:
    if variable := _variable(token):
        return f"_xlpm.{names[variable]}{'(' if token.endswith('(') else ''}"
    if token in _TABLES:
        return "{" + ",".join(map(str, _TABLES[token])) + "}"
    return f"_xlfn.{token}" if token[:-1] in _NEWER else token
