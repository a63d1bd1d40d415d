"""Generated team events with byes and defaults, and each as the files that people have."""

import random
from itertools import combinations
from typing import NamedTuple

_SIGNS = {"1-0": "10", "½-½": "==", "0-1": "01", "1F-0F": "+-", "0F-1F": "-+", "0F-0F": "--"}
_MIRRORED = {"1-0": "0-1", "0-1": "1-0", "1F-0F": "0F-1F", "0F-1F": "1F-0F"}


class Tie(NamedTuple):
    """A match. Home has White on the odd boards, and the results read home first."""

    round: int
    home: int
    away: int
    results: list


class TeamEvent:
    def __init__(self, seed, is_swiss=True):
        self.chance = chance = random.Random(seed)
        self.is_swiss = is_swiss
        self.teams = range(1, chance.randint(10, 15) if is_swiss else chance.randint(5, 9))
        self.size = chance.randint(3, 5)
        self.date = chance.choice(["2025-01-11", "2026-05-09"])
        self.match_points = chance.choice([(2, 1, 0), (3, 1, 0)])
        self.bye = chance.choice([(1, self.size / 2), (self.match_points[0], self.size)])
        self.ties, self.byes = [], []
        if is_swiss:
            self.rounds = chance.randint(4, 5)
            for number in range(1, self.rounds + 1):
                self._pair(number)
        else:
            self._all_play_all()

    def _pair(self, number):
        chance, met = self.chance, {frozenset(tie[1:3]) for tie in self.ties}
        present = list(self.teams)
        if chance.random() < 0.5:
            absent = present.pop(chance.randrange(len(present)))
            self.byes.append((number, absent, chance.choice(["half bye", "zero bye"])))
        while True:
            chance.shuffle(present)
            pairs = list(zip(present[::2], present[1::2], strict=False))
            if met.isdisjoint(map(frozenset, pairs)):
                break
        if len(present) % 2:
            self.byes.append((number, present[-1], "bye"))
        self.ties += [Tie(number, *pair, self._results()) for pair in pairs]

    def _all_play_all(self):
        circle = self.rounds = len(self.teams) - 1 + len(self.teams) % 2
        for home, away in combinations(self.teams, 2):
            number = (2 * home if away > circle else home + away) % circle + 1
            self.ties.append(Tie(number, home, away, self._results()))
        self.ties.sort()

    def _results(self):
        if self.chance.random() < 0.08:
            return [self.chance.choice(["1F-0F", "0F-1F"])] * self.size
        results = self.chance.choices(list(_SIGNS), [8, 8, 8, 1, 1, 0.5], k=self.size)
        results[self.chance.randrange(self.size)] = self.chance.choice(["1-0", "½-½", "0-1"])
        return results

    @property
    def settings(self):
        bye = {"team_bye": self.bye} if self.is_swiss else {}
        return {"date": self.date, "match_points": self.match_points, **bye}

    def no(self, team, board):
        return (team - 1) * self.size + board

    def games(self):
        """Each game's round, board, teams and result, with White first."""
        for tie in self.ties:
            for board, result in enumerate(tie.results, 1):
                if board % 2:
                    yield tie.round, board, tie.home, tie.away, result
                else:
                    yield tie.round, board, tie.away, tie.home, _MIRRORED.get(result, result)

    def by_colour(self):
        lines = ["Round,Board,White team,Black team,White,Black,Result"]
        for number, board, white, black, result in self.games():
            players = f"P{self.no(white, board)},P{self.no(black, board)}"
            lines.append(f"{number},{board},T{white},T{black},{players},{result}")
        lines += [f"{number},,T{team},,,,{bye}" for number, team, bye in self.byes]
        return "\n".join(lines)

    def cards(self):
        """With Default for whoever forfeits, and the result then typed as if it were played."""
        lines = ["Round;Home team;Away team;Board;Home player;Result;Away player"]
        for tie in self.ties:
            for board, result in enumerate(tie.results, 1):
                home, away = (
                    "Default" if score == "0F" else f"P{self.no(team, board)}"
                    for team, score in zip(tie[1:3], result.split("-"), strict=True)
                )
                match = f"{tie.round};T{tie.home};T{tie.away}" if board == 1 else ";;"
                lines.append(f"{match};{board};{home};{result.replace('F', '')};{away}")
        lines += [f"{number};T{team};;;;{bye};" for number, team, bye in self.byes]
        return "\n".join(lines)

    def pgn(self):
        return "".join(
            f'[Event "X"]\n[Round "{number}.{board}"]\n[White "P{self.no(white, board)}"]\n'
            f'[Black "P{self.no(black, board)}"]\n[WhiteTeam "T{white}"]\n[BlackTeam "T{black}"]\n'
            f'[Result "{result}"]\n\n*\n\n'
            for number, board, white, black, result in self.games()
        )

    def trf(self):
        win, draw, loss = self.match_points
        lines = [
            *("012 X", f"042 {self.date.replace('-', '/')}", f"142 {self.rounds}", "152 W"),
            f"192 {'FIDE_TEAM_TYPEA_MP_GP' if self.is_swiss else 'BERGER_TEAM_ROUNDROBIN'}",
            f"352 {('WB' * 3)[: self.size]}",
            f"362 TW {win:.1f}   TD {draw:.1f}   TL {loss:.1f}",
            *self._player_lines(),
        ]
        for team in self.teams:
            lines.append(f"310 {team:3} {f'T{team}':64}{self._members(team)}")
        if self.is_swiss:
            odd = {number: team for number, team, bye in self.byes if bye == "bye"}
            by_round = "".join(f"{odd.get(number, 0):4}" for number in range(1, self.rounds + 1))
            lines.append(f"320 {self.bye[0]:4.1f} {self.bye[1]:4.1f}{by_round}")
        for number, team, bye in self.byes:
            lines += [f"240 {bye[0].upper()} {number:3} {team:4}"] if bye != "bye" else []
        for tie in self.ties:
            for team, other in (tie[1:3], tie[2:0:-1]):
                lines.append(f"300 {tie.round:3} {team:3} {other:3}{self._members(team)}")
        return "\n".join(lines) + "\n"

    def _members(self, team):
        return "".join(f"{self.no(team, board):5}" for board in range(1, self.size + 1))

    def _player_lines(self):
        rounds = {
            no: [" " * 10] * self.rounds for no in range(1, self.no(self.teams[-1], self.size) + 1)
        }
        for number, board, white, black, result in self.games():
            one, other = self.no(white, board), self.no(black, board)
            rounds[one][number - 1] = f"  {other:04} w {_SIGNS[result][0]}"
            rounds[other][number - 1] = f"  {one:04} b {_SIGNS[result][1]}"
        for no, own in rounds.items():
            points = sum({"1": 1, "+": 1, "=": 0.5}.get(text[-1], 0) for text in own)
            yield f"001 {no:4}      {f'P{no}':33} {2000 - no}{points:32.1f}{0:5}{''.join(own)}"
