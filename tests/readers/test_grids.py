"""Crosstables that have a column for each opponent."""

import random

import pytest

from xlfuncs import InputError, standings

NAMES = ["Ada Okafor", "Ben Lind", "Cy Moreau", "Dee Patel"]
SINGLE = ["X;1;½;1", "0;X;1;½", "½;0;X;1", "0;½;0;X"]


def grid(header="Name;1;2;3;4", cells=SINGLE):
    return "\n".join([header, *map("{};{}".format, NAMES, cells)])


def written(signs):
    return [row.translate(str.maketrans("1½0X", signs)) for row in SINGLE]


def scores(event):
    return {row.name: (row.points, row.games) for row in standings(event)}


@pytest.mark.parametrize(
    "text",
    [
        grid("Name;Ada Okafor;Ben Lind;Cy Moreau;Dee Patel"),
        grid(";Ada;Ben;Cy;Dee"),
        "Club championship\n\n" + grid("v;Okafor;Lind;Moreau;Patel").replace(";", "\t"),
        grid("Player;AO;BL;CM;DP"),
        grid("Player;A. Okafor;Benjamin;Cy M;Dee"),
        grid("Name;A;B;C;D"),
        grid("Name;Dee;Cy;Ben;Ada", [row[::-1] for row in SINGLE]),
        grid(";Ada;Ben;Cy;Dee", written("1½0 ")),
        grid("Name;#1;#2;#3;#4", written("WDL.")),
        grid(cells=written("+=-*")),
    ],
)
def test_headings_and_signs(read_text, text):
    event = read_text(text)
    assert scores(event) == dict(zip(NAMES, [(2.5, 3), (1.5, 3), (1.5, 3), (0.5, 3)], strict=True))
    assert not event.notes


def test_a_player_with_no_game_yet_and_dashes_for_games_to_come(read_text):
    event = read_text(grid(";Ada;Ben;Cy;Dee", ["-;1;-;-", "0;-;-;-", "-;-;-;-", ";;;"]))
    assert [game.result for game in event.games if game.result] == ["1-0"]
    assert len(event.players) == 4


@pytest.mark.parametrize("half", ["½", ".5", ",5"])
def test_two_games_added_up_in_each_cell(read_text, half):
    cells = ["X;2;1½;1", "0;X;1;2", "0½;1;X;1", "1;0;0;X"]
    text = grid(cells=cells).replace("0½", "½" if half == "½" else "0½").replace("½", half)
    event = read_text(text)
    assert scores(event) == dict(zip(NAMES, [(4.5, 6), (3, 6), (2.5, 5), (1, 5)], strict=True))
    assert "1–1 is taken as two draws" in event.notes[0]


def test_cells_of_2_1_and_0_may_be_one_game_or_two(read_text):
    text = grid(cells=written("210X"))
    assert scores(read_text(text))["Ada Okafor"] == (5, 3)
    assert 'two games added up, give win="1"' in read_text(text).notes[0]
    assert scores(read_text(text, win=1))["Ada Okafor"] == (5, 6)
    assert scores(read_text(text, win=2))["Ada Okafor"] == (5, 3)
    assert scores(read_text(grid(cells=written("310X"))))["Ada Okafor"] == (7, 3)


def test_one_cell_of_2_is_a_slip_and_makes_no_double_round_robin(read_text):
    with pytest.raises(InputError, match="line 2"):
        read_text(grid(cells=["X;2;½;1", *SINGLE[1:]]))


def test_longer_matches_are_refused(read_text):
    with pytest.raises(InputError, match="scores of matches"):
        read_text("Name;1;2\nRooks;X;2½\nPawns;1½;X")


def swiss(size, rounds, seed):
    """A random event in which nobody meets twice: as a grid, and round by round."""
    chance = random.Random(seed)
    against = [{no: "**"} for no in range(size)]
    in_rounds = [[] for _ in range(size)]
    points = [0] * size
    while len(in_rounds[0]) < rounds:
        order = chance.sample(range(size), size)
        pairs = list(zip(order[::2], order[1::2], strict=False))
        if any(black in against[white] for white, black in pairs):
            continue
        for white, black in pairs:
            halves = chance.randrange(3)
            for own, other, colour, made in (
                (white, black, "w", halves),
                (black, white, "b", 2 - halves),
            ):
                against[own][other] = "0½1"[made]
                in_rounds[own].append(f"{other + 1}{colour}{'0½1'[made]}")
                points[own] += made / 2
        if size % 2:
            in_rounds[order[-1]].append("bye")
            points[order[-1]] += 1

    def table(cells):
        header = ["No", "Name", "Pts", *range(1, len(cells[0]) + 1)]
        body = ([no + 1, f"P{no}", points[no], *cells[no]] for no in range(size))
        return "\n".join(";".join(map(str, row)) for row in [header, *body])

    return table([[own.get(no, "") for no in range(size)] for own in against]), table(in_rounds)


@pytest.mark.parametrize(("size", "rounds"), [(7, 3), (9, 5), (11, 5), (24, 5), (60, 7)])
@pytest.mark.parametrize("seed", range(3))
def test_a_swiss_as_a_grid_gives_the_same_standings(read_text, size, rounds, seed):
    as_grid, in_rounds = (
        {
            row.name: (row.rank, row.points, row.games, row.tiebreaks)
            for row in standings(read_text(text, tiebreaks="BH/C1,BH,SB"))
        }
        for text in swiss(size, rounds, seed)
    )
    assert as_grid == in_rounds


def test_a_small_grid_with_gaps_may_be_either(read_text):
    text, _ = swiss(8, 3, seed=0)
    event = read_text(text)
    assert event.system == "round-robin"
    assert "If it is a Swiss, set System to swiss" in event.notes[0]
    for told in (read_text(text, system="swiss"), read_text(f"Schweizer System\n{text}")):
        assert (told.system, told.rounds, len(told.games), told.notes) == ("swiss", 3, 12, ())
