"""`xlfuncs prizes`, and PRIZES through `xlfuncs call`."""

import json
from pathlib import Path

import openpyxl
import pytest

GAMES = "Round,White,Black,Result,White Rating,Black Rating\n1,Ada,Ben,½-½,1900,1700\n"
PRIZES = [["Prize", "Amount", "For"], ["1st", 75, ""], ["Girl", 30, "women, U1800, born 2010+"]]
UNPAID = "Unpaid: 30.00 (Girl, as no player has w as their Sex)."


@pytest.fixture(autouse=True)
def files(run):
    Path("games.csv").write_text(GAMES, "utf-8")
    Path("prizes.csv").write_text("\n".join(";".join(map(str, row)) for row in PRIZES))
    book = openpyxl.Workbook()
    sheet = book.create_sheet("Prizes")
    for row, beside in zip(PRIZES, (["Name", "Amount"], ["Ada", "=1+1"], []), strict=True):
        sheet.append([*row, None, *beside])
    book.save("prizes.xlsx")


@pytest.mark.parametrize("prizes", ["prizes.csv", "prizes.xlsx"])
def test_the_prizes_come_from_a_table(run, prizes):
    assert run("prizes", "games.csv", "--prizes", prizes) == (
        0,
        "Rank  Name  Points  Amount  From\n"
        "   1  Ada      0.5   37.50  1st\n"
        "   1  Ben      0.5   37.50  1st\n",
        UNPAID + "\n",
    )


def test_json_and_the_flag_for_sharing(run):
    flags = ["--sharing", "tiebreak", "--tiebreaks", "RTNG", "--format", "json"]
    _, out, _ = run("prizes", "games.csv", "--prizes", "prizes.csv", *flags)
    assert json.loads(out) == [
        {"rank": 1, "name": "Ada", "points": 0.5, "amount": 75, "from": "1st"}
    ]


def test_with_no_prizes_it_says_how_to_give_them(run):
    code, _, message = run("prizes", "games.csv")
    assert (code, "add --prizes" in message) == (2, True)


def test_that_refusal_comes_with_the_files_notes(run):
    Path("games.csv").write_text("White,Black,Result,Purse\nAda,Ben,1-0,75\n")
    code, _, message = run("prizes", "games.csv")
    assert code == 2 and message.index("Purse") < message.index("there are no prizes")


def test_a_cell_states_what_is_unpaid_below_the_winners(run):
    Path("players.csv").write_text("Name,Rating\nAda,1900\nBen,1700\n")
    prizes = "{Prize,Amount,For;1st,75,;Girl,30,women}"
    _, out, _ = run("call", "PRIZES", "players.csv", "games.csv", prizes)
    assert out.splitlines()[1:] == ["1,Ada,0.5,37.5,1st", "1,Ben,0.5,37.5,1st", f',,,,"{UNPAID}"']


def club_workbook(prize_rows):
    book = openpyxl.Workbook()
    book.active.title = "Games"
    for line in GAMES.splitlines():
        book.active.append(line.split(","))
    sheet = book.create_sheet("Prizes")
    for row in prize_rows:
        sheet.append(row)
    book.save("club.xlsx")
    return "club.xlsx"


def test_a_workbooks_own_prizes_are_printed_and_reported(run):
    club = club_workbook(PRIZES)
    assert run("prizes", club) == run("prizes", "games.csv", "--prizes", "prizes.csv")
    assert run("report", club, "-o", "report.xlsx")[0] == 0
    assert (1, "Ben", 0.5, 37.5, "1st") in openpyxl.load_workbook("report.xlsx")[
        "Report Prizes"
    ].values


def test_a_fault_among_the_prizes_stops_only_the_prizes(run):
    club = club_workbook([PRIZES[0], ["1st", "2 books"]])
    fault = 'sheet Prizes, row 2: Amount: "2 books" is not a number'
    for command, right_code in (("standings", 0), ("prizes", 2)):
        code, _, notes = run(command, club)
        assert (code, fault in notes) == (right_code, True)


def test_amounts_are_shown_with_their_currency(run):
    club = club_workbook([PRIZES[0], ["1st", "£200"], ["Girl", "£20", "born 2030+"]])
    _, output, notes = run("prizes", club)
    assert "£100.00" in output and "Unpaid: £20.00" in notes
    assert ",100.0," in run("prizes", club, "--format", "csv")[1]
    run("report", club, "-o", "page.html")
    assert "£100.00" in Path("page.html").read_text("utf-8")
    run("report", club, "-o", "report.xlsx")
    sheet = openpyxl.load_workbook("report.xlsx")["Report Prizes"]
    formats = [cell.number_format for row in sheet for cell in row if cell.value == 100]
    assert set(formats) == {'"£"0.00'}
