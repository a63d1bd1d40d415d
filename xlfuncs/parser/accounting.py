"""A reader accounts for all that it was given.

Each sheet, column and row that holds data is used, or is known to be harmless, or is named in a
note. A file is refused for such a thing only where the answer would plainly be wrong without it.
This module says what is harmless, and words the notes and refusals. A clean file has none.
"""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence, Set

from xlfuncs.errors import Asks, InputError, Kind, advice, option
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.table import HEADER_WITHIN, FoundTable, TableKind, TableRow
from xlfuncs.tournament.entries import GAME_FIELDS
from xlfuncs.values import cells, dates, headings, results
from xlfuncs.values.cells import Rows
from xlfuncs.values.fields import Field
from xlfuncs.values.words import some_of

_HARMLESS = frozenset(headings.keys(headings.HARMLESS, headings.NO))
_RATINGS = frozenset(headings.keys(headings.RATING))
#: The optional columns that change the figures most, if they are not recognised.
_MOST_MISSED = ("round", "rating", "white_rating", "born", "date")
_OF_NAMES = ("white", "black")
_ITS_HEADING = "its heading"
_MOST_NAMED = 8
_SUMMARY = re.compile(
    r"(grand |sub-?)?(totals?|sum|average|avg|mean|median|count|summe|gesamt|durchschnitt|schnitt"
    r"|media|promedio|moyenne|highest|lowest)\.?( (rating|elo|games|players|points))?:?"
    r"|(total|average|avg|durchschnitt|promedio|moyenne|(number|no\.?) of)\b[^,]*"
)
_SECTION = re.compile(
    r"(juniors?|seniors?|adults?|veterans?|women|ladies|men|girls|boys|reserves?|guests?|unrated"
    r"|open|major|minor|intermediate|jugend|senioren|(u|under |over )\d+s?"
    r"|(group|section|division|pool|class|gruppe|grupo|groupe) \w+|tb[acd])"
    r"( section| group| ?\(.*\))?"
)
_IN_NO_NAME = re.compile(
    r":|^[*#(]|\b(19|20)\d\d\b|\b(club|championships?|tournament|league|season|entries|entrants"
    r"|players|members|list|ratings?|notes?|updated|as of)\b"
)
_MOST_WORDS_IN_A_NAME = 6
#: What may stand in a column of its own between two players.
_VERSUS = ("-", ":", "v", "v.", "vs", "vs.")


def is_summary(cell: object) -> bool:
    """Whether a cell labels a row of totals or averages, which is harmless."""
    return isinstance(cell, str) and bool(_SUMMARY.fullmatch(cells.plain(cell)))


def is_remark(cell: object) -> bool:
    """Whether text that stands alone in its row is a title or a footnote, and not a name."""
    if not isinstance(cell, str):
        return False
    text = cells.plain(cell)
    is_long = len(text.split()) > _MOST_WORDS_IN_A_NAME
    return is_long or bool(_SECTION.fullmatch(text) or _IN_NO_NAME.search(text))


def holds_results(rows: Rows) -> bool:
    """Whether rows have results of games in them, so that to go on without them would be wrong."""
    return any(map(_is_result_of_a_game, (cell for row in rows[:HEADER_WITHIN] for cell in row)))


def _is_result_of_a_game(cell: object) -> bool:
    if not isinstance(cell, str) or not re.search(r"[\d½]\s*[-–:]\s*[\d½]", cell):
        return False
    try:
        return results.result(cell).is_finished_game
    except InputError:
        return False


def note_remarks(draft: Draft, rows: Sequence[TableRow]) -> None:
    """Name the rows of a table that are no player and no game."""
    if not rows:
        return
    texts = [str(row.filled[0]) for row in rows]
    taken = "is taken as a remark" if len(rows) == 1 else "are taken as remarks"
    draft.note(Kind.NOT_READ, f"{_listed(texts)} {taken}, and passed over.", rows[0].place)
    draft.own.left_behind += [row.place.removeprefix(f"{draft.file}, ") for row in rows]


def note_unread_sheets(draft: Draft, place: str, titles: Sequence[str]) -> None:
    """Name the sheets that hold data and were not read."""
    if titles:
        sheets = "this sheet is" if len(titles) == 1 else "these sheets are"
        draft.note(Kind.NOT_READ, f"{sheets} not read: {_listed(titles)}.", place)


def note_unread_columns(
    draft: Draft, place: str, unread: Iterable[str], labels: Mapping[str, str]
) -> None:
    """Name the columns with these headings, which hold data, unless they are harmless.

    `labels` has, for some of them, the label of a column that their cells would fit.
    """
    named = [heading for heading in unread if not is_harmless(heading)]
    if named:
        columns = "this column is" if len(named) == 1 else "these columns are"
        heading = next((heading for heading in named if heading in labels), named[0])
        naming = _columns_option({labels.get(heading, "our heading"): heading})
        cure = advice(f"say what it holds, as in {naming}", in_browser="choose what it holds")
        text = f"{columns} not read: {_listed(named)}. To read one, {cure}."
        draft.note(Kind.NOT_READ, text, place, {"columns": named})


def for_other_ratings(heading: str) -> str:
    """The advice on reading this column of ratings in place of the one that is used."""
    typed = "give " + _columns_option({"Rating": heading})
    return f"For another, {advice(typed, in_browser='choose Rating for it')}."


def unread_columns(table: FoundTable, also_read: Collection[int] = ()) -> set[int]:
    """The columns of a table that hold data and were not read."""
    read = {*table.columns.values(), *also_read}
    return {
        column
        for row in table.rows[table.header + 1 :]
        for column, cell in enumerate(row)
        if column not in read and not cells.is_blank(cell) and cells.plain(str(cell)) not in _VERSUS
    }


