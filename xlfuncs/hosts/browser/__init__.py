"""The browser app, xlfuncs.html: this package in Pyodide, behind one page."""
