"""The method and rules behind an event's figures, in words."""

from xlfuncs.club.settings import ListSettings
from xlfuncs.figures.league import LeagueTable
from xlfuncs.figures.ranking import Ranking
from xlfuncs.figures.teams import USUAL_SCORES
from xlfuncs.rating import first, k, rules
from xlfuncs.rating.rules import Method
from xlfuncs.reports.contents import Report
from xlfuncs.tiebreaks.codes import before_points
from xlfuncs.tiebreaks.definition import Edition
from xlfuncs.tiebreaks.teams import MATCH_POINTS
from xlfuncs.tournament.model import Tournament, edition_of, published_order
from xlfuncs.tournament.settings import Sharing, System, rules_of, scoring
from xlfuncs.values.results import Outcome
from xlfuncs.values.words import counted

_METHODS = {
    Method.FIDE: "FIDE's tables (Handbook B.02, 8.1). Performance is the opponents' rounded "
    "average plus dp. Each game's expectation comes from that opponent's rating.",
    Method.LOGISTIC: "The logistic curve, 1/(1+10^(gap/400)), unrounded, as in most online "
    "calculators. These are not FIDE's figures.",
}
_SHARING = {
    Sharing.EQUAL: "Players on the same points share their place prizes equally.",
    Sharing.HORT: "Players on the same points share their place prizes by Hort's system.",
    Sharing.POOL: "Players on the same points pool their prizes, by the rules of US Chess.",
    Sharing.TIEBREAK: "The prizes go by the order of the standings.",
}


def of_a_report(report: Report) -> dict[str, str]:
    """A sentence or two on each thing that a report's figures rest on, by subject."""
    return _of_a_league(report.league) if report.league else _of_an_event(report.ranking)


def _of_the_ratings(event: Tournament) -> dict[str, str]:
    in_force = f"Those in force on {event.date}" if event.date else "The latest"
    return {
        "Method": _METHODS[event.method],
        "Rules": f"{in_force}, for {event.time_control} games.",
        f"{rules.GAP_CAP}-point rule": _gap_rule(event),
        "K": _k_rule(event),
        "Rated games": _rated_games(event),
        "New rating": "The change is summed, then rounded once, .5 away from zero. FIDE rounds a "
        "whole month's games together, so other events in the month can move it by a point.",
    }


def _of_an_event(ranked: Ranking) -> dict[str, str]:
    event = ranked.event
    seen = "" if event.system else " (seen from the pairings)"
    explanations = {
        **_of_the_ratings(event),
        "System": f"{ranked.system.capitalize()}{seen}.",
        "Points": _points(event),
        "Order": _order(ranked),
    }
    return explanations | {heading: _sentence(code.name) for heading, code in ranked.codes.items()}


def _of_a_league(table: LeagueTable) -> dict[str, str]:
    event = table.event
    win, draw, loss = event.match_points
    primary = "match" if table.primary == MATCH_POINTS else "game"
    order = ", then by these tie-breaks (Handbook C.07)" if table.codes else ""
    explanations = {
        "Matches": f"More game points (GP) win the match. That earns {win:g} match points (MP), a "
        f"draw {draw:g} and a loss {loss:g}. A defaulted board scores, and is not rated.",
        "Order": f"By {primary} points{order}. Teams that stay level share a rank.",
        **{heading: _sentence(code.name) for heading, code in table.codes.items()},
    }
    if table.league.byes and event.team_bye:
        explanations["Bye"] = "{:g} match points and {:g} game points.".format(*event.team_bye)
    return explanations | _of_the_ratings(event)


def of_team_totals(event: Tournament) -> str:
    count = event.team_scores or USUAL_SCORES
    return f"By each team's best {counted(count, 'score')}, and then by those players' tie-breaks."


def of_a_list(settings: ListSettings) -> dict[str, str]:
    """A sentence or two on each thing that a rating list rests on, by subject."""
    method = _METHODS[settings.method] if settings.method else "Each event's, usually FIDE's."
    usual_k = settings.k or "the event's, or FIDE's rule"
    newcomers = f"They start at {settings.start}."
    if not settings.start:
        newcomers = (
            f"They are rated after {first.MIN_GAMES} games against rated players, by FIDE's rule "
            "for a first rating. Until then their games change nobody's rating."
        )
    return {
        "Period": f"Ratings move after each {settings.period}. The change is rounded once.",
        "Method": method,
        "K": f"A player's own K, or else {usual_k}.",
        "Newcomers": f"{newcomers} They are provisional for {k.ESTABLISHED_GAMES} rated games.",
        "Floor": f"No rating falls below {settings.floor}." if settings.floor else "None.",
    }


def of_sharing(sharing: Sharing) -> str:
    """A sentence on how prizes are shared."""
    return _SHARING[sharing]


def _rated_games(event: Tournament) -> str:
    left_out = "Byes, forfeits, pending games and games marked as not rated are left out."
    if not event.unrated:
        return f"{left_out} So are games against unrated players."
    return f"{left_out} An unrated opponent counts as {event.unrated}, but not for rating changes."


def _points(event: Tournament) -> str:
    worth = scoring(event)
    outcomes = (Outcome.WIN, Outcome.DRAW, Outcome.LOSS, Outcome.BYE)
    listed = ", ".join(f"{outcome} {worth[outcome] / 100:g}" for outcome in outcomes)
    return f"{listed.capitalize()}."


def _order(ranked: Ranking) -> str:
    published = published_order(ranked.event)
    level = "keep their published places" if published and published.shortfall else "share a rank"
    if not ranked.codes:
        return f"By points. Level players {level}."
    edition = edition_of(ranked.event)
    if edition is Edition.VIRTUAL and ranked.system is not System.SWISS:
        edition = Edition.OF_2024
    order = "By points, then by these tie-breaks"
    if before_points(ranked.codes.values()):
        order = "By these, in turn"
    return f"{order} (Handbook C.07, {edition.value}). Players who stay level {level}."


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def _gap_rule(event: Tournament) -> str:
    if event.method is Method.LOGISTIC:
        return "Not used."
    in_force = rules_of(event)
    rule = f"A gap of more than {rules.GAP_CAP} counts as {rules.GAP_CAP}"
    if in_force.top_players_uncapped:
        return f"{rule}, except for a player rated {rules.UNCAPPED_RATING} or more."
    if in_force.one_capped_lead:
        return f"{rule}: for the higher-rated player, only in the game with the largest gap."
    if in_force.mismatches_unrated:
        return (
            f"{rule}. A game is not rated if the gap is {rules.MISMATCH_GAP} or more and a player "
            f"is above {rules.MISMATCH_RATING}."
        )
    return f"{rule}, in every game."


def _k_rule(event: Tournament) -> str:
    if event.k:
        return f"A player's own K, or else {event.k}."
    return (
        f"A player's own K, or else FIDE's rule: {k.K_TOP} once rated {k.TOP_RATING}, "
        f"{k.K_DEVELOPING} below {k.JUNIOR_RATING} for juniors (to the end of the year in which "
        f"they turn {k.JUNIOR_AGE}) and for the first {k.ESTABLISHED_GAMES} rated games, otherwise "
        f"{k.K_USUAL}, and K × games at most {k.PERIOD_LIMIT}. It goes by what the player list "
        "says of each."
    )
