"""The browser app's screens, as Python writes them."""

import re
from html import unescape
from io import BytesIO

import pytest
from support import DATA, write_files_of

import xlfuncs
from xlfuncs.hosts.browser.app import respond
from xlfuncs.hosts.browser.screen import ChosenFile, Request

pytestmark = pytest.mark.usefixtures("small_workbooks")

ACTIONS = [
    "Next round",
    "Standings",
    "Prizes",
    "Norms",
    "Teams",
    "Publish",
    "New workbook",
    "Season",
    "My rating",
]
GAMES = "Round;White;Black;Result\n1;Ada;Ben;1-0\n1;Cy;Dee;0-1\n"
ENTRIES = "Name;Rating;Withdrawn\nAda;1900\nBen;1800\nCy;1700;yes\nDee;1600\n"
TWO_EVENTS = "".join(
    f'[Event "{event}"]\n[Round "1"]\n[White "{white}"]\n[Black "Ben"]\n[Result "1-0"]\n\n1-0\n\n'
    for event, white in (("Spring", "Ada"), ("Autumn", "Cy"))
)


def screen_of(action, *texts, save="", entered=None, **more):
    files = [ChosenFile(f"club{at or ''}.csv", text.encode()) for at, text in enumerate(texts)]
    return respond(Request(action, files, save=save, entered=entered or {}, **more))


def text_of(screen):
    return unescape(re.sub(r"<[^>]*>", " ", screen.html()))


def in_view(screen):
    """The names of the controls that are not folded away."""
    unfolded = screen.html().partition("<details>")[0]
    return re.findall(r'<(?:select|input type="(?!hidden)\w+") name="([^"]*)"', unfolded)


def event_in(screen):
    return xlfuncs.read_tournament(BytesIO(screen.download.content))


@pytest.mark.parametrize("action", ACTIONS)
def test_each_action_works_on_the_example(action):
    assert respond(Request(action, is_example=True)).refusal is None


def test_no_message_names_a_flag_or_a_keyword():
    paths = [path for path in (DATA / "faults").glob("*/*") if path.suffix != ".json"]
    texts = [GAMES, TWO_EVENTS, "Home;Away;How\nAda;Ben;1-0\nCy;Dee;0-1"]
    files = [ChosenFile(path.name, path.read_bytes()) for path in paths]
    files += [ChosenFile("club.txt", text.encode()) for text in texts]
    assert len(files) > 50
    for file in files:
        for action in ("Next round", "Prizes", "Season", "My rating"):
            screen = respond(Request(action, [file]))
            for message in (*screen.notes, screen.refusal):
                assert not re.search(r'--[a-z]| -o |[a-z]="|xlfuncs new', str(message)), message


def test_rounds_are_asked_for_and_then_stay_in_view():
    screen = screen_of("Next round", ENTRIES)
    assert "set Rounds" in text_of(screen) and in_view(screen) == ["rounds"]
    screen = screen_of("Next round", ENTRIES, entered={"rounds": "3"})
    assert screen.refusal is None and in_view(screen) == ["rounds"]
    assert "4 players and 0 results." in text_of(screen)
    assert "Left out: Cy (withdrawn)." in text_of(screen)


def test_requested_byes_and_boards_paired_by_hand_are_named_and_on_the_wall():
    games = f"{GAMES}1;Eli;Fay;1-0\n1;Gus;;bye\n2;Ben;;half bye\n2;Cy;Fay;\n"
    screen = screen_of("Next round", games, entered={"rounds": "4"})
    assert "Ben (half bye); Cy (paired already); Fay (paired already)" in text_of(screen)
    wall = screen.html().partition('class="boards"')[2].partition("</table>")[0]
    rows = [re.findall(r"<td[^>]*>([^<]*)", row) for row in wall.split("<tr>")[2:]]
    assert rows[0] == ["1", "Cy", "0", "", "Fay", "0"]
    assert [row[0] for row in rows] == ["1", "2", "3", ""] and rows[3][1:4] == [
        "Ben",
        "0",
        "half bye",
    ]
    copied = unescape(re.search(r'data-text="([^"]*)"', screen.html())[1])
    assert len(copied.splitlines()) == 2 and "Cy" not in copied


