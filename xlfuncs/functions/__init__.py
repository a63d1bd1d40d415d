"""The spreadsheet functions. Each is declared once, and every host is made from FUNCTIONS."""

from xlfuncs.functions import events, lists, norms, planning, totals, us_chess
from xlfuncs.functions.calling.declaration import Function, declared_in

#: Where Excel's function wizard lists them.
CATEGORY = "Chess ratings"
#: The functions under the headings of the reference.
GROUPS = {
    "From totals": declared_in(totals),
    "From a list of games": declared_in(lists),
    "Planning and titles": [*declared_in(planning), *declared_in(norms)],
    "Whole tables": declared_in(events),
    "US Chess": declared_in(us_chess),
}
FUNCTIONS: dict[str, Function] = {
    function.name: function for group in GROUPS.values() for function in group
}
