"""How large an input may be. Each limit is far above real use, and bounds time and memory."""

from xlfuncs.errors import InputError, Kind

_MB = 2**20

FILE_BYTES = 100 * _MB
#: A saved web page, or an .xls or .ods workbook, which are read whole.
WHOLE_FILE_BYTES = 20 * _MB
#: The largest workbook of any release unpacks to 1,200 MB, nearly all on sheets that are not read.
UNPACKED_BYTES = 2000 * _MB
PART_BYTES = 64 * _MB
#: FIDE's rating list is streamed. Its largest form, XML, unpacks to some 860 MB.
FIDE_LIST_BYTES = 2000 * _MB
LINES = 2_000_000
LINE_LENGTH = 100_000
CELLS = 5_000_000
#: With the empty cells that only have a style.
STYLED_CELLS = 100_000_000
PLAYERS = 20_000
GAMES = 300_000
ROUNDS = 1000
#: In a workbook of ours, and so in a round robin that is paired for one.
WORKBOOK_PLAYERS, WORKBOOK_GAMES = 2_000, 15_000
#: Standings have a place for each player in each round.
PLAYER_ROUNDS = 2_000_000


def check(found: int, most: int, what: str, place: str = "") -> None:
    """`what` names the things counted, as in "players", or has "MB" in it for bytes."""
    if found > most:
        limit = most // _MB if "MB" in what else most
        raise InputError(f"this is past the limit of {limit:,} {what}", place, Kind.LIMIT)
