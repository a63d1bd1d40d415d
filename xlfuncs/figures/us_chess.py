"""A section's US Chess ratings: each player's rating before and after, and what it rests on."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction

from xlfuncs.errors import InputError, located
from xlfuncs.figures.cards import Card, CardEntry, cards
from xlfuncs.figures.tables import FigureRow, Table
from xlfuncs.rating import us_chess
from xlfuncs.rating.k import age_in
from xlfuncs.rating.rules import LATEST_FROM
from xlfuncs.rating.tables import half_up
from xlfuncs.rating.us_chess import LOWEST_RATING, PROVISIONAL_GAMES, Prior, SectionGame
from xlfuncs.tournament.entries import Player
from xlfuncs.tournament.model import Tournament, first_entries
from xlfuncs.values.results import Outcome
from xlfuncs.values.words import counted


@dataclass(frozen=True)
class UsChessRating(FigureRow):
    """One player's row. A figure that does not exist is None."""

    name: str
    rating: int | None
    #: Rounded, as US Chess prints it.
    new_rating: int | None
    #: To two decimals.
    change: float | None
    note: str | None


def us_chess_ratings(event: Tournament) -> Table[UsChessRating]:
    """Each player's US Chess rating after a section, in the order of the player list."""
    with located("End date" if event.end_date else "Date"):
        threshold = us_chess.bonus_threshold(event.end_date or event.date)
    player_cards = _one_card_each(event)
    priors = [_prior(card.player, event) for card in player_cards]
    games = [_rated_games(card) for card in player_cards]
    new_ratings = us_chess.rate_section(priors, games, threshold)
    rows = map(_row, player_cards, priors, new_ratings)
    return Table(UsChessRating, rows, event.notes)


def _one_card_each(event: Tournament) -> list[Card]:
    """The cards, with all the games of a player who has re-entered on their first."""
    firsts = first_entries(event)
    position = {first: index for index, first in enumerate(dict.fromkeys(firsts))}
    entries: dict[int, list[CardEntry]] = defaultdict(list)
    all_cards = cards(event)
    for first, card in zip(firsts, all_cards, strict=True):
        entries[first] += [
            entry._replace(opponent_index=position[firsts[entry.opponent_index]])
            for entry in card.entries
            if entry.opponent_index is not None
        ]
    return [replace(all_cards[first], entries=tuple(entries[first])) for first in position]


def _prior(player: Player, event: Tournament) -> Prior:
    """What the player brings to the event. One who has no rating begins from a start."""
    floor = player.floor or LOWEST_RATING
    if player.rating:
        return Prior(player.rating, player.prior_games, player.history, floor)
    return Prior(
        player.start or _start(player, event), player.prior_games or 0, player.history, floor
    )


def _start(player: Player, event: Tournament) -> int:
    """A newcomer's start, which goes by their age. With no date, only an adult's is sure."""
    day = event.date or event.end_date
    start = us_chess.usual_start(age_in(player.born, day or LATEST_FROM))
    if day is None and start != us_chess.usual_start(age_in(player.born, date.max)):
        raise InputError(f"set Date: {player.name} is unrated, and their start goes by their age")
    return start


def _rated_games(card: Card) -> list[SectionGame]:
    return [
        SectionGame(entry.opponent_index, float(entry.score))
        for entry in card.entries
        if entry.opponent_index is not None and entry.is_played and entry.rated
    ]


def _row(card: Card, prior: Prior, new_rating: float) -> UsChessRating:
    player = card.player
    note = "; ".join(_remarks(card, prior, new_rating)) or None
    if not _rated_games(card):
        return UsChessRating(player.name, player.rating, player.rating, None, note)
    change = round(new_rating - player.rating, 2) if player.rating else None
    return UsChessRating(player.name, player.rating, half_up(Fraction(new_rating)), change, note)


def _remarks(card: Card, prior: Prior, new_rating: float) -> Iterator[str]:
    """What a reader should know of one player's new rating."""
    player = card.player
    if pending := sum(entry.outcome is Outcome.PENDING for entry in card.entries):
        yield f"{counted(pending, 'game')} pending"
    games = len(_rated_games(card))
    if not games:
        yield "no rated games"
        return
    if not player.rating:
        start = "a start" if player.start else "an assumed start"
        yield f"first rating, from {start} of {prior.rating:g}"
    if prior.games is not None and prior.games + games <= PROVISIONAL_GAMES:
        yield f"provisional, on {counted(prior.games + games, 'game')}"
    if new_rating == prior.floor:
        yield "held at the floor"
