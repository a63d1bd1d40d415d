"""The visible sheets of the tournament workbook."""
