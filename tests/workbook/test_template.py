"""What is in the workbook file, and reading it back."""

import re
import zipfile
from base64 import b64decode
from dataclasses import replace
from datetime import date, datetime
from io import BytesIO
from itertools import accumulate

import openpyxl
import pytest
from support import DATA, ROOT
from support.events import random_event
from support.prizes import with_prizes
from support.sheets import VISIBLE, save_workbook, stored_values

import xlfuncs
from tools.build import build
from xlfuncs import Game, InputError, Player, Tournament, read_tournament, udfs
from xlfuncs.workbook.example import example

FIRST_PLAYER, FIRST_GAME = 5, 5


@pytest.fixture(scope="module")
def club_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("club") / "club.xlsx"
    save_workbook(example(), path, 14, 36)
    return path


@pytest.fixture
def book(club_file):
    return openpyxl.load_workbook(club_file)


def contents(path):
    """A workbook's parts, but for those that depend on the time of writing."""
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.startswith("xl/")}


def cells_of(path):
    return {
        (sheet.title, results): [
            [(getattr(cell.value, "text", cell.value), cell.number_format) for cell in row]
            for row in sheet.iter_rows()
        ]
        for results in (False, True)
        for sheet in openpyxl.load_workbook(path, read_only=True, data_only=results)
    }


def test_the_generated_files_are_not_stale(tmp_path):
    for folder in ("workbooks", "docs"):
        (tmp_path / folder).mkdir()
    build(tmp_path)
    mend = "run python -m tools.build"
    for fresh in (tmp_path / "workbooks").glob("*.xlsx"):
        kept = ROOT / "workbooks" / fresh.name
        # Another release of XlsxWriter may write the same cells in other XML.
        same = contents(fresh) == contents(kept)
        assert same or (
            writer_of(fresh) != writer_of(kept) and cells_of(fresh) == cells_of(kept)
        ), mend
    assert page_and_package(tmp_path) == page_and_package(ROOT), mend
    for text in ("docs/functions.md", "workbooks/formulas.txt"):
        assert (tmp_path / text).read_text("utf-8") == (ROOT / text).read_text("utf-8"), mend


def page_and_package(folder):
    """The browser app, with its package unzipped, since zlib's releases pack differently."""
    page = (folder / "xlfuncs.html").read_text("utf-8")
    packed = re.search(r'id="xlfuncs.zip">([^<]*)', page)[1]
    with zipfile.ZipFile(BytesIO(b64decode(packed))) as archive:
        return page.replace(packed, ""), {name: archive.read(name) for name in archive.namelist()}


def writer_of(path):
    with zipfile.ZipFile(path) as archive:
        return re.search(rb"XlsxWriter [\d.]+", archive.read("docProps/core.xml"))[0]


def test_the_sheets_show_and_each_prints_one_page_wide(book):
    assert [sheet.title for sheet in book if sheet.sheet_state == "visible"] == VISIBLE
    for name in VISIBLE:
        assert book[name].sheet_properties.pageSetUpPr.fitToPage
        is_one_page = name in ("Tournament", "Totals")
        assert book[name].page_setup.fitToHeight == (None if is_one_page else 0)
    assert book["Games"][f"D{FIRST_GAME + 35}"].number_format == "@"


def test_standings_of_the_ranges_in_its_formula_are_what_is_stored(book, club_file):
    ranges = re.search(r"STANDINGS\((.*?)\)", book["xlfuncs_addin"]["A2"].value.text)[1].split(",")
    values = openpyxl.load_workbook(club_file, data_only=True)
    given = [
        [[cell.value for cell in row] for row in values[sheet][address.replace("$", "")]]
        for sheet, address in (each.split("!") for each in ranges)
    ]
    stored = [row[:8] for row in stored_values(club_file, "Standings")[2:14]]
    assert [[row[0], row[2], *row[5:7], *row[17:]] for row in udfs.STANDINGS(*given)] == stored
    given[1][FIRST_GAME - 1][1] = "Nobody"
    assert udfs.STANDINGS(*given)[0][0].startswith(f"Games, row {FIRST_GAME}:")


