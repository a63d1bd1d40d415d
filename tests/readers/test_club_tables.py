"""Clubs' own tables give the figures of a clean one, and nothing is passed over in silence."""

import pickle
from datetime import date
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import PatternFill

import xlfuncs
from xlfuncs import Game, InputError, Player, Tournament, read_tournament, standings, udfs
from xlfuncs.workbook.example import example

HEADER = "Round,White,Black,Result\n"
GAMES = [
    (1, "Ada Okafor", "Ben Lind", "1-0"),
    (1, "Cy Moreau", "Dee Patel", "½-½"),
    (2, "Ben Lind", "Cy Moreau", "0-1"),
    (2, "Dee Patel", "Ada Okafor", "0-1"),
]
RATINGS = {"Ada Okafor": 2105, "Ben Lind": 1790, "Cy Moreau": 1850, "Dee Patel": 1620}
PLAYERS = [("Name", "Rating"), *RATINGS.items()]
LIST = "".join(f"{name},{rating}\n" for name, rating in PLAYERS)
SCORES = {"1-0": (1, 0), "½-½": (0.5, 0.5), "0-1": (0, 1)}


def text(header, row):
    """The games, with each row made from its round, White, Black and result."""
    return header + "\n" + "".join(",".join(map(str, row(*game))) + "\n" for game in GAMES)


CLEAN = text(HEADER.strip(), lambda *game: game)


def games_of(event):
    return [(game.round, game.white, game.black, game.result) for game in event.games]


def ratings_of(event):
    return {player.name: player.rating for player in event.players}


def workbook(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def under_header(games):
    return [HEADER.strip().split(","), *games]


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace(HEADER, "Runde,Spieler 1,Spieler 2,Ergebnis\n"),
        CLEAN.replace(HEADER, "Round,Name,Name,Score\n"),
        CLEAN.replace("\n1,", "\nRound 1,").replace("\n2,", "\nR2,"),
        CLEAN.replace("\n1,Cy", "\n,Cy").replace("\n2,Dee", "\n,Dee"),
        CLEAN.replace("\n1,", "\nWeek 1,").replace("\n2,", "\nWeek 2,"),
        text("Round,White,,Black,Result", lambda n, w, b, r: (n, w, "–", b, r)),
        CLEAN + "Total,,,4\n",
        text(
            "Board,Round,White,White club,Black,Result,Notes",
            lambda n, w, b, r: (1, n, w, "X", b, r, "x"),
        ),
        text("Round,Black,Score,Score,White", lambda n, w, b, r: (n, b, *SCORES[r][::-1], w)),
        text(
            "Round,White,Result,,,Black",
            lambda n, w, b, r: (n, w, SCORES[r][0], "-", SCORES[r][1], b),
        ),
        text(
            "Round,White,Black,Winner",
            lambda n, w, b, r: (n, w, b, {"1-0": w.upper(), "0-1": "Black"}.get(r, "remise")),
        ),
        text(HEADER.strip(), lambda n, w, b, r: (n, f"{w} (1½)", f"{b} (0)", r)),
        "1. Runde\nWhite,Black,Result\nAda Okafor,Ben Lind,1-0\nCy Moreau,Dee Patel,½-½\n\n"
        "2. Runde\nWhite,Black,Result\nBen Lind,Cy Moreau,0-1\nDee Patel,Ada Okafor,0-1\n",
    ],
)
def test_other_layouts_give_the_same_games_and_no_note(read_text, typed):
    event = read_text(typed)
    assert (games_of(event), event.notes) == (GAMES, ())


@pytest.mark.parametrize(
    "typed",
    [
        text(
            "Round,Black,Elo,White,Elo,Result",
            lambda n, w, b, r: (n, b, RATINGS[b], w, RATINGS[w], r),
        ),
        text(
            HEADER.strip() + ",Rating (W),Rating (B)",
            lambda n, w, b, r: (n, w, b, r, RATINGS[w], RATINGS[b]),
        ),
        text(
            HEADER.strip(), lambda n, w, b, r: (n, f"{w} ({RATINGS[w]})", f"{b} ({RATINGS[b]})", r)
        ),
    ],
)
def test_ratings_beside_the_games(read_text, typed):
    assert ratings_of(read_text(typed)) == RATINGS


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        *(
            (f"{word},1-0", "bye")
            for word in ("Freilos", "exempt", "descansa", "free", "n/a", "--", "Libre")
        ),
        ("spielfrei,", "bye"),
        ("Not paired,", "zero bye"),
        ("Half-point bye,", "half bye"),
        (",Freilos", "bye"),
        ("Ben,tbc", ""),
        ("Ben,def-1", "0F-1F"),
        ("Ben,w/o-def", "1F-0F"),
        ("Ben,1-0 (default)", "1F-0F"),
        ("Ben,remise", "½-½"),
        ("Ben,Tablas", "½-½"),
    ],
)
def test_words_for_byes_and_results(read_text, typed, result):
    event = read_text(f"{HEADER}1,Ada,{typed}")
    assert event.games[0].result == result
    assert len(event.players) == (1 if "bye" in result else 2)


