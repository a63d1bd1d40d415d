"""A reader accounts for all that it was given.

Each sheet, column and row that holds data is used, or is known to be harmless, or is named in a
note. A file is refused for such a thing only where the answer would plainly be wrong without it.
This module says what is harmless, and words the notes and refusals. A clean file has none.
"""

import re
from collections.abc import Collection, Iterable, Sequence, Set
from contextlib import suppress

from xlfuncs.errors import Asks, InputError, Kind, advice, option
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.table import HEADER_WITHIN, Table, TableKind, TableRow
from xlfuncs.values import cells, headings, results
from xlfuncs.values.cells import Rows
from xlfuncs.values.words import some_of

_HARMLESS = frozenset(headings.keys(headings.HARMLESS, headings.NO))
_RATINGS = frozenset(headings.keys(headings.RATING))
#: The optional columns that change the figures most, if they are not recognised.
_MOST_MISSED = ("round", "rating", "white_rating", "born", "date")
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
    draft: Draft, place: str, unread: Iterable[str], wanted: str = "Rating"
) -> None:
    """Name the columns with these headings, which hold data, unless they are harmless.

    `wanted` is the label of the column that one of them is likeliest to be.
    """
    named = [heading for heading in unread if not is_harmless(heading)]
    if named:
        columns = "this column is" if len(named) == 1 else "these columns are"
        cure = advice(
            f"say what it holds, as in {_columns_option([wanted], named)}",
            in_browser="choose what it holds",
        )
        text = f"{columns} not read: {_listed(named)}. To read one, {cure}."
        draft.note(Kind.NOT_READ, text, place, {"columns": named})


def for_other_ratings(heading: str) -> str:
    """The advice on reading this column of ratings in place of the one that is used."""
    typed = f"give {_columns_option(['Rating'], [heading])}"
    return f"For another, {advice(typed, in_browser='choose Rating for it')}."


def unread_columns(table: Table, also_read: Collection[int] = ()) -> set[int]:
    """The columns of a table that hold data and were not read."""
    read = {*table.columns.values(), *also_read}
    return {
        column
        for row in table.rows[table.header + 1 :]
        for column, cell in enumerate(row)
        if column not in read and not cells.is_blank(cell) and cells.plain(str(cell)) not in _VERSUS
    }


def keep_own_cells(
    draft: Draft, table: Table, rows: Sequence[TableRow], columns: Collection[int]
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


def account_for_columns(draft: Draft, table: Table, kind: TableKind, filled: Set[int]) -> None:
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
    if unknown := [heading for heading in unread if not is_harmless(heading)]:
        first = next(column for column in sorted(filled) if table.heading(column) == unknown[0])
        note_unread_columns(draft, place, unknown, _likeliest_label(table, kind, first))
    # A first column with no heading numbers the rows.
    if unheaded := [
        str(column + 1) for column in sorted(filled - {0}) if not table.heading(column)
    ]:
        draft.note(
            Kind.NOT_READ,
            f"with no heading, column {' and '.join(unheaded[:_MOST_NAMED])} is not read.",
            place,
        )


def _likeliest_label(table: Table, kind: TableKind, column: int) -> str:
    """The label of a column that the table lacks, and that this one's first cells would fit."""
    rows = table.rows[table.header + 1 : table.header + HEADER_WITHIN]
    for name in _MOST_MISSED:
        if name in kind.fields and name not in table.columns:
            with suppress(InputError):
                for row in rows:
                    kind.fields[name].read(cells.at(row, column))
                return kind.fields[name].label
    return "our heading"


def table_not_found(kind: TableKind, rows: Rows) -> tuple[str, Asks]:
    """Why rows hold no table of this kind, and the headings whose meaning would help."""
    header = kind.likeliest_header(rows)
    columns = kind.columns(header)
    known = {column for headed_so in columns.values() for column in headed_so}
    texts = {
        column: cells.tidy(cell) for column, cell in enumerate(header) if isinstance(cell, str)
    }
    seen = [text for text in texts.values() if text]
    unknown = [text for column, text in texts.items() if text and column not in known]
    cause = kind.why_not_found(rows)
    if len(seen) < 2:
        return cause, {}
    naming = _columns_option(
        kind.labels(kind.lacking(columns)), unknown[-len(kind.lacking(columns)) :]
    )
    cure = advice(f"Say which is which, as in {naming}", in_browser="Choose which is which")
    return f"{cause}. Its headings are {_listed(seen)}. {cure}", {"columns": unknown}


def is_harmless(heading: str) -> bool:
    """Whether no figure depends on this column. There may be one a side, as in "White club"."""
    key = headings.key(heading.removesuffix(headings.OWN))
    return re.sub("^(white|black)|(white|black)$", "", key) in _HARMLESS


def _columns_option(labels: Sequence[str], own_headings: Sequence[str]) -> str:
    own_headings = [*own_headings, *["its heading"] * len(labels)]
    pairs = (f"{label}={heading}" for label, heading in zip(labels, own_headings, strict=False))
    return option("columns", ",".join(pairs))


def _listed(texts: Sequence[str]) -> str:
    return some_of([cells.shown(text) for text in texts], _MOST_NAMED, ", ")
