"""What the page asks of Python: a request in, and a screen out, perhaps with a file to save.

Each action wraps the same function as its command. Nothing is kept from one request to the next, so
the files are read afresh each time.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from html import escape
from io import BytesIO
from itertools import cycle
from pathlib import PurePath
from typing import Any

from xlfuncs import commands
from xlfuncs.errors import Door, InputError, located, through
from xlfuncs.hosts.browser import views
from xlfuncs.hosts.browser.screen import ChosenFile, Request, Screen, example_event
from xlfuncs.pairing.swiss import Pairing
from xlfuncs.readers.input_file import InputFile
from xlfuncs.reports.columns import STANDINGS_AT_A_GLANCE
from xlfuncs.tournament.entries import PLAYER_FIELDS, Player
from xlfuncs.tournament.model import Tournament, empty_league, league_of, source_of
from xlfuncs.tournament.sections import check_is_one_section, section_names
from xlfuncs.tournament.settings import MATCH_SETTINGS, SETTINGS
from xlfuncs.values import numbers
from xlfuncs.values.fields import Field, changed

_PUBLISHED = {
    "-report.xlsx": ("Save the report", "A workbook with the standings, the games and a chart."),
    "-page.html": ("Save the web page", "One file for the club's site, which suits a phone too."),
    "-for-rating.trf": ("Save the rating officer's file", "FIDE's Tournament Report File."),
}
_NEXT_SEASON = "next-season.xlsx"
_OF_A_LIST = {
    "rating-list.html": "Save the page for the public",
    "rating-list.xlsx": "Save the secretary's copy",
    _NEXT_SEASON: "Save next season's workbook",
}
_OWN_WORKBOOK = "my-rating.xlsx"
_OF_A_SERIES = {"series.html": "Save the page", "series.xlsx": "Save the workbook"}
_EXAMPLE_TEAMS = ("Harbour", "Mill Lane", "Old Town")
_SIZES = {
    "players": Field("Room for players", numbers.whole(0, 10**9), help="Blank: 64, or as needed"),
    "games": Field("Room for games", numbers.whole(0, 10**9), help="Blank: 600, or as needed"),
}
_BOARDS = {"boards": Field("Boards", numbers.whole(1, 10**9), help="In a match. Blank: 4")}


def respond(request: Request) -> Screen:
    screen = Screen(request)
    try:
        with through(Door.BROWSER):
            _ACTIONS[request.action](screen)
    except InputError as error:
        screen.refusal = error
    except MemoryError:
        screen.refusal = InputError("The browser has too little memory for that")
    return screen


def _next_round(screen: Screen) -> None:
    event = screen.event()
    answer = commands.pair(event)
    pairings: Sequence[Pairing] = answer.table or []
    screen.notes += answer.notes
    rounds = {board.round for board in pairings}
    title = f"round {rounds.pop()}" if len(rounds) == 1 else "next round"
    screen.title = f"{event.event}: {title}" if event.event else title.capitalize()
    screen.lead = views.paired_from(event, pairings, screen.origin())
    screen.body = views.next_round(event, pairings)


def _event_with_its_origin(screen: Screen) -> Tournament:
    from xlfuncs.reports.contents import facts_of

    event = screen.event()
    origin = f'<span class="private">From {escape(screen.origin())}.</span>'
    screen.lead = f"<p>{escape(facts_of(event))}<br>{origin}</p>"
    return event


def _standings(screen: Screen) -> None:
    event = _event_with_its_origin(screen)
    screen.show(commands.standings(event), (*STANDINGS_AT_A_GLANCE, "note"))


def _prizes(screen: Screen) -> None:
    event, table = _event_with_its_origin(screen), screen.request.prizes
    screen.form.attachment("prizes")
    prizes = table.stream() if table else None
    screen.show(commands.prizes(event, prizes=prizes, encoding=screen.form.encoding()))


def _norms(screen: Screen) -> None:
    screen.form.show("rounds", "host")
    screen.show(commands.norms(_event_with_its_origin(screen)))


def _teams(screen: Screen) -> None:
    event = _event_with_its_origin(screen)
    if screen.request.is_example:
        seats = zip(event.players, cycle(_EXAMPLE_TEAMS))
        event = replace(event, players=tuple(changed(player, team=team) for player, team in seats))
    screen.form.show(*(MATCH_SETTINGS if league_of(event) else ["team_scores"]))
    screen.show(commands.teams(event))
    screen.body += views.matches(event)


def _offers() -> str:
    return "".join(
        f'<p class="offer">{views.save_button(ending, label)} {escape(about)}</p>'
        for ending, (label, about) in _PUBLISHED.items()
    )


def _publish_congress(screen: Screen) -> None:
    """Several files as the sections of one page or report."""
    files, ending = screen.request.files, screen.request.save
    events = [_with_prizes(screen, screen.read(file)) for file in files]
    screen.lead = f"<p>From {escape(', '.join(file.name for file in files))}.</p>"
    if ending and _suffix(ending) == ".trf":
        raise InputError("The rating officer's file holds one section. Choose which file")
    if ending:
        screen.save(commands.report(events, suffix=_suffix(ending)), f"congress{ending}")


def _publish(screen: Screen) -> None:
    from xlfuncs.reports.rating_month import months_to_choose

    if len(screen.request.files) > 1 and not screen.which_file():
        screen.body = _offers()
        _publish_congress(screen)
        return
    event = _with_prizes(screen, _event_with_its_origin(screen))
    screen.body = _offers()
    event = replace(event, players=tuple(_with_id(screen, player) for player in event.players))
    month = ""
    if months := {month: month for month in months_to_choose(event)}:
        month = screen.form.choice("month", "Month for the rating officer", months)
    if ending := screen.request.save:
        month = month if _suffix(ending) == ".trf" else ""
        name = "-".join(filter(None, (screen.stem(), month))) + ending
        try:
            if _suffix(ending) == ".trf":
                check_is_one_section(event, "the rating officer's file")
            screen.save(commands.report([event], suffix=_suffix(ending), month=month or None), name)
        except InputError as error:
            for player in event.players:
                if "fide_id" in error.asks and player.fide_id is None:
                    screen.form.fide_id(player, is_asked=True)
            raise


def _with_prizes(screen: Screen, event: Tournament) -> Tournament:
    """The event with the prize table that was chosen, if one was."""
    from xlfuncs.readers.workbook.typed_sheets import prizes_in_file

    screen.form.attachment("prizes")
    if screen.request.prizes is None:
        return event
    prizes = prizes_in_file(InputFile.of(screen.request.prizes.stream(), screen.form.encoding()))
    return changed(event, _source=replace(source_of(event), prizes=prizes))


def _with_id(screen: Screen, player: Player) -> Player:
    """The player with the FIDE ID that was entered, if they have none."""
    if player.fide_id:
        return player
    with located(player.name):
        return changed(player, fide_id=PLAYER_FIELDS["fide_id"].value(screen.form.fide_id(player)))


def _new_workbook(screen: Screen) -> None:
    request, form = screen.request, screen.form
    screen.button = views.save_button("workbook", "Save the workbook")
    form.show(*_SIZES, "event", "date", "rounds")
    typed = form.settings(_SIZES)
    options: dict[str, Any] = {name: _SIZES[name].value(cell) for name, cell in typed.items()}
    has_a_file = bool(request.files or request.is_example)
    empty = {"nothing": "nothing: an empty workbook"} if has_a_file else {}
    empty["league"] = "nothing: an empty league"
    form.show("start_from")
    start = form.choice(
        "start_from", "Start from", empty, "the chosen file" if has_a_file else "nothing"
    )
    if start == "league":
        event, name = empty_league(**form.settings(SETTINGS)), "league.xlsx"
        screen.lead = "<p>It is empty. For fixtures, choose a file that lists the teams.</p>"
    elif has_a_file and not start:
        form.show("cycles", "boards", "fide_list")
        cycles = {"1": "once", "2": "twice", "3": "three times", "4": "four times"}
        if count := form.choice("cycles", "All play all", cycles, "no"):
            options |= {"round_robin": True, "cycles": count}
        event, name = screen.event(), f"{screen.stem()}-new.xlsx"
        if league_of(event) and (boards := form.settings(_BOARDS)) and count:
            options |= boards
        screen.title = request.action
        screen.lead = f"<p>From {escape(screen.origin())}. That stays as it is.</p>"
    else:
        event, name = Tournament(**form.settings(SETTINGS)), "tournament.xlsx"
        screen.lead = "<p>It is empty. To fill it with players, choose their file above.</p>"
    sections = section_names(event)
    if sections:
        screen.button = "".join(views.save_button(own, f"Save {own}") for own in sections)
        screen.lead += "<p>A workbook holds one section, so there is one for each.</p>"
    if request.save:
        answer = commands.new(event, **options)
        files = list(answer.files_named(name).items())
        name, file = files[sections.index(request.save) if request.save in sections else 0]
        screen.save(commands.Answer(file=file), name)


def _season(screen: Screen) -> None:
    from xlfuncs.club.settings import LIST_OPTIONS, SERIES_SETTINGS

    request, form = screen.request, screen.form
    if not request.files and not request.is_example:
        raise InputError("First choose all the season's files above, or try the example")
    form.show("table", "period", "points", "best")
    is_series = form.choice("table", "Show", {"series": "the series"}, "the rating list")
    screen.title = "Series" if is_series else "Rating list"
    command = commands.series if is_series else commands.ratings
    options = form.settings(SERIES_SETTINGS if is_series else LIST_OPTIONS)
    if not request.is_example:
        options |= form.how_to_read()
    sources = [example_event()] if request.is_example else [file.stream() for file in request.files]
    saves = _OF_A_SERIES if is_series else _OF_A_LIST
    name = request.save if request.save in saves else ""
    answer = command(sources, suffix=_suffix(name) or None, **options)
    buttons = "".join(views.save_button(name, label) for name, label in saves.items())
    screen.body = f'<p class="buttons">{buttons}</p>'
    screen.show(commands.Answer(answer.table))
    if answer.file and name == _NEXT_SEASON:
        workbook = commands.new(BytesIO(answer.file.content)).file
        screen.download = workbook and ChosenFile(name, workbook.content)
    else:
        screen.save(answer, name)


def _my_rating(screen: Screen) -> None:
    from xlfuncs.club.own_rating import MY_SETTINGS
    from xlfuncs.workbook.book import own_workbook

    request, form = screen.request, screen.form
    if request.save:
        screen.download = ChosenFile(_OWN_WORKBOOK, own_workbook())
    if request.is_example or not request.files:
        screen.body = (
            f'<p class="offer">{views.save_button(_OWN_WORKBOOK, f"Save {_OWN_WORKBOOK}")} Type '
            "your games into it, and it shows your rating month by month. Or choose a log of your "
            "games above, or a PGN file.</p>"
        )
        return
    form.show(*MY_SETTINGS)
    options = {**form.settings(MY_SETTINGS), "name": form.name(), "encoding": form.encoding()}
    screen.lead = f'<p class="private">From {escape(screen.origin())}.</p>'
    answer = commands.monthly(screen.file().stream(), **options)
    screen.show(answer)
    screen.body += views.rating_curves(answer.table or [])


def _calc_extension(screen: Screen) -> None:
    from xlfuncs.hosts.calc import extension
    from xlfuncs.output import sealed

    screen.title = "The Calc extension"
    screen.download = ChosenFile("xlfuncs.oxt", sealed("add-in", extension.build()).content)
    screen.body = (
        "<p>It puts every function into LibreOffice Calc 25.2 or later. There, choose Tools, "
        "Extensions, press Add, and pick this file. Then close LibreOffice, and start it again.</p>"
    )


def _suffix(name: str) -> str:
    return PurePath(name).suffix


_ACTIONS: dict[str, Callable[[Screen], None]] = {
    "Next round": _next_round,
    "Standings": _standings,
    "Prizes": _prizes,
    "Norms": _norms,
    "Teams": _teams,
    "Publish": _publish,
    "New workbook": _new_workbook,
    "Season": _season,
    "My rating": _my_rating,
    "Get the Calc extension": _calc_extension,
}
