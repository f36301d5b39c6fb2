"""Finding quoted mail that has no ">" marks: by its shape in any language, and by its words in some."""

import re
from itertools import pairwise

from processor.reading.syntax.lines import TextLine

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
_LABELLED = re.compile(r"\*?[^\W\d][\w -]{0,19}[:：]")
_ADDRESS = re.compile(r"\w@\w")
_TIME = re.compile(r"\d:\d\d|\b20\d\d\b.*\d\.\d\d")
_YEAR = re.compile(r"(?<!\d)20\d\d(?!\d)")


def above_the_quote(lines: list[TextLine], mailed: bool) -> list[TextLine]:
    """Cut off a quote that has no marks. The line that introduces one with marks is given one too.

    A saved file may begin with its own mail headers. In mail, such headers always begin a quote.
    """
    filled = [line._replace(text=line.text[:300]) for line in lines if line.text]
    lines, marked = list(lines), _between_markers(lines)
    for index, line in enumerate(filled):
        mailed = mailed or line.names_a_character
        if line.is_quoted or line.number in marked:
            continue
        following = filled[index + 1 : index + 6]
        introduction = _attribution(filled[max(index - 1, 0) : index + 1])
        if introduction and following and following[0].is_quoted:
            for part in introduction:
                lines[part.number - 1] = TextLine(part.number, 0, ">")
        elif mailed and (introduction or _heads_a_message(line.text, [it.text for it in following])):
            first = index - len(introduction[1:])
            ruled_off = first > 0 and not filled[first - 1].text.strip("_-")
            return lines[: filled[first - ruled_off].number - 1]
    return lines


def _between_markers(lines: list[TextLine]) -> set[int]:
    """The lines of each marked set of orders for one character, where a mail header can only be press."""
    markers = [(line.number, marker) for line in lines if (marker := line.marker)]
    within: set[int] = set()
    for (first, opening), (last, closing) in pairwise(markers):
        named = sum(line.names_a_character for line in lines[first:last])
        if (opening, closing, named) == ("begin", "end", 1):
            within.update(range(first, last))
    return within


def _attribution(lines: list[TextLine]) -> list[TextLine]:
    """The last line, or both, if they say who wrote what follows."""
    text = lines[-1].text
    if text[-1] not in ":：":
        return []
    if _ATTRIBUTION.search(text):
        wrapped = not _OPENS_ATTRIBUTION.match(text) and _OPENS_ATTRIBUTION.match(lines[0].text)
        said = lines if wrapped else lines[-1:]
        return said if any(_MODERN.search(line.text) for line in said) else []
    return lines[-1:] if _ADDRESS.search(text) and _is_dated(text) else []


def _heads_a_message(text: str, following: list[str]) -> bool:
    if _ADDRESS.search(text) and len(following) >= 3:
        labelled = all(map(_LABELLED.match, (text, *following[:3])))
        if labelled and any(map(_is_dated, following[:3])):
            return True
    if _FROM.match(text):
        modern = "@" in text or any(map(_MODERN.search, following))
        return (any(map(_SUBJECT.match, following)) and modern) or any(map(_SENT.match, following))
    return bool(_ORIGINAL.fullmatch(text))


def _is_dated(text: str) -> bool:
    return bool(_YEAR.search(text) and _TIME.search(text))
