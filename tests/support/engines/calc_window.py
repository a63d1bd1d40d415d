"""A real Calc window on a screen of its own, typed into with real keys.

Only keys meet a cell's validation, AutoCorrect and AutoInput: values that are set do not.
"""

import os
import shutil
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from support.engines.calc import Calc

#: No tips, no notices, and no question about the format on saving.
_QUIET = {
    "/org.openoffice.Office.Common/Misc": {"ShowTipOfTheDay": "false", "FirstRun": "false"},
    "/org.openoffice.Office.Common/Save/Document": {"WarnAlienFormat": "false"},
    "/org.openoffice.Setup/Product": {"ooSetupLastVersion": "99.9"},
}


def can_run():
    return all(map(shutil.which, ("Xvfb", "xdotool")))


def configure(profile, settings):
    """Give a new profile these options, by their paths."""
    items = "".join(
        f'<item oor:path="{path}"><prop oor:name="{name}"><value>{value}</value></prop></item>'
        for path, options in settings.items()
        for name, value in options.items()
    )
    file = Path(profile) / "user" / "registrymodifications.xcu"
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(
            f'<oor:items xmlns:oor="http://openoffice.org/2001/registry">{items}</oor:items>'
        )


class Window:
    """`calc` opens files and reads cells. Everything that changes them goes through the keys."""

    def __init__(self, program, python, profile):
        configure(profile, _QUIET)
        self._screen = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"],
            stdout=subprocess.PIPE,
            text=True,
        )
        self.display = f":{self._screen.stdout.readline().strip()}"
        self.calc = Calc(program, python, profile, self.display)

    def _xdotool(self, *words):
        variables = {**os.environ, "DISPLAY": self.display, "LC_ALL": "C.UTF-8"}
        subprocess.run(["xdotool", *words], env=variables, check=True, timeout=60)

    def open(self, path):
        self.calc.show(str(path))
        self._focus("LibreOffice Calc")
        self.calc.go_to(self.calc.sheets()[0], "A20")
        # A new window takes a moment before it hears keys.
        self._until(lambda: self.keys("Right") or self.calc.columns_past("A20") > 0, "opening")

    def _focus(self, title):
        """There is no window manager to do it. xdotool fails if a window closes as it searches."""

        def is_focused():
            search = ("search", "--sync", "--onlyvisible", "--name", title)
            with suppress(subprocess.CalledProcessError):
                self._xdotool(*search, "windowfocus", "--sync")
                return True
            return False

        self._until(is_focused, f"the window {title}")

    def keys(self, *keys):
        self._xdotool("key", "--delay", "30", *keys)

    def type_row(self, sheet, cell, *entries):
        """Type entries side by side from this cell on, and wait until the last is taken."""
        self.calc.go_to(sheet, cell)
        self._xdotool("type", "--delay", "20", "\t".join(map(str, entries)) + "\t")
        self._until(lambda: self.calc.columns_past(cell) == len(entries), f"{entries} at {cell}")

    def type_and_confirm(self, sheet, cell, entry):
        """Type an entry that is not in the cell's list, and answer the question with Enter."""
        self.calc.go_to(sheet, cell)
        self._xdotool("type", "--delay", "20", f"{entry}\t")
        self._focus("Not in the list")
        self.keys("Return")
        self._until(lambda: self.calc.columns_past(cell) == 1, f"{entry} at {cell}")
        self._focus("LibreOffice Calc")

    def type_and_be_refused(self, sheet, cell, entry, title):
        """Type into a cell, and close the message with this title."""
        self.calc.go_to(sheet, cell)
        # A protected sheet objects to the first key.
        self._xdotool("type", "--delay", "20", entry)
        self._focus(title)
        self.keys("Return")
        self._focus("LibreOffice Calc")
        self.keys("Escape")

    def copy(self, sheet, cells):
        self.calc.go_to(sheet, cells)
        self.keys("ctrl+c")

    def press(self, sheet, cell, *keys):
        """Press keys in a cell, and wait until they have changed the sheet."""
        self.calc.go_to(sheet, cell)
        before = self.calc.values(sheet)
        self.keys(*keys)
        self._until(lambda: self.calc.values(sheet) != before, f"{keys} at {cell}")

    def paste_values(self, sheet, cell):
        """Paste Special, with the button Values Only."""
        self.calc.go_to(sheet, cell)
        before = self.calc.values(sheet)
        self.keys("ctrl+shift+v")
        self._focus("Paste Special")
        self.keys("alt+v")
        self._until(lambda: self.calc.values(sheet) != before, f"pasting at {cell}")
        self._focus("LibreOffice Calc")

    def paste(self, sheet, cell):
        """Paste a table from a web page, and take the options that Calc offers for it."""
        self.calc.go_to(sheet, cell)
        before = self.calc.values(sheet)
        self.keys("ctrl+v")
        self._focus("Import Options")
        self.keys("Return")
        self._until(lambda: self.calc.values(sheet) != before, f"pasting at {cell}")
        self._focus("LibreOffice Calc")

    def save(self):
        self.keys("ctrl+s")
        self._until(self.calc.is_saved, "saving")

    @staticmethod
    def _until(is_done, what):
        deadline = time.monotonic() + 60
        while not is_done():
            assert time.monotonic() < deadline, f"Calc did not finish with {what}"
            time.sleep(0.05)

    def close(self):
        try:
            self.keys("Escape")
            self.calc.quit()
        finally:
            self._screen.terminate()
            self._screen.communicate()
