"""The players' lines, and the byes that they have asked for in rounds to come."""

from collections.abc import Iterator, Mapping
from datetime import date

from xlfuncs.figures.cards import Card
from xlfuncs.figures.ranking import RankedPlayer, Ranking
from xlfuncs.pairing import trf_lines
from xlfuncs.tournament import schedule
from xlfuncs.tournament.players import Player
from xlfuncs.tournament.settings import System, scoring
from xlfuncs.values.names import in_ascii
from xlfuncs.values.numbers import hundredths
from xlfuncs.values.results import Outcome

_NAME_WIDTH = 33


def lines(ranked: Ranking, numbers: Mapping[int, int]) -> Iterator[str]:
    """The records of the players. `numbers` has the starting ranks by index."""
    event = ranked.event
    played = schedule.rounds_played(event)
    worth = scoring(event)
    by_no = {ranked_player.card.player.no: ranked_player for ranked_player in ranked.players}
    # In a round robin, a round without an opponent is no bye (C.07 15.2).
    absent = trf_lines.ABSENT if ranked.system is System.SWISS else " " * len(trf_lines.ABSENT)
    requests = []
    for index, number in numbers.items():
        ranked_player = by_no[event.players[index].no]
        rounds = trf_lines.round_texts(ranked_player.card, numbers, played, absent)
        points = _points(ranked_player.card, worth, played)
        yield trf_lines.player_line(number, _particulars(ranked_player, points), rounds)
        requests += [
            f"240 {trf_lines.RESULT_LETTERS[entry.outcome]} {entry.round:03} {number:4}"
            for entry in ranked_player.card.entries
            if entry.round > played
        ]
    yield from requests


def notes(ranked: Ranking, numbers: Mapping[int, int]) -> Iterator[str]:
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


def _particulars(ranked_player: RankedPlayer, points: int) -> trf_lines.Particulars:
    player = ranked_player.card.player
    return trf_lines.Particulars(
        sex=player.sex if player.sex in ("m", "w") else "",
        title=str(player.fide_title or ""),
        name=_name(player)[:_NAME_WIDTH],
        rating=str(player.rating or ""),
        federation=_federation(player),
        fide_id=str(player.fide_id),
        born=_born(player),
        points=trf_lines.points_text(points),
        rank=str(ranked_player.rank),
    )


def _name(player: Player) -> str:
    return in_ascii(player.name) or ""


def _federation(player: Player) -> str:
    typed = player.fed or ""
    return typed.upper() if len(typed) <= 3 and typed.isascii() else ""


def _born(player: Player) -> str:
    if isinstance(player.born, date):
        return f"{player.born:%Y/%m/%d}"
    return f"{player.born}/00/00" if player.born else ""


def _points(card: Card, worth: Mapping[Outcome, int], played: int) -> int:
    """What the player's line adds up to, in hundredths. Programs that read the file check that."""
    earned = sum(worth[entry.outcome] for entry in card.entries if entry.round <= played)
    return earned + hundredths(card.player.extra_points)
