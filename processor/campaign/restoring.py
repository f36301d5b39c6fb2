"""Bringing a backup back."""

import re
import shutil
import tempfile
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from processor.campaign.access import changing, locked
from processor.campaign.backups import take_backup
from processor.campaign.files import DATABASE, SETTINGS
from processor.campaign.folder import Folder
from processor.campaign.undoing import as_issued
from processor.game.months import Month
from processor.game.problems import Refusal
from processor.store import charter, months, outbox
from processor.store.database import damage_in, format_of, known_formats

_MOST_UNPACKED = 4 * 1024**3
_BELONGS = re.compile(r"campaign\.(db|yaml)|[^/\\:]+\.css|orders(/(?!\.\.(/|$))[^/\\]+)+/?|orders/")


class Restored(Struct):
    month: Month
    backup: Path | None


def restore(root: Path, file: Path) -> Restored:
    """It works when the campaign's own database is damaged or gone. If it is cut short, do it again."""
    root.mkdir(parents=True, exist_ok=True)
    with locked(root), tempfile.TemporaryDirectory(prefix=".restore-", dir=root) as scratch:
        copy = _unpacked(file, Path(scratch))
        present = None
        with suppress(Refusal):
            present = Folder(root) if (root / DATABASE).is_file() else None
        if present and present.charter.secret != copy.charter.secret:
            raise Refusal(
                f"{file.name} is a copy of another campaign. Restore it into an empty folder, with -C."
            )
        if present:
            with suppress(Refusal):
                _remember_what_was_sent(present, copy)
        with copy.database.writing() as connection:
            charter.hold(connection, "restore")
        kept = (
            take_backup(root, "restore") if (root / DATABASE).exists() or (root / SETTINGS).exists() else None
        )
        _move_in(copy.root, root)
    with changing(root) as folder:
        folder.orders(folder.month).mkdir(parents=True, exist_ok=True)
        return Restored(folder.month, kept)


def _unpacked(file: Path, scratch: Path) -> Folder:
    unusable = f"{file.name} is not a whole Ten Paces backup, so nothing was changed"
    try:
        with zipfile.ZipFile(file) as archive:
            names = archive.namelist()
            too_big = sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED
            if too_big or DATABASE not in names or not all(map(_BELONGS.fullmatch, names)):
                raise zipfile.BadZipFile("it does not hold what a backup does")
            archive.extractall(scratch)
        if format_of(scratch / DATABASE) != known_formats()[-1]:
            from processor.store.upgrading import upgrade

            upgrade(scratch / DATABASE)
        if damage := damage_in(scratch / DATABASE):
            raise Refusal(damage[0])
        copy = Folder(scratch)
        with copy.database.reading() as connection:
            for month in copy.months_run:
                months.load_record(connection, month)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, Refusal) as error:
        cause = str(error).partition(". ")[0].rstrip(".")
        raise Refusal(f"{unusable} ({cause}). Try another from the backups folder.") from error
    return copy


def _remember_what_was_sent(present: Folder, copy: Folder) -> None:
    """Mail cannot be unsent: a month that is run again is a correction, and nothing should go twice."""
    with present.database.reading() as old, copy.database.writing() as new:
        for month in (month for month in (*present.months_run, present.month) if month >= copy.month):
            issued = as_issued(old, month) if month in present.months_run else None
            if issued := issued or months.load_issued(old, month):
                months.save_issued(new, month, issued)
        sent = {item.message_id for item in outbox.in_state(old, "sent", "bounced")}
        outbox.update(
            new, (item for item in outbox.in_state(new, "queued") if item.message_id in sent), state="sent"
        )


def _move_in(scratch: Path, root: Path) -> None:
    if (root / "reports").exists():
        shutil.rmtree(root / "reports")
    # Each month's orders become those of the copy. A month for which it has none is left as it is.
    for part in (*scratch.glob("orders/*"), *scratch.glob("*.css"), *scratch.glob(SETTINGS)):
        target = root / part.relative_to(scratch)
        if target.is_dir():
            shutil.rmtree(target)
        target.parent.mkdir(exist_ok=True)
        part.replace(target)
    # SQLite would take the old database's journal for the new one's.
    (root / f"{DATABASE}-journal").unlink(missing_ok=True)
    (scratch / DATABASE).replace(root / DATABASE)
