"""The table of a team event: each team's match points and game points, and the tie-breaks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from xlfuncs import look
from xlfuncs.errors import InputError, Kind, Note
from xlfuncs.figures.ranking import by_heading, split
from xlfuncs.figures.tables import A_COLUMN_FOR_EACH_KEY, FigureRow, Table
from xlfuncs.tiebreaks.definition import Edition, ScoredRound, Scores, TiedGroup, Values
from xlfuncs.tiebreaks.teams import (
    GAME_POINTS,
    MATCH_POINTS,
    TeamCode,
    TeamScores,
    TeamTiebreakList,
)
from xlfuncs.tournament.league import League, Match, TeamBye
from xlfuncs.tournament.model import Tournament, edition_of
from xlfuncs.tournament.settings import System, scoring
from xlfuncs.values import names
from xlfuncs.values.numbers import hundredths
from xlfuncs.values.results import Outcome, Result
from xlfuncs.values.words import counted, some_of

USUAL_TIEBREAKS = TeamTiebreakList("GP,EDE")
_MOST_NAMED = 3


@dataclass(frozen=True)
class TeamStanding(FigureRow):
    """One team's row. A bye is in its points, but is no match played."""

    rank: int
    team: str
    played: int
    won: int
    drawn: int
    lost: int
    match_points: float
    game_points: float
    #: By code, in the order in which they were applied.
    tiebreaks: dict[str, float | None] = field(hash=False, metadata=A_COLUMN_FOR_EACH_KEY)

    looks: ClassVar = look.TEAMS


class TeamRound(NamedTuple):
    """What a match or a bye brought one team, in hundredths."""

    #: A win, a draw or a loss for a match, played or not; otherwise the bye, or pending.
    outcome: Outcome
    match_points: int = 0
    game_points: int = 0
    #: The points by board, for the tie-breaks.
    boards: Sequence[int] = ()
    opponent: str | None = None
    match: Match | None = None


@dataclass(frozen=True)
class LeagueTable:
    """A team event's table, with what it was worked out from."""

    event: Tournament
    league: League
    #: Whether it is a Swiss, in which each team has an entry in `rounds` for every round so far.
    is_by_round: bool
    rows: Table[TeamStanding]
    #: By team.
    rounds: dict[str, list[TeamRound]]
    #: The tie-breaks that were used, by heading.
    codes: dict[str, TeamCode]
    primary: str


def league_table(event: Tournament, league: League) -> LeagueTable:
    """The teams in rank order. Those who stay level share a rank."""
    if rule := league.unknown_rule:
        cure = "The players' standings and ratings do not depend on that"
        raise InputError(
            f"the file has {rule.text}, for which we make no table. {cure}", rule.place
        )
    system = event.system or _system_seen(league)
    rounds = _rounds(event, league, system)
    listed = event.team_tiebreaks or USUAL_TIEBREAKS
    scores = _scores(event, league, system, rounds, listed.primary)
    codes = by_heading(listed.codes)

    groups = split([range(len(league.teams))], scores.totals[listed.primary])
    values = {}
    for heading, code in codes.items():
        values[heading] = code.values(scores, groups)
        groups = [
            level for group in groups for level in _parted(group, code, values[heading], scores)
        ]

    rows: list[TeamStanding] = []
    for group in groups:
        rank = len(rows) + 1
        for index in group:
            team = league.teams[index]
            count = Counter(round_.outcome for round_ in rounds[team])
            won, drawn, lost = count[Outcome.WIN], count[Outcome.DRAW], count[Outcome.LOSS]
            rows.append(
                TeamStanding(
                    rank=rank,
                    team=team,
                    played=won + drawn + lost,
                    won=won,
                    drawn=drawn,
                    lost=lost,
                    match_points=scores.totals[MATCH_POINTS][index] / 100,
                    game_points=scores.totals[GAME_POINTS][index] / 100,
                    tiebreaks={heading: values[heading][index] for heading in codes},
                )
            )
    notes = [*_on_matches(event, league, system), *_on_points(event, league, rows)]
    table = Table(TeamStanding, rows, notes, list(codes))
    is_by_round = _goes_by_rounds(league, system)
    return LeagueTable(event, league, is_by_round, table, rounds, codes, listed.primary)


