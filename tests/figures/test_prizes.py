"""Sharing out prizes, by the worked examples of US Chess, WinTD and Vega, and at random."""

import random
import re
from fractions import Fraction

import pytest

from xlfuncs import Game, Player, Tournament, prizes

HEADER = ["Prize", "Amount", "For"]
KINDS = {
    "X": {"rating": 2500},
    "A": {"rating": 1900},
    "B": {"rating": 1700},
    "E": {"rating": 2300},
    "junior": {"rating": 2500, "group": "Junior"},
    "limited": {"limit": 100},
    "withdrawn": {"rating": 2500, "withdrawn": True},
}
CLASSES = {"A": "1800-1999", "B": "1600-1799"}


def event_of(field, sharing, tiebreaks="TPN"):
    """Players of these kinds, with semicolons between the score groups. P1 is the first."""
    players = []
    for index, group in enumerate(field.split(";")):
        for kind in group.split():
            players.append(Player(f"P{len(players) + 1}", extra_points=9 - index, **KINDS[kind]))
    return Tournament(players, tiebreaks=tiebreaks, sharing=sharing)


def table_of(text):
    """The rows for prizes such as "400, 200, A 100". Each is named as it is written."""
    rows = [HEADER]
    for name in text.split(", "):
        open_to, _, amount = name.rpartition(" ")
        rows.append([name, int(amount), CLASSES.get(open_to, open_to)])
    return rows


def paid(event, table):
    amounts = {row.name: row.amount for row in prizes(event, table)}
    return [amounts.get(player.name, 0) for player in event.players]


@pytest.mark.parametrize(
    ("sharing", "offered", "field", "right"),
    [
        # US Chess 32B5, examples 1 to 3, and the second with prizes "under".
        ("pool", "200, 100, 75", "X X; X X X", [150, 150, 25, 25, 25]),
        ("pool", "400, 200, A 100, B 50", "X X X; X A B", [200, 200, 200, 0, 100, 50]),
        ("pool", "400, 200, U2000 100, U1800 50", "X X X; X A B", [200, 200, 200, 0, 75, 75]),
        (
            "pool",
            "250, 200, 150, 100, A 75, A 50, B 75",
            "X X; X A A B; A",
            [225, 225, 100, 100, 100, 100, 50],
        ),
        # WinTD's manual, two cases from the US Chess forum, and Vega's manual.
        ("pool", "300, 200, junior 150", "X X X junior", [162.5] * 4),
        ("pool", "536, 306, 230, U2400 1379, U2400 766", "X E E E", [536, 817, 817, 817]),
        ("pool", "500, 250, 150", "limited; X X; X", [100, 375, 375, 50]),
        ("hort", "10000, 8000, 6000, 4000", "X X X X", [8500, 7500, 6500, 5500]),
        # Worked out on paper.
        ("pool", "300, 100, B 150", "X X X B", [133.33, 133.33, 133.33, 150]),
        ("equal", "100, 200, 75", "X X; X X X", [150, 150, 25, 25, 25]),
        ("equal", "200, 100, B 120", "X B B; X", [150, 120, 150, 0]),
        ("equal", "200, 100, B 100", "X B B; B", [100, 100, 100, 100]),
        ("hort", "200, 100", "X X X X", [137.5, 87.5, 37.5, 37.5]),
        ("tiebreak", "200, 100, B 100", "X B X B", [200, 100, 0, 100]),
        ("equal", "500, 250, 150", "limited; X X; X", [100, 375, 375, 50]),
        ("equal", "300, 200", "limited X; X", [100, 300, 100]),
        ("hort", "300, 200", "X limited; X", [300, 100, 100]),
        ("tiebreak", "500, 250, 150", "limited X X X", [100, 500, 250, 50]),
        ("equal", "200, 100", "withdrawn X; X", [0, 200, 100]),
    ],
)
def test_worked_cases(sharing, offered, field, right):
    assert paid(event_of(field, sharing), table_of(offered)) == right


@pytest.mark.parametrize("sharing", ["equal", "hort", "pool", "tiebreak"])
def test_players_whom_no_tiebreak_parts_get_the_same(sharing):
    assert paid(event_of("X X", sharing, "none"), table_of("200, 100")) == [150, 150]


def test_each_amount_says_where_it_comes_from():
    table = prizes(event_of("X X X; X A B", "pool"), table_of("400, 200, A 100, B 50"))
    assert [row.from_ for row in table] == ["400 + 200"] * 3 + ["A 100", "B 50"]
    table = prizes(event_of("limited; X; X; X", "pool"), table_of("500, 250, 150"))
    assert [row.from_ for row in table][1:] == [
        "250 (raised)",
        "150 (raised)",
        "passed down by a Limit",
    ]


@pytest.mark.parametrize(
    ("sharing", "offered", "field", "note"),
    [
        ("equal", "100", "X X X", "Unpaid: 0.01 (left over by rounding down)."),
        ("equal", "100, 50", "X", "Unpaid: 50.00 (50, as nobody is left to win it)."),
        ("equal", "100, B 50", "X", "Unpaid: 50.00 (B 50, as nobody qualifies)."),
        ("equal", "100, locl 5", "X", 'no player has "locl" as their Group'),
        ("equal", "100, women 5", "X", "no player has w as their Sex"),
        ("equal", "100, born 2010+ 5", "X", "no player has a year under Born"),
        ("pool", "500", "limited", "Unpaid: 400.00 (held back by a Limit)."),
        ("equal", "500", "limited", "Unpaid: 400.00 (held back by a Limit)."),
        ("equal", "100", "withdrawn; X", "Players who withdrew win no prize: P1."),
    ],
)
def test_notes(sharing, offered, field, note):
    (only,) = prizes(event_of(field, sharing), table_of(offered)).notes
    assert note in only


