"""What we tell a user about their input: a note that goes with the figures, or a refusal.

Each has a kind, so that a caller can choose among them, and a place for a screen to point at.
"""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum


class Place(str):
    """Where something stood. It reads as in a message: "club.xlsx, sheet Games, row 14"."""

    __slots__ = ("file", "row", "sheet")
    #: Empty for a range, or for a workbook that a script has open.
    file: str
    sheet: str
    #: The number of a row or a line, from 1.
    row: int | None

    def __new__(cls, text: str, file: str = "", sheet: str = "", row: int | None = None) -> "Place":
        place = super().__new__(cls, text)
        place.file, place.sheet, place.row = file, sheet, row
        return place

    def __reduce__(self) -> tuple[type["Place"], tuple[object, ...]]:
        return Place, (str(self), self.file, self.sheet, self.row)

    @classmethod
    def of_file(cls, name: str) -> "Place":
        return cls(name, name)

    def on_sheet(self, title: str) -> "Place":
        return Place(f"{self}, sheet {title}" if self else f"Sheet {title}", self.file, title)

    def at_row(self, number: int) -> "Place":
        """A row of a sheet or a range, or a line of a text file."""
        unit = "line" if self.file and not self.sheet else "row"
        return Place(f"{self}, {unit} {number}", self.file, self.sheet, number)

    def within(self, detail: str) -> "Place":
        """A part of this place, such as "round 3" on a player's line."""
        return Place(f"{self}, {detail}", self.file, self.sheet, self.row)


NOWHERE = Place("")


class Kind(Enum):
    """What a note or a refusal is about."""

    ENTRY = "something that was typed"
    FILE = "a file that cannot be read or written"
    FILE_IN_THE_WAY = "a file or a sheet that would be replaced"
    CHOICE = "a file with several events"
    LIMIT = "a size that is past a limit"
    NOT_READ = "a sheet, column or row that is passed over"
    ASSUMED = "what a file leaves open, and how it is taken"
    MISMATCH = "a file that disagrees with itself or with another"
    DATES = "dates that cannot be read, or that read two ways"
    NAMES = "who is who"
    SETTING = "a setting that cannot be read"
    FIDE_LIST = "what FIDE's list has"
    PRIZE_TABLE = "a prize table that cannot be read"
    OUTPUT = "what a file that is written needs, or cannot hold"
    ADVICE = "what the organiser should check or set"
    #: Only these are fit to publish. The others may name files, columns and years of birth.
    FIGURES = "the figures themselves"


#: The options that would settle what a message is about, each with its choices if it has any.
Asks = Mapping[str, Sequence[str]]


class Note(str):
    """A warning. To a script it is the whole sentence, with its place in front."""

    kind: Kind
    #: The sentence without its place.
    text: str
    place: str
    asks: Asks

    def __new__(cls, kind: Kind, text: str, place: str = "", asks: Asks | None = None) -> "Note":
        note = super().__new__(cls, f"{place}: {text}" if place else text)
        note.kind, note.text, note.place, note.asks = kind, text, place, asks or {}
        return note

    def __reduce__(self) -> tuple[type["Note"], tuple[object, ...]]:
        return Note, (self.kind, self.text, self.place, self.asks)


def notes_of(kind: Kind, texts: Iterable[str]) -> list[Note]:
    """These sentences as notes of one kind, which have no place."""
    return [Note(kind, text) for text in texts]


def said_once(notes: Iterable[Note]) -> list[Note]:
    """The notes, with one that several files earn only at the first, and a count of the others."""
    by_text: dict[str, dict[Note, None]] = {}
    for note in notes:
        by_text.setdefault(note.text, {})[note] = None
    return [
        Note(first.kind, first.text, f"{first.place} and {len(others)} more", first.asks)
        if others and first.place
        else first
        for first, *others in by_text.values()
    ]


def only(kind: Kind, notes: Iterable[Note]) -> list[Note]:
    return [note for note in notes if note.kind is kind]


class ReadingWarning(UserWarning):
    """A reader's note, as a script gets it when it reads a file."""


def warn_a_script(notes: Iterable[Note]) -> None:
    """Issue these notes at the line that called our public function. Other doors show them."""
    if _door.get() is Door.SCRIPT:
        for note in dict.fromkeys(notes):
            warnings.warn(ReadingWarning(note), stacklevel=3)


class InputError(ValueError):
    """Input that cannot be used. The message names the place and the cause."""

    #: What a spreadsheet cell shows for this fault.
    code = "#VALUE!"

    def __init__(self, text: str, place: str = "", kind: Kind = Kind.ENTRY) -> None:
        super().__init__(text)
        self.kind = kind
        #: The message without its place.
        self.text = text
        self.place: Place | None = None
        self.asks: Asks = {}
        #: What was said of the file, which may explain the refusal.
        self.notes: Sequence[Note] = ()
        self.at(place)

    def asking(self, asks: Asks) -> "InputError":
        self.asks = asks
        return self

    def at(self, place: str) -> "InputError":
        """Put a place, or a label such as a column's, in front of the message."""
        if place:
            self.args = (f"{place}: {self}",)
            if self.place is None and isinstance(place, Place):
                self.place = place
            elif self.place is None:
                self.text = str(self)
        return self

    def as_note(self, kind: Kind, sequel: str) -> Note:
        """The fault as a note, where reading goes on without what has it."""
        return Note(kind, f"{self.text}. {sequel}", self.place or "")


class ImpossibleNumber(InputError):
    """A number that cannot be, such as 6 points from 5 games."""

    code = "#NUM!"


class ErrorInCell(InputError):
    """An input cell that shows a spreadsheet error, which passes through."""

    def __init__(self, message: str, code: str = "#VALUE!") -> None:
        super().__init__(message)
        self.code = code


class located:
    """Names `place` in any InputError that is raised in its `with` block."""

    def __init__(self, place: str) -> None:
        self._place = place

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if isinstance(error, InputError):
            raise error.at(self._place) from None


class Door(Enum):
    """The way by which a user has come. A message names an option as it is given there."""

    SCRIPT = "as a keyword"
    COMMAND = "as a flag"
    BROWSER = "by the label of its control"


_door = ContextVar("door", default=Door.SCRIPT)


@contextmanager
def through(door: Door) -> Iterator[None]:
    """Within this block, messages are for someone who has come by this door."""
    token = _door.set(door)
    try:
        yield
    finally:
        _door.reset(token)


def advice(typed: str, *, in_browser: str) -> str:
    """What to type; or for someone in the browser app, what to do there."""
    return in_browser if _door.get() is Door.BROWSER else typed


def flag(keyword: str) -> str:
    """The flag for a keyword, such as --time-control."""
    return "--" + keyword.replace("_", "-")


def option(keyword: str, value: str = "") -> str:
    """An option as its user would type it: `--pick all`, or `pick="all"`."""
    if _door.get() is Door.BROWSER:
        return keyword.replace("_", " ").capitalize()
    if _door.get() is Door.SCRIPT:
        return f'{keyword}="{value}"' if value else f"{keyword}="
    if not value:
        return flag(keyword)
    return f"{flag(keyword)} {value}" if value.isalnum() else f'{flag(keyword)} "{value}"'


def switch(keyword: str) -> str:
    """An option that takes no value, as its user would type it: `--force`, or `force=True`."""
    return flag(keyword) if _door.get() is Door.COMMAND else f"{keyword}=True"
