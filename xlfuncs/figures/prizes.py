"""The prize list: who wins what, where it comes from, and what stays unpaid."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby
from typing import ClassVar

from xlfuncs import look
from xlfuncs.errors import InputError, Kind, notes_of
from xlfuncs.figures.prize_sharing import Award, Claimant, OpenPrize, PrizeFund, in_order_of_award
from xlfuncs.figures.ranking import Ranking, ranking
from xlfuncs.figures.tables import FigureRow, Table, by_section
from xlfuncs.tiebreaks.codes import before_points
from xlfuncs.tournament import schedule
from xlfuncs.tournament.entries import Player
from xlfuncs.tournament.model import Tournament, first_entries, source_of
from xlfuncs.tournament.prizes import Prize, PrizeTable, is_in_group
from xlfuncs.tournament.sections import section_key
from xlfuncs.tournament.settings import Sharing
from xlfuncs.values import cells
from xlfuncs.values.numbers import hundredths
from xlfuncs.values.words import some_of

NOT_FINAL = "The event is not over. These are the prizes as it stands now."
#: What shows, in its name, that a prize is not for a place.
_NOT_FOR_A_PLACE = re.compile(
    r"\b(u ?-?\d+|\d{4} ?[-+].*|under|unrated|junior|senior|veteran|wom[ae]n|lady|ladies|girl"
    r"|rating|grading|class|expert|best(?! overall)|upset|brilliancy|performance|special)s?\b",
    re.IGNORECASE,
)
_OPEN_TO_ALL = ("open", "all", "any", "everyone", "overall", "general", "open to all", "-")


@dataclass(frozen=True)
class PrizeWinner(FigureRow):
    """One winner's row. `from_` names the prizes that the amount is, or is a share of."""

    rank: int
    name: str
    points: float
    amount: float
    from_: str

    looks: ClassVar = {"amount": look.money(), "from_": look.words(44)}


@dataclass(frozen=True)
class PrizeList:
    """An event's winners in rank order."""

    #: Its notes are all there are, with those that only the organiser needs.
    winners: Table[PrizeWinner]
    #: What must be said wherever the amounts stand: what is unpaid, or likely a slip.
    money_notes: list[str]
    #: Whether the amounts are final.
    is_final: bool


def prize_list(ranked: Ranking, table: PrizeTable) -> PrizeList:
    """The prizes shared out by the event's Sharing. Amounts are rounded down to the cent, last."""
    sharing = ranked.event.sharing
    is_for_each = source_of(ranked.event).section and not any(
        prize.section for prize in table.prizes
    )
    table = prizes_of(ranked.event, table)
    claimants = _claimants(ranked)
    offered = [_as_meant(prize, ranked.event.players) for prize in table.prizes]
    special = _special(offered)
    prizes = [prize for prize in offered if prize not in special]
    fund = PrizeFund(prizes, len(claimants))
    for group in _level_groups(claimants, ranked):
        if not fund.open:
            break
        if sharing in (Sharing.POOL, Sharing.TIEBREAK):
            fund.pool(group)
        else:
            fund.share_places(group, hort=sharing is Sharing.HORT)

    award_of = {award.winner: award for award in fund.awards}
    awards = [award_of[claimant] for claimant in claimants if claimant in award_of]
    money_notes = [*_out_of_place(prizes), *_unpaid(table, fund, special, ranked.event.players)]
    if is_for_each:
        money_notes.append("The prizes name no section, so each section gets all of them.")
    notes = [
        *money_notes,
        *_passed_over(ranked, awards),
        *_decided_by_number(claimants, award_of, sharing),
        *_without_a_year(prizes, ranked.event.players),
    ]
    is_final = _is_over(ranked.event)
    if not is_final:
        notes.append(NOT_FINAL)
    if games := schedule.open_games(ranked.event):
        notes.append(f"Waiting for {schedule.named(games, ranked.event)}.")
    rows = [_winner(award) for award in awards]
    winners = Table(PrizeWinner, rows, notes_of(Kind.FIGURES, notes))
    winners.looks = {"amount": look.money(table.currency)}
    return PrizeList(winners, money_notes, is_final)


