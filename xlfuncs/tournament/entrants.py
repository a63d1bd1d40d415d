"""The player list of an event that comes as a list of games alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from xlfuncs.errors import InputError, located
from xlfuncs.tournament import cells, names
from xlfuncs.tournament.fields import Field, by_name
from xlfuncs.tournament.model import Game, Player
from xlfuncs.tournament.near_names import near_pairs

RATING_FIELDS = by_name(
    Field("White Rating", cells.whole_rating, ("White Elo", "White Rtg", "Rating White")),
    Field("Black Rating", cells.whole_rating, ("Black Elo", "Black Rtg", "Rating Black")),
)


@dataclass
class _Entrant:
    name: str
    place: str
    rounds: set[int] = field(default_factory=set)
    #: By round, where a row states one. None is "unrated".
    ratings: dict[int, object] = field(default_factory=dict)


def entrants(
    games: Mapping[str, Game], records: Mapping[str, Mapping[str, object]], notes: list[str]
) -> dict[str, Player]:
    """Everyone who plays, in order of appearance, each with their earliest rating."""
    found: dict[str, _Entrant] = {}
    for place, game in games.items():
        for side, column in zip(game.sides, RATING_FIELDS.values(), strict=False):
            name = str(side)
            entrant = found.setdefault(names.key(name), _Entrant(name, place))
            entrant.rounds.add(game.round)
            if column.name in records[place]:
                with located(place):
                    entrant.ratings[game.round] = column.value(records[place][column.name])
    _check_spellings(list(found.values()), notes)
    return {
        f"{each.place}, {each.name}": Player(
            each.name, each.ratings[min(each.ratings)] if each.ratings else None
        )
        for each in found.values()
    }


def _check_spellings(field_: list[_Entrant], notes: list[str]) -> None:
    """Look for one player under two names. Two who play in the same round are two people."""

    def may_be_one(one: int, other: int) -> bool:
        return field_[one].rounds.isdisjoint(field_[other].rounds)

    for one, other in near_pairs([each.name for each in field_], may_be_one):
        first, later = field_[one], field_[other]
        if names.skeleton(first.name) == names.skeleton(later.name):
            raise InputError(
                f'"{later.name}" looks like another spelling of a name above. Did you mean '
                f'"{first.name}"? Spell it one way, or tell two players apart, as with "Jr"'
            ).at(later.place)
        notes.append(
            f'{later.place}: "{later.name}" and "{first.name}" are counted as two players. '
            "If they are one, spell the name one way."
        )
