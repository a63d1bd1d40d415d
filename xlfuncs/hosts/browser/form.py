"""The app's options: what was entered as the commands' keywords, and the controls as HTML.

An option that is in use is always in view. So is one that a message asks for. The rest are folded
away.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any

from xlfuncs.errors import Asks
from xlfuncs.readers.input_file import column_labels
from xlfuncs.tournament.entries import Player
from xlfuncs.values.fields import Field

#: A file's column has a control named so, with its heading after it.
_COLUMN = "column:"
#: A hidden field remembers the file's events, once one is picked and no message lists them.
_EVENTS = "events"
_DATES = ("date", "end_date")
_ENCODINGS = {
    "utf-8": "Unicode",
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
}
_ATTACHMENTS = {
    "fide_list": ("FIDE's list", "From ratings.fide.com. It fills in what the players lack"),
    "prizes": ("Prize table", "A file with the headings Prize, Amount and For"),
}


@dataclass
class OptionsForm:
    """The options of one screen."""

    #: All that was entered since the files were chosen, on any screen, by the controls' names.
    entered: Mapping[str, str]
    #: The name of the file that was chosen for an option.
    attached: Mapping[str, str]
    #: The HTML of each control of this screen, by its name.
    _controls: dict[str, str] = field(default_factory=dict)
    _in_view: set[str] = field(default_factory=set)

    def value(self, name: str) -> str:
        return self.entered.get(name, "").strip()

    def settings(self, fields: Mapping[str, Field]) -> dict[str, Any]:
        """Offer these settings, and give those that are filled in."""
        for name, setting in fields.items():
            if setting.choices:
                words = {word.value: word.value for word in setting.choices}
                self.choice(name, setting.label, words, about=setting.help)
            else:
                self._text(name, setting.label, setting.help)
        return {name: self.value(name) for name in fields if self.value(name)}

    def how_to_read(self) -> dict[str, Any]:
        """Offer the options for reading a file, and give those that are filled in."""
        encoding = self.encoding()
        self.attachment("fide_list")
        labels = {
            name.removeprefix(_COLUMN): label
            for name, label in self.entered.items()
            if name.startswith(_COLUMN) and label
        }
        self._offer_columns(labels)
        options = {
            "columns": {label: heading for heading, label in labels.items()},
            "encoding": encoding,
            "fide_list": self.attached.get("fide_list"),
        }
        return {name: value for name, value in options.items() if value}

    def encoding(self) -> str | None:
        return self.choice("encoding", "Letters, if names look garbled", _ENCODINGS) or None

    def name(self) -> str:
        """Whose games count, in a file that has those of several players."""
        self._text("name", "Name", "Whose games count, in a PGN file")
        return self.value("name")

    def pick(self) -> str | None:
        """The one of a file's events that was chosen, if any."""
        if self.value(_EVENTS):
            self._offer_events(self.entered[_EVENTS].split("\t"))
        return self.value("pick") or None

    def fide_id(self, player: Player, *, is_asked: bool = False) -> str:
        """The FIDE ID that was entered for a player. It is offered if asked for or in use."""
        # With the name too, so that it cannot pass to another player as the list changes.
        name = f"fide_id:{player.no} {player.name}"
        if is_asked or self.value(name):
            self._text(name, f"FIDE ID of {player.name}")
            self.show(name)
        return self.value(name)

    def show(self, *names: str) -> None:
        """Keep these controls in view, if the screen has them."""
        self._in_view.update(names)

    def ask(self, asks: Asks) -> None:
        """Bring into view the controls that a message asks for."""
        self.show(*asks)
        self._offer_columns(asks.get("columns", ()))
        if "pick" in asks:
            self._offer_events(asks["pick"])

    def choice(
        self, name: str, label: str, texts: Mapping[str, str], blank: str = "", about: str = ""
    ) -> str:
        """Offer a list with these texts by their values, and give the value that was chosen."""
        chosen = self.value(name) if self.value(name) in texts else ""
        items = "".join(
            f'<option value="{escape(value)}"{" selected" if value == chosen else ""}>'
            f"{escape(text)}</option>"
            for value, text in {"": blank, **texts}.items()
        )
        self._add(name, label, f'<select name="{escape(name)}">{items}</select>', about)
        return chosen

    def attachment(self, name: str) -> None:
        label, about = _ATTACHMENTS[name]
        if name in self.attached:
            remove = f'<button type="button" data-detach="{name}">Remove</button>'
            self._controls[name] = (
                f"<div><b>{label}</b>{escape(self.attached[name])} {remove}</div>"
            )
        else:
            self._add(name, label, f'<input type="file" name="{name}">', about)

    def html(self, button: str) -> tuple[str, str]:
        """The controls that are in view, and those that are folded away. Both get this button."""
        shown: list[str] = []
        folded: list[str] = []
        for name, control in self._controls.items():
            is_in_view = name in self._in_view or name in self.attached or self.value(name)
            (shown if is_in_view else folded).append(control)
        hint = "What you enter here goes before what the file says. It is not saved in the file."
        in_view = f'<div class="controls">{"".join(shown)}{button}</div>'
        more = (
            f"<details><summary>More settings</summary><p>{hint}</p>"
            f'<div class="controls">{"".join(folded)}{button}</div></details>'
        )
        return in_view if shown else "", more if folded else ""

    def _offer_columns(self, headings: Iterable[str]) -> None:
        for heading in headings:
            labels = {label: label for label in column_labels()}
            self.choice(
                _COLUMN + heading, f'The column "{heading}" holds', labels, "nothing to read"
            )
            self.show(_COLUMN + heading)

    def _offer_events(self, titles: Sequence[str]) -> None:
        numbered = {
            str(number): title or f"Event {number}" for number, title in enumerate(titles, 1)
        }
        self.choice("pick", "Which event", {**numbered, "all": "all of them as one"})
        remembered = escape("\t".join(numbered.values()))
        self._controls["pick"] += f'<input type="hidden" name="{_EVENTS}" value="{remembered}">'
        self.show("pick")

    def _text(self, name: str, label: str, about: str = "") -> None:
        kind = "date" if name in _DATES else "text"
        value = escape(self.value(name))
        control = f'<input type="{kind}" name="{escape(name)}" value="{value}">'
        self._add(name, label, control, about)

    def _add(self, name: str, label: str, control: str, about: str = "") -> None:
        hint = f"<small>{escape(about)}</small>" if about else ""
        self._controls[name] = f"<div><label><b>{escape(label)}</b>{control}</label>{hint}</div>"
