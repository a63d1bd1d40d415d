"""The rows of a club's table that are games: their rounds, their results and their names."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from xlfuncs.errors import InputError, Kind, located
from xlfuncs.parser import accounting
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.table import FoundTable, Record, TableRow
from xlfuncs.tournament.model import MadeUp
from xlfuncs.values import cells, dates, headings, names, results
from xlfuncs.values.results import BY_OUTCOMES, Outcome, Result

_WORD = "|".join(headings.keys(headings.ROUND, ("Week", "Spieltag", "Jornada")))
#: Such as "Round 3", "R3" and "3. Runde", and what follows that.
_ROUND = re.compile(
    rf"(?:(?:{_WORD})\.? ?(?P<after>\d{{1,3}})"
    rf"|(?P<before>\d{{1,3}})(?:\.|st|nd|rd|th)? ?(?:{_WORD}))"
    r"\b[ :,(-]*(?P<rest>.*?)\)?"
)
#: With fewer games than this in a round twice, it is a slip and not a season.
_FEWEST_RESTARTED = 4


def round_heading(filled: Sequence[object]) -> Record:
    """The round, and perhaps the date, that a row such as "Round 3 - 13 Jan 2026" gives."""
    if not 0 < len(filled) <= 2 or not isinstance(filled[0], str):
        return {}
    match = _ROUND.fullmatch(cells.plain(filled[0]))
    if match is None:
        return {}
    heading: Record = {"round": int(match["after"] or match["before"])}
    day = filled[1] if len(filled) == 2 else match["rest"]
    if cells.is_date_or_time(day) or (isinstance(day, str) and dates.looks_like_a_date(day)):
        heading["date"] = day
    return heading


def round_of_sheet(table: FoundTable) -> Record:
    """The round that a table starts with: by a heading above it, or by its sheet's title."""
    title = f"Round {table.title}" if table.title.strip().isdecimal() else table.title
    candidates: list[list[object]] = [[title]]
    for row in table.rows[: table.header]:
        candidates.append([cell for cell in row if not cells.is_blank(cell)])
    given = [heading for filled in candidates if (heading := round_heading(filled))]
    return given[-1] if given else {}


def settle_rounds(draft: Draft, rows: Sequence[TableRow]) -> None:
    """Give each game its round as a number, or else mark the draft's rounds as made up."""
    for row in rows:
        if "round" in row.record:
            spelled = round_heading([row.record["round"]])
            row.record["round"] = spelled.get("round", row.record["round"])
    _fill_down(rows)
    filled = {name for row in rows for name in row.record}
    if rows and filled.isdisjoint(("round", "date")):
        draft.note(Kind.ASSUMED, "The file gives no rounds, so the games are taken in turn.")
        draft.made_up.add(MadeUp.ROUNDS)
    elif "round" in filled and "white_team" not in filled and (again := _played_again(rows)):
        draft.note(
            Kind.ASSUMED,
            "players come again in the same round, here and elsewhere. So the "
            "rounds are not used, and the games are taken in turn.",
            again.place,
        )
        draft.made_up.add(MadeUp.ROUNDS)


def _fill_down(rows: Sequence[TableRow]) -> None:
    """Where each round is typed once, or merged down, the games under it have that round too."""
    typed = [str(row.record["round"]) for row in rows if "round" in row.record]
    if not typed or "round" not in rows[0].record or len(set(typed)) < len(typed):
        return
    first = rows[0].record
    for row in rows:
        if "round" in row.record:
            first = row.record
        row.record = {name: first[name] for name in ("round", "date") if name in first} | row.record


def _played_again(rows: Sequence[TableRow]) -> TableRow | None:
    """The first game of a player who is in its round already, if the rounds cannot be meant.

    They cannot where half the players are in a round twice, or where the rounds start again with
    another event or on other days. Anything less, and any game that is there twice, is a slip,
    which the tournament then refuses.
    """
    seats: dict[tuple[str, str], list[TableRow]] = defaultdict(list)
    for row in rows:
        for side in (row.record.get("white"), row.record.get("black")):
            if side is not None and not results.is_nobody(side):
                when = f"{row.record.get('section')} {row.record.get('round')}"
                seats[when, names.key(str(side).strip())].append(row)
    crowded = [games for games in seats.values() if len(games) > 1]
    if not crowded or not all(
        _differ(games, "event", "time_control", "date", "white", "black") for games in crowded
    ):
        return None
    is_usual = 2 * len(crowded) >= len(seats)
    in_other_events = all(_differ(games, "event", "time_control") for games in crowded)
    on_other_days = all(_differ(games, "date") for games in crowded)
    if is_usual or in_other_events or (on_other_days and len(crowded) >= 2 * _FEWEST_RESTARTED):
        return crowded[0][1]
    return None


