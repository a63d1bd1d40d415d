"""The ways of sharing prizes among players who are level. All amounts are exact.

The players come in groups that are level, from the top down, and each group is settled with the
prizes that are still open. Nobody wins more than one prize, or one share of some.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from statistics import mean
from typing import NamedTuple

from xlfuncs.figures.ranking import RankedPlayer
from xlfuncs.tournament.prizes import Prize

_NOTHING = Fraction(0)
_PASSED_DOWN = "passed down by a Limit"


@dataclass(eq=False)
class OpenPrize:
    """A prize that has not been awarded yet. Two that look alike are still two."""

    prize: Prize
    #: More than the prize's own, once it is raised by money that a Limit held back.
    amount: Fraction

    @property
    def name(self) -> str:
        return (
            self.prize.name if self.amount == self.prize.amount else f"{self.prize.name} (raised)"
        )


@dataclass(frozen=True, eq=False)
class Claimant:
    """A player who may win a prize."""

    ranked: RankedPlayer
    #: The most that they may be paid.
    limit: Fraction | None

    def may_win(self, prize: OpenPrize) -> bool:
        return prize.prize.conditions.admit(self.ranked.card.player)


class Award(NamedTuple):
    """What one player is paid, and the prizes that it comes from."""

    winner: Claimant
    amount: Fraction
    sources: Sequence[OpenPrize]


def in_order_of_award(prize: Prize) -> tuple[Fraction, bool, int, int]:
    """Sorts the best first. Of equal ones, a place goes first, then the highest class (32B4)."""
    ratings = prize.conditions.ratings
    return (
        -prize.amount,
        not prize.is_for_a_place,
        -ratings.stop if ratings else 0,
        prize.places.start if prize.is_for_a_place else 0,
    )


class PrizeFund:
    """The prizes as they are awarded, group by group."""

    def __init__(self, prizes: Iterable[Prize], claimants: int) -> None:
        #: In the order of award.
        self.open = [OpenPrize(prize, prize.amount) for prize in prizes for _ in range(prize.count)]
        self._sort()
        self.awards: list[Award] = []
        #: What a Limit held back, and no place could take.
        self.held_back = _NOTHING
        self._claimants = claimants
        self._last_place_amount = _NOTHING

    def share_places(self, group: Sequence[Claimant], *, hort: bool) -> None:
        """Settle a group equally, or by Hort's system.

        A group of n takes the next n place prizes. If a class prize is more than an eligible
        member's share of those, the first such member takes it whole, and the rest start again.
        """
        members, fund = list(group), self._accounted_for()
        while members:
            places = self._open_places()[: len(members)]
            shares = _within_limits(_shares_of_places(members, places, hort), places)
            award = _better_class_prize(shares, self.open)
            if award is None:
                self._pay([Award(member, shares[member], places) for member in members], places)
                break
            self._pay([award], award.sources)
            members.remove(award.winner)
        self._pass_down(fund - self._accounted_for())

    def pool(self, group: Sequence[Claimant], among: Sequence[OpenPrize] | None = None) -> None:
        """Settle a group by the rules of US Chess (32B), with all open prizes or only some.

        The group pools the best prizes that its members could win at one each, and shares them
        equally, though nobody gets more than they could have won alone. If some members would do
        better with prizes that are closed to the others, they leave with those, and the rest start
        again.
        """
        members = list(group)
        while members:
            prizes = [prize for prize in self.open if among is None or prize in among]
            pooled = _pooled(members, prizes)
            shares = _equal_shares(members, _total(pooled), prizes)
            breakaway = _best_breakaway(shares, prizes)
            if breakaway is None:
                self._pay(_awards_from_pool(shares, pooled), pooled)
                self._pass_down(_total(pooled) - sum(shares.values()))
                return
            self.pool(breakaway.members, among=breakaway.prizes)
            members = [member for member in members if member not in breakaway.members]

    def _accounted_for(self) -> Fraction:
        return _total(self.open) + sum(award.amount for award in self.awards)

    def _pay(self, awards: Iterable[Award], prizes: Sequence[OpenPrize]) -> None:
        self.awards += [award for award in awards if award.amount]
        for prize in prizes:
            self.open.remove(prize)
            if prize.prize.is_for_a_place:
                self._last_place_amount = prize.amount

    def _pass_down(self, money: Fraction) -> None:
        """Give what a Limit held back to the places below.

        Each open place prize in turn is raised to what the one above it was. What is left makes new
        places, each worth at most what the last one was.
        """
        above = self._last_place_amount
        for place in self._open_places():
            rise = min(money, max(_NOTHING, above - place.amount))
            above = place.amount
            place.amount += rise
            money -= rise
        room = self._claimants - len(self.awards) - len(self._open_places())
        while money and above and room > 0:
            amount = min(money, above)
            self.open.append(OpenPrize(Prize(_PASSED_DOWN, amount), amount))
            money -= amount
            room -= 1
        self.held_back += money
        self._sort()

    def _open_places(self) -> list[OpenPrize]:
        return [prize for prize in self.open if prize.prize.is_for_a_place]

    def _sort(self) -> None:
        self.open.sort(
            key=lambda prize: in_order_of_award(replace(prize.prize, amount=prize.amount))
        )


Shares = dict[Claimant, Fraction]


def _total(prizes: Iterable[OpenPrize]) -> Fraction:
    return sum((prize.amount for prize in prizes), _NOTHING)


def _shares_of_places(
    members: Sequence[Claimant], places: Sequence[OpenPrize], hort: bool
) -> Shares:
    """The mean of these prizes for each. By Hort, half that and half the prize of one's own place.

    Members whom no tie-break parts have the mean of their places as their own.
    """
    equal_share = _total(places) / len(members)
    if not hort:
        return dict.fromkeys(members, equal_share)
    amounts_by_rank: dict[int, list[Fraction]] = {}
    for index, member in enumerate(members):
        amount = places[index].amount if index < len(places) else _NOTHING
        amounts_by_rank.setdefault(member.ranked.rank, []).append(amount)
    own_place = {rank: mean(amounts) for rank, amounts in amounts_by_rank.items()}
    return {member: (equal_share + own_place[member.ranked.rank]) / 2 for member in members}


def _within_limits(shares: Shares, places: Sequence[OpenPrize]) -> Shares:
    """The shares, where what a Limit holds back goes to the others, as far as the best place."""
    caps = {member: _cap(member, places) for member in shares}
    paid = {member: min(share, caps[member]) for member, share in shares.items()}
    spare = sum(shares.values()) - sum(paid.values())
    least_room_first = sorted(shares, key=lambda member: caps[member] - paid[member])
    for index, member in enumerate(least_room_first):
        rise = min(caps[member] - paid[member], Fraction(spare, len(shares) - index))
        paid[member] += rise
        spare -= rise
    return paid


def _better_class_prize(shares: Shares, prizes: Sequence[OpenPrize]) -> Award | None:
    """The best class prize that is more than an eligible member's share, for the first of them."""
    for prize in prizes:
        if prize.prize.is_for_a_place:
            continue
        for member, share in shares.items():
            if (amount := _cap(member, [prize])) > share:
                return Award(member, amount, [prize])
    return None


