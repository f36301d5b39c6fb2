"""Cutting a message into the text of an order file for each character.

Nothing is understood here. Each text is read once, just as it will be filed, so that the answer to a message
says exactly what a run will find.
"""

import re

from msgspec import Struct

from processor.reading.syntax.layout import Block, by_character, keys_of, layout_of
from processor.reading.syntax.lines import TextLine
from processor.reading.syntax.vocabulary import Vocabulary
from processor.reading.text import tidy

_NAMED = re.compile(r"\bcharacter\W{0,3}:", re.IGNORECASE)


class Found(Struct):
    """`quoted` says that the message also quotes some orders. `unreadable` is why it could not be read."""

    sets: list[str] = []
    quoted: bool = False
    unreadable: str = ""


def orders_in_message(text: str, words: Vocabulary) -> Found:
    layout = layout_of(tidy(text), mailed=True)
    found = Found(quoted=bool(layout.quoted))
    # Orders typed outside the markers count too: the marked ones may be a quote of a kind that
    # was not recognised, and two sets for one character are refused.
    outside = Block(layout.outside, marked=False)
    for block in (outside, *layout.blocks):
        needed = {"character"} if block is outside else {"character", "key", "history"}
        for part in by_character(block, words):
            in_brackets = any(line.text[:1] in "[{" and _NAMED.search(line.text) for line in part.lines)
            if in_brackets or any(key in needed for _, key in keys_of(part.lines, words)):
                found.sets.append(_as_file(part.lines, block.marked))
    return found


def _as_file(lines: list[TextLine], marked: bool) -> str:
    rows: list[str] = []
    for line in lines:
        if line.indent or line.text[:1] != ">":
            rows.append(" " * line.indent + line.text)
        elif rows[-1:] != [">"]:
            rows.append(">")  # one mark stands for the quote, since it may end some free text
    body = "\n".join(rows).strip("\n")
    return f"# BEGIN ORDERS\n{body}\n# END ORDERS\n" if marked else f"{body}\n"
