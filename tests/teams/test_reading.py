"""Match cards, team TRF and team PGN, as they are typed and written."""

import pytest
from support.team_events import TeamEvent

import xlfuncs
import xlfuncs.udfs
from xlfuncs import InputError, standings, team_standings

CARD = (
    "Date,Home team,Away team,Board,Home colour,Home player,Home rating,Result,Away player,"
    "Away rating\n"
    "2026-10-06,Oak,Elm,1,black,Ada,2000,1-0,Dee,1800\n"
    "2026-10-06,Oak,Elm,2,white,Ben,1700,0-1,Eli,1700\n"
    "2026-10-06,Oak,Elm,3,black,Cy,1500,1-0,Default,\n"
)


def points(event):
    return {row.team: (row.match_points, row.game_points) for row in team_standings(event)}


def test_a_card_reads_home_first_and_an_empty_board_is_not_rated(read_text):
    event = read_text(CARD)
    assert points(event) == {"Oak": (2, 2), "Elm": (0, 1)}
    assert (event.games[0].white, event.games[0].result) == ("Dee", "0-1")
    rows = {row.name: (row.points, row.rated_games, row.change) for row in standings(event)}
    # A lead of 200 expects 0.76.
    assert rows == {
        **{"Ada": (1, 1, 4.8), "Dee": (0, 1, -4.8), "Ben": (0, 1, -10), "Eli": (1, 1, 10)},
        "Cy": (1, 0, None),
    }
    assert not standings(event).notes
    assert {row.name: row.rating for row in xlfuncs.rating_list(event)}["Ada"] == 2005


@pytest.mark.parametrize(
    "text",
    [
        CARD.replace("1-0,Default", ",Default"),
        CARD.replace("1-0,Default", "1F-0F,"),
        CARD.replace("1-0,Default", "1 - 0,DEFAULT"),
        CARD.replace("2026-10-06,Oak,Elm,2", ",,,2").replace("2026-10-06,Oak,Elm,3", ",,,3"),
        CARD.replace("2026-10-06,Oak,Elm,2", "2026-11-20,oak,Elm,2"),
        "County league\n\n" + CARD.replace(",", ";").replace("black", "B").replace("white", "w"),
        CARD + ",,,4\n",
        CARD.replace(",2,", ",2.0,").replace(",3,", ",1.3,"),
    ],
)
def test_other_ways_to_type_it(read_text, text):
    assert list(team_standings(read_text(text))) == list(team_standings(read_text(CARD)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CARD.replace("1-0,Default", "0-1,Default"), "line 4: Elm has no player on this board"),
        (CARD.replace("1-0,Default", "½-½,"), "line 4: Elm has no player on this board"),
        (CARD.replace("Elm,2", "Elm,1"), "line 3: board 1 of Oak v Elm is there twice"),
        (CARD.replace("Ben", "Ada"), 'line 3: "Ada" is in this match twice'),
        (CARD.replace("Oak,Elm,2", "Oak,,2"), "line 3: a board needs both its teams"),
        (CARD + "2026-10-13,,,1,white,Gus,,1-0,Hal,", "line 5: a board needs both its teams"),
        (CARD + "2026-10-13,Elm,Oak,,,,,1-0,,", "line 5: type a row for each board"),
        ("Rank,Team,MP\n1,Oak,4\n2,Elm,2", "this is a table of teams"),
        (CARD.replace("Oak,Elm,2", "Oak,Oak,2"), 'line 3: "Oak" is on both sides'),
        (CARD.replace("white", "green"), 'line 3: Home colour: "green" is neither'),
        (CARD.replace("Home player", "White").replace("Away player", "Black"), "head the players"),
        (
            CARD.replace("Date", "Round").replace("2026-10-06", "1").replace("Elm,3", "Ash,3"),
            '"Oak" is in round 1 twice',
        ),
    ],
)
def test_slips_are_refused(read_text, text, message):
    with pytest.raises(InputError, match=message):
        read_text(text)


def test_a_board_that_is_left_out_is_named(read_text):
    second = "2026-10-13,Elm,Oak,1,white,Dee,1800,1-0,Ada,2000\n"
    assert "Elm v Oak on 2026-10-13 number 1, where most" in read_text(CARD + second).notes[0]


def test_a_whole_match_is_defaulted_in_one_row(read_text):
    assert points(read_text(CARD + "2026-10-13,Elm,Oak,,,,,1F-0F,,\n"))["Elm"] == (2, 4)


def test_someone_plays_for_two_teams_in_one_round(read_text):
    text = "Round,Home team,Away team,Home player,Result,Away player\n"
    event = read_text(f"{text}1,Oak A,Elm,Ada,1-0,Dee\n1,Oak B,Ash,Ada,0-1,Gus\n")
    assert points(event) == {"Oak A": (2, 1), "Ash": (2, 1), "Elm": (0, 0), "Oak B": (0, 0)}
    assert [row.games for row in standings(event) if row.name == "Ada"] == [2]


