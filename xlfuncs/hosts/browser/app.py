"""What the page asks of Python: a request in, and a screen out, perhaps with a file to save.

Each action wraps the same function as its command. Nothing is kept from one request to the next, so
the files are read afresh each time.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from html import escape
from io import BytesIO
from itertools import cycle
from pathlib import PurePath
from typing import Any, NamedTuple

from xlfuncs import commands
from xlfuncs.errors import NOWHERE, Door, InputError, Kind, Note, located, through
from xlfuncs.hosts.browser import views
from xlfuncs.hosts.browser.form import OptionsForm
from xlfuncs.pairing.swiss import Pairing
from xlfuncs.readers.input_file import InputFile
from xlfuncs.readers.reading import read_tournament
from xlfuncs.reports.columns import STANDINGS_AT_A_GLANCE
from xlfuncs.tournament.entries import PLAYER_FIELDS, Player
from xlfuncs.tournament.model import Source, Tournament, empty_league, league_of, source_of
from xlfuncs.tournament.sections import check_is_one_section, section_names
from xlfuncs.tournament.settings import MATCH_SETTINGS, SETTINGS
from xlfuncs.values import numbers
from xlfuncs.values.cells import Rows
from xlfuncs.values.fields import Field, changed

_PUBLISHED = {
    "-report.xlsx": ("Save the report", "A workbook with the standings, the games and a chart."),
    "-page.html": ("Save the web page", "One file for the club's site, which suits a phone too."),
    "-for-rating.trf": ("Save the rating officer's file", "FIDE's Tournament Report File."),
}
_NEXT_SEASON = "next-season.xlsx"
_OF_A_LIST = {
    "rating-list.html": "Save the page for the public",
    "rating-list.xlsx": "Save the secretary's copy",
    _NEXT_SEASON: "Save next season's workbook",
}
_OWN_WORKBOOK = "my-rating.xlsx"
_OF_A_SERIES = {"series.html": "Save the page", "series.xlsx": "Save the workbook"}
_PRIZES: Rows = [["Prize", "Amount", "For"], ["1st", 60], ["2nd", 30], ["Under 1700", 20, "U1700"]]
_EXAMPLE_TEAMS = ("Harbour", "Mill Lane", "Old Town")
_SIZES = {
    "players": Field("Room for players", numbers.whole(0, 10**9), help="Blank: 64, or as needed"),
    "games": Field("Room for games", numbers.whole(0, 10**9), help="Blank: 600, or as needed"),
}
_BOARDS = {"boards": Field("Boards", numbers.whole(1, 10**9), help="In a match. Blank: 4")}


class ChosenFile(NamedTuple):
    name: str
    content: bytes
    #: When it was saved, in words.
    saved: str = ""

    def stream(self) -> BytesIO:
        stream = BytesIO(self.content)
        stream.name = self.name
        return stream


@dataclass
class Request:
    action: str
    files: Sequence[ChosenFile] = ()
    #: Whether the example stands in for a file.
    is_example: bool = False
    #: The value of the Save button that was pressed, if one was.
    save: str = ""
    entered: Mapping[str, str] = field(default_factory=dict)
    #: The path of FIDE's list, which is too large to hold in memory.
    fide_list: str = ""
    prizes: ChosenFile | None = None


class Screen:
    """What an action shows. It is filled in step by step, so a refusal finds the controls there."""

    def __init__(self, request: Request) -> None:
        self.request = request
        prize_table = request.prizes.name if request.prizes else ""
        attached = {"fide_list": request.fide_list, "prizes": prize_table}
        self.form = OptionsForm(
            request.entered, {name: file for name, file in attached.items() if file}
        )
        self.title = request.action
        #: HTML, above the notes and under the controls.
        self.lead = self.body = ""
        self.refusal: InputError | None = None
        self.notes: list[Note] = []
        self.download: ChosenFile | None = None
        #: The one under the controls.
        self.button = views.save_button("", "Apply")

    def file(self) -> ChosenFile:
        """The one file that an event is read from."""
        files = self.request.files
        if not files:
            raise InputError("First choose a file above. If you have none yet, press New workbook")
        if len(files) == 1:
            return files[0]
        if chosen := self.which_file():
            return files[int(chosen)]
        cause = f"{self.request.action} works on one file. Choose which"
        raise InputError(cause).asking({"file": ()})

    def which_file(self) -> str:
        """Offer the files to choose from, and give the chosen one's index."""
        blank = "all, as the sections of one event" if self.request.action == "Publish" else ""
        texts = {str(index): file.name for index, file in enumerate(self.request.files)}
        self.form.show("file")
        return self.form.choice("file", "Which file", texts, blank)

    def event(self) -> Tournament:
        """The event as it is saved now, with the options that were entered."""
        if self.request.is_example:
            event = replace(_example(), **self.form.settings(SETTINGS))
        else:
            event = self.read(self.file())
        if event.event:
            self.title = f"{event.event}: {self.title.lower()}"
        return event

    def read(self, file: ChosenFile) -> Tournament:
        options = {"pick": self.form.pick(), **self.form.settings(SETTINGS)}
        event = read_tournament(file.stream(), **options, **self.form.how_to_read())
        self.notes += event.notes
        if sections := section_names(event):
            self.form.ask({"pick": sections})
        return event

    def origin(self) -> str:
        if self.request.is_example:
            return "the example"
        file = self.file()
        return f"{file.name}, saved {file.saved}" if file.saved else file.name

    def stem(self) -> str:
        return "example" if self.request.is_example else PurePath(self.file().name).stem

    def show(self, answer: commands.Answer, fields: Sequence[str] = ()) -> None:
        self.notes += answer.notes
        if answer.table is not None:
            self.body += views.table(answer.table, self.request.action, fields)

    def save(self, answer: commands.Answer, name: str) -> None:
        self.notes += answer.notes
        if answer.file:
            self.download = ChosenFile(name, answer.file.content)

    def html(self) -> str:
        parts = [f'<h2 tabindex="-1">{escape(self.title)}</h2>', self.lead]
        if self.refusal:
            self.form.ask(self.refusal.asks)
            parts.append(f'<p class="refusal" role="alert">{_sentence(self.refusal)}</p>')
        if self.download:
            parts.append(f'<p class="done">{escape(self.download.name)} is in your downloads.</p>')
        for note in dict.fromkeys(self.notes):
            self.form.ask(note.asks)
            # A print is for the wall, and the other notes may name files and years of birth.
            classes = "note" if note.kind is Kind.FIGURES else "note private"
            parts.append(f'<p class="{classes}">{_sentence(note)}</p>')
        is_retried = self.refusal and self.request.save
        button = views.save_button(self.request.save, "Try again") if is_retried else self.button
        in_view, folded = self.form.html(button)
        # Enter presses a form's first button.
        return "".join([f"<div hidden>{button}</div>", *parts, in_view, self.body, folded])


