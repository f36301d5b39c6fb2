"""Keeping the roster: import, add, set and retire."""

from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from processor.campaign import clock
from processor.campaign.folder.files import read_at_most
from processor.campaign.folder.paths import Folder
from processor.campaign.month.open_month import OpenMonth
from processor.game.calendar import Month
from processor.game.characters import Character, RosterRow
from processor.game.dice import KeyedDice
from processor.game.month.newcomers import filled_in
from processor.game.names import Slug
from processor.problems import Problem, Refusal, errors_in
from processor.reading import limits
from processor.reading.sheets.roster import RosterEntry, read_roster, read_row
from processor.store import outbox, roster
from processor.store.roster import Identity

_COLUMNS = {"level": "social_level", "skill": "pistol_skill", "health": "current_health"}
_CHANGED_BY_PLAY = ("level", "cash", "skill", "health", "weapons", "disabilities")
_NOT_IMPORTED = "The roster is as it was. Mend what is listed, and try again."


class Entered(Struct):
    """For each name, the blanks that were filled or the values that were changed."""

    added: dict[str, dict[str, str]] = {}
    changed: dict[str, dict[str, str]] = {}
    unchanged: int = 0
    welcomes: int = 0
    warnings: list[Problem] = []
    kept: list[str] = []  # those whose figures in the file were out of date
    extra_columns: list[str] = []


def import_roster(folder: Folder, path: Path) -> Entered:
    now = OpenMonth(folder)
    entries, problems = read_roster(read_at_most(path, limits.SHEET_BYTES), path.name, now.roster_context)
    with folder.database.reading() as connection:
        earlier = roster.load_changes(connection, "")
    kept = _spare_what_play_changed(entries, earlier, now)
    entered = _enter(now, entries, problems)
    entered.kept = kept
    entered.extra_columns = list(dict.fromkeys(column for entry in entries for column in entry.row.extras))
    return entered


def _spare_what_play_changed(
    entries: list[RosterEntry], earlier: dict[Month, list[RosterRow]], now: OpenMonth
) -> list[str]:
    """A GM who adds a row to his first spreadsheet and imports it again does not mean to undo the game.

    So a figure that play can change is passed over if it is one that he entered for a month now run.
    Gives the names for which that made a difference.
    """
    entered = {
        (row.slug, field, getattr(row, field))
        for month, rows in earlier.items()
        if month < now.month
        for row in rows
        for field in _CHANGED_BY_PLAY
    }
    kept = {}
    for row in (entry.row for entry in entries):
        old = now.roster_context.cast.characters.get(row.slug)
        # One figure that is back at its old value, among others that are up to date, was typed on purpose.
        if old is None or _is_up_to_date(row, old, entered):
            continue
        for field in _CHANGED_BY_PLAY:
            value = getattr(row, field)
            if value not in (None, getattr(old, field)) and (row.slug, field, value) in entered:
                setattr(row, field, None)
                kept[row.slug] = old.name
    return list(kept.values())


def _is_up_to_date(row: RosterRow, old: Character, entered: set[tuple[Slug, str, object]]) -> bool:
    """Whether the row has a figure that it can have got only from a fresh export."""
    return any(
        getattr(row, field) == getattr(old, field) and (row.slug, field, getattr(row, field)) not in entered
        for field in _CHANGED_BY_PLAY
    )


def add_character(folder: Folder, name: str, cells: dict[str, str]) -> Entered:
    now = OpenMonth(folder)
    if now.roster_context.cast.exactly(name):
        raise Refusal(
            f'There is a character called "{name}" already. To change one, use "tenpaces roster set".'
        )
    entry, problems = read_row(cells | {"name": name}, None, now.roster_context)
    if entry is None and not problems:
        raise Refusal("Give the character a name.")
    return _enter(now, [entry] if entry else [], problems)


def set_character(folder: Folder, name: str, cells: dict[str, str], new_key: bool = False) -> Entered:
    now = OpenMonth(folder)
    slug = now.find(name)
    entry, problems = read_row(
        {"name": now.roster_context.cast.name_of(slug)} | cells, slug, now.roster_context
    )
    return _enter(now, [entry] if entry else [], problems, new_key)


def _enter(
    now: OpenMonth, entries: list[RosterEntry], problems: list[Problem], new_key: bool = False
) -> Entered:
    if errors_in(problems):
        raise Refusal(_NOT_IMPORTED, problems)
    folder, characters = now.folder, now.roster_context.cast.characters
    dice, entered = KeyedDice(folder.facts.secret, now.month), Entered(warnings=problems)
    rows: dict[Month, list[RosterRow]] = {}
    identities: list[Identity] = []
    welcomed: list[Slug] = []
    for entry in entries:
        slug, old = entry.row.slug, characters.get(entry.row.slug)
        before = now.identities.get(slug, Identity(slug, key_number=-1))
        # A name can be used again after an undo. Its new player must not inherit the address or the key.
        identity = replace(before) if old else Identity(slug, key_number=before.key_number + 1)
        identity.email = identity.email if entry.email is None else entry.email
        identity.player = identity.player if entry.player is None else entry.player
        identity.key_number += new_key
        row = _changes(entry.row, old) if old else filled_in(entry.row, folder.code, now.rules, dice)
        told = _given(row, folder)
        if old is None:
            written = {*_given(entry.row, folder), "current_health"}
            entered.added[entry.row.name or ""] = {
                key: _plain(told[key]) for key in told if key not in written
            }
        elif told or identity != before:
            contact = {
                key: f"{value or 'none'} (was {getattr(before, key) or 'none'})"
                for key in ("email", "player")
                if (value := getattr(identity, key)) != getattr(before, key)
            }
            was = _given(
                RosterRow(**{field: getattr(old, field) for field in RosterRow.__struct_fields__}), folder
            )
            said = {key: f"{_plain(told[key])} (was {_plain(was.get(key))})" for key in told}
            entered.changed[old.name] = said | contact | ({"key": "new"} if new_key else {})
        else:
            entered.unchanged += 1
            continue
        if told:
            rows.setdefault(max(now.month, old.joined) if old else now.month, []).append(row)
        identities.append(identity)
        in_play = (row.fate or (old.fate if old else "alive")) == "alive"
        if identity.email and in_play and (new_key or not (old and before.email)):
            welcomed.append(slug)
    with folder.database.writing() as connection:
        for month, changes in rows.items():
            roster.save_changes(connection, month, changes)
        roster.save_identities(connection, identities)
        outbox.queue(
            connection, (outbox.Outgoing("welcome", now.month, slug, clock.now()) for slug in welcomed)
        )
    entered.welcomes = len(welcomed)
    return entered


def _changes(row: RosterRow, old: Character) -> RosterRow:
    """Only what differs, so that importing an export changes nothing."""
    changes: dict[str, Any] = {}
    for field, value in asdict(row).items():
        present = getattr(old, field)
        if isinstance(value, dict):
            changes[field] = {key: item for key, item in value.items() if present.get(key, "") != item}
        elif value is not None and value != present:
            changes[field] = value
    return RosterRow(row.slug, **changes)


def _plain(value: object) -> str:
    text = ", ".join(value) if isinstance(value, tuple) else "" if value is None else str(value)
    return text or "none"


def _given(row: RosterRow, folder: Folder) -> dict[str, object]:
    columns = _COLUMNS | {"max_health": folder.code.health_column}
    values = {columns.get(field, field): value for field, value in asdict(row).items() if value is not None}
    return (
        {key: values[key] for key in values if key not in ("slug", "traits", "extras")}
        | row.traits
        | row.extras
    )
