"""What each command does, as a plain function from sources and settings to a table or a file.

The command line and the browser app only wrap these. `options` are the keywords of
`read_tournament`: how to read the source, and the settings that go before its own. A source may
also be an event that is read already. Each command loads only the parts that it needs.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING, Any, NamedTuple

from xlfuncs import limits
from xlfuncs.errors import InputError, Kind, Note, advice, located, only, option, switch
from xlfuncs.figures.tables import Table, notes_by_section
from xlfuncs.readers.reading import HOW_TO_READ, read_tournament, whole_events
from xlfuncs.tournament.model import Tournament, league_of, source_of
from xlfuncs.tournament.sections import named_sections, outside_sections
from xlfuncs.values import numbers
from xlfuncs.values.words import some_of

if TYPE_CHECKING:
    from xlfuncs.output import Output
    from xlfuncs.readers.input_file import PathOrStream
    from xlfuncs.readers.reading import Readable

    EventSource = Readable | Tournament


_MOST_BOARDS = 100


class Answer(NamedTuple):
    """What a command gives: a table, a file, or both."""

    table: Table[Any] | None = None
    file: "Output | None" = None
    #: In place of `file`, for a kind of file that holds only one section.
    file_by_section: Mapping[str, "Output"] = {}

    @property
    def notes(self) -> list[Note]:
        of_the_table = self.table.notes if self.table is not None else []
        files = {"": self.file} if self.file else self.file_by_section
        of_files = {name: file.notes for name, file in files.items()}
        return [*of_the_table, *(notes_by_section(of_files) if files else [])]

    def files_named(self, name: str) -> dict[str, "Output"]:
        """The file under this name, or each section's under one like club-Open.xlsx."""
        if self.file:
            return {name: self.file}
        endings = [re.sub(r"[^\w+]+", "-", section).strip("-") for section in self.file_by_section]
        if len({ending.casefold() for ending in endings}) < len(endings):
            endings = [f"{number}-{ending}" for number, ending in enumerate(endings, 1)]
        path = PurePath(name)
        files = zip(endings, self.file_by_section.values(), strict=True)
        return {f"{path.stem}-{ending}{path.suffix}": file for ending, file in files}


def new(
    source: "EventSource | None" = None,
    *,
    round_robin: bool = False,
    cycles: object = None,
    boards: object = None,
    players: int | None = None,
    games: int | None = None,
    **options: Any,
) -> Answer:
    """A workbook for each section: with only settings, a source's event, or its field paired.

    It is a league's if the source has teams. Its fixtures then have so many `boards`.
    """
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
    if boards is not None and not (round_robin and league_of(event)):
        raise InputError(
            f"{option('boards')} goes with {switch('round_robin')} and a list of teams"
        )
    with located(option("cycles")):
        count = numbers.whole(1, limits.ROUNDS)(cycles) or 1
    with located(option("boards")):
        size = numbers.whole(1, _MOST_BOARDS)(boards)

    def workbook_of(section: Tournament) -> "Output":
        with located(source_of(section).place):
            if round_robin and (league := league_of(section)):
                section = berger.with_fixtures(section, league, count, size)
            elif round_robin:
                section = berger.paired(section, count)
        workbook = workbook_file(section, players, games)
        return workbook._replace(notes=[*section.notes, *workbook.notes])

    return _for_each_section([event], workbook_of)


def _for_each_section(
    events: Sequence[Tournament], file_of: Callable[[Tournament], "Output"]
) -> Answer:
    sections = named_sections(events)
    if len(sections) == 1:
        return Answer(file=file_of(events[0]))
    if outside := [player.name for event in events for player in outside_sections(event)]:
        raise InputError(
            f"first give a Section to {some_of(outside, 3)}, or they would be left out"
        )
    files = {}
    for name, section in sections.items():
        with located(f"section {name}"):
            files[name] = file_of(section)
    return Answer(file_by_section=files)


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

    files = _for_each_section([event], lambda own: workbook_file(with_round(own, pairings)))
    return files._replace(table=pairings)


def standings(source: "EventSource", **options: Any) -> Answer:
    from xlfuncs.figures.standings import standings

    return Answer(standings(_event(source, options)))


def teams(source: "EventSource", **options: Any) -> Answer:
    from xlfuncs.figures.teams import team_standings

    return Answer(team_standings(_event(source, options)))


def norms(source: "EventSource", **options: Any) -> Answer:
    from xlfuncs.figures.norms import norms

    return Answer(norms(_event(source, options)))


def prizes(
    source: "EventSource", *, prizes: "PathOrStream | None" = None, **options: Any
) -> Answer:
    """The winners of the `prizes` in a file, or else of those on the source's own sheet."""
    from xlfuncs.figures.prizes import noted_winners
    from xlfuncs.readers.input_file import InputFile
    from xlfuncs.readers.workbook.typed_sheets import prizes_in_file

    event = _event(source, options)
    file = InputFile.of(prizes, options.get("encoding")) if prizes else None
    on_offer = prizes_in_file(file) if file else source_of(event).prizes
    if on_offer:
        return Answer(noted_winners(event, on_offer))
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


def report(
    sources: Sequence["EventSource"], *, suffix: str, month: object = None, **options: Any
) -> Answer:
    """The report as the kind of file whose name ends so. Several sources are sections."""
    from xlfuncs.saving import report_file

    events = [_event(source, options) for source in sources]
    if suffix == ".trf":
        return _for_each_section(events, lambda own: report_file([own], suffix, month=month))
    return Answer(file=report_file(events, suffix, month=month))


def ratings(
    sources: Sequence["EventSource"], *, suffix: str | None = None, **options: Any
) -> Answer:
    """The club's rating list. With a `suffix`, also its file. The settings are a list's."""
    from xlfuncs.club.rating_list import replayed

    events, settings = _season(sources, options)
    season = replayed(events, **settings)
    if suffix is None:
        return Answer(season.table)
    from xlfuncs.saving import report_file

    return Answer(season.table, report_file(season, suffix))


def series(
    sources: Sequence["EventSource"], *, suffix: str | None = None, **options: Any
) -> Answer:
    """The table of a series. With a `suffix`, also its file. The settings are a series'."""
    from xlfuncs.club.series import added_up

    events, settings = _season(sources, options)
    added = added_up(events, **settings)
    if suffix is None:
        return Answer(added.table)
    from xlfuncs.saving import report_file

    return Answer(added.table, report_file(added, suffix))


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
        events += (
            [source] if isinstance(source, Tournament) else whole_events(source, **how_to_read)
        )
    return events, settings
