"""A season's games in the order in which they were played, parted into rating periods."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby

from xlfuncs.club.season import RatedGame, Season
from xlfuncs.club.settings import Period
from xlfuncs.errors import InputError, Kind, only
from xlfuncs.tournament.model import is_made_up
from xlfuncs.tournament.source import MadeUp


def periods(season: Season, period: Period) -> Iterator[Sequence[RatedGame]]:
    """The games of each rating period, in order of time."""
    if period is Period.EVENT:
        return (sorted(source.games, key=_time) for source in season.by_date if source.games)
    in_order = sorted((game for source in season.by_date for game in source.games), key=_time)
    if period is Period.GAME:
        return ([game] for game in in_order)
    return (list(games) for _, games in groupby(in_order, key=_month))


def check_dates(season: Season) -> None:
    """Refuse dates that could not be read, or that read two ways where their order matters."""
    for source in season.sources:
        if is_made_up(source.event, MadeUp.GAME_DATES):
            raise InputError(
                " ".join(
                    [*only(Kind.DATES, source.event.notes), "A rating list goes by the dates"]
                ),
                kind=Kind.DATES,
            )
        if is_made_up(source.event, MadeUp.FIRST_DAY) and len(season.sources) > 1:
            raise InputError(
                "its first day reads two ways, and a rating list goes by the "
                "dates. Write it in the file as YYYY/MM/DD",
                source.place,
            )


def undated_notes(season: Season) -> list[str]:
    """A note for each event whose place among the others is only that in which it was given."""
    return [
        f"{source.place} has no date, so it is rated in the order given."
        for source in season.sources
        if source.event.games and not any(source.days) and len(season.sources) > 1
    ]


def _time(game: RatedGame) -> tuple[date, date, int, int]:
    """What puts games in order of time."""
    source = game.source
    return game.day or source.start, source.start, source.order, game.round


def _month(game: RatedGame) -> tuple[int, int]:
    if game.day is None:
        raise InputError(
            f"{game.source.place} has no date, which the Period month needs. Add dates, or make a "
            "workbook of it and fill in its Date"
        )
    return game.day.year, game.day.month
