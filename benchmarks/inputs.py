"""Seeded files to measure with."""

import random
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

_RESULTS = [("1", "0"), ("0", "1")] * 12 + [("=", "=")] * 8 + [("+", "-")]
_POINTS = {"1": 1, "+": 1, "U": 1, "=": 0.5, "H": 0.5}
_SYLLABLES = ("ba", "del", "ko", "lin", "mar", "nov", "pet", "ri", "son", "ta", "vik", "zu")


def _names(count: int, chance: random.Random) -> list[str]:
    def word(length: int) -> str:
        return "".join(chance.choices(_SYLLABLES, k=length)).title()

    names: set[str] = set()
    while len(names) < count:
        names.add(f"{word(4)}, {word(2)}")
    return chance.sample(sorted(names), count)


class _TrfRound(NamedTuple):
    """One round of one player, in TRF's letters. A bye's opponent is 0."""

    opponent: int
    colour: str
    result: str


def swiss(folder: Path, size: int, rounds: int = 11) -> Path:
    """A TRF file. Players on like scores meet, with some byes and forfeits."""
    chance = random.Random(size)
    cards: dict[int, list[_TrfRound]] = {no: [] for no in range(1, size + 1)}
    for _ in range(rounds):
        _play_round(cards, chance)
    lines = ["012 Open", "042 2026/06/01", "092 Individual: Swiss-System", f"142 {rounds}"]
    for no, name in enumerate(_names(size, chance), 1):
        rating = 2600 - 1200 * no // size
        title = "GM" if no < size / 20 else ""
        federation = chance.choice(["ENG", "ESP", "GER", "IND"])
        start = f"001 {no:4} m{title:>3} {name:33} {rating} {federation} {10**6 + no:11} 1990/01/02"
        games = "".join(
            f"  {opponent or '0000':>4} {colour} {result}" for opponent, colour, result in cards[no]
        )
        lines.append(f"{start} {_points(cards[no]):4.1f} {no:4}{games}")
    path = folder / f"swiss-{size}.trf"
    path.write_text("\n".join(lines) + "\n")
    return path


def _points(card: list[_TrfRound]) -> float:
    return sum(_POINTS.get(round_.result, 0) for round_ in card)


def _play_round(cards: dict[int, list[_TrfRound]], chance: random.Random) -> None:
    """Add a round to every card: from the top, each meets the next whom they have not met."""
    shuffled = chance.sample(list(cards), len(cards))
    waiting = sorted(shuffled, key=lambda no: _points(cards[no]))
    while waiting:
        white = waiting.pop()
        met = {round_.opponent for round_ in cards[white]}
        black = next((no for no in reversed(waiting) if no not in met), None)
        if black is None or chance.random() < 0.02:
            cards[white].append(_TrfRound(0, "-", "H" if black else "U"))
            continue
        waiting.remove(black)
        whites_result, blacks_result = chance.choice(_RESULTS)
        cards[white].append(_TrfRound(black, "w", whites_result))
        cards[black].append(_TrfRound(white, "b", blacks_result))


def log(folder: Path, games: int) -> Path:
    """A club's games by date, with a player for every hundred games."""
    chance = random.Random(games)
    players = [(name, chance.randint(1200, 2300)) for name in _names(games // 100, chance)]
    lines = ["Date,White,Black,Result,White Rating,Black Rating"]
    for index in range(games):
        (white, white_rating), (black, black_rating) = chance.sample(players, 2)
        day = date(2020, 1, 1) + timedelta(2000 * index // games)
        result = chance.choice(["1-0", "0-1", "1/2-1/2"])
        lines.append(f'{day},"{white}","{black}",{result},{white_rating},{black_rating}')
    path = folder / f"log-{games}.csv"
    path.write_text("\n".join(lines) + "\n")
    return path


def league(folder: Path, matches: int) -> Path:
    """The cards of a team Swiss of ten rounds, on four boards."""
    chance = random.Random(matches)
    teams = range(matches // 5)
    lines = [
        "Round,Home team,Away team,Board,Home player,Home rating,Result,Away player,Away rating"
    ]
    for number in range(1, 11):
        for home in teams[::2]:
            away = (home + 2 * number - 1) % len(teams)
            for board in range(1, 5):
                first, second = (
                    f"Player {team}-{board},{2200 - 50 * board}" for team in (home, away)
                )
                result = chance.choice(["1-0", "0-1", "1/2-1/2"])
                lines.append(f"{number},Team {home},Team {away},{board},{first},{result},{second}")
    path = folder / f"league-{matches}.csv"
    path.write_text("\n".join(lines) + "\n")
    return path
