"""How a workbook of ours records the version of its format."""

from xlfuncs.errors import InputError, Kind
from xlfuncs.values.cells import Rows

VERSION = 2
#: A hidden sheet holds the label and the version side by side. Every program keeps cells.
SHEET = "xlfuncs"
LABEL = "Format version"


def check(rows: Rows, name: str) -> None:
    """Refuse a workbook from a later release, whose cells may mean something else."""
    for row in rows:
        if (
            len(row) > 1
            and row[0] == LABEL
            and isinstance(row[1], int | float)
            and row[1] > VERSION
        ):
            raise InputError(
                f"this workbook has format version {row[1]:g}, and this xlfuncs reads up "
                f"to {VERSION}. Install a newer xlfuncs",
                name,
                Kind.FILE,
            )
