"""The headings of a table that is typed into. The core goes by them, so the formulas must too.

A formula follows its column when that is moved. It reads the column only while the core would:
not once it is deleted or has another heading.
"""

from collections.abc import Mapping, Sequence

from xlfuncs.values.fields import Field
from xlfuncs.values.headings import key
from xlfuncs.workbook.formulas.entries import bare
from xlfuncs.workbook.formulas.lookups import fixed
from xlfuncs.workbook.formulas.notation import Formula, HiddenTable, cases
from xlfuncs.workbook.formulas.status import APP
from xlfuncs.workbook.layout import InputSheet

#: How many columns of a header row are looked at.
_COLUMNS = 52


# fmt: off
def entries(sheet: InputSheet, names: Sequence[str]) -> list[Formula]:
    """The row's number on the sheet, and what was typed there in each of these columns."""
    return [
        Formula("row", f"The row on {sheet.name}.", f"[event.{sheet.table}_header] + [i]"),
        Formula("is_filled", f"1 if COUNTA counts the cell under {sheet.headings[sheet.anchor]}.",
            f"""
            IF([i]>[event.{sheet.table}_{sheet.anchor}_rows], 0,
            IF(ISBLANK(INDEX([{sheet.key}.{sheet.anchor}],[i]+1)), 0, 1))"""),
        *(
            Formula(f"{name}_entry", f"What was typed under {sheet.headings[name]}.", f"""
                IF([i]>[event.{sheet.table}_{name}_rows], "",
                entry(INDEX([{sheet.key}.{name}],[i]+1)))""")
            for name in names
        ),
    ]


def tables(sheet: InputSheet, fields: Mapping[str, Field]) -> list[HiddenTable]:
    known = [
        {"heading": spelling, "field": name}
        for name, field in fields.items()
        for heading in (field.label, *field.synonyms)
        for spelling in dict.fromkeys((bare(heading), key(heading)))
    ]
    words = f"{sheet.table}_words"
    return [
        fixed(words, f"The headings that the core reads on {sheet.name}.", known),
        HiddenTable(f"{sheet.table}_headings", f"The header row of {sheet.name}.", (
            Formula("heading", "The heading as it is compared.", f"""
                IFERROR(bare(tidy(INDEX([{sheet.key}.headings],1,[i]))), "")"""),
            Formula("field", "The field that it names.", f"""
                IF([heading]="", "",
                IFERROR(INDEX([{words}.field], MATCH([heading], [{words}.heading], 0)), ""))"""),
        ), _COLUMNS),
    ]


def cells(sheet: InputSheet, fields: Mapping[str, Field], needed: Sequence[str]) -> list[Formula]:
    table, headings = sheet.table, f"{sheet.table}_headings"
    steps = [Formula(f"{table}_header", f"The row of the headings on {sheet.name}.",
        f"IFERROR(ROW([{sheet.key}.header]), 0)")]
    faults = []
    unread = [(f'ISNUMBER(MATCH("section", [{headings}.heading], 0))',
        f'"{sheet.name}: a workbook holds one section, and ranks all as one. Make one for each: "'
        f' & "open this file in {APP}, and press New workbook. For a category, use Group"')]
    for name, field in fields.items():
        has, column = f"{table}_has_{name}", f"{table}_{name}_column"
        own_heading = f"[{sheet.key}.{name}_heading]"
        steps += [
            Formula(column, f"The column that the core reads as {field.label}, or 0.", f"""
                IFERROR(MATCH("{bare(field.label)}", [{headings}.heading], 0),
                IFERROR(MATCH("{name}", [{headings}.field], 0),
                0))"""),
            Formula(has, '1 if the formulas read that column, 0 if there is none, else "?".', f"""
                IF([{column}]=0, 0,
                IF(COUNTIF([{headings}.heading], INDEX([{headings}.heading],[{column}]))>1, "?",
                IF([{column}]=IFERROR(COLUMN([{sheet.key}.{name}_heading]), 0), 1,
                "?")))"""),
            Formula(f"{table}_{name}_rows", "How many of its rows they can read.", f"""
                IF([{has}]=1, IFERROR(ROWS([{sheet.key}.{name}])-1, 0), 0)"""),
        ]
        faults.append((f'[{has}]="?"',
            f'"{sheet.name}: only the original column may be headed {field.label}"'))
        if name in needed:
            faults.append((f"[{has}]=0", f'"{sheet.name}: the heading {field.label} is missing"'))
        else:
            unread.append((f"IFERROR(AND([{has}]=0, LEN({own_heading})>=0), FALSE)",
                f'"{sheet.name}: the column that was headed {field.label} is not read"'))
    return [
        *steps,
        Formula(f"{table}_heading_fault", "What is wrong with the headings.", cases(faults)),
        Formula(f"{table}_heading_warning", "A column that has lost its heading.", cases(unread)),
    ]
# fmt: on
