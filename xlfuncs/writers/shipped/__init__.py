"""Builds the repository's generated files: `python -m xlfuncs.writers.shipped`, at its root."""

from pathlib import Path

from xlfuncs.tournament.model import Tournament
from xlfuncs.writers.saving import workbook_file
from xlfuncs.writers.shipped import functions_book, self_check
from xlfuncs.writers.shipped.example import example
from xlfuncs.writers.shipped.reference import reference
from xlfuncs.writers.template import club_ratings
from xlfuncs.writers.template.formulas.listing import listing


def build(root: Path) -> None:
    """Write the generated files into the repository at `root`."""
    workbooks = {
        "template.xlsx": workbook_file(Tournament()).content,
        "example.xlsx": workbook_file(example()).content,
        "club-ratings.xlsx": club_ratings.content(),
        "functions.xlsx": functions_book.content(),
        "self-check.xlsx": self_check.content(),
    }
    for name, content in workbooks.items():
        (root / "workbooks" / name).write_bytes(content)
    (root / "workbooks" / "formulas.txt").write_text(listing(), encoding="utf-8", newline="\n")
    (root / "docs" / "functions.md").write_text(reference(), encoding="utf-8", newline="\n")
