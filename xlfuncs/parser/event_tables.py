"""The tables of players, games and settings, as our workbook and the table functions have them."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from xlfuncs import limits
from xlfuncs.club.settings import LIST_SETTINGS
from xlfuncs.errors import InputError, Kind, Place, located
from xlfuncs.parser import accounting, match_cards, sections
from xlfuncs.parser.draft import Draft, PlacedGame, PlacedPlayer
from xlfuncs.parser.match_cards import CARD_COLUMNS, TEAM_FIELDS
from xlfuncs.parser.players_from_games import RATING_FIELDS, list_players, note_unused_ratings
from xlfuncs.parser.rules import make_up_rounds, rating_meant, read_first_day
from xlfuncs.parser.table import FoundTable, TableKind, TableRow
from xlfuncs.tournament.entries import (
    FURTHER_PLAYER_FIELDS,
    GAME_FIELDS,
    PLAYER_FIELDS,
    Game,
    Player,
)
from xlfuncs.tournament.league import League
from xlfuncs.tournament.model import MadeUp
from xlfuncs.tournament.settings import SETTINGS
from xlfuncs.values import cells, dates, results
from xlfuncs.values.cells import Rows
from xlfuncs.values.fields import Field, unknown_setting
from xlfuncs.values.results import Result

PLAYERS = TableKind(PLAYER_FIELDS, ("name", "rating"))
GAMES = TableKind(
    GAME_FIELDS | RATING_FIELDS | TEAM_FIELDS,
    essential=("round", "white", "black", "result"),
    alternatives={"round": ("date",)},
    stand_ins=CARD_COLUMNS,
)
#: Our workbook works out its column Board.
OUR_GAMES = replace(
    GAMES, fields={name: field for name, field in GAMES.fields.items() if name != "board"}
)

#: What a result against nobody means.
_AGAINST_NOBODY = {
    Result.WHITE_WINS: Result.BYE,
    Result.WHITE_WINS_BY_FORFEIT: Result.BYE,
    Result.DRAW: Result.HALF_BYE,
    Result.ONLY_WHITE_DRAWS: Result.HALF_BYE,
    Result.BLACK_WINS: Result.ZERO_BYE,
    Result.DOUBLE_FORFEIT: Result.ZERO_BYE,
}


def read_tables(draft: Draft, players: FoundTable | None, games: FoundTable | None) -> None:
    """Fill a draft from these tables. Without a player list, the games say who played."""
    draft.is_strict = True
    if players:
        add_players(draft, _entries(draft, players, PLAYERS, "no"))
    if games:
        if not players:
            check_rating_columns(games)
        counter = "round" if "round" in games.columns else "date"
        rows = _entries(draft, games, GAMES, counter, unused_columns(games, players))
        add_games(draft, rows, has_player_list=players is not None)
        if not rows and "home_team" in games.columns:
            draft.league = League()


def unused_columns(games: FoundTable, players: FoundTable | None) -> set[int]:
    """The columns that a tournament workbook keeps as the user's own, though we know them.

    The ratings beside the games are not used where there is a player list.
    """
    unused = list(RATING_FIELDS) if players else []
    unused += [] if "white_team" in games.columns else ["board"]
    return {games.columns[name] for name in unused if name in games.columns}


def _entries(
    draft: Draft, table: FoundTable, kind: TableKind, counter: str, unused: Set[int] = frozenset()
) -> list[TableRow]:
    """The rows that hold more than the number in `counter`, which may be filled in ahead."""
    entries, remarks = [], []
    for row in table.body():
        if row.record.keys() - {counter, "board"}:
            entries.append(row)
        elif isinstance(text := row.record.get(counter), str) and not text.strip().isdecimal():
            remarks.append(row)
    accounting.note_remarks(draft, remarks)
    unread = accounting.unread_columns(table)
    accounting.account_for_columns(draft, table, kind, unread)
    accounting.keep_own_cells(draft, table, entries, unread | unused)
    return entries


def add_players(draft: Draft, rows: Sequence[TableRow]) -> None:
    """Add the player in each of these rows."""
    _check_count(rows, limits.PLAYERS, "players")
    for field in FURTHER_PLAYER_FIELDS.values():
        _drop_column_of_another_kind(draft, rows, field)
    sections.fill_down(rows, always=False)
    for row in rows:
        given = {name: row.record.get(name) for name in PLAYER_FIELDS}
        given["rating"] = rating_meant(draft, given["name"], given["rating"])
        with located(row.place):
            player = Player(**given)
        born = row.record.get("born")
        if isinstance(born, str) and len(dates.readings(born)) > 1:
            row.own["Born as typed"] = born  # Only its year is sure.
        draft.players.append(PlacedPlayer(row.place, player, row.own))
    sections.number_through(draft)


def _drop_column_of_another_kind(draft: Draft, rows: Sequence[TableRow], field: Field) -> None:
    """A club's column Start or History may mean something else. Then none of its cells fit."""
    filled = [row for row in rows if field.name in row.record]
    faults = []
    for row in filled:
        try:
            field.value(row.record[field.name])
        except InputError as error:
            faults.append(error.at(row.place))
    if len(faults) == len(filled) > 1:
        draft.notes += [faults[0].as_note(Kind.NOT_READ, "That column is not read.")]
        for row in filled:
            row.own[field.label] = row.record.pop(field.name)


