"""The tie-breaks of matches between teams (C.07 12 and 13), and reading a list of them.

A team has two scores, match points and game points. One ranks first, and is called primary. Each
is a `Scores` of its own, so the players' tie-breaks and unplayed rounds (16) serve for teams too.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate, groupby

from xlfuncs.errors import InputError
from xlfuncs.tiebreaks import codes
from xlfuncs.tiebreaks.definition import Modifiers, Scores, TiedGroup, Values
from xlfuncs.tiebreaks.direct import Splitter, by_encounters, ranks_within
from xlfuncs.tiebreaks.opponents import opponent_sums
from xlfuncs.values import cells

MATCH_POINTS, GAME_POINTS = "MP", "GP"
_SCORE_NAMES = {MATCH_POINTS: "match points", GAME_POINTS: "game points"}


@dataclass(frozen=True)
class TeamScores:
    """The teams' results in hundredths. No penalty is in them, so none reaches an opponent."""

    #: By MP and GP.
    scores: dict[str, Scores]
    #: The totals after penalties, by MP and GP.
    totals: dict[str, list[int]]
    #: By team, round and board: the points made there.
    boards: Sequence[Sequence[Sequence[int]]]
    primary: str

    @property
    def secondary(self) -> str:
        return GAME_POINTS if self.primary == MATCH_POINTS else MATCH_POINTS

    def on_boards(self, team: int, against: int | None = None) -> list[int]:
        """A team's points on each board, in all its matches or in those against one other."""
        rounds = zip(self.scores[GAME_POINTS].rounds[team], self.boards[team], strict=True)
        counted = [points for round_, points in rounds if against in (None, round_.opponent)]
        return [sum(board) for board in zip(*counted, strict=True)]


@dataclass(frozen=True)
class TeamCode:
    """A tie-break of teams. `text` is its spelling, and heads its column."""

    text: str
    name: str
    values: Callable[[TeamScores, Sequence[TiedGroup]], Values]
    lowest_first: bool = False
    #: Whether it parts only teams that have the same game points.
    needs_equal_game_points: bool = False


def _total(score: str | None, teams: TeamScores, _: Sequence[TiedGroup]) -> Values:
    return [total / 100 for total in teams.totals[score or teams.secondary]]


def _as_for_players(
    code: codes.Code, score: str | None, teams: TeamScores, groups: Sequence[TiedGroup]
) -> Values:
    return code.tiebreak.values(teams.scores[score or teams.primary], code.modifiers, groups)


def _sonneborn_berger(
    theirs: str, own: str, modifiers: Modifiers, teams: TeamScores, _: Sequence[TiedGroup]
) -> Values:
    """The sum of each opponent's total times the team's own score against them (13.2)."""
    sums = opponent_sums(teams.scores[theirs], modifiers, weights=teams.scores[own])
    return [total / 100**2 for total in sums]


