"""Seeded files to measure with."""

import random
from datetime import date, timedelta
from pathlib import Path

_RESULTS = [("1", "0"), ("0", "1")] * 12 + [("=", "=")] * 8 + [("+", "-")]
_POINTS = {"1": 1, "+": 1, "U": 1, "=": 0.5, "H": 0.5}
_SYLLABLES = ("ba", "del", "ko", "lin", "mar", "nov", "pet", "ri", "son", "ta", "vik", "zu")


def _names(count: int, chance: random.Random) -> list[str]:
    def word(length: int) -> str:
        return "".join(chance.choices(_SYLLABLES, k=length)).title()

    found: set[str] = set()
    while len(found) < count:
        found.add(f"{word(4)}, {word(2)}")
    return chance.sample(sorted(found), count)


def swiss(folder: Path, size: int, rounds: int = 11) -> Path:
    """A TRF file. Players on like scores meet, with some byes and forfeits."""
    chance = random.Random(size)
    cells: dict[int, list[tuple[int, str, str]]] = {no: [] for no in range(1, size + 1)}

    def points(no: int) -> float:
        return sum(_POINTS.get(code, 0) for *_, code in cells[no])

    for _ in range(rounds):
        waiting = sorted(chance.sample(list(cells), size), key=points)
        while waiting:
            white = waiting.pop()
            met = {other for other, *_ in cells[white]}
            black = next((each for each in reversed(waiting) if each not in met), None)
            if black is None or chance.random() < 0.02:
                cells[white].append((0, "-", "H" if black else "U"))
                continue
            waiting.remove(black)
            codes = chance.choice(_RESULTS)
            cells[white].append((black, "w", codes[0]))
            cells[black].append((white, "b", codes[1]))

    lines = ["012 Open", "042 2026/06/01", "092 Individual: Swiss-System", f"142 {rounds}"]
    for no, name in enumerate(_names(size, chance), 1):
        rating, title = 2600 - 1200 * no // size, "GM" if no < size / 20 else ""
        federation = chance.choice(["ENG", "ESP", "GER", "IND"])
        start = f"001 {no:4} m{title:>3} {name:33} {rating} {federation} {10**6 + no:11} 1990/01/02"
        games = "".join(f"  {other or '0000':>4} {side} {code}" for other, side, code in cells[no])
        lines.append(f"{start} {points(no):4.1f} {no:4}{games}")
    path = folder / f"swiss-{size}.trf"
    path.write_text("\n".join(lines) + "\n")
    return path


def log(folder: Path, games: int) -> Path:
    """A club's games by date, with a player for every hundred games."""
    chance = random.Random(games)
    players = [(name, chance.randint(1200, 2300)) for name in _names(games // 100, chance)]
    lines = ["Date,White,Black,Result,White Rating,Black Rating"]
    for at in range(games):
        (white, first), (black, second) = chance.sample(players, 2)
        day = date(2020, 1, 1) + timedelta(2000 * at // games)
        result = chance.choice(["1-0", "0-1", "1/2-1/2"])
        lines.append(f'{day},"{white}","{black}",{result},{first},{second}')
    path = folder / f"log-{games}.csv"
    path.write_text("\n".join(lines) + "\n")
    return path
