"""Telling when two spellings are, or may be, one player's name.

The three keys go from strict to loose. Within one event, equal `key`s are one player. Across a
season's files, equal `key_in_any_order`s are. Equal `skeleton`s are only a reason to ask.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence, Set
from difflib import SequenceMatcher
from itertools import pairwise

#: What Unicode does not take apart into a plain letter and an accent.
_SPELLED_OUT = str.maketrans(
    {
        **{"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th", "ø": "o", "ł": "l", "đ": "d", "ð": "d"},
        **{"Æ": "Ae", "Œ": "Oe", "Þ": "Th", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "ı": "i"},
        **{"’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-", "⁄": "/"},
    }
)
#: What is the same in a name. A spreadsheet may curl a quote as it is typed, or lengthen a dash.
TYPED_ALIKE = ((", ", ","), ("’", "'"), ("‘", "'"), ("“", '"'), ("”", '"'), ("–", "-"))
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
    """A text that is the same for names that differ in letter case, or in how they were typed."""
    typed = name.casefold()
    for one, other in TYPED_ALIKE:
        typed = typed.replace(one, other)
    return typed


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


# Finding names that may be two spellings of one.
#
# Comparing each name with each would take minutes for a large list. So the names are sorted in
# several ways: starting from each of their words, and read forwards and backwards. One slip cannot
# part two names in every order, so each name is compared only with its neighbours in each.

#: How many of the names after it, in each order, a name is compared with.
_NEIGHBOURS = 8
_LIKENESS = 0.8


def near_pairs(listed: Sequence[str]) -> Iterator[tuple[int, int]]:
    """The indexes of each two names that are near, the lower first.

    Names with other digits, such as "Player 1" and "Player 2", are never near.
    """
    skeletons = [skeleton(name) for name in listed]
    digits = [re.sub(r"\D", "", name) for name in listed]
    letter_pairs = [set(pairwise(skeleton)) for skeleton in skeletons]

    def may_be_one(one: int, other: int) -> bool:
        if _is_short_for(skeletons[one], skeletons[other]):
            return True
        may_be_a_slip = _share_about_half(letter_pairs[one], letter_pairs[other])
        return may_be_a_slip and are_alike(skeletons[one], skeletons[other], _LIKENESS)

    for one, other in sorted(_neighbours(skeletons)):
        if digits[one] == digits[other] and may_be_one(one, other):
            yield one, other


def are_near(one: str, other: str) -> bool:
    """Whether two names may be two spellings of one."""
    return any(near_pairs([one, other]))


def _neighbours(skeletons: Sequence[str]) -> set[tuple[int, int]]:
    forwards = []
    for index, skeleton in enumerate(skeletons):
        words = skeleton.split()
        forwards += [(" ".join(words[at:] + words[:at]), index) for at in range(len(words))]
    backwards = [(text[::-1], index) for text, index in forwards]

    pairs = set()
    for spellings in (forwards, backwards):
        order = [index for _, index in sorted(spellings)]
        for after, one in enumerate(order, 1):
            for other in order[after : after + _NEIGHBOURS]:
                if other != one:
                    pairs.add((min(one, other), max(one, other)))
    return pairs


def _share_about_half(own: Set[object], others: Set[object]) -> bool:
    return 2 * len(own & others) + 2 >= min(len(own), len(others))


def _is_short_for(one: str, other: str) -> bool:
    """Whether one name is the other with words left out or cut short, as "Okafor, A"."""
    short, full = (name.split() for name in sorted((one, other), key=len))
    share_a_word = not set(short).isdisjoint(full)
    return share_a_word and all(any(word.startswith(part) for word in full) for part in short)
