"""Putting a checked backup in the campaign's place, in steps that can all be done again."""

import json
import shutil
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from processor.campaign.folder.files import DATABASE, remove, write_whole
from processor.campaign.folder.lost_work import MAILED
from processor.campaign.folder.report_sets import note_withdrawn, report_set, withdrawn
from processor.campaign.folder.written import NOTES, remove_empty, set_aside
from processor.problems import Refusal

# A checked copy, on its way in. From the moment that this folder exists, the restore is bound to happen.
RESTORING = ".restoring"
_PLAN = "plan.json"


class Plan(Struct):
    """What must make way for the copy. `strays` are order files, by their paths."""

    strays: list[str]
    reports_to_drop: list[str] = []
    reports_to_keep: list[str] = []


def _held_open(path: str | Path, error: OSError) -> str:
    return f"{path} cannot be replaced ({error.strerror}). Close any program that has it open"


def _incoming(copy: Path) -> list[Path]:
    beside = (path for path in copy.iterdir() if path.suffix.lower() in (".css", ".yaml", ".csv", ".xlsx"))
    return [*copy.glob("orders/*"), *beside]


def _files_of(part: Path) -> list[Path]:
    return [path for path in (part, *part.rglob("*")) if path.is_file()]


def refuse_if_held_open(root: Path, copy: Path, plan: Plan) -> None:
    """Windows will not move a file that is open, and it is better to know before anything has changed."""
    parts = [part for part in _incoming(copy) if (root / part.relative_to(copy)).exists()]
    replaced = [path.relative_to(copy) for part in parts for path in _files_of(part)]
    for path in (root / name for name in (DATABASE, *plan.strays, *map(str, replaced))):
        try:
            if path.is_file():
                path.replace(path)
        except PermissionError as error:
            raise Refusal(f"{_held_open(path, error)}, and try again. Nothing was changed.") from error


def begin_restore(root: Path, copy: Path, plan: Plan) -> None:
    # ASCII, since the name of a file need not be valid text.
    write_whole(copy / _PLAN, json.dumps(msgspec.to_builtins(plan)).encode())
    copy.rename(root / RESTORING)


def finish_restore(root: Path) -> None:
    """The database is moved last."""
    copy = root / RESTORING
    if (copy / DATABASE).is_file():
        try:
            if (copy / _PLAN).is_file():
                _make_way(root, Plan(**json.loads((copy / _PLAN).read_bytes())))
                (copy / _PLAN).unlink()
            for part in _incoming(copy):
                _bring_in(part, root / part.relative_to(copy))
            replace_database(root, copy / DATABASE)
        except PermissionError as error:
            file = error.filename2 or error.filename
            raise Refusal(f"{_held_open(file, error)}. The next command will finish the restore.") from error
    remove(copy)


def _make_way(root: Path, plan: Plan) -> None:
    for path in (root / name for name in plan.strays):
        if path.is_file():
            set_aside(root, path)
    for month in plan.reports_to_keep:
        report_set(root, month).clear(keeping=True)
    note_withdrawn(root, withdrawn(root) | {*plan.reports_to_drop, *plan.reports_to_keep})
    for name in plan.reports_to_drop:
        with suppress(OSError):  # it stays noted, and goes when it can
            report_set(root, name).clear()
    for note in (root / MAILED, *root.glob(f"{NOTES}/trying-*")):
        note.unlink(missing_ok=True)


def _bring_in(part: Path, target: Path) -> None:
    target.parent.mkdir(exist_ok=True)
    if not target.exists():
        shutil.move(part, target)
        return
    for path in _files_of(part):
        place = target / path.relative_to(part)
        remove_empty(place)
        place.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, place)


def replace_database(root: Path, database: Path) -> None:
    # SQLite would take what the old database left beside it for the new one's.
    for ending in ("journal", "wal", "shm"):
        (root / f"{DATABASE}-{ending}").unlink(missing_ok=True)
    database.replace(root / DATABASE)
