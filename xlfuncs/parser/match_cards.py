"""The rows of a table of games that are the boards of matches between teams.

A match card has the home side first, whatever its colour. Its rows are turned so that White is
first, and are then read like any with the columns White team and Black team.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from xlfuncs import limits
from xlfuncs.errors import InputError, located
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.matches import PlacedBoard, TeamsAtBoard, pair_off
from xlfuncs.parser.table import FoundTable, Record, TableKind, TableRow
from xlfuncs.tournament.entries import GAME_FIELDS, player_name
from xlfuncs.tournament.model import MadeUp
from xlfuncs.values import cells, headings, names, numbers, results
from xlfuncs.values.fields import Field, by_name, changed
from xlfuncs.values.results import Colour, Outcome, Result

_EMPTY_BOARD = ("default", "defaulted", "def", "nobody", "no player", "none", "forfeit", "kampflos")
_WINS = (Outcome.WIN, Outcome.FORFEIT_WIN)
_SIDES = ("white", "black")


def board_number(cell: object) -> int | None:
    """A board's number, which may follow that of its match, as in 3.1."""
    typed = re.sub(r"\.0*$", "", cells.text(cell) or "").rpartition(".")[2]
    return numbers.whole(1, limits.PLAYERS)(typed)


def _colour(cell: object) -> Colour | None:
    for colour, words in ((Colour.WHITE, headings.WHITE), (Colour.BLACK, headings.BLACK)):
        if headings.key(cell) in (colour[0], *headings.keys(words)):
            return colour
    if cells.is_blank(cell):
        return None
    raise InputError(f"{cells.shown(cell)} is neither white nor black")


TEAM_FIELDS = by_name(
    Field("Section", cells.optional_text, headings.SECTION),
    Field("Board", board_number, headings.BOARD),
    Field("White team", player_name, headings.WHITE_TEAM),
    Field("Black team", player_name, headings.BLACK_TEAM),
    Field("Home team", player_name, headings.HOME_TEAM),
    Field("Away team", player_name, headings.AWAY_TEAM),
    Field("Home player", player_name, headings.HOME_PLAYER),
    Field("Away player", player_name, headings.AWAY_PLAYER),
    Field("Home rating", cells.text, headings.HOME_RATING),
    Field("Away rating", cells.text, headings.AWAY_RATING),
    Field("Home colour", _colour, headings.HOME_COLOUR),
)
_OF_A_SIDE = ("", "_team", "_rating")
#: Until a card's row is turned, its home side stands for White.
CARD_COLUMNS = {
    f"{side}{thing or '_player'}": f"{colour}{thing}"
    for side, colour in (("home", "white"), ("away", "black"))
    for thing in _OF_A_SIDE
}
TEAMS = TableKind(by_name(Field("Team", player_name, headings.TEAM)), ("team",))


def teams_in(table: FoundTable) -> tuple[str, ...]:
    """The teams in a list of them."""
    teams: dict[str, str] = {}
    for row in table.body():
        with located(row.place):
            team = player_name(row.record.get("team"))
            if team and names.key(team) in teams:
                raise InputError(f'"{team}" is in the list twice. Remove one')
        if team and not results.is_nobody(team):
            teams[names.key(team)] = team
    return tuple(teams.values())


def _team_of(row: TableRow, side: str) -> str:
    with located(row.place):
        field = f"{side}_team"
        return str(TEAM_FIELDS[field].value(row.record.get(field)) or "")


def turn_cards(draft: Draft, rows: Sequence[TableRow]) -> None:
    """Put White first in each row of a card. The match may be typed beside its first board only."""
    match: Record = {}
    for row in rows:
        if not CARD_COLUMNS.keys() & row.record.keys() and not match:
            continue
        if "home_team" in row.record or "away_team" in row.record:
            of_the_match = ("round", "date", "home_team", "away_team", "white_team", "black_team")
            match = {name: row.record[name] for name in of_the_match if name in row.record}
        with located(row.place):
            is_a_later_board = TEAM_FIELDS["board"].value(row.record.get("board")) != 1
            if is_a_later_board and row.record.keys().isdisjoint(("home_team", "away_team")):
                row.record = match | row.record
            _turn(draft, row.record)


