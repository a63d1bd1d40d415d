"""What each command does, as a plain function from sources and settings to a table or a file.

The command line and the browser app only wrap these. `options` are the keywords of
`read_tournament`: how to read the source, and the settings that go before its own. A source may
also be an event that is read already. Each command loads only the parts that it needs.
"""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from xlfuncs import limits
from xlfuncs.errors import InputError, Kind, Note, advice, located, only, option, switch
from xlfuncs.figures.tables import NotedRows
from xlfuncs.readers.reading import HOW_TO_READ, read_events, read_tournament
from xlfuncs.tournament.model import Tournament, source_of
from xlfuncs.values import numbers

if TYPE_CHECKING:
    from xlfuncs.output import Output
    from xlfuncs.readers.input_file import PathOrStream
    from xlfuncs.readers.reading import Readable

    EventSource = Readable | Tournament


class Answer(NamedTuple):
    """What a command gives: a table, a file, or both."""

    table: NotedRows[Any] | None = None
    file: "Output | None" = None

    @property
    def notes(self) -> list[Note]:
        of_the_table = self.table.notes if self.table is not None else []
        return [*of_the_table, *(self.file.notes if self.file else [])]


def new(
    source: "EventSource | None" = None,
    *,
    round_robin: bool = False,
    cycles: object = None,
    players: int | None = None,
    games: int | None = None,
    **options: Any,
) -> Answer:
    """The tournament workbook: with only settings, a source's event, or its players paired."""
    from xlfuncs.pairing import berger
    from xlfuncs.saving import workbook_file

    if round_robin and source is None:
        raise InputError(
            f"{switch('round_robin')} needs the players: add --from and a file that lists them"
        )
    if cycles is not None and not round_robin:
        raise InputError(f"{option('cycles')} goes with {switch('round_robin')}")
    for keyword in HOW_TO_READ:
        if source is None and keyword in options:
            raise InputError(f"{option(keyword)} needs a file to read: add --from and the file")
    event = Tournament(**options) if source is None else _event(source, options)
    if round_robin:
        with located(option("cycles")):
            count = numbers.whole(1, limits.ROUNDS)(cycles) or 1
        with located(source_of(event).file):
            event = berger.paired(event, count)
    workbook = workbook_file(event, players, games)
    return Answer(file=workbook._replace(notes=[*event.notes, *workbook.notes]))


def pair(source: "EventSource", *, suffix: str | None = None, **options: Any) -> Answer:
    """The next round of a Swiss. With a `suffix`, also the workbook with that round added."""
    from xlfuncs.pairing.swiss import swiss_pairings, with_round

    event = _event(source, options)
    try:
        pairings = swiss_pairings(event)
    except InputError as error:
        raise error if error.place else error.at(source_of(event).file) from None
    if suffix is None:
        return Answer(pairings)
    from xlfuncs.saving import workbook_file

    return Answer(pairings, workbook_file(with_round(event, pairings)))


def standings(source: "EventSource", **options: Any) -> Answer:
    from xlfuncs.figures.standings import standings

    return Answer(standings(_event(source, options)))


def norms(source: "EventSource", **options: Any) -> Answer:
    from xlfuncs.figures.norms import norms

    return Answer(norms(_event(source, options)))


def prizes(
    source: "EventSource", *, prizes: "PathOrStream | None" = None, **options: Any
) -> Answer:
    """The winners of the `prizes` in a file, or else of those on the source's own sheet."""
    from xlfuncs.figures.prizes import noted_winners
    from xlfuncs.figures.ranking import ranking
    from xlfuncs.readers.input_file import InputFile
    from xlfuncs.readers.workbook.typed_sheets import prizes_in_file

    event = _event(source, options)
    file = InputFile.of(prizes, options.get("encoding")) if prizes else None
    on_offer = prizes_in_file(file) if file else source_of(event).prizes
    if on_offer:
        return Answer(noted_winners(ranking(event), on_offer))
    if file is None and (faults := only(Kind.PRIZE_TABLE, event.notes)):
        raise InputError(faults[0].text, faults[0].place, Kind.PRIZE_TABLE)
    cure = advice("add --prizes and a file", in_browser="choose a file")
    refusal = InputError(
        f"there are no prizes. Type them on the workbook's sheet Prizes, or {cure} that has them "
        "under the headings Prize, Amount and For",
        file.name if file else source_of(event).file,
    )
    refusal.notes = event.notes
    raise refusal.asking({"prizes": ()})


def report(source: "EventSource", *, suffix: str, month: object = None, **options: Any) -> Answer:
    """The report as the kind of file whose name ends so."""
    from xlfuncs.saving import report_file

    return Answer(file=report_file(_event(source, options), suffix, month=month))


def ratings(
    sources: Sequence["EventSource"], *, suffix: str | None = None, **options: Any
) -> Answer:
    """The club's rating list. With a `suffix`, also its file. The settings are a list's."""
    from xlfuncs.club.rating_list import replayed

    events, settings = _season(sources, options)
    season = replayed(events, **settings)
    if suffix is None:
        return Answer(season.table)
    from xlfuncs.saving import list_file

    return Answer(season.table, list_file(season, suffix))


def series(
    sources: Sequence["EventSource"], *, suffix: str | None = None, **options: Any
) -> Answer:
    """The table of a series. With a `suffix`, also its file. The settings are a series'."""
    from xlfuncs.club.series import added_up

    events, settings = _season(sources, options)
    added = added_up(events, **settings)
    if suffix is None:
        return Answer(added.table)
    from xlfuncs.saving import series_file

    return Answer(added.table, series_file(added, suffix))


def monthly(source: "Readable", **options: Any) -> Answer:
    """A player's own ratings, month by month. The options are those of `monthly_rating`."""
    from xlfuncs.readers.own_log import monthly_rating

    return Answer(monthly_rating(source, **options))


def _event(source: "EventSource", options: dict[str, Any]) -> Tournament:
    return source if isinstance(source, Tournament) else read_tournament(source, **options)


def _season(
    sources: Iterable["EventSource"], options: dict[str, Any]
) -> tuple[list[Tournament], dict[str, Any]]:
    """Every event in each of the sources, and the options that are not for reading those."""
    how_to_read = {name: value for name, value in options.items() if name in HOW_TO_READ}
    settings = {name: value for name, value in options.items() if name not in HOW_TO_READ}
    events = []
    for source in sources:
        events += [source] if isinstance(source, Tournament) else read_events(source, **how_to_read)
    return events, settings
