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
from xlfuncs.parser.rules import unless_too_low
from xlfuncs.tournament import schedule
from xlfuncs.tournament.entries import Player
from xlfuncs.tournament.model import Tournament
from xlfuncs.tournament.settings import System, scoring
from xlfuncs.trf.records import FIRST_ROUND, ROUND_WIDTH, TrfRecord
from xlfuncs.values import dates, numbers
from xlfuncs.values.names import in_ascii
from xlfuncs.values.numbers import hundredths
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


def read_player_line(draft: Draft, record: TrfRecord) -> PlayerLine:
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


# The lines of TRF that say who played whom, and what results are worth.
#
# The Swiss engine is fed with these lines, and the file for a rating officer is written from them.

#: A round in which a player has no game and no bye.
ABSENT = "0000 - Z"
#: A player's line has this many columns before the gap that precedes round 1.
COLUMNS_BEFORE_ROUNDS = 89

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
_LETTERS_OF_SCORING = {Outcome.WIN: "W", Outcome.DRAW: "D", Outcome.LOSS: "L", Outcome.BYE: "P"}
_POINTS_WIDTH = 4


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
    start = (
        f"001 {number:4} {about.sex:1}{about.title:>3} {about.name:33} {about.rating:>4} "
        f"{about.federation:3} {about.fide_id:>11} {about.born:10} "
        f"{about.points:>4} {about.rank:>4}"
    )
    return "  ".join([start, *rounds])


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


def first_colour_line(colour: Colour) -> str:
    return "152 W" if colour is Colour.WHITE else "152 B"


def scoring_lines(event: Tournament, extra_points: Mapping[int, int]) -> Iterator[str]:
    """Record 162 if the scoring is not the usual one, and a 299 for each player's extra points.

    Those are in hundredths, by starting rank.
    """
    worth = scoring(event)
    if worth != scoring(Tournament()):
        values = (
            letter + points_text(worth[outcome]) for outcome, letter in _LETTERS_OF_SCORING.items()
        )
        yield f"162  {'    '.join(values)}"
    for number, points in extra_points.items():
        if points:
            yield f"299          {points_text(points)}  000 {number:4}"


def points_text(points_in_hundredths: int) -> str:
    """Points in the four columns that TRF has for them."""
    points = points_in_hundredths / 100
    for text in (f"{points:.1f}", f"{points:.2f}", f"{points:.0f}"):
        if len(text) <= _POINTS_WIDTH and float(text) == points:
            return text.rjust(_POINTS_WIDTH)
    raise InputError(
        f"{points:g} points do not fit in the four characters that FIDE's file format has for "
        "them. Check Win, Draw, Loss, Bye and the players' Extra points"
    )


# The players' lines, and the byes that they have asked for in rounds to come.

_NAME_WIDTH = 33


def written_players(ranked: Ranking, numbers: Mapping[int, int]) -> Iterator[str]:
    """The records of the players. `numbers` has the starting ranks by index."""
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
        yield f"Cut to {_NAME_WIDTH} characters in the file: {'; '.join(long)}."
    if odd := {player.fed for player in players if player.fed and not _federation(player)}:
        yield f"Left out, since a federation has three letters: {', '.join(sorted(odd))}."
    if leavers := [card.player.name for card in ranked.cards if card.left_early]:
        yield (
            "The file's points include the games of those who left early, which are rated though "
            f"our standings leave them out: {'; '.join(leavers)}."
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
