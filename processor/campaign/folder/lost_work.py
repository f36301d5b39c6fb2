"""Noticing that campaign.db is older than the folder round it, as when a sync service puts one back."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from processor.campaign.folder.paths import Folder
from processor.campaign.folder.report_sets import Origin, months_reported, origin_of, withdrawn
from processor.campaign.folder.written import NOTES
from processor.game.calendar import Month, month_name
from processor.problems import Refusal, Remedy
from processor.store import months

MAILED = Path(NOTES, "mailed")


class Mailed(Struct):
    """The latest month to be mailed, noted outside the database, which may forget it."""

    founded: datetime  # which tells this campaign from one that was in the folder before
    month: Month
    letters: set[str]  # their message ids
    issued: months.Issued | None


class LostWork(Struct):
    """What was done in this folder, and the database does not know of."""

    runs: dict[Month, Origin]
    mailing: Month | None

    def __str__(self) -> str:
        if self.runs:
            first, last = month_name(min(self.runs)), month_name(max(self.runs))
            lost = f"the run of {first}" if first == last else f"the runs of {first} to {last}"
            sign = f"it does not hold {lost}"
        else:
            sign = f"it does not know that those of {month_name(self.mailing or '')} were mailed"
        return f"campaign.db is older than its reports: {sign}"

    def refusal(self) -> Refusal:
        return Refusal(
            f"{self}. A sync service may have put back an old copy, or not yet "
            "have brought the new one. Nothing has been deleted, and nothing will be played or mailed. "
            "Put the newer campaign.db back, from a conflicted copy or the service's version history. "
            "Failing that, bring back a backup, or go on from this older one and lose what came after it.",
            remedies=[Remedy("restore"), Remedy("rewind")],
        )


def last_mailed(root: Path, of: Folder) -> Mailed | None:
    with suppress(OSError, ValueError, msgspec.MsgspecError):
        mailed = msgspec.json.decode((root / MAILED).read_bytes(), type=Mailed)
        return mailed if mailed.founded == of.facts.created else None
    return None


def lost_work(folder: Folder) -> LostWork | None:
    # The files are read first, so that a job that commits meanwhile only puts the database ahead of them.
    root = folder.root
    found = {month: origin_of(root, month) for month in months_reported(root)}
    mailed, taken_back = last_mailed(root, folder), withdrawn(root)
    with folder.database.reading() as connection:
        seals = months.load_seals(connection)
        last = max(seals, default="")

        def is_lost(month: Month, origin: Origin) -> bool:
            if month not in seals:
                return month >= folder.facts.start
            if origin.seal == seals[month] or not (origin.seal or month == last):
                return False
            revision = months.load_edition(connection, month).revision
            return origin.revision > revision or (origin.revision == revision and bool(origin.seal))

        runs = {
            month: origin
            for month, origin in found.items()
            if origin and month not in taken_back and is_lost(month, origin)
        }
        forgotten = mailed and months.letters_unsent(connection, mailed.month, mailed.letters)
    return LostWork(runs, mailed.month if mailed and forgotten else None) if runs or forgotten else None
