"""A club's tables of players and of games, which are brought into the shape of ours and read."""

from collections.abc import Callable, Sequence, Set
from dataclasses import replace
from functools import partial

from xlfuncs.errors import Kind, advice, option
from xlfuncs.parser import accounting, sections
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.event_tables import (
    GAMES,
    PLAYERS,
    add_games,
    add_players,
    check_rating_columns,
    read_stray_settings,
    setting_rows_above,
    unused_columns,
)
from xlfuncs.parser.match_cards import TEAMS, teams_in
from xlfuncs.parser.table import FoundTable, TableKind, TableRow
from xlfuncs.readers.choice import EventInFile
from xlfuncs.readers.club.games import (
    derive_results,
    drop_brackets,
    games_in,
    join_split_cells,
    names_in,
    note_forfeits_in_remarks,
    settle_rounds,
    use_listed_names,
)
from xlfuncs.readers.club.parts import PARTING, Part, parts_in, rows_of_part
from xlfuncs.tournament.league import League
from xlfuncs.tournament.model import MadeUp
from xlfuncs.values import cells, headings, names, results
from xlfuncs.values.fields import Field, by_name
from xlfuncs.values.words import counted


def players_in(draft: Draft, table: FoundTable, playing: Set[str]) -> list[TableRow]:
    """The rows but for averages, titles and footnotes. Whoever is `playing` is always a player."""
    players, remarks = [], []
    for row in table.body():
        name = row.record.get("name", row.record.get("surname"))
        stands_alone = len(row.filled) == 1
        if _only_evens_the_numbers(row, name):
            continue
        if isinstance(name, str) and names.key(cells.tidy(name)) in playing:
            players.append(row)
        elif accounting.is_summary(row.filled[0]) and not _has_two_names(row):
            continue
        elif stands_alone and _is_no_name(row, name):
            remarks.append(row)
        elif row.record.keys() - {"no"}:
            players.append(row)
    accounting.note_remarks(draft, remarks)
    _note_doubtful_ends(draft, table, players, playing)
    return players


def _only_evens_the_numbers(row: TableRow, name: object) -> bool:
    """Whether a row is a BYE. With a rating or a first name, it is somebody called that."""
    is_rated = str(row.record.get("rating", 0)).strip() not in ("0", "0.0", "-")
    return results.is_nobody(name) and not is_rated and not _has_two_names(row)


def _has_two_names(row: TableRow) -> bool:
    parts = (row.record.get(field) for field in ("first_name", "name", "surname"))
    return sum(isinstance(part, str) and any(map(str.isalpha, part)) for part in parts) > 1


def _is_no_name(row: TableRow, name: object) -> bool:
    """Whether the one cell of a row is a remark. Outside the names, any text is."""
    if name is not None:
        return accounting.is_remark(name)
    (cell,) = row.filled
    is_in_first_column = row.cell(0) is cell
    return is_in_first_column and isinstance(cell, str) and not cell.strip().isdecimal()


def _note_doubtful_ends(
    draft: Draft, table: FoundTable, players: Sequence[TableRow], playing: Set[str]
) -> None:
    """Where a title or a footnote would stand, a bare name among rated players may be either."""
    if playing or not any("rating" in row.record for row in players):
        return
    doubtful = [players[0]] if table.header < 0 else []
    last = max(index for index, row in enumerate(table.rows) if row is players[-1].cells)
    if last and all(map(cells.is_blank, table.rows[last - 1])):
        doubtful.append(players[-1])
    for row in doubtful:
        if len(row.filled) == 1:
            draft.note(
                Kind.ASSUMED,
                f"{cells.shown(row.filled[0])} is taken as a player with no rating.",
                row.place,
            )


def read_as_our_list(draft: Draft, table: FoundTable, rows: Sequence[TableRow]) -> set[int]:
    """If this is a rating list of ours, give the columns that a new season does not take."""
    keys = [headings.key(table.heading(column)) for column in range(len(table.rows[table.header]))]
    if not {"lastplayed", "provisional"} <= set(keys):
        return set()
    for row in rows:
        row.record.pop("start", None)  # It is last season's, and not a newcomer's for US Chess.
    if "prior_games" not in table.columns:
        draft.note(
            Kind.NOT_READ,
            "this copy of the list lacks Born, K and a newcomer's "
            "results so far. For those, start from the secretary's copy, which is a workbook.",
            table.place(table.header),
        )
        for row in rows:
            if "games" in keys and not cells.is_blank(row.cell(keys.index("provisional"))):
                row.record["prior_games"] = row.cell(keys.index("games"))
    return {at for at, key in enumerate(keys) if key in headings.keys(headings.OF_OUR_LIST)}


def join_names(rows: Sequence[TableRow]) -> dict[str, str]:
    """Put each first name before its surname, and give the other ways in which games may say them.

    Those are by `names.key_in_any_order`. One that fits two players is left out.
    """
    meanings: dict[str, set[str]] = {}
    for row in rows:
        first = cells.tidy(str(row.record.pop("first_name", "")))
        surname = cells.tidy(str(row.record.pop("surname", "")))
        typed = cells.tidy(str(row.record.get("name", "")))
        if not first and not surname:
            continue
        row.record["name"] = whole = _whole_name(first, typed, surname)
        for alias in (whole, typed or surname):
            meanings.setdefault(names.key_in_any_order(alias), set()).add(whole)
    return {alias: whole.pop() for alias, whole in meanings.items() if len(whole) == 1}


