"""IronCalc, which always works every formula out.

Edit through this class, not through openpyxl: IronCalc reads the styled empty cells that openpyxl
saves as 0.
"""

import ironcalc


class Iron:
    #: The file that is open.
    path = None

    def open(self, path):
        self.path = path
        self._model = ironcalc.load_from_xlsx(str(path), "en", "UTC", "en")
        self._names = [sheet["name"] for sheet in self._model.get_worksheets_properties()]
        self._stale = True

    def _changing(self, sheet):
        self._stale = True
        return self._names.index(sheet)

    def values(self, sheet):
        if self._stale:
            self._model.evaluate()
            self._stale = False
        index = self._names.index(sheet)
        _, rows, _, columns = self._model.get_sheet_dimensions(index)
        cells = (
            (self._model.get_cell_value(index, row, column) for column in range(1, columns + 1))
            for row in range(1, rows + 1)
        )
        return [["" if cell is None else cell for cell in row] for row in cells]

    def put(self, sheet, row, column, value):
        place = self._changing(sheet), row, column
        if isinstance(value, dict):
            self._model.update_cell_with_formula(*place, value["formula"])
        elif value is None:
            self._model.clear_cell_contents(*place)
        elif isinstance(value, str):
            self._model.update_cell_with_text(*place, value)
        else:
            self._model.update_cell_with_number(*place, value)

    def fill(self, sheet, top, left, rows):
        for row, values in enumerate(rows, top):
            for column, value in enumerate(values, left):
                self.put(sheet, row, column, None if value == "" else value)

    def insert_row(self, sheet, row):
        self._model.insert_rows(self._changing(sheet), row, 1)

    def delete_row(self, sheet, row):
        self._model.delete_rows(self._changing(sheet), row, 1)
