"""What is made to hand out holds nothing private, and is not taken for the event itself."""

import csv
import zipfile
from pathlib import Path

import openpyxl
import pytest
from support import WORKBOOKS

import xlfuncs
from xlfuncs import InputError, read_tournament

PRIVATE = ["secret-folder", "Medical", "asthma", "Debts", "kit@example.org"]


@pytest.fixture
def club(run, tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Players"
    for row in (
        ["Name", "Rating", "Born", "Medical", "Email"],
        ["Edda Brannoch", 1200, 2017, "asthma", "kit@example.org"],
        ["Ada", 1800],
    ):
        book.active.append(row)
    games = book.create_sheet("Games")
    for row in (["Date", "White", "Black", "Result"], [46082, "Edda Brannoch", "Ada", "1-0"]):
        games.append(row)
    book.create_sheet("Debts")["A1"] = 20
    (tmp_path / "secret-folder").mkdir()
    book.save(tmp_path / "secret-folder" / "club.xlsx")
    return tmp_path / "secret-folder" / "club.xlsx"


def text_of(path):
    if path.suffix == ".html":
        return path.read_text("utf-8")
    with zipfile.ZipFile(path) as archive:
        parts = [name for name in archive.namelist() if "theme" not in name]
        return "".join(archive.read(name).decode() for name in parts)


@pytest.mark.parametrize("suffix", ["xlsx", "html"])
@pytest.mark.parametrize("command", ["report", "ratings", "series"])
def test_the_readers_notes_go_only_to_whoever_ran_the_command(run, club, command, suffix):
    code, _, notes = run(command, club, "-o", f"out.{suffix}")
    assert code == 0 and all(word in notes for word in ("secret-folder", "Medical", "Debts"))
    text = text_of(Path(f"out.{suffix}"))
    assert [word for word in PRIVATE if word in text] == []
    is_the_secretarys = (command, suffix) == ("ratings", "xlsx")
    assert (">2017<" in text or " 2017" in text) == is_the_secretarys


def test_nor_does_a_note_on_fides_list_quote_a_birth_year(run, club, samples):
    listed = samples / "fide-list" / "players_list_foa.txt"
    assert "born 19" in run("report", club, "--fide-list", listed, "-o", "out.xlsx")[2]
    assert "born 19" not in text_of(Path("out.xlsx"))


@pytest.mark.parametrize("suffix", ["xlsx", "html"])
@pytest.mark.parametrize("command", ["report", "series"])
def test_our_report_is_not_read(run, command, suffix):
    run(command, WORKBOOKS / "example.xlsx", "-o", f"out.{suffix}")
    code, table, message = run("standings", f"out.{suffix}")
    assert (code, table) == (2, "")
    assert "a report that xlfuncs wrote" in message and "that it was made from" in message


def test_nor_is_one_sheet_of_it_under_any_name(tmp_path):
    book = openpyxl.Workbook()
    xlfuncs.write_report(read_tournament(WORKBOOKS / "example.xlsx"), book, "Spring")
    with (tmp_path / "table.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(book["Spring Crosstable"].values)
    for source in (book, book["Spring Pairings"], tmp_path / "table.csv"):
        with pytest.raises(InputError, match="a report that xlfuncs wrote"):
            read_tournament(source)
