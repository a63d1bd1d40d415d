"""Real crosstables and PGN, against what was published. The files are read here by plain means."""

import csv
import html
import re
from dataclasses import fields, replace

import pytest

import xlfuncs
from xlfuncs import Tournament, read_tournament, standings


def number(text):
    return float(text.replace(",", "."))


def published(path):
    """A dict for each player, by the file's own headings."""
    text = path.read_text("utf-8")
    if path.suffix == ".html":
        cells = (re.findall("<t[dh].*?>(.*?)</t[dh]>", row) for row in text.splitlines())
        rows = [[html.unescape(cell) for cell in row] for row in cells]
    else:
        rows = [re.split("[;\t|]", line) for line in text.splitlines()]
    rows = [[cell.strip() for cell in row] for row in rows if len(row) > 5]
    players = [row for row in rows if row[0].isdecimal()]
    return [dict(zip(rows[0], row, strict=False)) for row in players]


def by_number(path, **settings):
    return sorted(standings(read_tournament(path, **settings)), key=lambda row: row.no)


@pytest.mark.parametrize(
    ("name", "heading", "players"),
    [
        ("world-blitz-2021.csv", "Pts.", 179),
        ("chess-results-grid-6.csv", "Pts.", 6),
        ("chess-results-38.html", "TB1", 38),
        ("chess-results-108-in-play.html", "TB1", 108),
        ("swiss-perfect-18.txt", "Total", 18),
        ("us-chess-64.txt", "Total", 64),
    ],
)
def test_stated_points_and_ratings(samples, name, heading, players):
    rows, stated = by_number(samples / name), published(samples / name)
    assert len(rows) == players
    assert [row.points for row in rows] == [number(each[heading]) for each in stated]
    ratings = [int(each.get("Rtg", 0)) or None for each in stated]
    if name.startswith("us-"):
        ratings = list(map(int, re.findall(r"R: *(\d+)", (samples / name).read_text())))
    assert [row.rating for row in rows] == ratings


@pytest.mark.parametrize(
    ("name", "heading", "code"),
    [("chess-results-grid-6.csv", "TB1", "SB"), ("chess-results-38.html", "TB3", "PS")],
)
def test_published_tiebreaks(samples, name, heading, code):
    found = [row.tiebreaks[code] for row in by_number(samples / name, tiebreaks=code)]
    assert found == [number(each[heading]) for each in published(samples / name)]


@pytest.mark.parametrize("name", ["swiss-137-byes", "swiss-52-unfinished"])
def test_the_standings_of_fides_checker(samples, run, name):
    right = list(csv.DictReader((samples / f"{name}.expected.csv").read_text().splitlines()))
    flags = ["--date", "2026-06-01", "--unrated", 1400, "--tiebreaks", ",".join(list(right[0])[3:])]
    _, out, _ = run("standings", samples / f"{name}.trf", "--format", "csv", *flags)
    found = sorted(csv.DictReader(out.splitlines()), key=lambda row: int(row["No"]))
    for ours, theirs in zip(found, right, strict=True):
        assert {key: ours[key] and float(ours[key]) for key in theirs} == {
            key: value and float(value) for key, value in theirs.items()
        }


def test_the_candidates(samples):
    table = standings(read_tournament(samples / "candidates-2022.pgn"))
    assert (table[0].points, table[0].games, table[0].performance) == (9.5, 14, 2906)
    assert [row.points for row in table] == [9.5, 8, 7.5, 7.5, 6.5, 6, 5.5, 5.5]
    assert "DE" in table[0].tiebreaks


def test_the_name_of_a_saved_page(samples):
    event = read_tournament(samples / "chess-results-38.html")
    assert event.event == "Frome Chess Congress 2026 - Open"


def test_a_round_in_play_is_provisional(samples):
    table = standings(read_tournament(samples / "chess-results-108-in-play.html"))
    assert any("provisional" in note for note in table.notes)


@pytest.mark.parametrize(
    "name", ["chess-results-grid-6.csv", "swiss-perfect-18.txt", "candidates-2022.pgn"]
)
@pytest.mark.slow
def test_a_workbook_made_from_a_sample_has_its_standings(samples, tmp_path, name):
    event = read_tournament(samples / name)
    xlfuncs.write_workbook(event, tmp_path / "club.xlsx")
    assert standings(read_tournament(tmp_path / "club.xlsx")) == standings(event)


def test_events_that_rank_differently_are_not_equal(samples):
    """A grid has no colours or rounds. An event rebuilt from its games claims to have them."""
    grid = read_tournament(samples / "chess-results-grid-6.csv", tiebreaks="BWG,PS")
    public = {
        field.name: getattr(grid, field.name) for field in fields(grid) if field.name[0] != "_"
    }
    rebuilt = Tournament(**public)
    assert standings(rebuilt) != standings(grid) and rebuilt != grid
    assert replace(grid) == grid and standings(replace(grid)) == standings(grid)
