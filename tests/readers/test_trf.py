"""TRF files: small ones for each record and deviation, then real ones."""

import csv
from dataclasses import replace
from datetime import date

import pytest

import xlfuncs
from xlfuncs import InputError, Player, read_tournament, standings, team_standings

pytestmark = pytest.mark.usefixtures("small_workbooks")


def line(no, rounds="", points="", name=None, rating=1700, title="", born=""):
    """A player line. `rounds` is such as "2w1 0-H", with _ for a blank."""
    blocks = "".join(f"  {each[:-2]:>4} {each[-2]} {each[-1]}" for each in rounds.split())
    name = name or f"P{no}"
    start = (
        f"001 {no:4} m{title:>3} {name:33} {rating:4} NOR {9000000 + no:11} {born:10} {points:>4}"
    )
    return f"{start} {no:4}{blocks}".replace("_", " ")


FOUR = [
    line(1, "2w1 3b= 0-U"),
    line(2, "1b0 4w+ 0-H"),
    line(3, "0-F 1w= 4w0"),
    line(4, "0-Z 2b- 3b1"),
]


@pytest.fixture
def read(tmp_path):
    def from_lines(*lines, end="\r\n", encoding="utf-8", **settings):
        (tmp_path / "event.txt").write_bytes(end.join(lines).encode(encoding))
        return read_tournament(tmp_path / "event.txt", **settings)

    return from_lines


def points(event):
    return [row.points for row in sorted(standings(event), key=lambda row: row.no)]


def test_a_player_line(read):
    event = read(line(7, name="Núñez, Inés", rating=2101, title="WFM", born="1987/03/04"))
    assert event.players == (
        Player("Núñez, Inés", 2101, 7, None, "WFM", "NOR", "m", date(1987, 3, 4), 9000007),
    )


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"title": "g"}, {"title": "GM"}),
        ({"title": "mf"}, {"title": "WIM"}),
        ({"rating": 0}, {"rating": None}),
        ({"rating": ""}, {"rating": None}),
        ({"born": "1987/00/00"}, {"born": 1987}),
        ({"born": "1969.12.06"}, {"born": date(1969, 12, 6)}),
        ({"born": "0000/00/00"}, {"born": None}),
        ({"born": "    .  .  "}, {"born": None}),
    ],
)
def test_player_fields_as_programs_write_them(read, fields, expected):
    assert expected.items() <= vars(read(line(1, **fields)).players[0]).items()


def test_every_kind_of_result(read):
    event = read(*FOUR)
    assert [(game.round, *game.sides, game.result) for game in event.games] == [
        *((1, "P1", "P2", "1-0"), (1, "P3", "full bye"), (1, "P4", "zero bye")),
        *((2, "P2", "P4", "1F-0F"), (2, "P3", "P1", "½-½")),
        *((3, "P3", "P4", "0-1"), (3, "P1", "bye"), (3, "P2", "half bye")),
    ]


@pytest.mark.parametrize(
    ("first", "second", "result", "rated"),
    [
        ("2wW", "1bL", "1-0", False),
        ("2wd", "1bd", "½-½", False),
        ("2w0", "1b0", "0-0 played", True),
        ("2w=", "1b0", "½-0", True),
        ("2w-", "1b-", "0F-0F", True),
        ("2--", "1-+", "0F-1F", True),
        ("2w+", "1b_", "1F-0F", True),
        *[(f"2w{code}", f"1b{code}", "", True) for code in "_Z?X"],
    ],
)
def test_a_game_from_its_two_lines(read, first, second, result, rated):
    (game,) = read(line(1, first), line(2, second)).games
    assert (game.white, game.result, game.rated) == ("P1", result, rated)


@pytest.mark.parametrize(
    "saving",
    [
        {"end": "\r"},
        {"end": "\t\n"},
        {"encoding": "utf-8-sig"},
        {"encoding": "cp1252"},
        {"encoding": "utf-16"},
    ],
)
def test_encodings_and_line_ends(read, saving):
    lines = [line(5, name="Þór, Ö"), "### remark", "", "DDD SSSS", *reversed(FOUR), "NOR    1"]
    assert replace(read(*lines, **saving), notes=()) == read(*FOUR, lines[0])


@pytest.mark.parametrize("name", ["Núñez, Inés", "Ölaf", "Иванов, Иван"])
def test_columns_may_count_bytes(read, name):
    by_letter = line(1, "0-H", "0.5", name)
    by_byte = by_letter.replace(name + " " * (len(name.encode()) - len(name)), name)
    assert read(by_byte) == read(by_letter)


def test_spaces_may_be_the_unbreakable_ones_of_a_web_page(read):
    assert read(*(each.replace(" ", "\xa0") for each in FOUR)) == read(*FOUR)


