"""Putting mailed orders in their month's folder, and keeping those that they replace."""

from itertools import count
from pathlib import Path

from processor.campaign.folder.files import write_whole
from processor.campaign.month.open_month import OpenMonth
from processor.campaign.month.order_files import files_in, gather
from processor.game.calendar import Month
from processor.game.names import Slug


class OrderFiles:
    def __init__(self, now: OpenMonth) -> None:
        self._now = now
        self._files: dict[Month, dict[Slug, list[Path]]] = {}

    def file(self, month: Month, slug: Slug, text: str) -> None:
        """Doing it twice does no harm, so it can come before the commit that records it."""
        target = self._now.folder.orders(month) / f"{slug}.yaml"
        files = self._files_of(month)
        # Some systems take two names that differ only in case for one file, and some do not.
        replaced = [path for path in files.get(slug, []) if not (target.exists() and path.samefile(target))]
        for path in (*replaced, target):
            if path.is_file() and (earlier := path.read_bytes()) != text.encode():
                names = (target.parent / "earlier" / f"{slug}-{number}.yaml" for number in count(1))
                write_whole(next(name for name in names if not name.exists()), earlier)
        write_whole(target, text.encode())
        for path in replaced:
            path.unlink()
        files[slug] = [target]

    def holds(self, month: Month, slug: Slug) -> bool:
        return slug in self._files_of(month)

    def _files_of(self, month: Month) -> dict[Slug, list[Path]]:
        """The GM may have saved a character's orders under any name."""
        if month not in self._files:
            folder, by_character = self._now.folder.orders(month), dict[Slug, list[Path]]()
            for reading in gather(files_in(folder), month, self._now.context).readings:
                if reading.character and (folder / reading.file).is_file():
                    by_character.setdefault(reading.character, []).append(folder / reading.file)
            self._files[month] = by_character
        return self._files[month]
