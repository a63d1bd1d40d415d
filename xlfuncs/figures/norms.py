"""The norms in a whole event: who made one, who just missed, and who still can."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from heapq import nlargest
from typing import ClassVar

from xlfuncs import look
from xlfuncs.errors import InputError, Kind, Note, notes_of
from xlfuncs.figures.cards import Card
from xlfuncs.figures.norm_attempt import NormEvent, NormRound, games_in, judge
from xlfuncs.figures.ranking import Ranking, ranking
from xlfuncs.figures.tables import FigureRow, Table, by_section
from xlfuncs.rating.norms.checks import (
    MOST_ROUNDS,
    NO_FEDERATION,
    NOT_GIVEN,
    USUAL_GAMES,
    EventType,
    NormGames,
    finished,
    score_in,
    to_come,
)
from xlfuncs.rating.norms.titles import Title
from xlfuncs.rating.norms.verdict import Verdict
from xlfuncs.rating.rules import TimeControl, Word
from xlfuncs.rating.tables import Exact
from xlfuncs.tournament import schedule
from xlfuncs.tournament.entries import Player
from xlfuncs.tournament.model import Tournament
from xlfuncs.tournament.settings import System
from xlfuncs.values import cells, titles
from xlfuncs.values.results import SCORES, Outcome
from xlfuncs.values.words import counted

# An event's players as norms see them: their titles, their federations, and their mix.

_LEAST_GUESTS = 20
_LEAST_FEDERATIONS = 3
_LEAST_TITLED = 10
_MOST_ROUNDS_MISSED = 1
_PRESENT = (*SCORES, Outcome.FORFEIT_WIN, Outcome.BYE, Outcome.PENDING)


@dataclass(frozen=True)
class Contender:
    """A player's card, with their title and federation as FIDE writes them. Either may be empty."""

    card: Card
    title: str
    federation: str

    def titles_sought(self) -> Iterator[Title]:
        """The titles above the one that the player holds. The women's titles are for women."""
        for title in Title:
            if title == self.title or (title.startswith("W") and not self.card.player.is_woman):
                return
            yield title


def _title(player: Player) -> str | None:
    return titles.title(player.title)


def _federation(player: Player) -> str | None:
    return titles.federation(player.fed)


def as_contender(card: Card) -> Contender:
    """A card with its player's title and federation. One that cannot be read is taken as none."""

    try:
        federation = _federation(card.player)
    except InputError:
        federation = None
    return Contender(card, card.player.fide_title or "", federation or "")


def unreadable_notes(players: Sequence[Player]) -> Iterator[str]:
    """A note on the titles that cannot be read, if there are any, and one on such federations."""
    for read in (_title, _federation):
        faults = []
        for player in players:
            try:
                read(player)
            except InputError as fault:
                faults.append(f"{player.name}: {fault}")
        if faults:
            yield f"{faults[0]}. Taken as none: {len(faults)}."


def is_exempt(contenders: Sequence[Contender], host: str, rounds: int) -> bool:
    """Whether a Swiss is so international that norms need no mix of federations (B.01 1.4.3d).

    Each of the first `rounds` rounds must have had enough guests: rated players from abroad.
    """
    guests_by_round: dict[int, list[Contender]] = {number: [] for number in range(1, rounds + 1)}
    for contender in contenders:
        is_from_abroad = contender.federation not in (host, NO_FEDERATION, NOT_GIVEN)
        if not (is_from_abroad and contender.card.player.rating):
            continue
        attended = [
            entry.round
            for entry in contender.card.entries
            if entry.outcome in _PRESENT and entry.round <= rounds
        ]
        if rounds - len(attended) <= _MOST_ROUNDS_MISSED:
            for number in attended:
                guests_by_round[number].append(contender)
    return rounds > 0 and all(_are_enough(guests) for guests in guests_by_round.values())


def _are_enough(guests: Sequence[Contender]) -> bool:
    return (
        len(guests) >= _LEAST_GUESTS
        and len({guest.federation for guest in guests}) >= _LEAST_FEDERATIONS
        and sum(guest.title in tuple(Title) for guest in guests) >= _LEAST_TITLED
    )


CERTIFIES = "Only the chief arbiter can certify a norm. These are checks of the games in this file."
_NOBODY = "Nobody has a norm, is within reach of one, or missed by one rule."


class Status(Word):
    """How a norm stands, in the order in which norms are listed."""

    MADE = "made"
    UNCONFIRMED = "unconfirmed"
    OPEN = "open"
    MISSED = "missed"


@dataclass(frozen=True)
class Norm(FigureRow):
    """One player and one title. The figures are those of the finished games that count."""

    no: int | None
    name: str
    title: str | None
    fed: str | None
    norm: Title
    status: Status
    games: int
    points: float
    avg_opp: int
    performance: int | None
    note: str

    looks: ClassVar = {"norm": look.words(9), "status": look.words(13), "note": look.words(60)}


