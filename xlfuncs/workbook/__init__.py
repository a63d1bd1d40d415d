"""The workbook that people type into. XlsxWriter writes it, since it stores formulas' results."""
