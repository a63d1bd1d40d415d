"""Chess rating functions for spreadsheets and scripts.

The names here and `xlfuncs.udfs` are the public API. All other modules are private.
"""

from importlib import import_module as _import_module

__version__ = "0.3.0"

#: The public names, under their modules. Each module loads when a name in it is first used, so that
#: a command starts quickly. Type checkers read `__init__.pyi`, which is generated from this table.
_PUBLIC = {
    "club.own_rating": ["RatedMonth"],
    "club.rating_list": ["HistoryRow", "ListedPlayer", "rating_history", "rating_list"],
    "club.series": ["SeriesRow", "series"],
    "errors": ["InputError", "ReadingWarning"],
    "figures.crosstable": ["crosstable"],
    "figures.games": ["GameFigure", "game_figures"],
    "figures.league": ["TeamStanding"],
    "figures.norms": ["Norm", "norms"],
    "figures.prizes": ["PrizeWinner"],
    "figures.standings": ["Standing", "standings"],
    "figures.tables": ["Table"],
    "figures.teams": ["TeamTotal", "team_standings"],
    "figures.us_chess": ["UsChessRating", "us_chess_ratings"],
    "functions.events": ["prizes", "round_robin"],
    "functions.lists": ["first_rating", "games_average", "games_delta", "games_performance"],
    "functions.norms": ["title_norm", "title_score"],
    "functions.planning": ["performance_range", "rating_score", "remaining_score", "target_chance"],
    "functions.totals": [
        "expected_score",
        "k_factor",
        "performance_level",
        "performance_rating",
        "rating_delta",
        "rating_gap",
        "required_score",
    ],
    "functions.us_chess": ["us_chess_delta"],
    "pairing.swiss": ["Pairing", "swiss_pairings"],
    "readers.own_log": ["monthly_rating"],
    "readers.reading": ["read_events", "read_tournament"],
    "tournament.entries": ["Game", "Player"],
    "tournament.model": ["Tournament"],
    "saving": ["write_report", "write_table", "write_workbook"],
}
_MODULE_OF = {name: module for module, names in _PUBLIC.items() for name in names}

__all__ = sorted(_MODULE_OF)


def __getattr__(name: str) -> object:
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'xlfuncs' has no attribute {name!r}")
    return getattr(_import_module(f"xlfuncs.{_MODULE_OF[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
