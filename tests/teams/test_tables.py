"""The teams' table, beside published ones and Gacrux's."""

import csv

import pytest
from gacrux.tiebreak import tiebreak
from gacrux.trf2json import trf2json
from support.needs import first_unless_in_ci
from support.team_events import TeamEvent

from xlfuncs import InputError, read_tournament, team_standings

OF_THE_EXERCISE = "BH:MP,EMMSB,EGMSB,EMGSB,EGGSB,BH:MP/C1,BH:GP,BH:GP/C1,SSSC"


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("league-6.csv", []),
        ("swiss-11.csv", ["--team-bye", "2,4"]),
        ("fide-exercise.csv", ["--date", "2023-09-01", "--team-tiebreaks", OF_THE_EXERCISE]),
        ("fide-exercise.trf", ["--team-tiebreaks", OF_THE_EXERCISE]),
    ],
)
def test_published_tables(run, samples, name, flags):
    path = samples / "teams" / name
    rows = list(csv.DictReader(run("teams", path, *flags, "--format", "csv")[1].splitlines()))
    published = list(csv.DictReader(path.with_suffix(".expected.csv").read_text().splitlines()))
    assert len(rows) == len(published)
    for row, expected in zip(rows, published, strict=True):
        assert expected.pop("Team").endswith(row["Team"])
        for column, value in expected.items():
            assert float(row[column]) == pytest.approx(float(value), abs=0.05 * (column == "SSSC"))


def by_gacrux(generated, codes):
    reader = trf2json()
    reader.parse_file(generated.trf(), 0)
    event = reader.get_tournament(1)
    system = "swiss" if generated.is_swiss else "pre_determined"
    listed = ["MPTS", *("GPTS" if code == "GP" else code for code in codes)]
    options = {"tiebreak": listed, "check": False, system: True}
    rows = tiebreak(event, -1, options).compute_tiebreaks(event, options)["competitors"]
    return {
        f"T{row['cid']}": (row["rank"], [float(v or 0) for v in row["tiebreakScore"]])
        for row in rows
    }


BY_MATCHES = ["EMMSB", "EMGSB", "EMMSB/C1", "EMGSB/C1"]
#: Gacrux fails on these in a round robin with an odd number of teams.
BY_GAMES = ["EGMSB", "EGGSB", "EGMSB/C1", "EGGSB/C1"]
OF_A_SWISS = ["BH", "BH/C1", "BH:GP", "BH:GP/C1", "BH/C2"]


@pytest.mark.parametrize("is_swiss", [True, False])
@pytest.mark.parametrize("seed", first_unless_in_ci(range(40)))
def test_gacrux_agrees(read_text, seed, is_swiss):
    generated = TeamEvent(seed, is_swiss)
    files = [generated.trf(), generated.by_colour(), generated.cards()]
    files += [] if is_swiss else [generated.pgn()]
    sums = BY_MATCHES + (BY_GAMES if is_swiss or len(generated.teams) % 2 == 0 else [])
    sums += OF_A_SWISS if is_swiss else []
    for codes in (["GP", "BC", *sums], ["EDE", "GP"], ["GP", "EDE"], ["GP", "TBR"], ["GP", "BBE"]):
        expected = by_gacrux(generated, codes)
        for text in files:
            rows = team_standings(read_text(text, team_tiebreaks=codes, **generated.settings))
            assert {row.team: row.rank for row in rows} == {
                team: rank for team, (rank, _) in expected.items()
            }, codes
            if len(codes) > 2:
                values = {row.team: [row.match_points, *row.tiebreaks.values()] for row in rows}
                assert values == {team: own for team, (_, own) in expected.items()}


def cards(*matches):
    """Matches such as "Oak Elm 10=": each board from the home side."""
    lines = ["Round,Home team,Away team,Board,Home player,Result,Away player"]
    scores = {"1": "1-0", "=": "½-½", "0": "0-1", "+": "1F-0F", "-": "0F-1F", "x": "0F-0F", "?": ""}
    for number, match in enumerate(matches, 1):
        home, away, results = match.split()
        for board, sign in enumerate(results, 1):
            lines.append(
                f"{number},{home},{away},{board},{home}{board},{scores[sign]},{away}{board}"
            )
    return "\n".join(lines)


def points(event):
    return [(row.team, row.match_points, row.game_points) for row in team_standings(event)]


