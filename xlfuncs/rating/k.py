"""The development coefficient K (8.3.3)."""

from datetime import date

from xlfuncs.rating.exact import Exact

K_TOP, K_USUAL, K_DEVELOPING = 10, 20, 40
TOP_RATING = 2400
JUNIOR_AGE = 18
JUNIOR_RATING = 2300
ESTABLISHED_GAMES = 30
#: The most that K times the games of one rating period may be.
PERIOD_LIMIT = 700


def fide_k(
    peak: Exact, *, age: int | None = None, rated_games: int | None = None, period_games: int = 0
) -> int:
    """K for a player whose highest rating is `peak`, and who turns `age` this calendar year."""
    junior = age is not None and age <= JUNIOR_AGE and peak < JUNIOR_RATING
    newcomer = rated_games is not None and rated_games < ESTABLISHED_GAMES
    if peak >= TOP_RATING:
        k = K_TOP
    elif junior or newcomer:
        k = K_DEVELOPING
    else:
        k = K_USUAL
    return limited(k, period_games)


def limited(k: int, period_games: int) -> int:
    return min(k, PERIOD_LIMIT // period_games) if period_games else k


def age_in(born: date | int | None, day: date | None) -> int | None:
    """The age that a player reaches in the calendar year of `day`."""
    if born is None or day is None:
        return None
    return day.year - (born if isinstance(born, int) else born.year)
