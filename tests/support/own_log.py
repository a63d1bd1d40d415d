"""A player's own log: generated years, and typing them into my-rating.xlsx."""

import random
from datetime import date, timedelta

from support import WORKBOOKS
from xlfuncs.values.dates import serial

MY_RATING = WORKBOOKS / "my-rating.xlsx"
HEADER = ["Date", "Opponent", "Result", "Rating", "Time control", "Event", "Colour", "Name"]
#: The first rating, or None, and the settings. Each crosses some of the lines that K goes by.
CAREERS = {
    "a junior who turns 19": (1850, {"born": 2006}),
    "a junior who passes 2300 and 2400": (2180, {"born": 2009}),
    "an adult who passes 30 games": (1600, {"rated_games": 12}),
    "a newcomer": (None, {"born": 1990}),
    "a former master": (2350, {"peak": 2410}),
    "a top player": (2640, {}),
}


def career(name, games=500):
    """Five years of games from 2022, with busy months, gaps, slips of order and games to come."""
    chance = random.Random(name)
    start, settings = CAREERS[name]
    level = start or 1450
    day, rows = date(2022, 1, 8), []
    while len(rows) < games:
        speed = chance.choice([None, None, "standard", "Rapid", "blitz"]) if rows else None
        event = chance.choice([None, f"Open {len(rows)}", f"Open {len(rows)}", "League"])
        typed = level + chance.randint(-30, 30) if chance.random() < 0.1 else None
        for number in range(chance.choice([1, 2, 3, 5, 7, 9, 9, 23, 40])):
            opponent = level + chance.choice([chance.randint(-250, 250), chance.randint(-700, 400)])
            opponent = chance.choice([opponent] * 15 + [None, "unrated", "bye"])
            result = chance.choice([1, 1, 1, "W", 0.5, "½", "=", 0, 0, "L", "+", "bye", None])
            if not start and len(rows) < 4:
                result = 0
            rating = start if not rows else typed if number == 0 and len(rows) > 60 else None
            colour = chance.choice(["white", "B", None])
            played = day + timedelta(number // 3)
            rows.append([played, opponent, result, rating, speed, event, colour, f"P{len(rows)}"])
        day += timedelta(chance.choice([2, 9, 20, 40, 110]))
        level += 6
    rows = rows[:games]
    late = rows.pop(20)
    return [*rows, late], settings


def type_in(engine, rows, settings=()):
    engine.open(MY_RATING)
    for row, name in enumerate(("born", "rated_games", "peak"), 4):
        if name in settings:
            engine.put("Me", row, 2, settings[name])
    if rows:
        engine.fill("My games", 5, 1, [[cell(value) for value in row] for row in rows])


def cell(value):
    return serial(value) if isinstance(value, date) else "" if value is None else value


def under(engine, sheet, heading, second=None):
    """The rows of the block that has this heading in column A, without their empty ends."""
    rows = engine.values(sheet)
    top = next(at for at, row in enumerate(rows) if row[0] == heading and second in (None, row[1]))
    block = []
    for row in rows[top + 1 :]:
        if not any(shown != "" for shown in row[:10]):
            break
        block.append(row[:10])
    return block
