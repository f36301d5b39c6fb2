"""Choosing among several ways to say a thing, by what is public alone."""

import zlib
from collections import Counter

_CONSPICUOUS = ("headline", "meeting", "without a shot")


class Picker:
    """Picks one of several wordings, and another the next time that the same thing must be said.

    `printed` is shared by a gazette's stories, so that they do not open alike.
    """

    def __init__(self, subject: str, printed: dict[tuple[str, int], set[int]]) -> None:
        self._subject, self._printed = subject, printed
        self._used: Counter[str] = Counter()

    def __call__(self, slot: str, wordings: str) -> str:
        """`wordings` has one on each line."""
        choices = wordings.strip().split("\n")
        self._used[slot] += 1
        # The check sum's high bits, since its low ones follow the text too closely.
        start = zlib.crc32(f"{self._subject}/{slot}".encode()) * 2654435761 >> 24
        index = (start + self._used[slot]) % len(choices)
        if slot in _CONSPICUOUS:
            taken = self._printed.setdefault((slot, len(choices)), set())
            if len(taken) == len(choices):
                taken.clear()
            while index in taken:
                index = (index + 1) % len(choices)
            taken.add(index)
        return choices[index].strip()