def _sentence(message: Note | InputError) -> str:
    text = str(message)
    begins_with_a_place = text != message.text
    text = text if begins_with_a_place else text[:1].upper() + text[1:]
    return escape(text if text.endswith((".", "?")) else f"{text}.")


def respond(request: Request) -> Screen:
    screen = Screen(request)
    try:
        with through(Door.BROWSER):
            _ACTIONS[request.action](screen)
    except InputError as error:
        screen.refusal = error
    except MemoryError:
        screen.refusal = InputError("The browser has too little memory for that")
    return screen


def _next_round(screen: Screen) -> None:
    event = screen.event()
    answer = commands.pair(event)
    pairings: Sequence[Pairing] = answer.table or []
    screen.notes += answer.notes
    numbers = {board.round for board in pairings}
    title = f"round {numbers.pop()}" if len(numbers) == 1 else "next round"
    screen.title = f"{event.event}: {title}" if event.event else title.capitalize()
    screen.lead = views.paired_from(event, pairings, screen.origin())
    screen.body = views.next_round(event, pairings)


def _event_with_its_origin(screen: Screen) -> Tournament:
    from xlfuncs.reports.contents import facts_of

    event = screen.event()
    origin = f'<span class="private">From {escape(screen.origin())}.</span>'
    screen.lead = f"<p>{escape(facts_of(event))}<br>{origin}</p>"
    return event


def _standings(screen: Screen) -> None:
    event = _event_with_its_origin(screen)
    screen.show(commands.standings(event), (*STANDINGS_AT_A_GLANCE, "note"))


def _prizes(screen: Screen) -> None:
    event, table = _event_with_its_origin(screen), screen.request.prizes
    screen.form.attachment("prizes")
    prizes = table.stream() if table else None
    screen.show(commands.prizes(event, prizes=prizes, encoding=screen.form.encoding()))


def _norms(screen: Screen) -> None:
    screen.form.show("rounds", "host")
    screen.show(commands.norms(_event_with_its_origin(screen)))


