"""A club's own tables, in a text file or in a workbook."""
