"""Outsize and odd files, each read by a process with little memory and time."""

import io
import os
import re
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import openpyxl
import pytest
import xlwt
from openpyxl.styles import Font

import xlfuncs
from xlfuncs import udfs
from xlfuncs.cli import console
from xlfuncs.functions import FUNCTIONS

resource = pytest.importorskip("resource", reason="needs a system that can cap a process")

HEADER = "Round,White,Black,Result\n"
SHEET = "xl/worksheets/sheet1.xml"


def capped(*words, file_size=None, stdout=subprocess.PIPE):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
        if file_size:
            resource.setrlimit(resource.RLIMIT_FSIZE, (file_size, file_size))

    command = [sys.executable, "-B", "-m", "xlfuncs", *map(str, words)]
    # openpyxl loads NumPy if it is there, which sets memory aside for each core.
    one_core = {**os.environ, "OPENBLAS_NUM_THREADS": "1", "PYTHONUNBUFFERED": ""}
    done = subprocess.run(
        command,
        stdout=stdout,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=cap,
        env=one_core,
    )
    assert "Traceback" not in done.stderr
    return done.returncode, done.stderr


def games_book():
    book = openpyxl.Workbook()
    for row in (HEADER.strip().split(","), [1, "Ada", "Ben", "1-0"]):
        book.active.append(row)
    return book


