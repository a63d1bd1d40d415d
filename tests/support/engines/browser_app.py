"""The browser app in Chromium, with every request answered from local files."""

import json
import os
import re
from pathlib import Path
from urllib.parse import urlparse

from support import ROOT

PAGE = ROOT / "xlfuncs.html"
#: With these, a request that no route answers goes nowhere.
NO_NETWORK = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND"]
_PATIENCE = 300_000


def local_parts():
    """The files that stand in for the downloads, by name. None if they are not fetched."""
    folder = Path(os.environ.get("XLFUNCS_PYODIDE", ""))
    paths = [*folder.glob("node_modules/pyodide/*"), *folder.glob("wheels/*")]
    return {path.name: path for path in paths} or None


class App:
    """One visit. `altered` is a part that is tampered with, and `is_online` may be changed."""

    def __init__(self, context, altered=None, is_online=True):
        self.requests, self.faults = [], []
        self.altered, self.is_online, self._parts = altered, is_online, local_parts()
        context.set_default_timeout(_PATIENCE)
        context.route(re.compile("^https?:"), self._answer)
        self.page = context.new_page()
        self.page.on("pageerror", self.faults.append)
        self.screen = self.page.locator("#screen")

    def _answer(self, route):
        self.requests.append(route.request.url)
        *_, folder, name = urlparse(route.request.url).path.rstrip("/").split("/")
        headers = {"Access-Control-Allow-Origin": "*"}
        if not self.is_online:
            route.abort()
        elif folder == "simple":
            stem = name.replace("-", "_")
            wheels = [wheel for wheel in self._parts if wheel.startswith(f"{stem}-")]
            # A release may gain other wheels, which must not be taken.
            wheels.insert(0, f"{stem}-99-cp314-cp314-pyemscripten_2026_0_wasm32.whl")
            files = [
                {"filename": wheel, "url": f"https://wheels.invalid/{wheel}"} for wheel in wheels
            ]
            route.fulfill(body=json.dumps({"files": files}), headers=headers)
        else:
            content = self._parts[name].read_bytes()
            is_altered = self.altered and name.startswith(self.altered)
            route.fulfill(body=content + b" " if is_altered else content, headers=headers)

    def open(self, path=PAGE):
        self.page.goto(Path(path).as_uri())
        return self.wait()

    def wait(self):
        """The screen's text, once the work is done."""
        self.page.locator("#progress").evaluate("""progress => new Promise((done, fail) => {
            setTimeout(fail, 300_000, "The work did not end.");
            const check = () => progress.hidden && done();
            new MutationObserver(check).observe(progress, {attributes: true});
            check();
        })""")
        assert not self.faults, self.faults
        return self.screen.inner_text()

    def choose(self, *paths):
        self.page.set_input_files("#file", paths)
        return self.wait()

    def drop(self, path):
        """Drag a file onto the page, as from a file manager."""
        session = self.page.context.new_cdp_session(self.page)
        dragged = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
        for step in ("dragEnter", "dragOver", "drop"):
            session.send("Input.dispatchDragEvent", {"type": step, "x": 5, "y": 5, "data": dragged})
        self.page.locator("#chosen", has_text=path.name).wait_for(timeout=30_000)
        return self.wait()

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).first.click()
        return self.wait()

    def enter(self, label, value):
        control = self.screen.get_by_label(label, exact=True).or_(
            self.screen.locator(f"label:has(b:text-is({json.dumps(label)})) select")
        )
        if control.evaluate("control => control.tagName") == "SELECT":
            control.select_option(label=value)
        elif control.get_attribute("type") == "file":
            control.set_input_files(value)
            self.wait()
        else:
            control.fill(str(value))

    def save(self, label, folder):
        """Press a button, and give the path of the file that it downloads."""
        with self.page.expect_download() as download:
            self.press(label)
            assert not self.screen.locator(".refusal").count(), self.screen.inner_text()
        path = Path(folder, download.value.suggested_filename)
        download.value.save_as(path)
        return path

    def table(self, number=0):
        """A table's texts, with its header."""
        texts = "table => [...table.rows].map(row => [...row.cells].map(cell => cell.textContent))"
        return self.screen.locator("table").nth(number).evaluate(texts)

    def copy(self, label):
        """Press a button, and give what a paste then gets: HTML, and plain text."""
        self.press(label)
        self.page.evaluate("""addEventListener("paste", ({clipboardData}) => {
            window.pasted = ["html", "plain"].map(kind => clipboardData.getData(`text/${kind}`));
        })""")
        self.page.keyboard.press("Control+V")
        return self.page.evaluate("pasted")
