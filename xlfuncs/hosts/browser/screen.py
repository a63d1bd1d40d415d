"""A request from the page, and the screen that an action fills in for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from html import escape
from io import BytesIO
from pathlib import PurePath
from typing import NamedTuple

from xlfuncs import commands
from xlfuncs.errors import NOWHERE, InputError, Kind, Note
from xlfuncs.hosts.browser import views
from xlfuncs.hosts.browser.form import OptionsForm
from xlfuncs.readers.reading import read_tournament
from xlfuncs.tournament.model import Source, Tournament
from xlfuncs.tournament.sections import section_names
from xlfuncs.tournament.settings import SETTINGS
from xlfuncs.values.cells import Rows

_PRIZES: Rows = [["Prize", "Amount", "For"], ["1st", 60], ["2nd", 30], ["Under 1700", 20, "U1700"]]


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
            event = replace(example_event(), **self.form.settings(SETTINGS))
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


def example_event() -> Tournament:
    """The example before its last round, and with prizes, so that each action has work to do."""
    from xlfuncs.parser.prize_table import read_prizes
    from xlfuncs.workbook.example import example

    event = example()
    games = tuple(game for game in event.games if game.round != event.rounds)
    return replace(event, games=games, _source=Source(prizes=read_prizes(_PRIZES, NOWHERE)))