def add_games(draft: Draft, rows: Sequence[TableRow], *, has_player_list: bool) -> None:
    """Add the game in each of these rows.

    Games with dates and no rounds are a log. Like games whose rounds the draft already calls made
    up, they are put in order of time, and then into rounds.
    """
    _check_count(rows, limits.GAMES, "games")
    sections.fill_down(rows, always=True)
    match_cards.turn_cards(draft, rows)
    filled = {name for row in rows for name in row.record}
    is_log = "date" in filled and "round" not in filled
    _read_dates(draft, rows, are_needed=is_log)
    if is_log:
        draft.made_up.add(MadeUp.ROUNDS)
    if match_cards.are_matches(draft, rows):
        draft.league = League()
        has_player_list = bool(draft.players)
    listed = {cells.plain(placed.player.name) for placed in draft.players}
    for row in rows:
        with located(row.place):
            _add_row(draft, row, listed)
    if MadeUp.ROUNDS in draft.made_up:
        draft.games.sort(key=lambda placed: placed.game.date or date.max)
    if has_player_list:
        note_unused_ratings(draft)
    else:
        list_players(draft)
    sections.seat_in_sections(draft)
    if not draft.league:
        match_cards.give_players_their_teams(draft, rows)
    elif match_cards.plays_twice_in_a_round(draft):
        draft.made_up.add(MadeUp.ROUNDS)
    if MadeUp.ROUNDS in draft.made_up:
        make_up_rounds(draft)


def _add_row(draft: Draft, row: TableRow, listed: Set[str]) -> None:
    """Add a row's game, and in a team event its board. One with no players has no game."""
    has_rounds = MadeUp.ROUNDS not in draft.made_up
    record, board = row.record, None
    section = cells.optional_text(record["section"]) if "section" in record else None
    if draft.league:
        board = match_cards.board_in(row, has_rounds)
        board.section = section
        draft.boards.append(board)
        if not (record := match_cards.game_at(board, record)):
            return
    game = game_of(record if has_rounds else {**record, "round": 1}, listed)
    ratings = record.get("white_rating"), record.get("black_rating")
    if game.black is None and results.is_nobody(record.get("white")):
        ratings = ratings[::-1]
    draft.games.append(PlacedGame(row.place, game, ratings, row.own, section, board))


def game_of(record: Mapping[str, object], listed: Set[str] = frozenset()) -> Game:
    """The game in a row. One against nobody becomes a bye, unless a listed player is called so."""
    cells_of = {name: record.get(name) for name in GAME_FIELDS}
    white, black = cells_of["white"], cells_of["black"]
    if results.is_nobody(white) and cells.plain(str(white)) not in listed:
        mirrored = results.result(cells_of["result"]).mirrored
        cells_of |= {"white": black, "black": None, "result": _bye(str(white), mirrored)}
    elif results.is_nobody(black) and cells.plain(str(black)) not in listed:
        cells_of |= {"black": None, "result": _bye(str(black), results.result(cells_of["result"]))}
    return Game(**cells_of)


def _bye(nobody: str, result: Result) -> Result:
    """The bye that a result against nobody means. With no result, the word for nobody tells."""
    if result is not Result.PENDING:
        return _AGAINST_NOBODY.get(result, result)
    # A dash may hold the place of an opponent who is still to be typed.
    return result if cells.plain(nobody) == "-" else results.bye_in(nobody) or Result.BYE


def check_rating_columns(games: FoundTable) -> None:
    """With one side's column not recognised, some players would be taken for unrated."""
    absent = [field.label for name, field in RATING_FIELDS.items() if name not in games.columns]
    if len(absent) == 1:
        cause = f"only one side has ratings. Head the other column {absent[0]}"
        raise InputError(cause).at(games.place(games.header))


