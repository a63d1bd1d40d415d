"""What stands around each definition: ranges, faults and blanks, as in `functions.from_cells`."""

from itertools import combinations

from tools.lambdas.arguments import BLANK, LEFT_OUT
from tools.lambdas.definitions import DEFINITIONS, USUAL_READERS
from xlfuncs.functions import FUNCTIONS
from xlfuncs.functions.calling.declaration import Argument, Function, Shape
from xlfuncs.workbook.formulas.notation import Formula, Rule


def body(function: Function) -> tuple[Formula, Rule]:
    """A function's text, and the rule that it calls with the readings."""
    names = ", ".join(argument.name for argument in function.arguments)
    is_of_totals = function.shape is Shape.VALUE
    text = _cell_by_cell(function) if is_of_totals else _with_lists(function)
    answer = _of_totals(function) if is_of_totals else _of_lists(function)
    return (
        Formula(function.usage, function.help, text),
        Rule(f"{_answer(function)}({names})", "The answer from the readings.", answer),
    )


def functions() -> list[Function]:
    return [FUNCTIONS[name] for name in DEFINITIONS]


def _answer(function: Function) -> str:
    return f"answer_of_{function.name.lower()}"


def _reader(function: Function, argument: Argument) -> str:
    return {**USUAL_READERS, **DEFINITIONS[function.name].readers}[argument.name]


def _given(argument: Argument) -> str:
    return f"[{argument.name}]" if argument.required else f"[{argument.name}_given]"


def _omissions(function: Function) -> str:
    """The steps of a LET that make a blank of each argument that is left out."""
    return "".join(
        f"""{_given(argument)}, IF(ISOMITTED([{argument.name}]), "", [{argument.name}]),
            """
        for argument in function.arguments
        if not argument.required
    )


def _for_all(pattern: str, arguments: list[Argument]) -> str:
    return ", ".join(pattern.format(_given(argument)) for argument in arguments)


def _cell_by_cell(function: Function) -> str:
    """A single value repeats, equal ranges pair up, and a row against a column makes a grid."""
    arguments = list(function.arguments)
    readings = ",\n                ".join(
        f"{_reader(function, argument)}(cell_at({_given(argument)}, [y], [x]))"
        for argument in arguments
    )
    shapes = _for_all("shape({}, [down], [across])", arguments)
    return f"""
        LET({_omissions(function)}[down], MAX({_for_all("height({})", arguments)}),
            [across], MAX({_for_all("width({})", arguments)}),
            [one_cell], LAMBDA([y], [x], {_answer(function)}(
                {readings})),
            IF([down]*[across]=1, [one_cell](1, 1),
            IF(MAX({shapes})
               * MIN({shapes})<0, #VALUE!,
            MAKEARRAY([down], [across], LAMBDA([y], [x], [one_cell]([y], [x]))))))"""


def _marks(function: Function) -> str:
    return " & ".join(
        f"{'faults' if argument.shape is Shape.LIST else 'fault'}([{argument.name}])"
        for argument in function.arguments
    )


def _of_totals(function: Function) -> str:
    blank = ", ".join(
        f'[{argument.name}]=""' for argument in function.arguments if argument.required
    )
    return f"""
        LET([marks], {_marks(function)},
            IF([marks]<>"", error_for([marks]),
            IF(OR({blank}), "",{DEFINITIONS[function.name].text})))"""


def _with_lists(function: Function) -> str:
    """Lists must pair up, and the other arguments must be single values."""
    lists = [argument for argument in function.arguments if argument.shape is Shape.LIST]
    fits = [f"pair_up({_given(one)}, {_given(other)})" for one, other in combinations(lists, 2)]
    readings = []
    for argument in function.arguments:
        reader, given = _reader(function, argument), _given(argument)
        if argument.shape is Shape.LIST:
            readings.append(f"read_list({given}, [{reader}.rule])")
        else:
            readings.append(f"{reader}({given})")
            fits.append(f"size({given})=1")
    return f"""
        LET({_omissions(function)}[fits], AND({", ".join(fits)}),
            IF([fits], {_answer(function)}({", ".join(readings)}), #VALUE!))"""


def _of_lists(function: Function) -> str:
    """Lists that are blank give a blank, and so does one empty cell in place of a needed list."""
    arguments = {argument.name: argument for argument in function.arguments}
    blank, unequal, counts = _of_opponents_and_results(arguments.get("results"))
    for name, argument in arguments.items():
        if argument.takes_one_for_all:
            unequal += [f"AND(size([{name}])>1, size([{name}])<>size([opponents]))"]
        if argument.takes_one_for_all and argument.required:
            # A single rating that is 0 is a blank too.
            blank.append(f"MAX([{name}])<IF(size([{name}])=1, 0, {LEFT_OUT})")
        elif argument.shape is Shape.VALUE and argument.required:
            blank.append(f'[{name}]=""')
    text = DEFINITIONS[function.name].text
    totals = {"score": "SUM([counts]*[results])", "sum": "SUM([counts]*[opponents])"}
    steps = "".join(f"[{name}], {total}, " for name, total in totals.items() if f"[{name}]" in text)
    return f"""
        LET([marks], {_marks(function)},
            IF([marks]<>"", error_for([marks]),
            IF(OR({", ".join(blank)}), "",
            IF(OR({", ".join(unequal) or "FALSE"}), #VALUE!,
            LET([counts], {counts},
                [games], SUM([counts]), {steps}
                IF([games]=0, NA(),{text}))))))"""


def _of_opponents_and_results(results: Argument | None) -> tuple[list[str], list[str], str]:
    """What makes the lists blank, what makes them unequal, and what makes a game count."""
    if results is None:
        return [f"MAX([opponents])={BLANK}"], [], "([opponents]>0) * 1"
    blank = [f"MAX([opponents], [results])={BLANK}", "is_one_blank([opponents])"]
    unequal = "size([results])<>size([opponents])"
    if results.required:
        return [*blank, "is_one_blank([results])"], [unequal], "([opponents]>0) * ([results]>=0)"
    return (
        blank,
        [f"AND({unequal}, NOT(is_one_blank([results])))"],
        "([opponents]>0) * (([results]>=0) + is_one_blank([results]))",
    )
