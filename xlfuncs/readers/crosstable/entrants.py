"""The players of a crosstable: their numbers, rounds, totals and other columns."""

import re
from collections.abc import Collection, Mapping, Sequence
from unicodedata import normalize

from xlfuncs.errors import InputError, Kind, located
from xlfuncs.parser import accounting, player_lines
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.player_lines import LineRound, PlayerLine, PlayerLines
from xlfuncs.parser.rules import rating_meant
from xlfuncs.readers.crosstable.finding import Crosstable, PlayerRow
from xlfuncs.readers.crosstable.header import OPTIONAL_FIELDS
from xlfuncs.readers.crosstable.notation import Notation
from xlfuncs.tiebreaks.codes import TIEBREAKS
from xlfuncs.tournament import schedule
from xlfuncs.tournament.entries import PLAYER_FIELDS, Player
from xlfuncs.tournament.settings import Settings, scoring
from xlfuncs.values import cells, headings, numbers, titles

CUT_SHORT = (
    "The list is cut short: save all of it. On Chess-Results, choose to show the complete list"
)


def own_numbers(table: Crosstable) -> list[int]:
    """Each player's No: their starting number, or else by the first column or the row's order."""
    return starting_numbers(table) or _numberings(table, table.header.numbers[:1])[0]


def starting_numbers(table: Crosstable) -> list[int] | None:
    """The first column if it is headed as these, or another that numbers the players from 1."""
    *stated, by_row = _numberings(table, table.header.starting_numbers[:1])
    is_first = table.header.starting_numbers[:1] == table.header.numbers[:1]
    return stated[0] if stated and (is_first or sorted(stated[0]) == by_row) else None


def possible_numberings(table: Crosstable) -> list[list[int]]:
    """Each way in which the results may name the players: by rank, by starting number, by row."""
    return _numberings(table, table.header.numbers)


def _numberings(table: Crosstable, columns: Sequence[int]) -> list[list[int]]:
    stated = ([row.number(column) or 0 for row in table.rows] for column in columns)
    usable = [numbers for numbers in stated if all(numbers) and len(set(numbers)) == len(numbers)]
    by_row = list(range(1, len(table.rows) + 1))
    return [*usable, by_row]


# The players' rounds in a crosstable that has a column for each round.

Rounds = dict[int, LineRound]


def take_scoring(draft: Draft, notation: Notation) -> None:
    """Give the draft the scoring that the cells show, if a win is written as 2 or 3."""
    if notation.win > 1:
        draft.settings |= {"win": notation.win, "draw": 1}


def rounds_in_list(table: Crosstable, notation: Notation) -> list[Rounds]:
    """Each row's rounds, with the opponents by their No.

    The cells may name opponents in another way. The one meant is that in which the most games
    stand on both their players' lines.
    """
    as_written = [_rounds_in(row, notation) for row in table.rows]
    own = own_numbers(table)
    meant = max([own, *possible_numberings(table)], key=lambda way: _mirrored(as_written, way))
    no_of = {0: 0} | dict(zip(meant, own, strict=True))
    for row, rounds in zip(table.rows, as_written, strict=True):
        for number, played in rounds.items():
            if played.opponent not in no_of:
                cause = f"there is no player {played.opponent} among the {len(own)} in the table"
                raise InputError(f"{cause}. {CUT_SHORT}").at(row.place.within(f"round {number}"))
            rounds[number] = played._replace(opponent=no_of[played.opponent])
    return as_written


def _rounds_in(row: PlayerRow, notation: Notation) -> Rounds:
    rounds = {}
    for number, typed in enumerate(row.results, 1):
        with located(row.place.within(f"round {number}")):
            if played := notation.line_round(typed):
                rounds[number] = played
    return rounds


def _mirrored(rows: Sequence[Rounds], numbers: Sequence[int]) -> int:
    """How many games are on the opponent's line too, if the rows have these numbers."""
    games = {
        (number, no, played.opponent)
        for no, rounds in zip(numbers, rows, strict=True)
        for number, played in rounds.items()
    }
    return sum((number, opponent, no) in games for number, no, opponent in games)


# The totals that a crosstable states, held against its results.

#: Where the cells say 1 and ½, the totals may still be counted so.
_OTHER_SCORING = ({"win": 3, "draw": 1}, {"win": 2, "draw": 1})


def stated_total(table: Crosstable, row: PlayerRow) -> int | None:
    """A row's total, in hundredths. Chess-Results often gives it as the first tie-break."""
    column = table.header.fields.get("points", next(iter(table.header.numbered_tiebreaks), None))
    try:
        points = None if column is None else numbers.points(-10_000, 10_000)(row[column])
    except InputError:
        return None
    return None if points is None else numbers.hundredths(points)


def check_totals(draft: Draft, table: Crosstable, lines: PlayerLines) -> None:
    """Take the scoring that explains all the totals, or else note those that differ."""
    reached = schedule.last_round_played(placed.game for placed in draft.games)
    differing = _differing(lines, draft.settings, reached)
    if not differing:
        draft.counts_leavers = any(line.stated_total is not None for line in lines.values())
        return
    if "win" not in draft.overrides:
        for other in _OTHER_SCORING:
            if not _differing(lines, other, reached):
                draft.settings |= other
                draft.note(
                    Kind.ASSUMED,
                    f"The file's totals count {other['win']} for a win and 1 for a draw.",
                )
                return
    # A user may be naming the scoring that the file leaves out, or trying another one.
    as_asked = _differing(lines, {**draft.settings, **draft.overrides}, reached)
    differing = min(differing, as_asked, key=len)
    # A first tie-break that mostly differs is not the points at all.
    if "points" in table.header.fields or 2 * len(differing) < len(lines):
        player_lines.note_totals(draft, differing)


