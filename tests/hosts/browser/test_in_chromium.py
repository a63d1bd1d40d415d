"""xlfuncs.html itself, beside the commands. Every request is answered from local files."""

import csv
import os
import shutil
from base64 import b64encode
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest
import xlwt
from support import WORKBOOKS
from support.engines import calc_window
from support.engines.browser_app import NO_NETWORK, App, local_parts
from support.needs import missing
from support.secretary import WINNERS, Secretary, assert_is_the_guides_event
from support.sheets import View, Wall, save_workbook

import xlfuncs
from xlfuncs import Player, Tournament

pytestmark = pytest.mark.slow

FOR_RATING = {
    **{"Event": "Spring Open", "City": "Leeds", "Arbiter": "Rao, Esha", "Clock": "90+30"},
    **{"Host": "ENG", "Date": "2026-06-01", "End date": "2026-06-05"},
}


@pytest.fixture(scope="module", autouse=True)
def _parts():
    if not local_parts():
        missing("XLFUNCS_PYODIDE set to a folder that tests/hosts/pyodide/fetch has filled")


@pytest.fixture(scope="module")
def app(browser):
    app = App(browser.new_context())
    assert app.open() == ""
    return app


def rows_of(printed):
    return list(csv.reader(printed.splitlines()))


def cells_of(path):
    def value(cell):
        """The two systems' logarithms differ in the last digit."""
        return round(cell, 9) if isinstance(cell, float) else getattr(cell, "text", cell)

    book = openpyxl.load_workbook(path, read_only=True)
    return {sheet.title: [list(map(value, row)) for row in sheet.values] for sheet in book}


def assert_shows(app, printed):
    """Each column on the screen has the figures that the command prints under that heading."""

    def figure(text):
        return round(float(text), 2) if text.lstrip("+-").replace(".", "").isdecimal() else text

    right = {heading: cells for heading, *cells in zip(*rows_of(printed), strict=True)}
    shown = list(zip(*app.table(), strict=True))
    assert len(shown) >= 4
    for heading, *cells in shown:
        assert list(map(figure, cells)) == list(map(figure, right[heading])), heading


def test_the_guides_swiss_from_entries_to_the_rating_officer(app, plain_calc, run, tmp_path):
    path = tmp_path / "open.xlsx"
    secretary = Secretary(plain_calc, WORKBOOKS / "template.xlsx")
    secretary.type_prizes()
    for number in range(1, 6):
        secretary.type_changes_before(number)
        plain_calc.save(path)
        app.choose(path)
        said = app.press("Next round")
        assert f"Round {number}" in said and "Paired from open.xlsx, saved at" in said
        assert ("Left out: Cy (half bye)." in said) == (number == 3)
        assert ("Left out: Oda (withdrawn)." in said) == (number > 3)
        copied = [line.split("\t") for line in app.copy("Copy for Games")[1].splitlines()]
        _, *right = rows_of(run("pair", path, "--format", "csv")[1])
        assert copied == [[at, white, black or result] for at, white, black, result in right]
        plain_calc.fill(
            "Games", 5 + len(secretary.games()), 1, [[number, *row[1:]] for row in copied]
        )
        secretary.type_results()
    for no in range(1, 17):
        secretary.editor.type("Tournament", no, **{"FIDE ID": 400 + no})
    plain_calc.save(path)
    assert_is_the_guides_event(path)

    app.choose(path)
    for action in ("Standings", "Prizes"):
        app.press(action)
        assert_shows(app, run(action.lower(), path, "--format", "csv")[1])
    assert [row[1] for row in app.table()[1:]] == [row[1] for row in WINNERS]

    app.press("Publish")
    run("report", path, "-o", "page.html")
    assert app.save("Save the web page", tmp_path).read_bytes() == Path("page.html").read_bytes()
    run("report", path, "-o", "report.xlsx")
    assert cells_of(app.save("Save the report", tmp_path)) == cells_of("report.xlsx")

    assert "Give a FIDE ID to: Quin." in app.press("Save the rating officer's file")
    for label, value in {**FOR_RATING, "FIDE ID of Quin": 417}.items():
        app.enter(label, value)
    saved = app.save("Try again", tmp_path)
    secretary.editor.type("Tournament", 17, **{"FIDE ID": 417})
    for label, value in FOR_RATING.items():
        secretary.editor.set(label, value)
    plain_calc.save(path)
    run("report", path, "-o", "open.trf")
    assert saved.read_bytes() == Path("open.trf").read_bytes()


