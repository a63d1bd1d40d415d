"""Several events' reports in one workbook."""

import openpyxl
import pytest
from support.events import small

from xlfuncs import InputError, write_report

SPRING = small({"Ada": 1800, "Ben": 1700}, "1 Ada Ben 1-0; 2 Ben Ada")
AUTUMN = small({"Cy": 1800, "Di": 1700}, "1 Cy Di 1-0")


def text_of(book, prefix):
    return str([list(sheet.values) for sheet in book if sheet.title.startswith(prefix)])


def test_each_prefix_is_replaced_apart(tmp_path):
    book = openpyxl.Workbook()
    write_report(SPRING, book, prefix="Spring")
    write_report(SPRING, book, prefix="Autumn")
    book.save(tmp_path / "season.xlsx")
    book = openpyxl.load_workbook(tmp_path / "season.xlsx")
    titles = book.sheetnames
    write_report(AUTUMN, book, prefix="Autumn")
    assert book.sheetnames == titles
    assert "Ada" in text_of(book, "Spring") and "Ada" not in text_of(book, "Autumn")
    assert "See the sheet Spring Notes" in text_of(book, "Spring Standings")


@pytest.mark.parametrize("title", ["Spring Games", "spring prizes"])
def test_a_clubs_own_sheet_of_the_same_title_is_never_lost(tmp_path, title):
    book = openpyxl.Workbook()
    book.active.title = title
    book.active["A1"] = "Ours"
    book.save(tmp_path / "club.xlsx")
    for target in (book, tmp_path / "club.xlsx"):
        with pytest.raises(InputError, match="would be lost"):
            write_report(SPRING, target, prefix="Spring")
    assert book.sheetnames == openpyxl.load_workbook(tmp_path / "club.xlsx").sheetnames == [title]


def test_a_file_is_replaced_only_by_a_report_with_its_prefix(tmp_path):
    path = tmp_path / "report.xlsx"
    write_report(SPRING, path, prefix="Spring")
    write_report(AUTUMN, path, prefix="Spring")
    with pytest.raises(InputError, match="it is our Spring report"):
        write_report(SPRING, path, prefix="Autumn")
    assert "Cy" in text_of(openpyxl.load_workbook(path), "Spring")


@pytest.mark.parametrize("prefix", ["", "2025/26", "x" * 21, " Spring", "'Spring", "a\nb", 2026])
def test_a_prefix_that_excel_would_refuse(prefix):
    book = openpyxl.Workbook()
    with pytest.raises(InputError, match=r"prefix: .* up to 20 characters"):
        write_report(SPRING, book, prefix=prefix)
    assert book.sheetnames == ["Sheet"]
