"""All the working of my-rating.xlsx, put together."""

from xlfuncs.parser.own_log import LOG_FIELDS
from xlfuncs.workbook.formulas import (
    headings,
    insights,
    lookups,
    own_games,
    own_months,
    planner,
    totals,
    wall,
)
from xlfuncs.workbook.formulas.notation import HiddenTable
from xlfuncs.workbook.formulas.working import Working
from xlfuncs.workbook.layout import LOG_ROWS, MY_GAMES, OWN_ADDRESSES


def own_working() -> Working:
    cells = [*wall.ADDIN_TEST, *own_games.CELLS, *own_months.CELLS, *insights.CELLS]
    tables = [
        HiddenTable("event", "What concerns the whole log.", cells),
        *headings.tables(MY_GAMES, LOG_FIELDS),
        HiddenTable("log", "The rows of My games.", [*own_games.LOG, insights.WIN], LOG_ROWS),
        HiddenTable(
            "run",
            "The sound rows of My games, by month, time control and day.",
            [*own_months.RUN, *insights.RUN],
            LOG_ROWS,
            links=own_months.RUN_LINKS,
        ),
        own_months.MONTHS,
        own_months.SPEEDS,
        own_months.CURVES,
        *insights.TABLES,
        *planner.TABLES,
        *totals.CALCULATOR_TABLES,
        *lookups.own_tables(),
    ]
    return Working(tables, [planner.NORM_CALL], OWN_ADDRESSES, own_games.RESCUE)
