"""One Swiss, as each pairing program writes its crosstable."""

import quopri
from datetime import date

import pytest

from xlfuncs import InputError

NAMES = ["Köhler, Ada", "Lind, Ben", "Moreau, Cy", "Patel, Dee", "Rao, Eve"]
RATINGS = [2300, 2000, 1900, 1800, 1700]
POINTS = ["2.5", "1.5", "2", "1.5", "1"]
#: The opponent, the colour and the result. F is a forfeit, and the opponent 0 is a bye.
ROUNDS = [
    ["3 W 1", "2 B ½", "5 F 1"],
    ["4 B 1", "1 W ½", "3 B 0"],
    ["1 B 0", "5 W 1", "2 W 1"],
    ["2 W 0", "0 F ½", "0 F 1"],
    ["0 F 1", "3 B 0", "1 F 0"],
]
GAMES = {
    *("1 1 3 1-0", "1 4 2 0-1", "1 5 0 bye", "2 2 1 ½-½", "2 3 5 1-0", "2 4 0 half bye"),
    *("3 1 5 1F-0F", "3 3 2 1-0", "3 4 0 bye"),
}
SIGNS = {"1": "+", "½": "=", "0": "-"}


def vega(opponent, colour, result):
    if opponent == "0":
        return "+PAB" if result == "1" else "=HPB"
    return f"{SIGNS[result]}{colour}{opponent}"


def old_vega(opponent, colour, result):
    return SIGNS[result] + ("BYE" if opponent == "0" else colour.replace("F", "N") + opponent)


def vega_page(opponent, colour, result):
    shown = "BYE" if opponent == "0" else opponent
    return f'<div class="res"> {result} </div><div class="c{colour.lower()}">{shown}  </div>'


def pair_two(opponent, colour, result):
    if opponent == "0":
        return "Bye" if result == "1" else "½ Bye"
    if colour == "F":
        return f"{opponent}W +FF" if result == "1" else f"{opponent}B -FF"
    return f"{opponent}{colour} {SIGNS[result]}"


def french(opponent, colour, result):
    if opponent == "0":
        return "EXE" if result == "1" else "="
    if colour == "F":
        return f"> {opponent:>2}B" if result == "1" else f"< {opponent:>2}N"
    return f"{SIGNS[result]} {opponent:>2}{'B' if colour == 'W' else 'N'}"


def rows(written, header="No;Name;Rtg;Pts;1;2;3", name="{name}", rating="{}"):
    body = [
        [
            str(no),
            name.format(no=no, name=NAMES[no - 1], rating=RATINGS[no - 1]),
            rating.format(RATINGS[no - 1]),
            POINTS[no - 1],
            *(written(*game.split()) for game in own),
        ]
        for no, own in enumerate(ROUNDS, 1)
    ]
    return [header.split(";"), *body]


def without(column, table):
    return [row[:column] + row[column + 1 :] for row in table]


def separated(table):
    return "\n".join(";".join(row) for row in table)


def aligned(table, between=" "):
    return "\n".join(
        f"{no:>3} {name:14} {rating:>7} {points:>4}{between}" + "".join(f"{x:>7}" for x in games)
        for no, name, rating, points, *games in table
    )


def page(table, above=""):
    cells = ("".join(f"<td>{cell}</td>" for cell in row) for row in table)
    return f"<html>{above}<table>" + "".join(f"<tr>{row}</tr>\n" for row in cells) + "</table>"


def archive(part_charset, meta):
    markup = page(rows(vega_page), meta).replace("Köhler", "Dvořák").replace("½", "&frac12;")
    return (
        'Content-Type: multipart/related; boundary="b"\n\n--b\n'
        f"Content-Type: text/html{part_charset}\nContent-Transfer-Encoding: quoted-printable\n\n"
        f"{quopri.encodestring(markup.encode('cp1250')).decode()}\n--b--\n"
    )


