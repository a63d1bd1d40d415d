"""The development coefficient K (8.3.3)."""

from datetime import date

from xlfuncs.rating.tables import Exact

K_TOP = 10
K_USUAL = 20
K_DEVELOPING = 40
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
    is_junior = age is not None and age <= JUNIOR_AGE and peak < JUNIOR_RATING
    is_newcomer = rated_games is not None and rated_games < ESTABLISHED_GAMES
    if peak >= TOP_RATING:
        k = K_TOP
    elif is_junior or is_newcomer:
        k = K_DEVELOPING
    else:
        k = K_USUAL
    return limited(k, period_games)


def limited(k: int, period_games: int) -> int:
    """K, lowered if need be so that K times the period's games is within the limit."""
    return min(k, PERIOD_LIMIT // period_games) if period_games else k


def birth_year(born: date | int | None) -> int | None:
    return born.year if isinstance(born, date) else born


def age_in(born: date | int | None, day: date | None) -> int | None:
    """The age that a player reaches in the calendar year of `day`."""
    year = birth_year(born)
    return day.year - year if year and day else None
