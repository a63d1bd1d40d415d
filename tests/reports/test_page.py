"""The web page, in a real browser."""

import re
import shutil
import subprocess

import pytest
from support.events import AWKWARD_NAMES, random_event
from support.needs import missing
from support.prizes import with_prizes

import xlfuncs
from xlfuncs import Game, Player, Tournament
from xlfuncs.workbook.example import example


@pytest.fixture
def show(browser, tmp_path):
    page = browser.new_page(viewport={"width": 360, "height": 700})
    page.requested = []
    page.on("request", lambda request: page.requested.append(request.url))

    def opened(event):
        xlfuncs.write_report(event, tmp_path / "report.html")
        page.goto((tmp_path / "report.html").as_uri())
        return page

    yield opened
    page.close()


def table_in(page, section):
    rows = page.locator(f"#{section} tr")
    header, *body = rows.evaluate_all("rows => rows.map(r => [...r.cells].map(c => c.innerText))")
    return [dict(zip(header, row, strict=True)) for row in body]


def test_it_has_the_standings_the_crosstable_and_the_cards(show):
    page, table = show(example()), xlfuncs.standings(example())
    shown = [
        (int(row["Rank"]), row["Name"], float(row["Points"]), float(row["SB"]))
        for row in table_in(page, "standings")
    ]
    assert shown == [(row.rank, row.name, row.points, row.tiebreaks["SB"]) for row in table]
    ada = next(row for row in table_in(page, "crosstable") if row["Name"] == "Okafor, Ada")
    assert [ada[f"R{at}"] for at in range(1, 6)] == ["6w1", "5b½", "4w1", "3b1", "2w½"]
    page.click("#standings >> text=Adler, Kit")
    assert "Adler, Kit" in page.inner_text("article:target h3")
    assert page.locator("article").count() == len(table)
    assert [url for url in page.requested if not url.endswith("report.html")] == []


IN_PLAY = Tournament(
    [
        Player("Okafor, Ada", 1900, no=1),
        Player("Okafor, Ben", 1800, no=2),
        Player("Rao, Esha", 1700, no=3),
        Player("Adler, Kit", no=4),
    ],
    [Game(1, 1, 3, "1-0"), Game(1, 4, 2, "0-1"), Game(2, 2, 1), Game(2, 3, 4)],
)


def test_the_coming_round_is_first_and_provisional_is_said_once(show):
    page = show(IN_PLAY)
    sections = ["Pairings", "Standings", "Crosstable", "Rounds", "Players", "Notes"]
    assert page.locator("h2").all_inner_texts() == sections
    assert page.locator("#pairings tr").nth(1).inner_text().split("\t") == (
        ["1", "Okafor, Ben", "1.0", "", "Okafor, Ada", "1.0"]
    )
    assert [row["Result"] for row in table_in(page, "round1")] == ["1-0", "0-1"]
    assert page.content().count("provisional") == 1
    assert "provisional: 2 games pending" in page.inner_text("header")
    assert "unrated" in [row["Note"] for row in table_in(page, "standings")]


def test_a_result_names_its_opponent_and_leads_to_their_row(show):
    page = show(IN_PLAY)
    results = page.locator("#row1 td.result a")
    captions = results.evaluate_all(
        "links => links.map(a => getComputedStyle(a, '::after').content)"
    )
    assert captions == ['"Rao"', '"Okafor, B"']
    results.last.click()
    assert "Okafor, Ben" in page.inner_text("#crosstable tr:target")


def test_the_prize_list_fits_a_phone(show):
    page = show(with_prizes(example(), [["1st", 200], ["2nd", 100], ["Old <b>", 5, "born -1900"]]))
    assert [(row["Name"], row["Amount"], row["From"]) for row in table_in(page, "prizes")] == [
        ("Okafor, Ada", "150.00", "1st + 2nd"),
        ("Rao, Esha", "150.00", "1st + 2nd"),
    ]
    assert "Unpaid: 5.00 (Old <b>, as" in page.inner_text("#prizes")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_users_text_stays_text(show):
    title = "</title><script>alert(1)</script> $INK"
    page = show(Tournament([Player(name, fed="<i>") for name in AWKWARD_NAMES], event=title))
    assert [row["Name"] for row in table_in(page, "standings")] == AWKWARD_NAMES
    assert page.title() == page.inner_text("h1") == title
    assert page.locator("script, b, i").count() == 0


@pytest.mark.parametrize("width", [360, 375])
@pytest.mark.parametrize("event", [example(), IN_PLAY, random_event(1), Tournament()])
def test_a_phone_cuts_no_cell_through(show, event, width):
    page = show(event)
    page.set_viewport_size({"width": width, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == width
    edges = "cells => cells.map(cell => cell.getBoundingClientRect().right)"
    assert max(page.locator("th, td").evaluate_all(edges)) <= width
    assert all(cell.is_visible() for cell in page.locator("#standings td.points").all())


def test_the_public_sees_no_advice_for_the_secretary(tmp_path):
    players = [Player("Ada", 1800, born=2015, club="Oak & Elm"), Player("Ben", 1700), Player("Cy")]
    games = [Game(1, "Ada", "Ben", "1-0"), Game(2, "Ben", "Ada", "1-0")]
    event = Tournament(players, games, tiebreaks="ARO,WIN")
    xlfuncs.write_report(event, tmp_path / "page.html")
    page, notes = (tmp_path / "page.html").read_text("utf-8"), str(xlfuncs.standings(event).notes)
    for words in ("Set the event", "set Unrated", "Paired again", "Not withdrawn"):
        assert words in notes and words not in page
    assert "K needs" not in page and "Oak &amp; Elm" in page


@pytest.mark.slow
def test_paper_shows_every_column_of_a_long_event(show, samples, tmp_path):
    event = xlfuncs.read_tournament(samples / "world-blitz-2021.csv", tiebreaks="BH/C1,BH,SB,WIN")
    show(event).pdf(path=tmp_path / "report.pdf", format="A4", prefer_css_page_size=True)
    program = shutil.which("pdftotext") or missing("pdftotext (poppler-utils)")
    words = [program, "-layout", tmp_path / "report.pdf", "-"]
    text = subprocess.run(words, capture_output=True, encoding="utf-8", check=True).stdout
    assert len(re.findall(r"R1 .* R21 +Points +BH/C1 +BH +SB +WIN", text)) > 1
    assert re.search(r"168w1 +138b½ .* 12w1 +15\.0", text)


def test_it_names_no_file_of_the_organiser(run, tmp_path):
    (tmp_path / "private.csv").write_text("Round,White,Black,Result\n1,A,B,1-0\nA remark")
    code, _, notes = run("report", "private.csv", "-o", "page.html")
    assert (code, "private.csv" in notes) == (0, True)
    assert "private" not in (tmp_path / "page.html").read_text("utf-8")
