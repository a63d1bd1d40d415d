"""The player list of an event that comes as a list of games alone."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from xlfuncs import limits
from xlfuncs.errors import InputError, Kind, Place, located
from xlfuncs.parser.draft import Draft, PlacedPlayer
from xlfuncs.parser.rules import rating_meant
from xlfuncs.tournament.entries import Player
from xlfuncs.tournament.model import MadeUp
from xlfuncs.values import cells, headings, names, ratings
from xlfuncs.values.fields import Field, by_name
from xlfuncs.values.names import near_pairs

RATING_FIELDS = by_name(
    Field("White Rating", ratings.whole_rating, headings.WHITE_RATING),
    Field("Black Rating", ratings.whole_rating, headings.BLACK_RATING),
)
#: Two alike names whose ratings differ by more are two people.
_WIDEST_DRIFT = 300


@dataclass
class _Sightings:
    """What the games say of one name."""

    name: str
    first_place: Place
    rounds: set[int] = field(default_factory=set)
    #: The rating that is stated in each round, with None for "unrated".
    ratings: dict[int, int | None] = field(default_factory=dict)
    #: What each cell with the rating means. Most games repeat one.
    read: dict[object, int | None] = field(default_factory=dict)

    @property
    def earliest_rating(self) -> int | None:
        return self.ratings[min(self.ratings)] if self.ratings else None


def list_players(draft: Draft) -> None:
    """Add everyone who plays, in order of appearance, each with their earliest rating.

    Games with made-up rounds are in order of time, and each counts as a round of its own here.
    """
    has_rounds = MadeUp.ROUNDS not in draft.made_up
    seen: dict[str, _Sightings] = {}
    for index, placed in enumerate(draft.games):
        number = placed.game.round if has_rounds else index
        sides = zip(placed.game.sides, placed.ratings, RATING_FIELDS.values(), strict=False)
        with located(placed.place):
            for side, rating, column in sides:
                key = names.key(str(side))
                if key not in seen:
                    seen[key] = _Sightings(str(side), placed.place)
                    limits.check(len(seen), limits.PLAYERS, "players")
                sightings = seen[key]
                sightings.rounds.add(number)
                if rating is not None:
                    if rating not in sightings.read:
                        cell = rating_meant(draft, side, rating)
                        sightings.read[rating] = _rating(column, cell)
                    sightings.ratings.setdefault(number, sightings.read[rating])
    _check_spellings(draft, list(seen.values()))
    _note_changing_ratings(draft, list(seen.values()))
    _note_names_like_byes(draft, list(seen.values()))
    for sightings in seen.values():
        place = sightings.first_place.within(sightings.name)
        draft.players.append(PlacedPlayer(place, Player(sightings.name, sightings.earliest_rating)))


def _rating(column: Field, cell: object) -> int | None:
    rating = column.value(cell)
    return rating if isinstance(rating, int) else None


def note_unused_ratings(draft: Draft) -> None:
    """Beside a player list, the games' ratings are not used. Say so where the list has none."""
    roster = draft.roster()
    unrated = {names.key(player.name): player for player in roster.players if not player.rating}
    for placed in draft.games:
        for side, cell in zip(placed.game.sides, placed.ratings, strict=False):
            player = unrated.get(names.key(str(side)))
            if player and cell and cells.plain(str(cell)) not in ratings.UNRATED_WORDS:
                draft.note(
                    Kind.MISMATCH,
                    f'"{player.name}" has a rating here, but none in the player '
                    "list. Only the list's ratings are used.",
                    placed.place,
                )
                return


def _note_changing_ratings(draft: Draft, seen: Sequence[_Sightings]) -> None:
    changing = [sightings for sightings in seen if len(set(sightings.ratings.values())) > 1]
    if changing:
        draft.note(
            Kind.ASSUMED,
            f"Ratings change from game to game, as that of {changing[0].name} does. "
            "Each player's earliest is used.",
        )


def _note_names_like_byes(draft: Draft, seen: Sequence[_Sightings]) -> None:
    """Bye is a surname too, so "Bye, Anders" passes, and "BYE (1 pt)" and "Bye 2" do not."""
    for sightings in seen:
        if re.search(r"\bbye ?[\d(½]|\bbye\)", cells.plain(sightings.name)):
            draft.note(
                Kind.NAMES,
                f'"{sightings.name}" is taken as a player. For a bye, '
                "write only bye, half bye or zero bye.",
                sightings.first_place,
            )
            return


def _check_spellings(draft: Draft, seen: Sequence[_Sightings]) -> None:
    """Look for one player under two names. Two who play in the same round are two people."""
    for one, other in near_pairs([sightings.name for sightings in seen]):
        first, later = seen[one], seen[other]
        if not first.rounds.isdisjoint(later.rounds) or _are_rated_far_apart(first, later):
            continue
        if names.are_surely_one(first.name, later.name):
            raise InputError(
                f'"{later.name}" looks like another spelling of a name above. Did you mean '
                f'"{first.name}"? Spell it one way, or tell two players apart, as with "Jr"'
            ).at(later.first_place)
        draft.note(Kind.NAMES, names.counted_as_two(later.name, first.name), later.first_place)


def _are_rated_far_apart(one: _Sightings, other: _Sightings) -> bool:
    first, second = one.earliest_rating, other.earliest_rating
    return first is not None and second is not None and abs(first - second) > _WIDEST_DRIFT
