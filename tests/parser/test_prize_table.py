"""The prize table, as people type it."""

from datetime import date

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


def table(*rows):
    return read_prizes([HEADER, *rows], Place("Prizes"))


def prize(amount=10, open_to=None, name="A prize"):
    (only,) = table([name, amount, open_to]).prizes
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
    ("typed", "shown"),
    [
        (12.5, "12.50"),
        ("12,50", "12.50"),
        ("£50", "£50.00"),
        ("1.500 €", "€1500.00"),
        ("$1,500.25", "$1500.25"),
        ("CHF 1'000.-", "CHF 1000.00"),
        ("500,- Kč", "Kč 500.00"),
        ("Rs. 1,00,000", "Rs. 100000.00"),
        ("R$ 200", "R$200.00"),
        ("₺300", "₺300.00"),
        ("30 euros each", "euros 30.00"),
        ("£100 + trophy", "£100.00"),
    ],
)
def test_amounts(typed, shown):
    read = table(["1st", typed])
    assert read.money(read.prizes[0].amount) == shown


@pytest.mark.parametrize(
    ("name", "open_to", "places"),
    [
        ("1st", None, [1]),
        ("Second prize", None, [2]),
        ("3rd-5th", None, [3, 4, 5]),
        ("3.–5. Platz", None, [3, 4, 5]),
        ("Places 4-6", None, [4, 5, 6]),
        ("5th to 7th", None, [5, 6, 7]),
        ("Third and fourth", None, [3, 4]),
        ("3rd, 4th & 5th", None, [3, 4, 5]),
        ("2nd-3rd U1800", "U1800", [2, 3]),
        ("U1800 2nd-3rd", "U1800", [2, 3]),
        ("Ages 10-12", "born 2014-2016", [10]),
        ("1800-1999", "1800-1999", []),
    ],
)
def test_the_places_in_a_name(name, open_to, places):
    assert list(prize(name=name, open_to=open_to).places) == places


def test_a_trophy_is_named_and_stops_nothing():
    read = table(["1st", 100], ["Best junior", "a cup", "born 2010+"])
    assert (len(read.prizes), read.not_money) == (1, ("Best junior (a cup)",))


def test_a_total_that_the_prizes_do_not_give_has_a_note():
    assert not table(["1st", 100], ["2nd-3rd", 30], ["Total prizes", 160]).notes
    (note,) = table(["1st", 100], ["2nd-3rd", 30], ["Total prizes", 130]).notes
    assert 'row 4: "Total prizes" is taken as a total, but the prizes add up to 160.00' in note


def test_a_further_column_has_a_note_unless_it_holds_remarks():
    rows = [[*HEADER, "Notes", "Age"], ["1st", 100, None, "by cheque", "U12"]]
    (note,) = read_prizes(rows, Place("Prizes")).notes
    assert 'the column "Age" is not read' in note


def test_a_title_empty_rows_and_the_total_are_no_prizes():
    rows = [["Spring Open"], [" amount", "PRIZE"], [20, "1st"], ["", None], [20, "Total:"]]
    assert [(prize.name, prize.amount) for prize in read_prizes(rows, Place("Prizes")).prizes] == [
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
        ([HEADER, ["1st", "2 books"]], 'row 2: Amount: "2 books" is not a number'),
        ([HEADER, ["1st", "#REF!"]], "row 2: .*#REF!"),
        ([HEADER, ["1st", "62.50"], ["2nd", "62.125"]], "row 3: .* may have thousands or decimals"),
        ([HEADER, ["1st", "62,125"], ["2nd", "6,50"]], "row 2: .* may have thousands or decimals"),
        ([HEADER, ["1st", "£50"], ["2nd", "€40"]], "in £ and in €"),
        ([HEADER, [date(2026, 5, 3), 30]], "has made a date of it"),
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
