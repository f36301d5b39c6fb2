"""Knowing the GM's rulings in a file that has not their name, as when a synced folder makes a copy."""

import re
from contextlib import suppress

from processor.game.ledger import ACCOUNTS
from processor.game.names import fold
from processor.reading import limits
from processor.reading.errors import Complaints, Unreadable
from processor.reading.rulings.keys import RULINGS, SECTIONS
from processor.reading.syntax.entries import entries_in
from processor.reading.syntax.layout import Block
from processor.reading.syntax.lines import lines_of
from processor.reading.text import decode, tidy

_NAMES = {"gm", "adjust", "adjustments", "rulings", "worksheet"}
_OF_A_COPY = re.compile(r"\d+|copy|of|old|new|conflict(ed)?")
_TELLING_LINES = 2_000  # the top of a file shows whose it is
_NAMING_A_CHARACTER = [section for section, keys in SECTIONS.items() if "character" in keys]


def named_like_rulings(name: str) -> bool:
    """Such as "gm (1).yaml", "Copy of adjust.csv" or "gm.docx", but not "gm map.png"."""
    stem, _, endings = re.sub(r"\(.*\)", " ", name).lower().partition(".")
    words = {word for word in re.findall(r"\d+|[^\d ]+", fold(stem)) if not _OF_A_COPY.fullmatch(word)}
    as_the_gm_saves = {"yaml", "yml", "csv", "xlsx"} & set(endings.split("."))
    return bool(words & _NAMES) and (len(words) == 1 or bool(as_the_gm_saves))


def holds_rulings(data: bytes) -> bool:
    """Orders name their character on his own account. Rulings name one only under a heading of theirs."""
    entries = []
    with suppress(Unreadable):
        text = tidy(decode(data[: limits.ORDER_FILE_BYTES], limits.ORDER_FILE_BYTES))
        block = Block(lines_of("\n".join(text.split("\n")[:_TELLING_LINES])), marked=True)
        entries = [entry for entry in entries_in(block, RULINGS, Complaints("")) if entry.key]
    section = ""
    for entry, following in zip(entries, [*entries[1:], None], strict=False):
        if entry.key in SECTIONS or (entry.key == "notice" and not section):
            section = entry.key
        elif entry.key == "character" and section not in _NAMING_A_CHARACTER:
            # The heading of a list of adjustments may be misspelt.
            return entry.bullet and following is not None and following.key in ACCOUNTS
    return bool(section)
