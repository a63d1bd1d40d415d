"""Reports as workbooks of values, through openpyxl."""
