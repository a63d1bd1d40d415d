"""A report's sheets in a workbook. They replace only the unchanged sheets of an earlier report.

Each sheet has a hidden name that holds a checksum of its values. Spreadsheet programs keep it.
"""

import re
import zlib
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.worksheet import Worksheet

from xlfuncs.errors import InputError, Kind, switch
from xlfuncs.reports.xlsx.sheet_writer import SheetWriter, mend_links, remove_sheet
from xlfuncs.values import cells

#: What follows the prefix in the titles of each kind of report's sheets. The first is always there.
OF_AN_EVENT = (
    *("Standings", "Crosstable", "Games", "Norms", "Chart", "Notes", "Pairings", "Prizes"),
    *("Teams", "Matches", "Fixtures", "Line-ups", "Boards"),
)
OF_A_LIST = ("Ratings", "History", "Chart", "Notes")
OF_A_SERIES = ("Series", "Notes")
#: Excel takes titles of up to 31 characters, without these signs.
_LONGEST_PREFIX = 31 - max(len(f" {subject}") for subject in OF_AN_EVENT)
_NOT_IN_A_TITLE = "[]:*?/\\"
_SEAL = "xlfuncs_checksum"


class ReportSheets:
    """The sheets of one prefix. It is checked first that they would replace nothing of a user's."""

    def __init__(self, book: Workbook, prefix: str, subjects: Sequence[str], force: bool) -> None:
        if not isinstance(book, Workbook) or book.read_only or book.write_only:
            raise InputError("the report needs a path, or an openpyxl Workbook in its normal mode")
        check_prefix(prefix)
        self.prefix, self._book, self._spare = prefix, book, set(subjects)
        self._written: list[Worksheet] = []
        if not force:
            self._check_titles_are_free(subjects)

    def _titles(self, subjects: Sequence[str]) -> list[str]:
        wanted = {f"{self.prefix} {subject}".casefold() for subject in subjects}
        return [title for title in self._book.sheetnames if title.casefold() in wanted]

    def _seal_of(self, title: str) -> str | None:
        sheet = self._book[title]
        seal = sheet.defined_names.get(_SEAL) if isinstance(sheet, Worksheet) else None
        return str(seal.value) if seal else None

    def _check_titles_are_free(self, subjects: Sequence[str]) -> None:
        cure = f"give the report another prefix, or replace it with {switch('force')}"
        for title in self._titles(subjects):
            if self._seal_of(title) is None or self._seal_of(title) != _checksum(self._book[title]):
                cause = f"the sheet {title} is not as xlfuncs wrote it, and would be lost"
                raise InputError(f"{cause}. Rename it, {cure}", kind=Kind.FILE_IN_THE_WAY)
        others = [kind[0] for kind in (OF_AN_EVENT, OF_A_LIST, OF_A_SERIES) if kind != subjects]
        if of_another := [title for title in self._titles(others) if self._seal_of(title)]:
            cause = f"{of_another[0]} is of another kind of report, whose notes would be lost"
            raise InputError(f"{cause}. So {cure}", kind=Kind.FILE_IN_THE_WAY)

    def new(self, subject: str, *, landscape: bool = False) -> SheetWriter:
        self._spare.remove(subject)
        writer = SheetWriter(self._book, f"{self.prefix} {subject}", landscape=landscape)
        self._written.append(writer.sheet)
        return writer

    def finish(self) -> None:
        """Remove what only an earlier report had, and give each new sheet its checksum."""
        mend_links(self._book)
        for subject in self._spare:
            remove_sheet(self._book, f"{self.prefix} {subject}")
        for sheet in self._written:
            sheet.defined_names.add(DefinedName(_SEAL, hidden=True, attr_text=_checksum(sheet)))


def check_prefix(prefix: object) -> None:
    """Raise unless the title of a sheet can begin with this."""
    if not (
        isinstance(prefix, str)
        and 0 < len(prefix) <= _LONGEST_PREFIX
        and prefix.isprintable()
        and prefix == prefix.strip(" '")
        and set(prefix).isdisjoint(_NOT_IN_A_TITLE)
    ):
        raise InputError(
            f"prefix: {cells.shown(prefix)} cannot begin a sheet's title. Give up to "
            f"{_LONGEST_PREFIX} characters, with none of {_NOT_IN_A_TITLE} and no space or "
            "apostrophe at either end"
        )


def as_prefixes(names: Sequence[str]) -> list[str]:
    """The names as a title can have them, with numbers if they would then be alike."""
    plain = [re.sub(f"[{re.escape(_NOT_IN_A_TITLE)}']", "", name) for name in names]
    prefixes = [name[:_LONGEST_PREFIX].strip() for name in plain]
    if all(prefixes) and len({prefix.casefold() for prefix in prefixes}) == len(prefixes):
        return prefixes
    return [f"{number} {name}"[:_LONGEST_PREFIX].strip() for number, name in enumerate(plain, 1)]


def _checksum(sheet: Worksheet) -> str:
    """A number from the sheet's values and comments, which saving it anew does not change."""
    # Asking the sheet for its rows would create every cell up to the last styled one.
    stored = sorted(sheet._cells.items())
    filled = [
        (place, _as_saved(cell.value), bool(cell.comment))
        for place, cell in stored
        if cell.value not in (None, "") or cell.comment
    ]
    return str(zlib.crc32(repr(filled).encode()))


def _as_saved(value: object) -> str:
    """A spreadsheet keeps 15 digits of a number, and does not tell 1 from 1.0."""
    return f"{value + 0.0:.9g}" if isinstance(value, int | float) else str(value)
