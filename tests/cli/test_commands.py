"""The commands as plain functions, from streams to tables and bytes, with no file on a disk."""

import io

import openpyxl
import pytest
from support.events import small

import xlfuncs
from xlfuncs import commands

pytestmark = pytest.mark.usefixtures("small_workbooks")

EVENT = small({"Ada": 1800, "Ben": 1700}, "1 Ada Ben 1-0")


def games():
    return io.BytesIO(b"Round,White,Black,Result\n1,Ada,Ben,1-0\n1,Cy,Di,0-1\n")


def test_tables():
    assert [row.points for row in commands.standings(games(), win=3).table] == [3, 3, 0, 0]
    prizes = io.BytesIO(b"Prize,Amount\n1st,50\n")
    assert [row.amount for row in commands.prizes(games(), prizes=prizes).table] == [25, 25]
    assert commands.ratings([games()], start=1500).table[0].rating == 1520
    assert commands.series([games()], points="4,2").table[0].total == 3


def test_files():
    assert b"<h1>Open</h1>" in commands.report([games()], suffix=".html", event="Open").file.content
    answer = commands.pair(games(), suffix=".xlsx", rounds=3)
    event = xlfuncs.read_tournament(io.BytesIO(answer.file.content))
    assert [game.white for game in event.games[2:]] == [board.white for board in answer.table]


def test_the_write_functions_take_a_binary_stream(tmp_path):
    workbook, report = io.BytesIO(), io.BytesIO()
    xlfuncs.write_workbook(EVENT, workbook)
    xlfuncs.write_report(EVENT, report)
    assert xlfuncs.read_tournament(io.BytesIO(workbook.getvalue())) == EVENT
    assert "Report Standings" in openpyxl.load_workbook(report).sheetnames
    with (tmp_path / "page.html").open("wb") as page:
        xlfuncs.write_report(EVENT, page)
    assert (tmp_path / "page.html").read_text("utf-8").startswith("<!DOCTYPE html>")
    with pytest.raises(xlfuncs.InputError, match="binary mode"):
        xlfuncs.write_report(EVENT, io.StringIO())
