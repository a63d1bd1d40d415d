"""Each member's rating, period by period, and the history that this leaves."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from xlfuncs.club.members import Member
from xlfuncs.club.season import GameSide, RatedGame, SeasonEvent
from xlfuncs.club.settings import ListSettings, Period
from xlfuncs.errors import InputError, located
from xlfuncs.figures.cards import chosen_k
from xlfuncs.rating import change, first
from xlfuncs.rating.k import ESTABLISHED_GAMES
from xlfuncs.rating.rules import LATEST_FROM, rules_on
from xlfuncs.rating.tables import Figure, half_away
from xlfuncs.values import cells, ratings
from xlfuncs.values.results import from_percents, own_score

#: More curves than this could not be told apart.
MOST_CURVES = 8


class Step(NamedTuple):
    """One game of one member: a row of their history."""

    #: Counts the member's own rating periods, from 1.
    period: int
    day: date | None
    source: SeasonEvent
    opponent: str
    #: As the period began.
    opponent_rating: int | None
    #: In percent.
    score: int
    #: The period's change stands beside its last game.
    change: int | None
    #: After this game.
    rating: int | None


class RatingHistory(NamedTuple):
    """A member's starting rating, and their games."""

    name: str
    start: int | None
    steps: Sequence[Step]

    @property
    def curve(self) -> list["CurvePoint"]:
        """The start, if there is one, and the rating after each game, once there is one."""
        points = [
            CurvePoint(step.period, step.day, step.rating) for step in self.steps if step.rating
        ]
        if self.start and self.steps:
            points.insert(0, CurvePoint(0, self.steps[0].day, self.start))
        return points


class CurvePoint(NamedTuple):
    """A rating, and when a member had it."""

    period: int
    day: date | None
    rating: int


def charted(histories: Sequence[RatingHistory]) -> list[RatingHistory]:
    """The first few members who have a rating and games."""
    with_a_curve = [history for history in histories if history.steps and history.steps[-1].rating]
    return with_a_curve[:MOST_CURVES]


def time_span(histories: Sequence[RatingHistory]) -> tuple[date, date] | None:
    """The first and the last day of these curves; None if a day is unknown, or all are one."""
    days = [point.day for history in histories for point in history.curve]
    known = [day for day in days if day]
    if len(known) < len(days) or len(set(known)) < 2:
        return None
    return min(known), max(known)


_SIGNS = {100: "1", 50: "½", 0: "0"}


class OwnGame(NamedTuple):
    """A game from one member's side."""

    source: SeasonEvent
    day: date | None
    own: GameSide
    opponent: str
    #: As the period began, or 0 if they had none.
    opponent_rating: int


class FirstGame(NamedTuple):
    """A newcomer's game against a rated player."""

    #: In percent.
    score: int
    opponent_rating: int


@dataclass
class Career:
    """One member's ratings and results so far."""

    member: Member
    start: int | None
    rating: int | None
    peak: int | None
    #: How many games against rated players there have been. None is many.
    rated_games: int | None
    #: The games that count towards a first rating.
    first_games: list[FirstGame]
    #: The event of the earliest of those, until a second has come.
    first_event: SeasonEvent | None = None
    had_second_event: bool = False
    steps: list[Step] = field(default_factory=list)

    @property
    def is_provisional(self) -> bool:
        return self.rated_games is not None and self.rated_games < ESTABLISHED_GAMES

    def next_season(self) -> dict[str, object]:
        """What another season needs besides the rating and the peak, by a player's fields."""
        member = self.member
        has_points = any(game.score for game in self.first_games)
        await_a_rating = not self.rating and (has_points or self.had_second_event)
        return {
            "k": member.player.k,
            **{field: member.latest(field) for field in ("title", "fed", "sex")},
            "born": member.born,
            "fide_id": member.fide_id,
            "prior_games": self.rated_games if self.is_provisional or not self.rating else None,
            "prior_results": _spelled(self.first_games) if await_a_rating else None,
        }


def _new_career(member: Member, settings: ListSettings) -> Career:
    player = member.player
    start = player.rating or settings.start
    with located(f"{member.place}: {player.name}: Prior results"):
        first_games = _first_games_in(player.prior_results or "")
    rated_games = player.prior_games
    if rated_games is None and player.rating is None:
        rated_games = len(first_games)
    return Career(
        member,
        start=start,
        rating=start,
        peak=max(start or 0, player.peak or 0) or None,
        rated_games=rated_games,
        first_games=first_games,
        had_second_event=bool(rated_games),
    )


