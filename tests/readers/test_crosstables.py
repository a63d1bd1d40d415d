"""Crosstables, as programs write them and as people save them."""

import csv
import io
import re
from dataclasses import replace

import openpyxl
import pytest
import xlwt
from support.generated import generated

from xlfuncs import InputError, Player, crosstable, read_tournament, standings

CLEAN = """\
No.;;Name;Rtg;FED;1.Rd;2.Rd;3.Rd;Pts.
1;FM;Köhler Ada;2300;GER;3w1;2b½;5w+;2,5
2;;Ben;2000;ESP;4b1;1w½;3b0;1,5
3;;Cy;1900;FRA;1b0;5w1;2w1;2
4;;Dee;0;POR;2w0;-½;-1;1,5
5;;Eve;1700;ENG;-1;3b0;1b-;1
"""
PLAYERS = (
    Player("Köhler Ada", 2300, 1, title="FM", fed="GER"),
    Player("Ben", 2000, 2, fed="ESP"),
    Player("Cy", 1900, 3, fed="FRA"),
    Player("Dee", None, 4, fed="POR"),
    Player("Eve", 1700, 5, fed="ENG"),
)
GAMES = {
    *("1 Köhler Ada Cy 1-0", "1 Dee Ben 0-1", "1 Eve None bye", "2 Ben Köhler Ada ½-½"),
    *("2 Cy Eve 1-0", "2 Dee None half bye", "3 Köhler Ada Eve 1F-0F", "3 Cy Ben 1-0"),
    "3 Dee None bye",
}
ROWS = [line.split(";") for line in CLEAN.splitlines()]
GRID = """\
Rk.;Name;Rtg;1;2;3;Pts.
1;Ada;1800;*;1 ½;+ 1;3,5
2;Ben;1700;0 ½;*;½ ½;1,5
3;Cy;1600;- 0;½ ½;*;1
"""


def assert_is_the_event(event):
    assert event.players == PLAYERS
    assert {
        f"{each.round} {each.white} {each.black} {each.result}" for each in event.games
    } == GAMES
    assert not event.notes


def translated(header, colours):
    body = CLEAN.partition("\n")[2]
    return header + "\n" + re.sub(r"(?<=\d)[wb]", lambda found: colours[found[0] == "b"], body)


def in_three_cells(text):
    header, _, body = text.partition("\n")
    body = re.sub(r";-([1½])", r";-;-;\1", body)
    return header.replace(".Rd", ".Rd;;") + "\n" + re.sub(r"(\d)([wb])", r"\1;\2;", body)


def as_page(rows):
    cells = ("".join(f"<td>{cell}</td>" for cell in row) for row in rows)
    table = "".join(f"<tr>{row}</tr>" for row in cells).replace("½", "&frac12;")
    return f"<html><script>let a = '<tr>'</script><table><tr><td><table>{table}</table></table>"


