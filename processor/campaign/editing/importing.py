"""A spreadsheet of characters that waits while the GM looks over what it would come to."""

from collections.abc import Mapping
from pathlib import Path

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
from processor.reading.sheets.roster import LEFT_OUT, OWN, PRIVATE, headings_of, unknown_headings


class Upload(Struct):
    """`meanings` has each heading that the roster does not know, and `choices` the roster's columns."""

    meanings: dict[str, str]
    choices: list[str]


def waiting_roster(folder: Folder) -> Path:
    return folder.root / NOTES / "Your spreadsheet"


def hand_in_roster(folder: Folder, data: bytes) -> None:
    write_whole(waiting_roster(folder), data)


def upload_of(folder: Folder, told: Mapping[str, str]) -> Upload:
    """`told` is what he has said of its headings so far."""
    if not (path := waiting_roster(folder)).is_file():
        raise Refusal("No spreadsheet is waiting. Choose one.", remedies=[Remedy("roster import")])
    context = OpenMonth(folder).roster_context
    choices = [it for it in dict.fromkeys(headings_of(folder.code, context.rules).values()) if it != "key"]
    meanings = unknown_headings(read_at_most(path, limits.SHEET_BYTES), context)
    allowed = (*choices, OWN, PRIVATE, LEFT_OUT)
    return Upload(meanings | {it: told[it] for it in meanings if told.get(it) in allowed}, choices)


def import_upload(folder: Folder, meanings: Mapping[str, str], preview: bool) -> Entered:
    """A private column is declared first, so that no letter can ever show it."""
    path, data = waiting_roster(folder), b""
    private: Changes = {
        ("rules", "columns", it, "seen by"): "gm" for it in meanings if meanings[it] == PRIVATE
    }
    if private:
        data, folder.settings = changed_settings(folder, private, lambda path: f"means/{path[2]}")
    entered = import_roster(folder, path, True, meanings)
    if not preview:
        if private:
            write_whole(folder.root / SETTINGS, data)
        entered = import_roster(folder, path, False, meanings)
        path.unlink()
    return entered
