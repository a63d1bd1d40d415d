"""Filling in players from FIDE's rating list. The players here are invented."""

import csv
import random
import zipfile
from contextlib import suppress

import pytest

from xlfuncs import InputError, Player, limits, read_tournament
from xlfuncs.readers import fide_file as search

pytestmark = pytest.mark.usefixtures("small_workbooks")

HEADER = (
    f"{'ID Number':15}{'Name':61}Fed Sex Tit  WTit OTit           FOA "
    "SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day Flag"
)
#: The ID, name, federation, sex, titles, the standard and rapid rating with their K, and the year.
LISTED = [
    (11, "Mueller, Ada", "GER", "F", "IM", "WGM", 2371, 10, 2302, 20, 1991),
    (12, "O'Lind, Ben Erik", "SWE", "M", "", "", 1829, 40, 0, 0, 0),
    (13, "Moreau, Cy", "FRA", "M", "", "", 2100, 20, 0, 0, 1968),
    (14, "Moreau, Cy", "CAN", "M", "", "", 0, 0, 0, 0, 2009),
    (15, "Zak, Pawel", "POL", "M", "", "", 1700, 20, 0, 0, 2000),
]
TEXT = f"{HEADER}\r\n" + "".join(
    "{:<15}{:61}{:4}{:4}{:5}{:24}{:<6}0   {:<3}{:<6}0   {:<3}0     0   0  {:<10}\r\n".format(*row)
    for row in LISTED
)
TAGS = "fideid name country sex title w_title rating k rapid_rating rapid_k birthday"


def element(row):
    fields = (f"<{tag}>{value}</{tag}>\n" for tag, value in zip(TAGS.split(), row, strict=True))
    return "<player>\n" + "".join(fields).replace("'", "&apos;") + "</player>\n"


XML = f"<playerslist>\n{''.join(map(element, LISTED))}</playerslist>\n"
ADA = Player("Ada Müller", 2371, 1, 10, "IM", "GER", "w", 1991, 11)


@pytest.fixture
def filled(tmp_path):
    def read(*rows, listed=TEXT, header="Name;Rating;FIDE ID", **settings):
        if isinstance(listed, str | bytes):
            data = listed.encode() if isinstance(listed, str) else listed
            listed = tmp_path / "list.txt"
            listed.write_bytes(data)
        (tmp_path / "entries.csv").write_text("\n".join([header, *rows]), "utf-8")
        return read_tournament(tmp_path / "entries.csv", fide_list=listed, **settings)

    return read


def zipped(path, text):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("players_list_foa.txt", text)
    return path


@pytest.mark.parametrize(
    "text", [TEXT, XML, TEXT.replace("\r", ""), TEXT.rstrip(), "\ufeff" + TEXT]
)
@pytest.mark.parametrize("is_zipped", [False, True])
def test_players_are_found_by_name_and_by_id(filled, tmp_path, monkeypatch, text, is_zipped):
    monkeypatch.setattr(search, "_BATCH", 400)
    listed = zipped(tmp_path / "list.zip", text) if is_zipped else text
    rows = "Ada Müller;;", "ben-erik o’lind;;", "Moreau, Cy;;13", "Żak, Paweł;;"
    rows = [f"{row};{fed}" for row, fed in zip(rows, ("GER", "swe", "", "POL"), strict=True)]
    event = filled(*rows, listed=listed, header="Name;Rating;FIDE ID;Fed")
    assert event.players[0] == ADA
    assert [player.rating for player in event.players] == [2371, 1829, 2100, 1700]
    assert event.players[1].born is None
    (note,) = event.notes
    assert "found 4 of 4 players, 3 by name" in note


def test_the_time_control_picks_the_rating_and_k(filled):
    ada, ben = filled("Ada Müller;;", "Ben;;12", time_control="rapid", host="GER").players
    assert [(ada.rating, ada.k), (ben.rating, ben.k)] == [(2302, 20), (1829, None)]
    assert filled("Ada;;11", k=32).players[0].k is None


def test_what_was_typed_stands(filled):
    event = filled(
        "Ada Miller;2300;11;wgm;ger;1991-05-06", header="Name;Elo;FIDE ID;Title;Fed;Born"
    )
    (ada,) = event.players
    assert (ada.name, ada.rating, ada.title, ada.k) == ("Ada Miller", 2300, "WGM", 10)
    assert 'it has the name "Mueller, Ada", Rating 2371 for your 2300. Yours' in event.notes[1]


def test_namesakes_are_listed_and_strangers_named(filled):
    event = filled("Cy Moreau;;", "Pawel, Zak;;", "Ada Müller;;99", "Иванов;;")
    assert [player.fed for player in event.players] == [None] * 4
    _, namesakes, missing = event.notes
    assert "may be 13 (FRA, born 1968, 2100) or 14 (CAN, born 2009, unrated)" in namesakes
    assert "not in the list: Pawel, Zak; Ada Müller (ID 99); Иванов." in missing


@pytest.mark.parametrize(
    ("typed", "host", "doubt"),
    [
        ({}, None, "no Born, Fed or Host bears that out"),
        ({}, "ENG", "no Born, Fed or Host bears that out"),
        ({"Sex": "w", "Rating": 2371}, None, "no Born, Fed or Host bears that out"),
        ({"Born": 2017}, "GER", "under Born does not fit"),
        ({"Born": 1991, "Fed": "AUT"}, "GER", "under Fed does not fit"),
        ({"Sex": "m"}, "GER", "under Sex does not fit"),
        ({"Title": "GM"}, "GER", "under Title does not fit"),
        ({"Rating": 900}, "GER", "under Rating does not fit"),
        ({"Born": "1991-05-06"}, None, None),
        ({"Fed": "ger"}, "ENG", None),
        ({"Title": "WGM", "Rating": 2300}, "ger", None),
    ],
)
def test_a_name_needs_something_that_bears_it_out_and_nothing_against(filled, typed, host, doubt):
    typed = {"Name": "Ada Müller", "Rating": "", **typed}
    event = filled(";".join(map(str, typed.values())), header=";".join(typed), host=host)
    assert (event.players[0].fide_id, event.players[0].k) == ((None, None) if doubt else (11, 10))
    if doubt:
        assert "Ada Müller may be 11 (GER, born 1991, 2371), but" in event.notes[1]
        assert doubt in event.notes[1]