def test_norms_and_a_season(app, samples, run, tmp_path):
    paths = [samples / "swiss-137-byes.trf", samples / "candidates-2022.pgn"]
    app.choose(paths[0])
    app.press("Standings")
    assert_shows(app, run("standings", paths[0], "--format", "csv")[1])
    assert "Rating list" in app.choose(*paths)
    assert_shows(app, run("ratings", *paths, "--format", "csv", "-o", "list.html")[1])
    page = app.save("Save the page for the public", tmp_path)
    assert page.read_bytes() == Path("list.html").read_bytes()
    app.enter("Show", "the series")
    app.press("Apply")
    assert_shows(app, run("series", *paths, "--format", "csv")[1])
    app.choose(samples / "swiss-52-unfinished.trf")
    assert run("norms", samples / "swiss-52-unfinished.trf")[2].splitlines()[-1] in app.press(
        "Norms"
    )


def test_a_workbook_from_an_ods_file_and_fides_list(app, plain_calc, samples, run, tmp_path):
    fide_list = samples / "fide-list" / "players_list.zip"
    _, *listed = rows_of((samples / "fide-list" / "expected.csv").read_text("utf-8"))
    book = xlwt.Workbook()
    sheet = book.add_sheet("Entries")
    for row, cells in enumerate([["FIDE ID", "Name", "Rating"], *(row[:2] for row in listed[:4])]):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    book.save(tmp_path / "entries.xls")
    plain_calc.open(tmp_path / "entries.xls")
    plain_calc.save(tmp_path / "entries.ods")
    app.choose(tmp_path / "entries.xls")
    assert "4 players" in app.press("Standings")
    app.choose(tmp_path / "entries.ods")
    app.press("New workbook")
    app.enter("FIDE's list", fide_list)
    assert "players_list.zip: found 4 of 4 players" in app.wait()
    for label, value in {
        "All play all": "once",
        "Room for players": 6,
        "Room for games": 8,
    }.items():
        app.enter(label, value)
    options = ["--round-robin", "--players", 6, "--games", 8, "--fide-list", fide_list]
    run("new", "right.xlsx", "--from", "entries.ods", *options)
    assert cells_of(app.save("Save the workbook", tmp_path)) == cells_of("right.xlsx")


def test_the_calc_extension(app, run, tmp_path):
    run("addin", "right.oxt")
    ours, right = ZipFile(app.save("Get the Calc extension", tmp_path)), ZipFile("right.oxt")
    assert ours.namelist() == right.namelist()
    differing = {name for name in right.namelist() if ours.read(name) != right.read(name)}
    # The command takes these from whichever networkx is installed.
    assert differing <= {
        *("pythonpath/xlfuncs_matching.py", "licences/networkx.txt"),
        *("description.xml", "xlfuncs.xml"),
    }


def test_a_file_that_is_saved_anew_is_never_used_as_it_was(app, tmp_path):
    path = tmp_path / "games.csv"
    path.write_text("White;Black;Result\nAda;Ben;1-0")
    app.choose(path)
    app.press("Standings")
    path.write_text("White;Black;Result\nAda;Ben;0-1")
    os.utime(path, (0, 10**9))
    assert app.press("Standings").startswith("games.csv has been saved anew")

    # Playwright cannot answer Chromium's own picker, so this stands in for its handle.
    app.page.evaluate("""() => { window.showOpenFilePicker = async () => [{
        getFile: async () => new File([Uint8Array.fromBase64(window.saved)], "games.csv") }] }""")
    for result, winner in (("1-0", "Ada"), ("0-1", "Ben")):
        content = b64encode(f"White;Black;Result\nAda;Ben;{result}".encode()).decode()
        app.page.evaluate("content => { window.saved = content }", content)
        if winner == "Ada":
            app.page.get_by_text("Choose a file").click()
        app.press("Standings")
        assert app.table()[1][1] == winner


def test_a_dropped_file_is_followed_as_it_is_saved(app, tmp_path):
    path = tmp_path / "dropped.csv"
    path.write_text("White;Black;Result\nAda;Ben;1-0")
    app.drop(path)
    assert "2 players" in app.press("Standings")
    path.write_text("White;Black;Result\nAda;Ben;1-0\nCy;Dee;0-1")
    assert "4 players" in app.press("Standings")


def test_a_prize_table_that_is_saved_anew_is_asked_for_again(app, tmp_path):
    path = tmp_path / "prizes.csv"
    path.write_text("Prize;Amount\n1st;30")
    (tmp_path / "round.csv").write_text("White;Black;Result\nAda;Ben;1-0")
    app.choose(tmp_path / "round.csv")
    app.press("Prizes")
    app.enter("Prize table", path)
    assert app.table()[1][3] == "30.00"
    os.utime(path, (0, 10**9))
    assert app.press("Prizes").startswith("prizes.csv has been saved anew")
    assert "there are no prizes" in app.press("Prizes")


def test_long_work_can_be_stopped(app):
    app.press("Try the example")
    app.press("New workbook")
    app.enter("Room for players", 2000)
    app.screen.get_by_role("button", name="Save the workbook").first.click()
    assert app.press("Stop") == "Stopped."
    assert "Okafor, Ada" in app.press("Standings")


