"""Filling in, from FIDE's list, what an event's players lack. What they have always stands."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from xlfuncs.errors import InputError, Kind, Note, located
from xlfuncs.parser.draft import Draft, PlacedPlayer
from xlfuncs.rating.first import LOWEST_PUBLISHED
from xlfuncs.rating.k import birth_year
from xlfuncs.rating.rules import TimeControl
from xlfuncs.readers.fide_file import (
    MOST_NAMESAKES,
    Listed,
    ListExtract,
    letters_of,
    search,
    spellings,
)
from xlfuncs.tournament.entries import PLAYER_FIELDS, Player
from xlfuncs.values import cells, dates
from xlfuncs.values.words import counted, some_of

_FILLED = ("rating", "k", "title", "fed", "sex", "born", "fide_id")
_MOST_NAMED = 10
#: A club's or a national rating may be this far from the same player's FIDE rating.
_WIDEST_GAP = 400


def fill_in(drafts: Sequence[Draft], fide_list: object) -> None:
    """Fill in the players of these events from the list at this path."""
    if not isinstance(fide_list, str | os.PathLike):
        raise InputError(f"fide_list: {cells.shown(fide_list)} is not a path")
    path = Path(fide_list)
    players = [placed.player for draft in drafts for placed in draft.players]
    ids = {str(player.fide_id) for player in players if player.fide_id}
    names = (player.name for player in players if not player.fide_id)
    extract = search(path, ids, {letters for name in names for letters in spellings(name)})
    for draft in drafts:
        _Filling(draft, extract, path.name).run()


class _Filling:
    """The filling in of one event."""

    def __init__(self, draft: Draft, extract: ListExtract, list_name: str) -> None:
        self._draft = draft
        self._extract = extract
        self._list_name = list_name
        self._settings = draft.settings_in_force()
        speed = self._settings.time_control
        self._has_ratings = extract.is_combined or extract.speed_named in (None, speed)

    def run(self) -> None:
        players = [placed.player for placed in self._draft.players]
        candidates = [self._candidates(player) for player in players]
        claims = Counter(own[0].get("fideid") for own in candidates if len(own) == 1)
        home = _code(self._settings.host) or _usual_federation(players, candidates)
        missing, unclear, differing = [], [], []
        by_name = 0
        for placed, own in zip(self._draft.players, candidates, strict=True):
            player = placed.player
            if not own:
                missing.append(
                    f"{player.name} (ID {player.fide_id})" if player.fide_id else player.name
                )
            elif len(own) > 1:
                unclear.append(f"{player.name} may be {_described(own)}. Give the FIDE ID.")
            elif doubt := _doubt(player, own[0], home, claims[own[0].get("fideid")]):
                unclear.append(
                    f"{player.name} may be {_described(own)}, but {doubt}. Nothing is filled in: "
                    f"{'check the' if player.fide_id else 'give the'} FIDE ID."
                )
            else:
                differing += self._fill(placed, own[0])
                by_name += not player.fide_id
        found = len(candidates) - len(missing) - len(unclear)
        notes = [
            f"found {found} of {counted(len(candidates), 'player')}, {by_name} by name.",
            *self._notes_on_the_list(),
            *unclear,
            *differing[:_MOST_NAMED],
        ]
        if len(differing) > _MOST_NAMED:
            notes.append(f"{len(differing)} players in all differ from the list.")
        if missing:
            notes.append(f"not in the list: {some_of(missing, _MOST_NAMED)}.")
        self._draft.notes += [Note(Kind.FIDE_LIST, note, self._list_name) for note in notes]

    def _candidates(self, player: Player) -> list[Listed]:
        """Who in the list this player may be."""
        if player.fide_id:
            listed = self._extract.by_id.get(str(player.fide_id))
            return [listed] if listed else []
        by_letters = self._extract.by_letters
        return [
            listed for letters in sorted(spellings(player.name)) for listed in by_letters[letters]
        ]

    def _fill(self, placed: PlacedPlayer, listed: Listed) -> list[str]:
        """Give a player what they lack. This returns a note if the list differs in the rest."""
        typed = placed.player
        with located(f"{self._list_name}, ID {listed.get('fideid')}"):
            official = self._player(typed.name, listed)
        lacking = {
            name: getattr(official, name) for name in _FILLED if getattr(typed, name) is None
        }
        placed.player = replace(typed, **lacking)
        differences = ", ".join(_differences(typed, official, listed))
        return [f"for {typed.name} it has {differences}. Yours stands."] if differences else []

    def _player(self, name: str, listed: Listed) -> Player:
        rating, k = self._rating_and_k(listed)
        return Player(
            name,
            rating,
            # The event's own K is for all who have none.
            k=None if self._settings.k else k,
            title=listed.get("title") or listed.get("w_title"),
            fed=listed.get("country"),
            sex=listed.get("sex"),
            born=_number(listed, "birthday"),
            fide_id=listed.get("fideid"),
        )

    def _rating_and_k(self, listed: Listed) -> tuple[str | None, str | None]:
        speed = self._settings.time_control
        if not self._has_ratings:
            return None, None
        has_own_column = self._extract.is_combined and speed is not TimeControl.STANDARD
        prefix = f"{speed}_" if has_own_column else ""
        if rating := _number(listed, f"{prefix}rating"):
            return rating, _number(listed, f"{prefix}k")
        # A player with no rapid or blitz rating plays with their standard one.
        return _number(listed, "rating"), None

    def _notes_on_the_list(self) -> Iterator[str]:
        extract, speed, day = self._extract, self._settings.time_control, self._settings.date
        if not self._has_ratings:
            yield (
                f"it has {extract.speed_named} ratings and the event is {speed}, so no rating is "
                "taken from it. Use the combined list, or set Time control."
            )
        elif not extract.is_combined and extract.speed_named is None:
            yield f"its name does not say which ratings it has. They are taken as {speed}."
        if extract.month and day and extract.month.lower() != _month_of(day):
            yield f"it is the list of {extract.month}, and the event starts on {day}."


def _month_of(day: date) -> str:
    return f"{dates.MONTHS[day.month - 1]}{day:%y}"


def _number(listed: Listed, name: str) -> str | None:
    """A field's digits. 0 stands for none."""
    return listed.get(name, "").lstrip("0") or None


