"""From single boards to the matches that they make up, whatever the format of their file."""

import datetime as dt
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from xlfuncs.errors import InputError, Kind, Note, Place
from xlfuncs.tournament.entries import Game
from xlfuncs.tournament.league import Board, League, Match, TeamBye
from xlfuncs.values import names
from xlfuncs.values.results import SCORES, Colour, Result


class TeamsAtBoard(NamedTuple):
    """A game, by its players' teams. A player with no team has an empty one."""

    #: Its round, or else its day.
    when: Hashable
    white: str
    black: str


def pair_off(games: Sequence[TeamsAtBoard], boards: int = 2) -> bool:
    """Whether most games make up matches: a team meets one other, on so many boards or more.

    In a school event, each team's players meet those of many others.
    """
    meetings = Counter((when, frozenset((white, black))) for when, white, black in games)
    seats = Counter((when, team) for when, *teams in games for team in teams)
    in_matches = sum(
        count
        for (when, teams), count in meetings.items()
        if len(teams - {""}) == 2
        and count >= boards
        and all(2 * count > seats[when, team] for team in teams)
    )
    return 3 * in_matches > 2 * len(games)


def is_knock_out(described: str) -> bool:
    return bool(re.search(r"knock|\bk\.?o\b", described, re.IGNORECASE))


@dataclass(eq=False)
class PlacedBoard:
    """A board, or with one team its bye. Each pair, and the result, has White first."""

    place: Place
    teams: tuple[str, ...]
    result: Result
    round: int | None = None
    date: dt.date | None = None
    number: int | None = None
    names: tuple[str | None, str | None] = (None, None)
    #: The team at home, if the file says so.
    home: str | None = None
    has_colours: bool = True
    section: str | None = None
    #: The event's game, once the draft is finished.
    game: Game | None = None

    @property
    def when(self) -> tuple[str | None, object]:
        return self.section, self.round or self.date


def league_from(stated: League, boards: Sequence[PlacedBoard]) -> tuple[League, list[Note]]:
    """The league with the matches and byes that these boards make up, and notes on them."""
    teams = _spell_alike(stated.teams, boards)
    groups = _grouped([board for board in boards if len(board.teams) == 2])
    byes = _seat_lone_players([board for board in boards if len(board.teams) == 1], groups)
    _check_once_a_round([*(group[0] for group in groups), *byes])
    largest = {group[0].section: len(group) for group in sorted(groups, key=len)}
    groups.sort(key=lambda group: (group[0].round or 0, group[0].date or dt.date.max))
    matches = [_match(group, largest[group[0].section]) for group in groups]
    league = replace(
        stated,
        teams=teams,
        matches=tuple(matches),
        byes=tuple(
            TeamBye(bye.teams[0], bye.result, bye.round, bye.date, bye.section) for bye in byes
        ),
    )
    places = [group[0].place for group in groups]
    return league, [*_short_matches(matches, places), *_near_names(matches, places)]


def _spell_alike(listed: Sequence[str], boards: Sequence[PlacedBoard]) -> tuple[str, ...]:
    """Give each team the spelling that it has first, and list them all."""
    spellings = {names.key(team): team for team in listed}
    for board in boards:
        board.teams = tuple(spellings.setdefault(names.key(team), team) for team in board.teams)
        board.home = board.home and spellings[names.key(board.home)]
        if len(set(board.teams)) < len(board.teams):
            raise InputError(f'"{board.teams[0]}" is on both sides of the board', board.place)
    return tuple(spellings.values())


def _grouped(boards: Sequence[PlacedBoard]) -> list[list[PlacedBoard]]:
    """Each match's boards. With no rounds, one that was played on another day finds its match."""
    by_time: dict[Hashable, list[PlacedBoard]] = defaultdict(list)
    for board in boards:
        by_time[board.when, board.home, frozenset(board.teams)].append(board)
    groups: list[list[PlacedBoard]] = []
    latest: dict[Hashable, list[PlacedBoard]] = {}
    for own in by_time.values():
        fixture = own[0].section, own[0].round, own[0].home, frozenset(own[0].teams)
        earlier = latest.get(fixture, [])
        numbers = [board.number for board in (*earlier, *own)]
        if earlier and all(numbers) and len(set(numbers)) == len(numbers):
            earlier += own
        else:
            groups.append(own)
            latest[fixture] = own
    return groups


def _seat_lone_players(
    lone: Sequence[PlacedBoard], groups: Sequence[list[PlacedBoard]]
) -> list[PlacedBoard]:
    """Give each team's bye once. A player's bye during their team's match is an empty board."""
    match_of = {(group[0].when, team): group for group in groups for team in group[0].teams}
    byes: dict[Hashable, PlacedBoard] = {}
    for board in lone:
        (team,) = board.teams
        group = match_of.get((board.when, team))
        if group is None or board.game is None:
            byes.setdefault((board.when, team) if board.round or board.game else board, board)
        elif board.result in (Result.BYE, Result.FULL_BYE):
            (rival,) = set(group[0].teams) - {team}
            group.append(replace(board, teams=(team, rival), result=Result.WHITE_WINS_BY_FORFEIT))
    return list(byes.values())


