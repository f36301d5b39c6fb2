"""Knowing whether what a form was drawn from is still as it was."""

import hashlib
from pathlib import Path
from typing import Literal, TypeAlias

import msgspec

from processor.campaign.folder.files import SETTINGS
from processor.campaign.folder.paths import Folder
from processor.campaign.month.order_files import files_in
from processor.problems import Refusal
from processor.store import months, roster
from processor.store.mail import outbox

Subject: TypeAlias = Literal["settings", "orders", "roster", "outbox"] | Path


class Stale(Refusal):
    is_stale = True  # for a template, which cannot ask its class

    def __init__(self) -> None:
        super().__init__(
            "The campaign has changed since this page was opened, so nothing was done. "
            "Copy anything that you have typed, and open the page afresh."
        )


def stamp_of(folder: Folder, *subjects: Subject) -> str:
    """It changes with any of the `subjects`, and whenever a month is run or taken back."""
    paths = [it for it in subjects if isinstance(it, Path)]
    paths += [folder.root / SETTINGS] if "settings" in subjects else []
    paths += files_in(folder.orders(folder.month)) if "orders" in subjects else []
    with folder.database.reading() as connection:
        facts: list[object] = [folder.facts.secret, folder.month, months.load_seals(connection)]
        if "roster" in subjects:
            facts += [roster.load_identities(connection), roster.load_changes(connection, folder.month)]
        if "outbox" in subjects:
            facts += [item.id for item in outbox.in_state(connection, "queued")]
    for path in filter(Path.is_file, paths):
        with path.open("rb") as stream:
            facts += [ascii(path.name), hashlib.file_digest(stream, "sha256").digest()]
    return hashlib.sha256(msgspec.json.encode(facts)).hexdigest()[:32]


def insist_on(stamp: str, folder: Folder, *subjects: Subject) -> None:
    if stamp != stamp_of(folder, *subjects):
        raise Stale
