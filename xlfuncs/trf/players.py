"""A player's line (record 001), read and written. The Swiss engine is fed with such lines too."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from xlfuncs.errors import InputError, located
from xlfuncs.figures.cards import Card, CardEntry
from xlfuncs.figures.ranking import RankedPlayer, Ranking
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.player_lines import LineRound, PlayerLine
from xlfuncs.parser.rules import rating_meant
from xlfuncs.tournament import schedule
from xlfuncs.tournament.entries import Player
from xlfuncs.tournament.settings import System, scoring
from xlfuncs.trf.records import FIRST_ROUND, ROUND_WIDTH, TrfRecord
from xlfuncs.trf.scoring import points_text
from xlfuncs.values import dates, numbers
from xlfuncs.values.names import in_ascii
from xlfuncs.values.numbers import hundredths
from xlfuncs.values.results import Colour, Outcome
from xlfuncs.values.words import some_of


class _Columns(NamedTuple):
    """Where a value stands, as the specification counts, and the side that it keeps to."""

    first: int
    last: int
    align: str = ">"

    @property
    def width(self) -> int:
        return self.last - self.first + 1

    def __str__(self) -> str:
        return f"{self.first} to {self.last}"


_COLUMNS = {
    "no": _Columns(5, 8),
    "sex": _Columns(10, 10),
    "title": _Columns(11, 13),
    "name": _Columns(15, 47, "<"),
    "rating": _Columns(49, 52),
    "federation": _Columns(54, 56, "<"),
    "fide_id": _Columns(58, 68),
    "born": _Columns(70, 79, "<"),
    "points": _Columns(81, 84),
    "rank": _Columns(86, 89),
}
#: A player's line has this many columns before the gap that precedes round 1.
COLUMNS_BEFORE_ROUNDS = _COLUMNS["rank"].last
_NAME_END, _NAME_WIDTH = _COLUMNS["name"].last, _COLUMNS["name"].width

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
#: From the end of the name to the first round: the columns between the fields are empty.
_ALIGNED = re.compile(r" [ \d\-]{4} .{3} .{11} .{10}[ \d][ \d.,\-]{4} [ \d]{4}  ", re.ASCII)


def read_player_line(draft: Draft, record: TrfRecord) -> PlayerLine:
    with located(record.place):
        record = TrfRecord(record.place, _aligned(record.text))
        player = _player(draft, record)
        # From 100 points on, the total takes the gap before it too.
        points = record.columns(_COLUMNS["points"].first - 1, _COLUMNS["points"].last)
        total = numbers.points(-10_000, 10_000)(points)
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
        "the columns of this player's line have moved. TRF needs the name in columns {name}, "
        "the rating in {rating} and the points in {points}".format_map(_COLUMNS)
    )


def _player(draft: Draft, record: TrfRecord) -> Player:
    typed = {field: record.columns(first, last) for field, (first, last, _) in _COLUMNS.items()}
    if not typed["no"]:
        raise InputError(f"the starting rank, in columns {_COLUMNS['no']}, is missing")
    name = typed["name"] or f"Player {typed['no']}"
    return Player(
        no=typed["no"],
        sex=typed["sex"],
        title=typed["title"],
        name=name,
        rating=rating_meant(draft, name, typed["rating"]),
        fed=typed["federation"],
        fide_id=typed["fide_id"] if typed["fide_id"].isdecimal() else None,
        born=_born(typed["born"]),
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


# Writing.

#: A round in which a player has no game and no bye.
ABSENT = "0000 - Z"

RESULT_LETTERS = {
    Outcome.WIN: "1",
    Outcome.DRAW: "=",
    Outcome.LOSS: "0",
    Outcome.FORFEIT_WIN: "+",
    Outcome.FORFEIT_LOSS: "-",
    Outcome.BYE: "U",
    Outcome.FULL_BYE: "F",
    Outcome.HALF_BYE: "H",
    Outcome.ZERO_BYE: "Z",
}
_LETTERS_IF_NOT_RATED = RESULT_LETTERS | {Outcome.WIN: "W", Outcome.DRAW: "D", Outcome.LOSS: "L"}


class Particulars(NamedTuple):
    """What a player's line says beside the rounds, as TRF spells it. The engine needs none."""

    sex: str = ""
    title: str = ""
    name: str = ""
    rating: str = ""
    federation: str = ""
    fide_id: str = ""
    born: str = ""
    points: str = ""
    rank: str = ""


