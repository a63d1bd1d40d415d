"""xlfuncs.html: the browser app as one file, which holds only our own code."""

import hashlib
import re
from base64 import b64encode
from html import escape
from io import BytesIO
from pathlib import Path
from string import Template
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import xlfuncs
from xlfuncs.reports.html.markup import style_sheet

_PACKAGE = Path(__file__).parents[1] / "xlfuncs"
_APP = _PACKAGE / "hosts" / "browser"
#: The page's modules, each after those that it imports. They become one script.
_MODULES = ("runtime.js", "files.js", "page.js")
_IMPORT = re.compile(r"^import .*\n", re.MULTILINE)


def page() -> str:
    """The text of the file."""
    licence = (_PACKAGE.parent / "LICENSE").read_text("utf-8")
    script = "".join(_IMPORT.sub("", _text(name)) for name in _MODULES)
    return Template(_text("app.html")).substitute(
        style=style_sheet() + style_sheet(_APP / "app.css"),
        licence=escape(f"xlfuncs {xlfuncs.__version__}\n\n{licence}"),
        pins=_text("pins.json"),
        worker=_text("worker.js"),
        script=script,
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        package=b64encode(_zipped_package()).decode(),
    )


def _text(name: str) -> str:
    return (_APP / name).read_text("utf-8")


def _zipped_package() -> bytes:
    """All of the package's Python, which the Calc extension needs, and the reports' page."""
    paths = [*_PACKAGE.rglob("*.py"), *_PACKAGE.glob("reports/html/page.*")]
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name in sorted(path.relative_to(_PACKAGE.parent).as_posix() for path in paths):
            entry = ZipInfo(name)  # With a fixed date.
            archive.writestr(entry, (_PACKAGE.parent / name).read_text("utf-8"), ZIP_DEFLATED)
    return content.getvalue()
