"""Names as they are compared with those in FIDE's list, which has no accents."""

import re
from string import ascii_letters

from xlfuncs.values.names import unaccented

_NO_LETTERS = bytes(set(range(128)) - set(f"{ascii_letters}\n".encode()))
#: FIDE has both Muller and Mueller for Müller.
_WRITTEN_OUT = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa", "æ": "ae", "œ": "oe", "đ": "dj"}
)


def letters_of(lines: str) -> list[bytes]:
    """The bare letters of each line. It takes many names at once, since the list has millions."""
    plain = unaccented(lines).encode("ascii", "ignore")
    return plain.translate(None, _NO_LETTERS).lower().split(b"\n")


def spellings(name: str) -> set[bytes]:
    """The letters that a name may have in the list. With no comma, the surname may be anywhere."""
    words = re.split(r"[ ,]+", name.casefold())
    starts = [0] if "," in name else range(len(words))
    orders = "\n".join("".join(words[start:] + words[:start]) for start in starts)
    return {*letters_of(orders), *letters_of(orders.translate(_WRITTEN_OUT))} - {b""}