def _differ(games: Sequence[TableRow], *fields: str) -> bool:
    """Whether no two of these games agree in all these fields."""
    distinct = {tuple(str(game.record.get(name)) for name in fields) for game in games}
    return len(distinct) == len(games)


# The rows of a club's table that are games, each with a result as ours has it.

_FILLED_IN_AHEAD = {"round", "date", "event", "time_control", "section", "board"}
_WHITE_WORDS = headings.keys(headings.WHITE, ("W",))
_BLACK_WORDS = headings.keys(headings.BLACK, ("B",))
_FORFEIT_REMARK = re.compile(r"\b(forfeit|default|walk.?over|no.show|kampflos)")
#: The score that goes with one that is typed alone.
_OTHER_SIDE = {
    Outcome.WIN: Outcome.LOSS,
    Outcome.DRAW: Outcome.DRAW,
    Outcome.LOSS: Outcome.WIN,
    Outcome.FORFEIT_WIN: Outcome.FORFEIT_LOSS,
    Outcome.FORFEIT_LOSS: Outcome.FORFEIT_WIN,
}


def games_in(draft: Draft, table: FoundTable) -> list[TableRow]:
    """The rows but for totals and remarks. A round's heading gives its games what they lack."""
    games, remarks = [], []
    of_the_round = round_of_sheet(table)
    for row in table.body():
        has_two_sides = "white" in row.record and "black" in row.record
        heading = round_heading(row.filled)
        if heading and (not has_two_sides or "date" in heading):
            of_the_round = heading
        elif _is_totals(row):
            continue
        elif not has_two_sides and _is_remark(row):
            remarks.append(row)
        elif row.record.keys() - _FILLED_IN_AHEAD:
            row.record = {**of_the_round, **row.record}
            games.append(row)
    accounting.note_remarks(draft, remarks)
    return games


def _is_totals(row: TableRow) -> bool:
    has_an_opponent = isinstance(black := row.record.get("black"), str) and not black.isdecimal()
    return not has_an_opponent and accounting.is_summary(row.filled[0])


def _is_remark(row: TableRow) -> bool:
    """Whether a row has one text alone. Under White or Black, that may be half a game."""
    if len(row.filled) > 1 or not isinstance(text := row.filled[0], str):
        return False
    if row.record.keys() - _FILLED_IN_AHEAD:
        return accounting.is_remark(text)
    return row.record.keys().isdisjoint(("event", "section")) and any(
        letter.isalpha() for letter in text
    )


def derive_results(tables: Sequence[FoundTable], rows: Sequence[TableRow]) -> None:
    """Give each game its result, where the table has a Winner or two scores in place of one."""
    if any("result" in table.columns for table in tables):
        return
    has_both_scores = any({"white_score", "black_score"} <= set(table.columns) for table in tables)
    for row in rows:
        with located(row.place):
            if "winner" in row.record:
                row.record["result"] = _by_winner(row.record)
            elif row.record.keys() & {"white_score", "black_score"}:
                row.record["result"] = _by_scores(row.record, has_both_scores)


def note_forfeits_in_remarks(draft: Draft, rows: Sequence[TableRow]) -> None:
    """A column of remarks is harmless, unless it says that a game was not played."""
    for row in rows:
        for cell in row.own.values():
            is_remark = isinstance(cell, str) and cell not in row.record.values()
            if is_remark and _FORFEIT_REMARK.search(cells.plain(str(cell))) and _is_played(row):
                draft.note(
                    Kind.MISMATCH,
                    f"{cells.shown(cell)} stands beside a game that counts as played. "
                    "For a forfeit, write 1F-0F or 0F-1F as the result.",
                    row.place,
                )
                return


def _is_played(row: TableRow) -> bool:
    return results.result(row.record.get("result")).outcomes[0] in results.SCORES


def _by_winner(record: Record) -> Result:
    winner = cells.text(record["winner"]) or ""
    for side, result in (("white", Result.WHITE_WINS), ("black", Result.BLACK_WINS)):
        if names.key(winner) == names.key(cells.text(record.get(side)) or ""):
            return Result.BYE if "black" not in record else result
    if headings.key(winner) in _WHITE_WORDS + _BLACK_WORDS:
        return Result.WHITE_WINS if headings.key(winner) in _WHITE_WORDS else Result.BLACK_WINS
    try:
        return results.result(record["winner"])
    except InputError:
        raise InputError(
            f"Winner: {cells.shown(winner)} is neither of the two players. For a draw, write draw"
        ) from None