def _check_count(rows: Sequence[TableRow], most: int, what: str) -> None:
    if len(rows) > most:
        limits.check(len(rows), most, what, rows[most].place)


def _read_dates(draft: Draft, rows: Sequence[TableRow], *, are_needed: bool) -> None:
    """Replace each game's date by its meaning. Only a log stops at one that cannot be read."""
    typed = {cell for row in rows if isinstance(cell := row.record.get("date"), str)}
    day_first = dates.day_comes_first(typed)
    year_first = dates.year_first_readings(typed)
    if year_first:
        example = min(year_first)
        draft.note(
            Kind.DATES,
            f'The dates are read with the year in front: "{example}" as {year_first[example]}.',
        )
    faults = []
    for row in rows:
        cell = row.record.get("date")
        try:
            row.record["date"] = year_first.get(str(cell)) or dates.day(cell, day_first)
        except InputError as error:
            row.record["date"] = None
            row.own["Date as typed"] = cell
            faults.append(error.at("Date").at(row.place))
        if are_needed and faults:
            raise faults[0]
        if are_needed and row.record["date"] is None and "result" in row.record:
            raise InputError("Date is missing").at(row.place)
    if faults:
        draft.made_up.add(MadeUp.GAME_DATES)
        sequel = f"Dates left out: {len(faults)}. The standings do not depend on them."
        draft.notes += [faults[0].as_note(Kind.DATES, sequel)]


# Settings in rows of a label and a value.

_BY_LABEL = {cells.bare(field.label): field for field in (LIST_SETTINGS | SETTINGS).values()}


class SettingRow(NamedTuple):
    place: str
    label: object
    cell: object


def setting_rows_in(rows: Rows, where: Place) -> list[SettingRow]:
    """Rows that have a label in their first cell, and its value in the second."""
    return [
        SettingRow(where.at_row(number), cells.at(row, 0), cells.at(row, 1))
        for number, row in enumerate(rows, 1)
    ]


def setting_labelled(label: object) -> Field | None:
    """The setting of an event or of a rating list that a cell names, if it names one."""
    return _BY_LABEL.get(cells.bare(label)) if isinstance(label, str) else None


def read_settings(draft: Draft, rows: Iterable[SettingRow]) -> None:
    """Add these settings to the draft. A row with no value, and a header row, say nothing."""
    for row in rows:
        if cells.is_blank(row.cell) or cells.plain(str(row.cell)) == "value":
            continue
        field = setting_labelled(row.label)
        if field is None:
            labels = (field.label for field in SETTINGS.values())
            raise unknown_setting(row.label or "", labels).at(row.place)
        if field.name not in SETTINGS:
            _read_list_setting(draft, field, row)
            continue
        with located(row.place):
            if field.name in draft.settings:
                raise InputError(f"{field.label} is set twice. Remove one of them")
            draft.settings[field.name] = field.value(row.cell)


def _read_list_setting(draft: Draft, field: Field, row: SettingRow) -> None:
    """A tournament's sheet may have a Start of another kind, so a fault here is only a note."""
    try:
        value = field.value(row.cell)
        if value is not None and draft.list_settings.setdefault(field.name, value) != value:
            raise InputError(f"{field.label} is set twice, to different values")
    except InputError as error:
        draft.list_settings[field.name] = None
        draft.note(Kind.SETTING, f"{error}. Only a rating list uses this setting.", row.place)
        draft.own.left_behind.append(f"the setting {field.label}")


def read_stray_settings(draft: Draft, rows: Iterable[SettingRow]) -> None:
    """Add what looks like settings in a club's own file. One that cannot be read is only a note."""
    for row in rows:
        field = setting_labelled(row.label)
        if field and field.name not in draft.settings and field.name not in draft.overrides:
            if field.name == "date" and len(dates.readings(str(row.cell))) > 1:
                read_first_day(draft, str(row.cell), row.place)
                continue
            try:
                read_settings(draft, [row])
            except InputError as error:
                draft.notes += [error.as_note(Kind.SETTING, "That row is not read.")]


def setting_rows_above(table: FoundTable) -> list[SettingRow]:
    """The rows above a table's header that hold just a label and a value."""
    pairs = []
    for index, row in enumerate(table.rows[: max(0, table.header)]):
        filled = [cell for cell in row if not cells.is_blank(cell)]
        if len(filled) == 2:
            pairs.append(SettingRow(table.place(index), *filled))
    return pairs
