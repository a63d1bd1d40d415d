"""Every reader has the same rule for a title, a low rating and a date that reads two ways."""

import pickle

import pytest
from support.events import small

from xlfuncs import InputError, Player, rating_list, standings
from xlfuncs.errors import Kind
from xlfuncs.values.titles import FideTitle

TRF_LINE = "001    {}  {:>3} {:33} {:>4}" + " " * 28 + " {}     " + "     {} {} {}"


def as_trf(title, rating, day):
    lines = [
        TRF_LINE.format(1, title, "Ada", rating, "1.0", 2, "w", 1),
        TRF_LINE.format(2, "", "Ben", 1700, "0.0", 1, "b", 0),
    ]
    return "\n".join(["012 Open", f"042 {day}", *lines])


def as_crosstable(title, rating, day, heading="Title"):
    rows = f"No,{heading},Name,Rating,1.Rd\n1,{title},Ada,{rating},2w1\n2,,Ben,1700,1b0"
    return f"Date : {day}\n{rows}"


def with_no_heading(title, rating, day):
    return as_crosstable(title, rating, day, heading="")


def as_list(title, rating, day):
    return f"Date,{day}\nName,Title,Rating\nAda,{title},{rating}\nBen,,1700"


def as_pgn(title, rating, day):
    tags = {"Event": "Open", "Round": 1, "Date": day, "White": "Ada", "Black": "Ben"}
    tags |= {"Result": "1-0", "WhiteTitle": title, "WhiteElo": rating, "BlackElo": 1700}
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + "\n1. e4 e5 1-0"


FORMATS = [as_trf, as_crosstable, with_no_heading, as_list, as_pgn]


@pytest.mark.parametrize("written", FORMATS)
@pytest.mark.parametrize(("typed", "title"), [("mf", "WIM"), ("MF", "FM"), ("gf", "WGM")])
def test_a_title(read_text, written, typed, title):
    event = read_text(written(typed, 1800, "2026/03/15"))
    assert event.players[0].title is FideTitle(title) is Player("Ada", title=typed).title


def test_a_title_that_is_not_fides_stays_as_it_was_typed():
    player = Player("Ada", title="Dr")
    assert (player.title, player.fide_title) == ("Dr", None)


@pytest.mark.parametrize("written", FORMATS)
def test_a_low_rating_is_none(read_text, written):
    event = read_text(written("", 85, "2026/03/15"))
    assert [player.rating for player in event.players] == [None, 1700]
    assert event.notes[-1].text == "a rating under 100 is taken as none: Ada."


@pytest.mark.parametrize("written", FORMATS)
def test_a_day_that_reads_two_ways_stops_a_rating_list(read_text, written):
    event = read_text(written("", 1800, "04/08/2026"))
    assert "04/08/2026" in event.notes[0] and event.notes[0].kind is Kind.DATES
    other = small({"Cy": 1500, "Di": 1500}, "1 Cy Di 1-0", date="2026-06-01")
    with pytest.raises(InputError, match="rating list goes by the dates"):
        rating_list([event, other])


def test_a_note_is_text_with_a_kind_and_a_place(read_text, tmp_path):
    event = read_text("Round,White,Black,Result,Medical\n1,Ada,Ben,1-0,x\n2,Ben,Ada,\n")
    unread, *others = pickle.loads(pickle.dumps(standings(event).notes))
    assert unread == f"{tmp_path / 'event.txt'}, line 1: {unread.text}"
    assert (unread.kind, unread.place.row) == (Kind.NOT_READ, 1)
    assert {note.kind for note in others} == {Kind.FIGURES}


def test_so_has_a_refusal(read_text, tmp_path):
    with pytest.raises(InputError) as raised:
        read_text("Round,White,Black,Result\n1,Ada,Ben,1-0\n2,Ben,Ada,2-0\n")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.kind, error.place.row) == (Kind.ENTRY, 3)
    assert error.place.file == str(tmp_path / "event.txt")
    assert error.text.startswith("Result: ") and str(error) == f"{error.place}: {error.text}"