def _differing(
    lines: PlayerLines, settings: Mapping[str, object], reached: int
) -> list[tuple[PlayerLine, int]]:
    """The lines whose stated total is wrong by these settings, each with the right one."""
    worth = scoring(Settings(**settings))
    differing = []
    for line in lines.values():
        total = player_lines.points_on(line, worth, reached)
        with_byes_ahead = player_lines.points_on(line, worth, max(line.rounds, default=0))
        if line.stated_total not in (None, total, with_byes_ahead):
            differing.append((line, total))
    return differing


# The players of a crosstable, and the columns that are not read.

#: SwissSys puts a title before a whole name, and Vega puts (W) after a player who has withdrawn.
_MARKED_NAME = re.compile(
    r"(?:(?P<title>W?A?[GIFCN]M) (?=\S+[ ,]+[^ (]))?(?P<name>.+?)(?P<withdrawn> ?\(W\))?"
)


def lines_of(draft: Draft, table: Crosstable, rounds: Sequence[Rounds]) -> dict[int, PlayerLine]:
    """Each row as a player's line, by their No. The draft gets a note of what is not read."""
    fields = {
        name: column
        for name, column in table.header.fields.items()
        if name not in OPTIONAL_FIELDS or _all_can_be_read(table, name)
    }
    _note_other_ratings(draft, table)
    unread = _unread_columns(table, fields.values())
    may_be_ratings = [
        text
        for text, at in unread.items()
        if accounting.fits(PLAYER_FIELDS["rating"], (row[at] for row in table.rows))
    ]
    accounting.note_unread_columns(
        draft, table.place, unread, dict.fromkeys(may_be_ratings, "Rating")
    )
    worked_out = headings.keys(headings.WORKED_OUT, headings.RANK, headings.POINTS)
    own_columns = {text: at for text, at in unread.items() if headings.key(text) not in worked_out}
    lines = {}
    for no, row, own in zip(own_numbers(table), table.rows, rounds, strict=True):
        given = {name: row[column] for name, column in fields.items() if name != "points"}
        given.setdefault("title", _unheaded_title(table, row))
        given |= _marks_in_name(table, given["name"])
        if first_name := cells.text(given.pop("first_name", None)):
            given["name"] = f"{first_name} {cells.text(given['name']) or ''}"
        given["rating"] = rating_meant(draft, given["name"], given.get("rating"))
        with located(row.place):
            player = Player(no=no, **given)
        own_cells = {text: row[at] for text, at in own_columns.items() if cells.is_typed(row[at])}
        total = stated_total(table, row)
        lines[no] = PlayerLine(row.place, player, own, total, own_cells)
    return lines


def _marks_in_name(table: Crosstable, cell: object) -> dict[str, object]:
    """The name alone, and what the marks beside it say of the player."""
    if not isinstance(cell, str) or not (marked := _MARKED_NAME.fullmatch(cells.tidy(cell))):
        return {}
    name, title = marked["name"], marked["title"]
    said: dict[str, object] = {"name": name, "withdrawn": bool(marked["withdrawn"])}
    # IM and WIM are names too, in a table that has capitals or another place for titles.
    has_titles = "title" in table.header.fields or table.header.unheaded
    if title and not name.isupper() and not has_titles:
        return said | {"title": title}
    return said | {"name": f"{title} {name}" if title else name}


def _all_can_be_read(table: Crosstable, field: str) -> bool:
    try:
        for row in table.rows:
            PLAYER_FIELDS[field].value(row[table.header.fields[field]])
    except InputError:
        return False
    return True


def _unheaded_title(table: Crosstable, row: PlayerRow) -> str | None:
    """A title in a column that is not headed as one. One letter could be anything."""
    for column in table.header.unheaded:
        word = normalize("NFKC", str(row[column] or ""))
        if len(cells.bare(word)) > 1 and titles.is_known(word):
            return word
    return None


def _note_other_ratings(draft: Draft, table: Crosstable) -> None:
    header = table.header
    if len(header.ratings) > 1:
        used = header.texts[header.fields["rating"]]
        other = next(header.texts[at] for at in header.ratings if at != header.fields["rating"])
        draft.note(
            Kind.ASSUMED,
            f'there are several columns of ratings. "{used}" is used. '
            + accounting.for_other_ratings(other),
            table.place,
            {"columns": [other]},
        )


def _unread_columns(table: Crosstable, fields: Collection[int]) -> dict[str, int]:
    """The columns that hold data and are not read, by heading."""
    header = table.header
    known = {*fields, *header.numbers, *header.ratings, *header.tiebreaks, *header.unheaded}
    known.update(*header.results)
    return {
        heading: column
        for column, heading in enumerate(header.texts)
        if column not in known
        and re.split(r"[/\- ]", heading.upper())[0] not in TIEBREAKS
        and not all(cells.is_blank(row[column]) for row in table.rows)
    }
