"""An invented club event, with byes, a forfeit and an unrated junior."""

from datetime import date, timedelta

from xlfuncs.tournament.entries import Game, Player
from xlfuncs.tournament.model import Tournament

_FIRST_DAY = date(2026, 1, 13)
_PLAYERS = (
    Player("Okafor, Ada", 2105, 1, title="WFM", fed="ENG", sex="w", born=1994),
    Player("Lindqvist, Bo", 1987, 2, fed="SWE", sex="m", born=1971),
    Player("Marín, Clara", 1912, 3, fed="ESP", sex="w", born=1988),
    Player("Novak, Denis", 1854, 4, fed="ENG", sex="m", born=1963),
    Player("Rao, Esha", 1790, 5, fed="ENG", sex="w", born=2009),
    Player("Köhler, Felix", 1733, 6, fed="GER", sex="m", born=1980),
    Player("Byrne, Grace", 1668, 7, fed="IRL", sex="w", born=1956),
    Player("Tanaka, Hiro", 1602, 8, fed="ENG", sex="m", born=2001),
    Player("Petit, Iris", 1540, 9, fed="FRA", sex="w", born=1997),
    Player("Walsh, Jon", 1475, 10, fed="ENG", sex="m", born=1949),
    Player("Adler, Kit", None, 11, fed="ENG", sex="m", born=2014),
)
#: White's number, Black's number or 0, and the result.
_ROUNDS = (
    "1 6 1-0, 7 2 0-1, 3 8 1-0, 9 4 ½-½, 5 10 1-0, 11 0 bye",
    "5 1 ½-½, 2 3 ½-½, 4 11 1-0, 6 9 1-0, 8 7 0-1, 10 0 bye",
    "1 4 1-0, 2 5 0-1, 3 6 1F-0F, 10 7 0-1, 11 9 1-0, 8 0 bye",
    "3 1 0-1, 7 5 0-1, 11 2 0-1, 4 10 1-0, 6 8 ½-½, 9 0 half bye",
    "1 2 ½-½, 5 3 ½-½, 7 4 ½-½, 8 11 ½-½, 10 9 ½-½, 6 0 bye",
)


def example() -> Tournament:
    games = []
    for number, pairings in enumerate(_ROUNDS, 1):
        day = _FIRST_DAY + timedelta(weeks=number - 1)
        for pairing in pairings.split(", "):
            white, black, result = pairing.split(maxsplit=2)
            games.append(Game(number, int(white), int(black) or None, result, day))
    return Tournament(
        _PLAYERS, games, event="Example Club Championship", date=_FIRST_DAY, rounds=len(_ROUNDS)
    )
