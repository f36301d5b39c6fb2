"""Opening a campaign: one writer at a time, an old format upgraded, and what was cut short set right."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from processor.campaign.files import DATABASE, SETTINGS, remove
from processor.campaign.folder import Folder
from processor.game.months import Month, is_month
from processor.game.problems import Refusal
from processor.store.database import format_of, known_formats, refuse_if_damaged

# A checked copy, on its way in. From the moment that this folder exists, the restore is bound to happen.
RESTORING = ".restoring"
# Names the month of a run that has yet to say that it has finished.
RUNNING = ".running"

# turn.json is written last, so a set that has it was finished.
_REPORT_SET = ("turn.json", "gazette.html", "gazette.txt", "gazette.json", "gm.html", "players")


class Busy(Refusal):
    pass


@contextmanager
def locked(root: Path) -> Iterator[None]:
    """The system frees the lock when its holder dies, so none is ever left behind."""
    from filelock import FileLock, Timeout  # slow to import, and a query needs no lock

    lock = FileLock(root / ".lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise Busy(
            "Another tenpaces command is changing this campaign. Try again when it has finished."
        ) from None
    try:
        finish_restore(root)
        yield
    finally:
        lock.release()


def finish_restore(root: Path) -> None:
    """Every step can be done again, until the database is moved, which is the last."""
    copy = root / RESTORING
    if (copy / DATABASE).is_file():
        for path in (*_report_sets(root), root / "reports" / "preview"):
            remove(path)
        # Each month's orders become those of the copy. A month for which it has none is left as it is.
        for part in (*copy.glob("orders/*"), *copy.glob("*.css"), *copy.glob(SETTINGS)):
            target = root / part.relative_to(copy)
            remove(target)
            target.parent.mkdir(exist_ok=True)
            if part.is_dir():
                shutil.copytree(part, target)
            else:
                shutil.copyfile(part, target)
        replace_database(root, copy / DATABASE)
    remove(copy)


def replace_database(root: Path, database: Path) -> None:
    # SQLite would take what the old database left beside it for the new one's.
    for ending in ("journal", "wal", "shm"):
        (root / f"{DATABASE}-{ending}").unlink(missing_ok=True)
    database.replace(root / DATABASE)


def _insist_on_a_campaign(root: Path) -> None:
    if not ((root / DATABASE).is_file() or (root / RESTORING).is_dir()):
        above = next((path for path in root.resolve().parents if (path / DATABASE).is_file()), None)
        if above:
            raise Refusal(
                f"There is no campaign in {root.absolute()}, but there is one in {above}. Go there."
            )
        raise Refusal(
            f"There is no campaign in {root.absolute()}. Go to a campaign's folder or name it with -C. "
            'To make one, use "tenpaces init"; if campaign.db is lost, use "tenpaces restore".'
        )


def opened(root: Path) -> Folder:
    """The campaign in the present format, for a caller that holds the lock."""
    if format_of(root / DATABASE) != known_formats()[-1]:
        from processor.campaign.backups import take_backup
        from processor.store.upgrading import upgrade

        take_backup(root, "upgrade")
        upgrade(root / DATABASE)
    refuse_if_damaged(root / DATABASE)
    return Folder(root)


@contextmanager
def changing(root: Path) -> Iterator[Folder]:
    """The campaign, for a job that writes to it."""
    _insist_on_a_campaign(root)
    with locked(root):
        folder = opened(root)
        set_reports_right(folder)
        yield folder
        (root / RUNNING).unlink(missing_ok=True)


def looking(root: Path) -> Folder:
    """The campaign, for a job that only reads. It takes the lock only if there is something to set right."""
    _insist_on_a_campaign(root)
    if (root / RESTORING).exists() or format_of(root / DATABASE) != known_formats()[-1]:
        with changing(root) as folder:
            return folder
    refuse_if_damaged(root / DATABASE)
    folder = Folder(root)
    if _lacking_reports(folder) or _stale_reports(folder):
        with suppress(Busy, OSError), changing(root):
            pass
    return folder


def set_reports_right(folder: Folder) -> None:
    """A bad setting or a full disk must not stand in the way of the job that would mend it."""
    for path in _stale_reports(folder):
        shutil.rmtree(path, ignore_errors=True)
    for month in _lacking_reports(folder):
        from processor.campaign.publishing import write_reports

        with suppress(Refusal, OSError):
            write_reports(folder, month)


def _lacking_reports(folder: Folder) -> list[Month]:
    def whole(month: Month) -> bool:
        try:
            return {path.name for path in folder.reports(month).iterdir()}.issuperset(_REPORT_SET)
        except OSError:
            return False

    return [month for month in folder.months_run if not whole(month)]


def _report_sets(root: Path) -> list[Path]:
    return [path for path in root.glob("reports/*-*") if is_month(path.name)]


def _stale_reports(folder: Folder) -> list[Path]:
    """Those of months that have been taken back. Those of a month that was lost may be all that is left."""
    last = folder.charter.last_month or ""
    return [path for path in _report_sets(folder.root) if path.name >= folder.month and path.name > last]
