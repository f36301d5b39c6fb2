"""Keeping the reports in step with the database. No failure here may stop the job in hand."""

from contextlib import suppress

import msgspec
from msgspec.structs import replace

from processor.campaign.folder.files import write_whole
from processor.campaign.folder.lost_work import MAILED, Mailed, last_mailed
from processor.campaign.folder.paths import Folder
from processor.campaign.folder.report_sets import note_withdrawn, origin_of, report_set, withdrawn
from processor.campaign.folder.written import NOTES, remove_empty
from processor.game.calendar import Month
from processor.problems import Refusal
from processor.store import months


def clear_withdrawn(folder: Folder) -> None:
    """What cannot be removed now stays noted, for the next job."""
    if not (names := withdrawn(folder.root)):
        return
    with folder.database.reading() as connection:
        seals = months.load_seals(connection)
    for name in sorted(names):
        with suppress(OSError):
            origin = origin_of(folder.root, name) if name in seals else None
            # If it is still the database's own, the job that noted it never happened.
            if not (origin and origin.seal == seals[name]):
                report_set(folder.root, name).clear()
                remove_empty(folder.reports(name))
            names.remove(name)
    with suppress(OSError):
        note_withdrawn(folder.root, names)


def write_lacking(folder: Folder, among: list[Month]) -> None:
    """A set that once took the program down with it is not tried again unasked."""
    lacking: list[Month] = []
    with suppress(Refusal):
        lacking = folder.months_lacking_reports() if among else []
    for month in (month for month in lacking if month in among):
        trying = folder.root / NOTES / f"trying-{month}"
        with suppress(Exception):
            from processor.campaign.publish.reports import Unrendered, write_reports

            trying.parent.mkdir(exist_ok=True)
            trying.touch(exist_ok=False)
            try:
                write_reports(folder, month)
            except Unrendered:
                continue
            except (Refusal, OSError):
                trying.unlink()  # a bad setting or a full disk fails quickly, and will be mended


def note_what_was_mailed(folder: Folder) -> None:
    with suppress(Exception), folder.database.reading() as connection:
        for month in reversed(folder.months_run):
            if letters := months.letters_gone(connection, month):
                known = last_mailed(folder.root, folder)
                if not (known and (known.month, known.letters) == (month, letters)):
                    from processor.campaign.publish.revisions import last_issued

                    issued = last_issued(connection, month)
                    mailed = Mailed(
                        folder.facts.created, month, letters, issued and replace(issued, record=None)
                    )
                    write_whole(folder.root / MAILED, msgspec.json.encode(mailed, order="deterministic"))
                return
