"""The two methods, the time controls, and which of FIDE's rules held when."""

from dataclasses import dataclass
from datetime import date
from enum import Enum
from functools import cache

#: A larger rating gap counts as this one (8.3.1).
GAP_CAP = 400
#: In standard games, the cap no longer holds for a player rated this or more, from this day.
UNCAPPED_RATING = 2650
UNCAPPED_FROM = date(2025, 10, 1)
#: Since this day the rules have been the latest, which hold for an event with no date.
LATEST_FROM = UNCAPPED_FROM
#: Between these days, the higher-rated player had the cap in one standard game per event.
ONE_GAME_FROM = date(2022, 1, 1)
ONE_GAME_TO = date(2024, 2, 29)
#: In rapid and blitz, a game with this gap or more and a player above this rating is not rated.
MISMATCH_GAP = 600
MISMATCH_RATING = 2600
MISMATCH_FROM = date(2024, 12, 1)
#: An event of more days than this is rated month by month.
RATED_AT_ONCE = 30


class Word(str, Enum):
    """A choice that users type as a word. It prints as that word, and equals it."""

    def __str__(self) -> str:
        return str(self.value)


class Method(Word):
    """How scores and rating gaps are turned into each other: by FIDE's tables, or by a curve."""

    FIDE = "fide"
    LOGISTIC = "logistic"


class TimeControl(Word):
    """The three speeds of play, which FIDE rates apart."""

    STANDARD = "standard"
    RAPID = "rapid"
    BLITZ = "blitz"


@dataclass(frozen=True)
class Rules:
    """The exceptions to the 400-point rule that hold for one event."""

    top_players_uncapped: bool
    one_capped_lead: bool
    mismatches_unrated: bool

    def is_uncapped(self, rating: int) -> bool:
        """Whether a player's leads count in full, however large."""
        return self.top_players_uncapped and rating >= UNCAPPED_RATING

    def is_rated(self, rating: int, opponent: int) -> bool:
        """Whether a game between these two ratings changes them."""
        if not self.mismatches_unrated:
            return True
        return abs(rating - opponent) < MISMATCH_GAP or max(rating, opponent) <= MISMATCH_RATING


@cache
def rules_on(day: date | None = None, time_control: TimeControl = TimeControl.STANDARD) -> Rules:
    """The rules in force on `day`, or the latest."""
    day = day or date.max
    standard = time_control is TimeControl.STANDARD
    return Rules(
        top_players_uncapped=standard and day >= UNCAPPED_FROM,
        one_capped_lead=standard and ONE_GAME_FROM <= day <= ONE_GAME_TO,
        mismatches_unrated=not standard and day >= MISMATCH_FROM,
    )
