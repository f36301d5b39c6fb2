"""Putting mailed orders in their month's folder, and keeping those that they replace."""

from itertools import count
from pathlib import Path

from processor.campaign.files import write_whole
from processor.campaign.gathering import files_in, gather
from processor.campaign.open_month import OpenMonth
from processor.game.months import Month
from processor.game.names import Slug


class Cabinet:
    def __init__(self, now: OpenMonth) -> None:
        self._now = now
        self._typed_in: dict[Month, dict[Slug, list[Path]]] = {}

    def file(self, month: Month, slug: Slug, text: str) -> None:
        """Doing it twice does no harm, so it can come before the commit that records it."""
        target = self._now.folder.orders(month) / f"{slug}.yaml"
        replaced = [path for path in self._files_of(month).pop(slug, []) if path.name.lower() != target.name]
        for path in (*replaced, target):
            if path.is_file() and (earlier := path.read_bytes()) != text.encode():
                names = (target.parent / "earlier" / f"{slug}-{number}.yaml" for number in count(1))
                write_whole(next(name for name in names if not name.exists()), earlier)
        write_whole(target, text.encode())
        for path in replaced:
            path.unlink()

    def _files_of(self, month: Month) -> dict[Slug, list[Path]]:
        """The GM may have saved a character's orders under any name."""
        if month not in self._typed_in:
            folder, by_character = self._now.folder.orders(month), dict[Slug, list[Path]]()
            for reading in gather(files_in(folder), month, self._now.context).readings:
                if reading.character and (folder / reading.file).is_file():
                    by_character.setdefault(reading.character, []).append(folder / reading.file)
            self._typed_in[month] = by_character
        return self._typed_in[month]