@pytest.mark.parametrize(("name", "is_noted"), [("BYE (1 pt)", True), ("Anders Bye", False)])
def test_a_name_that_may_be_a_bye_is_named(read_text, name, is_noted):
    notes = read_text(f"{HEADER}1,Ada,{name},1-0").notes
    assert any("is taken as a player" in note for note in notes) == is_noted


@pytest.mark.parametrize(("result", "is_noted"), [("1-0", True), ("1F-0F", False)])
def test_a_remark_that_tells_of_a_forfeit_is_named(read_text, result, is_noted):
    notes = read_text(f"Round,White,Black,Result,Notes\n1,Ada,Ben,{result},by default").notes
    assert ['"by default" stands beside' in note for note in notes] == ([True] if is_noted else [])


@pytest.mark.parametrize(("cell", "label"), [(1800, "Rating"), ("left", "our heading")])
def test_the_note_on_a_column_offers_a_label_that_fits(read_text, cell, label):
    assert f'columns="{label}=Mine"' in read_text(f"Name,Mine\nAda,{cell}\nBen,").notes[0]


def test_a_listed_player_may_be_called_free():
    book = workbook(
        {
            "Players": [*PLAYERS, ("Free", 1500)],
            "Games": under_header([(1, "Ben Lind", "Free", "1-0")]),
        }
    )
    assert read_tournament(book).games[0].black == "Free"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (f"{HEADER}1,Ada,Ben,default", 'line 2: Result: "default" is not a result'),
        ("Round,White,Black,Winner\n1,Ada,Ben,Cy", 'line 2: Winner: "Cy" is neither'),
        ("Round,White,Pts,Pts,Black\n1,Ada,0,0,Ben", "line 2: the two scores are not"),
        ("Round,White,Score,Score,Black\n1,Ada,1,,Ben", "line 2: the two scores are not"),
        (f"{HEADER}1,Ada,Ben,1-0\n1,Ada,Ben,1-0", "line 3: .* in round 1 twice"),
        (CLEAN + "2,Ada Okafor,Eve,1-0", "line 6: .* in round 2 twice"),
        (
            "Round,Home,Visitor,How\n1,Ada,Ben,1-0",
            '"Home", "Visitor", "How".* columns="White=Home,Black=Visitor,Result=How"',
        ),
        ("Name,R1,R2,Total\nAda,1,1,2\nBen,0,1,1", "the rounds give scores, but no opponents"),
        ("Name,Rating,Alpha,Beta\nAda,1800,1,½\nBen,1700,0,1", '"Alpha", "Beta"'),
    ],
)
def test_what_is_unclear_is_refused_by_name(read_text, typed, message):
    with pytest.raises(InputError, match=message):
        read_text(typed)


@pytest.mark.parametrize(
    "typed", ["6 Jan 26", "Tue 6 Jan 2026", '"Tuesday, 6 January 2026"', "6.1.26"]
)
def test_dates(read_text, typed):
    assert read_text(f"Date,White,Black,Result\n{typed},A,B,1-0").date == date(2026, 1, 6)


def test_a_column_of_dates_may_have_the_year_in_front(read_text):
    log = "Date,White,Black,Result\n{},A,B,1-0\n{},A,B,1-0"
    assert read_text(log.format("13/12/25", "13/01/26")).games[1].date == date(2026, 1, 13)
    year_first = read_text(log.format("25/12/13", "26/01/28"))
    assert year_first.games[1].date == date(2026, 1, 28) and "year in front" in year_first.notes[0]


def test_a_rounds_heading_may_have_its_date(read_text):
    event = read_text(
        "White,Black,Result\nRound 1 - 13 Jan 2026\nA,B,1-0\nRound 2,20.1.2026\nA,B,1-0"
    )
    assert [game.date for game in event.games] == [date(2026, 1, 13), date(2026, 1, 20)]


def test_dated_games_follow_the_rules_of_their_time(read_text):
    """In 2024 the 400-point rule still held for a player rated 2650 or more."""
    games = "Date,White,Black,Result,White Elo,Black Elo\n{}-06-01,A,B,1-0,2813,2300"
    assert standings(read_text(games.format(2024)))[0].change == 0.8
    assert standings(read_text(games.format(2026)))[0].change == 0.4


