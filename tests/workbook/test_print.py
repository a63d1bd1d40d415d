"""The wall sheets as Calc prints them."""

import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from support.events import small
from support.needs import missing
from support.sheets import save_workbook

pytestmark = pytest.mark.slow


def test_forty_players_print_on_one_page_each_at_11_points(calc, tmp_path):
    program = shutil.which("pdftohtml") or missing("pdftohtml (poppler-utils)")
    names = [f"Surname{no:02},Firstname" for no in range(40)]
    games = [
        f"{number} {names[no]} {names[20 + (no + number) % 20]} ½-½"
        for number in range(1, 12)
        for no in range(20)
    ]
    save_workbook(small(dict.fromkeys(names, 1500), ";".join(games)), tmp_path / "a.xlsx", 64, 220)
    calc.open(tmp_path / "a.xlsx")
    calc.save(tmp_path / "a.pdf")
    # Sizes are whole numbers, so they are measured at three times their size.
    command = [program, "-xml", "-zoom", "3", "-stdout", "-i", tmp_path / "a.pdf"]
    document = ElementTree.fromstring(subprocess.run(command, capture_output=True).stdout)
    sizes = {font.get("id"): int(font.get("size")) / 3 for font in document.iter("fontspec")}
    pages = [page.findall("text") for page in document.iter("page")]
    titles = ["".join(page[0].itertext()) if page else "" for page in pages]
    first = titles.index("Pairings")
    assert titles[first : first + 3] == ["Pairings", "Standings", "Crosstable"]
    assert titles[first + 3] == "Next round"
    for page in pages[first : first + 3]:
        assert min(sizes[text.get("font")] for text in page) >= 11
        assert "".join("".join(text.itertext()) for text in page).count("Surname") == 40
