"""A file or a sheet is replaced only if it is the same kind of output of ours, and unchanged."""

import io
import zipfile
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest
from openpyxl.comments import Comment
from support.events import small

from xlfuncs import InputError, read_tournament, write_report, write_workbook
from xlfuncs.workbook.example import example

pytestmark = pytest.mark.usefixtures("small_workbooks")

FOR_RATING = "--event A --city B --arbiter C --clock 90+30 --host ENG --end-date 2026-03-01"
COMMANDS = [
    "new out.xlsx --from club.csv",
    "pair club.csv --rounds 3 -o out.xlsx",
    *(
        f"{command} club.csv -o out.{suffix}"
        for command in ("report", "ratings", "series")
        for suffix in ("xlsx", "html")
    ),
    f"report event.xlsx -o out.trf {FOR_RATING}",
    "addin out.oxt",
    "addin out.xlam",
]
EVENT = small({"Ada": 1800, "Ben": 1700}, "1 Ada Ben 1-0")


@pytest.fixture
def write(run):
    """Runs a command, and gives its exit code and its notes."""
    Path("club.csv").write_text("Round,White,Black,Result\n1,Ada,Ben,1-0\n1,Cy,Di,0-1\n")
    book = openpyxl.Workbook()
    for row in (["Round", "White", "Black", "Result", "Date"], [1, "Ada", "Ben", "1-0", 46082]):
        book.active.append(row)
    players = book.create_sheet("Players")
    for row in (["Name", "Rating", "FIDE ID"], ["Ada", 1800, 1], ["Ben", 1700, 2]):
        players.append(row)
    book.save("event.xlsx")
    return lambda command: run(*command.split())[::2]


def out_of(command):
    return Path(next(word for word in command.split() if word.startswith("out.")))


def assert_refused_but_for_force(write, command, cause):
    before = out_of(command).read_bytes()
    code, message = write(command)
    assert (code, out_of(command).read_bytes()) == (2, before)
    assert cause in message and "another name" in message and "--force" in message
    assert write(f"{command} --force")[0] == 0
    assert out_of(command).read_bytes() != before


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_replaces_its_own_file_and_nobody_elses(write, command):
    out_of(command).write_text("<p>The club's accounts</p>")
    assert_refused_but_for_force(write, command, "not as xlfuncs wrote it")
    assert write(command)[0] == 0


@pytest.mark.parametrize("suffix", ["xlsx", "html"])
@pytest.mark.parametrize(
    ("first", "second"), [("report", "ratings"), ("ratings", "series"), ("series", "report")]
)
def test_one_kind_does_not_replace_another(write, first, second, suffix):
    assert write(f"{first} club.csv -o out.{suffix}")[0] == 0
    assert_refused_but_for_force(write, f"{second} club.csv -o out.{suffix}", "it is our")


@pytest.mark.parametrize("command", ["ratings club.csv -o out.xlsx", "new out.xlsx"])
def test_a_workbook_that_was_typed_into_stays(write, command):
    write(command)
    book = openpyxl.load_workbook("out.xlsx")
    book.worksheets[0]["Z4"] = "Paid"
    book.save("out.xlsx")
    assert_refused_but_for_force(write, command, "not as xlfuncs wrote it")


def test_a_change_shows_even_where_the_seal_is_kept(write):
    command = "report club.csv -o out.xlsx"
    write(command)
    with (
        zipfile.ZipFile(io.BytesIO(Path("out.xlsx").read_bytes())) as old,
        zipfile.ZipFile("out.xlsx", "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"Ada", b"Eve"))
    assert_refused_but_for_force(write, command, "not as xlfuncs wrote it")


@pytest.mark.parametrize("command", [COMMANDS[3], COMMANDS[-3]])
@pytest.mark.parametrize(
    "change", [lambda text: text.replace(b"Ada", b"Eve"), lambda text: text + b"More"]
)
def test_a_text_that_was_edited_stays(write, command, change):
    write(command)
    out_of(command).write_bytes(change(out_of(command).read_bytes()))
    assert_refused_but_for_force(write, command, "not as xlfuncs wrote it")


def test_a_read_only_file_stays(write):
    write("report club.csv -o out.html --event Old")
    Path("out.html").chmod(0o444)
    assert_refused_but_for_force(write, "report club.csv -o out.html", "is read-only")


@pytest.mark.parametrize("content", [b"PK\x03\x04 damaged", b"\xd0\xcf\x11\xe0 locked", b""])
@pytest.mark.parametrize("call", [write_workbook, write_report])
def test_a_script_has_the_same_rule(tmp_path, call, content):
    path = tmp_path / "accounts.xlsx"
    path.write_bytes(content)
    with pytest.raises(InputError, match="another name, or replace it with force=True"):
        call(EVENT, path)
    assert path.read_bytes() == content
    call(EVENT, path, force=True)
    call(EVENT, path)


def test_a_report_does_not_replace_the_workbook_that_it_is_of(tmp_path):
    write_workbook(EVENT, tmp_path / "club.xlsx")
    with pytest.raises(InputError, match="it is our tournament workbook"):
        write_report(EVENT, tmp_path / "club.xlsx")
    assert read_tournament(tmp_path / "club.xlsx") == EVENT


def own_sheet(book):
    del book["Report Notes"]
    book.create_sheet("Report Notes")["A1"] = "Minutes"


def own_column(book):
    book["Report Standings"]["Z5"] = "paid"


def own_comment(book):
    book["Report Games"]["A1"].comment = Comment("Check this", "Ada")


@pytest.mark.parametrize("change", [own_sheet, own_column, own_comment])
def test_a_sheet_with_anything_of_the_users_stays(change):
    book = openpyxl.Workbook()
    write_report(EVENT, book)
    change(book)
    sheets = book.worksheets
    with pytest.raises(InputError, match=r"the sheet Report \w+ is not as .* force=True"):
        write_report(example(), book)
    assert book.worksheets == sheets
    write_report(example(), book, force=True)
    assert "Okafor" in str(list(book["Report Standings"].values))


def test_sheets_that_a_spreadsheet_has_only_saved_are_replaced(calc, tmp_path):
    book = openpyxl.Workbook()
    write_report(replace(example(), method="logistic"), book)
    book.save(tmp_path / "club.xlsx")
    calc.open(tmp_path / "club.xlsx")
    calc.save(tmp_path / "saved.xlsx")
    book = openpyxl.load_workbook(tmp_path / "saved.xlsx")
    write_report(EVENT, book)
    assert "Okafor" not in str([list(sheet.values) for sheet in book])
