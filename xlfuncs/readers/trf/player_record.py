"""A TRF player line (record 001), cut into its fields."""

import re
from datetime import date

from xlfuncs.errors import InputError, located
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.rules import unless_too_low
from xlfuncs.readers.player_lines import LineRound, PlayerLine
from xlfuncs.readers.trf.records import FIRST_ROUND, ROUND_WIDTH, TrfRecord
from xlfuncs.tournament.players import Player
from xlfuncs.values import dates, numbers
from xlfuncs.values.results import Colour, Outcome

_WITH_OPPONENT = {
    "1": Outcome.WIN,
    "=": Outcome.DRAW,
    "0": Outcome.LOSS,
    "W": Outcome.WIN,
    "D": Outcome.DRAW,
    "L": Outcome.LOSS,
    "+": Outcome.FORFEIT_WIN,
    "-": Outcome.FORFEIT_LOSS,
} | dict.fromkeys(("", "Z", "?", "X", "*"), Outcome.PENDING)
WITHOUT_OPPONENT = (
    {"U": Outcome.BYE}
    | dict.fromkeys("F+1W", Outcome.FULL_BYE)
    | dict.fromkeys("H=D", Outcome.HALF_BYE)
    | dict.fromkeys("Z-0L", Outcome.ZERO_BYE)
)
_NOT_RATED = ("W", "D", "L")
_COLOURS = {"W": Colour.WHITE, "B": Colour.BLACK}

#: One round, such as "  12 w 1  ". The opponent's digits may stand anywhere in their four columns.
_ROUND = re.compile(
    r" *(?P<opponent>\d*) * (?P<colour>[WB\- ]) (?P<sign>[10=WDL+\-UFHZ?X* ])  ",
    re.ASCII | re.IGNORECASE,
)
_NAME_END = 47
#: From the end of the name to the first round: the columns between the fields are empty.
_ALIGNED = re.compile(r" [ \d\-]{4} .{3} .{11} .{10}[ \d][ \d.,\-]{4} [ \d]{4}  ", re.ASCII)


def player_line(draft: Draft, record: TrfRecord) -> PlayerLine:
    with located(record.place):
        record = TrfRecord(record.place, _aligned(record.text))
        player = _player(draft, record)
        total = numbers.points(-10_000, 10_000)(record.columns(80, 84))
    stated_total = None if total is None else numbers.hundredths(total)
    return PlayerLine(record.place, player, _rounds(record), stated_total)


def round_starts(record: TrfRecord) -> range:
    """Where each round starts on a player's line."""
    return range(FIRST_ROUND, len(record.text), ROUND_WIDTH)


def _aligned(text: str) -> str:
    """The line with one column to a letter, even where its writer counted UTF-8 bytes."""
    raw = text.encode()
    up_to_name = raw[:_NAME_END].decode(errors="ignore").ljust(_NAME_END)
    counted_in_bytes = up_to_name + raw[_NAME_END:].decode(errors="ignore")
    for line in (text, counted_in_bytes):
        if _ALIGNED.match(line.ljust(FIRST_ROUND), _NAME_END) and not line[8:9].strip():
            return line
    raise InputError(
        "the columns of this player's line have moved. TRF needs the name in columns 15 to 47, "
        "the rating in 49 to 52 and the points in 81 to 84"
    )


def _player(draft: Draft, record: TrfRecord) -> Player:
    no = record.columns(5, 8)
    if not no:
        raise InputError("the starting rank, in columns 5 to 8, is missing")
    name = record.columns(15, 47) or f"Player {no}"
    fide_id = record.columns(58, 68)
    return Player(
        no=no,
        sex=record.columns(10, 10),
        title=record.columns(11, 13),
        name=name,
        rating=unless_too_low(draft, name, record.columns(49, 52)),
        fed=record.columns(54, 56),
        fide_id=fide_id if fide_id.isdecimal() else None,
        born=_born(record.columns(70, 79)),
    )


def _born(typed: str) -> date | int | None:
    """A date of birth, or the year in it. Programs write all kinds of placeholders here."""
    year = re.search(r"(?<!\d)(19|20)\d\d(?!\d)", typed)
    if year is None:
        return None
    try:
        return dates.birth(typed)
    except InputError:
        return int(year[0])


def _rounds(record: TrfRecord) -> dict[int, LineRound]:
    rounds = {}
    for number, start in enumerate(round_starts(record), 1):
        block = record.text[start : start + ROUND_WIDTH]
        match = _ROUND.fullmatch(block.replace("½", "=").ljust(ROUND_WIDTH))
        if match is None:
            raise InputError(
                f'round {number}: "{block.strip()}" is not an opponent, a colour and a result '
                f"in columns {start + 1} to {start + 8}"
            ).at(record.place)
        opponent = int(match["opponent"] or 0)
        sign = match["sign"].strip().upper()
        if not opponent and not sign:
            continue
        outcome = (_WITH_OPPONENT if opponent else WITHOUT_OPPONENT).get(sign)
        if outcome is None:
            cause = "cannot have an opponent" if opponent else "needs an opponent"
            raise InputError(f'the result "{sign}" {cause}').at(
                record.place.within(f"round {number}")
            )
        colour = _COLOURS.get(match["colour"].upper())
        rounds[number] = LineRound(outcome, opponent, colour, sign, sign not in _NOT_RATED)
    return rounds
