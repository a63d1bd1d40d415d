"""From the notation to the text that a cell holds."""

import pytest

from xlfuncs.workbook.formulas.notation import Rule, addressed, written_out

RULES = [
    Rule("twice(x)", "Two times x.", "2 * [x]"),
    Rule("next(x)", "One more than two times x.", "twice([x]) + 1"),
]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('IF([a] = 1,\n  "a, (b"" ",\n  "")', 'IF([a]=1,"a, (b"" ","")'),
        ("twice([a] + 1)", "2*([a]+1)"),
        ("twice(-3)", "2*-3"),
        ("MAX(next([x]), 0) - next(MIN(1, 2))", "MAX((2*[x])+1,0)-((2*MIN(1,2))+1)"),
        ("_xlfn.IFNA(NA(), 0)", "_xlfn.IFNA(NA(),0)"),
    ],
)
def test_rules_are_written_out_with_the_brackets_that_they_need(text, expected):
    assert written_out(text, RULES) == expected


@pytest.mark.parametrize("text", ["IF(1, 2", "N(1))", "twice(1, 2)"])
def test_a_slip_is_refused(text):
    with pytest.raises(ValueError):
        written_out(text, RULES)


def test_a_name_in_quotes_is_text():
    assert addressed('[a]&"[a]"', {"a": "B2"}.get) == 'B2&"[a]"'
