"""The file for a rating officer, read back by our reader and by FIDE's checker."""

import csv
import subprocess
import sys
from dataclasses import replace
from datetime import date

import pytest

from xlfuncs import Game, InputError, Player, Tournament, read_tournament, standings, write_report
from xlfuncs.saving import report_file
from xlfuncs.tournament.schedule import rounds_played
from xlfuncs.values.clocks import coded_clock
from xlfuncs.values.names import in_ascii

SETTINGS = {
    "event": "Spring Open",
    "city": "León",
    "host": "ESP",
    "arbiter": "Ruiz, Ana",
    "date": "2026-06-01",
    "end_date": "2026-06-09",
    "clock": "90+30",
}
PLAYERS = [
    Player(
        "Müller, Jörg", 2300, title="FM", fed="GER", sex="m", born="1990-01-02", fide_id=4600001
    ),
    Player("Østby, Åse", 1900, sex="f", born=2010, fide_id=1500002),
    Player("Cy", fide_id=3),
]
GAMES = [
    Game(1, 1, 2, "1-0", "2026-06-01"),
    Game(1, 3, None, "bye"),
    Game(2, 3, 1, "½-½", "2026-06-02", rated=False),
    Game(3, 2, 3, "0F-1F", "2026-06-09"),
    Game(3, 1, None, "half bye"),
]
SAMPLES = [
    "swiss-137-byes.trf",
    "swiss-52-unfinished.trf",
    "swiss-34-uncoded-byes.trf",
    "swiss-21-windows-1252.trf",
    "lichess-13-unrated.trf",
    "candidates-2022.pgn",
]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "event.trf"


def event_with(players=PLAYERS, games=GAMES, **settings):
    numbered = [replace(player, no=player.no or no) for no, player in enumerate(players, 1)]
    return Tournament(numbered, games, **{**SETTINGS, "system": "swiss", **settings})


def ranks_and_points(event):
    return {row.no: (row.rank, row.points) for row in standings(event)}