SAVINGS = {
    "clean": CLEAN,
    "titles and notes": f"Club Open\nCrosstable\n\n{CLEAN}\nAnnotation:\nTie Break1: Buchholz",
    "empty rows": CLEAN.replace("\n", "\n;;;;;;;;\n\n"),
    "tabs": CLEAN.replace(";", "\t"),
    "commas": CLEAN.replace(",", ".").replace(";", ",").replace("½", "0.5"),
    "spaces": "\n".join("".join(f"{cell:12}" for cell in row) for row in ROWS),
    "letter case": translated("NO;;NAME;ELO;fed;R1;R2;R3;points", "WB"),
    "German": translated("Nr.;;Name;Elo;Land;1.Rd;2.Rd;3.Rd;Pkt.", "ws"),
    "Spanish": translated("No.;;Nombre;Elo;FED;1.Rd;2.Rd;3.Rd;Pts.", "bn"),
    "French": translated("N°;;Nom;Elo;Fed;1.Ronde;2.Ronde;3.Ronde;Pts", "bn"),
    "Portuguese": translated("Nº.;;Nome;Elo;FED;1.Rd;2.Rd;3.Rd;Pts.", "bp"),
    "Swiss-Manager": in_three_cells(CLEAN),
    "header on each page": CLEAN.replace("\n4;", f"\n{CLEAN.splitlines()[0]}\n4;"),
    "rounds reversed": "\n".join(";".join([*row[:2:-1], *row[:3]]) for row in ROWS),
    "columns reversed": "\n".join(";".join(reversed(row)) for row in ROWS),
    "old Mac": CLEAN.replace("\n", "\r"),
    "Windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "UTF-16": CLEAN.encode("utf-16"),
    "page": as_page(ROWS),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_savings(read_text, saving):
    assert_is_the_event(read_text(SAVINGS[saving]))


def test_workbooks_of_each_kind(calc, tmp_path):
    new, old = openpyxl.Workbook(), xlwt.Workbook()
    sheet = old.add_sheet("Table")
    for y, row in enumerate([["Club Open"], [], *ROWS]):
        cells = [int(cell) if re.fullmatch(r"-?\d+", cell) else cell for cell in row]
        new.active.append(cells)
        for x, cell in enumerate(cells):
            sheet.write(y, x, cell)
    new.save(tmp_path / "table.xlsx")
    old.save(tmp_path / "table.xls")
    calc.open(tmp_path / "table.xlsx")
    for name in ("calc.ods", "calc.xls", "calc.xlsx"):
        calc.save(str(tmp_path / name))
    for path in tmp_path.iterdir():
        event = read_tournament(path)
        assert_is_the_event(event)
        assert event.event == "Club Open"


def test_a_double_grid(read_text):
    table = standings(read_text(GRID, tiebreaks="SB,PS,BPG"))
    found = [(row.points, row.games, row.tiebreaks) for row in table]
    assert found == [(3.5, 3, {"SB": 4.25}), (1.5, 4, {"SB": 2.75}), (1, 3, {"SB": 1.5})]
    assert [note.split(". ")[0][-3:] for note in table.notes] == [" PS", "BPG"]


def test_other_scoring_is_seen_from_the_totals(read_text):
    event = read_text(GRID.replace("3,5", "10").replace("1,5", "3").replace("*;1\n", "*;2\n"))
    assert [row.points for row in standings(event)] == [10, 3, 2]


def test_a_wrong_total_is_named(read_text):
    (note,) = read_text(CLEAN.replace("2,5", "3")).notes
    assert "line 2: Köhler Ada has 3 points in the file, but the results give 2.5" in note


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN.replace("1b0", "1b½"), 'line 2, round 1: the result is "1", but .*Cy.* has "½"'),
        (CLEAN.replace("1b0", "1w0"), "round 1: .*same colour"),
        (CLEAN.replace("1b0", "2b0"), "round 1: .*does not have this game"),
        (CLEAN.replace("1b0", "lost"), 'line 4, round 1: "lost" is not an opponent and a result'),
        (CLEAN.partition("5;;Eve")[0], "no player 5 among the 4 .* cut short"),
        (CLEAN.partition("\n")[0], "no players under this header"),
        (CLEAN.replace("2.Rd", "Second"), "column 7 holds results, but is not headed as the next"),
        (CLEAN.replace("Name", "Who"), "line 1: the crosstable has no column Name"),
        (CLEAN.replace("2000", "20000"), "line 3: Rating: 20000 is not a rating"),
        (GRID.partition("3;Cy")[0], "columns for 3 players, and rows for 2.* cut short"),
        (GRID.replace("0 ½;*", "1 ½;*"), "the result is"),
        ("Rk.;Team;1;2;TB1\n1;Rooks;*;3½;2\n2;Pawns;½;*;0", "table of teams"),
        ("Rk.;Name;1.Rd;2.Rd\n1;Rooks;2w3½;2b2½\n2;Pawns;1b½;1w1½", "table of teams"),
        (f"Open\n{CLEAN}\nMajor\n{GRID}", r"2 events. Choose with pick=.*\n.*Open \(5 players"),
    ],
)
def test_faults(read_text, text, message):
    with pytest.raises(InputError, match=rf"event\.txt.*{message}"):
        read_text(text)


def test_one_section_is_picked(read_text):
    assert_is_the_event(read_text(f"Open\n{CLEAN}\nMajor\n{GRID}", pick="open"))


@pytest.mark.parametrize("seed", range(20))
def test_our_own_crosstable_reads_back(read_text, seed):
    event = replace(read_text(generated(seed).text), win=1, draw=0.5, bye=None, tiebreaks="SB,WON")
    out = io.StringIO()
    csv.writer(out).writerows(crosstable(event))
    again = read_text(out.getvalue(), tiebreaks="SB,WON", date=event.date, system=event.system)
    right, found = (
        {row.name: (row.rank, row.points, row.games, row.tiebreaks) for row in standings(each)}
        for each in (event, again)
    )
    assert found == right


def test_a_wall_chart_gives_the_games_behind_a_provisional_rating(read_text):
    event = read_text(
        " Pair | Player Name                 |Total|Round|\n"
        "    1 | ADA OKAFOR                  |1.0  |W   2|\n"
        "   MI | 10000001 / R: 1382P12->1410 |     |W    |\n"
        "    2 | BEN LIND                    |0.0  |L   1|\n"
        "   MI | 10000002 / R: 1500   ->1480 |     |B    |\n"
    )
    assert [(player.rating, player.prior_games) for player in event.players] == [
        (1382, 12),
        (1500, None),
    ]
