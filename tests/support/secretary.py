"""The Swiss of the secretary's guide, as someone types it into a workbook."""

import re

import xlfuncs
from support import ROOT
from support.sheets import Editor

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
            if not game["Result"] and game["Black"] != "bye":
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
