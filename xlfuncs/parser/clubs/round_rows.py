"""The rounds of a club's games: in a column, as headings, as sheets, or not given at all."""

import re
from collections import defaultdict
from collections.abc import Sequence

from xlfuncs.errors import Kind
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.table import Record, Table, TableRow
from xlfuncs.tournament.source import MadeUp
from xlfuncs.values import cells, dates, headings, names, results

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


def round_of_sheet(table: Table) -> Record:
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
    elif "round" in filled and (again := _played_again(rows)):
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
                seats[str(row.record.get("round")), names.key(str(side).strip())].append(row)
    crowded = [games for games in seats.values() if len(games) > 1]
    if not crowded or not all(
        _differ(games, "event", "date", "white", "black") for games in crowded
    ):
        return None
    is_usual = 2 * len(crowded) >= len(seats)
    in_other_events = all(_differ(games, "event") for games in crowded)
    on_other_days = all(_differ(games, "date") for games in crowded)
    if is_usual or in_other_events or (on_other_days and len(crowded) >= 2 * _FEWEST_RESTARTED):
        return crowded[0][1]
    return None


def _differ(games: Sequence[TableRow], *fields: str) -> bool:
    """Whether no two of these games agree in all these fields."""
    distinct = {tuple(str(game.record.get(name)) for name in fields) for game in games}
    return len(distinct) == len(games)