def test_it_works_by_keyboard_and_fits_a_phone(app):
    page = app.page
    page.set_viewport_size({"width": 375, "height": 700})
    page.get_by_role("button", name="Try the example").focus()
    page.keyboard.press("Enter")
    app.wait()
    for button in page.locator("#actions button").all():
        button.focus()
        page.keyboard.press("Enter")
        app.wait()
        assert page.evaluate("document.activeElement.tagName") == "H2"
        for more in page.locator("summary", has_text="More settings").all():
            more.click()
        assert page.evaluate("document.documentElement.scrollWidth") == 375, button.inner_text()
    page.set_viewport_size({"width": 1366, "height": 768})


def test_once_started_it_can_fetch_nothing_and_starts_offline(app):
    count, app.is_online = len(app.requests), False
    fetching = "fetch('https://wheels.invalid/').then(() => 'sent', () => 'refused')"
    assert app.page.evaluate(fetching) == "refused"
    assert app.open() == "" and "Okafor, Ada" in app.press("Try the example")
    assert len(app.requests) == count
    app.is_online = True


def test_a_part_that_was_altered_in_the_store_is_fetched_again(app):
    app.page.evaluate("""async () => {
        const store = await caches.open("xlfuncs");
        const key = (await store.keys()).find((key) => key.url.includes("openpyxl"));
        await store.put(key, new Response("altered"));
    }""")
    app.requests.clear()
    assert app.open() == "" and "openpyxl" in app.requests[-1]


def test_the_offline_copy_pairs_with_no_request(app, browser, run, tmp_path):
    path = tmp_path / "entries.csv"
    path.write_text("Rounds;3\nName;Rating\nZbyszko;1900\nBen;1800\nCy;1700\nDee;1600")
    app.choose(path)
    assert "Zbyszko" in app.press("Next round")
    copy = app.save("Save an offline copy", tmp_path)
    text = copy.read_text("utf-8")
    assert "Zbyszko" not in text and "entries.csv" not in text
    for notice in ("Mozilla Public License", "Python Software Foundation", "NetworkX Developers"):
        assert notice in text
    offline = App(browser.new_context(), is_online=False)
    offline.open(copy)
    offline.choose(path)
    offline.press("Next round")
    _, *right = rows_of(run("pair", path, "--format", "csv")[1])
    assert [[row[1], row[4]] for row in offline.table()[1:]] == [row[1:3] for row in right]
    assert offline.requests == []


@pytest.mark.parametrize("part", ["pyodide.asm.wasm", "micropip", "gacrux"])
def test_an_altered_download_is_refused(browser, part):
    app = App(browser.new_context(), altered=part)
    assert app.open().startswith(f"The download of {part}")
    assert "is not the file that xlfuncs expects" in app.press("Try the example")


def test_with_no_network_the_first_start_says_so(browser):
    app = App(browser.new_context(), is_online=False)
    assert app.open().startswith("The first start needs the internet")


def test_a_round_is_pasted_into_calc_with_real_keys(browser, libreoffice, tmp_path):
    if not calc_window.can_run():
        missing("a screen and keys for it (xvfb, xdotool)")
    names = ["Okafor, Ada", "=1+1", "O'Neil, Seán", "1/2", "<b>Cy</b>"]
    players = [Player(name, 1900 - 10 * place) for place, name in enumerate(names)]
    path = tmp_path / "club.xlsx"
    save_workbook(Tournament(players, rounds=3), path, 8, 12)
    right = xlfuncs.swiss_pairings(xlfuncs.read_tournament(path))
    window = calc_window.Window(*libreoffice, tmp_path / "profile")
    with_a_window = browser.browser_type.launch(
        executable_path=shutil.which("chromium"),
        args=NO_NETWORK,
        headless=False,
        env={**os.environ, "DISPLAY": window.display},
    )
    try:
        app = App(with_a_window.new_context())
        app.open()
        app.choose(path)
        app.press("Next round")
        assert "Copied. On Games" in app.press("Copy for Games")
        window.open(path)
        window.paste("Games", "A5")
        window.type_row("Games", "D5", "1-0")
        window.save()
        assert View(window.calc.values("Games")).status.startswith("No errors.")
        wall = Wall(window.calc.values("Pairings"), 8)
    finally:
        with_a_window.close()
        window.close()
    assert [(row[1], row[5] or None) for row in wall.rows] == [(at.white, at.black) for at in right]
    games = xlfuncs.read_tournament(path).games
    assert [game.sides for game in games] == [
        (names[0], names[2]),
        (names[3], names[1]),
        (names[4],),
    ]
    assert [game.result for game in games] == ["1-0", "", "bye"]
