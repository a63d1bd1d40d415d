"""The formats that we read. Each is a module with two functions.

`recognises(file)` says whether an InputFile is of the format, by its content. `events(file)` gives
the events in such a file, not yet read.
"""

from xlfuncs.readers import delimited
from xlfuncs.readers.choice import EventInFile
from xlfuncs.readers.crosstable import wall_chart, web_page
from xlfuncs.readers.input_file import InputFile
from xlfuncs.readers.pgn import reader as pgn
from xlfuncs.readers.trf import reader as trf
from xlfuncs.readers.workbook import reader as workbook

#: The first that recognises a file reads it. The last takes any text.
FORMATS = (workbook, trf, web_page, pgn, wall_chart, delimited)


def events_in(file: InputFile) -> list[EventInFile]:
    """The events in a file of any format."""
    reader = next(reader for reader in FORMATS if reader.recognises(file))
    events: list[EventInFile] = reader.events(file)
    return events
