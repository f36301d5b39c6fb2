"""Ledger lines and notes in words, from the macros in templates/words/."""

from collections.abc import Mapping

from processor.game.characters import Character
from processor.game.events import Note
from processor.game.ledger import Line
from processor.game.names import Slug
from processor.reports.rendering import macros, sentence


class Wording:
    """Most lines of a month read alike, so each is worded once."""

    def __init__(self, characters: Mapping[Slug, Character]) -> None:
        self._characters = characters
        self._worded: dict[tuple[object, ...], str] = {}

    def name(self, slug: Slug) -> str:
        return self._characters[slug].name if slug else ""

    def reason(self, line: Line) -> str:
        key = line.reason, line.other, line.what
        if key not in self._worded:
            macro = getattr(macros("words/ledger.txt"), line.reason)
            self._worded[key] = sentence(macro(self.name(line.other), line.what))
        return self._worded[key]

    def note(self, note: Note) -> str:
        key = note.kind, note.other, note.what, note.number, note.why
        if key not in self._worded:
            macro = getattr(macros("words/notes.txt"), note.kind)
            self._worded[key] = sentence(macro(self.name(note.other), note.what, note.number, note.why))
        return self._worded[key]
