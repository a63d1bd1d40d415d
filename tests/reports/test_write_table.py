"""Our tables in a script's own worksheet."""

import openpyxl
import pytest
from openpyxl.styles import Font
from support.events import AWKWARD_NAMES, small

import xlfuncs
from xlfuncs import InputError, Player, Tournament, write_table
from xlfuncs.workbook.example import example

EVENT = small({"Ada": 1800, "Ben": 1700}, "1 Ada Ben 0-1", tiebreaks="KS/L+1,KS/L-1,SB")
STANDINGS = xlfuncs.standings(EVENT)
TABLES = {
    "standings": (lambda: xlfuncs.standings(example()), "Rank"),
    "no players": (lambda: xlfuncs.standings(Tournament()), "Rank"),
    "crosstable": (lambda: xlfuncs.crosstable(example()), "Rank"),
    "round_robin": (lambda: xlfuncs.round_robin(["Ada", "Ben", "Cy"]), "Round"),
    "rating_list": (lambda: xlfuncs.rating_list(example()), "Rank"),
    "series": (lambda: xlfuncs.series([example(), EVENT], best=1), "Rank"),
    "norms": (lambda: xlfuncs.norms(example()), "No"),
    "prizes": (lambda: xlfuncs.prizes(EVENT, [["Prize", "Amount"], ["1st", 5]]), "Rank"),
    "swiss_pairings": (
        lambda: xlfuncs.swiss_pairings(Tournament(example().players, rounds=5)),
        "Round",
    ),
    "us_chess_ratings": (lambda: xlfuncs.us_chess_ratings(example()), "Name"),
}


@pytest.fixture
def sheet():
    return openpyxl.Workbook().active


def values(sheet, area):
    return [[cell.value for cell in row] for row in sheet[area]]


@pytest.mark.parametrize("name", TABLES)
def test_every_table_is_written_whole(sheet, tmp_path, name):
    make, first_heading = TABLES[name]
    table = make()
    area = write_table(sheet, table)
    sheet.parent.save(tmp_path / "out.xlsx")
    saved = openpyxl.load_workbook(tmp_path / "out.xlsx").active
    assert (saved.dimensions, saved["A1"].value) == (area, first_heading)
    assert saved.max_row == len(table) + (not isinstance(table[0] if table else 0, list))


def test_columns_are_picked_by_heading_or_field_and_each_tiebreak_has_its_own(sheet):
    area = write_table(sheet, STANDINGS, "C3", ["name", "New rating", "Change", "ks/l-1"])
    assert area == "C3:F5"
    assert values(sheet, area) == [
        ["Name", "NewRating", "Change", "KS/L-1"],
        ["Ben", 1713, 12.8, 1],
        ["Ada", 1787, -12.8, 0],
    ]
    assert (sheet["C3"].font.b, sheet["E4"].number_format) == (True, "+0.00;-0.00;0.00")
    area = write_table(sheet, STANDINGS[1:], "C7", "Name,tiebreaks")
    assert values(sheet, area) == [["Name", "KS/L+1", "KS/L-1", "SB"], ["Ada", 0, 0, 0]]


@pytest.mark.parametrize("styled", [True, False])
def test_text_stays_text(sheet, styled):
    event = Tournament([Player(name) for name in AWKWARD_NAMES])
    write_table(sheet, xlfuncs.crosstable(event), columns=["Name"], styled=styled)
    assert [(cell.value, cell.data_type) for cell in sheet["A"][1:]] == [
        (name, "s") for name in AWKWARD_NAMES
    ]


def test_the_sheet_keeps_what_is_its_own(sheet):
    sheet["A1"], sheet["B3"], sheet["C3"] = "=1+1", "stale", "beside"
    sheet["A3"].font = Font(italic=True)
    sheet.column_dimensions["A"].width = 50
    write_table(sheet, STANDINGS, "A2", ["Name", "Title"], styled=False)
    assert values(sheet, "A1:C3") == [
        ["=1+1", None, None],
        ["Name", "Title", None],
        ["Ben", None, "beside"],
    ]
    assert (sheet["A3"].font.i, sheet["A2"].has_style) == (True, False)
    write_table(sheet, STANDINGS, "A2", ["Name"])
    assert (sheet.column_dimensions["A"].width, sheet.freeze_panes) == (50, None)


def test_one_of_a_run_of_like_columns_is_widened_alone(sheet, tmp_path):
    run = sheet.column_dimensions["A"]
    run.min, run.max, run.width = 1, 5, 10  # As Excel saves five columns of one width.
    write_table(sheet, STANDINGS, "B1", ["Rank", "Name"])
    sheet.parent.save(tmp_path / "out.xlsx")
    runs = openpyxl.load_workbook(tmp_path / "out.xlsx").active.column_dimensions.values()
    widths = [(run.min, run.max, run.width) for run in runs]
    assert widths == [(1, 1, 10), (2, 2, 10), (3, 3, 26), (4, 5, 10)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"columns": ["Nmae"]}, 'columns: the table has no column "Nmae". It has: Rank, No, Name'),
        ({"columns": []}, "one column at least"),
        ({"at": "2B"}, 'at: "2B" is not a cell'),
        ({"at": "A1:B2"}, "is not a cell"),
        ({"at": "B"}, "is not a cell"),
        ({"at": (1, 1)}, "is not a cell"),
        ({"at": "XFD1"}, "edge of the sheet"),
        ({"at": "A8"}, "A9:B9 is merged"),
        ({"table": EVENT}, "table: give what standings"),
        ({"table": [["A", "B"], [1]]}, "must all be of its length"),
        ({"sheet": openpyxl.Workbook()}, "sheet: give a worksheet"),
    ],
)
def test_a_fault_changes_no_cell(sheet, arguments, message):
    sheet.merge_cells("A9:B9")
    with pytest.raises(InputError, match=message):
        write_table(**{"sheet": sheet, "table": STANDINGS, **arguments})
    assert not any(value for row in sheet.values for value in row)
