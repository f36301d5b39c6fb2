"""Cutting a message into the text of an order file for each character."""

from bisect import bisect_right

from msgspec import Struct

from processor.reading.errors import Complaints
from processor.reading.orders.reader import by_character
from processor.reading.syntax.entries import entries_in
from processor.reading.syntax.entry import Entry
from processor.reading.syntax.layout import Block, TextLine, layout_of
from processor.reading.syntax.vocabulary import Vocabulary
from processor.reading.text import tidy


class Found(Struct):
    """`quoted` says that the message also quotes some orders. `unreadable` is why reading stopped."""

    sets: list[str] = []
    quoted: bool = False
    unreadable: str = ""


def orders_in_message(text: str, words: Vocabulary) -> Found:
    layout = layout_of(tidy(text), mailed=True)
    found, complaints = Found(quoted=bool(layout.quoted)), Complaints("")
    with complaints.whole_file():
        # Orders typed outside the markers count too: the marked ones may be a quote of a kind that
        # was not recognised, and two sets for one character are refused.
        outside = Block(layout.outside, marked=False)
        for block in (outside, *layout.blocks):
            groups = by_character(entries_in(block, words, complaints))
            needed = {"character"} if block is outside else {"character", "key", "history"}
            for entries, lines in zip(groups, _cut(block.lines, groups), strict=True):
                if any(entry.key in needed for entry in entries):
                    found.sets.append(_as_file(lines, block.marked))
    if complaints.unreadable:
        found.sets, found.unreadable = [], complaints.problems[-1].message
    return found


def _cut(lines: list[TextLine], groups: list[list[Entry]]) -> list[list[TextLine]]:
    starts = [entries[0].line for entries in groups[1:]]
    parts: list[list[TextLine]] = [[] for _ in groups]
    for line in lines:
        parts[bisect_right(starts, line.number)].append(line)
    return parts


def _as_file(lines: list[TextLine], marked: bool) -> str:
    rows: list[str] = []
    for line in lines:
        if line.indent or line.text[:1] != ">":
            rows.append(" " * line.indent + line.text)
        elif rows[-1:] != [">"]:
            rows.append(">")  # one mark stands for the quote, since it may end some free text
    body = "\n".join(rows).strip("\n")
    return f"# BEGIN ORDERS\n{body}\n# END ORDERS\n" if marked else f"{body}\n"
