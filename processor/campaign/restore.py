"""Bringing a backup back."""

import re
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from processor.campaign.folder.backups import scratch_in, take_backup
from processor.campaign.folder.files import DATABASE, SETTINGS
from processor.campaign.folder.lock import RESTORING, finish_restore, locked
from processor.campaign.folder.paths import Folder
from processor.campaign.month.undo import last_issued
from processor.campaign.open import opened, set_reports_right
from processor.game.calendar import Month
from processor.problems import Refusal, Remedy
from processor.store import campaign, months, outbox, roster
from processor.store.database import damage_in, damaged, format_of, known_formats, refuse_if_damaged

_MOST_UNPACKED = 4 * 1024**3
_PACKINGS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_BELONGS = re.compile(r"campaign\.(db|yaml)|[^/\\:]+\.css|orders(/(?!\.\.(/|$))[^/\\]+)+/?|orders/")


class Restored(Struct):
    month: Month
    backup: Path | None


def restore(root: Path, file: Path) -> Restored:
    """It works when the campaign's own database is damaged or gone."""
    if not file.is_file():
        raise Refusal(f"There is no file {file}. Name one of the .zip files in the backups folder.")
    root.mkdir(parents=True, exist_ok=True)
    with locked(root):
        with scratch_in(root) as scratch:
            copy = _unpacked(file, scratch)
            if present := _readable(root):
                if _identity(present) != _identity(copy):
                    raise Refusal(
                        f"{file.name} is a copy of another campaign. Restore it into an empty folder.",
                        remedies=[Remedy("restore", options=("in another folder",))],
                    )
                _remember_what_was_sent(present, copy)
            with copy.database.writing() as connection:
                campaign.hold(connection, "restore")
            in_use = any((root / name).exists() for name in (DATABASE, SETTINGS, "orders"))
            kept = take_backup(root, "restore", sparing=file) if in_use else None
            scratch.rename(root / RESTORING)
        finish_restore(root)
        folder = Folder(root)
        set_reports_right(folder)
        folder.orders(folder.month).mkdir(parents=True, exist_ok=True)
    return Restored(folder.month, kept)


def _readable(root: Path) -> Folder | None:
    with suppress(Refusal):
        return opened(root)
    # Damage elsewhere in the file need not hide whose it is, or what was sent.
    with suppress(Refusal, UnicodeError):
        return Folder(root)
    return None


def _identity(folder: Folder) -> tuple[str, ...]:
    return folder.facts.secret, folder.facts.name, folder.facts.code, folder.facts.start


def _unpacked(file: Path, scratch: Path) -> Folder:
    try:
        with zipfile.ZipFile(file) as archive:
            parts = archive.infolist()
            if (
                DATABASE not in archive.namelist()
                or sum(part.file_size for part in parts) > _MOST_UNPACKED
                or not all(map(_belongs, parts))
            ):
                raise zipfile.BadZipFile("it does not hold what a backup does")
            archive.extractall(scratch)
        return _checked(scratch)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, Refusal) as error:
        cause = str(error).partition(". ")[0].rstrip(".")
        raise Refusal(
            f"{file.name} is not a backup that can be used ({cause}), so nothing was changed. "
            "Try another from the backups folder."
        ) from error


def _belongs(part: zipfile.ZipInfo) -> bool:
    return bool(_BELONGS.fullmatch(part.filename)) and part.compress_type in _PACKINGS


def _checked(scratch: Path) -> Folder:
    database = scratch / DATABASE
    if format_of(database) != known_formats()[-1]:
        from processor.store.upgrading import upgrade

        upgrade(database)
    refuse_if_damaged(database)
    if damage := damage_in(database):
        raise damaged(damage[0])
    copy = Folder(scratch)
    with copy.database.reading() as connection:
        roster.load_changes(connection, "")
        roster.load_identities(connection)
        for month in copy.months_run:
            months.load_record(connection, month)
            months.load_edition(connection, month)
    return copy


def _remember_what_was_sent(present: Folder, copy: Folder) -> None:
    """Mail cannot be unsent: a month that is run again is a correction, and nothing should go twice."""
    issued: dict[Month, months.Issued | None] = {}
    sent: set[str] = set()
    # As much as can be read, since damage may be the reason for the restore.
    with suppress(Refusal), present.database.reading() as old:
        sent = {item.message_id for item in outbox.in_state(old, "sent", "bounced")}
    with suppress(Refusal), present.database.reading() as old:
        for month in {*present.months_run, *months.months_reissued(old)}:
            with suppress(Refusal):
                issued[month] = last_issued(old, month)
    with copy.database.writing() as new:
        for month, seen in issued.items():
            known = months.load_issued(new, month)
            if seen and not (known and known.revision > seen.revision):
                months.save_issued(new, month, seen)
        gone = (item for item in outbox.in_state(new, "queued") if item.message_id in sent)
        outbox.update(new, gone, state="sent")