def norms(event: Tournament) -> Table[Norm]:
    """Every norm that was made, is within reach, or was missed by one requirement."""
    table = by_section(event, lambda section: norms_from(ranking(section)))
    return Table(Norm, table, [*event.notes, *table.notes])


def norms_from(ranked: Ranking) -> Table[Norm]:
    """The norms of an event that has been ranked, without the notes on its source."""
    if cause := _why_none(ranked):
        return Table(Norm, [], [Note(Kind.FIGURES, cause)])
    field = _NormJudge(ranked)
    rows = [row for card in ranked.cards for row in field.norms_of(card)]
    rows.sort(key=lambda row: (list(Status).index(row.status), list(Title).index(row.norm)))
    notes = [*field.notes(), CERTIFIES]
    return Table(Norm, rows, notes_of(Kind.FIGURES, notes if rows else [_NOBODY, *notes]))


def _why_none(ranked: Ranking) -> str:
    """Why this event can have no norms at all; empty if it can."""
    event = ranked.event
    rounds = schedule.last_round(event)
    if event.time_control is not TimeControl.STANDARD:
        return f"There are no norms in {event.time_control}: only standard play counts."
    if rounds < USUAL_GAMES:
        return f"A norm takes {USUAL_GAMES} rounds. If more than {rounds} are planned, set Rounds."
    if rounds > MOST_ROUNDS:
        return f"Norms are checked in events of up to {MOST_ROUNDS} rounds."
    players = sum(not player.withdrawn for player in event.players)
    if ranked.system is System.ROUND_ROBIN and rounds < players - 1:
        return (
            f"A round robin of {players:,} players takes more than {rounds} rounds. "
            "If it is under way, set Rounds. If it is a Swiss, set System to swiss."
        )
    return ""


