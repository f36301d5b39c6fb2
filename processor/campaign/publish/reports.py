"""Writing a month's reports. They come from the database, and can always be written again."""

import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path

from msgspec.structs import replace

from processor.campaign.deadlines import open_deadline_in_words
from processor.campaign.folder.files import Progress, read_at_most, silent, write_all, write_whole
from processor.campaign.folder.paths import Folder
from processor.game.calendar import Month
from processor.game.names import Slug
from processor.game.record import Edition, MonthRecord
from processor.problems import Refusal
from processor.reading import limits
from processor.reading.errors import Unreadable
from processor.reading.text import decode
from processor.reports.pages import report_files
from processor.reports.rendering import Look
from processor.store import months, roster


def look_of(folder: Folder) -> Look:
    settings, css = folder.settings, ""
    if name := settings.gazette.stylesheet:
        try:
            css = decode(read_at_most(folder.root / name, limits.SETTINGS_BYTES), limits.SETTINGS_BYTES)
        except (OSError, Unreadable) as error:
            cause = error.strerror if isinstance(error, OSError) else str(error)
            raise Refusal(
                f'The stylesheet "{name}" in campaign.yaml cannot be read ({cause}). Correct it.'
            ) from None
    return Look(
        settings.gazette.masthead or f"The {settings.name.removeprefix('The ')} Gazette",
        settings.gazette.motto,
        css,
    )


def load_month(folder: Folder, month: Month) -> tuple[MonthRecord, Edition]:
    with folder.database.reading() as connection:
        record, edition = months.load_record(connection, month), months.load_edition(connection, month)
    if month == folder.months_run[-1]:
        # The GM may have set or moved the next deadline since the month was run.
        edition = replace(edition, next_deadline=open_deadline_in_words(folder))
    return record, edition


def write_reports(folder: Folder, month: Month, progress: Progress = silent) -> Path:
    with folder.database.reading() as connection:
        identities = roster.load_identities(connection)
    keys = roster.keys_of(identities.values(), folder.facts.secret)
    write_set(folder.reports(month), *load_month(folder, month), keys, look_of(folder), progress)
    return folder.reports(month)


def write_set(
    target: Path,
    record: MonthRecord,
    edition: Edition,
    keys: Mapping[Slug, str],
    look: Look,
    progress: Progress,
) -> None:
    """turn.json goes first and comes back last, so that its absence marks a set as unfinished."""
    finished = target / "turn.json"
    finished.unlink(missing_ok=True)
    if (target / "players").exists():
        shutil.rmtree(target / "players")
    (target / "players").mkdir(parents=True)

    def all_but_the_last() -> Iterator[tuple[str, str]]:
        for done, (name, text) in enumerate(report_files(record, edition, keys, look)):
            progress("Writing reports", done, 2 * len(record.closing.characters) + 5)
            if name == finished.name:
                write_whole(finished, text.encode())
            else:
                yield name, text

    write_all(target, all_but_the_last())
