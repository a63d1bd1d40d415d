"""The prize table, as people type it."""

import pytest

from xlfuncs import InputError, Player
from xlfuncs.errors import Place
from xlfuncs.parser.prize_table import read_prizes

HEADER = ["Prize", "Amount", "For"]
PLAYERS = [
    Player("Ada", 1799, sex="f", born=2010, group="Local, U12"),
    Player("Ben", 1800, born="1961-12-31", group="club member"),
    Player("Cy", 1999, title="WFM", born=2009),
    Player("Di", 2000),
    Player("Ed", born=2012, group="nonlocal"),
]


def prize(amount=10, open_to=None):
    (only,) = read_prizes([HEADER, ["A prize", amount, open_to]], Place("Prizes"))
    return only


@pytest.mark.parametrize(
    ("open_to", "names"),
    [
        (None, "Ada Ben Cy Di Ed"),
        (0, "Ada Ben Cy Di Ed"),  # As Calc passes an empty cell.
        ("U1800", "Ada"),
        ("under 1800", "Ada"),
        ("1800–1999", "Ben Cy"),
        ("0-1799", "Ada"),
        ("2000+", "Di"),
        ("1800+, U2000", "Ben Cy"),
        ("Unrated", "Ed"),
        ("women", "Ada Cy"),
        ("born 2010+", "Ada Ed"),
        ("Born -1961", "Ben"),
        ("born 2009 - 2010", "Ada Cy"),
        ("born 2012", "Ed"),
        ("women, born 2010+", "Ada"),
        ("local", "Ada"),
        ("u12", "Ada"),
        ("Club Member", "Ben"),
    ],
)
def test_who_may_win(open_to, names):
    conditions = prize(open_to=open_to).conditions
    assert [player.name for player in PLAYERS if conditions.admit(player)] == names.split()


@pytest.mark.parametrize(
    ("typed", "amount"),
    [(12.5, 12.5), ("12,50", 12.5), ("£50", 50), ("1.500 €", 1500), ("$1,500.25", 1500.25)],
)
def test_amounts(typed, amount):
    assert prize(typed).amount == amount


def test_a_title_empty_rows_and_the_total_are_no_prizes():
    rows = [["Spring Open"], [" amount", "PRIZE"], [20, "1st"], ["", None], [20, "Total:"]]
    assert [(prize.name, prize.amount) for prize in read_prizes(rows, Place("Prizes"))] == [
        ("1st", 20)
    ]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([["1st", 100]], "no header row with the columns Prize, Amount"),
        ([["Prize", "Amount", "Who"]], 'row 1: there is a column "Who", but none headed For'),
        ([HEADER, ["Girl", 5, "women", "born 2010+"]], 'row 2: "born 2010\\+" stands beside For'),
        ([HEADER, ["1st"]], "row 2: Amount is missing"),
        ([HEADER, [None, 50]], "row 2: Prize is missing"),
        ([HEADER, ["1st", "a cup"]], 'row 2: Amount: "a cup" is not a number'),
        ([HEADER, ["1st", 0]], "0 cannot be shared out"),
        ([HEADER, ["1st", -5]], "-5 is not from 0"),
        ([HEADER, ["1st", 1.234]], "more than two decimals"),
        ([HEADER, ["A", 5, "1999-1800"]], "row 2: For: nobody can be"),
        ([HEADER, ["A", 5, "U1400, unrated"]], 'A comma means "and"'),
        ([HEADER, ["A", 5, "born after 2010"]], "Write born 2010\\+"),
        ([HEADER, *[["1st", 5]] * 501], "limit of 500 prizes"),
    ],
)
def test_faults(rows, message):
    with pytest.raises(InputError, match=message):
        read_prizes(rows, Place("Prizes"))
