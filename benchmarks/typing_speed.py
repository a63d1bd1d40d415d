"""One result typed in Calc with no add-in: the template beside a release's, and a full log."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import xlfuncs
from benchmarks import inputs
from benchmarks.measure import Figure
from xlfuncs.workbook import layout

_ROOT = Path(__file__).parents[1]
_RELEASE = "d7f409d"
_FIRST_PLAYER = layout.TOURNAMENT.header_row + 1
_FIRST_GAME = layout.GAMES.header_row + 1


def in_calc(folder: Path) -> Iterator[Figure]:
    sys.path.insert(0, str(_ROOT / "tests"))
    from support.engines.calc import Calc, find

    if (office := find()) is None:
        print("Typing is not measured: it needs LibreOffice and python3-uno.", file=sys.stderr)
        return
    earlier = folder / "release.xlsx"
    show = ["git", "-C", _ROOT, "show", f"{_RELEASE}:workbooks/template.xlsx"]
    earlier.write_bytes(subprocess.run(show, capture_output=True, check=True).stdout)
    templates = (_ROOT / "workbooks" / "template.xlsx", earlier)
    calcs = []
    try:
        for path in templates:
            (folder / path.stem).mkdir()
            calcs.append(Calc(*office, folder / path.stem))
        for players, rounds in ((layout.USUAL_PLAYERS, 21), (16, 5)):
            event = xlfuncs.read_tournament(inputs.swiss(folder, players, rounds))
            for calc, path in zip(calcs, templates, strict=True):
                calc.open(path)
                _type_in(calc, event)
            # They take turns, so that a busy moment slows them alike.
            runs = [
                [calc.seconds_to_put("Games", _FIRST_GAME, 4, result) for calc in calcs]
                for result in ["1-0", "0-1"] * 30
            ]
            ours, theirs = (min(seconds) for seconds in zip(*runs, strict=True))
            games = min(len(event.games), layout.USUAL_GAMES)
            yield Figure(
                f"Calc, a result among {players} players and {games} games", ours, theirs, "s", 1
            )
            if players == layout.USUAL_PLAYERS:
                yield _a_game_in_a_full_log(template=calcs[0], log=calcs[1])
    finally:
        for calc in calcs:
            calc.quit()


def _a_game_in_a_full_log(template, log) -> Figure:
    """The last row of my-rating.xlsx, typed whole, beside a result in the filled template."""
    from support.own_log import career, cell, type_in

    rows, settings = career("a junior who passes 2300 and 2400", layout.LOG_ROWS)
    rows.sort(key=lambda row: row[0])
    type_in(log, rows, settings)
    last = layout.MY_GAMES.header_row + layout.LOG_ROWS
    runs = [
        (
            log.seconds_to_fill(
                "My games", last, 1, [[cell(rows[-1][0]) + turn, 2000 + turn, turn]]
            ),
            template.seconds_to_put("Games", _FIRST_GAME, 4, ("1-0", "0-1")[turn]),
        )
        for turn in [0, 1] * 30
    ]
    ours, theirs = (min(seconds) for seconds in zip(*runs, strict=True))
    return Figure("Calc, a game in a full log, beside that result", ours, theirs, "s", 1)


def _type_in(calc, event: xlfuncs.Tournament) -> None:
    players = [[player.name, player.rating or ""] for player in event.players]
    games = [[game.round, game.white, game.black or "", game.result.value] for game in event.games]
    calc.fill("Tournament", _FIRST_PLAYER, 2, players)
    calc.fill("Games", _FIRST_GAME, 1, games[: layout.USUAL_GAMES])
    if not any(str(cell).startswith("No errors") for cell in calc.values("Games")[1]):
        raise RuntimeError("the workbook finds an error in the event")
