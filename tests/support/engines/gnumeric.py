"""Gnumeric, which takes one cell of a range where Excel 2016 would. An edit goes into the file."""

import subprocess
import warnings

import openpyxl


class Gnumeric:
    #: The file that is open.
    path = None

    def __init__(self, program, folder):
        self._program, self._folder = program, folder

    def open(self, path):
        self.path, self._edited, self._sheets = path, None, None

    def put(self, sheet, row, column, value):
        self._edited = self._edited or openpyxl.load_workbook(self.path)
        cell = self._edited[sheet].cell(row, column)
        cell.value = value
        if isinstance(value, str):
            cell.data_type = "s"
        self._sheets = None

    def fill(self, sheet, top, left, rows):
        for row, values in enumerate(rows, top):
            for column, value in enumerate(values, left):
                self.put(sheet, row, column, None if value == "" else value)

    def values(self, sheet):
        if self._sheets is None:
            source, solved = self.path, self._folder / "gnumeric-solved.xlsx"
            if self._edited:
                self._edited.save(source := self._folder / "gnumeric-edited.xlsx")
            command = [self._program, "--recalc", source, solved]
            subprocess.run(command, check=True, capture_output=True)
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # On Gnumeric's styles and print areas.
                self._sheets = openpyxl.load_workbook(solved, read_only=True, data_only=True)
        rows = self._sheets[sheet].values
        return [["" if cell is None else cell for cell in row] for row in rows]
