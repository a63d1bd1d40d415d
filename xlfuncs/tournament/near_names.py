"""Finding names that may be two spellings of one, without comparing each with each."""

import re
from collections.abc import Callable, Iterator, Sequence

from xlfuncs.tournament import names

#: How many of the names after it, in each order, a name is compared with.
_NEIGHBOURS = 8


def near_pairs(
    listed: Sequence[str], may_be_one: Callable[[int, int], bool]
) -> Iterator[tuple[int, int]]:
    """Places in the list, the earlier first. Names with other digits are other players."""
    skeletons = list(map(names.skeleton, listed))
    digits = [re.sub(r"\D", "", name) for name in listed]
    for one, other in sorted(_neighbours(skeletons)):
        if digits[one] == digits[other] and may_be_one(one, other):
            both = skeletons[one], skeletons[other]
            if names.are_alike(*both, 0.8) or _is_short_for(*both):
                yield one, other


def _neighbours(skeletons: Sequence[str]) -> set[tuple[int, int]]:
    """Sorted by each word, forwards and backwards: a slip cannot part two names in every order."""
    turned = [
        (" ".join([*words[start:], *words[:start]]), at)
        for at, words in enumerate(map(str.split, skeletons))
        for start in range(len(words))
    ]
    found: set[tuple[int, int]] = set()
    for order in (sorted(turned), sorted((text[::-1], at) for text, at in turned)):
        for index, (_, one) in enumerate(order, 1):
            following = (other for _, other in order[index : index + _NEIGHBOURS] if other != one)
            found.update((min(one, other), max(one, other)) for other in following)
    return found


def _is_short_for(one: str, other: str) -> bool:
    """Whether one name is the other with words left out or cut short, as "Okafor, A"."""
    short, full = sorted((one, other), key=len)
    shared = set(short.split()) & set(full.split())
    return bool(shared) and all(
        any(word.startswith(part) for word in full.split()) for part in short.split()
    )