def _whole_name(first: str, typed: str, surname: str) -> str:
    """Beside First name the column Name is the surname, and the reverse, unless it has both."""
    words = set(names.key_in_any_order(typed).split())
    if words >= set(names.key_in_any_order(f"{first} {surname}").split()):
        return typed
    return cells.tidy(f"{first or typed} {surname or typed}")


# The tables of players and of games as clubs head them, and filling a draft from those.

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
            Field("Home score", cells.text, headings.HOME_SCORE),
            Field("Away score", cells.text, headings.AWAY_SCORE),
            Field("Event", cells.text, headings.EVENT),
            Field("Time control", cells.text, headings.TIME_CONTROL),
        ),
    },
    essential=("white", "black", "result"),
    alternatives={"result": ("winner", "white_score", "black_score")},
    side_by_side={
        ("white", "black"): headings.NAME,
        ("white_rating", "black_rating"): headings.RATING,
        ("white_score", "black_score"): headings.RESULT + headings.POINTS,
        ("white_team", "black_team"): headings.TEAM,
    },
    stand_ins={**GAMES.stand_ins, "home_score": "white_score", "away_score": "black_score"},
)


def read_club_tables(
    draft: Draft, players: FoundTable | None, games: Sequence[FoundTable], part: Part | None = None
) -> None:
    """Fill a draft from a list of players and from tables of games, or from one event in those."""
    rows: list[TableRow] = []
    for table in games:
        if not players:
            check_rating_columns(table)
        own_rows = games_in(draft, table)
        joined = join_split_cells(draft, table, own_rows)
        unread = accounting.unread_columns(table, joined | _beside(table, [players]))
        accounting.account_for_columns(draft, table, CLUB_GAMES, unread)
        own_columns = unread | unused_columns(table, players)
        if part is None:
            own_columns |= {table.columns[name] for name in PARTING if name in table.columns}
        accounting.keep_own_cells(draft, table, own_rows, own_columns)
        rows += own_rows
    sections.fill_down(rows, always=True)
    rows = rows_of_part(draft, rows, part)
    if players:
        listed = players_in(draft, players, names_in(rows))
        of_last_season = read_as_our_list(draft, players, listed)
        unread = accounting.unread_columns(players, _beside(players, games) | of_last_season)
        accounting.account_for_columns(draft, players, CLUB_PLAYERS, unread)
        accounting.keep_own_cells(draft, players, listed, unread)
        aliases = join_names(listed)
        add_players(draft, listed)
    else:
        aliases = {}
    derive_results(games, rows)
    drop_brackets(draft, rows)
    use_listed_names(rows, aliases)
    if games:
        settle_rounds(draft, rows)
        add_games(draft, rows, has_player_list=players is not None)
        if not rows and any("home_team" in table.columns for table in games):
            draft.league = League()
        note_forfeits_in_remarks(draft, rows)
    elif players and "no" not in players.columns:
        draft.made_up.add(MadeUp.NUMBERS)


def _beside(table: FoundTable, others: Sequence[FoundTable | None]) -> set[int]:
    """The columns of the other tables that stand on the same sheet."""
    neighbours = [other for other in others if other and other.where == table.where]
    return {column for other in neighbours for column in other.columns.values()}


# The event in a club's own tables, whether they stand in a text file or in a workbook.


def club_event(
    players: FoundTable | None,
    games: Sequence[FoundTable],
    prepare: Callable[[Draft], None] = lambda draft: None,
) -> EventInFile:
    """The event in these tables. `prepare` adds to the draft what the file has besides them."""

    def read(draft: Draft, part: Part | None = None) -> None:
        prepare(draft)
        for table in (*games, players) if players else games:
            read_stray_settings(draft, setting_rows_above(table))
            if accounting.holds_results(table.rows[: max(0, table.header)]):
                draft.note(
                    Kind.NOT_READ,
                    "the results above this header are not read.",
                    table.place(table.header),
                )
        read_club_tables(draft, players, games, part)

    named = parts_in(games)
    if len(named) < 2:
        return EventInFile(read)
    parts = [
        EventInFile(partial(read, part=part), part.title, counted(count, "game"))
        for part, count in named.items()
    ]

    def read_together(draft: Draft) -> None:
        read(draft)
        typed = f"give its name, as in {option('pick', parts[-1].title)}"
        draft.note(
            Kind.ASSUMED,
            f"the games of {len(parts)} events are counted together. "
            f"For one alone, {advice(typed, in_browser='choose it')}.",
            draft.file or "The workbook",
            {"pick": [part.title for part in parts]},
        )

    return EventInFile(read_together, parts=parts)


def teams_event(table: FoundTable) -> EventInFile:
    """The league in a list of teams, which has no matches yet."""

    def read(draft: Draft) -> None:
        read_stray_settings(draft, setting_rows_above(table))
        accounting.account_for_columns(draft, table, TEAMS, accounting.unread_columns(table))
        draft.league = League(teams_in(table))

    return EventInFile(read)