def test_a_player_who_is_called_bye_gets_no_game_by_mistake():
    screen = screen_of(
        "Next round", "Name;Rating\nBye;1900\nBen;1800\nCy;1700", entered={"rounds": "2"}
    )
    copied = unescape(re.search(r'data-text="([^"]*)"', screen.html())[1])
    assert copied == "1\tBye\tBen\n1\tCy\tfree\n"


def test_which_event():
    screen = screen_of("Standings", TWO_EVENTS)
    assert "it holds 2 events. Choose one." in text_of(screen) and in_view(screen) == ["pick"]
    remembered = unescape(re.search(r'name="events" value="([^"]*)"', screen.html())[1])
    screen = screen_of("Standings", TWO_EVENTS, entered={"pick": "2", "events": remembered})
    assert screen.title == "Autumn: standings" and "Spring" in text_of(screen)


def test_which_column():
    games = "Home side;Guest;Result\nAda;Ben;1-0\nCy;Dee;0-1"
    assert in_view(screen_of("Standings", games)) == ["column:Home side", "column:Guest"]
    entered = {"column:Home side": "White", "column:Guest": "Black"}
    screen = screen_of("Standings", games, entered=entered)
    assert screen.refusal is None and in_view(screen) == list(entered)


def test_which_file():
    assert in_view(screen_of("Standings", GAMES, ENTRIES)) == ["file"]
    assert "From club1.csv" in text_of(
        screen_of("Standings", GAMES, ENTRIES, entered={"file": "1"})
    )


def test_what_the_rating_officer_needs_is_asked_for():
    entered = {"event": "Open", "city": "Leeds", "host": "ENG", "date": "2026-06-01"}
    screen = screen_of("Publish", GAMES, save="-for-rating.trf", entered=entered)
    ids = {f"fide_id:{player}": f"40{player[0]}" for player in ("1 Ada", "2 Ben", "3 Cy", "4 Dee")}
    assert set(in_view(screen)) == {*entered, "arbiter", "clock", "end_date", "fide_list", *ids}
    entered |= {"arbiter": "Rao", "clock": "90+30", "end_date": "2026-06-01", **ids}
    screen = screen_of("Publish", GAMES, save="-for-rating.trf", entered=entered)
    assert screen.download.name == "club-for-rating.trf"
    assert [player.fide_id for player in event_in(screen).players] == [401, 402, 403, 404]
    screen = screen_of(
        "Publish", GAMES, save="-for-rating.trf", entered=entered | {"fide_id:2 Ben": "x"}
    )
    assert str(screen.refusal).startswith("Ben: FIDE ID:") and "fide_id:2 Ben" in in_view(screen)


def test_the_month_of_a_long_event_is_asked_for():
    games = "Round;White;Black;Result;Date\n1;Ada;Ben;1-0;2026-09-01\n2;Ben;Ada;1-0;2026-10-20\n"
    entered = {"event": "Cup", "city": "Leeds", "host": "ENG", "arbiter": "Rao", "clock": "90+30"}
    entered |= {"fide_id:1 Ada": "401", "fide_id:2 Ben": "402"}
    screen = screen_of("Publish", games, save="-for-rating.trf", entered=entered)
    assert "month by month" in str(screen.refusal) and "month" in in_view(screen)
    entered["month"] = "2026-10"
    screen = screen_of("Publish", games, save="-for-rating.trf", entered=entered)
    assert screen.download.name == "club-2026-10-for-rating.trf"
    assert [game.white for game in event_in(screen).games] == ["Ben"]
    assert screen_of("Publish", games, save="-page.html", entered=entered).download