def noted_winners(event: Tournament, table: PrizeTable) -> Table[PrizeWinner]:
    """The winners as a table that stands alone, so with the notes on the event and its order."""

    def winners_of(section: Tournament) -> Table[PrizeWinner]:
        ranked = ranking(section)
        winners = prize_list(ranked, table).winners
        winners.notes = [*event.notes, *table.notes, *ranked.notes, *winners.notes]
        return winners

    return by_section(event, winners_of)


def prizes_of(event: Tournament, table: PrizeTable) -> PrizeTable:
    """The prizes that are this event's, of a table that may have those of several sections.

    Where Section is only a category of the players, it becomes a condition of the prize.
    """
    source = source_of(event)
    named = {section_key(prize.section): prize.section for prize in table.prizes if prize.section}
    if not named:
        return table
    if source.section:
        known = [section_key(section) for section in source.all_sections]
        if unknown := [section for key, section in named.items() if key not in known]:
            listed = some_of(source.all_sections, separator=", ")
            raise InputError(f'the prizes name a section "{unknown[0]}". There are only: {listed}')
        own = [section_key(source.section)]
    elif any(is_in_group(player, name) for player in event.players for name in named.values()):
        return replace(table, prizes=tuple(map(_for_its_category, table.prizes)))
    else:
        title = cells.plain(event.event or source.title)
        own = [key for key in named if len(named) == 1 or re.search(rf"\b{re.escape(key)}$", title)]
    if len(own) != 1:
        raise InputError(
            f"by their column Section, these are the prizes of {', '.join(named.values())}. Keep "
            "one's rows, or end the setting Event with its name"
        )
    prizes = [prize for prize in table.prizes if section_key(prize.section) in own]
    return replace(table, prizes=tuple(replace(prize, section="") for prize in prizes))


def _for_its_category(prize: Prize) -> Prize:
    conditions = replace(prize.conditions, groups=(*prize.conditions.groups, prize.section))
    open_to = ", ".join(filter(None, (prize.open_to, prize.section)))
    return replace(prize, conditions=conditions, open_to=open_to, section="")


def _as_meant(prize: Prize, players: Sequence[Player]) -> Prize:
    """A word such as Open under For is no condition, unless some player has it as their Group."""
    groups = tuple(
        group
        for group in prize.conditions.groups
        if cells.plain(group) not in _OPEN_TO_ALL
        or any(is_in_group(player, group) for player in players)
    )
    return replace(prize, conditions=replace(prize.conditions, groups=groups))


def _special(prizes: Sequence[Prize]) -> list[Prize]:
    """The prizes that have no condition and are for no place either, such as Best game."""
    open_to_all = [prize for prize in prizes if prize.is_for_a_place]
    special = [prize for prize in open_to_all if _NOT_FOR_A_PLACE.search(prize.name)]
    others = [prize for prize in open_to_all if prize not in special]
    if any(1 in prize.places for prize in others):
        special += [prize for prize in others if not prize.places]
    return special


def _out_of_place(prizes: Sequence[Prize]) -> Iterator[str]:
    """A warning of the first place prize whose amount gives it another place than its name."""
    place = 1
    for prize in sorted(prizes, key=in_order_of_award):
        if prize.is_for_a_place:
            if prize.places and prize.places.start != place:
                yield (
                    f"{prize.name} is paid for place {place}, since the larger amounts go first. "
                    "That is likely a slip: check the prizes."
                )
                return
            place += prize.count


def _is_over(event: Tournament) -> bool:
    rounds_remain = schedule.rounds_played(event) < (event.rounds or 0)
    return not rounds_remain and not schedule.open_games(event)


def _claimants(ranked: Ranking) -> list[Claimant]:
    """Those who stayed, in rank order. Whoever has re-entered claims with their better entry."""
    numbers = (player.no for player in ranked.event.players)
    person_of = dict(zip(numbers, first_entries(ranked.event), strict=True))
    claimants: dict[int, Claimant] = {}
    for row in ranked.players:
        player = row.card.player
        if not player.withdrawn:
            limit = None if player.limit is None else Fraction(hundredths(player.limit), 100)
            claimants.setdefault(person_of[player.no], Claimant(row, limit))
    return list(claimants.values())


