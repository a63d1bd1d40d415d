"""The Swiss of the secretary's guide, run on the sheets with the add-in, and by commands."""

import csv
import re

import pytest
from support import ROOT, WORKBOOKS
from support.sheets import Editor, Wall, assert_no_error_value

import xlfuncs

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("small_workbooks")]

ENTRIES = "Ada Ben Cy Dee Eli Fay Gus Hal Ida Jon Kit Lev Mia Ned Oda Pia"
RATINGS = {name: 2100 - 50 * place for place, name in enumerate(ENTRIES.split())} | {"Quin": 1775}
PRIZES = [["1st", 200, ""], ["2nd", 100, ""], ["Under 1800", 40, "U1800"]]
GUIDE = (ROOT / "docs" / "secretary.md").read_text("utf-8")
WINNERS = [
    [int(rank), name, float(points), float(amount), source]
    for rank, name, points, amount, source in re.findall(
        r"^\| (\d+) \| (\w+) \| ([\d.]+) \| (\d+) \| (.*) \|$", GUIDE, re.MULTILINE
    )
]


class Secretary:
    """Types into the workbook. The higher-rated player wins, unless the guide says otherwise."""

    def __init__(self, calc, path):
        self.calc, self.editor = calc, Editor(calc, path, recalculate=False)

    def games(self):
        rows = self.editor.view("Games").rows.values()
        return [row for row in rows if row["White"]]

    def enter(self, name):
        no = list(RATINGS).index(name) + 1
        self.editor.type("Tournament", no, Name=name, Rating=RATINGS[name])

    def add_half_bye(self, number, name):
        self.editor.type(
            "Games", len(self.games()) + 1, Round=number, White=name, Result="half bye"
        )

    def correct(self, number, white, result):
        seats = [(game["Round"], game["White"]) for game in self.games()]
        self.editor.type("Games", seats.index((number, white)) + 1, Result=result)

    def type_results(self):
        for entry, game in enumerate(self.games(), 1):
            if not game["Result"]:
                is_favourite = RATINGS[game["White"]] > RATINGS[game["Black"]]
                self.editor.type("Games", entry, Result="1-0" if is_favourite else "0-1")

    def type_changes_before(self, number):
        if number == 1:
            self.editor.set("Rounds", 5)
            for name in ENTRIES.split():
                self.enter(name)
        elif number == 2:
            self.enter("Quin")
            self.add_half_bye(1, "Quin")
        elif number == 3:
            self.add_half_bye(3, "Cy")
        elif number == 4:
            self.correct(3, "Oda", "0F-1F")
            self.editor.type("Tournament", list(RATINGS).index("Oda") + 1, Withdrawn="yes")
        else:
            self.correct(3, "Ada", "draw")

    def type_prizes(self):
        self.calc.fill("Prizes", 4, 1, PRIZES)


def assert_is_the_guides_event(path):
    event = xlfuncs.read_tournament(path)
    rounds = {
        number: [game.sides for game in event.games if game.round == number]
        for number in range(1, 6)
    }
    # The top half meets the bottom half, and colours take turns down the boards.
    assert rounds[1][:3] == [("Ada", "Ida"), ("Jon", "Ben"), ("Cy", "Kit")]
    assert ("Pia",) in rounds[2] and ("Cy",) in rounds[3]
    assert [sum(map(len, boards)) for boards in rounds.values()] == [17, 17, 17, 16, 16]
    pairs = [frozenset(game.sides) for game in event.games if game.black]
    assert len(pairs) == len(set(pairs))
    assert event.notes == () and len(WINNERS) == 3


def next_round(calc):
    return Wall(calc.values("Next round"))


def winners(calc):
    return Wall([row[4:] for row in calc.values("Prizes")])


def test_on_the_sheets(calc_with_functions, tmp_path):
    calc = calc_with_functions
    secretary = Secretary(calc, WORKBOOKS / "template.xlsx")
    for number in range(1, 6):
        secretary.type_changes_before(number)
        sheet = next_round(calc)
        said = re.fullmatch(r"Copy A4:D(\d+)\. On Games, select A(\d+), and choose .*", sheet.note)
        assert int(said[1]) == 3 + len(sheet.rows)
        calc.fill("Games", int(said[2]), 1, sheet.rows)
        assert f"round {number} is already paired" in next_round(calc).note.lower()
        secretary.type_results()
    assert "round 5 was the last" in next_round(calc).note.lower()
    secretary.type_prizes()
    assert (winners(calc).note, winners(calc).rows) == ("After round 5.", WINNERS)
    assert secretary.editor.view().status == "No errors."
    assert_no_error_value(calc)
    calc.save(tmp_path / "open.xlsx")
    assert_is_the_guides_event(tmp_path / "open.xlsx")


def test_by_commands(plain_calc, run, tmp_path):
    assert run("new", "round-0.xlsx")[0] == 0
    secretary = Secretary(plain_calc, tmp_path / "round-0.xlsx")
    secretary.type_prizes()
    for number in range(1, 6):
        secretary.type_changes_before(number)
        plain_calc.save(tmp_path / "open.xlsx")
        assert run("pair", "open.xlsx", "-o", f"round-{number}.xlsx")[0] == 0
        secretary = Secretary(plain_calc, tmp_path / f"round-{number}.xlsx")
        secretary.type_results()
    assert "needs the add-in" in next_round(plain_calc).note
    assert "needs the add-in" in winners(plain_calc).note
    assert_no_error_value(plain_calc)
    plain_calc.save(tmp_path / "open.xlsx")
    assert_is_the_guides_event(tmp_path / "open.xlsx")
    _, *rows = csv.reader(run("prizes", "open.xlsx", "--format", "csv")[1].splitlines())
    assert [[int(row[0]), row[1], *map(float, row[2:4]), row[4]] for row in rows] == WINNERS


@pytest.fixture
def example(calc_with_functions):
    return Editor(calc_with_functions, WORKBOOKS / "example.xlsx", recalculate=False)


def test_the_addin_is_not_asked_while_a_game_is_open(example):
    calc = example.engine
    calc.fill("Prizes", 4, 1, PRIZES)
    example.set("Rounds", 6)
    assert next_round(calc).rows and winners(calc).rows
    assert winners(calc).note.startswith("The event is not over")
    example.type("Games", 1, Result=None)
    for sheet in (next_round(calc), winners(calc)):
        assert sheet.note.startswith("Waiting for the result of 1 game.") and not sheet.rows
    assert not {"Round", "Rank"} & set(calc.values("xlfuncs_addin")[1][:35])


def test_no_prize_is_passed_over(example):
    calc = example.engine
    calc.fill("Prizes", 4, 1, [["1st", "lots", ""]])
    assert 'Prizes, row 4: Amount: "lots"' in winners(calc).note
    calc.fill("Prizes", 4, 1, [["=1+1", 10, "local"]])
    assert "Unpaid: 10.00 (=1+1, as no player" in calc.values("Prizes")[3][8]
    calc.fill("Prizes", 40, 1, [["2nd", 5, ""]])
    assert "run past the yellow rows" in winners(calc).note