def workbook(change=lambda sheet: [sheet], book=None):
    """`change` gives the sheet's new XML in pieces."""
    saved, out = io.BytesIO(), io.BytesIO()
    (book or games_book()).save(saved)
    with (
        zipfile.ZipFile(saved) as old,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for name in old.namelist():
            with new.open(name, "w", force_zip64=True) as part:
                part.writelines(change(old.read(name)) if name == SHEET else [old.read(name)])
    return out.getvalue()


def padded(megabytes):
    return workbook(lambda sheet: [sheet, *[b" " * 2**20] * megabytes])


def with_entities():
    nested = "".join(f'<!ENTITY e{at + 1} "{f"&e{at};" * 10}">' for at in range(10))
    prologue = f'<!DOCTYPE x [<!ENTITY e0 "ha">{nested}]>'.encode()
    return workbook(lambda sheet: [prologue, sheet.replace(b"<sheetData>", b"<sheetData>&e10;")])


def with_rows(rows):
    return workbook(lambda sheet: [sheet.replace(b"</sheetData>", rows.encode() + b"</sheetData>")])


def ods(rows, columns):
    names = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"'
        for each in ("office", "table")
    )
    content = (
        f"<office:document-content {names}><office:body><office:spreadsheet>"
        f'<table:table table:name="A">'
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell office:value="1" '
        f'table:number-columns-repeated="{columns}" office:value-type="float"/></table:table-row>'
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", content)
    return out.getvalue()


def xls(column):
    """Two far corners. No spreadsheet writes a column past 255, so that is patched in."""
    book, out = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("A")
    sheet.write(0, 0, 1)
    sheet.write(65534, 255, 1)
    book.save(out)
    return out.getvalue().replace(
        b"\x0a\x00\xfe\xff\xff\x00", b"\x0a\x00\xfe\xff" + column.to_bytes(2, "little")
    )


REFUSED = {
    "gigabytes": (lambda: padded(2100), "2,000 MB unpacked"),
    "one large sheet": (lambda: padded(70), "sheet Sheet: .* 64 MB unpacked in one sheet"),
    "entities": (with_entities, "defines entities"),
    "row a billion": (lambda: with_rows('<row r="1000000000"/>'), "2,000,000 rows"),
    "wide rows": (
        lambda: with_rows(
            "".join(f'<row r="{r}"><c r="XFD{r}"><v>1</v></c></row>' for r in range(3, 9000))
        ),
        "5,000,000 cells",
    ),
    "password": (
        lambda: (
            b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
            + bytes(600)
            + "EncryptedPackage".encode("utf-16-le")
        ),
        "has a password",
    ),
    "cut off": (lambda: workbook()[:2000], "not a whole .xlsx"),
    "ods": (lambda: ods(6000, 1000), "5,000,000 cells"),
    "vast ods": (lambda: ods(90_000, 1000), "5,000,000 cells"),
    "xls": (lambda: xls(255), "5,000,000 cells"),
    "vast xls": (lambda: xls(65_000), "5,000,000 cells|not a whole .xls"),
    "large file": (lambda: b"a" * (101 * 2**20), "100 MB in a file"),
    "endless line": (lambda: HEADER + "1," * 20_000_000, "line 2: .* 100,000 characters in a line"),
    "endless TRF line": (lambda: "001    1 " + "x" * 10**7, "characters in a line"),
    "endless page": (lambda: "<table>" + "<td>" * 6_000_000, "20 MB in a saved page"),
    "returns": (lambda: HEADER + "\r" * 3_000_000, "2,000,000 lines"),
    "round a billion": (lambda: HEADER + "1000000000,A,B,1-0", "line 2: Round: .* to 1000"),
    "PGN round": (
        lambda: '[Round "999999999"][White "A"][Black "B"][Result "1-0"]',
        "Round: .* 1000",
    ),
    "TRF rounds": (lambda: f"142 1000000000\n001    1      {'A':76}", "Rounds: .* to 1000"),
    "players": (
        lambda: HEADER + "".join(f"1,A{n},B{n},1-0\n" for n in range(10_001)),
        "20,000 players",
    ),
    "games": (lambda: HEADER + "1,A,B,1-0\n" * 300_001, "300,000 games"),
    "players by rounds": (
        lambda: HEADER + "".join(f"1000,A{n},B{n},1-0\n" for n in range(1001)),
        "2,000,000 players × rounds",
    ),
}


@pytest.mark.parametrize("case", REFUSED)
@pytest.mark.slow
def test_it_is_refused_and_the_limit_is_named(tmp_path, case):
    make, message = REFUSED[case]
    content = make()
    (tmp_path / "file").write_bytes(content if isinstance(content, bytes) else content.encode())
    code, notes = capped("standings", tmp_path / "file")
    (tmp_path / "file").unlink()
    assert code == 2 and re.search(f"xlfuncs: .*file.*({message})", notes), notes


@pytest.mark.slow
def test_a_styled_cell_in_the_last_row_does_no_harm(tmp_path):
    book = games_book()
    book.active.cell(2**20, 16384).font = Font(bold=True)
    assert len(xlfuncs.read_tournament(book).games) == 1
    assert len(book.active._cells) == 9
    (tmp_path / "file").write_bytes(with_rows('<row r="1048576"><c r="XFD1048576" s="0"/></row>'))
    assert capped("standings", tmp_path / "file")[0] == 0


@pytest.mark.parametrize("out", ["report.xlsx", "report.html", "club.xlsx"])
@pytest.mark.slow
def test_a_full_disk_leaves_the_old_file_whole(tmp_path, out):
    (tmp_path / "games.csv").write_text(HEADER + "1,A,B,1-0")
    (tmp_path / out).write_text("old")
    words = (
        ["new", tmp_path / out, "--force", "--from"]
        if out == "club.xlsx"
        else ["report", "--force", "-o", tmp_path / out]
    )
    code, notes = capped(*words, tmp_path / "games.csv", file_size=2000)
    assert code == 2 and out in notes and "cannot be written: File too large" in notes
    assert {path.name: path.read_text()[:3] for path in tmp_path.iterdir()} == {
        out: "old",
        "games.csv": "Rou",
    }


def test_standard_output_on_a_full_disk(tmp_path):
    with (tmp_path / "out").open("w") as out:
        code, notes = capped("call", "PERFRATING", 1700, 4, 5, file_size=2, stdout=out)
    assert (code, notes) == (2, "xlfuncs: the output cannot be written: File too large\n")


def test_an_output_that_excel_holds_open_stays_whole(run, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")  # As Windows does.

    Path("games.csv").write_text(HEADER + "1,A,B,1-0")
    Path("report.xlsx").write_text("old")
    monkeypatch.setattr(Path, "replace", refuse)
    code, _, notes = run("report", "games.csv", "-o", "report.xlsx", "--force")
    assert (code, "If it is open in Excel, close it" in notes) == (2, True)
    assert (Path("report.xlsx").read_text(), len(list(Path().iterdir()))) == ("old", 2)


@pytest.mark.parametrize("odd", [float("nan"), float("inf"), -float("inf")])
def test_nan_and_infinity_inside_ranges(odd):
    for function in FUNCTIONS.values():
        for at, argument in enumerate(function.example):
            given = list(function.example)
            if not isinstance(argument, list):
                continue
            last = argument[-1]
            given[at] = [*argument[:-1], [*last[:-1], odd] if isinstance(last, list) else odd]
            answer = getattr(udfs, function.name)(*given)
            assert answer in ("#NUM!", "#VALUE!") or len(answer) == len(answer[0]) == 1, (
                function.name
            )


def test_whole_columns_give_what_their_used_rows_give():
    def column(*cells):
        return [[cell] for cell in cells] + [[None]] * (2**20 - len(cells))

    answer = udfs.PERFRATING(column(1700, None, 1800), column(4, 4, 6), 5)
    assert answer[:3] == [[1940], [""], ["#NUM!"]] and answer[3:] == [[""]] * (2**20 - 3)
    assert udfs.GAMESPERF(column(1700, 1800), column(1)) == 2500
    assert udfs.GAMESPERF(column(1700), column(1)[1:]) == "#VALUE!"
    assert udfs.ROUNDROBIN(column("Name", "A", "B"))[1:] == [[1, "A", "B"]]


def test_long_work_shows_progress_on_a_terminal_only(capsys, monkeypatch):
    monkeypatch.setattr(console, "_PATIENCE", 0)
    with console.progress("Reading"):
        pass
    assert capsys.readouterr().err == ""
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    with console.progress("Reading"):
        while not terminal.getvalue():
            time.sleep(0.01)
    assert re.fullmatch(r"(Reading\.\.\. \d+ s\r)+ +\r", terminal.getvalue())
