"""Start, and the sheets that a club types into: Settings, Tournament and Games."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from xlfuncs import look
from xlfuncs.club.settings import LIST_SETTINGS
from xlfuncs.figures.ranking import USUAL_TIEBREAKS
from xlfuncs.figures.standings import Standings
from xlfuncs.tournament.entries import MAX_NO
from xlfuncs.tournament.model import OwnCells, Tournament, source_of
from xlfuncs.tournament.settings import SETTINGS, System
from xlfuncs.values import cells
from xlfuncs.workbook.carried import with_own_columns
from xlfuncs.workbook.formulas.settings import CHOICES
from xlfuncs.workbook.formulas.status import APP
from xlfuncs.workbook.layout import GAMES, TOURNAMENT, InputSheet, Size
from xlfuncs.workbook.page import Page, Row, number, text

#: Under each heading, the sheets and what each is for.
_GUIDE = {
    "To run a tournament": {
        "Settings": "1. Type the event's name and date. The other settings may stay as they are.",
        "Tournament": "2. Type each player's name and rating. Points and rating changes show here.",
        "Games": "3. Type each game: the round, White, Black and the result.",
        "Pairings": "Print a round for the wall.",
        "Standings": "Print the order, with FIDE's tie-breaks.",
        "Crosstable": "Print everyone's results, round by round or as a grid.",
        "Next round": f"Have a Swiss round paired: here with the add-in, or else in {APP}.",
        "Prizes": f"Type the prizes. Their winners show here with the add-in, or else in {APP}.",
    },
    "To work out your own figures": {
        "Calculator": "Your performance, the score that you need, and your rating change.",
        "Planner": "Your event game by game, and the points that you still need.",
        "Totals": "The same answers as Calculator, for a list of players.",
        "dp table": "FIDE's two tables, from which the figures come.",
    },
}
_ABOUT_THE_APP = (
    f"{APP} is a part of xlfuncs. Double-click it, and drop your saved workbook on it. It pairs "
    "a Swiss, shares out the prizes, checks norms, and makes the web page, the rating officer's "
    "file and a larger workbook. There is nothing to install, and your file stays on your computer."
)
_ADDIN = f"""
    IF([has_addin],
        "The xlfuncs add-in is here, so you have Swiss pairings, prizes, every tie-break, "
        & "Planner's chance and norm checklist, and functions such as PERFRATING in any cell.",
    "The xlfuncs add-in is not here, and most people never need it. It shows pairings and "
    & "winners on the sheets, and adds Planner's chance and norm checklist, and functions such as "
    & "PERFRATING. For LibreOffice, {APP} gives it. For Excel, see the manual of xlfuncs. "
    & "If you have just installed it, press Ctrl+Alt+F9 in "
    & "Excel, or Ctrl+Shift+F9 in LibreOffice.")"""


def start_sheet(page: Page) -> None:
    sheet, styles = page.sheet, page.styles
    page.widths([16, 84])
    sheet.write_string("A1", "Chess tournament and rating workbook", styles.title)
    page.hint("A2:B2", "Type in the yellow cells. All the others work themselves out.")
    link = styles.of(font_color=look.LINK, underline=1, indent=1, align="left")
    row = 3
    for heading, sheets in _GUIDE.items():
        _heading(page, row, heading)
        for name, purpose in sheets.items():
            row += 1
            sheet.write_url(row, 0, f"internal:'{name}'!A1", link, name)
            sheet.write_string(row, 1, purpose, styles.label)
        row += 2
    paragraph = styles.of(text_wrap=True, indent=1, align="left")
    _heading(page, row, "Pairings, prizes and publishing")
    sheet.set_row(row + 1, 50)
    sheet.merge_range(row + 1, 0, row + 1, 1, _ABOUT_THE_APP, paragraph)
    row += 3
    _heading(page, row, "The add-in")
    sheet.set_row(row + 1, 50)
    page.formula(f"A{row + 2}:B{row + 2}", _ADDIN, paragraph)
    sheet.activate()


def _heading(page: Page, row: int, heading: str) -> None:
    page.sheet.set_row(row - 1, 8)
    page.sheet.set_row(row, 20)
    page.sheet.merge_range(row, 0, row, 1, heading, page.styles.header(look.words(0)))


# Settings: a label, a value and a hint on each row.

#: The hint of each setting that most events use.
_USUAL = {
    "event": "The event's name, for the titles.",
    "date": "The first day. It decides which of FIDE's rules hold, and who is a junior.",
    "rounds": "How many rounds are planned. You may leave it empty.",
    "system": "swiss or round-robin. If it is empty, the games show which it is.",
    "time_control": "standard, rapid or blitz.",
    "tiebreaks": f"Codes in order. If it is empty: {USUAL_TIEBREAKS[System.SWISS]}, or in a round "
    f"robin {USUAL_TIEBREAKS[System.ROUND_ROBIN]}.",
}
_OTHERS = {
    "win": "The points for a win. Ratings always count 1 for a win and ½ for a draw.",
    "draw": "The points for a draw.",
    "loss": "The points for a game lost over the board.",
    "bye": "The points for the odd player out. If it is empty, those for a win.",
    "k": "K for players who have none of their own. If it is empty, FIDE's rule picks it.",
    "unrated": "A rating that stands in for unrated opponents, in performances and tie-breaks.",
    "method": "fide uses FIDE's tables. logistic uses the curve that most online calculators use.",
    "host": "The host federation, such as ESP. Only title norms use it.",
}
#: A setting that has no hint here comes last, with the help of its flag.
_FURTHER = {
    "first_colour": "The top player's colour in round 1. If it is empty, as played, or white.",
    "seeding": "What orders the players for pairing: rating, or no for the column No.",
    "sharing": "How players on equal points share prizes: equal, hort, pool or tiebreak.",
    "city": "Where the event is played.",
    "arbiter": "The chief arbiter.",
    "end_date": "The last day.",
    "clock": "The time on the clock, such as 90+30.",
}
_NUMBERS = ("rounds", "k", "win", "draw", "loss", "bye", "unrated", "start", "floor")


def settings_sheet(page: Page, event: Tournament) -> None:
    sheet, styles = page.sheet, page.styles
    page.widths([18, look.fitting([event.event or ""], 34), 88])
    sheet.write_string("A1", "Settings", styles.title)
    page.hint("A2:B2", "Every setting may stay as it is.")
    page.status("C2")
    sheet.set_row(1, 32)
    of_a_list = source_of(event).list_settings
    described = _USUAL | _OTHERS | _FURTHER
    unlisted = {name: field.help for name, field in SETTINGS.items() if name not in described}
    sections = {
        "Most events": _USUAL,
        "Seldom changed": _OTHERS,
        "For pairing, prizes and the rating officer": _FURTHER | unlisted,
    }
    if of_a_list:
        sections["For the rating list"] = {name: LIST_SETTINGS[name].help for name in of_a_list}
    values = {**of_a_list, **{name: getattr(event, name) for name in SETTINGS}}
    row = 2
    for heading, hints in sections.items():
        sheet.set_row(row, 6)
        row += 2
        sheet.set_row(row - 1, 20)
        sheet.merge_range(f"A{row}:C{row}", heading, styles.header(look.words(0)))
        for name, hint in hints.items():
            row += 1
            sheet.write_string(f"A{row}", (LIST_SETTINGS | SETTINGS)[name].label, styles.label)
            page.typed(row, 1, values[name], _column(name))
            sheet.write_string(f"C{row}", hint, styles.hint)
            if name in CHOICES:
                page.choices(f"B{row}", _spellings(name))


def _column(name: str) -> look.Column:
    if name.endswith("date"):
        return look.Column(0, look.DATE, "left")
    return number(0, "left") if name in _NUMBERS else text(0)


def _spellings(name: str) -> list[str]:
    """The setting's words, and those with a hyphen also without it."""
    words = [word.value for word in CHOICES[name]]
    return [*words, *(word.replace("-", " ") for word in words if "-" in word)]