def _teams(screen: Screen) -> None:
    event = _event_with_its_origin(screen)
    if screen.request.is_example:
        seats = zip(event.players, cycle(_EXAMPLE_TEAMS))
        event = replace(event, players=tuple(changed(player, team=team) for player, team in seats))
    screen.form.show(*(MATCH_SETTINGS if league_of(event) else ["team_scores"]))
    screen.show(commands.teams(event))
    screen.body += views.matches(event)


def _offers() -> str:
    return "".join(
        f'<p class="offer">{views.save_button(ending, label)} {escape(about)}</p>'
        for ending, (label, about) in _PUBLISHED.items()
    )


def _publish_congress(screen: Screen) -> None:
    """Several files as the sections of one page or report."""
    files, ending = screen.request.files, screen.request.save
    events = [_with_prizes(screen, screen.read(file)) for file in files]
    screen.lead = f"<p>From {escape(', '.join(file.name for file in files))}.</p>"
    if ending and _suffix(ending) == ".trf":
        raise InputError("The rating officer's file holds one section. Choose which file")
    if ending:
        screen.save(commands.report(events, suffix=_suffix(ending)), f"congress{ending}")


def _publish(screen: Screen) -> None:
    from xlfuncs.reports.rating_month import months_to_choose

    if len(screen.request.files) > 1 and not screen.which_file():
        screen.body = _offers()
        _publish_congress(screen)
        return
    event = _with_prizes(screen, _event_with_its_origin(screen))
    screen.body = _offers()
    event = replace(event, players=tuple(_with_id(screen, player) for player in event.players))
    month = ""
    if months := {month: month for month in months_to_choose(event)}:
        month = screen.form.choice("month", "Month for the rating officer", months)
    if ending := screen.request.save:
        month = month if _suffix(ending) == ".trf" else ""
        name = "-".join(filter(None, (screen.stem(), month))) + ending
        try:
            if _suffix(ending) == ".trf":
                check_is_one_section(event, "the rating officer's file")
            screen.save(commands.report([event], suffix=_suffix(ending), month=month or None), name)
        except InputError as error:
            for player in event.players:
                if "fide_id" in error.asks and player.fide_id is None:
                    screen.form.fide_id(player, is_asked=True)
            raise


def _with_prizes(screen: Screen, event: Tournament) -> Tournament:
    """The event with the prize table that was chosen, if one was."""
    from xlfuncs.readers.workbook.typed_sheets import prizes_in_file

    screen.form.attachment("prizes")
    if screen.request.prizes is None:
        return event
    prizes = prizes_in_file(InputFile.of(screen.request.prizes.stream(), screen.form.encoding()))
    return changed(event, _source=replace(source_of(event), prizes=prizes))


def _with_id(screen: Screen, player: Player) -> Player:
    """The player with the FIDE ID that was entered, if they have none."""
    if player.fide_id:
        return player
    with located(player.name):
        return changed(player, fide_id=PLAYER_FIELDS["fide_id"].value(screen.form.fide_id(player)))


def _new_workbook(screen: Screen) -> None:
    request, form = screen.request, screen.form
    screen.button = views.save_button("workbook", "Save the workbook")
    form.show(*_SIZES, "event", "date", "rounds")
    typed = form.settings(_SIZES)
    options: dict[str, Any] = {name: _SIZES[name].value(cell) for name, cell in typed.items()}
    has_a_file = bool(request.files or request.is_example)
    empty = {"nothing": "nothing: an empty workbook"} if has_a_file else {}
    empty["league"] = "nothing: an empty league"
    form.show("start_from")
    start = form.choice(
        "start_from", "Start from", empty, "the chosen file" if has_a_file else "nothing"
    )
    if start == "league":
        event, name = empty_league(**form.settings(SETTINGS)), "league.xlsx"
        screen.lead = "<p>It is empty. For fixtures, choose a file that lists the teams.</p>"
    elif has_a_file and not start:
        form.show("cycles", "boards", "fide_list")
        cycles = {"1": "once", "2": "twice", "3": "three times", "4": "four times"}
        if count := form.choice("cycles", "All play all", cycles, "no"):
            options |= {"round_robin": True, "cycles": count}
        event, name = screen.event(), f"{screen.stem()}-new.xlsx"
        if league_of(event) and (boards := form.settings(_BOARDS)) and count:
            options |= boards
        screen.title = request.action
        screen.lead = f"<p>From {escape(screen.origin())}. That stays as it is.</p>"
    else:
        event, name = Tournament(**form.settings(SETTINGS)), "tournament.xlsx"
        screen.lead = "<p>It is empty. To fill it with players, choose their file above.</p>"
    if sections := section_names(event):
        buttons = (
            views.save_button(f"{index}", f"Save {own}") for index, own in enumerate(sections)
        )
        screen.button = "".join(buttons)
        screen.lead += "<p>A workbook holds one section, so there is one for each.</p>"
    if request.save:
        answer = commands.new(event, **options)
        files = list(answer.files_named(name).items())
        name, file = files[int(request.save) if sections and request.save.isdecimal() else 0]
        screen.save(commands.Answer(file=file), name)


