"""PGN, by its tags."""

from datetime import date

import pytest

from xlfuncs import InputError, standings


def game(white="Ada", black="Ben", result="1-0", moves="1. e4 e5", **tags):
    tags = {"Event": "Open", "Round": 1, "White": white, "Black": black, "Result": result, **tags}
    lines = "".join(f'[{name} "{value}"]\n' for name, value in tags.items())
    return f"{lines}\n{moves} {result}\n\n"


def test_tags(read_text):
    tags = {"WhiteElo": 2301, "BlackElo": 1800, "WhiteTitle": "fm", "WhiteFideId": 7}
    event = read_text(game('O\\"Neil', Date="2026.03.05", TimeControl="180+2", **tags))
    white, black = event.players
    assert (white.name, white.rating, white.title, white.fide_id) == ('O"Neil', 2301, "FM", 7)
    assert (black.rating, event.date, event.time_control) == (1800, date(2026, 3, 5), "blitz")


@pytest.mark.parametrize("elo", ["-", "?", "", "0"])
def test_an_unrated_player_keeps_the_game(read_text, elo):
    first, _ = standings(read_text(game(WhiteElo=elo, BlackElo=1700)))
    assert (first.rating, first.points, first.performance) == (None, 1, 2500)


@pytest.mark.parametrize(
    ("text", "result"),
    [
        (game(result="½-½"), "½-½"),
        (game(result="1/2-1/2"), "½-½"),
        (game(result="*"), ""),
        (game(moves="", Termination="unplayed"), "1F-0F"),
        (game(result="-/+", moves=""), "0F-1F"),
        (game(black="BYE", moves=""), "bye"),
        (game(moves="1. e4 {a remark\n[%clk 1:30:00] 0-1} e5 ; 0-1\n"), "1-0"),
        (game() + game(), "1-0"),
    ],
)
def test_results(read_text, text, result):
    assert [each.result for each in read_text(text).games] == [result]


def test_rounds_with_boards_with_matches_and_with_none(read_text):
    def rounds(*games):
        return [each.round for each in read_text("".join(games)).games]

    assert rounds(game(Round="2.1"), game("Cy", "Dee", Round="2.2")) == [2, 2]
    assert rounds(game(Round="1.1"), game("Ben", "Ada", Round="1.2")) == [1, 2]
    assert rounds(game(Round="?"), game("Ben", "Ada", Round="?")) == [1, 2]


def test_the_fide_id_says_who_is_who(read_text):
    text = game(WhiteFideId=1) + game("Ada O", "Ben", Round=2, WhiteFideId=1)
    assert [each.name for each in read_text(text).players] == ["Ada", "Ben"]


def test_missing_rounds_of_a_swiss_get_a_note(read_text):
    text = game() + game("Cy", "Dee") + game("Ada", "Cy", Round=2)
    assert "PGN leaves out byes" in read_text(text).notes[0]


def test_several_events_are_listed_and_one_is_picked(run, tmp_path):
    (tmp_path / "all.pgn").write_text(game() + game("Cy", "Dee", Event="Open B"))
    code, _, notes = run("standings", "all.pgn")
    assert code == 2
    assert "--pick" in notes and "1  Open (1 game)\n  2  Open B (1 game)" in notes
    for pick, winner in ((2, "Cy"), ("open", "Ada"), ("n B", "Cy")):
        assert winner in run("standings", "all.pgn", "--pick", pick)[1]
    assert run("standings", "all.pgn", "--pick", "op")[0] == 2


TEAMS = game(WhiteTeam="A", BlackTeam="B") + game("Cy", "Dee", WhiteTeam="B", BlackTeam="A")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            TEAMS + game("Eve", "Fay", WhiteTeam="A", BlackTeam="B") + game("Gus", "Hal"),
            "lacks the tag WhiteTeam",
        ),
        (game().replace("e5 1-0", "e5 0-1"), "the Result tag says 1-0, but the moves end in 0-1"),
        (game(white="?"), "no White player"),
        (game(WhiteElo=17000), "WhiteElo: 17000 is not a rating"),
        (game(WhiteFideId="\n"), "line 6: this tag is not closed"),
        (game() + game("Cy", "Dee") + game("Eve", "Ada") + game(Round=2), "in round 1 twice"),
        (game() + '[Event "Open"]\n[White "Cy', "line 10: this tag is not closed"),
        (game("Köhler, A") + game("Koehler, A", Round=2), 'Did you mean "Köhler, A"'),
    ],
)
def test_faults(read_text, text, message):
    with pytest.raises(InputError, match=rf"event\.txt.*{message}"):
        read_text(text)


@pytest.mark.parametrize(
    ("clock", "time_control"),
    [
        ("3600", "standard"),
        ("1800+30", "standard"),
        ("3599", "rapid"),
        ("601", "rapid"),
        ("600", "blitz"),
    ],
)
def test_the_edges_of_the_time_controls(read_text, clock, time_control):
    assert read_text(game(TimeControl=clock)).time_control == time_control


def test_games_may_share_a_line(read_text):
    text = game(moves='1. e4 {[%clk 1:00] [Event "x"]} e5') + game("Cy", "Dee", "0-1")
    assert read_text(text.replace("\n", " ")).games == read_text(text).games
    assert [played.result for played in read_text(text).games] == ["1-0", "0-1"]


