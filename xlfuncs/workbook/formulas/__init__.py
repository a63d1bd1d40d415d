"""The workbook's ordinary formulas, and the hidden sheets that hold them."""
