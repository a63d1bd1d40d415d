"""Titles and federations, as files and people write them."""

from xlfuncs.errors import InputError
from xlfuncs.rating.norms.titles import TITLED
from xlfuncs.rating.rules import Word
from xlfuncs.values import cells


class FideTitle(Word):
    """In the order in which they rank players of equal rating (C.04.2, 2.2)."""

    GM = "GM"
    IM = "IM"
    WGM = "WGM"
    FM = "FM"
    WIM = "WIM"
    CM = "CM"
    WFM = "WFM"
    WCM = "WCM"

    @property
    def is_a_womens(self) -> bool:
        return self.startswith("W")


#: An F after a letter marks a woman's title, in French and in older TRF files.
_OTHER_SPELLINGS = {
    FideTitle.GM: ("G", "GMI"),
    FideTitle.IM: ("M", "I", "MI"),
    FideTitle.FM: ("F", "MF"),
    FideTitle.CM: ("C",),
    FideTitle.WGM: ("WG", "GF"),
    FideTitle.WIM: ("WM", "WI", "WMI"),
    FideTitle.WFM: ("WF", "WMF", "FF"),
    FideTitle.WCM: ("WC", "CF"),
}
_BY_SPELLING = {
    spelling: title for title, others in _OTHER_SPELLINGS.items() for spelling in (title, *others)
}
_NATIONAL_OR_ONLINE = ("AGM", "AIM", "AFM", "ACM", "NM", "WNM", "MN", "NONE")


def any_title(cell: object) -> FideTitle | str | None:
    """FIDE's title in any of its spellings. Any other stays as it was typed."""
    typed = cells.text(cell)
    # Those who write mf for a woman's title write all titles so. In capitals it is Maestro FIDE.
    return FideTitle.WIM if typed == "mf" else _BY_SPELLING.get(_code(typed) or "", typed)


def is_known(typed: str) -> bool:
    """Whether this is a chess title, of FIDE's or not."""
    return _code(typed) in (*_BY_SPELLING, *_NATIONAL_OR_ONLINE)


def title(cell: object) -> FideTitle | str | None:
    """FIDE's title, or "" for a chess title that is not FIDE's. Anything else is refused."""
    if _code(cell) is None:
        return None
    if not is_known(str(cell)):
        raise InputError(
            f"{cells.shown(cell)} is not a title such as GM or WFM. For none, leave it empty"
        )
    found = any_title(cell)
    return found if isinstance(found, FideTitle) else ""


def federation(cell: object) -> str | None:
    """A federation's code, such as ESP. A title is refused: it means that columns are mixed up."""
    code = _code(cell)
    if code is None:
        return None
    if not isinstance(cell, str) or not code.isalpha() or code in TITLED:
        raise InputError(f"{cells.shown(cell)} is not a federation, such as ESP")
    return code


def _code(cell: object) -> str | None:
    """The cell's letters and digits in upper case, or None for a blank or a dash."""
    typed = cells.optional_text(cell)
    return None if typed is None or cells.plain(typed) == "-" else cells.bare(typed).upper()
