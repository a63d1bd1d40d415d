"""An event's sections. Each is an event of its own, unless players of two have met."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

from xlfuncs.errors import InputError, Kind, advice, option
from xlfuncs.tournament.entries import Game, Player, between
from xlfuncs.tournament.league import League
from xlfuncs.tournament.model import (
    Tournament,
    check_is_tournament,
    league_of,
    roster_of,
    source_of,
)
from xlfuncs.values import cells, names
from xlfuncs.values.fields import changed
from xlfuncs.values.words import some_of

_BETWEEN_TITLES = " ,:-–"


def section_names(event: Tournament) -> list[str]:
    """The sections in order of appearance. An event that is one field has none."""
    league = league_of(event)
    spellings: dict[str, str] = {}
    of_matches = [match.section for match in league.matches] if league else []
    for section in filter(None, [*of_matches, *(player.section for player in event.players)]):
        spellings.setdefault(section_key(section), section)
    if len(spellings) < 2 or source_of(event).is_one_field or meeting_across(event):
        return []
    return list(spellings.values())


def meeting_across(event: Tournament) -> list[Player]:
    """The first two players who have met and are not of one section, if there are any."""
    for game in event.games:
        players = [event.players[index] for index in roster_of(event).indexes(game)]
        if len({section_key(player.section) for player in players}) > 1:
            return players
    return []


def outside_sections(event: Tournament) -> list[Player]:
    """The players who are in none of an event's sections."""
    return (
        [player for player in event.players if not player.section] if section_names(event) else []
    )


def sections_of(event: Tournament) -> list[Tournament]:
    """Each section as an event, with the notes on the whole file; or else the event alone."""
    check_is_tournament(event)
    sections = section_names(event)
    return [_section(event, name, sections) for name in sections] or [event]


def named_sections(events: Sequence[Tournament]) -> dict[str, Tournament]:
    """The sections of one or more files, each under a name of its own that is fit to publish."""
    title = shared_title(events)
    named: dict[str, Tournament] = {}
    for section in (section for event in events for section in sections_of(event)):
        source = source_of(section)
        own_title = (section.event or "").removeprefix(title).strip(_BETWEEN_TITLES)
        name = first = source.section or own_title or f"Section {len(named) + 1}"
        for count in itertools.count(2):
            if section_key(name) not in map(section_key, named):
                break
            name = f"{first} ({count})"
        named[name] = section
    return named


def shared_title(events: Sequence[Tournament]) -> str:
    """The words with which the names of all these events begin."""
    if len(events) == 1:
        return events[0].event or ""
    shared = []
    for words in zip(*((event.event or "").split() for event in events), strict=False):
        if len(set(words)) > 1:
            break
        shared.append(words[0])
    return " ".join(shared).rstrip(_BETWEEN_TITLES)


def check_is_one_section(event: Tournament, what: str) -> None:
    """Refuse an event with sections, for something that `what` says holds only one."""
    check_is_tournament(event)
    if sections := section_names(event):
        cure = advice(f"Choose with {option('pick', sections[0])}", in_browser="Choose one")
        listed = some_of(sections, separator=", ")
        cause = f"{what} holds one section, and there are {len(sections)}: {listed}"
        refusal = InputError(f"{cause}. {cure}", source_of(event).file, Kind.CHOICE)
        raise refusal.asking({"pick": sections})


def section_key(section: str | None) -> str:
    """A text that is the same for all spellings of a section's name."""
    return cells.plain(section or "")


def _section(event: Tournament, name: str, sections: Sequence[str]) -> Tournament:
    source, roster = source_of(event), roster_of(event)
    players = {
        index: changed(player, no=source.section_numbers.get(player.no, player.no))
        for index, player in enumerate(event.players)
        if section_key(player.section) == section_key(name)
    }
    games = [game for game in event.games if roster.index(game.white) in players]
    own = replace(source.own, players={}, games={})
    section = replace(
        event,
        players=tuple(players.values()),
        games=tuple(
            between(game, [players[index].no for index in roster.indexes(game)]) for game in games
        ),
        event=f"{event.event}, {name}" if event.event else name,
    )
    game_of = dict(zip(games, section.games, strict=True))
    for index, player in players.items():
        own.players[player.no, player.name] = source.own.of_player(event.players[index])
    for before, game in game_of.items():
        own.games[game.round, game.white] = source.own.of_game(before)
    league = source.league and _division(source.league, name, game_of)
    if source.league and league:
        elsewhere = {names.key(team) for team in source.league.teams if team not in league.teams}
        penalties = (item for item in event.penalties if names.key(item[0]) not in elsewhere)
        section = changed(section, penalties=tuple(penalties))
    part = f"{source.part}, {name}" if source.part else name
    source = replace(source, part=part, own=own, league=league, order=None, section_numbers={})
    return changed(section, _source=replace(source, section=name, all_sections=tuple(sections)))


def _division(league: League, name: str, game_of: dict[Game, Game]) -> League:
    matches = [
        replace(
            match,
            boards=tuple(
                board._replace(game=board.game and game_of[board.game]) for board in match.boards
            ),
        )
        for match in league.matches
        if section_key(match.section) == section_key(name)
    ]
    byes = [bye for bye in league.byes if section_key(bye.section) == section_key(name)]
    playing = {team for match in matches for team in match.teams} | {bye.team for bye in byes}
    teams = [team for team in league.teams if team in playing]
    return replace(league, teams=tuple(teams), matches=tuple(matches), byes=tuple(byes))