# Tournament and Games: the sheets that a club types into.

_PLAYER_COLUMNS = {
    **look.STANDINGS,
    "no": number(5, "center"),
    "rating": number(7.5),
    "performance": look.Column(12.5),
    "k": number(4.5),
    "title": text(6.5),
    "fed": text(6),
    "sex": text(4.5, "center"),
    "born": number(10.5),
    "fide_id": look.Column(10.5),
    "withdrawn": text(11, "center"),
    "extra_points": number(11.5),
    "check": look.words(42),
    "place": look.Column(7, align="center"),
    "k_used": look.Column(7.5),
    "prior_results": text(24),
}
#: For a column of players that is not described above.
_OTHER_COLUMN = number(11)
_WIDEST_OWN = 40


def tournament(page: Page, event: Tournament, table: Standings, size: Size) -> None:
    columns = dict.fromkeys(TOURNAMENT.headings, _OTHER_COLUMN) | _PLAYER_COLUMNS
    columns["name"] = text(_name_width(event))
    own = [source_of(event).own.of_player(player) for player in event.players]
    _table(page, TOURNAMENT, columns, _player_rows(event, table, size), own)
    page.title(event.event, "players")
    page.hint("A2:C2", "Type each player's Name and Rating. Leave Rating empty if there is none.")
    page.status(f"D2:{TOURNAMENT.letter('withdrawn')}2")
    page.sheet.set_row(1, 32)
    page.sheet.freeze_panes(TOURNAMENT.header_row, TOURNAMENT.index("points"))
    # The details are left off the page, for larger print. A faulty row and the status still show.
    last_row = TOURNAMENT.header_row + size.players
    page.sheet.print_area(f"A1:{TOURNAMENT.letter('withdrawn')}{last_row}")


