"""What a reader of the standings should be told: on one player's row, and about the event."""

from collections.abc import Iterator, Sequence

from xlfuncs.figures.cards import Card
from xlfuncs.rating import first
from xlfuncs.rating.k import PERIOD_LIMIT
from xlfuncs.rating.rules import MISMATCH_GAP, Method
from xlfuncs.tournament import schedule
from xlfuncs.tournament.model import MadeUp, Tournament, is_made_up, league_of, roster_of, source_of
from xlfuncs.tournament.settings import System
from xlfuncs.values.results import Outcome, Result
from xlfuncs.values.words import counted, some_of


def player_remarks(card: Card, event: Tournament, *, public: bool = False) -> Iterator[str]:
    """The parts of a row's Note. The `public` is spared advice, and knows of pending games."""
    yield from _points_remarks(card, say_pending=not public)
    if card.player.rating is None:
        yield from _unrated_remarks(card, event)
    else:
        yield from _rating_remarks(card, advises=not public)


def _points_remarks(card: Card, say_pending: bool) -> Iterator[str]:
    if card.left_early:
        yield "withdrawn early: results not counted"
    elif card.player.withdrawn:
        yield "withdrawn"
    uncounted = [entry.outcome for entry in card.entries if entry.opponent and entry.points is None]
    pending = uncounted.count(Outcome.PENDING)
    if len(uncounted) > pending and not card.left_early:
        yield "result against an early leaver not counted"
    if pending and say_pending:
        yield f"provisional: {counted(pending, 'game')} pending"
    if card.player.extra_points:
        yield f"extra points {card.player.extra_points:+g}"


def _unrated_remarks(card: Card, event: Tournament) -> Iterator[str]:
    yield "unrated"
    is_in_force = event.date is None or event.date >= first.IN_FORCE_FROM
    if not is_in_force or event.method is not Method.FIDE:
        return
    opponents = [rating for entry in card.entries if (rating := entry.rating_for_change)]
    score = sum(entry.score for entry in card.entries if entry.rating_for_change)
    if first_rating := first.first_rating(opponents, score):
        yield f"a first rating would be {first_rating}"


def _rating_remarks(card: Card, advises: bool) -> Iterator[str]:
    if card.lacks_k and advises:
        yield "K needs the event's Date"
    too_wide = [
        entry for entry in card.entries if entry.rating_for_change and entry.expected is None
    ]
    if too_wide:
        yield f"{counted(len(too_wide), 'game')} not rated: gap of {MISMATCH_GAP} or more"
    if _is_over_limit(card) and advises:
        yield f"K × games is over {PERIOD_LIMIT}"


def event_remarks(cards: Sequence[Card], event: Tournament, *, public: bool) -> Iterator[str]:
    """Sentences about the standings as a whole. The `public` knows of pending games."""
    if not cards:
        yield "There are no players yet."
    elif not any(card.player.rating for card in cards):
        yield "No player has a rating, so there are no rating changes."
    if not public and (games := schedule.open_games(event)):
        yield (
            f"The standings are provisional: {counted(len(games), 'game')} with no result yet. "
            f"Waiting for {schedule.named(games, event)}."
        )
    for card in cards:
        yield from _card_remarks(card)


def organisers_remarks(cards: Sequence[Card], event: Tournament) -> Iterator[str]:
    """Sentences on what the organiser should check or set."""
    for card in cards:
        if _is_over_limit(card) and not card.left_early:
            yield (
                f"{card.player.name}: K {card.k} × {len(card.rated_entries)} games is over "
                f"{PERIOD_LIMIT}. FIDE lowers K if they all fall in one rating period."
            )
    for name in _shared_names(event):
        yield f'More than one player is called "{name}".'
    if any(card.lacks_k for card in cards):
        yield "Set the event's Date. Until then, those whose K goes by age have no rating change."
    pays_free_rounds = event.system is System.ROUND_ROBIN and event.bye != 0
    if pays_free_rounds and any(game.result is Result.BYE for game in event.games):
        yield "By FIDE's rules the free round of a round robin earns nothing: set Bye to 0."
    yield from swiss_warnings(cards, event)


def _card_remarks(card: Card) -> Iterator[str]:
    name = card.player.name
    if card.left_early:
        yield (
            f"{name} withdrew from the round robin before playing half the games. Those results "
            "are left out of everyone's points, but are still rated."
        )
        return
    for entry in card.entries:
        is_waiting_bye = entry.opponent is None and entry.points is None
        if is_waiting_bye and entry.outcome is not Outcome.ZERO_BYE:
            yield f"{name}: the {entry.outcome} in round {entry.round} counts once games are in."


def _shared_names(event: Tournament) -> list[str]:
    """The names that more than one player has, each spelling once."""
    roster = roster_of(event)
    names = [player.name for player in event.players if roster.has_namesake(player)]
    return list(dict.fromkeys(names))


def _is_over_limit(card: Card) -> bool:
    return card.k is not None and card.k * len(card.rated_entries) > PERIOD_LIMIT


# What the pairing of a Swiss does not allow, and so is often a slip. It still counts.

#: How many cases of one kind a warning names.
_NAMED = 3


def swiss_warnings(cards: Sequence[Card], event: Tournament) -> Iterator[str]:
    """One sentence for each kind. A log, whose rounds are made up, and a team event get none."""
    if is_made_up(event, MadeUp.ROUNDS) or league_of(event):
        return
    if schedule.system_of(event) is not System.SWISS:
        return
    for what, cases in (
        ("Paired again, though they have played before", _rematches(cards)),
        ("Given the bye, though they have had the bye before", _second_byes(cards)),
        ("Not withdrawn, but with no game or bye in a finished round", _gaps(cards, event)),
    ):
        if listed := list(cases):
            more = f"; and {len(listed) - _NAMED} more" if len(listed) > _NAMED else ""
            yield f"{what}: {'; '.join(listed[:_NAMED])}{more}."


def _rematches(cards: Sequence[Card]) -> Iterator[str]:
    """Two who were paired but did not play may be paired again (C.04.2)."""
    for card in cards:
        played = set()
        for entry in card.entries:
            if entry.opponent is None:
                continue
            if entry.opponent.no in played and not entry.has_black:
                yield f"{card.player.name} and {entry.opponent.name} in round {entry.round}"
            if entry.is_played:
                played.add(entry.opponent.no)


def _second_byes(cards: Sequence[Card]) -> Iterator[str]:
    for card in cards:
        rounds = [entry.round for entry in card.entries if entry.outcome is Outcome.BYE]
        for number in rounds[1:]:
            yield f"{card.player.name} in round {number}"


def _gaps(cards: Sequence[Card], event: Tournament) -> Iterator[str]:
    if source_of(event).is_from_a_program:
        return
    begun = {game.round for game in event.games if game.result.is_finished_game}
    finished = begun - {game.round for game in event.games if game.result is Result.PENDING}
    for card in cards:
        missed = sorted(finished - {entry.round for entry in card.entries})
        if missed and not card.player.withdrawn:
            yield f"{card.player.name} in round {some_of(list(map(str, missed)), 1)}"
