"""The tournament workbook. XlsxWriter writes it, since it can store a result with each formula."""
