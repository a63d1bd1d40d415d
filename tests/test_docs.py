"""The examples in the README and the manual are true."""

import ast
import doctest
import re
import shlex
import shutil

import pytest
from support import ROOT, write_files_of

from xlfuncs import udfs

pytestmark = pytest.mark.usefixtures("small_workbooks")

PAGES = {path.name: path for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]}
TEXTS = {name: path.read_text("utf-8") for name, path in PAGES.items()}
FORMULAS = re.findall(r"\| `=(\w+)\((.*)\)` \| (\S+) \|", "".join(TEXTS.values()))


def pages_with(mark):
    return [name for name, text in TEXTS.items() if mark in text]


@pytest.fixture
def after_the_demo(run):
    shutil.copy(ROOT / "workbooks" / "example.xlsx", "example.xlsx")
    return run


@pytest.mark.parametrize(("name", "arguments", "shown"), FORMULAS)
def test_formulas(name, arguments, shown):
    given = ast.literal_eval(
        "[" + arguments.translate({123: "[", 125: "]"}).replace("TRUE", "True") + "]"
    )
    answer = getattr(udfs, name)(*given)
    assert (answer if isinstance(answer, str) else f"{round(answer, 2):g}") == shown


def test_the_readme_shows_both_methods():
    assert {"1940", "1940.82", "6", "5.76"} <= {shown for *_, shown in FORMULAS}


@pytest.mark.parametrize("page", pages_with("```console"))
def test_commands(after_the_demo, page):
    write_files_of(page)
    for command, output in re.findall(
        r"^\$ xlfuncs (.*)\n((?:[^$`].*\n)*)", TEXTS[page], re.MULTILINE
    ):
        assert after_the_demo(*shlex.split(command))[:2] == (0, output)


@pytest.mark.parametrize("page", pages_with(">>>"))
def test_python(after_the_demo, page):
    outcome = doctest.testfile(str(PAGES[page]), module_relative=False, encoding="utf-8")
    assert outcome.attempted and not outcome.failed


@pytest.mark.parametrize("page", PAGES)
def test_links(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", TEXTS[page]):
        path = PAGES[page].parent / target
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
            assert anchor in anchors
