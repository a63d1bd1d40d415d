"""The refusals that several readers give."""

import re
from collections.abc import Iterable

from xlfuncs.errors import InputError, Kind

_FORMATS = "xlfuncs reads its own workbook, a list of games or players, a crosstable, TRF and PGN"
#: The line under the title, which stays when a report is saved in another format; and a page's tag.
_IN_OUR_REPORTS = re.compile(
    r"\d players? · (.* · (FIDE\S+ tables|logistic method)|\d+ events?\b)"
    r'|<meta name="generator" content="xlfuncs">'
)


def unknown_format(name: str, why: str) -> InputError:
    return InputError(f"{why}. {_FORMATS}", name, Kind.FILE)


def team_event(place: str) -> InputError:
    return InputError("this is a team event. Only individual events are read", place, Kind.FILE)


def too_many_cells(place: str) -> InputError:
    return InputError(
        "there are more cells than the header has. Put quotation marks around a name or "
        "a number that holds a comma",
        place,
        Kind.FILE,
    )


def is_our_report(lines: Iterable[str]) -> bool:
    """Whether these are the first lines of a report, a series or a page that we have written."""
    return any(map(_IN_OUR_REPORTS.search, lines))


def our_report(name: str) -> InputError:
    return InputError(
        "this is a report that xlfuncs wrote. It leaves out K, Born and the settings, so "
        "its figures would come out differently. Read the workbook or file that it was made from",
        name,
        Kind.FILE,
    )
