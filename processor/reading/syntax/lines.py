"""Text as numbered lines, and the lines that mark where orders begin and end."""

import re
from typing import Literal, NamedTuple

_MARKER = re.compile(r"[^\w>|]*(begin|end)(?: of)?[ _-]*orders\W*", re.IGNORECASE)
_CHARACTER = re.compile(r"[\W\d]*character\W{0,3}:", re.IGNORECASE)


class TextLine(NamedTuple):
    number: int
    indent: int
    text: str  # without space at either end

    @property
    def is_quoted(self) -> bool:
        return self.text[:1] == ">"

    @property
    def names_a_character(self) -> bool:
        return bool(_CHARACTER.match(self.text))

    @property
    def marker(self) -> Literal["begin", "end", ""]:
        found = 8 < len(self.text) < 100 and _MARKER.fullmatch(self.text)
        return "" if not found else "end" if found[1].lower() == "end" else "begin"


def lines_of(text: str) -> list[TextLine]:
    lines = []
    for number, raw in enumerate(text.expandtabs(4).split("\n"), 1):
        words = raw.lstrip()
        lines.append(TextLine(number, len(raw) - len(words), words.rstrip()))
    return lines
