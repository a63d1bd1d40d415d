"""A TRF file's team records. An individual event may have them too, for its players' clubs."""

import re

from xlfuncs.errors import Kind
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.rules import TeamsAtBoard, pair_off
from xlfuncs.readers.player_lines import PlayerLines
from xlfuncs.readers.refusals import team_event
from xlfuncs.readers.trf.records import TrfRecords

#: The column at which the players' numbers start, in each kind of team record.
_MEMBERS_FROM = {"013": 37, "310": 74}


def refuse_team_event(draft: Draft, records: TrfRecords, lines: PlayerLines) -> None:
    """Refuse a file with teams, unless it says that it is individual and its games agree."""
    teams = records.all(*_MEMBERS_FROM)
    if not teams:
        return
    kind = f"{records.data('092')} {records.data('192')}".lower()
    is_individual = "individu" in kind or (records.data("082") == "0" and "team" not in kind)
    if not is_individual or pair_off(_games(records, lines)):
        raise team_event(teams[0].place)
    draft.note(
        Kind.NOT_READ, "the event is individual, so its teams are passed over.", teams[0].place
    )


def _games(records: TrfRecords, lines: PlayerLines) -> list[TeamsAtBoard]:
    team_of = {
        int(no): record.place
        for code, column in _MEMBERS_FROM.items()
        for record in records.all(code)
        for no in re.findall(r"\d{1,4}", record.columns(column))
    }
    return [
        TeamsAtBoard(number, team_of.get(no, ""), team_of.get(own.opponent, ""))
        for no, line in lines.items()
        for number, own in line.rounds.items()
        if no < own.opponent
    ]