def _by_scores(record: Record, has_both_scores: bool) -> Result:
    with located("White score"):
        white = results.own_outcome(record.get("white_score"))
    with located("Black score"):
        black = results.own_outcome(record.get("black_score"))
    if white and black is None and (white,) in BY_OUTCOMES:
        return BY_OUTCOMES[(white,)]
    # Against nobody, only the player's own score is typed.
    if white and not black and (not has_both_scores or results.is_nobody(record.get("black"))):
        black = _OTHER_SIDE.get(white)
    if black and not white and (not has_both_scores or results.is_nobody(record.get("white"))):
        white = _OTHER_SIDE.get(black)
    result = BY_OUTCOMES.get((white, black)) if white and black else None
    # Two noughts may be a game to come, a double forfeit, or the points before round 1.
    if result is None or result is Result.BOTH_LOSE:
        raise InputError(
            "the two scores are not the result of a game. Write 1 and 0, ½ and ½, or + and - for "
            "a forfeit. Leave both empty for a game to come"
        )
    return result


# The names in a club's games: split over two cells, or with points or a rating after them.

_SIDES = ("white", "black")
_WITH_BRACKETS = re.compile(
    r"(?P<name>.+?) ?[(\[](?:(?P<rating>\d{3,4})|\d\d?(?:[.,][05]|½)?|½)[)\]]"
)


def _named_sides(rows: Sequence[TableRow]) -> Iterator[tuple[TableRow, str, str]]:
    """Each row, with each side that has a name, and that name."""
    for row in rows:
        for side in _SIDES:
            if isinstance(cell := row.record.get(side), str):
                yield row, side, cells.tidy(cell)


def names_in(rows: Sequence[TableRow]) -> set[str]:
    """The keys of the names that play."""
    return {names.key(name) for _, _, name in _named_sides(rows)}


def join_split_cells(draft: Draft, table: FoundTable, rows: Sequence[TableRow]) -> set[int]:
    """Join the cells under a merged heading, and give the columns that were joined on.

    A name may be a first name and a surname, and a result may be "1", "-" and "0".
    """
    joined = set()
    if all(_has_surnames(table, rows, side) for side in _SIDES):
        joined = {_join(table, rows, side, 1) for side in _SIDES}
        draft.note(
            Kind.ASSUMED,
            "White and Black are taken as merged over two columns, a first name and a surname.",
            table.place(table.header),
        )
    column = table.columns.get("result")
    if column is not None and not table.heading(column + 1) and not table.heading(column + 2):
        middles = [row.cell(column + 1) for row in rows if not cells.is_blank(row.cell(column + 1))]
        if middles and all(cells.plain(str(cell)) in ("-", ":") for cell in middles):
            joined |= {_join(table, rows, "result", 1), _join(table, rows, "result", 2)}
    return joined


def _has_surnames(table: FoundTable, rows: Sequence[TableRow], side: str) -> bool:
    """Whether this side mostly has one word, with more words in an unheaded column beside it."""
    column = table.columns[side] + 1
    if table.heading(column):
        return False
    split = [
        row
        for row in rows
        if len(str(row.record.get(side, "")).split()) == 1
        and isinstance(surname := row.cell(column), str)
        and any(letter.isalpha() for letter in surname)
    ]
    return 2 * len(split) > len(rows)


def _join(table: FoundTable, rows: Sequence[TableRow], field: str, further: int) -> int:
    column = table.columns[field] + further
    for row in rows:
        if field in row.record and not cells.is_blank(row.cell(column)):
            row.record[field] = f"{cells.text(row.record[field])} {cells.text(row.cell(column))}"
    return column


def drop_brackets(draft: Draft, rows: Sequence[TableRow]) -> None:
    """Take "(1.5)" or "(1850)" off the names, where most have such a thing.

    Where only a few have it, or the player list has it too, it tells two namesakes apart.
    """
    if not any(name.endswith((")", "]")) for _, _, name in _named_sides(rows)):
        return
    listed = {names.key(placed.player.name) for placed in draft.players}
    sides = list(_named_sides(rows))
    marked = [
        (row, side, match)
        for row, side, name in sides
        if (match := _WITH_BRACKETS.fullmatch(name)) and names.key(name) not in listed
    ]
    if not marked or 4 * len(marked) < 3 * sum(not results.is_nobody(name) for *_, name in sides):
        return
    for row, side, match in marked:
        row.record[side] = match["name"]
        if match["rating"]:
            row.record.setdefault(f"{side}_rating", match["rating"])


def use_listed_names(rows: Sequence[TableRow], aliases: Mapping[str, str]) -> None:
    """Name each player as the list does, where the games say it another way."""
    if aliases:
        for row, side, name in _named_sides(rows):
            row.record[side] = aliases.get(names.key_in_any_order(name), name)
