"""One writer at a time, who first finishes a restore that was cut short."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from processor.campaign.folder.files import DATABASE, SETTINGS, remove
from processor.game.calendar import is_month
from processor.problems import Refusal

# A checked copy, on its way in. From the moment that this folder exists, the restore is bound to happen.
RESTORING = ".restoring"
# Names the month of a run that has yet to say that it has finished.
RUNNING = ".running"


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
        raise Busy("Another job is changing this campaign. Try again when it has finished.") from None
    try:
        finish_restore(root)
        yield
    finally:
        lock.release()


def finish_restore(root: Path) -> None:
    """Every step can be done again, until the database is moved, which is the last."""
    copy = root / RESTORING
    if (copy / DATABASE).is_file():
        for path in (*report_sets(root), root / "reports" / "preview"):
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


def report_sets(root: Path) -> list[Path]:
    return [path for path in root.glob("reports/*-*") if is_month(path.name)]