def games(page: Page, event: Tournament, size: Size) -> None:
    # As text, a player's number would be completed while it is typed: 1 would become 12.
    player = look.words(_name_width(event))
    columns = {
        "round": number(7, "center"),
        "white": player,
        "black": player,
        "result": text(11, "center"),
        "date": look.Column(11.5, look.DATE, "center"),
        "rated": text(7, "center"),
        "check": look.words(56),
    }
    rows = [
        {**vars(game), "result": game.result.value, "rated": None if game.rated else "no"}
        for game in event.games
    ]
    _table(page, GAMES, columns, rows, [source_of(event).own.of_game(game) for game in event.games])
    page.title(event.event, "games")
    page.hint(
        "A2:F2",
        "Type each game once, with names or the players' numbers. A result is 1-0, draw or 0-1, "
        "and a forfeit is 1F-0F. For a bye, leave Black empty and type bye as the result. Leave "
        "Result empty until the game is played. Date and Rated may stay empty.",
    )
    page.status("G2")
    page.sheet.set_row(1, 48)
    for field in ("white", "black"):
        page.choices(GAMES.cells(field, size.games), "[names.choice]")
    page.choices(GAMES.cells("result", size.games), "[results.choice]")
    page.sheet.freeze_panes(GAMES.header_row, 0)
    page.sheet.print_area(f"A1:{GAMES.letter('rated')}{GAMES.header_row + size.games}")


def _table(
    page: Page,
    layout: InputSheet,
    columns: Mapping[str, look.Column],
    rows: Sequence[Row],
    own_cells: Sequence[OwnCells],
) -> None:
    """The sheet's table. The user's own columns are part of it, so that they sort with its rows."""
    layout, own_rows = with_own_columns(layout, own_cells)
    own_columns = {
        field: number(min(_WIDEST_OWN, _width_of(field, heading, own_rows)), "left")
        for field, heading in layout.headings.items()
        if field not in columns
    }
    whole_rows = [{**row, **own} for row, own in zip(rows, own_rows, strict=False)]
    whole_rows += map(dict, rows[len(own_rows) :])
    page.input_table(layout, {**columns, **own_columns}, whole_rows)


def _width_of(field: str, heading: str, rows: Sequence[OwnCells]) -> float:
    return look.fitting([heading, *(cells.shown(row.get(field, "")) for row in rows)], 8)


def _name_width(event: Tournament) -> float:
    return look.fitting([player.name for player in event.players], 24)


def _player_rows(event: Tournament, table: Standings, size: Size) -> list[Row]:
    """The players with their figures, and then the next free numbers."""
    figures = {row.no: row for row in table}
    rows: list[Row] = [
        {
            **asdict(figures[player.no]),
            **vars(player),
            "withdrawn": "yes" if player.withdrawn else None,
            "extra_points": player.extra_points or None,
            "k_used": figures[player.no].k,
        }
        for player in event.players
    ]
    last = max((player.no or 0 for player in event.players), default=0)
    free = range(last + 1, min(last + size.players - len(rows), MAX_NO) + 1)
    return [*rows, *({"no": no} for no in free)]
