"""Telling when two spellings are, or may be, one player's name.

The three keys go from strict to loose. Within one event, equal `key`s are one player. Across a
season's files, equal `key_in_any_order`s are. Equal `skeleton`s are only a reason to ask.
"""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher

#: What Unicode does not take apart into a plain letter and an accent.
_SPELLED_OUT = str.maketrans(
    {
        **{"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th", "ø": "o", "ł": "l", "đ": "d", "ð": "d"},
        **{"Æ": "Ae", "Œ": "Oe", "Þ": "Th", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "ı": "i"},
        **{"’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-", "⁄": "/"},
    }
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_LEAST_LIKENESS_TO_SUGGEST = 0.75


def unaccented(text: str) -> str:
    """The text in plain letters, as FIDE lists and sorts names. Other scripts stay."""
    if text.isascii():
        return text
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text).translate(_SPELLED_OUT))


def in_ascii(text: str) -> str | None:
    """The text in plain letters; None if it has letters of another script."""
    plain = unaccented(text)
    return plain if plain.isascii() else None


def key(name: str) -> str:
    """A text that is the same for names that differ in letter case, or the space after a comma."""
    return name.casefold().replace(", ", ",")


def key_in_any_order(name: str) -> str:
    """A text that is also the same for "Okafor, Ada" and "Ada Okafor"."""
    return " ".join(sorted(key(name).replace(",", " ").split()))


def skeleton(name: str) -> str:
    """A text that is also the same for names that differ in accents or punctuation."""
    # ö is written both o and oe.
    shortened = re.sub(r"(?<=[aou])e|['`]", "", unaccented(name.casefold()))
    return key_in_any_order(re.sub(r"[.\-]", " ", shortened))


def are_surely_one(one: str, other: str) -> bool:
    """Whether two names differ only in accents, punctuation or the order of their words.

    "Koehler" is "Köhler", but without the umlaut to show it, "Yue" need not be "Yu".
    """
    has_same_letters = sorted(filter(str.isalpha, one.lower())) == sorted(
        filter(str.isalpha, other.lower())
    )
    has_accents = not (one.isascii() and other.isascii())
    return skeleton(one) == skeleton(other) and (has_same_letters or has_accents)


def counted_as_two(later: str, first: str) -> str:
    """The note on two names that may be one player's."""
    advice = "If they are one, spell the name one way."
    return f'"{later}" and "{first}" are counted as two players. {advice}'


def are_alike(one: str, other: str, likeness: float) -> bool:
    """Whether two texts share at least this part, 0 to 1, of their letters."""
    matcher = SequenceMatcher(None, one, other)
    return matcher.quick_ratio() >= likeness and matcher.ratio() >= likeness


def suggestion(typed: str, known: Iterable[str]) -> str:
    """A sentence that offers the closest known name, or nothing if none is close."""
    wanted = skeleton(typed)

    def likeness(name: str) -> float:
        is_part_of_it = set(wanted.split()) <= set(skeleton(name).split())
        if is_part_of_it:
            return 0.99
        return max(
            SequenceMatcher(None, wanted, skeleton(name)).ratio(),
            SequenceMatcher(None, key(typed), key(name)).ratio(),
        )

    best = max(known, key=likeness, default=None)
    if best is None or likeness(best) < _LEAST_LIKENESS_TO_SUGGEST:
        return ""
    return f' Did you mean "{best}"?'
