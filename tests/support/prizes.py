"""Events with prizes, as a workbook's sheet Prizes gives them."""

from dataclasses import replace

from xlfuncs.errors import Place
from xlfuncs.parser.prize_table import read_prizes
from xlfuncs.tournament.model import source_of


def with_prizes(event, rows):
    prizes = read_prizes([["Prize", "Amount", "For"], *rows], Place("Prizes"))
    return replace(event, _source=replace(source_of(event), prizes=prizes))
