"""Knowing a name again after a spreadsheet has opened or saved it in the wrong code page."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import permutations

from processor.reading.text import one_line

# Those of Windows in Europe and the Near East, of the Mac, and of Excel's "CSV (MS-DOS)".
_CODE_PAGES = (
    *(f"cp{number}" for number in range(1250, 1258)), "mac_roman", "mac_latin2", "cp437", "cp850", "cp852",
    "cp866",
)  # fmt: skip
_EAST_ASIAN = ("cp932", "cp936", "cp949", "cp950")
_NOT_PLAIN = re.compile("[^A-Za-z]")
_LOST = re.compile("[?_\ufffd]+")
_ESCAPE = re.compile("_x00[01][0-9A-F]_")


class Originals:
    """Some texts, to be looked up by their garbled forms."""

    def __init__(self, texts: Iterable[str]) -> None:
        # The plain letters come through unharmed, so only texts that share them need be compared.
        self._alike: dict[str, list[str]] = {}
        for text in texts:
            if not text.isascii() or _ESCAPE.search(text):
                self._alike.setdefault(_NOT_PLAIN.sub("", _ESCAPE.sub("", text)), []).append(text)
        self._forms: dict[str, dict[str, str]] = {}

    def of(self, text: str) -> str | None:
        """The one that has been garbled into `text`, if any."""
        letters = _NOT_PLAIN.sub("", text)
        if letters not in self._alike:
            return None
        if letters not in self._forms:
            self._forms[letters] = {form: it for it in self._alike[letters] for form in _forms_of(it)}
        forms = self._forms[letters]
        if text in self._alike[letters]:
            return None
        if text in forms or not _LOST.search(text):
            return forms.get(text)
        pattern = re.compile("[^\\x00-\\x7f]+".join(map(re.escape, _LOST.split(text))))
        return next((it for form, it in forms.items() if pattern.fullmatch(form)), None)


def _misread(text: str, written: str, read: str) -> str:
    # A byte that a code page lacks becomes a control character, which reading drops.
    return text.encode(written, "replace").decode(read, "ignore")


def _garblings(text: str) -> Iterator[str]:
    yield text
    for page in (*_CODE_PAGES, "latin-1", "cp874", *_EAST_ASIAN):
        once = _misread(text, "utf-8", page)
        yield from (it for it in (once, _misread(once, "utf-8", page)) if not it.isascii())
    for written, read in permutations(_CODE_PAGES, 2):
        # Renée with a letter dropped may be someone else, so only Windows' own gaps are allowed for.
        yield text.encode(written, "replace").decode(read, "ignore" if read == "cp1252" else "replace")
    yield from (_misread(text, page, "cp1252") for page in _EAST_ASIAN)
    yield _ESCAPE.sub(" ", text)  # the old one is the garbled one


@lru_cache(maxsize=1024)
def _forms_of(text: str) -> frozenset[str]:
    return frozenset(map(one_line, set(_garblings(text))))
