"""TITLESCORE and TITLENORM, against FIDE's table and a plain search through every choice."""

import math
import random
from collections import Counter
from itertools import combinations

import pytest
from support.events import results_for

from xlfuncs import performance_rating, title_norm, title_score, udfs

FEDS = ["ENG", "ENG", "ESP", "FRA", "ENG", "IND", "GER", "ENG", "POL", "USA", "NOR", "ITA"]
SEVEN = [1, 1, 1, 0.5, 0.5, 1, 1, 0.5, 0.5]
LOWEST_AVERAGES = {
    "GM": [2380, 2434, 2475, 2520, 2557, 2600, 2643, 2680],
    "IM": [2230, 2284, 2325, 2370, 2407, 2450, 2493, 2530],
}


def checks(title="GM", ratings=2400, results=SEVEN, titles=None, feds=None, kind=None):
    size = len(results)
    ratings = [ratings] * size if isinstance(ratings, int) else ratings
    rows = title_norm(
        title, "ENG", ratings, titles or ["GM"] * size, feds or FEDS[:size], results, kind
    )
    assert (rows[0], rows[1][0]) == (["Check", "Needed", "Found", "Met"], "Norm")
    return {name: rest for name, *rest in rows[1:]}


def failing(**given):
    return [name for name, (*_, met) in checks(**given).items() if met == "no"]


@pytest.mark.parametrize("title", LOWEST_AVERAGES)
def test_the_lowest_averages_on_both_sides(title):
    for step, average in enumerate(LOWEST_AVERAGES[title]):
        score = 7 - step / 2
        assert title_score(title, [average] * 9) == score
        assert title_score(title, [average - 1] * 9) == (score + 0.5 if step else None)
        assert not failing(title=title, ratings=average, results=results_for(score, 9))
        assert failing(title=title, ratings=average - 1, results=results_for(score, 9))


@pytest.mark.parametrize(
    ("title", "opponents", "score"),
    [
        ("IM", [1950, 2310, 2420, 2380, 2460, 2510, 2400, 2400, 2400], 5.5),
        ("WGM", [2180] * 9, 7),
        ("wim", [2030] * 9, 7),
        ("WIM", [2029] * 9, None),
        ("GM", [2800] * 13, 5),
        # The first unrated player is raised to 1850, and the second stays 1400.
        ("WIM", ["unrated", None, 0, "bye", *[2146] * 7], 7),
        ("WIM", ["unrated", 0, *[2145] * 7], None),
    ],
)
def test_title_score(title, opponents, score):
    assert title_score(title, opponents) == score


@pytest.mark.parametrize(
    ("check", "given"),
    [
        ("Games", {"results": SEVEN[:8]}),
        ("Other federations", {"feds": ["ENG"] * 4 + ["FID"] + ["ESP"] * 4}),
        ("Own federation, at most", {"feds": ["ENG"] * 6 + ["ESP", "FRA", "FID"]}),
        ("One federation, at most", {"feds": ["IND"] * 7 + ["ESP", "ENG"]}),
        ("Titled opponents", {"titles": ["GM"] * 4 + ["CM", "WCM", "NM", "-", None]}),
        ("GMs", {"titles": ["GM"] * 2 + ["IM"] * 7}),
        ("WGMs or higher", {"title": "WGM", "titles": ["IM", "WGM", "WIM", *["FM"] * 6]}),
        ("Average", {"ratings": 2379, "results": [1] * 9}),
        ("Performance", {"results": [0.5] * 9}),
        ("Points, 35% or more", {"title": "IM", "ratings": 2700, "results": [0.5] * 6 + [0] * 3}),
        ("Players", {"results": [*SEVEN[:7], "+"], "kind": "double round-robin"}),
    ],
)
def test_each_requirement_fails_alone(check, given):
    # Too few players also make too few games.
    assert failing(**given) == ["Norm", *["Games"] * (check == "Players"), check]


@pytest.mark.parametrize(
    ("results", "kind", "met"),
    [
        ([*SEVEN[:8], "+"], None, "yes"),
        (["bye", *SEVEN[:8]], None, "yes"),
        (["half bye", *SEVEN[:8]], None, "no"),
        (["-", *SEVEN[:8]], None, "no"),
        (["+", "+", *SEVEN[:8]], None, "no"),
        (["bye", *SEVEN[:8]], "round-robin", "no"),
        (SEVEN[:7], "team", "yes"),
        (SEVEN[:7], "cup", "no"),
        (SEVEN[:8], "Cup", "yes"),
    ],
)
def test_fewer_than_nine_games(results, kind, met):
    assert checks(results=results, kind=kind)["Norm"][2] == met


