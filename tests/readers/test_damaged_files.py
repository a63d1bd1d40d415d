"""A damaged file of any format is read or refused, and never crashes."""

import io
import os
import random
import zipfile
from contextlib import suppress

import openpyxl
import pytest
import xlwt
from support.generated import generated
from support.needs import IN_CI
from support.team_events import TeamEvent
from test_crosstables import CLEAN, GRID, ROWS, SAVINGS
from test_csv import CLEAN as GAMES
from test_grids import grid, swiss
from test_pgn import game
from test_programs import WRITINGS

from xlfuncs import InputError, crosstable, rating_list, standings, write_report

TRIES = int(os.environ.get("XLFUNCS_MUTATIONS", 200 if IN_CI else 30))
TEXTS = {
    "TRF": generated(3).text + "202 BH/C1,DE\n240 H 004 0002\n299          -1.0\n",
    "games": GAMES,
    "log": "Date,White,Black,Result\n13/01/26,Ada,Ben,1-0\n2026-02-01,Ben,Cy,½-½\n",
    "players": "Name,Rating,Born\nAda,1800,2010\nBen,,01.02.1990\n",
    "a club's list": "Entries\nSurname,First name,Grade\nLind,Ben,1790P\nJuniors\nRao,Esha,UNR\n",
    "rounds as headings": "White,Score,Score,Black\nRound 1\nAda,1,0,Ben\nRound 2\nBen,½,½,Cy\n",
    "winners": "Event,Player 1,Player 2,Winner\nCup,Ada,Ben,Ada\nCup,Cy,Freilos,\n",
    "Swiss": CLEAN,
    "grid": GRID,
    "Swiss-Manager": SAVINGS["Swiss-Manager"],
    "aligned": SAVINGS["spaces"],
    "page": SAVINGS["page"],
    "Vega's page": WRITINGS["Vega's page with boxes"],
    "French text": WRITINGS["French text"],
    "grid by names": grid(";Ada;Ben;Cy;Dee"),
    "Swiss as a grid": swiss(7, 3, seed=0)[0],
    "Swiss Perfect": "No\tName\tTotal\t1\t2\n1\tAda\t2\t2:W\t0:W\n2\tBen\t.5\t1:L\t0:D\n",
    "wall chart": "Pair | Player Name |Total|Round|\n"
    "1 | ADA |1.0 |W 2|\nON | 1 / R: 1794 ->1 | |W |\n"
    "2 | BEN |0.0 |L 1|\nON | 2 / R: 1641P17->1 | |B |\n",
    "PGN": game(WhiteElo=1800, Date="2026.01.02") + game("Ben", "Cy", Round="2.1", WhiteFideId=4),
}
PIECES = ["", "", *'0129 wb-+=*½\n\t;,.:|"<>[]{}é²٣', "99999", "1e9", "#N/A", "\ud800"]


def mutated(text, chance):
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(text))
        piece = chance.choice([*PIECES, text[at : at + chance.randint(1, 60)] * 2])
        text = text[:at] + piece + text[at + chance.choice([0, 1, 1, 2, 30]) :]
    return text.encode(errors="surrogatepass")


def count_read(read_text, files):
    read = 0
    for content in files:
        with suppress(InputError):
            event = read_text(content)
            players = len(event.players)
            assert len(standings(event)) == players
            assert len(crosstable(event)) == players + 1
            assert len(rating_list(event)) == players
            read += 1
    return read


@pytest.mark.parametrize("kind", TEXTS)
def test_text(read_text, kind):
    chance = random.Random(1)
    assert standings(read_text(TEXTS[kind]))
    assert 0 < count_read(read_text, (mutated(TEXTS[kind], chance) for _ in range(TRIES))) < TRIES


def with_a_part_mutated(archive, chance):
    out, names = io.BytesIO(), [name for name in archive.namelist() if name.endswith(".xml")]
    damaged = chance.choice(
        names + [name for name in names if "sheet1" in name or "cont" in name] * 9
    )
    with zipfile.ZipFile(out, "w") as copy:
        for name in archive.namelist():
            part = archive.read(name)
            copy.writestr(name, mutated(part.decode(), chance) if name == damaged else part)
    return out.getvalue()


@pytest.mark.parametrize("suffix", [".xlsx", ".ods"])
@pytest.mark.slow
def test_zipped_workbooks(read_text, calc, tmp_path, suffix):
    book, chance = openpyxl.Workbook(), random.Random(1)
    for row in ROWS:
        book.active.append(row)
    book.save(tmp_path / "table.xlsx")
    calc.open(tmp_path / "table.xlsx")
    calc.save(str(tmp_path / f"saved{suffix}"))
    with zipfile.ZipFile(tmp_path / f"saved{suffix}") as archive:
        files = (with_a_part_mutated(archive, chance) for _ in range(TRIES // 4))
        assert 0 < count_read(read_text, files) < TRIES // 4


@pytest.mark.slow
def test_xls(read_text):
    book, out, chance = xlwt.Workbook(), io.BytesIO(), random.Random(1)
    sheet = book.add_sheet("Table")
    for y, row in enumerate(ROWS):
        for x, cell in enumerate(row):
            sheet.write(y, x, cell)
    book.save(out)

    def damaged():
        data = bytearray(out.getvalue())
        for _ in range(4):
            data[chance.randrange(8, len(data))] = chance.choice([0, 255, chance.randrange(256)])
        return bytes(data)

    assert 0 < count_read(read_text, (damaged() for _ in range(TRIES // 10))) < TRIES // 10


OF_TEAMS = {
    **{form: getattr(TeamEvent(2, is_swiss=False), form)() for form in ("cards", "pgn")},
    **{form: getattr(TeamEvent(2), form)() for form in ("by_colour", "trf")},
    "sections": "Section,Round,Home team,Away team,Home player,Result,Away player\n"
    "A,1,Oak,Elm,Ada,1-0,Ben\nB,1,Ash,Yew,Ada,0-1,Default\nB,2,Ash,,,bye,\n",
}


@pytest.mark.parametrize("kind", OF_TEAMS)
def test_team_events(read_text, kind):
    chance, read = random.Random(1), 0
    for _ in range(TRIES):
        with suppress(InputError):
            page = io.BytesIO()
            page.name = "page.html"
            write_report(read_text(mutated(OF_TEAMS[kind], chance)), page)
            read += 1
    assert 0 < read < TRIES