IN_A_BOX = (
    '<div class="player-container" <div class="left-box2"><div><span>{name}</span></div>'
    '<div class="sort-num"> {no}</div><div><div class="notitle2 male">-</div></div>'
    '<div class="rating">{rating}</div><div><img src="./flag/aus.png" alt="flag"></div></div>'
)
AFTER_ITS_NUMBER = '<span class="idn"> {no} </span><span class="notitle"> </span> <a>{name}</a>'
WITH_A_POP_UP = "<div><b>{name}</b><table><tr><td>1<td>B<td>1<td>3<td>Other<td>1900</table></div>"
FRENCH = "Pl;Nom;Rapide;Pts;R 1;R 2;R 3"
WRITINGS = {
    "Vega's text": aligned(rows(vega, "N;NAME;Rtg;Pts;1;2;3"), " |"),
    "old Vega's text": aligned(rows(old_vega, "ID;NAME;Rtg;Scr;1;2;3"), " |"),
    "Vega's text in a page": f"<html><pre>{aligned(rows(vega))}</pre>",
    "Vega's page": page(rows(vega_page)),
    "Vega's page with boxes": page(without(2, rows(vega_page, "#;Player;;Pts;1;2;3", IN_A_BOX))),
    "Vega's page with no numbers": page(without(0, rows(vega_page, name=AFTER_ITS_NUMBER))),
    "PairTwo": page(rows(pair_two, ";Name;Rating;Pts;R1;R2;R3")),
    "PairTwo's text": aligned([[x.replace(" +FF", "+F") for x in row] for row in rows(pair_two)]),
    "French": separated(rows(french, FRENCH, rating="{} F")),
    "French text": aligned(rows(french, FRENCH, rating="{} F")),
    "French page": page(rows(french, FRENCH, WITH_A_POP_UP, "{}&nbsp;F")),
}


@pytest.mark.parametrize("writing", WRITINGS)
def test_each_programs_notation(read_text, writing):
    event = read_text(WRITINGS[writing])
    assert [player.name for player in event.players] == NAMES
    assert [player.rating for player in event.players] == RATINGS
    no = {None: 0} | {player.name: player.no for player in event.players}
    games = {
        f"{game.round} {no[game.white]} {no[game.black]} {game.result}" for game in event.games
    }
    assert games == GAMES
    assert not event.notes


def test_one_plus_among_games_to_come_is_a_forfeit(read_text):
    text = "No;Name;1.Rd\n1;Ada;3w+\n2;Ben;4b\n3;Cy;1b-\n4;Dee;2w"
    assert [game.result for game in read_text(text).games] == ["1F-0F", ""]


@pytest.mark.parametrize(
    "text", [archive("; charset=windows-1250", ""), archive("", '<meta charset="windows-1250">')]
)
def test_a_web_archive_is_read_in_its_pages_charset(read_text, text):
    assert read_text(text).players[0].name == "Dvořák, Ada"


@pytest.mark.parametrize(
    ("above", "day", "notes"),
    [
        ("Date : 2025/03/15 to 2025/03/16", date(2025, 3, 15), 0),
        ("Datum;15.03.2025", date(2025, 3, 15), 0),
        ("Rome - 05/03/2025, 16/03/2025", date(2025, 3, 5), 0),
        ("Date: 05/03/2025", date(2025, 3, 5), 1),
        ("Date: 2025/02/30", None, 1),
        ("Exported on 2021-12-30", None, 0),
        ("Last update 30.12.2021 20:10:55", None, 0),
    ],
)
def test_the_date_above_the_table(read_text, above, day, notes):
    event = read_text(f"{above}\nSpring Open\n{separated(rows(vega))}")
    assert (event.event, event.date, len(event.notes)) == ("Spring Open", day, notes)


def test_what_a_page_says_above_its_table(read_text):
    above = "<h1>Open</h1><h5>15/04/2025 - 15/04/2025</h5><table><tr><td>Time control (Rapid)<td>15"
    event = read_text(page(rows(vega_page), f"{above}</table>"))
    assert (event.event, event.date, event.time_control) == ("Open", date(2025, 4, 15), "rapid")


def test_columns_and_rows_that_are_not_read_are_named(read_text):
    header, *body = rows(vega, "No;Name;Strength;Pts;1;2;3")
    table = [[*header, "Club", "BH-C1"], *([*row, "Rooks", "4.5"] for row in body)]
    text = separated([*table, ["", "Late, Fay", "1500", "", "", "", ""], ["", "Average", "1940"]])
    column, row = read_text(text).notes
    assert 'this column is not read: "Strength". ' in column
    assert 'line 7: "Late, Fay" has no number and no result' in row
    assert read_text(page(table), columns="Rating=Strength").players[0].rating == 2300


def test_a_rating_under_100_is_none(read_text):
    event = read_text(separated(rows(vega)).replace("1700", "2"))
    assert event.players[4].rating is None
    assert "a rating under 100 is taken as none: Rao, Eve" in event.notes[0]


def test_results_with_no_colour_are_not_called_a_team_event(read_text):
    text = separated(rows(lambda opponent, colour, result: f"{result} {opponent}"))
    with pytest.raises(InputError, match="each cell needs its opponent, as in 12w1"):
        read_text(text)