def test_a_win_is_left_out():
    given = {"ratings": [1800, *[2380] * 9], "results": [1, *SEVEN]}
    assert checks(**given)["Norm"] == ["GM", "rounds 2 to 10", "yes"]
    assert checks(**given, kind="round-robin")["Average"] == [2380, 2362, "no"]


def test_later_rounds_are_left_out_but_never_a_loss_alone():
    assert checks(results=[*SEVEN, 0, 0.5])["Norm"][1:] == ["rounds 1 to 9", "yes"]
    assert checks(results=[*SEVEN, 0, 0.5], kind="round-robin")["Norm"][2] == "no"
    assert checks(results=[0.5, *SEVEN[1:], 0, 1])["Norm"][2] == "no"


def test_one_federation_needs_an_exemption():
    assert "Norm" in failing(feds=["eng"] * 9)
    assert not failing(feds=["eng"] * 9, kind="swiss exempt")


def test_a_federation_that_is_not_given_may_be_any():
    found = checks(feds=["ENG"] * 5 + ["ESP", "FRA", "GER", None])
    assert found["Own federation, at most"] == [5, "5, and 1 not given", "no"]


def test_a_double_round_robin():
    given = {"results": [*SEVEN, 1], "ratings": [2000, 2425, 2425, 2425, 2425] * 2}
    assert checks(**given, kind="double round-robin")["Average"] == [2380, 2380, "yes"]
    titles = ["GM", "GM", "IM", "IM", "IM"] * 2
    assert failing(**given, titles=titles, kind="double round-robin") == ["Norm", "GMs"]


@pytest.mark.parametrize(
    ("given", "needed"),
    [
        ({"results": [*SEVEN[:6], None, None, None]}, "GM: 2 from the next 3 games"),
        ({"results": [1] * 8 + [None]}, "GM: 0 from the next game"),
        ({"results": [*SEVEN[:8], None, None, None]}, "GM: 0.5 from the next game"),
        ({"results": [0] * 6 + [None] * 3}, "GM"),
        ({"results": [*SEVEN, None], "kind": "round-robin"}, "GM: 1 from the next game"),
        (
            {"results": [1] * 7, "ratings": 2300, "titles": ["GM"] + ["FM"] * 6},
            "GM: 0 from the next 2 games, if 2 not yet paired average 2658 and bring 2 more GM",
        ),
        (
            {"results": [*SEVEN[:8], None, None], "ratings": [2380] * 8 + [1800, 2380]},
            "GM: 1.5 from the next 2 games, with a win in round 9",
        ),
    ],
)
def test_what_is_still_needed(given, needed):
    assert checks(**given)["Norm"][::2] == [needed, "no"]


@pytest.mark.parametrize(
    ("change", "shown"),
    [({0: "FM"}, "#VALUE!"), ({3: FEDS[:9]}, "#VALUE!"), ({4: ["GM"] * 9}, "#VALUE!"),
     ({5: SEVEN[1:]}, "#VALUE!"), ({5: [2] * 9}, "#NUM!"), ({6: "open"}, "#VALUE!"),
     ({1: None}, "")],
)  # fmt: skip
def test_faults(change, shown):
    given = dict(enumerate(["GM", "ENG", [2400] * 9, ["GM"] * 9, FEDS[:9], SEVEN, None])) | change
    assert udfs.TITLENORM(*given.values()) == shown


def is_im_norm(games, exempt, meetings):
    """The rules, for exactly these games."""
    size, score = len(games), sum(game[3] for game in games)
    return (
        size >= 9
        and has_the_field(games, exempt, meetings)
        and score >= 0.35 * size
        and (performance_rating(average_of(games, meetings), score, size) >= 2450)
    )


def average_of(games, meetings):
    ratings = sorted(game[0] for game in games)
    for at in range(min(meetings, ratings.count(ratings[0]))):
        ratings[at] = max(ratings[at], 2050)
    return math.floor(sum(ratings) / len(games) + 0.5)


