"""Copies of a campaign: its database, settings and orders in one zip file."""

import tempfile
import zipfile
from pathlib import Path
from typing import Literal

from processor.campaign import clock
from processor.campaign.files import DATABASE, SETTINGS
from processor.game.problems import Refusal
from processor.store.database import copy_database

Occasion = Literal["backup", "undo", "restore", "upgrade"]

KEPT = 10  # of each occasion, so that a run of undos cannot push out the GM's own copies


def _numbered(backups: Path, occasion: str = "*") -> list[tuple[int, Path]]:
    found = ((path.name.partition("-")[0], path) for path in backups.glob(f"*-*-*-*-{occasion}.zip"))
    return sorted((int(number), path) for number, path in found if number.isascii() and number.isdigit())


def take_backup(root: Path, occasion: Occasion) -> Path:
    backups = root / "backups"
    backups.mkdir(exist_ok=True)
    number = max((number for number, _ in _numbered(backups)), default=0) + 1
    target = backups / f"{number:04}-{clock.now():%Y-%m-%d}-{occasion}.zip"
    with tempfile.TemporaryDirectory(prefix=".", dir=backups) as scratch:
        database, unfinished = Path(scratch) / DATABASE, Path(scratch) / "backup.zip"
        try:
            copy_database(root / DATABASE, database)
        except Refusal:
            if occasion != "restore":
                raise
            database = root / DATABASE  # damaged, but it may still be worth something
        orders = sorted((root / "orders").rglob("*"))
        with zipfile.ZipFile(unfinished, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            if database.is_file():
                archive.write(database, DATABASE)
            for path in (root / SETTINGS, *sorted(root.glob("*.css")), *orders):
                if path.is_file():
                    archive.write(path, path.relative_to(root).as_posix().encode(errors="replace").decode())
        unfinished.replace(target)
    for _, old in _numbered(backups, occasion)[:-KEPT]:
        old.unlink()
    return target
