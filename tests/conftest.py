import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright
from support.engines.browser_app import NO_NETWORK
from support.engines.calc import Calc, find
from support.engines.calc_user import User
from support.engines.gnumeric import Gnumeric
from support.engines.iron import Iron
from support.needs import IN_CI, missing
from support.sheets import Editor, save_workbook

from xlfuncs import read_tournament
from xlfuncs.cli import main
from xlfuncs.workbook import layout
from xlfuncs.workbook.example import example

ENGINES = ["calc", "ironcalc"] if IN_CI else ["calc" if find() else "ironcalc"]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_report_header():
    return None if IN_CI else "The slow comparisons are left out. To run them too, set CI=1."


def pytest_collection_modifyitems(config, items):
    if not IN_CI:
        config.hook.pytest_deselected(items=[test for test in items if "slow" in test.keywords])
        items[:] = [test for test in items if "slow" not in test.keywords]


@pytest.fixture(scope="session")
def samples():
    folder = os.environ.get("XLFUNCS_SAMPLES")
    if not folder or not Path(folder).is_dir():
        missing("the real tournament files, in the folder that XLFUNCS_SAMPLES names")
    return Path(folder)


@pytest.fixture(scope="session")
def libreoffice():
    """The program, and a Python that can drive it."""
    return find() or missing("LibreOffice Calc and its bridge (libreoffice-calc, python3-uno)")


@pytest.fixture(scope="session")
def calc(plain_calc):
    return plain_calc


@pytest.fixture(scope="session")
def plain_calc(libreoffice, tmp_path_factory):
    """Calc without our extension."""
    office = Calc(*libreoffice, tmp_path_factory.mktemp("profile"))
    yield office
    office.quit()


@pytest.fixture(scope="session")
def calc_with_functions(libreoffice):
    """Calc after `xlfuncs install calc`, with the package that installed it gone."""
    with User(libreoffice[1]) as user:
        code, output = user.run("install", "calc")
        if "Before 25.2" in user.run("doctor", "calc")[1]:
            missing("LibreOffice 25.2 or later")
        assert code == 0, output
        shutil.rmtree(user.package)
        office = Calc(*libreoffice, user.profile)
        yield office
        office.quit()


@pytest.fixture(scope="session")
def ironcalc():
    return Iron()


@pytest.fixture(params=ENGINES)
def engine(request):
    """Both engines in CI. Elsewhere Calc, or IronCalc if there is none."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def gnumeric(tmp_path):
    return Gnumeric(shutil.which("ssconvert") or missing("Gnumeric"), tmp_path)


@pytest.fixture(params=[*ENGINES, "gnumeric"] if IN_CI else ENGINES)
def any_engine(request):
    """In CI also Gnumeric, which is slow to edit."""
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser") or missing("Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=NO_NETWORK)


@pytest.fixture
def read_text(tmp_path):
    """Reads a tournament from a file with this text, or these bytes."""

    def read(content, **settings):
        path = tmp_path / "event.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_tournament(path, **settings)

    return read


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs the command in an empty folder, and gives its exit code, output and notes."""
    monkeypatch.chdir(tmp_path)

    def command(*words):
        try:
            code = main(list(map(str, words)))
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return command


@pytest.fixture
def small_workbooks(monkeypatch):
    """New workbooks get little room to spare, which makes them several times quicker to write."""
    monkeypatch.setattr(layout, "USUAL_PLAYERS", 18)
    monkeypatch.setattr(layout, "USUAL_GAMES", 30)


@pytest.fixture
def edit(engine, tmp_path):
    """Opens an event in a workbook with little room to spare, which is quick to work out."""

    def opened(event, players=4, games=30):
        path = tmp_path / "club.xlsx"
        save_workbook(event, path, len(event.players) + players, len(event.games) + games)
        return Editor(engine, path)

    return opened


@pytest.fixture(scope="session")
def example_file(tmp_path_factory):
    """The example, with room for 15 players and 60 games. Nobody changes this file."""
    path = tmp_path_factory.mktemp("example") / "club.xlsx"
    save_workbook(example(), path, 15, 60)
    return path


@pytest.fixture
def example_book(engine, example_file):
    """The example, which stays open from test to test. Change it only by `type` and `set`."""
    book = Editor(engine, example_file, is_open=engine.path == example_file)
    yield book
    book.undo()