class Replay:
    """The members' careers, which move on as each period is rated."""

    def __init__(
        self, members: Sequence[Member], settings: ListSettings, lowest_first_rating: int = 0
    ) -> None:
        self._settings = settings
        self._lowest_first_rating = lowest_first_rating
        self.careers = {member: _new_career(member, settings) for member in members}

    def rate(self, period: Sequence[RatedGame]) -> None:
        """Rate a period's games, all by the ratings at its start (8.3.4)."""
        games_of: dict[Member, list[OwnGame]] = defaultdict(list)
        for game in period:
            for own, other in ((game.white, game.black), (game.black, game.white)):
                rating = self.careers[other.member].rating or 0
                own_game = OwnGame(game.source, game.day, own, other.member.player.name, rating)
                games_of[own.member].append(own_game)
        for member, games in games_of.items():
            self.move(self.careers[member], games)

    def move(self, career: Career, games: Sequence[OwnGame]) -> None:
        """Rate one member's games of a period."""
        before = career.rating
        against_rated = [game for game in games if game.opponent_rating]
        if before is None:
            rating = _first_rating(career, against_rated)
            if rating is not None and rating >= self._lowest_first_rating:
                self._set_rating(career, rating)
        elif against_rated:
            self._set_rating(career, before + self._change(career, before, against_rated))
        if career.rated_games is not None:
            career.rated_games += len(against_rated)
        _record(career, games, before)

    def _set_rating(self, career: Career, rating: int) -> None:
        career.rating = max(rating, self._settings.floor or 1)
        career.peak = max(career.peak or 0, career.rating)

    def _change(self, career: Career, rating: int, games: Sequence[OwnGame]) -> int:
        """A period's change, rounded once. Each event in it may have its own rules and K."""
        by_event: dict[SeasonEvent, list[OwnGame]] = defaultdict(list)
        for game in games:
            by_event[game.source].append(game)
        gains: list[tuple[OwnGame, Figure]] = []
        period_games = 0
        for source, own_games in by_event.items():
            method = self._settings.method or source.event.method
            rules = rules_on(own_games[0].day, source.event.time_control)
            opponents = [game.opponent_rating for game in own_games]
            expected = change.expectations(rating, opponents, method, rules)
            scores = [game.own.score for game in own_games]
            gains.append((own_games[0], change.gain(zip(scores, expected, strict=True))))
            period_games += len(expected) - expected.count(None)
        total: Figure = 0
        for game, gain in gains:
            total += self.k(career, game, period_games) * gain
        return half_away(total, 100)

    def k(self, career: Career, game: OwnGame, period_games: int) -> int:
        """The K for the event of this game."""
        k = chosen_k(
            (game.own.k, career.member.player.k, self._settings.k, game.source.event.k),
            peak=career.peak or 0,
            born=career.member.born,
            day=game.day,
            period_games=period_games,
            rated_games=career.rated_games,
            limit_stated=self._settings.period is Period.MONTH,
            not_before=LATEST_FROM if game.source.start == date.min else game.source.start,
        )
        if k is None:
            raise InputError(
                f"{game.source.place} has no date, and the K of {career.member.player.name} goes "
                "by age. Give the event or its games a Date, or give the player a K"
            )
        return k


def _record(career: Career, games: Sequence[OwnGame], before: int | None) -> None:
    """Add a period's games to the history. The rating moves with the last of them."""
    period = career.steps[-1].period + 1 if career.steps else 1
    change = career.rating - before if career.rating and before else None
    for game in games:
        is_last = game is games[-1]
        step = Step(
            period=period,
            day=game.day,
            source=game.source,
            opponent=game.opponent,
            opponent_rating=game.opponent_rating or None,
            score=game.own.score,
            change=change if is_last else None,
            rating=career.rating if is_last else before,
        )
        career.steps.append(step)


def _first_rating(career: Career, games: Sequence[OwnGame]) -> int | None:
    """A newcomer's rating after these further games, if they have one yet.

    A first event with no points is left out (8.2.1).
    """
    counted = career.first_games
    for game in games:
        career.first_event = career.first_event or game.source
        if not career.had_second_event and game.source is not career.first_event:
            career.had_second_event = True
            if not any(earlier.score for earlier in counted):
                counted.clear()
        counted.append(FirstGame(game.own.score, game.opponent_rating))
    score = from_percents(sum(game.score for game in counted))
    return first.unpublished([game.opponent_rating for game in counted], score)


def _spelled(games: Sequence[FirstGame]) -> str:
    """A newcomer's games as the column Prior results has them: "1 v 1650, ½ v 1720"."""
    return ", ".join(f"{_SIGNS[game.score]} v {game.opponent_rating}" for game in games)


def _first_games_in(typed: str) -> list[FirstGame]:
    games = []
    for part in filter(str.strip, re.split("[,;]", typed)):
        result, _, opponent = part.casefold().partition("v")
        score, rating = own_score(result.strip()), ratings.whole_rating(opponent.strip())
        if score is None or rating is None:
            raise InputError(f"write each game as in 1 v 1650, and not {cells.shown(part)}")
        games.append(FirstGame(int(100 * score), rating))
    return games
