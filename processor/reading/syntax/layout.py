"""Finding the orders in a letter: markers, and the quoted mail that is never orders."""

import re
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

_MARKER = re.compile(r"[^\w>|]*(begin|end)(?: of)?[ _-]*orders\W*", re.IGNORECASE)
_ORIGINAL = re.compile(
    r"\W*-{2,} ?(original (message|mail)|forwarded message|reply message|message d'origine|mensaje original"
    r"|ursprüngliche nachricht) ?-{2,}\W*|begin forwarded message:",
    re.IGNORECASE,
)
_FROM = re.compile(r"\*?(from|de|von|van|da|från|fra) ?:", re.IGNORECASE)
_SENT = re.compile(
    r"\*?(sent|envoyé|gesendet|verzonden|enviado( el)?|inviato|skickat|sendt) ?:", re.IGNORECASE
)
_SUBJECT = re.compile(r"\*?(subject|objet|betreff|onderwerp|asunto|oggetto) ?:", re.IGNORECASE)
_ATTRIBUTION = re.compile(r"\b(wrote|writes|a écrit|schrieb|schreef|escribió|escreveu|ha scritto|skrev)\b")
# A time, an address or a modern year tells a mail program's line from "On Tuesday the Count wrote:".
_MODERN = re.compile(r"\d:\d\d|@|\b20\d\d\b")
_OPENS_ATTRIBUTION = re.compile(r"(On|Le|Am|Op|El|Em|Il|Den) ")
_CHARACTER = re.compile(r"[\W\d]*character\W{0,3}:", re.IGNORECASE)


class TextLine(NamedTuple):
    number: int
    indent: int
    text: str  # without space at either end


class Block(Struct):
    lines: list[TextLine]
    marked: bool


class Layout(Struct):
    """`quoted` is the line of the first orders that were passed over as quoted mail."""

    blocks: list[Block]
    outside: list[TextLine]
    quoted: int = 0
    cut_off: list[TextLine] = []  # a quote with no ">" marks


def lines_of(text: str) -> list[TextLine]:
    lines = []
    for number, raw in enumerate(text.expandtabs(4).split("\n"), 1):
        words = raw.lstrip()
        lines.append(TextLine(number, len(raw) - len(words), words.rstrip()))
    return lines


def layout_of(text: str, mailed: bool) -> Layout:
    """A saved file may begin with its own mail headers. In mail, such headers always begin a quote."""
    every = lines_of(text)
    lines = _above_the_quote(every, mailed)
    quoted = [line for line in lines if line.text[:1] == ">"] + every[len(lines) :]
    layout = Layout([], [], next((line.number for line in quoted if _CHARACTER.match(line.text)), 0))
    layout.cut_off = every[len(lines) :]
    gathering, inside = layout.outside, False
    for line in lines:
        if not (marker := _marker(line)):
            gathering.append(line)
        elif marker == "begin":
            gathering, inside = [], True
            layout.blocks.append(Block(gathering, marked=False))
        elif inside:
            layout.blocks[-1].marked = True
            gathering, inside = layout.outside, False
        elif not layout.blocks:
            layout.blocks, layout.outside = [Block(layout.outside, marked=False)], []
            gathering = layout.outside
    if not layout.blocks:
        layout.blocks, layout.outside = [Block(layout.outside, marked=False)], []
    return layout


def _marker(line: TextLine) -> str:
    found = 8 < len(line.text) < 100 and _MARKER.fullmatch(line.text)
    return "" if not found else "end" if found[1].lower() == "end" else "begin"


def _between_markers(lines: list[TextLine]) -> set[int]:
    """The lines of each marked set of orders for one character, where a mail header can only be press."""
    markers = [(line.number, marker) for line in lines if (marker := _marker(line))]
    within: set[int] = set()
    for (first, opening), (last, closing) in pairwise(markers):
        named = sum(bool(_CHARACTER.match(line.text)) for line in lines[first:last])
        if (opening, closing, named) == ("begin", "end", 1):
            within.update(range(first, last))
    return within


def _above_the_quote(lines: list[TextLine], mailed: bool) -> list[TextLine]:
    """Cut off a quote that has no ">" marks. The line that introduces one with marks is given one too."""
    filled = [line for line in lines if line.text]
    lines, marked = list(lines), _between_markers(lines)
    for index, line in enumerate(filled):
        text = line.text[:300]
        mailed = mailed or bool(_CHARACTER.match(text))
        if text[0] == ">" or line.number in marked:
            continue
        first = index
        if text[-1] == ":" and _ATTRIBUTION.search(text):
            if (
                index
                and not _OPENS_ATTRIBUTION.match(text)
                and _OPENS_ATTRIBUTION.match(filled[index - 1].text)
            ):
                first -= 1
            if not any(_MODERN.search(part.text) for part in filled[first : index + 1]):
                continue
            if index + 1 < len(filled) and filled[index + 1].text[0] == ">":
                for part in filled[first : index + 1]:
                    lines[part.number - 1] = TextLine(part.number, 0, ">")
                continue
        elif not _heads_a_message(text, filled[index + 1 : index + 6]):
            continue
        if mailed:
            ruled_off = first and not filled[first - 1].text.strip("_-")
            return lines[: filled[first - bool(ruled_off)].number - 1]
    return lines


def _heads_a_message(text: str, following: list[TextLine]) -> bool:
    if _FROM.match(text):
        subject = any(_SUBJECT.match(line.text) for line in following)
        modern = "@" in text or any(_MODERN.search(line.text) for line in following)
        return (subject and modern) or any(_SENT.match(line.text) for line in following)
    return bool(_ORIGINAL.fullmatch(text))
