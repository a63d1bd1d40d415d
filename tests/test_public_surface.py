"""What users' formulas, scripts and commands rely on. Add to these lists, and never take away."""

import inspect
import re
from dataclasses import fields

import pytest
from support import ROOT

import xlfuncs
from xlfuncs import udfs
from xlfuncs.functions import FUNCTIONS
from xlfuncs.tiebreaks.codes import TIEBREAKS
from xlfuncs.tournament.entries import GAME_FIELDS, PLAYER_FIELDS
from xlfuncs.tournament.settings import SETTINGS
from xlfuncs.workbook.example import example

pytestmark = pytest.mark.usefixtures("small_workbooks")

#: In Python they have the same arguments, but for those that take tables.
FORMULAS = """\
performance_rating PERFRATING(avg_opponent, score, games, [method])
required_score REQUIREDSCORE(target, avg_opponent, games, [method], [exact])
rating_delta RATINGDELTA(rating, avg_opponent, score, games, [k], [method])
expected_score EXPECTEDSCORE(rating, avg_opponent, [games], [method])
rating_gap RATINGGAP(fraction, [method])
performance_level PERFLEVEL(performance)
k_factor KFACTOR(rating, [rated_games], [age], [peak], [period_games])
games_performance GAMESPERF(opponents, results, [method])
games_delta GAMESDELTA(rating, opponents, results, [k], [method], [as_of], [time_control])
games_average GAMESAVERAGE(opponents, [results])
first_rating FIRSTRATING(opponents, results)
remaining_score REMAININGSCORE(target, opponents, results, [games_left], [avg_left], [method])
rating_score RATINGSCORE(target, rating, opponents, [k])
target_chance TARGETCHANCE(rating, opponents, points, [draw_rate])
performance_range PERFRANGE(avg_opponent, score, games, [confidence])
title_score TITLESCORE(title, opponents)
title_norm TITLENORM(title, federation, opponents, titles, federations, results, [event_type], \
[fields])
standings STANDINGS(players, games, [settings])
crosstable CROSSTABLE(players, games, [settings])
team_standings TEAMSTANDINGS(players, games, [settings])
round_robin ROUNDROBIN(players, [cycles])
rating_list RATINGLIST(players, games, [settings])
monthly_rating MONTHLYRATING(log, [settings])
prizes PRIZES(players, games, prizes, [settings])
swiss_pairings SWISSPAIRINGS(players, games, [settings])
us_chess_delta USCHESSDELTA(rating, opponents, results, [rated_games], [floor], [match], [as_of])
us_chess_ratings USCHESSRATINGS(players, games, [settings])
""".splitlines()
LABELS = (
    "Event Date System Rounds Time_control Host Method K Win Draw Loss Bye Tiebreaks Unrated "
    "First_colour Seeding Sharing City Arbiter End_date Clock Keep_apart Apart_until Team_scores "
    "Match_points Team_bye Penalties Team_tiebreaks"
)
PYTHON = {
    **{line.split()[0]: " ".join(re.findall(r"\w+", line)[2:]) for line in FORMULAS},
    "standings": "event",
    "crosstable": "event",
    "team_standings": "event",
    "TeamStanding": "rank team played won drawn lost match_points game_points tiebreaks",
    "TeamTotal": "rank team points players",
    "round_robin": "players cycles",
    "rating_list": "events period k method start floor time_control",
    "monthly_rating": "log born rated_games peak name encoding",
    "RatedMonth": "month time_control start games score k change rating",
    "prizes": "event prizes",
    "swiss_pairings": "event",
    "Standing": "rank no name title fed rating points games rated_points rated_games avg_opp "
    "performance k expected change new_rating note tiebreaks",
    "ListedPlayer": "rank name rating start change games wins draws losses peak last_played "
    "provisional",
    "PrizeWinner": "rank name points amount from_",
    "Pairing": "round white black result",
    "series": "events points ties best weights attendance tiebreaks",
    "SeriesRow": "rank name total events results",
    "us_chess_ratings": "event",
    "UsChessRating": "name rating new_rating change note",
    "read_events": f"source pick columns encoding fide_list {LABELS.lower()}",
    "read_tournament": f"source players pick columns encoding fide_list {LABELS.lower()}",
    "game_figures": "event",
    "GameFigure": "no name round date colour opponent rating result points expected change note "
    "team board",
    "rating_history": "events period k method start floor time_control",
    "HistoryRow": "name period date event games points change rating opponent opp_rating",
    "norms": "event",
    "Norm": "no name title fed norm status games points avg_opp performance note",
    "write_report": "event target prefix force month",
    "write_table": "sheet table at columns styled",
    "write_workbook": "event target force",
    "Player": "name rating no k title fed sex born fide_id withdrawn extra_points "
    "group limit prior_games floor start history peak prior_results club team apart section",
    "Game": "round white black result date rated",
    "Tournament": f"players games notes {LABELS.lower()}",
}
EVENT_FLAGS = "pick columns encoding fide-list " + LABELS.lower().replace("_", "-")
SEASON_FLAGS = "output force format pick columns encoding fide-list"
FLAGS = {
    "demo": "force",
    "call": "",
    "new": f"from round-robin cycles boards players games force {EVENT_FLAGS}",
    "pair": f"format output force {EVENT_FLAGS}",
    "standings": f"format {EVENT_FLAGS}",
    "teams": f"format {EVENT_FLAGS}",
    "norms": f"format {EVENT_FLAGS}",
    "prizes": f"prizes format {EVENT_FLAGS}",
    "report": f"output force month {EVENT_FLAGS}",
    "ratings": f"{SEASON_FLAGS} period k method start floor time-control",
    "series": f"{SEASON_FLAGS} points ties best weights attendance tiebreaks",
    "monthly": "name format encoding born rated-games peak",
    **dict.fromkeys(("install", "uninstall", "doctor"), ""),
    "addin": "force",
}
COLUMNS = {
    "standings": "Rank No Name Title Fed Rating Points Games RatedPoints RatedGames AvgOpp "
    "Performance K Expected Change NewRating Note BH/C1 BH SB WIN",
    "norms": "No Name Title Fed Norm Status Games Points AvgOpp Performance Note",
    "ratings": "Rank Name Rating Start Change Games Wins Draws Losses Peak LastPlayed Provisional",
}