def _parted(
    group: TiedGroup, code: TeamCode, values: Values, scores: TeamScores
) -> list[TiedGroup]:
    game_points = {scores.totals[GAME_POINTS][team] for team in group}
    if code.needs_equal_game_points and len(game_points) > 1:
        return [group]
    return split([group], values, lowest_first=code.lowest_first)


def _system_seen(league: League) -> System:
    """A round robin if there are no rounds, if all teams meet, or if any two meet again."""
    meetings = Counter(frozenset(match.teams) for match in league.matches)
    pairs = len(league.teams) * (len(league.teams) - 1) // 2
    has_rounds = any(match.round for match in league.matches)
    is_swiss = has_rounds and len(meetings) < pairs and max(meetings.values()) == 1
    return System.SWISS if is_swiss else System.ROUND_ROBIN


def _goes_by_rounds(league: League, system: System) -> bool:
    return system is System.SWISS and any(match.round for match in league.matches)


def board_points(event: Tournament, match: Match) -> tuple[list[int], list[int]]:
    """What each of the two teams made on each board so far, in hundredths."""
    worth = scoring(event)
    first, second = ([0] * match.boards[-1].number for _ in match.teams)
    for board in match.boards:
        own, theirs = board.result.outcomes
        first[board.number - 1], second[board.number - 1] = worth[own], worth[theirs]
    return first, second


def _rounds(event: Tournament, league: League, system: System) -> dict[str, list[TeamRound]]:
    """Each team's matches and byes. A bye counts once a match of its round is over."""
    reached = max((match.round or 0 for match in league.matches if not match.is_open), default=0)
    entries: list[tuple[int | None, str, TeamRound]] = []
    size = league.size
    for match in league.matches:
        sides = zip(match.teams, _sides(event, match, size), strict=True)
        entries += [(match.round, team, round_) for team, round_ in sides]
    for bye in league.byes:
        if (bye.round or 0) <= reached and not _is_a_free_round(event, bye, system):
            entries.append((bye.round, bye.team, _bye(event, bye.result, size)))

    is_by_round = _goes_by_rounds(league, system)
    absent = [TeamRound(Outcome.ZERO_BYE)] * reached if is_by_round else []
    rounds = {team: list(absent) for team in league.teams}
    for number, team, round_ in entries:
        if not is_by_round:
            rounds[team].append(round_)
        elif number and number <= reached:
            rounds[team][number - 1] = round_
    return rounds


def _sides(event: Tournament, match: Match, size: int) -> Iterator[TeamRound]:
    """What a match brings each team. If all its boards are defaulted, the loser gets nothing."""
    points = board_points(event, match)
    win, draw, loss = map(hundredths, event.match_points)
    for own, theirs, opponent in zip(points, points[::-1], match.teams[::-1], strict=True):
        if match.is_open:
            yield TeamRound(Outcome.PENDING, opponent=opponent, match=match)
            continue
        if sum(own) > sum(theirs):
            outcome, earned = Outcome.WIN, win
        elif sum(own) == sum(theirs) > 0:
            outcome, earned = Outcome.DRAW, draw
        else:
            outcome, earned = Outcome.LOSS, loss if match.is_played and any(theirs) else 0
        yield TeamRound(outcome, earned, sum(own), own + [0] * (size - len(own)), opponent, match)


def _is_a_free_round(event: Tournament, bye: TeamBye, system: System) -> bool:
    return system is System.ROUND_ROBIN and bye.result is Result.BYE and not event.team_bye


def _bye(event: Tournament, result: Result, size: int) -> TeamRound:
    """The odd team's bye is a draw unless it is set, but in the tie-breaks it wins every board."""
    win, draw, _ = event.match_points
    match_points, game_points, on_a_board = {
        Result.BYE: (*(event.team_bye or (draw, event.draw * size)), event.win),
        Result.FULL_BYE: (win, event.win * size, event.win),
        Result.HALF_BYE: (draw, event.draw * size, event.draw),
        Result.ZERO_BYE: (0, 0, 0),
    }[result]
    boards = [hundredths(on_a_board)] * size
    return TeamRound(result.outcomes[0], hundredths(match_points), hundredths(game_points), boards)


