"""The report."""

import re
import shutil
import subprocess

import openpyxl
import pytest
from support.events import AWKWARD_NAMES, random_event, small
from support.needs import missing
from support.prizes import with_prizes

import xlfuncs
from xlfuncs import Player, Tournament, write_report
from xlfuncs.figures.ranking import ranking
from xlfuncs.figures.rounds import paired_rounds
from xlfuncs.workbook.example import example

SHEETS = [f"Report {each}" for each in ("Standings", "Crosstable", "Games", "Chart", "Notes")]
OCCASIONAL = "Report Norms", "Report Pairings"


@pytest.fixture
def report(tmp_path):
    def written(event):
        write_report(event, tmp_path / "report.xlsx")
        return openpyxl.load_workbook(tmp_path / "report.xlsx")

    return written


@pytest.mark.parametrize("seed", range(6))
def test_it_holds_the_standings_and_games_that_add_up_to_them(report, seed):
    event = random_event(seed)
    book, table = report(event), xlfuncs.standings(event)
    assert [name for name in book.sheetnames if name not in OCCASIONAL] == SHEETS
    rows = list(book["Report Standings"].values)[-len(table) :]
    right = [(*list(vars(row).values())[:-1], *row.tiebreaks.values()) for row in table]
    assert rows == list(map(pytest.approx, right))
    rows = list(book["Report Crosstable"].values)[-len(table) - 1 :]
    assert rows == [pytest.approx(tuple(row)) for row in xlfuncs.crosstable(event)]
    lines = book["Report Games"].values
    games = [row for row in lines if isinstance(row[0], int) or row[2] == "Total"]
    for row in table:
        end = [game[2] for game in games].index("Total")
        for at, total in ((6, row.expected), (7, row.change)):
            assert sum(game[at] or 0 for game in games[:end]) == pytest.approx(total or 0)
            assert games[end][at] == pytest.approx(total)
        del games[: end + 1]
    assert set(table.notes) <= {row[1] for row in book["Report Notes"].values}


def test_a_players_games(report):
    event = small({"A": 2200, "B": 2700, "C": None}, "1 A B 0-1; 2 C A 0-1; 3 A B 1F-0F; 4 A B")
    assert list(report(event)["Report Games"].values)[5:10] == [
        (1, "White", "B", 2700, "loss", 0, 0.08, -1.6, None),
        (2, "Black", "C", None, "win", 1, None, None, "not rated: unrated opponent"),
        (3, "White", "B", 2700, "forfeit win", 1, None, None, None),
        (4, "White", "B", 2700, "pending", None, None, None, None),
        (None, None, "Total", None, None, 2, 0.08, -1.6, None),
    ]


def test_the_pairings_start_with_the_coming_round(report):
    games = """1 C D 1-0; 1 E - bye; 1 A B ½-½; 2 A C 0F-1F; 2 E B 1-0; 2 D - half bye;
    3 C E; 3 D A; 3 B - bye; 4 A - half bye"""
    sheet = report(small(dict.fromkeys("ABCDE", 1500), games))["Report Pairings"]
    assert list(sheet.values)[4:] == [
        ("Round", "Board", "White", "WhitePoints", "Result", "Black", "BlackPoints"),
        (3, 1, "C", 2, None, "E", 2),
        (3, 2, "D", 0.5, None, "A", 0.5),
        (3, None, "B", 0.5, "bye", None, None),
        (2, 1, "A", 0.5, "0F-1F", "C", 1),
        (2, 2, "E", 1, "1-0", "B", 0.5),
        (2, None, "D", 0, "half bye", None, None),
        (1, 1, "C", 0, "1-0", "D", 0),
        (1, 2, "A", 0, "½-½", "B", 0),
        (1, None, "E", 0, "bye", None, None),
    ]


def test_games_that_only_follow_the_player_list_go_by_points_and_have_no_boards(report):
    event = small(dict.fromkeys("ABCD", 1500), "1 A C 0-1; 1 B D 0-1; 2 B A; 2 C D")
    rows = list(report(event)["Report Pairings"].values)[5:7]
    assert [row[:3] for row in rows] == [(2, None, "C"), (2, None, "B")]