def player_line(number: int, about: Particulars, rounds: Sequence[str]) -> str:
    """Record 001, for the player with this starting rank."""
    line = "001"
    for field, text in {"no": number, **about._asdict()}.items():
        columns = _COLUMNS[field]
        line = line.ljust(columns.first - 1) + f"{text:{columns.align}{columns.width}}"
    return "  ".join([line, *rounds])


def round_texts(
    card: Card, numbers: Mapping[int, int], rounds: int, absent: str = ABSENT
) -> list[str]:
    """A player's first rounds, each like `  12 w 1`. `numbers` has the starting ranks by index."""
    entries = {entry.round: entry for entry in card.entries}
    return [
        _round_text(entries[number], numbers) if number in entries else absent
        for number in range(1, rounds + 1)
    ]


def _round_text(entry: CardEntry, numbers: Mapping[int, int]) -> str:
    letter = (RESULT_LETTERS if entry.rated else _LETTERS_IF_NOT_RATED)[entry.outcome]
    if entry.opponent_index is None:
        return f"0000 - {letter}"
    colour = "b" if entry.has_black else "w"
    return f"{numbers[entry.opponent_index]:4} {colour} {letter}"


def written_players(ranked: Ranking, numbers: Mapping[int, int]) -> Iterator[str]:
    """The players' lines, and the byes to come. `numbers` has the starting ranks by index."""
    event = ranked.event
    played = schedule.rounds_played(event)
    worth = scoring(event)
    by_no = {ranked_player.card.player.no: ranked_player for ranked_player in ranked.players}
    # In a round robin, a round without an opponent is no bye (C.07 15.2).
    absent = ABSENT if ranked.system is System.SWISS else " " * len(ABSENT)
    requests = []
    for index, number in numbers.items():
        ranked_player = by_no[event.players[index].no]
        rounds = round_texts(ranked_player.card, numbers, played, absent)
        points = _points(ranked_player.card, worth, played)
        yield player_line(number, _particulars(ranked_player, points), rounds)
        requests += [
            f"240 {RESULT_LETTERS[entry.outcome]} {entry.round:03} {number:4}"
            for entry in ranked_player.card.entries
            if entry.round > played
        ]
    yield from requests


def notes_on_players(ranked: Ranking, numbers: Mapping[int, int]) -> Iterator[str]:
    """Warnings of where the players' lines differ from the player list."""
    players = ranked.event.players
    if any(players[index].no != number for index, number in numbers.items()):
        yield "The No column has gaps, so the file numbers the players from 1, in the same order."
    if long := [player.name for player in players if len(_name(player)) > _NAME_WIDTH]:
        yield f"Cut to {_NAME_WIDTH} characters in the file: {some_of(long)}."
    if odd := {player.fed for player in players if player.fed and not _federation(player)}:
        yield f"Left out, since a federation has three letters: {some_of(sorted(odd))}."
    if leavers := [card.player.name for card in ranked.cards if card.left_early]:
        yield (
            "The file's points include the games of those who left early, which are rated though "
            f"our standings leave them out: {some_of(leavers)}."
        )


def _particulars(ranked_player: RankedPlayer, points: int) -> Particulars:
    player = ranked_player.card.player
    return Particulars(
        sex=player.sex if player.sex in ("m", "w") else "",
        title=str(player.fide_title or ""),
        name=_name(player)[:_NAME_WIDTH],
        rating=str(player.rating or ""),
        federation=_federation(player),
        fide_id=str(player.fide_id),
        born=_born_text(player),
        points=points_text(points),
        rank=str(ranked_player.rank),
    )


def _name(player: Player) -> str:
    return in_ascii(player.name) or ""


def _federation(player: Player) -> str:
    typed = player.fed or ""
    return typed.upper() if len(typed) <= 3 and typed.isascii() else ""


def _born_text(player: Player) -> str:
    if isinstance(player.born, date):
        return f"{player.born:%Y/%m/%d}"
    return f"{player.born}/00/00" if player.born else ""


def _points(card: Card, worth: Mapping[Outcome, int], played: int) -> int:
    """What the player's line adds up to, in hundredths. Programs that read the file check that."""
    earned = sum(worth[entry.outcome] for entry in card.entries if entry.round <= played)
    return earned + hundredths(card.player.extra_points)
