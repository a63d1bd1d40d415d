"""Drives LibreOffice Calc: a JSON request in on each line, an answer out.

It runs under the Python that has LibreOffice's `uno` module, which is seldom that of the tests.
"""

import json
import os
import subprocess
import sys
import time
import uuid
from contextlib import suppress
from pathlib import Path

import uno
from com.sun.star.awt.PosSize import POSSIZE
from com.sun.star.beans import PropertyValue
from com.sun.star.connection import NoConnectException
from com.sun.star.sheet.CellDeleteMode import LEFT, UP
from com.sun.star.sheet.CellInsertMode import RIGHT
from com.sun.star.table import TableSortField
from com.sun.star.uno import RuntimeException

#: Numbers, dates, text and formulas.
CONTENTS = 1 | 2 | 4 | 16
FILTERS = {
    ".ods": "calc8",
    ".xls": "MS Excel 97",
    ".xlsx": "Calc MS Excel 2007 XML",
    ".pdf": "calc_pdf_Export",
}


def properties(**values):
    return tuple(PropertyValue(Name=name, Value=value) for name, value in values.items())


def connect(pipe):
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstance("com.sun.star.bridge.UnoUrlResolver")
    for _ in range(600):
        try:
            return resolver.resolve(f"uno:pipe,name={pipe};urp;StarOffice.ComponentContext")
        except NoConnectException:
            time.sleep(0.2)
    raise TimeoutError("LibreOffice did not start")


