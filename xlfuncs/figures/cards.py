"""Each player's card: their rounds, and what every game did to their rating."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from xlfuncs.rating import change, k, rules
from xlfuncs.rating.change import Percent
from xlfuncs.rating.tables import Exact, Figure
from xlfuncs.tournament import schedule
from xlfuncs.tournament.entries import Player
from xlfuncs.tournament.model import Tournament, roster_of
from xlfuncs.tournament.settings import rules_of, scoring
from xlfuncs.values.numbers import hundredths
from xlfuncs.values.results import PERCENTS, SCORES, Outcome


class CardEntry(NamedTuple):
    """One round of one player. A bye has no opponent."""

    round: int
    outcome: Outcome
    #: In hundredths; None where the round does not count in the standings, or not yet.
    points: int | None
    #: False for a game that earns points only.
    rated: bool
    opponent: Player | None = None
    #: The opponent's index in the player list.
    opponent_index: int | None = None
    has_black: bool = False
    #: The opponent's rating, or the stand-in, if the game counts towards the performance.
    rating_for_performance: int | None = None
    #: The expected score in percent, if the game changes the player's rating.
    expected: Percent | None = None
    day: date | None = None

    @property
    def is_played(self) -> bool:
        return self.outcome in SCORES

    @property
    def rating_for_change(self) -> int | None:
        """The opponent's own rating, if the game is one that can be rated."""
        return self.opponent.rating if self.rating_for_performance and self.opponent else None

    @property
    def score(self) -> Exact:
        """What a game over the board counts for rating."""
        return SCORES[self.outcome]


@dataclass(frozen=True)
class Card:
    """All that an event brought one player, with the entries in order of round."""

    player: Player
    entries: tuple[CardEntry, ...]
    #: None for an unrated player, and where it goes by an age that needs the event's Date.
    k: int | None
    #: Whether the player left a round robin so early that their results do not count.
    left_early: bool
    #: The total in hundredths.
    points: int

    @property
    def rated_entries(self) -> list[CardEntry]:
        """The games that change the rating."""
        return [entry for entry in self.entries if entry.expected is not None]

    @property
    def lacks_k(self) -> bool:
        return self.player.rating is not None and self.k is None

    def points_before(self, round_number: int) -> int:
        """The total in hundredths as that round began."""
        later = [entry.points or 0 for entry in self.entries if entry.round >= round_number]
        return self.points - sum(later)

    def change_in(self, entries: Sequence[CardEntry]) -> Figure | None:
        """The rating change from some of the card's games; None if none of them is rated."""
        games = [(PERCENTS.get(entry.outcome, 0), entry.expected) for entry in entries]
        return change.total_change(self.k, games) if self.k else None


def cards(event: Tournament) -> list[Card]:
    """A card for each player, in the order of the player list."""
    leavers = schedule.early_leavers(event)
    entries: list[list[CardEntry]] = [[] for _ in event.players]
    for index, entry in _entries(event, leavers):
        entries[index].append(entry)
    return [
        _card(event, player, entries[index], left_early=index in leavers)
        for index, player in enumerate(event.players)
    ]


def chosen_k(
    stated: Iterable[int | None],
    *,
    peak: int,
    born: date | int | None,
    day: date | None,
    period_games: int,
    rated_games: int | None,
    limit_stated: bool = False,
    not_before: date = rules.LATEST_FROM,
) -> int | None:
    """A player's K: the first that is stated, or else the one by FIDE's rule.

    `stated` goes from the player's own K to the event's. FIDE lowers K for a period with very many
    games, which is done to a stated K only with `limit_stated`.

    With no `day`, all that is known is that it is `not_before` another. If the player may still
    have been a junior, and that would decide, there is no K.
    """
    first_stated = next(filter(None, stated), None)
    if first_stated is not None:
        return k.limited(first_stated, period_games) if limit_stated else first_stated
    by_rule = k.fide_k(peak, age=k.age_in(born, day or not_before), rated_games=rated_games)
    if day is None and by_rule != k.fide_k(peak, rated_games=rated_games):
        return None
    return k.limited(by_rule, period_games)


def _entries(event: Tournament, leavers: set[int]) -> Iterator[tuple[int, CardEntry]]:
    """Each player's side of each game, in order of round, with that player's index."""
    roster = roster_of(event)
    worth = scoring(event)
    rounds_played = schedule.rounds_played(event)
    for game in sorted(event.games, key=lambda game: game.round):
        sides = [roster.index(side) for side in game.sides]
        has_a_leaver = not leavers.isdisjoint(sides)
        if game.result.is_bye:
            (outcome,) = game.result.outcomes
            counts = game.round <= rounds_played and not has_a_leaver
            points = worth[outcome] if counts else None
            yield sides[0], CardEntry(game.round, outcome, points, game.rated, day=game.date)
            continue
        if has_a_leaver and not game.result.is_finished_game:
            continue  # It will never be played.
        counts = game.result.is_finished_game and not has_a_leaver
        white, black = sides
        for own, outcome in zip(sides, game.result.outcomes, strict=True):
            other = white if own == black else black
            opponent = event.players[other]
            is_measured = game.rated and outcome in SCORES
            entry = CardEntry(
                round=game.round,
                outcome=outcome,
                points=worth[outcome] if counts else None,
                rated=game.rated,
                opponent=opponent,
                opponent_index=other,
                has_black=own == black,
                rating_for_performance=(opponent.rating or event.unrated) if is_measured else None,
                day=game.date,
            )
            yield own, entry


def _card(event: Tournament, player: Player, entries: list[CardEntry], left_early: bool) -> Card:
    points = sum(entry.points or 0 for entry in entries) + hundredths(player.extra_points)
    if player.rating is None:
        return Card(player, tuple(entries), None, left_early, points)
    entries = _with_expectations(entries, player.rating, event)
    own_k = chosen_k(
        (player.k, event.k),
        peak=max(player.rating, player.peak or 0),
        born=player.born,
        day=event.date,
        period_games=sum(entry.expected is not None for entry in entries),
        rated_games=player.prior_games,
    )
    return Card(player, tuple(entries), own_k, left_early, points)


def _with_expectations(entries: list[CardEntry], rating: int, event: Tournament) -> list[CardEntry]:
    """The entries with their expected scores, which under some rules depend on each other."""
    opponents = {entry.round: other for entry in entries if (other := entry.rating_for_change)}
    percents = change.expectations(rating, list(opponents.values()), event.method, rules_of(event))
    by_round = dict(zip(opponents, percents, strict=True))
    return [entry._replace(expected=by_round.get(entry.round)) for entry in entries]
