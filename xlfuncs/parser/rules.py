"""The rules that every reader shares, whatever its format."""

import re
from collections.abc import Hashable, Iterable, Sequence
from datetime import date

from xlfuncs.errors import Kind, located
from xlfuncs.parser.draft import Draft
from xlfuncs.tournament.entries import MadeUpRound
from xlfuncs.tournament.model import MadeUp
from xlfuncs.values import cells, dates
from xlfuncs.values.fields import changed
from xlfuncs.values.ratings import MIN_RATING

#: The French federation's estimate for a player who has no rating.
_ESTIMATE = re.compile(r"\d{3,4} E")
#: SwissSys prints a second rating after the one that it pairs by.
_TWO_RATINGS = re.compile(r"(?P<first>[^(]+?) ?\((?:\d{1,4}|unr\.?)\)", re.IGNORECASE)


def rating_meant(draft: Draft, name: object, rating: object) -> object:
    """The cell with a player's rating, as it is to be read. The finished draft notes any change."""
    if draft.is_strict:
        return rating
    typed = cells.tidy(rating) if isinstance(rating, str) else cells.shown(rating)
    if two := _TWO_RATINGS.fullmatch(typed):
        what, meant = (
            "a second rating, in brackets, is not used",
            rating_meant(draft, name, two["first"]),
        )
    elif _ESTIMATE.fullmatch(typed):
        what, meant = "an estimate, marked E, is taken as no rating", "unrated"
    elif typed.isdecimal() and 0 < float(typed) < MIN_RATING:
        # Some national lists give those to beginners.
        what, meant = f"a rating under {MIN_RATING} is taken as none", "unrated"
    else:
        return rating
    draft.about_ratings.setdefault(what, {})[cells.tidy(str(name))] = None
    return meant


def days_meant(typed: str, other_days: Iterable[str] = ()) -> list[date]:
    """The days that a text can mean. A file's other days may show whether the day comes first."""
    readings = [day for day in dates.readings(typed) if dates.EARLIEST <= day <= dates.LATEST]
    day_first = dates.day_comes_first(other_days)
    if day_first is None:
        return readings
    return readings[:1] if day_first else readings[-1:]


def read_first_day(draft: Draft, typed: str, place: str, other_days: Iterable[str] = ()) -> None:
    """Set the event's Date. One that reads two ways is taken day first, and marked as made up."""
    if "date" in draft.overrides:
        return
    readings = days_meant(typed, other_days)
    if not readings:
        advice = "so the latest rules are used. Set Date to change that."
        draft.note(Kind.DATES, f'"{typed}" is not a date, {advice}', place, {"date": ()})
        return
    draft.settings["date"] = readings[0]
    if len(readings) > 1:
        draft.made_up.add(MadeUp.FIRST_DAY)
        advice = f"If it is {readings[1]}, set Date."
        draft.note(Kind.DATES, f'"{typed}" is read as {readings[0]}. {advice}', place, {"date": ()})


def rounds_in_turn(games: Iterable[Sequence[Hashable]]) -> list[int]:
    """A round for each game, given by its players: the first after the earlier games of both."""
    last_round: dict[Hashable, int] = {}
    numbers = []
    for players in games:
        number = 1 + max(last_round.get(player, 0) for player in players)
        for player in players:
            last_round[player] = number
        numbers.append(number)
    return numbers


def make_up_rounds(draft: Draft) -> None:
    """Put the draft's games into as few rounds as keep each player's in order."""
    roster = draft.roster()
    players = []
    for placed in draft.games:
        with located(placed.place):
            players.append(roster.indexes(placed.game))
    for placed, number in zip(draft.games, rounds_in_turn(players), strict=True):
        placed.game = changed(placed.game, round=MadeUpRound(number))