def _scores(
    event: Tournament,
    league: League,
    system: System,
    rounds: dict[str, list[TeamRound]],
    primary: str,
) -> TeamScores:
    """The teams' rounds as the tie-breaks take them."""
    index_of = {team: index for index, team in enumerate(league.teams)}
    size = league.size

    def of(points: str, win: float, draw: float) -> Scores:
        scored = [
            [
                ScoredRound(
                    _for_tiebreaks(round_),
                    getattr(round_, points),
                    index_of.get(round_.opponent or ""),
                )
                for round_ in own
            ]
            for own in rounds.values()
        ]
        return Scores(
            rounds=scored,
            totals=[sum(round_.points for round_ in own) for own in scored],
            ratings=(),
            pairing_numbers=(),
            win=hundredths(win),
            draw=hundredths(draw),
            is_round_robin=system is System.ROUND_ROBIN,
            caps_dummies=edition_of(event) is Edition.OF_2026,
            has_virtual_opponent=False,
            is_final=False,
            most_games=max(
                (sum(not round_.is_pending for round_ in own) for own in scored), default=0
            ),
        )

    scores = {
        MATCH_POINTS: of("match_points", *event.match_points[:2]),
        GAME_POINTS: of("game_points", event.win * size, event.draw * size),
    }
    totals = {name: list(own.totals) for name, own in scores.items()}
    for team, (match_points, game_points) in adjustments(event, league).items():
        totals[MATCH_POINTS][index_of[team]] += match_points
        totals[GAME_POINTS][index_of[team]] += game_points
    boards = [[round_.boards or [0] * size for round_ in own] for own in rounds.values()]
    return TeamScores(scores, totals, boards, primary)


def _for_tiebreaks(round_: TeamRound) -> Outcome:
    """A match in which no game was played is a forfeit."""
    if round_.match is None or round_.match.is_played or round_.outcome is Outcome.PENDING:
        return round_.outcome
    return Outcome.FORFEIT_LOSS if round_.outcome is Outcome.LOSS else Outcome.FORFEIT_WIN


def adjustments(event: Tournament, league: League) -> dict[str, tuple[int, int]]:
    """What is added to a team's match points and game points: by the file, and as Penalties."""
    added = dict(league.adjustments)
    spellings = {names.key(team): team for team in league.teams}
    for typed, points in event.penalties:
        team = spellings.get(names.key(typed))
        if team is None:
            cause = f'Penalties: there is no team "{typed}".{names.suggestion(typed, league.teams)}'
            raise InputError(cause.removesuffix(".")).asking({"penalties": ()})
        match_points, game_points = added.get(team, (0, 0))
        added[team] = match_points - hundredths(points), game_points
    return added


def _on_matches(event: Tournament, league: League, system: System) -> Iterator[Note]:
    begun = [
        match.title
        for match in league.matches
        if match.is_open and any(board.result is not Result.PENDING for board in match.boards)
    ]
    if begun:
        named = some_of(begun, _MOST_NAMED)
        yield Note(Kind.FIGURES, f"A match counts once its results are in. Waiting for {named}.")
    if event.system or event.team_bye or all(bye.result is not Result.BYE for bye in league.byes):
        return
    if system is System.SWISS:
        text = (
            "a Swiss, so the bye earns as much as a draw. For a league, set System to round-robin"
        )
    else:
        text = "a round robin, so the free round earns nothing. For a Swiss, set System to swiss"
    yield Note(Kind.ADVICE, f"The event is taken as {text}.", asks={"system": (), "team_bye": ()})


def _on_points(event: Tournament, league: League, rows: Sequence[TeamStanding]) -> Iterator[Note]:
    for team, added in adjustments(event, league).items():
        for points, what in zip(added, ("match point", "game point"), strict=True):
            if points:
                done = "taken off" if points < 0 else "added"
                yield Note(Kind.FIGURES, f"{team}: {counted(abs(points) / 100, what)} {done}.")
    differing = [
        f"{row.team} has {stated[0] / 100:g} and {stated[1] / 100:g}"
        for row in rows
        if (stated := league.stated.get(row.team))
        and stated != (hundredths(row.match_points), hundredths(row.game_points))
    ]
    if differing:
        named = some_of(differing, _MOST_NAMED)
        text = f"The file states other match points and game points: {named}."
        yield Note(Kind.MISMATCH, text, asks={"match_points": (), "team_bye": ()})