class _NormJudge:
    """Judges each player's norms, from what all the attempts in one event share."""

    def __init__(self, ranked: Ranking) -> None:
        event = ranked.event
        self._event = event
        self._cards = ranked.cards
        self._rounds = schedule.last_round(event)
        self._rounds_paired = max(
            (game.round for game in event.games if not game.result.is_bye), default=0
        )
        #: How often each two players meet in a round robin; 0 in a Swiss.
        self._cycles = _cycles(ranked)
        self._highest_ratings = nlargest(MOST_ROUNDS, (p.rating or 0 for p in event.players))
        self._contenders = {card.player.no: as_contender(card) for card in ranked.cards}
        self._uncounted = {card.player.no for card in ranked.cards if self._is_uncounted(card)}
        self._norm_event = NormEvent(
            self._event_type(), self._is_exempt(), self._rounds, len(ranked.cards)
        )

    def _event_type(self) -> EventType:
        if not self._cycles:
            return EventType.SWISS
        return EventType.ROUND_ROBIN if self._cycles == 1 else EventType.DOUBLE

    def _is_exempt(self) -> bool:
        if self._cycles or not self._event.host:
            return False
        host = cells.bare(self._event.host).upper()
        return is_exempt(list(self._contenders.values()), host, self._rounds_paired)

    def _is_uncounted(self, card: Card) -> bool:
        """Whether an unrated player of a round robin scored nothing against the rated (1.4.2)."""
        if not self._cycles or card.player.rating:
            return False
        return not any(entry.score for entry in card.entries if entry.rating_for_change)

    def norms_of(self, card: Card) -> Iterator[Norm]:
        """A row for each title at which the player has something to report."""
        rounds = self._rounds_entered(card)
        unpaired = self._rounds_left(card)
        if self._cycles and unpaired:
            rounds += self._rounds_to_come(card)
            unpaired = 0
        games = games_in(rounds)
        if not finished(games):
            return
        contender = self._contenders[card.player.no]
        federation = contender.federation or _most_met(games)
        strongest = sum(self._highest_ratings[:unpaired]) // max(1, unpaired)
        is_over = not unpaired and not to_come(games)
        for title in contender.titles_sought():
            judged = judge(title, federation, rounds, self._norm_event, unpaired, strongest)
            if judged.is_norm:
                yield _row(card.player, judged, Status.MADE, judged.basis)
            elif unconfirmed := self._unconfirmed(contender, title, rounds, unpaired):
                yield unconfirmed
            elif judged.need:
                yield _row(card.player, judged, Status.OPEN, f"needs {judged.need}")
            elif is_over and (failure := _only_failure(judged)):
                yield _row(card.player, judged, Status.MISSED, failure)

    def _unconfirmed(
        self, contender: Contender, title: Title, rounds: Sequence[NormRound], unpaired: int
    ) -> Norm | None:
        """The norm that these rounds make if each Fed that the file lacks is a different one."""
        lacking = {played.opponent_no for played in rounds if not played.federation} - {None}
        if contender.federation and not lacking:
            return None
        at_best = [
            replace(played, federation=played.federation or f"that of {played.opponent_no}")
            for played in rounds
        ]
        federation = contender.federation or "the player's own"
        judged = judge(title, federation, at_best, self._norm_event, unpaired, strongest=0)
        if not judged.is_norm:
            return None
        whose = [] if contender.federation else ["the player"]
        if lacking:
            whose.append(counted(len(lacking), "opponent"))
        note = f"{judged.basis}, if the federations allow: no Fed for {' and '.join(whose)}"
        return _row(contender.card.player, judged, Status.UNCONFIRMED, note)

    def _rounds_entered(self, card: Card) -> list[NormRound]:
        """The player's rounds that are in the file."""
        rounds = []
        for entry in card.entries:
            if entry.opponent is None:
                rounds.append(NormRound(entry.round, entry.outcome))
                continue
            if entry.outcome is Outcome.PENDING:
                counts = not card.player.withdrawn
            else:
                counts = entry.opponent.no not in self._uncounted
            played = self._round_against(entry.opponent, entry.round, entry.outcome)
            rounds.append(replace(played, counts=counts and entry.rated))
        return rounds

    def _rounds_left(self, card: Card) -> int:
        """In how many rounds the player is still to be paired."""
        if card.player.withdrawn:
            return 0
        byes_booked = sum(entry.round > self._rounds_paired for entry in card.entries)
        return self._rounds - self._rounds_paired - byes_booked

    def _rounds_to_come(self, card: Card) -> list[NormRound]:
        """A round robin's games that are not in the file yet, whose opponents are known."""
        met = Counter(entry.opponent.no for entry in card.entries if entry.opponent)
        to_meet: list[Player] = []
        for other in self._cards:
            if other is not card and not other.player.withdrawn:
                to_meet += [other.player] * (self._cycles - met[other.player.no])
        return [
            self._round_against(opponent, number, Outcome.PENDING)
            for number, opponent in enumerate(to_meet, self._rounds_paired + 1)
        ]

    def _round_against(self, opponent: Player, number: int, outcome: Outcome) -> NormRound:
        contender = self._contenders[opponent.no]
        return NormRound(
            number, outcome, opponent.rating, contender.title, contender.federation, opponent.no
        )

    def notes(self) -> Iterator[str]:
        """What the file lacks or leaves in doubt, and whether the federation tests are waived."""
        contenders = self._contenders.values()
        yield from unreadable_notes(self._event.players)
        if not self._cycles:
            yield self._exemption_note()
        if contenders and not any(contender.title for contender in contenders):
            yield "No player has a Title, and a norm takes titled opponents."
        if no_federation := sum(not contender.federation for contender in contenders):
            yield f"Players with no Fed: {no_federation}. A norm that rests on them is unconfirmed."
        if fast := re.search("rapid|blitz", self._event.event or "", re.IGNORECASE):
            yield f'The name says "{fast[0]}", which gives no norms. If it is, set Time control.'

    def _exemption_note(self) -> str:
        if not self._event.host:
            return "Set Host to check whether a large Swiss waives the federation tests."
        is_or_not = "is" if self._norm_event.is_exempt else "is not"
        so_far = " so far" if self._rounds_paired < self._rounds else ""
        return (
            f"The field {is_or_not} international enough{so_far} to waive the federation tests "
            "(B.01 1.4.3d)."
        )


def _cycles(ranked: Ranking) -> int:
    if ranked.system is not System.ROUND_ROBIN:
        return 0
    rounds_per_cycle = schedule.rounds_per_cycle(max(2, len(ranked.cards)))
    return max(1, schedule.last_round(ranked.event) // rounds_per_cycle)


def _most_met(games: NormGames) -> str:
    """The federation that a player met most: the worst that their own, if not given, can be."""
    met = [game.federation for game in games if game.federation not in (NO_FEDERATION, NOT_GIVEN)]
    return max(met, key=met.count, default=NOT_GIVEN)


def _only_failure(judged: Verdict) -> str | None:
    """The requirement that is not met, in words, if there is just one."""
    failed = [requirement for requirement in judged.requirements if not requirement.is_met]
    if len(failed) != 1:
        return None
    _, name, needed, found, _ = failed[0]
    return f"{name}: needed {_in_words(needed)}, found {_in_words(found)}"


def _in_words(figure: Exact | str | None) -> str:
    return figure if isinstance(figure, str) else cells.shown(figure)


def _row(player: Player, judged: Verdict, status: Status, note: str) -> Norm:
    attempt = judged.attempt
    played = finished(judged.games)
    return Norm(
        no=player.no,
        name=player.name,
        title=player.title and str(player.title),
        fed=player.fed,
        norm=attempt.title,
        status=status,
        games=len(played),
        points=float(score_in(played)),
        avg_opp=attempt.average(played or judged.games),
        performance=attempt.performance(played),
        note=note,
    )
