"""The one look that the workbook, the report, the page and printed text share."""

from dataclasses import dataclass

FONT = "Calibri"
PAPER = "FFFFFF"
INK = "1F3A5F"
HEADER_OF_FIGURES = "4A6785"
MUTED = "5F6B7A"
RULE = "D5DBE3"
INPUT = "FFFBEA"
FIGURE = "F1F5F9"
GOOD, GOOD_FILL = "1B6B3A", "E6F4EA"
BAD, BAD_FILL = "B42318", "FDE7E4"
CARE, CARE_FILL = "7A4B00", "FDF0C8"
LINK = "0B57D0"
#: Excel's code for that paper.
A4 = 9

WHOLE = "0"
POINTS = "0.0#"
DECIMALS = "0.00"
SIGNED = "+0.00;-0.00;0.00"
SIGNED_WHOLE = "+0;-0;0"
GENERAL = "General"
DATE = "yyyy-mm-dd"
TEXT = "@"


@dataclass(frozen=True)
class Column:
    """How a column looks. Its width is in letters, and its number format is Excel's."""

    width: float
    number_format: str = WHOLE
    align: str = "right"
    currency: str = ""

    @property
    def has_words(self) -> bool:
        return self.number_format == GENERAL

    @property
    def is_signed(self) -> bool:
        return self.number_format in (SIGNED, SIGNED_WHOLE)


def words(width: float, align: str = "left") -> Column:
    """A column of text."""
    return Column(width, GENERAL, align)


def money(currency: str = "") -> Column:
    """A column of amounts, each with this in front."""
    return Column(
        12 + len(currency), f'"{currency}"{DECIMALS}' if currency else DECIMALS, currency=currency
    )


DAY = Column(12, DATE)
#: The columns of the standings, and those that other tables share, by field.
STANDINGS = {
    "rank": Column(6, align="center"),
    "no": Column(5),
    "name": words(26),
    "title": words(6),
    "fed": words(6),
    "rating": Column(7.5),
    "points": Column(7.5, POINTS),
    "games": Column(7.5),
    "rated_points": Column(12, POINTS),
    "rated_games": Column(12.5),
    "avg_opp": Column(9),
    "performance": Column(13),
    "k": Column(5),
    "expected": Column(9.5, DECIMALS),
    "change": Column(9, SIGNED),
    "new_rating": Column(11),
    "note": words(36),
    "round": Column(7, align="center"),
    **dict.fromkeys(("white", "black", "opponent"), words(26)),
}
#: The columns of the rating list, by field.
RATING_LIST = {
    "rank": STANDINGS["rank"],
    "name": STANDINGS["name"],
    "rating": STANDINGS["rating"],
    "start": STANDINGS["rating"],
    "change": Column(9, SIGNED_WHOLE),
    "games": Column(8),
    "wins": Column(8),
    "draws": Column(8),
    "losses": Column(8),
    "peak": Column(8),
    "last_played": Column(12.5, DATE),
    "provisional": words(12, "center"),
}
#: The columns of a player's own rating, month by month, by field.
MONTHS = {
    "month": words(10),
    "time_control": words(13.5),
    "start": STANDINGS["rating"],
    "games": Column(8),
    "score": Column(8, POINTS),
    "k": STANDINGS["k"],
    "change": Column(9, SIGNED_WHOLE),
    "rating": Column(8.5),
}
#: The columns of the tables of teams, by field.
TEAMS = {
    "team": words(26),
    **dict.fromkeys(("played", "won", "drawn", "lost", "board"), Column(8)),
    **dict.fromkeys(("match_points", "game_points"), Column(13.5, POINTS)),
    "players": words(60),
    "percent": Column(9),
}
#: For a tie-break whose values are not known yet.
TIEBREAK = Column(8.5, GENERAL)
#: Whole by FIDE's method, but not by the logistic one.
SOMETIMES_WHOLE = ("avg_opp", "performance")


def fitting(texts: list[str], least: float) -> float:
    """A column width that shows all of these."""
    return max([least, *(1.05 * len(text) + 2 for text in texts)])