def _turn(draft: Draft, record: Record) -> None:
    for column, side in (("home_player", "white"), ("away_player", "black")):
        if side in record and column not in record:
            raise InputError(
                "with Home team and Away team, head the players Home player and Away player. With "
                "White and Black, head the teams White team and Black team"
            )
    colour = TEAM_FIELDS["home_colour"].value(record.get("home_colour"))
    record["lacks_colours"] = colour is None
    if colour is None and not any(_is_empty(record.get(side)) for side in _SIDES):
        draft.made_up.add(MadeUp.COLOURS)
    if colour is Colour.BLACK and not _result(record).is_bye:
        for thing in _OF_A_SIDE:
            pair = record.pop(f"white{thing}", None), record.pop(f"black{thing}", None)
            turned = zip((f"black{thing}", f"white{thing}"), pair, strict=True)
            record |= {name: cell for name, cell in turned if cell is not None}
        record["result"] = _result(record).mirrored


def are_matches(draft: Draft, rows: Sequence[TableRow]) -> bool:
    """Whether these rows are boards of matches. If so, each has its teams."""
    if any("home_team" in row.record or "away_team" in row.record for row in rows):
        return True
    settings = draft.settings_in_force()
    if settings.keep_apart or settings.team_scores:  # Only a school event has these.
        return False
    if any("white_team" in row.record for row in rows):
        games = _teams_at_boards([row for row in rows if "white" in row.record])
        return not games or pair_off(games)
    return _are_matches_by_the_list(draft, rows)


def _when(row: TableRow) -> str:
    return f"{row.record.get('section')} {row.record.get('round', row.record.get('date'))}"


def _teams_at_boards(rows: Sequence[TableRow]) -> list[TeamsAtBoard]:
    return [
        TeamsAtBoard(_when(row), *(names.key(_team_of(row, side)) for side in _SIDES))
        for row in rows
        if "black" in row.record or "black_team" in row.record
    ]


def _are_matches_by_the_list(draft: Draft, rows: Sequence[TableRow]) -> bool:
    """Only the players name the teams. A school event may pair off by chance, so it takes more.

    Either each match counts its boards from 1, or several rounds pair off.
    """
    teams = {placed.player.team for placed in draft.players} - {None}
    if len(teams) < 2:
        return False
    roster = draft.roster()
    with_teams = [replace(row, record=dict(row.record)) for row in rows]
    for row in with_teams:
        for side in {"white", "black"} & row.record.keys():
            with suppress(InputError):  # A bye, or a fault that is named later.
                player = roster.players[roster.index(cells.text(row.record[side]) or "")]
                row.record[f"{side}_team"] = player.team
    games = _teams_at_boards(with_teams)
    boards = [(_when(row), str(row.record["board"])) for row in rows if "board" in row.record]
    if len(set(boards)) < len(boards):
        is_so = pair_off(games)
    else:
        has_enough = len(teams) > 2 and len({game.when for game in games}) > 1
        is_so = has_enough and not draft.is_strict and pair_off(games, boards=3)
    if is_so:
        for row, with_its_teams in zip(rows, with_teams, strict=True):
            row.record = with_its_teams.record
    return is_so


def board_in(row: TableRow, has_rounds: bool) -> PlacedBoard:
    """A row's board, or its team's bye."""
    record = row.record

    def value(field: Field) -> Any:
        return field.value(record.get(field.name))

    teams = [value(TEAM_FIELDS[f"{side}_team"]) or "" for side in _SIDES]
    white, black = (
        None if _is_empty(record.get(side)) else player_name(record[side]) for side in _SIDES
    )
    board = PlacedBoard(
        row.place,
        teams=tuple(team for team in teams if team and not results.is_nobody(team)),
        result=Result.PENDING,
        round=value(GAME_FIELDS["round"]) if has_rounds else None,
        date=value(GAME_FIELDS["date"]),
        number=value(TEAM_FIELDS["board"]),
        names=(white, black),
        has_colours=not record.get("lacks_colours"),
    )
    if len(board.teams) == 2:
        board.home, board.result = value(TEAM_FIELDS["home_team"]), _on_the_board(record, board)
    else:
        board.result = _team_bye(record, teams)
    return board