def test_my_rating_from_a_log_and_from_a_pgn_file():
    log = "Date;Opponent;Result;Rating\n2026-01-10;2290;1;2290\n"
    screen = screen_of("My rating", log, entered={"born": "2008"})
    assert ">2310<" in screen.html() and "<polyline" in screen.html()
    assert in_view(screen) == ["born", "rated_games", "peak"]
    screen = screen_of("My rating", TWO_EVENTS)
    assert "Enter a name" in str(screen.refusal) and "name" in in_view(screen)


def test_my_rating_offers_its_workbook():
    screen = screen_of("My rating", save="my-rating.xlsx")
    assert xlfuncs.monthly_rating(BytesIO(screen.download.content)) == []


def test_a_prize_table_from_a_file():
    assert in_view(screen_of("Prizes", GAMES)) == ["prizes"]
    prizes = ChosenFile("prizes.csv", b"Prize;Amount\n1st;30")
    assert "15.00" in text_of(screen_of("Prizes", GAMES, prizes=prizes))
    assert (
        b">15.00<" in screen_of("Publish", GAMES, save="-page.html", prizes=prizes).download.content
    )


def test_new_workbooks():
    entries = "Name;Rating\nAda;1900\nBen;1800\nCy;1700\nDee;1600"
    entered = {"cycles": "2", "event": "Club"}
    event = event_in(screen_of("New workbook", entries, save="workbook", entered=entered))
    assert (event.event, len(event.games)) == ("Club", 12)
    entered |= {"start_from": "nothing"}
    event = event_in(screen_of("New workbook", entries, save="workbook", entered=entered))
    assert (event.event, event.players) == ("Club", ())
    too_few = screen_of("New workbook", entries, save="workbook", entered={"players": "3"})
    assert "Room for 3 players is too little" in text_of(too_few)


def test_a_season_gives_its_list_its_series_and_the_next_workbook():
    entries = "Name;Rating;Born\nAda;1500;1980\nBen;1500\nCy;1500\nDee;1500"
    event = event_in(screen_of("Season", entries, GAMES, save="next-season.xlsx"))
    assert (event.players[0].name, event.players[0].rating, event.players[0].born) == (
        "Ada",
        1510,
        1980,
    )
    screen = screen_of(
        "Season", GAMES, save="series.html", entered={"table": "series", "points": "7"}
    )
    assert b">3.5<" in screen.download.content


@pytest.mark.parametrize("action", ACTIONS)
def test_users_text_stays_text(action):
    name = "<i x=\"'>"
    games = f"Event;{name}\nRound;White;Black;Result;{name}\n1;{name};Ben;1-0;7\n1;Cy;=1+1;0-1;7"
    file = ChosenFile(f"{name}.csv", games.encode())
    save = "-for-rating.trf" if action == "Publish" else ""
    screen = respond(Request(action, [file], save=save, entered={"rounds": "3", "city": name}))
    assert "&lt;i x=" in screen.html() and "<i x" not in screen.html()
    for copied in re.findall(r'data-html="([^"]*)"', screen.html()):
        assert "<i x" not in unescape(copied)
    for copied in re.findall(r'data-text="([^"]*)"', screen.html()):
        assert "\t=1+1" not in unescape(copied)


@pytest.mark.parametrize("name", ["congress", "school", "teams", "cards"])
def test_every_action_answers_on_sections_and_teams(tmp_path, name):
    write_files_of("teams.md", tmp_path)
    text = (tmp_path / f"{name}.csv").read_text("utf-8")
    refused = {
        action for action in ACTIONS if screen_of(action, text, entered={"rounds": "3"}).refusal
    }
    unfit = {"congress": {"Teams"}, "school": set()}.get(name, {"Next round"})
    assert refused == {"Prizes", "My rating", *unfit}
    assert screen_of("Publish", text, save="-page.html").download
