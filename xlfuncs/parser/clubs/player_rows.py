"""The rows of a club's list that are players, with their names in one piece."""

from collections.abc import Sequence, Set

from xlfuncs.errors import Kind
from xlfuncs.parser import accounting
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.table import Table, TableRow
from xlfuncs.values import cells, headings, names


def players_in(draft: Draft, table: Table, playing: Set[str]) -> list[TableRow]:
    """The rows but for averages, titles and footnotes. Whoever is `playing` is always a player."""
    players, remarks = [], []
    for row in table.body():
        name = row.record.get("name", row.record.get("surname"))
        stands_alone = len(row.filled) == 1
        if isinstance(name, str) and names.key(cells.tidy(name)) in playing:
            players.append(row)
        elif accounting.is_summary(row.filled[0]):
            continue
        elif stands_alone and _is_no_name(row, name):
            remarks.append(row)
        elif row.record.keys() - {"no"}:
            players.append(row)
    accounting.note_remarks(draft, remarks)
    _note_doubtful_ends(draft, table, players, playing)
    return players


def _is_no_name(row: TableRow, name: object) -> bool:
    """Whether the one cell of a row is a remark. Outside the names, any text is."""
    if name is not None:
        return accounting.is_remark(name)
    (cell,) = row.filled
    is_in_first_column = row.cell(0) is cell
    return is_in_first_column and isinstance(cell, str) and not cell.strip().isdecimal()


def _note_doubtful_ends(
    draft: Draft, table: Table, players: Sequence[TableRow], playing: Set[str]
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


def read_as_our_list(draft: Draft, table: Table, rows: Sequence[TableRow]) -> set[int]:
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
            "results so far. For those, start from the workbook that ratings -o writes.",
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
