"""What a TRF file says of its teams: records 013 and 310, and TRF26's records of matches."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from xlfuncs.errors import InputError, Kind, Note, located
from xlfuncs.parser.draft import Draft, board_of
from xlfuncs.parser.matches import PlacedBoard, TeamsAtBoard, is_knock_out, pair_off
from xlfuncs.parser.player_lines import PlayerLines, line_of
from xlfuncs.tiebreaks import codes
from xlfuncs.tournament.league import League
from xlfuncs.tournament.settings import SETTINGS, System
from xlfuncs.trf.records import TrfRecord, TrfRecords
from xlfuncs.values import numbers
from xlfuncs.values.fields import changed
from xlfuncs.values.results import Result

_BYES = {"F": Result.FULL_BYE, "H": Result.HALF_BYE, "Z": Result.ZERO_BYE}
_DEFAULTS = {
    **dict.fromkeys(("+-", "10", "WL", "WZ"), Result.WHITE_WINS_BY_FORFEIT),
    **dict.fromkeys(("-+", "01", "LW", "ZW"), Result.BLACK_WINS_BY_FORFEIT),
    **dict.fromkeys(("--", "00", "LL", "ZZ"), Result.DOUBLE_FORFEIT),
}
_points = numbers.points(-10_000, 10_000)


class TrfTeams:
    """A file's teams, and who plays for them."""

    def __init__(self, records: TrfRecords, lines: PlayerLines) -> None:
        self._records, self._lines = records, lines
        #: By the team's number.
        self.names: dict[int, str] = {}
        #: By the player's number: their team, and their place in its list.
        self._members: dict[int, tuple[str, int]] = {}
        for order, record in enumerate(records.all("310") or records.all("013"), 1):
            with located(record.place):
                self._add(order, record)
        #: By round and player: their team, and their board.
        self._line_ups: dict[tuple[int, int], tuple[str, int]] = {}
        for record in records.all("300"):
            with located(record.place):
                team = self._named(record, 9)
                players = map(numbers.whole(0, 9999), record.columns(16).split())
                for board, no in enumerate(players, 1):
                    self._line_ups[_number(record, 5), no or 0] = team, board

    def _add(self, order: int, record: TrfRecord) -> None:
        if record.text.startswith("310"):
            number, name, members = _number(record, 5), record.columns(9, 40), record.numbers(74)
        else:
            number, name, members = order, record.columns(5, 36), record.numbers(37)
        if not name or name in self.names.values():
            name = f"{name or 'Team'} {number}"
        self.names[number] = name
        for place, no in enumerate(members, 1):
            self._members[line_of(no, self._lines).player.no or 0] = name, place

    def _named(self, record: TrfRecord, column: int) -> str:
        return self._name(_number(record, column))

    def _name(self, number: int) -> str:
        if number not in self.names:
            raise InputError(f"there is no team {number} in the file. Is it cut short?")
        return self.names[number]

    def _seat(self, round_number: int, no: int) -> tuple[str, int]:
        return self._line_ups.get((round_number, no)) or self._members.get(no, ("", 0))

    def play_matches(self) -> bool:
        """Whether the teams meet as teams. If not, they are those of an individual event."""
        if not self.names:
            return False
        kind = self._kind()
        games = [
            TeamsAtBoard(number, self._seat(number, no)[0], self._seat(number, own.opponent)[0])
            for no, line in self._lines.items()
            for number, own in line.rounds.items()
            if no < own.opponent
        ]
        is_said_so = "team" in kind and "individu" not in kind
        return is_said_so or pair_off(games)

    def _kind(self) -> str:
        return f"{self._records.data('092')} {self._records.data('192')}".lower()

    def give_to_players(self, draft: Draft) -> None:
        for placed in draft.players:
            if placed.player.no in self._members:
                team, _ = self._members[placed.player.no]
                placed.player = changed(placed.player, team=team)

    def read_matches(self, draft: Draft) -> None:
        """Add the boards of the draft's games, and what the file says of whole matches."""
        boards = self._boards(draft)
        # The games of a match go before a record of it, and a record goes before lone players.
        games = [board for board in boards if len(board.teams) == 2]
        stated = _not_among(self._whole_matches(), games)
        draft.boards = [*stated, *_not_among(boards, stated)]
        draft.lacks_team_byes = not self._records.all("310")
        draft.league = League(
            tuple(self.names.values()),
            adjustments=self._adjustments(),
            stated=dict(self._totals()),
            unknown_rule=next(self._unknown_rules(), None),
        )
        self._read_settings(draft)

    def _boards(self, draft: Draft) -> list[PlacedBoard]:
        """Each game's board. With no line-ups they have no numbers, and follow the teams' lists."""
        roster, place_in_list = draft.roster(), {}
        for placed in draft.games:
            if placed.game.result is Result.ZERO_BYE:
                continue
            players = [roster.players[index] for index in roster.indexes(placed.game)]
            seats = [self._seat(placed.game.round, player.no or 0) for player in players]
            for player, (team, _) in zip(players, seats, strict=True):
                if not team:
                    raise InputError(f"{player.name} plays, but is in no team", placed.place)
            placed.board = board_of(placed, [team for team, _ in seats])
            if (placed.game.round, players[0].no) in self._line_ups:
                placed.board.number = seats[0][1]
            place_in_list[placed.board] = sum(place for _, place in seats) / len(seats)
        return sorted(place_in_list, key=place_in_list.__getitem__)

    def _whole_matches(self) -> Iterator[PlacedBoard]:
        """The byes in records 320 and 240, and the defaulted matches in 330."""
        for record in self._records.all("320"):
            with located(record.place):
                for number, column in enumerate(range(15, len(record.text), 4), 1):
                    if team := _number(record, column):
                        yield PlacedBoard(record.place, (self._name(team),), Result.BYE, number)
        for record in self._records.all("240"):
            with located(record.place):
                bye = _coded(record.columns(5, 5), _BYES)
                for team in record.numbers(11):
                    yield PlacedBoard(record.place, (self._name(team),), bye, _number(record, 7))
        for record in self._records.all("330"):
            with located(record.place):
                teams = self._named(record, 12), self._named(record, 16)
                result = _coded(record.columns(5, 6), _DEFAULTS)
                yield PlacedBoard(record.place, teams, result, _number(record, 8))

    def _adjustments(self) -> dict[str, tuple[int, int]]:
        """Record 299 with no letter adds points, or takes them off."""
        added: dict[str, tuple[int, int]] = defaultdict(lambda: (0, 0))
        for record in self._records.all("299"):
            with located(record.place):
                match_points, game_points = _hundredths(record, 8, 11), _hundredths(record, 14, 17)
                for team in map(self._name, record.numbers(24)):
                    added[team] = added[team][0] + match_points, added[team][1] + game_points
        return dict(added)

    def _totals(self) -> Iterator[tuple[str, tuple[int, int]]]:
        for record in self._records.all("310"):
            with located(record.place):
                totals = _hundredths(record, 55, 60), _hundredths(record, 62, 67)
            if any(totals):
                yield self._named(record, 5), totals

    def _unknown_rules(self) -> Iterator[Note]:
        if is_knock_out(self._kind()):
            yield Note(Kind.SETTING, "a knock-out", self._records.all("092", "192")[0].place)
        for record in self._records.all("299"):
            if record.columns(5, 5) or not record.numbers(24):
                yield Note(Kind.SETTING, "points of its own for one kind of result", record.place)

    def _read_settings(self, draft: Draft) -> None:
        if "fide_team" in self._kind():
            draft.settings["system"] = System.SWISS
        if record := self._records.last("362"):
            points = {"TW": "2", "TD": "1", "TL": "0"}
            points.update(re.findall(r"(T[WDL]) *(\S+)", record.data))
            with located(record.place):
                draft.settings["match_points"] = SETTINGS["match_points"].value([*points.values()])
        if record := self._records.last("320"):
            with located(record.place):
                bye = [record.columns(5, 8) or 0, record.columns(10, 13) or 0]
                draft.settings["team_bye"] = SETTINGS["team_bye"].value(bye)
        record = self._records.last("212", "202")
        listed = codes.words(record.data) if record else []
        # Record 212 starts with the score that ranks first. Otherwise 192 names it.
        first_score = re.search(
            "(?:^|_)([mg]p)", f"{self._records.data('212').lower()}_{self._kind()}"
        )
        if first_score and first_score[1] == "gp":
            others = [word for word in listed if word not in ("GP", "GPTS")]
            listed = ["GP", *others, *([] if {"MP", "MPTS"} & set(others) else ["MP"])]
        try:
            draft.settings["team_tiebreaks"] = SETTINGS["team_tiebreaks"].value(listed)
        except InputError as error:
            place = record.place if record else ""
            draft.notes.append(error.at(place).as_note(Kind.SETTING, "That list is not used."))


def _not_among(entries: Iterable[PlacedBoard], others: Iterable[PlacedBoard]) -> list[PlacedBoard]:
    """The entries whose team has none of the others in that round."""
    busy = {(other.round, team) for other in others for team in other.teams}
    return [entry for entry in entries if (entry.round, entry.teams[0]) not in busy]


def _number(record: TrfRecord, column: int) -> int:
    """The number in three columns from this one, or 0."""
    return next(iter(record.numbers(column, column + 2)), 0)


def _hundredths(record: TrfRecord, first: int, last: int) -> int:
    return numbers.hundredths(_points(record.columns(first, last)) or 0)


def _coded(code: str, results: Mapping[str, Result]) -> Result:
    if code.upper() not in results:
        raise InputError(f'"{code}" in column 5 is not one of: {", ".join(results)}')
    return results[code.upper()]
