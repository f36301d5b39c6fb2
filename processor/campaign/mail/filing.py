"""Putting mailed orders in their month's folder, and keeping those that they replace."""

from itertools import chain, count
from pathlib import Path

from msgspec.structs import replace

from processor.campaign.folder.files import keep_earlier, write_whole
from processor.campaign.month.open_month import OpenMonth
from processor.campaign.month.order_files import files_in, gather
from processor.game.calendar import Month
from processor.game.names import Slug
from processor.game.rulings import Decision
from processor.reading.errors import shown
from processor.reading.orders.reading import OrdersAsRead


class OrderFiles:
    def __init__(self, now: OpenMonth) -> None:
        self._now = now
        self._files: dict[Month, dict[Slug, list[Path]]] = {}
        self._sets: dict[Month, dict[Slug, OrdersAsRead]] = {}
        self._reworded: dict[Month, list[Decision]] = {}
        self._rulings: dict[Month, list[Path]] = {}

    def file(self, month: Month, slug: Slug, text: str) -> Path:
        """Doing it twice does no harm, so it can come before the commit that records it."""
        files, target = self._files_of(month), self._target(month, slug)
        # Some systems take two names that differ only in case for one file, and some do not.
        replaced = [path for path in files.get(slug, []) if not (target.exists() and path.samefile(target))]
        for path in (*replaced, target):
            if path.is_file() and path.read_bytes() != text.encode():
                keep_earlier(path, slug, ".yaml")
        write_whole(target, text.encode())
        for path in replaced:
            path.unlink()
        files[slug] = [target]
        self._sets[month].pop(slug, None)
        return target

    def on_file(self, month: Month, slug: Slug) -> OrdersAsRead | None:
        """His orders as a run would find them, if it would."""
        files = self._files_of(month).get(slug, [])
        return self._sets[month].get(slug) or gather(files, month, self._now.context_for(month)).sets.get(
            slug
        )

    def as_played(self, month: Month, slug: Slug) -> OrdersAsRead | None:
        """His orders on file, with each week that the GM has since put into the rules' words."""
        if not ((reading := self.on_file(month, slug)) and reading.orders):
            return reading
        rows = {row.week: row for row in self._reworded[month] if row.character == slug}
        weeks = (rows[n].play_as if n in rows else week for n, week in enumerate(reading.orders.weeks, 1))
        mended = tuple(shown(row.order) for row in rows.values())
        problems = [it for it in reading.problems if not (it.asks_the_gm and it.message.startswith(mended))]
        return replace(reading, orders=replace(reading.orders, weeks=tuple(weeks)), problems=problems)

    def holds(self, month: Month, slug: Slug) -> bool:
        return slug in self._files_of(month)

    def _target(self, month: Month, slug: Slug) -> Path:
        """The GM may have saved rulings about a character under that character's name."""
        stems = chain([slug], (f"{slug} ({number})" for number in count(2)))
        paths = (self._now.folder.orders(month) / f"{stem}.yaml" for stem in stems)
        rulings = [path for path in self._rulings[month] if path.exists()]
        return next(path for path in paths if not (path.exists() and any(map(path.samefile, rulings))))

    def _files_of(self, month: Month) -> dict[Slug, list[Path]]:
        """The GM may have saved a character's orders under any name."""
        if month not in self._files:
            folder, by_character = self._now.folder.orders(month), dict[Slug, list[Path]]()
            gathered = gather(files_in(folder), month, self._now.context_for(month))
            self._rulings[month] = [folder / name for name in gathered.gm_files]
            self._reworded[month] = [row for row in gathered.rulings.worksheet if row.play_as]
            for reading in gathered.readings:
                if reading.character and (folder / reading.file).is_file():
                    by_character.setdefault(reading.character, []).append(folder / reading.file)
            self._files[month], self._sets[month] = by_character, gathered.sets
        return self._files[month]
