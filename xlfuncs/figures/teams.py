"""The teams' table of any event, and what each player of a team event did for whom."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import mode
from typing import Any, ClassVar, NamedTuple

from xlfuncs import look
from xlfuncs.errors import InputError, Kind, Note
from xlfuncs.figures.cards import Card, CardEntry
from xlfuncs.figures.league import LeagueTable, league_table
from xlfuncs.figures.ranking import RankedPlayer, Ranking, ranking, split
from xlfuncs.figures.tables import FigureRow, Table, by_section
from xlfuncs.rating import performance
from xlfuncs.rating.tables import half_up
from xlfuncs.tiebreaks.definition import TiedGroup
from xlfuncs.tournament import schedule
from xlfuncs.tournament.league import League
from xlfuncs.tournament.model import Tournament, league_of, players_at, source_of
from xlfuncs.tournament.settings import scoring
from xlfuncs.values import names
from xlfuncs.values.results import Outcome
from xlfuncs.values.words import some_of

USUAL_SCORES = 4


def team_standings(event: Tournament) -> Table[Any]:
    """The table of a league or a team Swiss. In an individual event, a team's best scores count."""
    table = by_section(event, _table)
    if not table and not league_of(event):
        raise InputError(
            "there are no teams. Give the players a column Team, or give the games the columns "
            "White team and Black team, or Home team and Away team",
            source_of(event).file,
        )
    table.notes = [*event.notes, *table.notes]
    if not league_of(event) and (games := schedule.open_games(event)):
        text = f"The table is provisional. Waiting for {schedule.named(games, event)}."
        table.notes.append(Note(Kind.FIGURES, text))
    return table


def _table(event: Tournament) -> Table[Any]:
    league = league_of(event)
    return league_table(event, league).rows if league else team_totals(ranking(event))


# Teams in an individual event, as schools play.


@dataclass(frozen=True)
class TeamTotal(FigureRow):
    """One team's row in an individual event."""

    rank: int
    team: str
    points: float
    #: Those whose scores count, each with their points.
    players: str

    looks: ClassVar = look.TEAMS


def team_totals(ranked: Ranking) -> Table[TeamTotal]:
    """The teams by their best players' points, and then by those players' summed tie-breaks."""
    members: dict[str, list[RankedPlayer]] = defaultdict(list)
    for player in ranked.players:
        if player.card.player.team:
            members[names.key(player.card.player.team)].append(player)
    count = ranked.event.team_scores or USUAL_SCORES
    teams = [
        sorted(own, key=lambda player: -player.card.points)[:count] for own in members.values()
    ]
    points = [sum(player.card.points for player in best) for best in teams]
    groups: list[TiedGroup] = split([range(len(teams))], points)
    for heading, code in ranked.codes.items():
        if not code.lowest_first:  # A rank among level players says nothing when it is summed.
            sums = [sum(player.tiebreaks[heading] or 0 for player in best) for best in teams]
            groups = split(groups, [round(total, 6) for total in sums])
    rows: list[TeamTotal] = []
    for group in groups:
        rank = len(rows) + 1
        for index in group:
            cards = [player.card for player in teams[index]]
            listed = "; ".join(f"{card.player.name} ({card.points / 100:g})" for card in cards)
            rows.append(TeamTotal(rank, cards[0].player.team or "", points[index] / 100, listed))
    return Table(TeamTotal, rows, _on_totals(ranked.event, rows))


def _on_totals(event: Tournament, rows: Sequence[TeamTotal]) -> Iterator[Note]:
    if without := [player.name for player in event.players if not player.team]:
        yield Note(Kind.ADVICE, f"In no team: {some_of(without, 3)}.")
    teams = [row.team for row in rows]
    for one, other in names.near_pairs(teams):
        if names.are_surely_one(teams[one], teams[other]):
            yield Note(Kind.NAMES, f'"{teams[one]}" and "{teams[other]}" are counted as two teams.')


# The players of a team event.


@dataclass(frozen=True)
class TeamPlayer(FigureRow):
    """What a player did for one team, or on one board. A forfeit scores, but is not rated."""

    team: str
    #: By team, it is the one on which they played most.
    board: int
    name: str
    rating: int | None
    points: float
    games: int
    percent: int
    performance: float | None
    change: float | None

    looks: ClassVar = look.TEAMS


class _Appearance(NamedTuple):
    team: str
    board: int
    entry: CardEntry


def players_by_team(ranked: Ranking, table: LeagueTable) -> Table[TeamPlayer]:
    """A row for each player and each team that they played for, in the order of the table."""
    place = {row.team: index for index, row in enumerate(table.rows)}
    rows = _rows(ranked, lambda seat: seat.team)
    rows.sort(key=lambda row: (place[row.team], row.board, -row.games))
    return Table(TeamPlayer, rows, [])


def players_by_board(ranked: Ranking) -> Table[TeamPlayer]:
    """A row for each player, team and board, with each board's best score first."""
    rows = _rows(ranked, lambda seat: (seat.team, seat.board))
    rows.sort(key=lambda row: (row.board, -row.points, -row.percent, -(row.performance or 0)))
    return Table(TeamPlayer, rows, [])


def seats_of(event: Tournament) -> dict[tuple[int | None, int], tuple[str, int]]:
    """The team and the board of each game's players, by their No and the game's round."""
    league = league_of(event) or League()
    return {
        (player.no, board.game.round): (team, board.number)
        for match in league.matches
        for board in match.boards
        for team, player in zip(match.teams, players_at(event, board), strict=True)
        if player and board.game
    }


def _rows(ranked: Ranking, key: Callable[[_Appearance], object]) -> list[TeamPlayer]:
    seats, rows = seats_of(ranked.event), []
    for card in ranked.cards:
        groups: dict[object, list[_Appearance]] = defaultdict(list)
        for entry in card.entries:
            if entry.points is not None and (seat := seats.get((card.player.no, entry.round))):
                appearance = _Appearance(*seat, entry)
                groups[key(appearance)].append(appearance)
        rows += [_row(ranked.event, card, own) for own in groups.values()]
    return rows


def _row(event: Tournament, card: Card, seats: Sequence[_Appearance]) -> TeamPlayer:
    entries = [seat.entry for seat in seats]
    points = sum(entry.points or 0 for entry in entries)
    measured = [entry for entry in entries if entry.rating_for_performance]
    rating = None
    if measured:
        opponents = [entry.rating_for_performance or 0 for entry in measured]
        average = performance.average(opponents, event.method)
        score = sum(entry.score for entry in measured)
        rating = performance.performance(average, score, len(measured), event.method)
    change = card.change_in(entries)
    return TeamPlayer(
        team=seats[0].team,
        board=mode(sorted(seat.board for seat in seats)),
        name=card.player.name,
        rating=card.player.rating,
        points=points / 100,
        games=len(entries),
        percent=half_up(100 * points, len(entries) * (scoring(event)[Outcome.WIN] or 1)),
        performance=rating,
        change=None if change is None else float(change),
    )
