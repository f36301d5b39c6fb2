"""The settings as the fields of forms, derived from the same shape that reads them."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any, cast

from msgspec import Struct, inspect
from msgspec.structs import astuple, replace

from processor.campaign.deadlines import open_deadline
from processor.campaign.editing.settings import (
    change_settings,
    changed_settings,
    settings_text,
    sheet_of_table,
)
from processor.campaign.editing.yaml_edits import Changes, KeyPath, written_at
from processor.campaign.folder.files import SETTINGS, write_whole
from processor.campaign.folder.paths import Folder
from processor.campaign.servers import log_in, own_address
from processor.cells import text_of
from processor.game.house_rules import OwnColumn
from processor.game.house_rules.regiments import Commission
from processor.game.names import fold
from processor.game.subjects import TABLES
from processor.problems import Mistakes, Refusal
from processor.reading.settings.reader import CAN_BE_NONE, as_a_key, shape_of_settings
from processor.reading.settings.scalars import WRITTEN_AS_TEXT
from processor.reading.settings.shape import Interval, NamedAddress, Settings
from processor.reading.text import one_line

_NEW = "(new)"
_A_NEW_COLUMN = OwnColumn(seen_by="gm")  # campaign.yaml has another default, so this must be written


class Setting(Struct):
    path: KeyPath
    value: str
    choices: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return "/".join(self.path)


class TableRow(Struct):
    """The last, which has no title, is for adding one."""

    title: str
    cells: list[Setting]

    @property
    def removal(self) -> str:
        return f"remove/{self.title}"


def _in_words(value: object) -> str:
    match value:
        case Commission():
            return "/".join(map(str, astuple(value)))
        case NamedAddress(name, address):
            return f"{name} <{address}>" if name else address
        case Interval():
            units = zip(astuple(value), ("hour", "day", "month"), strict=True)
            return " ".join(f"{count} {unit}{'s' * (count > 1)}" for count, unit in units if count)
        case datetime():
            return f"{value:%Y-%m-%d %H:%M}"
        case tuple():
            return " ".join(value) or "none"
    return text_of(value)


def _parts(value: Any, shape: inspect.Type) -> dict[str, tuple[Any, inspect.Type]]:
    """What a setting has within it, under the keys that campaign.yaml uses."""
    shape = shape.types[0] if isinstance(shape, inspect.UnionType) else shape
    if isinstance(shape, inspect.DictType):
        return {str(key).replace("_", " "): (it, shape.value_type) for key, it in (value or {}).items()}
    if isinstance(shape, inspect.StructType) and shape.cls not in WRITTEN_AS_TEXT:
        return {fold(it.encode_name): (getattr(value, it.name, None), it.type) for it in shape.fields}
    return {}


def _fields(path: KeyPath, value: Any, shape: inspect.Type) -> list[Setting]:
    if parts := _parts(value, shape):
        return [it for key, part in parts.items() for it in _fields((*path, key), *part)]
    shape = shape.types[0] if isinstance(shape, inspect.UnionType) else shape
    choices = ("yes", "no") if isinstance(shape, inspect.BoolType) else getattr(shape, "values", ())
    return [Setting(path, _in_words(value), tuple(map(str, choices)))]


def _at(settings: Settings, path: KeyPath) -> tuple[Any, inspect.Type]:
    found: tuple[Any, inspect.Type] = settings, shape_of_settings()
    for key in path:
        found = _parts(*found)[key]
    return found


def settings_under(folder: Folder, names: Iterable[str]) -> list[Setting]:
    """Each name is a setting or a group of them, such as "rules/sp"."""
    # The date in the file may be months old, if later deadlines have been worked out from it.
    schedule = replace(folder.settings.schedule, deadline=open_deadline(folder))
    settings, paths = replace(folder.settings, schedule=schedule), [tuple(it.split("/")) for it in names]
    return [it for path in paths for it in _fields(path, *_at(settings, path))]


def _changes(fields: Iterable[Setting], typed: Mapping[str, str]) -> Changes:
    """Only what differs is written, so that the file stays his. A blank brings back the default."""
    return {
        it.path: text or ("none" if it.path[-1] in CAN_BE_NONE else None)
        for it in fields
        if (text := one_line(typed.get(it.name, it.value))) != it.value
    }


def save_settings(
    folder: Folder, names: Iterable[str], typed: Mapping[str, str], preview: bool = False
) -> bytes:
    return change_settings(folder, _changes(settings_under(folder, names), typed), preview=preview)


def save_mailbox(folder: Folder, typed: Mapping[str, str], password: str) -> None:
    changes = _changes(settings_under(folder, ["mail"]), typed)
    for protocol in (it for it in ("smtp", "imap") if not typed.get(f"mail/{it}/host", "").strip()):
        changes = {path: it for path, it in changes.items() if path[1] != protocol} | {
            ("mail", protocol): None
        }
    data, folder.settings = changed_settings(folder, changes)
    if (password or folder.settings.mail.smtp) and not (folder.settings.mail.user or own_address(folder)):
        raise Mistakes({"mail/user": "Give the address of the campaign's mail account."})
    if password:
        log_in(folder, password)
    write_whole(folder.root / SETTINGS, data)


def rows_of_table(folder: Folder, table: str) -> list[TableRow]:
    if table not in TABLES:
        raise Refusal("The house rules have no such table.")
    rules, (rows, shape) = folder.settings.rules, _at(folder.settings, ("rules", table))
    blank = {"grades": dict.fromkeys(rules.ladder), "columns": _A_NEW_COLUMN}.get(table)
    return [
        TableRow(
            "" if row == _NEW else str(row),
            _fields(("rules", table, str(row)), it, cast(inspect.DictType, shape).value_type),
        )
        for row, it in (rows | {_NEW: blank}).items()
    ]


def save_table(folder: Folder, table: str, typed: Mapping[str, str], preview: bool = False) -> bytes:
    *rows, blank = rows_of_table(folder, table)
    if sheet := sheet_of_table(folder, table):
        raise Refusal(f"This table is kept in {sheet}. Hand in a new sheet to change it.")
    standard, changes = [*map(str, getattr(folder.code.house_rules, table))], Changes()
    if written_at(settings_text(folder), ("rules", table)):  # as "none", which must not be forgotten
        changes = {("rules", table, it): "none" for it in standard if it not in [row.title for row in rows]}
    for row in rows:
        if row.removal in typed:
            changes["rules", table, row.title] = "none" if row.title in standard else None
        else:
            changes |= _changes(row.cells, typed)
    new, cells = one_line(typed.get("new row", "")), _changes(blank.cells, typed)
    if cells and not new:
        raise Mistakes({"new row": "Give the new row a name."})
    if as_a_key(new) in (as_a_key(row.title) for row in rows):
        raise Mistakes({"new row": "There is a row of that name already. Change it above."})
    if new:
        changes["rules", table, new] = {}
        if table == "columns":
            seen_by = ("rules", table, _NEW, "seen by")
            cells[seen_by] = cells.get(seen_by) or _A_NEW_COLUMN.seen_by
        changes |= {("rules", table, new, *path[3:]): text for path, text in cells.items()}

    def field_of(path: KeyPath) -> str:
        if path[2] == new:
            return (
                "/".join((*path[:2], _NEW, *path[3:]))
                if path[3:] or cells.get((*path[:2], _NEW))
                else "new row"
            )
        return f"remove/{path[2]}" if f"remove/{path[2]}" in typed else "/".join(path)

    return change_settings(folder, changes, field_of, preview)