def _check_once_a_round(entries: Sequence[PlacedBoard]) -> None:
    seen = set()
    for entry in entries:
        for team in entry.teams:
            if entry.round and (entry.when, team) in seen:
                raise InputError(
                    f'"{team}" is in round {entry.round} twice. Check the teams and the round, '
                    "and spell each team in one way",
                    entry.place,
                )
            seen.add((entry.when, team))


def _match(group: Sequence[PlacedBoard], size: int) -> Match:
    """The match of these boards, in an event whose largest has `size`."""
    numbered = _numbered(group, size)
    top = numbered[min(numbered)]
    first = group[0].home or top.teams[0]
    (second,) = set(top.teams) - {first}
    return Match(
        teams=(first, second),
        boards=tuple(_board(number, numbered[number], first) for number in sorted(numbered)),
        round=top.round,
        date=min((board.date for board in group if board.date), default=None),
        section=top.section,
    )


def _numbered(group: Sequence[PlacedBoard], size: int) -> dict[int, PlacedBoard]:
    """The boards by number. One row with no board and no players stands for the whole match."""
    if len(group) == 1 and group[0].number is None and not any(group[0].names):
        if size > 1 and group[0].result.outcomes[0] in SCORES:
            cause = "type a row for each board. Only a defaulted match may stand in one, as 1F-0F"
            raise InputError(cause, group[0].place)
        return dict.fromkeys(range(1, size + 1), group[0])
    numbered: dict[int, PlacedBoard] = {}
    for board in group:
        if board.number in numbered:
            raise InputError(
                f"board {board.number} of {' v '.join(board.teams)} is there twice. Type each "
                "board once, and give each match its own Round or Date",
                board.place,
            )
        if board.number:
            numbered[board.number] = board
    if numbered and min(numbered) > size:  # The hall's boards are numbered through.
        numbered = {number: numbered[own] for number, own in enumerate(sorted(numbered), 1)}
    free = (number for number in range(1, len(group) + 1) if number not in numbered)
    return numbered | {next(free): board for board in group if not board.number}


def _board(number: int, placed: PlacedBoard, first: str) -> Board:
    """The board as the match's first team sees it."""
    if placed.teams[0] == first:
        colour, players, result = Colour.WHITE, placed.names, placed.result
    else:
        colour, players, result = Colour.BLACK, placed.names[::-1], placed.result.mirrored
    return Board(number, players, result, colour if placed.has_colours else None, placed.game)


def _short_matches(matches: Sequence[Match], places: Sequence[Place]) -> Iterator[Note]:
    sizes: dict[str | None, Counter[int]] = defaultdict(Counter)
    for match in matches:
        sizes[match.section][len(match.boards)] += 1
    usual = {
        section: max(own, key=lambda size: (own[size], size)) for section, own in sizes.items()
    }
    odd = [
        index for index, match in enumerate(matches) if len(match.boards) != usual[match.section]
    ]
    if odd:
        match, others = matches[odd[0]], len(odd) - 1
        text = (
            f"the boards of {match.title} number {len(match.boards)}, where most matches have "
            f"{usual[match.section]}. It is scored as it stands"
        )
        sequel = f", and so are {others} more." if others else "."
        yield Note(Kind.MISMATCH, text + sequel, places[odd[0]])


def _near_names(matches: Sequence[Match], places: Sequence[Place]) -> Iterator[Note]:
    """A team with one match, where others have many, may be another's name with a slip in it."""
    counts = Counter(team for match in matches for team in match.teams)
    settled = [team for team, count in counts.items() if count > 2]
    for match, place in zip(matches, places, strict=True):
        for team in match.teams:
            if counts[team] == 1 and (advice := names.suggestion(team, settled)):
                yield Note(Kind.NAMES, f'"{team}" has only this match.{advice}', place)


def unlisted_byes(league: League) -> list[TeamBye]:
    """In a file that has no byes: a round's one team that is missing there, and not beside it."""
    rounds = sorted({match.round for match in league.matches if match.round})
    absent = {number: set(league.teams) for number in rounds}
    for match in league.matches:
        absent.get(match.round or 0, set()).difference_update(match.teams)
    byes = []
    for number in rounds:
        away_for_longer = absent.get(number - 1, set()) | absent.get(number + 1, set())
        if len(teams := absent[number] - away_for_longer) == 1:
            byes.append(TeamBye(teams.pop(), Result.BYE, number))
    return byes