@pytest.mark.parametrize(
    ("matches", "settings", "expected"),
    [
        (["Oak Elm 1=0"], {}, [("Oak", 1, 1.5), ("Elm", 1, 1.5)]),
        (["Oak Elm xx"], {}, [("Oak", 0, 0), ("Elm", 0, 0)]),
        (["Oak Elm 10-"], {"match_points": "3,2,1"}, [("Elm", 3, 2), ("Oak", 1, 1)]),
        (["Oak Elm --"], {"match_points": "3,2,1"}, [("Elm", 3, 2), ("Oak", 0, 0)]),
        (["Oak Elm 11"], {"match_points": "1;0,5;0"}, [("Oak", 1, 2), ("Elm", 0, 0)]),
        (["Oak Elm 11"], {"penalties": "oak=3"}, [("Elm", 0, 0), ("Oak", -1, 2)]),
        (["Oak Elm 11"], {"penalties": "Oak=0,5,Elm=1"}, [("Oak", 1.5, 2), ("Elm", -1, 0)]),
        (["Oak Elm 11", "Elm Oak 1?"], {}, [("Oak", 2, 2), ("Elm", 0, 0)]),
        (
            ["Oak Elm 1=0=1", "Oak Elm 1=0=1", "Elm Oak 11111"],
            {"team_tiebreaks": "GP,MP"},
            [("Elm", 2, 9), ("Oak", 4, 6)],
        ),
    ],
)
def test_scoring(read_text, matches, settings, expected):
    assert points(read_text(cards(*matches), **settings)) == expected


@pytest.mark.parametrize(
    ("code", "first"),
    [("EDEBT", "Elm"), ("EDEBB", "Elm"), ("EDET", "Oak"), ("EDEB", "Elm"), ("BC", "Elm")],
)
def test_a_drawn_match_goes_by_its_boards(read_text, code, first):
    # Oak wins on boards 1, 5 and 6, which count 12, and Elm on 2, 3 and 4, which count 9.
    rows = team_standings(read_text(cards("Oak Elm 100011"), team_tiebreaks=code))
    assert (rows[0].team, rows[1].rank) == (first, 2)


def test_the_board_count_does_not_reward_fewer_points(read_text):
    rows = team_standings(read_text(cards("Oak Ash 111", "Elm Ash 110"), team_tiebreaks="BC"))
    assert [row.rank for row in rows] == [1, 1, 3]


def test_a_free_round_earns_nothing_unless_it_is_set(read_text):
    text = cards("Oak Elm 11", "Elm Ash 11", "Ash Oak 11") + "\n1,Ash,,,,bye,"
    table = team_standings(read_text(text))
    assert [row.match_points for row in table] == [2, 2, 2] and "free round" in table.notes[0]
    assert points(read_text(text, team_bye="2,2"))[0] == ("Ash", 4, 4)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"penalties": "Oaks=1"}, 'no team "Oaks". Did you mean "Oak"'),
        ({"penalties": "Oak"}, "such as Oak=1,Elm=2"),
        ({"match_points": "2,1"}, "such as 3,1,0"),
        ({"match_points": "0,1,2"}, "for a win first"),
        ({"team_bye": 2.4}, "such as 2,4"),
        ({"team_tiebreaks": "ARO"}, "not a tie-break of teams"),
        ({"team_tiebreaks": "EMGSB/L1"}, "EMGSB takes /C1"),
    ],
)
def test_faulty_settings(read_text, settings, message):
    with pytest.raises(InputError, match=message):
        team_standings(read_text(cards("Oak Elm 11"), **settings))


SCHOOL = """Round,White,Black,Result,White team,Black team
1,Ada,Dee,1-0,Oak,Elm
1,Eli,Gus,1-0,elm,Ash
1,Hal,Ben,1-0,Ash,Oak
2,Eli,Ada,1-0,Elm,Oak
2,Gus,Ben,0-1,Ash,Oak
2,Dee,Hal,0-1,Elm,Ash
"""


def test_a_school_goes_by_its_best_scores_and_then_their_tiebreaks(read_text):
    # All have 2 points. Buchholz: Ada 2 + Ben 2, Eli 1 + Dee 3, Hal 1 + Gus 3.
    assert {row.rank for row in team_standings(read_text(SCHOOL, tiebreaks="BH"))} == {1}
    rows = team_standings(read_text(SCHOOL, team_scores=1, tiebreaks="PS"))
    assert [(row.rank, row.points, row.players) for row in rows] == [
        (1, 2, "Eli (2)"),
        (1, 2, "Hal (2)"),
        (3, 1, "Ada (1)"),
    ]
    by_black = team_standings(read_text(SCHOOL, tiebreaks="BWG"))
    assert {row.team: row.rank for row in by_black} == {"Oak": 1, "Ash": 1, "Elm": 3}


def test_an_event_with_no_teams_says_what_is_needed(example_file):
    with pytest.raises(InputError, match="there are no teams"):
        team_standings(read_tournament(example_file))
