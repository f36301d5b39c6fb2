"""Finding the one character that a name, a part of one or some initials stand for."""

import re
from collections.abc import Mapping
from functools import cached_property
from itertools import pairwise

from processor.game.characters import Character
from processor.game.names import Slug, fold
from processor.reading import limits
from processor.reading.errors import Unclear, either, nearest, shown

_AND = re.compile(r" (?:and|&|\+|vs?\.?|versus|against) ", re.IGNORECASE)
_MOST_COMPARED = 500


class Cast:
    """The dead are matched too, so that an order about one never falls on a living namesake."""

    def __init__(self, characters: Mapping[Slug, Character]) -> None:
        self.characters = characters
        self._in_full = {fold(who.name): slug for slug, who in characters.items()}

    def name_of(self, slug: Slug) -> str:
        return self.characters[slug].name

    def exactly(self, text: str) -> Slug | None:
        return self._in_full.get(fold(text))

    def names_one(self, text: str) -> bool:
        return len(text) <= limits.VALUE and bool(
            self.exactly(text) or len(self._fitting(fold(text).split())) == 1
        )

    def find(self, text: str) -> Slug:
        if slug := self.exactly(text):
            return slug
        fits = self._fitting(fold(text).split())
        if len(fits) == 1:
            return self._in_full[fits[0]]
        if fits:
            raise Unclear(f"{shown(text)} could be {self._either(fits)}. Write more of the name.")
        raise Unclear(f"There is no character called {shown(text)}. {self._suggestion(fold(text))}")

    def find_all(self, items: list[str]) -> list[Slug]:
        """The characters in a list. A full name may itself hold a comma or an "and"."""
        found, waiting = [], [item for item in items if item]
        while waiting:
            spans = range(min(len(waiting), 4), 0, -1)
            span = next((n for n in spans if self.exactly(" ".join(waiting[:n]))), 0)
            if span:
                found.append(self.find(" ".join(waiting[:span])))
            else:
                found += [self.find(name) for name in _AND.split(f" {waiting[0]}") if name.strip()]
            del waiting[: span or 1]
        return list(dict.fromkeys(found))

    @cached_property
    def _parts(self) -> dict[str, set[str]]:
        """Each word of a name, each two run together (dOrsay), and its initials with and without a "de"."""
        parts: dict[str, set[str]] = {}
        for full, slug in self._in_full.items():
            words = full.split()
            capitals = "".join(
                fold(word[0]) for word in re.findall(r"\w+", self.name_of(slug)) if word[0].isupper()
            )
            initials = "".join(word[0] for word in words)
            for part in (*words, *map("".join, pairwise(words)), "".join(words), initials, capitals):
                parts.setdefault(part, set()).add(full)
        return parts

    def _fitting(self, words: list[str]) -> list[str]:
        long = [word for word in words if len(word) > 1 or not word.isascii()]
        if not long:
            return sorted(self._parts.get("".join(words), ())) if len(words) > 1 else []
        holders = sorted((self._parts.get(word, set()) for word in long), key=len)
        letters = [word for word in words if word not in long]
        return sorted(
            full
            for full in holders[0].intersection(*holders[1:])
            if all(any(w[0] == letter and w not in long for w in full.split()) for letter in letters)
        )

    def _either(self, names: list[str]) -> str:
        more = [f"{len(names) - 5} others"] if len(names) > 5 else []
        return either([self.name_of(self._in_full[name]) for name in names[:5]] + more)

    @cached_property
    def _by_opening(self) -> dict[str, list[str]]:
        openings: dict[str, list[str]] = {}
        for part in (*self._in_full, *self._parts):
            openings.setdefault(part[:2], []).append(part)
        return openings

    def _suggestion(self, folded: str) -> str:
        if len(self._parts) > _MOST_COMPARED:
            known = self._by_opening.get(folded[:2], [])[:_MOST_COMPARED]
        else:
            known = [*self._in_full, *self._parts]
        if near := nearest(folded, known, 0.65):
            names = [near] if near in self._in_full else sorted(self._parts[near])
            return f"Did you mean {self._either(names)}?"
        return "Write the name as the standings have it."
