"""A time control as PGN and TRF write it, such as 40/5400+30:1800+30."""

import re

from xlfuncs.rating.rules import TimeControl

_PERIOD = re.compile(r"(?:(\d{1,9})/)?(\d{1,9})(?:\+(\d{1,9}))?")


def time_control(typed: str) -> TimeControl | None:
    """By the time for 60 moves (Laws of Chess, A.1 and B.1). None if that cannot be told."""
    periods = [_PERIOD.fullmatch(part) for part in typed.split(":")]
    known = [period for period in periods if period]
    if len(known) < len(periods):
        return None
    base, increment = sum(int(period[2]) for period in known), int(known[0][3] or 0)
    if base < 180 and increment >= 5:
        return None  # Such as 90+30, by someone who meant minutes.
    seconds = base + 60 * increment
    if seconds >= 3600:
        return TimeControl.STANDARD
    return TimeControl.RAPID if seconds > 600 else TimeControl.BLITZ