@pytest.mark.parametrize("name", ["swiss-137-byes.trf", "chess-results-38.html"])
def test_no_boards_are_made_up_for_a_file_that_has_none(samples, name):
    rounds = paired_rounds(ranking(xlfuncs.read_tournament(samples / name)))
    assert {paired.has_boards for paired in rounds} == {False}


def test_a_round_robins_later_rounds_come_last_and_have_no_points(report):
    games = "1 A D 1-0; 1 B C 1-0; 2 D C; 2 A B; 3 B D; 3 C A"
    rows = list(report(small(dict.fromkeys("ABCD", 1500), games))["Report Pairings"].values)[5::2]
    assert [(row[0], row[3]) for row in rows] == [(2, 0), (1, 0), (3, None)]


def test_a_file_with_no_rounds_has_no_pairings(report, read_text):
    event = read_text("Date,White,Black,Result\n2026-01-13,Ada,Ben,1-0")
    assert report(event).sheetnames == SHEETS


def test_the_prize_list_is_there_only_while_the_event_has_prizes():
    book = openpyxl.Workbook()
    event = small({"A": 2200, "B": 2100}, "1 A B 1-0")
    write_report(with_prizes(event, [["=1st", 200], ["Under 1800", 60, "U1800"]]), book)
    assert list(book["Report Prizes"].values)[4:] == [
        ("Rank", "Name", "Points", "Amount", "From"),
        (1, "A", 1, 200, "=1st"),
        (None,) * 5,
        ("Unpaid: 60.00 (Under 1800, as nobody qualifies).", None, None, None, None),
    ]
    write_report(event, book)
    assert "Report Prizes" not in book.sheetnames


def shown_headings(sheet):
    header = next(row for row in sheet.iter_rows() if row[0].value == "Rank")
    return [cell.value for cell in header if not sheet.column_dimensions[cell.column_letter].hidden]


def test_empty_and_secondary_columns_are_hidden(report):
    book = report(small({"A": 2200, "B": 2100}, "1 A B 1-0", tiebreaks="DE,SB"))
    assert " ".join(shown_headings(book["Report Standings"])) == (
        "Rank Name Rating Points AvgOpp Performance Change NewRating DE SB"
    )
    assert (
        " ".join(shown_headings(book["Report Crosstable"]))
        == "Rank No Name Rating 1 2 Points DE SB"
    )