def _differences(typed: Player, official: Player, listed: Listed) -> Iterator[str]:
    """What the list has in place of what was typed."""
    if _has_another_name(typed, listed):
        yield f'the name "{listed["name"]}"'
    is_the_womens_title = typed.title == listed.get("w_title")
    comparable = {
        "rating": typed.rating,
        "k": typed.k,
        "title": None if is_the_womens_title else typed.fide_title,
        "fed": typed.fed and typed.fed.upper(),
        "sex": typed.sex,
        "born": birth_year(typed.born),
    }
    for name, own in comparable.items():
        theirs = getattr(official, name)
        if own and theirs and own != theirs:
            yield f"{PLAYER_FIELDS[name].label} {theirs} for your {own}"


def _described(candidates: Sequence[Listed]) -> str:
    described = [
        f"{listed.get('fideid')} ({listed.get('country')}, born "
        f"{_number(listed, 'birthday') or '?'}, {_number(listed, 'rating') or 'unrated'})"
        for listed in candidates[: MOST_NAMESAKES - 1]
    ]
    if len(candidates) >= MOST_NAMESAKES:
        described.append("others")
    return " or ".join(described)


def _usual_federation(players: Sequence[Player], candidates: Sequence[Sequence[Listed]]) -> str:
    """The federation of more than half of the field, as typed or as the list suggests, if any."""
    federations = Counter(
        _code(player.fed) or own[0].get("country", "")
        for player, own in zip(players, candidates, strict=True)
        if player.fed or (len(own) == 1 and not _contradictions(player, own[0]))
    )
    shared = (code for code, count in federations.items() if count > max(1, len(players) / 2))
    return next(shared, "")


def _doubt(player: Player, listed: Listed, home: str, claims: int) -> str | None:
    """Why the one entry with a player's ID or name may be a stranger's, if it may.

    `home` is the event's federation, and `claims` counts the players who fit the entry.
    """
    contradictions = _contradictions(player, listed)
    misfit = f"what you typed under {' and '.join(contradictions)} does not fit"
    if player.fide_id:
        # An ID that is mistyped is some other player's.
        is_mistyped = contradictions and _has_another_name(player, listed)
        return f'that ID is "{listed["name"]}", and {misfit}' if is_mistyped else None
    if claims > 1:
        return "a second player of the event fits that entry"
    if contradictions:
        return misfit
    has_same_year = player.born and _number(listed, "birthday")
    if player.fed or has_same_year or listed.get("country") == home:
        return None
    return "no Born, Fed or Host bears that out"


def _has_another_name(player: Player, listed: Listed) -> bool:
    name = listed.get("name", "")
    return bool(name) and letters_of(name)[0] not in spellings(player.name)


def _contradictions(player: Player, listed: Listed) -> list[str]:
    """The labels of what was typed of a player and cannot be true of this entry."""
    year = birth_year(player.born)
    listed_year, listed_rating = _number(listed, "birthday"), _number(listed, "rating") or ""
    title = player.fide_title
    differs = {
        "Born": year and listed_year and str(year) != listed_year,
        "Fed": player.fed and _code(player.fed) != listed.get("country"),
        "Sex": (player.sex, listed.get("sex")) in (("m", "F"), ("w", "M")),
        "Title": title and title not in (listed.get("title"), listed.get("w_title")),
        "Rating": player.rating
        and listed_rating.isdecimal()
        and abs(max(player.rating, LOWEST_PUBLISHED) - int(listed_rating)) > _WIDEST_GAP,
    }
    return [label for label, does_differ in differs.items() if does_differ]


def _code(typed: str | None) -> str:
    return cells.bare(typed or "").upper()