def test_formulas_keep_to_excel_2016_and_its_limits(book):
    known = "ABS AND CHOOSE COLUMN COUNT COUNTA COUNTIF COUNTIFS DATE DATEVALUE FIND IF IFERROR"
    known += " INDEX INT ISBLANK ISERROR ISNUMBER ISTEXT LEFT LEN LOG10 LOWER MATCH MAX MID MIN MOD"
    known += " MONTH N NOT OR POWER REPT RIGHT ROUND ROUNDUP ROW SIGN SMALL SQRT SUBSTITUTE SUM"
    known += " SUMIF SUMIFS SUMPRODUCT TRIM UPPER VALUE YEAR HYPERLINK CELL LARGE ROWS"
    known += " _xlfn.ISFORMULA"
    for sheet in book:
        allowed = set(known.split())
        if sheet.title in ("Calculator", "xlfuncs", "xlfuncs_addin"):
            allowed |= set(udfs.__all__)
        for cell in (cell for row in sheet.iter_rows() for cell in row if cell.data_type == "f"):
            formula = getattr(cell.value, "text", cell.value)
            assert len(formula) < 8192
            assert all(len(text) <= 257 for text in re.findall(r'"(?:[^"]|"")*"', formula))
            code = re.sub(r'"[^"]*"', "", formula)
            assert set(re.findall(r"([\w.]+)\(", code)) <= allowed
            assert max(accumulate((sign == "(") - (sign == ")") for sign in code)) <= 64


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_a_workbook_loses_nothing(tmp_path, seed):
    event = random_event(seed)
    save_workbook(event, tmp_path / "club.xlsx", len(event.players), len(event.games))
    assert read_tournament(tmp_path / "club.xlsx") == event


def test_a_player_may_be_called_what_stands_for_nobody(tmp_path):
    event = Tournament([Player("Bye"), Player("-")], [Game(1, "Bye", "-", "1-0")])
    save_workbook(event, tmp_path / "club.xlsx", 2, 2)
    assert read_tournament(tmp_path / "club.xlsx") == event


@pytest.mark.slow
def test_a_large_event_gets_room_to_finish(tmp_path):
    players = [Player(f"P{no}", 1500) for no in range(1, 151)]
    xlfuncs.write_workbook(Tournament(players, rounds=9), tmp_path / "open.xlsx")
    assert len(stored_values(tmp_path / "open.xlsx", "Games")) > 9 * 75
    assert len(read_tournament(tmp_path / "open.xlsx").players) == 150


def event_of_format_1():
    players = [
        Player("Okafor, Ada", 2410, 3, None, "IM", "NGR", "w", date(1994, 5, 6), 9000001),
        Player("=1+1", 1800, 1, 24, withdrawn=True),
        Player("Lee", 1650, 2, born=2010, extra_points=-0.5),
        Player("Lee", None, 7),
    ]
    games = [
        Game(1, 3, 1, "1-0", date(2026, 2, 3)),
        Game(1, 2, 7, "½-½", rated=False),
        Game(2, 1, 2, "0F-1F"),
        Game(2, 3, None, "half bye"),
        Game(2, 7, None, "bye"),
        Game(3, 2, 3),
    ]
    return Tournament(
        players, games, event="Format 1", date="2026-02-03", system="swiss", rounds=5,
        time_control="rapid", host="NOR", method="logistic", k=30, win=3, draw=1, loss=0.25, bye=2,
        tiebreaks="BH/C1,SB", unrated=1400,
    )  # fmt: skip


def event_of_format_2():
    event = event_of_format_1()
    further = {"group": "U18", "limit": 50, "prior_games": 12, "floor": 1400, "start": 1500}
    players = [replace(event.players[0], **further, history="wins"), *event.players[1:]]
    prizes = [["1st", 100.5, None], ["=Junior", 20, "U18, 1400+"]]
    return replace(
        with_prizes(event, prizes), players=players, event="Format 2",
        first_colour="black", seeding="no",
        sharing="hort", city="Oslo", arbiter="Berg, Ida", end_date="2026-03-03", clock="15+10",
    )  # fmt: skip


def event_of_format_3():
    event = event_of_format_2()
    further = {"club": "=Oak", "peak": 2455, "prior_results": "1 v 1650"}
    players = [replace(event.players[0], **further), *event.players[1:]]
    games = [*event.games, Game(3, 7, 1, "postponed")]
    return replace(event, players=players, games=games, event="Format 3")


FORMATS = {1: event_of_format_1, 2: event_of_format_2, 3: event_of_format_3}


@pytest.mark.parametrize("version", FORMATS)
def test_a_workbook_of_each_format_opens_whole_and_upgrades(run, version):
    old = DATA / f"format-{version}.xlsx"
    assert read_tournament(old) == FORMATS[version]()
    assert run("new", "new.xlsx", "--from", old, "--players", 5, "--games", 9)[0] == 0
    assert stored_values("new.xlsx", "xlfuncs")[0] == ["Format version", 3]
    assert read_tournament("new.xlsx") == FORMATS[version]()