@pytest.mark.parametrize(
    "typed",
    [
        LIST + "Average,1841\nTotal players:,4\n",
        LIST + "Average Elo of all players,1841\nHighest,2105\nNumber of players,4\n",
        LIST.replace("Name,Rating", "Players,Grade")
        .replace("2105", "2105P")
        .replace("1790", "1790 F"),
        LIST.replace("Name,", "Vorname,Name,").replace(" ", ","),
        "Surname,First name,Rating\nOkafor,Ada,2105\nLind,Ben,1790\nMoreau,Cy,1850\nPatel,Dee,1620",
    ],
)
def test_lists_of_players(read_text, typed):
    event = read_text(typed)
    assert (ratings_of(event), event.notes) == (RATINGS, ())


@pytest.mark.parametrize(
    ("typed", "note"),
    [
        (LIST.replace("Cy", "Juniors,\nCy"), 'line 4: "Juniors" is taken as a remark'),
        (LIST.replace("Cy", "Seniors (over 50),\nCy"), '"Seniors (over 50)" is taken as a remark'),
        (LIST + "* provisional\nUpdated 3 May", '"* provisional", "Updated 3 May" are taken'),
        (LIST.replace("Name,Rating", "Spring league,"), '"Spring league" is taken as a remark'),
        (LIST.replace("\n", ",1500\n").replace("Rating,1500", "Rating,Elo"), '"Rating" is used'),
        (LIST.replace("\n", ",12\n").replace("Rating,12", "Rating,Age"), '"Age". To read one'),
        (LIST.replace("\n", ",7\n").replace("Rating,7", "Rating,Start"), "That column is not read"),
        (LIST.replace("\n", ",x\n").replace("Rating,x", "Rating,"), "column 3 is not read"),
        ("Rounds,many\n" + LIST, "That row is not read"),
    ],
)
def test_what_is_not_read_gets_one_note(read_text, typed, note):
    event = read_text(typed)
    assert ratings_of(event) == RATINGS
    assert [note in said for said in event.notes] == [True]


def test_a_bare_name_is_a_player_and_is_named_where_a_footnote_would_stand(read_text):
    assert read_text(LIST + "Eve Stone\n").notes == ()
    event = read_text(LIST + "\nEve Stone\n")
    assert len(event.players) == 5 and "taken as a player" in event.notes[0]


def test_settings_above_a_table_are_read(read_text):
    assert standings(read_text("Win,3\n" + CLEAN))[0].points == 6


@pytest.mark.parametrize("cell", ["1850P", "1850P12", "1850/12", "1850*", "(1850)", "1850 E"])
def test_a_marked_rating_in_a_formula(cell):
    assert udfs.PERFRATING(cell, 1, 2) == udfs.GAMESAVERAGE([[cell], ["UNR"], ["0 *"]]) == 1850


def test_a_sheet_for_each_round_and_names_in_two_columns():
    sheets = {
        "Entries": [
            ("Surname", "Forename", "Elo"),
            *((*name.split()[::-1], rating) for name, rating in RATINGS.items()),
        ]
    }
    for number in (1, 2):
        games = [
            (white, black.split()[1], result) for at, white, black, result in GAMES if at == number
        ]
        sheets[f"Rd {number}"] = [("White", "Black", "Result"), *games]
    event = read_tournament(workbook(sheets))
    assert (games_of(event), ratings_of(event), event.notes) == (GAMES, RATINGS, ())


def test_each_sheet_is_read_harmless_or_named():
    sheets = {"Players": PLAYERS, "Games": under_header(GAMES[:2]), "Cup": under_header(GAMES[2:])}
    book = workbook({**sheets, "Standings": [["Ada"]], "Empty": [], "Fees": [["Ada", 5]]})
    assert read_tournament(book).notes == (
        'The workbook: these sheets are not read: "Cup", "Fees".',
    )
    assert len(read_tournament(book, pick="cup").games) == 2
    joined = read_tournament(book, pick="all")
    assert (games_of(joined), ratings_of(joined)) == (GAMES, RATINGS)


def test_a_list_is_not_read_alone_beside_results_that_are_not_understood():
    book = workbook({"Players": PLAYERS, "Spring": [("Week", "Home", "Away", "End"), *GAMES]})
    with pytest.raises(InputError, match=r'Sheet Spring: it holds results.* columns="White=Home'):
        read_tournament(book)
    columns = {"Round": "week", "White": "Home", "Black": "Away", "Result": "End"}
    assert games_of(read_tournament(book, columns=columns)) == GAMES


