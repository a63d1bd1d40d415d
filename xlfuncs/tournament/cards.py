"""Each player's card: their rounds, and what every game did to their rating."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from xlfuncs.rating import change, k
from xlfuncs.rating.exact import Exact, Figure
from xlfuncs.tournament import schedule
from xlfuncs.tournament.model import Player, Roster, Tournament
from xlfuncs.tournament.results import SCORES, Outcome, Result
from xlfuncs.tournament.settings import hundredths, rules_of, scoring


@dataclass(frozen=True)
class Line:
    """One round of one player."""

    round: int
    #: "White" or "Black"; None for a bye.
    colour: str | None
    opponent: Player | None
    outcome: Outcome
    #: In hundredths; None where the round does not count in the standings, or not yet.
    points: int | None
    #: False for a game that earns points only.
    rated: bool
    #: The opponent's rating, or the stand-in, if the game counts towards the performance.
    opposition: int | None
    #: The expected score, if the game changes the player's rating.
    expected: Figure | None = None

    @property
    def is_played(self) -> bool:
        return self.outcome in SCORES

    @property
    def is_waiting_bye(self) -> bool:
        return self.opponent is None and self.points is None

    @property
    def rated_opponent(self) -> int | None:
        """The opponent's own rating, if the game is one that can be rated."""
        return self.opponent.rating if self.opponent and self.is_played and self.rated else None

    @property
    def score(self) -> Exact:
        """What a game over the board counts for rating."""
        return SCORES[self.outcome]


@dataclass(frozen=True)
class Card:
    player: Player
    lines: tuple[Line, ...]
    k: int | None
    left_early: bool

    @property
    def points(self) -> int:
        """The total in hundredths."""
        earned = sum(line.points or 0 for line in self.lines)
        return earned + hundredths(self.player.extra_points)

    @property
    def rated_lines(self) -> list[Line]:
        """The games that change the rating."""
        return [line for line in self.lines if line.expected is not None]

    def change_in(self, lines: Sequence[Line]) -> Figure | None:
        """The rating change from some of the card's games; None if none of them is rated."""
        games = ((line.score, line.expected) for line in lines if line.is_played)
        return change.total_change(self.k, games) if self.k else None


def cards(event: Tournament) -> list[Card]:
    """A card for each player, in the order of the player list."""
    roster, worth = Roster(event.players), scoring(event)
    reached, leavers = schedule.rounds_played(event), schedule.early_leavers(event)
    lines: list[list[Line]] = [[] for _ in event.players]
    for game in sorted(event.games, key=lambda game: game.round):
        sides = [roster.index(side) for side in game.sides]
        if game.result is Result.PENDING and not leavers.isdisjoint(sides):
            continue  # It will never be played.
        counts = game.round <= reached and leavers.isdisjoint(sides)
        for seat, (side, outcome) in enumerate(zip(sides, game.result.outcomes, strict=True)):
            opponent = None if game.result.is_bye else event.players[sides[1 - seat]]
            measured = game.rated and outcome in SCORES
            lines[side].append(
                Line(
                    round=game.round,
                    colour=("White", "Black")[seat] if opponent else None,
                    opponent=opponent,
                    outcome=outcome,
                    points=worth[outcome] if counts and outcome is not Outcome.PENDING else None,
                    rated=game.rated,
                    opposition=opponent.rating or event.unrated if opponent and measured else None,
                )
            )
    return [
        _rated_card(event, player, lines[index], left_early=index in leavers)
        for index, player in enumerate(event.players)
    ]


def _rated_card(event: Tournament, player: Player, lines: list[Line], *, left_early: bool) -> Card:
    if player.rating is None:
        return Card(player, tuple(lines), None, left_early)
    opponents = {at: rating for at, line in enumerate(lines) if (rating := line.rated_opponent)}
    expected = change.expectations(
        player.rating, list(opponents.values()), event.method, rules_of(event)
    )
    for at, value in zip(opponents, expected, strict=True):
        lines[at] = replace(lines[at], expected=value)
    games = sum(value is not None for value in expected)
    by_rule = k.fide_k(player.rating, age=k.age_in(player.born, event.date), period_games=games)
    return Card(player, tuple(lines), player.k or event.k or by_rule, left_early)
