"""The browser app: its start beside a bare Pyodide's, and pairing beside the command."""

import shutil
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import BrowserContext, sync_playwright

import xlfuncs
from benchmarks import inputs, measure
from benchmarks.measure import Figure

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.engines.browser_app import NO_NETWORK, App

_REPEATS = 5
#: Pyodide as its manual starts it. Like the app's, its files come from the browser's store.
_BARE = """<script type="module">
const store = await caches.open("xlfuncs");
const keys = await store.keys();
const stored = (name) => store.match(keys.find((key) => key.url.endsWith(name)));
const blob = async (name, type) => new Blob([await (await stored(name)).blob()], {type});
const module = async (name) => import(URL.createObjectURL(await blob(name, "text/javascript")));
self.fetch = async (url) => new Response(await blob(`${url}`.split("/").pop(), "application/wasm"));
await (await module("pyodide.mjs")).loadPyodide({
  indexURL: "https://parts.invalid/",
  createPyodideModule: (await module("pyodide.asm.mjs")).default,
  lockFileContents: {info: {abi_version: "2026_0"}, packages: {}},
});
document.body.textContent = "Ready.";
</script>"""


def in_chromium(folder: Path) -> Iterator[Figure]:
    """Each pairing is the first after a start, and is timed from choosing the workbook."""
    workbook, bare_page = folder / "sixty.xlsx", folder / "bare.html"
    xlfuncs.write_workbook(xlfuncs.read_tournament(inputs.swiss(folder, 60, 5), rounds=9), workbook)
    bare_page.write_text(_BARE)
    starts, bare_starts, pairings, commands = [], [], [], []
    with sync_playwright() as playwright:
        program = shutil.which("chromium")
        context = playwright.chromium.launch(executable_path=program, args=NO_NETWORK).new_context()
        app = App(context)
        app.open()
        for _ in range(_REPEATS):
            bare_starts.append(_seconds_until_ready(context, bare_page))
            starts += measure.calls([app.open], 1)
            app.press("Next round")
            pairings += measure.calls([lambda: app.choose(workbook)], 1)
            if len(app.table()) != 31:
                raise RuntimeError("the page did not pair the round")
            commands.append(measure.process(["-m", "xlfuncs", "pair", workbook]).seconds)
    yield Figure("The browser app is ready", min(starts), min(bare_starts), "s", 1.5)
    yield Figure("The browser app pairs 60 players", min(pairings), min(commands), "s", 1)


def _seconds_until_ready(context: BrowserContext, path: Path) -> float:
    page = context.new_page()
    start = time.perf_counter()
    page.goto(path.as_uri())
    page.wait_for_function("document.body.textContent === 'Ready.'")
    seconds = time.perf_counter() - start
    page.close()
    return seconds