def test_a_rating_that_only_the_games_have_is_named():
    games = [
        (*HEADER.strip().split(","), "White Elo", "Black Elo"),
        (1, "Ben Lind", "Eve", "1-0", 1790, 1500),
    ]
    event = read_tournament(workbook({"Players": [*PLAYERS, ("Eve",)], "Games": games}))
    assert event.players[-1].rating is None and '"Eve" has a rating here' in event.notes[0]


def test_a_colour_in_the_last_column_is_no_data(tmp_path):
    book = workbook({"Games": under_header(GAMES)})
    for row in range(1, 500):
        book["Games"].cell(row, 16384).fill = PatternFill("solid", "FFFF00")
    book.save(tmp_path / "club.xlsx")
    event = read_tournament(tmp_path / "club.xlsx")
    assert (games_of(event), event.notes) == (GAMES, ())


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ("Wite=Home", '"Wite" is not one of: Round, White'),
        ("Home", "ours=yours"),
        ("Date=When", 'no column is headed "When"'),
    ],
)
def test_faults_in_columns(read_text, columns, message):
    with pytest.raises(InputError, match=message):
        read_text(CLEAN, columns=columns)


def test_a_named_column_goes_before_one_of_ours(read_text):
    event = read_text("Name,Rating,Quick, new\nAda,1800,1650", columns="Rating=Quick")
    assert ratings_of(event) == {"Ada": 1650}


def test_several_events_in_one_table(read_text):
    season = text("Event," + HEADER.strip(), lambda n, *game: (["Cup", "League"][n - 1], 1, *game))
    together = read_text(season)
    assert games_of(together) == GAMES and 'pick="League"' in together.notes[-1]
    assert (games_of(read_text(season, pick="all")), len(read_text(season, pick=2).games)) == (
        GAMES,
        2,
    )


@pytest.mark.parametrize("encoding", ["cp1250", "iso-8859-2", "utf-8-sig"])
def test_a_named_encoding(read_text, encoding):
    event = read_text(
        "Name,Rating\nŁucja Dvořák,1800\nŤuk,1700".encode(encoding), encoding=encoding
    )
    assert (list(ratings_of(event)), event.notes) == (["Łucja Dvořák", "Ťuk"], ())


def test_a_page_states_its_own_encoding(read_text):
    rows = ["No Name 1.Rd", "1 Łucja 2w1", "2 Paweł 1b0"]
    table = "".join(f"<tr><td>{'<td>'.join(row.split())}" for row in rows)
    page = f'<html><meta charset="windows-1250"><table>{table}</table>'
    for encoding in ("cp1250", "utf-8"):
        event = read_text(page.encode(encoding))
        assert (list(ratings_of(event)), event.notes) == (["Łucja", "Paweł"], ())


@pytest.mark.parametrize(
    ("encoding", "message"), [("klingon", "not known"), ("utf-8", "not text in")]
)
def test_a_wrong_encoding_is_refused(read_text, encoding, message):
    with pytest.raises(InputError, match=message):
        read_text("Name,Rating\nKöhler,1800".encode("cp1252"), encoding=encoding)


@pytest.mark.parametrize("last_season", ["list.xlsx", "list.csv"])
@pytest.mark.slow
def test_last_seasons_list_starts_the_next(run, last_season):
    xlfuncs.write_workbook(example(), "club.xlsx")
    Path("list.csv").write_text(
        run("ratings", "club.xlsx", "--format", "csv", "-o", "list.xlsx")[1], "utf-8"
    )
    event = read_tournament(last_season)
    assert ratings_of(event) == {row.name: row.rating for row in xlfuncs.rating_list(example())}
    assert event.games == ()
    assert ["lacks Born" in note for note in event.notes] == [True] * (last_season == "list.csv")
    assert {player.name: player.prior_games for player in event.players}["Adler, Kit"] == 4


def test_a_heading_is_not_paired():
    assert udfs.ROUNDROBIN([["Players"], ["Ada"], ["Ben"]])[1:] == [[1, "Ada", "Ben"]]


@pytest.mark.parametrize(
    "fail",
    [
        lambda: Tournament([Player("Ada")], [Game(1, "Ada", "Ben")]),
        lambda: Player("#N/A"),
        lambda: Player("Ada", 7),
    ],
)
def test_an_error_travels_between_processes(fail):
    with pytest.raises(InputError) as raised:
        fail()
    copy = pickle.loads(pickle.dumps(raised.value))
    assert isinstance(copy, InputError) and (str(copy), copy.code) == (
        str(raised.value),
        raised.value.code,
    )
