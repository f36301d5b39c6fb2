"""Where the orders are in a file or a message: each character's set, apart from whatever is quoted."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from processor.reading.syntax.lines import TextLine, lines_of
from processor.reading.syntax.quotes import above_the_quote
from processor.reading.syntax.vocabulary import Vocabulary

_HEADING = ("month", "key")


class Block(Struct):
    lines: list[TextLine]
    marked: bool


class Layout(Struct):
    """`quoted` is the line of the first orders that were passed over as quoted mail."""

    blocks: list[Block]
    outside: list[TextLine]
    quoted: int = 0
    cut_off: list[TextLine] = []  # a quote with no ">" marks


def layout_of(text: str, mailed: bool) -> Layout:
    every = lines_of(text)
    lines = above_the_quote(every, mailed)
    quoted = [line for line in lines if line.is_quoted] + every[len(lines) :]
    layout = Layout([], [], next((line.number for line in quoted if line.names_a_character), 0))
    layout.cut_off = every[len(lines) :]
    gathering, inside = layout.outside, False
    for line in lines:
        if not (marker := line.marker):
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


def by_character(block: Block, words: Vocabulary) -> list[Block]:
    """Split where a second character is named. A month or key just above the name may go with it."""
    starts, keyed, named = [0], list[tuple[int, str]](), False
    for index, key in keys_of(block.lines, words):
        if key == "character" and named:
            start, keys = index, [key for _, key in keyed]
            while (
                keys[-1] in _HEADING and keys.count(keys[-1]) > 1 and len(keyed) - len(keys) < len(_HEADING)
            ):
                keys.pop()
                start = keyed[len(keys)][0]
            starts.append(start)
            keyed = keyed[len(keys) :]
        named |= key == "character"
        keyed.append((index, key))
    return [
        Block(block.lines[start:end], block.marked) for start, end in pairwise([*starts, len(block.lines)])
    ]


def keys_of(lines: list[TextLine], words: Vocabulary) -> Iterator[tuple[int, str]]:
    """The index and key of each line that has one. What is indented under free text has none."""
    margin = None
    for index, line in enumerate(lines):
        if margin is not None and line.indent > margin:
            continue
        if (keyed := words.split(line.text.lstrip("[{ "))) and keyed.key:
            margin = line.indent + len(keyed.bullet) if keyed.key in words.free_text else None
            yield index, keyed.key
