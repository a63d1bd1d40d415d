"""A player's try for a norm, from their rounds. TITLENORM and an event's norms both start here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from xlfuncs.rating.norms.checks import NOT_GIVEN, Attempt, EventType, NormGame
from xlfuncs.rating.norms.titles import UNRATED, Title
from xlfuncs.rating.norms.verdict import Verdict, verdict
from xlfuncs.rating.tables import Exact
from xlfuncs.values.results import SCORES, Outcome


@dataclass(frozen=True)
class NormEvent:
    """What the rules for norms need to know of an event."""

    event_type: EventType
    #: Whether the federation tests are waived (B.01 1.4.3).
    is_exempt: bool
    rounds: int
    players: int


@dataclass(frozen=True)
class NormRound:
    """One round of the player's: its outcome, and what is known of the opponent."""

    number: int
    outcome: Outcome
    rating: Exact | None = None
    title: str | None = None
    federation: str | None = None
    #: The opponent's number, which shows that two rounds had the same one.
    opponent_no: int | None = None
    #: False for a game that no norm may use, such as one that is not rated.
    counts: bool = True

    def as_game(self, score: Exact | None) -> NormGame:
        """The round as a game with this score, or with None as a game to come."""
        rating = self.rating or UNRATED
        return NormGame(self.number, rating, self.title or "", self.federation or NOT_GIVEN, score)


def judge(
    title: Title,
    federation: str,
    rounds: Sequence[NormRound],
    event: NormEvent,
    unpaired: int | None,
    strongest: Exact,
) -> Verdict:
    """How the try for `title` stands, of a player from `federation` who had these rounds.

    `unpaired` more games have no opponent yet; None means as many as a norm still takes. Those
    opponents can average `strongest` at most.
    """
    attempt = _attempt(title, federation, rounds, event)
    games = games_in(rounds)
    if unpaired is None:
        unpaired = max(0, attempt.least_games - len(games))
    as_played = verdict(attempt, games, unpaired, strongest)
    if as_played.is_norm:
        return as_played
    return _norm_with_last_forfeit(title, federation, rounds, event) or as_played


def _norm_with_last_forfeit(
    title: Title, federation: str, rounds: Sequence[NormRound], event: NormEvent
) -> Verdict | None:
    """The norm of a player who needed a forfeited last game, and could have lost it (1.4.2c)."""
    *earlier, last = rounds
    if last.outcome is not Outcome.FORFEIT_WIN or last.number < event.rounds:
        return None
    # As a game that was played, the forfeit no longer excuses a missing one.
    with_loss = [*earlier, replace(last, outcome=Outcome.LOSS)]
    attempt = _attempt(title, federation, with_loss, event)
    judged = verdict(attempt, games_in(with_loss), unpaired=0, strongest=0)
    return replace(judged, counts_forfeit=True) if judged.is_norm else None


def _attempt(
    title: Title, federation: str, rounds: Sequence[NormRound], event: NormEvent
) -> Attempt:
    outcomes = {played.outcome for played in rounds}
    # The free round of a round robin is no pairing-allocated bye.
    had_bye = Outcome.BYE in outcomes and not event.event_type.is_round_robin
    return Attempt(
        title=title,
        federation=federation,
        event_type=event.event_type,
        is_exempt=event.is_exempt,
        rounds=event.rounds,
        has_excused_round=had_bye or Outcome.FORFEIT_WIN in outcomes,
        players=event.players,
    )


def games_in(rounds: Sequence[NormRound]) -> list[NormGame]:
    """The games over the board, played or to come. Forfeits and byes do not count (B.01 1.4.2)."""
    return [
        played.as_game(SCORES.get(played.outcome))
        for played in rounds
        if played.counts and (played.outcome in SCORES or played.outcome is Outcome.PENDING)
    ]
