"""Excel on a Mac and on the web, where xlwings Lite loads this package as a plugin."""

import xlfuncs

_WHEEL = f"xlfuncs-{xlfuncs.__version__}-py3-none-any.whl"

STEPS = f"""\
Excel on a Mac or on the web takes the functions through xlwings Lite, which is free:

1. In your copy of the xlfuncs repository, run: python3 -m pip wheel --no-deps .
   That makes the file {_WHEEL}.
2. In Excel, press Add-ins on the Home tab, search for xlwings, and add xlwings Lite.
3. Open your workbook, and xlwings Lite. In its menu, under Files, import that file.
4. In its tab requirements.txt, add this line: /data/{_WHEEL}
5. Choose Restart in its menu. =PERFRATING(1700,4,5) should then show 1940.

If a workbook's formulas still show #NAME?, enter them again: see docs/lite.md in the repository.
For LibreOffice Calc, run: xlfuncs install calc
"""

REMOVAL = """\
Only Excel on Windows has an add-in to remove. In xlwings Lite, delete the xlfuncs line from the
workbook's requirements.txt. For LibreOffice Calc, run: xlfuncs uninstall calc
"""