def test_blank_ranks_and_one_empty_round_too_many(read):
    lines = [line(1, "2w1"), line(2, "1b0"), line(3, "__- __-")]
    event = read(*(each[:85] + "    " + each[89:] for each in lines))
    assert (event.rounds, len(event.games), event.notes) == (1, 2, ())


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        ([], [2.5, 1.5, 1.5, 1]),
        (["162  W 3.0    D 1.0"], [7, 4, 4, 3]),
        (["162  W 3.0    D 2.0    L 1.0    P 2.0"], [7, 6, 6, 3]),
        (["162  W 3.0    D 2.0    L 1.0    A 0.5"], [8, 6, 6, 4]),
        (["XXS W=2 D=.5", "XXS W=3 D=1"], [5, 4, 4, 3]),
        (["XXS BW=1.5 FW=0.5 HPB=0"], [2.5, 0.5, 1.5, 1.5]),
        (["BBW  3.0", "BBD  1.0", "BBU  2.0"], [6, 4, 4, 3]),
        (["299          -1.0  000 0001 0003"], [1.5, 1.5, 0.5, 1]),
        (["299 H         0.0  003"], [2.5, 1, 1.5, 1]),
        (["240 H 003 0002", "240 F 004 0001"], [2.5, 1.5, 1.5, 1]),
    ],
)
@pytest.mark.slow
def test_scoring_survives_into_a_workbook(read, tmp_path, records, expected):
    event = read(*records, *FOUR)
    assert points(event) == expected
    xlfuncs.write_workbook(event, tmp_path / "event.xlsx")
    assert read_tournament(tmp_path / "event.xlsx") == replace(event, notes=())


@pytest.mark.parametrize(
    ("stated", "byes"),
    [
        ("0.5", ["half bye"]),
        ("1.0", ["half bye"] * 2),
        ("1.5", ["full bye", "half bye"]),
        ("3.0", []),
    ],
)
def test_byes_that_show_only_in_the_total(read, stated, byes):
    event = read(line(1, "2w1 2b1", "2.0"), line(2, "1b0 1w0", "0.0"), line(3, "0-_", stated))
    assert [game.result for game in event.games if game.white == "P3"] == byes
    assert "line 3: P3 has" in event.notes[0]


def test_undeclared_scoring_is_not_mistaken_for_byes(read):
    lines = line(1, "2w1 2b= 2w=", "5.0"), line(2, "1b0 1w= 1b=", "2.0"), line(3, "0-H", "1.0")
    event = read(*lines)
    assert (points(event), len(event.notes)) == ([2, 1, 0.5], 3)
    named = read(*lines, win=3, draw=1)
    assert (points(named), named.notes) == ([5, 2, 1], ())


def test_trying_other_scoring_is_no_cause_for_a_warning(read):
    assert read(line(1, "2w1", "1.0"), line(2, "1b0", "0.0"), win=3).notes == ()


def test_an_unknown_result_is_half_a_point_only_in_the_stated_total(read):
    event = read(line(1, "2w?", "0.5"), line(2, "1b?", "0.5"))
    assert (points(event), event.notes) == ([0, 0], ())


def test_the_free_round_of_a_round_robin_is_no_bye(read):
    def lines(each):
        return (
            line(1, "0-U 2w1 3b0", each),
            line(2, "3w1 1b0 0-U", each),
            line(3, "2b0 0-U 1w1", each),
        )

    declared = read("192 BERGER_ROUNDROBIN", *lines("2.0"))
    assert (points(declared), len(declared.notes)) == ([1, 1, 1], 1)
    assert (points(read(*lines("1.0"))), read(*lines("1.0")).notes) == ([1, 1, 1], ())
    assert points(read(*lines("2.0"))) == points(read("092 Swiss", *lines("2.0"))) == [2, 2, 2]


@pytest.mark.parametrize(
    ("records", "setting", "value"),
    [
        (["012 Spring Open"], "event", "Spring Open"),
        (["032 ESP"], "host", "ESP"),
        (["032 Lichess"], "host", None),
        (["042 May 29, 2020"], "date", date(2020, 5, 29)),
        (["042 28. 07. 2005"], "date", date(2005, 7, 28)),
        (["042 04/08/2018", "132" + " " * 88 + "18/04/08"], "date", date(2018, 4, 8)),
        (["042 04/08/2018", "052 04/15/2018"], "date", date(2018, 4, 8)),
        (["042 0000-00-00"], "date", None),
        (["092 Individual: Round-Robin"], "system", "round-robin"),
        (["092 Round robin", "192 FIDE_DUTCH_2026"], "system", "swiss"),
        (["XXR 9"], "rounds", 9),
        (["142 2"], "rounds", 3),
        (["212 PTS,BH/C1,SB"], "tiebreaks", "BH/C1,SB"),
        (["222 180+2"], "time_control", "blitz"),
        (["222 600+5"], "time_control", "rapid"),
        (["222 40/6000+30:900+30"], "time_control", "standard"),
    ],
)
def test_event_records(read, records, setting, value):
    assert getattr(read(*records, *FOUR), setting) == value


