"""Choosing among several ways to say a thing, by what is public alone."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Iterable

from processor.reports.people import Person
from processor.reports.rendering import sentence

_TRIES = 5
_REMEMBERED = 200  # sentences, which is more than a reader will
_FULL_STOP = re.compile(r"(?<=\.) ")


class Picker:
    """Deals a gazette's wordings like cards: each is used once before any is used again."""

    def __init__(self, subject: str) -> None:
        self._subject = subject
        self._packs: dict[tuple[str, int], list[int]] = {}
        self._shuffles: Counter[tuple[str, int]] = Counter()
        self._printed: dict[str, None] = {}

    def __call__(
        self, slot: str, wordings: str = "", once: bool = False, caller: Callable[[], str] | None = None
    ) -> str:
        """The wordings, one on each line, may be the body of a `call`. With `once`, they can run out."""
        choices = (caller() if caller else wordings).strip().split("\n")
        key = slot, len(choices)
        if not self._packs.get(key):
            if once and key in self._packs:
                return ""
            self._shuffles[key] += 1
            mark = f"{self._subject}/{slot}/{self._shuffles[key]}/"
            self._packs[key] = sorted(
                range(len(choices)), key=lambda it: hashlib.sha256(f"{mark}{it}".encode()).digest()
            )
        chosen = choices[self._packs[key].pop()].strip()
        return f"{chosen} " if chosen.endswith(".") else chosen

    def fresh(self, people: Iterable[Person], macro: Callable[..., str], *arguments: object) -> str:
        """The macro's words, tried again if a sentence has been printed lately, even about other people."""
        names = [name for who in people for name in (who.full, who.name, who.short)]
        for _ in range(_TRIES):
            text = shape = sentence(macro(*arguments, self))
            for name in names:
                shape = shape.replace(name, "")
            shapes = dict.fromkeys(_FULL_STOP.split(shape))
            if not any(it in self._printed for it in shapes):
                break
        self._printed |= shapes
        while len(self._printed) > _REMEMBERED:
            del self._printed[next(iter(self._printed))]
        return text
