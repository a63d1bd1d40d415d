"""LibreOffice Calc. This package is also imported inside LibreOffice."""