def _level_groups(claimants: Sequence[Claimant], ranked: Ranking) -> list[list[Claimant]]:
    """The groups that share: those level on points, or with Sharing `tiebreak` on everything."""
    leading_tiebreaks = list(ranked.codes)[: len(before_points(ranked.codes.values()))]

    def level(claimant: Claimant) -> object:
        player = claimant.ranked
        if ranked.event.sharing is Sharing.TIEBREAK:
            return player.rank
        return player.card.points, [player.tiebreaks[heading] for heading in leading_tiebreaks]

    return [list(group) for _, group in groupby(claimants, key=level)]


def _winner(award: Award) -> PrizeWinner:
    ranked = award.winner.ranked
    return PrizeWinner(
        rank=ranked.rank,
        name=ranked.card.player.name,
        points=ranked.card.points / 100,
        amount=float(_rounded_down(award.amount)),
        from_=" + ".join(prize.name for prize in award.sources),
    )


def _rounded_down(amount: Fraction) -> Fraction:
    return Fraction(math.floor(100 * amount), 100)


def _unpaid(
    table: PrizeTable, fund: PrizeFund, special: Sequence[Prize], players: Sequence[Player]
) -> Iterator[str]:
    """A sentence for each sum that is not paid out. With the awards, they add up to the prizes."""
    left = sum((award.amount - _rounded_down(award.amount) for award in fund.awards), Fraction(0))
    by_cause: dict[str, Fraction] = defaultdict(Fraction)
    for prize in fund.open:
        by_cause[f"{prize.name}, as {_why_open(prize, players)}"] += prize.amount
    sums = [(amount, cause) for cause, amount in by_cause.items()]
    sums += [
        (
            prize.amount * prize.count,
            f"{prize.name}, as it is for no place and has nothing under For",
        )
        for prize in special
    ]
    sums.append((fund.held_back, "held back by a Limit"))
    for amount, cause in sums:
        left += amount - _rounded_down(amount)
        if _rounded_down(amount):
            yield f"Unpaid: {table.money(_rounded_down(amount))} ({cause})."
    if left:
        yield f"Unpaid: {table.money(left)} (left over by rounding down)."
    if table.not_money:
        yield f"Not money, and not in this list: {'; '.join(table.not_money)}."


def _why_open(prize: OpenPrize, players: Sequence[Player]) -> str:
    conditions = prize.prize.conditions
    for group in conditions.groups:
        if not any(is_in_group(player, group) for player in players):
            return f'no player has "{group}" as their Group'
    if conditions.women and not any(player.is_woman for player in players):
        return "no player has w as their Sex"
    if conditions.birth_years and not any(player.born for player in players):
        return "no player has a year under Born"
    if any(conditions.admit(player) for player in players):
        return "nobody is left to win it"
    return "nobody qualifies"


def _passed_over(ranked: Ranking, awards: Sequence[Award]) -> Iterator[str]:
    """Who has withdrawn, among those with as many points as some winner."""
    fewest_points = min((award.winner.ranked.card.points for award in awards), default=math.inf)
    names = [
        card.player.name
        for card in ranked.cards
        if card.player.withdrawn and card.points >= fewest_points
    ]
    if names:
        yield f"Players who withdrew win no prize: {some_of(names)}."


def _decided_by_number(
    claimants: Sequence[Claimant], award_of: dict[Claimant, Award], sharing: Sharing
) -> Iterator[str]:
    """The class prizes that went whole to one of several players whom no tie-break parts."""
    if sharing not in (Sharing.EQUAL, Sharing.HORT):
        return
    for winner, amount, prizes in award_of.values():
        prize = prizes[0]
        if prize.prize.is_for_a_place:
            continue
        rivals = [
            rival.ranked.card.player.name
            for rival in claimants
            if rival.ranked.rank == winner.ranked.rank
            and rival.may_win(prize)
            and (rival not in award_of or award_of[rival].amount < amount)
        ]
        if rivals:
            yield (
                f"{prize.name} went to the lower No, since no tie-break separates "
                f"{winner.ranked.card.player.name} and {rivals[0]}. Add a tie-break, or set "
                "Sharing to pool."
            )


def _without_a_year(prizes: Sequence[Prize], players: Sequence[Player]) -> Iterator[str]:
    unknown = sum(not player.born for player in players)
    if 0 < unknown < len(players) and any(prize.conditions.birth_years for prize in prizes):
        yield f"Players with nothing under Born: {unknown}. They cannot win a prize for an age."
