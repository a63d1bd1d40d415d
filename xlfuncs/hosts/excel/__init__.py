"""Excel on Windows, through the DLL and the COM server of xlwings."""
