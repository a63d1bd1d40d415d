"""The tables of players and of games as clubs head them, and filling a draft from those."""

from collections.abc import Sequence
from dataclasses import replace

from xlfuncs.parser import accounting
from xlfuncs.parser.clubs import game_rows, names_in_cells, player_rows, round_rows
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.event_tables import (
    GAMES,
    PLAYERS,
    add_games,
    add_players,
    check_rating_columns,
    unused_ratings,
)
from xlfuncs.parser.table import Table, TableKind, TableRow
from xlfuncs.tournament.source import MadeUp
from xlfuncs.values import cells, headings
from xlfuncs.values.fields import Field, by_name

CLUB_PLAYERS = TableKind(
    {
        **PLAYERS.fields,
        **by_name(
            Field("First name", cells.text, headings.FIRST_NAME),
            Field("Surname", cells.text, headings.SURNAME),
        ),
    },
    essential=("name",),
    alternatives={"name": ("surname",)},
)
CLUB_GAMES = TableKind(
    {
        **GAMES.fields,
        **by_name(
            replace(GAMES.fields["result"], synonyms=(*headings.RESULT, "Score")),
            Field("Winner", cells.text, headings.WINNER),
            Field("White score", cells.text, headings.WHITE_SCORE),
            Field("Black score", cells.text, headings.BLACK_SCORE),
            Field("Event", cells.text, headings.EVENT),
        ),
    },
    essential=("white", "black", "result"),
    alternatives={"result": ("winner", "white_score")},
    side_by_side={
        ("white", "black"): headings.NAME,
        ("white_rating", "black_rating"): headings.RATING,
        ("white_score", "black_score"): headings.RESULT + headings.POINTS,
    },
)


def events_named_in(games: Sequence[Table]) -> dict[str, int]:
    """The events that a column of these tables names, each with its number of games."""
    counts: dict[str, int] = {}
    for table in games:
        if "event" in table.columns:
            for event, rows in _by_event(list(table.body())).items():
                counts[event] = counts.get(event, 0) + sum("white" in row.record for row in rows)
    return {event: count for event, count in counts.items() if count}


def read_club_tables(
    draft: Draft, players: Table | None, games: Sequence[Table], event: str | None = None
) -> None:
    """Fill a draft from a list of players and from tables of games, or from one event in those."""
    rows: list[TableRow] = []
    for table in games:
        if not players:
            check_rating_columns(table)
        own_rows = game_rows.games_in(draft, table)
        joined = names_in_cells.join_split_cells(draft, table, own_rows)
        unread = accounting.unread_columns(table, joined | _beside(table, [players]))
        accounting.account_for_columns(draft, table, CLUB_GAMES, unread)
        own_columns = unread | unused_ratings(table, players)
        if event is None and "event" in table.columns:
            own_columns.add(table.columns["event"])
        accounting.keep_own_cells(draft, table, own_rows, own_columns)
        rows += own_rows
    if event is not None:
        rows = _by_event(rows).get(event, [])
        draft.settings.setdefault("event", event)
    if players:
        listed = player_rows.players_in(draft, players, names_in_cells.names_in(rows))
        of_last_season = player_rows.read_as_our_list(draft, players, listed)
        unread = accounting.unread_columns(players, _beside(players, games) | of_last_season)
        accounting.account_for_columns(draft, players, CLUB_PLAYERS, unread)
        accounting.keep_own_cells(draft, players, listed, unread)
        aliases = player_rows.join_names(listed)
        add_players(draft, listed)
    else:
        aliases = {}
    game_rows.derive_results(games, rows)
    names_in_cells.drop_brackets(draft, rows)
    names_in_cells.use_listed_names(rows, aliases)
    if games:
        round_rows.settle_rounds(draft, rows)
        add_games(draft, rows, has_player_list=players is not None)
        game_rows.note_forfeits_in_remarks(draft, rows)
    elif players and "no" not in players.columns:
        draft.made_up.add(MadeUp.NUMBERS)


def _by_event(rows: Sequence[TableRow]) -> dict[str, list[TableRow]]:
    """The rows of each event. Its name may be typed once, beside its first game."""
    events: dict[str, list[TableRow]] = {}
    spellings: dict[str, str] = {}
    event = ""
    for row in rows:
        if "event" in row.record:
            typed = cells.tidy(str(row.record["event"]))
            event = spellings.setdefault(cells.plain(typed), typed)
        events.setdefault(event, []).append(row)
    return events


def _beside(table: Table, others: Sequence[Table | None]) -> set[int]:
    """The columns of the other tables that stand on the same sheet."""
    neighbours = [other for other in others if other and other.where == table.where]
    return {column for other in neighbours for column in other.columns.values()}
