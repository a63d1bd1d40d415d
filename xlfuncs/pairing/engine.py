"""The Swiss engine: Gacrux (www.gacrux.no), which pairs by FIDE's Dutch system.

This is the only module that knows it. It loads on first use, and all else works without it.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from xlfuncs.errors import InputError

#: The engine's number for the opponent of the player who gets the bye.
NOBODY = 0
REQUIREMENT = "gacrux==1.11.65"


def pairs(trf_lines: Sequence[str], round_number: int) -> list[tuple[int, int]] | None:
    """White's and Black's numbers in each pair, in no order; None if no pairing is legal.

    The players must be numbered from 1 with no gap, or the engine finds no legal pairing.
    """
    with _engine(trf_lines, round_number) as engine:
        from gacrux.gacruxexeptions import GacruxNoLegalPairing

        try:
            brackets = engine.compute_pairing(checkonly=False)
        except GacruxNoLegalPairing:
            return None
    return [(pair["w"], pair["b"]) for bracket in brackets for pair in bracket["pairs"]]


def cheapest_pairs(
    trf_lines: Sequence[str], round_number: int, cost: Callable[[int, int], int]
) -> list[tuple[int, int]]:
    """As many pairs as the absolute criteria allow, at the least cost, lower number first."""
    with _engine(trf_lines, round_number) as engine:
        nx = import_module("gacrux.pairingdutch").nx  # The copy of networkx that the engine uses.
        crosstable = engine.get_crosstable(engine.experimental, False, 0)
        _, opponents = crosstable.init_engine(
            engine.tournament, round_number, engine.nummeets, engine.topcolor, engine.rank
        )
        legal = [(edge["ca"], edge["cb"]) for edge in engine.list_edges(opponents)]
        graph = nx.Graph()
        graph.add_weighted_edges_from((one, other, -cost(one, other)) for one, other in legal)
        matching = nx.max_weight_matching(graph, maxcardinality=True)
    return [(min(pair), max(pair)) for pair in matching]


@contextmanager
def _engine(trf_lines: Sequence[str], round_number: int) -> Iterator[Any]:
    try:
        from gacrux.pairingdutch import pairing_dutch
        from gacrux.trf2json import trf2json
    except ImportError:
        raise InputError(
            "the pairing engine is not installed. In xlwings Lite, add the line "
            f"{REQUIREMENT} to requirements.txt. Elsewhere, install xlfuncs again"
        ) from None

    # The engine draws from the generator that a calling script may have seeded.
    callers_state = random.getstate()
    try:
        reader = trf2json()
        reader.parse_file("\n".join(trf_lines), verbose=0)
        if reader.get_status() != 0:
            raise ValueError(reader.chessjson["status"]["error"])
        options = {"experimental": [], "verbose": 0}
        yield pairing_dutch(reader.get_tournament(1), round_number, options)
    except Exception as error:
        raise InputError(
            f"the pairing engine fails on round {round_number} ({error}). Pair it by hand"
        ) from error
    finally:
        random.setstate(callers_state)
