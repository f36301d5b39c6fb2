"""Opening a campaign: one writer at a time, an old format upgraded, and the reports set right."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from processor.campaign.files import DATABASE
from processor.campaign.folder import Folder
from processor.game.months import Month
from processor.game.problems import Refusal
from processor.store.database import format_of, known_formats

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
        yield
    finally:
        lock.release()


def _present(root: Path) -> Path:
    if not (root / DATABASE).is_file():
        raise Refusal(
            f"There is no campaign in {root.absolute()}. Go to a campaign's folder or name it with -C. "
            'To make one, use "tenpaces init"; if campaign.db is lost, use "tenpaces restore".'
        )
    return root / DATABASE


@contextmanager
def changing(root: Path) -> Iterator[Folder]:
    """The campaign, for a job that writes to it."""
    database = _present(root)
    with locked(root):
        if format_of(database) != known_formats()[-1]:
            from processor.campaign.backups import take_backup
            from processor.store.upgrading import upgrade

            take_backup(root, "upgrade")
            upgrade(database)
        folder = Folder(root)
        for path in _stale_reports(folder):
            shutil.rmtree(path)
        for month in _lacking_reports(folder):
            from processor.campaign.publishing import write_reports

            # A bad setting or a damaged month must not stand in the way of the job that would mend it.
            with suppress(Refusal):
                write_reports(folder, month)
        yield folder


def looking(root: Path) -> Folder:
    """The campaign, for a job that only reads. It too sets right an old format or missing reports."""
    if format_of(_present(root)) == known_formats()[-1]:
        folder = Folder(root)
        if _lacking_reports(folder) or _stale_reports(folder):
            with suppress(Busy, OSError), changing(root):
                pass
        return folder
    with changing(root) as upgraded:
        return upgraded


def _lacking_reports(folder: Folder) -> list[Month]:
    def whole(month: Month) -> bool:
        try:
            return {path.name for path in folder.reports(month).iterdir()}.issuperset(_REPORT_SET)
        except OSError:
            return False

    return [month for month in folder.months_run if not whole(month)]


def _stale_reports(folder: Folder) -> list[Path]:
    """Those of months that have been taken back."""
    dated = (path for path in folder.reports("").glob("*-*") if re.fullmatch(r"\d{4}-\d\d", path.name))
    return [path for path in dated if path.name >= folder.month and path.is_dir()]
