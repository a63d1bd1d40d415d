"""The module that xlwings imports: every spreadsheet function, and nothing else."""

import atexit
import sys

from xlfuncs.functions import CATEGORY, FUNCTIONS
from xlfuncs.functions.calling import from_cells

try:
    import xlwings
finally:
    # On Windows, xlwings sets an exit hook that force-closes every Excel with no workbook window,
    # the user's too. It does so early in its import, which may still fail afterwards.
    if "xlwings._xlwindows" in sys.modules:
        atexit.unregister(sys.modules["xlwings._xlwindows"].cleanup)

for function in FUNCTIONS.values():
    udf = from_cells.udf(function)
    udf.__module__ = __name__
    for argument in function.arguments:
        # Without these options a column arrives as a row, and #N/A as a blank.
        udf = xlwings.arg(argument.name, ndim=2, err_to_str=True, doc=argument.help)(udf)
    # This comes last, since each `arg` sets the category back.
    globals()[function.name] = xlwings.func(category=CATEGORY)(udf)

__all__ = list(FUNCTIONS)

# This module is public, and xlwings offers every marked function in it, so no other name stays.
del atexit, sys, xlwings, CATEGORY, FUNCTIONS, from_cells, function, argument, udf