def _scores_and_strength(teams: TeamScores, _: Sequence[TiedGroup]) -> Values:
    """The secondary score, plus Buchholz in a measure that fits it (13.4)."""
    primary, secondary = teams.scores[teams.primary], teams.scores[teams.secondary]
    divisor = max(1, primary.win * primary.most_games // (secondary.win or 1))
    sums = zip(teams.totals[teams.secondary], opponent_sums(primary, Modifiers()), strict=True)
    return [(total * divisor + buchholz) / (100 * divisor) for total, buchholz in sums]


# By the boards (12). Each of these takes a team's points by board, and the highest key wins.

BoardKey = Callable[[list[int]], list[int]]


def _low_board_count(points: list[int]) -> list[int]:
    return [-sum(number * made for number, made in enumerate(points, 1))]


def _top_boards(points: list[int]) -> list[int]:
    return points


def _without_bottom_boards(points: list[int]) -> list[int]:
    return list(accumulate(points[:-1]))[::-1]


def _board_count(teams: TeamScores, _: Sequence[TiedGroup]) -> Values:
    return [-_low_board_count(teams.on_boards(team))[0] / 100 for team in range(len(teams.boards))]


def _by_boards(key: BoardKey, teams: TeamScores, groups: Sequence[TiedGroup]) -> Values:
    splitter = partial(_parted, key=lambda team: key(teams.on_boards(team)))
    return ranks_within(groups, [splitter], len(teams.boards))


def _parted(group: TiedGroup, key: Callable[[int], list[int]]) -> list[TiedGroup]:
    return [list(level) for _, level in groupby(sorted(group, key=key, reverse=True), key)]


def _extended_encounter(
    keys: Sequence[BoardKey], teams: TeamScores, groups: Sequence[TiedGroup]
) -> Values:
    """Direct encounter on each score in turn. Then two level teams go by their boards (13.3)."""

    def by_their_boards(key: BoardKey, group: TiedGroup) -> list[TiedGroup]:
        are_level = all(len({own[team] for team in group}) == 1 for own in teams.totals.values())
        if len(group) != 2 or not are_level:
            return [group]
        rival = dict(zip(group, reversed(group), strict=True))
        return _parted(group, lambda team: key(teams.on_boards(team, against=rival[team])))

    splitters: list[Splitter] = [
        by_encounters(teams.scores[score], Modifiers())
        for score in (teams.primary, teams.secondary)
    ]
    splitters += [partial(by_their_boards, key) for key in keys]
    return ranks_within(groups, splitters, len(teams.boards))


def _rank(text: str, name: str, values: Callable[..., Values], first: object) -> TeamCode:
    """A tie-break whose value is a rank among those who are level."""
    return TeamCode(text, name, partial(values, first), lowest_first=True)


_EDE = "direct encounter, by one score and then by the other"
_WITHOUT_MODIFIERS = {
    code.text.upper(): code
    for code in (
        *(TeamCode(score, name, partial(_total, score)) for score, name in _SCORE_NAMES.items()),
        TeamCode("MPvGP", "the score that does not rank first", partial(_total, None)),
        _rank("EDE", _EDE, _extended_encounter, ()),
        _rank("EDET", f"{_EDE}, and then TBR", _extended_encounter, [_top_boards]),
        _rank("EDEB", f"{_EDE}, and then BBE", _extended_encounter, [_without_bottom_boards]),
        _rank(
            "EDEBT",
            f"{_EDE}, and then BC and TBR",
            _extended_encounter,
            [_low_board_count, _top_boards],
        ),
        _rank(
            "EDEBB",
            f"{_EDE}, and then BC and BBE",
            _extended_encounter,
            [_low_board_count, _without_bottom_boards],
        ),
        TeamCode(
            "BC",
            "board count, of which the lower wins between teams with equal game points",
            _board_count,
            lowest_first=True,
            needs_equal_game_points=True,
        ),
        _rank("TBR", "the results on the top boards", _by_boards, _top_boards),
        _rank("BBE", "the results without the bottom boards", _by_boards, _without_bottom_boards),
        TeamCode("SSSC", "score and strength of the schedule", _scores_and_strength),
    )
}
_SONNEBORN_BERGERS = ("EMMSB", "EMGSB", "EGMSB", "EGGSB")
_AS_FOR_PLAYERS = ("BH", "SB", "DE", "AOB", "KS", "PS", "WIN", "WON")
_TRF_SPELLINGS = {"MPTS": MATCH_POINTS, "GPTS": GAME_POINTS}
_WORD = re.compile(r"(?P<name>[A-Z]*)(?::(?P<score>MP|GP))?(?P<ending>.*)")


def team_code(word: str) -> TeamCode:
    """The tie-break that one word in capitals names, such as `BH:GP/C1`."""
    if plain := _WITHOUT_MODIFIERS.get(_TRF_SPELLINGS.get(word, word)):
        return plain
    name, score, ending = _WORD.findall(word)[0]
    if name in _SONNEBORN_BERGERS and not score:
        theirs, own = f"{name[1]}P", f"{name[2]}P"
        meaning = f"each opponent's {_SCORE_NAMES[theirs]} times the {_SCORE_NAMES[own]} from them"
        tiebreak = replace(codes.TIEBREAKS["SB"], code=name, name=meaning)
        cut = codes.with_modifiers(tiebreak, word, ending)
        return TeamCode(cut.text, cut.name, partial(_sonneborn_berger, theirs, own, cut.modifiers))
    if name in _AS_FOR_PLAYERS:
        code = codes.with_modifiers(codes.TIEBREAKS[name], word, ending)
        return TeamCode(
            code.text.replace(name, f"{name}:{score}") if score else code.text,
            f"{code.name}, by {_SCORE_NAMES[score]}" if score else code.name,
            partial(_as_for_players, code, score),
            code.lowest_first,
        )
    plain_codes = (code.text for code in _WITHOUT_MODIFIERS.values())
    known = ", ".join((*plain_codes, *_SONNEBORN_BERGERS, *_AS_FOR_PLAYERS))
    raise InputError(f"{cells.shown(word)} is not a tie-break of teams. Use: {known}")


class TeamTiebreakList(str):
    """A list of tie-breaks of teams. To a script it is their one spelling, such as "GP,EDE"."""

    #: Those that follow the primary score.
    codes: list[TeamCode]
    #: The match points, unless the list starts with GP and has MP later.
    primary: str

    def __new__(cls, typed: str) -> "TeamTiebreakList":
        listed = [team_code(word) for word in codes.words(typed)]
        texts = [code.text for code in listed]
        tiebreaks = super().__new__(cls, ",".join(texts) or codes.NONE)
        is_by_games = texts[:1] == [GAME_POINTS] and MATCH_POINTS in texts
        tiebreaks.primary = GAME_POINTS if is_by_games else MATCH_POINTS
        tiebreaks.codes = listed[1:] if texts[:1] == [tiebreaks.primary] else listed
        return tiebreaks

    def __reduce__(self) -> tuple[type["TeamTiebreakList"], tuple[str]]:
        return TeamTiebreakList, (str(self),)
