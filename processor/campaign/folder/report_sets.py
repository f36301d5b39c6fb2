"""The sets of reports in the folder: which run each came from, and which have been taken back."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from processor.campaign.folder.files import write_whole
from processor.campaign.folder.written import NOTES, Written
from processor.game.calendar import Month, is_month

PREVIEW = "preview"
# In the order of writing, so a set that has turn.json was finished.
PAGES = ("gazette.html", "gazette.txt", "gazette.json", "gm.html", "turn.json")


class Origin(Struct):
    """The run that a set came from. The first release did not note the seal."""

    revision: int
    seal: str | None = None


class _Gazette(Struct):
    month: str
    revision: int


class _Sheet(Struct):
    slug: str


class _Turn(Struct):
    characters: list[_Sheet]


def _gazette_in(folder: Path) -> _Gazette | None:
    with suppress(OSError, ValueError, msgspec.MsgspecError):
        return msgspec.json.decode((folder / "gazette.json").read_bytes(), type=_Gazette)
    return None


def _of_the_first_release(folder: Path) -> list[str]:
    letters = {path.name for path in folder.glob("players/*")}
    try:
        turn = msgspec.json.decode((folder / "turn.json").read_bytes(), type=_Turn)
        slugs = [sheet.slug for sheet in turn.characters]
    except (OSError, ValueError, msgspec.MsgspecError):
        if not _gazette_in(folder):
            return []
        slugs = []  # its letters cannot be told from the GM's files, and are set aside if they are in the way
    names = (f"{slug}.{ending}" for slug in slugs for ending in ("html", "txt"))
    return [*(f"players/{name}" for name in names if name in letters), *PAGES]


def report_set(root: Path, name: str) -> Written:
    return Written(root, root / "reports" / name, name, _of_the_first_release)


def months_reported(root: Path) -> list[Month]:
    return sorted(path.name for path in root.glob("reports/*-*") if is_month(path.name))


def origin_of(root: Path, month: Month) -> Origin | None:
    """None if the month's folder holds no reports of ours."""
    written = report_set(root, month)
    if not any((written.folder / page).is_file() for page in PAGES):
        return None
    with suppress(msgspec.MsgspecError):
        return msgspec.json.decode(written.heading() or "", type=Origin)
    gazette = _gazette_in(written.folder)
    return Origin(gazette.revision) if gazette and gazette.month == month else None


def withdrawn(root: Path) -> set[str]:
    """The sets that an undo or a restore has set out to take back, and has yet to clear away."""
    try:
        names = (root / NOTES / "withdrawn").read_bytes().decode(errors="replace").split()
    except OSError:
        return set()
    return {name for name in names if name == PREVIEW or is_month(name)}


def note_withdrawn(root: Path, names: Iterable[str]) -> None:
    """Noted before the database changes. It is what tells a job cut short from a database put back."""
    if text := "\n".join(sorted(names)):
        write_whole(root / NOTES / "withdrawn", text.encode())
    else:
        (root / NOTES / "withdrawn").unlink(missing_ok=True)
