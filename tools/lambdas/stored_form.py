"""From our notation to LAMBDAs as an .xlsx file stores them.

Excel takes some 8,000 characters for a name. So each rule that the functions call is a hidden name
of its own. `[name.rule]` is a rule that is handed to another, and not called.
"""

from collections.abc import Container, Mapping

from tools.lambdas import arguments, calls, definitions
from xlfuncs.functions.calling.declaration import Function
from xlfuncs.rating.tables import BAND_STARTS, DP
from xlfuncs.workbook.formulas import working
from xlfuncs.workbook.formulas.notation import Rule, tokens

#: How the name of each hidden rule begins.
HELPER = "xlfuncs_"
#: The functions that came after 2007 have a prefix in a file.
_NEWER = ("ISOMITTED", "LAMBDA", "LET", "MAKEARRAY", "MAP", "REDUCE", "SCAN", "SEQUENCE")
_TABLES = {"[fide.dp]": DP, "[bands.gap_from]": BAND_STARTS}


def defined_names() -> dict[str, str]:
    """The text of each function, and of each rule that they need."""
    known = (*working.RULES, *arguments.RULES, *definitions.RULES)
    names = {}
    for function in calls.functions():
        formula, answer = calls.body(function)
        names[function.name] = _function(function, formula.text)
        for rule in _needed(formula.text, {rule.called: rule for rule in (*known, answer)}):
            parameters = ", ".join(rule.parameters)
            names[HELPER + rule.called] = _stored(f"LAMBDA({parameters}, {rule.text})")
    return names


def _function(function: Function, text: str) -> str:
    parameters = [
        f"{'_xlpm' if argument.required else '_xlop'}.{argument.name}"
        for argument in function.arguments
    ]
    own = [argument.name for argument in function.arguments]
    return f"_xlfn.LAMBDA({','.join(parameters)},{_stored(text, own)})"


def _needed(text: str, rules: Mapping[str, Rule]) -> list[Rule]:
    """The rules that a text calls, and those that they call."""
    called = [rules[name] for token in tokens(text) if (name := _rule_in(token))]
    return [
        needed for rule in dict.fromkeys(called) for needed in (rule, *_needed(rule.text, rules))
    ]


def _rule_in(token: str) -> str | None:
    if token.endswith(".rule]"):
        return token[1:].removesuffix(".rule]")
    return token[:-1] if token.endswith("(") and token.islower() else None


def _stored(text: str, arguments: Container[str] = ()) -> str:
    """A variable ends in an underscore, so that none reads as a cell or as a function.

    A function's own `arguments` stay as they are, since Excel shows them as they are typed.
    """
    parts = []
    for token in tokens(text):
        if rule := _rule_in(token):
            parts.append(HELPER + rule + ("(" if token.endswith("(") else ""))
        elif token in _TABLES:
            parts.append("{" + ",".join(map(str, _TABLES[token])) + "}")
        elif token.startswith("["):
            name = token.strip("[]")
            parts.append(f"_xlpm.{name}" if name in arguments else f"_xlpm.{name}_")
        else:
            parts.append(f"_xlfn.{token}" if token[:-1] in _NEWER else token)
    return "".join(parts)