def test_own_columns_of_format_2_that_have_our_new_headings_are_kept(run):
    book = openpyxl.load_workbook(DATA / "format-2.xlsx")
    book["Games"]["H4"], book["Games"]["H5"] = "Board", 17
    for row, cell in enumerate(["Club", "Oak", "#N/A"], 4):
        book["Tournament"].cell(row, 40, cell)
    book.save("old.xlsx")
    assert run("new", "new.xlsx", "--from", "old.xlsx", "--players", 5, "--games", 9)[0] == 0
    header, first = stored_values("new.xlsx", "Games")[3:5]
    assert (first[header.index("Board")], first[header.index("Board (own)")]) == (1, 17)
    event = read_tournament("new.xlsx")
    assert ([player.club for player in event.players[:2]], event.notes) == (["Oak", None], ())


def test_a_later_format_is_refused(book):
    assert [cell.value for cell in book["xlfuncs"][1]] == ["Format version", 3]
    book["xlfuncs"]["B1"] = 4
    with pytest.raises(InputError, match="format version 4"):
        read_tournament(book)


def test_an_open_workbook_and_one_saved_by_openpyxl(book, tmp_path):
    book["Tournament"][f"D{FIRST_PLAYER}"] = 99
    book["Games"][f"A{FIRST_GAME + 32}"] = 6
    xlfuncs.write_report(read_tournament(book), book)
    book.save(tmp_path / "saved.xlsx")
    assert read_tournament(book) == read_tournament(tmp_path / "saved.xlsx") == example()


def test_keywords_override_the_sheet(book):
    book["Settings"]["B19"] = "not a method"
    event = read_tournament(book, method="logistic", k=None, time_control="blitz")
    assert event == replace(example(), method="logistic", time_control="blitz")


@pytest.mark.parametrize(
    ("sheet", "cell", "value", "message"),
    [
        ("Games", "B14", "Okafor, Ad", 'Games, row 14: "Okafor, Ad" is not .* mean "Okafor, Ada"'),
        ("Games", "D6", datetime(2000, 1, 1), "Games, row 6: Result: .* into a date"),
        ("Games", "A11", 1, "Games, row 11: .* in round 1 twice"),
        ("Games", "D4", "Upshot", "sheet Games: the header row has no column Result"),
        ("Tournament", "C6", "#N/A", "Tournament, row 6: Rating: the cell shows the error #N/A"),
        ("Tournament", "C6", "=1900+5", "row 6: the formula in C6 has no stored result"),
        ("Tournament", "B6", None, "row 6: Name is missing"),
        ("Tournament", "C4", "Strength", "sheet Tournament: the header row has no column Rating"),
        ("Tournament", "H4", "Rating", "two columns are headed Rating"),
        ("Settings", "B17", 1000, "row 17: K: 1000 is not from 1 to 100"),
        ("Settings", "A19", "Metod", 'row 19: "Metod" is not a setting'),
    ],
)
def test_a_fault_is_named_with_its_place(book, tmp_path, sheet, cell, value, message):
    book[sheet][cell] = value
    book.save(tmp_path / "club.xlsx")
    with pytest.raises(InputError, match=r"club\.xlsx, .*" + message):
        read_tournament(tmp_path / "club.xlsx")


def test_any_workbook_with_the_same_tables():
    book = openpyxl.Workbook()
    for row in (["Club night"], [], ["Rd", "White", "Black", "Result"], [1, "Ada", "Ben", "1-0"]):
        book.active.append(row)
    assert [player.rating for player in read_tournament(book).players] == [None, None]
    entries = book.create_sheet("Entries")
    for row in (["Club", "Elo", "name"], ["x", 1800, "Ben"], ["y", 1700, "Ada"]):
        entries.append(row)
    assert xlfuncs.standings(read_tournament(book))[0].change == 12.8
    book.copy_worksheet(book.active)
    with pytest.raises(InputError, match="holds 2 events"):
        read_tournament(book)


def test_a_wrong_size_tag_and_a_cut_off_file(club_file, tmp_path):
    with zipfile.ZipFile(club_file) as source, zipfile.ZipFile(tmp_path / "a.xlsx", "w") as copy:
        for name in source.namelist():
            copy.writestr(
                name,
                re.sub(rb'<dimension ref="[^"]*"', b'<dimension ref="A1:B2"', source.read(name)),
            )
    assert read_tournament(tmp_path / "a.xlsx") == example()
    (tmp_path / "b.xlsx").write_bytes(club_file.read_bytes()[:5000])
    with pytest.raises(InputError, match=r"not a whole \.xlsx"):
        read_tournament(tmp_path / "b.xlsx")