def has_the_field(games, exempt, meetings):
    size, feds = len(games), Counter(game[2] for game in games if game[2] != "FID")
    mixed = len(feds.keys() - {"ENG"}) > 1 and 5 * feds["ENG"] <= 3 * size
    return (
        (exempt or (mixed and 3 * max(feds.values()) <= 2 * size))
        and 2 * sum(game[1] in ("GM", "IM", "FM") for game in games) >= size
        and sum(game[1] in ("GM", "IM") for game in games) >= max(3, size / (4 - meetings))
        and average_of(games, meetings) >= 2230
    )


def choices(games, is_round_robin):
    for stop in [len(games)] if is_round_robin else range(9, len(games) + 1):
        wins = [at for at in range(stop) if games[at][3] == 1]
        for count in range(min(len(wins), stop - 9) + 1):
            for out in combinations(wins, count):
                yield [games[at] for at in range(stop) if at not in out]


def random_games(chance, size):
    feds = [*chance.choice([["ENG"] * 5, ["IND"] * 7, []]), "ENG", "IND", "FRA", "FID"]
    ratings = [1400, 1900, 2000, *range(2150, 2600, 45)]
    return [
        (
            chance.choice(ratings),
            chance.choice(["GM", "IM", "FM", "", ""]),
            chance.choice(feds),
            chance.choice([1, 1, 1, 1, 1, 0.5, 0.5, 0]),
        )
        for _ in range(size)
    ]


@pytest.mark.slow
def test_the_search_agrees_with_trying_every_choice():
    chance, seen = random.Random(7), Counter()
    for _ in range(1500):
        kind = chance.choice(["swiss"] * 4 + ["round-robin", "double round-robin"])
        meetings, exempt = 1 + ("double" in kind), chance.random() < 0.2
        games = random_games(chance, chance.randint(9, 14))
        sizes = [
            len(each)
            for each in choices(games, kind != "swiss")
            if is_im_norm(each, exempt, meetings)
        ]
        if kind != "swiss" and not has_the_field(games, exempt, meetings):
            sizes = []
        rows = title_norm("IM", "ENG", *zip(*games, strict=True), kind + " exempt" * exempt)
        assert (rows[1][3] == "yes") == bool(sizes) == all(row[3] == "yes" for row in rows[2:])
        assert rows[2][2] == max(sizes, default=len(games))
        seen[bool(sizes), rows[2][2] < len(games)] += 1
    assert min(seen.values()) > 100 and len(seen) == 3


def test_title_score_is_the_boundary_of_title_norm():
    chance = random.Random(8)
    for _ in range(200):
        title, ratings = (
            chance.choice(["GM", "IM", "WGM", "WIM"]),
            chance.choices(range(1900, 2800), k=9),
        )
        needed = title_score(title, ratings) or 10
        for halves in range(19):
            passes = not failing(title=title, ratings=ratings, results=results_for(halves / 2, 9))
            assert passes == (halves / 2 >= needed)


WITH_FORFEIT = "with the last-round forfeit as a loss"
#: 7 points from eight games. With a loss, that is a GM norm against 2380.
EIGHT = [1] * 6 + [0.5] * 2


@pytest.mark.parametrize(
    ("given", "norm"),
    [
        # The ninth game is needed in ten rounds, and in a round robin.
        ({"results": ["half bye", *EIGHT, "+"]}, f"rounds 2 to 10, {WITH_FORFEIT}"),
        (
            {"results": ["-", *EIGHT, "+"], "kind": "round-robin"},
            f"rounds 2 to 10, {WITH_FORFEIT}",
        ),
        # The third grandmaster is needed.
        (
            {"results": [*EIGHT, "+"], "titles": ["IM"] * 6 + ["GM"] * 3},
            f"rounds 1 to 9, {WITH_FORFEIT}",
        ),
        # The forfeit is not needed.
        ({"results": [*EIGHT, "+"]}, "rounds 1 to 8"),
        # The player could not afford to lose.
        ({"results": ["half bye", *SEVEN[:8], "+"]}, None),
        # It is not the last round, or not the opponent who forfeits.
        ({"results": [*EIGHT, "+", "half bye"]}, None),
        ({"results": ["half bye", *EIGHT, "-"]}, None),
        # One forfeit cannot both be the eighth game and excuse the ninth.
        ({"results": ["half bye", *[1] * 7, "+"]}, None),
    ],
)
def test_a_last_round_forfeit_is_tried_as_a_loss(given, norm):
    _, rounds, met = checks(**given)["Norm"]
    assert (rounds if met == "yes" else None) == norm
