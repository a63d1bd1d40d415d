"""The add-ins that carry the functions into Excel and LibreOffice Calc."""
