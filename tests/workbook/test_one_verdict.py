"""The sheet and the core must agree on what is an error, and on what the rest means."""

import shutil
from dataclasses import replace

import pytest
from support.events import small
from support.sheets import View, Wall, assert_no_error_value, blank_for_none, save_workbook

import xlfuncs
from xlfuncs import InputError, Player, Tournament
from xlfuncs.parser.event_tables import game_of
from xlfuncs.values.ratings import UNRATED_WORDS
from xlfuncs.values.results import NOBODY, SPELLINGS
from xlfuncs.workbook.formulas.lookups import RESULTS

PLAYERS = [Player("A", 1800, 1), Player("B", 1650, 2)]


def read(make, *arguments, **keywords):
    """What the core makes of these, or None if it refuses them."""
    try:
        return make(*arguments, **keywords)
    except InputError:
        return None


def test_games(edit):
    results = [*RESULTS, *(spelling.upper() for spelling in SPELLINGS)]
    results += ["1 – 0", "0,5:0,5", "1.0-0.0", ".5-.5", "(1-0)", "Half point bye", "- - -", "+ - -"]
    results += ["--", "---", "2-0", "1-1", "1", "0.5", "1-?", "~", "10-0", "won"]
    rows = [{"result": result, "black": black} for result in results for black in ("B", None)]
    for word in (*NOBODY, "Bye", "(bye)", "Freilos", "half bye"):
        for result in (None, "1-0", "½-½", "0-1", "0F-1F", "zero bye"):
            rows += [{"black": word, "result": result}, {"white": word, "result": result}]
    rows += [{"rated": rated} for rated in ("N", "y", "FALSE", 0, 1, "x", "perhaps", 2)]
    rows += [{"white": white} for white in (1, "1", " a ", 3, 1.5, "B")]
    usual = {"white": "A", "black": "B", "result": "1-0", "date": None, "rated": None}
    rows = [{"round": number, **usual, **cells} for number, cells in enumerate(rows, 1)]
    book = edit(Tournament(PLAYERS), games=len(rows))
    book.engine.fill("Games", 5, 1, [list(map(blank_for_none, row.values())) for row in rows])
    games, refused = [], []
    for row in rows:
        game = read(game_of, row)
        if game and read(Tournament, PLAYERS, [game]):
            games.append(game)
        else:
            refused.append(row)
    assert [rows[number - 5] for number in book.view("Games").flagged()] == refused
    book.view().assert_shows(Tournament(PLAYERS, games))


ENTRIES = {
    "Rating": [
        *UNRATED_WORDS,
        *("UNR", 0, "1850P", "1850 *", "1641P17", "1641/17", "(1850)", "1.850", "1,850", "1 850"),
        *("950p", 1850.5, 1.851, 99, "18x0", "1850Z", "P", "1/2"),
    ],
    "K": [0, "20", 20.5, 101, "twenty"],
    "Born": [
        *(
            2006,
            2007,
            2010,
            "2010",
            40000,
            63,
            0,
            "2010-05-06",
            "2010/5/6",
            "31.12.2010",
            "12/31/2010",
        ),
        *("01/02/2010", "6 May 2010", "May 6, 2010", "2010-02-30", "soon"),
    ],
    "FIDE ID": ["-", "1503014", 0, "none", 1.5],
    "Withdrawn": ["Y", "no", "x", 1, "left"],
    "Extra points": ["½", "-0,5", "1 1/2", "1½", 0.125, "one", "1/4"],
    "Limit": [20.5, -1],
    "Prior games": [0, 29, 30, 1.5],
    "Peak": [2400, "2399P", 24],
    "Floor": [1400, 14],
    "History": ["Wins", "draws"],
}


@pytest.mark.parametrize("day", ["2026-06-01", None])
@pytest.mark.slow
def test_players(edit, day):
    entries = [(heading, entry) for heading, typed in ENTRIES.items() for entry in typed]
    event = Tournament([Player(f"P{no}", 1500, no) for no in range(1, len(entries) + 1)], date=day)
    book, players = edit(event, games=2), []
    for player, (heading, entry) in zip(event.players, entries, strict=True):
        book.type("Tournament", player.no, **{heading: entry})
        players.append(read(replace, player, **{heading.lower().replace(" ", "_"): entry}))
    sheet = book.view()
    refused = [entry for entry, player in zip(entries, players, strict=True) if not player]
    assert [entries[row - sheet.first] for row in sheet.flagged()] == refused
    faulty = [sheet.rows[row]["Name"] for row in sheet.flagged()]
    sound = replace(event, players=filter(None, players))
    sheet.assert_shows(sound, but=faulty, figures=["Points", "K used", "New rating"])


