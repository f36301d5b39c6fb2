"""A spreadsheet of characters that waits while the GM looks over what it would come to."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from processor.campaign.editing.settings import changed_settings
from processor.campaign.editing.yaml_edits import Changes
from processor.campaign.folder.files import SETTINGS, read_at_most, write_whole
from processor.campaign.folder.paths import Folder
from processor.campaign.folder.written import NOTES
from processor.campaign.month.open_month import OpenMonth
from processor.campaign.roster.edit import Entered, import_roster
from processor.problems import Refusal, Remedy
from processor.reading import limits
from processor.reading.sheets.roster import NOT_THE_ROSTERS, PRIVATE, PUBLIC, headings_of, unknown_headings


class Upload(Struct):
    """`meanings` has each heading that the roster does not know, and `choices` the roster's columns."""

    meanings: dict[str, str]
    choices: list[str]


def waiting_roster(folder: Folder) -> Path:
    return folder.root / NOTES / "Your spreadsheet"


def hand_in_roster(folder: Folder, data: bytes) -> None:
    write_whole(waiting_roster(folder), data)


def _meanings_file(folder: Folder) -> Path:
    return folder.root / NOTES / "What its columns mean"


def keep_meanings(folder: Folder, told: Mapping[str, str]) -> None:
    """He may go to mend a house rule, or his sheet, before he imports it."""
    write_whole(_meanings_file(folder), msgspec.json.encode(told))


def upload_of(folder: Folder) -> Upload:
    told: dict[str, str] = {}
    with suppress(OSError, msgspec.MsgspecError):
        told = msgspec.json.decode(_meanings_file(folder).read_bytes(), type=dict[str, str])
    if not (path := waiting_roster(folder)).is_file():
        raise Refusal("No spreadsheet is waiting. Choose one.", remedies=[Remedy("roster import")])
    context = OpenMonth(folder).roster_context
    choices = [it for it in dict.fromkeys(headings_of(folder.code, context.rules).values()) if it != "key"]
    meanings = unknown_headings(read_at_most(path, limits.SHEET_BYTES), context)
    allowed = (*choices, *NOT_THE_ROSTERS)
    return Upload(meanings | {it: told[it] for it in meanings if told.get(it) in allowed}, choices)


def import_upload(folder: Folder, meanings: Mapping[str, str], preview: bool) -> Entered:
    """A private column is declared first, so that no letter can ever show it."""
    path, data = waiting_roster(folder), b""
    seen_by = {PRIVATE: "gm", PUBLIC: "all"}
    declared: Changes = {
        ("rules", "columns", it, "seen by"): seen_by[meant]
        for it, meant in meanings.items()
        if meant in seen_by
    }
    if declared:
        data, folder.settings = changed_settings(folder, declared, lambda path: f"means/{path[2]}")
    entered = import_roster(folder, path, True, meanings)
    if not preview:
        if declared:
            write_whole(folder.root / SETTINGS, data)
        entered = import_roster(folder, path, False, meanings)
        path.unlink()
    return entered