def keep_own_cells(
    draft: Draft, table: FoundTable, rows: Sequence[TableRow], columns: Collection[int]
) -> None:
    """Keep these columns' cells with the rows that are read, and name the other rows with some."""
    own_headings: dict[int, str] = {}
    for column in sorted(columns):
        heading = table.heading(column)
        is_usable = heading and heading not in own_headings.values()
        own_headings[column] = heading if is_usable else f"{heading or 'Column'} {column + 1}"
    if not own_headings:
        return

    def own_cells(row: TableRow) -> dict[str, object]:
        by_heading = {heading: row.cell(column) for column, heading in own_headings.items()}
        return {heading: cell for heading, cell in by_heading.items() if cells.is_typed(cell)}

    for row in rows:
        row.own = own_cells(row)
    kept = {row.place for row in rows}
    draft.own.left_behind += [
        row.place.removeprefix(f"{draft.file}, ")
        for row in table.body()
        if row.place not in kept and own_cells(row)
    ]


def account_for_columns(draft: Draft, table: FoundTable, kind: TableKind, filled: Set[int]) -> None:
    """Name these unread columns of a table, unless they are harmless."""
    place = table.place(max(0, table.header))
    unread = [table.heading(column) for column in sorted(filled) if table.heading(column)]
    other_ratings = [heading for heading in unread if headings.key(heading) in _RATINGS]
    if other_ratings and "rating" in table.columns:
        used = table.heading(table.columns["rating"])
        draft.note(
            Kind.NOT_READ,
            f'of several columns of ratings, "{used}" is used. '
            + for_other_ratings(other_ratings[0]),
            place,
            {"columns": other_ratings},
        )
        unread = [heading for heading in unread if heading not in other_ratings]
    missed = [name for name in _MOST_MISSED if name in kind.fields and name not in table.columns]
    labels = {
        table.heading(column): kind.fields[name].label
        for column in filled
        for name in reversed(missed)
        if fits(kind.fields[name], _first_cells(table.rows, table.header, column))
    }
    note_unread_columns(draft, place, unread, labels)
    # A first column with no heading numbers the rows.
    if unheaded := [
        str(column + 1) for column in sorted(filled - {0}) if not table.heading(column)
    ]:
        draft.note(
            Kind.NOT_READ,
            f"with no heading, column {' and '.join(unheaded[:_MOST_NAMED])} is not read.",
            place,
        )


def fits(field: Field, column: Iterable[object]) -> bool:
    """Whether a column has cells, and all of them can be read as this field."""
    filled = [cell for cell in column if not cells.is_blank(cell)]
    try:
        for cell in filled:
            field.read(cell)
    except InputError:
        return False
    return bool(filled)


def _first_cells(rows: Rows, header: int, column: int) -> list[object]:
    return [cells.at(row, column) for row in rows[header + 1 : header + HEADER_WITHIN]]


def _likeliest_field(kind: TableKind, names: Iterable[str], column: Sequence[object]) -> str | None:
    """The first of these fields that a column may be. Any text could be read as a player."""
    filled = [cell for cell in column if not cells.is_blank(cell)]
    are_names = 2 * sum(map(_is_like_a_name, filled)) > len(filled)
    for name in names:
        if are_names if name in _OF_NAMES else fits(kind.fields[name], filled):
            return name
    return None


def _is_like_a_name(cell: object) -> bool:
    if not isinstance(cell, str) or dates.looks_like_a_date(cell):
        return False
    return sum(map(str.isalpha, cell)) > 1 and not fits(GAME_FIELDS["result"], [cell])


def table_not_found(kind: TableKind, rows: Rows) -> tuple[str, Asks]:
    """Why rows hold no table of this kind, and the headings whose meaning would help."""
    header = kind.likeliest_header(rows)
    columns = kind.columns(header)
    known = {column for headed_so in columns.values() for column in headed_so}
    texts = {
        column: cells.tidy(cell) for column, cell in enumerate(header) if isinstance(cell, str)
    }
    seen = [text for text in texts.values() if text]
    unknown = {column: text for column, text in texts.items() if text and column not in known}
    cause = kind.why_not_found(rows)
    if len(seen) < 2:
        return cause, {}
    meant = dict.fromkeys(kind.lacking(columns), _ITS_HEADING)
    for column in sorted(unknown, key=lambda column: is_harmless(unknown[column])):
        open_fields = [name for name, heading in meant.items() if heading == _ITS_HEADING]
        under = _first_cells(rows, rows.index(header), column)
        if name := _likeliest_field(kind, open_fields, under):
            meant[name] = unknown[column]
    naming = _columns_option({kind.fields[name].label: text for name, text in meant.items()})
    cure = advice(f"Say which is which, as in {naming}", in_browser="Choose which is which")
    asks = {"columns": list(unknown.values())}
    return f"{cause}. Its headings are {_listed(seen)}. {cure}", asks


def is_harmless(heading: str) -> bool:
    """Whether no figure depends on this column. There may be one a side, as in "White club"."""
    key = headings.key(heading.removesuffix(headings.OWN))
    return re.sub("^(white|black)|(white|black)$", "", key) in _HARMLESS


def _columns_option(own_headings: Mapping[str, str]) -> str:
    return option("columns", ",".join(f"{label}={own}" for label, own in own_headings.items()))


def _listed(texts: Sequence[str]) -> str:
    return some_of([cells.shown(text) for text in texts], _MOST_NAMED, ", ")