@pytest.mark.parametrize(("germans", "fide_id"), [(0, None), (1, None), (2, 11)])
def test_with_no_host_the_federation_of_most_of_the_field_bears_it_out(filled, germans, fide_id):
    rows = ["Ada Müller;;", "Pawel Zak;;", "Una;;", *(f"Guest {no};;GER" for no in range(germans))]
    ada, pawel, *_ = filled(*rows, header="Name;Rating;Fed").players
    assert (ada.fide_id, pawel.fide_id) == (fide_id, None)


def test_an_id_that_is_plainly_someone_elses_fills_in_nothing(filled):
    event = filled("Kit Adler;;11;2017", header="Name;Rating;FIDE ID;Born")
    assert event.players[0].rating is None and 'that ID is "Mueller, Ada"' in event.notes[1]


def test_one_entry_is_not_given_to_two_players(filled):
    event = filled("P. Zak;;15", "Pawel Zak;;")
    assert [player.rating for player in event.players] == [1700, None]


@pytest.mark.parametrize(
    "name",
    [
        "players_list.txt",
        "players_list.zip",
        "players_list_foa.txt",
        "players_list_xml_foa.xml",
        "standard_rating_list.txt",
        "standard_rating_list.xml",
    ],
)
def test_each_of_fides_layouts(filled, samples, name):
    with (samples / "fide-list" / "expected.csv").open(encoding="utf-8") as file:
        right = [row for row in csv.DictReader(file) if "players" in name or row["rating"] != "0"]
    if name == "players_list.txt":  # The old layout's sample lacks the line that overflows.
        right = [row for row in right if "," not in row["o_title"]]
    rows = [f"Player {row['fideid']};;{row['fideid']}" for row in right]
    event = filled(*rows, listed=samples / "fide-list" / name)
    assert [
        (player.rating or 0, player.k or 0, player.title or "", player.fed, player.born or 0)
        for player in event.players
    ] == [
        (int(row["rating"]), int(row["k"]), row["title"], row["country"], int(row["birthday"] or 0))
        for row in right
    ]


def test_a_list_of_another_time_control_or_month_says_so(filled, samples):
    listed = samples / "fide-list" / "standard_rating_list.txt"
    settings = {"time_control": "blitz", "date": "2026-03-01", "host": "GER"}
    event = filled("Edda Brannoch;;", listed=listed, **settings)
    assert (event.players[0].rating, event.players[0].title) == (None, "IM")
    assert "it has standard ratings and the event is blitz" in event.notes[1]
    assert "it is the list of DEC26" in event.notes[2]


@pytest.mark.parametrize(
    ("listed", "message"),
    [
        ("Name,Rating\nAda,1800", "this is not FIDE's rating list"),
        ("", "this is not FIDE's rating list"),
        (TEXT[:-60], "cut short"),
        (XML[:-60], "cut short"),
        (HEADER + "\n" + "x" * 10**6, "cut short or damaged"),
        (b"PK\x03\x04 and no more", "cut short or damaged"),
        (TEXT.replace("2371", "23x1"), 'ID 11: Rating: "23x1" is not a number'),
    ],
    ids=range(7),
)
def test_faults(filled, listed, message):
    with pytest.raises(InputError, match=rf"list\.txt.*{message}"):
        filled("Ada Müller;;", listed=listed, host="GER")


def test_a_list_that_is_missing_or_too_large(filled, tmp_path, monkeypatch):
    with pytest.raises(InputError, match=r"none\.zip: there is no such file"):
        filled("Ada;;", listed=tmp_path / "none.zip")
    monkeypatch.setattr(limits, "FIDE_LIST_BYTES", 2**20)
    with pytest.raises(InputError, match="past the limit of 1 MB in FIDE's list"):
        filled("Ada;;", listed=zipped(tmp_path / "list.zip", TEXT * 2000))


def test_a_damaged_list_raises_only_our_error(filled, tmp_path):
    chance = random.Random(0)
    wholes = [TEXT.encode(), XML.encode(), zipped(tmp_path / "list.zip", TEXT).read_bytes()]
    read = 0
    for _ in range(300):
        data = bytearray(chance.choice(wholes))
        data[chance.randrange(len(data))] = chance.choice(b"\0\n 0x<&\xff")
        with suppress(InputError):
            read += len(
                filled("Ada Müller;;", "Cy Moreau;;", "Ben;;12", listed=bytes(data)).players
            )
    assert read


def test_the_command_makes_a_workbook_with_the_ratings(run, tmp_path):
    (tmp_path / "entries.csv").write_text("Name,Born\nAda Müller,1991\nPawel Zak,2000\n", "utf-8")
    zipped(tmp_path / "list.zip", TEXT)
    code, _, notes = run("new", "open.xlsx", "--from", "entries.csv", "--fide-list", "list.zip")
    assert (code, read_tournament(tmp_path / "open.xlsx").players[0]) == (0, ADA)
    assert "found 2 of 2 players" in notes
