"""What stands in a file besides its entries is no part of them, and an error is no blank."""

import openpyxl
import pytest

from xlfuncs import InputError, read_tournament, standings

LOG = "Round,White,Black,Result\n"


def names_in(event):
    return [player.name for player in event.players]


def test_our_own_csv_reads_back(run, tmp_path, read_text):
    (tmp_path / "log.csv").write_text(f"{LOG}1,@knightowl,=Ben,1-0\n")
    written = run("ratings", "log.csv", "--start", "1500", "--format", "csv")[1]
    assert "'@knightowl" in written
    assert names_in(read_text(written)) == ["@knightowl", "=Ben"]


def test_a_curled_apostrophe_makes_no_second_player(read_text):
    event = read_text(f"{LOG}1,Sean O'Connor,Ben,1-0\n2,Ben,Sean O’Connor,0-1\n")
    assert [row.points for row in standings(event)] == [2, 0]


@pytest.mark.parametrize("header", ["Name,Rating\n", ""])
def test_a_markdown_fence_is_no_player(read_text, header):
    event = read_text(f"```csv\n{header}Ada,1800\nBen,1700\n```\n")
    assert (names_in(event), event.notes) == (["Ada", "Ben"], ())


@pytest.mark.parametrize("suffix", [".ods", ".xls", ".xlsx"])
def test_an_error_under_rating_is_refused(plain_calc, tmp_path, suffix):
    book = openpyxl.Workbook()
    for row in (["Name", "Rating"], ["Ada", 1800], ["Ben", "=NA()"]):
        book.active.append(row)
    book.save(tmp_path / "typed.xlsx")
    plain_calc.open(tmp_path / "typed.xlsx")
    plain_calc.save(tmp_path / f"saved{suffix}")
    with pytest.raises(InputError, match=r"row 3.*#N/A"):
        read_tournament(tmp_path / f"saved{suffix}")


def test_an_event_that_was_renamed_misses_no_games(read_text):
    games = [
        ("Open", 1, "A", "B"),
        ("Open", 1, "C", "D"),
        ("Cup", 2, "A", "C"),
        ("Cup", 2, "D", "B"),
    ]
    tags = (
        '[Event "{}"]\n[Round "{}"]\n[White "{}"]\n[Black "{}"]\n[Result "1-0"]\n\n1. e4 e5 1-0\n'
    )
    event = read_text("\n".join(tags.format(*game) for game in games), pick="all")
    assert (len(event.games), event.notes) == (4, ())


def test_the_advice_on_columns_fits_their_cells(read_text):
    with pytest.raises(InputError) as refusal:
        read_text("When,Host,Guest,Result\n2026-03-01,Ada Okafor,Ben Lind,1-0\n")
    assert 'columns="White=Host,Black=Guest"' in str(refusal.value)
    with pytest.raises(InputError) as refusal:
        read_text("White,When,Result\nAda Okafor,2026-03-01,1-0\n")
    assert "Black=When" not in str(refusal.value)


def test_a_bye_in_the_list_of_players_may_have_games():
    book = openpyxl.Workbook()
    for row in (["Name", "Rating"], ["Ada", 1800], ["Ben", 1700], ["Cy", 1600], ["BYE"]):
        book.active.append(row)
    games = book.create_sheet("Results")
    for row in (["Round", "White", "Black", "Result"], [1, "Ada", "BYE", "1-0"]):
        games.append(row)
    games.append([1, "Ben", "Cy", "draw"])
    rows = standings(read_tournament(book))
    assert [(row.points, row.games) for row in rows] == [(1, 0), (0.5, 1), (0.5, 1)]
