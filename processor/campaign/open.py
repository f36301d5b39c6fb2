"""Opening a campaign: one writer at a time, an old format upgraded, and what was cut short set right."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from processor.campaign.folder.files import DATABASE
from processor.campaign.folder.lock import RESTORING, RUNNING, locked, report_sets
from processor.campaign.folder.paths import Folder
from processor.problems import Refusal, Remedy
from processor.store.database import format_of, known_formats, refuse_if_damaged


def _insist_on_a_campaign(root: Path) -> None:
    if not ((root / DATABASE).is_file() or (root / RESTORING).is_dir()):
        above = next((path for path in root.resolve().parents if (path / DATABASE).is_file()), None)
        if above:
            raise Refusal(
                f"There is no campaign in {root.absolute()}, but there is one in {above}. Go there."
            )
        raise Refusal(
            f"There is no campaign in {root.absolute()}. Name a campaign's folder, or make a campaign, "
            "or if campaign.db is lost, bring back a copy.",
            remedies=[Remedy("status", options=("in another folder",)), Remedy("init"), Remedy("restore")],
        )


def opened(root: Path) -> Folder:
    """The campaign in the present format, for a caller that holds the lock."""
    if format_of(root / DATABASE) != known_formats()[-1]:
        from processor.campaign.folder.backups import take_backup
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
    """The campaign, for a job that only reads.

    Nothing is written, unless there is nothing to read until an upgrade is made or a restore is finished.
    """
    _insist_on_a_campaign(root)
    if (root / RESTORING).exists() or format_of(root / DATABASE) != known_formats()[-1]:
        with changing(root) as folder:
            return folder
    refuse_if_damaged(root / DATABASE)
    return Folder(root)


def set_reports_right(folder: Folder) -> None:
    """A bad setting or a full disk must not stand in the way of the job that would mend it."""
    for path in _stale_reports(folder):
        shutil.rmtree(path, ignore_errors=True)
    for month in folder.months_lacking_reports():
        from processor.campaign.publish.reports import write_reports

        with suppress(Refusal, OSError):
            write_reports(folder, month)


def _stale_reports(folder: Folder) -> list[Path]:
    """Those of months that have been taken back. Those of a month that was lost may be all that is left."""
    last = folder.facts.last_month or ""
    return [path for path in report_sets(folder.root) if path.name >= folder.month and path.name > last]
