"""The commands on events: their arguments, and how their answers are printed and saved."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from pathlib import Path

from xlfuncs import commands
from xlfuncs.cli.console import add_force_flag, progress, show, tell
from xlfuncs.errors import InputError, Kind, flag, located
from xlfuncs.reports.columns import FORMATS
from xlfuncs.tournament.settings import SETTINGS
from xlfuncs.values.fields import Field

_FILE_HELP = "our workbook, a list of games, a crosstable, or a TRF or PGN file"
#: The flags that say how to read a file: each one's value, and its help.
_READING_FLAGS = {
    "pick": ("X", "one of a file's events, by number or name, or all"),
    "columns": ("X", 'the file\'s own headings, as in "White=Home,Result=Score"'),
    "encoding": ("NAME", "the encoding of a text file, such as cp1250"),
    "fide_list": ("FILE", "FIDE's downloaded rating list, to fill in what the players lack"),
}
#: The endings that the name of each command's file may have.
_SUFFIXES = {
    "new": (".xlsx",),
    "pair": (".xlsx",),
    "report": (".xlsx", ".html", ".trf"),
    "ratings": (".xlsx", ".html"),
    "series": (".xlsx", ".html"),
}
_OUTPUT_HELP = {
    "pair": "also write a new workbook, with the round under Games",
    "ratings": "the secretary's workbook, or a page for the public",
    "series": "the table as a workbook or a page",
}
_OF_A_SEASON = ("ratings", "series")
_OF_SEVERAL_FILES = (*_OF_A_SEASON, "report")


def add_arguments(command: str, parser: ArgumentParser) -> None:
    """But for -o, --force and --format, each argument is a keyword of the command's function."""
    if command == "new":
        _add_arguments_of_new(parser)
    elif command == "monthly":
        about = "my-rating.xlsx, another log of your games, or a PGN file"
        parser.add_argument("source", metavar="FILE", type=Path, help=about)
        parser.add_argument("--name", help="whose games count, in a file that has several players'")
    else:
        count = "+" if command in _OF_SEVERAL_FILES else None
        parser.add_argument("source", metavar="FILE", nargs=count, type=Path, help=_FILE_HELP)
    if command == "prizes":
        about = "a table of Prize, Amount and For. Left out: the workbook's sheet Prizes"
        parser.add_argument("--prizes", metavar="FILE", type=Path, help=about)
    if command == "report":
        about = "for a .trf file of an event of over 30 days: a month such as 2026-10, or all"
        parser.add_argument("--month", metavar="X", help=about)
    if command not in ("new", "report"):
        parser.add_argument("--format", choices=FORMATS, default="text", type=str.lower)
    if command in _SUFFIXES and command != "new":
        parser.add_argument(
            *("-o", "--output"),
            dest="out",
            metavar="|".join(f"OUT{suffix}" for suffix in _SUFFIXES[command]),
            type=Path,
            help=_OUTPUT_HELP.get(command),
            required=command == "report",
        )
    if command in _SUFFIXES:
        add_force_flag(parser)
    for keyword, (value, about) in _READING_FLAGS.items():
        if command != "monthly" or keyword == "encoding":
            parser.add_argument(flag(keyword), metavar=value, help=about)
    group = parser.add_argument_group("settings, which override the file's")
    for name, field in _settings_of(command).items():
        # Some terminals cannot show ½.
        group.add_argument(flag(name), metavar="X", help=field.help.replace("½", "0.5"))


def _add_arguments_of_new(parser: ArgumentParser) -> None:
    parser.add_argument("out", metavar="OUT.xlsx", type=Path)
    parser.add_argument("--from", dest="source", metavar="FILE", type=Path, help=_FILE_HELP)
    parser.add_argument("--round-robin", action="store_true", help="pair its players or teams")
    parser.add_argument("--cycles", metavar="N", help="2 for a double round robin")
    parser.add_argument("--boards", metavar="N", help="the boards of a league's match (usually 4)")
    parser.add_argument("--players", metavar="N", type=int, help="room for N players (usually 64)")
    parser.add_argument("--games", metavar="N", type=int, help="room for N games (usually 600)")


def _settings_of(command: str) -> Mapping[str, Field]:
    if command == "monthly":
        from xlfuncs.club.own_rating import MY_SETTINGS

        return MY_SETTINGS
    if command not in _OF_A_SEASON:
        return SETTINGS
    from xlfuncs.club.settings import LIST_OPTIONS, SERIES_SETTINGS

    return LIST_OPTIONS if command == "ratings" else SERIES_SETTINGS


def run(command: str, options: Namespace) -> None:
    keywords = {name: value for name, value in vars(options).items() if value is not None}
    source, out = keywords.pop("source", None), keywords.pop("out", None)
    printed, force = keywords.pop("format", None), keywords.pop("force", False)
    for name, field in _settings_of(command).items():
        with located(flag(name)):  # Checked here, so that a fault names its flag.
            field.read(keywords.get(name))
    inputs = [*(source if command in _OF_SEVERAL_FILES else [source]), keywords.get("fide_list")]
    if out:
        suffix = _checked_suffix(command, out, force, inputs)
        if command != "new":
            keywords["suffix"] = suffix

    with progress("Working"):
        try:
            answer: commands.Answer = getattr(commands, command)(source, **keywords)
        except InputError as error:
            if error.kind is Kind.OUTPUT:
                error.at(f"{out} is not written")
            raise
        written = _saved(command, answer, out, force, inputs) if out else []
    if answer.table is not None:
        show(FORMATS[printed](answer.table), utf8=printed != "text")
    tell([*answer.notes, *(f"Wrote {path}." for path in written)])


def _saved(
    command: str, answer: commands.Answer, out: Path, force: bool, inputs: list[Path | None]
) -> list[Path]:
    """Save the answer's file, or one for each section. No name is used until all are checked."""
    from xlfuncs.output import save

    files = {out.with_name(name): file for name, file in answer.files_named(out.name).items()}
    for path in files:
        _checked_suffix(command, path, force, inputs)
    for path, file in files.items():
        save(file, path, force)
    return list(files)


def _checked_suffix(command: str, out: Path, force: bool, inputs: list[Path | None]) -> str:
    """The ending of the output's name. What stands in its way is said before the long work."""
    from xlfuncs import output

    for path in inputs:
        if path and _is_same_file(out, path):
            raise InputError(f"{out}: this is the file being read. Give the output another name")
    suffix = output.suffix_of(out, *_SUFFIXES[command])
    if command in ("new", "pair"):
        output.check_replaceable(out, output.WORKBOOK, force)
    return suffix


def _is_same_file(out: Path, path: Path) -> bool:
    try:
        return out.samefile(path)
    except OSError:  # One is missing or cannot be a name, which reading or writing it will say.
        return False
