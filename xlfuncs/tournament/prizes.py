"""A prize, and who may win it."""

from dataclasses import dataclass, field
from fractions import Fraction

from xlfuncs.errors import Note
from xlfuncs.rating.k import birth_year
from xlfuncs.tournament.entries import Player
from xlfuncs.values import cells


@dataclass(frozen=True)
class Conditions:
    """What a player must be to win a prize. All of them must hold; a place prize has none."""

    ratings: range | None = None
    unrated: bool = False
    women: bool = False
    birth_years: range | None = None
    #: Words that must stand in the player's Group.
    groups: tuple[str, ...] = ()

    def admit(self, player: Player) -> bool:
        """Whether the player meets them. An unrated player is in no class of ratings."""
        if self.ratings is not None and (player.rating or 0) not in self.ratings:
            return False
        if self.unrated and player.rating:
            return False
        if self.women and not player.is_woman:
            return False
        if self.birth_years is not None and (birth_year(player.born) or 0) not in self.birth_years:
            return False
        return all(is_in_group(player, group) for group in self.groups)


@dataclass(frozen=True)
class Prize:
    """One row of the prize table."""

    name: str
    amount: Fraction
    conditions: Conditions = field(default_factory=Conditions)
    #: The conditions as they were typed under For.
    open_to: str = ""
    #: The places that its name gives, as "3rd-5th" does. Each of them gets the amount.
    places: range = range(0)
    #: Empty in a table that has no column Section.
    section: str = ""

    @property
    def count(self) -> int:
        return max(1, len(self.places))

    @property
    def is_for_a_place(self) -> bool:
        """Whether it is open to all. Any other is a class prize."""
        return self.conditions == Conditions()


@dataclass(frozen=True)
class PrizeTable:
    """What is on offer. It is true if any of that is money."""

    prizes: tuple[Prize, ...] = ()
    #: What stands before an amount, such as "£" or "CHF ".
    currency: str = ""
    #: The other prizes in words, such as "Best junior (trophy)".
    not_money: tuple[str, ...] = ()
    notes: tuple[Note, ...] = field(default=(), compare=False)

    def __bool__(self) -> bool:
        return bool(self.prizes)

    def money(self, amount: Fraction) -> str:
        return f"{self.currency}{float(amount):.2f}"


def is_in_group(player: Player, group: str) -> bool:
    """Whether the player's Group has these words, or their Section is them, in any letter case."""
    is_their_section = _spaced(group) == _spaced(player.section or "")
    return is_their_section or f" {_spaced(group)} " in f" {_spaced(player.group or '')} "


def _spaced(text: str) -> str:
    return cells.plain(text.replace(",", " ").replace(";", " "))