@pytest.mark.slow
def test_a_juniors_change_waits_for_the_date(edit):
    book = edit(small({"Kit": Player("Kit", 1500, born=2014), "Ada": 1500}, "1 Kit Ada 1-0"))
    sheet = book.view()
    assert "Tournament, row 5: for K, type the Date on Settings" in sheet.status
    assert [(row["Change"], row["New rating"]) for row in sheet.rows.values()][:2] == [
        ("", ""),
        (-10, 1490),
    ]
    book.set("Date", "2026-03-01")
    assert (book.view().status, book.view().rows[5]["Change"]) == ("No errors.", 20)


SETTINGS = {
    "Tiebreaks": [
        *("Buchholz", "none", "bh-c1; sb", "BH / C1 DE", "PTS,WIN", "BH/C-1", "GE", "KS/L-1,KS/L0"),
        *("BH/C1/M1", "BH/C0", "BH/C100", "BH/P/P", "WIN/C1", "SB/C1/P/V", "none,BH", "BH/", "B*"),
    ],
    "System": ["Round Robin", "SWISS", "knockout"],
    "Time control": ["Blitz", "bullet"],
    "Date": ["13.01.2026", "13/01/2026", "01/02/2026", "13 Jan 2026", 2026, 46035.5, 0],
    "End date": ["soon"],
    "Rounds": ["2", 0, 2.5, -1],
    "Win": ["1,5", "½", 101],
    "Unrated": ["1400P", 14],
    "Sharing": ["Hort", "fair"],
}


@pytest.mark.slow
def test_settings(calc, tmp_path):
    event = small({"A": 2700, "B": 2000}, "1 A B 1-0")
    save_workbook(event, tmp_path / "club.xlsx", 2, 2)
    calc.open(tmp_path / "club.xlsx")
    labels = [row[0] for row in calc.values("Settings")]
    for label, entries in SETTINGS.items():
        for entry in [*entries, None]:
            calc.put("Settings", labels.index(label) + 1, 2, entry)
            right = read(replace, event, **{label.lower().replace(" ", "_"): entry})
            sheet = View(calc.values("Tournament"))
            assert sheet.status.startswith("No errors") == bool(right), (label, entry)
            if right:
                sheet.assert_shows(right)


@pytest.mark.parametrize(
    ("change", "status"),
    [
        (("delete_column", "Tournament", 9), "No errors."),
        (("delete_column", "Tournament", 1), "No errors."),
        (("delete_column", "Games", 5), "No errors."),
        (("delete_column", "Games", 6), "No errors."),
        (("delete_row", "Settings", 6), "No errors."),
        (("put", "Tournament", 4, 9, "Year of birth"), "No errors."),
        (("put", "Tournament", 4, 9, "Age"), "the column that was headed Born is not read"),
        (("put", "Tournament", 4, 9, "K"), "1 error. Tournament: only the original column"),
        (("put", "Games", 4, 4, "How it ended"), "1 error. Games: the heading Result is missing"),
        (("delete_column", "Tournament", 3), "1 error. Tournament: the heading Rating is missing"),
        (("put", "Settings", 19, 1, "Metod"), "1 error. Settings, row 19: This label is not"),
        (("put", "Settings", 15, 1, "Win"), "1 error. Settings, row 15: This setting stands here"),
    ],
)
@pytest.mark.slow
def test_changed_headings_columns_and_settings(calc, example_file, tmp_path, change, status):
    calc.open(shutil.copy(example_file, tmp_path), recalculate=False)
    getattr(calc, change[0])(*change[1:])
    assert status in calc.values("Settings")[1][2]
    assert_no_error_value(calc)
    calc.save(tmp_path / "saved.xlsx")
    event = read(xlfuncs.read_tournament, tmp_path / "saved.xlsx")
    assert (event is None) == status.startswith("1 error")
    if event:
        Wall(calc.values("Standings")).assert_standings(event)
        changes = [row["Change"] for row in View(calc.values("Tournament")).rows.values()]
        by_no = sorted(xlfuncs.standings(event), key=lambda row: row.no)
        assert changes[:10] == pytest.approx([row.change for row in by_no[:10]])