def game_at(board: PlacedBoard, record: Record) -> Record:
    """The row as the game of the board's players, if they have one. One alone has a bye."""
    white, black = board.names
    if white and black:
        return record | {"result": board.result}
    if not (white or black) or board.result.is_open:
        return {}
    bye = board.result
    if not bye.is_bye:
        bye = Result.FULL_BYE if bye.outcomes[0 if white else 1] in _WINS else Result.ZERO_BYE
    rating = record.get("white_rating" if white else "black_rating")
    return record | {"white": white or black, "white_rating": rating, "black": None, "result": bye}


def _is_empty(cell: object) -> bool:
    return cell is None or results.is_nobody(cell) or cells.plain(str(cell)) in _EMPTY_BOARD


def _result(record: Record) -> Result:
    with located("Result"):
        return results.result(record.get("result"))


def _team_bye(record: Record, teams: Sequence[str]) -> Result:
    """The bye of a row with one team. Its word may stand under Result, or for the other team."""
    result = _result(record)
    nobody = [team for team in teams if results.is_nobody(team)]
    if result is Result.PENDING and nobody:
        result = results.bye_in(nobody[0]) or Result.BYE
    if not result.is_bye or not any(team and team not in nobody for team in teams):
        raise InputError("a board needs both its teams. For a team's bye, the result is bye")
    if not _is_empty(record.get("white")) and not _is_empty(record.get("black")):
        raise InputError("a bye has no opponent: leave one player empty")
    return result


def _on_the_board(record: Record, board: PlacedBoard) -> Result:
    """The result as it counts. Against an empty board it is a forfeit, however it is typed."""
    result = _result(record)
    if result.is_bye:
        raise InputError("a bye has only one team. For an empty board, the player is Default")
    # A blank or a dash may hold the place of a player who is still to be typed.
    is_default = [
        _is_empty(cell := record.get(side, "-")) and cells.plain(str(cell)) != "-"
        for side in _SIDES
    ]
    if result is Result.PENDING and all(is_default):
        return Result.DOUBLE_FORFEIT
    if result is Result.PENDING and any(is_default) and any(board.names):
        return Result.BLACK_WINS_BY_FORFEIT if is_default[0] else Result.WHITE_WINS_BY_FORFEIT
    is_unnamed = not any(board.names) and not any(is_default)
    if all(board.names) or is_unnamed or result.is_open:
        return result
    forfeits = []
    for index, outcome in enumerate(result.outcomes):
        may_win = board.names[index] or (is_default[1 - index] and not is_default[index])
        if outcome in (*_WINS, Outcome.DRAW) and not may_win:
            raise InputError(
                f"{board.teams[index]} has no player on this board, and yet it scores. Type the "
                "name, or correct the result"
            )
        forfeits.append(Outcome.FORFEIT_WIN if outcome in _WINS else Outcome.FORFEIT_LOSS)
    return results.BY_OUTCOMES[tuple(forfeits)]


def plays_twice_in_a_round(draft: Draft) -> bool:
    """Whether someone plays for two teams in a round. To be in one match twice is refused."""
    roster = draft.roster()
    seats, rounds = set(), set()
    for placed in draft.games:
        if placed.board is None:
            continue
        when, teams = placed.board.when, frozenset(placed.board.teams)
        with located(placed.place):
            for index in roster.indexes(placed.game):
                if (index, when, teams) in seats and (placed.board.round or placed.board.date):
                    raise InputError(f'"{roster.players[index].name}" is in this match twice')
                seats.add((index, when, teams))
                rounds.add((index, when))
    return len(rounds) < len(seats)


def give_players_their_teams(draft: Draft, rows: Sequence[TableRow]) -> None:
    """In an individual event, the games may say for which team each player plays."""
    teams = {
        names.key(str(row.record[side]).strip()): _team_of(row, side)
        for row in rows
        for side in _SIDES
        if side in row.record and f"{side}_team" in row.record
    }
    if not teams:
        return
    for placed in draft.players:
        team = placed.player.team or teams.get(names.key(placed.player.name))
        placed.player = changed(placed.player, team=team)