def test_a_class_prize_that_only_the_numbers_decide_has_a_note():
    (note,) = prizes(event_of("B B", "equal", "none"), table_of("B 50")).notes
    assert "no tie-break separates P1 and P2" in note


@pytest.mark.parametrize("name", ["Under 1800", "Best game", "1st U1600", "Consolation"])
def test_a_prize_for_no_place_is_not_paid_as_one(name):
    table = prizes(event_of("X; X; X", "equal"), [HEADER, ["1st", 100], [name, 70], ["2nd", 50]])
    assert [row.amount for row in table] == [100, 50]
    assert table.notes == [
        f"Unpaid: 70.00 ({name}, as it is for no place and has nothing under For)."
    ]


def test_places_need_no_numbers():
    table = prizes(event_of("X; X", "equal"), [HEADER, ["Silver", 50], ["Gold", 100]])
    assert ([row.from_ for row in table], table.notes) == (["Gold", "Silver"], [])


def test_a_second_prize_above_the_first_is_likely_a_slip():
    (note,) = prizes(event_of("X; X", "equal"), [HEADER, ["1st", 20], ["2nd", 100]]).notes
    assert note.startswith("2nd is paid for place 1") and "likely a slip" in note


def test_open_is_a_group_only_where_a_player_has_it():
    table = [HEADER, ["1st", 100, "Open"]]
    players = [Player("A", extra_points=2), Player("B", extra_points=1, group="open")]
    assert paid(Tournament(players), table) == [0, 100]
    assert paid(event_of("X; X", "equal"), table) == [100, 0]


def test_whoever_has_entered_twice_wins_once():
    twice = [Player("Ada", no=no, fide_id=7, extra_points=4 - no) for no in (1, 2)]
    table = prizes(Tournament([*twice, Player("Ben")]), table_of("100, 50"))
    assert [(row.name, row.amount) for row in table] == [("Ada", 100), ("Ben", 50)]


def test_prizes_are_not_final_while_rounds_remain():
    event = Tournament([Player("A"), Player("B")], [Game(1, "A", "B", "1-0")], rounds=5)
    assert "is not over" in prizes(event, table_of("10")).notes[-1]


def test_a_list_that_does_not_put_points_first_decides_who_is_level():
    players = [Player(name, 1500) for name in "ABCD"]
    games = [Game(1, "A", "B", "1-0"), Game(1, "C", "D", "0-1")]
    assert paid(Tournament(players, games, tiebreaks="BWG,PTS"), table_of("200, 100")) == (
        [100, 0, 0, 200]
    )


def random_case(seed, sharing, limits):
    chance = random.Random(seed)
    players = [
        Player(
            f"P{no}",
            chance.choice([None, 1500, 1700, 1900, 2100]),
            sex=chance.choice("mmw"),
            extra_points=chance.randint(0, 3),
            withdrawn=chance.random() < 0.1,
            limit=chance.choice([None, None, None, 0, 35.5]) if limits else None,
        )
        for no in range(chance.randint(0, 12))
    ]
    classes = ["", "", "", "U1800", "U2000", "1800-1999", "unrated", "women", "women, U2000"]
    table = [
        [f"prize {number}", chance.choice([10, 33.33, 50, 50, 125, 400]), chance.choice(classes)]
        for number in range(chance.randint(1, 8))
    ]
    return Tournament(players, sharing=sharing, tiebreaks=chance.choice(["TPN", "none"])), table


def may_win(player, open_to):
    rating = player.rating
    met = {
        "": True,
        "U1800": rating and rating < 1800,
        "U2000": rating and rating < 2000,
        "1800-1999": rating == 1900,
        "unrated": not rating,
        "women": player.sex == "w",
    }
    return not player.withdrawn and all(met[word] for word in open_to.split(", "))


@pytest.mark.parametrize("limits", [False, True])
@pytest.mark.parametrize("sharing", ["equal", "hort", "pool", "tiebreak"])
def test_no_money_is_lost_or_made(sharing, limits):
    for seed in range(250):
        event, table = random_case(seed, sharing, limits)
        winners = prizes(event, [HEADER, *table])
        unpaid = re.findall(r"Unpaid: ([\d.]+)", " ".join(winners.notes))
        sums = [row.amount for row in winners] + unpaid
        offered = sum(Fraction(str(amount)) for _, amount, _ in table)
        assert sum(Fraction(str(amount)) for amount in sums) == offered, seed
        assert len({row.name for row in winners}) == len(winners)
        players = {player.name: player for player in event.players}
        for row in winners:
            player = players[row.name]
            assert row.amount > 0 and row.from_
            if not limits:
                best = max(amount for _, amount, open_to in table if may_win(player, open_to))
                assert row.amount <= best, seed
            elif player.limit is not None:
                assert row.amount <= player.limit, seed
