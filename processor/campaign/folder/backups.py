"""Copies of a campaign: its database, settings and orders in one zip file."""

import os
import re
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

from processor.campaign import clock
from processor.campaign.folder.files import DATABASE, SETTINGS
from processor.problems import Refusal
from processor.store.database import copy_database, damage_in, damaged

Occasion = Literal["backup", "undo", "restore", "upgrade"]

KEPT = 10  # of each occasion, so that a run of undos cannot push out the GM's own copies


def _numbered(backups: Path, occasion: str = "*") -> list[tuple[int, Path]]:
    found = ((path.name.partition("-")[0], path) for path in backups.glob(f"*-*-*-*-{occasion}.zip"))
    return sorted((int(number), path) for number, path in found if number.isascii() and number.isdigit())


@contextmanager
def scratch_in(root: Path) -> Iterator[Path]:
    """For the holder of the lock. Its name is fixed, so that what a killed job left is cleared away."""
    scratch = root / ".unfinished"
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir(parents=True)
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def take_backup(root: Path, occasion: Occasion, sparing: Path | None = None) -> Path:
    """The oldest copies are then removed, all but `sparing`."""
    backups = root / "backups"
    number = max((number for number, _ in _numbered(backups)), default=0) + 1
    target = backups / f"{number:04}-{clock.now():%Y-%m-%d}-{occasion}.zip"
    with scratch_in(backups) as scratch:
        database, unfinished = scratch / DATABASE, scratch / "backup.zip"
        try:
            copy_database(root / DATABASE, database)
            # Copies that cannot be restored must not push out those that can.
            if damage := damage_in(database):
                raise damaged(damage[0])
        except Refusal:
            if occasion != "restore":
                raise
            database = root / DATABASE  # damaged, but it may still be worth something
        _pack(root, database, unfinished)
        unfinished.replace(target)
    for _, old in _numbered(backups, occasion)[:-KEPT]:
        with suppress(OSError):  # one that is open elsewhere can go next time
            if not (sparing and old.samefile(sparing)):
                old.unlink()
    return target


def _pack(root: Path, database: Path, target: Path) -> None:
    with target.open("wb") as stream:
        with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            if database.is_file():
                archive.write(database, DATABASE)
            for path in (root / SETTINGS, *sorted(root.glob("*.css")), *sorted(root.glob("orders/**/*"))):
                if path.is_file():
                    # A name that Windows would take for a path would make `restore` refuse the copy.
                    name = re.sub(r"[\\:]", "_", path.relative_to(root).as_posix())
                    archive.write(path, name.encode(errors="replace").decode())
        # What it is a copy of may be destroyed next, so it must outlast a power cut.
        stream.flush()
        os.fsync(stream.fileno())
