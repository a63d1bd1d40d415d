"""What a report says, for the workbook and the web page alike."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from xlfuncs import look
from xlfuncs.errors import Kind, Note, located, notes_of, only
from xlfuncs.figures.cards import Card
from xlfuncs.figures.games import CardRow, card_row
from xlfuncs.figures.league import LeagueTable, league_table
from xlfuncs.figures.prizes import PrizeList, prize_list, prizes_of
from xlfuncs.figures.ranking import Ranking, ranking
from xlfuncs.figures.rounds import PairedRound, paired_rounds
from xlfuncs.figures.standings import Standing, Standings, notes_on, standings_from
from xlfuncs.figures.tables import FigureRow, Table
from xlfuncs.figures.teams import TeamTotal, team_totals
from xlfuncs.rating.rules import Method
from xlfuncs.reports.columns import ShownColumn
from xlfuncs.tournament import schedule
from xlfuncs.tournament.entries import Player
from xlfuncs.tournament.model import MadeUp, Tournament, is_made_up, league_of, source_of
from xlfuncs.tournament.sections import named_sections, section_names, shared_title
from xlfuncs.values.words import counted


@dataclass(frozen=True)
class Report:
    """An event with its figures, worked out once for all of a report's parts."""

    event: Tournament
    ranking: Ranking
    standings: Standings
    rounds: list[PairedRound]
    #: None for an event with no prizes.
    prizes: PrizeList | None
    #: The line under a title: the players, how far the event has come, and the method.
    facts: str
    #: For a team event.
    league: LeagueTable | None
    #: For an individual event whose players have teams.
    team_totals: Table[TeamTotal] | None


@dataclass(frozen=True)
class Congress:
    """The sections that make one report. Most reports have only one."""

    title: str
    #: By the section's name.
    reports: dict[str, Report]

    @property
    def facts(self) -> str:
        players = sum(len(report.event.players) for report in self.reports.values())
        return f"{counted(len(self.reports), 'section')} · {counted(players, 'player')}"


@dataclass(frozen=True)
class ShownCard:
    """A player's card as a report shows it."""

    no: int | None
    #: The rank and the name.
    title: str
    #: The rating, the performance and the new rating.
    figures: str
    #: The last is the total.
    rows: Table[CardRow]


def report_of(event: Tournament) -> Report:
    ranked = ranking(event)
    prizes, league = source_of(event).prizes, league_of(event)
    has_teams = not league and any(player.team for player in event.players)
    return Report(
        event=event,
        ranking=ranked,
        standings=standings_from(ranked),
        rounds=[] if league else paired_rounds(ranked),
        prizes=prize_list(ranked, prizes) if prizes and prizes_of(event, prizes) else None,
        facts=facts_of(event),
        league=league_table(event, league) if league else None,
        team_totals=team_totals(ranked) if has_teams else None,
    )


def congress_of(events: Sequence[Tournament]) -> Congress:
    """The sections of these events. In each round, a section's boards follow the one before's."""
    reports = {}
    boards: Counter[int] = Counter()
    sections = named_sections(events)
    for name, section in sections.items():
        with located(f"section {name}" if len(sections) > 1 else ""):
            report = report_of(section)
        rounds = [replace(own, first_board=boards[own.number] + 1) for own in report.rounds]
        boards.update(own.number for own in rounds for seat in own.seatings if seat.black)
        reports[name] = replace(report, rounds=rounds)
    return Congress(shared_title(events) or "Standings", reports)


def warnings_of(report: Report, *, public: bool = False) -> list[Note]:
    """The notes on a report's figures: the teams', and then the players'."""
    teams = report.league.rows if report.league else report.team_totals
    of_teams = teams.notes if teams is not None else []
    of_players = (
        notes_on(report.ranking, public=public) if report.event.players or not teams else []
    )
    return [*(only(Kind.FIGURES, of_teams) if public else of_teams), *of_players]


def club_columns(report: Report) -> list[ShownColumn]:
    """The players' clubs in rank order as one column, or none if nobody has a club."""
    clubs = [card.player.club for card in report.ranking.cards]
    width = look.fitting([club or "" for club in clubs], 8)
    return [ShownColumn("club", "Club", clubs, look.words(width))] if any(clubs) else []


