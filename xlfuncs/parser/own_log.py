"""A player's own log: a row for each game, from their side."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from xlfuncs.club.own_rating import MY_SETTINGS, LoggedGame, OwnLog
from xlfuncs.errors import InputError, Kind, Note, Place, advice, located, option
from xlfuncs.parser import accounting
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.event_tables import SettingRow, setting_rows_above
from xlfuncs.parser.table import FoundTable, TableKind, TableRow, find_table
from xlfuncs.rating.rules import TimeControl
from xlfuncs.values import cells, clocks, dates, headings, names, ratings, results
from xlfuncs.values.cells import Rows
from xlfuncs.values.fields import Field, by_name, unknown_setting
from xlfuncs.values.words import some_of


def _opponent(cell: object) -> int | None:
    if results.is_nobody(cell):
        return None
    try:
        return ratings.whole_rating(cell)
    except InputError as error:
        if type(error) is not InputError:
            raise
        raise InputError(
            f"{cells.shown(cell)} is not a rating. A name goes under Name, and your own rating "
            "under Rating"
        ) from None


#: The columns of our own workbook, in its order.
LOG_FIELDS = by_name(
    Field("Date", dates.day, headings.DATE, required=True),
    Field("Opponent", _opponent, headings.OPPONENT),
    Field("Result", results.own_outcome, (*headings.RESULT, "Score", "Points")),
    Field("Rating", ratings.whole_rating, headings.OWN_RATING),
    Field("Time control", clocks.speed, headings.TIME_CONTROL, TimeControl.STANDARD),
    Field("Event", cells.optional_text, headings.EVENT, default=""),
    Field("Colour", cells.text, headings.COLOUR),
    Field("Name", cells.text, headings.OPPONENT_NAME),
)
OWN_LOG = TableKind(
    LOG_FIELDS
    | by_name(
        # Beside this column, Opponent has the names.
        Field("Opponent rating", _opponent, headings.OPPONENT_RATING),
        Field("Player", cells.text, headings.WHOSE_LOG),
    ),
    essential=("date", "opponent", "result"),
    alternatives={"opponent": ("opponent_rating",)},
)
#: The columns that our workbook works out.
FIGURES = ("Change", "If win", "If draw", "If loss", "Check")
_HARMLESS = headings.keys(FIGURES, headings.ROUND, headings.TITLE, headings.FED)
_MOST_NAMED = 8


def log_table_in(rows: Rows, where: Place) -> FoundTable:
    table = find_table(rows, OWN_LOG, where)
    if table is None:
        raise InputError(OWN_LOG.why_not_found(rows)).at(where)
    return table


def read_log(table: FoundTable, name: str | None = None) -> OwnLog:
    """The games in a table. Where it has those of several players, `name` says whose."""
    log, draft = OwnLog(), Draft()
    rows: list[TableRow] = []
    remarks: list[TableRow] = []
    for row in table.body():
        if accounting.is_summary(row.filled[0]) or not row.record:
            continue
        is_remark = len(row.filled) == 1 and _is_words(row.filled[0])
        (remarks if is_remark else rows).append(row)
    day_first = dates.day_comes_first(row.record.get("date") for row in rows)
    for row in _of_one_player(rows, name, table.where):
        with located(row.place):
            log.games.append(_game(row, table, day_first))
    above = [row for row in setting_rows_above(table) if _setting_labelled(row.label)]
    log.settings = my_settings(above)
    accounting.note_remarks(draft, remarks)
    log.notes = [*draft.notes, *_unread_columns(table)]
    return log


def _is_words(cell: object) -> bool:
    return isinstance(cell, str) and len(cell) > 1 and not dates.looks_like_a_date(cell)


def _game(row: TableRow, table: FoundTable, day_first: bool | None) -> LoggedGame:
    record = dict(row.record)
    if "opponent_rating" in table.columns:
        record["opponent"] = record.get("opponent_rating")
    with located("Date"):
        record["date"] = dates.day(record.get("date"), day_first)
    values: dict[str, Any] = {
        name: field.value(record.get(name)) for name, field in LOG_FIELDS.items()
    }
    return LoggedGame(
        place=row.place,
        day=values["date"],
        speed=values["time_control"],
        rating=values["rating"],
        opponent=values["opponent"],
        outcome=values["result"],
        event=values["event"],
    )


def _of_one_player(rows: list[TableRow], name: str | None, place: str) -> list[TableRow]:
    """The rows of the player who is named. A log of one player needs no name."""
    players = [cells.text(row.record.get("player")) or "" for row in rows]
    if len({names.key_in_any_order(player) for player in players if player}) < 2:
        return rows
    if "" in players:
        raise InputError("Player is missing", rows[players.index("")].place)
    chosen = player_named(name, players, place)
    return [
        row
        for row, player in zip(rows, players, strict=True)
        if names.key_in_any_order(player) == chosen
    ]


def player_named(name: str | None, players: Sequence[str], place: str) -> str:
    """The `key_in_any_order` of the one of these players whose name has all the words of `name`."""
    spellings = {names.key_in_any_order(player): player for player in players}
    wanted = names.key_in_any_order(name or "")
    fitting = [key for key in spellings if wanted and set(wanted.split()) <= set(key.split())]
    if wanted in spellings or len(fitting) == 1:
        return wanted if wanted in spellings else fitting[0]
    games = Counter(map(names.key_in_any_order, players))
    most_games_first = [
        spellings[key] for key, _ in games.most_common() if key in (fitting or games)
    ]
    cause = "it has the games of several players"
    if name:
        cause = f"{cells.shown(name)} does not name one of its players"
    cure = advice(
        f"Give a name, as in {option('name', most_games_first[0])}", in_browser="Enter a name"
    )
    refusal = InputError(
        f"{cause}: {some_of(most_games_first, _MOST_NAMED)}. {cure}", place, Kind.CHOICE
    )
    raise refusal.asking({"name": ()})


def _unread_columns(table: FoundTable) -> list[Note]:
    rows = table.rows[table.header + 1 :]
    unread = [
        table.heading(column)
        for column in sorted(accounting.unread_columns(table))
        # Beside our own table stands a column of noughts and blanks, for printing.
        if any(cells.at(row, column) and not cells.is_blank(row[column]) for row in rows)
    ]
    named = [
        cells.shown(heading) if heading else "one with no heading"
        for heading in unread
        if not accounting.is_harmless(heading) and headings.key(heading) not in _HARMLESS
    ]
    if not named:
        return []
    read = ", ".join(field.label for field in LOG_FIELDS.values())
    text = f"columns that are not read: {some_of(named, _MOST_NAMED, ', ')}. A log has {read}."
    return [Note(Kind.NOT_READ, text, table.place(table.header))]


def _setting_labelled(label: object) -> Field | None:
    labelled = (
        field for field in MY_SETTINGS.values() if cells.bare(field.label) == cells.bare(str(label))
    )
    return next(labelled, None)


def my_settings(rows: Iterable[SettingRow]) -> dict[str, object]:
    """The settings in rows of a label and a value. A row with no value says nothing."""
    settings: dict[str, object] = {}
    for row in rows:
        if cells.is_blank(row.cell) or cells.plain(str(row.cell)) == "value":
            continue
        with located(row.place):
            field = _setting_labelled(row.label)
            if field is None:
                raise unknown_setting(row.label or "", (own.label for own in MY_SETTINGS.values()))
            if field.name in settings:
                raise InputError(f"{field.label} is set twice. Remove one of them")
            settings[field.name] = field.value(row.cell)
    return settings