def test_a_date_that_reads_two_ways_gets_a_note(read):
    assert "read as 2025-10-02. If it is 2025-02-10" in read("042 02/10/2025", *FOUR).notes[0]
    assert read("042 02/10/2025", *FOUR, date="2025-02-10").notes == ()


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([line(1, "2w1"), line(2, "1b1")], 'line 1, round 1: the result is "1", but .* has "1"'),
        ([line(1, "2w1"), line(2, "1w0")], "has the same colour"),
        ([line(1, "2w1"), line(2, "0-Z")], "does not have this game"),
        (FOUR[:3], "no player 4 in the file. Is it cut short"),
        ([line(1, "1w1")], "their own opponent"),
        ([line(1, "2wH"), line(2, "1bH")], "cannot have an opponent"),
        ([line(1), line(1)], "line 2: starting rank 1 is used twice"),
        ([line(1, "2wQ")], 'round 1: "2 w Q" is not'),
        ([line(1).replace("P1", "P1   ")], "have moved"),
        ([line(1).replace("P1 ", "P1")], "have moved"),
        ([*FOUR, f"{'013 Rooks':36}   9"], "line 5: there is no player 9"),
        (["012 Open"], "has no players"),
        (["XXS Q=2", *FOUR], '"Q" is not a kind of result'),
    ],
)
def test_faults(read, lines, message):
    with pytest.raises(InputError, match=r"event\.txt.*" + message):
        read(*lines)


def test_every_sample_gives_the_points_that_it_states(samples):
    files = sorted(samples.glob("*.trf"))
    assert len(files) >= 5
    for path in files:
        rows = [row for row in path.read_text("latin-1").splitlines() if row.startswith("001")]
        stated = {int(row[4:8]): float(row[80:84]) for row in rows}
        if path.name == "swiss-52-unfinished.trf":
            stated[43] = 0.5  # Its total holds a bye that is entered ahead.
        assert {row.no: row.points for row in standings(read_tournament(path))} == stated


@pytest.mark.parametrize("name", ["swiss-137-byes", "swiss-52-unfinished"])
def test_averages_and_performances_equal_those_of_fides_checker(samples, name):
    table = standings(read_tournament(samples / f"{name}.trf", unrated=1400))
    lines = (samples / f"{name}.expected.csv").read_text().splitlines()
    expected = {int(row["No"]): (row["ARO"], row["TPR"]) for row in csv.DictReader(lines)}
    for row in table:
        assert (row.avg_opp, row.performance) == (
            tuple(map(int, expected[row.no])) if row.games else (None, None)
        )


@pytest.mark.slow
def test_a_workbook_made_from_a_sample_loses_nothing(samples, tmp_path):
    for path in samples.glob("*.trf"):
        event = read_tournament(path)
        xlfuncs.write_workbook(event, tmp_path / "event.xlsx")
        assert read_tournament(tmp_path / "event.xlsx") == replace(event, notes=())


def test_what_a_rating_officer_asks_for(read):
    event = read("022 Oslo", "102 IA Ada Okafor", "122 90 min + 30 s", "222 5400+30", *FOUR)
    assert (event.city, event.arbiter, event.clock) == ("Oslo", "IA Ada Okafor", "90 min + 30 s")
    assert read("222 5400+30", *FOUR).clock == "5400+30"


@pytest.mark.parametrize(
    ("records", "last_day"),
    [
        (["052 2026/08/04"], date(2026, 8, 4)),
        (["042 30/07/2026", "052 04/08/2026"], date(2026, 8, 4)),
        (["042 03/30/2026", "052 04/08/2026"], date(2026, 4, 8)),
        (["052 04/08/2026", f"{132:<91}26/04/06  26/04/07  26/04/08"], date(2026, 4, 8)),
        (["052 04/08/2026"], None),
        (["052 next week"], None),
    ],
)
def test_the_last_day(read, records, last_day):
    assert read(*records, *FOUR).end_date == last_day


def test_an_individual_event_may_list_clubs(read):
    event = read("092 Individual: Swiss-System", *FOUR, f"{'013 Rooks':36}   1    3")
    assert event.games == read(*FOUR).games
    assert [player.team for player in event.players] == ["Rooks", None, "Rooks", None]


def test_teams_that_pair_off_are_a_team_event_whatever_the_file_says(read):
    players = [line(1, "3w1"), line(2, "4b1"), line(3, "1b0"), line(4, "2w0")]
    teams = [f"{'013 Rooks':36}   1    2", f"{'013 Pawns':36}   3    4"]
    table = team_standings(read("092 Individual: Swiss-System", *players, *teams))
    assert [(row.team, row.match_points) for row in table] == [("Rooks", 2), ("Pawns", 0)]


def test_the_points_keep_their_place_after_an_unknown_tiebreak(read):
    assert read("212 BWG,OTHER_X,PTS,SB", *FOUR).tiebreaks == "BWG,PTS"


def test_a_line_that_is_no_record_is_named(read):
    (note,) = read(*FOUR, "### a remark", "XXA 1 0.0", "01 Ada Okafor").notes
    assert 'line 7: "01 Ada Okafor" is no TRF record' in note


def test_a_list_numbered_from_001_is_no_trf(read):
    event = read("No\tName\tRating", *(f"{no:03}\t{'Ada' * no}\t1500" for no in range(1, 13)))
    assert len(event.players) == 12
