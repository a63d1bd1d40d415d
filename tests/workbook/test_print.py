"""The sheets as Calc prints them."""

import shutil
import subprocess
from collections import defaultdict
from xml.etree import ElementTree

import pytest
from support import WORKBOOKS
from support.needs import missing
from support.own_log import MY_RATING

pytestmark = pytest.mark.slow

#: How each sheet's first page begins.
TITLES = {
    "Tournament": "Tournament",
    "Games": "Games",
    "Round 2": "Pairings",
    **{title: title for title in ("Standings", "Crosstable", "Next round")},
    "Prizes": "Prizes",
    "Performance rating": "the rest",
}


def printed(calc, tmp_path):
    """Each sheet's pages, as lists of their texts with each one's size and right edge."""
    program = shutil.which("pdftohtml") or missing("pdftohtml (poppler-utils)")
    calc.save(tmp_path / "a.pdf")
    # Sizes are whole numbers, so they are measured at three times their size.
    command = [program, "-xml", "-zoom", "3", "-stdout", "-i", tmp_path / "a.pdf"]
    document = ElementTree.fromstring(subprocess.run(command, capture_output=True).stdout)
    sizes = {font.get("id"): int(font.get("size")) / 3 for font in document.iter("fontspec")}
    pages, sheet = defaultdict(list), "Start"
    for page in document.iter("page"):
        texts = [
            (
                "".join(text.itertext()).strip(),
                sizes[text.get("font")],
                (int(text.get("left")) + int(text.get("width"))) / int(page.get("width")),
            )
            for text in page.findall("text")
        ]
        title = next(text for text, *_ in texts if not text.startswith("Page"))
        sheet = TITLES.get(title, sheet)
        pages[sheet].append([text for text in texts if text[0]])
    return pages


def type_in(calc, players):
    """Two rounds in the template, in which everyone draws."""
    names = [f"Surname{no:02}, Ann" for no in range(players)]
    half = players // 2
    games = [
        [number, names[no], names[half + (no + number) % half], "½-½"]
        for number in (1, 2)
        for no in range(half)
    ]
    calc.open(WORKBOOKS / "template.xlsx", recalculate=False)
    calc.fill("Tournament", 5, 2, [[name, 1500] for name in names])
    calc.fill("Games", 5, 1, games)


def names_on(pages):
    return sum(text.count("Surname") for page in pages for text, *_ in page)


@pytest.mark.parametrize(("players", "count"), [(12, 1), (40, 1), (46, 2), (64, 2)])
def test_the_wall_has_every_row_and_no_spare_page(calc, tmp_path, players, count):
    type_in(calc, players)
    pages = printed(calc, tmp_path)
    for sheet in ("Pairings", "Standings", "Crosstable"):
        assert (names_on(pages[sheet]), len(pages[sheet])) == (players, count), sheet
        texts = [text for page in pages[sheet] for text in page]
        assert min(size for text, size, _ in texts if "Surname" in text) >= 10.6
        assert max(edge for *_, edge in texts) < 0.98
    assert len(pages["Games"]) == count
    assert {len(pages[sheet]) for sheet in ("Tournament", "Next round", "Prizes")} == {1}


def test_a_long_schedule_and_a_long_prize_list_print_whole(calc_with_functions, tmp_path):
    calc = calc_with_functions
    type_in(calc, 60)
    calc.fill("Prizes", 4, 1, [["1st", 600, ""]])
    assert names_on(printed(calc, tmp_path)["Prizes"]) == 60
    type_in(calc, 12)
    calc.put("Settings", 8, 2, "round-robin")
    schedule = printed(calc, tmp_path)["Next round"]
    assert (names_on(schedule), len(schedule)) == (2 * 66, 2)


def text_in_print(calc, tmp_path):
    return [
        text for pages in printed(calc, tmp_path).values() for page in pages for text, *_ in page
    ]


def test_late_entries_are_printed_after_an_earlier_print(calc, tmp_path):
    calc.open(WORKBOOKS / "template.xlsx", recalculate=False)
    calc.fill("Tournament", 5, 2, [[f"Player {number}", 2000 - number] for number in range(40)])
    printed(calc, tmp_path)
    calc.fill("Tournament", 45, 2, [[f"Late {number}", 1500 - number] for number in range(10)])
    # On Tournament, Standings and Crosstable.
    assert text_in_print(calc, tmp_path).count("Late 9") == 3


def test_my_games_are_printed_whole_and_no_spare_page_is(calc, tmp_path):
    calc.open(MY_RATING, recalculate=False)
    assert text_in_print(calc, tmp_path).count("If win") == 1
    calc.fill(
        "My games", 5, 1, [[46000 + game, 1500, 1, 1500, "", "", "", "Rao"] for game in range(99)]
    )
    texts = text_in_print(calc, tmp_path)
    assert (texts.count("If win"), texts.count("Rao")) == (2, 99 + 5)