def test_version():
    assert f"## {xlfuncs.__version__}\n" in (ROOT / "CHANGELOG.md").read_text("utf-8")


def test_formulas():
    assert [f"{each.python_name} {each.usage}" for each in FUNCTIONS.values()] == FORMULAS
    assert udfs.__all__ == list(FUNCTIONS)


def test_python_names():
    assert sorted(xlfuncs.__all__) == sorted([*PYTHON, "InputError", "ReadingWarning", "Table"])
    assert issubclass(xlfuncs.InputError, ValueError)
    for name, arguments in PYTHON.items():
        parameters = inspect.signature(getattr(xlfuncs, name)).parameters
        assert list(parameters) == arguments.split()


@pytest.mark.parametrize("command", FLAGS)
def test_flags(run, command):
    found = set(re.findall(r"(?m)^ +(?:-\w.*?, )?--([\w-]+)", run(command, "--help")[1]))
    assert found == {"help", *FLAGS[command].split()}


def test_commands(run):
    assert sorted(re.findall(r"(?m)^    (\w+)", run("--help")[1])) == sorted(FLAGS)


def test_columns_and_the_fields_of_rows(run):
    xlfuncs.write_workbook(example(), "club.xlsx")
    for command, columns in COLUMNS.items():
        header = run(command, "club.xlsx", "--format", "csv")[1].partition("\n")[0]
        assert header.split(",") == columns.split()
    for rows, names in (
        (xlfuncs.standings(example()), [*COLUMNS["standings"].split()[:-4], "Tiebreaks"]),
        (xlfuncs.rating_list(example()), COLUMNS["ratings"].split()),
    ):
        assert [each.name.title().replace("_", "") for each in fields(rows[0])] == names


def test_what_is_typed():
    def labels(known):
        return " ".join(each.label.replace(" ", "_") for each in known.values())

    assert labels(SETTINGS) == LABELS
    assert (
        labels(PLAYER_FIELDS)
        == "No Name Rating K Title Fed Sex Born FIDE_ID Withdrawn Extra_points "
        "Group Limit Prior_games Floor Start History Peak Prior_results Club Team Apart Section"
    )
    assert labels(GAME_FIELDS) == "Round White Black Result Date Rated"
    assert " ".join(TIEBREAKS) == (
        "DE WIN WON BPG BWG PS REP STD TPN BH AOB FB SB KS ARO TPR PTP APRO APPO RTNG"
    )
