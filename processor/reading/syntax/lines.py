"""Text as numbered lines, and the lines that mark where orders and press begin and end."""

import re
from itertools import pairwise
from typing import Literal, NamedTuple

# Stands for quoted mail, which has been taken out.
QUOTED_MAIL = "> [quoted mail]"
# Stands for a suggested month that came back within our letter.
SUGGESTION_LEFT_OUT = "# [a suggested month, left out]"

_MARKER = re.compile(r"[^\w>|]*(begin|end)(?: of)?[ _-]*(orders|press)\W*", re.IGNORECASE)
_CHARACTER = re.compile(r"[\W\d]*character\W{0,3}:", re.IGNORECASE)
_STRUCK = re.compile("(?:.[\u0335\u0336] *(?=.[\u0335\u0336]))*+.[\u0335\u0336]")

Marker = Literal["begin", "end", ""]


class TextLine(NamedTuple):
    number: int
    indent: int
    text: str  # without space at either end, or anything that was struck through
    struck: str = ""
    is_press: bool = False  # it is between BEGIN PRESS and END PRESS, and so has no other meaning

    @property
    def is_quoted(self) -> bool:
        return self.text[:1] == ">" and not self.is_press

    @property
    def names_a_character(self) -> bool:
        return not self.is_press and bool(_CHARACTER.match(self.text))

    def marks(self, what: Literal["orders", "press"]) -> Marker:
        found = not self.is_press and 8 < len(self.text) < 100 and _MARKER.fullmatch(self.text)
        return (
            "" if not found or found[2].lower() != what else "end" if found[1].lower() == "end" else "begin"
        )

    def as_written(self) -> str:
        """What was struck through comes last, where it changes nothing."""
        return " " * self.indent + self.text + "".join(f"{letter}\u0336" for letter in self.struck)


def lines_of(text: str) -> list[TextLine]:
    lines = []
    for number, raw in enumerate(text.expandtabs(4).split("\n"), 1):
        words, struck = raw.lstrip(), ""
        indent = len(raw) - len(words)
        if "\u0336" in words or "\u0335" in words:
            struck = re.sub("[\u0335\u0336]", "", " ".join(_STRUCK.findall(words))).strip()
            words = _STRUCK.sub("", words).lstrip("\u0335\u0336 ")
        lines.append(TextLine(number, indent, words.rstrip(), struck))
    return lines


def with_press_marked(lines: list[TextLine]) -> list[TextLine]:
    markers = [(index, marker) for index, line in enumerate(lines) if (marker := line.marks("press"))]
    lines = list(lines)
    for (first, opening), (last, closing) in pairwise(markers):
        if (opening, closing) == ("begin", "end"):
            lines[first + 1 : last] = [line._replace(is_press=True) for line in lines[first + 1 : last]]
    return lines