def _season(screen: Screen) -> None:
    from xlfuncs.club.settings import LIST_OPTIONS, SERIES_SETTINGS

    request, form = screen.request, screen.form
    if not request.files and not request.is_example:
        raise InputError("First choose all the season's files above, or try the example")
    form.show("table", "period", "points", "best")
    is_series = form.choice("table", "Show", {"series": "the series"}, "the rating list")
    screen.title = "Series" if is_series else "Rating list"
    command = commands.series if is_series else commands.ratings
    options = form.settings(SERIES_SETTINGS if is_series else LIST_OPTIONS)
    if not request.is_example:
        options |= form.how_to_read()
    sources = [_example()] if request.is_example else [file.stream() for file in request.files]
    saves = _OF_A_SERIES if is_series else _OF_A_LIST
    name = request.save if request.save in saves else ""
    answer = command(sources, suffix=_suffix(name) or None, **options)
    buttons = "".join(views.save_button(name, label) for name, label in saves.items())
    screen.body = f'<p class="buttons">{buttons}</p>'
    screen.show(commands.Answer(answer.table))
    if answer.file and name == _NEXT_SEASON:
        workbook = commands.new(BytesIO(answer.file.content)).file
        screen.download = workbook and ChosenFile(name, workbook.content)
    else:
        screen.save(answer, name)


def _my_rating(screen: Screen) -> None:
    from xlfuncs.club.own_rating import MY_SETTINGS
    from xlfuncs.workbook.book import own_workbook

    request, form = screen.request, screen.form
    if request.save:
        screen.download = ChosenFile(_OWN_WORKBOOK, own_workbook())
    if request.is_example or not request.files:
        screen.body = (
            f'<p class="offer">{views.save_button(_OWN_WORKBOOK, f"Save {_OWN_WORKBOOK}")} Type '
            "your games into it, and it shows your rating month by month. Or choose a log of your "
            "games above, or a PGN file.</p>"
        )
        return
    form.show(*MY_SETTINGS)
    options = {**form.settings(MY_SETTINGS), "name": form.name(), "encoding": form.encoding()}
    screen.lead = f'<p class="private">From {escape(screen.origin())}.</p>'
    answer = commands.monthly(screen.file().stream(), **options)
    screen.show(answer)
    screen.body += views.rating_curves(answer.table or [])


def _calc_extension(screen: Screen) -> None:
    from xlfuncs.hosts.calc import extension
    from xlfuncs.output import sealed

    screen.title = "The Calc extension"
    screen.download = ChosenFile("xlfuncs.oxt", sealed("add-in", extension.build()).content)
    screen.body = (
        "<p>It puts every function into LibreOffice Calc 25.2 or later. There, choose Tools, "
        "Extensions, press Add, and pick this file. Then close LibreOffice, and start it again.</p>"
    )


def _suffix(name: str) -> str:
    return PurePath(name).suffix


def _example() -> Tournament:
    """The example before its last round, and with prizes, so that each action has work to do."""
    from xlfuncs.parser.prize_table import read_prizes
    from xlfuncs.workbook.example import example

    event = example()
    games = tuple(game for game in event.games if game.round != event.rounds)
    return replace(event, games=games, _source=Source(prizes=read_prizes(_PRIZES, NOWHERE)))


_ACTIONS: dict[str, Callable[[Screen], None]] = {
    "Next round": _next_round,
    "Standings": _standings,
    "Prizes": _prizes,
    "Norms": _norms,
    "Teams": _teams,
    "Publish": _publish,
    "New workbook": _new_workbook,
    "Season": _season,
    "My rating": _my_rating,
    "Get the Calc extension": _calc_extension,
}