class Calc:
    def __init__(self, context):
        self.create = context.ServiceManager.createInstance
        self.desktop, self.document = self.create("com.sun.star.frame.Desktop"), None

    def _load(self, url, hidden=True):
        if self.document:
            self.document.close(True)
        self.document = self.desktop.loadComponentFromURL(
            url, "_blank", 0, properties(Hidden=hidden)
        )

    def new(self):
        self._load("private:factory/scalc")
        self.document.Sheets.getByIndex(0).Name = "Sheet1"

    def open(self, path, recalculate):
        self._load(Path(path).as_uri())
        if recalculate:
            self.document.calculateAll()

    def show(self, path):
        """Open this very file in a window that fills the screen."""
        self._load(Path(path).as_uri(), hidden=False)
        window = self.document.CurrentController.Frame.ContainerWindow
        window.setPosSize(0, 0, 1366, 768, POSSIZE)

    def activate(self, sheet):
        """Turn to a sheet, and give the address of the cursor there."""
        self.document.CurrentController.ActiveSheet = self.document.Sheets.getByName(sheet)
        return self.document.CurrentSelection.AbsoluteName.partition(".")[2].replace("$", "")

    def go_to(self, sheet, cell):
        self.activate(sheet)
        frame, place = self.document.CurrentController.Frame, properties(ToPoint=cell)
        self.create("com.sun.star.frame.DispatchHelper").executeDispatch(
            frame, ".uno:GoToCell", "", 0, place
        )

    def columns_past(self, cell):
        """How far to the right of this cell the cursor stands."""
        start = self.document.CurrentController.ActiveSheet.getCellRangeByName(cell).RangeAddress
        return self.document.CurrentSelection.RangeAddress.StartColumn - start.StartColumn

    def is_saved(self):
        return not self.document.isModified()

    def save(self, path):
        kind = FILTERS[Path(path).suffix]
        self.document.storeToURL(Path(path).as_uri(), properties(FilterName=kind))

    def enter(self, sheet, address, formula):
        """Type a formula as a user does. Into a range it goes as an array formula."""
        cells = self.range(sheet, address)
        corner = cells.getCellByPosition(0, 0)
        corner.FormulaLocal = formula
        if ":" in address:
            parsed, corner.Formula = corner.Formula, ""
            cells.ArrayFormula = parsed

    def wizard(self):
        """What the function wizard says of each function and its arguments."""
        listed = self.create("com.sun.star.sheet.FunctionDescriptions")
        described = ({each.Name: each.Value for each in entry} for entry in listed)
        return {
            each["Name"]: [
                each["Description"],
                [[a.Name, a.Description] for a in each["Arguments"]],
            ]
            for each in described
            if each["Arguments"]
        }

    def sheets(self):
        return self.document.Sheets.ElementNames

    def range(self, sheet, address):
        return self.document.Sheets.getByName(sheet).getCellRangeByName(address)

    def values(self, sheet, mark=""):
        """An error is given as Calc shows it. `mark` goes in front of each text."""
        page = self.document.Sheets.getByName(sheet)
        cursor = page.createCursor()
        cursor.gotoEndOfUsedArea(False)
        end = cursor.RangeAddress
        rows = page.getCellRangeByPosition(0, 0, end.EndColumn, end.EndRow).getDataArray()
        return [
            [
                page.getCellByPosition(x, y).String
                if cell is None
                else mark + cell
                if isinstance(cell, str)
                else cell
                for x, cell in enumerate(row)
            ]
            for y, row in enumerate(rows)
        ]

    def put(self, sheet, row, column, value):
        cell = self.document.Sheets.getByName(sheet).getCellByPosition(column - 1, row - 1)
        if isinstance(value, dict):
            cell.NumberFormat = 0
            cell.Formula = value["formula"]
        elif value is None:
            cell.Formula = ""
        elif isinstance(value, str):
            cell.String = value
        else:
            cell.Value = value

    def fill(self, sheet, row, column, rows):
        """Put a block of values, with its corner in this row and column."""
        page = self.document.Sheets.getByName(sheet)
        last = (column + len(rows[0]) - 2, row + len(rows) - 2)
        page.getCellRangeByPosition(column - 1, row - 1, *last).setDataArray(rows)

    def seconds_to_put(self, *place_and_value):
        """How long one entry takes, until every sheet has followed. Calc alone would be lazier."""
        start = time.perf_counter()
        self.put(*place_and_value)
        self.document.calculate()
        return time.perf_counter() - start

    def seconds_to_fill(self, *place_and_rows):
        """The same for a block of entries."""
        start = time.perf_counter()
        self.fill(*place_and_rows)
        self.document.calculate()
        return time.perf_counter() - start

    def clear(self, sheet, address):
        self.range(sheet, address).clearContents(CONTENTS)

    def insert_row(self, sheet, row):
        self.document.Sheets.getByName(sheet).Rows.insertByIndex(row - 1, 1)

    def delete_row(self, sheet, row):
        self.document.Sheets.getByName(sheet).Rows.removeByIndex(row - 1, 1)

    def delete_column(self, sheet, column):
        self.document.Sheets.getByName(sheet).Columns.removeByIndex(column - 1, 1)

    def unprotect(self, sheet):
        self.document.Sheets.getByName(sheet).unprotect("")

    def attempt(self, method, *arguments):
        """Try a change, which Calc may refuse."""
        with suppress(RuntimeException):
            getattr(self, method)(*arguments)

    def delete_sheet(self, sheet):
        self.document.Sheets.removeByName(sheet)

    def shift(self, sheet, address, inserts):
        """Insert or delete cells sideways, as Excel does with a table's column."""
        page, cells = self.document.Sheets.getByName(sheet), self.range(sheet, address).RangeAddress
        if inserts:
            page.insertCells(cells, RIGHT)
        else:
            page.removeRange(cells, LEFT)

    def close_up(self, sheet, address):
        """Delete cells, and move those under them up."""
        self.document.Sheets.getByName(sheet).removeRange(
            self.range(sheet, address).RangeAddress, UP
        )

    def to_values(self, sheet, address):
        cells = self.range(sheet, address)
        cells.setDataArray(cells.getDataArray())

    def sort(self, sheet, address, column):
        field = TableSortField(Field=column - 1, IsAscending=True)
        fields = uno.Any("[]com.sun.star.table.TableSortField", (field,))
        self.range(sheet, address).sort(properties(SortFields=fields, ContainsHeader=False))

    def move(self, sheet, source, target):
        corner = self.range(sheet, target).getCellByPosition(0, 0).CellAddress
        self.document.Sheets.getByName(sheet).moveRange(
            corner, self.range(sheet, source).RangeAddress
        )


def main(program, profile, display):
    pipe = f"xlfuncs{uuid.uuid4().hex}"
    office = subprocess.Popen(
        [
            *(program, "--nodefault" if display else "--headless", "--norestore", "--nologo"),
            f"-env:UserInstallation={Path(profile).as_uri()}",
            f"--accept=pipe,name={pipe};urp;",
        ],
        env={**os.environ, "DISPLAY": display},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
    )
    calc = Calc(connect(pipe))
    try:
        for line in sys.stdin:
            method, *arguments = json.loads(line)
            print(json.dumps(getattr(calc, method)(*arguments)), flush=True)
    finally:
        if calc.document:
            calc.document.close(True)
        calc.desktop.terminate()
        office.wait(60)


if __name__ == "__main__":
    main(*sys.argv[1:])