def by_fides_checker(path):
    """Each player's rank and points, by the scoring and tie-breaks that the file gives."""
    # Left to itself, it would count the byes that are asked for in rounds to come.
    played = rounds_played(read_tournament(path))
    command = [sys.executable, "-m", "gacrux.tiebreakchecker", "-i", path, "-d", "C", f"-n{played}"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    rows = [row for row in csv.reader(printed.splitlines()) if row and row[0].isdigit()]
    return {int(no): (int(rank), float(points)) for no, rank, points, *_ in rows}


def games_by_no(event):
    """The games, without the absences, which a file may or may not spell out."""
    no = {player.name: player.no for player in event.players}
    return {
        (game.round, *(no.get(side, side) for side in game.sides), game.result, game.rated)
        for game in event.games
        if game.result != "zero bye"
    }


def test_each_field_stands_in_fides_columns(path):
    write_report(event_with(), path)
    notes = report_file([event_with()], ".trf").notes
    assert not [note for note in notes if "file" in note or "Clock" in note]
    ruler = " " * 88
    *lines, seal, end = path.read_bytes().decode("ascii").split("\r\n")
    assert seal.startswith("### Written by xlfuncs") and not end
    assert lines == [
        *("012 Spring Open", "022 Leon", "032 ESP", "042 2026/06/01", "052 2026/06/09"),
        *("062 3", "072 2", "092 Individual: Swiss-System", "102 Ruiz, Ana", "122 90+30"),
        *("142 3", "192 FIDE_DUTCH", "212 PTS,BH/C1,BH,SB,WIN", "222 5400+30", "152 W"),
        f"132{ruler}26/06/01  26/06/02  26/06/09",
        # Columns 5-8, 10, 11-13, 15-47, 49-52, 54-56, 58-68, 70-79, 81-84, 86-89, and from 92.
        "001    1 m FM Muller, Jorg                      2300 GER     4600001 1990/01/02  2.0    2"
        "     2 w 1     3 b D  0000 - H",
        "001    2 w    Ostby, Ase                        1900         1500002 2010/00/00  0.0    3"
        "     1 b 0  0000 - Z     3 w -",
        "001    3      Cy                                                   3             2.5    1"
        "  0000 - U     1 w D     2 b +",
    ]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_reads_back_the_same_and_fides_checker_agrees(samples, path, name):
    event = read_tournament(samples / name, **SETTINGS)
    with_ids = [replace(player, fide_id=1000 + player.no) for player in event.players]
    write_report(replace(event, players=with_ids), path)
    players = [replace(player, name=in_ascii(player.name)) for player in with_ids]
    again = read_tournament(path)
    assert list(again.players) == players and games_by_no(again) == games_by_no(event)
    assert (again.event, again.host, again.date) == ("Spring Open", "ESP", date(2026, 6, 1))
    assert (again.city, again.arbiter, again.clock) == ("Leon", "Ruiz, Ana", "90+30")
    assert again.end_date == event.end_date and again.notes == ()
    assert by_fides_checker(path) == ranks_and_points(again) == ranks_and_points(event)


@pytest.mark.parametrize(
    "event",
    [
        event_with(win=3, draw=1, bye=1),
        event_with([replace(PLAYERS[0], extra_points=-0.5), *PLAYERS[1:]], win=2, draw=1),
        event_with(games=[*GAMES, Game(4, 1, None, "half bye")], rounds=5, tiebreaks="none"),
        event_with(games=[GAMES[0], *GAMES[2:4]], system="round-robin"),
    ],
    ids=["scoring", "penalty", "unfinished", "round robin"],
)
def test_other_kinds_of_event_read_back_too(path, event):
    write_report(event, path)
    again = read_tournament(path)
    assert games_by_no(again) == games_by_no(event) and again.system == event.system
    assert by_fides_checker(path) == ranks_and_points(again) == ranks_and_points(event)


def test_all_that_is_missing_is_listed_at_once_and_nothing_is_written(run, tmp_path):
    (tmp_path / "games.csv").write_text(
        "Round,White,Black,Result\n1,Ada,李偉,1-0\n2,Ada,Cy,\n", encoding="utf-8"
    )
    code, _, notes = run("report", "games.csv", "-o", "out.trf", "--host", "Spain")
    assert code == 2 and not (tmp_path / "out.trf").exists()
    assert notes.splitlines() == [
        "xlfuncs: out.trf is not written: a file for rating needs more.",
        "- Type the result of Ada v Cy in round 2.",
        "- Fill in these settings: Event, City, Arbiter, Clock, Date, End date.",
        '- Write Host as a federation\'s three letters, such as ESP, not "Spain".',
        "- Write these names in Latin letters, as FIDE does: 李偉.",
        "- Give a FIDE ID to: Ada; 李偉; Cy.",
    ]


@pytest.mark.parametrize(
    ("event", "fault"),
    [
        (event_with([*PLAYERS[:2], Player("Cy", fide_id=1500002)]), "Åse; Cy all have 1500002"),
        (event_with([*PLAYERS[:2], Player("Cy", fide_id=10**11)]), "of Cy: .* is too long"),
        (event_with(end_date="2026-05-01"), "before it starts"),
        (event_with(games=[*GAMES, Game(4, 1, None, "bye")]), "the bye after round 3"),
        (event_with(games=[]), "none has been played"),
        (event_with(city="Київ"), "in Latin letters: City"),
    ],
)
def test_other_faults(path, event, fault):
    with pytest.raises(InputError, match=fault):
        write_report(event, path)


def test_the_games_dates_stand_in_for_the_events_and_one_day_for_the_rounds(path):
    write_report(event_with(date=None, end_date=None), path)
    assert "042 2026/06/01\n052 2026/06/09" in path.read_text()
    undated = [replace(game, date=None) for game in GAMES]
    write_report(event_with(games=undated, end_date="2026-06-01"), path)
    assert "26/06/01  26/06/01  26/06/01" in path.read_text()


@pytest.mark.parametrize(
    ("event", "note"),
    [
        (event_with(rounds=5), "the file has 3 of 5 rounds"),
        (event_with(clock="a slow one"), "Clock is written only as text"),
        (event_with(clock="15+10"), "Clock is rapid chess, but Time control says standard"),
        (event_with(games=[replace(game, date=None) for game in GAMES]), "Not every round has"),
        (event_with([*PLAYERS, Player("D" * 34, fide_id=4)]), "Cut to 33 characters"),
        (event_with([*PLAYERS, Player("Dee", no=9, fide_id=4)]), "has gaps"),
        (event_with([*PLAYERS, Player("Dee", fed="Spain", fide_id=4)]), "three letters: Spain"),
        (event_with([*PLAYERS, Player("Dee", 2500, fide_id=4)]), "not in order of rating"),
    ],
)
def test_what_the_file_cannot_hold_is_said(path, event, note):
    write_report(event, path)
    assert note in " ".join(report_file([event], ".trf").notes)
    assert by_fides_checker(path)[1] == ranks_and_points(event)[1]


@pytest.mark.parametrize(
    ("typed", "coded"),
    [
        ("90+30", "5400+30"),
        ("3+2", "180+2"),
        ("180+2", "180+2"),
        ("180 min", "10800"),
        ("90 min + 30 sec per move", "5400+30"),
        ("15'+10\"", "900+10"),
        ("40/90+30, then 30+30", "40/5400+30:1800+30"),
        ("40/6000+30:900+30", "40/6000+30:900+30"),
        ("1:30", None),
        ("2 hours", None),
    ],
)
def test_the_clock(typed, coded):
    assert coded_clock(typed) == coded
