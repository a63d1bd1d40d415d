"""The sheets of an event's report that hold tables, each written by one function."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from xlfuncs import look
from xlfuncs.figures import crosstable
from xlfuncs.figures.games import CardRow
from xlfuncs.figures.norms import CERTIFIES, Norm
from xlfuncs.figures.prizes import PrizeList
from xlfuncs.figures.tables import Table, as_cells, headings
from xlfuncs.reports import explanations
from xlfuncs.reports.columns import ShownColumn, columns_of, looks_of, with_fields
from xlfuncs.reports.contents import (
    Report,
    club_columns,
    pairing_rows,
    shown_cards,
    warnings_of,
)
from xlfuncs.reports.xlsx.sheet_writer import SheetWriter
from xlfuncs.values.words import counted

#: Longer texts wrap.
_WIDEST_NAME = 36
_WIDEST_NOTE = 30
#: The working behind the figures, which scripts read and people seldom do.
_SECONDARY = ("no", "games", "rated_points", "rated_games", "k", "expected")
#: These are hidden too, one by one, while the standings are too wide.
_DISPENSABLE = ("avg_opp", "new_rating", "fed", "title", "note", "performance", "change", "rating")
#: The width that fits across a laptop's screen, and at 10 pt across A4 or Letter on its side.
_ROOM = 138


def write_title(writer: SheetWriter, report: Report, subject: str) -> None:
    """Write a sheet's first two rows: the event and the subject, and the facts."""
    name = report.event.event
    writer.text(f"{name}: {subject}" if name else subject.capitalize(), "title")
    writer.text(report.facts, "remark")


def name_look(names: Iterable[str]) -> look.Column:
    """The look of a column that is wide enough for all these names."""
    return look.words(min(_WIDEST_NAME, look.fitting(list(names), 20)))


def with_looks(
    columns: Sequence[ShownColumn], looks: Mapping[str, look.Column]
) -> list[ShownColumn]:
    """The columns, with other looks for some of their fields."""
    return [replace(column, look=looks.get(column.field, column.look)) for column in columns]


def _standings_columns(report: Report) -> list[ShownColumn]:
    notes = [row.note or "" for row in report.standings]
    looks = {
        "name": name_look(row.name for row in report.standings),
        "note": look.words(min(_WIDEST_NOTE, look.fitting(notes, 8))),
    }
    return with_looks(columns_of(report.standings), looks)


def standings_sheet(writer: SheetWriter, report: Report, prefix: str) -> None:
    write_title(writer, report, "standings")
    if warnings := warnings_of(report):
        count = counted(len(warnings), "warning")
        writer.text(f"See the sheet {prefix} Notes for {count}.", "warning")
    columns = [*_standings_columns(report), *club_columns(report)]
    writer.table(columns, _hidden_in_standings(columns))


def _hidden_in_standings(columns: Sequence[ShownColumn]) -> set[str]:
    """The fields that give way, so that the tie-breaks are in view and the print is readable."""
    hidden = _empty_fields(columns).union(_SECONDARY)
    for field in _DISPENSABLE:
        if sum(column.look.width for column in columns if column.field not in hidden) > _ROOM:
            hidden.add(field)
    return hidden


def _empty_fields(columns: Sequence[ShownColumn]) -> set[str]:
    """The fields that no row has. A tie-break or a result stays in view even if it is empty."""
    empty = {column.field for column in columns if column.cells and column.is_empty}
    return empty - {"tiebreaks", "result"}


def crosstable_sheet(writer: SheetWriter, report: Report) -> None:
    results = crosstable.crosstable_results(report.ranking)
    width = look.fitting([cell.text or "" for row in results.rows for cell in row], 4)
    result_look = look.Column(width, look.TEXT, "center")
    standings = _standings_columns(report)
    columns = with_fields(standings, crosstable.LEADING)
    for index, heading in enumerate(results.headings):
        cells = [row[index].text for row in results.rows]
        columns.append(ShownColumn("result", heading, cells, result_look))
    columns += with_fields(standings, ("points", "tiebreaks"))
    write_title(writer, report, "crosstable")
    writer.text(results.legend, "remark")
    writer.table(columns, _empty_fields(columns))


def games_sheet(writer: SheetWriter, report: Report) -> None:
    looks = {**looks_of(CardRow), "opponent": name_look(row.name for row in report.standings)}
    writer.set_columns([looks[field] for field in headings(CardRow)])
    write_title(writer, report, "each player's games")
    writer.header(list(headings(CardRow).values()))
    for card in shown_cards(report):
        writer.text(f"{card.title} · {card.figures}", "band")
        _header, *rounds, total = as_cells(card.rows)
        for cells in rounds:
            writer.cells(cells)
        writer.cells(total, "total")
        writer.skip()


def norms_sheet(writer: SheetWriter, report: Report, norms: Table[Norm]) -> None:
    write_title(writer, report, "title norms")
    for note in norms.notes:
        writer.text(note, "warning" if note == CERTIFIES else "remark")
    looks = {"name": name_look(row.name for row in report.standings)}
    columns = with_looks(columns_of(norms), looks)
    writer.table(columns, _empty_fields(columns))


def pairings_sheet(writer: SheetWriter, report: Report) -> None:
    rows = pairing_rows(report.rounds, report.event)
    write_title(writer, report, "pairings and results")
    for note in ["The points are those before the round.", *rows.notes]:
        writer.text(note, "remark")
    names = name_look(row.name for row in report.standings)
    columns = with_looks(columns_of(rows), {"white": names, "black": names})
    writer.table(columns, _empty_fields(columns))
    writer.rule_off_runs([row.round for row in rows])


def prizes_sheet(writer: SheetWriter, report: Report, prizes: PrizeList) -> None:
    write_title(writer, report, "prizes")
    writer.text(explanations.of_sharing(report.event.sharing), "remark")
    names = name_look(row.name for row in prizes.winners)
    writer.table(with_looks(columns_of(prizes.winners), {"name": names}))
    writer.skip()
    for note in prizes.winners.notes:
        writer.text(note, "warning" if note in prizes.money_notes else "remark")


def notes_sheet(writer: SheetWriter, report: Report) -> None:
    write_title(writer, report, "method and warnings")
    write_notes(writer, explanations.of_a_report(report))
    warnings = warnings_of(report)
    writer.header(["Warnings", None], stays=False)
    for number, warning in enumerate(warnings, 1):
        writer.cells([number, warning])
    if not warnings:
        writer.cells(["None", None])


def write_notes(writer: SheetWriter, method: Mapping[str, str]) -> None:
    """Write the method by subject."""
    writer.set_columns([look.words(20), look.words(90)])
    writer.header(["Subject", "What was used"], stays=False)
    for subject, text in method.items():
        writer.cells([subject, text])
