"""Calls that every host must answer alike. Each new function's example joins by itself."""

from datetime import datetime
from decimal import Decimal

from xlfuncs.functions import FUNCTIONS
from xlfuncs.functions.calling.ranges import as_grid

#: Errors as they cross COM.
NA, DIV0, SPILL = -2146826246, -2146826281, -2146826243

#: A list is a range; a tuple is an array in the formula.
CALLS = [
    ("PERFRATING", [[[1700.0]], [[4.0]], [[5.0]]], 1940),
    ("PERFRATING", [[[Decimal("1700")]], "4,0", 5.0, [[None]]], 1940),
    ("PERFRATING", [[[None]], 4.0, 5.0], ""),
    ("PERFRATING", [1700.0, 6.0, 5.0], "#NUM!"),
    ("PERFRATING", [1700.0, [[datetime(2026, 1, 2)]], 5.0], "#VALUE!"),
    ("PERFRATING", [[[DIV0]], 4.0, 5.0], "#DIV/0!"),
    ("PERFRATING", [[[SPILL]], 4.0, 5.0], "#SPILL!"),
    ("PERFRATING", [[[1700.0], [None], [NA]], 4.0, 5.0], [[1940], [""], ["#N/A"]]),
    ("PERFRATING", [[[1700.0], [1800.0]], [[0.0, 5.0]], 5.0], [[900, 2500], [1000, 2600]]),
    ("REQUIREDSCORE", [2450.0, 2350.0, 9.0, [[None]], True], 5.76),
    ("GAMESAVERAGE", [[[1700.0], [NA]]], "#N/A"),
    ("GAMESAVERAGE", [[[1700.0], [None], [1800.0]]], 1750),
    ("GAMESPERF", [(1700.0, 1800.0), ("W", "L")], 1750),
    ("GAMESDELTA", [2813.0, 2400.0, 1.0, None, None, [[datetime(2025, 9, 30)]]], 0.8),
]
PLAYERS = [["Name", "Rating"], ["=1+1", 1800.0], ["李 偉", None]]
GAMES = [["Round", "White", "Black", "Result"], [1.0, "=1+1", "Nobody", "1-0"]]
NOBODY = 'Games, row 2: "Nobody" is not in the player list. Add them to it'
CALLS += [
    ("PERFRATING", [[["seventeen"]], 4.0, 5.0], "#VALUE!"),
    ("PERFRATING", [[[" 1700 "]], [["5½"]], 9.0, "FIDE"], 1780),
    ("PERFRATING", [[[1700.0, 1800.0]], [[4.0, 6.0]], 5.0], [[1940, "#NUM!"]]),
    ("PERFRATING", [[[1700.0], [1800.0]], [[1.0], [2.0], [3.0]], 5.0], "#VALUE!"),
    ("PERFRATING", [[[NA]], 4.0, 5.0], "#N/A"),
    ("REQUIREDSCORE", [2900.0, 2000.0, 9.0], "#N/A"),
    ("PERFLEVEL", [[[2600.0], [2000.0], [2300.0]]], [["GM"], [""], ["FM"]]),
    ("GAMESPERF", [[[1700.0], ["unrated"], [1800.0]], [["½"], [1.0], [None]]], 1700),
    ("STANDINGS", [PLAYERS, GAMES], NOBODY),
]
EXAMPLES = [
    (function.name, [as_grid(argument) for argument in function.example], function.example_answer)
    for function in FUNCTIONS.values()
]
CALLS += EXAMPLES