def test_wide_standings_print_at_ten_points_and_the_chart_without_its_table(libreoffice, tmp_path):
    players = [
        Player("Featherstonehaugh-Cholmondeley, Alexandria", 2200, title="WGM", fed="ENG"),
        Player("Unrated, Una", withdrawn=True, extra_points=0.5),
        Player("Third, Theo", 2000),
    ]
    games = [xlfuncs.Game(number, players[0], players[number], "1-0") for number in (1, 2)]
    codes = "BH/C1,BH,SB,DE,WIN,PS,KS"
    write_report(Tournament(players, games, system="swiss", tiebreaks=codes), tmp_path / "r.xlsx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    convert = [libreoffice[0], profile, "--headless", "--convert-to", "pdf", "r.xlsx"]
    subprocess.run(convert, cwd=tmp_path, capture_output=True, check=True)
    program = shutil.which("pdftohtml") or missing("pdftohtml (poppler-utils)")
    words = [program, "-xml", "-stdout", "-i", "-zoom", "3", "-noroundcoord", tmp_path / "r.pdf"]
    text = subprocess.run(words, capture_output=True, encoding="utf-8", check=True).stdout
    font = re.search(r'font="(\d+)">Third, Theo', text)[1]
    size = float(re.search(rf'<fontspec id="{font}" size="([\d.]+)"', text)[1]) / 3
    assert size >= 10
    assert "KS" in text.split("<page ")[1]
    assert "did better than their rating" in text and "Ends of the line" not in text


def test_the_charts_labels_tell_namesakes_apart():
    names = ["Okafor, Ada", "Okafor, Ben", "Okafor, Bea", "Rao, Esha", "Kit Adler", "Kit Adler"]
    players = [Player(name, 1500, no) for no, name in enumerate(names, 1)]
    games = [xlfuncs.Game(1, white, white + 1, "½-½") for white in (1, 3, 5)]
    book = openpyxl.Workbook()
    write_report(Tournament(players, games), book)
    *dots, _diagonal = book["Report Chart"]._charts[0].series
    assert [dot.tx.v for dot in dots] == [
        "Okafor, A",
        "Okafor, Ben",
        "Okafor, Bea",
        "Rao",
        "Kit Adler (No 5)",
        "Kit Adler (No 6)",
    ]


def test_it_has_no_formula_and_users_text_stays_text(report):
    event = Tournament(map(Player, AWKWARD_NAMES), event="=HYPERLINK(1)")
    cells = [cell for sheet in report(event) for row in sheet.iter_rows() for cell in row]
    assert {cell.data_type for cell in cells} == {"s", "n"}
    assert set(AWKWARD_NAMES) <= {cell.value for cell in cells}


@pytest.mark.parametrize("event", [example(), random_event(5)])
def test_the_chart_has_a_point_for_each_rated_player(event):
    book = openpyxl.Workbook()
    write_report(event, book)
    sheet = book["Report Chart"]

    def values(source):
        cells = sheet[source.numRef.f.split("!")[1].replace("$", "")]
        return [cell.value for (cell,) in cells] if isinstance(cells, tuple) else [cells.value]

    *players, diagonal = sheet._charts[0].series
    drawn = [
        pair for each in players for pair in zip(values(each.xVal), values(each.yVal), strict=True)
    ]
    rated = [row for row in xlfuncs.standings(event) if row.rating and row.performance]
    assert sorted(drawn) == sorted((row.rating, row.performance) for row in rated)
    assert values(diagonal.xVal) == values(diagonal.yVal)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({}, "except for a player rated 2650"),
        ({"date": "2023-01-01"}, "only in the game with the largest gap"),
        ({"time_control": "blitz"}, "not rated if the gap is 600"),
        ({"method": "logistic"}, "not FIDE's figures"),
        ({"unrated": 1400, "k": 32}, "counts as 1400"),
        ({"system": "swiss", "date": "2025-01-01"}, "edition of 2024"),
        ({"tiebreaks": "SB/C1"}, "Sonneborn-Berger, without the 1 least significant"),
    ],
)
def test_it_states_the_rules_used(report, settings, words):
    notes = report(Tournament(**settings))["Report Notes"]
    assert any(words in str(row[1]) for row in notes.values)


def test_writing_again_replaces_our_sheets_and_touches_no_other(tmp_path):
    book = openpyxl.Workbook()
    book.active.title, book.active["A1"] = "Report to members", "=1+1"
    write_report(example(), book)
    book.create_sheet("Fees")
    book.save(tmp_path / "club.xlsx")
    book = openpyxl.load_workbook(tmp_path / "club.xlsx")
    write_report(small({"A": 1500}, ""), book)
    assert book.sheetnames == ["Report to members", *SHEETS, "Fees"]
    assert book["Report to members"]["A1"].value == "=1+1"
    assert "Okafor" not in str([list(sheet.values) for sheet in book])


@pytest.fixture
def own_workbook(run):
    """A club's own games."""
    book = openpyxl.Workbook()
    book.active.title = "Spring"
    book.active.append(["Round", "White", "Black", "Result"])
    book.active.append([1, "Ada", "Ben", "1-0"])
    book.save("mine.xlsx")


@pytest.mark.parametrize("prefix", ["Report", "Ladies' Cup"])
def test_a_clubs_workbook_reads_the_same_once_the_report_is_in_it(own_workbook, prefix):
    event = xlfuncs.read_tournament("mine.xlsx")
    book = openpyxl.load_workbook("mine.xlsx")
    write_report(event, book, prefix)
    book.save("mine.xlsx")
    assert xlfuncs.read_tournament("mine.xlsx") == event