def _pooled(members: Sequence[Claimant], prizes: Sequence[OpenPrize]) -> list[OpenPrize]:
    """The best prizes that could all go to different members who may win them.

    This is a bipartite matching. Each prize in turn looks for a member who has none, or else for
    one whose prize can be handed on to another.
    """
    held: dict[Claimant, OpenPrize] = {}

    def finds_a_holder(prize: OpenPrize, asked: set[Claimant]) -> bool:
        eligible = [member for member in members if member not in asked and member.may_win(prize)]
        asked.update(eligible)
        for member in sorted(eligible, key=lambda member: member in held):
            if member not in held or finds_a_holder(held[member], asked):
                held[member] = prize
                return True
        return False

    return [prize for prize in prizes if len(held) < len(members) and finds_a_holder(prize, set())]


def _equal_shares(
    members: Sequence[Claimant], money: Fraction, prizes: Sequence[OpenPrize]
) -> Shares:
    """The money in equal shares. What a member's cap leaves over goes to the others."""
    caps = {member: _cap(member, prizes) for member in members}
    shares: Shares = {}
    for member in sorted(members, key=lambda member: caps[member]):
        shares[member] = min(caps[member], money / (len(members) - len(shares)))
        money -= shares[member]
    return shares


def _cap(member: Claimant, prizes: Sequence[OpenPrize]) -> Fraction:
    """The most that a member may get: the best prize that they could win alone, or their Limit."""
    best = next((prize.amount for prize in prizes if member.may_win(prize)), _NOTHING)
    return best if member.limit is None else min(best, member.limit)


class _Breakaway(NamedTuple):
    """Some members of a group, the prizes that only they may win, and what each would average."""

    members: list[Claimant]
    prizes: list[OpenPrize]
    average: Fraction


def _best_breakaway(shares: Shares, prizes: Sequence[OpenPrize]) -> _Breakaway | None:
    """Of the classes that would get more by themselves than these shares, the best off."""
    eligible = {
        prize: frozenset(member for member in shares if member.may_win(prize)) for prize in prizes
    }
    breakaways = []
    for in_class in dict.fromkeys(eligible.values()):
        if not 0 < len(in_class) < len(shares):
            continue
        members = [member for member in shares if member in in_class]
        own_prizes = [prize for prize in prizes if eligible[prize] <= in_class]
        own_shares = _equal_shares(members, _total(_pooled(members, own_prizes)), own_prizes)
        if sum(own_shares.values()) > sum(shares[member] for member in members):
            breakaways.append(_Breakaway(members, own_prizes, mean(own_shares.values())))
    return max(breakaways, key=lambda breakaway: breakaway.average, default=None)


def _awards_from_pool(shares: Shares, pooled: list[OpenPrize]) -> list[Award]:
    """Each share with its sources: the whole pool, unless some of it is shared apart.

    A member's own prizes are shared apart if those who may win them get just what they add up to.
    """
    own_prizes = {member: frozenset(filter(member.may_win, pooled)) for member in shares}
    sources = {}
    for own in set(own_prizes.values()):
        paid = sum(share for member, share in shares.items() if own & own_prizes[member])
        is_apart = paid == _total(own) and paid > 0
        sources[own] = [prize for prize in pooled if prize in own] if is_apart else pooled
    return [Award(member, share, sources[own_prizes[member]]) for member, share in shares.items()]