def facts_of(event: Tournament) -> str:
    facts = [counted(len(event.players), "player"), _progress(event)]
    if league := league_of(event):
        played = sum(not match.is_open for match in league.matches)
        of_all = f"{played} of {len(league.matches)} matches played"
        facts[1:] = [counted(len(league.teams), "team"), of_all]
    if sections := section_names(event):
        facts[1] = counted(len(sections), "section")
    if event.date:
        facts.append(f"from {event.date}")
    facts.append("FIDE's tables" if event.method is Method.FIDE else "logistic method")
    if pending := len(schedule.open_games(event)):
        facts.append(f"provisional: {counted(pending, 'game')} pending")
    return " · ".join(facts)


def _progress(event: Tournament) -> str:
    rounds_played = schedule.rounds_played(event)
    if not rounds_played:
        return "no results yet"
    if is_made_up(event, MadeUp.ROUNDS):
        return counted(sum(game.result.is_finished_game for game in event.games), "game")
    if event.rounds:
        return f"after round {rounds_played} of {event.rounds}"
    return f"after round {rounds_played}"


def shown_cards(report: Report) -> Iterator[ShownCard]:
    """Each player's card, in rank order."""
    for card, standing in zip(report.ranking.cards, report.standings, strict=True):
        name = f"{standing.title} {standing.name}" if standing.title else standing.name
        rows = [card_row(report.event, card, entry) for entry in card.entries]
        rows.append(_total_row(card, standing))
        title = f"{standing.rank}. {name}"
        yield ShownCard(standing.no, title, _figures(standing), Table(CardRow, rows, []))


def _figures(standing: Standing) -> str:
    figures = [f"rating {standing.rating}" if standing.rating else "unrated"]
    if standing.k:
        figures[0] += f", K {standing.k}"
    if standing.performance is not None:
        figures.append(f"performance {round(standing.performance, 2):g}")
    if standing.change is not None:
        figures.append(f"new rating {standing.new_rating}")
    return " · ".join(figures)


def _total_row(card: Card, standing: Standing) -> CardRow:
    extra_points = card.player.extra_points
    return CardRow(
        opponent="Total",
        points=standing.points,
        expected=standing.expected,
        change=standing.change,
        note=f"with {extra_points:+g} extra" if extra_points else None,
    )


# A round's pairings and results as a report shows them.


@dataclass(frozen=True)
class PairingRow(FigureRow):
    """A game or a bye, with the players' points before it. A pending game has no result."""

    round: int
    board: int | None
    white: str
    white_points: float | None
    result: str | None
    black: str | None
    black_points: float | None

    looks: ClassVar = {
        "board": look.STANDINGS["round"],
        "white_points": look.Column(12.5, look.POINTS),
        "result": look.Column(11, look.TEXT, "center"),
        "black_points": look.Column(12.5, look.POINTS),
    }


def pairing_rows(rounds: Iterable[PairedRound], event: Tournament) -> Table[PairingRow]:
    """A row for each game and bye of these rounds."""
    notes = []
    if is_made_up(event, MadeUp.COLOURS):
        notes.append("The file does not give the colours, so White and Black may be the other way.")
    rows = [row for paired in rounds for row in _rows(paired)]
    return Table(PairingRow, rows, notes_of(Kind.FIGURES, notes))


def _rows(paired: PairedRound) -> Iterator[PairingRow]:
    def points(card: Card | None) -> float | None:
        return card.points_before(paired.number) / 100 if card and paired.is_reached else None

    for board, (game, white, black) in enumerate(paired.seatings, paired.first_board):
        yield PairingRow(
            round=paired.number,
            board=board if black and paired.has_boards else None,
            white=white.player.name,
            white_points=points(white),
            result=game.result.value or None,
            black=black.player.name if black else None,
            black_points=points(black),
        )


# Names that fit under a result or beside a dot, and still tell players apart.


def short_names(players: Sequence[Player]) -> dict[int | None, str]:
    """By each player's No: the shortest form of their name that is nobody else's."""
    forms = {player.no: _forms(player) for player in players}
    bearers = Counter(form.casefold() for own in forms.values() for form in set(own))
    return {
        no: next((form for form in own if bearers[form.casefold()] == 1), own[-1])
        for no, own in forms.items()
    }


def _forms(player: Player) -> list[str]:
    """The surname, then with an initial, the whole name, and that with the player's number."""
    surname, _, given_names = player.name.partition(",")
    forms = [player.name, f"{player.name} (No {player.no})"]
    if surname and given_names.strip():
        return [surname, f"{surname}, {given_names.strip()[0]}", *forms]
    return forms