def test_divisions(read_text):
    text = "Division,Round,Home team,Away team,Home player,Result,Away player\n"
    text += "1,1,Oak A,Elm,Ada,1-0,Dee\n2,1,Oak B,Ash,Ada,0-1,Gus\n"
    rows = team_standings(read_text(text, penalties="Ash=1"))
    assert [(row.section, row.rank, row.team, row.match_points) for row in rows] == [
        *(("1", 1, "Oak A", 2), ("1", 2, "Elm", 0), ("2", 1, "Ash", 1), ("2", 2, "Oak B", 0))
    ]
    listed = xlfuncs.rating_list(read_text(text), start=1500)
    assert {row.name: row.games for row in listed} == {"Ada": 2, "Dee": 1, "Gus": 1}


def test_the_list_may_name_the_teams():
    players = [["Name", "Rating", "Team"]] + [
        [name, 1800, name[0]] for name in ["A1", "A2", "B1", "B2", "C1", "C2", "D1", "D2"]
    ]
    games = [
        ["Round", "Board", "White", "Black", "Result"],
        *([1, 1, "A1", "B1", "1-0"], [1, 2, "B2", "A2", "0-1"]),
        *([1, 1, "C1", "D1", "1-0"], [1, 2, "D2", "C2", "1-0"]),
    ]
    header, first, *_ = xlfuncs.udfs.TEAMSTANDINGS(players, games)
    assert dict(zip(header, first, strict=True))["MatchPoints"] == 2
    for board, row in enumerate(games[1:], 1):  # Boards that are numbered through are a Swiss's.
        row[1] = board
    assert xlfuncs.udfs.TEAMSTANDINGS(players, games)[0] == ["Rank", "Team", "Points", "Players"]


def test_trf16_has_no_boards_or_byes(read_text):
    generated = next(
        event
        for event in map(TeamEvent, range(200))
        if event.byes and all(bye == "bye" for *_, bye in event.byes)
        if len({team for _, team, _ in event.byes}) == len(event.byes)
    )
    lines = [line for line in generated.trf().splitlines() if line[0] != "3"]
    lines += [f"{f'013 T{team}':35}{generated._members(team)}" for team in generated.teams]
    settings = {**generated.settings, "team_tiebreaks": "GP,BC,EMGSB"}
    table = team_standings(read_text("\n".join(lines), **settings))
    assert list(table) == list(team_standings(read_text(generated.trf(), **settings)))
    assert "is taken to have had the bye" in table.notes[0]


def trf(*records):
    players = [
        f"{'001    1      Ada':80} 2.0    1  0003 w 1  0000 - +",
        f"{'001    2      Ben':80} 1.0    2  0000 - +",
        f"{'001    3      Dee':80} 0.0    3  0001 b 0",
    ]
    teams = [f"{'310   1 Oak':73}   1    2", f"{'310   2 Elm':73}   3"]
    return "\n".join(["012 Cup", "092 Team Swiss", *players, *teams, *records])


def test_trf26_has_defaults_and_penalties(read_text):
    records = ["330 +-   2   1   2", "299    -1.0  -0.5    0    1"]
    assert points(read_text(trf(*records))) == {"Oak": (3, 3.5), "Elm": (0, 0)}
    assert [row.points for row in standings(read_text(trf(*records)))] == [2, 1, 0]


@pytest.mark.parametrize(
    ("record", "named"),
    [("192 CUSTOM_TEAM_KNOCKOUT", "a knock-out"), ("299 +   1.0   2.0", "points of its own")],
)
def test_rules_that_we_lack_are_refused_by_name(read_text, record, named):
    event = read_text(trf(record))
    assert len(standings(event)) == 3
    with pytest.raises(InputError, match=named):
        team_standings(event)


def test_a_team_swiss_is_not_paired_and_gets_no_warnings_of_a_swiss(read_text):
    event = read_text(TeamEvent(1).by_colour(), rounds=9)
    assert [note.text for note in standings(event).notes] == [
        "No player has a rating, so there are no rating changes."
    ]
    with pytest.raises(InputError, match="we do not pair a team Swiss"):
        xlfuncs.swiss_pairings(event)


def test_fixtures_are_the_berger_tables():
    header, *rows = xlfuncs.round_robin([["Team"], ["A"], ["B"], ["C"], ["D"]], 2)
    assert header == ["Round", "Home team", "Away team"]
    assert rows[:2] == [[1, "A", "D"], [1, "B", "C"]]
    assert len({(home, away) for _, home, away in rows}) == len(rows) == 12
