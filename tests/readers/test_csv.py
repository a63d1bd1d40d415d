"""A CSV list of games."""

from datetime import date

import pytest

from xlfuncs import InputError, read_tournament, standings

CLEAN = """\
Round,White,Black,Result,White Rating,Black Rating
2,"Köhler, A",Ben,½-½,1810,1695
1,Ben,"Köhler, A",0-1,1700,1800
1,Cy,,bye,,
"""


@pytest.fixture
def read(tmp_path):
    def from_text(text, encoding="utf-8", **settings):
        (tmp_path / "games.csv").write_bytes(text.encode(encoding))
        return read_tournament(tmp_path / "games.csv", **settings)

    return from_text


def test_players_come_in_order_with_their_earliest_rating(read):
    event = read(CLEAN)
    assert [(each.no, each.name, each.rating) for each in event.players] == [
        *((1, "Köhler, A", 1800), (2, "Ben", 1700), (3, "Cy", None))
    ]
    assert [(row.points, row.change) for row in standings(event)] == [
        (1.5, 4.4),
        (1, None),
        (0.5, -4.4),
    ]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN.replace("\n", "\r\n"), "utf-8-sig"),
        (CLEAN.replace("\n", "\r"), "cp1252"),
        (CLEAN.replace(",", "\t").replace("\t A", ", A"), "utf-16"),
        (CLEAN.replace(",", ";").replace('"Köhler; A"', "Köhler, A").replace("½", "0,5"), "utf-8"),
        ("Club night, spring\n\n" + CLEAN.replace("\n1,Cy", "\n,,,\n1,Cy"), "utf-8"),
        (
            CLEAN.replace("Round,White,", " rd , WHITE ,").replace("White Rating", "WhiteElo"),
            "utf-8",
        ),
        (CLEAN.replace("1,Ben", "1.0, BEN ").replace("1700", "1700.0"), "utf-8"),
        (CLEAN.replace("ö", "o\u0308", 1) + CLEAN.splitlines()[0], "utf-8"),
        (CLEAN.replace("Cy,,bye", "Cy,BYE,1-0"), "utf-8"),
        (CLEAN.replace("Cy,,bye", "Bye,Cy,0-1"), "utf-8"),
        (CLEAN.replace("Cy,,bye,,", "Cy,-,bye"), "utf-8"),
    ],
)
def test_files_as_people_save_them(read, text, encoding):
    assert read(text, encoding) == read(CLEAN)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN + '3,"Koehler, A",Ben,1-0', 'line 5: "Koehler, A" looks .* mean "Köhler, A"'),
        (CLEAN + "3,A Kohler,Ben,1-0", 'mean "Köhler, A"'),
        (CLEAN + "2,Cy,Ben,1-0", 'line 5: "Ben" is in round 2 twice'),
        (CLEAN + "3,Cy,Ben,01-Jan", 'line 5: Result: "01-Jan" is not a result'),
        (CLEAN + "3,Cy,Ben,1-0,17000", "line 5: White Rating: 17000 is not a rating"),
        (CLEAN + "3,Köhler, A,Ben,1-0,1800,1700", "line 5: there are more cells than the header"),
        (CLEAN + '3,"Cy,Ben,1-0\n4,Cy,Ben,1-0\n', "line 5: a quotation mark is not closed"),
        (CLEAN + ",Cy,Ben,1-0", "line 5: Round is missing"),
        (CLEAN.replace("Result", "Upshot"), "no column Result"),
        (CLEAN.replace("Black Rating", "Strength"), "line 1: only one side has ratings"),
        ("Rank,Name,Rating,Points\n1,Ada,1800,4", "no results round by round"),
        ("Item,Price\nBoard,18", "no header row .* reads its own workbook"),
        ("\n", "the file is empty"),
        ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    ],
)
def test_faults(read, text, message):
    with pytest.raises(InputError, match=r"games\.csv.*" + message):
        read(text)


@pytest.mark.parametrize("other", ["Okafor, Ad", "Okafor, A", "Okafro, Ada", "Okafor"])
def test_a_near_match_is_never_silently_two_players(read, other):
    games = f'Round,White,Black,Result\n1,"Okafor, Ada",Ben,1-0\n2,"{other}",Ben,1-0\n'
    assert f'"{other}" and "Okafor, Ada" are counted as two players' in read(games).notes[0]


def test_alike_names_in_one_round_are_two_players(read):
    event = read("Round,White,Black,Result\n1,Müller,Muller,1-0\n2,Player 1,,bye\n3,Player 2,,bye")
    assert (len(event.players), event.notes) == (4, ())


def test_dates_are_told_by_their_column_and_never_guessed(read):
    games = "Round,White,Black,Result,Date\n1,A,B,1-0,01/02/2026\n"
    assert read(games + "2,A,B,1-0,13/02/2026").games[0].date == date(2026, 2, 1)
    assert read(games + "2,A,B,1-0,01/13/2026").games[0].date == date(2026, 1, 2)
    unsure = read(games)
    assert unsure.games[0].date is None
    assert "may be 2026-02-01 or 2026-01-02" in unsure.notes[0]


def test_a_remark_below_the_games_is_passed_over_with_a_note(read):
    assert "line 5" in read(CLEAN + "Exported on Monday").notes[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["AdaéMoreau", "ÖßøÉ", "Šimon O’Neil"])
def test_odd_names_do_not_sway_the_encoding(read_text, name, encoding):
    for others in (0, 200):
        rest = "".join(f"Player {no},1500\n" for no in range(others))
        assert (
            read_text(f"Name,Rating\n{name},1800\n{rest}".encode(encoding)).players[0].name == name
        )


def test_alike_names_are_two_people_if_their_ratings_are_far_apart(read_text):
    def games(rating):
        header = "Round;White;Black;Result;White Rating;Black Rating"
        return f"{header}\n1;Ada Okafor;Ben;1-0;1500;1600\n2;Okafor, Ada;Ben;1-0;{rating};1600"

    assert len(read_text(games(1801)).players) == 3
    with pytest.raises(InputError, match="another spelling"):
        read_text(games(1800))
