"""What the tests share: events, spreadsheet engines, and where the repository's files are."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
WORKBOOKS = ROOT / "workbooks"
DATA = ROOT / "tests" / "data"


def write_files_of(page, folder=Path()):
    """Write the CSV files that a page of the manual shows, each under the name on its fence."""
    path = ROOT / "docs" / page
    text = (path if path.exists() else ROOT / page).read_text("utf-8")
    for name, content in re.findall(r"```csv (\S+)\n(.*?)```", text, re.DOTALL):
        (folder / name).write_text(content, "utf-8")