def test_a_broken_tag_that_nothing_rests_on_does_no_harm(read_text):
    event = read_text(game(Annotator="Ada\nand Ben", WhiteElo=1800))
    assert (len(event.games), event.players[0].rating, event.notes) == (1, 1800, ())


def test_a_bye_with_no_result_is_an_absence(read_text):
    text = game() + game("Cy", "BYE", "*", "") + game("BYE", "Dee", "*", "")
    event = read_text(text + game("Eve", "BYE", moves=""))
    assert [played.result for played in event.games] == ["1-0", "zero bye", "zero bye", "bye"]
    (note,) = event.notes
    assert "a bye with no result earns nothing" in note


@pytest.mark.parametrize(
    ("text", "points", "rated_games"),
    [
        (game(moves="1. c4"), 1, 0),
        (game(moves="1.Nf3 {absent} $1", result="1/2-1/2"), 0.5, 0),
        (game(moves="1. e4 { [%clk 1:30:00] }", Termination="Unplayed"), 1, 0),
        (game(moves="", result="1/2-1/2", Termination="Unplayed"), 0.5, 0),
        (game(moves="1.e4 1...e5"), 1, 1),
        (game(moves=""), 1, 1),
        (game(moves="", Termination="Time forfeit"), 1, 1),
    ],
)
def test_a_game_is_rated_unless_a_player_did_not_move(read_text, text, points, rated_games):
    text = text.replace("[White ", '[WhiteElo "1900"] [BlackElo "1800"] [White ')
    ada = next(row for row in standings(read_text(text)) if row.name == "Ada")
    assert (ada.points, ada.rated_games) == (points, rated_games)


def test_only_one_time_control_is_rated(read_text):
    clocks = ["5400+30", "900+10", "900+10", "180+2", "?"]
    text = "".join(game(Round=number, TimeControl=clock) for number, clock in enumerate(clocks, 1))
    event = read_text(text)
    assert [played.rated for played in event.games] == [True, False, False, False, True]
    assert "not standard chess is not rated here (3 cases)" in event.notes[0]
    rapid = read_text(text, time_control="rapid")
    assert [played.rated for played in rapid.games] == [False, True, True, False, True]


@pytest.mark.parametrize(
    ("titles", "name"),
    [
        (("Open - Round 1", "Open - Round 2"), "Open"),
        (("Open (Rd. 1)", "Open (Rd. 2)"), "Open"),
        (("Runde 1 - Open", "Runde 2 - Open"), "Open"),
        (("Round 1: Ada - Ben", "Round 2: Ada - Ben"), None),
    ],
)
def test_a_round_in_the_title_does_not_split_an_event(read_text, titles, name):
    event = read_text("".join(game(Event=title, Round="-") for title in reversed(titles)))
    assert (event.event, [played.round for played in event.games]) == (name, [2, 1])


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        (
            game(Tournament="https://example.org/live/a-1") + game("Cy", Tournament="b-2"),
            r"Open \(a-1\).*\n.*Open \(b-2\)",
        ),
        (
            "".join(game(Round=n, Date=f"2026.0{month}.01") for month in (1, 2) for n in (1, 2)),
            r"Open \(2026-01-01\).*\n.*Open \(2026-02-01\)",
        ),
        (
            "".join(game(Round=n, Event=f"Prix, Round {leg}") for leg in (1, 2) for n in (1, 2)),
            r"Prix, Round 1 .*\n.*Prix, Round 2",
        ),
    ],
)
def test_events_of_one_name_are_told_apart(read_text, text, titles):
    with pytest.raises(InputError, match=f"(?s)2 events.*{titles}"):
        read_text(text)


def test_two_games_under_one_round_tag(read_text):
    text = "".join(game(Round=number) + game("Ben", "Ada", Round=number) for number in (1, 2))
    assert [played.round for played in read_text(text).games] == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("later", "earlier"),
    [
        ({"Date": "2026.03.03", "Round": "?"}, {"Date": "2026.01.06", "Round": "?"}),
        ({"Date": "2026.03.03", "Round": 1}, {"Date": "2026.01.06", "Round": 2}),
        (
            {"UTCDate": "2026.03.03", "UTCTime": "20:10:00", "Round": "-"},
            {"UTCDate": "2026.03.03", "UTCTime": "19:55:00", "Round": "-"},
        ),
    ],
)
def test_the_earliest_rating_counts_in_any_order(read_text, later, earlier):
    event = read_text(game(WhiteElo=2195, **later) + game(WhiteElo=2105, **earlier))
    assert event.players[0].rating == 2105


def test_dates_that_are_not_whole(read_text):
    assert read_text(game(Date="2026.03.??")).games[0].date == date(2026, 3, 31)
    year_only = read_text(game(Date="2026.??.??"))
    assert (year_only.date, year_only.notes) == (None, ())
    assert '"2026.02.30" is not a clear date' in read_text(game(Date="2026.02.30")).notes[0]


def test_a_rating_under_100_is_none(read_text):
    event = read_text(game(WhiteElo=12))
    assert event.players[0].rating is None
    assert "a rating under 100 is taken as none: Ada" in event.notes[0]
