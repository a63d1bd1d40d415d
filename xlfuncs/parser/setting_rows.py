"""Settings in rows of a label and a value."""

from collections.abc import Iterable
from typing import NamedTuple

from xlfuncs.club.settings import LIST_SETTINGS
from xlfuncs.errors import InputError, Kind, located
from xlfuncs.parser.draft import Draft
from xlfuncs.parser.rules import read_first_day
from xlfuncs.parser.table import Table
from xlfuncs.tournament.settings import SETTINGS
from xlfuncs.values import cells, dates
from xlfuncs.values.fields import Field, unknown_setting

_BY_LABEL = {cells.bare(field.label): field for field in (LIST_SETTINGS | SETTINGS).values()}


class SettingRow(NamedTuple):
    place: str
    label: object
    cell: object


def setting_labelled(label: object) -> Field | None:
    """The setting of an event or of a rating list that a cell names, if it names one."""
    return _BY_LABEL.get(cells.bare(label)) if isinstance(label, str) else None


def read_settings(draft: Draft, rows: Iterable[SettingRow]) -> None:
    """Add these settings to the draft. A row with no value, and a header row, say nothing."""
    for row in rows:
        if cells.is_blank(row.cell) or cells.plain(str(row.cell)) == "value":
            continue
        field = setting_labelled(row.label)
        if field is None:
            labels = (field.label for field in SETTINGS.values())
            raise unknown_setting(row.label or "", labels).at(row.place)
        if field.name not in SETTINGS:
            _read_list_setting(draft, field, row)
            continue
        with located(row.place):
            if field.name in draft.settings:
                raise InputError(f"{field.label} is set twice. Remove one of them")
            draft.settings[field.name] = field.value(row.cell)


def _read_list_setting(draft: Draft, field: Field, row: SettingRow) -> None:
    """A tournament's sheet may have a Start of another kind, so a fault here is only a note."""
    try:
        value = field.value(row.cell)
        if value is not None and draft.list_settings.setdefault(field.name, value) != value:
            raise InputError(f"{field.label} is set twice, to different values")
    except InputError as error:
        draft.list_settings[field.name] = None
        draft.note(Kind.SETTING, f"{error}. Only a rating list uses this setting.", row.place)
        draft.own.left_behind.append(f"the setting {field.label}")


def read_stray_settings(draft: Draft, rows: Iterable[SettingRow]) -> None:
    """Add what looks like settings in a club's own file. One that cannot be read is only a note."""
    for row in rows:
        field = setting_labelled(row.label)
        if field and field.name not in draft.settings and field.name not in draft.overrides:
            if field.name == "date" and len(dates.readings(str(row.cell))) > 1:
                read_first_day(draft, str(row.cell), row.place)
                continue
            try:
                read_settings(draft, [row])
            except InputError as error:
                draft.notes += [error.as_note(Kind.SETTING, "That row is not read.")]


def setting_rows_above(table: Table) -> list[SettingRow]:
    """The rows above a table's header that hold just a label and a value."""
    pairs = []
    for index, row in enumerate(table.rows[: max(0, table.header)]):
        filled = [cell for cell in row if not cells.is_blank(cell)]
        if len(filled) == 2:
            pairs.append(SettingRow(table.place(index), *filled))
    return pairs
